package bot

import (
	"slices"

	"nightcap/game/recipe"
)

// Wish is so many copies of one of the shop's wares.
type Wish struct {
	Kind   string
	Copies int
}

// Wishes is what helps a crew of bots, the most helpful for its price first. A terminal is not among them: it starts the
// wait for food while they are still busy with other tables.
func Wishes() []Wish {
	return []Wish{
		{"fig", 2}, {"palm", 2}, {"plate-stand", 1}, {"chair", 4}, {"dining-table", 1}, {"piano", 2}, {"round-rug", 2},
		{"dishwasher", 1}, {"napkins", 1}, {"cutlery", 1}, {"dining-table", 3}, {"hob", 1}, {"chopping-board", 1}, {"prep-counter", 1},
	}
}

// ware is a line of the reply to "shop".
type ware struct {
	Kind                    string
	Price, Research, Bought int
	Unlocked                bool
}

// buyer is the bot that spends the crew's money.
type buyer struct {
	*Bot
	pieces  []piece
	cramped map[string]bool // the kinds for which this floor has no more room
}

// Shopping makes a Prepare for one bot. It votes, and then the first worker buys what is wished for, in order, and lays the
// tables. The others wait, so as not to open the doors too soon.
func Shopping(wishes []Wish) func(*Bot) error {
	cramped := map[string]bool{}
	return func(b *Bot) error {
		if err := Vote(b); err != nil {
			return err
		}
		for {
			v, err := b.Look()
			switch {
			case err != nil:
				return err
			case v.Shift.Phase != preparing || len(v.Shift.Workers) == 0 || slices.Contains(v.Shift.Ready, v.Shift.Workers[0]):
				return nil
			case v.Shift.Workers[0] == v.Me:
				(&buyer{Bot: b, cramped: cramped}).spend(wishes)
				b.layTables()
				return b.broken
			}
			if err := b.idle(); err != nil {
				return err
			}
		}
	}
}

// spend stops at the first wish that it has to save up for.
func (b *buyer) spend(wishes []Wish) {
	for _, wish := range wishes {
		for !b.cramped[wish.Kind] {
			var list struct{ Wares []ware }
			if _, err := b.Look(); err != nil || b.Ask(&list, "shop") != nil {
				return
			}
			w := first(list.Wares, func(w ware) bool { return w.Kind == wish.Kind })
			if w.Bought >= wish.Copies {
				break
			}
			cost := w.Price
			if w.Kind == diningTable {
				cost += len(sides) * first(list.Wares, func(w ware) bool { return w.Kind == chair }).Price
			}
			if cost > b.view.Shift.Till || !w.Unlocked && b.Do("research %s", w.Kind) != nil {
				return
			}
			b.cramped[w.Kind] = !b.buy(w.Kind)
		}
	}
}

// layTables puts napkins and cutlery on each table that has none, for as long as the stands have any.
func (b *Bot) layTables() {
	for _, setting := range []recipe.Part{recipe.Napkins, recipe.Cutlery} {
		for {
			v, err := b.Look()
			if err != nil || v.Shift.Phase != preparing {
				return
			}
			stand := v.nearest(Kind(setting.Item()), laden)
			bare := v.nearest(table, func(t Thing) bool { return count(t.Holds, setting) == 0 && t.Seats > 0 })
			if stand.ID == "" || bare.ID == "" || b.Do("click %s", stand.ID) != nil || b.Do("click %s", bare.ID) != nil {
				break
			}
		}
	}
}
