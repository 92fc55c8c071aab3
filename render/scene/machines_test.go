package scene

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/assets"
	"nightcap/game/bar"
	"nightcap/game/kitchen"
	"nightcap/game/machine"
	"nightcap/game/recipe"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/world"
	"nightcap/render/cpu"
	"nightcap/render/dish"
	"nightcap/render/furnish"
	"nightcap/render/geometry"
	"nightcap/render/view"
)

// tile is a piece's line in a bar file, on the grid of stations. Its id is its kind and its place, as in "belt-1-0".
func tile(kind bar.Kind, x, z int, heading space.Heading, more ...string) string {
	return fmt.Sprintf("{ id = \"%s-%d-%d\", kind = %[1]q, at = [%[4]v, %v], heading_deg = %v%s },\n",
		kind, x, z, 2+bar.Tile*float32(x), 2+bar.Tile*float32(z), heading, strings.Join(slices.Insert(more, 0, ""), ", "))
}

// factory is a room in service with nothing but some pieces. Only the kitchen's and the machines' rules run in it.
func factory(t testing.TB, size int, places ...string) *set {
	t.Helper()
	f, err := assets.ReadBar(bar.Source{Name: "factory", Text: fmt.Appendf(nil, "size = [%d, %[1]d]\nplace = [\n%s]", size, strings.Join(places, ""))})
	if err != nil {
		t.Fatal(err)
	}
	w := world.Open(f, 1)
	w.Runs.Put(state.Lounge, state.Run{Phase: state.Serving, Day: 1})
	w.Clocks.Put(state.Lounge, state.Clock{Runs: true})
	s := &set{Scene: New(), t: t, w: w, me: world.Join(w, "a", world.Profile{}, true)}
	s.later()
	return s
}

func (s *set) run(ticks state.Tick, each func()) {
	for range ticks {
		s.w.Now++
		kitchen.Step(s.w)
		if machine.Step(s.w); each != nil {
			each()
		}
	}
}

func (s *set) give(to state.ID, part recipe.Part) {
	kitchen.Give(s.w, kitchen.Dispense(s.w, part, ""), to)
}

func (s *set) parts(name bar.Model) *furnish.Machine { return s.workshop.Machine(name, bar.Color{}) }

func TestAGoodGlidesRoundABendAndThroughAnInserter(t *testing.T) {
	s := factory(t, 10, tile("belt", 0, 0, 0), tile("belt", 1, 0, 90), tile("splitter", 1, 1, 90), tile("belt", 1, 2, 90), tile("inserter", 1, 3, 90), tile("prep-counter", 1, 4, 0))
	s.give("belt-0-0", "tomato/whole")
	s.run(state.Beat, nil)
	last := origin(s.only("tomato/whole"))
	s.run(8*state.Second, func() {
		at := origin(s.only("tomato/whole"))
		most := float32(0.03) // metres a tick
		if !s.w.Goods.Values()[0].Riding() {
			most = 0.2 // an inserter snatches it
		}
		if at.Sub(last).Len() > most {
			t.Fatalf("it leaps from %v to %v in %q", last, at, s.w.Goods.Values()[0].In)
		}
		claw := mgl32.TransformCoordinate(space.Vec{furnish.ClawReach, furnish.ClawHeight, 0}, s.one(s.parts("inserter").Turret).Transform)
		if swing := machine.Swing(s.w, "inserter-1-3", s.w.Now.Seconds()); s.w.Laden("inserter-1-3") && swing > 0.5 && at.Sub(claw).Len() > 0.001 {
			t.Fatalf("it is at %v, and the claw at %v", at, claw)
		}
		last = at
	})
	if want := kitchen.Middle(s.w, "prep-counter-1-4"); last.Sub(want).Len() > 0.02 {
		t.Errorf("it ends at %v, not %v", last, want)
	}
}

func TestABeltIsBakedInItsShapeAndItsTreadMovesOnlyWhileItRuns(t *testing.T) {
	s := factory(t, 10, tile("belt", 0, 0, 0), tile("belt", 1, 0, 90), tile("belt", 1, 1, 0), tile("belt", 3, 3, 0, "off = true"))
	var got []bar.Model
	for _, p := range bodies(s.workshop, s.w.Layout(state.Lounge))[:4] {
		got = append(got, p.Furniture.Model)
	}
	straight := furnish.BeltBody(furnish.FromBehind)
	if want := []bar.Model{straight, furnish.BeltBody(furnish.FromRight), furnish.BeltBody(furnish.FromLeft), straight}; !slices.Equal(got, want) {
		t.Errorf("%q, want %q", got, want)
	}
	treads := func() []view.Object {
		return slices.DeleteFunc(slices.Clone(s.draw().Objects), func(o view.Object) bool { return origin(o)[1] != 0 || o.Bones != nil || origin(o)[0] == 0 })
	}
	s.run(state.Second, nil)
	before := treads()
	s.run(3, nil)
	if after := treads(); len(after) != 4 || after[0].Model == before[0].Model || after[3].Model != before[3].Model {
		t.Errorf("of %d treads, the running one stands or the stopped one moves", len(after))
	}
}

func TestAMachineShowsThatItIsAtWork(t *testing.T) {
	for kind, part := range map[bar.Kind]recipe.Part{"mixer": "flour/raw", "blender": "tomato/whole", "dishwasher": recipe.DirtyPlate} {
		s := factory(t, 10, tile(kind, 0, 0, 0))
		lit := func() bool { return len(s.drawn(s.parts(bar.Model(kind)).Lamp)) == 1 }
		idle := lit()
		s.give(state.ID(kind+"-0-0"), part)
		s.run(state.Second/2, nil)
		busy := lit()
		if s.run(60*state.Second, nil); idle || !busy || lit() {
			t.Errorf("a %s is lit when idle %v, at work %v, and when done %v", kind, idle, busy, lit())
		}
	}
}

func TestAFlingerTurnsToItsTargetAndThrowsItsArmUp(t *testing.T) {
	s := factory(t, 10, tile("flinger", 0, 0, 0, `to = "prep-counter-0-6"`), tile("prep-counter", 0, 6, 0))
	cup := func() space.Vec {
		return mgl32.TransformCoordinate(space.Vec{-furnish.CupBack, furnish.CupHeight, 0}, s.one(s.parts("flinger").Tool).Transform)
	}
	rest, highest := cup(), float32(0)
	s.give("flinger-0-0", "bun/whole")
	s.run(3*state.Second, func() { highest = max(highest, cup()[1]) })
	if want := (space.Vec{2, furnish.CupHeight, 2 - furnish.CupBack}); rest.Sub(want).Len() > 0.001 || highest < rest[1]+0.25 || cup() != rest {
		t.Errorf("its cup rests at %v, rises to %v and ends at %v", rest, highest, cup())
	}
}

func TestAGateShowsItsStateWithoutABake(t *testing.T) {
	s := factory(t, 6, tile("or-gate", 0, 0, 0))
	var rooms Rooms
	defer rooms.stop()
	rooms.Follow(s.w, nil)
	baked := rooms.Finished(s.w.Layout(state.Lounge))
	for _, on := range []bool{true, false} {
		s.w.Switches.Put("or-gate-0-0", state.Switch{On: on})
		if lit := len(s.drawn(s.parts("or-gate").Lamp)) == 1; lit != on || rooms.Finished(s.w.Layout(state.Lounge)) != baked {
			t.Errorf("switched to %v it is lit %v, or the room is baked again", on, lit)
		}
	}
}

func TestEveryFilterHasABadgeOfSomethingThatItPasses(t *testing.T) {
	for _, filter := range machine.Filters()[1:] {
		if sample := sampleOf(filter); sample == nil || !machine.Passes(filter, sample) {
			t.Errorf("%s is shown as %v", filter, sample)
		}
	}
	s := factory(t, 6, tile("inserter", 0, 0, 0, `filter = "bun"`), tile("inserter", 0, 1, 0, `filter = "unicorn"`))
	s.one(s.badges["bun"])
	s.one(s.badges["unicorn"])
}

func TestAUtensilLeavesItsBoardWhileItIsWielded(t *testing.T) {
	s := factory(t, 6, tile("chopping-board", 0, 0, 0))
	s.one(s.parts("chopping-board").Tool)
	if s.w.Works.Put(s.me, state.Link{To: "chopping-board-0-0"}); len(s.drawn(s.parts("chopping-board").Tool)) > 0 {
		t.Error("the knife stays")
	}
}

func TestEachPlaceAtJoinedTablesIsLaidOnItsOwnTop(t *testing.T) {
	s := factory(t, 10, `{ id = "a", kind = "dining-table", at = [3, 3] }, { id = "b", kind = "dining-table", at = [4, 3] },
		{ id = "west", kind = "chair", at = [2.2, 3] }, { id = "east", kind = "chair", at = [4.8, 3], heading_deg = 180 },`)
	s.put("a", recipe.Napkins)
	s.put("a", recipe.DirtyPlate)
	s.put("a", recipe.DirtyPlate)
	for _, part := range []recipe.Part{recipe.Napkins, recipe.DirtyPlate} {
		laid := s.showing(dish.Fresh, part)
		if len(laid) != 2 || mgl32.Abs(origin(laid[0])[0]-origin(laid[1])[0]) < 1.2 {
			t.Errorf("%s is laid %d times, or on one table", part, len(laid))
		}
	}
}

func TestTheBoardHasTheViewersGoals(t *testing.T) {
	s := factory(t, 6, `{ id = "board", kind = "goal-board", at = [0.1, 3], height = 1.6 },`)
	chalk := func(done int64) *image.RGBA {
		s.w.Slates.Put(s.me, state.Slate{Goals: []state.Chalk{{Goal: "sign", Done: done}}})
		s.draw()
		return s.one(s.goals.model).Model.Levels[0].Mesh[0].Texture
	}
	if first := chalk(0); chalk(0) != first || pixelsApart(first, chalk(1), 20) == 0 {
		t.Error("it is chalked again for nothing, or a goal that is met looks the same")
	}
}

// loops is a factory with 1,000 belts in 25 loops, which carry 2,000 goods.
func loops(t testing.TB) *set {
	const rows, long = 50, 20
	var places []string
	for i := range rows * long {
		x, z := i%long, i/long
		heading := space.Heading(180 * (z % 2))
		if x == (long-1)*(1-z%2) {
			heading += 90
		}
		places = append(places, tile("belt", x, z, heading))
	}
	s := factory(t, 42, places...)
	for i, p := range slices.Repeat(s.w.Layout(state.Lounge).Stations, 2) {
		s.give(state.ID(p.ID), []recipe.Part{"patty/cooked", "bun/whole", "tomato/whole", recipe.CleanPlate}[i%4])
	}
	return s
}

// overLoops is a worker's camera.
var overLoops = view.Camera{Eye: space.Vec{9, 12, 27}, Target: space.Vec{9, 0.9, 20}, FOV: 45}

func TestAThousandBeltsAreCulledAndAllocateNothing(t *testing.T) {
	s, bare := loops(t), factory(t, 42)
	frame := func(s *set) func() { return func() { s.List(s.moment(), overLoops) } }
	if full, empty := testing.AllocsPerRun(3, frame(s)), testing.AllocsPerRun(3, frame(bare)); full > empty {
		t.Errorf("%v allocations, against %v", full, empty)
	}
	if n := len(s.list.Objects); s.w.Goods.Len() != 2000 || n < 1000 || n > 2000 {
		t.Errorf("%d objects for %d goods", n, s.w.Goods.Len())
	}
}

// BenchmarkBelts draws a floor that is all loaded belts at 1280 × 720, as a worker sees it.
func BenchmarkBelts(b *testing.B) {
	s := loops(b)
	room, stage, filler := new(Rooms).Finished(s.w.Layout(state.Lounge)), geometry.NewStage(), cpu.New()
	picture := image.NewRGBA(image.Rect(0, 0, 1280, 720))
	var listed time.Duration
	for b.Loop() {
		s.w.Now++
		began := time.Now()
		list := s.List(s.moment(), overLoops)
		listed += time.Since(began)
		filler.Fill(stage.Run(room, list, 1280, 720), picture)
	}
	b.ReportMetric(listed.Seconds()*1000/float64(b.N), "ms-list")
}
