package world_test

import (
	"testing"

	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/diner"
	"nightcap/game/recipe"
	"nightcap/game/refusal"
	"nightcap/game/shift"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/world"
)

func (n *night) course(party state.ID) state.Course { return n.w.Parties.At(party).Course }

func TestAPartyIsServedPaysAndLeavesAPlateToWash(t *testing.T) {
	n := shiftOf(t, ann)
	id, p := n.open()
	n.must(n.click(ann, p.Table))
	n.expect(diner.Wants(n.w, p.Members[0]) == "burger", "they want a burger")
	n.cook(ann, "burger")
	n.must(n.click(ann, p.Table))
	n.refused(n.click(ann, p.Table), refusal.Empty) // it is theirs now
	n.until("they pay", func() bool { return n.course(id) == state.Departing })
	tally := n.w.Tallies.At(state.Lounge)
	n.expect(tally.Takings == 5 && tally.Tips == 2 && n.w.Run().Till == 7 && n.w.Run().Served == 1, "the till has the price and a tip")
	n.must(n.click(ann, p.Table, "sink"))
	n.refused(n.click(ann, "sink"), refusal.NeedsWork)
	n.must(n.work(ann, "sink"))
	n.wait(2.1)
	n.must(n.click(ann, "sink", "plates"))
	n.expect(len(n.w.GoodsIn("plates")) == 4 && n.w.Shares.At(ann).Done == [state.Chores]int32{1, 1, 1, 1}, "the plate is back, and she has the credit")
}

func TestStaleOrSlowFoodTipsLess(t *testing.T) {
	tip := func(before, after float32) int32 {
		n := shiftOf(t, ann)
		n.cook(ann, "burger")
		n.must(n.click(ann, "shelf"))
		n.wait(before)
		id, p := n.open()
		n.must(n.click(ann, p.Table))
		n.wait(after)
		n.must(n.click(ann, "shelf", p.Table))
		return n.w.Parties.At(id).Tip
	}
	if prompt, stale, slow := tip(0, 0), tip(60, 0), tip(0, 60); stale >= prompt || slow >= stale {
		t.Fatal(prompt, stale, slow)
	}
}

func TestATableNoticesADishThatWasThereFirstAndASideThatComesLater(t *testing.T) {
	n := shiftOf(t, ann)
	for _, id := range []state.ID{"table-1", "table-2", "table-3"} {
		n.cook(ann, "burger")
		n.must(n.click(ann, id))
	}
	n.prepare(ann, "potato/cooked")
	n.must(n.click(ann, "shelf"))
	id, p := n.open()
	n.must(n.click(ann, p.Table))
	n.expect(n.course(id) == state.Dining, "the burger that was waiting is eaten")

	n.until("another wants to order", func() bool { id, p, _ = n.w.PartyAt("table-2"); return ordering(p) })
	n.both(func(w *state.World) {
		w.Tickets.Put(p.Members[0], state.Ticket{Dish: "burger", Side: "chips", Drink: "alibi"})
		w.Parties.Edit(id, func(p *state.Party) { p.Course = state.Hungry })
	})
	n.wait(0.2)
	n.must(n.click(ann, "shelf", p.Table))
	n.expect(n.course(id) == state.Expecting && diner.Wants(n.w, p.Members[0]) == "alibi", "only the drink is owed")
	n.must(n.work(ann, "shaker"))
	n.wait(1.6)
	n.must(n.click(ann, "shaker", p.Table))
	n.expect(n.course(id) == state.Dining && n.w.Holds.Has(p.Members[0]) && n.w.Parties.At(id).Bill == 10, "they have it all")
	n.refused(n.click(ann, "shaker"), refusal.NoDrinks)
}

func TestPatienceForTwoIsAsStated(t *testing.T) {
	w := shiftOf(t, ann, bo).w
	for course, seconds := range map[state.Course]state.Tick{state.Queueing: 90, state.Ordering: 150, state.Hungry: 90, state.Expecting: 15} {
		if got := diner.Lasts(w, course); got != seconds*state.Second {
			t.Error(course, "lasts", got.Seconds())
		}
	}
}

func TestAQueueHasSeparatePlacesAndWaitsForACleanTable(t *testing.T) {
	n := shiftOf(t, ann)
	id, p := n.open()
	n.both(func(w *state.World) {
		for range 12 {
			diner.Arrive(w, 2)
		}
	})
	n.wait(20)
	for who, place := range n.w.Lines.All() {
		for other, theirs := range n.w.Lines.All() {
			n.expect(who == other || space.Apart(place.At, theirs.At) > 0.6 && space.Apart(n.w.Where(who).Spot(), place.At) < 0.1, "each stands in their own place")
		}
	}
	n.must(n.click(ann, p.Table))
	n.cook(ann, "burger")
	n.must(n.click(ann, p.Table))
	n.until("they have gone", func() bool { return !n.w.Parties.Has(id) })
	_, _, taken := n.w.PartyAt(p.Table)
	least, queueing := diner.Least(n.w)
	n.expect(!taken && queueing && least < 0.8, "nobody takes a dirty table")
	n.must(n.click(ann, p.Table))
	n.wait(0.2)
	_, next, _ := n.w.PartyAt(p.Table)
	for _, other := range n.w.Parties.All() {
		n.expect(next.Table != "" && (other.Table != "" || other.Number > next.Number), "the front of the queue takes it")
	}
}

func TestARunCostsTheLoungeNothing(t *testing.T) {
	file := testBar(t, "kitchen")
	lounge, n := table.Encode(world.Open(file, 1).FloorInPlay()), newShift(t, file, 1, ann)
	bench, coins := n.w.Pieces.At("bench").Place, n.w.Pockets.At(ann).Coins
	n.must(n.ask(ann, world.Intent{Verb: world.Build, Build: []build.Change{{Before: &bench}}}))
	n.must(n.command(ann, shift.Adjourn))
	n.expect(string(table.Encode(n.w.FloorInPlay())) == string(lounge), "the lounge is as it was")
	n.must(n.click(ann, "open-sign"))
	n.expect(!n.w.Pieces.Has("bench"), "the run is as it was")
	n.open()
	n.refused(n.command(ann, shift.Adjourn), refusal.InService)
	n.until("the run is lost", func() bool { return n.w.Run().Phase == state.Lost })
	n.expect(n.w.Tallies.At(state.Lounge).Lost == state.Ordering && n.w.Pockets.At(ann).Coins > coins, "a lost day pays a wage")
	n.must(n.click(ann, "open-sign"))
	n.expect(n.w.Run().Day == 1 && n.w.Parties.Len() == 0 && n.w.Pieces.Has("bench"), "the next run starts afresh")
	n.must(n.command(ann, shift.HangUp))
	n.expect(string(table.Encode(n.w.FloorInPlay())) == string(lounge) && n.w.Edits.Len() == 0, "the lounge is still as it was")
}

func TestServiceStartsWhenMostAreReady(t *testing.T) {
	n := shiftOf(t, ann, bo, cy)
	n.must(n.click(ann, "open-sign"))
	n.expect(n.w.Run().Phase == state.Preparing, "one of three is too few")
	n.refused(n.ask(bo, world.Intent{Verb: world.Shift, Shift: shift.Command{Op: shift.Dismiss, Who: cy}}), refusal.NotHost)
	n.must(n.ask(ann, world.Intent{Verb: world.Shift, Shift: shift.Command{Op: shift.Dismiss, Who: cy}}))
	n.expect(n.w.Run().Phase == state.Preparing, "one of two is too few")
	n.both(func(w *state.World) { world.Leave(w, key(1)) })
	n.wait(0.1)
	n.expect(n.w.Run().Phase == state.Serving, "one of one is enough")
}

func TestADroppedLineStopsTheClockForUpToTwentySeconds(t *testing.T) {
	n := shiftOf(t, ann, bo)
	id, _ := n.open()
	patience := func() float32 { return n.w.Patience(n.w.Parties.At(id)) }
	drop := func() float32 { n.both(func(w *state.World) { world.Drop(w, key(1)) }); return patience() }
	before := drop()
	n.wait(10)
	n.both(func(w *state.World) { world.Join(w, key(1), world.Profile{}, false) })
	n.expect(patience() == before, "the clock waits")
	n.wait(1)
	n.expect(patience() < before && n.w.Workers.Has(bo), "it goes on when they are back, apron and all")
	before = drop()
	n.wait(19.9)
	n.expect(patience() == before, "the clock waits again")
	n.wait(1)
	n.expect(patience() < before && !n.w.Workers.Has(bo), "it goes on without them")
}

func TestAGuestOrdersTipsAndIsInNobodysWay(t *testing.T) {
	n := shiftOf(t, ann)
	n.refused(n.click(bo, "west-1/seat"), refusal.Reserved)
	n.open()
	coins := n.w.Pockets.At(bo).Coins
	order := func(item bar.ItemID) {
		n.must(n.click(bo, "ash"))
		n.must(n.ask(bo, world.Intent{Verb: world.Order, Item: item}))
		n.wait(2)
	}
	order("alibi")
	order("alibi")
	n.expect(n.w.Run().Till == 2, "the first drink tips")
	n.hold(bo, gait{}.stride.Jumping(), state.Second)
	n.wait(2)
	n.expect(n.w.Smashes.Len() == 1 && n.w.Messes.Len() == 0, "a guest's glass makes no mess")
	order("burger")
	n.cook(ann, "burger")
	n.must(n.click(ann, bo))
	n.shouldHold(ann, string(recipe.DirtyPlate))
	n.expect(n.w.Run().Till > 2 && n.w.Pockets.At(bo).Coins == coins && !n.w.Tickets.Has(bo), "the burger tips, and costs them nothing")
}

func TestTheFifteenthDayWinsAndTheRunGoesOn(t *testing.T) {
	n := shiftOf(t, ann)
	n.skipTo(shift.DaysToWin)
	n.must(n.command(ann, shift.Ready))
	var last state.Tick
	n.until("the day is over", func() bool {
		for id := range n.w.Parties.All() { // they are shown straight out again
			last = n.w.ShiftNow() - n.w.Run().Opened
			n.w.Parties.Edit(id, func(p *state.Party) { p.Course, p.Until = state.Departing, 0 })
		}
		return n.w.Run().Phase == state.Preparing
	})
	run := n.w.Run()
	n.expect(n.seen.events[state.RunWon] == 1 && run.Day == 16 && run.Come == shift.Customers(15, 1), "everybody came, and day 16 is next")
	n.expect(last > 170*state.Second && last < 201*state.Second, "they came for about 200 s")
}
