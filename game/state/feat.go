package state

import "nightcap/game/table"

// Figure names something that is counted.
type Figure string

// GoalID names one of the goals that a board can offer.
type GoalID string

// GoalsANight is how many each player is offered.
const GoalsANight = 3

// Date tells one night from another. The rules have no clock, so the owner's game says what it is.
type Date int32

// Slate is one player's goals.
type Slate struct {
	Date   Date     `cbor:"1,keyasint,omitempty"`
	Deals  uint32   `cbor:"2,keyasint,omitempty"` // how many nights' goals they have had
	Goals  []Chalk  `cbor:"3,keyasint,omitempty"`
	Learnt []GoalID `cbor:"4,keyasint,omitempty"` // the newcomer's goals that they have met
}

// Chalk is how far one has got. It was paid when Done reached what it needs.
type Chalk struct {
	Goal GoalID `cbor:"1,keyasint"`
	Done int64  `cbor:"2,keyasint,omitempty"`
}

// Trophies is what the back shelf is owed.
type Trophies struct {
	Brought int64 `cbor:"1,keyasint,omitempty"` // the runs that the owner has won anywhere
	Given   int64 `cbor:"2,keyasint,omitempty"` // so one that is taken away does not come back
}

// Feats is the tables of figures, goals and trophies.
type Feats struct {
	Figures  *table.Table[Figure, int64] // the bar's
	Unposted *table.Table[Figure, int64] // what has been counted since Figures was last brought up to date
	Slates   *table.Table[ID, Slate]
	Dates    *table.Table[ID, Date]
	Trophies *table.Table[ID, Trophies]

	noted int // how many of the events have been counted
}

// The events of goals and trophies. A goal that is met is Earned, with its id as the Text.
const (
	Consulted EventKind = "consulted" // a goal-board
	Shelved   EventKind = "shelved"   // a trophy
)

func newFeats(s *table.Set) Feats {
	saved := func(tag table.Tag, audience table.Audience) table.Info {
		return table.Info{Tag: tag, Audience: audience, Lifetime: table.Saved}
	}
	return Feats{
		Figures:  table.New[Figure, int64](s, saved(100, table.Everyone)),
		Unposted: table.New[Figure, int64](s, saved(101, table.Heir)),
		Slates:   table.New[ID, Slate](s, saved(102, table.Owner)),
		Dates:    table.New[ID, Date](s, saved(103, table.Heir)),
		Trophies: table.New[ID, Trophies](s, saved(104, table.Everyone)),
	}
}

// NextEvent gives the host each event once, before TakeEvents hands it to everyone else.
func (w *World) NextEvent() (Event, bool) {
	if w.noted == len(w.events) {
		return Event{}, false
	}
	w.noted++
	return w.events[w.noted-1], true
}
