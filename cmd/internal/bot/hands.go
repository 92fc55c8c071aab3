package bot

import (
	"slices"

	"nightcap/game/recipe"
)

// cook is the bot during service. Its steps report whether the job in hand can go on; when one cannot, the job is
// dropped, and what is left of it is cleared away before the next.
type cook struct {
	*Bot
	wanted func() bool // whether the job is still worth finishing; nil is always
	own    []ID        // the goods that it has left on stations
	seen   map[ID]sighting
}

// longestWait is for a station or a plate, in seconds.
const longestWait = 25

func (c *cook) look() bool {
	view, err := c.Look()
	return err == nil && view.Shift.Phase == serving && (c.wanted == nil || c.wanted())
}

func (c *cook) do(format string, args ...any) bool {
	err := c.Do(format, args...)
	return c.look() && err == nil
}

func (c *cook) pause() bool { return c.do("wait 0.25") }

// until repeats a step for as long as it takes, within reason.
func (c *cook) until(done, step func() bool) bool {
	for start := c.view.Time; !done(); {
		if c.view.Time > start+longestWait || !step() {
			return false
		}
	}
	return true
}

func (c *cook) near(t Thing) bool {
	const reach = 1.6 // metres from its middle
	return c.view.player(c.view.Me).Pos.to(t.Pos) < reach
}

// reach goes to a thing that is not in reach already.
func (c *cook) reach(t Thing) bool { return t.ID != "" && (c.near(t) || c.do("goto %s", t.ID)) }

func (c *cook) click(t Thing) bool { return t.ID != "" && c.do("click %s", t.ID) }

// use clicks the nearest station of a kind that cannot have changed by the time that the bot gets there.
func (c *cook) use(kind Kind) bool { return c.click(c.view.nearest(kind, usable)) }

// claim clicks the nearest station that is as it should be. Others may get there first, so it looks again on arriving.
func (c *cook) claim(kind Kind, fit func(Thing) bool) bool {
	var done bool
	return c.until(func() bool { return done }, func() bool {
		t := c.view.nearest(kind, fit)
		if t.ID == "" {
			return c.reach(c.view.nearest(kind, usable)) && c.pause()
		}
		if !c.reach(t) {
			return false
		}
		if fit(c.view.thing(t.ID)) {
			done = c.Do("click %s", t.ID) == nil
		}
		return c.look() && (done || c.pause())
	})
}

// leave puts what is in the hands on a free station, and gives its id.
func (c *cook) leave(kind Kind) (ID, bool) {
	id := c.view.top().ID
	c.own = append(c.own, id)
	return id, c.claim(kind, Thing.free) && c.view.top().ID != id
}

// touch clicks the station that has a good: to take it, to gather it onto a plate, or to add to it.
func (c *cook) touch(id ID) bool {
	t, _ := c.view.holder(id)
	return c.click(t)
}

// labour holds the use key at a station.
func (c *cook) labour(t Thing, seconds float64) bool {
	const longPress = 0.3
	facing := c.near(t) && c.view.player(c.view.Me).standsAt(t)
	return (facing || c.do("goto %s", t.ID)) && c.do("hold e %.2f", seconds+longPress)
}

func (c *cook) holds(parts ...recipe.Part) bool {
	return slices.Equal(c.view.top().parts(), recipe.Of(parts...))
}

// empty puts whatever is in the hands where it belongs.
func (c *cook) empty() bool {
	return c.until(func() bool { return len(c.view.hands()) == 0 }, func() bool {
		switch top := c.view.top(); {
		case len(top.parts().Food()) > 0:
			return c.use(bin)
		case c.holds(recipe.DirtyPlate):
			if t := c.view.nearest(dishwasher, func(t Thing) bool { return usable(t) && len(t.Holds) < basinful }); t.ID != "" {
				_ = c.Do("click %s", t.ID) // someone else may just have filled it
				return c.look() && (len(c.view.hands()) > 0 || c.Waiter || c.unload(t))
			}
			if c.Waiter {
				return c.pause()
			}
			return c.wash(c.view.nearest(sink, usable))
		case c.holds(recipe.CleanPlate):
			return c.stow()
		default:
			return c.use(Kind(top.Item)) // a tool's stand
		}
	})
}

// How many plates can be carried, and how many a sink or a dishwasher holds.
const handful, basinful = 4, 4

// stow puts clean plates on the nearest stand that has room.
func (c *cook) stow() bool {
	const room = 12
	return c.click(c.view.nearest(plates, func(t Thing) bool { return usable(t) && len(t.Holds) < room }))
}

func washed(t Thing) bool { return usable(t) && count(t.Holds, recipe.CleanPlate) > 0 }

// unload takes a dishwasher's clean plates to a stand.
func (c *cook) unload(t Thing) bool {
	for c.reach(t) && washed(c.view.thing(t.ID)) && c.click(t) && c.holds(recipe.CleanPlate) {
		continue
	}
	return c.look() && (!c.holds(recipe.CleanPlate) || c.stow())
}

// wash sees to the dirty plates in the hands and in the sink, and puts them back on the stand.
func (c *cook) wash(basin Thing) bool {
	step, _ := recipe.Making(recipe.CleanPlate)
	for c.reach(basin) {
		basin = c.view.thing(basin.ID)
		carried, soaking := count(c.view.hands(), recipe.DirtyPlate), count(basin.Holds, recipe.DirtyPlate)
		var going bool
		switch {
		case carried > 0 && len(basin.Holds) < basinful:
			_ = c.Do("click %s", basin.ID) // someone else may just have filled it
			going = c.pause()
		case soaking > 0:
			going = c.labour(basin, c.view.takes(step)*float64(soaking)/float64(1+c.helpers(basin)))
		case carried > 0: // it is full of clean ones, and the hands must be free to take those
			going = c.pause() && (len(c.view.thing(basin.ID).Holds) < basinful || c.do("press q"))
		default:
			_ = c.Do("click %s", basin.ID) // or they have taken them out
			return c.look() && (!c.holds(recipe.CleanPlate) || c.stow())
		}
		if !going {
			break
		}
	}
	return false
}

func (c *cook) helpers(t Thing) int {
	return len(where(c.view.Players, func(p Person) bool { return p.Working == t.ID }))
}
