package build

import (
	"maps"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/layout"
	"nightcap/game/move"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/talk"
)

// Do makes changes that nothing refused, and notes them as edits. Sweep ends the links that no longer hold.
func Do(w *state.World, who state.ID, changes []Change, sweep func()) {
	const effort = state.Second / 8
	talk.Exert(w, who, effort)
	d, _ := drafted(w, who, changes)
	d.basket().Pay(w, who)
	for _, kind := range slices.Sorted(maps.Keys(d.kinds)) {
		if def := d.kinds[kind]; def == nil {
			w.Imports.Delete(kind)
			w.Kinds.Delete(kind)
		} else {
			redefine(w, kind, *def)
		}
	}
	for _, c := range changes {
		if c.Wire != nil {
			rewire(w, *c.Wire, c.Cut)
		}
	}
	pieces := map[state.ID]*state.Piece{}
	for id, p := range w.Pieces.All() {
		if d.kinds[p.Place.Kind] != nil {
			p.Definition = w.Kinds.At(p.Place.Kind)
			pieces[id] = &p
		}
	}
	for _, id := range slices.Sorted(maps.Keys(d.places)) {
		edit := state.Edit{Base: w.Edits.At(id).Base, Place: d.places[id]}
		if p, ok := w.Pieces.Get(id); ok {
			edit.Base = p.Base
		}
		switch {
		case w.Running(): // a run's floor is kept whole, and lies over no file
		case edit.Place == nil && edit.Base == "" || edit.Place != nil && BaseOf(*edit.Place) == edit.Base:
			w.Edits.Delete(id)
		default:
			w.Edits.Put(id, edit)
		}
		if pieces[id] = nil; edit.Place != nil {
			pieces[id] = pieceOf(w, *edit.Place, edit.Base)
		}
	}
	arrange(w, pieces, sweep)
	w.Emit(state.Event{Kind: state.Built, Who: who})
}

func redefine(w *state.World, kind bar.Kind, def bar.Furniture) {
	imported, again := w.Imports.Get(kind)
	if imported.Furniture = def; !again {
		imported.Base = w.Kinds.At(kind)
	}
	w.Kinds.Put(kind, w.Define(def))
	if w.Imports.Put(kind, imported); w.Kinds.At(kind) == imported.Base {
		w.Imports.Delete(kind)
	}
}

func rewire(w *state.World, wire bar.Wire, cut bool) {
	key := wire.Key()
	if cut {
		w.Wires.Delete(key)
	} else {
		w.Wires.Put(key, wire)
	}
	if !w.Running() {
		w.WireEdits.Put(key, state.WireEdit{Wire: wire, Cut: cut})
	}
}

func pieceOf(w *state.World, p bar.Place, base state.Hash) *state.Piece {
	return &state.Piece{Venue: state.Lounge, Definition: w.Kinds.At(p.Kind), Place: p, Base: base}
}

// Edited gives a world the kinds of a bar file, and lists its pieces and wires with the edits that lie over them. It
// counts the edits that do not fit the file, which are kept in case they do again.
func Edited(w *state.World, f *bar.File) (floor state.Floor, misfits int) {
	defs := maps.Clone(f.Furniture)
	for kind, imported := range w.Imports.All() {
		if filed, ok := defs[kind]; !f.BuiltIn && (ok && state.HashOf(filed) != imported.Base || !ok && imported.Base != "") {
			w.Imports.Delete(kind) // the file has spoken since
		} else {
			defs[kind] = imported.Furniture
		}
	}
	kinds := map[bar.Kind]state.Hash{}
	for _, kind := range slices.Sorted(maps.Keys(defs)) {
		kinds[kind] = w.Define(defs[kind])
	}
	w.Kinds.Become(kinds)

	filed := map[state.ID]*state.Piece{}
	for _, p := range f.Places {
		filed[state.ID(p.ID)] = pieceOf(w, p, BaseOf(p))
	}
	pieces, misfits := overlay(w, f, filed)
	for _, id := range slices.Sorted(maps.Keys(pieces)) {
		floor.Pieces = append(floor.Pieces, *pieces[id])
	}

	wires := map[string]bar.Wire{}
	for _, wire := range f.Wires {
		wires[wire.Key()] = wire
	}
	for key, edit := range w.WireEdits.All() {
		if _, filed := wires[key]; filed != edit.Cut {
			w.WireEdits.Delete(key) // the file says the same
		} else if wires[key] = edit.Wire; edit.Cut {
			delete(wires, key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(wires)) {
		floor.Wires = append(floor.Wires, wires[key])
	}
	return floor, misfits
}

// Lay puts a floor's pieces and wires in play, and touches only what differs. A piece whose kind has gone goes too.
func Lay(w *state.World, floor state.Floor, sweep func()) {
	pieces, wires := map[state.ID]*state.Piece{}, map[string]bar.Wire{}
	for _, p := range floor.Pieces {
		if w.Kinds.Has(p.Place.Kind) {
			pieces[state.ID(p.Place.ID)] = pieceOf(w, p.Place, p.Base)
		}
	}
	for id, p := range w.Pieces.All() {
		if pieces[id] == nil {
			pieces[id] = nil
		} else if table.Same(p, *pieces[id]) {
			delete(pieces, id)
		}
	}
	arrange(w, pieces, sweep)
	for _, wire := range floor.Wires {
		wires[wire.Key()] = wire
	}
	w.Wires.Become(wires)
}

// overlay is the file's pieces with the edits that fit.
func overlay(w *state.World, f *bar.File, filed map[state.ID]*state.Piece) (pieces map[state.ID]*state.Piece, misfits int) {
	pieces = maps.Clone(filed)
	var edited []state.ID
	cast := map[state.ID]bool{}
	for _, s := range slices.Concat(f.Bartenders, f.Cooks, f.Caretakers) {
		cast[state.ID(s.ID)] = true
	}
	for _, r := range f.Regulars {
		cast[state.ID(r.ID)] = true
	}
	for id, edit := range w.Edits.All() {
		var base state.Hash
		if p := filed[id]; p != nil {
			base = p.Base
		}
		switch {
		case base != edit.Base && !f.BuiltIn: // the file has spoken since
			w.Edits.Delete(id)
		case edit.Place == nil:
			delete(pieces, id)
		case !w.Kinds.Has(edit.Place.Kind) || filed[id] == nil && cast[id] || len(pieces) >= bar.MaxPieces:
			misfits++
		default:
			pieces[id], edited = pieceOf(w, *edit.Place, base), append(edited, id)
		}
	}
	if len(edited) == 0 {
		return pieces, misfits
	}
	var all []bar.Piece
	bases := map[state.ID]state.Hash{}
	for id, p := range pieces {
		bases[id] = p.Base
		all = append(all, bar.Piece{Place: p.Place, Furniture: w.Definitions.At(p.Definition)})
	}
	l := layout.New(f.Shell, all)
	for _, id := range edited {
		if misfit(l, id, func(id space.ID) state.Hash { return bases[id] }) == nil {
			continue
		}
		if misfits++; filed[id] == nil {
			delete(pieces, id)
		} else {
			pieces[id] = filed[id]
		}
	}
	return pieces, misfits
}

// arrange puts pieces in their places, and removes those that are nil. One that takes up other room than it did is
// taken away first, so that everything linked to it lets go in the usual way.
func arrange(w *state.World, pieces map[state.ID]*state.Piece, sweep func()) {
	ids, lifted := slices.Sorted(maps.Keys(pieces)), false
	whole := func(p state.Piece) *bar.Piece {
		return &bar.Piece{Place: p.Place, Furniture: w.Definitions.At(p.Definition)}
	}
	for _, id := range ids {
		before, there := w.Pieces.Get(id)
		if after := pieces[id]; there && (after == nil || after.Definition != before.Definition || !sameRoom(whole(before), whole(*after))) {
			w.Pieces.Delete(id)
			w.Conditions.Delete(id)
			lifted = true
		}
	}
	if lifted {
		sweep()
		for _, id := range ids {
			if !w.Pieces.Has(id) && !w.People.Has(id) {
				w.Walks.Delete(id)
				w.Bodies.Delete(id)
			}
		}
	}
	for _, id := range ids {
		if p := pieces[id]; p != nil {
			if w.Pieces.Put(id, *p); whole(*p).Furniture.Ride > 0 && !w.Bodies.Has(id) {
				move.Spawn(w, id, state.Body{Venue: p.Venue, Pos: space.Lift(p.Place.At, 0), Heading: p.Place.Heading})
			}
		}
	}
	used := map[state.Hash]bool{}
	for _, hash := range w.Kinds.All() {
		used[hash] = true
	}
	for hash := range w.Definitions.All() {
		if !used[hash] {
			w.Definitions.Delete(hash)
		}
	}
}

// Filed is the bar as it now stands, as the file that would give it with no edits.
func Filed(w *state.World, f *bar.File) *bar.File { return FloorFiled(w, w.HomeFloor(), f) }

// FloorFiled is Filed for any floor that began as a file.
func FloorFiled(w *state.World, home state.Floor, f *bar.File) *bar.File {
	now := *f
	now.BuiltIn, now.Furniture, now.Places, now.Wires = false, map[bar.Kind]bar.Furniture{}, nil, nil
	for kind, hash := range w.Kinds.All() {
		now.Furniture[kind] = w.Definitions.At(hash)
	}
	for _, p := range home.Pieces {
		now.Places = append(now.Places, p.Place)
	}
	// What has lost its target does nothing, and a file may not have it.
	ends := bar.TerminalsOf(&now)
	gone := func(word bar.Tag) bool { _, ok := ends[word]; return !ok }
	now.Menu = slices.DeleteFunc(slices.Clone(f.Menu), func(item bar.Item) bool { return item.Action == bar.Open && gone(item.Target) })
	ends = bar.TerminalsOf(&now)
	pads := slices.DeleteFunc(now.Pieces(), func(p bar.Piece) bool { return p.Furniture.Device != bar.Pad })
	targets := bar.TargetsOf(&now)
	for i, p := range now.Pieces() {
		now.Places[i] = p.Settled()
		answers := func(pad bar.Piece) bool { return pad.ID != p.ID && pad.Answers(p.To) }
		if leads := p.Furniture.Device == bar.Pad && slices.ContainsFunc(pads, answers); !leads && (!p.Aims() || !targets.Has(p)) {
			now.Places[i].To = ""
		}
	}
	for _, wire := range home.Wires {
		if ends.Check(wire) == nil {
			now.Wires = append(now.Wires, wire)
		}
	}
	return &now
}
