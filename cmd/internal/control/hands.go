package control

import (
	"errors"

	"nightcap/cmd/internal/keys"
	"nightcap/game/refusal"
	"nightcap/game/shift"
	"nightcap/game/state"
	"nightcap/game/use"
	"nightcap/game/world"
)

// How long a key is down before it is held, before a throw is at its hardest, and before a worker leaves for the door.
const (
	longPress  = state.Second / 5
	fullCharge = state.Second
	doorHold   = 3 * state.Second / 5
)

// ErrBrief answers a tap of the door key by a worker during service.
var ErrBrief = errors.New("during service, hold that key to go to the door")

// grip is a button that works while it is held.
type grip struct {
	ticks  state.Tick
	worked bool // so its release does not also act
}

// hands is the keys whose length matters.
type hands struct {
	key, button grip
	starting    bool       // the host has yet to rule on some work
	wound       state.Tick // for how long the put key has been down on goods
	doorHeld    state.Tick
}

// Working reports whether the player is at work on a station, a mess or a fire.
func (p *Player) Working() bool { return p.World.Works.Has(p.Me) }

// needsWork reports whether a refusal is one that working would mend.
func needsWork(err error) bool {
	return errors.Is(err, refusal.NeedsWork) || errors.Is(err, refusal.OnFire)
}

// press uses a target, or if all that it needs is work, starts on that.
func (p *Player) press(t Target) {
	if t.Work != "" && needsWork(t.Subject.Refusal(p.World, p.Me, t.Press)) {
		p.Ask(world.Intent{Verb: world.Work, Yes: true, Press: t.Press})
		return
	}
	p.Ask(world.Intent{Verb: world.Use, Press: t.Press})
}

// labour keeps the player at work while the use key or the pointer's button is held.
func (p *Player) labour() {
	if p.held.Has(keys.Use) {
		p.toil(&p.key, p.Hovered, true)
	}
	if p.pointerOn.Work != "" {
		p.toil(&p.button, p.pointerOn, p.button.worked)
	}
}

func (p *Player) toil(g *grip, first Target, orNearest bool) {
	if g.ticks++; g.ticks < longPress || p.starting || !p.World.Workers.Has(p.Me) {
		return
	}
	if p.Working() {
		g.worked = true
		return
	}
	if (g.ticks-longPress)%noticeEvery != 0 {
		return
	}
	at := func(t Target) bool {
		in := world.Intent{Verb: world.Work, Yes: true, Press: t.Press}
		if t.ID == "" || world.Refusal(p.World, p.Me, in) != nil {
			return false
		}
		g.worked, p.starting = true, true
		p.Do(in, func(error) { p.starting = false }) // someone else has finished it, and the next is looked for
		return true
	}
	if !at(first) && orNearest && !at(p.Near[use.UseButton]) {
		thing, _ := world.Catalog().NearestWork(p.World, p.Me)
		at(Target{thing, use.Press{Thing: thing.ID}})
	}
}

// letGo ends a grip and its work, and reports whether it did any.
func (p *Player) letGo(g *grip) bool {
	worked := g.worked
	if *g = (grip{}); worked {
		p.Ask(world.Intent{Verb: world.Work})
	}
	return worked
}

// Force is how hard the goods in hand would be thrown if the put key came up now, in hundredths.
func (p *Player) Force() (force uint8, charging bool) {
	if p.wound < longPress {
		return 0, false
	}
	return uint8(100 * (min(p.wound, fullCharge) - longPress) / (fullCharge - longPress)), true
}

// put sets a glass down as its key goes down. Goods are put down or thrown as it comes up.
func (p *Player) put(pressed, released keys.Set) {
	force, charging := p.Force()
	switch {
	case !p.World.Laden(p.Me):
		if p.wound = 0; pressed.Has(keys.Put) {
			p.Ask(world.Intent{Verb: world.Put})
		}
	case pressed.Has(keys.Put), p.wound > 0 && !released.Has(keys.Put):
		p.wound++
	case charging:
		p.wound = 0
		p.Ask(world.Intent{Verb: world.Throw, Force: force})
	case p.wound > 0:
		p.wound = 0
		p.Ask(world.Intent{Verb: world.Put})
	}
}

// door is next to the use key, so a slip of the finger must not take a worker out of the kitchen.
func (p *Player) door(pressed, released keys.Set) {
	busy := p.World.Run().Phase == state.Serving && p.World.Workers.Has(p.Me)
	if busy && released.Has(keys.Door) && p.doorHeld < doorHold {
		p.ruled(ErrBrief)
	}
	if p.doorHeld++; !p.held.Has(keys.Door) {
		p.doorHeld = 0
	}
	if busy && p.doorHeld == doorHold || !busy && pressed.Has(keys.Door) {
		p.Halt()
		p.Do(world.Intent{Verb: world.GoToDoor}, func(err error) {
			p.Camera.Yaw = p.Where().Heading
			p.ruled(err)
		})
	}
}

// build works the build key where there is no workbench to do it, and reports whether it has used the keys.
func (p *Player) build(pressed keys.Set) bool {
	worker, working := p.World.Workers.Get(p.Me)
	op := shift.StartBuilding
	switch {
	case !p.Benchless || !working:
		return false
	case worker.Building && (pressed.Has(keys.Build) || pressed.Has(keys.Close)):
		op = shift.StopBuilding
	case !pressed.Has(keys.Build):
		return false
	}
	p.Ask(world.Intent{Verb: world.Shift, Shift: shift.Command{Op: op}})
	return true
}
