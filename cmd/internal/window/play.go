package window

import (
	"cmp"
	"image"
	"math"
	"slices"
	"time"

	"nightcap/cmd/internal/control"
	"nightcap/cmd/internal/keys"
	"nightcap/cmd/internal/settings"
	"nightcap/cmd/internal/visit"
	"nightcap/cmd/internal/window/workbench"
	"nightcap/game/look"
	"nightcap/game/mirror"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/camera"
	"nightcap/render/scene"
	"nightcap/render/ui"
	"nightcap/render/view"
)

// play is a visit as the window shows it.
type play struct {
	*control.Player
	visit          *visit.Visit
	prefs          *settings.Settings
	character      *settings.Character
	buttons        *buttons
	scene          *scene.Scene
	pictures       *pictures
	bench          *workbench.Bench
	pointed        image.Point // by the builder
	steered, typed bool        // the build panel, or a field on it, had the keys in the last tick
	mouse          mouse
	focus          focus
	last           sighting
	knocker        knocker
	duty           duty
	cutaway        camera.Cutaway

	commanded keys.Set    // by the console, in the last tick
	adrift    state.Tick  // for so long
	raised    visit.Topic // and since then left to the Escape menu
	ousted    state.ID    // whose leaving has been told already
	reading   bool        // the journal or the recipe book
	cooking   bool        // it is the recipe book
	carding   bool        // and it is open at the cards
	leaf      ui.ID       // or one of the album's pages
	readying  keys.Set    // yes or no is down for the day's preparation
	scripted  bool        // there is a console
	came      state.Tick  // on the window's clock
	trying    *look.Look  // at a mirror
	aim       space.Spot  // on a dartboard
	ambience  string
	caption   string
	captioned state.Tick
	wheeled   state.Tick // when the wheel was opened, on the window's clock
	bareUntil state.Tick // on the window's clock, for a photo
	bare      bool

	lens     camera.Lens
	aside    float32 // how far the camera has turned to keep clear of a menu, in degrees
	seconds  float64 // the bar's clock, smoothed
	ticked   time.Time
	drawn    time.Time
	share    float32 // of the next tick that has passed
	lookedAt state.Tick
}

func (g *game) newPlay(v *visit.Visit) *play {
	now := time.Now()
	p := &play{
		Player: control.New(v.Guest), visit: v, prefs: &g.Settings.Value, character: &g.Config.Character.Value, buttons: &g.buttons,
		bench: g.newBench(v), scene: scene.New(), pictures: newPictures(), seconds: v.World.Now.Seconds(), ticked: now, drawn: now,
		scripted: g.console != nil, came: g.ticks, duty: duty{running: v.World.Running(), dropped: map[state.ID]string{}},
	}
	p.bench.Picture = p.pictures.parts
	p.scene.Stock(v.Models())
	p.follow()
	return p
}

// sighting is the replica as it was a tick ago.
type sighting struct {
	me     state.ID
	now    state.Tick
	at     space.Spot
	venues uint64 // their revision, which every snapshot changes
}

// follow begins the picture afresh when the bar has been swapped for another, but not for a mere change of host.
func (p *play) follow() {
	const leap, stride = 2 * state.Second, 1.5 // metres
	w, before := p.World, p.last
	p.last = sighting{p.Me, w.Now, p.Where().Spot(), w.Venues.Revision()}
	if p.adrift++; !p.visit.Adrift() {
		p.adrift = 0
	}
	if p.last.venues == before.venues {
		return
	}
	p.pictures.draw(w)
	p.lookedAt, p.captioned = min(p.lookedAt, w.Now), min(p.captioned, w.Now)
	moved := p.Me != before.me || space.Apart(p.last.at, before.at) > stride
	if before.me != "" && (moved || w.Now+leap < before.now) {
		p.scene, p.seconds, p.caption = scene.New(), w.Now.Seconds(), ""
		p.scene.Stock(p.visit.Models())
	}
	if moved {
		p.Camera, p.duty.working, p.duty.surveyed = camera.New(p.Where().Heading), false, nil
	}
}

// tickPlay passes one tick in a bar.
func (g *game) tickPlay(free bool) {
	p, m := g.play, &g.model
	held, struck := g.buttons.held(), g.buttons.struck&g.buttons.held()
	if g.answerable() && !free && m.Screen != ui.ScreenBuild {
		held |= g.buttons.typed & yesAndNo() // a friend's question can still be answered
	}
	if p.reading && g.buttons.typed&g.buttons.struck == keys.Set(0).With(keys.Book) {
		struck = struck.With(keys.Book)
	}
	if g.console != nil {
		held, struck, p.commanded = held|g.console.Held, struck|g.console.Held&^p.commanded, g.console.Held
	}
	p.Stick, p.Camera.FOV, p.Camera.Calm = g.buttons.walk, float32(p.prefs.FOV), p.prefs.ReducedMotion
	if p.Camera.Raised = p.bench.IsOpen(); m.Screen == ui.ScreenBuild {
		held = g.tickBuild(free, held, struck)
	} else {
		p.look(free, g.size, held)
		p.bench.Tick(workbench.Input{})
	}
	if g.console != nil {
		p.Pointer = cmp.Or(g.console.Pointer, p.Pointer)
	}
	p.Tick(p.knocker.answer(p, g.answerReady(held, struck)))
	p.ticked = time.Now()

	if fault := p.visit.FileFault(); fault != "" && m.Screen == ui.ScreenPlaying {
		g.ui.Warn(fault) // the player may be looking at their editor
	}
	g.summon(struck)
	p.followShift(g.ticks)
	g.followTalk()
	g.followQuestion()
	g.describeAsk(&m.HUD.Ask)
	var learnt string
	m.HUD.Hints, learnt = p.teach(m.HUD.Hints[:0], held)
	g.learn(learnt)
	if m.HUD.Progress = p.progress(); m.Screen == ui.ScreenBuild {
		m.HUD.Hints = p.bench.Hints(m.HUD.Hints[:0], g.buttons.buildKeys())
	}
	if m.HUD.People = m.HUD.People[:0]; held.Has(keys.Players) {
		m.HUD.People = p.people(m.HUD.People)
	}
	p.focus = p.findFocus(free && m.Screen == ui.ScreenPlaying)
	p.describe(m)
}

// summon works the keys that are the interface's own.
func (g *game) summon(struck keys.Set) {
	p, m := g.play, &g.model
	switch {
	case m.Screen == ui.ScreenWheel:
		// Held, the wheel acts on release. Tapped, it stays until something is picked or it is tapped again.
		const tap = state.Second / 3
		if slot, lifted := g.ui.Focused(), g.buttons.lifted.Has(keys.Wheel); lifted && slot != "" {
			g.emote(slot)
		} else if (g.buttons.struck | struck).Has(keys.Wheel) || lifted && g.ticks > p.wheeled+tap {
			m.Screen = ui.ScreenPlaying
		}
	case struck.Has(keys.Build) && (m.Screen == ui.ScreenPlaying || m.Screen == ui.ScreenBuild):
		g.toggleBuilding()
	case m.Screen == ui.ScreenBuild:
		if struck.Has(keys.Chat) && !g.buttons.onPad && !p.steered && !p.typed {
			m.Screen = ui.ScreenChat
		} else if struck.Has(keys.Lock) {
			p.mouse.lock(!p.mouse.locked)
		}
		p.typed = g.ui.Typing()
	case struck.Has(keys.Book):
		p.reading, p.cooking, p.carding, p.leaf = !p.reading, p.World.Running(), false, ""
	case m.Screen != ui.ScreenPlaying:
	case struck.Has(keys.Wheel):
		m.Screen, p.wheeled = ui.ScreenWheel, g.ticks
	case struck.Has(keys.Chat):
		m.Screen = ui.ScreenChat
	case struck.Has(keys.Lock):
		p.mouse.lock(!p.mouse.locked)
	case struck.Has(keys.Photo):
		g.photograph()
	}
}

// followTalk has a menu or the mirror open exactly while the host says so.
func (g *game) followTalk() {
	p, m := g.play, &g.model
	p.reading = p.reading && !p.World.Talks.Has(p.Me)
	wanted := ui.ScreenPlaying
	switch {
	case mirror.Facing(p.World, p.Me) != "":
		wanted = ui.ScreenForm
	case p.reading && p.cooking:
		wanted = ui.ScreenBook
	case p.World.Talks.Has(p.Me) || p.reading:
		wanted = ui.ScreenMenu
	case p.bench.IsOpen():
		wanted = ui.ScreenBuild
	case p.duty.tallying:
		wanted = ui.ScreenTally
	case p.duty.voting:
		wanted = ui.ScreenVote
	}
	if !slices.Contains([]ui.Screen{ui.ScreenPlaying, ui.ScreenBuild, ui.ScreenMenu, ui.ScreenBook, ui.ScreenTally, ui.ScreenVote}, m.Screen) && g.dresser == nil {
		return
	}
	if m.Screen, p.trying = wanted, nil; wanted != ui.ScreenForm {
		g.dresser = nil
		return
	}
	// Anything but what the screen last asked for is the console's doing, which the screen then shows.
	if me := p.World.People.At(p.Me); g.dresser == nil || !g.dresser.asked && (me.Name != g.dresser.last.Name || me.Look != g.dresser.last.Look) {
		g.dresser = &dresser{name: me.Name, look: me.Look, worn: me.Look.Hat, last: me}
	}
	p.wear(g.dresser)
	p.trying = &g.dresser.look
}

func (p *play) moment() scene.Moment {
	m := scene.Moment{World: p.World, Seconds: p.seconds, Where: p.shown, Calm: p.prefs.ReducedMotion, Overhead: p.Camera.Overhead()}
	if !p.bare {
		m.Me, m.Outlined, m.Trying, m.Sketch = p.Me, p.focus.outlined, p.trying, p.bench.Sketch()
	}
	return m
}

func (p *play) shown(who state.ID) state.Whereabouts {
	return p.Shown(who, p.seconds, p.Stride(), p.share)
}

// frame lists what to draw now, which may be between two ticks.
func (p *play) frame(size image.Point, covered image.Rectangle) *view.List {
	const adrift, catchUp = 0.5, 3 // seconds; per second
	now := time.Now()
	passed := now.Sub(p.drawn).Seconds()
	p.drawn, p.share = now, float32(min(1, now.Sub(p.ticked).Seconds()/visit.Period.Seconds()))
	p.seconds += passed
	if behind := p.World.Now.Seconds() - p.seconds; math.Abs(behind) > adrift {
		p.seconds += behind
	} else {
		p.seconds += behind * min(1, catchUp*passed)
	}

	// Only the picture has its roof off. A scripted click is aimed from under it.
	if p.Camera.Roofless, p.Camera.Aside = true, 0; p.bench.IsOpen() {
		p.Camera.Aside = float32(covered.Dx()) / float32(size.Y)
	}
	cam := p.View(p.shown(p.Me), float32(passed))
	p.Camera.Roofless = false
	cam = p.stepAside(cam, size, covered, float32(passed))
	p.lens = camera.NewLens(cam, size.X, size.Y)
	return p.scene.List(p.moment(), cam)
}

// ray runs through a pixel, from the first thing that is drawn there.
func (p *play) ray(at image.Point) *space.Ray {
	ray := p.lens.Ray(float32(at.X), float32(at.Y))
	if p.Camera.Overhead() {
		ray = p.cutaway.Past(ray)
	}
	return &ray
}

// stepAside turns the camera so that the player and whoever serves them show beside an open menu.
func (p *play) stepAside(cam view.Camera, size image.Point, covered image.Rectangle, seconds float32) view.Camera {
	const perSecond = 9
	var want float32
	ahead := cam.Target.Sub(cam.Eye)
	heading := space.HeadingOf(space.Floor(ahead))
	if talk, ok := p.World.Talks.Get(p.Me); ok && p.trying == nil && covered.Min.X > size.X/5 {
		middle := camera.NewLens(cam, size.X, size.Y).Ray(float32(covered.Min.X)/2, float32(size.Y)/2)
		want = float32(space.HeadingOf(space.Floor(middle.Dir)).To(space.HeadingOf(p.shown(talk.To).Spot().Sub(space.Floor(cam.Eye)))))
	}
	if p.aside += (want - p.aside) * min(1, perSecond*seconds); p.prefs.ReducedMotion {
		p.aside = want
	}
	cam.Target = cam.Eye.Add(space.Lift((heading + space.Heading(p.aside)).Dir().Mul(space.Floor(ahead).Len()), ahead[1]))
	return cam
}
