package device

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/kitchen"
	"nightcap/game/machine"
	"nightcap/game/plant"
	"nightcap/game/state"
)

// holds reports whether what a sensor looks for is so. Outside a run nothing is.
func holds(w *state.World, s plant.Job) bool {
	if s.To == "" || !w.Running() {
		return false
	}
	if s.When == bar.IsFull {
		return kitchen.Level(w, s.To) == state.Brimful
	}
	found := slices.ContainsFunc(kitchen.Inventory(w, s.To), func(id state.ID) bool {
		return s.Filter == "" || machine.Passes(s.Filter, w.Goods.At(id).Parts)
	})
	return found != (s.When == bar.IsEmpty)
}

// verdict is what a gate makes of its inputs. One with none is off, unless it is a not.
func (c *chain) verdict(gate *state.Part) bool {
	some, all := false, true
	for input, sense := range c.Inputs(gate) {
		so := c.w.On(input.ID) == sense
		some, all = some || so, all && so
	}
	switch gate.Furniture.Device {
	case bar.And:
		return some && all
	case bar.Not:
		return !some
	default:
		return some
	}
}

// set has a sensor or a gate say what it has found, if that is news. Its first finding always is.
func (c *chain) set(p *state.Part, on bool) {
	if c.stale(p.ID, on) && first(c.acted, act{p.ID, switching}) {
		c.flip(p, on, "")
	}
}

func (c *chain) stale(id state.ID, on bool) bool {
	s, told := c.w.Switches.Get(id)
	return !told || s.On != on
}

// watch has the stations, the sensors and the gates tell the wires what has changed. It goes by what is so and not by what
// has happened, so a load or a hand-over can miss nothing.
func watch(w *state.World) {
	c := &chain{w: w, Circuit: w.Circuit()}
	for _, p := range c.Gauged {
		gauge(w, p.ID)
	}
	Answer(w)
	var changed []plant.Job
	for _, s := range w.Plant().Sensors {
		if c.stale(s.ID, holds(w, s)) {
			changed = append(changed, s)
		}
	}
	if changed != nil {
		run(w, func(c *chain) {
			for _, s := range changed {
				c.set(c.Part(s.ID), holds(w, s))
			}
		})
	}
	if c.Unsettled(w) {
		for _, gate := range c.Gates {
			c.settle(gate)
		}
	}
}

// settle corrects a gate that a chain has left behind, having reached it before all its inputs. That counts as a wait, so
// a gate that feeds itself comes to rest like any other loop.
func (c *chain) settle(gate *state.Part) {
	on := c.verdict(gate)
	if !c.stale(gate.ID, on) {
		return
	}
	var latest state.Switch
	for input := range c.Inputs(gate) {
		if s := c.w.Switches.At(input.ID); s.Since > latest.Since || s.Since == latest.Since && s.Laps > latest.Laps {
			latest = s
		}
	}
	if latest.Laps < MaxLaps {
		run(c.w, func(c *chain) {
			c.laps = latest.Laps + 1
			c.set(gate, on)
		})
	}
}

func gauge(w *state.World, id state.ID) {
	level := state.Bare
	if w.Running() {
		level = kitchen.Level(w, id)
	}
	if level == w.Levels.At(id) {
		return
	}
	if w.Levels.Put(id, level); level == state.Brimful {
		w.Signal(id, bar.Filled, "")
	} else if level == state.Bare {
		w.Signal(id, bar.Emptied, "")
	}
}

// Rewired is for after a change in build mode. Whatever a sensor or a gate switches is brought into line with it, so a new
// wire or a moved belt need not wait for the next change.
func Rewired(w *state.World) {
	watch(w)
	run(w, func(c *chain) {
		logic := slices.Clone(c.Gates)
		for _, s := range w.Plant().Sensors {
			logic = append(logic, c.Part(s.ID))
		}
		for _, p := range logic {
			for _, word := range p.Words {
				wires := slices.Clone(c.From(word, switched(w.On(p.ID))))
				c.fire(slices.DeleteFunc(wires, func(wire bar.Wire) bool { return wire.Do != bar.DoOn && wire.Do != bar.DoOff }), "")
			}
		}
	})
}
