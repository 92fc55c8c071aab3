package machine

import (
	"slices"

	"nightcap/game/kitchen"
	"nightcap/game/plant"
	"nightcap/game/state"
)

// drive stops or starts a run's clock to match its switches. That one record stops all its goods.
func drive(w *state.World, r *plant.Run) {
	if runs := !w.Halted(r); runs != w.Odometer(r).Runs {
		now, _ := w.BeatAt(r, w.ShiftNow())
		w.Odometers.Put(r.ID, state.Clock{At: now, Since: w.ShiftNow(), Runs: runs})
	}
}

// waiting is the good at the very end of a run that is moving, or empty.
func waiting(w *state.World, r *plant.Run) state.ID {
	ids := w.GoodsIn(r.ID)
	if len(ids) == 0 {
		return ""
	}
	if now, next := w.BeatAt(r, w.ShiftNow()); now == next || w.Goods.At(ids[0]).Ride.Free(now) < int64(r.Cells-1) {
		return ""
	}
	return ids[0]
}

// discharge passes on what is waiting by the next outlet that will have it.
func discharge(w *state.World, r *plant.Run) {
	if len(r.Outlets) == 0 {
		return
	}
	id := waiting(w, r)
	if id == "" {
		return
	}
	first := 0
	if len(r.Outlets) > 1 {
		first = int(w.Turns.At(r.ID))
	}
	for i := range r.Outlets {
		if at := (first + i) % len(r.Outlets); pass(w, id, r, r.Outlets[at]) {
			if len(r.Outlets) > 1 {
				w.Turns.Put(r.ID, uint8((at+1)%len(r.Outlets)))
			}
			return
		}
	}
}

func pass(w *state.World, id state.ID, from *plant.Run, out plant.Outlet) bool {
	t := out.Tile
	if t == nil {
		_, err := kitchen.Receives(w, out.To, w.Goods.At(id).Parts)
		if err != nil || kitchen.Awaits(w, out.To) {
			return false
		}
		kitchen.Give(w, id, out.To)
		return true
	}
	if !w.Odometer(t.Run).Runs || !kitchen.Admits(w, t.Run, from) || t.Merges() && yields(w, t, out.Side) {
		return false
	}
	if slices.ContainsFunc(w.Riders(t.Run), func(r state.Rider) bool { return r.Cell == t.First }) {
		return false
	}
	if kitchen.Feed(w, id, t, out.Side); t.Merges() {
		w.Turns.Put(t.ID, uint8(out.Side))
	}
	return true
}

// yields reports whether another inlet of a merge has something ready, and has waited longer.
func yields(w *state.World, t *plant.Tile, mine plant.Side) bool {
	after := func(s plant.Side) plant.Side { return s%plant.Right + 1 }
	for side := after(plant.Side(w.Turns.At(t.ID))); side != mine; side = after(side) {
		if in := t.Inlets[side]; in != nil && in.Run != t.Run && waiting(w, in.Run) != "" && kitchen.Admits(w, t.Run, in.Run) {
			return true
		}
	}
	return false
}
