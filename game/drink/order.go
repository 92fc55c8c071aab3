package drink

import (
	"nightcap/game/bar"
	"nightcap/game/device"
	"nightcap/game/kitchen"
	"nightcap/game/link"
	"nightcap/game/refusal"
	"nightcap/game/state"
	"nightcap/game/talk"
)

// MixTime is how long a bartender takes over one drink.
const MixTime = 8 * state.Second / 5

// Order is a drink that a bartender owes. Orders are mixed oldest first.
type Order struct{ link.Plain }

// Table implements link.Kind.
func (Order) Table(w *state.World) *state.Links { return w.Orders }

// Refusal implements link.Kind.
func (Order) Refusal(w *state.World, who state.ID, _ state.Link) error {
	if w.Orders.Has(who) {
		return refusal.Waiting
	}
	return refusal.Unless(!w.Laden(who), refusal.HandsFull)
}

// Mix is a bartender at work on one order.
type Mix struct{ link.Plain }

// Table implements link.Kind.
func (Mix) Table(w *state.World) *state.Links { return w.Mixes }

// Holds implements link.Kind.
func (Mix) Holds(w *state.World, bartender state.ID, l state.Link) bool {
	return w.Orders.At(l.To).To == bartender
}

func serve(w *state.World) {
	for bartender, mix := range w.Mixes.All() {
		if link.Over(w, mix) && w.Orders.Has(mix.To) {
			Pour(w, mix.To, mix.Item)
			special(w, mix.To, mix.Item)
			kitchen.TipForDrink(w, mix.To)
			talk.Confide(w, bartender, mix.To, bar.Serve)
			if sender := w.Orders.At(mix.To).Via; sender != "" {
				w.Emit(state.Event{Kind: state.Sent, Who: sender, What: mix.To, Item: mix.Item})
				talk.Say(w, mix.To, sender, bar.Thank)
			}
			link.End(w, Order{}, mix.To)
			link.End(w, Mix{}, bartender)
		}
	}
	for _, order := range w.Orders.All() {
		if w.Mixes.Has(order.To) {
			continue
		}
		next := w.Orders.First(order.To)
		for _, who := range w.Orders.From(order.To) {
			if w.Orders.At(who).Since < w.Orders.At(next).Since {
				next = who
			}
		}
		_ = link.Make(w, Mix{}, order.To, state.Link{To: next, Item: w.Orders.At(next).Item, Until: w.Now + MixTime}) // refused only once they have left
	}
}

// special tells the wires of an item, and runs its action for whoever ordered it.
func special(w *state.World, who state.ID, id bar.ItemID) {
	item, _ := w.Item(id)
	if w.Signal(state.ID(id), bar.Ordered, who); item.Kind == bar.Special {
		w.Emit(state.Event{Kind: state.Ordered, Who: who, Item: id})
	}
	switch item.Action {
	case bar.Open:
		device.OpenAll(w, who, item.Target)
	case bar.Round:
		w.Emit(state.Event{Kind: state.Treated, Who: who, Item: id})
		for other, person := range w.People.All() {
			guest := person.Role == state.Player || person.Role == state.Regular && !person.Leaving
			if guest && Fill(w, w.Holds.At(other).To) == 0 && w.Bodies.At(other).Venue == w.Bodies.At(who).Venue {
				Pour(w, other, id)
			}
		}
	}
}
