package kitchen

import (
	"iter"
	"strings"

	"nightcap/game/bar"
	"nightcap/game/solid"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/use"
)

// Reach is how far a worker may be from the edge of a station, a table or a mess, in metres.
const Reach = 1.5

// The kinds of thing that are not stations.
const (
	GoodThing use.Kind = "item"
	MessThing use.Kind = "mess"
)

// Planner is what a press on some sort of thing would do.
type Planner func(w *state.World, who, at state.ID) (Act, error)

// Refusal implements use.Subject.
func (plan Planner) Refusal(w *state.World, who state.ID, p use.Press) error {
	_, err := plan(w, who, p.Thing)
	return err
}

// Press implements use.Subject.
func (plan Planner) Press(w *state.World, who state.ID, p use.Press) error {
	act, err := plan(w, who, p.Thing)
	if err == nil {
		act.Do()
	}
	return err
}

// AtHand completes a thing for one player. Only for a worker who is near does it take the trouble to say what a press
// would do.
func (plan Planner) AtHand(w *state.World, who state.ID, from space.Spot, t use.Thing) use.Thing {
	const priority, near = 3, 4
	t.AtHand, t.Reach, t.Range, t.Priority = true, Reach, Reach, priority
	if !w.Workers.Has(who) {
		t.Range, t.NoFeedback = 0, true
	} else if space.Apart(from, space.Floor(t.Focus)) < near {
		if act, err := plan(w, who, t.ID); err == nil {
			t.Prompt = act.Prompt
		}
		if job, err := jobAt(w, who, t.ID); err == nil {
			t.Work = job.name
		}
	}
	return t
}

// Stations makes them usable during a run.
type Stations struct{ Planner }

// Things implements use.Subject.
func (s Stations) Things(w *state.World, who state.ID) iter.Seq[use.Thing] {
	return func(yield func(use.Thing) bool) {
		if !w.Running() {
			return
		}
		l, from := floor(w), w.Where(who).Spot()
		for _, p := range l.Stations {
			if !yield(s.AtHand(w, who, from, stationThing(w, p))) {
				return
			}
		}
	}
}

func stationThing(w *state.World, p *bar.Piece) use.Thing {
	const over = 0.05
	l := floor(w)
	t, name := use.Fixture(l, p, use.Kind(p.Station())), specOf(p.Station()).name
	top := l.Top(t.ID)
	t.Focus, t.Tags, t.Prompt = space.Lift(top.Middle, top.Top+over), p.Tags, strings.ToUpper(name[:1])+name[1:]
	if p.Station() == bar.Table && len(p.Furniture.Seats) == 0 {
		t.Front = space.Spot{}
	}
	return t
}

// Litter makes what is on the floor usable: goods, and mess.
type Litter struct{ Planner }

// NewLitter makes the subject.
func NewLitter() Litter {
	return Litter{func(w *state.World, who, at state.ID) (Act, error) {
		if w.Goods.Has(at) {
			return picking(w, who, at)
		}
		job, err := jobAt(w, who, at)
		return Act{job.name, func() { StartWork(w, who, at) }}, err
	}}
}

// Things implements use.Subject.
func (s Litter) Things(w *state.World, who state.ID) iter.Seq[use.Thing] {
	return func(yield func(use.Thing) bool) {
		if !w.Running() {
			return
		}
		from := w.Where(who).Spot()
		for _, id := range w.Loose() {
			g := w.Goods.At(id)
			if !g.Lying() {
				continue
			}
			const radius = 0.25
			t := s.AtHand(w, who, from, patch(id, GoodThing, g.At, radius, radius))
			if t.Prompt == "" {
				t.Range = 0 // so that it does not get between full hands and a station
			}
			if !yield(t) {
				return
			}
		}
		for id, m := range w.Messes.All() {
			t := s.AtHand(w, who, from, messThing(id, m))
			if t.Priority--; !yield(t) {
				return
			}
		}
	}
}

func messThing(id state.ID, m state.Mess) use.Thing {
	return patch(id, MessThing, m.At, m.Radius(), 0.04)
}

func patch(id state.ID, kind use.Kind, at space.Spot, radius, height float32) use.Thing {
	pos := space.Lift(at, 0)
	return use.Thing{ID: id, Kind: kind, Pos: pos, Focus: space.Lift(at, height), Shapes: []solid.Shape{solid.Cylinder(pos, radius, height)}}
}

// Company makes other players usable by a worker who has something to give them.
type Company struct{ Planner }

// Things implements use.Subject.
func (s Company) Things(w *state.World, who state.ID) iter.Seq[use.Thing] {
	return func(yield func(use.Thing) bool) {
		if !w.Laden(who) {
			return
		}
		from := w.Where(who).Spot()
		for id, person := range w.People.All() {
			if id == who || person.Role != state.Player {
				continue
			}
			t := s.AtHand(w, who, from, use.Someone(w, id))
			if t.Prompt == "" && !w.Tickets.Has(id) {
				t.Range = 0
			}
			if !yield(t) {
				return
			}
		}
	}
}
