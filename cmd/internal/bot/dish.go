package bot

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/card"
	"nightcap/game/recipe"
)

// make starts with empty hands and ends with a part in them.
func (c *cook) make(part recipe.Part) bool {
	if source := recipe.Dispenser(part); source != "" {
		return c.use(Kind(source)) && c.holds(part)
	}
	id, ok := c.begin(part)
	return ok && c.finish(id, part) && c.touch(id) && c.holds(part)
}

// begin leaves on a station what will become a part there, perhaps by way of others.
func (c *cook) begin(part recipe.Part) (ID, bool) {
	step, _ := recipe.Making(part)
	if before, made := recipe.Making(step.From[0]); made && before.At == step.At && len(step.From) == 1 {
		return c.begin(step.From[0])
	}
	if len(step.From) == 1 && !c.make(step.From[0]) {
		return "", false
	}
	if len(step.From) > 1 {
		if heap, ok := c.heap(step.From); !ok || !c.touch(heap) || !c.holds(step.From...) {
			return "", false
		}
	}
	return c.leave(Kind(step.At))
}

// finish works at a good, or stands by while it cooks, until it is a part.
func (c *cook) finish(id ID, part recipe.Part) bool {
	return c.until(func() bool { _, g := c.view.holder(id); return g.parts().Is(part) }, func() bool {
		at, g := c.view.holder(id)
		steps := recipe.Method(recipe.Parts{part})
		i := slices.IndexFunc(steps, func(s recipe.Step) bool { return slices.Equal(s.From, g.parts()) })
		if i < 0 {
			return false // it is gone, or overdone
		}
		left := c.view.takes(steps[i]) * (1 - g.Progress)
		if at.Kind != hob {
			return c.labour(at, left)
		}
		if !c.near(at) {
			return c.reach(at)
		}
		return c.do("wait %.2f", left+0.05)
	})
}

// takes is how many seconds a step does, with the cards in force.
func (v *View) takes(step recipe.Step) float64 {
	knob := card.Handiwork
	if step.To.Stage() == recipe.Burnt {
		knob = card.Burning
	} else if Kind(step.At) == hob {
		knob = card.Cooking
	}
	return float64(step.Seconds) / v.pace(knob)
}

// delicate reports whether a part would be overdone in the time that it takes to gather a plate and some other things.
func (v *View) delicate(part recipe.Part, others int) bool {
	const fetching = 1.5 // seconds for each thing, besides one for each metre to the plates
	next, _ := recipe.Next(recipe.Parts{part}, bar.Hob)
	keeps := v.takes(next)
	for step, made := recipe.Making(part); made && Kind(step.At) == hob; step, made = recipe.Making(step.From[0]) {
		if keeps += v.takes(step); len(step.From) > 1 {
			break
		}
	}
	return keeps < v.nearest(hob, usable).Pos.to(v.nearest(plates, usable).Pos)+fetching*float64(2+others)
}

// heap makes some parts, and leaves them together on a counter.
func (c *cook) heap(parts recipe.Parts) (heap ID, ok bool) {
	for _, part := range parts {
		if ok = c.make(part); ok && heap == "" {
			heap, ok = c.leave(counter)
		} else if ok {
			ok = c.touch(heap) && len(c.view.hands()) == 0
		}
		if !ok {
			return "", false
		}
	}
	return heap, true
}

// plate starts with empty hands and ends with a dish in them. The hob comes last, and the rest is gathered meanwhile.
func (c *cook) plate(id recipe.DishID) bool {
	if c.Waiter {
		return c.fetch(id)
	}
	dish, _ := recipe.Find(id)
	var raw, prepared recipe.Parts
	var hot recipe.Part
	for _, part := range dish.Parts {
		switch step, made := recipe.Making(part); {
		case !made:
			raw = append(raw, part)
		case Kind(step.At) == hob && hot == "":
			hot = part
		default:
			prepared = append(prepared, part)
		}
	}
	if hot != "" && c.view.delicate(hot, len(raw)+min(1, len(prepared))) {
		prepared, hot = append(prepared, hot), ""
	}
	heap, ok := c.heap(prepared)
	var cooking ID
	if ok = ok && c.until(c.stocked, c.restock); ok && hot != "" {
		cooking, ok = c.begin(hot)
	}
	ok = ok && c.until(c.stocked, c.restock) && c.click(c.stand()) && c.holds(recipe.CleanPlate)
	for _, part := range raw {
		ok = ok && c.use(Kind(recipe.Dispenser(part)))
	}
	ok = ok && (heap == "" || c.touch(heap))
	return ok && (hot == "" || c.finish(cooking, hot) && c.touch(cooking)) && c.view.top().Dish == id
}

// fetch waits for a dish to be the next that a shelf gives, and takes it.
func (c *cook) fetch(id recipe.DishID) bool {
	return c.claim(shelf, func(t Thing) bool { return laden(t) && t.Holds[len(t.Holds)-1].Dish == id }) && c.view.top().Dish == id
}

// stand is the nearest that has a plate to give.
func (c *cook) stand() Thing {
	return c.view.nearest(plates, func(t Thing) bool { return laden(t) || usable(t) && c.view.knob(card.Disposable) > 0 })
}

func (c *cook) stocked() bool { return c.stand().ID != "" }

// restock finds a plate to wash, or waits for one.
func (c *cook) restock() bool {
	if t := c.view.nearest(dishwasher, washed); t.ID != "" {
		return c.unload(t)
	}
	if basin := c.view.nearest(sink, laden); basin.ID != "" {
		return c.wash(basin)
	}
	if t := c.view.nearest(table, soiled); t.ID != "" {
		return c.clear(t)
	}
	if t := c.view.nearest(litter, usable); t.ID != "" {
		return c.click(t) && c.empty()
	}
	return c.pause()
}

// mix ends with the drink in hand that has been waited for longest.
func (c *cook) mix() bool {
	c.wanted = func() bool { return c.unpoured() || !c.view.nearest(shaker, usable).free() }
	if !c.claim(shaker, Thing.free) {
		return false
	}
	c.wanted = nil
	at := c.view.nearest(shaker, usable)
	if len(at.Holds) == 0 {
		return false
	}
	id := at.Holds[0].ID
	c.own = append(c.own, id)
	return c.finish(id, recipe.Mixed) && c.touch(id) && c.holds(recipe.Mixed)
}
