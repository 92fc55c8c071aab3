package floorgen

import "nightcap/game/space"

// cm is a length.
type cm int32

// The measures of every building.
const (
	tile     cm = 75
	skin     cm = 10 // from a wall's line to its face
	ceiling  cm = 420
	eaves    cm = 700
	kneeHigh cm = 70 // of the floor that is kept clear, so that what hangs on a wall is no obstacle
)

// metres is a single division, which every processor rounds alike.
func (n cm) metres() float32 { return float32(n) / 100 }

type point struct{ x, z cm }

func (p point) step(t turn, by cm) point {
	unit := [...]point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[t]
	return point{p.x + unit.x*by, p.z + unit.z*by}
}

func (p point) spot() space.Spot { return space.Spot{p.x.metres(), p.z.metres()} }

func (p point) lifted(height cm) space.Vec { return space.Lift(p.spot(), height.metres()) }

// turn is a heading in quarter turns.
type turn uint8

// The street is to the south.
const (
	east turn = iota
	south
	west
	north
)

func (t turn) right() turn { return (t + 1) % 4 }

func (t turn) back() turn { return (t + 2) % 4 }

func (t turn) heading() space.Heading { return space.Heading(90 * int(t)) }

// mirrored swaps east and west.
func (t turn) mirrored() turn { return (6 - t) % 4 }

type rect struct{ low, high point }

func between(a, b point) rect {
	return rect{point{min(a.x, b.x), min(a.z, b.z)}, point{max(a.x, b.x), max(a.z, b.z)}}
}

func (r rect) join(o rect) rect {
	return rect{between(r.low, o.low).low, between(r.high, o.high).high}
}

// overlaps is false for two that only touch.
func (r rect) overlaps(o rect) bool {
	return r.low.x < o.high.x && o.low.x < r.high.x && r.low.z < o.high.z && o.low.z < r.high.z
}

func (r rect) holds(p point) bool { return r.overlaps(around(p, 1, 1)) }

func (r rect) middle() point { return point{(r.low.x + r.high.x) / 2, (r.low.z + r.high.z) / 2} }

func around(p point, x, z cm) rect { return rect{point{p.x - x, p.z - z}, point{p.x + x, p.z + z}} }

// frame measures a rectangle from one of its walls: u runs along that wall and v out from it. A room that is furnished
// in its frame can be turned and mirrored.
type frame struct {
	origin     point
	along, out turn
	wide, deep cm
}

func (f frame) at(u, v cm) point { return f.origin.step(f.along, u).step(f.out, v) }

func (f frame) part(u0, v0, u1, v1 cm) rect { return between(f.at(u0, v0), f.at(u1, v1)) }

func (f frame) rect() rect { return f.part(0, 0, f.wide, f.deep) }

// flank is the same rectangle, measured from the wall at u = 0.
func (f frame) flank() frame { return frame{f.origin, f.out, f.along, f.deep, f.wide} }

// reversed is the same rectangle, with u running the other way.
func (f frame) reversed() frame {
	return frame{f.at(f.wide, 0), f.along.back(), f.out, f.wide, f.deep}
}
