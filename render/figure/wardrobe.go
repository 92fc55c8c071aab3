package figure

import (
	"nightcap/game/look"
	"nightcap/render/kit"
	"nightcap/render/mesh"
	"nightcap/render/rig"
)

// Wardrobe is what people wear and hold in a shift. One serves everybody.
type Wardrobe struct {
	aprons [look.Builds]*mesh.Model
	// Utensils go at rig.Pose.Utensil. An act that needs none has nil.
	Utensils [rig.Acts]*mesh.Model
	// Flush reddens any face. It is in the bind pose, and goes with the bone rig.Head.
	Flush *mesh.Model
	// Watch goes with the left rig.Forearm of a person whose shoulder is at Z = 0.
	Watch *mesh.Model
}

// NewWardrobe models it all.
func NewWardrobe() *Wardrobe {
	small := func(build func(kit.Detail) kit.Shape) *mesh.Model { return kit.Model(build, 4) }
	rag := small(cloth)
	w := &Wardrobe{Flush: flush(), Watch: small(watch), Utensils: [rig.Acts]*mesh.Model{
		rig.Chopping: small(knife), rig.Rolling: small(pin), rig.Scrubbing: small(sponge), rig.Wiping: rag, rig.Beating: rag,
		rig.Choosing: small(menu), rig.Dining: small(fork),
	}}
	for build := range w.aprons {
		w.aprons[build] = apron(uint8(build))
	}
	return w
}

// Apron fits a look, and takes its wearer's bones.
func (w *Wardrobe) Apron(l look.Look) *mesh.Model { return w.aprons[l.Build%look.Builds] }

// flush lies between the skin and the features. It is the finest skull, which holds the coarser ones within it.
func flush() *mesh.Model {
	skin := portrait.skull().Edit(func(v *mesh.Vertex) {
		lift := float32(0.0016)
		if cheek := abs(v.Pos[1]-1.49) < 0.04 && abs(v.Pos[2]) > 0.06; cheek {
			lift = 0.0045
		}
		v.Pos = v.Pos.Add(v.Normal.Mul(lift))
	})
	nose, _ := onFace(kit.Point{0, noseY})
	face := kit.Join(skin, ball(10, nose, 0.026, 0.02, 0.026)).Keep(func(f kit.Face) bool { return f.Normal[0] > -0.3 })
	return mesh.Single(face.Paint(mesh.Hex(0xF0231E)).Of(mesh.Material{Clear: 0.38, Glow: 0.25}).Mesh())
}

const steel, handle = 0xD5DCE2, 0x5A3622

func watch(d kit.Detail) kit.Shape {
	dial := kit.Join(d.Cylinder(10, 0.028, 0.012, 0).Paint(mesh.Hex(brass)), d.Cylinder(10, 0.021, 0.014, 0).Paint(mesh.Hex(0xFFFFFF)))
	return kit.Join(d.Cylinder(10, 0.061, 0.024, 0).Move(0, -0.012, 0).Paint(mesh.Hex(handle)), dial.TurnX(-90).Move(0, 0, -0.058)).
		Move(0, rig.WristY+0.025, 0)
}

func knife(d kit.Detail) kit.Shape {
	blade := d.Extrude(0.006, 0, kit.Point{0.05, -0.06}, kit.Point{0.19, -0.06}, kit.Point{0.25, -0.035}, kit.Point{0.28, 0.014}, kit.Point{0.05, 0.014})
	return kit.Join(
		d.Capsule(6, kit.V(-0.06, 0, 0), kit.V(0.05, 0, 0), 0.015, 0.015).Paint(mesh.Hex(handle)),
		blade.Paint(mesh.Hex(steel)).Of(mesh.Material{Shine: 0.7}),
	)
}

func pin(d kit.Detail) kit.Shape {
	return kit.Join(
		d.Cylinder(12, 0.036, 0.3, 0.008).Move(0, -0.15, 0).TurnX(90).Paint(mesh.Hex(0xE0B57C)),
		d.Capsule(6, kit.V(0, 0, -0.25), kit.V(0, 0, 0.25), 0.016, 0.016).Paint(mesh.Hex(handle)),
	)
}

func sponge(d kit.Detail) kit.Shape {
	suds := kit.Repeat(5, func(i int) kit.Shape {
		return d.Ball(6, 0.018+0.004*float32(i%3)).Move(0.075, -0.02, 0).TurnY(67 * float32(i))
	})
	return kit.Join(d.Box(0.13, 0.045, 0.1, 0.012).Move(0.015, -0.022, 0).Paint(mesh.Hex(0xF5D33F)), suds)
}

func cloth(d kit.Detail) kit.Shape {
	return d.Sheet(6, 4, func(u, v float32) kit.Vec {
		fold, _ := kit.Sincos(500*u + 260*v)
		return kit.V(0.36*u-0.09, 0.008*fold-0.012, (0.5-v)*(0.18+0.1*u))
	}).PaintFaces([]mesh.Color{mesh.Hex(0x5AA7DB), mesh.Hex(0xFFFFFF)}, func(f kit.Face) int { return int((f.Middle[0]+0.09)/0.06) % 2 }).
		Of(mesh.Material{DoubleSided: true})
}

func menu(d kit.Detail) kit.Shape {
	const wide, tall = 0.18, 0.26
	slab := func(x, y, high, across float32, color uint32) kit.Shape {
		return d.Box(0.004, high, across, 0).Move(x, y, wide/2).Paint(mesh.Hex(color))
	}
	return kit.Join(
		slab(0, tall/2, tall, wide, 0x9C2F45), slab(-0.004, tall/2, tall-0.02, wide-0.016, linen), slab(0.003, 0.18, 0.035, 0.11, brass),
		d.Until(kit.Fine, kit.Repeat(5, func(i int) kit.Shape { return slab(-0.006, 0.05+0.04*float32(i), 0.008, 0.12-0.03*float32(i%2), ink) })),
	).TurnY(-18).BothZ()
}

func fork(d kit.Detail) kit.Shape {
	return kit.Join(
		d.Capsule(5, kit.V(-0.2, 0, 0), kit.V(-0.06, 0, 0), 0.009, 0.006), d.Box(0.014, 0.005, 0.036, 0).Move(-0.055, 0, 0),
		kit.Repeat(3, func(i int) kit.Shape { return d.Box(0.05, 0.005, 0.007, 0).Move(-0.025, 0, 0.0145*float32(i-1)) }),
	).Paint(mesh.Hex(steel)).Of(mesh.Material{Shine: 0.7})
}
