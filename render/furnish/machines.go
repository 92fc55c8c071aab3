package furnish

import (
	"github.com/go-gl/mathgl/mgl32"

	"nightcap/render/kit"
	"nightcap/render/mesh"
	"nightcap/render/texture"
)

// The colours of machines.
const (
	denim  = 0x4468A8
	pewter = 0x7C8AA4
	lime   = 0x6CFF8A
)

// chassis is the plain cabinet of a machine. It has few triangles, as there may be a thousand.
func (m maker) chassis(height float32) shape {
	const lip = 0.05
	side := func(half, from, to float32) shape {
		return kit.Quad(2*half, to-from).Move(0, (from+to)/2, half).Around(4)
	}
	return join(m.Until(kit.Medium, matt(hex(iron), side(halfUnit, 0, 0.08))), m.printed(texture.Panel, side(halfUnit, 0.08, height-lip)).Paint(m.color.Mul(1.12)),
		m.Until(kit.Fine, matt(hex(pewter), side(halfTile, height-lip, height))), matt(hex(pewter).Mul(0.8), bed(halfTile, height)))
}

// marking is paint that keeps its colour in a dim corner.
func marking(rgb uint32, shapes ...shape) shape {
	return matt(hex(rgb), shapes...).Of(mesh.Material{Glow: 0.45})
}

// arrow lies level, from the origin towards +Z.
func arrow(length, width float32) shape {
	neck := length - 0.7*width
	return level(kit.Polygon(points(0.2*width, 0, -0.2*width, 0, -0.2*width, -neck, -width/2, -neck, 0, -length, width/2, -neck, 0.2*width, -neck)...), 0)
}

// pilot is a lamp on a top: its dull glass, and its light.
func (m maker) pilot(radius float32, at vec) (glass, light shape) {
	dome := m.lathe(8, 1, 0, 0.75, 0.65, 0, 1).Grow(radius)
	return gloss(hex(0x3A2A30), dome).At(at), join(lit(hex(lime), dome.Grow(1.12)), level(gleam(hex(lime).Mul(0.55), 3.6*radius), 0.4*radius)).At(at)
}

// cornerPilot is the lamp that shows a machine to be at work.
func (m maker) cornerPilot() (glass, light shape) { return m.pilot(0.045, vec{0.3, benchTop, 0.3}) }

// An inserter's claw: how far out it reaches, and the height at which a load hangs under it.
const (
	ClawReach  = 0.56
	ClawHeight = 1.0
)

// inserter has its arm out to the front, over an arrow that shows which way it works.
func inserter(m maker) parts {
	shoulder, elbow, wrist := vec{0, 1.05, 0}, vec{0, 1.42, 0.17}, vec{0, 1.3, ClawReach}
	joint := func(at vec, radius float32) shape {
		return m.Cylinder(7, radius, 0.13, 0).TurnZ(90).Move(0.065, 0, 0).At(at)
	}
	finger := m.Tube(4, 0.019, vec{}, vec{0.15, -0.05, 0}, vec{0.185, -0.17, 0}, vec{0.14, -0.27, 0})
	arm := join(marking(0xFF9A1E, m.lathe(10, 0.13, benchTop, 0.125, 0.99, 0.07, 1.05, 0, 1.06), m.Tube(6, 0.052, shoulder, elbow), m.Tube(6, 0.042, elbow, wrist)),
		gloss(hex(iron), joint(elbow, 0.07), joint(wrist, 0.055)), marking(enamel, finger.BothX().At(wrist)))
	deck := join(matt(hex(rubber), bed(0.335, 0.003)), marking(yolk, arrow(0.64, 0.36).Move(0, 0.007, -0.3)))
	return parts{body: join(m.chassis(benchTop), deck.Move(0, benchTop, 0)), turret: arm}
}

// splitter has one way in, three ways out and a turntable between them.
func splitter(m maker) parts {
	const arm, sides = 0.2, 12
	lane := matt(hex(rubber), level(kit.Quad(2*arm, halfTile-arm), 0.003).Move(0, 0, (halfTile+arm)/2))
	head := level(kit.Polygon(points(-0.15, 0, 0, -0.145, 0.15, 0)...), 0.007)
	out := marking(yolk, head.Move(0, 0, 0.22))
	post := marking(0x2FB878, m.squared(0.03, 0.075, 0, 0.07, 0.07, 0, 0.085).Move(0.29, 0, 0.29))
	table := kit.Fine.Lathe(sides, points(0.195, 0.009, 0, 0.009)...).
		PaintFaces([]mesh.Color{hex(0x2FB878), hex(enamel)}, func(f kit.Face) int { return sector(f.Middle[0], f.Middle[2], sides/2) % 2 })
	deck := join(lane.Around(4), matt(hex(rubber), bed(arm, 0.003)), out, out.TurnY(90), out.TurnY(-90), marking(0xB8C6DC, head.Grow(0.8).Move(0, 0.002, -0.35)), post.Around(4))
	return parts{body: join(m.chassis(benchTop), deck.Move(0, benchTop, 0)), turret: table.Of(mesh.Material{Glow: 0.3}).Move(0, benchTop, 0)}
}

// whiskBack is how far behind the middle a mixer's whisk turns.
const whiskBack = 0.11

// mixer has a short head, which leaves its bowl in sight from above.
func mixer(m maker) parts {
	const coral = 0xF2607E
	bowl := join(gloss(hex(0xC4D6E8), m.lathe(14, 0.2, 0, 0.29, 0.13, 0.275, 0.135)), gloss(hex(0x8FA4C0), m.lathe(14, 0.275, 0.135, 0.2, 0.02, 0, 0.02))).Move(0, 0, 0.05)
	stand := marking(coral, m.block(0.2, 0.32, 0.11, 0.04).Open(down()).Move(0, 0, -0.305), m.Capsule(8, vec{0, 0.33, -0.27}, vec{0, 0.335, -0.13}, 0.1, 0.085))
	band := brass(m.lathe(8, 0.094, 0, 0.094, 0.03).TurnX(90).Move(0, 0.334, -0.18))
	wire := m.Tube(3, 0.012, vec{0, 0.26, 0}, vec{0.1, 0.15, 0}, vec{0.085, 0.07, 0}, vec{0, 0.04, 0})
	glass, light := m.cornerPilot()
	return parts{body: join(m.chassis(benchTop), glass, join(bowl, stand, band).Move(0, benchTop, 0)), tool: marking(white, wire.Around(4)).Move(0, benchTop, -whiskBack), lamp: light}
}

func whisking(share float32) mgl32.Mat4 {
	return About(vec{-whiskBack, 0, 0}, mgl32.HomogRotate3DY(mgl32.DegToRad(360*share)))
}

// blender has an open jug, wide enough for what it chops.
func blender(m maker) parts {
	const mint = 0x3FD0A8
	base := marking(mint, m.lathe(12, 0.29, 0, 0.27, 0.06, 0.21, 0.08), m.lathe(12, 0.275, 0.385, 0.285, 0.41, 0.255, 0.41),
		m.rod(0.026, vec{0, 0.37, 0.27}, vec{0, 0.34, 0.39}, vec{0, 0.18, 0.37}, vec{0, 0.13, 0.22}).TurnY(-135))
	jug := m.lathe(12, 0.205, 0.08, 0.27, 0.39).Paint(hex(0xCDEEFF)).Of(mesh.Material{Clear: 0.7, Shine: 0.9, Glow: 0.4, DoubleSided: true})
	blade := level(kit.Polygon(points(0, -0.025, 0.12, -0.045, 0.195, 0.03, 0, 0.025)...), 0.088)
	glass, light := m.cornerPilot()
	return parts{
		body:   join(m.chassis(benchTop), glass, join(base, jug, matt(hex(rubber), m.lathe(12, 0.21, 0.08, 0, 0.08))).Move(0, benchTop, 0)),
		turret: marking(0xF0F8FF, blade.Around(4)).Move(0, benchTop, 0), lamp: light,
	}
}

// dishwasher has a tub in its top, round which sponges go, and a porthole.
func dishwasher(m maker) parts {
	tub := join(gloss(hex(enamel), bed(halfTile, 0.004), m.lathe(14, 0.345, 0, 0.335, 0.07, 0.305, 0.07, 0.3, 0)), pool(m.lathe(14, 0.305, 0.01, 0, 0.01)))
	sponge := func(rgb uint32, from, height float32) shape {
		return marking(rgb, m.block(0.085, height, 0.19, 0).Open(down())).Move(0.245, from, 0)
	}
	brush := join(sponge(yolk, 0.01, 0.08), sponge(0x2FB878, 0.09, 0.025))
	porthole := join(brass(m.lathe(14, 0.22, 0, 0.18, 0.025).TurnX(90)), pool(m.dial(14, 0.18)).Move(0, 0, 0.02), marking(enamel, oval(10, 0.1, 0.1)).Move(0, 0, 0.024),
		marking(glacier, oval(10, 0.06, 0.06)).Move(0, 0, 0.027))
	glass, light := m.cornerPilot()
	return parts{
		body: join(m.chassis(benchTop), glass, tub.Move(0, benchTop, 0), porthole.Move(0, 0.48, halfUnit+0.003)), turret: brush.Around(3).Move(0, benchTop, 0), lamp: light,
	}
}

// A flinger's arm: where it pivots, and how far behind the middle and how high its cup is.
const (
	flingOut, flingUp = 0.17, 1.02
	CupBack           = 0.13
	CupHeight         = 0.99
)

// flinger is a catapult, whose arm is a wooden spoon, on a turntable.
func flinger(m maker) parts {
	const spoon = 0xF0C080
	cheek := m.Extrude(0.04, 0, points(-0.1, 0, 0.09, 0, 0.03, 0.17, -0.03, 0.17)...).TurnY(90).Move(0.1, 0, flingOut)
	table := join(marking(scarlet, m.lathe(14, 0.345, 0, 0.335, 0.025, 0, 0.025), cheek.BothX()), marking(yolk, level(kit.Polygon(points(-0.085, 0, 0, -0.11, 0.085, 0)...), 0.029).Move(0, 0, 0.225)))
	axle := brass(m.Cylinder(6, 0.035, 0.29, 0).TurnZ(90).Move(0.145, flingUp, flingOut))
	cup := m.lathe(12, 0, -0.02, 0.13, -0.015, 0.195, 0.045, 0.175, 0.045, 0.12, 0, 0, 0).Move(0, CupHeight, -CupBack)
	arm := marking(spoon, cup, m.Tube(6, 0.032, vec{0, CupHeight + 0.01, 0.02}, vec{0, flingUp, flingOut}))
	return parts{body: m.chassis(benchTop), turret: join(table.Move(0, benchTop, 0), axle), tool: arm}
}

func fling(share float32) mgl32.Mat4 {
	return About(vec{flingOut, flingUp, 0}, mgl32.HomogRotate3DZ(mgl32.DegToRad(-100*share)))
}
