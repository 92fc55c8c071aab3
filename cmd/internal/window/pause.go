package window

import (
	"nightcap/cmd/internal/visit"
	"nightcap/game/build"
	"nightcap/game/door"
	"nightcap/game/world"
	"nightcap/render/ui"
)

// The actions of the pause screen.
const (
	idBreakage  ui.ID = "breakage"
	idBuild     ui.ID = "build"
	idStartOver ui.ID = "start-over"
	idQuestion  ui.ID = "question"
	idOpen      ui.ID = "open"
	idShut      ui.ID = "shut"
	idFriends   ui.ID = "friends"
)

func (g *game) pause() {
	g.model.Screen, g.dresser, g.play.trying = ui.ScreenPause, nil, nil
	g.play.Pause(true)
}

func (p *play) sturdy() bool { return p.World.Houses.At(p.World.Bodies.At(p.Me).Venue).Sturdy }

// hostsOthers reports whether anyone depends on this computer.
func (p *play) hostsOthers() bool { return p.visit.Hosting() && door.Count(p.World) > 1 }

func (p *play) describePause(pause *ui.Pause) {
	v := p.visit
	*pause = ui.Pause{
		Controls: p.buttons.controls(), People: p.people(pause.People[:0]), Actions: pause.Actions[:0], Door: pause.Door[:0],
		Stopped: p.World.Paused(),
	}
	if inv, open := v.Invitation(); open {
		pause.Invitation, pause.Note = inv.Code.Dashed(), either(p.World.Door().Locked, "The door is locked.", "Anyone who has the code can come.")
	}
	if site := p.World.Run().Site; site.Size != 0 && p.World.Running() {
		pause.Floor, pause.Seed = "A "+site.Size.String()+" floor, from the seed", site.Seed
	}
	if q := v.Question(); q.Topic != "" {
		pause.Actions = append(pause.Actions, ui.Action{ID: idQuestion, Label: either(q.Topic == visit.TakeProgress, "Carry on from theirs?", q.Title)})
	}
	running := p.World.Running()
	if pause.Actions = p.shiftActions(pause.Actions); !running || build.Permission(p.World, p.Me) == nil {
		pause.Actions = append(pause.Actions, ui.Action{ID: idBuild, Label: either(running, "Shop", "Build")})
	}
	if v.Own() {
		gate := ui.Action{ID: idShut, Label: "Close to friends"}
		if !v.IsOpen() {
			gate, pause.Note = ui.Action{ID: idOpen, Label: "Open to friends"}, "Friends can join you just as you are."
		}
		pause.Door = append(pause.Door, gate)
	}
	if v.Own() && !running {
		pause.Actions = append(pause.Actions,
			ui.Action{ID: idBreakage, Label: either(p.sturdy(), "Breakage: off", "Breakage: on")}, ui.Action{ID: idStartOver, Label: "Start over"})
	}
	pause.Door = append(pause.Door, ui.Action{ID: idFriends, Label: "Friends…"})
}

func (g *game) actPaused(id ui.ID) {
	p := g.play
	switch id {
	case idBreakage:
		p.Ask(world.Intent{Verb: world.AllowBreakage, Yes: p.sturdy()})
	case idBuild:
		g.close()
		g.refuse(p.bench.Open())
	case idStartOver:
		g.confirm("Start over?", visit.StartOverWarning, "Keep my bar", "Start over", func() {
			g.model.Screen = ui.ScreenPlaying
			p.Pause(false)
			g.report(p.visit.StartOver())
		})
	case idOpen:
		g.report(p.visit.Open())
	case idShut:
		if shut := func() { g.report(p.visit.Shut()) }; p.hostsOthers() {
			g.confirm("Close the bar?", visit.CloseWarning, "Stay open", "Close the bar", shut)
		} else {
			shut()
		}
	case idFriends:
		g.lobby, g.model.Screen = &lobby{tab: tabPeople}, ui.ScreenForm
	case idQuestion:
		g.relay(p.visit.Question(), false)
	default:
		g.actShift(id)
	}
}

// beforeLeaving tells a host what would become of their guests, and goes if they still want to.
func (g *game) beforeLeaving(verb string, leave func()) {
	p := g.play
	if p == nil || !p.hostsOthers() {
		leave()
		return
	}
	g.confirm(verb+" for tonight?", "", "Stay", verb, leave)
	g.asking.refresh = func(q *ui.Question) bool {
		q.Text = "Nobody here has offered to keep the bar going, so it closes when you go."
		if heir, named := p.World.People.Get(p.World.Door().Heir); named {
			q.Text = heir.Name + " will keep the bar going, and the code goes on working."
		}
		return true
	}
}
