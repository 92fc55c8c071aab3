package dish

import (
	"slices"

	"nightcap/game/recipe"
	"nightcap/render/kit"
)

// The parts that go together.
const (
	bun          recipe.Part = "bun/whole"
	patty        recipe.Part = "patty/cooked"
	mediumSteak  recipe.Part = "meat/medium"
	cheeseSlices recipe.Part = "cheese/sliced"
	tomatoSlices recipe.Part = "tomato/sliced"
	onionRings   recipe.Part = "onion/sliced"
	sauce        recipe.Part = "tomato/sauce"
	noodles      recipe.Part = "pasta/cooked"
	pizzaBase    recipe.Part = "flour/rolled"
	dicedPotato  recipe.Part = "potato/chopped"
	soup         recipe.Part = "soup/cooked"
)

// contents is the parts of one helping.
type contents recipe.Parts

func (has contents) all(parts ...recipe.Part) bool {
	return recipe.Parts(parts).Within(recipe.Parts(has))
}

// helping is some food, and the pan, pot or bowl that it needs, if any.
type helping struct{ vessel, food shape }

// helping puts together parts that are not sides of each other.
func (c cook) helping(has contents, plated bool) helping {
	switch {
	case has.all(pizzaBase):
		return helping{food: c.unbaked(has)}
	case has.all(noodles, cheeseSlices) && !has.all(sauce):
		return helping{food: c.macaroni()}
	case has.all(noodles), has.all(sauce) && plated:
		return helping{food: c.pasta(has)}
	case has.all(sauce, cheeseSlices):
		return helping{c.pan(), kit.Join(c.simmering(), c.grated(12, 0.075, 0).Move(0, panLevel, 0))}
	case has.all(sauce):
		return helping{c.pan(), c.simmering()}
	case has.all("tomato/burnt"):
		return helping{c.pan(), c.scorched(panRadius, panLevel)}
	case has.all(soup) && plated:
		return helping{c.bowl(), c.soup(bowlRadius, bowlLevel)}
	case has.all(soup):
		return helping{c.pot(), c.soup(potRadius, potLevel)}
	case has.all("soup/burnt"):
		return helping{c.pot(), c.scorched(potRadius, potLevel)}
	case has.all(dicedPotato, onionRings):
		return helping{c.pot(), c.stock()}
	case has.all(bun, mediumSteak):
		return helping{food: c.steakSandwich()}
	case has.all(bun), has.all(patty):
		return helping{food: c.burger(has)}
	case len(has) > 1:
		return helping{food: c.salad(has)}
	}
	if ware := c.ware(has[0]); ware != nil {
		return helping{vessel: ware}
	}
	return helping{food: c.alone(has[0])}
}

func (c cook) ware(p recipe.Part) shape {
	switch p {
	case recipe.CleanPlate:
		return c.plate()
	case recipe.DirtyPlate:
		return c.dirtyPlate()
	case recipe.Mop:
		return c.mop()
	case recipe.Extinguisher:
		return c.extinguisher()
	case recipe.Napkins:
		return c.napkins()
	case recipe.Cutlery:
		return c.cutlery()
	default:
		return nil
	}
}

// alone is a food that needs no vessel. One that is not known is nothing.
func (c cook) alone(p recipe.Part) shape {
	steak := func(d doneness) func() shape { return func() shape { return c.steak(d) } }
	burnt := func(food func() shape) func() shape { return func() shape { return c.charred(food()) } }
	model := map[recipe.Part]func() shape{
		"patty/raw": c.rawPatty, "patty/burnt": burnt(c.patty),
		"meat/raw":       c.rawSteak,
		"meat/rare":      steak(doneness{crust: 0xC4503A, heart: 0xF5304C, flag: 0xFF3048, degree: 1}),
		mediumSteak:      steak(doneness{crust: 0xA85A22, heart: 0xF49488, flag: 0xFFC21A, degree: 2}),
		"meat/well-done": steak(doneness{crust: 0x5E3014, heart: 0xA8805C, flag: 0x38A8F0, degree: 3}),
		"meat/burnt":     burnt(func() shape { return c.slab(0, 0) }),
		"potato/whole":   c.potato, dicedPotato: func() shape { return c.dice(10, 0.095, 0.04) },
		"potato/cooked": c.chips, "potato/burnt": burnt(c.chips),
		"tomato/whole": c.tomato, tomatoSlices: func() shape { return fanned(c.tomatoSlice(), 0.06) },
		"onion/whole": c.onion, onionRings: c.slicedOnion, "onion/cooked": c.friedOnions, "onion/burnt": burnt(c.friedOnions),
		"cheese/whole": c.cheese, cheeseSlices: c.slicedCheese,
		"pasta/raw": c.spaghetti, "pasta/burnt": burnt(c.nest),
		"flour/raw": c.flour, "flour/dough": c.dough,
		"pizza/cooked": c.pizza, "pizza/burnt": burnt(c.pizza),
	}[p]
	if model == nil {
		return nil
	}
	return model()
}

// helpings sorts food into the main part, if there is one, and then each side.
func helpings(food recipe.Parts) (all []contents, hasMain bool) {
	for _, d := range recipe.Dishes() {
		if d.Side && d.Parts.Within(food) {
			all = append(all, contents(d.Parts))
			food = slices.DeleteFunc(slices.Clone(food), func(p recipe.Part) bool { return slices.Contains(d.Parts, p) })
		}
	}
	if len(food) > 0 {
		all = slices.Insert(all, 0, contents(food))
	}
	return all, len(food) > 0
}

// setting is where the ith of n helpings lies on a plate, and its size.
func setting(i, n int, hasMain bool) (at vec, size float32) {
	switch {
	case n == 1:
		return vec{}, 1
	case hasMain && i == 0:
		return vec{-0.055, 0, -0.02}, 0.8
	case hasMain:
		sin, cos := kit.Sincos(64 + 66*(float32(i)-float32(n)/2))
		return vec{0.125 * sin, 0.006, 0.125 * cos}, 0.6
	}
	sin, cos := kit.Sincos(90 + 360*float32(i)/float32(n))
	return vec{0.08 * sin, 0, 0.08 * cos}, 0.74
}
