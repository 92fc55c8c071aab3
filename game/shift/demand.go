package shift

import (
	"fmt"

	"nightcap/game/bar"
	"nightcap/game/card"
	"nightcap/game/diner"
	"nightcap/game/kitchen"
	"nightcap/game/recipe"
	"nightcap/game/refusal"
	"nightcap/game/state"
)

// DaysToWin is how many make a run. More can be played.
const DaysToWin = 15

// Window is how long customers go on arriving.
func Window(day int32) state.Tick { return state.Tick(100+25*((day-1)/3)) * state.Second }

// Customers is how many come on a day.
func Customers(day int32, workers int) int32 {
	const firstDay, eachDay, rush = 400, 85, 14 // hundredths of a customer, for two workers
	const gentleDays = 5                        // after which the rush grows with the square of the days
	late := max(0, day-gentleDays)
	scale := int32(50 + 25*workers)
	if workers < 2 {
		scale = 80
	}
	return ((firstDay+eachDay*(day-1)+rush*late*late)*scale + 5000) / 10000
}

// LargestParty is the most who come together, if a table seats them. The first day's come alone, unless many are working.
func LargestParty(day int32, workers int) int {
	if day == 1 && workers <= 2 {
		return 1
	}
	return min(diner.MaxParty, 2+int(day-1)/7+(workers-1)/3)
}

// Wage is what each worker is paid for a day, in coins of their own.
func Wage(t state.Tally, workers int) bar.Coins {
	const base = 2
	return base + bar.Coins(t.Served)*2/bar.Coins(1+max(1, workers))
}

// admit brings the next party when it is due, and spreads those still to come over the rest of the window.
func admit(w *state.World) {
	run, now := w.Run(), w.ShiftNow()
	if run.Next == 0 || now < run.Next {
		return
	}
	const rush = 3
	left, parties, come := max(1, Expected(w)-run.Come), 1, int32(0)
	if w.Knob(card.Rushes) > 0 {
		parties = rush
	}
	largest := max(1, min(diner.Largest(w), plates(w), LargestParty(run.Day, w.Workers.Len())+int(w.Knob(card.PartySize))))
	for ; parties > 0 && come < left; parties-- {
		size := min(left-come, 1+w.Dice().Int32N(int32(largest)))
		diner.Arrive(w, int(size))
		come += size
	}
	if run.Come, run.Next = run.Come+come, 0; left > come {
		run.Next = now + max(state.Second, (run.Opened+Opening(w)-run.Early-now)*state.Tick(come)/state.Tick(left-1))
	}
	w.Runs.Put(state.Lounge, run)
}

// plates is how many can eat at once. Nobody starts until all their party is served, so a larger one never could.
func plates(w *state.World) int {
	if w.Knob(card.Disposable) > 0 {
		return diner.MaxParty
	}
	flow := w.Flows.At(recipe.CleanPlate.Item())
	return int(flow.Dispensed - flow.Eaten - flow.Binned)
}

// Expected is how many come today, with the cards in force.
func Expected(w *state.World) int32 {
	const half = 5 // tenths
	return max(1, (state.Scaled(w, card.Customers, 10*Customers(w.Run().Day, w.Workers.Len()))+half)/10)
}

// Opening is how long they go on arriving today.
func Opening(w *state.World) state.Tick { return state.Scaled(w, card.Window, Window(w.Run().Day)) }

// Plan is what a worker's press on any station would do.
func Plan(w *state.World, who, at state.ID) (kitchen.Act, error) {
	const worth = 5 * state.Second // that earns a coin
	if w.Layout(state.Lounge).Station(at) != bar.Phone || w.Fires.Has(at) || kitchen.Able(w, who) != nil {
		return diner.Plan(w, who, at)
	}
	run := w.Run()
	if run.Next == 0 {
		return kitchen.Act{}, refusal.NobodyDue
	}
	early := max(0, run.Next-w.ShiftNow())
	bonus := bar.Coins((early + worth - 1) / worth)
	return kitchen.Act{Prompt: fmt.Sprintf("Call the next party now, for %d", bonus), Do: func() {
		// The rest of the day comes forward with them, so that no second is paid for twice.
		w.EditRun(func(r *state.Run) { r.Next, r.Early = max(1, w.ShiftNow()), r.Early+early })
		w.Emit(state.Event{Kind: state.Phoned, Who: who, What: at, Coins: bonus})
		w.Earn(who, 0, bonus)
		admit(w)
	}}, nil
}
