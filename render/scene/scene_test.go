package scene

import (
	"slices"
	"testing"

	"nightcap/assets"
	"nightcap/game/bar"
	"nightcap/game/breakage"
	"nightcap/game/company"
	"nightcap/game/device"
	"nightcap/game/drink"
	"nightcap/game/emote"
	"nightcap/game/food"
	"nightcap/game/look"
	"nightcap/game/move"
	"nightcap/game/ride"
	"nightcap/game/seat"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/talk"
	"nightcap/game/toast"
	"nightcap/game/world"
	"nightcap/render/mesh"
	"nightcap/render/rig"
	"nightcap/render/view"
)

// set is the lounge with two players, and a scene of it as the first sees it.
type set struct {
	*Scene
	t          testing.TB
	w          *state.World
	me, friend state.ID
	outlined   state.ID
	calm       bool
}

func newSet(t testing.TB, withRegulars bool) *set {
	t.Helper()
	f, err := assets.Bar(assets.Lounge)
	if err != nil {
		t.Fatal(err)
	}
	if !withRegulars {
		f.Regulars = nil
	}
	w := world.Open(f, 1)
	return &set{Scene: New(), t: t, w: w, me: world.Join(w, "a", world.Profile{}, true), friend: world.Join(w, "b", world.Profile{}, false)}
}

func (s *set) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *set) moment() Moment {
	return Moment{World: s.w, Me: s.me, Seconds: s.w.Now.Seconds(), Where: s.w.Where, Outlined: s.outlined, Calm: s.calm}
}

func (s *set) draw() *view.List { return s.List(s.moment(), view.Camera{}) }

func (s *set) wait(ticks state.Tick) {
	for range ticks {
		world.Step(s.w)
	}
}

// watch is wait with the players posed in every tick.
func (s *set) watch(ticks state.Tick, each func()) {
	for range ticks {
		world.Step(s.w)
		for _, who := range world.Players(s.w) {
			s.Pose(s.moment(), who)
		}
		if each != nil {
			each()
		}
	}
}

func (s *set) until(so func() bool) {
	s.t.Helper()
	for deadline := s.w.Now + 600*state.Second; !so(); world.Step(s.w) {
		if s.w.Now > deadline {
			s.t.Fatal("it never happens")
		}
	}
}

// drawn lists the objects of a model in a new frame.
func (s *set) drawn(model *mesh.Model) []view.Object {
	return slices.DeleteFunc(slices.Clone(s.draw().Objects), func(o view.Object) bool { return o.Model != model })
}

func (s *set) one(model *mesh.Model) view.Object {
	s.t.Helper()
	objects := s.drawn(model)
	if len(objects) != 1 {
		s.t.Fatalf("it is drawn %d times", len(objects))
	}
	return objects[0]
}

func (s *set) piece(id state.ID) view.Object {
	s.t.Helper()
	p := s.w.Layout(state.Lounge).Piece(id)
	model, _ := s.workshop.Model(p.Furniture.Model, p.Color)
	return s.one(model)
}

func (s *set) person(id state.ID) view.Object {
	s.t.Helper()
	s.draw()
	return s.one(s.actors[id].model)
}

func origin(o view.Object) space.Vec { return o.Transform.Col(3).Vec3() }

func TestABrokenBenchLiesInFragmentsUntilItIsMended(t *testing.T) {
	const bench, fragments, seats, wall = "bench-2", 7, 2, 13.9
	s := newSet(t, false)
	move.Release(s.w, s.me, space.Spot{11.2, 12.4}, 90)
	s.wait(1) // for the night's goals
	before := slices.Clone(s.draw().Objects)
	whole, orbs := len(before), len(s.drawn(s.orb))
	hidden := func() bool {
		return s.draw().Fixtures[slices.IndexFunc(s.w.Layout(state.Lounge).Pieces, func(p bar.Piece) bool { return p.ID == bench })].Hidden
	}
	s.w.Conditions.Put(bench, state.Condition{Since: s.w.Now, Blow: 90})
	s.wait(2 * state.Second)
	objects := s.draw().Objects
	if len(objects) != whole+fragments-seats || len(s.drawn(s.orb)) != orbs-seats || !hidden() {
		t.Fatalf("there are %d objects after %d, and hidden is %v", len(objects), whole, hidden())
	}
	fallen := slices.DeleteFunc(objects, func(o view.Object) bool {
		return slices.ContainsFunc(before, func(old view.Object) bool { return old.Model == o.Model })
	})
	if len(fallen) != fragments {
		t.Errorf("%d objects are new", len(fallen))
	}
	for _, fragment := range fallen {
		if at := origin(fragment); at[2] > wall-0.1 || at[1] > 0.2 {
			t.Errorf("a fragment lies at %v", at)
		}
	}
	s.until(func() bool { return s.w.Repairs.At("wick").Until != 0 })
	s.wait(breakage.WorkTime / 2)
	s.one(s.Pantry.Mallet())
	if mended := s.moment().mended(bench); mended < 0.49 || mended > 0.51 {
		t.Errorf("half-way, it is %v mended", mended)
	}
	s.wait(breakage.WorkTime)
	if len(s.draw().Objects) != whole || hidden() {
		t.Error("the bench is not back")
	}
}

func TestThePanelSlidesBothWays(t *testing.T) {
	const bookcase = "bookcase-1"
	s := newSet(t, false)
	height := func() float32 { return origin(s.piece(bookcase))[1] }
	closed, open := height(), s.w.Layout(state.Lounge).Piece(bookcase).Furniture.Slides[1]
	halfWay := func(when string) {
		s.wait(state.Second / 2)
		if h := height(); h > closed-0.3 || h < open+0.3 {
			t.Errorf("%s, it is at %v", when, h)
		}
	}
	s.wait(9 * state.Second)
	device.OpenAll(s.w, s.me, "secret")
	halfWay("opening")
	s.wait(device.OpenTime - state.Second/2 - 1)
	seen := height()
	if s.Scene = New(); seen != open || height() != open {
		t.Errorf("it is at %v, and for a late joiner at %v", seen, height())
	}
	halfWay("closing")
	if s.wait(state.Second); height() != closed {
		t.Errorf("closed, it is at %v", height())
	}
}

func TestAStackRidesTheTrolleyUntilItTipsOver(t *testing.T) {
	s := newSet(t, false)
	for _, who := range []state.ID{s.me, s.friend} {
		move.Release(s.w, who, s.w.Where("trolley").Spot(), 0)
	}
	s.must(ride.Board(s.w, s.me, "trolley"))
	s.must(ride.Board(s.w, s.friend, s.me))
	s.must(world.Do(s.w, s.me, world.Intent{Verb: world.GoToDoor}))
	trolley, rider, top := s.piece("trolley"), s.person(s.me), s.person(s.friend)
	if origin(trolley) != s.w.Where("trolley").Pos || space.Floor(origin(rider)) != space.Floor(origin(trolley)) || rider.Shadow+top.Shadow > 0 {
		t.Errorf("the trolley is at %v and its rider at %v", origin(trolley), origin(rider))
	}
	if kind, depth := mount(s.w, s.friend); kind != rig.OnBack || depth != 0 {
		t.Errorf("the top rider has mount %v at depth %d", kind, depth)
	}
	s.w.Conditions.Put("trolley", state.Condition{Since: s.w.Now})
	s.wait(state.Second)
	if up := s.piece("trolley").Transform.Col(1); up[1] > 0.01 {
		t.Errorf("broken, its up is %v", up)
	}
}

func TestAMealHasPlatesOnTheTableOrInTheHand(t *testing.T) {
	const tableTop = 0.78
	for slot, onTable := range map[state.ID]bool{"chair-12/seat": true, "bench-1/left": false} {
		s := newSet(t, false)
		s.must(seat.Take(s.w, s.me, slot))
		s.until(func() bool { return s.w.Sits.Has(s.me) })
		s.must(company.Menu{}.Pick(s.w, s.me, s.friend, company.Meal))
		s.must(company.Answer(s.w, s.friend, true))
		s.until(func() bool { return food.Eating(s.w, s.me) })
		plates := s.drawn(s.Pantry.Plate("bread", true))
		if len(plates) != 2 || len(s.drawn(s.Pantry.Food("bread"))) != 2 {
			t.Fatalf("at %s there are %d plates", slot, len(plates))
		}
		if off := origin(plates[0])[1] - tableTop; (max(off, -off) < 1e-4) != onTable {
			t.Errorf("at %s a plate is at %v", slot, origin(plates[0]))
		}
		if s.actors[s.me].gaze != s.w.Where(s.friend).Eyes || s.actors[s.friend].gaze != s.w.Where(s.me).Eyes {
			t.Errorf("at %s they do not look at each other", slot)
		}
	}
}

func TestAnEmptyStandsWhereItWasLeftWithItsTip(t *testing.T) {
	s := newSet(t, false)
	move.Release(s.w, s.me, space.Spot{12.1, 11.3}, 200)
	drink.LeaveEmpty(s.w, s.me, "lunch")
	s.outlined = s.w.Rests.First("table-4")
	plate, rest := s.one(s.Pantry.Plate("", false)), s.w.Rests.At(s.outlined)
	if origin(plate) != space.Lift(rest.At, rest.Metres) || !plate.Outline || origin(s.one(s.Pantry.Coin())).Sub(origin(plate)).Len() > 0.1 {
		t.Errorf("the plate is at %v, and outline is %v", origin(plate), plate.Outline)
	}
}

func TestADrySmashLeavesNoPuddle(t *testing.T) {
	s := newSet(t, false)
	models := func(dry bool) int {
		s.w.Smashes.Put("glass-1", state.Smash{Venue: state.Lounge, Item: "alibi", Dry: dry})
		seen := map[*mesh.Model]bool{}
		for _, o := range s.draw().Objects {
			seen[o.Model] = true
		}
		return len(seen)
	}
	if wet, dry := models(false), models(true); dry != wet-1 {
		t.Errorf("there are %d models with a wet smash and %d with a dry one", wet, dry)
	}
}

func TestARegularFadesInAndOutInTheStreet(t *testing.T) {
	const who = "barnaby"
	s := newSet(t, true)
	s.until(func() bool { return s.w.People.Has(who) })
	coming := s.person(who).Fade
	s.until(func() bool { return s.w.People.At(who).Leaving })
	here := s.person(who).Fade
	s.until(func() bool { return !s.w.Walks.Has(who) || s.w.Walks.At(who).Until == s.w.Now+1 })
	if going := s.person(who).Fade; coming != 1 || here != 0 || going < 0.9 {
		t.Errorf("their fade is %v, %v and %v", coming, here, going)
	}
}

func TestOnlyWhoeverHearsAnAsideSeesTheMouthMove(t *testing.T) {
	s := newSet(t, false)
	talk.Close(s.w, s.friend)
	mine, theirs := s.moment(), s.moment()
	theirs.Me = s.friend
	if !speaking(mine, "juniper") || speaking(theirs, "juniper") {
		t.Error("the welcome is not for one player alone")
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	s := newSet(t, true)
	s.w.Conditions.Put("bench-1", state.Condition{Since: 85 * state.Second})
	s.wait(90 * state.Second)
	s.playDarts(s.me)
	s.throwAt(space.Spot{})
	drink.Pour(s.w, s.me, "alibi")
	s.must(toast.Raise(s.w, s.me))
	drink.Pour(s.w, s.friend, "alibi")
	move.Release(s.w, s.friend, s.w.Where(s.me).Spot().Add(space.Spot{1, 0}), 0)
	s.must(toast.Raise(s.w, s.friend))
	emote.Play(s.w, "juniper", look.Heart)
	s.wait(state.Second)
	m := s.moment()
	if n := testing.AllocsPerRun(10, func() { s.List(m, view.Camera{}) }); n > 0 {
		t.Errorf("a frame allocates %v times", n)
	}
}

func BenchmarkList(b *testing.B) {
	s := newSet(b, true)
	s.wait(150 * state.Second)
	m := s.moment()
	for b.Loop() {
		m.Seconds += 1e-6
		s.List(m, view.Camera{})
	}
}

func TestTryingOnAHatKeepsThePoseAndRaisesTheTag(t *testing.T) {
	s := newSet(t, false)
	emote.Play(s.w, s.me, look.Wave)
	s.watch(state.Second, nil)
	m, trying := s.moment(), s.w.People.At(s.me).Look
	bare, bones := s.person(s.me).Model, slices.Clone(s.actors[s.me].pose.Bones)
	low, _ := s.Top(s.me)
	trying.Hat, m.Trying = look.TopHat, &trying
	s.List(m, view.Camera{})
	high, _ := s.Top(s.me)
	if a := s.actors[s.me]; a.model == bare || !slices.Equal(a.pose.Bones, bones) || high[1] < low[1]+0.15 || s.actors[s.friend].look.Hat != look.Bareheaded {
		t.Errorf("the top goes from %v to %v, in the look %+v", low, high, a.look)
	}
}

func TestAnOutlinedGlassIsNotFilledIn(t *testing.T) {
	s := newSet(t, false)
	move.Release(s.w, s.me, space.Spot{12.1, 11.3}, 200)
	drink.LeaveEmpty(s.w, s.me, "alibi")
	s.outlined = s.w.Rests.First("table-4")
	item, _ := s.w.Item("alibi")
	if glass := s.one(s.vessel(s.w, s.outlined)); glass.Outline || origin(s.one(s.Pantry.Outline(item.Serving))) != origin(glass) {
		t.Error("it has the solid outline, or its own is elsewhere")
	}
}

func TestOrbsKeepStillWhenCalm(t *testing.T) {
	s := newSet(t, false)
	move.Release(s.w, s.me, space.Spot{12.1, 11.3}, 200)
	for _, s.calm = range []bool{false, true} {
		before := origin(s.drawn(s.orb)[0])
		s.wait(state.Second / 2)
		if still := origin(s.drawn(s.orb)[0]) == before; still != s.calm {
			t.Errorf("calm is %v, and still is %v", s.calm, still)
		}
	}
}
