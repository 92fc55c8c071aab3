package world_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/kitchen"
	"nightcap/game/machine"
	"nightcap/game/recipe"
	"nightcap/game/shift"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/world"
)

const gridSide = 7

// scribble is a random factory. Belts are laid by a walk, so that they join up into lines, merges and loops.
func scribble(dice *rand.Rand) sketch {
	var grid [gridSide][gridSide]byte
	for z := range grid {
		for x := range grid[z] {
			grid[z][x] = oneOf(dice, []byte("EEWWSSNNbbpttfxxcshBMDoF?? ")...)
		}
	}
	for range 4 {
		x, z, way := dice.IntN(gridSide), dice.IntN(gridSide), dice.IntN(4)
		for left := 12; left > 0 && min(x, z) >= 0 && max(x, z) < gridSide; left-- {
			way = (way + oneOf(dice, 0, 0, 1, 1, 3)) % 4
			grid[z][x] = oneOf(dice, ">v<^", ">v<^", ">v<^", "}v{^")[way]
			x, z = x+[]int{1, 0, -1, 0}[way], z+[]int{0, 1, 0, -1}[way]
		}
	}
	s := sketch{with: map[state.ID]string{}}
	for z, row := range grid {
		s.rows = append(s.rows, string(row[:]))
		for x, mark := range row {
			switch legend[rune(mark)].kind {
			case "inserter":
				s.with[square(x, z)] = fmt.Sprintf("filter = %q, leave_room = %d", oneOf(dice, "", "", "", "", "bun", "patty/cooked"), oneOf(dice, 0, 0, 0, 1))
			case "flinger":
				s.with[square(x, z)] = `to = "mark"`
			case "sensor":
				s.with[square(x, z)] = fmt.Sprintf(`tags = ["eye"], when = %q`, oneOf(dice, bar.Holding, bar.IsFull, bar.IsEmpty))
			case "belt", "pass-shelf":
				s.with[square(x, z)] = fmt.Sprintf("tags = [%s]", oneOf(dice, "", "", "", "", "", "", `"mark"`, `"driven"`))
			}
		}
	}
	// So that every tag names something.
	last := gridSide + 1
	s.rows = append(s.rows, "", "?s>")
	s.with[square(0, last)], s.with[square(1, last)], s.with[square(2, last)] = `tags = ["eye"]`, `tags = ["mark"]`, `tags = ["driven"]`
	s.wires = []string{"eye switched-on driven off"}
	return s
}

// sprinkle puts goods on some stations that will have them.
func (n *night) sprinkle(tries int) {
	for range tries {
		id, part := square(n.dice.IntN(gridSide), n.dice.IntN(gridSide)), oneOf(n.dice, bun, patty, tomato, recipe.CleanPlate, recipe.DirtyPlate)
		if _, err := kitchen.Receives(n.w, id, recipe.Parts{part}); err == nil {
			n.load(id, part)
		}
	}
}

// tinker makes one random move in a factory.
func (n *night) tinker() {
	x, z := n.dice.IntN(gridSide), n.dice.IntN(gridSide)
	id, who := square(x, z), oneOf(n.dice, ann, bo)
	switch there := n.w.Pieces.Has(id); n.dice.IntN(14) {
	case 0, 1:
		what := legend[oneOf(n.dice, []rune(">v<^>v<^}EW")...)]
		if there {
			_ = n.alter(id, oneOf(n.dice, nil, func(p *bar.Place) { p.Heading = what.heading }))
		} else {
			_ = n.ask(ann, world.Intent{Verb: world.Build, Build: []build.Change{{After: &bar.Place{ID: string(id), Kind: what.kind, At: squareAt(x, z), Heading: what.heading}}}})
		}
	case 2:
		_ = n.command(ann, oneOf(n.dice, shift.StartBuilding, shift.StopBuilding, shift.StopBuilding, shift.StopBuilding))
	case 3:
		oneOf(n.dice, n.reload, n.reload, n.handOver)()
	case 4:
		_ = n.click(who, "buns")
		n.goNear(who, squareAt(x, z), 5)
		n.do(who, world.Intent{Verb: world.Throw, Force: uint8(n.dice.IntN(100))})
	case 5, 6:
		n.sprinkle(10)
	default: // most of the grid is out of arm's reach
		n.both(func(w *state.World) {
			if act, err := kitchen.Plan(w, who, id); err == nil && there {
				act.Do()
			}
		})
	}
}

// step is a tick, in which no good on a run may go back, or on by more than a cell.
func (n *night) step() {
	type cell struct {
		run  state.ID
		cell int32
	}
	before := map[state.ID]cell{}
	for _, r := range n.w.Plant().Runs {
		for _, rider := range n.w.Riders(r) {
			before[rider.ID] = cell{r.ID, rider.Cell}
		}
	}
	n.tick()
	for _, r := range n.w.Plant().Runs {
		for _, rider := range n.w.Riders(r) {
			if was := before[rider.ID]; was.run == r.ID && rider.Cell != was.cell && rider.Cell != (was.cell+1)%r.Cells {
				n.fail("%+v was at cell %d", rider, was.cell)
			}
		}
	}
}

// follower is a guest's replica, which is sent only changes.
type follower struct {
	*state.World
	sent map[[2]string]string
}

// catchUp holds that the replica draws every good where the host does. It finds the changes by comparing snapshots, since
// the harness has its own use for Flush.
func (f *follower) catchUp(n *night) {
	var changes []table.Change
	now := map[[2]string]string{}
	for _, c := range n.w.Snapshot(func(i table.Info, k string) bool {
		return table.SeenBy(bo)(i, k) && (f.sent == nil || i.Tag != n.w.Definitions.Info().Tag)
	}) {
		if key := [2]string{string([]byte{byte(c.Table)}), c.Key}; c.Table != n.w.Definitions.Info().Tag {
			if now[key] = string(c.Value); f.sent[key] == now[key] {
				continue
			}
		}
		changes = append(changes, c)
	}
	for key := range f.sent {
		if now[key] == "" {
			changes = append(changes, table.Change{Table: table.Tag(key[0][0]), Key: key[1]})
		}
	}
	f.Now, f.sent = n.w.Now, now
	n.must(f.Apply(changes))
	n.must(world.Sound(f.World, "", changes))
	at := n.w.Now.Seconds() + 0.005
	if want, got := maps.Collect(machine.Carried(n.w, at)), maps.Collect(machine.Carried(f.World, at)); !maps.Equal(want, got) {
		n.fail("a guest sees %v, and not %v", got, want)
	}
}

func TestNoGoodIsLostOrDoubledInRandomFactories(t *testing.T) {
	const seeds, length, pace = 16, 40 * state.Second, 25
	seen, carried := newTally(), 0
	for seed := range uint64(seeds) {
		n := newShift(t, scribble(rand.New(rand.NewPCG(seed, 1))).file(t), seed, ann, bo)
		n.seen = seen
		n.both(func(w *state.World) { w.EditRun(func(r *state.Run) { r.Till, r.Unlocks = 10_000, ^state.Unlocks(0) }) })
		n.sprinkle(80)
		guest := follower{World: state.New()}
		for i := range length {
			if n.dice.IntN(pace) == 0 {
				n.tinker()
			}
			if n.step(); i%5 == 0 {
				n.checkBelts()
				n.checkGoods()
			}
			if i%45 == 0 {
				guest.catchUp(n)
			}
		}
		carried += n.riding()
		n.dropTwin()
		n.replicate()
	}
	for _, kind := range []state.EventKind{state.Built, state.Took, state.Placed, state.Tossed, state.Made, state.SwitchedOff} {
		if seen.events[kind] == 0 || carried < 30*seeds {
			t.Errorf("%s happened %d times, and the belts ended with %d goods", kind, seen.events[kind], carried)
		}
	}
}

// picture lists what is where, with no ids.
func (n *night) picture() (goods []string) {
	for id, g := range n.w.Goods.All() {
		at, carried := machine.Place(n.w, id, n.w.Now.Seconds())
		if !carried {
			at = kitchen.Where(n.w, id)
		}
		goods = append(goods, fmt.Sprint(g.Parts, space.Floor(at)))
	}
	slices.Sort(goods)
	return goods
}

func TestIdsAndTheOrderOfPlacingMakeNoDifference(t *testing.T) {
	for seed := range uint64(12) {
		s := scribble(rand.New(rand.NewPCG(seed, 2)))
		one := s.start(t)
		s.name = func(id state.ID) state.ID { return state.ID(state.HashOf(id)) }
		other := s.start(t)
		for x := range gridSide * gridSide {
			id, part := square(x%gridSide, x/gridSide), []recipe.Part{bun, patty, tomato}[x%3]
			if _, err := kitchen.Receives(one.w, id, recipe.Parts{part}); err == nil {
				one.load(id, part)
				other.load(s.name(id), part)
			}
		}
		for range 8 {
			one.wait(3)
			if other.wait(3); !slices.Equal(one.picture(), other.picture()) {
				t.Fatalf("seed %d, tick %d:\n%v\n%v", seed, one.w.Now, one.picture(), other.picture())
			}
		}
	}
}
