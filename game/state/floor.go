package state

import "nightcap/game/bar"

// FloorID says which of a bar's two floors is meant.
type FloorID string

// The floors.
const (
	Home     FloorID = "home"
	Premises FloorID = "run"
)

// Floor is a whole building, put by while the other is in play. Everybody is always on the one in play, whose venue is
// Lounge. Its lists are in the order of their ids.
type Floor struct {
	Venue    Venue         `cbor:"1,keyasint"`
	Pieces   []Piece       `cbor:"2,keyasint"`
	Wires    []bar.Wire    `cbor:"3,keyasint,omitempty"`
	Areas    []bar.Area    `cbor:"4,keyasint,omitempty"`
	Staff    []Hire        `cbor:"5,keyasint,omitempty"`
	Regulars []bar.Regular `cbor:"6,keyasint,omitempty"`
	Switches map[ID]Switch `cbor:"7,keyasint,omitempty"`
}

// Hire is one of the staff.
type Hire struct {
	Role      Role          `cbor:"1,keyasint"`
	Character bar.Character `cbor:"2,keyasint"`
	Post      bar.Stance    `cbor:"3,keyasint"`
}
