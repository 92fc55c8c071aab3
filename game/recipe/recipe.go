// Package recipe is the recipe book: what can be cooked, from what, and what goes together. It knows nothing of a world.
package recipe

import (
	_ "embed"
	"maps"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"nightcap/game/bar"
)

// Step is what a station makes of some parts.
type Step struct {
	From    Parts
	At      bar.Station
	Seconds float32
	To      Part
}

// DishID names a dish.
type DishID string

// Dish is something that a customer can order.
type Dish struct {
	ID    DishID
	Name  string
	Day   int32 // on which it joins the menu; 0 is only by a card
	Price bar.Coins
	Side  bool
	Parts Parts
}

//go:embed book.toml
var text []byte

type contents struct {
	Sources map[bar.Station]Part
	Book    struct {
		Step []Step
		Dish []Dish
	}
	known []Part
}

// book is shared, so nobody may change what comes from it.
var book = read()

func read() *contents {
	c := &contents{}
	if err := toml.Unmarshal(text, c); err != nil {
		panic(err) // it is built in, and every test reads it
	}
	c.known = append(slices.Collect(maps.Values(c.Sources)), DirtyPlate, Mop, Extinguisher, Napkins, Cutlery, Poured)
	for i, s := range c.Book.Step {
		c.Book.Step[i].From, c.known = Of(s.From...), append(c.known, s.To)
	}
	for i, d := range c.Book.Dish {
		c.Book.Dish[i].Parts = Of(d.Parts...)
	}
	slices.Sort(c.known)
	c.known = slices.Compact(c.known)
	return c
}

// Known lists every part that there is.
func Known() []Part { return book.known }

// Dishes lists them in the order in which they join the menu.
func Dishes() []Dish { return book.Book.Dish }

// Steps lists them all.
func Steps() []Step { return book.Book.Step }

// Find looks a dish up.
func Find(id DishID) (Dish, bool) {
	return first(Dishes(), func(d *Dish) bool { return d.ID == id })
}

func first[T any](list []T, wanted func(*T) bool) (found T, ok bool) {
	for i := range list {
		if wanted(&list[i]) {
			return list[i], true
		}
	}
	return found, false
}

// Source is what a dispenser gives, or empty for any other station.
func Source(s bar.Station) Part { return book.Sources[s] }

// Dispenser is the station that gives a part, or empty.
func Dispenser(p Part) bar.Station {
	for station, part := range book.Sources {
		if part == p {
			return station
		}
	}
	return ""
}

// Next is what a station would make of something.
func Next(ps Parts, at bar.Station) (Step, bool) {
	return first(Steps(), func(s *Step) bool { return s.At == at && slices.Equal(s.From, ps) })
}

// Toward reports whether a station would make something of it, now or once more is added.
func Toward(ps Parts, at bar.Station) bool {
	return slices.ContainsFunc(Steps(), func(s Step) bool { return s.At == at && ps.Within(s.From) })
}

// Making is the step that ends in a part.
func Making(p Part) (Step, bool) { return first(Steps(), func(s *Step) bool { return s.To == p }) }

// Method lists the steps from the dispensers to some parts, each after those that it needs.
func Method(ps Parts) (steps []Step) {
	for _, p := range ps {
		if s, made := Making(p); made {
			steps = append(append(steps, Method(s.From)...), s)
		}
	}
	return steps
}

// Ingredients lists what was taken from dispensers and racks to make something.
func Ingredients(ps Parts) (raw []Part) {
	for _, p := range ps {
		if s, made := Making(p); made {
			raw = append(raw, Ingredients(s.From)...)
		} else {
			raw = append(raw, p)
		}
	}
	return raw
}

// Combine puts two things together, if what they make is on the way to a dish.
func Combine(a, b Parts) (Parts, bool) {
	both := Of(slices.Concat(a, b)...)
	if a.Plated() && b.Plated() || slices.Contains(both, DirtyPlate) || len(slices.Compact(slices.Clone(both))) < len(both) {
		return nil, false
	}
	return both, sensible(both)
}

func sensible(ps Parts) bool {
	food := ps.Food()
	if !ps.Plated() && slices.ContainsFunc(Steps(), func(s Step) bool { return food.Within(s.From) }) {
		return true
	}
	main, _ := split(food)
	return slices.ContainsFunc(Dishes(), func(d Dish) bool { return main.Within(d.Parts) })
}

// split tells the sides of some food from the rest.
func split(food Parts) (main Parts, sides []DishID) {
	main = food
	for _, d := range Dishes() {
		if d.Side && d.Parts.Within(main) {
			main, sides = slices.DeleteFunc(slices.Clone(main), func(p Part) bool { return slices.Contains(d.Parts, p) }), append(sides, d.ID)
		}
	}
	return main, sides
}

// Served is the dish and the sides that a customer would take something for. Half a dish spoils the sides with it.
func Served(ps Parts) (main Dish, sides []DishID) {
	rest, sides := split(ps.Food())
	if len(rest) == 0 {
		return main, sides
	}
	main, found := first(Dishes(), func(d *Dish) bool { return slices.Equal(d.Parts, rest) })
	if !found || !ps.Plated() {
		return Dish{}, nil
	}
	return main, sides
}

// Possible reports whether play could have made something.
func Possible(ps Parts) bool {
	if len(ps) == 0 || len(ps) > len(Known()) || !ps.Within(Known()) {
		return false
	}
	if len(ps) == 1 {
		return true
	}
	again, ok := Combine(ps[:1], ps[1:])
	return ok && slices.Equal(again, ps)
}
