package main

import (
	"slices"
	"testing"

	"nightcap/cmd/internal/console"
	"nightcap/game/state"
)

// The console only finds the way from station to station. All that is done there is done with real keys.
func TestABurgerIsCookedAndServedWithKeys(t *testing.T) {
	d := openDesk(t, "play")
	d.Await("ready")
	use := func(thing state.ID, what string, so func(console.Report) bool) {
		d.Do("goto " + string(thing))
		d.hand("key", "e")
		d.Until(what, so)
	}
	holds := func(station state.ID, stage string) func(console.Report) bool {
		return func(s console.Report) bool {
			return slices.ContainsFunc(s.Thing(station).Holds, func(g console.Good) bool { return string(g.Stage) == stage })
		}
	}
	carries := func(parts int) func(console.Report) bool {
		return func(s console.Report) bool {
			stack := s.Person(s.Me).Carrying
			return len(stack) == 1 && 1+len(stack[0].With) == parts
		}
	}
	use("open-sign", "E turned the sign", func(s console.Report) bool { return s.Shift.Phase == "prep" })
	d.hand("key", "y")
	d.Until("Y opened the doors", func(s console.Report) bool { return s.Shift.Phase == "service" })

	use("patties-1", "E took a patty", carries(1))
	use("hob-1", "E put it on", func(s console.Report) bool { return len(s.Thing("hob-1").Holds) == 1 })
	use("plates-1", "E took a plate", carries(1))
	use("buns-1", "E added a bun", carries(2))
	d.Until("the patty cooked", holds("hob-1", "cooked"))
	use("hob-1", "E added the patty", carries(3))

	s := d.Until("someone wanted to order", func(s console.Report) bool { return len(s.Customers) > 0 && s.Customers[0].Wants != nil })
	table := *s.Customers[0].Table
	use(table, "E took the order", func(s console.Report) bool { return *s.Customers[0].Wants == "burger" })
	use(table, "they ate it and paid", func(s console.Report) bool { return s.Shift.Served == 1 && s.Shift.Till >= 5 })

	use(table, "E took the dirty plate", carries(1))
	use("sink-1", "E put it in the sink", holds("sink-1", "dirty"))
	d.hand("keydown", "e")
	d.Until("holding E washed it", holds("sink-1", "clean"))
	d.hand("keyup", "e")
	equal(t, "what letting go of E took", len(d.Me().Carrying), 0)
}
