package furnish

import (
	"github.com/go-gl/mathgl/mgl32"

	"nightcap/render/kit"
	"nightcap/render/mesh"
)

// stand is a unit with a plaque and a wooden top, and whatever is on it.
func (m maker) stand(ground uint32, picture shape, things ...shape) shape {
	return join(m.labelled(benchTop, ground, picture), m.wood(hex(beech), m.worksurface(benchTop)), join(things...).Move(0, benchTop, 0))
}

// cradle is the height of a phone's handset.
const cradle = benchTop + 0.27

func phone(m maker) parts {
	holes := matt(hex(soot), level(oval(5, 0.017, 0.017), 0.004).Move(0.07, 0, 0).Around(7))
	dial := join(marking(cream, m.lathe(12, 0.11, -0.03, 0.105, 0, 0, 0)), holes).TurnX(50).Move(0, 0.16, 0.15)
	body := marking(scarlet, m.squared(0.05, 0.2, 0, 0.19, 0.06, 0.1, 0.2, 0, 0.21))
	earpiece := m.lathe(8, 0.085, -0.1, 0.08, -0.04, 0.04, 0.01, 0, 0.02).Move(0.22, 0, 0)
	handset := marking(0xF0483A, earpiece.BothX(), m.rod(0.038, vec{-0.22, -0.01, 0}, vec{0, 0.025, 0}, vec{0.22, -0.01, 0}))
	picture := matt(hex(scarlet), stroke(0.045, points(-0.09, 0, -0.04, 0.035, 0.04, 0.035, 0.09, 0)...), oval(7, 0.045, 0.035).Move(0.09, -0.02, 0).BothX()).TurnZ(35)
	return parts{body: m.stand(cream, picture, body, dial), tool: handset.Move(0, cradle, -0.04)}
}

// rattle rocks a handset, either way.
func rattle(share float32) mgl32.Mat4 {
	return mgl32.Translate3D(0, 0.06*mgl32.Abs(share), 0).Mul4(About(vec{0, cradle, 0}, mgl32.HomogRotate3DX(0.3*share)))
}

// tray is a rim round a lining, for the goods of a stand.
func (m maker) tray(rim, lining uint32) shape {
	return join(gloss(hex(rim), m.squared(0.05, 0.35, 0, 0.355, 0.05, 0.335, 0.05, 0.33, 0)), matt(hex(lining), bed(0.335, 0.004)))
}

func napkinStand(m maker) shape {
	fold := kit.Polygon(points(-0.11, -0.07, 0.11, -0.07, 0, 0.11)...)
	return m.stand(navy, join(matt(hex(enamel), fold), matt(hex(pink), fold.Grow(0.5).Move(0, -0.035, 0.002))), m.tray(pink, navy))
}

func cutleryStand(m maker) shape {
	fork := join(stroke(0.022, points(0, -0.11, 0, 0.03)...), stroke(0.014, points(-0.028, 0.11, -0.028, 0.035, 0.028, 0.035, 0.028, 0.11)...), stroke(0.014, points(0, 0.03, 0, 0.11)...))
	knife := kit.Polygon(points(-0.011, -0.115, 0.011, -0.115, 0.011, -0.02, 0.032, 0, 0.025, 0.08, -0.011, 0.12)...)
	return m.stand(wine, matt(hex(enamel), fork.Move(-0.05, 0, 0), knife.Move(0.05, 0, 0)), m.tray(brassy, wine))
}

// burgerIcon faces +Z, and is 2 wide.
func burgerIcon() shape {
	layer := func(rgb uint32, width, y float32) shape { return lit(hex(rgb), kit.Quad(width, 0.26).Move(0, y, 0)) }
	return join(lit(hex(amber), kit.Polygon(kit.Arc(point{}, 0.95, 0, 180, 6)...).Scale(1, 0.7, 1).Move(0, 0.2, 0)),
		layer(0x5FCB35, 2, 0.04), layer(0x8E4A20, 1.9, -0.24), layer(amber, 1.8, -0.54))
}

// terminal has a screen that leans well back, so that it is seen from above.
func terminal(m maker) shape {
	keys := row(3, 0.17, func(i int) shape { return lit(hex([]uint32{pink, yolk, lime}[i]), kit.Quad(0.13, 0.07)) })
	screen := join(fade(lit(hex(cyan), kit.Quad(0.56, 0.44)), -0.22, hex(0x1C78B0), 0.22, hex(0xA8F4F0)), join(burgerIcon().Grow(0.15).Move(0, 0.06, 0), keys.Move(0, -0.15, 0)).Move(0, 0, 0.003))
	slab := join(gloss(hex(enamel), m.Box(0.66, 0.54, 0.06, 0.028)), screen.Move(0, 0, 0.033)).TurnX(-58).Move(0, benchTop+0.19, 0)
	foot := join(matt(hex(iron), m.squared(0.06, 0.3, 0, 0.3, 0.06, 0.2, 0.1)), gloss(m.color, m.squared(0.06, 0.2, 0.1, 0.17, benchTop+0.1, 0, benchTop+0.12)))
	slip := join(matt(hex(soot), kit.Quad(0.2, 0.03)), marking(cream, kit.Quad(0.14, 0.16).Move(0, -0.08, 0).TurnX(-20))).Move(0, 0.75, 0.186)
	return join(foot, slab, slip.Of(mesh.Material{Glow: 0.3}))
}
