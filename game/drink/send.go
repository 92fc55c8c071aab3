package drink

import (
	"nightcap/game/bar"
	"nightcap/game/link"
	"nightcap/game/refusal"
	"nightcap/game/state"
	"nightcap/game/talk"
)

// Sending is the menu from which a player chooses a drink for someone else.
type Sending struct{}

// Offers implements talk.Menu.
func (Sending) Offers(w *state.World, who, _ state.ID) []talk.Offer {
	return talk.Items(w, who, bar.Drink)
}

// Refusal implements talk.Menu.
func (Sending) Refusal(w *state.World, who, to state.ID, _ bar.ItemID) error {
	switch {
	case Idlest(w) == "":
		return refusal.Unknown
	case w.Shunning(to, who) == state.Blocked:
		return refusal.Shunned
	case w.Laden(to):
		return refusal.TheirHands
	case w.Orders.Has(to) || Fill(w, w.Holds.At(to).To) > 0:
		return refusal.HasDrink
	}
	return nil
}

// Pick implements talk.Menu.
func (Sending) Pick(w *state.World, who, to state.ID, choice bar.ItemID) error {
	return link.Make(w, Order{}, to, state.Link{To: Idlest(w), Item: choice, Via: who})
}

// Idlest is the bartender with the fewest orders, or empty if the bar has none.
func Idlest(w *state.World) (best state.ID) {
	for id, person := range w.People.All() {
		if person.Role == state.Bartender && (best == "" || len(w.Orders.From(id)) < len(w.Orders.From(best))) {
			best = id
		}
	}
	return best
}
