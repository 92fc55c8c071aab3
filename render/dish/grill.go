package dish

import (
	"nightcap/render/kit"
	"nightcap/render/mesh"
)

const (
	bunRadius   = 0.122
	heelHeight  = 0.042
	pattyHeight = 0.046
)

func (c cook) heel() shape {
	const r, h = bunRadius, heelHeight
	return kit.Join(baked(c.turned(16, 0, 0, 0.82*r, 0, r, 0.45*h, 0.96*r, h), 0xD98328, 0xF6C060), dry(0xFFE9B4, c.spot(16, 0.96*r).Move(0, h, 0)))
}

func (c cook) crown() shape {
	const r, h = bunRadius, 0.092
	top := baked(c.turned(16, 0, 0, 0.9*r, 0, r, 0.2*h, 0.93*r, 0.52*h, 0.7*r, 0.81*h, 0.36*r, 0.96*h, 0, h), 0xFBCB6A, 0xDD7A1C)
	n := c.Steps(14, 7)
	seeds := kit.Repeat(n, func(i int) shape {
		lean := 14 + 46*float32(i)/float32(n)
		out, up := kit.Sincos(lean)
		return c.dome(4, 0.007, 0.006).Scale(1.8, 1, 1).TurnY(67*float32(i)).TurnZ(-0.8*lean).Move(1.02*r*out, h*(0.16+0.84*up)-0.001, 0).TurnY(137.5 * float32(i))
	})
	return kit.Join(top, dry(0xFFF6D8, seeds))
}

func (c cook) mince(side, top uint32) shape {
	const r, h = 0.13, pattyHeight
	return baked(lobed(c.turned(21, 0, 0, 0.88*r, 0, r, 0.3*h, r, 0.7*h, 0.88*r, h, 0, h), 5, 0.018), side, top)
}

func (c cook) rawPatty() shape {
	fat := strew(c.Steps(16, 8), 0.105, 0, all(c.spot(4, 0.007).Scale(2, 1, 1))).Move(0, pattyHeight+0.002, 0)
	return kit.Join(c.mince(0xD83A50, 0xF4687A), dry(0xFFD4D0, fat))
}

func (c cook) patty() shape {
	return kit.Join(c.mince(0x4E2410, 0x8E4A20), c.sear(3, 0.2, 0x34160A).Move(0, pattyHeight, 0))
}

// sear is the marks of a grill's bars, across a round of a width.
func (c cook) sear(bars int, width float32, rgb uint32) shape {
	return dry(rgb, kit.Repeat(bars, func(i int) shape {
		off := (float32(i) - float32(bars-1)/2) / float32(bars)
		return kit.Quad(width*(1-2.2*off*off), 0.015).TurnX(-90).Move(0, 0.002, 0.85*width*off)
	})).TurnY(30)
}

// melt is a slice of cheese whose corners hang over what is under it.
func (c cook) melt() shape {
	sheet := kit.Fine.Sheet(4, 4, func(u, v float32) vec {
		p := vec{(u - 0.5) * 0.235, 0.012, (0.5 - v) * 0.235}
		p[1] -= 0.036 * kit.Ramp(0.11, 0.17, reach(p))
		return p
	})
	return wet(cheddar, sheet, sheet.Inverted().Move(0, -0.004, 0)).TurnY(20)
}

// cut is the outline of a steak.
func (c cook) cut() []kit.Point {
	around := []kit.Point{{0.15, 0}, {0.115, 0.075}, {0.02, 0.1}, {-0.09, 0.09}, {-0.15, 0.03}, {-0.125, -0.04}, {-0.04, -0.055}, {0.04, -0.092}, {0.12, -0.072}, {0.15, 0}}
	outline := c.Profile(2, around...)
	return outline[:len(outline)-1]
}

const steakHeight = 0.05

// slab is a steak in its rim of fat.
func (c cook) slab(lean, fat uint32) shape {
	flat := func(height float32) shape {
		return c.Extrude(height, 0.01, c.cut()...).TurnX(-90).Move(0, height/2, 0)
	}
	return kit.Join(wet(lean, flat(steakHeight)), wet(fat, flat(steakHeight-0.008).Scale(0.98, 1, 1).Move(0, 0, -0.018)))
}

func (c cook) rawSteak() shape {
	vein := func(through ...vec) shape { return c.Tube(3, 0.005, c.Curve(2, through...)...) }
	veins := kit.Join(vein(vec{0.04, 0, 0}, vec{-0.03, 0, -0.025}, vec{-0.11, 0, -0.01}), vein(vec{-0.03, 0, -0.025}, vec{-0.04, 0, -0.05}, vec{-0.075, 0, -0.07}))
	bone := kit.Join(dry(0xFFF8EC, c.dome(10, 0.032, 0.008)), dry(0xF0A8A0, c.spot(8, 0.014).Move(0, 0.01, 0))).Move(0.065, 0, 0)
	return kit.Join(c.slab(0xE8283E, 0xFFEFE2), kit.Join(dry(0xFFD8D2, veins), bone).Move(0, steakHeight, 0))
}

// doneness is the colours of a cooked steak. It also flies a flag for each degree, so that colour is not the only sign.
type doneness struct {
	crust, heart, flag uint32
	degree             int
}

func (c cook) steak(d doneness) shape {
	marks := c.sear(2+d.degree/2, 0.15, 0x2A1208).Scale(1.35, 1, 0.9)
	if d.degree > 1 {
		marks = kit.Join(marks, marks.MirrorX().Move(0, 0.001, 0))
	}
	slice := kit.Join(wet(d.crust, c.Box(0.1, 0.016, 0.056, 0.006)), wet(d.heart, c.dome(8, 0.5, 0.008).Scale(0.088, 1, 0.044).Move(0, 0.008, 0)))
	slices := kit.Repeat(2, func(i int) shape {
		return slice.TurnX(32).TurnY(-12).Move(-0.05+0.035*float32(i), 0.034-0.01*float32(i), 0.072+0.03*float32(i))
	})
	pennant := kit.Polygon(kit.Point{0, -0.021}, kit.Point{0.075, 0}, kit.Point{0, 0.021})
	pole := 0.04 + 0.04*float32(d.degree)
	flags := kit.Repeat(d.degree, func(i int) shape {
		return kit.Join(pennant, pennant.Inverted()).TurnX(-25).Move(0, pole-0.02-0.04*float32(i), 0)
	})
	marker := kit.Join(dry(0xF6E2B4, c.Tube(4, 0.004, vec{}, vec{0, pole, 0})), dry(d.flag, flags)).Move(0.05, 0, -0.04)
	return kit.Join(c.slab(d.crust, 0xE8B060), slices, kit.Join(marks, marker).Move(0, steakHeight, 0)).Move(0, 0, -0.012)
}

// burger stacks whichever of its layers there are.
func (c cook) burger(has contents) shape {
	var stack shape
	var height float32
	layer := func(wanted bool, s func() shape, thick float32) {
		if wanted {
			stack, height = kit.Join(stack, s().Move(0, height, 0)), height+thick
		}
	}
	layer(has.all(bun), c.heel, heelHeight)
	layer(has.all(bun, patty), c.lettuce, 0.006)
	layer(has.all(patty), c.patty, pattyHeight)
	layer(has.all(cheeseSlices), c.melt, 0.014)
	layer(has.all(tomatoSlices), func() shape { return c.tomatoSlice().Move(0.068, 0, 0).Around(3).Edit(shingle) }, 0.026)
	layer(has.all(onionRings), func() shape { return c.onionRing(0.066).Move(0.07, 0, 0).Around(3).TurnY(60).Edit(shingle) }, 0.026)
	layer(has.all(bun), c.crown, 0)
	return stack
}

// steakSandwich is long, with pink slices hanging out of it, so that it is never taken for a burger.
func (c cook) steakSandwich() shape {
	long := func(s shape) shape { return s.Scale(1.36, 0.85, 0.62) }
	slice := kit.Join(wet(0x8A4418, c.Box(0.07, 0.026, 0.23, 0.01)), wet(0xF49488, c.dome(8, 0.5, 0.008).Scale(0.05, 1, 0.21).Move(0, 0.013, 0)))
	slices := kit.Repeat(4, func(i int) shape {
		return slice.TurnZ(14).TurnY(-14).Move(0.072*float32(i)-0.108, heelHeight+0.014, 0.008)
	})
	pick := kit.Join(dry(0xF6E2B4, c.Tube(4, 0.004, vec{0, 0.13, 0}, vec{0, 0.2, 0})), wet(0x6E9E2A, c.Ball(6, 0.019).Move(0, 0.19, 0)))
	return kit.Join(long(c.heel()), slices, long(c.crown()).Move(0, heelHeight+0.036, -0.012), pick).TurnY(12)
}

// shingle ripples things that overlap in one layer, so that their tops are not in one plane.
func shingle(v *mesh.Vertex) { v.Pos[1] += 0.003 * sin(2*bearing(v.Pos)) }

// lettuce is the frill that marks a burger as whole.
func (c cook) lettuce() shape {
	frill := c.turned(28, 0.145, -0.008, 0.115, 0.006, 0, 0.006).Edit(func(v *mesh.Vertex) {
		v.Pos[1] += 0.009 * kit.Ramp(0.11, 0.14, reach(v.Pos)) * sin(7*bearing(v.Pos))
	})
	return wet(0x5FCB35, lobed(frill, 5, 0.04))
}
