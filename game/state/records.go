package state

import (
	"nightcap/game/bar"
	"nightcap/game/look"
	"nightcap/game/nav"
	"nightcap/game/space"
)

// A record's field tags are what saves hold: they are never changed or reused.

// ID names a person, a piece, a seat or a glass.
type ID = space.ID

// Hash names a definition by its content.
type Hash string

// Venue is one building.
type Venue struct {
	Name     string     `cbor:"1,keyasint"`
	Shell    bar.Shell  `cbor:"2,keyasint"`
	Entrance bar.Stance `cbor:"3,keyasint"`
	Menu     []bar.Item `cbor:"4,keyasint"`
	Shift    bar.Shift  `cbor:"5,keyasint,omitzero"`
}

// Piece is one piece of furniture.
type Piece struct {
	Venue      ID        `cbor:"1,keyasint"`
	Definition Hash      `cbor:"2,keyasint"`
	Place      bar.Place `cbor:"3,keyasint"`
	Base       Hash      `cbor:"4,keyasint,omitempty"` // of what the bar file says of it, if anything
}

// Role is what someone is here for.
type Role string

// The roles.
const (
	Player    Role = "player"
	Bartender Role = "bartender"
	Cook      Role = "cook"
	Caretaker Role = "caretaker"
	Regular   Role = "regular"
	Diner     Role = "diner"
)

// Person is someone who is in the bar now.
type Person struct {
	Role    Role        `cbor:"1,keyasint"`
	Name    string      `cbor:"2,keyasint"`
	Look    look.Look   `cbor:"3,keyasint"`
	Host    bool        `cbor:"4,keyasint,omitempty"`
	Voice   bar.VoiceID `cbor:"5,keyasint,omitempty"`
	Since   Tick        `cbor:"6,keyasint,omitempty"` // when they came in
	Leaving bool        `cbor:"7,keyasint,omitempty"` // they are gone once their walk ends
	Mark    Mark        `cbor:"8,keyasint,omitempty"`
}

// Epoch grows whenever the host places a body or changes its driver. Strides of an earlier one are void. No two bodies
// share one, so strides meant for someone's own legs cannot move what they have just boarded.
type Epoch uint32

// Body is where someone stands and how they move.
type Body struct {
	Venue   ID            `cbor:"1,keyasint"`
	Pos     space.Vec     `cbor:"2,keyasint"`
	Vel     space.Vec     `cbor:"3,keyasint,omitzero"`
	Heading space.Heading `cbor:"4,keyasint,omitempty"`
	Driver  ID            `cbor:"5,keyasint,omitempty"` // who moves and predicts it; empty while the rules do
	Epoch   Epoch         `cbor:"6,keyasint,omitempty"`
	Strides uint32        `cbor:"7,keyasint,omitempty"` // taken in this epoch
	Number  uint8         `cbor:"8,keyasint,omitempty"` // stands for its id in poses; 0 if it is never driven
}

// Resting reports whether the body stays as it is until it is driven.
func (b Body) Resting() bool { return b.Vel == space.Vec{} && b.Pos[1] == 0 }

// Walk carries someone along a path with no further traffic. Their Body waits at its start.
type Walk struct {
	Path  nav.Path      `cbor:"1,keyasint"`
	Since Tick          `cbor:"2,keyasint"`
	Until Tick          `cbor:"3,keyasint"`
	Speed float32       `cbor:"4,keyasint"`
	Face  space.Heading `cbor:"5,keyasint"`           // on arriving
	Brief bool          `cbor:"6,keyasint,omitempty"` // a player has their own legs back at its end
}

// Pockets is what someone has and keeps.
type Pockets struct {
	Fullness Steady        `cbor:"1,keyasint"`
	Coins    bar.Coins     `cbor:"2,keyasint"`
	Bag      []bar.ItemID  `cbor:"3,keyasint,omitempty"` // oldest first
	Choice   bar.ItemID    `cbor:"4,keyasint,omitempty"` // what they eat next, if they have it
	Hats     look.Wardrobe `cbor:"5,keyasint,omitempty"`
	Unlocks  Unlocks       `cbor:"6,keyasint,omitempty"`
}

// Key is a player's public key, as text.
type Key string

// Account is how the bar knows a player again.
type Account struct {
	Player  ID      `cbor:"1,keyasint"`
	Pockets Pockets `cbor:"2,keyasint"`           // as they left; stale while they are here
	Back    Tick    `cbor:"3,keyasint,omitempty"` // their line dropped, so until then no lock keeps them out
}

// Bite is food on its way to the mouth. It has already left the bag and been counted as fullness.
type Bite struct {
	Item  bar.ItemID `cbor:"1,keyasint"`
	Since Tick       `cbor:"2,keyasint"`
}

// Glass is one drink, or with food for its Item, an empty plate.
type Glass struct {
	Item   bar.ItemID `cbor:"1,keyasint"`
	Poured Tick       `cbor:"2,keyasint"`
	Sips   int32      `cbor:"3,keyasint"`           // left in it, before those of a Drinks link that still holds
	Full   int32      `cbor:"4,keyasint"`           // how many sips it was poured with
	Tip    bool       `cbor:"5,keyasint,omitempty"` // a regular left it, so returning it earns a coin
}

// GaugeSpan is the time across which a carrier's speed is measured.
const GaugeSpan = 3 * Second / 10

// Gauge is what is remembered of how someone with a glass has moved.
type Gauge struct {
	Trail      [GaugeSpan]space.Spot `cbor:"1,keyasint"` // by tick, round and round
	StillAt    space.Spot            `cbor:"2,keyasint"`
	StillSince Tick                  `cbor:"3,keyasint"`
	Epoch      Epoch                 `cbor:"4,keyasint"`
}

// Smash is a broken glass on the floor.
type Smash struct {
	Venue ID         `cbor:"1,keyasint"`
	Item  bar.ItemID `cbor:"2,keyasint"`
	At    space.Spot `cbor:"3,keyasint"`
	Since Tick       `cbor:"4,keyasint"`
	Dry   bool       `cbor:"5,keyasint,omitempty"` // it was empty, so it leaves no puddle
}

// House is what a venue keeps from night to night.
type House struct {
	Till     bar.Coins `cbor:"1,keyasint"`
	Sturdy   bool      `cbor:"2,keyasint,omitempty"` // breakage is switched off
	Builders Builders  `cbor:"3,keyasint,omitempty"`
}

// Condition is a piece that is not in its place: open, or else broken.
type Condition struct {
	Open  bool          `cbor:"1,keyasint,omitempty"`
	Since Tick          `cbor:"2,keyasint"`
	Blow  space.Heading `cbor:"3,keyasint,omitempty"` // the way that it was hit
}

// Speech is a line that someone is saying.
type Speech struct {
	From  ID     `cbor:"1,keyasint"`
	Text  string `cbor:"2,keyasint"`
	Since Tick   `cbor:"3,keyasint"`
}

// Gesture is an emote under way.
type Gesture struct {
	Emote look.Emote `cbor:"1,keyasint"`
	Since Tick       `cbor:"2,keyasint"`
}

// Memory is a line of someone's journal: a meal that they finished in company.
type Memory struct {
	With string     `cbor:"1,keyasint"`
	Item bar.ItemID `cbor:"2,keyasint"`
	When Tick       `cbor:"3,keyasint"`
}

// Presence is someone or something inside an area.
type Presence struct {
	Who   ID   `cbor:"1,keyasint"`
	Since Tick `cbor:"2,keyasint"`
}

// Stage is the part of an errand that a regular is at.
type Stage string

// Errand is how far a regular has got with their routine.
type Errand struct {
	Habit   int   `cbor:"1,keyasint"`
	Stage   Stage `cbor:"2,keyasint"`
	Until   Tick  `cbor:"3,keyasint"`           // every stage ends by then
	Spent   Tick  `cbor:"4,keyasint,omitempty"` // on the habit, before something interrupted it
	Fasting Tick  `cbor:"5,keyasint,omitempty"` // they could not get food, and try again then
}
