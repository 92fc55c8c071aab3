package device

import (
	"nightcap/game/area"
	"nightcap/game/bar"
	"nightcap/game/machine"
	"nightcap/game/state"
)

// Step moves the devices on by a tick. Sweep ends the links that no longer hold.
func Step(w *state.World, sweep func()) {
	before := w.Conditions.Revision()
	fallDue(w)
	area.Sense(w)
	Answer(w)
	went := teleport(w)
	if went {
		// They are noticed where they land in this same tick, so no pad there finds them newly come.
		area.Sense(w)
		Answer(w)
	}
	letThrough(w)
	watch(w)
	if went || w.Conditions.Revision() != before {
		sweep()
	}
}

// Settle ends an intent: the links that no longer hold end, and the wires answer all that has happened.
func Settle(w *state.World, sweep func()) {
	if sweep(); w.Signals.Len() > 0 {
		Answer(w)
		sweep()
	}
}

// Forget drops the state of pieces that have gone, or have become something else.
func Forget(w *state.World) {
	c := &chain{w: w, Circuit: w.Circuit()}
	is := func(id state.ID, so func(*bar.Furniture) bool) bool {
		return c.Part(id) != nil && so(&c.Part(id).Furniture)
	}
	for id, s := range w.Switches.All() {
		if !is(id, (*bar.Furniture).Switches) || s.BeganOff != c.Part(id).Off {
			w.Switches.Delete(id)
		}
	}
	for id := range w.Presences.All() {
		if !w.Areas.Has(id) && !is(id, (*bar.Furniture).Senses) {
			w.Presences.Delete(id)
		}
	}
	for id, m := range w.Motions.All() {
		if !is(id, func(f *bar.Furniture) bool { return f.Works() != "" }) || m.Down && !w.Presences.Has(id) {
			w.Motions.Delete(id)
		}
	}
	for id := range w.Levels.All() {
		if !c.Listens(id, bar.Filled) && !c.Listens(id, bar.Emptied) || c.Part(id) == nil {
			w.Levels.Delete(id)
		}
	}
	machine.Forget(w)
	for id := range w.Dues.All() {
		if !is(id, (*bar.Furniture).Opens) {
			w.Dues.Delete(id)
		}
	}
	for id, condition := range w.Conditions.All() {
		switch due := w.Dues.At(id); {
		case c.Part(id) == nil, condition.Open && !is(id, (*bar.Furniture).Opens):
			w.Conditions.Delete(id)
		case condition.Open && due.Shuts == 0 && c.patience(c.Part(id)) != forever: // the wire that held it has been cut
			due.Shuts = condition.Since + OpenTime
			w.Dues.Put(id, due)
		}
	}
}
