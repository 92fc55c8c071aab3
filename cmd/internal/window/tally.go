package window

import (
	"fmt"

	"nightcap/game/shift"
	"nightcap/game/state"
	"nightcap/render/ui"
)

// The actions of a run, on the tally and the pause screen.
const (
	idGoOn    ui.ID = "go-on"
	idRetry   ui.ID = "retry"
	idAdjourn ui.ID = "adjourn"
	idGiveUp  ui.ID = "give-up"
	idApron   ui.ID = "apron"
	idTally   ui.ID = "tally"
)

// verdict is how a day ended, and why.
func verdict(t state.Tally) (title, text string) {
	switch {
	case t.Lost != 0:
		why := map[state.Course]string{
			state.Queueing: "at the door for a clean table", state.Ordering: "to order", state.Hungry: "for their food", state.Expecting: "for the rest of their order",
		}
		return fmt.Sprint("Closed on day ", t.Day), "Someone waited too long " + why[t.Lost] + "."
	case t.Day == shift.DaysToWin:
		return fmt.Sprint(t.Day, " days. You have won!"), "The whole town is talking. Play on for as long as you like."
	case t.Day > shift.DaysToWin:
		return fmt.Sprintf("Day %d is done!", t.Day), "The run is won, and still they come."
	}
	return fmt.Sprintf("Day %d is done!", t.Day), "Everyone has been fed. " + counted(shift.DaysToWin-t.Day, "more day") + " to win."
}

// followTally brings a worker the tally once its banner has gone, and drops it when play has moved on.
func (p *play) followTally() {
	d, over := &p.duty, p.World.Tallies.At(state.Lounge).Over
	if since := p.World.Now - over; over != 0 && over != d.tallied && since >= bannerLasts {
		d.tallied, d.tallying = over, d.working && since < 2*bannerLasts && !p.bench.IsOpen()
	}
	// Only the console walks while it is open.
	d.tallying = d.tallying && over != 0 && d.running && (!p.scripted || p.Stride() == 0 && !p.World.Walks.Has(p.Me))
}

func (p *play) describeTally(m *ui.Tally) {
	w, t := p.World, p.World.Tallies.At(state.Lounge)
	*m = ui.Tally{Chores: m.Chores[:0], Shares: m.Shares[:0], Actions: m.Actions[:0], Figures: append(m.Figures[:0],
		ui.Figure{Label: "Customers", Value: int(t.Served)}, ui.Figure{Label: "Takings", Value: int(t.Takings), Coins: true},
		ui.Figure{Label: "Tips", Value: int(t.Tips), Coins: true}, ui.Figure{Label: "In the till", Value: int(w.Run().Till), Coins: true},
		ui.Figure{Label: "Wage, each", Value: int(t.Wage), Coins: true})}
	m.Title, m.Text = verdict(t)
	for chore := range state.Chores {
		m.Chores = append(m.Chores, capital(chore.String()))
	}
	for _, s := range w.Shares.All() {
		share := ui.Share{Name: s.Name}
		for i, n := range s.Done {
			share.Done[i] = int(n)
		}
		m.Shares = append(m.Shares, share)
	}
	if p.mayShift(shift.Retry) {
		m.Actions = append(m.Actions, ui.Action{ID: idRetry, Label: "Try again"})
	} else {
		m.Actions = append(m.Actions, ui.Action{ID: idGoOn, Label: either(p.working(), fmt.Sprint("On to day ", w.Run().Day), "Close")})
	}
	if p.mayShift(shift.Adjourn) {
		m.Actions = append(m.Actions, ui.Action{ID: idAdjourn, Label: "Back to the lounge"})
	}
}

// shiftActions adds what can be done about the run to the pause screen.
func (p *play) shiftActions(actions []ui.Action) []ui.Action {
	offer := func(id ui.ID, label string, may bool) {
		if may {
			actions = append(actions, ui.Action{ID: id, Label: label})
		}
	}
	w := p.World
	offer(idApron, either(p.working(), "Hang up the apron", "Take an apron"), w.Running())
	offer(idTally, "The day's tally", w.Running() && w.Tallies.At(state.Lounge).Over != 0)
	offer(idAdjourn, "Back to the lounge", p.mayShift(shift.Adjourn))
	offer(idGiveUp, "Give up the run", p.mayShift(shift.GiveUp) && w.Run().Phase != state.Lost)
	return actions
}

// actShift does one of a run's actions, from whichever screen.
func (g *game) actShift(id ui.ID) {
	p := g.play
	do := func(op shift.Op) {
		g.close()
		p.shift(op)
	}
	switch id {
	case idGoOn:
		g.close()
	case idTally:
		g.close()
		p.duty.tallying = true
	case idRetry:
		do(shift.Retry)
	case idAdjourn:
		do(shift.Adjourn)
	case idGiveUp:
		g.confirm("Give up the run?", "Its days, its till and its floor are lost for everyone, and the next run starts from day one. Wages are kept.",
			"Keep going", "Give up", func() { do(shift.GiveUp) })
	case idApron:
		if p.working() {
			do(shift.HangUp)
		} else {
			do(shift.TakeApron)
		}
	}
}
