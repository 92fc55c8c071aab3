package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/quasilyte/gsignal"

	"nightcap/cmd/internal/keys"
	"nightcap/cmd/internal/visit"
	"nightcap/cmd/internal/window/workbench"
	"nightcap/game/space"
	"nightcap/render/sound"
	"nightcap/render/ui"
)

func (g *game) newBench(v *visit.Visit) *workbench.Bench {
	b := workbench.New(v, g.Config.Data)
	b.Told.Connect(nil, g.ui.Notify)
	b.Refused.Connect(nil, g.refuse)
	b.Taken.Connect(nil, func(gsignal.Void) { g.ui.Release() })
	b.Made.Connect(nil, func(gsignal.Void) { g.sound.Cue(sound.Tap) })
	return b
}

func (g *game) refuse(err error) {
	if g.report(err); err != nil {
		g.sound.Cue(sound.Refusal)
	}
}

func (g *game) toggleBuilding() {
	if b := g.play.bench; b.IsOpen() {
		b.Close()
	} else {
		g.refuse(b.Open())
	}
}

func set(actions ...keys.Action) (s keys.Set) {
	for _, a := range actions {
		s = s.With(a)
	}
	return s
}

// tickBuild gives a tick to the bench, and returns the keys that are left for the avatar.
func (g *game) tickBuild(free bool, held, struck keys.Set) keys.Set {
	p, b := g.play, &g.buttons
	if !g.ui.Typing() {
		p.bench.Typed("")
	} else {
		p.bench.Typed(g.ui.Focused())
	}
	left := keys.Movement | set(keys.Stroll, keys.Sprint)
	if held&keys.Movement != 0 || b.walk != (space.Spot{}) || b.look != (space.Spot{}) {
		g.ui.Release()
	}
	// A press that the panel has just taken is not also for the bar.
	steered := g.ui.Steered() || p.steered
	if p.steered = g.ui.Steered(); !steered {
		left |= set(keys.LookLeft, keys.LookRight, keys.LookUp, keys.LookDown)
	} else {
		struck = 0
	}
	if g.answerable() && !held.Has(keys.Stroll) {
		left |= yesAndNo()
	}
	if b.onPad {
		left = left.With(keys.Players) &^ set(keys.Sprint) // to zoom; and its trigger frees from the grid
	} else if !steered {
		left = left.With(keys.Jump)
	}

	in := p.pointToBuild(free, g.size, g.ui.Covered(), held&left)
	if in.Click = in.Click || struck.Has(keys.Use); b.onPad {
		in.Spin = int(held.Axis(keys.Toast, keys.Wheel))
		in.Turn, in.Free = int(struck.Axis(keys.Toast, keys.Wheel)), held.Has(keys.Sprint)
		in.Lift, in.Discard = struck.Has(keys.Sit), struck.Has(keys.Put)
		if struck.Has(keys.Eat) {
			p.bench.Choose(ui.Choice{Kind: ui.ChoseAction, ID: ui.IDUndo})
		}
	} else {
		way := 1
		if held.Has(keys.Sprint) {
			way = -1
		}
		in.Spin, in.Turn = way*int(held.Axis(keys.Door, keys.Close)), way*int(struck.Axis(keys.Door, keys.Close))
		in.Free, in.Lift, in.Twin = held.Has(keys.Stroll), struck.Has(keys.Sit), struck.Has(keys.Toast)
		in.Discard = free && (inpututil.IsKeyJustPressed(ebiten.KeyDelete) || inpututil.IsKeyJustPressed(ebiten.KeyBackspace))
	}
	if p.bench.Tick(in); ebiten.IsKeyPressed(ebiten.KeyControl) && ebiten.KeyName(b.bound[keys.Forward]) == "z" {
		left &^= set(keys.Forward) // on AZERTY, that is undo
	}
	return held & left
}

// pointToBuild works the camera and the pointer for one tick of building.
func (p *play) pointToBuild(free bool, size image.Point, panel image.Rectangle, held keys.Set) (in workbench.Input) {
	m := &p.mouse
	if !m.down {
		m.grabbing = p.bench.Grabs() && !m.locked
	}
	dragged := m.dragged
	pixels, clicked := m.read(free, size, panel)
	p.Pointer, p.pointed, in.Yaw = nil, m.at, p.Camera.Yaw
	if p.PointerUp(false); !free {
		return in
	}
	if m.grabbing = m.grabbing && m.primary; m.grabbing {
		pixels, in.Grab, in.Holding = image.Point{}, m.dragged && !dragged, m.down
	}
	if p.buttons.onPad && m.idle > 0 || m.locked {
		p.pointed = image.Pt(size.X/2, size.Y*9/20)
	}
	over := p.pointed.In(panel)
	if !over && p.pointed.In(image.Rectangle{Max: size}) && (!m.dragged || m.grabbing) {
		in.Ray, in.Click = p.ray(p.pointed), clicked
	}
	p.lookedAt = p.World.Now // so the camera does not drift
	drag, push := p.looking(pixels, size, held)
	p.swivel(drag, push, held, !over)
	return in
}

func (b *buttons) buildKeys() workbench.Keys {
	k := workbench.Keys{Free: b.label(keys.Stroll), Lift: b.label(keys.Sit)}
	if b.onPad {
		k.Click, k.Turn, k.Free = b.label(keys.Use), b.label(keys.Wheel)+" "+b.label(keys.Toast), b.label(keys.Sprint)
		k.Discard, k.Undo, k.Panel, k.Back = b.label(keys.Put), b.label(keys.Eat), "Pad", b.label(keys.Jump)
		return k
	}
	k.Drag = "Drag"
	k.Click, k.Turn, k.Twin, k.Discard, k.Undo, k.Back = "Click", b.label(keys.Door), b.label(keys.Toast), "Delete", "Ctrl+Z", "Esc"
	return k
}

// labelBuild puts the bench's words under the pointer.
func (p *play) labelBuild(hud *ui.HUD, height int) {
	name, why := p.bench.Label()
	if hud.Prompt = (ui.Prompt{Text: name, At: p.pointed.Add(image.Pt(0, height/10))}); why != nil {
		hud.Prompt.Text, hud.Prompt.Refusal, hud.Prompt.At.Y = visit.Sentence(why), true, p.pointed.Y+height/8
	} else if p.buttons.onPad || p.mouse.locked {
		hud.Reticle = p.pointed
	}
}

// progress is what the HUD's small bar shows.
func (p *play) progress() ui.Progress {
	if share, busy := p.Fetching(); busy {
		return ui.Progress{Label: "Fetching furniture", Share: share}
	}
	return p.bench.Progress()
}
