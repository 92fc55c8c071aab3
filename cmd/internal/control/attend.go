package control

import (
	"nightcap/cmd/internal/keys"
	"nightcap/game/refusal"
	"nightcap/game/state"
	"nightcap/game/use"
	"nightcap/game/world"
)

// SignalKind is what has happened between the player and a thing.
type SignalKind string

// The signals. Every one that begins something is followed by the one that ends it.
const (
	HoverIn   SignalKind = "hover-in"
	HoverOut  SignalKind = "hover-out"
	NearEnter SignalKind = "near-enter"
	NearLeave SignalKind = "near-leave"
	Pressed   SignalKind = "pressed"
	Released  SignalKind = "released"
)

// Signal is for this player alone.
type Signal struct {
	Kind  SignalKind
	Thing state.ID
}

// noticeEvery is how often nearness is looked at while no key changes.
const noticeEvery = state.Second / 15

// Target is a thing, and the press that would work it. Without a thing's ID it is nothing.
type Target struct {
	use.Thing
	Press use.Press
}

// attention is what the player was last found to point at and be near.
type attention struct {
	// Hovered is under the pointer, and within its reach unless a click would walk there.
	Hovered Target
	// Near is by button.
	Near [use.SitButton + 1]Target

	sinceNoticed state.Tick
	keyOn        [use.SitButton + 1]state.ID
	pointerOn    Target
}

func (p *Player) signal(kind SignalKind, thing state.ID) {
	if thing != "" {
		p.Signals.Emit(Signal{kind, thing})
	}
}

func (p *Player) shift(from *Target, to Target, out, in SignalKind) {
	before := from.ID
	if *from = to; before != to.ID {
		p.signal(out, before)
		p.signal(in, to.ID)
	}
}

// pointed is what the pointer is on, in reach or not.
func (p *Player) pointed() (t Target) {
	if p.Pointer != nil {
		t.Thing, t.Press, _ = world.Catalog().Point(p.World, p.Me, *p.Pointer)
	}
	return t
}

// Notice brings Hovered and Near up to date.
func (p *Player) Notice() {
	w, hovered := p.World, p.pointed()
	if hovered.ID != "" && !hovered.walkedTo() && !p.reaches(hovered) {
		hovered = Target{}
	}
	p.shift(&p.Hovered, hovered, HoverOut, HoverIn)
	intended, meant := p.intended()
	for button := range p.Near {
		near := intended
		if !meant || near.Button != use.Button(button) {
			thing, _ := world.Catalog().Nearest(w, p.Me, use.Button(button))
			near = Target{thing, use.Press{Thing: thing.ID}}
		}
		p.shift(&p.Near[button], near, NearLeave, NearEnter)
	}
	p.sinceNoticed = 0
}

// Usable reports whether working a target would do something.
func (p *Player) Usable(t Target) bool {
	if t.ID == "" {
		return false
	}
	err := t.Subject.Refusal(p.World, p.Me, t.Press)
	return err == nil || t.Work != "" && needsWork(err)
}

func (p *Player) reaches(t Target) bool { return t.ReachRefusal(p.World, p.Me, t.Press) == nil }

// walkedTo reports whether a click from afar walks there.
func (t Target) walkedTo() bool { return t.AtHand && !t.NoFeedback }

// Target is what a button would work: what the player points at, or else what is nearest.
func (p *Player) Target(button use.Button) Target {
	if p.Hovered.Button == button && p.Usable(p.Hovered) && p.reaches(p.Hovered) {
		return p.Hovered
	}
	return p.Near[button]
}

// buttons has the sit key act as it goes down, and the use key as it comes up.
func (p *Player) buttons(pressed, released keys.Set) {
	for button, key := range [...]keys.Action{use.UseButton: keys.Use, use.SitButton: keys.Sit} {
		if on := &p.keyOn[button]; pressed.Has(key) && (key != keys.Sit || !p.Perched()) {
			*on = p.Target(use.Button(button)).ID
			p.signal(Pressed, *on)
		} else if released.Has(key) {
			p.signal(Released, *on)
			*on = ""
		}
	}
	if pressed.Has(keys.Sit) && !p.Perched() {
		p.work(p.Target(use.SitButton), refusal.NoSeat)
	}
	if released.Has(keys.Use) && !p.letGo(&p.key) {
		p.work(p.Target(use.UseButton), refusal.Nothing)
	}
}

func (p *Player) work(t Target, otherwise refusal.Reason) {
	if t.ID == "" {
		p.ruled(otherwise)
		return
	}
	p.spent = p.held
	p.Halt()
	p.press(t)
}

// click works a thing, and if it is one that is used at arm's length, first walks or turns to it.
func (p *Player) click(t Target) {
	const chases = 3
	if !t.walkedTo() {
		p.work(t, "")
		return
	}
	thing, err := world.Catalog().Find(p.World, p.Me, t.ID)
	if err != nil {
		p.ruled(err)
	} else if t, inReach := p.Aim(thing); inReach {
		p.face(thing, p.Where().Spot())
		p.work(t, "")
	} else {
		p.fetch(thing, chases)
	}
}

// PointerDown presses the pointer's button on whatever it is on.
func (p *Player) PointerDown() { p.PressOn(p.pointed()) }

// PressOn presses the pointer's button on a thing.
func (p *Player) PressOn(t Target) {
	p.PointerUp(false)
	p.pointerOn = t
	p.signal(Pressed, t.ID)
}

// PointerUp lets the button go. A click works the thing that it went down on, which may have walked on since.
func (p *Player) PointerUp(click bool) {
	t := p.pointerOn
	p.pointerOn = Target{}
	if p.signal(Released, t.ID); !p.letGo(&p.button) && click && t.ID != "" {
		p.click(t)
	}
}
