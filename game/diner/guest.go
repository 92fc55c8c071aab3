package diner

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/emote"
	"nightcap/game/food"
	"nightcap/game/kitchen"
	"nightcap/game/look"
	"nightcap/game/recipe"
	"nightcap/game/refusal"
	"nightcap/game/state"
	"nightcap/game/talk"
)

// GuestMenu adds the kitchen's dishes to a menu, for a player who is not working.
type GuestMenu struct{ talk.Menu }

func (m GuestMenu) dishes(w *state.World, who state.ID) (offers []talk.Offer) {
	if w.Run().Phase != state.Serving || w.Workers.Has(who) {
		return nil
	}
	for _, d := range Menu(w) {
		if _, sold := w.Item(bar.ItemID(d.ID)); !d.Side && !sold {
			offers = append(offers, talk.Offer{ID: bar.ItemID(d.ID), Label: d.Name})
		}
	}
	return offers
}

func (m GuestMenu) cooked(w *state.World, who state.ID, choice bar.ItemID) bool {
	return slices.ContainsFunc(m.dishes(w, who), func(o talk.Offer) bool { return o.ID == choice })
}

// Offers implements talk.Menu.
func (m GuestMenu) Offers(w *state.World, who, to state.ID) []talk.Offer {
	return append(m.Menu.Offers(w, who, to), m.dishes(w, who)...)
}

// Refusal implements talk.Menu.
func (m GuestMenu) Refusal(w *state.World, who, to state.ID, choice bar.ItemID) error {
	switch {
	case !m.cooked(w, who, choice):
		return m.Menu.Refusal(w, who, to, choice)
	case w.Tickets.Has(who):
		return refusal.HasOrder
	}
	return refusal.Unless(!food.Sated(w, who), refusal.Full)
}

// Pick implements talk.Menu.
func (m GuestMenu) Pick(w *state.World, who, to state.ID, choice bar.ItemID) error {
	if !m.cooked(w, who, choice) {
		return m.Menu.Pick(w, who, to, choice)
	}
	w.Tickets.Put(who, state.Ticket{Dish: recipe.DishID(choice), Since: w.ShiftNow()})
	w.Emit(state.Event{Kind: state.Noted, Who: who})
	return nil
}

// Offering is what a worker's press on another player would do: serve a guest their order, or else hand something over.
// A guest's tip is on the house, since a run never costs a wallet.
func Offering(w *state.World, who, to state.ID) (kitchen.Act, error) {
	const fills = 30
	for _, id := range w.GoodsIn(who) {
		g := w.Goods.At(id)
		if _, price, lines := fill(w.Tickets.At(to), g); lines > 0 {
			return kitchen.Act{Prompt: "Serve " + w.People.At(to).Name, Do: func() {
				w.Tickets.Delete(to)
				kitchen.Eat(w, id)
				food.SetFullness(w, to, min(food.Stuffed, int32(food.Fullness(w, to))+fills))
				emote.Play(w, to, look.Cheer)
				w.Credit(who, state.Waiting)
				w.Emit(state.Event{Kind: state.Delivered, Who: to, Part: g.Parts[len(g.Parts)-1]})
				w.Earn(to, 0, max(1, bar.Coins(float32(price)*w.Freshness(g))))
			}}, nil
		}
	}
	if w.Tickets.Has(to) {
		return kitchen.Act{}, refusal.NotADish
	}
	return kitchen.Handing(w, who, to)
}
