package coach

import (
	"cmp"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/recipe"
	"nightcap/game/state"
)

const (
	burger                  = "burger"
	raw, cooked recipe.Part = "patty/raw", "patty/cooked"
	bun         recipe.Part = "bun/whole"
)

func (p pupil) fire() Hint {
	burning := func(text string) Hint {
		return p.nearest(text, func(id state.ID, _ bar.Station) bool { return p.Fires.Has(id) })
	}
	var fetch Hint
	if p.held.Is(recipe.Extinguisher) {
		return burning("Hold to put the fire out")
	} else if p.held == nil {
		fetch = p.holding("Fire! Take the extinguisher", is(recipe.Extinguisher))
	}
	return cmp.Or(fetch, burning("Fire! Hold to beat it out"))
}

func (p pupil) burnt() Hint {
	if p.held.Burnt() {
		return p.station("Throw it in the bin", bar.Bin)
	}
	h := p.holding("It has burnt. Take it off before it catches fire", recipe.Parts.Burnt, bar.Hob)
	if h.At != "" && p.held != nil {
		return p.room("Something has burnt. Put this down first", bar.Counter)
	}
	return h
}

func (p pupil) order() Hint { return p.table("Take their order", "order") }

func finished(ps recipe.Parts) bool {
	main, _ := recipe.Served(ps)
	return main.ID != ""
}

func begun(ps recipe.Parts) bool { return slices.Contains(ps, bun) || slices.Contains(ps, cooked) }

// laden is for someone with something in their hands.
func (p pupil) laden() Hint {
	held, aside := p.held, p.room("Put it on a counter for now", bar.Counter)
	switch {
	case held.Is(recipe.DirtyPlate):
		return cmp.Or(p.room("Put the dirty plate in the sink", bar.Sink), aside)
	case held.Is(recipe.Mop) && p.Messes.Len() > 0:
		return Hint{}
	case held.Tool():
		return cmp.Or(p.room("Put the mop back", bar.MopStand), p.room("Put the extinguisher back", bar.Extinguisher), aside)
	case held.Is(raw):
		return cmp.Or(p.room("Put the patty on the hob", bar.Hob), p.room("The hobs are full. Put the patty back", bar.Patties))
	case finished(held):
		return cmp.Or(p.table("Serve the burger", burger), p.order(), aside)
	case held.Is(recipe.CleanPlate) && p.holding("", func(ps recipe.Parts) bool { return ps.Is(raw) || begun(ps) }).At == "":
		return cmp.Or(p.room("Put the clean plate back", bar.Plates), aside)
	case !held.Food().Within(recipe.Parts{bun, cooked}):
		return p.station("A burger has no need of that. Bin it", bar.Bin)
	case !held.Plated():
		return cmp.Or(p.holding("Add a plate", is(recipe.CleanPlate)), aside)
	case !slices.Contains(held, bun):
		return p.station("Add a bun", bar.Buns)
	}
	frying := p.holding("Wait for the patty to cook", is(raw), bar.Hob)
	frying.Wait = frying.At != ""
	return cmp.Or(p.holding("Add the cooked patty", is(cooked)), frying,
		p.room("Put the plate down, and cook a patty", bar.Counter))
}

// free is for someone with empty hands.
func (p pupil) free() Hint {
	var cook Hint
	switch {
	case p.holding("", func(ps recipe.Parts) bool { return ps.Is(raw) || ps.Is(cooked) }, bar.Hob).At != "":
		cook = cmp.Or(
			p.holding("Pick the plate up again", func(ps recipe.Parts) bool { return ps.Plated() && begun(ps) && !slices.Contains(ps, cooked) }),
			p.holding("Take a plate", is(recipe.CleanPlate)))
	case p.table("", burger).At != "":
		cook = cmp.Or(p.holding("Pick up the burger", func(ps recipe.Parts) bool { return slices.Contains(ps, cooked) }),
			p.holding("Pick up the patty", is(raw)), p.station("Take a patty", bar.Patties))
	}
	return cmp.Or(cook, p.order(),
		p.holding("Hold to wash the plate", is(recipe.DirtyPlate), bar.Sink),
		p.holding("Take the clean plate", is(recipe.CleanPlate), bar.Sink),
		p.holding("Clear the dirty plate", is(recipe.DirtyPlate)),
		Hint{Text: "Keep an eye on the tables", Wait: true})
}
