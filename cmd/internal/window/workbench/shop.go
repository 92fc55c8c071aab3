package workbench

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/recipe"
	"nightcap/game/refusal"
	"nightcap/game/shift"
	"nightcap/game/shop"
	"nightcap/game/state"
	"nightcap/game/world"
	"nightcap/render/ui"
)

// The shop's pages, besides the kitchen.
const (
	larder    bar.Group = "Food"
	machines  bar.Group = "Machines"
	wiring    bar.Group = "Wiring"
	dining    bar.Group = "Dining"
	decor     bar.Group = "Decor"
	storeroom bar.Group = "Stored"
)

func department(ware shop.Ware, f bar.Furniture) bar.Group {
	switch {
	case ware.Patience+ware.Tips > 0:
		return decor
	case f.Device != "":
		return wiring
	case len(f.Seats) > 0 || slices.Contains([]bar.Station{bar.Table, bar.Phone, bar.Napkins, bar.Cutlery, bar.Kiosk}, f.Station):
		return dining
	case recipe.Source(f.Station) != "" && f.Station != bar.Plates:
		return larder
	case slices.Contains(bar.Extras(), f.Station):
		return machines
	}
	return kitchen
}

// shopShelf is what a run can buy, in the shop's own order, and what it has put away.
func shopShelf(w *state.World) shelf {
	s := shelf{groups: []bar.Group{kitchen, larder, machines, wiring, dining, decor, storeroom}, wares: map[bar.Group][]ware{}}
	for _, sold := range shop.Wares() {
		if f, known := w.Kind(sold.Kind); known {
			group := department(sold, f)
			s.wares[group] = append(s.wares[group], ware{sold.Kind, Name(sold.Kind, f), f.Model})
		}
	}
	for kind, stock := range w.Stocks.All() {
		if f, known := w.Kind(kind); known && stock.Stored > 0 {
			s.wares[storeroom] = append(s.wares[storeroom], ware{kind, Name(kind, f), f.Model})
		}
	}
	return s
}

// effect says what a ware does.
func effect(ware shop.Ware) string {
	var gains []string
	if ware.Patience > 0 {
		gains = append(gains, fmt.Sprintf("%d%% more patience", ware.Patience))
	}
	if ware.Tips > 0 {
		gains = append(gains, fmt.Sprintf("%d%% more in tips", ware.Tips))
	}
	if gains == nil {
		return ware.Text
	}
	return strings.TrimSpace(strings.Join(gains, " and ") + ", if bought. " + ware.Text)
}

// terms fills in how the player can have a kind.
func (b *Bench) terms(kind bar.Kind) (m ui.Ware) {
	w := b.visit.World
	ware, _ := shop.Find(kind)
	if !w.Running() {
		if (shop.Basket{kind: 1}).Refusal(w, b.visit.Me) != nil {
			m.Terms = ui.ToBeRewarded
		}
		return m
	}
	m = ui.Ware{Text: effect(ware), Price: int(shop.Price(w, kind)), Research: int(ware.Research), Count: int(w.Stocks.At(kind).Stored)}
	switch {
	case m.Count > 0:
		m.Terms = ui.InStore
	case shop.Unlocked(w, ware):
		m.Terms = ui.ForSale
	case ware.Reward:
		m.Terms = ui.ToBeRewarded
	default:
		m.Terms = ui.ToResearch
	}
	return m
}

// choose takes a ware in hand, or researches it.
func (b *Bench) choose(kind bar.Kind, m ui.Ware) {
	switch have := int(b.visit.World.Run().Research); {
	case m.Terms == ui.ToBeRewarded:
		b.Refused.Emit(refusal.NotEarned)
	case m.Terms != ui.ToResearch:
		b.offer(kind)
	case have < m.Research:
		b.Refused.Emit(fmt.Errorf("that takes %d research, and you have %d; quick, fresh service earns more", m.Research, have))
	default:
		b.visit.Do(world.Intent{Verb: world.Shift, Shift: shift.Command{Op: shift.Research, Kind: kind}}, b.ruled)
	}
}

func (b *Bench) describeShop(m *ui.Build) {
	run := b.visit.World.Run()
	m.Title, m.Shop, m.Purse = "Shop", true, ui.Purse{Till: int(run.Till), Research: int(run.Research)}
	switch {
	case b.group == decor:
		m.Note = fmt.Sprintf("Only the first %d that you buy of each count.", shop.CopiesCount)
	case b.group == storeroom && len(m.Wares) == 0:
		m.Note = "Remove something that came with the floor and it waits here, to be put back for nothing."
	}
}

func coins(n bar.Coins) string {
	if n == 1 {
		return "1 coin"
	}
	return fmt.Sprint(n, " coins")
}

// bill is how many new pieces some changes place, all of one kind, and what they cost.
func (b *Bench) bill(changes []build.Change) (n int32, cost bar.Coins) {
	w := b.visit.World
	for _, c := range changes {
		if c.Before == nil && c.After != nil {
			if n++; n > w.Stocks.At(c.After.Kind).Stored {
				cost += shop.Price(w, c.After.Kind)
			}
		}
	}
	return n, cost
}

// quote says what putting down the hand would cost, in a run.
func (b *Bench) quote(h *hand) string {
	n, cost := b.bill(h.changes)
	switch {
	case n == 0 || !b.visit.World.Running():
		return ""
	case cost == 0:
		return "Free, from the storeroom"
	case n > 1:
		return fmt.Sprint(n, " for ", coins(cost))
	}
	return "Buy for " + coins(cost)
}

// refusal is the rules', with the figures if the till is short.
func (b *Bench) refusal(changes []build.Change) error {
	err := b.visit.Builder.Refusal(changes)
	if _, cost := b.bill(changes); errors.Is(err, refusal.TillShort) {
		return fmt.Errorf("that costs %s, and the till has %d", coins(cost), b.visit.World.Run().Till)
	}
	return err
}

// parting is the word for removing a piece of a kind, and the same with what comes of it.
func (b *Bench) parting(kind bar.Kind) (verb, whole string) {
	switch w := b.visit.World; {
	case !w.Running():
		return "Remove", "Remove"
	case w.Stocks.At(kind).Bought > 0:
		return "Sell", "Sell for " + coins(shop.Price(w, kind))
	}
	return "Store", "Put in the storeroom"
}
