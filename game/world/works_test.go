package world_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"nightcap/assets"
	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/kitchen"
	"nightcap/game/machine"
	"nightcap/game/recipe"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/world"
)

// sketch is machines drawn on a grid, in a hall beside the test kitchen.
type sketch struct {
	rows  []string
	with  map[state.ID]string // more keys of a place
	wires []string            // each FROM ON TO DO
	name  func(state.ID) state.ID
}

type symbol struct {
	kind    bar.Kind
	heading space.Heading
}

// legend has belts as arrows, and inserters by the compass point that they face.
var legend = map[rune]symbol{
	'>': {"belt", 0}, 'v': {"belt", 90}, '<': {"belt", 180}, '^': {"belt", 270},
	'E': {"inserter", 0}, 'S': {"inserter", 90}, 'W': {"inserter", 180}, 'N': {"inserter", 270},
	'}': {"splitter", 0}, '{': {"splitter", 180}, 'F': {"flinger", 0}, '?': {"sensor", 0},
	'&': {"and-gate", 0}, '|': {"or-gate", 0}, '!': {"not-gate", 0}, '/': {"switch", 0}, 'L': {"bell", 0},
	'M': {"mixer", 0}, 'B': {"blender", 0}, 'D': {"dishwasher", 0}, 'c': {"prep-counter", 0}, 'h': {"hob", 0}, 's': {"pass-shelf", 0},
	'x': {"bin", 0}, 'b': {"buns", 0}, 'p': {"patties", 0}, 't': {"tomatoes", 0}, 'f': {"flour", 0}, 'o': {"plate-stand", 0}, 'T': {"dining-table", 0},
}

// square names a place on the grid as on a chessboard, with a1 at the top left.
func square(x, z int) state.ID { return state.ID(fmt.Sprintf("%c%d", 'a'+x, z+1)) }

func squareAt(x, z int) space.Spot {
	return space.Spot{15 + bar.Tile*float32(x), 1.5 + bar.Tile*float32(z)}
}

func (s sketch) text(t *testing.T) []byte {
	var places, wires []string
	for z, row := range s.rows {
		for x, mark := range row {
			if what, ok := legend[mark]; ok {
				id, at, more := square(x, z), squareAt(x, z), ""
				if s.with[id] != "" {
					more = ", " + s.with[id]
				}
				if s.name != nil {
					id = s.name(id)
				}
				places = append(places, fmt.Sprintf("{ id = %q, kind = %q, at = [%v, %v], heading_deg = %v%s },\n", id, what.kind, at[0], at[1], what.heading, more))
			}
		}
	}
	if s.name != nil {
		slices.Reverse(places)
	}
	for _, wire := range s.wires {
		f := strings.Fields(wire)
		wires = append(wires, fmt.Sprintf("{ from = %q, on = %q, to = %q, do = %q }", f[0], f[1], f[2], f[3]))
	}
	kitchen, err := os.ReadFile("testdata/kitchen.toml")
	if err != nil {
		t.Fatal(err)
	}
	text := strings.Replace(string(kitchen), "size = [14, 11]", "size = [24, 11]\nwire = ["+strings.Join(wires, ", ")+"]", 1)
	return []byte(strings.Replace(text, "place = [\n", "place = [\n"+strings.Join(places, ""), 1))
}

func (s sketch) file(t *testing.T) *bar.File {
	t.Helper()
	file, err := assets.ReadBar(bar.Source{Name: "works", Text: s.text(t)})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func (s sketch) start(t *testing.T) *night {
	t.Helper()
	return newShift(t, s.file(t), 1, ann, bo)
}

func works(t *testing.T, rows ...string) *night { return sketch{rows: rows}.start(t) }

// load puts fresh goods on a station.
func (n *night) load(at state.ID, parts ...recipe.Part) {
	n.t.Helper()
	for _, part := range parts {
		_, err := kitchen.Receives(n.w, at, recipe.Parts{part})
		n.must(err)
		n.both(func(w *state.World) { kitchen.Give(w, kitchen.Dispense(w, part, ""), at) })
	}
}

func (n *night) binned(item recipe.Item) int32 { return n.w.Flows.At(item).Binned }

func (n *night) riding() (count int) {
	for _, r := range n.w.Plant().Runs {
		count += len(n.w.GoodsIn(r.ID))
	}
	return count
}

func (n *night) lying() (count int) {
	for _, g := range n.w.Goods.All() {
		if g.Lying() {
			count++
		}
	}
	return count
}

// alter changes a piece in build mode, or with nil, removes it.
func (n *night) alter(id state.ID, change func(*bar.Place)) error {
	before := n.w.Pieces.At(id).Place
	c := build.Change{Before: &before}
	if after := before; change != nil {
		change(&after)
		c.After = &after
	}
	return n.ask(ann, world.Intent{Verb: world.Build, Build: []build.Change{c}})
}

// handOver has the heir take over, and the owner come back.
func (n *night) handOver() {
	n.dropTwin()
	next, err := world.Inherit(n.w)
	n.must(err)
	n.w = next
	n.both(func(w *state.World) { world.Join(w, key(0), world.Profile{}, true) })
}

// checkBelts holds that each good on a belt has a cell of its own, and is drawn over its belt.
func (n *night) checkBelts() {
	for _, r := range n.w.Plant().Runs {
		taken := map[int32]bool{}
		for _, rider := range n.w.Riders(r) {
			at, carried := machine.Place(n.w, rider.ID, n.w.Now.Seconds())
			if taken[rider.Cell] || rider.Cell < 0 || rider.Cell >= r.Cells {
				n.fail("%+v has no cell of its own among %+v", rider, n.w.Riders(r))
			}
			if !carried || space.Apart(space.Floor(at), r.TileAt(rider.Cell).At) > bar.Tile+0.01 {
				n.fail("%+v is drawn at %v", rider, at)
			}
			taken[rider.Cell] = true
		}
	}
	for id, g := range n.w.Goods.All() {
		if t := n.w.Plant().Tile(g.In); g.Riding() != (t != nil) || t != nil && t.First != 0 {
			n.fail("%s is on no run: %+v", id, g)
		}
	}
}

// glide waits, and holds that no good that stays on a machine moves further in a tick than it should.
func (n *night) glide(seconds, most float32) {
	n.t.Helper()
	last := map[state.ID]space.Vec{}
	for range state.Ticks(seconds) {
		n.tick()
		n.checkBelts()
		for id, at := range machine.Carried(n.w, n.w.Now.Seconds()) {
			if was, seen := last[id]; seen && at.Sub(was).Len() > most {
				n.fail("%s jumps from %v to %v", id, was, at)
			}
			last[id] = at
		}
	}
	n.checkAll()
}
