package world_test

import (
	"slices"
	"testing"

	"nightcap/game/build"
	"nightcap/game/kitchen"
	"nightcap/game/move"
	"nightcap/game/recipe"
	"nightcap/game/refusal"
	"nightcap/game/shift"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/use"
	"nightcap/game/world"
)

const burger = "plate/clean+bun/whole+patty/cooked"

func TestEveryDishCanBeMadeInAnyOrderAndEveryIngredientIsUsed(t *testing.T) {
	file, used := testBar(t, "kitchen"), map[recipe.Part]bool{}
	for seed := range uint64(3) {
		for _, dish := range recipe.Dishes() {
			n := newShift(t, file, seed, ann)
			n.cook(ann, dish.ID)
			_, held, _ := n.w.TopOf(ann)
			if main, sides := recipe.Served(held.Parts); main.ID != dish.ID && !slices.Contains(sides, dish.ID) {
				t.Errorf("%s came out as %v", dish.ID, held.Parts)
			}
			for _, raw := range recipe.Ingredients(dish.Parts) {
				used[raw] = true
			}
		}
	}
	for _, part := range recipe.Known() {
		if recipe.Dispenser(part) != "" && !used[part] {
			t.Errorf("no dish needs %s", part)
		}
	}
}

func TestAFullStationWaitsAndTwoCannotTakeOneThing(t *testing.T) {
	n := shiftOf(t, ann, bo)
	n.must(n.click(ann, "patties", "hob", "patties"))
	n.refused(n.click(ann, "hob"), refusal.NoRoom)
	n.must(n.click(ann, "patties", "hob"))
	n.refused(n.click(bo, "hob"), refusal.Empty)
	n.refused(n.click(cy, "patties"), refusal.NotWorker)
	n.must(n.click(bo, ann)) // which only talks to her
	n.shouldHold(ann, "patty/raw")
	n.must(n.click(ann, bo))
	n.shouldHold(bo, "patty/raw")
	n.must(n.click(ann, "meat"))
	n.refused(n.click(ann, bo), refusal.TheirHands)
}

func TestARefusalSaysWhatTheFoodNeeds(t *testing.T) {
	n := shiftOf(t, ann)
	n.must(n.click(ann, "patties", "hob", "cheese", "knife", "plates", "buns"))
	n.refused(n.click(ann, "hob"), refusal.NotCooked)
	n.refused(n.click(ann, "knife"), refusal.NeedsWork)
	n.wait(26)
	n.refused(n.click(ann, "hob"), refusal.Burnt)
}

func TestTheUseKeyGoesToTheWorkerWhoIsFaced(t *testing.T) {
	n := shiftOf(t, ann, bo)
	n.must(n.click(ann, "patties"))
	n.both(func(w *state.World) {
		world.Teleport(w, ann, space.Spot{1, 1.4}, 0)
		world.Teleport(w, bo, space.Spot{1.9, 1.4}, 180)
	})
	thing, _ := world.Catalog().Nearest(n.w, ann, use.UseButton)
	n.expect(thing.ID == bo, "she would hand it over")
}

func TestFoodBurnsAndFireSpreadsUntilItIsPutOut(t *testing.T) {
	n := shiftOf(t, ann)
	n.must(n.click(ann, "patties", "hob"))
	n.wait(5.1)
	n.shouldHold("hob", "patty/cooked")
	n.wait(20.1)
	n.shouldHold("hob", "patty/burnt")
	n.wait(8.1)
	n.refused(n.click(ann, "hob"), refusal.OnFire)
	n.expect(n.w.Fires.Len() == 1, "one station burns")
	n.wait(10)
	n.expect(n.w.Fires.Has("hob-2") && n.w.Fires.Has("patties") && n.w.Fires.Len() == 3, "its neighbours burn")
	n.must(n.click(ann, "extinguisher"))
	for _, id := range []state.ID{"hob", "hob-2", "patties"} {
		n.must(n.work(ann, id))
		n.wait(1)
	}
	n.wait(30)
	n.expect(n.w.Fires.Len() == 0, "the fire is out")
}

func TestMessGrowsSlowsAndIsMoppedFaster(t *testing.T) {
	n, at := shiftOf(t, ann), space.Spot{6, 2}
	soil := func() state.ID {
		n.both(func(w *state.World) { kitchen.Soil(w, at) })
		for id := range n.w.Messes.All() {
			return id
		}
		return ""
	}
	var grown state.ID
	for _, slowed := range []float32{0.5, 0.6, 0.85} {
		grown = soil()
		m := n.w.Messes.At(grown)
		n.both(func(w *state.World) { world.Teleport(w, ann, m.At, 0) })
		n.gaits[ann] = gait{move.NewStride(move.Walk, 0), n.w.Now + state.Second}
		n.wait(0.1)
		got := 1 - n.w.Where(ann).Vel.Len()/move.WalkSpeed
		n.expect(n.w.Messes.Len() == 1 && max(got-slowed, slowed-got) < 0.001, "one mess slows by its size")
	}
	wiping := func(id state.ID) state.Tick {
		n.must(n.work(ann, id))
		start := n.w.Now
		n.until("it is wiped", func() bool { return !n.w.Messes.Has(id) })
		return n.w.Now - start
	}
	large, small := wiping(grown), wiping(soil())
	n.must(n.click(ann, "mop"))
	n.expect(large > 2*small && wiping(soil()) < small/2, "a large mess takes longer, and the mop less long")
}

func TestAStackOfFourTopplesAtASprintOrAJump(t *testing.T) {
	for name, stride := range map[string]move.Stride{
		"walk": move.NewStride(move.Walk, 0), "sprint": move.NewStride(move.Sprint, 0), "jump": move.Stride(0).Jumping(),
	} {
		n := shiftOf(t, ann, bo)
		for range kitchen.StackSize {
			n.must(n.click(ann, "plates", "buns"))
		}
		n.expect(n.click(ann, "plates") != nil && len(n.w.GoodsIn(ann)) == 4, "four is the most")
		n.gaits[ann] = gait{stride, n.w.Now + state.Second/4}
		n.wait(1)
		n.expect(n.w.Laden(ann) == (name == "walk") && (n.w.Messes.Len() == 0) == (name == "walk"), "a "+name+" does what it should")
	}
}

func TestAThrowEndsInOnePlace(t *testing.T) {
	throw := func(n *night, from space.Spot, heading space.Heading, force uint8) {
		n.must(n.click(ann, "patties"))
		n.both(func(w *state.World) { world.Teleport(w, ann, from, heading) })
		n.must(n.ask(ann, world.Intent{Verb: world.Throw, Force: force}))
	}
	n := shiftOf(t, ann, bo)
	n.both(func(w *state.World) { world.Teleport(w, bo, space.Spot{9, 2.3}, 180) })
	throw(n, space.Spot{3, 2}, 0, 10)
	n.reload()
	n.wait(2)
	n.shouldHold(bo, "patty/raw")
	throw(n, space.Spot{1.75, 2.5}, 270, 0)
	n.wait(1)
	n.shouldHold("hob", "patty/raw")
	throw(n, space.Spot{2, 8}, 180, 100)
	n.both(func(w *state.World) { world.Leave(w, key(0)) })
	n.wait(2)
	lying := slices.DeleteFunc(n.w.Goods.Values(), func(g state.Good) bool { return !g.Lying() })
	n.expect(len(lying) == 1 && lying[0].At[0] > 0 && lying[0].At[0] < 2, "a wall stops it, though the thrower has gone")
}

func TestWhatALeaverHeldCanBePickedUp(t *testing.T) {
	n := shiftOf(t, ann, bo)
	n.cook(bo, "burger")
	id, _, _ := n.w.TopOf(bo)
	n.both(func(w *state.World) { world.Leave(w, key(1)) })
	n.must(n.click(ann, id))
	n.shouldHold(ann, burger)
}

func TestStationsRestWhileSomeoneBuildsAndMoveWithTheirContents(t *testing.T) {
	n := shiftOf(t, ann, bo)
	n.must(n.click(ann, "patties", "hob", "buns", "counter"))
	n.wait(3)
	for range 2 {
		n.must(n.command(bo, shift.StartBuilding))
		n.must(n.command(bo, shift.StartBuilding))
		n.wait(60)
		n.must(n.command(bo, shift.StopBuilding))
	}
	hob, counter := n.w.Pieces.At("hob").Place, n.w.Pieces.At("counter").Place
	moved := hob
	moved.At = space.Spot{12, 8}
	n.must(n.ask(bo, world.Intent{Verb: world.Build, Build: []build.Change{{Before: &hob, After: &moved}, {Before: &counter}}}))
	n.wait(1.9)
	n.shouldHold("hob", "patty/raw")
	n.wait(0.2)
	n.shouldHold("hob", "patty/cooked")
	n.expect(slices.ContainsFunc(n.w.Goods.Values(), func(g state.Good) bool { return g.Lying() && g.Parts.Is("bun/whole") }), "the bun is left behind")
	sink := n.w.Pieces.At("sink").Place
	n.refused(n.ask(bo, world.Intent{Verb: world.Build, Build: []build.Change{{Before: &sink}}}), refusal.Needed)
	n.refused(n.ask(cy, world.Intent{Verb: world.Build, Build: []build.Change{{Before: &moved}}}), refusal.NotWorker)
}

func TestOnlyFrozenFoodKeeps(t *testing.T) {
	n := shiftOf(t, ann)
	n.must(n.click(ann, "buns", "shelf", "buns", "freezer", "meat", "frozen-prep", "meat", "frozen-prep", "buns"))
	n.refused(n.click(ann, "frozen-prep"), refusal.Mismatch)
	n.wait(90)
	fresh := func(in state.ID) float32 { _, g, _ := n.w.TopOf(in); return n.w.Freshness(g) }
	n.expect(fresh("shelf") == 0.5 && fresh("freezer") == 1, "only the shelf's has aged")
	n.must(n.command(ann, shift.Adjourn))
	n.reload()
	n.must(n.click(ann, "open-sign"))
	n.shouldHold("shelf", "")
	n.shouldHold("freezer", "bun/whole")
	n.shouldHold("frozen-prep", "meat/raw meat/raw")
	n.dropTwin()
}
