package kitchen

import (
	"slices"

	"nightcap/game/layout"
	"nightcap/game/plant"
	"nightcap/game/state"
)

// At lists the goods that can be reached at a station, from the bottom. At a belt, those are the ones over that tile,
// and the foremost is on top.
func At(w *state.World, station state.ID) []state.ID {
	t := w.Plant().Tile(station)
	if t == nil {
		return w.GoodsIn(floor(w).Lead(station))
	}
	return slices.DeleteFunc(over(w, t), func(id state.ID) bool { return id == "" })
}

// over is what each cell of a tile holds.
func over(w *state.World, t *plant.Tile) []state.ID {
	cells := make([]state.ID, t.End()-t.First)
	for _, r := range w.Riders(t.Run) {
		if r.Cell >= t.First && r.Cell < t.End() {
			cells[r.Cell-t.First] = r.ID
		}
	}
	return cells
}

// Admits reports whether a run has room for a good from another, or with nil, from anywhere else.
func Admits(w *state.World, r, from *plant.Run) bool {
	return r.Ring == nil || from != nil && from.Ring == r.Ring || ringRoom(w, r.Ring) > 0
}

func ringRoom(w *state.World, ring *plant.Ring) int {
	room := int(ring.Room)
	for _, r := range ring.Runs {
		room -= len(w.GoodsIn(r.ID))
	}
	return max(0, room)
}

// vacancy is a cell of a tile on which something could be put, the middle one if it is free.
func vacancy(w *state.World, t *plant.Tile) (cell int32, found bool) {
	cells := over(w, t)
	for _, i := range [plant.Cells]int{1, 2, 0} {
		if i < len(cells) && cells[i] == "" {
			return t.First + int32(i), Admits(w, t.Run, nil)
		}
	}
	return 0, false
}

// beltRoom counts the free cells of a run from a tile onwards.
func beltRoom(w *state.World, t *plant.Tile) int {
	first := t.First
	if t.Run.Closed {
		first = 0
	}
	room := int(t.Run.Cells - first)
	for _, r := range w.Riders(t.Run) {
		if r.Cell >= first {
			room--
		}
	}
	if t.Run.Ring != nil {
		return min(room, ringRoom(w, t.Run.Ring))
	}
	return room
}

// settled is the ride of a good that is set down on a cell, where it waits for the next beat.
func settled(w *state.World, r *plant.Run, cell int32) state.Ride {
	_, next := w.BeatAt(r, w.ShiftNow())
	return state.Ride{From: plant.Above, Cell: cell, Since: next}
}

// Feed passes a good from the end of one run to a tile of another, on the beat. The first cell there must be free.
func Feed(w *state.World, id state.ID, to *plant.Tile, by plant.Side) {
	alight(w, id)
	now, _ := w.BeatAt(to.Run, w.ShiftNow())
	board(w, id, w.Goods.At(id), to.Run, state.Ride{From: by, Cell: to.First - 1, Since: now})
}

// board writes a good at its place in a run's order. Slots are as far apart as cells, which leaves room between them
// for whatever may be put there later.
func board(w *state.World, id state.ID, g state.Good, r *plant.Run, ride state.Ride) {
	_, next := w.BeatAt(r, w.ShiftNow())
	cell, riders := int32(ride.Free(next)), w.Riders(r)
	at := slices.IndexFunc(riders, func(other state.Rider) bool { return other.Cell < cell })
	if at < 0 || r.Closed {
		at = len(riders)
	}
	switch g.In, g.Ride = r.ID, ride; {
	case at > 0:
		g.Slot = riders[at-1].Slot + max(1, riders[at-1].Cell-cell)
	case len(riders) > 0:
		g.Slot = max(0, riders[0].Slot-(cell-riders[0].Cell))
	default:
		g.Slot = r.Cells - cell
	}
	for i, slot := at, g.Slot; i < len(riders) && riders[i].Slot <= slot; i++ {
		slot++
		w.Goods.Edit(riders[i].ID, func(g *state.Good) { g.Slot = slot })
	}
	w.Goods.Put(id, g)
}

// alight comes before a good leaves a belt. If it was holding up the next, that one sets off from where it stands, and
// the rest of the queue follows by itself.
func alight(w *state.World, id state.ID) {
	g := w.Goods.At(id)
	t := w.Plant().Tile(g.In)
	if !g.Riding() || t == nil || t.Run.Closed {
		return
	}
	riders := w.Riders(t.Run)
	at, found := state.FindRider(riders, id, g.Slot)
	if !found || at == len(riders)-1 {
		return
	}
	now, next := w.BeatAt(t.Run, w.ShiftNow())
	follower := riders[at+1]
	ride := state.Ride{From: follower.Ride.From, Cell: follower.Was, Since: now}
	if follower.Cell == follower.Was && w.ShiftNow()%state.Beat != 0 {
		ride.Since = next
	}
	if follower.Ride.Free(next) > ride.Free(next) || follower.Ride.Free(now) > ride.Free(now) && follower.Ride.Since <= now {
		w.Goods.Edit(follower.ID, func(g *state.Good) { g.Ride = ride })
	}
}

// rejoin is for when belts have changed. A good stays over a tile that stands as it did, whatever run that is now part
// of, and any other is left on the floor.
func rejoin(w *state.World, was *layout.Layout) {
	type lifted struct {
		id   state.ID
		tile *plant.Tile
		cell int32
	}
	var all []lifted
	for _, r := range plant.New(was).Runs {
		if t := w.Plant().Tile(r.ID); t != nil && r.Same(t.Run) {
			continue
		}
		for _, rider := range w.Riders(r) {
			t := r.TileAt(rider.Cell)
			all = append(all, lifted{rider.ID, t, max(0, rider.Cell-t.First)})
		}
	}
	for _, l := range all {
		w.Goods.Edit(l.id, func(g *state.Good) { g.In, g.Slot, g.Ride, g.At = "", 0, state.Ride{}, l.tile.At })
	}
	for id := range w.Odometers.All() {
		if t := w.Plant().Tile(id); t == nil || t.First != 0 {
			w.Odometers.Delete(id)
		}
	}
	for _, l := range all {
		if t := w.Plant().Tile(l.tile.ID); l.tile.Same(t) && Admits(w, t.Run, nil) {
			board(w, l.id, handled(w, w.Goods.At(l.id), t.ID), t.Run, settled(w, t.Run, t.First+l.cell))
		} else {
			Lay(w, l.id, l.tile.At)
		}
	}
}

// leads reports whether a piece is the first of a run, and so holds its goods.
func leads(w *state.World, id state.ID) bool {
	t := w.Plant().Tile(id)
	return t != nil && t.First == 0
}
