package floorgen_test

import (
	"crypto/sha256"
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strings"
	"testing"

	"nightcap/assets"
	"nightcap/game/bar"
	"nightcap/game/fitout"
	"nightcap/game/floorgen"
	"nightcap/game/layout"
	"nightcap/game/solid"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/world"
)

var sizes = []state.Size{state.Small, state.Medium, state.Large}

// sample is some floors of each size, completed from the catalogue.
func sample(t *testing.T, seeds int) iter.Seq2[state.Site, *bar.File] {
	return func(yield func(state.Site, *bar.File) bool) {
		for i := range seeds * len(sizes) {
			site := state.Site{Seed: fmt.Sprint(i / len(sizes)), Size: sizes[i%len(sizes)]}
			f, err := assets.ReadBar(bar.Source{Text: bar.Write(floorgen.Generate(site), &bar.File{})})
			if err != nil {
				t.Fatal(site, err)
			}
			if !yield(site, f) {
				return
			}
		}
	}
}

// Friends share seeds, and saves lie over these floors by id, so a change here is one for the changelog.
func TestASeedGivesTheSameFloorEverywhere(t *testing.T) {
	for site, want := range map[state.Site]string{
		{Seed: "", Size: state.Small}:      "8395419b68edd8ea",
		{Seed: "plum", Size: state.Medium}: "85021b84471a4169",
		{Seed: "居酒屋", Size: state.Large}:   "e7d195a8b76c2d42",
	} {
		sum := sha256.Sum256(bar.Write(floorgen.Generate(site), &bar.File{}))
		if got := fmt.Sprintf("%x", sum[:8]); got != want {
			t.Errorf("%v has the hash %s, not %s", site, got, want)
		}
	}
}

func TestAnyTextIsASeed(t *testing.T) {
	long := strings.Repeat("long ", 1<<16)
	var seen []*bar.File
	for _, alike := range [][]string{
		{"", " \t\r\n"}, {"plum jam", "\uFEFF PLUM  Jam\r\n"}, {"café", "CAFE\u0301"}, {"οδός", "ΟΔΌΣ"}, {"\xff\x00\xc3", " \xff\x00\xc3"},
		{long + "a", strings.ToUpper(long) + "A "}, {long + "b", " " + long + "b"},
	} {
		f := floorgen.Generate(state.Site{Seed: alike[0], Size: state.Medium})
		if !reflect.DeepEqual(f, floorgen.Generate(state.Site{Seed: alike[1], Size: state.Medium})) {
			t.Errorf("%.20q and %.20q give different floors", alike[0], alike[1])
		}
		if slices.ContainsFunc(seen, func(other *bar.File) bool { return reflect.DeepEqual(f, other) }) {
			t.Errorf("%.20q gives another seed's floor", alike[0])
		}
		seen = append(seen, f)
	}
	if !reflect.DeepEqual(floorgen.Generate(state.Site{Size: 200}), floorgen.Generate(state.Site{Size: state.Large})) {
		t.Error("a size past the largest is not taken for it")
	}
}

func TestEveryFloorHasAllThatARunNeeds(t *testing.T) {
	for site, f := range sample(t, 40) {
		l := layout.New(f.Shell, f.Pieces())
		stations, tables := map[bar.Station]int{}, map[int]int{}
		for _, p := range l.Stations {
			stations[p.Station()]++
			tables[len(l.SeatsAt(space.ID(p.ID)))]++
		}
		for _, station := range bar.Stations() {
			if stations[station] == 0 {
				t.Errorf("%v has no %s", site, station)
			}
		}
		if n := tables[2] + tables[4]; tables[2] == 0 || tables[4] == 0 || n != stations[bar.Table] || n < 2+2*int(site.Size) || n > 9 || stations[bar.Hob] != 1+int(site.Size) {
			t.Errorf("%v has %d hobs, and by their seats these tables: %v", site, stations[bar.Hob], tables)
		}
		has := func(tag bar.Tag) bool { return len(l.Tagged(tag)) == 1 }
		sofa := slices.ContainsFunc(l.Seats, func(s layout.Seat) bool { return s.Kind == bar.Couch })
		if l.Piece("open-sign") == nil || !has(bar.ApronsTag) || !has("goals") || !has(bar.JukeboxTag) && !has(bar.DartboardTag) || !sofa {
			t.Errorf("%v lacks its sign, aprons, goals, sofas or pastime", site)
		}
	}
}

func TestARunAddsAndRemovesNothing(t *testing.T) {
	for site, f := range sample(t, 20) {
		w := world.Open(f, 1)
		places := func(floor state.Floor) map[string]bar.Place {
			byID := map[string]bar.Place{}
			for _, p := range floor.Pieces {
				byID[p.Place.ID] = p.Place
			}
			return byID
		}
		if got := places(fitout.Fit(w.HomeFloor(), w.Kind)); len(got) != len(f.Places) || !reflect.DeepEqual(got, places(w.HomeFloor())) {
			t.Errorf("%v has %d pieces, and its run has %d, or has others", site, len(f.Places), len(got))
		}
	}
}

func TestStationsAreOnTheTileWithAnAisleBeforeThem(t *testing.T) {
	const aisle, hair = 1.3, 0.01
	for site, f := range sample(t, 40) {
		l := layout.New(f.Shell, f.Pieces())
		for _, p := range l.Stations {
			if p.Station() == bar.Table {
				continue
			}
			ahead := space.Ray{From: space.Lift(p.At, 0.5), Dir: space.Lift(p.Heading.Dir(), 0)}
			if _, blocked := l.Cast(ahead, bar.Tile/2+aisle-3*hair, space.ID(p.ID)); blocked && p.Station() != bar.Shaker {
				t.Errorf("%v: the aisle before %s is too narrow", site, p.ID)
			}
			if (int(p.At[0]*100)%75 != 0 || int(p.At[1]*100)%75 != 0) && p.Station() != bar.Shaker {
				t.Errorf("%v: %s is off the tile, at %v", site, p.ID, p.At)
			}
		}
	}
}

func TestNothingIndoorsStandsInAnythingElse(t *testing.T) {
	for site, f := range sample(t, 40) {
		l := layout.New(f.Shell, f.Pieces())
		var shapes []solid.Shape
		var owners []string
		for _, p := range l.Pieces {
			if !slices.ContainsFunc(f.Rooms, func(r bar.Room) bool { return !r.Scenery && r.Holds(space.Lift(p.At, 0)) }) || p.Kind == "house" {
				continue
			}
			for _, shape := range l.Shapes(space.ID(p.ID)) {
				for i := range shapes {
					if owners[i] != p.ID && shape.Overlaps(&shapes[i]) {
						t.Errorf("%v: %s is in %s", site, p.ID, owners[i])
					}
				}
				shapes, owners = append(shapes, shape), append(owners, p.ID)
			}
		}
	}
}

func TestFloorsDiffer(t *testing.T) {
	const seeds = 40
	buildings, names := map[string]bool{}, map[string]bool{}
	for _, f := range sample(t, seeds) {
		var plan []space.Spot
		for _, w := range f.Walls {
			plan = append(plan, w.From, w.To)
		}
		buildings[fmt.Sprint(plan)], names[f.Name] = true, true
	}
	if most := seeds * len(sizes) * 3 / 4; len(buildings) < most || len(names) < most {
		t.Errorf("there are only %d buildings and %d names", len(buildings), len(names))
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, size := range sizes {
		b.Run(size.String(), func(b *testing.B) {
			for seed := 0; b.Loop(); seed++ {
				floorgen.Generate(state.Site{Seed: fmt.Sprint(seed), Size: size})
			}
		})
	}
}
