package shift

import (
	"nightcap/game/bar"
	"nightcap/game/diner"
	"nightcap/game/state"
)

// DaysToWin is how many make a run. More can be played.
const DaysToWin = 15

// Window is how long customers go on arriving.
func Window(day int32) state.Tick { return state.Tick(100+25*((day-1)/3)) * state.Second }

// Customers is how many come on a day.
func Customers(day int32, workers int) int32 {
	const firstDay, eachDay, rush = 400, 85, 6 // hundredths of a customer, for two workers
	const gentleDays = 5                       // after which the rush grows with the square of the days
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
	left := Customers(run.Day, w.Workers.Len()) - run.Come
	size := min(max(1, left), 1+w.Dice().Int32N(int32(max(1, min(diner.Largest(w), LargestParty(run.Day, w.Workers.Len()))))))
	diner.Arrive(w, int(size))
	if run.Come, run.Next = run.Come+size, 0; left > size {
		run.Next = now + max(state.Second, (run.Opened+Window(run.Day)-now)*state.Tick(size)/state.Tick(left-1))
	}
	w.Runs.Put(state.Lounge, run)
}
