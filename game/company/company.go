// Package company is asking someone to do something together, and their answer.
package company

import (
	"iter"

	"nightcap/game/bar"
	"nightcap/game/drink"
	"nightcap/game/link"
	"nightcap/game/meal"
	"nightcap/game/refusal"
	"nightcap/game/ride"
	"nightcap/game/state"
	"nightcap/game/talk"
	"nightcap/game/use"
)

// What can be asked.
const (
	Meal      bar.ItemID = "meal"
	Piggyback bar.ItemID = "piggyback" // the one who asks rides
	Carry     bar.ItemID = "carry"     // the one who asks carries
	// Send needs no asking: it turns the menu into one of drinks.
	Send bar.ItemID = "send"
)

const patience = 20 * state.Second

// Invite is a question that has had no answer yet.
type Invite struct{}

// Table implements link.Kind.
func (Invite) Table(w *state.World) *state.Links { return w.Invites }

// Refusal implements link.Kind.
func (Invite) Refusal(w *state.World, who state.ID, l state.Link) error {
	switch {
	case w.Invites.Has(who) || w.Invites.First(l.To) != "":
		return refusal.Busy
	case l.Item == Meal:
		return meal.Refusal(w, who, l.To)
	}
	rider, mount := riding(who, l)
	return ride.Refusal(w, rider, mount)
}

// Holds implements link.Kind.
func (Invite) Holds(w *state.World, who state.ID, l state.Link) bool {
	return l.Item != Meal || w.Meals.Has(who)
}

// End implements link.Kind.
func (Invite) End(w *state.World, who state.ID, l state.Link) {
	if l.Item == Meal {
		link.End(w, meal.Meal{}, who)
	}
}

func riding(who state.ID, l state.Link) (rider, mount state.ID) {
	if l.Item == Piggyback {
		return who, l.To
	}
	return l.To, who
}

// Question is what someone has been asked, in words, or empty.
func Question(w *state.World, who state.ID) string {
	asker := w.Invites.First(who)
	switch name := w.People.At(asker).Name; w.Invites.At(asker).Item {
	case Meal:
		return name + " invites you to a meal"
	case Piggyback:
		return name + " would like a piggyback"
	case Carry:
		return name + " offers you a piggyback"
	}
	return ""
}

// AnswerRefusal says why someone cannot answer so, or nil.
func AnswerRefusal(w *state.World, who state.ID, yes bool) error {
	asker := w.Invites.First(who)
	switch l := w.Invites.At(asker); {
	case asker == "":
		return refusal.NotAsked
	case !yes:
		return nil
	case l.Item == Meal:
		return meal.JoinRefusal(w, who)
	default:
		rider, mount := riding(asker, l)
		return ride.Refusal(w, rider, mount)
	}
}

// Answer answers, once AnswerRefusal has passed.
func Answer(w *state.World, who state.ID, yes bool) error {
	asker := w.Invites.First(who)
	l := w.Invites.At(asker)
	if !yes {
		link.End(w, Invite{}, asker)
		talk.Say(w, who, asker, bar.Decline)
		w.Emit(state.Event{Kind: state.Declined, Who: who, What: asker, Item: l.Item})
		return nil
	}
	w.Invites.Edit(asker, func(l *state.Link) { l.Item = "" }) // so that its end calls nothing off
	link.End(w, Invite{}, asker)
	talk.Say(w, who, asker, bar.Accept)
	if l.Item == Meal {
		return meal.Join(w, who)
	}
	rider, mount := riding(asker, l)
	return ride.Board(w, rider, mount)
}

// People makes everyone but the bartenders usable: a press opens their menu.
type People struct{}

// Things implements use.Subject.
func (People) Things(w *state.World, who state.ID) iter.Seq[use.Thing] {
	const near = 1.8
	return func(yield func(use.Thing) bool) {
		bottom := w.Bottom(who)
		for id, person := range w.People.All() {
			if id == who || person.Role == state.Bartender || person.Role == state.Diner || person.Role == state.Player && w.Laden(who) {
				continue
			}
			thing := use.Someone(w, id)
			thing.Priority, thing.Prompt = -1, "Talk to "+person.Name
			if w.Bottom(id) != bottom {
				thing.Range = near
			}
			if !yield(thing) {
				return
			}
		}
	}
}

// Refusal implements use.Subject.
func (People) Refusal(*state.World, state.ID, use.Press) error { return nil }

// Press implements use.Subject.
func (People) Press(w *state.World, who state.ID, p use.Press) error {
	return talk.Open(w, who, p.Thing, use.DefaultReach)
}

// Menu is what someone can be asked.
type Menu struct{}

// Offers implements talk.Menu.
func (Menu) Offers(w *state.World, _, to state.ID) []talk.Offer {
	offers := []talk.Offer{{ID: Meal, Label: "Treat to a meal"}, {ID: Piggyback, Label: "Ask for a piggyback"}, {ID: Carry, Label: "Offer a piggyback"}}
	var gifts []talk.Offer
	if drink.Idlest(w) != "" {
		gifts = []talk.Offer{{ID: Send, Label: "Send a drink"}}
	}
	switch w.People.At(to).Role {
	case state.Player:
		return append(gifts, offers...)
	case state.Regular:
		return append(gifts, offers[0])
	default:
		return nil
	}
}

// Refusal implements talk.Menu.
func (Menu) Refusal(w *state.World, who, to state.ID, choice bar.ItemID) error {
	if w.Shunning(to, who) == state.Blocked {
		return refusal.Shunned
	}
	if choice == Send {
		return drink.Sending{}.Refusal(w, who, to, "")
	}
	return link.Refusal(w, Invite{}, who, state.Link{To: to, Item: choice})
}

// Pick implements talk.Menu.
func (Menu) Pick(w *state.World, who, to state.ID, choice bar.ItemID) error {
	if choice == Send {
		defer w.Talks.Edit(who, func(l *state.Link) { l.Item = Send })
		return talk.Open(w, who, to, use.DefaultReach)
	}
	if err := link.Make(w, Invite{}, who, state.Link{To: to, Item: choice, Until: w.Now + patience}); err != nil {
		return err
	}
	w.Emit(state.Event{Kind: state.Invited, Who: who, What: to, Item: choice})
	if choice == Meal {
		return meal.Lay(w, who, to)
	}
	return nil
}
