package world_test

import (
	"slices"
	"testing"

	"nightcap/game/build"
	"nightcap/game/card"
	"nightcap/game/diner"
	"nightcap/game/kitchen"
	"nightcap/game/link"
	"nightcap/game/recipe"
	"nightcap/game/shift"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/use"
	"nightcap/game/world"
)

// rush makes one move of a shift.
func (n *night) rush() {
	players := world.Players(n.w)
	if len(players) == 0 {
		n.join()
		return
	}
	who := oneOf(n.dice, players...)
	if !n.w.Workers.Has(who) && n.dice.IntN(2) == 0 {
		_ = n.click(who, "open-sign")
		return
	}
	oneOf(n.dice, n.fumble, n.fumble, n.fumble, n.fumble, n.fumble, n.fumble, n.follow, n.follow, n.follow, n.attend, n.attend, n.attend, n.toss,
		n.toss, n.wander, n.manage, n.refit, n.flail, n.vanish)(who)
}

func (n *night) anyAtHand(who state.ID) state.ID {
	things := slices.DeleteFunc(slices.Collect(world.Catalog().Things(n.w, who)), func(t use.Thing) bool { return !t.AtHand })
	if len(things) == 0 {
		return "open-sign"
	}
	return oneOf(n.dice, things...).ID
}

func (n *night) fumble(who state.ID) {
	id := n.anyAtHand(who)
	if n.click(who, id) != nil || n.dice.IntN(2) == 0 {
		_ = n.work(who, id)
	}
}

// follow makes moves that belong together.
func (n *night) follow(who state.ID) {
	things := oneOf(n.dice, [][]state.ID{
		{"patties", "hob"}, {"meat", "hob-2"}, {"plates", "buns", "hob"}, {"plates", "buns", "plates"}, {"potatoes", "knife"}, {"knife", "hob"},
		{"sink"}, {"bin"}, {"freezer"}, {"shaker"}, {"extinguisher"}, {"mop"},
	}...)
	_ = n.click(who, things...)
	_ = n.work(who, things[len(things)-1])
}

// attend waits on a table, with what it wants if their hands are free.
func (n *night) attend(who state.ID) {
	at := oneOf[state.ID](n.dice, "table-1", "table-2", "table-3")
	_, p, _ := n.w.PartyAt(at)
	for _, member := range p.Members {
		t := n.w.Tickets.At(member)
		if dish, ok := recipe.Find(oneOf(n.dice, t.Dish, t.Dish, t.Side)); ok && n.w.Workers.Has(who) && !n.w.Laden(who) && !n.w.Holds.Has(who) {
			n.both(func(w *state.World) { dishUp(w, dish, who) })
		}
	}
	_ = n.click(who, at)
}

func (n *night) toss(who state.ID) {
	n.goNear(who, n.w.Where(oneOf(n.dice, world.Players(n.w)...)).Spot(), 3)
	n.do(who, world.Intent{Verb: oneOf(n.dice, world.Throw, world.Throw, world.Put), Force: uint8(n.dice.IntN(256))})
}

func (n *night) manage(who state.ID) {
	op := oneOf(n.dice, shift.Ready, shift.Ready, shift.StopBuilding, shift.Op(n.dice.IntN(int(shift.Retry)+2)))
	n.do(who, world.Intent{Verb: world.Shift, Shift: shift.Command{Op: op, Who: oneOf(n.dice, ann, bo, "")}})
}

func (n *night) refit(who state.ID) {
	before := oneOf(n.dice, n.w.Pieces.Values()...).Place
	after := before
	after.At = space.Spot{14 * n.dice.Float32(), 11 * n.dice.Float32()}
	if before.ID != "open-sign" {
		n.do(who, world.Intent{Verb: world.Build, Build: []build.Change{{Before: &before, After: oneOf(n.dice, &after, &after, nil)}}})
	}
}

// vanish has someone leave, drop or come, or the host change.
func (n *night) vanish(who state.ID) {
	switch dropped := key(n.dice.IntN(keys)); n.dice.IntN(8) {
	case 0:
		n.both(func(w *state.World) { world.Drop(w, dropped) })
		n.wait(1)
		n.both(func(w *state.World) { world.Join(w, dropped, world.Profile{}, dropped == key(0)) })
	case 1:
		n.dropTwin()
		next, err := world.Inherit(n.w)
		n.must(err)
		// The owner takes the bar back with what they built.
		n.must(next.Apply(n.w.Snapshot(func(i table.Info, _ string) bool { return i.Audience == table.Nobody })))
		n.w = next
		n.both(func(w *state.World) { world.Join(w, key(0), world.Profile{}, true) })
	default:
		n.comeOrGo(who)
	}
	n.checkAll()
}

func (n *night) rushFor(length state.Tick) {
	const pace = 25
	for i := range length {
		if n.dice.IntN(pace) == 0 {
			n.rush()
		}
		if n.dice.IntN(4*loadEvery) == 0 {
			n.reload()
		}
		if n.tick(); i%(4*checkEvery) == 0 {
			n.checkAll()
		}
	}
}

func ofAShift(kind link.Kind) bool { return kind == kitchen.Work{} || kind == diner.Line{} }

func TestNoGoodIsLostOrDoubledInRandomShifts(t *testing.T) {
	const seeds, length = 30, 150 * state.Second
	file, seen := testBar(t, "kitchen"), newTally()
	for seed := range uint64(seeds) {
		n := newShift(t, file, seed, ann, bo)
		n.seen = seen
		n.skipTo(1 + int32(seed%15))
		n.w.Cards.Put(card.All()[int(seed)%len(card.All())].ID, 1)
		n.rushFor(length)
		n.dropTwin()
		n.replicate()
	}
	for _, kind := range []state.EventKind{
		state.Hired, state.Quit, state.Began, state.Adjourned, state.RunLost, state.Took, state.Placed, state.Combined, state.Handed, state.Tossed,
		state.Caught, state.Landed, state.Smashed, state.Toppled, state.Binned, state.Made, state.Ignited, state.Doused, state.Wiped, state.Bumped,
		state.Noted, state.Delivered, state.Paid, state.Built,
	} {
		if seen.events[kind] == 0 {
			t.Errorf("nothing was ever %s", kind)
		}
	}
	for i, kind := range world.LinkKinds() {
		if seen.links[i] == 0 && ofAShift(kind) {
			t.Errorf("there was never a %T", kind)
		}
	}
}
