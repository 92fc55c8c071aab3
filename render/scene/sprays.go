package scene

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/recipe"
	"nightcap/game/space"
	"nightcap/render/kit"
	"nightcap/render/mesh"
	"nightcap/render/view"
)

// spray is a stream of puffs or scraps. Where each one is follows from the time alone.
type spray struct {
	model  *mesh.Model // of radius 1
	count  int
	life   float32   // seconds
	mouth  float32   // the radius within which they start, in metres
	spread float32   // how far they drift apart
	travel space.Vec // over a life
	arc    float32   // how far they rise above that line half-way
	size   float32   // at their largest
	spin   float32   // radians in a life
}

type sprays struct {
	steam, fumes, smoke, embers, foam, suds, flour spray
	chips                                          map[recipe.Item]spray // by what is chopped

	flame, blaze, burner, coin *mesh.Model
}

func newSprays() sprays {
	d := kit.Fine
	shaded := func(shape kit.Shape, under, over uint32, clear float32) *mesh.Model {
		return mesh.Single(shape.PaintBy(func(v mesh.Vertex) mesh.Color {
			return kit.Mix(mesh.Hex(under), mesh.Hex(over), kit.Ramp(-1, 0.8, v.Normal[1]))
		}).Of(mesh.Material{Glow: 1, Clear: clear}).Mesh())
	}
	ball, up := d.Ball(9, 1), func(metres float32) space.Vec { return space.Vec{0, metres, 0} }
	chips := func(under, over uint32) spray {
		return spray{model: shaded(d.Box(2, 0.8, 1.4, 0), under, over, 0), count: 8, life: 0.45, mouth: 0.05, spread: 0.36, arc: 0.28, size: 0.026, spin: 9}
	}
	return sprays{
		steam:  spray{model: shaded(ball, 0xDCE4EC, 0xFFFFFF, 0.66), count: 6, life: 1.5, mouth: 0.13, spread: 0.08, travel: up(0.65), size: 0.075},
		fumes:  spray{model: shaded(ball, 0x66626A, 0xA8A4A8, 0.35), count: 7, life: 1.2, mouth: 0.12, spread: 0.12, travel: up(0.85), size: 0.1},
		smoke:  spray{model: shaded(ball, 0x17151A, 0x4C4850, 0.16), count: 9, life: 1.6, mouth: 0.12, spread: 0.22, travel: up(1.25), size: 0.16},
		embers: spray{model: shaded(d.Ball(4, 1), 0xFF8A24, 0xFFE070, 0), count: 7, life: 0.9, mouth: 0.25, spread: 0.3, travel: up(1.4), size: 0.02, spin: 8},
		foam:   spray{model: shaded(ball, 0xB4D4EC, 0xFFFFFF, 0), count: 22, life: 0.42, spread: 0.3, arc: 0.1, size: 0.11},
		suds:   spray{model: shaded(ball, 0x8CCCF4, 0xFFFFFF, 0.22), count: 14, life: 1.1, mouth: 0.25, spread: 0.08, travel: up(0.3), size: 0.058},
		flour:  spray{model: shaded(ball, 0xF0E6D2, 0xFFFFFF, 0.45), count: 7, life: 0.7, mouth: 0.17, spread: 0.2, travel: up(0.16), size: 0.055},
		chips: map[recipe.Item]spray{
			"potato": chips(0xC8A060, 0xFFF0B0), "tomato": chips(0xB81810, 0xFF4C30),
			"onion": chips(0x8A2880, 0xF4D8F0), "cheese": chips(0xDE8C0C, 0xFFD23A),
		},
		flame: flameModel(), blaze: mesh.Single(wash(0x8C3C10, 0, 1).TurnX(90).Mesh()), burner: burnerModel(),
		coin: coinModel(),
	}
}

// wash is a level ring of light that fades outwards from one radius to another.
func wash(rgb uint32, from, to float32) kit.Shape {
	return kit.Fine.Lathe(14, kit.Point{to, 0}, kit.Point{(from + to) / 2, 0}, kit.Point{from, 0}).PaintBy(func(v mesh.Vertex) mesh.Color {
		return mesh.Hex(rgb).Mul(kit.Ramp(to, from-0.2*(to-from), v.Pos.Len()))
	}).Of(mesh.Material{Additive: true, Glow: 1})
}

// tongue is a flame a metre high.
func tongue(sides int, root, tip uint32) kit.Shape {
	return kit.Fine.Lathe(sides, kit.Point{0.1, 0}, kit.Point{0.24, 0.2}, kit.Point{0.19, 0.45}, kit.Point{0.07, 0.75}, kit.Point{0, 1}).
		PaintBy(func(v mesh.Vertex) mesh.Color { return kit.Mix(mesh.Hex(root), mesh.Hex(tip), v.Pos[1]) }).Of(mesh.Material{Glow: 1})
}

// flameModel is seen from inside, so that its pale heart shows from every side.
func flameModel() *mesh.Model {
	return mesh.Single(kit.Join(tongue(8, 0xFF9A20, 0xF5301A).Inverted(), tongue(7, 0xFFF6C0, 0xFFC030).Grow(0.6)).Edit(func(v *mesh.Vertex) {
		v.Pos[0] += 0.09 * v.Pos[1] * sine(6*float64(v.Pos[1]))
	}).Mesh())
}

// burnerModel is the ring of gas flames round a hob's pan.
func burnerModel() *mesh.Model {
	jets := tongue(4, 0xFFD050, 0xFF6A1E).Scale(0.13, 0.12, 0.13).TurnZ(-16).Move(0.29, 0, 0).Around(14)
	return mesh.Single(kit.Join(jets, wash(0xE06014, 0.26, 0.5).Move(0, 0.03, 0)).Mesh())
}

func coinModel() *mesh.Model {
	rim := kit.Fine.Ring(12, 0.046, 0.009).Paint(mesh.Hex(0xFFD648))
	face := kit.Fine.Cylinder(12, 0.046, 0.008, 0).Move(0, -0.004, 0).Paint(mesh.Hex(0xE09A1C))
	boss := kit.Fine.Ellipsoid(5, 0.022, 0.009, 0.022).Paint(mesh.Hex(0xFFE880))
	return mesh.Single(kit.Join(rim, face, boss).TurnX(90).Of(mesh.Material{Glow: 0.7, Shine: 0.5}).Mesh())
}

// decor is the time for what only flickers and drifts, which stands still for a calm viewer.
func (m Moment) decor() float64 {
	if m.Calm {
		return 0
	}
	return m.Seconds
}

// addSpray adds a spray that starts at a point.
func (s *Scene) addSpray(m Moment, p spray, from space.Vec) {
	const margin, far = 2, 25 // metres
	if !s.sight.has(from, margin, far) {
		return
	}
	for i := range p.count {
		round, age := math.Modf(m.decor()/float64(p.life) + (float64(i)+0.5)/float64(p.count))
		var dice rand.PCG
		dice.Seed(uint64(round), uint64(i))
		roll := func() float32 { return float32(dice.Uint64()>>40) / (1 << 24) }
		t := float32(age)
		out := space.Heading(360 * roll()).Dir().Mul((0.4 + 0.6*roll()) * (p.mouth + p.spread*t))
		at := from.Add(p.travel.Mul(t)).Add(space.Lift(out, 4*t*(1-t)*p.arc))
		size := p.size * (0.7 + 0.3*roll()) * kit.Ramp(-0.15, 0.5, t) * kit.Ramp(1.02, 0.7, t)
		place := mgl32.Translate3D(at.Elem()).Mul4(sized(size))
		if p.spin != 0 {
			place = place.Mul4(mgl32.HomogRotate3DY(float32(i))).Mul4(mgl32.HomogRotate3DZ(p.spin * t))
		}
		s.add(view.Object{Model: p.model, Transform: place})
	}
}
