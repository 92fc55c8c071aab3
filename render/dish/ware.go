package dish

import (
	"nightcap/render/kit"
	"nightcap/render/mesh"
)

const (
	// PlateRadius is in metres.
	PlateRadius = 0.2
	wellHeight  = 0.014 // where food lies on a plate
	plateHeight = 0.038
	nested      = 0.025 // from one plate of a stack to the next
)

// Nozzle is where foam leaves an extinguisher, along +X.
func Nozzle() kit.Vec { return kit.Vec{0.24, 0.42, 0} }

func (c cook) china(glaze, band uint32) shape {
	const r, h = PlateRadius, plateHeight
	return kit.Join(
		wet(glaze, c.turned(24, 0, 0, 0.6*r, 0, r, h-0.01)), wet(band, c.turned(24, r, h-0.01, r, h, 0.91*r, h-0.002)),
		wet(glaze, c.turned(24, 0.91*r, h-0.002, 0.74*r, wellHeight, 0, wellHeight)).Of(matt()),
	)
}

func (c cook) plate() shape { return c.china(0xF4F4F0, 0x2C9FD8) }

func (c cook) dirtyPlate() shape {
	smear := func(rgb uint32, radius, x, z float32) shape {
		return wet(rgb, lobed(c.dome(12, radius, 0.012), 3, 0.28)).Move(x, wellHeight, z)
	}
	drips := wet(0x7A4A1C, c.dome(6, 0.026, 0.012).Move(0.178, plateHeight-0.008, 0).Around(3))
	crumbs := dry(0x5E3A18, strew(c.Steps(9, 4), 0.13, 0, all(c.stick(0.018, 0.014)))).Move(0, wellHeight, 0)
	return kit.Join(c.china(0xC9BC98, 0x6C8478), smear(0x7A4A1C, 0.075, -0.035, 0.02), smear(0xB4321A, 0.042, 0.075, -0.05), smear(0x6E8E2A, 0.028, 0.05, 0.09), drips, crumbs)
}

func (c cook) pan() shape {
	const r = panRadius
	handle := dry(0x2A2C34, c.Capsule(6, vec{r, 0.055, 0}, vec{r + 0.13, 0.08, 0}, 0.012, 0.017)).TurnY(-35)
	return kit.Join(wet(0x8F9CB0, c.turned(16, 0, 0, 0.86*r, 0, r+0.014, 0.072, r+0.004, 0.072, r-0.003, panLevel-0.004)), handle)
}

func (c cook) pot() shape {
	const r, h = potRadius + 0.008, 0.145
	ear := c.Ring(8, 0.032, 0.009).Move(r+0.008, h-0.03, 0).BothX()
	return kit.Join(wet(0x1F8FA8, c.turned(16, 0, 0, 0.9*r, 0, r, 0.02, r, h-0.014), ear),
		wet(0xF4F0E4, c.turned(16, r, h-0.014, r+0.008, h, r-0.008, h, r-0.01, potLevel-0.004)))
}

func (c cook) bowl() shape {
	const r, h = bowlRadius, bowlLevel + 0.018
	return kit.Join(wet(0x2C9FD8, c.turned(18, 0.07, 0, 0.118, 0.035, r+0.018, h)), wet(0xF8F4EA, c.turned(18, r+0.018, h, r+0.008, h, 0, 0.004)))
}

// mop stands on its head.
func (c cook) mop() shape {
	n := c.Steps(12, 7)
	yarn := kit.Repeat(n, func(i int) shape {
		out := 0.15 + 0.03*float32(i%2)
		strand := c.Sweep(5, []vec{{0.015, 0.19, 0}, {0.07, 0.13, 0}, {0.1, 0.04, 0}, {out, 0.022, 0.02}, {out + 0.012, 0.02, 0.022}},
			func(t float32) float32 { return 0.026 * kit.Ramp(1, 0.75, t) })
		return dry([...]uint32{0xFAF4E2, 0xD8E4EA}[i%2], strand).TurnY(360 * float32(i) / float32(n))
	})
	return kit.Join(yarn, wet(0xFFC21A, c.turned(10, 0.062, 0.165, 0.058, 0.21, 0.02, 0.25)), dry(0xC88A48, c.turned(7, 0.018, 0.24, 0.018, 1.1)),
		wet(0x2C9FD8, c.turned(7, 0.018, 1.08, 0.026, 1.09, 0.026, 1.24, 0, 1.26)))
}

func (c cook) extinguisher() shape {
	const r = 0.088
	mouth := Nozzle()
	horn := c.turned(8, 0.014, -0.19, 0.016, -0.11, 0.045, 0, 0.036, 0, 0, -0.05).TurnZ(-90).At(mouth)
	lever := c.stick(0.13, 0.02).Move(-0.05, 0, 0)
	return kit.Join(
		wet(0xEE2420, c.turned(14, 0, 0, r, 0, r, 0.12), c.turned(14, r, 0.23, r, 0.3, 0.75*r, 0.355, 0.026, 0.385)),
		dry(0xFFF6E4, c.turned(14, r, 0.12, r, 0.23)), dry(0xFF8A1E, c.dome(6, 0.034, 0.006).Scale(1.25, 1, 1).TurnZ(-90).Move(r-0.002, 0.175, 0).Around(4)),
		wet(0xD9B04C, c.Cylinder(8, 0.028, 0.07, 0.006).Move(0, 0.38, 0), c.Tube(6, 0.013, vec{0, mouth[1], 0}, vec{0.06, mouth[1], 0})),
		dry(0x24262E, horn, lever.TurnZ(-22).Move(0, 0.45, 0), lever.TurnZ(8).Move(0, 0.41, 0)),
	)
}

// weathered is food as it looks in a condition.
func (c cook) weathered(food shape, in Condition) shape {
	if in == Fresh {
		return food
	}
	food = food.PaintBy(func(v mesh.Vertex) mesh.Color {
		if in == Frozen {
			return kit.Mix(v.Color, mesh.Hex(0xC4E8FF), 0.22+0.36*max(0, v.Normal[1])*speckle(v.Pos))
		}
		grey := v.Color.Dot(mesh.Color{0.3, 0.55, 0.15})
		return kit.Mix(v.Color, mesh.Color{0.74, 0.76, 0.58}.Mul(grey), 0.34*float32(in))
	}).Of(matt())
	if in != Frozen {
		return food
	}
	low, high := food.Bounds()
	crystal := c.turned(4, 0, -0.012, 0.013, 0.006, 0, 0.034).TurnZ(20)
	return kit.Join(food, wet(0xE4F6FF, strew(c.Steps(7, 4), 0.36*(high[2]-low[2]), 0.25*high[1], all(crystal))).Move(0, 0.72*high[1], 0))
}
