package state

import "nightcap/game/bar"

// Switch is a thing that has been switched since it was placed.
type Switch struct {
	On       bool  `cbor:"1,keyasint,omitempty"`
	Since    Tick  `cbor:"2,keyasint"`
	BeganOff bool  `cbor:"3,keyasint,omitempty"` // what its place said then; a place that says otherwise has the last word
	Laps     uint8 `cbor:"4,keyasint,omitempty"` // as a Due's
}

// On reports whether a piece is switched on. One that has no switch is.
func (w *World) On(piece ID) bool { return w.switchOf(piece, w.Pieces.At(piece).Place.Off) }

func (w *World) switchOf(piece ID, beginsOff bool) bool {
	if s, switched := w.Switches.Get(piece); switched {
		return s.On
	}
	return !beginsOff
}

// Motion is the last time that a device set off: to open or shut, to dip, to swing or to sink.
type Motion struct {
	Since Tick `cbor:"1,keyasint"`
	Back  bool `cbor:"2,keyasint,omitempty"` // a door swings to its back
	Down  bool `cbor:"3,keyasint,omitempty"` // someone is on a plate or a pad, or in an area
}

// Due is what a door or a panel has still to do. A time of 0 is never.
type Due struct {
	Ends  Tick  `cbor:"1,keyasint,omitempty"` // its travel
	Shuts Tick  `cbor:"2,keyasint,omitempty"` // or as soon after as nobody is in the way
	Laps  uint8 `cbor:"3,keyasint,omitempty"` // how many such waits have passed since a person set it all going
	Who   ID    `cbor:"4,keyasint,omitempty"`
}

// Signal is a hook that the wires have yet to answer.
type Signal struct {
	From ID       `cbor:"1,keyasint"`
	Hook bar.Hook `cbor:"2,keyasint"`
	Who  ID       `cbor:"3,keyasint,omitempty"`
}

// Key makes one of two signals that the same thing has happened.
func (s Signal) Key() string { return string(s.Hook) + " " + string(s.From) }

// Signal tells the wires, if any listens, what has happened to a piece, a seat's piece, an area or an item. They answer
// at the end of the intent or the step.
func (w *World) Signal(from ID, hook bar.Hook, who ID) {
	if w.Wires.Len() == 0 {
		return
	}
	if seat := w.Seat(from); seat != nil {
		from = seat.Piece
	}
	if w.Circuit().Listens(from, hook) {
		s := Signal{from, hook, who}
		w.Signals.Put(s.Key(), s)
	}
}
