package machine

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/recipe"
)

// Known reports whether a filter could ever pass anything. Package bar cannot tell, since the recipe book depends on it.
func Known(filter bar.Filter) bool {
	return filter == "" || slices.Contains(recipe.Known(), recipe.Part(filter)) || slices.Contains(Filters(), filter)
}

// Sensible reports whether the settings of a place are all ones that a machine could have.
func Sensible(p bar.Place) bool { return p.CheckSettings() == nil && Known(p.Filter) }

// CheckFilters notes those of a bar file that are well formed, and yet not Known.
func CheckFilters(d *bar.Draft) {
	for i, p := range d.File.WithShift() {
		if p.CheckSettings() == nil && !Known(p.Filter) {
			bar.Unknown(d.SiteOf(i).Key("filter"), "filter", p.Filter, Filters()[1:], `name an item, its stage or a dish, as in "patty", "patty/cooked" or "burger"`)
		}
	}
}

// Astray reports whether a change aims a flinger or a sensor afresh, at no other station among some pieces. One that is
// being placed may name what is still to come, as when a removal is undone.
func Astray(before, after *bar.Place, pieces []bar.Piece) bool {
	if before == nil || after == nil || after.To == "" || before.To == after.To {
		return false
	}
	return slices.ContainsFunc(pieces, func(p bar.Piece) bool { return p.ID == after.ID && p.Aims() }) &&
		!slices.ContainsFunc(pieces, func(p bar.Piece) bool { return p.ID != after.ID && p.Station() != "" && p.Answers(after.To) })
}
