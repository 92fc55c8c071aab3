package floorgen

import (
	"cmp"
	"slices"

	"nightcap/game/bar"
)

// use is what a room is for.
type use uint8

const (
	dining use = iota
	kitchen
	lounge
	snug
	terrace
	pavement
	scenery
)

type room struct {
	rect
	id          string
	use         use
	floor, wall bar.Finish
}

func (r *room) indoors() bool { return r != nil && r.use < terrace }

// wall runs east or south, and its frame looks out of its right side.
type wall struct {
	frame
	right, left *room // nil for the outdoors
	openings    []bar.Opening
}

// face is one side of a wall, and the room that it looks into.
type face struct {
	frame
	room, behind *room
}

// lay builds the rooms of a plan, the ground round them and their walls.
func (p *plot) lay(n plan) {
	p.plan = n
	floor, wall := pick(&p.dice, p.floors...), shuffled(&p.dice, p.linings)
	p.rooms = []*room{
		{n.dining.rect(), "dining-room", dining, floor, wall.deal()},
		{n.lounge.rect(), "lounge", lounge, pick(&p.dice, p.floors...), wall.deal()},
		{n.kitchen.rect(), "kitchen", kitchen, pick(&p.dice, p.kitchenFloors...), "tiles"},
	}
	if n.snug.wide > 0 {
		p.rooms = append(p.rooms, &room{n.snug.rect(), "snug", snug, "planks", wall.deal()})
	}
	var xs, zs []cm
	for _, r := range p.rooms {
		xs, zs = append(xs, r.low.x, r.high.x), append(zs, r.low.z, r.high.z)
	}
	xs, zs = slices.Compact(slices.Sorted(slices.Values(xs))), slices.Compact(slices.Sorted(slices.Values(zs)))
	for _, z := range zs {
		p.raise(point{0, z}, east, xs)
	}
	for _, x := range xs {
		p.raise(point{x, 0}, south, zs)
	}
	p.pave(xs, zs)
}

func (p *plot) roomAt(at point) *room {
	if i := slices.IndexFunc(p.rooms, func(r *room) bool { return r.holds(at) }); i >= 0 {
		return p.rooms[i]
	}
	return nil
}

// raise puts walls along a line, wherever it has different rooms on its two sides.
func (p *plot) raise(start point, along turn, stops []cm) {
	var last *wall
	for i, from := range stops[:len(stops)-1] {
		f := frame{origin: start.step(along, from), along: along, out: along.right(), wide: stops[i+1] - from}
		right, left := p.roomAt(f.at(f.wide/2, skin)), p.roomAt(f.at(f.wide/2, -skin))
		switch {
		case right == left:
			last = nil
		case last != nil && last.right == right && last.left == left:
			last.wide += f.wide
		default:
			last = &wall{frame: f, right: right, left: left}
			p.walls = append(p.walls, last)
		}
	}
}

// pave fills the building's bounds: with a terrace where the gap is open to the street, and otherwise with a yard.
func (p *plot) pave(xs, zs []cm) {
	street := zs[len(zs)-1]
	var gaps []rect
	for i, x := range xs[:len(xs)-1] {
		var strip []rect
		for j, z := range zs[:len(zs)-1] {
			switch cell, last := (rect{point{x, z}, point{xs[i+1], zs[j+1]}}), len(strip)-1; {
			case p.roomAt(cell.middle()) != nil:
			case last >= 0 && strip[last].high.z == z:
				strip[last].high = cell.high
			default:
				strip = append(strip, cell)
			}
		}
		for _, gap := range strip {
			beside := func(r rect) bool { return r.high.x == x && r.low.z == gap.low.z && r.high.z == gap.high.z }
			if k := slices.IndexFunc(gaps, beside); k >= 0 {
				gaps[k].high = gap.high
			} else {
				gaps = append(gaps, gap)
			}
		}
	}
	for _, gap := range gaps {
		if gap.high.z == street {
			p.ground("terrace", gap, terrace, "decking")
		} else {
			p.ground("yard", gap, scenery, "cobbles")
		}
	}
	p.paveStreet()
}

func (p *plot) ground(stem string, r rect, use use, floor bar.Finish) {
	p.rooms = append(p.rooms, &room{rect: r, id: p.number(stem), use: use, floor: floor})
}

// faces lists the sides of walls that can be seen from close by.
func (p *plot) faces() (faces []face) {
	for _, w := range p.walls {
		left := w.frame
		left.out = left.out.back()
		for _, f := range []frame{w.frame, left} {
			if r := p.roomAt(f.at(f.wide/2, skin)); r.use != scenery {
				faces = append(faces, face{f, r, p.roomAt(f.at(f.wide/2, -skin))})
			}
		}
	}
	return faces
}

// pierce makes an opening in the wall at a point, and keeps things away from it on both sides.
func (p *plot) pierce(kind bar.OpeningKind, at point, wide, sill, top cm) {
	const trim, doorstep, view = 18, 130, 90
	for _, w := range p.walls {
		if !w.rect().holds(at) {
			continue
		}
		u := at.x - w.origin.x + at.z - w.origin.z
		w.openings = append(w.openings, bar.Opening{Kind: kind, At: u.metres(), Width: wide.metres(), Sill: sill.metres(), Top: top.metres()})
		if kind == bar.Window {
			p.take(w.part(u-wide/2-curtain, -22, u+wide/2+curtain, 22), sill-trim, top+trim)
			p.take(w.part(u-wide/2, -view, u+wide/2, view), sill+trim, top)
		} else {
			p.take(w.part(u-wide/2-trim, -doorstep, u+wide/2+trim, doorstep), 0, top+trim)
		}
		return
	}
}

func (w *wall) built(facade bar.Finish) bar.Wall {
	built := bar.Wall{From: w.origin.spot(), To: w.at(w.wide, 0).spot(), Height: eaves.metres(), Right: facade, Left: facade, Openings: w.openings}
	if w.right != nil {
		built.Right = w.right.wall
	}
	if w.left != nil {
		built.Left = w.left.wall
	}
	if w.right != nil && w.left != nil {
		built.Height = ceiling.metres()
	}
	slices.SortFunc(built.Openings, func(a, b bar.Opening) int { return cmp.Compare(a.At, b.At) })
	return built
}
