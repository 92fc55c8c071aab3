package kitchen

import (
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

func cookable(ps recipe.Parts) bool { return recipe.Toward(ps, bar.Hob) }

func bare(ps recipe.Parts) bool { return edible(ps) && !ps.Plated() }

// Servable reports whether a customer could want something.
func Servable(ps recipe.Parts) bool {
	main, sides := recipe.Served(ps)
	return main.ID != "" || len(sides) > 0 || ps.Is(recipe.Mixed)
}

func laid(ps recipe.Parts) bool { return Servable(ps) || ps.Setting() }

var specs = map[bar.Station]spec{
	bar.Counter:      {name: "Counter", room: 1},
	bar.Hob:          {name: "Hob", room: 1, takes: cookable},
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
func Has(w *state.World, stations ...bar.Station) bool {
	return !slices.ContainsFunc(stations, func(s bar.Station) bool {
		return !slices.ContainsFunc(floor(w).Stations, func(p *bar.Piece) bool { return p.Station() == s })
	})
}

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
	if station == bar.Table {
		s.room *= max(1, len(floor(w).SeatsAt(to)))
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
	case s.room > 0 && len(w.GoodsIn(to)) >= s.room:
		return "", refusal.NoRoom
	}
	return "", nil
}

// Give hands a good to a place that Receives it, and says what it is now part of. That is empty if it is used up.
func Give(w *state.World, id, to state.ID) state.ID {
	to = floor(w).Lead(to)
	into, _ := Receives(w, to, w.Goods.At(id).Parts)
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
// from a table, and never from a sink.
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
	for _, id := range slices.Backward(w.GoodsIn(from)) {
		g := w.Goods.At(id)
		dirty := g.Parts.Is(recipe.DirtyPlate)
		if g.For == "" && (!dirty || station != bar.Sink) && (!found || dirty && station == bar.Table) && wanted(g.Parts) {
			if best, found = (Offer{from, id, g.Parts}), true; dirty {
				break
			}
		}
	}
	return best, found
}

// Take gives what is offered to a place that Receives it.
func (o Offer) Take(w *state.World, to state.ID) state.ID {
	if o.ID == "" {
		o.ID = Dispense(w, o.Parts[0], "")
	}
	return Give(w, o.ID, to)
}
