package dish

import "nightcap/render/kit"

// napkins is a pile, with one folded on top.
func (c cook) napkins() shape {
	pile := kit.Repeat(3, func(i int) shape {
		return dry([...]uint32{0xFFFFFF, 0xFF8AB8}[i%2], c.Box(0.17, 0.012, 0.17, 0.004)).TurnY(14*float32(i-1)).Move(0, 0.006+0.012*float32(i), 0)
	})
	return kit.Join(pile, dry(0xFF5FA2, c.turned(4, 0.08, 0.036, 0, 0.11)).Scale(1, 1, 0.6))
}

// cutlery is a knife and a fork, side by side along Z.
func (c cook) cutlery() shape {
	flat := func(outline ...kit.Point) shape {
		return kit.Coarse.Extrude(0.01, 0, outline...).TurnX(-90).Move(0, 0.014, 0)
	}
	handle := wet(0x58C8F0, c.Capsule(6, vec{0, 0.017, 0.02}, vec{0, 0.017, 0.115}, 0.014, 0.017))
	blade := flat(kit.Point{-0.012, -0.02}, kit.Point{0.034, -0.01}, kit.Point{0.03, 0.07}, kit.Point{-0.012, 0.135})
	tines := kit.Repeat(3, func(i int) shape { return c.stick(0.075, 0.012).TurnY(90).Move(0.024*float32(i-1), 0.008, -0.095) })
	neck := flat(kit.Point{-0.008, -0.02}, kit.Point{0.008, -0.02}, kit.Point{0.008, 0.025}, kit.Point{0.031, 0.06}, kit.Point{-0.031, 0.06}, kit.Point{-0.008, 0.025})
	return kit.Join(kit.Join(handle, wet(0xE4F0FC, blade)).Move(0.04, 0, 0), kit.Join(handle, wet(0xE4F0FC, tines, neck)).Move(-0.048, 0, 0))
}
