// Package kitchen is the rules of goods and stations: taking, putting, combining, cooking, throwing, mess and fire. Hands
// and stations are both only places that hold goods.
package kitchen

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/card"
	"nightcap/game/layout"
	"nightcap/game/recipe"
	"nightcap/game/space"
	"nightcap/game/state"
)

// full is the rate of a Steady that keeps time with the shift's clock.
const full = 1000

func floor(w *state.World) *layout.Layout { return w.Layout(state.Lounge) }

// account notes where the ingredients of some parts have come from or gone.
func account(w *state.World, parts recipe.Parts, note func(*state.Flow)) {
	for _, raw := range recipe.Ingredients(parts) {
		flow := w.Flows.At(raw.Item())
		note(&flow)
		w.Flows.Put(raw.Item(), flow)
	}
}

// Dispense brings a fresh good into the world, in a place.
func Dispense(w *state.World, part recipe.Part, to state.ID) state.ID {
	id, g := w.NewID("item:"), state.Good{Parts: recipe.Parts{part}, Fresh: state.Steady{Milli: state.FreshFor}}
	account(w, g.Parts, func(f *state.Flow) { f.Dispensed++ })
	stow(w, id, g, to)
	return id
}

// putBack undoes Dispense.
func putBack(w *state.World, id state.ID) {
	account(w, w.Goods.At(id).Parts, func(f *state.Flow) { f.Dispensed-- })
	w.Goods.Delete(id)
}

// Eat uses up the food of a good, and leaves any plate dirty where it is.
func Eat(w *state.World, id state.ID) { strip(w, id, func(f *state.Flow) { f.Eaten++ }) }

// UseUp is the end of napkins or cutlery.
func UseUp(w *state.World, id state.ID) {
	account(w, w.Goods.At(id).Parts, func(f *state.Flow) { f.Binned++ })
	w.Goods.Delete(id)
}

func scrape(w *state.World, id state.ID) { strip(w, id, func(f *state.Flow) { f.Binned++ }) }

func strip(w *state.World, id state.ID, note func(*state.Flow)) {
	g := w.Goods.At(id)
	if len(g.Parts.Food()) == 0 {
		return
	}
	if g.Parts.Plated() && w.Knob(card.Disposable) > 0 {
		account(w, g.Parts, note)
		w.Goods.Delete(id)
	} else if account(w, g.Parts.Food(), note); g.Parts.Plated() {
		w.Goods.Put(id, state.Good{Parts: recipe.Parts{recipe.DirtyPlate}, In: g.In, Slot: g.Slot, At: g.At})
	} else {
		w.Goods.Delete(id)
	}
}

// aged has food go stale from now on, unless it is kept cold.
func aged(w *state.World, g state.Good) state.Steady {
	if len(g.Parts.Food()) == 0 {
		return state.Steady{}
	}
	if specOf(floor(w).Station(g.In)).cold {
		return g.Fresh.Paced(w.ShiftNow(), 0)
	}
	if g.Fresh.PerSecond != 0 {
		return g.Fresh
	}
	return g.Fresh.Paced(w.ShiftNow(), state.Scaled(w, card.Staling, int32(-full)))
}

// handled is a good as it is once it has been put somewhere else.
func handled(w *state.World, g state.Good, to state.ID) state.Good {
	g.In, g.Slot, g.For, g.Flight, g.Ride, g.Progress = to, 0, "", state.Flight{}, state.Ride{}, g.Progress.Paced(w.ShiftNow(), 0)
	if g.Fresh = aged(w, g); to != "" {
		g.At = space.Spot{}
	}
	return g
}

// stow writes a good on top of what is in a place, or on a free cell of a belt. With no place, it is on the floor.
func stow(w *state.World, id state.ID, g state.Good, to state.ID) {
	alight(w, id)
	g = handled(w, g, to)
	if t := w.Plant().Tile(to); t != nil {
		cell, _ := vacancy(w, t)
		board(w, id, g, t.Run, settled(w, t.Run, cell))
		return
	}
	if _, top, ok := w.TopOf(to); ok {
		g.Slot = top.Slot + 1
	}
	w.Goods.Put(id, g)
}

// Move puts a good in a place that nothing has refused.
func Move(w *state.World, id, to state.ID) { stow(w, id, w.Goods.At(id), to) }

// merge makes one good part of another that it combines with. The whole is as stale as its stalest food.
func merge(w *state.World, id, into state.ID) {
	a, g, now := w.Goods.At(id), w.Goods.At(into), w.ShiftNow()
	if len(g.Parts.Food()) == 0 || len(a.Parts.Food()) > 0 && a.Fresh.At(now) < g.Fresh.At(now) {
		g.Fresh = a.Fresh
	}
	g.Parts, _ = recipe.Combine(g.Parts, a.Parts)
	g.Fresh, g.Progress = aged(w, g), state.Steady{}
	w.Goods.Delete(id)
	w.Goods.Put(into, g)
}

// Lay leaves a good on the floor near a point, where a worker can get to it.
func Lay(w *state.World, id state.ID, near space.Spot) {
	var lying []space.Spot
	for _, other := range w.Loose() {
		if o := w.Goods.At(other); other != id && o.Lying() && space.Apart(o.At, near) < 2*nearby {
			lying = append(lying, o.At)
		}
	}
	g := w.Goods.At(id)
	g.At = clearing(w, near, func(p space.Spot) bool {
		const room = 0.3
		return !slices.ContainsFunc(lying, func(other space.Spot) bool { return space.Apart(other, p) < room })
	})
	stow(w, id, g, "")
}

// nearby is how far from a point a good is laid so as to lie clear of others, in metres.
const nearby = 1.5

// clearing is floor near a point that can be walked to, and if possible, that is free.
func clearing(w *state.World, near space.Spot, free func(space.Spot) bool) space.Spot {
	const far = 6
	grid, home := w.Ways("").Nav(), w.Venues.At(state.Lounge).Entrance.At
	if at, ok := grid.Landing(near, nearby, home, free); ok {
		return at
	}
	if at, ok := grid.Landing(near, far, home, func(space.Spot) bool { return true }); ok {
		return at
	}
	return home
}

// LetGo lays all that someone holds at their feet.
func LetGo(w *state.World, who state.ID) {
	for _, id := range w.GoodsIn(who) {
		Lay(w, id, w.Where(who).Spot())
	}
}

// Rehouse is for when the furniture has changed from what it was. Goods go with a station that has moved, and are left
// on the floor by one that has gone, or by a machine that was moved or turned.
func Rehouse(w *state.World, was *layout.Layout) {
	now := floor(w)
	rejoin(w, was)
	for id, g := range w.Goods.All() {
		const room = 0.1
		switch before := was.Piece(g.In); {
		case g.Lying() && !now.Clear(g.At, room):
			Lay(w, id, g.At)
		case g.In == "" || w.People.Has(g.In):
		case g.Riding() && leads(w, g.In):
		case before != nil && before.Station().Machine() && (now.Piece(g.In) == nil || before.Placement() != now.Piece(g.In).Placement()):
			Lay(w, id, before.At)
		case g.Riding(), now.Station(g.In).Conveys():
			Lay(w, id, w.Where(g.In).Spot())
		case now.Lead(g.In) != g.In:
			Move(w, id, now.Lead(g.In))
		case before != nil && before.Station() != now.Station(g.In):
			Lay(w, id, before.At)
		case now.Station(g.In) == "":
			Lay(w, id, w.Venues.At(state.Lounge).Entrance.At)
		}
	}
	for id := range w.Fires.All() {
		if now.Station(id) == "" {
			w.Fires.Delete(id)
		}
	}
	for id, m := range w.Messes.All() {
		if !now.Clear(m.At, 0.1) {
			w.Messes.Delete(id)
		}
	}
}

// Where is roughly where a good is.
func Where(w *state.World, id state.ID) space.Vec {
	switch g := w.Goods.At(id); {
	case g.Flying():
		return g.Flight.At(w.Now.Seconds())
	case g.Lying():
		return space.Lift(g.At, 0)
	case g.Riding() && leads(w, g.In):
		run := w.Plant().Tile(g.In).Run
		riders := w.Riders(run)
		at, _ := state.FindRider(riders, id, g.Slot)
		return run.Point(float32(riders[at].Cell))
	default:
		return Middle(w, g.In)
	}
}

// Middle is where a station or someone's hands hold things.
func Middle(w *state.World, holder state.ID) space.Vec {
	const ahead, height = 0.35, 1.05
	if l := floor(w); l.Station(holder) != "" {
		top := l.Top(holder)
		return space.Lift(top.Middle, top.Top)
	}
	at := w.Where(holder)
	return at.Pos.Add(space.Lift(at.Heading.Dir().Mul(ahead), height))
}

// Night clears the kitchen for the next day. Only frozen food lasts.
func Night(w *state.World) {
	for id, g := range w.Goods.All() {
		if specOf(floor(w).Station(g.In)).cold {
			continue
		}
		if scrape(w, id); w.Goods.Has(id) {
			putBack(w, id)
		}
	}
	w.Messes.Become(nil)
	w.Fires.Become(nil)
}

// Stock fills the stands with whatever plates and tools the kitchen is short of. More workers get more plates.
func Stock(w *state.World) {
	const spare = 3
	have := map[recipe.Item]int{}
	for _, g := range w.Goods.All() {
		have[g.Parts[0].Item()]++
	}
	stands := slices.Clone(floor(w).Stations)
	slices.SortStableFunc(stands, func(a, b *bar.Piece) int { return len(w.GoodsIn(state.ID(b.ID))) - len(w.GoodsIn(state.ID(a.ID))) })
	for _, p := range stands {
		id, s := state.ID(p.ID), specOf(p.Station())
		if s.stock == "" {
			continue
		}
		due := s.room
		if s.stock == recipe.CleanPlate {
			due = min(s.room, max(2, spare+max(1, w.Workers.Len())+int(w.Knob(card.Plates))))
		} else if (recipe.Parts{s.stock}).Setting() && w.Run().Phase == state.Serving {
			continue // what is used up stays so until tomorrow
		}
		counted := min(due, have[s.stock.Item()])
		for have[s.stock.Item()] -= counted; counted < due && len(w.GoodsIn(id)) < s.room; counted++ {
			Dispense(w, s.stock, id)
		}
	}
}

// Restock counts the plates on the stands afresh, for when there should be fewer.
func Restock(w *state.World) {
	for id, g := range w.Goods.All() {
		if floor(w).Station(g.In) == bar.Plates {
			putBack(w, id)
		}
	}
	Stock(w)
}

// TipForDrink has a guest who is not working tip the workers for their first drink of a service.
func TipForDrink(w *state.World, who state.ID) {
	const tip = 2
	guest := w.People.At(who).Role == state.Player && !w.Workers.Has(who)
	if guest && w.Run().Phase == state.Serving && !slices.Contains(w.Tallies.At(state.Lounge).Tipped, who) {
		w.Tallies.Edit(state.Lounge, func(t *state.Tally) { t.Tipped = append(slices.Clip(t.Tipped), who) })
		w.Earn(who, 0, tip)
	}
}
