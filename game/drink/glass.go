// Package drink is the rules of ordering a drink, holding it, sipping it, putting it down and spilling it.
package drink

import (
	"nightcap/game/bar"
	"nightcap/game/link"
	"nightcap/game/refusal"
	"nightcap/game/space"
	"nightcap/game/state"
)

// The drinking loop starts with raising the glass.
const (
	loop      = 8 * state.Second
	swallowed = 3 * state.Second / 2
	lowered   = 3 * state.Second

	sips         = 25
	regularsSips = 10
)

const (
	stillFor    = state.Second
	stillWithin = 0.03 // metres
	stirredBy   = 0.12 // metres from where drinking began
	glassLife   = 300 * state.Second
	tip         = 1
)

func stale(w *state.World, glass state.ID) bool { return w.Now >= w.Glasses.At(glass).Poured+glassLife }

// Hold puts a glass in someone's right hand.
type Hold struct{}

// Table implements link.Kind.
func (Hold) Table(w *state.World) *state.Links { return w.Holds }

// Refusal implements link.Kind.
func (Hold) Refusal(w *state.World, who state.ID, l state.Link) error {
	switch {
	case w.Holds.First(l.To) != "":
		return refusal.Taken
	case w.Holds.Has(who), w.Laden(who):
		return refusal.HandsFull
	}
	return nil
}

// Holds implements link.Kind.
func (Hold) Holds(w *state.World, who state.ID, l state.Link) bool {
	return !stale(w, l.To) || w.Drinks.Has(who) && looped(w, who, w.Drinks.At(who))%loop < lowered
}

// End implements link.Kind.
func (Hold) End(w *state.World, who state.ID, l state.Link) {
	link.End(w, Drink{}, who)
	w.Gauges.Delete(who)
	if !w.Rests.Has(l.To) {
		w.Glasses.Delete(l.To)
	}
}

// Drink is sipping from the glass in one's hand, standing at the link's point or sitting on its Via.
type Drink struct{ link.Plain }

// Table implements link.Kind.
func (Drink) Table(w *state.World) *state.Links { return w.Drinks }

// Holds implements link.Kind.
func (Drink) Holds(w *state.World, who state.ID, l state.Link) bool {
	drained := looped(w, who, l) >= state.Tick(w.Glasses.At(l.To).Sips-1)*loop+lowered
	if l.Via != "" {
		return !drained && w.Sits.At(who).To == l.Via
	}
	return !drained && space.Apart(w.Where(who).Spot(), l.At) < stirredBy
}

// End implements link.Kind.
func (Drink) End(w *state.World, who state.ID, l state.Link) {
	w.Glasses.Edit(l.To, func(g *state.Glass) { g.Sips = max(0, g.Sips-sipped(w, who, l)) })
}

// LoopTime is how far into the loops someone is, that many seconds after they began. The first sip comes at once;
// a pause after it gives each person their own phase.
func LoopTime(who state.ID, seconds float64) float64 {
	return max(min(seconds, lowered.Seconds()), seconds-state.Turn(who, loop/2).Seconds())
}

func looped(w *state.World, who state.ID, l state.Link) state.Tick {
	return state.Ticks(float32(LoopTime(who, (w.Now - l.Since).Seconds())))
}

func sipped(w *state.World, who state.ID, l state.Link) int32 {
	return int32((looped(w, who, l) - swallowed + loop) / loop)
}

// Fill is how much is left in a glass, from 0 to 1.
func Fill(w *state.World, glass state.ID) float32 {
	g := w.Glasses.At(glass)
	if drinker := w.Drinks.First(glass); drinker != "" {
		g.Sips -= sipped(w, drinker, w.Drinks.At(drinker))
	}
	return float32(max(0, g.Sips)) / float32(max(1, g.Full))
}

// Noun is "glass" or "plate".
func Noun(w *state.World, glass state.ID) string {
	if item, _ := w.Item(w.Glasses.At(glass).Item); item.Kind == bar.Food {
		return "plate"
	}
	return "glass"
}

// Pour puts a full glass in someone's hand, in return for any that they had.
func Pour(w *state.World, who state.ID, item bar.ItemID) {
	HandBack(w, who)
	glass, size := w.NewID("glass-"), int32(sips)
	if w.People.At(who).Role != state.Player {
		size = regularsSips
	}
	w.Glasses.Put(glass, state.Glass{Item: item, Poured: w.Now, Sips: size, Full: size})
	if grasp(w, who, glass) != nil {
		w.Glasses.Delete(glass)
		return
	}
	w.Emit(state.Event{Kind: state.Served, Who: who, What: glass, Item: item})
}

func grasp(w *state.World, who, glass state.ID) error {
	w.Gestures.Delete(who)
	return link.Make(w, Hold{}, who, state.Link{To: glass})
}

// Returnable is the prompt for handing back what a regular left, or empty if that is not what someone holds.
func Returnable(w *state.World, who state.ID) string {
	if glass := w.Holds.At(who).To; w.Glasses.At(glass).Tip {
		return "Return the " + Noun(w, glass) + " for a coin"
	}
	return ""
}

// HandBack gives up whatever someone holds. A regular's empty earns its tip.
func HandBack(w *state.World, who state.ID) {
	if Returnable(w, who) != "" {
		w.Pockets.Edit(who, func(p *state.Pockets) { p.Coins += tip })
		w.Emit(state.Event{Kind: state.Earned, Who: who, Coins: tip})
	}
	link.End(w, Hold{}, who)
}
