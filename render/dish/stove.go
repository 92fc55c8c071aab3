package dish

import (
	"nightcap/render/kit"
	"nightcap/render/mesh"
)

const (
	baseRadius = 0.18
	baseHeight = 0.018
)

// flour is an open sack.
func (c cook) flour() shape {
	sack := lobed(c.turned(12, 0, 0, 0.08, 0, 0.098, 0.04, 0.095, 0.06, 0.09, 0.11, 0.082, 0.135, 0.1, 0.145, 0.1, 0.17, 0.082, 0.172), 4, 0.05).
		PaintFaces([]mesh.Color{mesh.Hex(0xE2BE84), mesh.Hex(0x2E78D0)}, func(f kit.Face) int {
			if f.Middle[1] > 0.06 && f.Middle[1] < 0.11 {
				return 1
			}
			return 0
		})
	return kit.Join(sack.Of(matt()), dry(0xFFFFFF, c.turned(12, 0.09, 0.165, 0.045, 0.205, 0, 0.222)))
}

func (c cook) dough() shape {
	ball := c.turned(14, 0, 0, 0.09, 0, 0.112, 0.03, 0.1, 0.075, 0.058, 0.11, 0, 0.12)
	return kit.Join(baked(lobed(ball, 3, 0.04), 0xEDC98A, 0xFFF0CC).Of(matt()), dry(0xFFFFFF, lobed(c.spot(14, 0.135), 5, 0.1).Move(0, 0.003, 0)))
}

func (c cook) base(middle, edge uint32, rise float32) shape {
	const r, h = baseRadius, baseHeight
	return baked(c.turned(22, 0, 0, r-0.01, 0, r, h*0.8, r-0.008, h+rise, r-0.024, h+rise, r-0.034, h, 0, h), middle, edge)
}

func (c cook) spread(rgb uint32) shape {
	return wet(rgb, lobed(c.spot(22, baseRadius-0.036), 6, 0.025)).Move(0, baseHeight+0.003, 0)
}

// unbaked is a base with whichever toppings it has.
func (c cook) unbaked(has contents) shape {
	pricks := dry(0xD2AC6C, strew(c.Steps(14, 7), 0.115, 0, all(c.spot(5, 0.007)))).Move(0, baseHeight+0.0015, 0)
	pizza := kit.Join(c.base(0xD8AE68, 0xFFF6DC, 0.012).Of(matt()), pricks)
	if has.all(sauce) {
		pizza = kit.Join(pizza, c.spread(0xE8301C))
	}
	if has.all(cheeseSlices) {
		pizza = kit.Join(pizza, c.grated(24, 0.12, 0).Move(0, baseHeight+0.002, 0))
	}
	return pizza
}

func (c cook) pizza() shape {
	molten := lobed(c.turned(24, 0.13, 0, 0.118, 0.007, 0.06, 0.007, 0, 0.007), 6, 0.05).PaintBy(func(v mesh.Vertex) mesh.Color {
		return kit.Mix(mesh.Hex(0xFFDE58), mesh.Hex(0xF9AC24), speckle(v.Pos))
	}).Of(juicy())
	round := wet(0xD8281A, c.dome(9, 0.029, 0.008))
	rounds := round.Move(0.088, 0.007, 0).Around(6)
	cuts := dry(0xC8701A, kit.Quad(0.25, 0.005).TurnX(-90).Move(0, 0.009, 0).TurnY(30).Around(3))
	return kit.Join(c.base(0xF2BC5C, 0xD27A1E, 0.017), c.spread(0xD42814),
		kit.Join(molten, rounds, c.Until(kit.Medium, cuts), c.basil().Move(0, 0.01, 0)).Move(0, baseHeight+0.003, 0))
}

// spaghetti is a sheaf, tied in the middle.
func (c cook) spaghetti() shape {
	n := c.Steps(14, 8)
	sheaf := kit.Repeat(n, func(i int) shape {
		strand := dry([...]uint32{0xE8A830, 0xFFDC6A}[i%2], c.stick(0.3, 0.014))
		return strand.TurnY(13).Move(0, 0.012+0.012*float32(i%2), 0).TurnX(360 * float32(i) / float32(n))
	})
	return kit.Join(sheaf, dry(0xE03428, c.turned(10, 0.043, -0.02, 0.043, 0.02)).TurnZ(90)).TurnY(25).Move(0, 0.05, 0)
}

const nestHeight = 0.085

// nest is cooked pasta, wound round itself.
func (c cook) nest() shape {
	coils := kit.Repeat(c.Steps(7, 4), func(i int) shape {
		up := float32(i) / float32(c.Steps(7, 4))
		return baked(c.Ring(14, 0.122-0.125*up*up, 0.0125), 0xEBAE34, 0xFFE68A).TurnZ(7).Move(0.01, 0.02+0.07*up, 0).TurnY(137.5 * float32(i))
	})
	return kit.Join(dry(0xDE9E2C, c.dome(12, 0.118, nestHeight)), coils)
}

func (c cook) ladled(radius, height float32) shape {
	return baked(lobed(c.dome(20, radius, height), 5, 0.13), 0xC41E10, 0xF4401E)
}

// pasta is whichever of pasta, sauce and cheese there are, in that order.
func (c cook) pasta(has contents) shape {
	var heap shape
	var top float32
	if has.all(noodles) {
		heap, top = c.nest(), nestHeight
	}
	if has.all(sauce) {
		heap, top = kit.Join(heap, c.ladled(0.088, 0.044).Move(0, 0.92*top, 0)), 0.92*top+0.042
	}
	if has.all(cheeseSlices) {
		heap, top = kit.Join(heap, c.grated(12, 0.062, 0.022).Move(0, top-0.02, 0)), top+0.012
	}
	if has.all(noodles, sauce) {
		heap = kit.Join(heap, c.basil().Move(0, top, 0))
	}
	return heap
}

// macaroni is a heap of elbows in cheese sauce.
func (c cook) macaroni() shape {
	elbow := c.Tube(5, 0.015, kit.Path(kit.Arc(kit.Point{0, -0.015}, 0.028, 10, 170, c.Steps(4, 2)))...).TurnX(-70)
	elbows := strew(c.Steps(22, 14), 0.105, 0.058, func(i int) shape { return wet([...]uint32{0xFFD84A, 0xFFC02A, 0xFFE888}[i%3], elbow) })
	parsley := dry(0x35A82F, strew(6, 0.07, 0.025, all(c.stick(0.018, 0.01)))).Move(0, 0.075, 0)
	return kit.Join(wet(0xF79A14, lobed(c.dome(15, 0.135, 0.07), 5, 0.06)), elbows.Move(0, 0.028, 0), parsley)
}

// The levels to which vessels are filled, and their radii there.
const (
	panLevel, panRadius   = 0.05, 0.112
	potLevel, potRadius   = 0.115, 0.132
	bowlLevel, bowlRadius = 0.078, 0.13
)

// simmering is sauce as it lies in the pan.
func (c cook) simmering() shape {
	bubbles := wet(0xFF6A3C, strew(4, 0.075, 0, all(c.dome(6, 0.017, 0.013))))
	return kit.Join(wet(0xDC2612, c.spot(16, panRadius)), bubbles).Move(0, panLevel, 0)
}

func (c cook) stock() shape {
	rings := c.onionRing(0.042).TurnZ(14).Move(0.075, -0.002, 0).Around(3)
	return kit.Join(wet(0x8CCBE6, c.spot(16, potRadius)), rings, c.dice(4, 0.075, 0).Move(0, -0.022, 0)).Move(0, potLevel, 0)
}

func (c cook) soup(radius, level float32) shape {
	var swirl []vec
	for i, n := 0, c.Steps(18, 10); i <= n; i++ {
		t := float32(i) / float32(n)
		sin, cos := kit.Sincos(560 * t)
		swirl = append(swirl, vec{sin, 0, cos}.Mul(0.008+0.055*t))
	}
	croutons := dry(0xC8701E, c.stick(0.026, 0.024).Move(0.092, -0.008, 0).Around(5))
	chives := dry(0x35A82F, strew(9, 0.1, 0, all(c.stick(0.02, 0.009))))
	return kit.Join(wet(0xF9A92C, c.spot(18, radius)), dry(0xFFF4DA, c.Tube(4, 0.007, swirl...)), croutons, chives).Move(0, level, 0)
}

// scorched is what a vessel holds once it has burnt.
func (c cook) scorched(radius, level float32) shape {
	return c.charred(kit.Join(c.spot(12, radius/0.92), strew(5, 0.08, 0, all(c.dome(6, 0.034, 0.03))))).Move(0, level, 0)
}
