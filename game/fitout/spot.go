package fitout

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/inspect"
	"nightcap/game/layout"
	"nightcap/game/solid"
	"nightcap/game/space"
)

// aisle is how much floor stays clear in front of a piece, in metres.
type aisle float32

const (
	roomy aisle = 1.3
	tight aisle = farStep + solid.BodyRadius
)

const (
	searched = 14  // metres round the point that a piece should be near
	trials   = 24  // spots that look free, before a search gives up
	headroom = 1.5 // metres of height that are kept clear
)

// Spot finds where one more piece of a kind can stand: near a point, in line with its neighbours, with its front
// within reach of the entrance, and in the way of no seat, station, door or post.
func Spot(l *layout.Layout, plan inspect.Plan, def bar.Furniture, near space.Spot) (bar.Stance, bool) {
	s := &site{Layout: l.Open(), plan: plan}
	s.faults = faults(s.Layout, plan)
	for _, width := range []aisle{roomy, tight} {
		// No piece of a bar has a space in its id.
		if set := s.place([]bar.Piece{{Place: bar.Place{ID: "one more"}, Furniture: def}}, near, width); set != nil {
			return bar.Stance{At: set[0].At, Heading: set[0].Heading}, true
		}
	}
	return bar.Stance{}, false
}

// place adds a set of pieces, given in its own space, at the best spot that it can take. It returns them as placed, or nil.
func (s *site) place(set []bar.Piece, near space.Spot, width aisle) []bar.Piece {
	tried := 0
	for pieces := range s.free(set, near, width) {
		if s.add(pieces) {
			return pieces
		}
		if tried++; tried == trials {
			break
		}
	}
	return nil
}

// free goes through the spots that have room for a set, the best first. It does not look for ways that they would cut.
func (s *site) free(set []bar.Piece, near space.Spot, width aisle) iter.Seq[[]bar.Piece] {
	return func(yield func([]bar.Piece) bool) {
		var solids []solid.Shape
		for _, piece := range s.Whole() {
			solids = append(solids, piece.Shape)
		}
		reserved := s.reserved(width)
		for _, spot := range s.spots(set, near) {
			pieces := moved(set, spot.Stance)
			stand := standing(pieces)
			if slices.ContainsFunc(stand, func(p space.Spot) bool { return !s.Clear(p, solid.BodyRadius) || roomAt(s.Shell, p) == nil }) {
				continue
			}
			mine := shapesOf(pieces...)
			if meet(mine, reserved) || meet(mine, solids) || meet(aisles(pieces, width), solids) || !s.floored(mine) {
				continue
			}
			if s.Nav().Reaches(s.plan.Entrance, stand[0]) && !yield(pieces) {
				return
			}
		}
	}
}

// standing is where people must be able to stand to use a set.
func standing(set []bar.Piece) (spots []space.Spot) {
	for _, p := range set {
		for _, seat := range p.Furniture.Seats {
			spots = append(spots, seat.Placed(p.Placement()).Approach)
		}
	}
	if spots == nil {
		return []space.Spot{ahead(set[0], nearStep)}
	}
	return spots
}

func (s *site) floored(shapes []solid.Shape) bool {
	return !slices.ContainsFunc(shapes, func(shape solid.Shape) bool {
		low, high := shape.Bounds(0)
		return slices.ContainsFunc([]space.Spot{low, high, {low[0], high[1]}, {high[0], low[1]}}, func(p space.Spot) bool { return roomAt(s.Shell, p) == nil })
	})
}

func moved(set []bar.Piece, to bar.Stance) []bar.Piece {
	frame, pieces := space.Placement{At: space.Lift(to.At, 0), Heading: to.Heading, Scale: 1}, slices.Clone(set)
	for i := range pieces {
		p := &pieces[i]
		at := frame.Point(space.Lift(p.At, 0))
		p.At, p.Heading = space.Spot{millimetres(at[0]), millimetres(at[2])}, (p.Heading + to.Heading).Wrapped()
	}
	return pieces
}

func millimetres(x float32) float32 { return float32(math.Round(float64(x)*1000) / 1000) }

// aisles is the floor that the users of some pieces need.
func aisles(pieces []bar.Piece, width aisle) (shapes []solid.Shape) {
	const oche = 3 // metres
	for _, p := range pieces {
		depth := float32(width)
		switch {
		case p.Tagged(bar.DartboardTag):
			depth = oche
		case fixture(p), p.Furniture.Moves(), slices.ContainsFunc([]bar.Tag{bar.HatchTag, bar.MirrorTag, bar.JukeboxTag}, p.Tagged):
		default:
			depth = 0
		}
		if depth > 0 {
			front := space.Placement{At: space.Lift(ahead(p, depth/2), 0), Heading: p.Heading, Scale: 1}
			shapes = append(shapes, solid.Box(front, space.Vec{}, space.Vec{depth, headroom, 2 * solid.BodyRadius}))
		}
		for _, seat := range p.Furniture.Seats {
			shapes = append(shapes, person(seat.Placed(p.Placement()).Approach, solid.BodyRadius+float32(width-tight)))
		}
	}
	return shapes
}

func person(at space.Spot, radius float32) solid.Shape {
	return solid.Cylinder(space.Lift(at, 0), radius, headroom)
}

// reserved is the floor that is bare and must stay so.
func (s *site) reserved(width aisle) []solid.Shape {
	berth := float32(width) / 2
	shapes := append(aisles(s.Pieces, width), person(s.plan.Entrance, berth))
	for _, place := range slices.Concat(s.plan.Posts, s.plan.Streets) {
		shapes = append(shapes, person(place.At, berth))
	}
	for _, p := range s.Pieces {
		if f := p.Furniture; f.Ride > 0 || f.Device != "" && f.Device != bar.Zone && p.Height < headroom {
			shapes = append(shapes, person(p.At, berth))
		}
	}
	for _, wall := range s.Shell.Walls {
		for _, o := range wall.Openings {
			if o.Kind != bar.Window {
				shapes = append(shapes, solid.Box(wall.Placement(), space.Vec{o.At, 0, 0}, space.Vec{o.Width, headroom, 2 * float32(width)}))
			}
		}
	}
	return shapes
}

// spot is somewhere to try. Its cost is in metres of walking.
type spot struct {
	bar.Stance
	cost float32
}

// spots lists the places for a set, the best first: in line with a station, against a wall, or on open floor.
func (s *site) spots(set []bar.Piece, near space.Spot) []spot {
	const inLine, backToBack, byWall, inTheOpen = 0, 1.5, 1, 3.5
	low, high := bounds(set...)
	var spots []spot
	offer := func(at space.Spot, heading space.Heading, cost float32) {
		if far := space.Apart(at.Add(heading.Dir().Mul(high[0])), near); far < searched && s.Clear(at, 0) {
			spots = append(spots, spot{bar.Stance{At: at, Heading: heading.Wrapped()}, far + cost})
		}
	}
	for _, p := range s.Stations {
		if p.Station() != bar.Table && set[0].Station() != bar.Table && !hung(set[0]) {
			from, to := bounds(bar.Piece{Furniture: p.Furniture})
			at := func(x, z float32) space.Spot {
				return p.At.Add(p.Heading.Dir().Mul(x)).Add((p.Heading + 90).Dir().Mul(z))
			}
			offer(at(from[0]-low[0], to[1]-low[1]), p.Heading, inLine)
			offer(at(from[0]-low[0], from[1]-high[1]), p.Heading, inLine)
			offer(at(from[0]+low[0], 0), p.Heading+180, backToBack)
		}
	}
	half := (high[1] - low[1]) / 2
	for _, wall := range s.Shell.Walls {
		frame, out := wall.Placement(), bar.WallThickness/2-low[0]
		last := space.Apart(wall.From, wall.To) - bar.WallThickness/2 - half
		for along := bar.WallThickness/2 + half; along < last+bar.Tile/2; along += bar.Tile / 2 {
			for _, side := range []float32{1, -1} {
				offer(space.Floor(frame.Point(space.Vec{min(along, last), 0, side * out})), frame.Heading+space.Heading(side*90), byWall)
			}
		}
	}
	if hung(set[0]) {
		spots = slices.DeleteFunc(spots, func(at spot) bool { return !backed(s.Layout, moved(set, at.Stance)[0]) })
	} else {
		corner := s.Low.Add(space.Spot{1, 1}.Mul(bar.WallThickness/2 + bar.Tile/2))
		first := near.Sub(corner).Mul(1 / bar.Tile)
		reach := int(math.Ceil(searched / bar.Tile))
		for z := int(first[1]) - reach; z <= int(first[1])+reach; z++ {
			for x := int(first[0]) - reach; x <= int(first[0])+reach; x++ {
				for heading := space.Heading(0); heading < 360; heading += 90 {
					offer(corner.Add(space.Spot{float32(x), float32(z)}.Mul(bar.Tile)), heading, inTheOpen)
				}
			}
		}
	}
	slices.SortStableFunc(spots, func(a, b spot) int { return cmp.Compare(a.cost, b.cost) })
	return spots
}
