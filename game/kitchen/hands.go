package kitchen

import (
	"cmp"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/recipe"
	"nightcap/game/refusal"
	"nightcap/game/state"
)

// Act is what a press would do. The prompt, the refusal and the deed all come from one, so they cannot disagree.
type Act struct {
	Prompt string
	Do     func()
}

// Able says why someone cannot use the kitchen at all, or nil.
func Able(w *state.World, who state.ID) error {
	return cmp.Or(refusal.Unless(w.Running(), refusal.NoRun), refusal.Unless(w.Workers.Has(who), refusal.NotWorker))
}

// Plan is what a worker's press on a station would do.
func Plan(w *state.World, who, at state.ID) (Act, error) {
	if err := Able(w, who); err != nil {
		return Act{}, err
	}
	at = floor(w).Lead(at)
	station := floor(w).Station(at)
	id, held, laden := w.TopOf(who)
	var refused error
	switch {
	case w.Fires.Has(at):
		return Act{}, refusal.OnFire
	case laden && station == bar.Bin && edible(held.Parts):
		return Act{"Bin the " + held.Parts.Food().Name(), func() { tell(w, state.Binned, who, at, held.Parts); scrape(w, id) }}, nil
	case washes(station) && holding(w, who, recipe.DirtyPlate) != nil:
		return Putting(w, who, at, holding(w, who, recipe.DirtyPlate))
	case station == bar.Plates && held.Parts.Is(recipe.CleanPlate):
		return Putting(w, who, at, holding(w, who, recipe.CleanPlate))
	case laden:
		// A plate gathers what is on a station, and anything else is added to it there.
		into, err := Receives(w, at, held.Parts)
		if gathers := held.Parts.Plated() && (into != "" || station == bar.Table && soiled(w, at)); err == nil && !gathers {
			return Putting(w, who, at, []state.ID{id})
		}
		refused = err
	case (station == bar.Shaker || station == bar.Mixer) && !w.Laden(at):
		return pouring(w, who, at)
	}
	act, err := taking(w, who, at)
	if err != nil && refused != nil {
		return act, cmp.Or(unready(w, at, held.Parts), refused)
	}
	return act, err
}

// unready says what is wrong with the food on a station, if that is why it cannot be added to what someone holds.
func unready(w *state.World, at state.ID, held recipe.Parts) error {
	station := floor(w).Station(at)
	_, g, _ := w.TopOf(at)
	step, _ := recipe.Next(g.Parts, station)
	switch _, later := recipe.Combine(held, recipe.Parts{step.To}); {
	case g.Parts.Burnt() && station == bar.Hob:
		return refusal.Burnt
	case later && station == bar.Hob:
		return refusal.NotCooked
	case later:
		return refusal.NeedsWork
	}
	return nil
}

func holding(w *state.World, holder state.ID, part recipe.Part) (ids []state.ID) {
	for _, id := range w.GoodsIn(holder) {
		if w.Goods.At(id).Parts.Is(part) {
			ids = append(ids, id)
		}
	}
	return ids
}

func soiled(w *state.World, station state.ID) bool {
	return holding(w, station, recipe.DirtyPlate) != nil
}

// Clean reports whether a table has no dirty plates on it.
func Clean(w *state.World, table state.ID) bool { return !soiled(w, table) }

func tell(w *state.World, kind state.EventKind, who, what state.ID, parts recipe.Parts) {
	w.Emit(state.Event{Kind: kind, Who: who, What: what, Part: parts[0]})
}

// Putting puts as many of some goods on a station as it will take, which must be at least the first.
func Putting(w *state.World, who, at state.ID, ids []state.ID) (Act, error) {
	at = floor(w).Lead(at)
	parts := w.Goods.At(ids[0]).Parts
	into, err := Receives(w, at, parts)
	verb, kind := "Put down the ", state.Placed
	switch station := floor(w).Station(at); {
	case into != "":
		verb, kind = "Add the ", state.Combined
	case station == bar.Hob:
		verb = "Cook the "
	case station == bar.Table && parts.Setting():
		verb = "Lay the "
	case station == bar.Table:
		verb = "Serve the "
	case recipe.Source(station) != "" || specOf(station).stock != "":
		verb = "Put back the "
	}
	return Act{verb + parts.Name(), func() {
		tell(w, kind, who, at, parts)
		for _, id := range ids {
			if _, err := Receives(w, at, w.Goods.At(id).Parts); err == nil {
				credit(w, who, id, at)
				Give(w, id, at)
			}
		}
	}}, err
}

// credit is for what reaches a party's table, or goes on a hob.
func credit(w *state.World, who, id, at state.ID) {
	parts := w.Goods.At(id).Parts
	if _, _, taken := w.PartyAt(at); taken && !parts.Setting() {
		w.Credit(who, state.Waiting)
	} else if floor(w).Station(at) == bar.Hob && w.Goods.At(id).Progress.Milli == 0 && !parts.Burnt() {
		w.Credit(who, state.Cooking)
	}
}

func taking(w *state.World, who, at state.ID) (Act, error) {
	var refused error = refusal.Empty
	station := floor(w).Station(at)
	if soiled(w, at) && washes(station) {
		refused = refusal.NeedsWork
	}
	fits := func(parts recipe.Parts) bool {
		_, err := Receives(w, who, parts)
		refused = cmp.Or(err, refused)
		return err == nil
	}
	offer, ok := Offers(w, at, fits)
	if !ok {
		return Act{}, refused
	}
	verb, kind := "Take the ", state.Took
	if into, _ := Receives(w, who, offer.Parts); into != "" {
		verb, kind = "Add the ", state.Combined
	}
	return Act{verb + offer.Parts.Name(), func() {
		tell(w, kind, who, at, offer.Parts)
		for ok := true; ok; offer, ok = Offers(w, at, fits) {
			if offer.Take(w, who); !washes(station) { // which gives up all that is clean
				break
			}
		}
	}}, nil
}

// pouring starts on the drink that has been waited for longest, of those that nobody has made.
func pouring(w *state.World, who, at state.ID) (Act, error) {
	var owed []state.Ticket
	for _, t := range w.Tickets.All() {
		if t.Drink != "" {
			owed = append(owed, t)
		}
	}
	slices.SortStableFunc(owed, func(a, b state.Ticket) int { return cmp.Compare(a.Since, b.Since) })
	for _, g := range w.Goods.All() {
		if len(owed) == 0 {
			break
		}
		if i := slices.IndexFunc(owed, func(t state.Ticket) bool { return t.Drink == g.Drink }); i >= 0 {
			owed = slices.Delete(owed, i, i+1)
		}
	}
	if len(owed) == 0 {
		return Act{}, refusal.NoDrinks
	}
	item, _ := w.Item(owed[0].Drink)
	return Act{"Pour the " + item.Name, func() {
		w.Goods.Edit(Dispense(w, recipe.Poured, at), func(g *state.Good) { g.Drink = owed[0].Drink })
		tell(w, state.Placed, who, at, recipe.Parts{recipe.Poured})
	}}, nil
}

// Handing gives the top of what someone holds to another worker. There is no way to take from one.
func Handing(w *state.World, who, to state.ID) (Act, error) {
	id, held, laden := w.TopOf(who)
	if !laden {
		return Act{}, refusal.EmptyHand
	}
	if _, err := Receives(w, to, held.Parts); err != nil {
		return Act{}, refusal.TheirHands
	}
	return Act{"Hand " + w.People.At(to).Name + " the " + held.Parts.Name(), func() {
		tell(w, state.Handed, who, to, held.Parts)
		Give(w, id, to)
	}}, nil
}

// picking takes up a good from the floor.
func picking(w *state.World, who, id state.ID) (Act, error) {
	parts := w.Goods.At(id).Parts
	_, err := Receives(w, who, parts)
	return Act{"Pick up the " + parts.Name(), func() {
		tell(w, state.Took, who, "", parts)
		Give(w, id, who)
	}}, err
}
