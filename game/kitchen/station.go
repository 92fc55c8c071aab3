package kitchen

import (
	"math"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/card"
	"nightcap/game/recipe"
	"nightcap/game/refusal"
	"nightcap/game/state"
)

// StackSize is how many plates can be carried.
const StackSize = 4

// settings is how many a stand of napkins or cutlery has for a day.
const settings = 6

// spec is what sets one kind of station apart.
type spec struct {
	name  string
	room  int                     // 0 for one that keeps nothing
	takes func(recipe.Parts) bool // nil is anything
	stock recipe.Part             // that it starts each day with
	work  string                  // what holding the key does
	cold  bool
	damp  bool // fire does not spread to it
}

func only(part recipe.Part) func(recipe.Parts) bool {
	return func(ps recipe.Parts) bool { return ps.Is(part) }
}

func nothing(recipe.Parts) bool { return false }

func edible(ps recipe.Parts) bool { return len(ps.Food()) > 0 }

// workable is whatever a station would make something of, now or once more is added.
func workable(at bar.Station) func(recipe.Parts) bool {
	return func(ps recipe.Parts) bool {
		return slices.ContainsFunc(at.Does(), func(as bar.Station) bool { return recipe.Toward(ps, as) })
	}
}

// Unfinished reports whether a station has yet to do its work on something. On a hob, that is until it is first cooked.
func Unfinished(at bar.Station, ps recipe.Parts) bool {
	made, _ := recipe.Making(ps[0])
	return workable(at)(ps) && (at != bar.Hob || len(ps) > 1 || made.At != bar.Hob)
}

func bare(ps recipe.Parts) bool { return edible(ps) && !ps.Plated() }

// Servable reports whether a customer could want something.
func Servable(ps recipe.Parts) bool {
	main, sides := recipe.Served(ps)
	return main.ID != "" || len(sides) > 0 || ps.Is(recipe.Mixed)
}

func laid(ps recipe.Parts) bool { return Servable(ps) || ps.Setting() }

var specs = map[bar.Station]spec{
	bar.Counter:      {name: "Counter", room: 1},
	bar.Hob:          {name: "Hob", room: 1, takes: workable(bar.Hob)},
	bar.Knife:        {name: "Chopping board", room: 1, work: "Chop"},
	bar.RollingPin:   {name: "Pastry board", room: 1, work: "Roll"},
	bar.Sink:         {name: "Sink", room: StackSize, takes: only(recipe.DirtyPlate), work: "Wash", damp: true},
	bar.Shaker:       {name: "Drinks", room: 1, takes: recipe.Parts.Drink, work: "Mix"},
	bar.Table:        {name: "Table", room: 3, takes: laid, damp: true}, // for each seat
	bar.Plates:       {name: "Plates", room: 12, takes: only(recipe.CleanPlate), stock: recipe.CleanPlate},
	bar.MopStand:     {name: "Mop", room: 1, takes: only(recipe.Mop), stock: recipe.Mop, damp: true},
	bar.Extinguisher: {name: "Extinguisher", room: 1, takes: only(recipe.Extinguisher), stock: recipe.Extinguisher, damp: true},
	bar.Napkins:      {name: "Napkins", room: settings, takes: only(recipe.Napkins), stock: recipe.Napkins},
	bar.Cutlery:      {name: "Cutlery", room: settings, takes: only(recipe.Cutlery), stock: recipe.Cutlery},
	bar.Phone:        {name: "Phone", takes: nothing},
	bar.Kiosk:        {name: "Order terminal", takes: nothing},
	bar.Bin:          {name: "Bin", takes: bare},
	bar.Shelf:        {name: "Shelf", room: 4},
	bar.Freezer:      {name: "Freezer", room: 4, takes: edible, cold: true, damp: true},
	bar.FrozenPrep:   {name: "Frozen prep", room: 8, takes: bare, cold: true, damp: true},
	bar.Belt:         {name: "Belt", damp: true},
	bar.Splitter:     {name: "Splitter", damp: true},
	bar.Inserter:     {name: "Inserter", room: 1, takes: nothing, damp: true},
	bar.Flinger:      {name: "Flinger", room: 1, damp: true},
	bar.Mixer:        {name: "Mixer", room: 1, takes: workable(bar.Mixer)},
	bar.Blender:      {name: "Blender", room: 1, takes: workable(bar.Blender)},
	bar.Dishwasher:   {name: "Dishwasher", room: StackSize, takes: only(recipe.DirtyPlate), damp: true},
}

func specOf(s bar.Station) spec {
	if source := recipe.Source(s); source != "" {
		return spec{name: string(s), takes: only(source)}
	}
	return specs[s]
}

func (s spec) suits(ps recipe.Parts) bool { return s.takes == nil || s.takes(ps) }

// Needed lists the stations that it takes to make something.
func Needed(parts recipe.Parts) (stations []bar.Station) {
	for _, raw := range recipe.Ingredients(parts) {
		stations = append(stations, recipe.Dispenser(raw))
	}
	for _, step := range recipe.Method(parts) {
		stations = append(stations, step.At)
	}
	slices.Sort(stations)
	return slices.Compact(stations)
}

// Has reports whether the floor has all of some stations.
func Has(w *state.World, stations ...bar.Station) bool { return floor(w).Has(stations...) }

// Receives says why a station or someone's hands cannot be given something, or nil. If it would become part of a good
// that is there, that is named.
func Receives(w *state.World, to state.ID, parts recipe.Parts) (into state.ID, err error) {
	to = floor(w).Lead(to)
	topID, top, held := w.TopOf(to)
	both, combines := recipe.Parts(nil), false
	if held {
		both, combines = recipe.Combine(top.Parts, parts)
	}
	if w.People.Has(to) {
		switch {
		case !w.Workers.Has(to):
			return "", refusal.NotWorker
		case combines:
			return topID, nil
		case w.Holds.Has(to), held && (!top.Parts.Plated() || !parts.Plated() || len(w.GoodsIn(to)) >= StackSize):
			return "", refusal.HandsFull
		}
		return "", nil
	}
	station := floor(w).Station(to)
	s := specOf(station)
	if t := w.Plant().Tile(to); t != nil {
		_, found := vacancy(w, t)
		return "", refusal.Unless(found, refusal.NoRoom)
	}
	switch {
	case station == "":
		return "", refusal.Unknown
	case w.Fires.Has(to):
		return "", refusal.OnFire
	case s.room == 1 && combines && s.suits(both):
		return topID, nil
	case !s.suits(parts) && station == bar.Table:
		return "", refusal.NotADish
	case !s.suits(parts), station == bar.FrozenPrep && held && !slices.Equal(top.Parts, parts):
		return "", refusal.Mismatch
	case Room(w, to) == 0:
		return "", refusal.NoRoom
	}
	return "", nil
}

// Room is how many more goods a station has a place for. At a belt, that is from there to the end of its run.
func Room(w *state.World, at state.ID) int {
	if t := w.Plant().Tile(at); t != nil {
		return beltRoom(w, t)
	}
	l := floor(w)
	at = l.Lead(at)
	station := l.Station(at)
	room := specOf(station).room
	switch {
	case room == 0:
		return math.MaxInt
	case station == bar.Table:
		room *= max(1, len(l.SeatsAt(at)))
	case station == bar.Flinger && flinging(w, at):
		return 0
	}
	return max(0, room-len(w.GoodsIn(at)))
}

// Inventory lists what a station shares with those joined to it: a run of belts, or tables that touch.
func Inventory(w *state.World, at state.ID) []state.ID {
	if t := w.Plant().Tile(at); t != nil {
		return w.GoodsIn(t.Run.ID)
	}
	return w.GoodsIn(floor(w).Lead(at))
}

// Level says whether that is empty, full or neither.
func Level(w *state.World, at state.ID) state.Level {
	switch {
	case len(Inventory(w, at)) == 0:
		return state.Bare
	case Room(w, at) == 0:
		return state.Brimful
	}
	return state.Stocked
}

// Give hands a good to a place that Receives it, and says what it is now part of. That is empty if it is used up.
func Give(w *state.World, id, to state.ID) state.ID {
	to = floor(w).Lead(to)
	into, _ := Receives(w, to, w.Goods.At(id).Parts)
	alight(w, id)
	switch station := floor(w).Station(to); {
	case into != "":
		merge(w, id, into)
		return into
	case station == bar.Bin:
		scrape(w, id)
		return ""
	case recipe.Source(station) != "":
		putBack(w, id)
		return ""
	}
	Move(w, id, to)
	return id
}

// Offer is what a station would part with: a good, or with no id, one that it would dispense.
type Offer struct {
	From  state.ID
	ID    state.ID
	Parts recipe.Parts
}

// Offers finds the first thing that is wanted among those that can be taken from a station. Dirty plates come first
// from a table, and never from a sink or a dishwasher.
func Offers(w *state.World, from state.ID, wanted func(recipe.Parts) bool) (best Offer, found bool) {
	from = floor(w).Lead(from)
	station := floor(w).Station(from)
	if w.Fires.Has(from) {
		return best, false
	}
	if source := (recipe.Parts{recipe.Source(station)}); source[0] != "" {
		return Offer{from, "", source}, wanted(source)
	}
	if plate := (recipe.Parts{recipe.CleanPlate}); station == bar.Plates && !w.Laden(from) && w.Knob(card.Disposable) > 0 {
		return Offer{from, "", plate}, wanted(plate)
	}
	for _, id := range slices.Backward(At(w, from)) {
		g := w.Goods.At(id)
		dirty := g.Parts.Is(recipe.DirtyPlate)
		if g.For == "" && (!dirty || !washes(station)) && (!found || dirty && station == bar.Table) && wanted(g.Parts) {
			if best, found = (Offer{from, id, g.Parts}), true; dirty {
				break
			}
		}
	}
	return best, found
}

// Take gives what is offered to a place that Receives it.
func (o Offer) Take(w *state.World, to state.ID) state.ID { return Give(w, o.good(w), to) }

// Lift puts what is offered in an inserter's empty claw, which receives nothing in any other way.
func (o Offer) Lift(w *state.World, inserter state.ID) { Move(w, o.good(w), inserter) }

func (o Offer) good(w *state.World) state.ID {
	if o.ID == "" {
		return Dispense(w, o.Parts[0], "")
	}
	return o.ID
}

func washes(s bar.Station) bool { return s == bar.Sink || s == bar.Dishwasher }
