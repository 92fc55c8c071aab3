package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/bar"
	"nightcap/game/kitchen"
	"nightcap/game/layout"
	"nightcap/game/recipe"
	"nightcap/game/solid"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/dish"
	"nightcap/render/kit"
	"nightcap/render/view"
)

// rack is how a kind of station holds its goods. Those that hold one thing show it larger.
type rack struct {
	forward, lift float32 // metres
	across        int     // places in each row; 0 is a stack
	pitch         float32 // of those places, in metres
	size          float32 // of the goods, unless their places are too small for that
}

func rackOf(station bar.Station) rack {
	switch station {
	case bar.Hob:
		return rack{lift: 0.032, size: 1.15}
	case bar.Knife, bar.RollingPin, bar.Shaker:
		return rack{forward: 0.06, lift: 0.014, size: 1.2}
	case bar.Counter:
		return rack{lift: 0.004, size: 1.25}
	case bar.Mixer:
		return rack{forward: 0.07, lift: 0.03, size: 1.1}
	case bar.Blender:
		return rack{lift: 0.095, size: 1.1}
	case bar.Napkins, bar.Cutlery:
		return rack{lift: 0.006, across: 3, pitch: 0.215, size: 1}
	case bar.Shelf:
		return rack{lift: 0.004, across: 2, pitch: 0.34, size: 1}
	case bar.Freezer:
		return rack{lift: 0.006, across: 2, pitch: 0.3, size: 1}
	case bar.FrozenPrep:
		return rack{lift: 0.006, across: 3, pitch: 0.215, size: 1}
	default:
		return rack{lift: 0.008, size: 1}
	}
}

// addStocked adds what a station holds, turned to show its best side to the station's front.
func (s *Scene) addStocked(m Moment, around *layout.Layout, p *bar.Piece) {
	id := state.ID(p.ID)
	goods := m.World.GoodsIn(id)
	if len(goods) == 0 || p.Station() == bar.Inserter {
		return
	}
	if p.Station() == bar.Table && s.addLaid(m, around, id) {
		return
	}
	r := rackOf(p.Station())
	middle := s.worked(m, p, standing(kitchen.Middle(m.World, id), p.Heading-90).Mul4(mgl32.Translate3D(0, r.lift, r.forward)))
	place := middle.Mul4(sized(r.size))
	for i, good := range goods {
		if r.across > 0 {
			half, width := float32(r.across-1)/2, s.larder.Whole(m.World.Goods.At(good).Parts, dish.Fresh).Width
			place = middle.Mul4(mgl32.Translate3D(r.pitch*(float32(i%r.across)-half), 0, r.pitch*(float32(i/r.across)-half))).
				Mul4(sized(min(r.size, 0.97*r.pitch/width)))
		}
		place = s.addGood(m, good, i, place)
	}
}

// cover is one seat's part of a table.
type cover struct {
	seat         state.ID
	front, aside mgl32.Mat4
}

func (v *service) coversOf(around *layout.Layout, table state.ID) []cover {
	const inset, smaller = dish.PlateRadius + 0.008, 0.62
	if v.laid != around {
		v.laid, v.covers = around, map[state.ID][]cover{}
	}
	covers, known := v.covers[table]
	if known {
		return covers
	}
	for _, seat := range around.SeatsAt(table) {
		top := nearestTop(around, table, space.Floor(seat.At))
		gap, away := top.Gap(space.Floor(seat.At))
		at := space.Floor(seat.At).Sub(away.Mul(gap + min(inset, top.Half[0], top.Half[1])))
		front := standing(space.Lift(at, top.Top+0.002), space.HeadingOf(away)-90)
		covers = append(covers, cover{seat: seat.ID, front: front})
	}
	// On a crowded table the plates are smaller, so that none lies in another.
	size := float32(1)
	for i, c := range covers {
		for _, other := range covers[:i] {
			size = max(smaller, min(size, c.front.Col(3).Sub(other.front.Col(3)).Len()/(2*dish.PlateRadius)))
		}
	}
	for i := range covers {
		c := &covers[i]
		c.front = c.front.Mul4(sized(size))
		c.aside = c.front.Mul4(mgl32.Translate3D(0.32, 0, 0.06)).Mul4(sized(smaller))
	}
	v.covers[table] = covers
	return covers
}

// nearestTop is that one of the tables joined to a lead which is nearest to a spot.
func nearestTop(around *layout.Layout, lead state.ID, to space.Spot) *solid.Shape {
	nearest := around.Top(lead)
	for _, table := range around.Joined(lead) {
		gap, _ := around.Top(table).Gap(to)
		if least, _ := nearest.Gap(to); gap < least {
			nearest = around.Top(table)
		}
	}
	return nearest
}

// addLaid adds what is on a table, and reports whether it has seats to lay it at. A diner's first dish is in front of
// them, and whatever else is at their place is beside it. With no dish, what is left there is one stack.
func (s *Scene) addLaid(m Moment, around *layout.Layout, table state.ID) bool {
	w, covers := m.World, s.service.coversOf(around, table)
	for n, c := range covers {
		s.addSettings(m, table, n, c.front)
		served := false
		for _, theirs := range [...]bool{true, false} {
			for i, id := range w.GoodsIn(table) {
				switch g := w.Goods.At(id); {
				case g.Parts.Setting() || (g.For != "") != theirs || coverOf(w, covers, g) != n:
				case served:
					c.aside = s.addGood(m, id, i, c.aside)
				default:
					c.front, served = s.addGood(m, id, i, c.front), theirs
				}
			}
		}
	}
	return len(covers) > 0
}

// addSettings lays a table's napkins and cutlery at one of its places, to the diner's left.
func (s *Scene) addSettings(m Moment, table state.ID, n int, front mgl32.Mat4) {
	for _, id := range m.World.GoodsIn(table) {
		parts := m.World.Goods.At(id).Parts
		if !parts.Setting() {
			continue
		}
		place := front.Mul4(mgl32.Translate3D(-0.28, 0, 0.08)).Mul4(sized(0.8))
		if parts.Is(recipe.Napkins) {
			place = front.Mul4(mgl32.Translate3D(-0.2, 0, -0.13)).Mul4(sized(0.6))
		}
		if n == 0 {
			s.addGood(m, id, 0, place)
		} else {
			s.list.Objects = s.larder.Whole(parts, dish.Fresh).Draw(view.Object{Transform: place}, 1, s.list.Objects)
		}
	}
}

func coverOf(w *state.World, covers []cover, g state.Good) int {
	seat := w.Sits.At(g.For).To
	if n := slices.IndexFunc(covers, func(c cover) bool { return c.seat == seat }); n >= 0 {
		return n
	}
	return int(uint32(g.Slot) % uint32(len(covers)))
}

// The two faces of the sign on the door.
const closedSign, openSign bar.Model = "open-sign", "open-sign-open"

// addOpenSign draws the sign while it turns, reads OPEN or is seen from above, and reports whether it has.
func (s *Scene) addOpenSign(m Moment, p *bar.Piece, outline bool) bool {
	const seconds, halfWidth = 0.6, 0.44
	w := m.World
	var open float32
	if run, over := w.Run(), w.Tallies.At(state.Lounge).Over; run.Phase == state.Serving {
		open = kit.Ramp(0, seconds, float32((w.ShiftNow() - run.Opened).Seconds()))
	} else if w.Running() && over != 0 && over <= w.Now {
		open = kit.Ramp(seconds, 0, m.since(over))
	}
	if open == 0 && !m.Overhead {
		return false
	}
	face, angle := closedSign, math.Pi*open
	if open > 0.5 {
		face, angle = openSign, angle-math.Pi
	}
	// It comes off the wall as far as its turning takes.
	turn := mgl32.Translate3D(halfWidth*sine(math.Pi*float64(open)), 0, 0).Mul4(mgl32.HomogRotate3DY(angle))
	model, _ := s.workshop.Model(face, p.Color)
	hung := p.Placement().Matrix()
	if m.Overhead { // flat on its wall it would be a line, so it faces the camera
		const larger, tilt, out = 1.4, 0.8, 0.35
		facing := space.Placement{At: p.Placement().Point(space.Vec{out, 0, 0}), Scale: larger * p.Furniture.Scale}
		facing.Heading = space.HeadingOf(space.Floor(s.list.Camera.Eye.Sub(s.list.Camera.Target)))
		hung = facing.Matrix().Mul4(mgl32.HomogRotate3DZ(tilt))
	}
	s.add(view.Object{Model: model, Transform: hung.Mul4(turn), Outline: outline})
	return true
}
