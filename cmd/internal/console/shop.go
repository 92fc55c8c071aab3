package console

import (
	"cmp"
	"slices"
	"strings"

	"nightcap/game/bar"
	"nightcap/game/card"
	"nightcap/game/recipe"
	"nightcap/game/shift"
	"nightcap/game/shop"
	"nightcap/game/state"
)

const floorUsage = "small, medium or large and then any text as a SEED, or floor bar"

func shopCommands() []command {
	return []command{
		{name: "shop", unseen: true, run: (*Console).listWares},
		{name: "research", args: "KIND", least: 1, most: 1, run: func(c *Console, args []string) error {
			return c.shift(shift.Command{Op: shift.Research, Kind: c.kind(args[0])})
		}},
		{name: "cards", anywhere: true, run: (*Console).listCards},
		{name: "vote", args: "CARD", least: 1, most: 1, run: func(c *Console, args []string) error {
			return c.shift(shift.Command{Op: shift.Vote, Card: card.ID(strings.ToLower(args[0]))})
		}},
		{name: "floor", args: floorUsage, least: 1, most: 1, text: true, run: (*Console).relocate},
	}
}

// Ware is a line of the reply to "shop".
type Ware struct {
	Kind     bar.Kind  `json:"kind"`
	Price    bar.Coins `json:"price"`
	Research int32     `json:"research"`
	Unlocked bool      `json:"unlocked"`
	Bought   int32     `json:"bought"`
	Stored   int32     `json:"stored"`
	Text     string    `json:"text,omitempty"`
	Patience int32     `json:"patience,omitempty"`
	Tips     int32     `json:"tips,omitempty"`
	Reward   bool      `json:"reward,omitempty"`
}

func (c *Console) listWares([]string) error {
	w := c.player.World
	for _, ware := range shop.Wares() {
		stock := w.Stocks.At(ware.Kind)
		// Whoever is not working yet would bring their own unlocks with them.
		unlocked := shop.Unlocked(w, ware) || w.Pockets.At(c.player.Me).Unlocks.Has(ware.Number)
		c.answer.Wares = append(c.answer.Wares, Ware{
			ware.Kind, shop.Price(w, ware.Kind), ware.Research, unlocked, stock.Bought, stock.Stored, ware.Text, ware.Patience, ware.Tips, ware.Reward,
		})
	}
	return nil
}

// Card is a line of the reply to "cards".
type Card struct {
	ID     card.ID         `json:"id"`
	Name   string          `json:"name"`
	Text   string          `json:"text"`
	Dishes []recipe.DishID `json:"dishes,omitempty"`
	Since  int32           `json:"since,omitempty"` // the day on which it came into force
}

func (c *Console) listCards([]string) error {
	for _, each := range card.All() {
		line := Card{ID: each.ID, Name: each.Name, Text: each.Text, Dishes: each.Dishes}
		if c.player != nil {
			line.Since = c.player.World.Cards.At(each.ID)
		}
		c.answer.Cards = append(c.answer.Cards, line)
	}
	return nil
}

// Candidate is a card on the ballot, with the workers who have voted for it.
type Candidate struct {
	Card  card.ID    `json:"card"`
	Votes []state.ID `json:"votes"`
}

// Site is a generated floor.
type Site struct {
	Size string `json:"size"`
	Seed string `json:"seed"`
}

// addStars says where the run is, and what its star days have brought.
func (s *Shift) addStars(w *state.World) {
	s.Stars, s.Cards, s.Ballot = shift.Stars(w), []card.ID{}, []Candidate{}
	if site := w.Run().Site; site.Size != 0 {
		s.Site = &Site{site.Size.String(), site.Seed}
	}
	for id := range w.Cards.All() {
		s.Cards = append(s.Cards, id)
	}
	slices.SortStableFunc(s.Cards, func(a, b card.ID) int { return cmp.Compare(w.Cards.At(a), w.Cards.At(b)) })
	ballot, open := w.Ballots.Get(state.Lounge)
	if !open {
		return
	}
	for _, id := range ballot.Cards {
		voters := slices.DeleteFunc(append([]state.ID{}, s.Workers...), func(who state.ID) bool { return w.Votes.At(who) != id })
		s.Ballot = append(s.Ballot, Candidate{id, voters})
	}
}

func (c *Console) relocate(args []string) error {
	word, seed := cutWord(args[0])
	if strings.EqualFold(word, "bar") && seed == "" {
		return c.shift(shift.Command{Op: shift.Relocate})
	}
	for size := state.Small; size <= state.Large; size++ {
		if strings.EqualFold(word, size.String()) {
			return c.shift(shift.Command{Op: shift.Relocate, Site: shift.Tidy(state.Site{Seed: seed, Size: size})})
		}
	}
	return fault{"usage", "Write it as: floor " + floorUsage}
}
