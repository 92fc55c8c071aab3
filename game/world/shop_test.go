package world_test

import (
	"slices"
	"strings"
	"testing"

	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/diner"
	"nightcap/game/refusal"
	"nightcap/game/shift"
	"nightcap/game/shop"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/world"
)

func (n *night) endow(till bar.Coins, research int32) {
	n.both(func(w *state.World) { w.EditRun(func(r *state.Run) { r.Till, r.Research = till, research }) })
}

func (n *night) learn(who state.ID, kind bar.Kind) error {
	return n.ask(who, world.Intent{Verb: world.Shift, Shift: shift.Command{Op: shift.Research, Kind: kind}})
}

func (n *night) put(who state.ID, id string, kind bar.Kind, at space.Spot, heading space.Heading) error {
	return n.ask(who, world.Intent{Verb: world.Build, Build: []build.Change{{After: &bar.Place{ID: id, Kind: kind, At: at, Heading: heading}}}})
}

func (n *night) takeAway(who, id state.ID) error {
	return n.ask(who, world.Intent{Verb: world.Build, Build: []build.Change{{Before: new(n.w.Pieces.At(id).Place)}}})
}

// fit buys a piece, whatever it costs.
func (n *night) fit(id string, kind bar.Kind, at space.Spot, heading space.Heading) {
	n.t.Helper()
	n.endow(1000, 100)
	_ = n.learn(ann, kind) // it may be known
	n.must(n.put(ann, id, kind, at, heading))
	n.endow(0, 0)
}

func TestEveryWareIsInTheCatalogueUnderANumberOfItsOwn(t *testing.T) {
	w, numbers := shiftOf(t, ann).w, map[uint8]bool{}
	for _, ware := range shop.Wares() {
		if !w.Kinds.Has(ware.Kind) || numbers[ware.Number] || ware.Number >= 63 || ware.Price <= 0 || (ware.Research > 0) == ware.Reward {
			t.Errorf("%+v", ware)
		}
		numbers[ware.Number] = true
	}
}

func TestATileIsBoughtTwiceAndMoneyForOneBuysOne(t *testing.T) {
	n, price := shiftOf(t, ann, bo), shop.Price(shiftOf(t, ann).w, "hob")
	ware, _ := shop.Find("hob")
	n.endow(price, ware.Research-1)
	n.refused(n.put(ann, "a", "hob", space.Spot{12, 6}, 0), refusal.NotUnlocked)
	n.refused(n.put(ann, "a", "couch", space.Spot{3, 9}, 0), refusal.NotSold)
	n.refused(n.learn(ann, "hob"), refusal.ResearchShort)
	n.endow(price, ware.Research)
	n.refused(n.learn(cy, "hob"), refusal.NotWorker)
	n.refused(n.learn(ann, "trophy"), refusal.NotEarned)
	n.must(n.learn(ann, "hob"))
	n.refused(n.learn(bo, "hob"), refusal.Unlocked)
	n.must(n.put(ann, "a", "hob", space.Spot{12, 6}, 0))
	n.refused(n.put(bo, "b", "hob", space.Spot{12, 8}, 0), refusal.TillShort)
	n.expect(n.w.Run().Till == 0 && n.w.Run().Research == 0, "both were spent")
	n.must(n.takeAway(bo, "a"))
	n.expect(n.w.Run().Till == price, "it sells for what it cost")
}

func TestWhatCameWithTheFloorIsStoredAndNeverSold(t *testing.T) {
	n := shiftOf(t, ann)
	for range 2 {
		n.must(n.takeAway(ann, "bench"))
		n.must(n.takeAway(ann, "hob-2"))
		n.expect(n.w.Run().Till == 0 && n.w.Stocks.At("hob").Stored == 1, "they fetch nothing")
		n.must(n.put(ann, "bench", "bench", space.Spot{0.5, 9}, 0))
		n.must(n.put(ann, "hob-2", "hob", space.Spot{12, 6}, 0))
	}
	n.refused(n.put(ann, "another", "hob", space.Spot{12, 8}, 0), refusal.NotUnlocked)
}

func TestStationsFromTheLoungeDoNotComeFree(t *testing.T) {
	n := shiftOf(t, ann)
	n.must(n.command(ann, shift.GiveUp))
	n.both(func(w *state.World) { w.EditDoor(func(d *state.Door) { d.Owner = ann }) })
	n.must(n.put(ann, "smuggled", "dishwasher", space.Spot{12, 6}, 0))
	n.refused(n.put(ann, "unearned", "lucky-cat", space.Spot{12, 8}, 0), refusal.NotEarned)
	n.must(n.click(ann, "open-sign"))
	n.expect(!n.w.Pieces.Has("smuggled"), "it stays in the lounge")
}

func TestWorkersKeepWhatWasResearchedWhileTheyWereThere(t *testing.T) {
	n := shiftOf(t, ann, bo)
	belt, _ := shop.Find("belt")
	n.endow(0, 100)
	n.must(n.learn(ann, "belt"))
	n.must(n.command(ann, shift.GiveUp))
	n.must(n.click(cy, "open-sign"))
	n.expect(!shop.Unlocked(n.w, belt), "an onlooker has learnt nothing")
	n.must(n.click(bo, "aprons"))
	n.expect(shop.Unlocked(n.w, belt), "a worker brings it to the next run")
}

// meal has the first party served after a wait, and gives it as it starts to eat.
func (n *night) meal(wait float32) (state.ID, state.Party) {
	id, p := n.open()
	n.must(n.click(ann, p.Table))
	n.wait(wait)
	n.feed(id)
	return id, n.w.Parties.At(id)
}

func (n *night) paid(party state.ID) {
	n.until("they pay", func() bool { return n.course(party) == state.Departing })
}

func TestOnlyGoodServiceEarnsResearch(t *testing.T) {
	for wait, want := range map[float32]int32{0: 1, 80: 0} {
		n := shiftOf(t, ann)
		id, _ := n.meal(wait)
		n.paid(id)
		n.expect(n.w.Run().Research == want && n.w.Tallies.At(state.Lounge).Research == want, "research is for speed")
	}
}

func TestDecorationsAddPatienceAndTipsUpToTwoCopies(t *testing.T) {
	n := shiftOf(t, ann, bo)
	for i, id := range []string{"a", "b", "c"} {
		n.fit(id, "fig", space.Spot{2 + float32(i), 10.3}, 0)
		n.fit(id+id, "floor-lamp", space.Spot{12, 5 + float32(i)}, 0)
	}
	patience, tips := shop.Charm(n.w)
	fig, _ := shop.Find("fig")
	n.expect(patience == 2*fig.Patience && diner.Lasts(n.w, state.Hungry) == 90*state.Second*state.Tick(100+patience)/100, "two of the figs count")
	id, _ := n.meal(0)
	n.both(func(w *state.World) { w.Parties.Edit(id, func(p *state.Party) { p.Tip = 100_000 }) })
	n.paid(id)
	n.expect(tips > 0 && n.w.Tallies.At(state.Lounge).Tips == bar.Coins(100+tips), "the lamps add to the tip")
}

func TestThePhoneCallsTheNextPartyForABonus(t *testing.T) {
	n := shiftOf(t, ann)
	n.fit("phone", "phone", space.Spot{12, 6}, 180)
	n.refused(n.click(ann, "phone"), refusal.NobodyDue)
	n.open()
	for n.w.Run().Next != 0 {
		come, till := n.w.Run().Come, n.w.Run().Till
		n.must(n.click(ann, "phone"))
		n.expect(n.w.Run().Come > come && n.w.Run().Till > till, "they come at once, and it pays")
	}
	n.refused(n.click(ann, "phone"), refusal.NobodyDue)
	n.expect(n.w.Run().Come == shift.Expected(n.w) && n.w.Run().Till <= 100/5+2, "no more come, and no second is paid for twice")
}

func TestNapkinsAndCutleryWorkOnceEach(t *testing.T) {
	n := shiftOf(t, ann)
	n.fit("napkins", "napkins", space.Spot{12, 6}, 180)
	n.fit("cutlery", "cutlery", space.Spot{12, 7}, 180)
	n.both(func(w *state.World) { w.Cards.Put("finger-food", 1) }) // so that every diner would make a mess
	n.must(n.click(ann, "napkins", "table-1", "cutlery", "table-1"))
	id, p := n.meal(0)
	n.expect(p.Table == "table-1" && p.Until-p.Since == diner.Lasts(n.w, state.Dining)/2, "they eat in half the time")
	n.paid(id)
	n.shouldHold("table-1", "plate/dirty")
	n.must(n.click(bo, "aprons"))
	n.expect(n.w.Messes.Len() == 0 && len(n.w.GoodsIn("napkins")) == 5, "there is no mess, and one napkin fewer until tomorrow")
}

func TestATerminalTakesTheOrdersOfTablesNearIt(t *testing.T) {
	n := shiftOf(t, ann)
	n.fit("terminal", "terminal", space.Spot{1, 5}, 0)
	_, p := n.open()
	_, first, _ := n.w.PartyAt("table-1")
	n.expect(first.Course == state.Hungry && p.Table == "table-2", "only the far table waits to be asked")
}

func TestTablesPushedTogetherSeatMoreAndShareWhatIsOnThem(t *testing.T) {
	n := shiftOf(t, ann)
	n.cook(ann, "burger")
	n.must(n.click(ann, "table-2"))
	n.fit("a-table", "dining-table", space.Spot{5.5, 7.5}, 0)
	n.fit("a-west", "chair", space.Spot{4.7, 7.7}, 0)
	n.fit("a-east", "chair", space.Spot{6.3, 7.7}, 180)
	n.expect(diner.Largest(n.w) == 4, "the two seat four")
	n.must(n.click(ann, "table-2"))
	n.shouldHold(ann, burger)
	n.must(n.click(ann, "table-2"))
	n.must(n.command(ann, shift.Ready))
	n.both(func(w *state.World) { diner.Arrive(w, 4) })
	n.until("they want to order", func() bool { _, p, _ := n.w.PartyAt("a-table"); return ordering(p) })
	n.must(n.click(ann, "table-2"))
	_, p, _ := n.w.PartyAt("a-table")
	n.expect(len(p.Members) == 4 && p.Course == state.Expecting && !slices.ContainsFunc(p.Members, func(who state.ID) bool { return !n.w.Sits.Has(who) }), "all four sit, and one has the burger")
}

func TestARunMovesToAGeneratedFloorAndTheLoungeComesBack(t *testing.T) {
	file := testBar(t, "kitchen")
	lounge, n := table.Encode(world.Open(file, 1).FloorInPlay()), newShift(t, file, 1, ann)
	move := func(who state.ID, site state.Site) error {
		return n.ask(who, world.Intent{Verb: world.Shift, Shift: shift.Command{Op: shift.Relocate, Site: site}})
	}
	n.must(n.click(cy, "stool/seat"))
	n.must(n.click(ann, "patties"))
	n.refused(move(cy, state.Site{Size: state.Small}), refusal.NotWorker)
	for _, seed := range []string{"", "\xff\x00 ünï", strings.Repeat("long ", 1000)} {
		n.must(move(ann, state.Site{Seed: seed, Size: state.Large}))
		for _, who := range world.Players(n.w) {
			n.expect(space.Apart(n.w.Where(who).Spot(), n.w.Venues.At(state.Lounge).Entrance.At) < 4, "everybody has come along")
		}
		n.reload()
		n.wait(1)
		n.dropTwin()
	}
	n.skipTo(2)
	n.refused(move(ann, state.Site{}), refusal.Underway)
	floor := table.Encode(n.w.FloorInPlay())
	n.must(n.command(ann, shift.Adjourn))
	n.expect(string(table.Encode(n.w.FloorInPlay())) == string(lounge), "the lounge is as it was")
	n.must(n.click(ann, "open-sign"))
	n.expect(string(table.Encode(n.w.FloorInPlay())) == string(floor), "and so is the run")
}
