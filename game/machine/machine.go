// Package machine is the rules of belts, splitters, inserters and flingers. They take and give by package kitchen's rules,
// on the beats of the shift's clock.
//
// To draw or report them, use Place or Carried for goods, On and Bend for belts, Swing for inserters, Running for any
// machine, and Passes and Filters for filters. Their seconds are on the bar's clock, as a Flight's are. The goods of a
// whole run of belts are held by its first, so GoodsIn does not say what is over a belt: On does. Plant().Aim names what an
// inserter, a flinger or a sensor works on.
package machine

import (
	"nightcap/game/bar"
	"nightcap/game/kitchen"
	"nightcap/game/plant"
	"nightcap/game/space"
	"nightcap/game/state"
)

// Range is how far a flinger throws, in metres.
const Range = 12

// Step moves the machines on by a tick.
func Step(w *state.World) {
	if c := w.Clocks.At(state.Lounge); !w.Running() || !c.Runs || w.Now <= c.Since || w.ShiftNow()%state.Beat != 0 {
		return
	}
	p := w.Plant()
	for _, r := range p.Runs {
		drive(w, r)
	}
	for _, r := range p.Runs {
		discharge(w, r)
	}
	insert(w, p.Inserters)
	for _, f := range p.Flingers {
		fling(w, f)
	}
}

// Running reports whether a machine, or the run that a belt is part of, is switched on while the shift's clock goes.
func Running(w *state.World, id state.ID) bool {
	if !w.Running() || !w.Clocks.At(state.Lounge).Runs || w.Fires.Has(id) {
		return false
	}
	if t := w.Plant().Tile(id); t != nil {
		return !w.Halted(t.Run)
	}
	return w.Layout(state.Lounge).Station(id).Powered() && w.On(id)
}

func fling(w *state.World, f plant.Job) {
	id, g, laden := w.TopOf(f.ID)
	if !laden || f.To == "" || !w.On(f.ID) || kitchen.Awaits(w, f.To) {
		return
	}
	if _, err := kitchen.Receives(w, f.To, g.Parts); err == nil && Reaches(w, f.ID) {
		kitchen.Launch(w, id, f.ID, kitchen.Middle(w, f.To), f.To)
	}
}

// Reaches reports whether a flinger has a target that is in range, with no wall between them.
func Reaches(w *state.World, flinger state.ID) bool {
	l, target := w.Layout(state.Lounge), w.Plant().Aim(flinger)
	if l.Station(flinger) != bar.Flinger || target == "" {
		return false
	}
	from, to := space.Floor(kitchen.Middle(w, flinger)), space.Floor(kitchen.Middle(w, target))
	return space.Apart(from, to) <= Range && l.Visible(space.Lift(from, kitchen.LobHeight), space.Lift(to, kitchen.LobHeight), target)
}

// Forget drops the records of machines that have gone.
func Forget(w *state.World) {
	for id := range w.Strokes.All() {
		if w.Layout(state.Lounge).Station(id) != bar.Inserter {
			w.Strokes.Delete(id)
		}
	}
	for id := range w.Turns.All() {
		if w.Plant().Tile(id) == nil {
			w.Turns.Delete(id)
		}
	}
}
