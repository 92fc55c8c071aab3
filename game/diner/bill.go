package diner

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/card"
	"nightcap/game/kitchen"
	"nightcap/game/recipe"
	"nightcap/game/shop"
	"nightcap/game/space"
	"nightcap/game/state"
)

const (
	milli = 1000
	// KioskRange is how far from a terminal the edge of a table may be, in metres.
	KioskRange = 2.5
)

// selfService reports whether a table has a terminal to order from.
func selfService(w *state.World, table state.ID) bool {
	l := w.Layout(state.Lounge)
	return slices.ContainsFunc(l.Stations, func(p *bar.Piece) bool {
		return p.Station() == bar.Kiosk && slices.ContainsFunc(l.Joined(table), func(id state.ID) bool {
			gap, _ := l.Top(id).Gap(p.At)
			return gap <= KioskRange
		})
	})
}

// useUp takes napkins or cutlery off a table, and reports whether it had any.
func useUp(w *state.World, table state.ID, setting recipe.Part) bool {
	offer, laid := kitchen.Offers(w, table, func(ps recipe.Parts) bool { return ps.Is(setting) })
	if laid {
		kitchen.UseUp(w, offer.ID)
		w.Emit(state.Event{Kind: state.UsedUp, What: table, Part: setting})
	}
	return laid
}

// finish clears a party's food, and has them order again or pay.
func finish(w *state.World, id state.ID, p state.Party) {
	const messy = 33 // diners in a hundred
	for _, good := range w.GoodsIn(p.Table) {
		if w.Goods.At(good).For != "" {
			kitchen.Eat(w, good)
			clearAway(w, good)
		}
	}
	if !useUp(w, p.Table, recipe.Napkins) {
		for _, who := range p.Members {
			if kitchen.Messy(w, messy) {
				kitchen.Soil(w, space.Floor(w.Bodies.At(who).Pos))
			}
		}
	}
	if !p.Again && w.Dice().Int32N(100) < w.Knob(card.Seconds) {
		p.Again = true
		enter(w, id, p, state.Choosing)
		return
	}
	pay(w, p)
	sendHome(w, id, p)
}

// clearAway has a diner who is house-trained leave their plate in a sink.
func clearAway(w *state.World, plate state.ID) {
	if !w.Goods.Has(plate) || w.Knob(card.SelfClear) <= 0 {
		return
	}
	for _, p := range w.Layout(state.Lounge).Stations {
		if washes := p.Station() == bar.Sink || p.Station() == bar.Dishwasher; washes {
			if _, err := kitchen.Receives(w, state.ID(p.ID), recipe.Parts{recipe.DirtyPlate}); err == nil {
				kitchen.Give(w, plate, state.ID(p.ID))
				return
			}
		}
	}
}

// Praiseworthy is the hundredths of the fullest tip from which service is good, and earns a point of research for each diner.
const Praiseworthy = 50

func pay(w *state.World, p state.Party) {
	_, charm := shop.Charm(w)
	tips := state.Scaled(w, card.Tips, int64(p.Tip)) * int64(100+charm) / 100
	w.Earn(p.Members[0], state.Scaled(w, card.Prices, p.Bill), bar.Coins((tips+milli/2)/milli))
	served, research := int32(len(p.Members)), int32(0)
	if int64(p.Tip)*100 >= Praiseworthy*int64(tip(p.Bill, 1, 1)) {
		research = state.Scaled(w, card.Research, served)
		w.Emit(state.Event{Kind: state.Praised, Who: p.Members[0], Coins: bar.Coins(research)})
	}
	w.EditRun(func(r *state.Run) { r.Served, r.Research = r.Served+served, r.Research+research })
	w.Tallies.Edit(state.Lounge, func(t *state.Tally) { t.Served, t.Research = t.Served+served, t.Research+research })
}

// tip is in thousandths of a coin: up to half the price, for food that comes at once and is fresh.
func tip(price bar.Coins, patience, freshness float32) int32 {
	return int32(float32(price) * milli / 2 * patience * freshness)
}
