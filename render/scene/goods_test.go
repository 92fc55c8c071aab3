package scene

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"nightcap/game/bar"
	"nightcap/game/kitchen"
	"nightcap/game/move"
	"nightcap/game/recipe"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/use"
	"nightcap/game/world"
	"nightcap/render/dish"
	"nightcap/render/view"
)

func (s *set) turnSign() {
	sign := s.w.Layout(state.Lounge).Tagged(bar.SignTag)[0]
	move.Release(s.w, s.me, sign.At.Add(sign.Heading.Dir()), sign.Heading+180)
	s.must(world.Do(s.w, s.me, world.Intent{Verb: world.Use, Press: use.Press{Thing: state.ID(sign.ID)}}))
}

// inService is a set with an empty kitchen in service. The test writes its records, and no rules run in it.
func inService(t testing.TB) *set {
	s := newSet(t, false)
	s.turnSign()
	w := s.w
	w.Goods.Become(nil)
	w.Runs.Put(state.Lounge, state.Run{Phase: state.Serving, Day: 1})
	w.Clocks.Put(state.Lounge, state.Clock{Runs: true})
	s.later()
	return s
}

// later draws a frame, and lets all that was moving in it come to rest.
func (s *set) later() {
	s.draw()
	s.w.Now += state.Second
}

func (s *set) put(in state.ID, parts ...recipe.Part) state.ID {
	id := state.ID(fmt.Sprint("good-", s.w.Goods.Revision()))
	s.w.Goods.Put(id, state.Good{Parts: recipe.Of(parts...), In: in, Slot: int32(len(s.w.GoodsIn(in))), Fresh: state.Steady{Milli: state.FreshFor}})
	return id
}

// showing lists where the last piece of some parts is drawn.
func (s *set) showing(in dish.Condition, parts ...recipe.Part) []view.Object {
	pieces := s.larder.Whole(recipe.Of(parts...), in).Pieces
	return s.drawn(pieces[len(pieces)-1].Model)
}

func (s *set) only(parts ...recipe.Part) view.Object {
	s.t.Helper()
	objects := s.showing(dish.Fresh, parts...)
	if len(objects) != 1 {
		s.t.Fatalf("%v is drawn %d times", parts, len(objects))
	}
	return objects[0]
}

// station is the nth of a kind.
func (s *set) station(kind bar.Station, n int) state.ID {
	all := slices.DeleteFunc(slices.Clone(s.w.Layout(state.Lounge).Stations), func(p *bar.Piece) bool { return p.Station() != kind })
	return state.ID(all[n%len(all)].ID)
}

func TestAGoodIsDrawnOnceWhereverItsRecordHasIt(t *testing.T) {
	s := inService(t)
	id := s.put(s.station(bar.Hob, 0), "patty/raw")
	at := func(place string, want space.Vec, within float32) {
		t.Helper()
		if got := origin(s.only("patty/raw")); got.Sub(want).Len() > within {
			t.Errorf("%s it is at %v, not %v", place, got, want)
		}
	}
	at("on the hob", kitchen.Middle(s.w, s.station(bar.Hob, 0)), 0.05)

	s.w.Goods.Edit(id, func(g *state.Good) { g.In = s.me })
	s.w.Now += state.Second
	at("in the hands", s.Pose(s.moment(), s.me).Carry.Col(3).Vec3(), 0.01)

	flight := state.Flight{From: space.Vec{15, 1, 5}, To: space.Vec{19, 0, 5}, Since: s.w.Now, Until: s.w.Now + 2*state.Second}
	s.w.Goods.Edit(id, func(g *state.Good) { g.In, g.Flight = "", flight })
	s.w.Now += state.Second
	if at("in the air", flight.At(s.w.Now.Seconds()), 0.001); s.only("patty/raw").Shadow == 0 {
		t.Error("it flies without a shadow")
	}

	s.w.Goods.Edit(id, func(g *state.Good) { g.Flight, g.At = state.Flight{}, space.Spot{19, 5} })
	s.w.Now, s.outlined = s.w.Now+state.Second, id
	if at("on the floor", flight.To, 0.05); !s.only("patty/raw").Outline {
		t.Error("it has no outline")
	}

	s.w.Runs.Put(state.Lounge, state.Run{Day: 1})
	if len(s.showing(dish.Fresh, "patty/raw")) > 0 {
		t.Error("the goods of a paused run show in the lounge")
	}
}

func TestAGoodHopsToItsNewPlaceButALateJoinerSeesItThere(t *testing.T) {
	s := inService(t)
	id := s.put(s.station(bar.Counter, 0), "bun/whole")
	s.later()
	last := origin(s.only("bun/whole"))
	s.w.Goods.Edit(id, func(g *state.Good) { g.In = s.station(bar.Counter, 2) })
	joiner := *s
	joiner.Scene = New()
	joiner.draw()
	for range state.Second / 2 {
		s.w.Now++
		now := origin(s.only("bun/whole"))
		if step := now.Sub(last).Len(); step > 0.25 {
			t.Fatalf("it jumps %.2f m in a frame", step)
		}
		last = now
	}
	if got, want := joiner.only("bun/whole").Transform, s.only("bun/whole").Transform; got != want || last.Sub(kitchen.Middle(s.w, s.station(bar.Counter, 2))).Len() > 0.05 {
		t.Errorf("it ends at %v, and for the joiner at %v", want, got)
	}
}

func TestFullStationsGiveEachGoodAPlaceOfItsOwn(t *testing.T) {
	for kind, holds := range map[bar.Station]int{bar.Plates: 12, bar.Sink: 4, bar.Shelf: 4, bar.Freezer: 4, bar.FrozenPrep: 8, bar.Table: 12} {
		s := inService(t)
		station := s.station(kind, 0)
		for range holds {
			s.put(station, recipe.DirtyPlate)
		}
		s.later()
		plates, top := s.showing(dish.Fresh, recipe.DirtyPlate), s.w.Layout(state.Lounge).Top(station)
		if len(plates) != holds {
			t.Fatalf("%s shows %d of %d", station, len(plates), holds)
		}
		for i, p := range plates {
			if gap, _ := top.Gap(space.Floor(origin(p))); gap > -0.1 || origin(p)[1] < top.Top {
				t.Errorf("%s: plate %d is off the top, at %v", station, i, origin(p))
			}
			if slices.ContainsFunc(plates[:i], func(o view.Object) bool { return origin(o).Sub(origin(p)).Len() < 0.02 }) {
				t.Errorf("%s: plate %d is in another", station, i)
			}
		}
	}
}

func TestFoodIsFrostedInAFreezerAndDullWhenStale(t *testing.T) {
	s := inService(t)
	s.put(s.station(bar.Freezer, 0), "tomato/whole")
	s.w.Goods.Edit(s.put(s.station(bar.Counter, 0), "tomato/whole"), func(g *state.Good) { g.Fresh = state.Steady{} })
	for in, want := range map[dish.Condition]int{dish.Fresh: 0, dish.Stale: 1, dish.Frozen: 1} {
		if got := len(s.showing(in, "tomato/whole")); got != want {
			t.Errorf("%d are drawn in condition %d", got, in)
		}
	}
}

func TestADishIsAtItsDinersPlaceAndShrinksUntilThePlateIsBare(t *testing.T) {
	s := inService(t)
	seat := s.w.Layout(state.Lounge).SeatsAt(s.station(bar.Table, 0))[1]
	steak := []recipe.Part{recipe.CleanPlate, "meat/rare"}
	id := s.put(s.station(bar.Table, 0), steak...)
	s.w.Goods.Edit(id, func(g *state.Good) { g.For = "diner" })
	s.w.Sits.Put("diner", state.Link{To: seat.ID})
	s.w.Diners.Put("diner", "party")
	s.later()
	whole := s.only(steak...)
	if apart := space.Apart(space.Floor(origin(whole)), space.Floor(seat.At)); apart > 0.6 {
		t.Errorf("it is %.2f m from its diner", apart)
	}

	s.w.Parties.Put("party", state.Party{Course: state.Dining, Since: s.w.ShiftNow(), Until: s.w.ShiftNow() + 4*state.Second})
	s.w.Now += 3 * state.Second
	if food, plate := s.only(steak...).Transform.Col(0).Len(), s.only(recipe.CleanPlate).Transform.Col(0).Len(); food > 0.6 || plate < 0.99 {
		t.Errorf("late in the meal the food is at %.2f of its size, and the plate at %.2f", food, plate)
	}

	s.w.Goods.Edit(id, func(g *state.Good) { g.Parts, g.For = recipe.Of(recipe.DirtyPlate), "" })
	if s.only(recipe.DirtyPlate); len(s.showing(dish.Fresh, steak...)) > 0 {
		t.Error("the plate is drawn with food that it no longer has")
	}
}

func TestAHobSteamsThenSmokesThenBurns(t *testing.T) {
	s := inService(t)
	sprays := &s.service.sprays
	rising := func() string {
		var seen []string
		for i, model := range []*spray{&sprays.steam, &sprays.fumes, &sprays.smoke, {model: sprays.flame}, &sprays.foam} {
			if len(s.drawn(model.model)) > 0 {
				seen = append(seen, [...]string{"steam", "fumes", "smoke", "flames", "foam"}[i])
			}
		}
		return fmt.Sprint(seen)
	}
	want := func(when, seen string) {
		t.Helper()
		if got := rising(); got != seen {
			t.Errorf("%s: %s, not %s", when, got, seen)
		}
	}
	want("empty", "[]")
	id := s.put(s.station(bar.Hob, 0), "patty/cooked")
	s.w.Goods.Edit(id, func(g *state.Good) { g.Progress = state.Steady{Since: s.w.ShiftNow(), PerSecond: 1000} })
	want("just cooked", "[steam]")
	s.w.Now += 17 * state.Second
	want("about to burn", "[fumes]")
	s.w.Goods.Edit(id, func(g *state.Good) { g.Parts = recipe.Of("patty/burnt") })
	want("burnt", "[smoke]")
	s.w.Fires.Put(s.station(bar.Hob, 0), state.Fire{})
	s.w.Works.Put(s.me, state.Link{To: s.station(bar.Hob, 0)})
	want("beaten by hand", "[smoke flames]")
	s.put(s.me, recipe.Extinguisher)
	want("sprayed", "[smoke flames foam]")
}

func TestMessGrowsAndShrinksAsItIsWiped(t *testing.T) {
	s := inService(t)
	width := func(mess state.Mess) float32 {
		s.w.Messes.Put("mess", mess)
		return s.one(s.service.messes[mess.Size-1]).Transform.Col(0).Len()
	}
	small, large := width(state.Mess{Size: 1}), width(state.Mess{Size: 3})
	if wiped := width(state.Mess{Size: 3, Progress: state.Steady{Milli: 900}}); small >= large || wiped >= large {
		t.Errorf("its radii are %.2f, %.2f and, part wiped, %.2f", small, large, wiped)
	}
	s.outlined = "mess"
	s.one(s.service.messOutline)
}

func TestTheSignReadsOpenOnlyInService(t *testing.T) {
	s := inService(t)
	around := s.w.Layout(state.Lounge)
	at := slices.IndexFunc(around.Pieces, func(p bar.Piece) bool { return p.Furniture.Model == closedSign })
	open, _ := s.workshop.Model(openSign, around.Pieces[at].Color)
	if len(s.drawn(open)) != 1 || !s.draw().Fixtures[at].Hidden {
		t.Error("it reads CLOSED in service")
	}
	s.w.Runs.Put(state.Lounge, state.Run{Phase: state.Preparing, Day: 2})
	s.w.Tallies.Put(state.Lounge, state.Tally{Over: s.w.Now})
	if s.later(); len(s.drawn(open)) != 0 || s.draw().Fixtures[at].Hidden {
		t.Error("it reads OPEN after the day")
	}
}

func TestCoinsLeapOnlyFromAPartyThatHasPaid(t *testing.T) {
	s := inService(t)
	s.w.Parties.Put("party", state.Party{Members: []state.ID{s.friend}, Course: state.Departing, Since: s.w.ShiftNow(), Bill: 5})
	s.w.Now += state.Second / 2
	if coins := len(s.drawn(s.service.sprays.coin)); coins != 5 {
		t.Errorf("a bill of 5 is %d coins", coins)
	}
	s.w.Runs.Put(state.Lounge, state.Run{Phase: state.Lost})
	if len(s.drawn(s.service.sprays.coin)) > 0 {
		t.Error("a party that walks out pays")
	}
}

func TestADishsPictureFillsItsSquareOnAClearGround(t *testing.T) {
	const size = 48
	studio, seen := NewStudio(), map[string]recipe.Part{}
	for _, part := range recipe.Known() {
		picture := studio.DishPicture(recipe.Of(part), size)
		var covered image.Rectangle
		for y := range size {
			for x := range size {
				if picture.RGBAAt(x, y).A > 16 {
					covered = covered.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		if picture.RGBAAt(0, 0).A != 0 || max(covered.Dx(), covered.Dy()) < size*3/4 || seen[string(picture.Pix)] != "" {
			t.Errorf("%s covers %v, and is like %q", part, covered, seen[string(picture.Pix)])
		}
		seen[string(picture.Pix)] = part
	}
}
