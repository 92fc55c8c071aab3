package kitchen

import (
	"math"

	"nightcap/game/bar"
	"nightcap/game/move"
	"nightcap/game/recipe"
	"nightcap/game/refusal"
	"nightcap/game/solid"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/use"
)

// How far things are thrown, in metres.
const (
	ShortestThrow = 2
	LongestThrow  = 9
)

// LobHeight is where a throw needs a clear way, in metres.
const LobHeight = 1.7

const (
	throwSpeed = 9   // metres a second
	catchRange = 1.2 // metres from where it comes down
)

// PutDown puts the top of what someone holds on the station ahead, or if that will not have it, on the floor.
func PutDown(w *state.World, who state.ID) {
	const ahead = 0.6
	id, held, _ := w.TopOf(who)
	if t, ok := (use.Catalog{Stations{Plan}}).Nearest(w, who, use.UseButton); ok && t.Kind != use.Kind(bar.Bin) {
		if act, err := Putting(w, who, t.ID, []state.ID{id}); err == nil {
			act.Do()
			return
		}
	}
	at := w.Where(who)
	to := at.Spot().Add(at.Heading.Dir().Mul(ahead))
	if !floor(w).Passable(at.Spot(), to, 0.05, "") {
		to = at.Spot()
	}
	Lay(w, id, to)
	w.Emit(state.Event{Kind: state.Landed, Who: who, What: id, Part: held.Parts[0], At: w.Goods.At(id).At})
}

// ThrowRefusal says why someone cannot throw, or nil.
func ThrowRefusal(w *state.World, who state.ID) error {
	return refusal.Unless(w.Laden(who), refusal.EmptyHand)
}

// Aim is where a throw straight ahead would come down, with a force in hundredths, and who or what it would be meant
// for. A worker with room in their hands draws it from any distance, and a station if it would fall close.
func Aim(w *state.World, who state.ID, force uint8) (to space.Vec, target state.ID) {
	const fromWall = 0.4
	l, from := floor(w), w.Where(who)
	_, held, _ := w.TopOf(who)
	ahead, start := from.Heading.Dir(), space.Lift(from.Spot(), LobHeight)
	length := ShortestThrow + (LongestThrow-ShortestThrow)*float32(min(force, 100))/100
	least := float32(math.MaxFloat32)
	consider := func(id state.ID, wide, long float32) {
		at := Middle(w, id)
		span := space.Floor(at).Sub(from.Spot())
		along := span.Dot(ahead)
		aside, short := span.Sub(ahead.Mul(along)).Len(), max(along-length, length-along)
		if cost := (aside + short) / long; along > 0.5 && along <= LongestThrow && aside < wide && short < long && cost < least {
			if _, err := Receives(w, id, held.Parts); err == nil && l.Visible(start, space.Lift(space.Floor(at), LobHeight), id) {
				to, target, least = at, id, cost
			}
		}
	}
	for id := range w.Workers.All() {
		if id != who && w.People.Has(id) {
			consider(id, catchRange, LongestThrow)
		}
	}
	if target != "" {
		return to, target
	}
	for _, p := range l.Stations {
		consider(state.ID(p.ID), bar.Tile, 1)
	}
	if target != "" {
		return to, target
	}
	if hit, ok := l.Cast(space.Ray{From: start, Dir: space.Lift(ahead, 0)}, length, ""); ok {
		length = max(0, hit.Distance-fromWall)
	}
	return space.Lift(clearing(w, from.Spot().Add(ahead.Mul(length)), func(p space.Spot) bool {
		return l.Visible(start, space.Lift(p, LobHeight), "")
	}), 0), ""
}

// Throw throws the top of what someone holds.
func Throw(w *state.World, who state.ID, force uint8) {
	id, _, _ := w.TopOf(who)
	to, target := Aim(w, who, force)
	Launch(w, id, who, to, target)
}

// Launch sends a good from someone's hands or a station towards a point. The whole flight is decided here.
func Launch(w *state.World, id, by state.ID, to space.Vec, target state.ID) {
	const hang = 0.25 // seconds
	g, from := w.Goods.At(id), Middle(w, by)
	stow(w, id, g, "")
	w.Goods.Edit(id, func(g *state.Good) {
		g.Flight = state.Flight{From: from, To: to, Since: w.Now, Until: w.Now + state.Ticks(hang+to.Sub(from).Len()/throwSpeed), Target: target, By: by}
	})
	tell(w, state.Tossed, by, id, g.Parts)
}

// fly ends a flight whose time is up: with whoever it was meant for, with anyone else who is there, or on the floor.
func fly(w *state.World, id state.ID, g state.Good) {
	flung := floor(w).Station(g.Flight.By) == bar.Flinger
	if flung && intercept(w, id, g) || w.Now < g.Flight.Until {
		return
	}
	at := space.Floor(g.Flight.To)
	takers := []state.ID{g.Flight.Target}
	for who := range w.Workers.All() {
		if who != g.Flight.By && !flung {
			takers = append(takers, who)
		}
	}
	for _, to := range takers {
		if _, err := Receives(w, to, g.Parts); err != nil || space.Apart(space.Floor(Middle(w, to)), at) > catchRange {
			continue
		}
		if w.People.Has(to) {
			tell(w, state.Caught, to, id, g.Parts)
		} else {
			tell(w, state.Placed, "", to, g.Parts)
			credit(w, g.Flight.By, id, to)
		}
		Give(w, id, to)
		return
	}
	if !rebound(w, id, g) {
		fall(w, id, at)
	}
}

// fall is a hard landing. What is on a plate or in a glass becomes mess, and other food is the worse for it.
func fall(w *state.World, id state.ID, near space.Spot) {
	Lay(w, id, near)
	g, kind := w.Goods.At(id), state.Landed
	switch {
	case edible(g.Parts) && (g.Parts.Plated() || g.Parts.Drink()):
		kind = state.Smashed
		scrape(w, id)
		Soil(w, g.At)
	case g.Parts.Plated():
		w.Goods.Edit(id, func(g *state.Good) { g.Parts = recipe.Parts{recipe.DirtyPlate} })
	case edible(g.Parts):
		w.Goods.Edit(id, func(g *state.Good) {
			g.Fresh.Milli, g.Fresh.Since = g.Fresh.At(w.ShiftNow())/2, w.ShiftNow()
		})
	}
	w.Emit(state.Event{Kind: kind, What: id, Part: g.Parts[0], Item: g.Drink, At: g.At})
}

// topple brings down the stack of someone who sprints or jumps.
func topple(w *state.World, who state.ID) {
	const hurry = 1.3 * move.WalkSpeed
	stack := w.GoodsIn(who)
	if len(stack) < 2 {
		return
	}
	if at := w.Where(w.Bottom(who)); at.Pos[1] > 0 || space.Floor(at.Vel).Len() > hurry {
		w.Emit(state.Event{Kind: state.Toppled, Who: who, At: at.Spot()})
		for _, id := range stack {
			fall(w, id, at.Spot())
		}
	}
}

// Bump tells of a worker who has walked hard into something.
func Bump(w *state.World, who state.ID, bump solid.Bump) {
	const hard = 2.6 // metres a second
	if bump.Speed >= hard && w.Workers.Has(who) {
		w.Emit(state.Event{Kind: state.Bumped, Who: who, What: bump.Owner})
	}
}
