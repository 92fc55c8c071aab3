package kitchen

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/space"
	"nightcap/game/state"
)

// Awaits reports whether something is in the air on its way to a station.
func Awaits(w *state.World, station state.ID) bool {
	l := floor(w)
	return slices.ContainsFunc(w.Airborne(), func(id state.ID) bool { return l.Lead(w.Goods.At(id).Flight.Target) == l.Lead(station) })
}

// flinging reports whether a flinger has something in the air, for which it keeps its place in case that comes back.
func flinging(w *state.World, flinger state.ID) bool {
	return slices.ContainsFunc(w.Airborne(), func(id state.ID) bool { return w.Goods.At(id).Flight.By == flinger })
}

// intercept has a worker catch what a flinger has thrown as it passes them, and reports whether one did. Whoever stands at
// the flinger to load it is left alone.
func intercept(w *state.World, id state.ID, g state.Good) bool {
	const arm, clear = 0.8, 1.2 // metres
	at := space.Floor(g.Flight.At(w.Now.Seconds()))
	for who := range w.Workers.All() {
		if !w.People.Has(who) {
			continue
		}
		spot := w.Where(who).Spot()
		if _, err := Receives(w, who, g.Parts); err == nil && space.Apart(spot, at) < arm && space.Apart(spot, space.Floor(g.Flight.From)) > clear {
			tell(w, state.Caught, who, id, g.Parts)
			Give(w, id, who)
			return true
		}
	}
	return false
}

// rebound sends back to its flinger a good whose target has filled up meanwhile, and reports whether it could.
func rebound(w *state.World, id state.ID, g state.Good) bool {
	f := g.Flight
	switch {
	case floor(w).Station(f.By) != bar.Flinger || w.Laden(f.By):
		return false
	case f.Target == f.By:
		Move(w, id, f.By)
	default:
		g.Flight = state.Flight{From: f.To, To: Middle(w, f.By), Since: w.Now, Until: w.Now + max(1, f.Until-f.Since), Target: f.By, By: f.By}
		w.Goods.Put(id, g)
	}
	return true
}
