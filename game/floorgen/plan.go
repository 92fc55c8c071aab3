package floorgen

// plan is where the rooms are. The dining room is measured from the street, the kitchen from its pass, the lounge from
// the wall behind its counter, and the snug, which has no size if there is none, from the wall facing its arch.
type plan struct {
	dining, kitchen, lounge, snug frame

	form          form
	columns, rows int   // of tables
	passAtBack    bool  // of the dining room; otherwise it is at the end of u
	loungeArch    point // from the dining room
	door          point // from the street
}

// tiled rounds a room's length up, so that stations against opposite walls are whole tiles apart.
func tiled(n cm) cm { return span((n - span(0) + tile - 1) / tile) }

// span is the length of a room that holds so many tiles.
func span(tiles cm) cm { return tiles*tile + 25 }

// even makes two lengths the same if they nearly are, since a small step in a wall looks like a mistake.
func even(a, b *cm) {
	if max(*a-*b, *b-*a) <= 2*tile {
		*a = max(*a, *b)
		*b = *a
	}
}

// drawPlan arranges the rooms round the dining room, whose south-west corner is the origin until they are moved.
func (p *plot) drawPlan() plan {
	grid := pick(&p.dice, bySize(p, [][2]int{{2, 2}}, [][2]int{{3, 2}, {2, 3}}, [][2]int{{3, 3}, {4, 2}})...)
	n := plan{form: pick(&p.dice, galley, island, horseshoe), columns: grid[0], rows: grid[1], passAtBack: p.toss()}
	n.dining = frame{along: east, out: north}
	n.dining.wide, n.dining.deep = n.diningSize()
	n.kitchen.wide, n.kitchen.deep = p.kitchenSize(n.form)
	n.lounge.wide, n.lounge.deep = p.loungeSize()

	var snugSide turn
	switch loungeBeside := p.below(5) < 3; {
	case n.passAtBack && loungeBeside:
		snugSide = n.elbow(&p.dice)
	case n.passAtBack:
		snugSide = n.tee()
	case loungeBeside:
		snugSide = n.row(&p.dice)
	default:
		snugSide = n.corner()
	}
	if p.below(4) < bySize(p, 0, 2, 3) {
		n.annex(snugSide)
	}
	n.settle(p.toss())
	return n
}

// Each arrangement returns the side of the dining room that it leaves free.

// elbow has the kitchen behind the dining room, and the lounge beside it.
func (n *plan) elbow(d *dice) turn {
	n.dining.wide = max(n.dining.wide, n.kitchen.wide)
	even(&n.dining.wide, &n.kitchen.wide)
	n.loungeBeside(d, false)
	n.kitchen.origin, n.kitchen.along, n.kitchen.out = point{0, -n.dining.deep}, east, north
	if d.toss() {
		n.kitchen.origin.x, n.kitchen.along = n.dining.wide, west
	}
	return east
}

// tee has the lounge and the kitchen side by side behind the dining room, with a courtyard in front of them.
func (n *plan) tee() turn {
	const shared = loungeArchWide + 125 // of the dining room's back wall, which the lounge has
	n.dining.wide = max(n.dining.wide, tiled(shared+passEnd+tile))
	if over := shared + n.kitchen.wide - n.dining.wide; over > 0 && over < terraceDeep-tile {
		n.dining.wide += over
	}
	even(&n.lounge.deep, &n.kitchen.deep)
	n.kitchen.origin, n.kitchen.along, n.kitchen.out = point{shared, -n.dining.deep}, east, north
	n.loungeBehind(shared)
	return west
}

// row has all three rooms along the street.
func (n *plan) row(d *dice) turn {
	flush := d.toss()
	if even(&n.dining.deep, &n.kitchen.wide); flush {
		n.dining.deep = max(n.dining.deep, n.kitchen.wide)
		n.kitchen.wide = n.dining.deep
	}
	n.loungeBeside(d, flush)
	n.kitchenBeside()
	return north
}

// corner has the kitchen beside the dining room, and the lounge behind it.
func (n *plan) corner() turn {
	even(&n.dining.wide, &n.lounge.wide)
	even(&n.dining.deep, &n.kitchen.wide)
	n.kitchenBeside()
	n.loungeBehind(n.dining.wide)
	return west
}

func (n *plan) kitchenBeside() {
	n.kitchen.origin, n.kitchen.along, n.kitchen.out = point{n.dining.wide, 0}, north, east
	if n.kitchen.wide == n.dining.deep || n.kitchen.wide+terraceDeep-tile <= n.dining.deep {
		n.kitchen.origin.z, n.kitchen.along = -n.dining.deep, south
	}
}

// loungeBehind has the lounge end at x.
func (n *plan) loungeBehind(x cm) {
	l := &n.lounge
	l.origin, l.along, l.out = point{x - l.wide, -n.dining.deep - l.deep}, east, south
	n.loungeArch = l.at(l.wide-loungeArchIn, l.deep)
}

// loungeBeside has the counter face the street or the dining room. Unless it is flush, it may stand back behind a terrace.
func (n *plan) loungeBeside(d *dice, flush bool) {
	l, facesStreet := &n.lounge, d.toss()
	depth, back := &l.wide, cm(0)
	if facesStreet {
		depth = &l.deep
	}
	switch {
	case flush:
		*depth = max(*depth, n.dining.deep)
	case d.toss():
		back = terraceDeep
	}
	if short := n.dining.deep - back - *depth; short > 0 && short <= 2*tile {
		*depth += short
	}
	if facesStreet {
		l.origin, l.along, l.out = point{-l.wide, -back - l.deep}, east, south
		n.loungeArch = l.at(l.wide, l.deep-loungeArchIn)
	} else {
		l.origin, l.along, l.out = point{-l.deep, -back - l.wide}, south, east
		n.loungeArch = l.at(l.wide-loungeArchIn, l.deep)
	}
}

// annex builds the snug on at the back of a side of the dining room.
func (n *plan) annex(side turn) {
	s := frame{along: south, out: side.back(), wide: snugSize, deep: snugSize}
	corner := point{0, -n.dining.deep}
	switch over := -n.lounge.rect().low.x; {
	case side == east:
		corner.x = n.dining.wide
	case side == north:
		s.along = east
	case over > 0:
		s.deep = max(s.deep, over)
	}
	s.origin = corner.step(side, s.deep)
	n.snug = s
}

// settle mirrors the plan or not, and moves it so that it starts near the origin, with the kitchen's tiles on the world's.
func (n *plan) settle(mirror bool) {
	if n.snug.wide == 0 {
		n.snug.origin = n.dining.origin
	}
	frames := []*frame{&n.dining, &n.kitchen, &n.lounge, &n.snug}
	points := []*point{&n.loungeArch, &n.dining.origin, &n.kitchen.origin, &n.lounge.origin, &n.snug.origin}
	if mirror {
		for _, f := range frames {
			f.along, f.out = f.along.mirrored(), f.out.mirrored()
		}
		for _, at := range points {
			at.x = -at.x
		}
	}
	low, first := n.bounds().low, n.kitchen.at(middleOf(0), middleOf(0))
	shift := func(low, first cm) cm { return (first-low+tile-1)/tile*tile - first }
	by := point{shift(low.x, first.x), shift(low.z, first.z)}
	for _, at := range points {
		*at = point{at.x + by.x, at.z + by.z}
	}
}

// bounds is the rectangle round the building. Its south side is on the street.
func (n *plan) bounds() rect {
	return n.dining.rect().join(n.kitchen.rect()).join(n.lounge.rect()).join(n.snug.rect())
}
