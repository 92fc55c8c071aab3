package state

import "nightcap/game/card"

// Unlocks is a set of the shop's wares, by their numbers.
type Unlocks uint64

// With adds one.
func (u Unlocks) With(number uint8) Unlocks { return u | 1<<number }

// Has reports whether one is in the set.
func (u Unlocks) Has(number uint8) bool { return u == u.With(number) }

// Stock is what a run has of one kind, beyond what came with its floor.
type Stock struct {
	Bought int32 `cbor:"1,keyasint,omitempty"` // and on the floor; each can be sold back
	Stored int32 `cbor:"2,keyasint,omitempty"` // that came with the floor and were put away; each can be put out for nothing
}

// Ballot is a star day's choice.
type Ballot struct {
	Cards [2]card.ID `cbor:"1,keyasint"`
}

// Knob is what the cards in force add to something.
func (w *World) Knob(k card.Knob) (sum int32) {
	for id := range w.Cards.All() {
		sum += card.Effect(id, k)
	}
	return sum
}

// Scaled is a number as the cards in force make it, for a knob that is in hundredths. It keeps at least a tenth.
func Scaled[N ~int32 | ~int64](w *World, k card.Knob, n N) N {
	return N(int64(n) * int64(max(10, 100+w.Knob(k))) / 100)
}
