package machine

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/recipe"
)

// Passes reports whether a filter picks out a good. A dish's name means that dish, ready to serve. An item, or an item at
// a stage, means that by itself, on a plate or not; a plate means an empty one.
func Passes(filter bar.Filter, parts recipe.Parts) bool {
	if filter == "" {
		return true
	}
	if _, isDish := recipe.Find(recipe.DishID(filter)); isDish {
		main, sides := recipe.Served(parts)
		if main.ID == recipe.DishID(filter) || main.ID == "" && slices.Contains(sides, recipe.DishID(filter)) {
			return true
		}
	}
	if len(parts) == 2 && parts.Plated() {
		parts = parts[1:]
	}
	return len(parts) == 1 && (parts[0] == recipe.Part(filter) || parts[0].Item() == recipe.Item(filter))
}

// Filters lists the choices, each once: none, each item followed by its stages if it has several, and then the dishes.
func Filters() []bar.Filter {
	filters, stages := []bar.Filter{""}, map[recipe.Item]int{}
	add := func(f bar.Filter) {
		if !slices.Contains(filters, f) {
			filters = append(filters, f)
		}
	}
	for _, p := range recipe.Known() {
		stages[p.Item()]++
	}
	for _, p := range recipe.Known() {
		if add(bar.Filter(p.Item())); stages[p.Item()] > 1 {
			add(bar.Filter(p))
		}
	}
	for _, d := range recipe.Dishes() {
		add(bar.Filter(d.ID))
	}
	return filters
}
