package fitout

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/inspect"
	"nightcap/game/layout"
	"nightcap/game/plant"
	"nightcap/game/solid"
	"nightcap/game/space"
)

// A worker stands between these distances in front of a built-in station's edge, in metres.
const nearStep, farStep = 0.525, 0.675

// site is a floor that is being fitted out, with its doors and panels open.
type site struct {
	*layout.Layout
	plan   inspect.Plan
	faults map[inspect.Problem]bool // a change may add none to these

	kinds func(bar.Kind) (bar.Furniture, bool)
	taken map[string]bool // ids
}

// lay has the site be just these pieces, whatever is wrong with them.
func (s *site) lay(pieces []bar.Piece) {
	s.Layout = s.Rearranged(pieces, layout.Movers(pieces)...)
	s.faults = faults(s.Layout, s.plan)
}

// add puts pieces in, unless they would be in the way or out of reach.
func (s *site) add(pieces []bar.Piece) bool {
	next := *s
	next.lay(slices.Concat(s.Pieces, pieces))
	for fault := range next.faults {
		if !s.faults[fault] {
			return false
		}
	}
	*s = next
	return true
}

// admit adds as many of the pieces as will go, and returns the others. Halving finds a few among thousands quickly.
func (s *site) admit(pieces []bar.Piece) (refused []bar.Piece) {
	switch {
	case len(pieces) == 0 || s.add(pieces):
		return nil
	case len(pieces) == 1:
		return pieces
	}
	half := len(pieces) / 2
	return slices.Concat(s.admit(pieces[:half]), s.admit(pieces[half:]))
}

// readmit brings back the pieces that keep out of some room and cause no fault, but not what stood on the others.
func (s *site) readmit(pieces []bar.Piece, room []solid.Shape) {
	fitting, gone := split(pieces, func(p bar.Piece) bool { return !meet(footprint(p), room) })
	fitting = withoutRiders(fitting, gone)
	refused := s.admit(s.admit(fitting)) // twice, since a seat may have been waiting for the pad that leads to it
	if len(refused) > 0 {
		s.lay(withoutRiders(s.Pieces, refused))
	}
}

// withoutRiders is the pieces but for those that stood on any that are gone.
func withoutRiders(pieces, gone []bar.Piece) []bar.Piece {
	const resting = 0.12 // metres
	for len(gone) > 0 {
		under := shapesOf(gone...)
		gone, pieces = split(pieces, func(p bar.Piece) bool {
			return p.Height > resting && !hung(p) && slices.ContainsFunc(under, func(top solid.Shape) bool {
				gap, _ := top.Gap(p.At)
				return gap <= 0 && max(top.Top-p.Height, p.Height-top.Top) < resting
			})
		})
	}
	return pieces
}

func split(pieces []bar.Piece, test func(bar.Piece) bool) (pass, fail []bar.Piece) {
	for _, p := range pieces {
		if test(p) {
			pass = append(pass, p)
		} else {
			fail = append(fail, p)
		}
	}
	return pass, fail
}

// faults is inspect's, and also each post, diner's seat and front of a fixture that cannot be walked to.
func faults(l *layout.Layout, plan inspect.Plan) map[inspect.Problem]bool {
	found := map[inspect.Problem]bool{}
	for _, problem := range inspect.Floor(l, plan) {
		found[problem] = true
	}
	need := func(id space.ID, spots ...space.Spot) {
		if slices.ContainsFunc(spots, func(p space.Spot) bool { return !l.Nav().Reaches(plan.Entrance, p) }) {
			found[inspect.Problem{Fault: inspect.Unreachable, ID: id}] = true
		}
	}
	for _, post := range plan.Posts {
		need(post.ID, post.At)
	}
	tended := plant.Tended(l)
	for _, p := range l.Pieces {
		if fixture(p) && !tended[space.ID(p.ID)] {
			need(space.ID(p.ID), ahead(p, nearStep), ahead(p, farStep))
		}
	}
	for i := range l.Seats {
		if seat := &l.Seats[i]; seat.Table != "" { // diners take no pads
			need(seat.ID, seat.Approach)
		}
	}
	return found
}

// fixture reports whether a run needs someone to stand in front of a piece.
func fixture(p bar.Piece) bool {
	return p.Station() != "" && p.Station() != bar.Table || p.Tagged(bar.SignTag) || p.Tagged(bar.ApronsTag)
}

func hung(p bar.Piece) bool {
	return p.Furniture.Mount == bar.OnWall || p.Furniture.Mount == bar.OnCeiling
}

// ahead is the floor that far in front of a piece's edge.
func ahead(p bar.Piece, distance float32) space.Spot {
	_, high := bounds(bar.Piece{Furniture: p.Furniture})
	return p.At.Add(p.Heading.Dir().Mul(high[0] + distance))
}

// bounds is the rectangle round the pieces' solids and the origin.
func bounds(pieces ...bar.Piece) (low, high space.Spot) {
	for _, shape := range shapesOf(pieces...) {
		from, to := shape.Bounds(0)
		low, high = space.Spot{min(low[0], from[0]), min(low[1], from[1])}, space.Spot{max(high[0], to[0]), max(high[1], to[1])}
	}
	return low, high
}

func shapesOf(pieces ...bar.Piece) (shapes []solid.Shape) {
	for _, p := range pieces {
		for _, s := range p.Furniture.Solids {
			if s.Stops != bar.Nothing {
				shape := solid.Box(p.Placement(), s.At, s.Size)
				if shape.Round = s.Round; s.Round {
					shape.Half[1] = shape.Half[0]
				}
				shapes = append(shapes, shape)
			}
		}
	}
	return shapes
}

func meet(these, those []solid.Shape) bool {
	for i := range these {
		for j := range those {
			if these[i].Overlaps(&those[j]) {
				return true
			}
		}
	}
	return false
}

// roomAt is the room that can be walked in at a point, or nil.
func roomAt(shell bar.Shell, at space.Spot) *bar.Room {
	for i := range shell.Rooms {
		if r := &shell.Rooms[i]; !r.Scenery && r.Holds(space.Lift(at, 0)) {
			return r
		}
	}
	return nil
}
