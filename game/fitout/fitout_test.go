package fitout

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"nightcap/assets"
	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/inspect"
	"nightcap/game/layout"
	"nightcap/game/plant"
	"nightcap/game/solid"
	"nightcap/game/space"
	"nightcap/game/state"
)

// premises is a bar, and the floor that its player has made of it.
type premises struct {
	*bar.File
	home state.Floor
}

func read(t testing.TB, text string) premises {
	t.Helper()
	f, err := assets.ReadBar(bar.Source{Name: "my.toml", Text: []byte(text)})
	if err != nil {
		t.Fatal(err)
	}
	home := state.Floor{Venue: state.Venue{Name: f.Name, Shell: f.Shell, Entrance: f.Entrance, Menu: f.Menu, Shift: f.Shift}, Wires: f.Wires, Areas: f.Areas, Regulars: f.Regulars}
	for _, p := range f.Pieces() {
		home.Pieces = append(home.Pieces, state.Piece{Venue: state.Lounge, Definition: state.HashOf(p.Furniture), Place: p.Place, Base: build.BaseOf(p.Place)})
	}
	hire := func(role state.Role, staff []bar.Staff) {
		for _, s := range staff {
			home.Staff = append(home.Staff, state.Hire{Role: role, Character: s.Character, Post: s.Stance})
		}
	}
	hire(state.Bartender, f.Bartenders)
	hire(state.Cook, f.Cooks)
	hire(state.Caretaker, f.Caretakers)
	return premises{f, home}
}

func builtIn(t testing.TB, name string) premises {
	source, err := assets.Source(name)
	if err != nil {
		t.Fatal(err)
	}
	return read(t, string(source.Text))
}

func (p *premises) kind(kind bar.Kind) (bar.Furniture, bool) {
	def, ok := p.Furniture[kind]
	return def, ok
}

func (p *premises) build(places ...bar.Place) {
	for _, place := range places {
		p.home.Pieces = append(p.home.Pieces, state.Piece{Venue: state.Lounge, Definition: state.HashOf(p.Furniture[place.Kind]), Place: place})
	}
}

func (p *premises) layOut(floor state.Floor) *layout.Layout {
	var pieces []bar.Piece
	for _, record := range floor.Pieces {
		pieces = append(pieces, bar.Piece{Place: record.Place, Furniture: p.Furniture[record.Place.Kind]})
	}
	return layout.New(floor.Venue.Shell, pieces).Open()
}

// fit checks what must hold of every run's floor.
func (p *premises) fit(t *testing.T) (state.Floor, *layout.Layout) {
	t.Helper()
	before := fmt.Sprint(p.home)
	run := Fit(p.home, p.kind)
	if fmt.Sprint(p.home) != before || !reflect.DeepEqual(run, Fit(p.home, p.kind)) {
		t.Error("fitting changed the bar, or gave another floor the second time")
	}
	l, home := p.layOut(run), p.layOut(p.home)
	plan := planOf(run.Venue, run.Staff, p.Regulars)
	known := inspect.Floor(home, plan)
	for _, problem := range inspect.Floor(l, plan) {
		if !slices.Contains(known, problem) {
			t.Errorf("the run has the problem %+v", problem)
		}
	}
	for i, record := range run.Pieces {
		if i > 0 && run.Pieces[i-1].Place.ID >= record.Place.ID || record.Place.Check() != nil || record.Definition != state.HashOf(p.Furniture[record.Place.Kind]) {
			t.Errorf("the record %+v is unsound, or out of order", record)
		}
	}
	tended := plant.Tended(l)
	for _, station := range l.Stations {
		for _, step := range []float32{0.9, 1.05} {
			if front := station.At.Add(station.Heading.Dir().Mul(step)); station.Station() != bar.Table && !tended[space.ID(station.ID)] && !l.Nav().Reaches(plan.Entrance, front) {
				t.Errorf("nobody can stand %v m in front of %s", step, station.ID)
			}
		}
		for _, other := range l.Whole() {
			if id := space.ID(station.ID); other.Owner != id && other.StopsBodies && meet(l.Shapes(id), []solid.Shape{other.Shape}) {
				t.Errorf("%s stands in %q", id, other.Owner)
			}
		}
	}
	if len(run.Regulars) > 0 || !reflect.DeepEqual(run.Venue.Shift, bar.Shift{}) || slices.ContainsFunc(run.Staff, func(h state.Hire) bool { return h.Role == state.Cook }) {
		t.Error("the run has regulars, a cook or a shift section")
	}
	return run, l
}

func count(l *layout.Layout, station bar.Station) int {
	return len(slices.DeleteFunc(slices.Clone(l.Stations), func(p *bar.Piece) bool {
		return p.Station() != station || station == bar.Table && len(l.SeatsAt(space.ID(p.ID))) < 2
	}))
}

func wantFull(t *testing.T, l *layout.Layout) {
	t.Helper()
	for _, station := range bar.Stations() {
		if want := cmp.Or(map[bar.Station]int{bar.Hob: 2, bar.Counter: 3, bar.Table: 3}[station], 1); count(l, station) < want {
			t.Errorf("there are %d of %s, want %d", count(l, station), station, want)
		}
	}
	if signs, racks := len(l.Tagged(bar.SignTag)), len(l.Tagged(bar.ApronsTag)); signs == 0 || racks == 0 {
		t.Errorf("there are %d signs and %d racks", signs, racks)
	}
}

func TestTheBuiltInRunsAreWholeAsDrawn(t *testing.T) {
	for _, name := range assets.Bars() {
		t.Run(name, func(t *testing.T) {
			p := builtIn(t, name)
			run, l := p.fit(t)
			wantFull(t, l)
			drawn := slices.Concat(slices.DeleteFunc(slices.Clone(p.Places), func(place bar.Place) bool {
				return p.Shift.Removes(bar.Piece{Place: place, Furniture: p.Furniture[place.Kind]})
			}), p.Shift.Places)
			for _, place := range drawn {
				if l.Piece(space.ID(place.ID)) == nil {
					t.Errorf("%s is missing", place.ID)
				}
			}
			if len(run.Pieces) != len(drawn) || l.Piece("open-sign") == nil {
				t.Errorf("the run has %d pieces, the file %d, and the sign is %v", len(run.Pieces), len(drawn), l.Piece("open-sign"))
			}
			for fault := range faults(l, planOf(run.Venue, run.Staff, p.Regulars)) {
				t.Errorf("the run has the fault %+v", fault)
			}
			for _, id := range []space.ID{"patties-1", "buns-1", "plates-1", "sink-1", "bin-1", "prep-2"} {
				if far := space.Apart(ahead(*l.Piece(id), nearStep), ahead(*l.Piece("hob-1"), nearStep)); far > 3 {
					t.Errorf("%s is %.1f m from the hob", id, far)
				}
			}
			for _, station := range l.Stations {
				if far := space.Apart(station.At, l.Piece("prep-2").At); station.Station() == bar.Table && (far < 3 || far > 7) {
					t.Errorf("%s is %.1f m from the pass", station.ID, far)
				}
			}
		})
	}
}

func TestAnyRoomyBarGetsAFullKitchen(t *testing.T) {
	bars := map[string]premises{}
	for _, size := range []string{"12, 10", "10, 8", "5, 20", "30, 7", "200, 200"} {
		bars[size] = read(t, "size = ["+size+"]")
	}
	for _, name := range assets.Bars() {
		p := builtIn(t, name)
		p.home.Venue.Shift = bar.Shift{}
		bars[name+" with no section"] = p
	}
	bars["chairs entered from the front"] = read(t, `size = [12, 10]
		[furniture.chair]
		like = "beach-chair"`)
	if text, err := os.ReadFile(filepath.Join(os.Getenv("NIGHTCAP_SAMPLES"), "snug", "snug.toml")); err == nil {
		bars["snug"] = read(t, string(text))
	}
	for name, p := range bars {
		t.Run(name, func(t *testing.T) {
			run, l := p.fit(t)
			wantFull(t, l)
			if slices.ContainsFunc(p.Places, func(place bar.Place) bool { return l.Piece(space.ID(place.ID)) == nil }) {
				t.Error("furniture was cleared away, with floor to spare")
			}
			if again := Fit(run, p.kind); !reflect.DeepEqual(again.Pieces, run.Pieces) {
				t.Error("a full kitchen was added to")
			}
		})
	}
}

func wantFirstDay(t *testing.T, l *layout.Layout) {
	t.Helper()
	for _, station := range []bar.Station{bar.Table, bar.Patties, bar.Buns, bar.Hob, bar.Plates, bar.Sink, bar.Counter, bar.Bin} {
		if count(l, station) == 0 {
			t.Errorf("there is no %s", station)
		}
	}
}

func TestTheFirstDayComesFirstInASmallRoom(t *testing.T) {
	for _, size := range []string{"2, 2", "3, 3", "4, 4", "5, 5", "6, 5", "4, 8", "7, 6"} {
		t.Run(size, func(t *testing.T) {
			p := read(t, "size = ["+size+"]")
			if _, l := p.fit(t); p.Size[0]*p.Size[1] >= 25 {
				wantFirstDay(t, l)
			}
		})
	}
}

func TestACrammedBarIsClearedOnlyAsFarAsNeeded(t *testing.T) {
	p := read(t, "size = [14, 12]")
	for n := range 13 * 9 {
		at := space.Spot{1 + float32(n%13), 0.6 + float32(n/13)}
		if space.Apart(at, p.Entrance.At) > 1.5 {
			p.build(bar.Place{ID: fmt.Sprint("barrel-", n), Kind: "barrel", At: at}, bar.Place{ID: fmt.Sprint("lamp-", n), Kind: "table-lamp", At: at, Height: 1.05})
		}
	}
	_, l := p.fit(t)
	wantFirstDay(t, l)
	barrels := 0
	for n := range 13 * 9 {
		barrel, lamp := l.Piece(space.ID(fmt.Sprint("barrel-", n))), l.Piece(space.ID(fmt.Sprint("lamp-", n)))
		if barrels += btoi(barrel != nil); (barrel == nil) != (lamp == nil) {
			t.Errorf("barrel %d is %v, and its lamp %v", n, barrel, lamp)
		}
	}
	if barrels < 20 {
		t.Errorf("only %d barrels are left", barrels)
	}
}

func TestThePlayersPiecesGiveWayToTheSection(t *testing.T) {
	p := builtIn(t, assets.Lounge)
	p.build(
		bar.Place{ID: "on-the-pass", Kind: "barrel", At: space.Spot{15.8, 6.2}},
		bar.Place{ID: "on-that", Kind: "table-lamp", At: space.Spot{15.8, 6.5}, Height: 1.05},
		bar.Place{ID: "before-the-hob", Kind: "fig", At: space.Spot{16.3, 4.9}},
		bar.Place{ID: "on-the-old-wall", Kind: "clock", At: space.Spot{17, 0.1}, Height: 3, Heading: 90},
		bar.Place{ID: "hob-1", Kind: "fig", At: space.Spot{7, 6}},
		bar.Place{ID: "harmless", Kind: "fig", At: space.Spot{8.5, 6}},
	)
	_, l := p.fit(t)
	for _, id := range []space.ID{"on-the-pass", "on-that", "before-the-hob", "on-the-old-wall"} {
		if l.Piece(id) != nil {
			t.Errorf("%s has stayed", id)
		}
	}
	if l.Piece("harmless") == nil || l.Station("hob-1") != bar.Hob {
		t.Errorf("harmless is %v, and hob-1 is %v", l.Piece("harmless"), l.Piece("hob-1"))
	}
}

func TestRandomlyRebuiltLoungesStayPlayable(t *testing.T) {
	for seed := range uint64(9) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			p, dice := builtIn(t, assets.Lounge), rand.New(rand.NewPCG(seed, 7))
			if seed%3 == 0 {
				p.home.Venue.Shift = bar.Shift{}
			}
			kinds := slices.DeleteFunc(slices.Sorted(maps.Keys(p.Furniture)), func(k bar.Kind) bool {
				return p.Furniture[k].Group == "" || len(p.Furniture[k].Solids) == 0
			})
			s := &site{Layout: p.layOut(p.home), plan: inspect.PlanOf(p.File)}
			s.faults = faults(s.Layout, s.plan)
			for n := range 150 {
				place := bar.Place{ID: fmt.Sprint("new-", n), Kind: kinds[dice.IntN(len(kinds))], At: space.Spot{18 * dice.Float32(), 14 * dice.Float32()}, Heading: space.Heading(45 * dice.IntN(8))}
				piece := bar.Piece{Place: place, Furniture: p.Furniture[place.Kind]}
				overlaps := slices.ContainsFunc(s.Whole(), func(other solid.Solid) bool { return meet(shapesOf(piece), []solid.Shape{other.Shape}) })
				if !overlaps && s.add([]bar.Piece{piece}) {
					p.build(place)
				}
			}
			p.home.Pieces = slices.DeleteFunc(p.home.Pieces, func(state.Piece) bool { return dice.IntN(15) == 0 })
			_, l := p.fit(t)
			if wantFirstDay(t, l); seed%3 != 0 {
				wantFull(t, l)
			}
		})
	}
}

func TestWhatLostItsTargetIsLeftOut(t *testing.T) {
	p := builtIn(t, "beach")
	run, _ := p.fit(t)
	den := slices.ContainsFunc(run.Wires, func(w bar.Wire) bool { return w.From == "den-door" || w.To == "den-door" }) ||
		slices.ContainsFunc(run.Areas, func(a bar.Area) bool { return a.ID == "in-den" }) ||
		slices.ContainsFunc(run.Venue.Menu, func(item bar.Item) bool { return item.ID == "castaway" })
	if den || len(run.Wires) != 4 || len(run.Areas) != len(p.Areas)-1 || len(run.Venue.Menu) != len(p.Menu)-1 {
		t.Errorf("got the wires %v and the areas %v", run.Wires, run.Areas)
	}
}

func TestSpotsKeepComingUntilTheFloorIsFull(t *testing.T) {
	p := read(t, "size = [7, 6]")
	plan, placed := inspect.PlanOf(p.File), 0
	for ; placed < 100; placed++ {
		at, ok := Spot(p.layOut(p.home), plan, p.Furniture["hob"], space.Spot{1, 1})
		if !ok {
			break
		}
		p.build(bar.Place{ID: fmt.Sprint("bought-", placed), Kind: "hob", At: at.At, Heading: at.Heading})
	}
	if found := faults(p.layOut(p.home), plan); placed < 12 || placed == 100 || len(found) > 0 {
		t.Errorf("%d were placed, with the faults %v", placed, found)
	}
}

func BenchmarkFit(b *testing.B) {
	bare := builtIn(b, assets.Lounge)
	bare.home.Venue.Shift = bar.Shift{}
	for name, p := range map[string]premises{
		"lounge": builtIn(b, assets.Lounge), "no-section": bare, "12x10": read(b, "size = [12, 10]"), "200x200": read(b, "size = [200, 200]"),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Fit(p.home, p.kind)
			}
		})
	}
}
