package window

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/diner"
	"nightcap/game/recipe"
	"nightcap/render/ui"
)

// These go from the recipe book to the journal or the cards in force, and back.
const (
	idTurn  ui.ID = "turn"
	idCards ui.ID = "cards"
)

// describeBook has what is new today first, then the rest of the menu, and then what is to come.
func (p *play) describeBook(m *ui.Book) {
	day := max(1, p.World.Run().Day)
	*m = ui.Book{Title: "The Recipe Book", Recipes: m.Recipes[:0], Actions: append(m.Actions[:0], ui.Action{ID: idTurn, Label: "Journal"})}
	if carded := p.World.Running() && p.World.Cards.Len() > 0; carded && p.carding {
		p.describeCards(m)
		return
	} else if carded {
		m.Actions = append(m.Actions, ui.Action{ID: idCards, Label: "Cards"})
	}
	p.duty.looked = day
	drinks := recipe.Dish{ID: "drinks", Name: "Drinks", Day: diner.DrinksDay, Price: diner.DrinkPrice, Side: true, Parts: recipe.Parts{recipe.Mixed}}
	rank := func(d recipe.Dish) int32 {
		if d.Day == day {
			return 0
		}
		return cmp.Or(d.Day, math.MaxInt32)
	}
	dishes := append(slices.Clone(recipe.Dishes()), drinks)
	for i, d := range dishes {
		dishes[i].Day = diner.Joined(p.World, d)
	}
	slices.SortStableFunc(dishes, func(a, b recipe.Dish) int { return cmp.Compare(rank(a), rank(b)) })
	for _, d := range dishes {
		m.Recipes = append(m.Recipes, ui.Recipe{
			ID: ui.ID("dish/" + d.ID), Dish: ui.Dish{Name: d.Name, Picture: p.pictures.parts(plated(d)), New: d.Day == day && p.World.Running()},
			Price: int(d.Price), When: either(d.Day == 0, "By a card", fmt.Sprint("Day ", d.Day)), Later: d.Day > day || d.Day == 0, Steps: p.method(d),
		})
	}
}

func (p *play) method(d recipe.Dish) (steps []ui.Step) {
	step := func(from, to recipe.Parts, text string) ui.Step {
		s := ui.Step{To: p.dish(to), Text: text}
		for i, part := range from[:min(len(from), ui.MostParts)] {
			s.From[i] = p.dish(recipe.Parts{part})
		}
		return s
	}
	verbs := map[bar.Station]string{bar.Hob: "Cook", bar.Knife: "Hold to chop", bar.RollingPin: "Hold to roll", bar.Shaker: "Hold to mix"}
	for _, s := range recipe.Method(d.Parts) {
		text := fmt.Sprintf("%s the %s, %g s", verbs[s.At], s.From.Name(), s.Seconds)
		if len(s.From) > 1 {
			text = fmt.Sprintf("Cook as one, %g s", s.Seconds)
		}
		steps = append(steps, step(s.From, recipe.Parts{s.To}, text))
		steps[len(steps)-1].Station = p.pictures.station(p.World, s.At)
	}
	if !d.Side {
		steps = append(steps, step(plated(d), plated(d), "Plate it, in any order"))
	} else if last := &steps[len(steps)-1]; !d.Parts.Drink() {
		last.Text += ". Needs no plate"
	}
	return steps
}

// dishCard is a dish on a guest's menu.
func (p *play) dishCard(d recipe.Dish) ui.Card {
	card := ui.Card{
		ID: ui.ID(d.ID), Name: d.Name, Badge: "Kitchen", Blurb: "Cooked to order by your friends, and brought to you.",
		Picture: p.pictures.dish(d.ID), Clear: true,
	}
	for _, part := range recipe.Ingredients(d.Parts) {
		card.Recipe = append(card.Recipe, capital(string(part.Item())))
	}
	return card
}
