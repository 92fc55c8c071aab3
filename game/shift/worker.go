package shift

import (
	"nightcap/game/drink"
	"nightcap/game/kitchen"
	"nightcap/game/refusal"
	"nightcap/game/state"
)

const (
	// MaxWorkers is how many aprons there are.
	MaxWorkers = 8
	// Grace is how long the clock waits for a worker whose line has dropped.
	Grace = 20 * state.Second
)

func hireRefusal(w *state.World, who state.ID) error {
	return refusal.Unless(w.Workers.Has(who) || w.Workers.Len() < MaxWorkers, refusal.NoApron)
}

func hire(w *state.World, who state.ID) {
	if w.Workers.Has(who) {
		return
	}
	drink.HandBack(w, who)
	w.Workers.Put(who, state.Worker{})
	w.Emit(state.Event{Kind: state.Hired, Who: who})
	kitchen.Stock(w)
}

// hangUp takes someone's apron. Between days, the last to go puts the lounge back.
func (h House) hangUp(w *state.World, who state.ID) {
	kitchen.LetGo(w, who)
	w.Workers.Delete(who)
	w.Emit(state.Event{Kind: state.Quit, Who: who})
	if w.Workers.Len() == 0 && w.Run().Phase != state.Serving {
		h.adjourn(w, true)
	}
}

func ready(w *state.World, who state.ID) {
	if !w.Workers.At(who).Ready {
		w.Workers.Put(who, state.Worker{Ready: true})
		w.Emit(state.Event{Kind: state.Readied, Who: who})
	}
}

// Readiness counts the workers who are ready, and how many it takes.
func Readiness(w *state.World) (ready, needed int) {
	for _, worker := range w.Workers.All() {
		if worker.Ready {
			ready++
		}
	}
	return ready, w.Workers.Len()/2 + 1
}

// Await keeps the apron of a worker whose line has dropped, and stops the clock for them.
func Await(w *state.World, who state.ID) {
	if w.Workers.Has(who) {
		w.Workers.Put(who, state.Worker{Awaited: w.Now + Grace})
		setClock(w)
	}
}

// muster takes back the aprons of those who have gone, and stops waiting for those who are back.
func muster(w *state.World) {
	for who, worker := range w.Workers.All() {
		if here := w.People.Has(who); here && worker.Awaited != 0 {
			w.Workers.Put(who, state.Worker{})
		} else if !here && w.Now >= worker.Awaited {
			w.Workers.Delete(who)
		}
	}
}

// Stall is why the shift's clock stands still.
type Stall string

// The reasons. With none it runs.
const (
	Closed    Stall = "closed"
	Unstaffed Stall = "no-workers"
	Awaiting  Stall = "dropped"
	Building  Stall = "building"
)

// Stalled says why the clock stands, or is empty.
func Stalled(w *state.World) (why Stall) {
	switch {
	case !w.Running():
		return Closed
	case w.Workers.Len() == 0 && w.Run().Phase != state.Lost:
		return Unstaffed
	}
	for _, worker := range w.Workers.All() {
		if worker.Awaited != 0 {
			return Awaiting
		} else if worker.Building {
			why = Building
		}
	}
	return why
}

func setClock(w *state.World) {
	if runs := Stalled(w) == ""; runs != w.Clocks.At(state.Lounge).Runs {
		w.Clocks.Put(state.Lounge, state.Clock{At: w.ShiftNow(), Since: w.Now, Runs: runs})
	}
}

// Breather holds the clock of a service that has just been loaded, while its owner finds their feet.
func Breather(w *state.World) {
	const lasts = 5 * state.Second
	if c := w.Clocks.At(state.Lounge); c.Runs && w.Run().Phase == state.Serving {
		w.Clocks.Put(state.Lounge, state.Clock{At: w.ShiftNow(), Since: w.Now + lasts, Runs: true})
	}
}
