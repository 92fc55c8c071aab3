// Package seat is the rules of claiming a seat, sitting on it and getting up.
package seat

import (
	"cmp"

	"nightcap/game/bar"
	"nightcap/game/layout"
	"nightcap/game/link"
	"nightcap/game/move"
	"nightcap/game/refusal"
	"nightcap/game/space"
	"nightcap/game/state"
)

const (
	// shove is how far someone can be moved, in metres, and stay seated.
	shove = 1
	// arrived is how near to the approach counts as on it.
	arrived = 0.08
	// lapse is how long a claim lasts without progress.
	lapse = 3 * state.Second
)

// Occupant is whoever is on the seat, on their way to it or expected at it, or empty.
func Occupant(w *state.World, seat state.ID) state.ID {
	return cmp.Or(w.Sits.First(seat), w.Claims.First(seat), w.Reserves.First(seat))
}

// Free reports whether a seat can be had.
func Free(w *state.World, s *layout.Seat) bool {
	return !s.Broken && Occupant(w, s.ID) == "" && (s.Table == "" || !w.Running())
}

// barred reports whether a seat is for diners, and someone is not one.
func barred(w *state.World, who state.ID, s *layout.Seat) bool {
	return s.Table != "" && w.Running() && !w.Diners.Has(who)
}

// Whole reports whether there is such a seat, and it is not broken.
func Whole(w *state.World, seat state.ID) bool {
	s := w.Seat(seat)
	return s != nil && !s.Broken
}

// Claim keeps a seat for someone who is walking to it.
type Claim struct{}

// Table implements link.Kind.
func (Claim) Table(w *state.World) *state.Links { return w.Claims }

// Refusal implements link.Kind.
func (Claim) Refusal(w *state.World, who state.ID, l state.Link) error {
	around := w.Around(who)
	s := around.Seat(l.To)
	switch {
	case s == nil:
		return refusal.Unknown
	case s.Broken:
		return refusal.Broken
	case barred(w, who, s):
		return refusal.Reserved
	case Occupant(w, s.ID) != "" && w.Reserves.First(s.ID) != who:
		return refusal.Taken
	case w.Stacked(who):
		return refusal.Riding
	case w.Where(who).Pos[1] > 0:
		return refusal.Airborne
	}
	from, clear := footing(w, who)
	if !clear || !w.Ways(who).Nav().Reaches(from, s.Approach) {
		return refusal.Blocked
	}
	return nil
}

// Holds implements link.Kind.
func (Claim) Holds(w *state.World, who state.ID, l state.Link) bool {
	return Whole(w, l.To) && !barred(w, who, w.Seat(l.To)) && w.Bodies.At(who).Driver == ""
}

// End implements link.Kind.
func (Claim) End(w *state.World, who state.ID, _ state.Link) { move.Halt(w, who) }

// Sit is the one record that gives a sitter both place and pose. Their body waits at the approach, undriven.
type Sit struct{ link.Plain }

// Table implements link.Kind.
func (Sit) Table(w *state.World) *state.Links { return w.Sits }

// Holds implements link.Kind.
func (Sit) Holds(w *state.World, who state.ID, l state.Link) bool {
	s, body := w.Seat(l.To), w.Bodies.At(who)
	return s != nil && !s.Broken && !barred(w, who, s) && body.Driver == "" && space.Apart(space.Floor(body.Pos), s.Approach) <= shove
}

// End implements link.Kind.
func (Sit) End(w *state.World, who state.ID, l state.Link) {
	move.Halt(w, who)
	move.Ashore(w, who)
	w.Emit(state.Event{Kind: state.Stood, Who: who, What: l.To})
	w.Signal(l.To, bar.StoodUp, who)
}

// Take frees any seat that someone has, claims this one and walks them to it.
func Take(w *state.World, who, seat state.ID) error {
	if err := link.Refusal(w, Claim{}, who, state.Link{To: seat}); err != nil {
		return err
	}
	Stand(w, who)
	if err := link.Make(w, Claim{}, who, state.Link{To: seat}); err != nil {
		return err
	}
	if !approach(w, who, w.Seat(seat)) {
		link.End(w, Claim{}, who)
		return refusal.Blocked
	}
	return nil
}

func approach(w *state.World, who state.ID, s *layout.Seat) bool {
	return move.Send(w, who, s.Approach, space.HeadingOf(space.Floor(s.At).Sub(s.Approach)))
}

// Step seats those who have arrived, finds a new way for those who were stopped, and gets up those who can at last.
func Step(w *state.World) {
	for who, claim := range w.Claims.All() {
		if w.Walks.Has(who) || !(Claim{}).Holds(w, who, claim) {
			continue
		}
		switch s, at := w.Seat(claim.To), w.Where(who); {
		case space.Apart(at.Spot(), s.Approach) <= arrived:
			link.End(w, Claim{}, who)
			if link.Make(w, Sit{}, who, state.Link{To: s.ID, At: at.Spot()}) == nil {
				move.Place(w, who, at.Spot(), at.Heading, "")
				w.Emit(state.Event{Kind: state.Sat, Who: who, What: s.ID})
				w.Signal(s.ID, bar.SatOn, who)
			}
		case approach(w, who, s):
			w.Claims.Edit(who, func(l *state.Link) { l.Until = 0 })
		case claim.Until == 0:
			link.Begin(w, Claim{}, who, lapse)
		}
	}
	for who := range w.Rises.All() {
		Stand(w, who)
	}
}
