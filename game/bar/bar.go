// Package bar reads bar files: the building, its furniture, its staff and its menu, as plain data.
package bar

import "nightcap/game/space"

// File is a bar file. The built-in catalogue is written in the same form, and every bar draws on it.
type File struct {
	// BuiltIn says that only a release changes the file, which must then undo nothing that the player has built.
	BuiltIn bool `toml:"-"`

	Name   string     `toml:"name"`
	Size   space.Spot `toml:"size"`
	Sturdy bool       `toml:"sturdy"` // it opens with breakage off
	Shell
	Entrance   Stance             `toml:"entrance"` // where players arrive
	Furniture  map[Kind]Furniture `toml:"furniture"`
	Places     []Place            `toml:"place"`
	Wires      []Wire             `toml:"wire"`
	Areas      []Area             `toml:"area"`
	Bartenders []Staff            `toml:"bartender"`
	Cooks      []Staff            `toml:"cook"`
	Caretakers []Staff            `toml:"caretaker"`
	Regulars   []Regular          `toml:"regular"`
	Voices     map[VoiceID]Voice  `toml:"voice"`
	Menu       []Item             `toml:"item"`
	Shift      Shift              `toml:"shift"`
}

// Stance is a place to stand and a way to face.
type Stance struct {
	At      space.Spot    `toml:"at" cbor:"1,keyasint"`
	Heading space.Heading `toml:"heading_deg" cbor:"2,keyasint"`
}

// Pieces joins each place to its definition.
func (f *File) Pieces() []Piece {
	pieces := make([]Piece, len(f.Places))
	for i, p := range f.Places {
		pieces[i] = Piece{p, f.Furniture[p.Kind]}
	}
	return pieces
}
