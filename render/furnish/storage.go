package furnish

import (
	"nightcap/render/kit"
	"nightcap/render/mesh"
)

// passShelf is open on every side, with a bell on one corner.
func passShelf(m maker) shape {
	const corner = halfUnit - 0.035
	post := m.squared(0.014, 0.035, 0, 0.035, benchTop-slabDepth).Move(corner, 0, corner)
	board := m.block(2*halfUnit-0.02, 0.04, 2*halfUnit-0.02, 0.01).Open(down())
	linen := kit.Repeat(2, func(i int) shape {
		return matt(hex([]uint32{wine, cream}[i]), m.squared(0.02, 0.13, 0, 0.13, 0.04, 0.115, 0.055, 0, 0.055)).TurnY(12*float32(i)).Move(0, 0.055*float32(i), 0)
	})
	pot := gloss(hex(copper), m.lathe(10, 0.15, 0, 0.17, 0.17, 0.03, 0.21, 0.04, 0.25, 0, 0.255))
	rail := m.rod(0.012, vec{0, 0, -0.33}, vec{0, 0.07, -0.28}, vec{0, 0.07, 0.28}, vec{0, 0, 0.33}).Move(0.345, 0, 0).BothX()
	bell := m.lathe(8, 0.06, 0, 0.055, 0.04, 0.012, 0.07, 0.016, 0.09, 0, 0.095).Move(0, 0, -0.31)
	quarters := matt(hex(brassy), level(kit.Quad(0.014, 0.62), 0.003), level(kit.Quad(0.62, 0.014), 0.003))
	return join(matt(m.color, post.Around(4), m.squared(0.02, halfUnit-0.008, 0.78, halfUnit-0.008, benchTop-slabDepth)),
		m.wood(hex(beech), board.Move(0, 0.1, 0), board.Move(0, 0.46, 0)), gloss(hex(0xB4C4CC), m.worksurface(benchTop)),
		m.Until(kit.Medium, linen.Move(-0.08, 0.5, 0.14), pot.Move(0.06, 0.14, 0.1)), join(brass(rail, bell), quarters).Move(0, benchTop, 0))
}

// icy glows a little, or warm lamps would turn it grey.
func icy(rgb uint32, shapes ...shape) shape {
	return join(shapes...).Paint(hex(rgb)).Of(mesh.Material{Shine: 0.8, Glow: 0.45})
}

// snowflake faces +Z.
func snowflake(radius float32) shape {
	arm := join(stroke(0.14, point{}, point{0, 0.95}), stroke(0.12, points(-0.25, 0.78, 0, 0.52, 0.25, 0.78)...))
	return kit.Repeat(6, func(i int) shape { return arm.TurnZ(60 * float32(i)) }).Grow(radius)
}

// icicles hang all round a tile from a height.
func (m maker) icicles(height float32) shape {
	d := newDice(5)
	side := row(6, 0.105, func(int) shape { return kit.Polygon(points(-0.045, 0, 0, -d.between(0.06, 0.17), 0.045, 0)...) })
	return m.Until(kit.Medium, icy(frost, side.Move(0, height, halfTile-0.008).Around(4)))
}

// freezer is a chest, full to the height of a counter with ice.
func freezer(m maker) shape {
	chest := m.squared(0.07, 0.33, 0.07, 0.36, 0.11, 0.36, 0.88).Paint(m.color).Of(mesh.Material{Shine: 0.7, Glow: 0.2})
	rim := icy(frost, m.squared(0.07, 0.36, 0.85, halfTile, 0.87, halfTile, 0.97, 0.35, 1, 0.32, 0.98, 0.31, benchTop))
	cube := icy(0xBFE6FF, m.Box(0.085, 0.085, 0.085, 0.012).Open(down()).TurnX(20).TurnY(30))
	return join(m.plinth(), chest, rim, icy(0x3C9CF0, bed(0.32, benchTop)), m.icicles(0.87),
		icy(0xC4E8FF, level(snowflake(0.22), benchTop+0.004)), icy(white, snowflake(0.19).Move(0, 0.42, 0.364).BothZ()),
		m.Until(kit.Medium, cube.Move(0.27, benchTop+0.03, 0.27).Around(2)))
}

// frozenPrep is a counter topped with a slab of ice, like a tray of cubes.
func frozenPrep(m maker) shape {
	cell := level(kit.Polygon(points(-0.07, -0.09, 0.07, -0.09, 0.09, -0.07, 0.09, 0.07, 0.07, 0.09, -0.07, 0.09, -0.09, 0.07, -0.09, -0.07)...), benchTop+0.004)
	cells := copies(3, 0.215, copies(3, 0.215, cell).TurnY(90))
	crystal := m.lathe(5, 0.03, 0, 0.04, 0.1, 0, 0.16)
	cluster := join(crystal, crystal.Grow(0.7).TurnZ(28).Move(-0.03, 0, 0), crystal.Grow(0.55).TurnX(30).Move(0, 0, 0.03))
	return join(m.labelled(benchTop, navy, snowflake(0.135)), icy(frost, m.worksurface(benchTop)), icy(0x58B0F4, cells), m.icicles(benchTop-0.05),
		icy(0xB4E2FF, cluster.Move(0.32, benchTop, -0.32).BothX()))
}

// plateStand is empty: its plates are goods, which stack between the posts.
func plateStand(m maker) shape {
	picture := join(oval(12, 0.095, 0.095), matt(hex(0xC4D4E8), oval(12, 0.06, 0.06)).Move(0, 0, 0.002),
		matt(hex(brassy), stroke(0.02, points(0.125, -0.065, 0.125, 0.065)...).BothX()))
	post := m.lathe(6, 0.03, 0, 0.014, 0.03, 0.014, 0.24, 0.028, 0.265, 0, 0.295).Move(0.2, 0, 0.2)
	well := join(gloss(hex(enamel), m.lathe(16, 0.255, 0, 0.245, 0.02, 0.22, 0.004)), gloss(hex(navy), m.lathe(16, 0.22, 0.004, 0, 0.004)))
	return join(m.labelled(benchTop, navy, picture), m.wood(hex(beech), m.worksurface(benchTop)), join(well, brass(post.Around(4))).Move(0, benchTop, 0))
}

// mopStand is a pail, in which the mop stands when nobody has it.
func mopStand(m maker) shape {
	picture := join(matt(hex(walnut), stroke(0.022, points(0, -0.02, 0, 0.13)...)),
		matt(hex(navy), kit.Polygon(points(-0.03, -0.01, -0.08, -0.11, -0.04, -0.09, -0.03, -0.125, 0, -0.095, 0.03, -0.125, 0.04, -0.09, 0.08, -0.11, 0.03, -0.01)...))).TurnZ(-20)
	pail := join(gloss(hex(yolk), m.lathe(14, 0.22, -0.18, 0.28, 0.06, 0.305, 0.07, 0.3, 0.1, 0.275, 0.1, 0.25, 0)), pool(m.lathe(14, 0.26, 0.008, 0, 0.008)),
		gloss(hex(iron), m.rod(0.013, vec{-0.3, 0.05, 0}, vec{-0.25, -0.02, 0.22}, vec{0, -0.06, 0.33}, vec{0.25, -0.02, 0.22}, vec{0.3, 0.05, 0})))
	return join(m.lowUnit(yolk, picture), join(pail, m.Until(kit.Medium, m.suds().Move(-0.15, 0.008, -0.14))).Move(0, benchTop, 0))
}

// extinguisherStand is empty: the extinguisher is a good, which stands on the round mat.
func extinguisherStand(m maker) shape {
	tongue := kit.Polygon(points(0, -0.12, 0.06, -0.1, 0.09, -0.04, 0.07, 0.04, 0.045, 0.01, 0, 0.135, -0.03, 0.03, -0.06, 0.06, -0.09, -0.04, -0.06, -0.1)...)
	fire := join(matt(hex(scarlet), tongue), matt(hex(yolk), tongue.Grow(0.5).Move(0, -0.05, 0.002)))
	const stripes = 16
	hazard := kit.Fine.Lathe(stripes, points(0.3, 0, 0.29, 0.012, 0.21, 0.012)...).
		PaintFaces([]mesh.Color{hex(scarlet), hex(enamel)}, func(f kit.Face) int { return sector(f.Middle[0], f.Middle[2], stripes) % 2 })
	cradle := join(m.rod(0.016, vec{0, 0, -0.23}, vec{0, 0.25, -0.23}),
		m.rod(0.014, vec{-0.17, 0.24, 0.03}, vec{-0.15, 0.24, -0.14}, vec{0, 0.24, -0.22}, vec{0.15, 0.24, -0.14}, vec{0.17, 0.24, 0.03}))
	return join(m.labelled(benchTop, cream, fire), gloss(m.color.Mul(0.85), m.worksurface(benchTop)),
		join(hazard, matt(hex(enamel), kit.Fine.Lathe(stripes, points(0.21, 0.012, 0.2, 0.004, 0, 0.004)...)), brass(cradle)).Move(0, benchTop, 0))
}
