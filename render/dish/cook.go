package dish

import (
	"math"

	"nightcap/render/kit"
	"nightcap/render/mesh"
)

type (
	shape = kit.Shape
	vec   = kit.Vec
)

// cook models food at one level of detail. Everything stands on the origin.
type cook struct{ kit.Detail }

// Food glows a little, so that it keeps its colour in a dim room.
func matt() mesh.Material  { return mesh.Material{Glow: 0.38, Shine: 0.06} }
func juicy() mesh.Material { return mesh.Material{Glow: 0.38, Shine: 0.3} }

func dry(rgb uint32, shapes ...shape) shape {
	return kit.Join(shapes...).Paint(mesh.Hex(rgb)).Of(matt())
}

func wet(rgb uint32, shapes ...shape) shape { return dry(rgb, shapes...).Of(juicy()) }

// baked shades a shape from one colour at its bottom to another at its top.
func baked(s shape, bottom, top uint32) shape {
	low, high := s.Bounds()
	return s.PaintBy(func(v mesh.Vertex) mesh.Color {
		return kit.Mix(mesh.Hex(bottom), mesh.Hex(top), kit.Ramp(low[1], high[1], v.Pos[1]))
	}).Of(juicy())
}

// turned is a lathe whose profile is given as radius, height, radius, height and so on.
func (c cook) turned(sides int, profile ...float32) shape {
	points := make([]kit.Point, len(profile)/2)
	for i := range points {
		points[i] = kit.Point{profile[2*i], profile[2*i+1]}
	}
	return c.Lathe(sides, points...)
}

// dome is a low mound with no underside.
func (c cook) dome(sides int, radius, height float32) shape {
	if c.Detail == kit.Coarse {
		return c.turned(sides, radius, 0, 0.7*radius, 0.75*height, 0, height)
	}
	return c.turned(sides, radius, 0, 0.88*radius, 0.52*height, 0.52*radius, 0.88*height, 0, height)
}

// spot is a flat disc that faces up.
func (c cook) spot(sides int, radius float32) shape { return c.turned(sides, radius, 0, 0, 0) }

// stick lies along X.
func (c cook) stick(length, thick float32) shape {
	return kit.Coarse.Box(length, thick, thick, 0).Move(0, thick/2, 0)
}

func sin(degrees float32) float32 {
	s, _ := kit.Sincos(degrees)
	return s
}

func bearing(p vec) float32 { return float32(math.Atan2(float64(p[0]), float64(p[2])) * 180 / math.Pi) }

func reach(p vec) float32 { return kit.Point{p[0], p[2]}.Len() }

// lobed makes a round shape swell and shrink by a share as it goes round.
func lobed(s shape, lobes, share float32) shape {
	return s.Edit(func(v *mesh.Vertex) {
		by := 1 + share*sin(lobes*bearing(v.Pos)+40)
		v.Pos[0], v.Pos[2] = by*v.Pos[0], by*v.Pos[2]
	})
}

// strew spreads n things evenly over a disc, each turned its own way, on a mound of a height.
func strew(n int, radius, mound float32, each func(i int) shape) shape {
	const goldenAngle = 137.5
	return kit.Repeat(n, func(i int) shape {
		out := (float32(i) + 0.4) / float32(n)
		return each(i).TurnY(71*float32(i)).Move(radius*float32(math.Sqrt(float64(out))), mound*(1-out), 0).TurnY(goldenAngle * float32(i))
	})
}

// all is for strewing one shape.
func all(s shape) func(int) shape { return func(int) shape { return s } }

// speckle is a number from 0 to 1 that changes quickly from place to place.
func speckle(p vec) float32 {
	return 0.5 + 0.5*sin(4100*p[0]+2300*p[1]+170)*sin(3700*p[2]+2900*p[1]+50)
}

// charred is what is left of a shape that has burnt.
func (c cook) charred(s shape) shape {
	_, high := s.Bounds()
	coal := s.PaintBy(func(v mesh.Vertex) mesh.Color {
		return kit.Mix(mesh.Hex(0x120F10), mesh.Hex(0x3A3234), speckle(v.Pos))
	}).Of(matt())
	embers := strew(5, 0.075, 0.02, all(c.dome(5, 0.012, 0.012))).Move(0, 0.7*high[1]-0.012, 0)
	return kit.Join(coal.Scale(0.92, 0.8, 0.92), embers.Paint(mesh.Hex(0xFF6A1E)).Of(mesh.Material{Glow: 1}))
}

// leaf lies along X from the origin.
func (c cook) leaf(length float32, rgb uint32) shape {
	return wet(rgb, c.dome(6, 0.5, 0.14).Scale(length, length, 0.6*length).Move(length/2, 0, 0).TurnZ(14))
}

func (c cook) basil() shape {
	return kit.Join(c.leaf(0.06, 0x2FA83C), c.leaf(0.05, 0x58C845).TurnY(125), c.leaf(0.045, 0x2FA83C).TurnY(240))
}
