package bar

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"nightcap/game/space"
)

// Kind names a definition of furniture.
type Kind string

// Model names how a kind is drawn: a built-in model, or a glTF model by its content. In a file as it was written, the
// second is a path.
type Model string

const hashedPrefix = "sha256-"

// Hashed names a packed glTF model.
func Hashed(sum [sha256.Size]byte) Model { return Model(hashedPrefix + hex.EncodeToString(sum[:])) }

// IsHashed reports whether the name is one that Hashed gives, and so is safe as the name of a file.
func (m Model) IsHashed() bool {
	digits, ok := strings.CutPrefix(string(m), hashedPrefix)
	return ok && len(digits) == 2*sha256.Size && strings.Trim(digits, "0123456789abcdef") == ""
}

// IsPath reports whether the name is that of a file, rather than of a built-in model.
func (m Model) IsPath() bool { return strings.ContainsAny(string(m), `./\`) }

// Mount is where build mode puts a kind.
type Mount string

// The mounts. Without one a kind stands on the floor.
const (
	OnWall    Mount = "wall"    // its back is at the origin
	OnCeiling Mount = "ceiling" // it hangs from the origin
	OnTop     Mount = "top"     // it may also stand on a table, counter or shelf
)

// Group is a page of the catalogue in build mode.
type Group string

// Tag is a word by which rules find things.
type Tag string

// Furniture defines a kind, in its own space: the origin is on the floor.
type Furniture struct {
	Model  Model     `toml:"model" cbor:"1,keyasint"` // by default the built-in model with the kind's name
	Scale  float32   `toml:"scale" cbor:"2,keyasint"`
	Solids []Solid   `toml:"solids" cbor:"3,keyasint,omitempty"`
	Seats  []Seat    `toml:"seats" cbor:"4,keyasint,omitempty"`
	Lights []Light   `toml:"lights" cbor:"5,keyasint,omitempty"`
	Tags   []Tag     `toml:"tags" cbor:"6,keyasint,omitempty"`
	Use    Use       `toml:"use" cbor:"7,keyasint,omitzero"`
	Breaks bool      `toml:"breaks" cbor:"8,keyasint,omitempty"`
	Slides space.Vec `toml:"slides" cbor:"9,keyasint,omitzero"` // a panel moves this far when it opens
	Ride   float32   `toml:"ride" cbor:"10,keyasint,omitempty"` // a trolley is ridden at this height
	Device Device    `toml:"device" cbor:"11,keyasint,omitempty"`
	Label  string    `toml:"label" cbor:"12,keyasint,omitempty"` // in the catalogue; by default the kind
	Group  Group     `toml:"group" cbor:"13,keyasint,omitempty"`
	Mount  Mount     `toml:"mount" cbor:"14,keyasint,omitempty"`

	Station Station `toml:"station" cbor:"15,keyasint,omitempty"`
}

// Moves reports whether pieces of the kind ever leave their place.
func (f Furniture) Moves() bool {
	return f.Slides != space.Vec{} || f.Ride > 0 || f.Device == DoorDevice
}

// The tags that rules look for.
const (
	HatchTag     Tag = "hatch" // sells food
	MirrorTag    Tag = "mirror"
	JukeboxTag   Tag = "jukebox"
	DartboardTag Tag = "dartboard" // its origin is the bull
	GoalsTag     Tag = "goals"
	PrivateTag   Tag = "private" // regulars do not sit on it
)

// Use changes how a piece and its seats are used. What it leaves out stays as usual.
type Use struct {
	Reach      float32 `toml:"reach" cbor:"1,keyasint,omitempty"`
	Camera     float32 `toml:"camera" cbor:"2,keyasint,omitempty"`
	Range      float32 `toml:"range" cbor:"3,keyasint,omitempty"`
	Priority   int     `toml:"priority" cbor:"4,keyasint,omitempty"`
	Prompt     string  `toml:"prompt" cbor:"5,keyasint,omitempty"`
	NoFeedback bool    `toml:"no_feedback" cbor:"6,keyasint,omitempty"`
	NoOutline  bool    `toml:"no_outline" cbor:"7,keyasint,omitempty"`
}

// Stops says what a solid is in the way of; by default, both.
type Stops string

// A solid that stops only rays hides things and keeps the camera out; one that stops only bodies can be seen through.
const (
	Bodies Stops = "bodies"
	Rays   Stops = "rays"
)

// Solid is a box, or if Round an upright cylinder as wide as Size's X. At is the middle of its underside.
type Solid struct {
	At    space.Vec `toml:"at" cbor:"1,keyasint"`
	Size  space.Vec `toml:"size" cbor:"2,keyasint"`
	Round bool      `toml:"round" cbor:"3,keyasint,omitempty"`
	Stops Stops     `toml:"stops" cbor:"4,keyasint,omitempty"`
	Top   bool      `toml:"top" cbor:"5,keyasint,omitempty"` // a glass can stand on it
}

// SeatKind decides how a seat is sat on.
type SeatKind string

// The kinds of seat.
const (
	Stool SeatKind = "stool"
	Chair SeatKind = "chair"
	Couch SeatKind = "couch"
	Booth SeatKind = "booth"
	Bench SeatKind = "bench"
)

// The measured offsets of sitting, in metres. The anchor is AnchorAhead in front of the sitting surface and
// AnchorBelow under it; the hips are HipsAbove over the anchor and AnchorAhead behind it.
const (
	AnchorAhead = 0.365
	AnchorBelow = 0.47
	HipsAbove   = 0.641
)

// Seat is a place for one person.
type Seat struct {
	Name     string        `toml:"name" cbor:"1,keyasint"`
	Kind     SeatKind      `toml:"kind" cbor:"2,keyasint"`
	At       space.Vec     `toml:"at" cbor:"3,keyasint"`       // the sitting surface
	Approach space.Spot    `toml:"approach" cbor:"4,keyasint"` // where it is entered from
	Heading  space.Heading `toml:"heading_deg" cbor:"5,keyasint"`
	Footrest float32       `toml:"footrest" cbor:"6,keyasint,omitempty"` // the height of a foot ring; 0 is the floor
}

// Anchor is the point from which the sitting clips are measured.
func (s Seat) Anchor() space.Vec {
	return s.At.Add(space.Lift(s.Heading.Dir().Mul(AnchorAhead), -AnchorBelow))
}

// Hips is where the pelvis rests.
func (s Seat) Hips() space.Vec {
	return s.Anchor().Add(space.Lift(s.Heading.Dir().Mul(-AnchorAhead), HipsAbove))
}

// Placed takes the seat from its furniture's space into the world.
func (s Seat) Placed(p space.Placement) Seat {
	s.At = p.Point(s.At)
	s.Approach = space.Floor(p.Point(space.Lift(s.Approach, 0)))
	s.Heading = (s.Heading + p.Heading).Wrapped()
	s.Footrest *= p.Scale
	return s
}

// Place puts one piece of furniture in the bar.
type Place struct {
	ID      string        `toml:"id" cbor:"1,keyasint"`
	Kind    Kind          `toml:"kind" cbor:"2,keyasint"`
	At      space.Spot    `toml:"at" cbor:"3,keyasint"`
	Height  float32       `toml:"height" cbor:"4,keyasint,omitempty"` // above the floor
	Heading space.Heading `toml:"heading_deg" cbor:"5,keyasint,omitempty"`
	Color   Color         `toml:"color" cbor:"6,keyasint,omitzero"` // its colourway
	Tags    []Tag         `toml:"tags" cbor:"7,keyasint,omitempty"`
	Text    string        `toml:"text" cbor:"8,keyasint,omitempty"` // on a sign
	To      Tag           `toml:"to" cbor:"9,keyasint,omitempty"`   // where a pad leads, or what a flinger or a sensor aims at
	Off     bool          `toml:"off" cbor:"10,keyasint,omitempty"` // how a lamp, sign or pad begins

	Filter Filter `toml:"filter" cbor:"11,keyasint,omitempty"`     // of an inserter or a sensor
	Room   uint8  `toml:"leave_room" cbor:"12,keyasint,omitempty"` // that an inserter leaves at its output
	When   Sense  `toml:"when" cbor:"13,keyasint,omitempty"`       // a sensor is on
}

// Piece is a place together with its definition.
type Piece struct {
	Place
	Furniture Furniture
}

// Placement is the piece's own frame.
func (p Piece) Placement() space.Placement {
	return space.Placement{At: space.Lift(p.At, p.Height), Heading: p.Heading, Scale: p.Furniture.Scale}
}

// Answers reports whether a word is the piece's id or one of its tags.
func (p Piece) Answers(word Tag) bool { return p.ID == string(word) || p.Tagged(word) }

// Tagged reports whether the piece or its kind has a tag.
func (p Piece) Tagged(tag Tag) bool {
	return slices.Contains(p.Tags, tag) || slices.Contains(p.Furniture.Tags, tag)
}
