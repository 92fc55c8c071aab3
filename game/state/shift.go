package state

import (
	"nightcap/game/bar"
	"nightcap/game/recipe"
)

// Phase is how far a day has got.
type Phase uint8

// The phases.
const (
	Lounging Phase = iota
	Preparing
	Serving
	Lost
)

// String is the console's word for it.
func (p Phase) String() string { return [...]string{"lounge", "prep", "service", "lost"}[p] }

// Run is the restaurant. While Lounging, one with a Day is waiting to be resumed.
type Run struct {
	Phase    Phase     `cbor:"1,keyasint,omitempty"`
	Day      int32     `cbor:"2,keyasint,omitempty"` // being prepared for, or served
	Till     bar.Coins `cbor:"3,keyasint,omitempty"`
	Served   int32     `cbor:"4,keyasint,omitempty"` // customers, in the whole run
	Research int32     `cbor:"5,keyasint,omitempty"`
	Opened   Tick      `cbor:"6,keyasint,omitempty"` // on the shift's clock, when service began
	Come     int32     `cbor:"7,keyasint,omitempty"` // customers, today
	Next     Tick      `cbor:"8,keyasint,omitempty"` // on the shift's clock, when the next party is due; 0 is never

	Unlocks Unlocks `cbor:"9,keyasint,omitempty"`
	Site    Site    `cbor:"10,keyasint,omitzero"`
	Early   Tick    `cbor:"11,keyasint,omitempty"` // by how much the phone has brought today's arrivals forward
}

// Site is where a run is played: on a generated floor, or without a Size, in a copy of the bar.
type Site struct {
	Seed string `cbor:"1,keyasint,omitempty"`
	Size Size   `cbor:"2,keyasint,omitempty"`
}

// Size is a generated floor's.
type Size uint8

// The sizes.
const (
	Small Size = iota + 1
	Medium
	Large
)

// String is the word for it.
func (s Size) String() string { return [...]string{"", "small", "medium", "large"}[s] }

// Clock is the shift's own time, by which food cooks and goes stale and patience runs out. It can stop while the bar's
// goes on.
type Clock struct {
	At    Tick `cbor:"1,keyasint"`
	Since Tick `cbor:"2,keyasint"` // on the bar's clock
	Runs  bool `cbor:"3,keyasint,omitempty"`
}

// Worker is a player with an apron.
type Worker struct {
	Ready    bool `cbor:"1,keyasint,omitempty"`
	Building bool `cbor:"2,keyasint,omitempty"`
	Awaited  Tick `cbor:"3,keyasint,omitempty"` // their line has dropped, and the clock waits for them until then
}

// Tally is how a day is going, or once it is Over, how it went.
type Tally struct {
	Day     int32     `cbor:"1,keyasint"`
	Served  int32     `cbor:"2,keyasint,omitempty"`
	Takings bar.Coins `cbor:"3,keyasint,omitempty"`
	Tips    bar.Coins `cbor:"4,keyasint,omitempty"`
	Over    Tick      `cbor:"5,keyasint,omitempty"` // on the bar's clock
	Wage    bar.Coins `cbor:"6,keyasint,omitempty"` // of each worker
	Lost    Course    `cbor:"7,keyasint,omitempty"` // at which someone's patience ran out
	Tipped  []ID      `cbor:"8,keyasint,omitempty"` // the guests who have tipped for a drink

	Research int32 `cbor:"9,keyasint,omitempty"`
}

// Chore is something that a worker is given credit for.
type Chore uint8

// The chores.
const (
	TakingOrders Chore = iota
	Cooking
	Waiting
	Washing
	Cleaning
	Chores // how many there are
)

// String is a heading for it.
func (c Chore) String() string {
	return [...]string{"orders", "cooked", "served", "washed", "cleaned"}[c]
}

// Share is what one worker has done today. It has the name, since they may have gone.
type Share struct {
	Name string        `cbor:"1,keyasint"`
	Done [Chores]int32 `cbor:"2,keyasint"`
}

// Course is how far a party has got with its visit.
type Course uint8

// The courses. Patience runs in Queueing, Ordering, Hungry and Expecting.
const (
	Approaching Course = iota + 1
	Queueing
	Seating
	Choosing
	Ordering  // they wait to be asked
	Hungry    // for the first dish
	Expecting // the rest
	Dining
	Departing
)

// String is the console's word for it.
func (c Course) String() string {
	return [...]string{"", "arriving", "queueing", "seating", "choosing", "ordering", "waiting", "waiting-for-rest", "eating", "leaving"}[c]
}

// Impatient reports whether patience runs during it.
func (c Course) Impatient() bool {
	return c == Queueing || c == Ordering || c == Hungry || c == Expecting
}

// Party is customers who come, eat and go together. Its times are on the shift's clock.
type Party struct {
	Members []ID      `cbor:"1,keyasint"`
	Course  Course    `cbor:"2,keyasint"`
	Since   Tick      `cbor:"3,keyasint"`
	Until   Tick      `cbor:"4,keyasint"` // every course ends by then
	Table   ID        `cbor:"5,keyasint,omitempty"`
	Number  uint32    `cbor:"6,keyasint"`           // their turn in the queue
	Bill    bar.Coins `cbor:"7,keyasint,omitempty"` // so far
	Tip     int32     `cbor:"8,keyasint,omitempty"` // thousandths of a coin, so far
	Again   bool      `cbor:"9,keyasint,omitempty"` // they are on their second helping
}

// Ticket is what a diner or a guest has ordered and not yet had.
type Ticket struct {
	Dish  recipe.DishID `cbor:"1,keyasint,omitempty"`
	Side  recipe.DishID `cbor:"2,keyasint,omitempty"`
	Drink bar.ItemID    `cbor:"3,keyasint,omitempty"`
	Since Tick          `cbor:"4,keyasint"` // on the shift's clock
}

// Run is the bar's.
func (w *World) Run() Run { return w.Runs.At(Lounge) }

// EditRun changes it.
func (w *World) EditRun(change func(*Run)) {
	run := w.Run()
	if change(&run); run != w.Run() {
		w.Runs.Put(Lounge, run)
	}
}

// Running reports whether the floor in play is a run's.
func (w *World) Running() bool { return w.Run().Phase != Lounging }

// ShiftNow is the time on the shift's clock.
func (w *World) ShiftNow() Tick {
	c := w.Clocks.At(Lounge)
	if c.Runs {
		return c.At + max(0, w.Now-c.Since)
	}
	return c.At
}

// Earn puts money in the run's till.
func (w *World) Earn(from ID, takings, tips bar.Coins) {
	w.EditRun(func(r *Run) { r.Till += takings + tips })
	if w.Run().Phase == Serving {
		w.Tallies.Edit(Lounge, func(t *Tally) { t.Takings, t.Tips = t.Takings+takings, t.Tips+tips })
	}
	w.Emit(Event{Kind: Paid, Who: from, Coins: takings + tips})
}

// Credit counts a chore for a worker.
func (w *World) Credit(who ID, chore Chore) {
	if w.Workers.Has(who) && w.Run().Phase == Serving {
		share := w.Shares.At(who)
		share.Name = w.People.At(who).Name
		share.Done[chore]++
		w.Shares.Put(who, share)
	}
}

// Patience is what a party has left, from 1 down to 0.
func (w *World) Patience(p Party) float32 {
	if !p.Course.Impatient() {
		return 1
	}
	return max(0, min(1, float32(p.Until-w.ShiftNow())/float32(max(1, p.Until-p.Since))))
}

// PartyOf finds a diner's.
func (w *World) PartyOf(diner ID) (Party, bool) { return w.Parties.Get(w.Diners.At(diner)) }

// PartyAt finds the party that has a table, or is on its way to it.
func (w *World) PartyAt(table ID) (ID, Party, bool) {
	for id, p := range w.Parties.All() {
		if p.Table == table && table != "" {
			return id, p, true
		}
	}
	return "", Party{}, false
}
