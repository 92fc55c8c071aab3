package world_test

import (
	"slices"
	"strings"
	"testing"

	"nightcap/game/bar"
	"nightcap/game/kitchen"
	"nightcap/game/machine"
	"nightcap/game/recipe"
	"nightcap/game/refusal"
	"nightcap/game/shift"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/world"
)

const bun, patty, tomato recipe.Part = "bun/whole", "patty/raw", "tomato/whole"

// stride is a little over what a belt moves a good in a tick, in metres. A splitter doubles it.
const stride = 0.017

func TestGoodsGlideRoundCornersAndIntoWhatIsAhead(t *testing.T) {
	n := works(t,
		">>v",
		"  >v",
		"s<<<")
	for id, want := range map[state.ID]machine.Curve{"b1": machine.Straight, "c1": machine.FromRight, "c2": machine.FromLeft, "d3": machine.FromRight} {
		n.expect(machine.Bend(n.w, id) == want, string(id)+" bends the right way")
	}
	n.load("a1", bun, patty, tomato)
	n.expect(len(machine.On(n.w, "a1")) == 3 && len(kitchen.Inventory(n.w, "c3")) == 3, "the belts share what is over one")
	n.glide(8, stride)
	n.shouldHold("a3", "patty/raw bun/whole tomato/whole")
}

func TestABlockedLineBacksUpForNothingAndLosesNothing(t *testing.T) {
	n := works(t, "bE>>>c")
	n.glide(20, 0.3)
	n.expect(n.riding() == 9 && n.w.Flows.At("bun").Dispensed == 10 && !n.w.Laden("b1"), "the line is full, and the claw empty")
	n.w.Flush(everything)
	n.wait(3)
	n.expect(len(n.w.Flush(n.ofGoods)) == 0, "a queue writes nothing")
	n.must(n.click(ann, "f1"))
	n.w.Flush(everything)
	n.until("the counter is filled again", func() bool { return n.w.Laden("f1") })
	n.expect(len(n.w.Flush(n.ofGoods)) <= 3, "only the good that left, its follower and the next from the dispenser are written")
	n.glide(3, 0.3)
	n.expect(n.riding() == 9, "the queue has closed up")
}

func (n *night) ofGoods(i table.Info, _ string) bool { return i.Tag == n.w.Goods.Info().Tag }

func TestHandsUseTheTileThatTheyAreAt(t *testing.T) {
	n := works(t, ">>>")
	n.load("c1", bun, bun, bun)
	n.load("b1", patty, patty, patty)
	n.load("a1", tomato)
	n.wait(2)
	n.must(n.click(ann, "b1"))
	n.shouldHold(ann, "patty/raw")
	n.glide(2, stride)
	n.expect(len(machine.On(n.w, "b1")) == 3 && len(machine.On(n.w, "a1")) == 0, "the tomato has moved up")
	n.refused(n.click(ann, "c1"), refusal.NoRoom)
	n.must(n.click(ann, "a1", "patties"))
	n.both(func(w *state.World) { world.Teleport(w, ann, squareAt(0, 0).Add(space.Spot{0, 2}), 270) })
	n.must(n.ask(ann, world.Intent{Verb: world.Throw}))
	n.wait(1)
	n.expect(n.riding() == 8, "a throw lands on the belt")
}

func TestMergesAndSplittersTakeTurns(t *testing.T) {
	n := works(t,
		"  v",
		">>>>>",
		"  ^")
	for id, part := range map[state.ID]recipe.Part{"c1": bun, "b2": patty, "c3": tomato} {
		n.load(id, part, part, part)
	}
	n.glide(6, stride)
	n.shouldHold("c2", strings.TrimSpace(strings.Repeat("patty/raw bun/whole tomato/whole ", 3)))

	n = works(t,
		"   s",
		"   ^",
		"bE>}>s",
		"   c")
	n.until("three are delivered", func() bool { return n.w.Laden("d1") && n.w.Laden("f3") && n.w.Laden("d4") })
	n.expect(len(n.w.GoodsIn("d1"))+len(n.w.GoodsIn("f3")) == 2, "each way has had one")
	n.glide(10, 0.3)
	n.expect(len(n.w.GoodsIn("d1")) == 4 && len(n.w.GoodsIn("f3")) == 4, "a way that is full is passed over")
}

func TestLoopsKeepRunningWhenFull(t *testing.T) {
	for _, rows := range [][]string{
		{"bE>>v", "  ^<<"},
		{"bE>>>v", "   ^<<"},
		{"bE>>}v", "   ^ v", "   ^<<"},
	} {
		n := works(t, rows...)
		n.glide(40, 0.3)
		full, visited := n.riding(), map[state.ID]bool{}
		for range 20 * state.Second {
			n.tick()
			for _, id := range machine.On(n.w, "d2") {
				visited[id] = true
			}
		}
		n.expect(n.riding() == full && !n.w.Laden("b1") && len(visited) >= 18, "all that fills "+rows[0]+" goes round")
		n.glide(3, 2*stride)
	}
}

func TestInsertersMakeBurgersByTheRulesOfHands(t *testing.T) {
	n := sketch{rows: []string{
		"    b",
		"    S",
		"pEhEcE>s",
		"    N",
		"    o",
	}, with: map[state.ID]string{"e2": "leave_room = 1", "d3": `filter = "Patty/Cooked ", leave_room = 1`, "f3": `filter = "burger"`}}.start(t)
	n.wait(3)
	n.shouldHold("e3", "plate/clean+bun/whole")
	n.shouldHold("c3", "patty/raw")
	n.expect(!n.w.Laden("e2") && !n.w.Laden("e4") && !n.w.Laden("f3"), "those with nothing to do have empty claws")
	n.until("two are on the shelf", func() bool { return len(n.w.GoodsIn("h3")) == 2 })
	n.shouldHold("h3", "plate/clean+bun/whole+patty/cooked plate/clean+bun/whole+patty/cooked")
}

func TestAnInserterLeavesRoomAndFeedsABin(t *testing.T) {
	n := sketch{rows: []string{"bEs", "", "tEx", "", "pE>>"}, with: map[state.ID]string{"b1": "leave_room = 3", "b5": "leave_room = 2"}}.start(t)
	n.wait(11)
	n.expect(len(n.w.GoodsIn("c1")) == 1 && n.riding() == 4 && n.binned("tomato") == 10, "each has left what it was told to")
}

func TestAnInserterLoadsATableAndClearsOnlyItsPlates(t *testing.T) {
	n := shiftOf(t, ann)
	n.both(func(w *state.World) {
		for i, p := range []bar.Place{
			{Kind: "pass-shelf", At: space.Spot{5.5, 4.875}}, {Kind: "inserter", At: space.Spot{5.5, 5.625}, Heading: 90},
			{Kind: "inserter", At: space.Spot{5.5, 7.375}, Heading: 90}, {Kind: "prep-counter", At: space.Spot{5.5, 8.125}},
		} {
			p.ID = string(square(i, 0))
			w.Pieces.Put(square(i, 0), state.Piece{Venue: state.Lounge, Definition: w.Kinds.At(p.Kind), Place: p})
		}
		kitchen.Dispense(w, recipe.DirtyPlate, "table-2")
	})
	n.cook(ann, "burger")
	n.both(func(w *state.World) { kitchen.Give(w, w.GoodsIn(ann)[0], "a1") })
	n.load("a1", bun)
	n.wait(4)
	n.shouldHold("table-2", "plate/clean+bun/whole+patty/cooked")
	n.shouldHold("a1", "bun/whole")
	n.shouldHold("d1", "plate/dirty")
}

func TestMachinesWorkByThemselves(t *testing.T) {
	n := works(t, "tEBEc", "", "fEMEc", "", "DEs", "", "M")
	n.load("a5", recipe.DirtyPlate, recipe.DirtyPlate)
	n.load("a7", recipe.Poured)
	n.wait(3.5)
	n.shouldHold("c5", "plate/clean")
	n.wait(2)
	n.shouldHold("e1", "tomato/sliced")
	n.shouldHold("e3", "flour/rolled")
	n.shouldHold("c5", "plate/clean plate/clean")
	n.shouldHold("a7", "drink/mixed")
	n.must(n.click(ann, "a7", "counter", "buns"))
	n.refused(n.click(ann, "a7"), refusal.Mismatch)
}

func TestMachinesRestInBuildModeAndAreClearedOvernight(t *testing.T) {
	n := works(t, "bE>>>>>")
	n.wait(3.1)
	n.must(n.command(ann, shift.StartBuilding))
	before := n.w.Flows.At("bun")
	n.glide(3, 0)
	n.expect(n.w.Flows.At("bun") == before && !machine.Running(n.w, "c1"), "nothing has moved")
	n.must(n.command(ann, shift.StopBuilding))
	n.glide(2, 0.3)
	n.expect(n.riding() >= 4 && machine.Running(n.w, "c1"), "it goes on")
	n.both(kitchen.Night)
	n.checkAll()
	n.expect(n.riding() == 0 && !n.w.Laden("b1"), "the night has cleared it")
}

func TestAlteringALoadedMachineReturnsItsContents(t *testing.T) {
	n := works(t, ">>>", "", "B  c  F")
	n.load("c1", bun, bun, bun)
	n.load("b1", patty, patty, patty)
	n.load("a1", tomato, tomato)
	for _, id := range []state.ID{"a3", "d3", "g3"} {
		n.load(id, tomato)
	}
	n.wait(0.6)
	n.must(n.command(ann, shift.StartBuilding))
	n.must(n.alter("b1", func(p *bar.Place) { p.Heading = 90 }))
	n.expect(n.lying() == 3 && len(machine.On(n.w, "a1")) == 2 && len(machine.On(n.w, "c1")) == 3, "only the belt that turned has let go")
	n.must(n.alter("a1", nil))
	for _, id := range []state.ID{"a3", "d3"} {
		n.must(n.alter(id, func(p *bar.Place) { p.At[1] += 2 }))
	}
	n.must(n.alter("g3", func(p *bar.Place) { p.To = "d3" }))
	n.expect(n.lying() == 6 && n.w.Laden("d3") && n.w.Laden("g3"), "a counter moves with its food, and a new setting spills nothing")
	n.checkBelts()
}

func TestAFlingerWaitsForItsTargetAndCanBeCaughtFrom(t *testing.T) {
	n := sketch{rows: []string{"F      c"}, with: map[state.ID]string{"a1": `to = "h1"`}}.start(t)
	n.load("a1", bun)
	n.wait(2)
	n.load("a1", tomato)
	n.wait(2)
	n.shouldHold("h1", "bun/whole")
	n.shouldHold("a1", "tomato/whole")

	flying := func() bool { return len(n.w.Airborne()) > 0 }
	n.must(n.click(ann, "h1", "counter"))
	n.until("it is thrown", flying)
	n.load("h1", patty)
	n.wait(3)
	n.shouldHold("a1", "tomato/whole") // it has come back

	n.must(n.click(ann, "h1"))
	n.both(func(w *state.World) { world.Teleport(w, bo, squareAt(4, 0), 0) })
	n.wait(2)
	n.shouldHold(bo, "tomato/whole")
	n.expect(n.lying() == 0, "nothing has been dropped")
}

func TestFiltersPickOutGoods(t *testing.T) {
	burger := recipe.Of(recipe.CleanPlate, bun, "patty/cooked")
	for _, c := range []struct {
		parts recipe.Parts
		by    []bar.Filter
	}{
		{burger, []bar.Filter{"", "burger"}},
		{recipe.Of(patty), []bar.Filter{"", "patty", "patty/raw"}},
		{recipe.Of(recipe.CleanPlate, bun), []bar.Filter{"", "bun"}},
		{recipe.Of(recipe.DirtyPlate), []bar.Filter{"", "plate", "plate/dirty"}},
		{recipe.Of("potato/cooked"), []bar.Filter{"", "potato", "potato/cooked", "chips"}},
	} {
		if got := slices.DeleteFunc(machine.Filters(), func(f bar.Filter) bool { return !machine.Passes(f, c.parts) }); !slices.Equal(got, c.by) {
			t.Errorf("%v passes %q, and not %q", c.parts, got, c.by)
		}
	}
}
