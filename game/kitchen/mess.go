package kitchen

import (
	"nightcap/game/card"
	"nightcap/game/space"
	"nightcap/game/state"
)

const (
	// MaxMesses can be on the floor. More only makes those bigger.
	MaxMesses = 100
	// wipeTime is for each size, in seconds.
	wipeTime = 1.2
)

// Messy rolls for something that usually makes a mess so many times in a hundred.
func Messy(w *state.World, usually int32) bool {
	return w.Dice().Int32N(100) < state.Scaled(w, card.Mess, usually)
}

// Soil makes a mess near a point, or makes one that is there bigger.
func Soil(w *state.World, near space.Spot) {
	const joins = 0.8
	growing := func(at space.Spot) (id state.ID, clear bool) {
		clear = true
		for id, m := range w.Messes.All() {
			if space.Apart(m.At, at) < joins {
				if clear = false; m.Size < state.MessSizes {
					return id, false
				}
			}
		}
		return "", clear
	}
	at := clearing(w, near, func(p space.Spot) bool { id, clear := growing(p); return id != "" || clear })
	if id, clear := growing(at); id != "" {
		w.Messes.Edit(id, func(m *state.Mess) { m.Size++ })
	} else if clear && w.Messes.Len() < MaxMesses {
		w.Messes.Put(w.NewID("mess:"), state.Mess{At: at, Size: 1})
	}
}

// MessProgress is how much of one has been wiped, from 0 to 1.
func MessProgress(w *state.World, m state.Mess) float32 {
	return shareOf(w, m.Progress, wipeTime*float32(m.Size))
}

func wipe(w *state.World, rates map[state.ID]int32) {
	for id, m := range w.Messes.All() {
		if MessProgress(w, m) == 1 {
			who := w.Works.First(id)
			w.Credit(who, state.Cleaning)
			w.Emit(state.Event{Kind: state.Wiped, Who: who, At: m.At})
			w.Messes.Delete(id)
		} else if rates[id] != m.Progress.PerSecond {
			m.Progress = m.Progress.Paced(w.ShiftNow(), rates[id])
			w.Messes.Put(id, m)
		}
	}
}
