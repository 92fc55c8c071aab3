package shift

import (
	"slices"

	"nightcap/game/card"
	"nightcap/game/diner"
	"nightcap/game/kitchen"
	"nightcap/game/recipe"
	"nightcap/game/refusal"
	"nightcap/game/state"
)

// StarEvery is how many days earn one.
const StarEvery = 3

// Stars is how many the run has earned.
func Stars(w *state.World) int32 { return max(0, w.Run().Day-1) / StarEvery }

// offer puts two cards to the vote, of those that are not in force and would still change something.
func offer(w *state.World) {
	served := func(id recipe.DishID) bool {
		d, _ := recipe.Find(id)
		day := diner.Joined(w, d)
		return day > 0 && day <= w.Run().Day
	}
	deck := slices.DeleteFunc(slices.Clone(card.All()), func(c card.Card) bool {
		onlyDishes := len(c.Knobs) == 1 && len(c.Dishes) > 0
		pointless := c.Knobs[card.SelfClear]+c.Knobs[card.Plates] != 0 && w.Knob(card.Disposable) > 0
		return w.Cards.Has(c.ID) || pointless || onlyDishes && !slices.ContainsFunc(c.Dishes, func(id recipe.DishID) bool { return !served(id) })
	})
	w.Emit(state.Event{Kind: state.Starred})
	if order := w.Dice().Perm(len(deck)); len(deck) >= 2 {
		w.Ballots.Put(state.Lounge, state.Ballot{Cards: [2]card.ID{deck[order[0]].ID, deck[order[1]].ID}})
	}
}

func voteRefusal(w *state.World, id card.ID) error {
	ballot, open := w.Ballots.Get(state.Lounge)
	return refusal.Unless(open && slices.Contains(ballot.Cards[:], id), refusal.NoBallot)
}

// Count is the votes for each card, of those who are still working.
func Count(w *state.World) (votes [2]int) {
	for i, id := range w.Ballots.At(state.Lounge).Cards {
		for who, choice := range w.Votes.All() {
			if choice == id && w.Workers.Has(who) {
				votes[i]++
			}
		}
	}
	return votes
}

// decide ends a vote that most agree on, that all have voted in, or that cannot wait. The dice break a tie.
func decide(w *state.World, now bool) {
	ballot, open := w.Ballots.Get(state.Lounge)
	if !open {
		return
	}
	votes, workers := Count(w), w.Workers.Len()
	if !now && (workers == 0 || 2*max(votes[0], votes[1]) <= workers && votes[0]+votes[1] < workers) {
		return
	}
	winner := ballot.Cards[0]
	if votes[1] > votes[0] || votes[1] == votes[0] && w.Dice().IntN(2) == 0 {
		winner = ballot.Cards[1]
	}
	w.Cards.Put(winner, w.Run().Day)
	w.Ballots.Become(nil)
	w.Votes.Become(nil)
	w.Emit(state.Event{Kind: state.Carded, Text: string(winner)})
	kitchen.Restock(w)
}
