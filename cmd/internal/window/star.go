package window

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"nightcap/game/card"
	"nightcap/game/recipe"
	"nightcap/game/shift"
	"nightcap/game/state"
	"nightcap/render/ui"
)

func (p *play) rule(id card.ID) ui.Rule {
	c, _ := card.Find(id)
	r := ui.Rule{Name: c.Name, Text: c.Text}
	for i, id := range c.Dishes[:min(len(c.Dishes), len(r.Dishes))] {
		d, _ := recipe.Find(id)
		r.Dishes[i] = ui.Dish{Name: d.Name, Picture: p.pictures.dish(id)}
	}
	return r
}

// inForce lists the run's cards, oldest first.
func inForce(w *state.World) (ids []card.ID) {
	for id := range w.Cards.All() {
		ids = append(ids, id)
	}
	slices.SortFunc(ids, func(a, b card.ID) int { return cmp.Compare(w.Cards.At(a), w.Cards.At(b)) })
	return ids
}

func (p *play) mayVote() bool {
	return p.working() && p.World.Run().Phase == state.Preparing && p.World.Ballots.Has(state.Lounge)
}

// followVote brings a worker each ballot once, when the tally has gone and nothing else is open.
func (p *play) followVote() {
	w, d := p.World, &p.duty
	if !p.mayVote() {
		d.voting, d.offered = false, false
		return
	}
	if over := w.Tallies.At(state.Lounge).Over; !d.offered && (over == 0 || over == d.tallied) && !d.tallying && !d.flying() && !p.bench.IsOpen() {
		d.voting, d.offered = true, true
	}
	d.voting = d.voting && !p.walkedOff()
}

func (p *play) describeVote(m *ui.Vote) {
	w := p.World
	ballot, open := w.Ballots.Get(state.Lounge)
	if !open {
		return // it is fading out
	}
	*m = ui.Vote{Title: "Choose a card", Stars: int(shift.Stars(w)), Text: "It stays for the rest of the run."}
	if w.Workers.Len() > 1 {
		m.Title, m.Text = "Vote for a card", m.Text+" The most votes win, when the doors open at the latest."
	}
	for i, id := range ballot.Cards {
		var voters []string
		for who, choice := range w.Votes.All() {
			if choice == id && w.Workers.Has(who) {
				voters = append(voters, either(who == p.Me, "You", p.nameOf(who)))
			}
		}
		m.Offers[i] = ui.Offer{ID: ui.ID(id), Rule: p.rule(id), Votes: shift.Count(w)[i], Voters: strings.Join(voters, ", "), Mine: w.Votes.At(p.Me) == id}
	}
}

func (p *play) vote(id ui.ID) { p.Ask(shiftIntent(shift.Command{Op: shift.Vote, Card: card.ID(id)})) }

// describeCards is the book's other half.
func (p *play) describeCards(m *ui.Book) {
	m.Title, m.Actions = "Cards in Force", append(m.Actions, ui.Action{ID: idCards, Label: "Recipes"})
	for _, id := range inForce(p.World) {
		r := p.rule(id)
		m.Recipes = append(m.Recipes, ui.Recipe{ID: ui.ID("card/" + id), Dish: ui.Dish{Name: r.Name}, Rule: r, When: fmt.Sprint("Since day ", p.World.Cards.At(id))})
	}
}
