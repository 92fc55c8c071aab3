package shift

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/diner"
	"nightcap/game/kitchen"
	"nightcap/game/recipe"
	"nightcap/game/refusal"
	"nightcap/game/state"
)

// House is what a run needs of the world that it is in.
type House struct {
	// Open puts the run's floor in play: a fresh one, or the one that was put by.
	Open func(w *state.World, fresh bool)
	// Close puts the lounge back, and the run's floor by if it is to be kept.
	Close func(w *state.World, keep bool)
	Leave diner.Leave
}

// kitchenRefusal says why there can be no service, or nil.
func kitchenRefusal(w *state.World) error {
	cooks := slices.ContainsFunc(diner.Menu(w), func(d recipe.Dish) bool { return !d.Side })
	return refusal.Unless(cooks && diner.Largest(w) > 0 && kitchen.Has(w, bar.Plates, bar.Sink), refusal.NoKitchen)
}

// prepare resumes the run that is waiting, or else starts one.
func (h House) prepare(w *state.World, who state.ID) {
	h.begin(w, who, w.Run().Phase == state.Lost || w.Run().Day == 0, w.Run().Site)
}

func (h House) begin(w *state.World, who state.ID, fresh bool, site state.Site) {
	if fresh {
		h.forget(w)
		start := w.HomeFloor().Venue.Shift
		w.EditRun(func(r *state.Run) { r.Site, r.Till, r.Research = site, start.Till, start.Research })
	}
	h.Open(w, fresh)
	w.EditRun(func(r *state.Run) { r.Phase, r.Day = state.Preparing, max(1, r.Day) })
	hire(w, who)
	kitchen.Stock(w)
	w.Emit(state.Event{Kind: state.Prepared, Who: who})
}

// forget is the end of a run, but for its floor and its phase.
func (h House) forget(w *state.World) {
	diner.Clear(w, h.Leave)
	w.Runs.Put(state.Lounge, state.Run{Phase: w.Run().Phase})
	w.Goods.Become(nil)
	w.Flows.Become(nil)
	w.Messes.Become(nil)
	w.Fires.Become(nil)
	w.Tickets.Become(nil)
	w.Tallies.Become(nil)
	w.Shares.Become(nil)
	w.Stocks.Become(nil)
	w.Cards.Become(nil)
	w.Ballots.Become(nil)
	w.Votes.Become(nil)
}

// adjourn goes back to the lounge. A day that is called off will be played again, and keeps none of its takings.
func (h House) adjourn(w *state.World, keep bool) {
	phase, today := w.Run().Phase, w.Tallies.At(state.Lounge)
	if keep = keep && phase != state.Lost; !keep {
		h.forget(w)
	} else if phase == state.Serving {
		w.EditRun(func(r *state.Run) {
			r.Till, r.Served, r.Research = r.Till-today.Takings-today.Tips, r.Served-today.Served, r.Research-today.Research
		})
	}
	diner.Clear(w, h.Leave)
	kitchen.Night(w)
	w.Workers.Become(nil)
	w.Tickets.Become(nil)
	w.Tallies.Become(nil)
	h.Close(w, keep)
	w.EditRun(func(r *state.Run) { r.Phase, r.Next = state.Lounging, 0 })
	w.Emit(state.Event{Kind: state.Adjourned})
}

// settle does what follows from who is working and who is ready.
func settle(w *state.World) {
	const firstParty = 2 * state.Second
	muster(w)
	ready, needed := Readiness(w)
	opens := w.Run().Phase == state.Preparing && ready >= needed && kitchenRefusal(w) == nil
	if decide(w, opens); opens {
		w.Shares.Become(nil)
		for who, worker := range w.Workers.All() {
			w.Workers.Put(who, state.Worker{Awaited: worker.Awaited})
			w.Shares.Put(who, state.Share{Name: w.People.At(who).Name})
		}
		w.EditRun(func(r *state.Run) {
			r.Phase, r.Opened, r.Come, r.Early, r.Next = state.Serving, w.ShiftNow(), 0, 0, w.ShiftNow()+firstParty
		})
		w.Tallies.Put(state.Lounge, state.Tally{Day: w.Run().Day})
		w.Emit(state.Event{Kind: state.Began})
	}
	setClock(w)
}

// Step moves a run on by a tick.
func (h House) Step(w *state.World) {
	if !w.Running() {
		return
	}
	settle(w)
	kitchen.Step(w)
	lost := diner.Step(w, h.Leave)
	if w.Run().Phase != state.Serving || !w.Clocks.At(state.Lounge).Runs {
		return
	}
	if admit(w); lost != "" {
		lose(w, w.Parties.At(lost))
	} else if w.Run().Next == 0 && w.Parties.Len() == 0 {
		win(w)
	}
}

func lose(w *state.World, p state.Party) {
	payWages(w)
	w.Tallies.Edit(state.Lounge, func(t *state.Tally) { t.Lost = p.Course })
	w.EditRun(func(r *state.Run) { r.Phase, r.Next = state.Lost, 0 })
	w.Emit(state.Event{Kind: state.RunLost, Who: p.Members[0]})
	diner.WalkOut(w)
}

func win(w *state.World) {
	payWages(w)
	kitchen.Night(w)
	kitchen.Stock(w)
	if w.Emit(state.Event{Kind: state.DayWon}); w.Run().Day == DaysToWin {
		w.Emit(state.Event{Kind: state.RunWon})
	}
	w.EditRun(func(r *state.Run) { r.Phase, r.Day = state.Preparing, r.Day+1 })
	if (w.Run().Day-1)%StarEvery == 0 {
		offer(w)
	}
}

func payWages(w *state.World) {
	tally := w.Tallies.At(state.Lounge)
	tally.Over, tally.Wage = w.Now, Wage(tally, w.Workers.Len())
	w.Tallies.Put(state.Lounge, tally)
	for who := range w.Workers.All() {
		w.Pockets.Edit(who, func(p *state.Pockets) { p.Coins += tally.Wage })
		w.Emit(state.Event{Kind: state.Earned, Who: who, Coins: tally.Wage})
	}
}
