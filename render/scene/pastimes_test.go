package scene

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/bar"
	"nightcap/game/darts"
	"nightcap/game/drink"
	"nightcap/game/look"
	"nightcap/game/move"
	"nightcap/game/seat"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/toast"
	"nightcap/game/use"
	"nightcap/game/world"
	"nightcap/render/kit"
)

// place seats someone, or with no seat, stands them on a spot.
func (s *set) place(who, slot state.ID, at space.Spot) {
	s.t.Helper()
	if slot == "" {
		move.Release(s.w, who, at, 200)
	} else {
		move.Release(s.w, who, s.w.Seat(slot).Approach, 0)
		s.must(seat.Take(s.w, who, slot))
	}
	s.wait(2 * state.Second)
}

// rimGap is the least distance between the rims of two people's glasses as posed.
func (s *set) rimGap(a, b state.ID) float32 {
	rim := func(who state.ID) (points [90]space.Vec) {
		actor := s.actors[who]
		for i := range points {
			sin, cos := kit.Sincos(4 * float32(i))
			points[i] = mgl32.TransformCoordinate(space.Vec{actor.grip.RimRadius * cos, actor.grip.RimHeight, actor.grip.RimRadius * sin}, actor.pose.Glass)
		}
		return points
	}
	least, theirs := float32(10), rim(b)
	for _, p := range rim(a) {
		for _, q := range theirs {
			least = min(least, p.Sub(q).Len())
		}
	}
	return least
}

// clinks lets a toast run out, and gives the gap between each joiner's glass and the proposer's at their clink.
func (s *set) clinks(ticks state.Tick, gaps map[state.ID]float32) {
	s.watch(ticks, func() {
		for who, l := range s.w.Toasts.All() {
			if who != l.To && l.Until != 0 && s.w.Now == l.Since+toast.ClinkAfter {
				gaps[who] = s.rimGap(who, l.To)
			}
		}
	})
}

func TestGlassesTouchAtTheClink(t *testing.T) {
	drinks := []bar.ItemID{"alibi", "blue-hour", "neon-moth", "small-victory", "warm-socks"}
	s := newSet(t, false)
	for i, c := range []struct {
		a, b  state.ID
		apart bool
	}{
		{a: "stool-3/seat", b: "stool-4/seat"}, {a: "couch-1/left", b: "couch-1/middle"}, {a: "bench-1/left", b: "bench-1/right"},
		{}, {a: "stool-4/seat"}, {a: "stool-3/seat", b: "stool-5/seat", apart: true},
	} {
		for n := range 2 * look.Builds {
			pair := []state.ID{s.me, s.friend}
			for k, who := range pair {
				drink.HandBack(s.w, who)
				world.Teleport(s.w, who, space.Spot{7 + float32(k), 8}, 0)
				s.w.People.Edit(who, func(p *state.Person) { p.Look.Build = uint8((n/2 + k*i) % look.Builds) })
			}
			s.place(s.me, c.a, space.Spot{7, 5.6})
			s.place(s.friend, c.b, space.Spot{7.1, 4.55})
			if n%2 == 1 {
				slices.Reverse(pair)
			}
			gaps := map[state.ID]float32{}
			for k, who := range pair {
				drink.Pour(s.w, who, drinks[(n+k+i)%len(drinks)])
			}
			for _, who := range pair {
				s.watch(state.Second, nil)
				s.must(toast.Raise(s.w, who))
			}
			s.clinks(6*state.Second, gaps)
			if gap, ok := gaps[pair[1]]; !ok || c.apart != (gap > 0.01) || !s.w.Holds.Has(s.me) || !s.w.Holds.Has(s.friend) {
				t.Errorf("%+v, round %d: the rims are %v apart", c, n, gaps)
			}
		}
	}
}

func TestTheProposerClinksWithBothNeighbours(t *testing.T) {
	for _, later := range []state.Tick{40, 70} {
		s := newSet(t, false)
		third := world.Join(s.w, "c", world.Profile{}, false)
		for i, who := range []state.ID{s.friend, s.me, third} {
			s.place(who, state.ID(fmt.Sprintf("stool-%d/seat", 3+i)), space.Spot{})
			drink.Pour(s.w, who, "alibi")
		}
		gaps := map[state.ID]float32{}
		for _, who := range []state.ID{s.me, s.friend, third} {
			s.must(toast.Raise(s.w, who))
			s.clinks(later, gaps)
		}
		if s.clinks(3*state.Second, gaps); len(gaps) != 2 || max(gaps[s.friend], gaps[third]) > 0.01 {
			t.Errorf("%d ticks apart, the gaps are %v", later, gaps)
		}
	}
}

func TestJoinersAtOnceShareOneClinkAndAFarOneDoesNotSpoilIt(t *testing.T) {
	s := newSet(t, false)
	third, far := world.Join(s.w, "c", world.Profile{}, false), world.Join(s.w, "d", world.Profile{}, false)
	s.place(far, "stool-4/seat", space.Spot{})
	s.place(s.me, "", space.Spot{7, 5.6})
	s.place(s.friend, "", space.Spot{7.87, 5.22})
	s.place(third, "", space.Spot{7.87, 5.98})
	everyone := []state.ID{s.me, far, s.friend, third}
	for _, who := range everyone {
		drink.Pour(s.w, who, "blue-hour")
	}
	gaps := map[state.ID]float32{}
	for _, who := range everyone {
		s.must(toast.Raise(s.w, who))
		s.clinks(5, gaps)
	}
	if s.clinks(3*state.Second, gaps); len(gaps) != 3 || max(gaps[s.friend], gaps[third]) > 0.01 {
		t.Errorf("the gaps are %v", gaps)
	}
}

const board = "dartboard-1"

func (s *set) playDarts(who state.ID) {
	s.t.Helper()
	move.Release(s.w, who, darts.Oche(s.w, board).At, 0)
	s.must(darts.Join(s.w, who, board))
	s.watch(state.Second, nil)
}

func (s *set) throwAt(at space.Spot) state.Dart {
	s.t.Helper()
	s.must(darts.Boards{}.Press(s.w, s.me, use.Press{Thing: board, Pointed: true, Hit: darts.OnBoard(s.w, board, at)}))
	thrown := s.w.Matches.At(board).Darts
	return thrown[len(thrown)-1]
}

func TestADartFliesFromTheHandToWhereItScored(t *testing.T) {
	s := newSet(t, false)
	s.playDarts(s.me)
	model := s.Pantry.Dart(playerColor(0))
	last, dart := origin(s.one(model)), s.throwAt(space.Spot{0.1, -0.1})
	s.watch(landsAfter, func() {
		at := origin(s.one(model))
		if step := at.Sub(last).Len(); step > 0.16 {
			t.Fatalf("%d ticks after the throw, it jumps %.2f m", s.w.Now-dart.Thrown, step)
		}
		last = at
	})
	if s.watch(state.Second, nil); last.Sub(darts.OnBoard(s.w, board, dart.At)).Len() > 0.001 || len(s.drawn(model)) != 2 {
		t.Errorf("it lands at %v, and there are %d darts", last, len(s.drawn(model)))
	}
}

func TestTheScoreboardChangesOnlyWhenADartLands(t *testing.T) {
	for _, left := range []int32{darts.Start, 30} {
		s := newSet(t, false)
		s.playDarts(s.me)
		s.w.Matches.Edit(board, func(m *state.Match) { m.Scores = []state.Score{{Who: s.me, Left: left}} })
		for range 2 {
			s.draw()
			before, dart := *s.scoreboards[board], s.throwAt(space.Spot{0, 0.09})
			s.watch(landsAfter+5, func() {
				s.draw()
				if landed := s.w.Now >= dart.Thrown+landsAfter; (s.scoreboards[board].model != before.model) != landed {
					t.Fatalf("%d ticks after the throw, it goes from %+v to %+v", s.w.Now-dart.Thrown, before.says, s.scoreboards[board].says)
				}
			})
			if says, match := s.scoreboards[board].says, s.w.Matches.At(board); says.left[0] != match.Scores[0].Left || says.bust != match.Bust || says.points[says.landed-1] != dart.Points {
				t.Errorf("it says %+v of %+v", says, match)
			} else if match.Bust {
				break
			}
		}
	}
}

func TestNamesAreChalkedInEveryScript(t *testing.T) {
	seen := map[string]string{}
	for _, name := range []string{"", "Zoë", "Zoe", "Дима", "Вера", "Νίκη", "Ζωή", "山田", "李明", "さくら", "민준"} {
		picture := string(tally{players: 1, names: [darts.MostPlayers]string{name}}.picture().Pix)
		if twin, ok := seen[picture]; ok {
			t.Errorf("%q looks like %q", name, twin)
		}
		seen[picture] = name
	}
}

func TestALongNameStaysInItsColumn(t *testing.T) {
	box := image.Rect(20, 20, 150, 70)
	blank, s := newSlate(slateWide), newSlate(slateWide)
	s.write("WWWWWWWW\u202e\x1bWWWWWWWWWWWWWWWW", box, flushLeft, chalkWhite())
	var chalked image.Rectangle
	for i := range slateWide * slateWide {
		if x, y := i%slateWide, i/slateWide; s.At(x, y) != blank.At(x, y) {
			chalked = chalked.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if !chalked.In(texels(box)) || chalked.Dx() < box.Dx()*9/10 {
		t.Errorf("it covers %v of %v", chalked, box)
	}
}

func BenchmarkScoreboard(b *testing.B) {
	says := tally{players: 4, names: [darts.MostPlayers]string{"Barnaby", "Zoë", "Дмитрий", "山田"}}
	for b.Loop() {
		scoreboardModel(says.picture())
	}
}
