package build

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"nightcap/game/bar"
	"nightcap/game/door"
	"nightcap/game/inspect"
	"nightcap/game/layout"
	"nightcap/game/machine"
	"nightcap/game/refusal"
	"nightcap/game/shop"
	"nightcap/game/solid"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/talk"
)

// MaxKinds is how many a bar may have.
const MaxKinds = 2000

// Permission says why a player may not build here, or nil.
func Permission(w *state.World, who state.ID) error {
	builders := w.Houses.At(state.Lounge).Builders
	switch rank := door.RankOf(w, who); {
	case w.Running():
		return cmp.Or(refusal.Unless(w.Workers.Has(who), refusal.NotWorker), refusal.Unless(w.Run().Phase == state.Preparing, refusal.NotPrep))
	case door.StandIn(w) != "":
		return refusal.OwnerAway
	case rank == door.Owner, builders == state.Anyone, builders == state.TrustedToo && rank >= door.Trusted:
		return nil
	}
	return refusal.NotBuilder
}

// draft is what some changes would leave, where that differs from the world. A nil record would be gone.
type draft struct {
	w      *state.World
	places map[state.ID]*bar.Place
	kinds  map[bar.Kind]*bar.Furniture
	wires  map[string]*bar.Wire
}

func (d *draft) place(id state.ID) *bar.Place {
	if p, drafted := d.places[id]; drafted {
		return p
	}
	if p, ok := d.w.Pieces.Get(id); ok {
		return &p.Place
	}
	return nil
}

func (d *draft) kind(kind bar.Kind) *bar.Furniture {
	if f, drafted := d.kinds[kind]; drafted {
		return f
	}
	if f, ok := d.w.Kind(kind); ok {
		return &f
	}
	return nil
}

func drafted(w *state.World, who state.ID, changes []Change) (*draft, error) {
	d := &draft{w, map[state.ID]*bar.Place{}, map[bar.Kind]*bar.Furniture{}, map[string]*bar.Wire{}}
	for _, c := range changes {
		var err error
		switch {
		case c.Wire != nil:
			err = d.changeWire(c)
		case c.Kind != "":
			err = cmp.Or(refusal.Unless(door.RankOf(w, who) == door.Owner, refusal.NotOwner), refusal.Unless(!w.Running(), refusal.InRun), d.changeKind(c))
		default:
			err = d.changePiece(c)
		}
		if err != nil {
			return nil, err
		}
	}
	return d, nil
}

func (d *draft) changeWire(c Change) error {
	key := c.Wire.Key()
	wire, drafted := d.wires[key]
	switch there := wire != nil || !drafted && d.w.Wires.Has(key); {
	case c.Wire.Check() != nil:
		return refusal.BadPiece
	case there != c.Cut:
		return refusal.Changed
	case c.Cut:
		d.wires[key] = nil
	case d.w.Wires.Len()+len(d.wires) >= bar.MaxWires:
		return refusal.TooMany
	default:
		d.wires[key] = c.Wire
	}
	return nil
}

func (d *draft) changeKind(c Change) error {
	switch {
	case !bar.ValidID(string(c.Kind)), c.Is != nil && c.Is.Check() != nil:
		return refusal.BadPiece
	case !table.Same(d.kind(c.Kind), c.Was):
		return refusal.Changed
	case c.Was == nil && d.w.Kinds.Len() >= MaxKinds:
		return refusal.TooMany
	}
	d.kinds[c.Kind] = c.Is
	return nil
}

func (d *draft) changePiece(c Change) error {
	named := cmp.Or(c.After, c.Before)
	if named == nil {
		return refusal.Unknown
	}
	id := state.ID(named.ID)
	switch {
	case !table.Same(d.place(id), c.Before), !d.w.Pieces.Has(id) && taken(d.w, id):
		return refusal.Changed
	case c.After != nil && !machine.Sensible(*c.After):
		return refusal.BadSetting
	case c.After != nil && (c.After.Check() != nil || c.After.Text != talk.Clean(c.After.Text)):
		return refusal.BadPiece
	}
	if c.After != nil && d.w.Running() && slices.Contains(c.After.Tags, bar.DiningTag) && !d.w.Tagged(id, bar.DiningTag) && !d.dines(c.After.Kind) {
		return refusal.NotSold // or any piece could be made a dining table for nothing
	}
	d.places[id] = c.After
	return nil
}

// dines reports whether a kind is a dining table anyway, or one was put away.
func (d *draft) dines(kind bar.Kind) bool {
	def, _ := d.w.Kind(kind)
	return def.Station == bar.Table || d.w.Stocks.At(kind).Stored > 0
}

// pieces is all that would stand in the bar, and which of them would take up other room than they do now.
func (d *draft) pieces() (all []bar.Piece, shifted []space.ID, err error) {
	now := d.w.Layout(state.Lounge)
	var places []bar.Place
	for _, p := range now.Pieces {
		if _, drafted := d.places[state.ID(p.ID)]; !drafted {
			places = append(places, p.Place)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(d.places)) {
		if p := d.places[id]; p != nil {
			places = append(places, *p)
		}
	}
	trolleys := 0
	for _, p := range places {
		def := d.kind(p.Kind)
		if def == nil {
			return nil, nil, refusal.Unknown
		}
		piece, id := bar.Piece{Place: p, Furniture: *def}, state.ID(p.ID)
		if all = append(all, piece); (d.places[id] != nil || d.kinds[p.Kind] != nil) && !sameRoom(now.Piece(id), &piece) {
			shifted = append(shifted, id)
		}
		if def.Ride > 0 {
			trolleys++
		}
	}
	return all, shifted, refusal.Unless(len(all) <= bar.MaxPieces && trolleys <= bar.MaxTrolleys, refusal.TooMany)
}

// basket counts what would be added and removed.
func (d *draft) basket() shop.Basket {
	b := shop.Basket{}
	for id, after := range d.places {
		if before, there := d.w.Pieces.Get(id); there {
			b[before.Place.Kind]--
		}
		if after != nil {
			b[after.Kind]++
		}
	}
	return b
}

func sameRoom(before, after *bar.Piece) bool {
	return before != nil && before.Placement() == after.Placement() && slices.Equal(before.Furniture.Solids, after.Furniture.Solids)
}

// Refusal says why a player cannot make some changes, or nil. What is wrong with the floor already is not held against them.
func Refusal(w *state.World, who state.ID, changes []Change) error {
	if err := cmp.Or(Permission(w, who), refusal.Unless(len(changes) > 0, refusal.Unknown), refusal.Unless(len(changes) <= MaxChanges, refusal.TooMany)); err != nil {
		return err
	}
	if door.RankOf(w, who) != door.Owner && talk.Breathless(w, who) != nil {
		return refusal.TooFast
	}
	d, err := drafted(w, who, changes)
	if err != nil {
		return err
	}
	pieces, shifted, err := d.pieces()
	if err = cmp.Or(err, d.basket().Refusal(w, who)); err != nil {
		return err
	}
	if slices.ContainsFunc(changes, func(c Change) bool { return c.Wire != nil && !c.Cut }) {
		ends := terminals(w, pieces)
		for _, wire := range d.wires {
			if wire != nil && ends.Check(*wire) != nil {
				return refusal.BadWire
			}
		}
	}
	if slices.ContainsFunc(changes, func(c Change) bool { return machine.Astray(c.Before, c.After, pieces) }) {
		return refusal.BadTarget
	}
	before, plan := w.Layout(state.Lounge).Open(), planOf(w)
	known := inspect.Floor(before, plan)
	after := before.Rearranged(pieces, layout.Movers(pieces)...)
	if slices.ContainsFunc(pieces, bar.Piece.Aloft) {
		return refusal.Aloft
	}
	if w.Running() && lacks(after, before) {
		return refusal.Needed
	}
	for _, id := range shifted {
		if err := misfit(after, id, func(id space.ID) state.Hash { return cmp.Or(w.Pieces.At(id).Base, w.Edits.At(id).Base) }); err != nil {
			return err
		}
	}
	for _, problem := range inspect.Floor(after, plan) {
		if !slices.Contains(known, problem) {
			return reasonFor(problem.Fault)
		}
	}
	return nil
}

// lacks reports whether a floor has lost its sign, or the last of a basic station. A run keeps one of each, so that no dish
// can be taken off the menu by selling what it needs.
func lacks(after, before *layout.Layout) bool {
	return len(after.Tagged(bar.SignTag)) < min(1, len(before.Tagged(bar.SignTag))) ||
		slices.ContainsFunc(bar.Stations(), func(s bar.Station) bool { return before.Has(s) && !after.Has(s) })
}

func terminals(w *state.World, pieces []bar.Piece) bar.Terminals {
	f := &bar.File{Furniture: map[bar.Kind]bar.Furniture{}, Menu: w.Venues.At(state.Lounge).Menu}
	for _, p := range pieces {
		f.Places, f.Furniture[p.Kind] = append(f.Places, p.Place), p.Furniture
	}
	for _, a := range w.Areas.All() {
		f.Areas = append(f.Areas, a)
	}
	return bar.TerminalsOf(f)
}

func reasonFor(fault inspect.Fault) refusal.Reason {
	switch fault {
	case inspect.EntranceBlocked, inspect.DoorBlocked, inspect.StreetBlocked:
		return refusal.BlocksDoor
	case inspect.StationBlocked:
		return refusal.BlocksStation
	case inspect.PostBlocked:
		return refusal.BlocksStaff
	case inspect.SeatsClose, inspect.ApproachesClose:
		return refusal.Cramped
	default:
		return refusal.BlocksSeat
	}
}

func planOf(w *state.World) inspect.Plan {
	plan := inspect.Plan{Entrance: w.Venues.At(state.Lounge).Entrance.At}
	for id, post := range w.Posts.All() {
		plan.Posts = append(plan.Posts, inspect.Place{ID: id, At: post.At})
	}
	for id, r := range w.Regulars.All() {
		plan.Streets = append(plan.Streets, inspect.Place{ID: id, At: r.Street})
	}
	return plan
}

// misfit says why a piece cannot be where it is, whatever that does to the ways round it. Pieces may meet each other
// and the walls where the bar file has them so.
func misfit(l *layout.Layout, id space.ID, base func(space.ID) state.Hash) error {
	asFiled := func(id space.ID) bool {
		return id == "" || strings.HasSuffix(string(base(id)), string(spotOf(l.Piece(id).Place)))
	}
	p := l.Piece(id)
	if !slices.ContainsFunc(l.Shell.Rooms, func(r bar.Room) bool { return r.Holds(space.Lift(p.At, p.Height)) }) && !asFiled(id) {
		return refusal.Outside
	}
	mine := l.Shapes(id)
	meets := func(other space.ID, shape solid.Shape) bool {
		return slices.ContainsFunc(mine, func(s solid.Shape) bool { return s.Overlaps(&shape) }) && (!asFiled(id) || !asFiled(other))
	}
	if !substantial(p) {
		return nil
	}
	for _, s := range l.Whole() {
		if s.Owner == "" && meets("", s.Shape) {
			return refusal.Overlap
		}
	}
	for i := range l.Pieces {
		other := space.ID(l.Pieces[i].ID)
		if other != id && substantial(&l.Pieces[i]) && slices.ContainsFunc(l.Shapes(other), func(s solid.Shape) bool { return meets(other, s) }) {
			return refusal.Overlap
		}
	}
	return nil
}

// substantial is false for what only marks out a space, and for what the game has hung in bars that players had already
// built in, which must not cost them what they put there.
func substantial(p *bar.Piece) bool {
	return p.Furniture.Device != bar.Zone && !p.Answers(bar.SignTag) && !p.Answers(bar.GoalsTag)
}

// BaseOf names what a bar file says of a piece. It ends with spotOf.
func BaseOf(p bar.Place) state.Hash { return state.HashOf(p) + spotOf(p) }

func spotOf(p bar.Place) state.Hash {
	return state.HashOf(bar.Place{Kind: p.Kind, At: p.At, Height: p.Height, Heading: p.Heading})
}
