package bot

import (
	"cmp"
	"maps"
	"slices"

	"nightcap/game/card"
)

// welcome is how much easier a bot finds its day for each unit of a knob.
var welcome = map[card.Knob]float64{
	card.Customers: -3, card.Window: 1.5, card.QueuePatience: 0.4, card.OrderPatience: 0.8, card.FoodPatience: 0.5, card.RestPatience: 0.02,
	card.Cooking: 0.1, card.Burning: -0.1, card.Handiwork: 0.3, card.Eating: -0.15, card.Mess: -0.2, card.Drinks: -0.3, card.Sides: -0.4,
	card.Prices: 0.1, card.Seconds: -3, card.Picky: -0.7, card.PartySize: -15, card.Plates: 20, card.Disposable: 60, card.SelfClear: 25, card.Rushes: -20,
}

func appeal(c Candidate) (sum float64) {
	const newDish = -5
	offered, _ := card.Find(c.Card)
	for _, knob := range slices.Sorted(maps.Keys(offered.Knobs)) {
		sum += welcome[knob] * float64(offered.Knobs[knob])
	}
	return sum + newDish*float64(len(offered.Dishes))
}

// Vote is a Prepare that votes for the easier card on a star day.
func Vote(b *Bot) error {
	ballot := b.view.Shift.Ballot
	if len(ballot) == 0 {
		return nil
	}
	easier := slices.MaxFunc(ballot, func(x, y Candidate) int { return cmp.Compare(appeal(x), appeal(y)) })
	if err := b.Do("vote %s", easier.Card); why(err) != "no-ballot" { // the others may have settled it
		return err
	}
	return nil
}

// pace is what the cards in force multiply something by.
func (v *View) pace(knob card.Knob) float64 { return max(0.1, 1+float64(v.knob(knob))/100) }

func (v *View) knob(knob card.Knob) (sum int32) {
	for _, id := range v.Shift.Cards {
		sum += card.Effect(id, knob)
	}
	return sum
}
