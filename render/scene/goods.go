package scene

import (
	"nightcap/game/bar"
	"nightcap/game/recipe"
	"nightcap/render/mesh"
	"nightcap/render/serving"
)

// cocktail is a drink in the making: bare and half full until it is mixed.
func cocktail(pantry *serving.Pantry, drink bar.Serving, parts recipe.Parts) *mesh.Model {
	if parts.Is(recipe.Poured) {
		drink.Garnish, drink.Ice = "", false
		return pantry.Glass(drink, 0.5)
	}
	return pantry.Glass(drink, 1)
}
