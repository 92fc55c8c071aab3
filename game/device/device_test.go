package device_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"nightcap/assets"
	"nightcap/game/bar"
	"nightcap/game/device"
	"nightcap/game/solid"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/use"
	"nightcap/game/world"
)

func oneOf[T any](dice *rand.Rand, choices []T) T { return choices[dice.IntN(len(choices))] }

// workshop is a room with pieces of some kinds in turn, in rows, each tagged "all" and with its kind.
func workshop(t testing.TB, across int, kinds ...bar.Kind) *bar.File {
	f, err := assets.ReadBar(bar.Source{Name: "workshop", Text: fmt.Appendf(nil, "size = [%d, %[1]d]", 2*across+4)})
	if err != nil {
		t.Fatal(err)
	}
	f.Places = nil
	for i := range across * across {
		kind, at := kinds[i%len(kinds)], space.Spot{float32(2 + i%across*2), float32(2 + i/across*2)}
		f.Places = append(f.Places, bar.Place{ID: fmt.Sprint("it-", i), Kind: kind, At: at, Tags: []bar.Tag{"all", bar.Tag(kind)}, To: "teleport-pad"})
	}
	return f
}

func everything(t testing.TB) *bar.File {
	return workshop(t, 5, "door", "button", "bell", "switch", "lamp", "sign", "sliding-panel", "pressure-plate", "area", "teleport-pad")
}

func wireAtRandom(f *bar.File, dice *rand.Rand, n int) {
	for pieces := f.Pieces(); len(f.Wires) < n; {
		if from, to := oneOf(dice, pieces), oneOf(dice, pieces); len(to.Deeds()) > 0 {
			f.Wires = append(f.Wires, bar.Wire{From: oneOf(dice, from.Words()), On: oneOf(dice, from.Hooks()), To: oneOf(dice, to.Words()), Do: oneOf(dice, to.Deeds())})
		}
	}
}

func click(w *state.World, who, id state.ID) error {
	world.Teleport(w, who, w.Where(id).Spot().Sub(space.Spot{0.9, 0}), 0)
	return world.Do(w, who, world.Intent{Verb: world.Use, Press: use.Press{Thing: id, Pointed: true, Hit: w.Circuit().Part(id).Shapes[0].Centre()}})
}

func TestRandomWiringEndsAndSurvivesASave(t *testing.T) {
	const seeds, played = 40, 6 * state.Second
	seen := map[state.EventKind]int{}
	for seed := range uint64(seeds) {
		dice, f := rand.New(rand.NewPCG(seed, 0)), everything(t)
		wireAtRandom(f, dice, oneOf(dice, []int{10, 40, 300}))
		w := world.Open(f, seed)
		who := world.Join(w, "key", world.Profile{}, true)
		worlds, loadAt := []*state.World{w}, state.Tick(dice.Int64N(int64(played)))
		for w.Now < played {
			if w.Now == loadAt {
				twin, err := world.Resume(f, world.Keep(w))
				if err != nil {
					t.Fatalf("seed %d: %v", seed, err)
				}
				worlds = append(worlds, twin)
			}
			p, acts := oneOf(dice, f.Pieces()), dice.IntN(15) == 0
			for _, each := range worlds {
				if acts && p.Furniture.Senses() || acts && each.Conditions.Has(state.ID(p.ID)) && w.Now%2 == 0 {
					world.Teleport(each, who, p.At, 0)
				} else if acts {
					_ = click(each, who, state.ID(p.ID)) // some are refused
				}
			}
			for _, each := range worlds {
				world.Step(each)
			}
			for _, e := range w.TakeEvents() {
				seen[e.Kind]++
			}
			if !w.Around(who).Clear(w.Where(who).Spot(), solid.BodyRadius-0.02) {
				t.Fatalf("seed %d: the player is in a solid", seed)
			}
		}
		if !table.Same(world.Keep(w), world.Keep(worlds[1])) {
			t.Fatalf("seed %d: a night that was saved went differently", seed)
		}
		for world.Teleport(w, who, f.Entrance.At, 0); w.Dues.Len() > 0; world.Step(w) {
			if w.Now > played+2*(device.MaxLaps+2)*device.OpenTime {
				t.Fatalf("seed %d: the wires never came to rest", seed)
			}
		}
	}
	for _, kind := range []state.EventKind{state.Clicked, state.Opened, state.Closed, state.ReachedEnd, state.Rung, state.SwitchedOn, state.Entered, state.Teleported} {
		if seen[kind] == 0 {
			t.Errorf("nothing ever %s", kind)
		}
	}
}

// ring is 4,900 switches, each of which toggles the next, and the last the first.
func ring(t testing.TB) (*state.World, state.ID) {
	f := workshop(t, 70, "switch")
	for i, p := range f.Places {
		f.Wires = append(f.Wires, bar.Wire{From: bar.Tag(p.ID), On: bar.SwitchedOff, To: bar.Tag(f.Places[(i+1)%len(f.Places)].ID), Do: bar.DoToggle})
	}
	w := world.Open(f, 1)
	return w, world.Join(w, "key", world.Profile{}, true)
}

func TestAHugeLoopGoesRoundOnceAndQuietly(t *testing.T) {
	w, who := ring(t)
	w.TakeEvents()
	if err := click(w, who, "it-0"); err != nil {
		t.Fatal(err)
	}
	if events := len(w.TakeEvents()); w.Switches.Len() != w.Pieces.Len() || w.On("it-0") || events != device.MaxEvents+1 {
		t.Errorf("%d switches moved, with %d events", w.Switches.Len(), events)
	}
}

func TestStateGoesWithItsPiece(t *testing.T) {
	f := everything(t)
	w := world.Open(f, 1)
	who := world.Join(w, "key", world.Profile{}, true)
	for _, id := range []state.ID{"it-0", "it-2", "it-3"} {
		if err := click(w, who, id); err != nil {
			t.Fatal(err)
		}
	}
	world.Teleport(w, who, w.Where("it-7").Spot(), 0)
	world.Step(w)
	records := func() int {
		return w.Switches.Len() + w.Motions.Len() + w.Dues.Len() + w.Presences.Len() + w.Conditions.Len()
	}
	before := records()
	f.Places = nil
	if world.Furnish(w, f); before != 7 || records() != 0 {
		t.Errorf("%d of %d records are left", records(), before)
	}
}

func TestAWireThatWouldDoNothingSaysWhy(t *testing.T) {
	f := everything(t)
	for wire, want := range map[bar.Wire]string{
		{From: "it-1", On: bar.Clicked, To: "all", Do: bar.DoOpen}:  "<nil>",
		{From: "nope", On: bar.Clicked, To: "all", Do: bar.DoOpen}:  `from = "nope" names nothing`,
		{From: "it-1", On: bar.Clicked, To: "nope", Do: bar.DoOpen}: `to = "nope" names nothing`,
		{From: "it-1", On: bar.Rung, To: "all", Do: bar.DoOpen}:     `no hook "rung"; use on = "clicked"`,
		{From: "it-1", On: bar.Clicked, To: "bell", Do: bar.DoOpen}: `cannot do "open"; use do = "ring"`,
		{From: "it-1", On: bar.Clicked, To: "area", Do: bar.DoOpen}: `"area" cannot do anything`,
	} {
		if got := fmt.Sprint(bar.CheckWire(f, wire)); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", wire.Key(), got, want)
		}
	}
}

func BenchmarkIdleWires(b *testing.B) {
	w, _ := ring(b)
	for b.Loop() {
		device.Step(w, func() {})
	}
}
