package state

import (
	"maps"

	"nightcap/game/bar"
)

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

// FloorInPlay is the building as it now stands.
func (w *World) FloorInPlay() Floor {
	f := Floor{Venue: w.Venues.At(Lounge), Pieces: w.Pieces.Values(), Wires: w.Wires.Values(), Areas: w.Areas.Values(), Regulars: w.Regulars.Values()}
	for id, post := range w.Posts.All() {
		p := w.People.At(id)
		f.Staff = append(f.Staff, Hire{p.Role, bar.Character{ID: string(id), Name: p.Name, Look: p.Look, Voice: p.Voice}, post})
	}
	f.Switches = maps.Collect(w.Switches.All())
	return f
}

// HomeFloor is the lounge, whether or not it is in play. Someone who was never sent it has only the one that is.
func (w *World) HomeFloor() Floor {
	if home, ok := w.Floors.Get(Home); ok {
		return home
	}
	return w.FloorInPlay()
}
