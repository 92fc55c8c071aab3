package world

import (
	"cmp"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/device"
	"nightcap/game/fitout"
	"nightcap/game/floorgen"
	"nightcap/game/kitchen"
	"nightcap/game/link"
	"nightcap/game/move"
	"nightcap/game/shift"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/talk"
)

func house() shift.House { return shift.House{Open: openRun, Close: closeRun, Leave: depart} }

// filed is the lounge as its file and the edits over it have it.
func filed(w *state.World, f *bar.File) (state.Floor, int) {
	floor, misfits := build.Edited(w, f)
	return housed(floor, f), misfits
}

// generated is a site's floor, with the bar's own drinks.
func generated(w *state.World, site state.Site, menu []bar.Item) state.Floor {
	f := floorgen.Generate(site)
	var floor state.Floor
	for _, p := range f.Places {
		if w.Kinds.Has(p.Kind) {
			floor.Pieces = append(floor.Pieces, state.Piece{Venue: state.Lounge, Definition: w.Kinds.At(p.Kind), Place: p, Base: build.BaseOf(p)})
		}
	}
	f.Menu, floor.Wires = menu, f.Wires
	return housed(floor, f)
}

// housed adds a file's building and people to some furniture.
func housed(floor state.Floor, f *bar.File) state.Floor {
	floor.Venue = state.Venue{Name: f.Name, Shell: f.Shell, Entrance: f.Entrance, Menu: f.Menu, Shift: f.Shift}
	floor.Areas = slices.SortedFunc(slices.Values(f.Areas), func(a, b bar.Area) int { return cmp.Compare(a.ID, b.ID) })
	for _, r := range f.Regulars {
		r.Name = talk.CleanName(r.Name)
		floor.Regulars = append(floor.Regulars, r)
	}
	for role, staff := range map[state.Role][]bar.Staff{state.Bartender: f.Bartenders, state.Cook: f.Cooks, state.Caretaker: f.Caretakers} {
		for _, s := range staff {
			s.Name = talk.CleanName(s.Name)
			floor.Staff = append(floor.Staff, state.Hire{Role: role, Character: s.Character, Post: s.Stance})
		}
	}
	slices.SortFunc(floor.Regulars, func(a, b bar.Regular) int { return cmp.Compare(a.ID, b.ID) })
	slices.SortFunc(floor.Staff, func(a, b state.Hire) int { return cmp.Compare(a.Character.ID, b.Character.ID) })
	return floor
}

// lay puts a floor in play. Whatever it shares with the last one stays as it is, with whoever is sitting on it.
func lay(w *state.World, f state.Floor) {
	w.Venues.Become(map[state.ID]state.Venue{state.Lounge: f.Venue})
	areas, posts, regulars := map[state.ID]bar.Area{}, map[state.ID]bar.Stance{}, map[state.ID]bar.Regular{}
	for _, a := range f.Areas {
		areas[state.ID(a.ID)] = a
	}
	for _, r := range f.Regulars {
		regulars[state.ID(r.ID)] = r
	}
	for _, h := range f.Staff {
		hire(w, h)
		posts[state.ID(h.Character.ID)] = h.Post
	}
	w.Areas.Become(areas)
	w.Regulars.Become(regulars)
	w.Posts.Become(posts)
	build.Lay(w, f, lifter(w))
	for id := range w.Regulars.All() {
		expect(w, id)
	}
	forget(w)
	link.Sweep(w, LinkKinds())
	move.MakeWay(w)
}

func hire(w *state.World, h state.Hire) {
	id := state.ID(h.Character.ID)
	post, posted := w.Posts.Get(id)
	w.People.Put(id, state.Person{Role: h.Role, Name: h.Character.Name, Look: h.Character.Look, Voice: h.Character.Voice})
	w.Pockets.Put(id, w.Pockets.At(id))
	if h.Role != state.Caretaker && (!posted || post != h.Post) || !w.Bodies.Has(id) {
		move.Spawn(w, id, state.Body{Venue: state.Lounge, Pos: space.Lift(h.Post.At, 0), Heading: h.Post.Heading})
	}
}

func openRun(w *state.World, fresh bool) {
	home, was := w.HomeFloor(), w.Layout(state.Lounge)
	floor, kept := w.Floors.Get(state.Premises)
	if fresh || !kept {
		floor = fitout.Fit(premises(w, home), w.Kind)
	}
	w.Floors.Become(map[state.FloorID]state.Floor{state.Home: home})
	defer usher(w, w.Venues.At(state.Lounge))
	resumed := !w.Running()
	if lay(w, floor); resumed {
		was = w.Layout(state.Lounge) // the lounge's pieces never held its goods
	}
	kitchen.Rehouse(w, was)
}

// premises is what a fresh run is fitted out from. Stations that were put in the lounge by hand stay there, since all that
// a run adds comes from its shop.
func premises(w *state.World, home state.Floor) state.Floor {
	if site := w.Run().Site; site.Size != 0 {
		return generated(w, site, home.Venue.Menu)
	}
	home.Pieces = slices.DeleteFunc(slices.Clone(home.Pieces), func(p state.Piece) bool {
		def, _ := w.Kind(p.Place.Kind)
		return p.Base == "" && def.Station != ""
	})
	return home
}

// usher brings the players to the entrance of a building that they were not in.
func usher(w *state.World, was state.Venue) {
	if now := w.Venues.At(state.Lounge); was.Shell.Rooms != nil && (now.Name != was.Name || now.Entrance != was.Entrance) {
		for _, who := range Players(w) {
			goToDoor(w, who)
		}
	}
}

func closeRun(w *state.World, keep bool) {
	home := w.HomeFloor()
	if w.Floors.Become(nil); keep {
		w.Floors.Put(state.Premises, w.FloorInPlay())
	}
	defer usher(w, w.Venues.At(state.Lounge))
	lay(w, home)
	w.Switches.Become(home.Switches)
	device.Forget(w)
}

// rebuild makes changes to the furniture that nothing refused.
func rebuild(w *state.World, who state.ID, changes []build.Change) {
	was := w.Layout(state.Lounge)
	build.Do(w, who, changes, lifter(w))
	device.Forget(w)
	if move.MakeWay(w); w.Running() {
		kitchen.Rehouse(w, was)
		kitchen.Stock(w)
	}
	device.Rewired(w)
}
