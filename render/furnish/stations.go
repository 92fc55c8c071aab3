package furnish

import (
	"nightcap/render/kit"
	"nightcap/render/mesh"
)

func prepCounter(m maker) shape {
	return join(m.cupboard(), m.wood(hex(beech), m.worksurface(benchTop)))
}

// hob holds its food in a pan whose floor is at 0.95 m.
func hob(m maker) shape {
	pan := join(gloss(hex(copper), m.lathe(16, 0.22, 0.018, 0.275, 0.075, 0.258, 0.078), m.Capsule(6, vec{0, 0.06, 0.27}, vec{0, 0.085, 0.44}, 0.018, 0.028).TurnY(45)),
		gloss(hex(0x3A3A46), m.lathe(16, 0.258, 0.078, 0.215, 0.03, 0, 0.03)))
	ring := join(lit(hex(0xFF7A2E), m.lathe(16, 0.305, 0.004, 0.27, 0.012, 0.2, 0.012)), matt(hex(soot), m.lathe(16, 0.335, 0, 0.32, 0.012, 0.305, 0.004)))
	window := fade(lit(hex(amber), kit.Polygon(m.stadium(0.42, 0.2)...)), -0.1, hex(0xFFB04A), 0.1, hex(0xC8482A))
	oven := join(gloss(hex(cream), m.backed(0.6, 0.52, 0.025, 0.02).Move(0, 0.14, 0)), window.Move(0, 0.37, 0.028),
		brass(m.Capsule(5, vec{-0.22, 0.58, 0.045}, vec{0.22, 0.58, 0.045}, 0.016, 0.016)),
		gloss(hex(cream), copies(3, 0.18, m.lathe(7, 0.045, 0, 0.035, 0.03, 0, 0.035).TurnX(90)).Move(0, 0.75, 0)))
	return join(m.carcass(benchTop), gloss(hex(0x56607A), m.worksurface(benchTop)), oven.Move(0, 0, halfUnit), join(ring, pan).Move(0, benchTop, 0))
}

// pool is a water surface with a little light of its own, so that it stays blue under warm lamps.
func pool(s shape) shape { return s.Paint(hex(0x3FB4E0)).Of(mesh.Material{Shine: 0.9, Glow: 0.4}) }

// suds is a clump of bubbles.
func (m maker) suds() shape {
	bubble := m.lathe(7, 1, 0, 0.75, 0.65, 0, 1)
	return join(bubble.Grow(0.055), bubble.Grow(0.04).Move(0.07, 0, 0.01), bubble.Grow(0.034).Move(0, 0, 0.065)).Of(mesh.Material{Shine: 0.6, Glow: 0.35})
}

func washSink(m maker) shape {
	basin := join(gloss(hex(enamel), m.squared(0.09, 0.335, 0, 0.335, 0.055, 0.31, 0.075, 0.285, 0.055, 0.275, 0)), pool(bed(0.285, 0.008)))
	valve := m.lathe(6, 0.018, 0.06, 0.018, 0.1, 0.04, 0.115, 0, 0.14)
	tap := join(brass(m.rod(0.024, vec{0, 0.05, 0}, vec{0, 0.3, 0}, vec{0, 0.385, 0.09}, vec{0, 0.3, 0.18})),
		gloss(hex(scarlet), valve.Move(-0.12, 0, 0)), gloss(hex(navy), valve.Move(0.12, 0, 0)))
	return join(m.cupboard(), gloss(hex(steel), m.worksurface(benchTop)), join(basin, tap.Move(0, 0, -0.31),
		m.Until(kit.Medium, m.suds().Move(-0.21, 0.008, -0.2), m.suds().TurnY(180).Move(0.21, 0.008, 0.21))).Move(0, benchTop, 0))
}

// cooksKnife faces +Z with its point towards +X.
func (m maker) cooksKnife() shape {
	blade := m.Extrude(0.012, 0.004, points(-0.08, 0.04, -0.08, 0.04, -0.08, -0.07, -0.08, -0.07, 0.1, -0.065, 0.21, -0.025, 0.28, 0.04, 0.28, 0.04)...)
	return join(fade(blade, -0.07, hex(0xF0F8FF), 0.04, hex(0x8098B4)).Of(mesh.Material{Shine: 0.5, Glow: 0.35}),
		gloss(hex(scarlet), m.Capsule(6, vec{-0.25, 0.012, 0}, vec{-0.1, 0.015, 0}, 0.031, 0.026)))
}

func choppingBoard(m maker) parts {
	board := m.wood(hex(0xF2D29A), m.Box(0.64, 0.024, 0.5, 0.012).Open(down()))
	groove := matt(hex(oak), m.squared(0.05, 0.235, 0.015, 0.222, 0.015).Scale(1.17, 1, 0.91))
	// The knife leans on a rest, so that its flat shows from above whichever side the camera is on.
	rest := m.wood(hex(oak), m.block(0.2, 0.04, 0.07, 0.012).Open(down())).Move(0.06, 0, -0.305)
	return parts{
		body: join(m.cupboard(), m.wood(hex(walnut), m.worksurface(benchTop)), join(join(board, groove).Move(0, 0, 0.07), rest).Move(0, benchTop, 0)),
		tool: m.cooksKnife().Scale(1.2, 1.35, 1.2).TurnX(-72).Move(0, benchTop+0.042, -0.295),
	}
}

// dusting is a splash of flour that faces +Z.
func dusting(radius float32) shape {
	const corners = 30
	outline := kit.Arc(point{}, radius, 0, 360, corners)[:corners]
	for i := range outline {
		lobe, _ := kit.Sincos(5 * 360 * float32(i) / corners)
		swell, _ := kit.Sincos(2*360*float32(i)/corners + 60)
		outline[i] = outline[i].Mul(0.86 + 0.07*lobe + 0.07*swell)
	}
	return kit.Repeat(corners, func(i int) shape { return kit.Polygon(point{}, outline[i], outline[(i+1)%corners]) }).Of(mesh.Material{Glow: 0.3})
}

func pastryBoard(m maker) parts {
	pin := join(m.wood(hex(0xF0C080), m.lathe(8, 0, -0.2, 0.045, -0.2, 0.058, -0.185, 0.058, 0.185, 0.045, 0.2, 0, 0.2)),
		gloss(hex(scarlet), m.lathe(6, 0.016, 0.2, 0.03, 0.3, 0, 0.335).TurnX(90).BothZ().TurnX(90))).TurnZ(90)
	mound := m.lathe(7, 0.075, 0, 0.04, 0.04, 0, 0.06).Of(mesh.Material{Glow: 0.2})
	flour := join(level(dusting(0.27), 0.004).Move(0, 0, 0.06), mound.Move(0.27, 0, 0.27), mound.Grow(0.6).Move(-0.29, 0, 0.24))
	return parts{
		body: join(m.cupboard(), gloss(hex(0x6678B0), m.worksurface(benchTop)), flour.Move(0, benchTop, 0)),
		tool: pin.Scale(1.08, 1.25, 1.25).TurnY(-3).Move(0, benchTop+0.072, -0.28),
	}
}

func drinksStation(m maker) parts {
	shaker := join(fade(m.lathe(9, 0.05, 0, 0.074, 0.19), 0, hex(0x6C84A4), 0.19, hex(0xDCEAF8)), matt(hex(0xC4D6E8), m.lathe(9, 0.076, 0.22, 0.034, 0.28))).
		Of(mesh.Material{Shine: 0.9, Glow: 0.3})
	shaker = join(shaker, brass(m.lathe(9, 0.078, 0.185, 0.078, 0.222), m.lathe(7, 0.037, 0.275, 0.035, 0.33, 0, 0.34)))
	bottles := row(4, 0.155, func(i int) shape { return m.bottle(newDice([]int{4, 9, 2, 12}[i])).Scale(1.15, 1.05, 1.15) })
	glass := join(matt(hex(pink), kit.Polygon(points(-0.1, 0.09, 0, -0.025, 0.1, 0.09)...)),
		matt(hex(cyan), stroke(0.018, points(0, -0.02, 0, -0.11)...), stroke(0.018, points(-0.05, -0.11, 0.05, -0.11)...), oval(8, 0.032, 0.032).Move(0.08, 0.095, 0.002)))
	lemon := gloss(hex(yolk), m.Ellipsoid(7, 0.042, 0.055, 0.042).TurnX(90).Move(0, 0.04, 0))
	mat := join(brass(m.lathe(14, 0.2, 0.004, 0.18, 0.004)), matt(hex(wine), m.lathe(14, 0.18, 0.004, 0, 0.004))).Move(0, 0, 0.05)
	return parts{
		body: join(m.labelled(benchTop, slate, glass), m.wood(hex(walnut), m.worksurface(benchTop)),
			join(mat, bottles.Move(0, 0, -0.285), lemon.TurnY(30).Move(-0.28, 0, 0.27)).Move(0, benchTop, 0)),
		tool: shaker.Move(0.28, benchTop, 0.25),
	}
}

func fishbone() shape {
	ribs := row(3, 0.042, func(i int) shape {
		return stroke(0.016, points(-0.015, -0.045, 0, 0, -0.015, 0.045)...).Scale(1, 0.8+0.2*float32(i), 1)
	})
	return matt(hex(iron), ribs.Move(-0.015, 0, 0), stroke(0.016, points(-0.1, 0, 0.06, 0)...),
		kit.Polygon(points(0.055, -0.06, 0.11, -0.04, 0.14, 0, 0.11, 0.04, 0.055, 0.06)...), kit.Polygon(points(-0.135, -0.05, -0.085, 0, -0.135, 0.05)...))
}

func pedalBin(m maker) shape {
	const sides = 20
	ribs := []mesh.Color{m.color, m.color.Mul(0.8)}
	can := kit.Fine.Lathe(sides, points(0.29, 0.06, 0.335, 0.76)...).PaintFaces(ribs, func(f kit.Face) int { return sector(f.Middle[0], f.Middle[2], sides) % 2 })
	lid := join(gloss(pale(m.color, 0.3), m.lathe(16, 0.36, 0, 0.365, 0.04, 0.32, 0.065, 0.28, 0.065, 0.17, 0.125, 0, 0.14)),
		brass(m.rod(0.02, vec{-0.1, 0.12, 0}, vec{-0.07, 0.195, 0}, vec{0.07, 0.195, 0}, vec{0.1, 0.12, 0})))
	liner := gloss(hex(0x3F8A58), m.lathe(16, 0.342, 0.69, 0.352, 0.76, 0.33, 0.785, 0, 0.74))
	return join(can.Of(mesh.Material{Shine: 0.6}), matt(hex(iron), m.lathe(16, 0.32, 0, 0.32, 0.06, 0.29, 0.085)), liner,
		lid.Move(0, 0, 0.34).TurnX(-7).Move(0, 0.775, -0.34), brass(m.block(0.16, 0.03, 0.1, 0.012).Open(down()).Move(0, 0.03, 0.33)),
		m.plaque(cream, fishbone()).Grow(0.8).TurnX(3.7).Move(0, 0.44, 0.318))
}
