package window

import (
	"fmt"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/company"
	"nightcap/game/food"
	"nightcap/game/jukebox"
	"nightcap/game/recipe"
	"nightcap/game/state"
	"nightcap/game/talk"
	"nightcap/game/world"
	"nightcap/render/ui"
)

func (p *play) card(id bar.ItemID) ui.Card {
	item, _ := p.World.Item(id)
	return ui.Card{
		ID: ui.ID(id), Name: item.Name, Badge: item.Badge, Blurb: item.Blurb, Recipe: item.Recipe,
		Price: int(item.Price), Picture: p.pictures.of(id),
	}
}

func (p *play) describeMenu(menu *ui.Menu) {
	w := p.World
	*menu = ui.Menu{Line: w.Asides.At(p.Me).Text, Cards: menu.Cards[:0], Actions: menu.Actions[:0]}
	if p.reading {
		p.describeJournal(menu)
		return
	}
	to, pockets := w.Talks.At(p.Me).To, w.Pockets.At(p.Me)
	switch person, isPerson := w.People.Get(to); {
	case to == p.Me:
		menu.Title, menu.Line = "Your Bag", ""
	case person.Role == state.Bartender:
		menu.Title = w.Venues.At(w.Bodies.At(p.Me).Venue).Name
	case w.Talks.At(p.Me).Item == company.Send:
		menu.Title, menu.Line = "A Drink for "+person.Name, ""
	case w.Tagged(to, bar.JukeboxTag):
		p.describeJukebox(menu, to)
		return
	case isPerson:
		menu.Title = person.Name
	default:
		menu.Title = "The Kitchen"
	}
	dishes := 0
	for _, offer := range talk.Offers(w, p.Me, world.Menu(w, p.Me)) {
		if dish, cooked := recipe.Find(recipe.DishID(offer.ID)); cooked && offer.Label == dish.Name {
			menu.Cards = slices.Insert(menu.Cards, dishes, p.dishCard(dish))
			dishes++
			continue
		}
		if offer.Label != "" {
			menu.Actions = append(menu.Actions, ui.Action{ID: ui.ID(offer.ID), Label: offer.Label})
			continue
		}
		card := p.card(offer.ID)
		if item, _ := w.Item(offer.ID); item.Kind == bar.Food {
			card.Recipe = []string{fmt.Sprintf("Fullness +%d", item.Fills)}
		}
		if to == p.Me {
			if card.Note = fmt.Sprint("× ", count(pockets.Bag, offer.ID)); offer.ID == food.Next(pockets) {
				card.Badge = "Next"
			}
		}
		menu.Cards = append(menu.Cards, card)
	}
}

func (p *play) describeJukebox(menu *ui.Menu, box state.ID) {
	w := p.World
	menu.Title, menu.Line = "The Jukebox", "One tune each, in turn."
	moods := map[jukebox.Style]string{
		jukebox.Ballad: "A ballad, for looking out of windows.", jukebox.Bossa: "A bossa nova, with somewhere warm in mind.",
		jukebox.Swing: "Swing, with a bass that walks.", jukebox.Waltz: "A waltz that has had a glass or two.",
	}
	for _, tune := range jukebox.Tunes() {
		card := ui.Card{ID: ui.ID(tune.ID), Name: tune.Title, Blurb: moods[tune.Style], Record: true}
		for place, who := range jukebox.Queue(w, box) {
			if w.Requests.At(who).Item == tune.ID {
				card.Recipe = append(card.Recipe, fmt.Sprintf("No. %d, for %s", place+1, w.People.At(who).Name))
			}
		}
		if w.Plays.At(box).Tune == tune.ID {
			card.Badge = "Playing"
		}
		menu.Cards = append(menu.Cards, card)
	}
}

func (p *play) describeJournal(menu *ui.Menu) {
	menu.Title, menu.Line = "Your Journal", "Meals that you have finished in company."
	menu.Actions = append(menu.Actions, ui.Action{ID: idTurn, Label: "Recipe book"})
	menu.Actions = append(menu.Actions, albumTabs...)
	journal := p.World.Journals.At(p.Me)
	if len(journal) == 0 {
		menu.Line = "Nothing yet. With two things in your bag, click on somebody and treat them to a meal."
	}
	for i, memory := range slices.Backward(journal) {
		dish := p.card(memory.Item)
		menu.Cards = append(menu.Cards, ui.Card{
			ID: ui.ID(fmt.Sprint(i)), Name: "With " + memory.With, Blurb: dish.Name + ", to the last crumb.",
			Note: ago(p.World.Now - memory.When), Picture: dish.Picture,
		})
	}
}

// ago is on the bar's clock.
func ago(t state.Tick) string {
	const minute, hour = 60 * state.Second, 60 * 60 * state.Second
	switch {
	case t < minute:
		return "Just now"
	case t < hour:
		return fmt.Sprintf("%d min ago", t/minute)
	}
	return fmt.Sprintf("%d h ago", t/hour)
}
