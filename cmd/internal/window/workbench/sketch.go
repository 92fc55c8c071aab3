package workbench

import (
	"nightcap/game/bar"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/scene"
)

// skim lifts a line off the floor and its rugs.
const skim = 0.035

// Sketch is what to draw over the bar, or nil.
func (b *Bench) Sketch() *scene.Sketch {
	if !b.open {
		return nil
	}
	k := &b.sketch
	k.Solid = b.visit.Builder.Pending()
	return k
}

func (b *Bench) draw() {
	k, l, selected := &b.sketch, b.layout(), b.piece()
	k.Clear()
	for _, p := range b.visit.Builder.Pending() {
		k.Lifted = append(k.Lifted, state.ID(p.ID))
	}
	for i := range l.Pieces {
		if p := &l.Pieces[i]; p.Furniture.Device == bar.Zone && p != selected {
			b.drawCage(scene.Faint, *p, 0.5)
		} else if b.picking() && b.takes(p) {
			// A run is seen with its walls cut away, and without what hangs from its ceilings.
			sight, far := space.Between(b.eye, b.middle(p))
			if running := b.visit.World.Running(); running && p.Furniture.Mount != bar.OnCeiling || !running && b.toWall(sight) > far-bar.WallThickness {
				k.Ring(scene.Wiring, b.middle(p), 0.15)
			}
		}
	}
	if b.hand != nil {
		b.drawHand()
		return
	}
	if p := l.Piece(b.hovered); p != nil && (!b.picking() || b.takes(p)) {
		k.Marked = append(k.Marked, b.hovered)
	}
	if selected != nil && b.page == seatsPage {
		b.drawSeats(*selected, true)
	} else if selected != nil {
		k.Marked = append(k.Marked, b.selected)
		b.drawCage(scene.Chosen, *selected, 0.18)
		b.drawSeats(*selected, false)
		b.drawHeading(scene.Chosen, *selected)
		b.drawWire(scene.Wired, bar.Tag(selected.ID), selected.To)
	}
	if s := b.seat.seat; s != nil && b.seat.why == nil && selected != nil {
		b.drawSeat(scene.Wiring, s.Placed(selected.Placement()))
	}
	if selected != nil && b.page != seatsPage || b.page == wiresPage {
		b.drawWires(selected)
	}
}

func (b *Bench) drawHand() {
	k, h, ink := &b.sketch, b.hand, scene.Welcome
	if !h.aimed || h.placed != nil {
		return
	}
	add := func(place bar.Place) {
		def, _ := b.visit.World.Kind(place.Kind)
		k.Ghosts = append(k.Ghosts, bar.Piece{Place: place, Furniture: def})
	}
	add(h.spot)
	for _, c := range h.changes {
		if c.After != nil && state.ID(c.After.ID) != h.moving && (h.moving != "" || c.After.At != h.spot.At) {
			add(*c.After)
		}
		if c.Before != nil && h.moving == "" {
			k.Lifted = append(k.Lifted, state.ID(c.Before.ID))
		}
	}
	if k.Lifted, k.Refused = append(k.Lifted, h.riders...), h.why != nil; k.Refused {
		ink = scene.Refused
	}
	for _, ghost := range k.Ghosts {
		b.drawHeading(ink, ghost)
	}
	p := k.Ghosts[0]
	box, at := b.bounds(p.Furniture), p.Placement()
	rim := box.level(at, 0)
	if p.Furniture.Mount == bar.OnWall && p.Height > 0 {
		low, high := box.level(at, box.low[1]), box.level(at, box.high[1])
		rim = [4]space.Vec{low[1], low[2], high[2], high[1]}
	} else {
		ground := p.Height
		if p.Furniture.Model.IsHashed() {
			ground += min(0, box.low[1]) * at.Scale
		}
		if p.Furniture.Mount != bar.OnTop || ground < skim {
			if ground = 0; pitch(p.Furniture) == 0 {
				b.drawGrid(p.At, max(box.size()[0], box.size()[2])*at.Scale/2)
			}
		}
		for i := range rim {
			rim[i][1] = ground + skim
		}
		if p.Furniture.Mount == bar.OnCeiling {
			k.Line(scene.Faint, space.Lift(p.At, 0), at.At)
		}
	}
	if k.Line(ink, rim[0], rim[1], rim[2], rim[3], rim[0]); k.Refused {
		k.Line(ink, rim[0], rim[2])
		k.Line(ink, rim[1], rim[3])
	}
	if p.Furniture.Device == bar.Zone {
		b.drawCage(ink, p, 0.5)
	}
	b.drawSeats(p, false)
}

// drawGrid marks the half metres of a round patch of floor.
func (b *Bench) drawGrid(around space.Spot, radius float32) {
	const step, beyond, widest, arm = 0.5, 0.9, 2.6, 0.05
	radius, middle := min(widest, radius+beyond), snapSpot(around, step)
	for x := -snap(radius, step); x <= radius; x += step {
		for z := -snap(radius, step); z <= radius; z += step {
			if at := space.Lift(middle.Add(space.Spot{x, z}), skim); space.Apart(space.Floor(at), around) < radius {
				b.sketch.Line(scene.Faint, at.Sub(space.Vec{arm, 0, 0}), at.Add(space.Vec{arm, 0, 0}))
				b.sketch.Line(scene.Faint, at.Sub(space.Vec{0, 0, arm}), at.Add(space.Vec{0, 0, arm}))
			}
		}
	}
}

// drawCage draws the corners of a piece's box, each arm a share of its edge.
func (b *Bench) drawCage(ink scene.Ink, p bar.Piece, share float32) {
	box, at := b.bounds(p.Furniture), b.whereIs(&p)
	low, high := box.level(at, box.low[1]), box.level(at, box.high[1])
	for i := range low {
		low[i][1], high[i][1] = max(low[i][1], skim), max(high[i][1], skim)
	}
	for _, ends := range [][2][4]space.Vec{{low, high}, {high, low}} {
		for i, corner := range ends[0] {
			for _, to := range []space.Vec{ends[0][(i+1)%4], ends[0][(i+3)%4], ends[1][i]} {
				b.sketch.Line(ink, corner, corner.Add(to.Sub(corner).Mul(share)))
			}
		}
	}
}

// drawSeats shows where a piece's seats are entered from, and if asked, the seats themselves.
func (b *Bench) drawSeats(p bar.Piece, whole bool) {
	const feet = 0.16
	for _, s := range p.Furniture.Seats {
		s = s.Placed(p.Placement())
		ink, approach := scene.Faint, space.Lift(s.Approach, skim)
		if whole {
			ink = scene.Wired
			b.drawSeat(ink, s)
			b.sketch.Line(scene.Faint, approach, s.At)
		}
		b.sketch.Ring(ink, approach, feet)
	}
}

func (b *Bench) drawSeat(ink scene.Ink, s bar.Seat) {
	const hips, knees = 0.13, 0.45
	at := s.At.Add(space.Vec{0, skim, 0})
	b.sketch.Ring(ink, at, hips)
	b.sketch.Arrow(ink, at, at.Add(space.Lift(s.Heading.Dir().Mul(knees), 0)), 0)
}

func (b *Bench) middle(p *bar.Piece) space.Vec {
	return b.whereIs(p).Point(b.bounds(p.Furniture).middle())
}

// ends are the points that a word stands for.
func (b *Bench) ends(word bar.Tag) (points []space.Vec) {
	const most = 8 // of a tag on many
	if a, ok := b.visit.World.Areas.Get(state.ID(word)); ok && a.Follows == "" {
		points = append(points, a.At)
	}
	for _, p := range b.answering(word) {
		if len(points) < most {
			points = append(points, b.middle(p))
		}
	}
	return points
}

func (b *Bench) drawWire(ink scene.Ink, from, to bar.Tag) {
	for _, end := range b.ends(to) {
		b.drawLead(ink, from, end)
	}
}

func (b *Bench) drawLead(ink scene.Ink, from bar.Tag, to space.Vec) {
	const arch, highest = 0.15, 0.7
	for _, start := range b.ends(from) {
		b.sketch.Arrow(ink, start, to, min(highest, arch*to.Sub(start).Len()))
	}
}

func (b *Bench) drawWires(of *bar.Piece) {
	const most = 48 // more are a tangle
	wires := b.wiresOf(of)
	for _, w := range wires[:min(most, len(wires))] {
		b.drawWire(scene.Wired, w.From, w.To)
	}
	switch w, under := b.wire, b.layout().Piece(b.hovered); {
	case w == nil || w.On == "":
	case w.To != "":
		b.drawWire(scene.Wiring, w.From, w.To)
	case under != nil && b.takes(under):
		b.drawLead(scene.Wiring, w.From, b.middle(under))
	case b.ray != nil:
		b.drawLead(scene.Wiring, w.From, b.ground(*b.ray))
	}
}
