package dish

import (
	"nightcap/render/kit"
	"nightcap/render/mesh"
)

const (
	cheddar   = 0xFFC21A
	tomatoRed = 0xF0301E
	onionSkin = 0xA02F92
)

func (c cook) tomato() shape {
	fruit := baked(lobed(c.turned(15, 0, 0, 0.05, 0.005, 0.088, 0.04, 0.098, 0.085, 0.078, 0.132, 0.036, 0.15, 0, 0.14), 5, 0.035), 0xD01C14, 0xFF4428)
	calyx := kit.Join(c.leaf(0.062, 0x35A82F).TurnZ(-6).Around(5), dry(0x2A8428, c.turned(5, 0.009, 0, 0.007, 0.036, 0, 0.038)))
	return kit.Join(fruit, calyx.Move(0, 0.145, 0))
}

func (c cook) tomatoSlice() shape {
	const r, h = 0.072, 0.02
	pulp := dry(0xFFA23C, c.spot(5, 0.016).Scale(1.25, 1, 1).Move(0.037, h+0.003, 0).Around(c.Steps(5, 3)))
	return kit.Join(wet(0xD81E14, c.turned(12, 0, 0, r, 0, r, h, 0.86*r, h)), wet(0xFF5238, c.spot(12, 0.86*r).Move(0, h, 0)), pulp)
}

// fanned is three of something, each leaning on the last.
func fanned(s shape, apart float32) shape {
	return kit.Repeat(3, func(i int) shape {
		return s.TurnZ(-16).TurnX(6).Move(apart*float32(i-1), 0.018, 0.012*float32(i%2))
	})
}

func (c cook) onion() shape {
	bulb := c.turned(16, 0, 0, 0.05, 0.008, 0.088, 0.05, 0.09, 0.09, 0.06, 0.135, 0.02, 0.165, 0.012, 0.19, 0, 0.19).
		PaintFaces([]mesh.Color{mesh.Hex(onionSkin), mesh.Hex(0xC457B4)}, func(f kit.Face) int { return int((bearing(f.Middle)+180)/45) % 2 })
	shoot := c.turned(4, 0.01, 0, 0.008, 0.03, 0, 0.062).TurnZ(20).Around(3).Move(0, 0.18, 0)
	return kit.Join(bulb.Of(juicy()), dry(0x7CCB48, shoot))
}

func (c cook) onionRing(radius float32) shape {
	const h = 0.022
	return kit.Join(wet(onionSkin, c.turned(12, radius, 0, radius, h, radius-0.008, h)), wet(0xFBEAF8, c.turned(12, radius-0.008, h, radius-0.02, h, radius-0.02, 0)))
}

func (c cook) slicedOnion() shape {
	return fanned(kit.Join(c.onionRing(0.072), c.Until(kit.Medium, c.onionRing(0.04))), 0.06)
}

func (c cook) friedOnions() shape {
	return strew(6, 0.068, 0.045, func(i int) shape {
		return baked(c.Ring(11, 0.044, 0.016), 0xB05A10, 0xF5A52C).TurnZ(-20).Move(0, 0.026, 0)
	})
}

func (c cook) potato() shape {
	tuber := c.Ellipsoid(12, 0.125, 0.072, 0.085).Warp(func(p vec) vec {
		return vec{p[0], p[1] * (1 + 0.1*sin(1900*p[0])), p[2] + 0.012*sin(1300*p[0])}
	})
	eyes := strew(5, 0.062, 0.014, all(c.dome(5, 0.009, 0.006))).Scale(1.3, 1, 0.7).Move(0, 0.058, 0)
	return kit.Join(baked(tuber, 0x9A6430, 0xD6A25C).Of(matt()), dry(0x6E421C, eyes)).Move(0, 0.07, 0)
}

func (c cook) dice(n int, radius, mound float32) shape {
	return dry(0xFFF0B0, strew(n, radius, mound, all(c.Box(0.048, 0.044, 0.048, 0.006).TurnZ(12).Move(0, 0.024, 0))))
}

func (c cook) chips() shape {
	return strew(c.Steps(20, 12), 0.07, 0.062, func(i int) shape {
		chip := c.stick(0.15, 0.024).PaintBy(func(v mesh.Vertex) mesh.Color {
			return kit.Mix(mesh.Hex(0xFFD23A), mesh.Hex(0xEE9614), kit.Ramp(-0.1, 0.09+0.05*float32(i%3), v.Pos[0]))
		})
		return chip.Of(matt()).TurnZ(9*float32(i%4)-8).Move(0, 0.008, 0)
	})
}

func (c cook) holes(at ...vec) shape {
	return dry(0xDE8C0C, kit.Repeat(len(at), func(i int) shape { return c.spot(8, at[i][1]).Move(at[i][0], 0.002, at[i][2]) }))
}

func (c cook) cheese() shape {
	const h = 0.115
	rind := kit.Arc(kit.Point{-0.13, 0}, 0.25, -24, 24, 4)
	outline := append([]kit.Point{{-0.13, 0}, {-0.13, 0}, rind[0]}, append(rind, rind[4])...)
	wedge := dry(cheddar, c.Extrude(h, 0.006, outline...).TurnX(-90).Move(0, h/2, 0))
	side := c.holes(vec{0.08, 0.018, -0.04}, vec{0.17, 0.024, -0.072}).TurnX(90).TurnY(-24).Move(-0.13, 0, 0).BothZ()
	return kit.Join(wedge, side, c.holes(vec{0.06, 0.026, 0.035}, vec{-0.025, 0.016, 0}, vec{0.065, 0.016, -0.045}).Move(0, h, 0))
}

func (c cook) slicedCheese() shape {
	return kit.Repeat(3, func(i int) shape {
		slice := dry([...]uint32{0xF5A812, 0xFFD84A, cheddar}[i], c.Box(0.17, 0.012, 0.17, 0.004).Move(0, -0.006, 0))
		holes := c.holes(vec{0.04, 0.02, 0.035}, vec{-0.04, 0.014, 0.02}, vec{0.005, 0.016, -0.045})
		return kit.Join(slice, holes).TurnY(26*float32(i)).Move(0.018*float32(i-1), 0.013*float32(i+1), 0)
	})
}

// grated is cheese over a mound.
func (c cook) grated(n int, radius, mound float32) shape {
	return dry(0xFFD83C, strew(c.Steps(n, n*2/3), radius, mound, all(c.stick(0.052, 0.012))))
}

// salad is whichever of its three parts there are, and leaves once it has them all.
func (c cook) salad(has contents) shape {
	var bed, toppings shape
	if has.all(tomatoSlices, onionRings, cheeseSlices) {
		bed = kit.Join(c.leaf(0.16, 0x3DAE34).Around(7), c.leaf(0.125, 0x7FDA42).TurnZ(14).Around(5).TurnY(20))
	}
	if has.all(tomatoSlices) {
		toppings = c.tomatoSlice().Grow(0.74).TurnZ(-20).Move(0.074, 0.02, 0).Around(3)
	}
	if has.all(onionRings) {
		toppings = kit.Join(toppings, c.onionRing(0.052).Scale(1, 0.7, 1).TurnZ(-22).Move(0.068, 0.026, 0).Around(3).TurnY(60))
	}
	if has.all(cheeseSlices) {
		toppings = kit.Join(toppings, dry(cheddar, strew(5, 0.06, 0.02, all(c.stick(0.034, 0.032)))).Move(0, 0.03, 0))
	}
	if bed != nil {
		toppings = toppings.Move(0, 0.04, 0)
	}
	return kit.Join(bed, toppings)
}
