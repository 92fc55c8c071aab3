package floorgen

import (
	"slices"

	"nightcap/game/bar"
)

// form is how a kitchen's stations stand.
type form uint8

const (
	galley    form = iota // in two long rows
	island                // back to back in the middle, with the larder behind
	horseshoe             // round three walls
)

// In the kitchen's first row, a way in of two tiles and the pass share one arch.
const (
	wayIn, passFrom, passTo cm = 1, 3, 6

	passEnd = (passTo+1)*tile + 13
)

// middleOf is how far the middle of a column or row of tiles is from the line of the wall.
func middleOf(n cm) cm { return 50 + n*tile }

// kitchenSize has room for every station, with aisles of two tiles or more.
func (p *plot) kitchenSize(f form) (wide, deep cm) {
	switch f {
	case galley:
		return span(bySize[cm](p, 14, 15, 16)), span(bySize[cm](p, 6, 6, 7))
	case island:
		return span(bySize[cm](p, 11, 12, 14)), span(bySize[cm](p, 8, 9, 10))
	default:
		return span(bySize[cm](p, 11, 12, 13)), span(bySize[cm](p, 8, 8, 9))
	}
}

// slot is a tile for a station, and the way that it faces.
type slot struct {
	column, row cm
	facing      turn
}

func across(from, to, row cm, facing turn) (slots []slot) {
	for column := from; column <= to; column++ {
		slots = append(slots, slot{column, row, facing})
	}
	return slots
}

func down(column, from, to cm, facing turn) (slots []slot) {
	for row := from; row <= to; row++ {
		slots = append(slots, slot{column, row, facing})
	}
	return slots
}

// cookingSlots starts with those nearest to the pass and the sink. The back corners are left out, since nobody could
// reach them.
func (p *plot) cookingSlots() []slot {
	k := p.kitchen
	lastColumn, lastRow := k.wide/tile-1, k.deep/tile-1
	back, far := across(2, lastColumn-2, lastRow, k.out.back()), down(lastColumn, 0, lastRow-2, k.along.back())
	slices.Reverse(far)
	switch p.form {
	case galley:
		return slices.Concat(back, across(passTo+1, lastColumn, 0, k.out))
	case island:
		end := passTo + bySize[cm](p, 0, 0, 2)
		return slices.Concat(across(passFrom, end, 3, k.out.back()), across(passFrom, end, 4, k.out), back, far)
	default:
		return slices.Concat(down(0, 4, lastRow-2, k.along), back, far, across(passTo+1, lastColumn-3, 0, k.out))
	}
}

// cookingLine starts with what the first day needs.
func (p *plot) cookingLine() []bar.Kind {
	type kinds = []bar.Kind
	return slices.Concat(
		pick(&p.dice, kinds{"buns", "hob", "patties", "hob"}, kinds{"buns", "patties", "hob", "hob"}),
		bySize(p, kinds{"chopping-board", "pastry-board"}, kinds{"chopping-board", "prep-counter", "pastry-board", "hob"},
			kinds{"prep-counter", "hob", "chopping-board", "prep-counter", "pastry-board", "prep-counter", "hob"}),
		shuffled(&p.dice, kinds{"tomatoes", "onions", "cheese", "potatoes"}).cards,
		shuffled(&p.dice, kinds{"meat", "pasta", "flour"}).cards,
		kinds{"frozen-prep", "freezer", "mop-stand"},
	)
}

func (p *plot) fitKitchen() {
	k := p.kitchen
	p.pierce(bar.Arch, k.at((middleOf(wayIn)+middleOf(passTo))/2, 0), (passTo-wayIn+1)*tile+6, 0, 310)
	p.stock(across(passFrom, passTo, 0, k.out), "prep-counter", "prep-counter", "prep-counter", "pass-shelf")
	p.stock(down(0, 0, 3, k.along), "extinguisher-stand", "bin", "wash-sink", "plate-stand")
	p.stock(p.cookingSlots(), p.cookingLine()...)

	back := frame{k.at(0, k.deep), k.along, k.out.back(), k.wide, k.deep}
	stores := shuffled(&p.dice, []thing{fridge, pick(&p.dice, crates, barrel, fig)})
	for _, wall := range []frame{back, back.reversed()} {
		t := stores.deal()
		p.set(wall, t, cornerGap+t.wide/2)
	}

	const lampsApart, workLight = 330, 0xFFE8C8
	columns := k.wide / lampsApart
	for i := range columns {
		u := k.wide * (2*i + 1) / (2 * columns)
		p.shine(k.at(u, 130), 290, workLight, 80, 500)
		p.shine(k.at(u, k.deep-170), 290, workLight, 80, 500)
		p.put("dim-pendant", k.at(u, k.deep/2), ceiling, east, p.fabrics.cards[0])
	}
}

// stock puts stations on slots, in order.
func (p *plot) stock(slots []slot, kinds ...bar.Kind) {
	const tallest = 135
	for i, kind := range kinds {
		at := p.kitchen.at(middleOf(slots[i].column), middleOf(slots[i].row))
		p.put(kind, at, 0, slots[i].facing, 0)
		p.take(around(at, tile/2, tile/2), 0, tallest)
	}
}
