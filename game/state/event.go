package state

import (
	"nightcap/game/bar"
	"nightcap/game/recipe"
	"nightcap/game/space"
)

// EventKind says what happened.
type EventKind string

// The kinds of event.
const (
	Arrived   EventKind = "arrived"
	Left      EventKind = "left"
	Sat       EventKind = "sat"
	Stood     EventKind = "stood"
	Ate       EventKind = "ate"
	Served    EventKind = "served"
	Spilled   EventKind = "spilled"
	Bought    EventKind = "bought"
	Earned    EventKind = "earned"  // coins from outside the bar
	Treated   EventKind = "treated" // a round for the house
	Invited   EventKind = "invited"
	Declined  EventKind = "declined"
	Dined     EventKind = "dined"
	Broke     EventKind = "broke"
	Mended    EventKind = "mended"
	Opened    EventKind = "opened"
	Entered   EventKind = "entered"
	Stayed    EventKind = "stayed"
	Exited    EventKind = "exited"
	Said      EventKind = "said"
	Sent      EventKind = "sent" // a drink, to a friend
	Toasted   EventKind = "toasted"
	Clinked   EventKind = "clinked"
	Played    EventKind = "played" // a tune has begun
	Threw     EventKind = "threw"
	Won       EventKind = "won"
	BoughtHat EventKind = "bought-hat"
	Knocked   EventKind = "knocked"
	Kicked    EventKind = "kicked"
	Banned    EventKind = "banned"
	Built     EventKind = "built"

	Clicked     = EventKind(bar.Clicked)
	Closed      = EventKind(bar.Closed)
	ReachedEnd  = EventKind(bar.ReachedEnd)
	Rung        = EventKind(bar.Rung)
	SwitchedOn  = EventKind(bar.SwitchedOn)
	SwitchedOff = EventKind(bar.SwitchedOff)
	Ordered     = EventKind(bar.Ordered) // a special

	Teleported EventKind = "teleported" // from a pad
	Reloaded   EventKind = "reloaded"
)

// The events of a shift. Who is a worker unless it says otherwise, and What is the station or the good.
const (
	Hired     EventKind = "hired" // they have taken an apron
	Quit      EventKind = "quit"
	Readied   EventKind = "readied"
	Prepared  EventKind = "prep"    // a run is on the floor
	Began     EventKind = "service" // the doors are open
	DayWon    EventKind = "day-won"
	RunWon    EventKind = "run-won"
	RunLost   EventKind = "run-lost" // Who is the diner who gave up
	Adjourned EventKind = "lounge"

	Took     EventKind = "took"
	Placed   EventKind = "placed"
	Combined EventKind = "combined"
	Handed   EventKind = "handed" // What is who has it now
	Tossed   EventKind = "tossed"
	Caught   EventKind = "caught"
	Landed   EventKind = "landed" // on the floor, At a point
	Smashed  EventKind = "smashed"
	Toppled  EventKind = "toppled"
	Binned   EventKind = "binned"
	Made     EventKind = "made" // a step has ended in the Part, by hand or by itself
	Ignited  EventKind = "ignited"
	Doused   EventKind = "doused"
	Wiped    EventKind = "wiped"
	Bumped   EventKind = "bumped"

	Queued    EventKind = "queued"    // Who is the first of a party
	Beckoned  EventKind = "beckoned"  // likewise; they are ready to order
	Noted     EventKind = "noted"     // an order has been taken
	Delivered EventKind = "delivered" // Who is the diner or the guest
	Paid      EventKind = "paid"      // Who is the first of a party, or a guest

	Purchased  EventKind = "purchased" // a tile, whose kind is the Text
	Sold       EventKind = "sold"
	Researched EventKind = "researched" // likewise
	Praised    EventKind = "praised"    // Who is the first of a party, and Coins is the research that it earned
	Starred    EventKind = "starred"
	Voted      EventKind = "voted"
	Carded     EventKind = "carded" // the Text is the card that is now in force
	Phoned     EventKind = "phoned"
	UsedUp     EventKind = "used-up" // napkins or cutlery, at a table
)

// Event is a one-off effect. Whoever misses one loses nothing but a count in their own figures.
type Event struct {
	Kind  EventKind  `cbor:"1,keyasint"`
	Who   ID         `cbor:"2,keyasint,omitempty"`
	What  ID         `cbor:"3,keyasint,omitempty"`
	Item  bar.ItemID `cbor:"4,keyasint,omitempty"`
	Text  string     `cbor:"5,keyasint,omitempty"`
	Coins bar.Coins  `cbor:"6,keyasint,omitempty"`

	Part recipe.Part `cbor:"7,keyasint,omitempty"`
	At   space.Spot  `cbor:"8,keyasint,omitzero"` // of what happens on the floor
}

// Emit notes an event for everyone to hear after the step.
func (w *World) Emit(e Event) { w.events = append(w.events, e) }

// TakeEvents hands over the events since the last call.
func (w *World) TakeEvents() []Event {
	events := w.events
	w.events, w.noted = nil, 0
	return events
}
