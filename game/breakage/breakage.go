// Package breakage is the rules of breaking furniture, and of the caretaker who mends it.
package breakage

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/device"
	"nightcap/game/link"
	"nightcap/game/move"
	"nightcap/game/solid"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/talk"
)

const (
	// FirstTill is what a new bar has in its till.
	FirstTill bar.Coins = 40
	wage      bar.Coins = 4

	noticed = 12 * state.Second
	// WorkTime is how long a repair takes.
	WorkTime = 8 * state.Second
)

// The speeds at which things break, in metres a second straight into them.
const (
	sprinted = 5
	driven   = 2
	crashed  = 8 // the trolley itself
)

// Struck breaks what a body has run into, if that was hard enough, and reports whether it did. Nothing breaks where
// nobody would mend it, or in a run, which must never cost the lounge.
func Struck(w *state.World, who, body state.ID, bump solid.Bump) bool {
	if bump.Speed < driven || w.Houses.At(w.Bodies.At(body).Venue).Sturdy || w.Running() || caretaker(w) == "" {
		return false
	}
	piece, trolley := bump.Owner, w.Pieces.Has(body)
	switch p := w.Around(body).Piece(piece); {
	case p != nil && p.Furniture.Breaks && (trolley || bump.Speed >= sprinted):
	case trolley && bump.Speed >= crashed:
		piece = body
	default:
		return false
	}
	w.Conditions.Put(piece, state.Condition{Since: w.Now, Blow: space.HeadingOf(bump.Away.Mul(-1))})
	w.Emit(state.Event{Kind: state.Broke, Who: who, What: piece})
	return true
}

func caretaker(w *state.World) state.ID {
	for id := range w.Posts.All() {
		if w.People.At(id).Role == state.Caretaker {
			return id
		}
	}
	return ""
}

// Repair is the caretaker's one job. The work has begun once it has an Until.
type Repair struct{ link.Plain }

// Table implements link.Kind.
func (Repair) Table(w *state.World) *state.Links { return w.Repairs }

// Holds implements link.Kind.
func (Repair) Holds(w *state.World, who state.ID, l state.Link) bool {
	const there = 0.5
	return w.Broken(l.To) && (w.Walks.Has(who) || space.Apart(w.Where(who).Spot(), l.At) < there)
}

// Step has the caretaker see to what has been broken longest, and go back to their post when nothing is.
func Step(w *state.World) {
	who := caretaker(w)
	if who == "" {
		return
	}
	job, busy := w.Repairs.Get(who)
	switch {
	case !busy && !takeJob(w, who):
		if post := w.Posts.At(who); w.Now%state.Second == 0 && !w.Walks.Has(who) && w.Where(who).Spot() != post.At {
			device.LetOut(w, who, post.At)
			move.Send(w, who, post.At, post.Heading)
		}
	case w.Walks.Has(who) || !(Repair{}).Holds(w, who, job):
	case job.Until == 0:
		link.Begin(w, Repair{}, who, WorkTime)
		talk.Say(w, who, who, bar.Accept)
	case link.Over(w, job):
		w.Houses.Edit(w.Bodies.At(who).Venue, func(h *state.House) { h.Till -= wage })
		w.Pockets.Edit(who, func(p *state.Pockets) { p.Coins += wage })
		w.Conditions.Delete(job.To)
		move.MakeWay(w)
		talk.Say(w, who, who, bar.Serve)
		w.Emit(state.Event{Kind: state.Mended, Who: who, What: job.To, Coins: wage})
	}
}

func takeJob(w *state.World, who state.ID) bool {
	if w.Houses.At(w.Bodies.At(who).Venue).Till < wage {
		return false
	}
	// What cannot be reached is looked at again each second, not each tick.
	var due []state.ID
	look := w.Now%state.Second == 0
	for id, c := range w.Conditions.All() {
		if !c.Open && w.Now >= c.Since+noticed {
			due, look = append(due, id), look || w.Now == c.Since+noticed
		}
	}
	if !look {
		return false
	}
	slices.SortStableFunc(due, func(a, b state.ID) int { return int(w.Conditions.At(a).Since - w.Conditions.At(b).Since) })
	for _, piece := range due {
		if at, ok := workplace(w, who, piece); ok && move.Send(w, who, at, space.HeadingOf(w.Where(piece).Spot().Sub(at))) {
			return link.Make(w, Repair{}, who, state.Link{To: piece, At: at}) == nil
		}
	}
	return false
}

// workplace is floor in front of a piece, which will still be clear when the piece is back.
func workplace(w *state.World, who, piece state.ID) (space.Spot, bool) {
	const ahead, search, elbow = 0.8, 1.6, 0.45
	around, at := w.Around(who), w.Where(piece)
	shapes := around.Shapes(piece)
	return move.Vacancy(w, who, at.Spot().Add(at.Heading.Dir().Mul(ahead)), search, w.Where(who).Spot(), func(p space.Spot) bool {
		return space.Apart(p, at.Spot()) > 1.5*elbow && around.Passable(p, at.Spot(), 0.05, "") && !slices.ContainsFunc(shapes, func(s solid.Shape) bool {
			gap, _ := s.Gap(p)
			return gap < elbow
		})
	})
}
