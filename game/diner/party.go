// Package diner is the rules of a run's customers. A party is at one course of its visit, and every course has a deadline.
package diner

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/card"
	"nightcap/game/drink"
	"nightcap/game/kitchen"
	"nightcap/game/link"
	"nightcap/game/look"
	"nightcap/game/move"
	"nightcap/game/recipe"
	"nightcap/game/seat"
	"nightcap/game/shop"
	"nightcap/game/space"
	"nightcap/game/state"
)

// MaxParty is the largest.
const MaxParty = 8

// Lasts is how long a course may take. For those in which patience runs, that depends on how many are working.
func Lasts(w *state.World, c state.Course) state.Tick {
	seconds := [...]state.Tick{
		state.Approaching: 40, state.Queueing: 90, state.Seating: 40, state.Choosing: 3, state.Ordering: 150, state.Hungry: 90,
		state.Expecting: 15, state.Dining: 8, state.Departing: 30,
	}[c]
	knob := [...]card.Knob{
		state.Queueing: card.QueuePatience, state.Choosing: card.Choosing, state.Ordering: card.OrderPatience, state.Hungry: card.FoodPatience,
		state.Expecting: card.RestPatience, state.Dining: card.Eating, state.Departing: "",
	}[c]
	ticks := state.Scaled(w, knob, seconds*state.Second)
	if !c.Impatient() {
		return ticks
	}
	charm, _ := shop.Charm(w)
	return ticks * ([...]state.Tick{120, 120, 100, 95, 90}[min(4, w.Workers.Len())] + state.Tick(charm)) / 100
}

var names = []string{
	"Abel", "Bea", "Cosmo", "Dalia", "Emeka", "Fen", "Greta", "Hugo", "Ilse", "Jun", "Kofi", "Lark", "Mabel", "Nico", "Oona", "Perrin",
	"Quill", "Rafa", "Suki", "Tam", "Ulla", "Vik", "Wren", "Xan", "Yara", "Zed",
}

// Arrive has a party appear in the street and make for the queue.
func Arrive(w *state.World, size int) {
	const apart = 3
	dice, street := w.Dice(), approachOf(w).street
	id := w.NewID("party:")
	p := state.Party{Number: uint32(w.Next("/turns"))}
	for range size {
		who := w.NewID("diner:")
		at, ok := move.Vacancy(w, who, street, apart, street, anywhere)
		if !ok {
			at = street
		}
		w.People.Put(who, state.Person{Role: state.Diner, Name: names[dice.IntN(len(names))], Look: look.FromSeed(dice.Uint64()), Since: w.Now})
		move.Spawn(w, who, state.Body{Venue: state.Lounge, Pos: space.Lift(at, 0)})
		w.Diners.Put(who, id)
		p.Members = append(p.Members, who)
	}
	enter(w, id, p, state.Approaching)
	closeUp(w)
}

func enter(w *state.World, id state.ID, p state.Party, c state.Course) {
	p.Course, p.Since, p.Until = c, w.ShiftNow(), w.ShiftNow()+Lasts(w, c)
	if c == state.Dining && useUp(w, p.Table, recipe.Cutlery) {
		p.Until = (p.Since + p.Until) / 2
	}
	w.Parties.Put(id, p)
}

// Leave takes someone out of the bar.
type Leave func(*state.World, state.ID)

// Step moves the parties on, and names one whose patience has run out, if any has.
func Step(w *state.World, leave Leave) (lost state.ID) {
	const thinkEvery = state.Second / 10
	for who := range w.Tickets.All() {
		if !w.People.Has(who) || w.Workers.Has(who) {
			w.Tickets.Delete(who)
		}
	}
	if w.Parties.Len() == 0 {
		return ""
	}
	now := w.ShiftNow()
	for id, p := range w.Parties.All() {
		due := now >= p.Until
		if due && p.Course.Impatient() {
			return id
		}
		if due || (w.Now+state.Tick(p.Number))%thinkEvery == 0 {
			think(w, id, p, due, leave)
		}
	}
	if w.Now%thinkEvery == 0 && w.Clocks.At(state.Lounge).Runs {
		show(w)
	}
	return ""
}

func think(w *state.World, id state.ID, p state.Party, due bool, leave Leave) {
	settled := due || !slices.ContainsFunc(p.Members, func(who state.ID) bool { return w.Walks.Has(who) || w.Claims.Has(who) })
	switch p.Course {
	case state.Approaching:
		if settled {
			enter(w, id, p, state.Queueing)
			w.Emit(state.Event{Kind: state.Queued, Who: p.Members[0]})
		}
	case state.Seating:
		if settled {
			enter(w, id, p, state.Choosing)
		}
	case state.Choosing:
		if due && selfService(w, p.Table) {
			w.Emit(state.Event{Kind: state.Noted, Who: p.Members[0], What: p.Table})
			takeOrder(w, id)
		} else if due {
			enter(w, id, p, state.Ordering)
			w.Emit(state.Event{Kind: state.Beckoned, Who: p.Members[0], What: p.Table})
		}
	case state.Hungry, state.Expecting:
		Serve(w, id)
	case state.Dining:
		if due {
			finish(w, id, p)
		}
	case state.Departing:
		if settled {
			remove(w, id, leave)
		}
	default:
	}
}

// Largest is how many the largest table seats.
func Largest(w *state.World) (most int) {
	l := w.Layout(state.Lounge)
	for _, p := range l.Stations {
		if p.Station() == bar.Table {
			most = max(most, len(seats(w, state.ID(p.ID))))
		}
	}
	return min(most, MaxParty)
}

func seats(w *state.World, table state.ID) (ids []state.ID) {
	for _, s := range w.Layout(state.Lounge).SeatsAt(table) {
		if !s.Broken {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

// show takes the front party to the smallest table that is free, clean and big enough.
func show(w *state.World) {
	waiting := queue(w)
	if len(waiting) == 0 || w.Parties.At(waiting[0]).Course != state.Queueing {
		return
	}
	p := w.Parties.At(waiting[0])
	var best []state.ID
	for _, piece := range w.Layout(state.Lounge).Stations {
		table := state.ID(piece.ID)
		if piece.Station() != bar.Table {
			continue
		}
		if _, _, taken := w.PartyAt(table); taken || !kitchen.Clean(w, table) {
			continue
		}
		free := slices.DeleteFunc(seats(w, table), func(s state.ID) bool { return seat.Occupant(w, s) != "" })
		if len(free) >= len(p.Members) && (best == nil || len(free) < len(best)) {
			best, p.Table = free, table
		}
	}
	if best == nil {
		return
	}
	enter(w, waiting[0], p, state.Seating)
	for i, who := range p.Members {
		link.End(w, Line{}, who)
		_ = seat.Take(w, who, best[i]) // one who finds no way there is served all the same
	}
	closeUp(w)
}

func sendHome(w *state.World, id state.ID, p state.Party) {
	street := approachOf(w).street
	p.Table = ""
	enter(w, id, p, state.Departing)
	for _, who := range p.Members {
		w.Tickets.Delete(who)
		link.End(w, drink.Hold{}, who)
		w.People.Edit(who, func(p *state.Person) { p.Leaving = true })
		if seat.Stand(w, who) {
			move.Send(w, who, street, 0)
		}
	}
}

// WalkOut has everybody leave without paying. What they were served is anyone's again.
func WalkOut(w *state.World) {
	for id, p := range w.Parties.All() {
		if p.Course != state.Departing {
			sendHome(w, id, p)
		}
	}
	for id, g := range w.Goods.All() {
		if g.For != "" {
			kitchen.Move(w, id, g.In)
		}
	}
}

// Clear takes every diner away at once.
func Clear(w *state.World, leave Leave) {
	for id := range w.Parties.All() {
		remove(w, id, leave)
	}
}

func remove(w *state.World, id state.ID, leave Leave) {
	for _, who := range w.Parties.At(id).Members {
		leave(w, who)
		w.Diners.Delete(who)
		w.Tickets.Delete(who)
	}
	w.Parties.Delete(id)
}
