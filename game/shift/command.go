// Package shift is the rules of a run: who works, and how one day follows another.
package shift

import "nightcap/game/state"

// Op is something that a player can do about a run, other than turning the sign.
type Op uint8

// The ops.
const (
	TakeApron Op = iota + 1
	HangUp       // their own apron
	Dismiss      // the host takes Who's away
	Unready
	Adjourn // back to the lounge, keeping the run for another night
	GiveUp  // back to the lounge, and the next run starts afresh
	StartBuilding
	StopBuilding
)

// Command is an op and its object.
type Command struct {
	Op  Op       `cbor:"1,keyasint"`
	Who state.ID `cbor:"2,keyasint,omitempty"`
}
