package workbench

import (
	"cmp"
	"errors"

	"github.com/quasilyte/gsignal"

	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/table"
)

var (
	errNoWall    = errors.New("this hangs on a wall; point at one")
	errNoCeiling = errors.New("there is no ceiling here to hang it from")
)

func gridSteps() []float32       { return []float32{0.1, 0.25, 0.5} }
func turnSteps() []space.Heading { return []space.Heading{15, 45, 90} }

// hand is a piece that follows the pointer.
type hand struct {
	place   bar.Place     // as it was taken
	heading space.Heading // as it has been turned since
	moving  state.ID      // empty for a new piece
	riders  []state.ID    // it, and what stands on it
	offset  space.Spot    // from the floor under the pointer
	dragged bool          // so letting go puts it down
	from    *space.Spot   // where a row that is being dragged out begins
	aimed   bool          // it has a spot

	spot    bar.Place
	changes []build.Change
	why     error       // not, for the spot
	asked   state.Tick  // when
	placed  *space.Spot // where the last one went, until the pointer moves on
}

// take puts a new piece like this one in the hand.
func (b *Bench) take(like bar.Place) {
	like.ID = ""
	b.show(cataloguePage, "")
	b.hand = &hand{place: like, heading: like.Heading}
	b.Taken.Emit(gsignal.Void{})
}

// lift takes a piece from its place.
func (b *Bench) lift(p *bar.Piece, dragged bool) {
	h := &hand{place: p.Place, heading: p.Heading, moving: state.ID(p.ID), dragged: dragged}
	for _, c := range b.visit.Builder.Remove(h.moving) {
		if c.Before != nil {
			h.riders = append(h.riders, state.ID(c.Before.ID))
		}
	}
	if b.ray != nil && b.hovered == h.moving && (p.Furniture.Mount == "" || p.Furniture.Mount == bar.OnTop && p.Height == 0) && !p.Furniture.Opens() {
		h.offset = p.At.Sub(b.under(*b.ray, p.Furniture))
	}
	b.hand = h
	b.Taken.Emit(gsignal.Void{})
}

// ground is where a ray ends: on the floor, or just short of a wall or a ceiling.
func (b *Bench) ground(ray space.Ray) space.Vec {
	const short = 0.01
	distance := b.toWall(ray) - short
	if ray.Dir[1] < 0 {
		distance = min(distance, -ray.From[1]/ray.Dir[1])
	}
	return ray.At(distance)
}

// under is the point of the floor that a kind is held over.
func (b *Bench) under(ray space.Ray, def bar.Furniture) space.Spot {
	if pitch(def) > 0 {
		return onWorktop(ray, b.ground(ray))
	}
	return space.Floor(b.ground(ray))
}

// spot is where the piece in hand would go. The error is that it has nothing to hold on to there.
func (b *Bench) spot(ray space.Ray, def bar.Furniture, free bool) (bar.Place, error) {
	const hangsWithin, backsWithin, fine = 2.5, 0.9, 0.05 // metres
	h := b.hand
	f := fitting{b.layout().Shell, bar.Piece{Place: h.place, Furniture: def}, b.bounds(def), space.Floor(ray.From), gridSteps()[b.grid]}
	if f.piece.Heading = h.heading; free {
		f.step = 0
	}
	end := b.ground(ray)
	floor := space.Lift(b.under(ray, def).Add(h.offset), 0)
	if h.from != nil {
		tiles, heading := row(*h.from, space.Floor(floor))
		if len(tiles) > 1 {
			h.heading = heading
		}
		f.piece.At, f.piece.Height, f.piece.Heading = tiles[len(tiles)-1], 0, h.heading
		return f.piece.Place, nil
	}
	if step := pitch(def); step > 0 && !free {
		if tile, found := tileAt(b.layout().Pieces, space.Floor(floor), step, h.moving); found {
			floor, f.step = space.Lift(tile, 0), 0
		}
	}
	if def.Opens() && !free {
		if p, ok := f.doorway(ray, end); ok && def.Mount == "" {
			return p, nil
		}
	}
	switch def.Mount {
	case bar.OnWall:
		if !standing(def) {
			if p, ok := f.against(end, hangsWithin); ok {
				return p, nil
			}
			return f.stand(floor), errNoWall
		} else if p, ok := f.against(end, backsWithin); ok && !free {
			return p, nil
		}
	case bar.OnCeiling:
		p := f.stand(floor)
		if p.Height = f.ceiling(p.At); p.Height == 0 {
			p.Height = f.box.size()[1] * def.Scale
			return p, errNoCeiling
		}
		return p, nil
	case bar.OnTop:
		if top, ok := b.top(ray, end.Sub(ray.From).Len(), h.riders); ok {
			f.step = min(f.step, fine)
			return f.stand(top), nil
		}
	}
	return f.stand(floor), nil
}

// carry works a full hand.
func (b *Bench) carry(in Input) {
	const spin, staleAfter = 2, state.Second / 2 // degrees a tick
	h, w := b.hand, b.visit.World
	def, known := w.Kind(h.place.Kind)
	if in.Discard && h.moving != "" {
		b.make(b.visit.Builder.Remove(h.moving), nil)
	}
	if !known || in.Discard {
		b.hand = nil
		return
	}
	if in.Free {
		h.heading = (h.heading + space.Heading(spin*in.Spin)).Wrapped()
	} else if in.Turn != 0 {
		h.heading = b.turned(def, h.heading, in.Turn)
	}
	if in.Grab && h.aimed && b.drags() {
		h.from = new(h.spot.At)
	}
	if h.aimed = in.Ray != nil; h.aimed {
		// The rules take some milliseconds, so they are asked only about a new spot, or now and then.
		if spot, adrift := b.spot(*in.Ray, def, in.Free); !table.Same(spot, h.spot) || in.Click || w.Now > h.asked+staleAfter {
			b.try(spot, adrift)
		}
	}
	laid := h.from != nil && !in.Holding
	if laid {
		h.from = nil
	}
	switch dropped := h.dragged && !in.Holding; {
	case !in.Click && !dropped && (!laid || !h.aimed):
	case h.aimed && h.why == nil:
		if b.make(h.changes, nil); h.moving != "" {
			b.hand = nil
		}
		h.placed = new(h.spot.At)
	case h.aimed:
		b.Refused.Emit(h.why)
		h.dragged = false
	default:
		b.hand = nil // dragged out of the picture
	}
}

func (b *Bench) try(spot bar.Place, adrift error) {
	h, builder := b.hand, b.visit.Builder
	if h.placed != nil && (*h.placed != spot.At || h.spot.Heading != spot.Heading) {
		h.placed = nil
	}
	h.spot, h.why, h.asked = spot, adrift, b.visit.World.Now
	switch {
	case b.drags():
		tiles, _ := row(*cmp.Or(h.from, &spot.At), spot.At)
		h.changes = b.lay(spot, tiles)
	case h.moving == "":
		h.changes = builder.Add(spot)
	default:
		h.changes = builder.Edit(h.moving, func(p *bar.Place) { p.At, p.Height, p.Heading = spot.At, spot.Height, spot.Heading })
	}
	if adrift == nil && len(h.changes) > 0 {
		h.why = b.refusal(h.changes)
	}
}

// turned is the next heading on the dial.
func (b *Bench) turned(def bar.Furniture, from space.Heading, by int) space.Heading {
	step := turnSteps()[b.turn]
	if pitch(def) > 0 {
		step = 90
	}
	return space.Heading(snap(float32(from+step*space.Heading(by)), float32(step))).Wrapped()
}

// turnPiece turns the selected piece where it stands, or if it cannot turn there, in the hand.
func (b *Bench) turnPiece(by int) {
	p := b.piece()
	heading := b.turned(p.Furniture, p.Heading, by)
	changes := b.visit.Builder.Edit(b.selected, func(p *bar.Place) { p.Heading = heading })
	if p.Furniture.Mount != bar.OnWall && b.visit.Builder.Refusal(changes) == nil {
		b.make(changes, nil)
		return
	}
	b.lift(p, false)
	b.hand.heading = heading
}
