package furnish

import (
	"nightcap/render/kit"
	"nightcap/render/mesh"
)

// lowTop is the height of the unit on which a crate, sack or tub stands.
const lowTop = 0.72

func (m maker) lowUnit(ground uint32, picture shape) shape {
	return join(m.labelled(lowTop, ground, picture), m.wood(hex(oak), m.worksurface(lowTop)))
}

// dispenser is a low unit that bears its stock, and on its plaque a sample of it.
func (m maker) dispenser(ground uint32, sample shape, stock ...shape) shape {
	return join(m.lowUnit(ground, relief(sample)), join(stock...).Move(0, lowTop, 0))
}

// fresh glows a little, so that food keeps its colour in a dim corner.
func fresh(shapes ...shape) shape { return join(shapes...).Of(mesh.Material{Shine: 0.45, Glow: 0.2}) }

// strewn puts a thing at each place, turned and tipped a little differently, without the underside that nobody sees.
func strewn(thing shape, places ...vec) shape {
	d := newDice(len(places))
	return kit.Repeat(len(places), func(i int) shape {
		return thing.Grow(d.between(0.94, 1.06)).TurnY(d.between(0, 360)).Aim(vec{1.3 * places[i][0], 1, 1.3 * places[i][2]}).
			Keep(func(f kit.Face) bool { return f.Normal[1] > -0.6 }).At(places[i])
	})
}

// roundHeap is the places of six things in a ring and one on top.
func roundHeap(radius, height float32) []vec {
	places := []vec{{0, height + 0.1, 0}}
	for _, p := range kit.Arc(point{}, radius, 0, 300, 5) {
		places = append(places, vec{p[0], height, p[1]})
	}
	return places
}

// squareHeap is the places of four things in a square and one on top.
func squareHeap(half, height, rise float32) []vec {
	return []vec{{0, height + rise, 0}, {half, height, half}, {-half, height, half}, {half, height, -half}, {-half, height, -half}}
}

func tomatoCrate(m maker) shape {
	calyx := kit.Polygon(points(-0.018, 0, 0.018, 0, 0, 0.075)...).TurnX(-90).Move(0, 0.112, 0).Around(5)
	tomato := fresh(matt(hex(0xF02E20), m.lathe(9, 0, -0.11, 0.1, -0.08, 0.14, 0, 0.11, 0.08, 0, 0.108)), matt(hex(0x3FA83A), calyx))
	slat := m.squared(0.015, 0.345, 0, 0.345, 0.085, 0.32, 0.095)
	crate := join(m.wood(hex(beech), slat.Move(0, 0.005, 0), slat.Move(0, 0.125, 0)), matt(hex(0x3F7A34), m.squared(0.015, 0.322, 0, 0.322, 0.2), bed(0.32, 0.195)),
		m.wood(hex(oak), m.squared(0.01, 0.03, 0, 0.03, 0.25, 0, 0.255).Move(0.325, 0, 0.325).Around(4)))
	return m.dispenser(cream, tomato.TurnX(35), crate, strewn(tomato, roundHeap(0.205, 0.25)...))
}

func onionTub(m maker) shape {
	const staves = 14
	bulb := m.lathe(8, 0, -0.11, 0.095, -0.08, 0.125, 0, 0.085, 0.08, 0.02, 0.125)
	onion := fresh(fade(bulb, -0.03, hex(0x96268A), 0.16, hex(0xD468C4)), matt(hex(0xD8E8A0), m.lathe(4, 0.022, 0.115, 0, 0.2)))
	tub := kit.Fine.Lathe(staves, points(0.28, 0, 0.345, 0.22, 0.315, 0.225)...).
		PaintFaces([]mesh.Color{hex(beech), hex(0xC08C50)}, func(f kit.Face) int { return sector(f.Middle[0], f.Middle[2], staves) % 2 })
	return m.dispenser(cream, onion, tub, matt(hex(0x4A1A48), kit.Fine.Lathe(staves, points(0.32, 0.2, 0, 0.2)...)),
		matt(hex(iron), kit.Fine.Lathe(staves, points(0.32, 0.11, 0.33, 0.145)...)), strewn(onion, roundHeap(0.205, 0.24)...))
}

// sack is rolled down at the mouth, which is 0.27 m up.
func (m maker) sack(body, band uint32) shape {
	return join(m.cloth(hex(body), m.lathe(12, 0.3, 0, 0.35, 0.06), m.lathe(12, 0.345, 0.13, 0.3, 0.2)), m.cloth(hex(band), m.lathe(12, 0.35, 0.06, 0.345, 0.13)),
		m.cloth(pale(hex(body), 0.15), m.lathe(12, 0.3, 0.19, 0.355, 0.235, 0.325, 0.29, 0.27, 0.25)))
}

func potatoSack(m maker) shape {
	tuber := fade(m.lathe(7, 0, -0.145, 0.075, -0.1, 0.095, 0.01, 0.065, 0.11, 0, 0.14).TurnZ(90), -0.08, hex(0xB07A38), 0.08, hex(0xE2B060))
	eye := matt(hex(0x6A4020), oval(4, 0.013, 0.011))
	potato := fresh(tuber, level(eye, 0.094).Move(0.02, 0, 0.012), level(eye, 0.085).Move(-0.055, 0, -0.015))
	return m.dispenser(teal, potato.TurnX(70).TurnZ(25), m.sack(0x8A6238, 0x3F7A34), matt(hex(0x4A2E18), m.lathe(12, 0.28, 0.255, 0, 0.26)), strewn(potato, roundHeap(0.18, 0.29)...))
}

func flourSack(m maker) shape {
	grain := join(oval(6, 0.018, 0.036).Move(0, 0.032, 0).TurnZ(38).BothX())
	wheat := matt(hex(yolk), kit.Repeat(3, func(i int) shape { return grain.Move(0, 0.05*float32(i)-0.07, 0) }), oval(6, 0.018, 0.036).Move(0, 0.095, 0), stroke(0.014, points(0, -0.13, 0, 0.06)...))
	mound := m.lathe(12, 0.285, 0.25, 0.2, 0.33, 0.08, 0.42, 0, 0.44).Of(mesh.Material{Glow: 0.3})
	scoop := join(gloss(hex(copper), m.lathe(8, 0.085, 0, 0.085, 0.12, 0.02, 0.17)), m.wood(hex(walnut), m.lathe(6, 0.02, 0.16, 0.028, 0.29, 0, 0.305)))
	return join(m.lowUnit(navy, wheat.TurnZ(-20)), join(m.sack(0xE8DCC4, 0x3A66C0), matt(hex(0x3A66C0), m.lathe(12, 0.359, 0.237, 0.345, 0.268)), mound,
		scoop.TurnZ(-48).TurnY(30).Move(0.09, 0.32, -0.05), level(dusting(0.08), 0.004).Move(0.285, 0, 0.285)).Move(0, lowTop, 0))
}

func bunBasket(m maker) shape {
	seeds := kit.Repeat(7, func(i int) shape {
		out := 0.03 + 0.009*float32(i)
		return level(oval(4, 0.008, 0.016), 0).TurnX(17).Move(0, 0.137-0.3*out, out).TurnY(goldenAngle * float32(i))
	})
	bun := fresh(fade(m.lathe(10, 0.125, 0, 0.155, 0.04, 0.11, 0.1, 0, 0.133), 0, hex(0xFADC98), 0.09, hex(0xE88E28)), matt(hex(0xFFF6DC), seeds))
	basket := join(m.cloth(hex(0xB87A3C), m.squared(0.1, 0.3, 0, 0.345, 0.16, 0.36, 0.19, 0.33, 0.205)), matt(hex(wine), m.squared(0.1, 0.335, 0.203, 0.29, 0.18), bed(0.295, 0.18)))
	corner := matt(hex(wine), kit.Polygon(points(-0.17, 0, 0, -0.15, 0.17, 0)...)).TurnX(3).Move(0, 0.195, 0.365)
	return m.dispenser(teal, bun.TurnX(25), basket, corner.Around(4), strewn(bun, squareHeap(0.16, 0.21, 0.1)...))
}

// chiller is an enamel tray with a coloured band, and a bed 0.17 m up.
func (m maker) chiller(band, lining uint32) shape {
	return join(gloss(hex(band), m.squared(0.05, 0.33, 0, 0.345, 0.13)), gloss(hex(enamel), m.squared(0.05, 0.345, 0.13, 0.36, 0.18, 0.335, 0.2, 0.315, 0.17)),
		icy(lining, bed(0.32, 0.172)))
}

func pattyChiller(m maker) shape {
	mince := kit.Repeat(6, func(i int) shape {
		return level(oval(4, 0.02, 0.009), 0.063).Move(0, 0, 0.03+0.012*float32(i)).TurnY(goldenAngle * float32(i))
	})
	disc := fade(m.lathe(10, 0.135, 0, 0.148, 0.03, 0.125, 0.06, 0, 0.06), 0, hex(0xA82438), 0.06, hex(0xE44C5C))
	patty, paper := fresh(disc, matt(hex(0xFFC8C4), mince)), matt(hex(cream), level(kit.Quad(0.27, 0.27), 0))
	stacks := kit.Repeat(4, func(i int) shape {
		under := float32(i % 2)
		return join(kit.Repeat(i%2, func(int) shape { return fresh(disc.Open(up())) }), join(paper.TurnY(10*float32(i)), patty).Move(0, 0.062*under, 0)).
			Move(0.158, 0.175, 0.158).TurnY(90 * float32(i))
	})
	return m.dispenser(cream, patty.TurnX(55), m.chiller(0x6CB4D8, 0xCDEBF8), stacks)
}

func meatChiller(m maker) shape {
	outline := points(-0.2, -0.02, -0.15, -0.1, -0.05, -0.115, 0.04, -0.07, 0.14, -0.07, 0.2, -0.01, 0.17, 0.07, 0.04, 0.125, -0.12, 0.11)
	face := join(matt(hex(0xC8182C), kit.Polygon(outline...).Scale(0.86, 0.8, 1)),
		matt(hex(0xFFF0E0), oval(7, 0.036, 0.036).Move(-0.07, 0, 0.003), stroke(0.013, points(-0.04, 0, 0.04, 0.025, 0.13, 0)...).Move(0, 0, 0.003)))
	steak := fresh(matt(hex(0xFFD8C8), m.Extrude(0.06, 0, outline...).Open(rear())), face.Move(0, 0, 0.033))
	lying := steak.Grow(1.05).TurnX(-76)
	steaks := join(lying.TurnY(8).Move(-0.1, 0.23, 0.18), lying.TurnY(185).Move(-0.1, 0.23, -0.17), lying.TurnY(88).Move(0.19, 0.25, 0), lying.TurnY(-35).Move(-0.06, 0.31, 0))
	return m.dispenser(teal, steak, m.chiller(wine, 0x4A9A48), steaks)
}

// wedge is a slice of a wheel of cheese, with holes, from the origin out along +X and round towards -Z.
func (m maker) wedge(radius, height, degrees float32) shape {
	arc := kit.Arc(point{}, radius, 0, degrees, m.Steps(int(degrees/22), 2))
	outline := append(append(points(0, 0, 0, 0), arc[0]), append(arc, arc[len(arc)-1])...)
	body := m.Extrude(height, 0.014, outline...).Open(rear()).Move(0, 0, height/2).TurnX(-90)
	holes := kit.Repeat(1+int(degrees/50), func(i int) shape {
		size := radius * (0.11 - 0.035*float32(i%2))
		return level(oval(7, size, size), height+0.003).Move(radius*(0.68-0.27*float32(i%2)), 0, 0).TurnY(18 + 19*float32(min(i, 1)) + 48*float32(max(i-1, 0)))
	})
	cut := join(oval(7, 0.026, 0.026).Move(0.35*radius, 0.4*height, 0.003), oval(7, 0.034, 0.034).Move(0.7*radius, 0.58*height, 0.003))
	return fresh(matt(hex(yolk), body), matt(hex(0xD88A14), holes, cut, cut.MirrorZ().TurnY(degrees)))
}

func cheeseBoard(m maker) shape {
	slice := m.wedge(0.27, 0.14, 52)
	rind := gloss(hex(0xD8452A), m.lathe(14, 0.3, 0, 0.335, 0.03, 0.335, 0.11, 0.3, 0.14, 0, 0.14))
	return m.dispenser(teal, slice.TurnX(35), rind, m.wedge(0.3, 0.17, 285).TurnY(-52).Move(0, 0.14, 0), slice.Grow(0.85).TurnY(150).Move(0.08, 0.31, -0.04))
}

// spaghetti is a twisted sheaf that stands on the origin, with a ribbon round its waist.
func (m maker) spaghetti() shape {
	const strands = 9
	sheaf := kit.Repeat(strands, func(i int) shape {
		out := 0.03 + 0.01*float32(i)
		strand := m.lathe(3, 0.019, 0, 0.025, 0.5-0.006*float32(i), 0, 0.505-0.006*float32(i)).Move(0, -0.22, 0).Aim(vec{out, 0.3, 0}).Move(0, 0.22, 0.3*out)
		return matt(hex([]uint32{0xFFDC68, 0xF0B43C}[i%2]), strand).TurnY(goldenAngle * float32(i))
	})
	// Strands shade each other, so they need more glow than other food.
	return join(sheaf.Of(mesh.Material{Glow: 0.5}), gloss(hex(scarlet), m.lathe(7, 0.064, 0.2, 0.068, 0.26)))
}

func pastaJars(m maker) shape {
	jar := m.lathe(9, 0.11, 0, 0.145, 0.05, 0.14, 0.15, 0.105, 0.18, 0.115, 0.2, 0, 0.17)
	sheaf := m.spaghetti()
	jars := kit.Repeat(3, func(i int) shape {
		return join(gloss(hex([]uint32{0x3F9A48, enamel, scarlet}[i]), jar), sheaf.Scale(1.1, 1, 1.1).Move(0, 0.03, 0)).Move(0, 0, 0.2).TurnY(120*float32(i) - 120)
	})
	return m.dispenser(teal, sheaf.TurnZ(-30), jars)
}
