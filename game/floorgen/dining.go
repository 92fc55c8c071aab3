package floorgen

import "nightcap/game/bar"

// Tables stand in a grid, with an aisle from the street door between two of its columns.
const (
	tablesApart cm = 310
	aisle       cm = 175 // more than that
	fromWall    cm = 220
	fromStreet  cm = 260
	fromPass    cm = 300
	doorWide    cm = 140
)

// margins is from the tables to the walls at the end of u and at the back.
func (n *plan) margins() (end, back cm) {
	if n.passAtBack {
		return fromWall, fromPass
	}
	return fromPass, fromWall
}

func (n *plan) diningSize() (wide, deep cm) {
	end, back := n.margins()
	return tiled(fromWall + cm(n.columns-1)*tablesApart + aisle + end), tiled(fromStreet + cm(n.rows-1)*tablesApart + back)
}

func (p *plot) fitDining() {
	d := p.dining
	end, back := p.margins()
	pitch := (d.wide - fromWall - end - aisle) / cm(p.columns-1)
	beforeDoor := 1 + p.below(p.columns-1)
	door := fromWall + cm(beforeDoor)*pitch - pitch/2 + aisle/2
	p.fitDoorway(door)

	// The first tables seat four and two, so that there are both. The shuffle decides where those are.
	var cells [][2]int
	for i := range p.columns * p.rows {
		cells = append(cells, [2]int{i % p.columns, i / p.columns})
	}
	for i, cell := range shuffled(&p.dice, cells).cards {
		column, row := cell[0], cell[1]
		u, v := fromWall+cm(column)*pitch, fromStreet+cm(row)*(d.deep-fromStreet-back)/cm(p.rows-1)
		if column >= beforeDoor {
			u += aisle
		}
		switch {
		case i%2 == 0 || i%4 == 3 && !p.booths:
			p.table(d.at(u, v), east, south, west, north)
		case p.booths && column == 0 && p.booth(d.flank(), v):
		case p.booths && column == p.columns-1 && p.booth(d.reversed().flank(), v):
		default:
			p.table(d.at(u, v), south, north)
		}
	}
}

// fitDoorway makes the street door, with the sign and the goals on one side of it and the aprons on the other.
func (p *plot) fitDoorway(door cm) {
	const aside, runnerLong = doorWide + 55, 600 // the door's leaves lie open against the wall
	d := p.dining
	if p.toss() {
		d, door = d.reversed(), d.wide-door
	}
	p.door = d.at(door, 0)
	p.pierce(bar.Door, p.door, doorWide, 0, 265)
	p.file.Entrance = stance(d.at(door, 330), d.out)
	p.put("runner", d.at(door, 40+runnerLong/2), 0, d.out, 0)
	p.keepClear(d.part(door-100, 0, door+100, d.deep-100))
	for v := cm(300); v < d.deep-150; v += 450 {
		p.put(p.grandLight, d.at(door, v), ceiling, east, 0)
	}

	p.put(bar.SignKind, d.at(door+aside, skin), 165, d.out, 0).ID = string(bar.SignKind)
	p.put("sconce", d.at(door+aside, skin), 265, d.out, 0)
	p.put("apron-rack", d.at(door-aside+10, 34), 0, d.out, 0)
	p.put("goal-board", d.at(door-aside-22, skin), 200, d.out, 0)
	p.put("clock", d.at(door, skin), 335, d.out, 0)
	p.take(d.part(door-aside-90, 0, door+aside+48, 120), 0, 300)
	p.take(d.part(door-40, 0, door+40, 30), 0, ceiling)
}

// table has a chair on each of the sides, and keeps clear the way round them.
func (p *plot) table(at point, sides ...turn) {
	const drawnUp, wayRound, elbow = 78, 185, 105
	id, fabric := p.number("dining"), p.fabrics.deal()
	p.put("dining-table", at, 0, east, 0).ID = id
	for _, side := range sides {
		p.put("chair", at.step(side, drawnUp), 0, side.back(), fabric).ID = p.number(id + "-chair")
		p.keepClear(between(at.step(side.right(), elbow), at.step(side.right(), -elbow).step(side, wayRound)))
	}
	p.keepClear(around(at, elbow, elbow))
	p.put("round-rug", at, 0, east, p.rugs.deal())
	p.lightUp(at)
}

// booth reports whether there was room for one against a wall.
func (p *plot) booth(wall frame, u cm) bool {
	const half, deep = 122, 146
	if !p.free(wall.part(u-half, skin, u+half, deep), 0, 115) {
		return false
	}
	booth := p.put("booth", wall.at(u, 83), 0, wall.out, p.fabrics.deal())
	booth.ID, booth.Tags = p.number("dining"), []bar.Tag{bar.DiningTag}
	p.take(wall.part(u-half, 0, u+half, deep), 0, 115)
	p.keepClear(wall.part(u-half, deep, u+half, deep+100))
	p.lightUp(wall.at(u, 140))
	return true
}

// lightUp hangs a lamp over a spot, and makes a warm pool under it.
func (p *plot) lightUp(at point) {
	p.put(p.tableLight, at, ceiling, east, p.tint(p.tableLight))
	p.shine(at, 230, 0xFFD2A0, 75, 340)
}
