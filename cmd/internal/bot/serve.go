package bot

import (
	"slices"

	"nightcap/game/card"
	"nightcap/game/recipe"
)

// work does one job.
func (c *cook) work() error {
	c.wanted, c.own = nil, nil
	began := c.view.Time
	if c.empty() {
		c.choose()()
	}
	if c.wanted = nil; c.look() {
		c.empty()
	}
	for _, id := range c.own {
		if t, _ := c.view.holder(id); t.ID != "" && t.Kind != table && c.look() && c.touch(id) {
			c.empty()
		}
	}
	if c.view.Time == began {
		return c.idle()
	}
	return c.broken
}

// choose puts what cannot wait first, then the worker's own diners, and then the chores that fall to those who have none.
func (c *cook) choose() func() bool {
	v := &c.view
	chores := c.chores()
	diner, busy := v.next(v.Me)
	spare := where(v.Shift.Workers, func(id ID) bool { _, busy := v.next(id); return !busy })
	pressing := where(chores, func(ch chore) bool { return ch.pressing })
	switch rank := slices.Index(spare, v.Me); {
	case !busy && rank >= 0 && rank < len(chores):
		return chores[rank].do
	case !busy:
		return func() bool { return c.idle() == nil }
	case len(pressing) > len(spare) && diner.Wants == "order":
		return pressing[len(spare)+slices.Index(v.Shift.Workers, v.Me)%(len(pressing)-len(spare))].do
	case len(chores) > len(spare) && chores[len(spare)].dire:
		return chores[len(spare)].do
	}
	return func() bool { return c.attend(diner) }
}

// attend does the next thing for a diner's party. Sides and drinks go first, since they start no wait for the rest.
func (c *cook) attend(diner Person) bool {
	at := c.view.thing(diner.Table)
	if diner.Wants == "order" {
		return c.reach(at) && (len(c.view.waiting(diner.Party)) == 0 || c.view.waiting(diner.Party)[0].Wants != "order" || c.click(at))
	}
	mine := where(c.view.waiting(diner.Party), func(p Person) bool { return c.view.owner(p) == c.view.Me })
	anyone := func(wants func(Order) bool) func() bool {
		return func() bool {
			return slices.ContainsFunc(c.view.waiting(diner.Party), func(p Person) bool { return wants(p.Order) })
		}
	}
	for _, p := range mine {
		if side, ordered := recipe.Find(p.Order.Side); ordered {
			c.wanted = anyone(func(o Order) bool { return o.Side == side.ID })
			return c.make(side.Parts[0]) && c.click(at)
		}
		if p.Order.Drink != "" {
			return c.unpoured() && c.mix() && c.bringDrink()
		}
	}
	crew := slices.Clone(c.view.Shift.Workers)
	c.wanted = func() bool {
		return anyone(func(o Order) bool { return o.Dish != "" })() && (len(c.view.hands()) > 0 || slices.Equal(crew, c.view.Shift.Workers))
	}
	return c.stack(mine[:min(len(mine), handful)]) && c.do("goto %s", at.ID) && c.await(diner.Party, at) && c.click(at)
}

// unpoured reports whether more drinks are wanted than are on their way.
func (c *cook) unpoured() bool {
	owed := len(where(c.view.Customers, func(p Person) bool { return p.Order.Drink != "" }))
	for _, p := range c.view.Players {
		owed -= count(p.Carrying, recipe.Mixed)
	}
	return owed > len(c.view.nearest(shaker, usable).Holds)
}

func (c *cook) bringDrink() bool {
	drink := c.view.top().Drink
	return c.click(c.view.thing(first(c.view.Customers, func(p Person) bool { return p.Order.Drink == drink }).Table))
}

// stack ends with the dishes of some diners in hand. Each waits on a counter for the last.
func (c *cook) stack(diners []Person) bool {
	var parked []ID
	for i, p := range diners {
		if !c.plate(p.Order.Dish) {
			return false
		}
		if i < len(diners)-1 && !c.Waiter { // who needs no free hand to take another
			id, ok := c.leave(counter)
			if parked = append(parked, id); !ok {
				return false
			}
		}
	}
	return !slices.ContainsFunc(parked, func(id ID) bool { return !c.touch(id) })
}

// await stands at a table until the whole party can be served, or cannot be kept any longer.
func (c *cook) await(party ID, at Thing) bool {
	const desperate = 0.05
	for {
		waiting := c.view.waiting(party)
		var here []Good
		for _, p := range c.view.Players {
			if p.ID == c.view.Me || p.standsAt(at) {
				here = append(here, p.Carrying...)
			}
		}
		lacking := where(waiting, func(p Person) bool {
			i := slices.IndexFunc(here, func(g Good) bool { return g.Dish == p.Order.Dish })
			if i >= 0 {
				here = slices.Delete(here, i, i+1)
			}
			return i < 0 || p.Order != Order{Dish: p.Order.Dish}
		})
		if len(lacking) == 0 || lacking[0].Course != "waiting" || lacking[0].Patience < desperate || slices.ContainsFunc(c.view.hands(), c.view.turning) {
			return true
		}
		// Someone has come or gone, and more of the party has fallen to us than we have cooked for.
		if mine := where(waiting, func(p Person) bool { return c.view.owner(p) == c.view.Me }); len(mine) > len(c.view.hands()) ||
			slices.ContainsFunc(mine, func(p Person) bool { return !c.carries(p.Order.Dish) || p.Order != Order{Dish: p.Order.Dish} }) {
			return len(mine) > handful // of a large party, it takes two trips anyway
		}
		if !c.do("wait 0.5") {
			return false
		}
	}
}

// turning reports whether a dish will soon be too stale for diners who are picky.
func (v *View) turning(g Good) bool {
	const margin = 0.02
	picky := float64(v.knob(card.Picky)) / 100
	return picky > 0 && g.Fresh < picky+margin*v.pace(card.Staling)
}

func (c *cook) carries(dish recipe.DishID) bool {
	return slices.ContainsFunc(c.view.hands(), func(g Good) bool { return g.Dish == dish })
}
