package state

import (
	"cmp"
	"slices"

	"nightcap/game/plant"
)

// Beat is how long a belt takes to move by one cell. Machines act on the beat, by the shift's clock.
const Beat Tick = 16

// Ride is where on a run of belts a good was at a time. From there it moves a cell a beat until it meets the good ahead,
// so neither moving nor queueing writes anything.
type Ride struct {
	_     struct{}   `cbor:",toarray"`
	From  plant.Side // 0 for a good that is on no belt
	Cell  int32      // -1 is the end of what fed it
	Since Tick       // a beat, on the run's own clock
}

// Free is its cell at a beat, with nothing in its way.
func (r Ride) Free(at Tick) int64 { return int64(r.Cell) + int64(max(0, at-r.Since)/Beat) }

// IsZero keeps it out of the record of a good that is on no belt.
func (r Ride) IsZero() bool { return r == Ride{} }

// Riding reports whether it is on a belt or a splitter.
func (g Good) Riding() bool { return g.Ride.From != 0 }

// Stroke is an inserter's last trip, on the shift's clock.
type Stroke struct {
	_    struct{} `cbor:",toarray"`
	Took Tick
	Gave Tick  // or will, if nothing holds it up
	Cell int32 // from which it took, if that was on a belt
}

// Level is how much a station holds, for the wires that await a change in that.
type Level uint8

// The levels.
const (
	Bare Level = iota
	Stocked
	Brimful
)

// Rider is a good on a run during one beat.
type Rider struct {
	ID   ID
	Ride Ride
	Slot int32
	Was  int32 // its cell as the beat began
	Cell int32 // and as it will end, which is the one that the rules go by
}

// belts is what the world works out about its machines.
type belts struct {
	plant    *plant.Plant
	revision uint64
	lanes    map[ID]*lane
	halted   map[*plant.Run]bool
	switched uint64 // the revision of the switches that halted is of
	loose    map[bool][]ID
}

// lane keeps the rides of one holder side by side, so that going through them looks up no record.
type lane struct {
	riders   []Rider
	run      *plant.Run // that their cells were last worked out for
	from, to Tick
}

// Plant is a new one whenever the pieces have changed.
func (w *World) Plant() *plant.Plant {
	if now := w.Pieces.Revision() + w.Definitions.Revision() + w.Venues.Revision(); w.belts.plant == nil || w.belts.revision != now {
		w.belts.plant, w.belts.revision, w.belts.halted = plant.New(w.Layout(Lounge)), now, nil
	}
	return w.belts.plant
}

// Halted reports whether any belt of a run is switched off.
func (w *World) Halted(r *plant.Run) bool {
	if p := w.Plant(); w.belts.halted == nil || w.belts.switched != w.Switches.Revision() {
		w.belts.halted, w.belts.switched = map[*plant.Run]bool{}, w.Switches.Revision()
		for _, run := range p.Runs {
			if slices.ContainsFunc(run.Tiles, func(t *plant.Tile) bool { return !w.switchOf(t.ID, t.Off) }) {
				w.belts.halted[run] = true
			}
		}
	}
	return w.belts.halted[r]
}

// Odometer is a run's own clock, which goes by the shift's except while the run is halted.
func (w *World) Odometer(r *plant.Run) Clock {
	if c, stopped := w.Odometers.Get(r.ID); stopped {
		return c
	}
	return Clock{Runs: true}
}

// BeatAt is the beat on a run's clock that a time on the shift's falls in. It has no length while the run stands.
func (w *World) BeatAt(r *plant.Run, at Tick) (from, to Tick) {
	c := w.Odometer(r)
	switch since := at - at%Beat - c.Since; {
	case c.Runs && since >= 0, !c.Runs && since < 0: // the second, for a picture that is drawn a little in the past
		return c.At + since, c.At + since + Beat
	default:
		return c.At, c.At
	}
}

// Riders lists the goods on a run, from the front.
func (w *World) Riders(r *plant.Run) []Rider { return w.RidersAt(r, w.ShiftNow()) }

// RidersAt is the same at a time on the shift's clock, supposing that nothing is put on or taken off.
func (w *World) RidersAt(r *plant.Run, at Tick) []Rider {
	l := w.belts.lanes[r.ID]
	if l == nil {
		return nil
	}
	if from, to := w.BeatAt(r, at); l.run != r || l.from != from || l.to != to {
		*l = lane{queued(l.riders, r, from, to), r, from, to}
	}
	return l.riders
}

// queued is a copy of a run's riders, each in its cells for a beat.
func queued(riders []Rider, r *plant.Run, from, to Tick) []Rider {
	riders = slices.Clone(riders)
	cells := int64(r.Cells)
	was, cell := cells, cells
	for i := range riders {
		if ride := riders[i].Ride; r.Closed {
			was, cell = (ride.Free(from)+cells)%cells, (ride.Free(to)+cells)%cells
		} else {
			was, cell = min(ride.Free(from), was-1), min(ride.Free(to), cell-1)
		}
		riders[i].Was, riders[i].Cell = int32(was), int32(cell)
	}
	return riders
}

// FindRider is where among a run's riders a good is, or would go.
func FindRider(riders []Rider, id ID, slot int32) (at int, found bool) {
	return slices.BinarySearchFunc(riders, id, func(r Rider, id ID) int {
		if r.Slot != slot {
			return cmp.Compare(r.Slot, slot)
		}
		return cmp.Compare(r.ID, id)
	})
}

// Loose lists, in order, the goods that are on no belt and not in the air. Those on belts need no attention.
func (w *World) Loose() []ID { return w.belts.loose[false] }

// Airborne lists those that are in the air.
func (w *World) Airborne() []ID { return w.belts.loose[true] }

// note keeps Riders, Loose and Airborne. Its lists are replaced, since loops may be reading them.
func (b *belts) note(id ID, before, after *Good) {
	if b.loose == nil {
		b.loose, b.lanes = map[bool][]ID{}, map[ID]*lane{}
	}
	if before != nil && after != nil && !before.Riding() && !after.Riding() && before.Flying() == after.Flying() {
		return
	}
	if before != nil {
		b.list(id, before, false)
	}
	if after != nil {
		b.list(id, after, true)
	}
}

func (b *belts) list(id ID, g *Good, listed bool) {
	if !g.Riding() {
		enlist(b.loose, g.Flying(), id, listed)
		return
	}
	var riders []Rider
	if l := b.lanes[g.In]; l != nil {
		riders = l.riders
	}
	switch at, _ := FindRider(riders, id, g.Slot); {
	case listed:
		b.lanes[g.In] = &lane{riders: slices.Concat(riders[:at], []Rider{{ID: id, Ride: g.Ride, Slot: g.Slot}}, riders[at:])}
	case len(riders) == 1:
		delete(b.lanes, g.In)
	default:
		b.lanes[g.In] = &lane{riders: slices.Concat(riders[:at], riders[at+1:])}
	}
}
