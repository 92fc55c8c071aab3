package furnish

import (
	"github.com/go-gl/mathgl/mgl32"

	"nightcap/render/kit"
	"nightcap/render/mesh"
)

// gilt is brighter than brass.
func gilt(shapes ...shape) shape {
	return join(shapes...).PaintBy(func(v mesh.Vertex) mesh.Color {
		return kit.Mix(hex(0xD8901C), hex(0xFFE070), kit.Ramp(-0.6, 0.9, v.Normal[1]+0.5*v.Normal[0]+0.3*v.Normal[2]))
	}).Of(mesh.Material{Shine: 0.9, Glow: 0.45})
}

// star faces +Z.
func star(radius float32) shape {
	return kit.Repeat(5, func(i int) shape {
		return kit.Polygon(points(0, 0, 0.26, 0.36, 0, 1, -0.26, 0.36)...).TurnZ(72 * float32(i))
	}).Grow(radius)
}

func trophy(m maker) shape {
	cup := m.lathe(14, 0.085, 0.1, 0.03, 0.135, 0.02, 0.19, 0.04, 0.21, 0.025, 0.23, 0.1, 0.29, 0.13, 0.39, 0.145, 0.48, 0.125, 0.48, 0, 0.36)
	handle := m.rod(0.014, vec{0.125, 0.44, 0}, vec{0.215, 0.44, 0}, vec{0.2, 0.34, 0}, vec{0.09, 0.285, 0})
	return join(m.wood(m.color, m.block(0.22, 0.1, 0.22, 0.015).Open(down())), gilt(cup, handle.BothX(), kit.Quad(0.14, 0.045).Move(0, 0.05, 0.112)),
		marking(wine, star(0.055).TurnX(12).Move(0, 0.385, 0.134)))
}

// mounted is something on a framed board, centred on the origin.
func (m maker) mounted(width, height float32, things ...shape) shape {
	return join(m.wood(hex(walnut), m.backed(width, height, 0.035, 0.015).Move(0, -height/2, 0)),
		m.cloth(m.color, kit.Quad(width-0.09, height-0.09).Move(0, 0, 0.038)), join(things...).Move(0, 0, 0.042))
}

func goldRecord(m maker) shape {
	const sides = 24
	disc := kit.Fine.Lathe(sides, points(0.27, 0, 0.09, 0)...).
		PaintFaces([]mesh.Color{hex(0xE0A028), hex(0xF4C040), hex(0xFFEC9C), hex(0xF4C040)}, func(f kit.Face) int { return sector(f.Middle[0], f.Middle[2], 8) % 4 })
	grooves := kit.Repeat(m.Steps(3, 1), func(i int) shape { return m.lathe(sides, 0.24-0.045*float32(i), 0.002, 0.235-0.045*float32(i), 0.002) })
	record := join(disc.Of(mesh.Material{Shine: 0.9, Glow: 0.5}), marking(0xB87818, grooves), marking(scarlet, m.lathe(sides, 0.095, 0.003, 0.012, 0.003))).TurnX(90)
	return m.mounted(0.72, 0.88, record.Move(0, 0.07, 0), gilt(kit.Quad(0.3, 0.08).Move(0, -0.3, 0)))
}

func goldenSpatula(m maker) shape {
	blade := m.Extrude(0.016, 0.005, points(-0.03, 0.04, 0.03, 0.04, 0.09, 0.11, 0.105, 0.36, 0.105, 0.36, -0.105, 0.36, -0.105, 0.36, -0.09, 0.11)...)
	slots := m.cloth(m.color, copies(3, 0.052, kit.Quad(0.02, 0.15)).Move(0, 0.24, 0.01))
	spatula := join(gilt(blade, m.Capsule(6, vec{0, -0.1, 0}, vec{0, 0.06, 0}, 0.014, 0.014), m.Capsule(8, vec{0, -0.33, 0}, vec{0, -0.12, 0}, 0.032, 0.024)), slots)
	return m.mounted(0.66, 0.88, spatula.TurnZ(-22).Move(0, 0, 0.025), gilt(star(0.06).Move(-0.18, 0.27, 0), star(0.06).Move(0.18, -0.27, 0)))
}

// neonBurger is centred on the origin. Its strokes are placed as the neon sign's letters are.
func neonBurger(m maker) shape {
	layer := func(name string, rgb uint32, strokes ...[]point) shape {
		for _, s := range strokes {
			for i := range s {
				s[i] = s[i].Add(point{4.1, 0.55})
			}
		}
		return m.neon("burger "+name, strokes, 0, hex(rgb))
	}
	board := m.Extrude(0.04, 0.012, m.stadium(1.5, 1.1)...).Open(rear()).Move(0, 0, 0.02)
	return join(matt(hex(0x1A1830), board),
		layer("bun", amber, points(-1.4, 0.35, -1, 1, 0, 1.25, 1, 1, 1.4, 0.35), points(-1.4, 0.35, 1.4, 0.35),
			points(-0.7, 0.65, -0.5, 0.75), points(-0.1, 0.92, 0.1, 0.88), points(0.5, 0.66, 0.7, 0.74),
			points(-1.35, -0.75, 1.35, -0.75), points(-1.35, -0.75, -1, -1.15, 0, -1.2, 1, -1.15, 1.35, -0.75)),
		layer("lettuce", 0x5CF070, points(-1.55, -0.08, -1.1, 0.08, -0.65, -0.08, -0.2, 0.08, 0.2, -0.08, 0.65, 0.08, 1.1, -0.08, 1.55, 0.08)),
		layer("patty", 0xFF4058, points(-1.45, -0.41, 1.45, -0.41)))
}

// The shoulder of a lucky cat's raised paw.
const pawUp = 0.2

func luckyCat(m maker) parts {
	ear := join(gloss(m.color, m.lathe(6, 0.05, 0, 0, 0.09)), matt(hex(pink), m.lathe(5, 0.028, 0.01, 0, 0.07).Move(0, 0, 0.02))).TurnZ(-20).Move(0.07, 0.385, 0)
	eye := stroke(0.011, points(-0.022, 0, 0, 0.014, 0.022, 0)...).TurnY(22).Move(0.052, 0.335, 0.104)
	face := join(matt(hex(soot), eye.BothX()), matt(hex(pink), m.Ball(5, 0.013).Move(0, 0.312, 0.11)))
	coin := gilt(m.Ellipsoid(8, 0.052, 0.075, 0.014).TurnX(-10).Move(-0.02, 0.12, 0.125), m.Ball(6, 0.022).Move(0, 0.215, 0.11))
	body := gloss(m.color, m.lathe(12, 0.12, 0.03, 0.135, 0.1, 0.09, 0.25), m.Ellipsoid(12, 0.13, 0.105, 0.11).Move(0, 0.32, 0), m.Capsule(6, vec{-0.1, 0.19, 0.05}, vec{-0.06, 0.15, 0.12}, 0.036, 0.032))
	paw := join(gloss(m.color, m.Capsule(7, vec{0.13, pawUp, 0.02}, vec{0.175, 0.36, 0.04}, 0.038, 0.04)), matt(hex(pink), m.Ball(5, 0.02).Move(0.175, 0.36, 0.068)))
	return parts{body: join(body, ear.BothX(), face, coin, gloss(hex(scarlet), m.Ring(12, 0.095, 0.016).Move(0, 0.235, 0), m.Cylinder(12, 0.16, 0.04, 0.015))), tool: paw}
}

func beckon(share float32) mgl32.Mat4 {
	return About(vec{0.02, pawUp, 0}, mgl32.HomogRotate3DZ(-0.9*share))
}

// GoalSlate is the part of the goal board that is left for a scene to chalk on: its size, and its middle.
func GoalSlate() (wide, high float32, at vec) { return 1.2, 0.6, vec{0.034, -0.1, 0} }

// goalBoard is centred on the origin.
func goalBoard(m maker) shape {
	const width, height, rail = 1.3, 0.9, 0.05
	across := m.backed(width, rail, 0.05, 0.012).Move(0, height/2-rail, 0)
	frame := m.wood(m.color, across, across.TurnZ(180), m.backed(rail, height, 0.048, 0.012).Move(width/2-rail/2, -height/2, 0).BothX(), m.backed(0.9, 0.018, 0.1, 0.006).Move(0, -height/2, 0))
	chalk := join(marking(yolk, word("TONIGHT", 0.115)), marking(pink, star(0.055).Move(0.43, 0, 0).BothX())).Move(0, 0.305, 0.034)
	return join(frame, matt(hex(0x1D2B2B), kit.Quad(width-rail, height-rail).Move(0, 0, 0.03)).Of(mesh.Material{Glow: 0.8}), chalk.Of(mesh.Material{Glow: 0.8}),
		marking(cream, m.Cylinder(6, 0.009, 0.08, 0).TurnZ(90).Move(0.3, -height/2+0.027, 0.075)))
}
