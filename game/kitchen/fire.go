package kitchen

import (
	"nightcap/game/bar"
	"nightcap/game/space"
	"nightcap/game/state"
)

const (
	spreadEvery = 10 * state.Second
	// leap is how far fire spreads, in metres from middle to middle.
	leap = 1.6 * bar.Tile
	// beatTime is in seconds.
	beatTime = 5
)

// ignite sets a station on fire, which is the end of any food in it.
func ignite(w *state.World, station state.ID) {
	for _, id := range w.GoodsIn(station) {
		scrape(w, id)
	}
	w.Fires.Put(station, state.Fire{Spreads: w.ShiftNow() + spreadEvery})
	w.Emit(state.Event{Kind: state.Ignited, What: station})
}

// FireProgress is how nearly one is out, from 0 to 1.
func FireProgress(w *state.World, f state.Fire) float32 { return shareOf(w, f.Progress, beatTime) }

func burn(w *state.World, rates map[state.ID]int32) {
	for id, f := range w.Fires.All() {
		switch now := w.ShiftNow(); {
		case FireProgress(w, f) == 1:
			who := w.Works.First(id)
			w.Credit(who, state.Cleaning)
			w.Emit(state.Event{Kind: state.Doused, Who: who, What: id})
			w.Fires.Delete(id)
		case rates[id] != f.Progress.PerSecond:
			f.Progress = f.Progress.Paced(now, rates[id])
			w.Fires.Put(id, f)
		case now >= f.Spreads && rates[id] == 0:
			f.Spreads = now + spreadEvery
			w.Fires.Put(id, f)
			spread(w, id)
		}
	}
}

func spread(w *state.World, from state.ID) {
	at := w.Where(from).Spot()
	for _, p := range floor(w).Stations {
		if id := state.ID(p.ID); space.Apart(p.At, at) < leap && !w.Fires.Has(id) && !specOf(p.Station()).damp {
			ignite(w, id)
		}
	}
}
