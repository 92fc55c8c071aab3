package bot

import (
	"slices"

	"nightcap/game/recipe"
)

// chore is work that belongs to nobody in particular.
type chore struct {
	dire     bool // it comes before food that has been ordered
	pressing bool // it comes before taking an order
	do       func() bool
}

// sighting is since when a good has been as it is.
type sighting struct {
	parts recipe.Parts
	since float64
}

func soiled(t Thing) bool { return count(t.Holds, recipe.DirtyPlate) > 0 }

// chores lists them, the most urgent first.
func (c *cook) chores() (all []chore) {
	const thick = 3 // a mess's size
	v, strays := &c.view, c.strays()
	add := func(dire, pressing bool, wanted func(Thing) bool, do func(Thing) bool) {
		for _, t := range where(v.Things, wanted) {
			all = append(all, chore{dire, pressing, func() bool { return do(t) }})
		}
	}
	add(true, true, func(t Thing) bool { return t.Fire }, c.douse)
	add(true, true, func(t Thing) bool { return !c.Waiter && slices.Contains(strays, t.ID) }, c.discard)
	if add(false, v.Shift.Queue != nil, func(t Thing) bool { return t.Kind == table && soiled(t) }, c.clear); c.Waiter {
		return all
	}
	add(false, true, func(t Thing) bool { return t.Kind == mess && t.Size == thick }, c.wipe)
	add(false, false, func(t Thing) bool { return t.Kind == litter }, c.click)
	add(false, false, func(t Thing) bool { return t.Kind == sink && len(t.Holds) > 0 && c.helpers(t) == 0 }, c.wash)
	add(false, false, func(t Thing) bool { return t.Kind == dishwasher && washed(t) }, c.unload)
	for _, guest := range where(v.Players, func(p Person) bool { return p.Order.Dish != "" }) {
		all = append(all, chore{do: func() bool { return c.treat(guest) }})
	}
	add(false, false, func(t Thing) bool { return t.Kind == mess && t.Size < thick }, c.wipe)
	return all
}

// strays lists the stations with food that is burnt, or that has lain so long that its cook must have gone.
func (c *cook) strays() (stations []ID) {
	lies := map[Kind]float64{hob: 15, knife: 10, rollingPin: 10, shaker: 10, counter: 80} // seconds
	seen := map[ID]sighting{}
	for _, t := range c.view.Things {
		if lies[t.Kind] == 0 || len(t.Holds) == 0 {
			continue
		}
		g := t.Holds[0]
		s := c.seen[g.ID]
		if !slices.Equal(s.parts, g.parts()) {
			s = sighting{g.parts(), c.view.Time}
		}
		if seen[g.ID] = s; s.parts.Burnt() || c.view.Time > s.since+lies[t.Kind] {
			stations = append(stations, t.ID)
		}
	}
	c.seen = seen
	return stations
}

func (c *cook) discard(t Thing) bool {
	return c.reach(t) && slices.Contains(c.strays(), t.ID) && c.click(t)
}

// douse beats one fire out by hand, and fetches the extinguisher for more.
func (c *cook) douse(Thing) bool {
	burning := func(t Thing) bool { return t.Fire }
	if stand := c.view.nearest(extinguisher, usable); len(where(c.view.Things, burning)) > 1 && len(stand.Holds) > 0 && !c.click(stand) {
		return false
	}
	// The nearest first, or it spreads back as fast as the bot can walk.
	for t := c.view.closest(burning); t.ID != ""; t = c.view.closest(burning) {
		if !c.tend(t, burning) {
			return false
		}
	}
	return true
}

func (c *cook) wipe(t Thing) bool { return c.tend(t, func(t Thing) bool { return t.ID != "" }) }

// tend starts the work that a click does at a fire or a mess, and stays while it is needed.
func (c *cook) tend(t Thing, needed func(Thing) bool) bool {
	done := func() bool { return !needed(c.view.thing(t.ID)) }
	return c.reach(t) && (done() || c.click(t) && c.until(done, c.pause))
}

// clear takes the dirty plates off a table, and washes them.
func (c *cook) clear(t Thing) bool {
	if !c.reach(t) {
		return false
	}
	for len(c.view.hands()) < handful && soiled(c.view.thing(t.ID)) && c.click(t) {
		continue
	}
	return c.look() && c.empty()
}

// treat cooks for a player who is not working.
func (c *cook) treat(guest Person) bool {
	c.wanted = func() bool { return c.view.player(guest.ID).Order == guest.Order }
	return c.plate(guest.Order.Dish) && c.do("click %s", guest.ID)
}
