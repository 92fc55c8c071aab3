package dish

import (
	"nightcap/render/kit"
	"nightcap/render/mesh"
)

// blot is a puddle with a radius of about 1.
func (c cook) blot() shape {
	return lobed(lobed(c.turned(36, 0.8, 0, 0.72, 0.004, 0, 0.004), 5, 0.13), 3, 0.1)
}

// Mess is a spill with a radius of about 1. With each size, from 1, it is fouler and has more lying in it.
func Mess(size int) *mesh.Model {
	return kit.Model(func(d kit.Detail) shape {
		c := cook{d}
		gravy := kit.Mix(mesh.Hex(0xB88424), mesh.Hex(0x66701E), kit.Ramp(1, 3, float32(size)))
		drop := c.dome(8, 0.085, 0.012).Scale(1.4, 1, 1)
		spill := kit.Join(c.blot(), drop.Move(1, 0, 0).Around(3).TurnY(20), drop.Grow(0.6).Move(0.98, 0, 0).Around(4)).PaintBy(func(v mesh.Vertex) mesh.Color {
			return gravy.Mul(1 - 0.32*kit.Ramp(0.003, 0, v.Pos[1]))
		}).Of(juicy())
		dollops := strew(2*size, 0.55, 0, func(i int) shape {
			return wet([...]uint32{0xC8301A, 0x6A3C16, 0xE8C030}[i%3], lobed(c.dome(12, 0.2-0.018*float32(i), 0.05), 3, 0.2))
		})
		scraps := strew(4*(size-1), 0.66, 0, func(i int) shape {
			return [...]shape{c.leaf(0.26, 0x58B835), dry(0xF5C030, c.stick(0.26, 0.05)), c.onionRing(0.06).Grow(2), dry(0xF0EADA, c.stick(0.1, 0.07).TurnZ(20))}[i%4]
		})
		if size > 2 {
			scraps = kit.Join(scraps, baked(lobed(c.dome(15, 0.3, 0.17), 4, 0.14), 0x4A3414, 0x8A6A28))
		}
		return kit.Join(spill, dollops, scraps.TurnY(50))
	}, mediumFrom, coarseFrom)
}

// MessOutline goes under a Mess, which is too flat for the renderer's own outline.
func MessOutline() *mesh.Model {
	return mesh.Single(cook{}.blot().Scale(1.16, 0.1, 1.16).Paint(mesh.Hex(0xF6EBD9)).Of(mesh.Material{Glow: 1}).Mesh())
}
