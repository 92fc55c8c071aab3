// Package device is the rules of things that do things, and of the wires between them.
package device

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/move"
	"nightcap/game/state"
)

const (
	// MaxLaps is how many times wires may wait for a door or a panel and go on, after a person set them going.
	MaxLaps = 16
	// MaxEvents is how many events of one kind a chain tells of. The records say the rest.
	MaxEvents = 16
)

// faculty is one of the separate things that a piece can do.
type faculty uint8

const (
	opening faculty = iota
	switching
	striking
)

type act struct {
	piece state.ID
	faculty
}

// chain is all that follows at once from something. In it a piece acts once and a wire fires once, so no loop can go
// round, and its cost is linear in the wires and pieces that it touches.
type chain struct {
	w *state.World
	*state.Circuit
	laps   uint8
	queue  []state.Signal
	fired  map[bar.Wire]bool // ends of wires: From with On, or To with Do
	acted  map[act]bool
	events map[state.EventKind]int
	shut   bool // something solid has come back
}

// run has start set some things going, and follows the wires from them, nearest first.
func run(w *state.World, start func(*chain)) {
	c := &chain{w: w, Circuit: w.Circuit(), fired: map[bar.Wire]bool{}, acted: map[act]bool{}, events: map[state.EventKind]int{}}
	start(c)
	for i := 0; i < len(c.queue); i++ {
		s := c.queue[i]
		for _, word := range c.Words(s.From, s.Hook) {
			if wires := c.From(word, s.Hook); len(wires) > 0 && first(c.fired, bar.Wire{From: word, On: s.Hook}) {
				c.fire(wires, s.Who)
			}
		}
	}
	if c.shut {
		move.MakeWay(w)
	}
}

// first notes a key, and reports whether it is new.
func first[K comparable](seen map[K]bool, key K) bool {
	again := seen[key]
	seen[key] = true
	return !again
}

func (c *chain) fire(wires []bar.Wire, who state.ID) {
	for _, wire := range wires {
		if first(c.fired, bar.Wire{To: wire.To, Do: wire.Do}) {
			for _, p := range c.Answering(wire.To) {
				c.do(p, wire.Do, who)
			}
		}
	}
}

// happen tells the wires and everyone else of a hook, whose event has the same name.
func (c *chain) happen(p *state.Part, hook bar.Hook, who state.ID) {
	c.tell(p, state.EventKind(hook), who)
	c.queue = append(c.queue, state.Signal{From: p.ID, Hook: hook, Who: who})
}

func (c *chain) tell(p *state.Part, kind state.EventKind, who state.ID) {
	if c.events[kind]++; c.events[kind] <= MaxEvents {
		c.w.Emit(state.Event{Kind: kind, Who: who, What: p.ID})
	}
}

// do has a piece do a deed, if it is one of its own.
func (c *chain) do(p *state.Part, deed bar.Deed, who state.ID) {
	switch f, toggle := &p.Furniture, deed == bar.DoToggle; {
	case c.w.Broken(p.ID):
	case f.Opens() && (deed == bar.DoOpen || toggle && !c.staysOpen(p)):
		c.open(p, who, c.patience(p))
	case f.Opens() && (deed == bar.DoClose || toggle):
		c.close(p, who)
	case f.Gate():
		c.set(p, c.verdict(p))
	case f.Device == bar.Sensor:
	case f.Station.Conveys() && (deed == bar.DoOn || deed == bar.DoOff || toggle):
		c.drive(p, deed, who)
	case f.Switches() && (deed == bar.DoOn || deed == bar.DoOff || toggle):
		c.turn(p, deed == bar.DoOn || toggle && !c.w.On(p.ID), who)
	case f.Device == bar.Bell && deed == bar.DoRing:
		c.strike(p, bar.Rung, who)
	case f.Device == bar.Button && deed == bar.DoPress:
		c.strike(p, bar.Clicked, who)
	}
}

func (c *chain) turn(p *state.Part, on bool, who state.ID) {
	if c.w.On(p.ID) != on && first(c.acted, act{p.ID, switching}) {
		c.flip(p, on, who)
	}
}

func (c *chain) flip(p *state.Part, on bool, who state.ID) {
	c.w.Switches.Put(p.ID, state.Switch{On: on, Since: c.w.Now, BeganOff: p.Off, Laps: c.laps})
	c.happen(p, switched(on), who)
}

func switched(on bool) bar.Hook {
	if on {
		return bar.SwitchedOn
	}
	return bar.SwitchedOff
}

// drive switches the whole run that a belt is part of. One belt that is off halts it, so that takes one record, and the
// wires hear of it from them all.
func (c *chain) drive(p *state.Part, deed bar.Deed, who state.ID) {
	t := c.w.Plant().Tile(p.ID)
	if t == nil || c.acted[act{t.Run.ID, switching}] {
		return
	}
	on := c.w.Halted(t.Run)
	if deed == bar.DoOn && !on || deed == bar.DoOff && on {
		return
	}
	c.acted[act{t.Run.ID, switching}] = true
	for _, other := range t.Run.Tiles {
		if c.w.On(other.ID) != on && (on || other == t) {
			c.flip(c.Part(other.ID), on, who)
		} else {
			c.queue = append(c.queue, state.Signal{From: other.ID, Hook: switched(on), Who: who})
		}
	}
}

// strike rings a bell or presses a button.
func (c *chain) strike(p *state.Part, hook bar.Hook, who state.ID) {
	if first(c.acted, act{p.ID, striking}) {
		c.w.Motions.Put(p.ID, state.Motion{Since: c.w.Now})
		c.happen(p, hook, who)
	}
}

// Answer has the wires answer what has been signalled, in one chain for each hook. Going comes before coming, so a door
// that two plates hold stays open for someone who steps from one to the other.
func Answer(w *state.World) {
	if w.Signals.Len() == 0 {
		return
	}
	var signals []state.Signal
	for key, s := range w.Signals.All() {
		signals = append(signals, s)
		w.Signals.Delete(key)
	}
	for _, hook := range []bar.Hook{bar.Left, bar.StoodUp, bar.Entered, bar.SatOn, bar.Clicked, bar.Ordered, bar.Emptied, bar.Filled, bar.Done} {
		if same := slices.DeleteFunc(slices.Clone(signals), func(s state.Signal) bool { return s.Hook != hook }); len(same) > 0 {
			run(w, func(c *chain) { c.queue = same })
		}
	}
}
