package window

import (
	"nightcap/cmd/internal/settings"
	"nightcap/cmd/internal/visit"
	"nightcap/cmd/internal/window/coach"
	"nightcap/game/bar"
	"nightcap/game/state"
	"nightcap/game/world"
	"nightcap/render/sound"
	"nightcap/render/ui"
)

// choose acts on what the player chose.
func (g *game) choose(c ui.Choice) {
	m := &g.model
	if c.Kind != ui.ChoseNothing && c.Kind != ui.ChoseSlide && c.Kind != ui.ChoseName {
		g.sound.Cue(sound.Tap)
	}
	if m.Screen == ui.ScreenForm {
		g.fill(c)
		return
	}
	if m.Screen == ui.ScreenBuild {
		g.play.bench.Choose(c)
		return
	}
	switch c.Kind {
	case ui.ChosePlay:
		g.onceDressed(func() { g.open(visit.Play, g.chosenBar()) })
	case ui.ChoseHost:
		g.onceDressed(func() { g.open(visit.Host, g.chosenBar()) })
	case ui.ChoseStep:
		g.stepBar(c.By)
	case ui.ChoseJoin:
		g.onceDressed(func() { m.Screen, m.Title.Message, m.Join = ui.ScreenJoin, "", ui.Join{Invitation: m.Join.Invitation} })
	case ui.ChoseLook:
		g.dressFirst(func() {})
	case ui.ChoseSettings:
		g.tuner, m.Screen = &tuner{group: settings.Game, back: m.Screen}, ui.ScreenForm
	case ui.ChoseSay:
		g.say(c.Text)
	case ui.ChoseSlot:
		g.emote(c.ID)
	case ui.ChoseConnect:
		g.find(c.Invitation)
	case ui.ChoseCancel:
		g.cancelJoin()
	case ui.ChosePause:
		g.pause()
	case ui.ChoseClose:
		g.close()
	case ui.ChoseOrder, ui.ChoseAction, ui.ChoseAnswer:
		g.act(c.ID)
	case ui.ChoseLeave:
		g.beforeLeaving("Leave", func() { g.leave("") })
	case ui.ChoseQuit:
		g.beforeLeaving("Quit", func() { g.quit = true })
	}
}

// act does what a card, an action or an answer is for.
func (g *game) act(id ui.ID) {
	switch g.model.Screen {
	case ui.ScreenJoin:
		if b := g.Config.Friends.Value.Bars[settings.BarID(id)]; b != nil {
			g.find(b.Invitation)
		}
	case ui.ScreenMenu, ui.ScreenBook:
		if p := g.play; !p.reading {
			p.Ask(world.Intent{Verb: world.Order, Item: bar.ItemID(id)})
		} else if id == idCards {
			p.carding = !p.carding
		} else {
			p.turn(id)
		}
	case ui.ScreenVote:
		g.play.vote(id)
	case ui.ScreenTally:
		g.actShift(id)
	case ui.ScreenQuestion:
		g.answer(id)
	default:
		g.actPaused(id)
	}
}

// fill acts on what was chosen on the settings screen, on the friends screen or at a mirror.
func (g *game) fill(c ui.Choice) {
	switch {
	case c.Kind == ui.ChoseNothing:
	case g.tuner != nil && c.Kind == ui.ChoseClose:
		g.model.Screen, g.tuner = g.tuner.back, nil
	case g.tuner != nil:
		g.tune(c)
	case g.scout != nil:
		g.survey(c)
	case g.lobby != nil:
		g.keepOrder(c)
	case c.Kind == ui.ChoseClose && g.play != nil && g.play.visit.Adrift():
		g.pause() // there is no host to let the player step away
	case c.Kind == ui.ChoseClose:
		g.finishDressing()
	default:
		g.dress(c)
	}
}

func (g *game) close() {
	switch g.model.Screen {
	case ui.ScreenJoin:
		g.model.Screen = ui.ScreenTitle
	case ui.ScreenMenu:
		if g.play.visit.Adrift() && !g.play.reading {
			g.pause() // there is no host to close it
			return
		}
		g.play.reading = false
		g.play.Ask(world.Intent{Verb: world.CloseMenu})
	case ui.ScreenBook:
		g.play.reading = false
	case ui.ScreenTally:
		g.play.duty.tallying = false
	case ui.ScreenVote:
		g.play.duty.voting = false
	case ui.ScreenQuestion:
		g.dismiss()
	case ui.ScreenChat, ui.ScreenWheel:
		g.model.Screen = ui.ScreenPlaying
	default:
		g.play.Pause(false)
		g.model.Screen = ui.ScreenPlaying
	}
}

func (g *game) open(how func(visit.Config, string) (*visit.Visit, error), name string) {
	if v, err := how(g.Config, name); err != nil {
		g.model.Title.Message = visit.Sentence(err)
	} else {
		g.rememberBar(name)
		g.enter(v)
	}
}

func (g *game) enter(v *visit.Visit) {
	v.Start()
	g.play, g.backdrop, g.overlays, g.bars = g.newPlay(v), nil, overlays{}, bars{}
	g.play.Refused.Connect(nil, g.refuse)
	g.play.Signals.Connect(nil, g.play.mouse.signal)
	v.Noticed.Connect(nil, g.ui.Notify)
	v.Achieved.Connect(nil, g.acclaim)
	v.Events.Connect(nil, g.hearFeats)
	v.Events.Connect(nil, func(e state.Event) {
		g.ui.Notify(g.play.news(e))
		g.play.hearShift(e)
		g.learn(string(coach.Learnt(v.World, v.Me, e)))
		g.play.announce(caption(v.World, e))
		if g.sound.Hear(g.earshot(), e); e.Kind == state.Said && e.Who != v.Me {
			g.sound.Cue(sound.Message)
		} else if e.Kind == state.Knocked && g.play.keepsDoor() {
			g.sound.Cue(sound.Knock)
			g.play.announce("A knock at the door")
		}
	})
	if g.model.Screen, g.model.Title.Message = ui.ScreenPlaying, ""; v.IsOpen() && g.console == nil {
		g.model.Screen = ui.ScreenPause // where the code is
	}
	if g.console != nil {
		g.console.Enter(v, g.play.Player)
	}
}

// leave goes back to the title, and says why if the player did not ask to.
func (g *game) leave(why string) {
	if err := g.end(); err != nil {
		why = visit.Sentence(err)
	}
	g.model.Screen, g.model.Title.Message, g.model.HUD, g.overlays = ui.ScreenTitle, why, ui.HUD{}, overlays{}
}

// end closes any visit. The error is that the bar could not be saved.
func (g *game) end() error {
	g.cancelJoin()
	if g.play == nil {
		return nil
	}
	if g.console != nil {
		g.console.Exit()
	}
	g.play.mouse.free()
	defer func() { g.play = nil }()
	return g.play.visit.Close()
}
