package diner

import (
	"cmp"
	"math"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/link"
	"nightcap/game/move"
	"nightcap/game/space"
	"nightcap/game/state"
)

const (
	spacing = 0.8 // metres
	// orderly is how many places close up when the queue moves. Those behind wait where they are, which costs no traffic.
	orderly = 6
)

// Frontage is the way in.
type Frontage struct {
	Door space.Vec  // over the doorway
	Out  space.Spot // the unit direction of the street
}

// Front finds the street door that is nearest to the entrance. Without one, it is the entrance.
func Front(w *state.World) Frontage {
	const step, over = 0.8, 0.3
	venue := w.Venues.At(state.Lounge)
	indoors := func(p space.Vec) bool {
		return slices.ContainsFunc(venue.Shell.Rooms, func(r bar.Room) bool { return r.Ceiling > 0 && r.Holds(p) })
	}
	best, least := Frontage{space.Lift(venue.Entrance.At, 2.4+over), venue.Entrance.Heading.Dir().Mul(-1)}, float32(math.MaxFloat32)
	for _, wall := range venue.Shell.Walls {
		for _, o := range wall.Openings {
			at := func(out float32) space.Vec { return wall.Placement().Point(space.Vec{o.At, 0, out}) }
			apart := space.Apart(space.Floor(at(0)), venue.Entrance.At)
			if o.Kind != bar.Door && o.Kind != bar.Arch || apart >= least || indoors(at(step)) == indoors(at(-step)) {
				continue
			}
			best, least = Frontage{space.Lift(space.Floor(at(0)), o.Top+over), space.Floor(at(1).Sub(at(0)))}, apart
			if indoors(at(step)) {
				best.Out = best.Out.Mul(-1)
			}
		}
	}
	return best
}

// approach is where diners come from and where they wait.
type approach struct {
	street, head, back space.Spot // back is the unit direction in which the queue grows
	door, out          space.Spot
}

func anywhere(space.Spot) bool { return true }

// approachOf has the queue stand beside the way out, in the street, or if there is none, just inside the door.
func approachOf(w *state.World) approach {
	const step, aside, down, along = 0.9, 0.75, 6, 7
	front, grid, home := Front(w), w.Ways("").Nav(), w.Venues.At(state.Lounge).Entrance.At
	door, side := space.Floor(front.Door), space.Spot{-front.Out[1], front.Out[0]}
	a := approach{door: door, out: front.Out}
	if outside := door.Add(front.Out.Mul(step)); grid.Reaches(home, outside) {
		a.head, a.back = outside.Add(side.Mul(aside)), front.Out
		a.street, _ = grid.Landing(door.Add(front.Out.Mul(down)).Add(side.Mul(along)), down+along, home, func(p space.Spot) bool { return p.Sub(door).Dot(front.Out) > 0 })
		return a
	}
	inside, ok := grid.Landing(door.Sub(front.Out.Mul(step/2)), down, home, anywhere)
	if !ok {
		inside = home
	}
	a.street, a.head, a.back = inside, inside.Add(side.Mul(2*aside)), side
	return a
}

// Line keeps a place of their own in the queue, at the link's point, for a diner.
type Line struct{ link.Plain }

// Table implements link.Kind.
func (Line) Table(w *state.World) *state.Links { return w.Lines }

// Holds implements link.Kind.
func (Line) Holds(w *state.World, _ state.ID, l state.Link) bool { return outside(w.Parties.At(l.To)) }

func outside(p state.Party) bool { return p.Course == state.Approaching || p.Course == state.Queueing }

// queue lists the parties that have no table yet, front first.
func queue(w *state.World) (ids []state.ID) {
	for id, p := range w.Parties.All() {
		if outside(p) {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, func(a, b state.ID) int { return cmp.Compare(w.Parties.At(a).Number, w.Parties.At(b).Number) })
	return ids
}

// Least is the least patience in the queue, if anybody is in it.
func Least(w *state.World) (patience float32, queueing bool) {
	patience = 1
	for _, p := range w.Parties.All() {
		if p.Course == state.Queueing {
			patience, queueing = min(patience, w.Patience(p)), true
		}
	}
	return patience, queueing
}

// closeUp gives a place to everyone in the queue who has none, and moves the front of it forward.
func closeUp(w *state.World) {
	const search, lane = 12, 0.6
	var waiting []state.ID
	for _, id := range queue(w) {
		waiting = append(waiting, w.Parties.At(id).Members...)
	}
	var taken []space.Spot
	for _, who := range waiting[min(orderly, len(waiting)):] {
		if place, ok := w.Lines.Get(who); ok {
			taken = append(taken, place.At)
		}
	}
	a, grid := approachOf(w), w.Ways("").Nav()
	free := func(p space.Spot) bool {
		from := p.Sub(a.door)
		sameSide := from.Dot(a.out)*a.head.Sub(a.door).Dot(a.out) > 0
		return sameSide && from.Sub(a.out.Mul(from.Dot(a.out))).Len() > lane &&
			!slices.ContainsFunc(taken, func(other space.Spot) bool { return space.Apart(p, other) < 0.9*spacing })
	}
	for rank, who := range waiting {
		place, has := w.Lines.Get(who)
		if has && rank >= orderly {
			continue
		}
		at, ok := grid.Landing(a.head.Add(a.back.Mul(spacing*float32(min(rank, orderly)))), search, a.street, free)
		if !ok {
			at, _ = move.Vacancy(w, who, a.head, search, a.street, anywhere)
		}
		if taken = append(taken, at); !has || at != place.At {
			_ = link.Make(w, Line{}, who, state.Link{To: w.Diners.At(who), At: at}) // both ends have just been seen
			move.Send(w, who, at, space.HeadingOf(a.back.Mul(-1)))
		}
	}
}
