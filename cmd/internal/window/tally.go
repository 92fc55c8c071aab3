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
	idShop    ui.ID = "shop"
	idVote    ui.ID = "vote"
	idFloor   ui.ID = "floor"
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
	d.tallying = d.tallying && over != 0 && d.running && !p.walkedOff()
}

// walkedOff closes a screen that came up by itself. Only the console walks while one is open.
func (p *play) walkedOff() bool { return p.scripted && (p.Stride() != 0 || p.World.Walks.Has(p.Me)) }

func (p *play) describeTally(m *ui.Tally) {
	w, t := p.World, p.World.Tallies.At(state.Lounge)
	*m = ui.Tally{Chores: m.Chores[:0], Shares: m.Shares[:0], Actions: m.Actions[:0], Figures: append(m.Figures[:0],
		ui.Figure{Label: "Customers", Value: int(t.Served)}, ui.Figure{Label: "Takings", Value: int(t.Takings), Coins: true},
		ui.Figure{Label: "Tips", Value: int(t.Tips), Coins: true}, ui.Figure{Label: "In the till", Value: int(w.Run().Till), Coins: true},
		ui.Figure{Label: "Research", Value: int(t.Research), Study: true}, ui.Figure{Label: "Wage, each", Value: int(t.Wage), Coins: true})}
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
	switch {
	case p.mayShift(shift.Retry):
		m.Actions = append(m.Actions, ui.Action{ID: idRetry, Label: "Try again from day 1"}, ui.Action{ID: idFloor, Label: "Try another floor…"})
	case p.working():
		onward := ui.Action{ID: idGoOn, Label: fmt.Sprint("On to day ", w.Run().Day)}
		if p.mayVote() {
			onward = ui.Action{ID: idVote, Label: "Choose a card"}
		}
		m.Actions = append(m.Actions, onward, ui.Action{ID: idShop, Label: "Go to the shop"})
	default:
		m.Actions = append(m.Actions, ui.Action{ID: idGoOn, Label: "Close"})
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
	offer(idVote, "Choose a card", p.mayVote())
	offer(idFloor, either(w.Running(), "Another floor…", "Start a run…"), p.mayShift(shift.Relocate))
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
	case idVote:
		g.close()
		p.duty.voting, p.duty.offered = true, true
	case idShop:
		g.close()
		g.refuse(p.bench.Open())
	case idFloor:
		g.chooseFloor()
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
