package figure

import (
	"nightcap/render/kit"
	"nightcap/render/mesh"
)

// tallToque is pleated, and has a gold band.
func (p *person) tallToque() kit.Shape {
	white := mesh.Hex(cotton)
	pleats := p.turned(white, 0.22, 0.09, 0.225, 0.28, 0.255, 0.46).PaintFaces([]mesh.Color{white, shade(white, 0.1)}, func(f kit.Face) int {
		return wedge(f.Middle, p.pick(24, 14, 10, 8)) % 2
	})
	return kit.Join(p.turned(mesh.Hex(gold), 0.19, -0.006, bandRadius+0.004, -0.004, 0.22, 0.09), pleats, p.turned(white, 0.255, 0.46, 0.25, 0.5, 0.15, 0.535, 0, 0.545),
		p.until(near, func() kit.Shape { return star(0.04).TurnY(90).Move(bandRadius+0.012, 0.043, 0).Paint(mesh.Hex(berry)) }))
}

func (p *person) burgerHat() kit.Shape {
	bun := mesh.Hex(0xE8963A)
	crown := curve{{0.19, 0.255}, {0.26, 0.18}, {0.305, 0}}
	seeds := p.until(near, func() kit.Shape {
		return kit.Repeat(p.pick(16, 10), func(i int) kit.Shape {
			y := 0.21 + 0.024*float32(i%4)
			return ball(4, kit.V(crown.at(y), y+0.003, 0), 0.012, 0.012, 0.02).TurnY(137.5 * float32(i))
		}).Paint(mesh.Hex(cotton))
	})
	frill := p.turned(mesh.Hex(0x5FCB35), 0.24, 0.115, 0.3, 0.12, 0.24, 0.145)
	return kit.Join(p.turned(tint(bun, linen, 0.25), 0.19, -0.006, 0.245, -0.004, 0.255, 0.05), p.turned(mesh.Hex(0x6E3618), 0.255, 0.05, 0.28, 0.082, 0.24, 0.115), frill,
		p.until(far, func() kit.Shape {
			return solid.Lathe(4, kit.Point{0.35, 0.085}, kit.Point{0.3, 0.116}, kit.Point{0.2, 0.118}).Paint(mesh.Hex(0xFFC62E))
		}),
		p.turned(bun, 0.24, 0.145, 0.255, 0.19, 0.18, 0.26, 0, 0.305), seeds)
}

// colander is worn upside down, with its foot on top.
func (p *person) colander() kit.Shape {
	steel := mesh.Hex(0xB4C2D2)
	holes := p.until(far, func() kit.Shape {
		hole := kit.Polygon(kit.Arc(kit.Point{}, 0.017, 0, 300, p.pick(5, 4, 3))...)
		low, high := hole.TurnX(-13).Move(0, 0.06, 0.238), hole.TurnX(-33).Move(0, 0.135, 0.212).TurnY(15)
		return kit.Join(low, high).Around(12).Paint(mesh.Hex(felt))
	})
	handles := p.until(far, func() kit.Shape {
		return kit.Detail(p.level).Ring(10, 0.055, 0.012).Move(0, 0.004, 0.3).BothZ().Paint(mesh.Hex(berry))
	})
	bowl := kit.Join(p.turned(steel, 0.236, 0, 0.222, 0.1, 0.17, 0.18, 0, 0.21), p.brim(steel, 0.275, 0), p.turned(shade(steel, 0.2), 0.1, 0.185, 0.125, 0.25, 0, 0.225))
	return kit.Join(bowl.Of(mesh.Material{Shine: 0.35, Glow: 0.15}), holes, handles)
}

// laurel is two gilded sprigs, which are tied behind and part over the brow.
func (p *person) laurel() kit.Shape {
	pairs := p.pick(8, 7, 6, 4)
	at := func(round, rise float32) kit.Vec {
		_, cos := kit.Sincos(round)
		return onSkull(round, 29+12*cos+rise, p.style.depth+0.014)
	}
	return kit.Repeat(2*pairs, func(i int) kit.Shape {
		round := 180 - 150*float32(i/2)/float32(pairs)
		root, tip := at(round, 0), at(round-34, float32(i%2*30-13))
		length := tip.Sub(root).Len()
		leaf := solid.Lathe(p.pick(6, 4, 3), kit.Point{}, kit.Point{0.028, 0.5 * length}, kit.Point{0, length})
		return leaf.Aim(tip.Sub(root)).At(root).Paint(shade(mesh.Hex(gold), 0.14*float32(i%2)))
	}).BothZ().Of(mesh.Material{Shine: 0.35, Glow: 0.15})
}
