package machine

import (
	"iter"
	"math"

	"nightcap/game/bar"
	"nightcap/game/kitchen"
	"nightcap/game/plant"
	"nightcap/game/space"
	"nightcap/game/state"
)

// Curve is the shape of a belt.
type Curve = plant.Side

// The curves. Left and right are as seen by someone facing the way that it carries, so for a belt that faces +X, the left
// is towards -Z. A merge is straight, unless it is on the corner of a loop.
const (
	Straight  = plant.Behind
	FromLeft  = plant.Left
	FromRight = plant.Right
)

// ClawLift is how far above the tops an inserter holds a good in the middle of its swing, in metres.
const ClawLift = 0.45

// Bend is a belt's shape.
func Bend(w *state.World, belt state.ID) Curve {
	if t := w.Plant().Tile(belt); t != nil {
		return t.Bend
	}
	return Straight
}

// On lists the goods over one belt or splitter, from its back. For any other station, it lists what that holds.
func On(w *state.World, belt state.ID) []state.ID { return kitchen.At(w, belt) }

// shiftTicks is the shift's clock at a time on the bar's.
func shiftTicks(w *state.World, seconds float64) float64 {
	c := w.Clocks.At(state.Lounge)
	if !c.Runs {
		return float64(c.At)
	}
	return float64(c.At) + max(0, seconds*float64(state.Second)-float64(c.Since))
}

// Travelled is how far a belt's surface has moved, in metres.
func Travelled(w *state.World, belt state.ID, seconds float64) float64 {
	t := w.Plant().Tile(belt)
	if t == nil {
		return 0
	}
	b := beatOf(w, t.Run, shiftTicks(w, seconds))
	return (float64(b.from/state.Beat) + float64(b.share)) * bar.Tile / plant.Cells
}

// beat is a run at a moment within one.
type beat struct {
	*plant.Run
	from  state.Tick
	share float32
}

func beatOf(w *state.World, r *plant.Run, ticks float64) beat {
	from, to := w.BeatAt(r, state.Tick(ticks))
	if from == to {
		return beat{r, from, 0}
	}
	return beat{r, from, float32(math.Mod(ticks, float64(state.Beat))) / float32(state.Beat)}
}

func (b beat) place(r state.Rider) space.Vec {
	var moved float32
	if r.Cell != r.Was {
		moved = b.share
	}
	// A good that came from another run has its own way across the first tile.
	entry, along := b.Tiles[0], float32(r.Was)+moved
	if b.Closed {
		entry, along = b.TileAt(r.Ride.Cell+1), float32(r.Ride.Free(b.from)-int64(r.Ride.Cell)-1)+moved
	}
	if from := r.Ride.From; from < plant.Above && entry.Inlets[from] != nil && along < plant.Cells-0.5 {
		return entry.Entry(from, along)
	}
	return b.Point(float32(r.Was) + moved)
}

func riderOf(riders []state.Rider, id state.ID, g state.Good) (state.Rider, bool) {
	at, found := state.FindRider(riders, id, g.Slot)
	if !found {
		return state.Rider{}, false
	}
	return riders[at], true
}

// Place is where the underside of a good is, if a belt, a splitter or an inserter is carrying it.
func Place(w *state.World, good state.ID, seconds float64) (at space.Vec, carried bool) {
	g := w.Goods.At(good)
	if t := w.Plant().Tile(g.In); t != nil {
		ticks := shiftTicks(w, seconds)
		rider, carried := riderOf(w.RidersAt(t.Run, state.Tick(ticks)), good, g)
		return beatOf(w, t.Run, ticks).place(rider), carried
	}
	if w.Layout(state.Lounge).Station(g.In) == bar.Inserter {
		return Claw(w, g.In, seconds), true
	}
	return at, false
}

// Carried yields every good that Place would place, and where, at less cost.
func Carried(w *state.World, seconds float64) iter.Seq2[state.ID, space.Vec] {
	return func(yield func(state.ID, space.Vec) bool) {
		ticks := shiftTicks(w, seconds)
		for _, r := range w.Plant().Runs {
			b := beatOf(w, r, ticks)
			for _, rider := range w.RidersAt(r, state.Tick(ticks)) {
				if !yield(rider.ID, b.place(rider)) {
					return
				}
			}
		}
		for _, job := range w.Plant().Inserters {
			if id, _, laden := w.TopOf(job.ID); laden && !yield(id, Claw(w, job.ID, seconds)) {
				return
			}
		}
	}
}

// Swing is how far over an inserter's arm is: 0 at the station behind it, and 1 at the one ahead.
func Swing(w *state.World, inserter state.ID, seconds float64) float32 {
	stroke, swung := w.Strokes.Get(inserter)
	if !swung {
		return 0
	}
	ticks := shiftTicks(w, seconds)
	share := (ticks - float64(stroke.Took)) / float64(SwingTime)
	if !w.Laden(inserter) && ticks > float64(stroke.Gave) {
		share = 1 - (ticks-float64(stroke.Gave))/float64(SwingTime)
	}
	t := float32(max(0, min(1, share)))
	return t * t * (3 - 2*t)
}

// Claw is where an inserter holds a good, or would: on an arc over its own middle, from the tile behind to the tile ahead.
func Claw(w *state.World, inserter state.ID, seconds float64) space.Vec {
	l := w.Layout(state.Lounge)
	if l.Station(inserter) != bar.Inserter {
		return space.Vec{}
	}
	middle, reach := kitchen.Middle(w, inserter), space.Lift(l.Piece(inserter).Heading.Dir().Mul(bar.Tile), 0)
	from, to, swing := middle.Sub(reach), middle.Add(reach), Swing(w, inserter, seconds)
	if t := w.Plant().Tile(w.Plant().Source(inserter)); t != nil && w.Laden(inserter) {
		from = t.Run.Point(float32(w.Strokes.At(inserter).Cell))
	}
	return from.Add(to.Sub(from).Mul(swing)).Add(space.Vec{0, 4 * swing * (1 - swing) * ClawLift, 0})
}
