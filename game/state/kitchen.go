package state

import (
	"cmp"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/recipe"
	"nightcap/game/space"
)

// FreshFor is how long food takes to go quite stale, in thousandths of a second.
const FreshFor = 180_000

// Good is one thing that can be picked up in a run. Its place is part of it, so it is never in two: In someone's hands
// or a station, or else in Flight, or else on the floor At a point. What is Steady goes by the shift's clock.
type Good struct {
	Parts    recipe.Parts `cbor:"1,keyasint"`
	In       ID           `cbor:"2,keyasint,omitempty"`
	Slot     int32        `cbor:"3,keyasint,omitempty"` // orders what is in one place, from the bottom
	For      ID           `cbor:"4,keyasint,omitempty"` // the diner who has been served it, so that nobody can take it
	Fresh    Steady       `cbor:"5,keyasint,omitzero"`  // from FreshFor down
	Progress Steady       `cbor:"6,keyasint,omitzero"`  // seconds of its next step
	At       space.Spot   `cbor:"7,keyasint,omitzero"`
	Flight   Flight       `cbor:"8,keyasint,omitzero"`
	Drink    bar.ItemID   `cbor:"9,keyasint,omitempty"` // which, if it is one
	Ride     Ride         `cbor:"10,keyasint,omitzero"`
}

// Flight is an arc, on the bar's clock. Without Until there is none.
type Flight struct {
	From   space.Vec `cbor:"1,keyasint"`
	To     space.Vec `cbor:"2,keyasint"`
	Since  Tick      `cbor:"3,keyasint"`
	Until  Tick      `cbor:"4,keyasint"`
	Target ID        `cbor:"5,keyasint,omitempty"` // who or what it is meant for
	By     ID        `cbor:"6,keyasint,omitempty"`
}

// At is where the flight has got to at a time.
func (f Flight) At(seconds float64) space.Vec {
	const lift = 0.14 // of its length
	t := float32(max(0, min(1, (seconds-f.Since.Seconds())/max(1, f.Until-f.Since).Seconds())))
	span := f.To.Sub(f.From)
	return f.From.Add(span.Mul(t)).Add(space.Vec{0, 4 * t * (1 - t) * lift * space.Floor(span).Len(), 0})
}

// Flying reports whether it is in the air.
func (g Good) Flying() bool { return g.Flight.Until != 0 }

// Lying reports whether it is on the floor.
func (g Good) Lying() bool { return g.In == "" && !g.Flying() }

// Freshness is from 1 down to 0.
func (w *World) Freshness(g Good) float32 { return min(1, float32(g.Fresh.At(w.ShiftNow()))/FreshFor) }

// Flow is where all of one ingredient has gone. The rest is in the goods.
type Flow struct {
	Dispensed int32 `cbor:"1,keyasint,omitempty"`
	Eaten     int32 `cbor:"2,keyasint,omitempty"`
	Binned    int32 `cbor:"3,keyasint,omitempty"`
}

// MessSizes is how many a mess grows through.
const MessSizes = 3

// Mess is a patch of floor that slows walking.
type Mess struct {
	At       space.Spot `cbor:"1,keyasint"`
	Size     uint8      `cbor:"2,keyasint"`          // from 1
	Progress Steady     `cbor:"3,keyasint,omitzero"` // seconds of wiping by hand
}

// Radius is in metres.
func (m Mess) Radius() float32 { return 0.2 + 0.14*float32(m.Size) }

// Footing is the share of their speed that someone has at a point.
func (w *World) Footing(at space.Spot) float32 {
	var worst uint8
	for _, m := range w.Messes.All() {
		if m.Size > worst && space.Apart(at, m.At) < m.Radius() {
			worst = m.Size
		}
	}
	return [MessSizes + 1]float32{1, 0.5, 0.4, 0.15}[worst]
}

// Fire is on the station whose id it has.
type Fire struct {
	Spreads  Tick   `cbor:"1,keyasint"`          // next, on the shift's clock
	Progress Steady `cbor:"2,keyasint,omitzero"` // seconds of beating it by hand
}

// GoodsIn lists what someone or a station holds, from the bottom.
func (w *World) GoodsIn(holder ID) []ID { return w.stored[holder] }

// TopOf is the last of them.
func (w *World) TopOf(holder ID) (ID, Good, bool) {
	ids := w.stored[holder]
	if len(ids) == 0 {
		return "", Good{}, false
	}
	return ids[len(ids)-1], w.Goods.At(ids[len(ids)-1]), true
}

// Laden reports whether someone has goods in their hands.
func (w *World) Laden(who ID) bool { return len(w.stored[who]) > 0 }

// store keeps GoodsIn. Its lists are replaced, since loops may be reading them.
func (w *World) store(id ID, before, after *Good) {
	if w.belts.note(id, before, after); before != nil && after != nil && before.In == after.In && before.Slot == after.Slot {
		return
	}
	if before != nil && before.In != "" {
		if w.stored[before.In] = slices.DeleteFunc(slices.Clone(w.stored[before.In]), func(other ID) bool { return other == id }); len(w.stored[before.In]) == 0 {
			delete(w.stored, before.In)
		}
	}
	if after != nil && after.In != "" {
		list := w.stored[after.In]
		at, _ := slices.BinarySearchFunc(list, id, func(other, id ID) int {
			return cmp.Or(cmp.Compare(w.Goods.At(other).Slot, after.Slot), cmp.Compare(other, id))
		})
		w.stored[after.In] = slices.Concat(list[:at], []ID{id}, list[at:])
	}
}
