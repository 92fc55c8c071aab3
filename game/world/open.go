package world

import (
	"errors"

	"nightcap/game/bar"
	"nightcap/game/breakage"
	"nightcap/game/customer"
	"nightcap/game/device"
	"nightcap/game/link"
	"nightcap/game/state"
	"nightcap/game/table"
)

// Open makes the world of a bar file.
func Open(f *bar.File, seed uint64) *state.World {
	w := state.New()
	w.Seed(seed)
	w.Houses.Put(state.Lounge, state.House{Till: breakage.FirstTill})
	Furnish(w, f)
	return w
}

// Save is all that outlasts the night.
type Save struct {
	Now     state.Tick     `cbor:"1,keyasint"`
	Records []table.Change `cbor:"2,keyasint"`
}

// Keep takes a save. A run's floor is in no file, so the save has it as if it had been put by.
func Keep(w *state.World) Save {
	records := w.Snapshot(table.ForSave)
	if w.Running() {
		records = append(records, table.Change{Table: w.Floors.Info().Tag, Key: string(state.Premises), Value: table.Encode(w.FloorInPlay())})
	}
	return Save{w.Now, records}
}

// Resume lays a save over a bar file, which may have been edited since. What no longer fits ends in the usual way.
func Resume(f *bar.File, s Save) (*state.World, error) {
	w := state.New()
	if w.Now = s.Now; !OnClock(s.Now) {
		return nil, errors.New("its clock is wrong")
	}
	if err := w.Restore(s.Records); err != nil {
		return nil, err
	}
	if len(w.Select(nil, s.Records, table.ForSave)) != len(s.Records) {
		return nil, errors.New("it holds records that are never saved")
	}
	if err := Sound(w, "", s.Records); err != nil {
		return nil, err
	}
	Furnish(w, f)
	return w, nil
}

// Furnish has a world follow its bar file, which may have been edited. It counts the pieces from build mode that no
// longer fit. During a run it is the lounge that was put by that changes.
func Furnish(w *state.World, f *bar.File) (misfits int) {
	if f.Sturdy {
		w.Houses.Edit(state.Lounge, func(h *state.House) { h.Sturdy = true })
	}
	w.Voices.Become(f.Voices)
	home, misfits := filed(w, f)
	if !w.Running() {
		lay(w, home)
		return misfits
	}
	home.Switches = w.Floors.At(state.Home).Switches
	w.Floors.Put(state.Home, home)
	if w.Venues.Len() > 0 {
		w.Floors.Put(state.Premises, w.FloorInPlay())
	}
	openRun(w, false)
	return misfits
}

func sweeper(w *state.World) func() { return func() { link.Sweep(w, LinkKinds()) } }

// lifter is for when pieces have been taken away: their links end, and their state goes with them.
func lifter(w *state.World) func() {
	return func() {
		link.Sweep(w, LinkKinds())
		device.Forget(w)
	}
}

// expect starts the routine of a regular who has none under way.
func expect(w *state.World, id state.ID) {
	if !customer.Expected(w, id) {
		depart(w, id) // they may have been staff
		customer.Expect(w, id)
	}
}

// forget drops what a save says of characters and pieces that the file no longer has.
func forget(w *state.World) {
	for id := range w.Errands.All() {
		if !w.Regulars.Has(id) {
			w.Errands.Delete(id)
		}
	}
	for id := range w.Bodies.All() {
		piece := w.Layout(state.Lounge).Piece(id)
		if wanted := w.People.At(id).Role == state.Player || w.Posts.Has(id) || w.Regulars.Has(id) || w.Diners.Has(id) || piece != nil && piece.Furniture.Ride > 0; !wanted {
			depart(w, id)
		}
	}
	device.Forget(w)
}
