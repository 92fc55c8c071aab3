// Package shop is the rules of adding to a run's floor. A tile is bought twice: with research to unlock it, and with money
// for each copy.
package shop

import (
	"cmp"
	_ "embed"
	"maps"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"nightcap/game/bar"
	"nightcap/game/card"
	"nightcap/game/refusal"
	"nightcap/game/state"
)

// Ware is a kind of furniture that the shop sells.
type Ware struct {
	Number   uint8
	Kind     bar.Kind
	Price    bar.Coins
	Research int32
	Text     string
	// Patience and Tips are the hundredths that each of the first CopiesCount adds.
	Patience, Tips int32
	// Reward is unlocked by an achievement or a won run. In the lounge too, only those who have it can place it.
	Reward bool
}

// CopiesCount is how many of one decoration have an effect.
const CopiesCount = 2

//go:embed wares.toml
var text []byte

// wares is shared, so nobody may change it.
var wares = read()

func read() []Ware {
	var file struct{ Ware []Ware }
	if err := toml.Unmarshal(text, &file); err != nil {
		panic(err) // it is built in, and every test reads it
	}
	return file.Ware
}

// Wares lists them.
func Wares() []Ware { return wares }

// Find looks one up.
func Find(kind bar.Kind) (Ware, bool) {
	if i := slices.IndexFunc(wares, func(ware Ware) bool { return ware.Kind == kind }); i >= 0 {
		return wares[i], true
	}
	return Ware{}, false
}

// Price is what a copy costs in this run, and fetches when it is sold back.
func Price(w *state.World, kind bar.Kind) bar.Coins {
	ware, _ := Find(kind)
	return state.Scaled(w, card.ShopPrices, ware.Price)
}

// Cost is what placing one more would take from the till.
func Cost(w *state.World, kind bar.Kind) bar.Coins {
	if w.Stocks.At(kind).Stored > 0 {
		return 0
	}
	return Price(w, kind)
}

// Unlocked reports whether the run can buy a ware: it was researched here, or one of the workers brought it.
func Unlocked(w *state.World, ware Ware) bool {
	unlocks := w.Run().Unlocks
	for who := range w.Workers.All() {
		unlocks |= w.Pockets.At(who).Unlocks
	}
	return unlocks.Has(ware.Number)
}

// ResearchRefusal says why a kind cannot be unlocked, or nil.
func ResearchRefusal(w *state.World, kind bar.Kind) error {
	switch ware, sold := Find(kind); {
	case !sold || !w.Kinds.Has(kind):
		return refusal.NotSold
	case Unlocked(w, ware):
		return refusal.Unlocked
	case ware.Reward:
		return refusal.NotEarned
	case w.Run().Research < ware.Research:
		return refusal.ResearchShort
	}
	return nil
}

// Research unlocks a kind for the run, and for good for all who are working.
func Research(w *state.World, who state.ID, kind bar.Kind) {
	ware, _ := Find(kind)
	w.EditRun(func(r *state.Run) { r.Research, r.Unlocks = r.Research-ware.Research, r.Unlocks.With(ware.Number) })
	for worker := range w.Workers.All() {
		w.Pockets.Edit(worker, func(p *state.Pockets) { p.Unlocks = p.Unlocks.With(ware.Number) })
	}
	w.Emit(state.Event{Kind: state.Researched, Who: who, Text: string(kind)})
}

// Basket is how many more of each kind some changes leave on the floor, or fewer.
type Basket map[bar.Kind]int32

// settle is the stock after so many more, and how many of them are bought, or with less than 0, sold.
func settle(s state.Stock, more int32) (state.Stock, int32) {
	bought := max(0, more-s.Stored)
	if more < 0 {
		bought = -min(-more, s.Bought)
	}
	return state.Stock{Bought: s.Bought + bought, Stored: s.Stored - (more - bought)}, bought
}

// Refusal says why someone cannot have a basket, or nil. In the lounge all is free but rewards that they have not earned.
func (b Basket) Refusal(w *state.World, who state.ID) (err error) {
	var total bar.Coins
	for _, kind := range slices.Sorted(maps.Keys(b)) {
		ware, sold := Find(kind)
		if !w.Running() {
			earned := !ware.Reward || b[kind] <= 0 || w.Pockets.At(who).Unlocks.Has(ware.Number)
			err = cmp.Or(err, refusal.Unless(earned, refusal.NotEarned))
			continue
		}
		_, bought := settle(w.Stocks.At(kind), b[kind])
		if total += bar.Coins(bought) * Price(w, kind); bought > 0 {
			err = cmp.Or(err, refusal.Unless(sold, refusal.NotSold), refusal.Unless(Unlocked(w, ware), refusal.NotUnlocked))
		}
	}
	return cmp.Or(err, refusal.Unless(total <= w.Run().Till, refusal.TillShort))
}

// Pay settles for a basket that nothing refused.
func (b Basket) Pay(w *state.World, who state.ID) {
	for _, kind := range slices.Sorted(maps.Keys(b)) {
		if b[kind] == 0 || !w.Running() {
			continue
		}
		stock, bought := settle(w.Stocks.At(kind), b[kind])
		cost := bar.Coins(bought) * Price(w, kind)
		w.Stocks.Put(kind, stock)
		if w.EditRun(func(r *state.Run) { r.Till -= cost }); bought > 0 {
			w.Emit(state.Event{Kind: state.Purchased, Who: who, Text: string(kind), Coins: cost})
		} else if bought < 0 {
			w.Emit(state.Event{Kind: state.Sold, Who: who, Text: string(kind), Coins: -cost})
		}
	}
}

// Charm is the hundredths that the decorations bought for the run add to patience and to tips.
func Charm(w *state.World) (patience, tips int32) {
	for kind, stock := range w.Stocks.All() {
		ware, _ := Find(kind)
		copies := min(stock.Bought, CopiesCount)
		patience, tips = patience+copies*ware.Patience, tips+copies*ware.Tips
	}
	return patience, tips
}
