// Package feat counts what happens, from events alone, and is the rules of achievements, goals and trophies. The host
// counts for the bar, and each player's own game counts for them.
package feat

import (
	"iter"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/recipe"
	"nightcap/game/state"
)

// Figures is a count of each. One that is missing is 0.
type Figures map[state.Figure]int64

// Most is where a figure stops.
const Most = 1 << 50

// Side is the half of the game that something belongs to.
type Side string

// The sides.
const (
	Lounge  Side = "lounge"
	Kitchen Side = "kitchen"
)

// credit says to whom an event counts.
type credit uint8

const (
	doer  credit = iota // its Who
	both                // and its What
	crew                // all who are working
	house               // only the bar
)

// measure is how much an event adds, or with 0, nothing. It may run on a replica that is a moment further on.
type measure func(*state.World, state.Event) int64

// Counter says how one figure follows from events.
type Counter struct {
	// ID is kept in saves and players' files.
	ID    state.Figure
	Label string
	Side  Side

	on      state.EventKind
	to      credit
	measure measure // nil is 1
	best    bool    // it is a record, and no sum
}

// Personal reports whether a player has one of their own, beside the bar's.
func (c Counter) Personal() bool { return c.to != house }

// RunsWon is the figure that earns trophies.
const RunsWon state.Figure = "runs-won"

var counters = slices.Concat(side(Lounge, []Counter{
	{ID: "visits", Label: "Visits", on: state.Arrived, to: house},
	{ID: "drinks", Label: "Drinks poured", on: state.Served},
	{ID: "drinks-sent", Label: "Drinks sent over", on: state.Sent},
	{ID: "rounds", Label: "Rounds for the house", on: state.Treated},
	{ID: "toasts", Label: "Toasts raised", on: state.Toasted},
	{ID: "clinks", Label: "Glasses clinked", on: state.Clinked, to: both},
	{ID: "spills", Label: "Glasses dropped", on: state.Spilled},
	{ID: "snacks", Label: "Snacks eaten", on: state.Ate},
	{ID: "meals", Label: "Meals in company", on: state.Dined, to: both},
	{ID: "seats", Label: "Seats taken", on: state.Sat},
	{ID: "lines", Label: "Lines of chat", on: state.Said},
	{ID: "tunes", Label: "Tunes chosen", on: state.Played},
	{ID: "darts", Label: "Darts thrown", on: state.Threw},
	{ID: "darts-won", Label: "Darts matches won", on: state.Won},
	{ID: "breakages", Label: "Furniture broken", on: state.Broke},
	{ID: "hats", Label: "Hats bought", on: state.BoughtHat},
	{ID: "builds", Label: "Changes in build mode", on: state.Built},
	{ID: "secrets", Label: "Secret doors opened", on: state.Opened, measure: when(openedSecret)},
	{ID: "hideaways", Label: "Private seats taken", on: state.Sat, measure: when(satInPrivate)},
	{ID: "goals", Label: "Goals met", on: state.Earned, measure: when(func(_ *state.World, e state.Event) bool { return e.Text != "" })},
	{ID: "coins", Label: "Coins earned", on: state.Earned, measure: coins},
}), side(Kitchen, []Counter{
	{ID: "aprons", Label: "Aprons taken", on: state.Hired},
	{ID: "orders", Label: "Orders taken", on: state.Noted, measure: when(func(_ *state.World, e state.Event) bool { return e.What != "" })},
	{ID: "handmade", Label: "Prepared by hand", on: state.Made, measure: when(func(_ *state.World, e state.Event) bool { return e.Part != recipe.CleanPlate })},
	{ID: "plates", Label: "Plates washed", on: state.Made, measure: when(func(_ *state.World, e state.Event) bool { return e.Part == recipe.CleanPlate })},
	{ID: "catches", Label: "Catches", on: state.Caught},
	{ID: "messes", Label: "Messes cleaned", on: state.Wiped},
	{ID: "fires", Label: "Fires put out", on: state.Doused},
	{ID: "burnt", Label: "Food burnt", on: state.Made, to: crew, measure: when(func(_ *state.World, e state.Event) bool { return e.Part.Stage() == recipe.Burnt })},
	{ID: "dishes", Label: "Dishes served", on: state.Delivered, to: crew},
	{ID: "takings", Label: "Takings", on: state.Paid, to: crew, measure: coins},
	{ID: "praise", Label: "Research earned", on: state.Praised, to: crew, measure: coins},
	{ID: "researched", Label: "Tiles researched", on: state.Researched, to: crew},
	{ID: "calls", Label: "Parties phoned", on: state.Phoned},
	{ID: "belts", Label: "Most belts at once", on: state.Purchased, to: crew, best: true, measure: belts},
	{ID: "machine-made", Label: "Made by machines", on: state.Made, to: crew, measure: when(byMachine)},
	{ID: "flung", Label: "Flung by machines", on: state.Tossed, to: crew, measure: when(func(w *state.World, e state.Event) bool { return w.Pieces.Has(e.Who) })},
	{ID: "stars", Label: "Stars", on: state.Starred, to: crew},
	{ID: "votes", Label: "Votes cast", on: state.Voted},
	{ID: "cards", Label: "Most cards at once", on: state.Carded, to: crew, best: true, measure: func(w *state.World, _ state.Event) int64 { return int64(w.Cards.Len()) }},
	{ID: "days-won", Label: "Days won", on: state.DayWon, to: crew},
	{ID: "days-away", Label: "Days won on new floors", on: state.DayWon, to: crew, measure: onFloor(state.Small)},
	{ID: "days-large", Label: "Days won on large floors", on: state.DayWon, to: crew, measure: onFloor(state.Large)},
	{ID: "best-day", Label: "Furthest day won", on: state.DayWon, to: crew, best: true, measure: func(w *state.World, _ state.Event) int64 { return int64(w.Tallies.At(state.Lounge).Day) }},
	{ID: "crew", Label: "Largest winning crew", on: state.DayWon, to: crew, best: true, measure: func(w *state.World, _ state.Event) int64 { return int64(w.Workers.Len()) }},
	{ID: RunsWon, Label: "Runs won", on: state.RunWon, to: crew},
	{ID: "runs-lost", Label: "Runs lost", on: state.RunLost, to: crew},
}))

func side(s Side, list []Counter) []Counter {
	for i := range list {
		list[i].Side = s
	}
	return list
}

// Counters lists them in the order in which they are shown. The list is shared, so nobody may change it.
func Counters() []Counter { return counters }

var byID, byKind = index()

func index() (map[state.Figure]*Counter, map[state.EventKind][]*Counter) {
	ids, kinds := map[state.Figure]*Counter{}, map[state.EventKind][]*Counter{}
	for i := range counters {
		c := &counters[i]
		ids[c.ID], kinds[c.on] = c, append(kinds[c.on], c)
	}
	return ids, kinds
}

func when(so func(*state.World, state.Event) bool) measure {
	return func(w *state.World, e state.Event) int64 {
		if so(w, e) {
			return 1
		}
		return 0
	}
}

func coins(_ *state.World, e state.Event) int64 { return int64(e.Coins) }

// belts is a record of those on the floor, since a sum could be run up by selling one back and buying it again.
func belts(w *state.World, _ state.Event) int64 { return int64(w.Stocks.At(bar.Kind(bar.Belt)).Bought) }

func onFloor(atLeast state.Size) measure {
	return when(func(w *state.World, _ state.Event) bool { return w.Run().Site.Size >= atLeast })
}

func byMachine(w *state.World, e state.Event) bool {
	at := w.Layout(state.Lounge).Station(e.What)
	return at == bar.Mixer || at == bar.Blender || at == bar.Dishwasher
}

func secret(p *bar.Piece) bool {
	return p != nil && (p.Furniture.Works() == bar.Panel || p.Furniture.Opens() && p.Tagged("secret"))
}

func openedSecret(w *state.World, e state.Event) bool {
	return secret(w.Layout(state.Lounge).Piece(e.What))
}

func satInPrivate(w *state.World, e state.Event) bool {
	s := w.Seat(e.What)
	return s != nil && w.Tagged(s.Piece, bar.PrivateTag)
}

// credits reports whether an event counts to a player.
func (c *Counter) credits(w *state.World, who state.ID, e state.Event) bool {
	return c.to <= both && e.Who == who || c.to == both && e.What == who || c.to == crew && w.Workers.Has(who)
}

// gains lists what an event adds to the figures that it counts for.
func gains(w *state.World, e state.Event, counts func(*Counter) bool) iter.Seq2[state.Figure, int64] {
	return func(yield func(state.Figure, int64) bool) {
		for _, c := range byKind[e.Kind] {
			if !counts(c) {
				continue
			}
			n := int64(1)
			if c.measure != nil {
				n = c.measure(w, e)
			}
			if n > 0 && !yield(c.ID, n) {
				return
			}
		}
	}
}

func gainsOf(w *state.World, who state.ID, e state.Event) iter.Seq2[state.Figure, int64] {
	return gains(w, e, func(c *Counter) bool { return c.credits(w, who, e) })
}

func plus(id state.Figure, a, b int64) int64 {
	if c := byID[id]; c != nil && c.best {
		return max(a, b)
	}
	return min(Most, a+b)
}

// Add counts some more in. Of a record, the greater stands.
func (f Figures) Add(more Figures) {
	for id, n := range more {
		f[id] = plus(id, f[id], n)
	}
}
