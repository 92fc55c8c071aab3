package world_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"nightcap/assets"
	"nightcap/game/bar"
	"nightcap/game/feat"
	"nightcap/game/move"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/world"
)

func snug(t *testing.T) *bar.File { return testBar(t, "snug") }

func testBar(t *testing.T, name string) *bar.File {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name + ".toml")
	if err != nil {
		t.Fatal(err)
	}
	file, err := assets.ReadBar(bar.Source{Name: name, Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// tally is what has happened over all the nights.
type tally struct {
	events map[state.EventKind]int
	links  []int // by index into world.LinkKinds
	verbs  map[world.Verb]int
	heard  int // events of any kind
}

func newTally() *tally {
	return &tally{map[state.EventKind]int{}, make([]int, len(world.LinkKinds())), map[world.Verb]int{}, 0}
}

// night is one seed's play. Its world is never reloaded. Its twin, while there is one, came from a save, and has the
// same done to it.
type night struct {
	t       *testing.T
	seed    uint64
	file    *bar.File
	dice    *rand.Rand
	w, twin *state.World
	gaits   map[state.ID]gait
	books   ledger
	surplus map[bar.ItemID]int
	seen    *tally
	hear    func(state.Event) // may be nil
}

func newNight(t *testing.T, file *bar.File, seed uint64, seen *tally) *night {
	n := &night{
		t: t, seed: seed, file: file, dice: rand.New(rand.NewPCG(seed, 0)), w: world.Open(file, seed), seen: seen,
		gaits: map[state.ID]gait{}, books: ledger{food: map[bar.ItemID]int{}}, surplus: map[bar.ItemID]int{},
	}
	for range keys {
		n.join()
	}
	return n
}

func (n *night) fail(format string, args ...any) {
	n.t.Helper()
	n.t.Fatalf("seed %d, tick %d: %s", n.seed, n.w.Now, fmt.Sprintf(format, args...))
}

// both does the same to the world and its twin, which must then tell of the same events.
func (n *night) both(change func(*state.World)) {
	change(n.w)
	feat.Hear(n.w) // as the step would, before a host takes them
	events := n.w.TakeEvents()
	for _, e := range events {
		n.seen.events[e.Kind]++
		n.seen.heard++
		if n.books.note(e); n.hear != nil {
			n.hear(e)
		}
	}
	if n.twin != nil {
		change(n.twin)
		feat.Hear(n.twin)
		if echo := n.twin.TakeEvents(); !slices.Equal(echo, events) {
			n.fail("after a load %+v happened, and not %+v", echo, events)
		}
	}
}

func everything(table.Info, string) bool { return true }

// do reports whether an intent was carried out.
func (n *night) do(who state.ID, in world.Intent) bool {
	n.w.Flush(func(table.Info, string) bool { return false })
	refused := world.Refusal(n.w, who, in)
	if refused != nil && world.Do(n.w, who, in) == nil {
		n.fail("%s did %+v in spite of: %v", who, in, refused)
	}
	if changes, events := n.w.Flush(everything), n.w.TakeEvents(); len(changes)+len(events) > 0 {
		n.fail("asking about %+v (%v) changed %v and emitted %v", in, refused, changes, events)
	}
	if refused != nil {
		return false
	}
	n.both(func(w *state.World) {
		if err := world.Do(w, who, in); err != nil && in.Verb != world.Stand {
			n.fail("%s was allowed %+v, but then: %v", who, in, err)
		}
	})
	n.seen.verbs[in.Verb]++
	n.checkAll()
	return true
}

func (n *night) mustMatch(what string, other *state.World) {
	want, got := n.w.Snapshot(table.ForSave), other.Snapshot(table.ForSave)
	for i := range min(len(want), len(got)) {
		if a, b := want[i], got[i]; a.Table != b.Table || a.Key != b.Key || !bytes.Equal(a.Value, b.Value) {
			n.fail("%s, table %d has %s = %x where table %d had %s = %x", what, b.Table, b.Key, b.Value, a.Table, a.Key, a.Value)
		}
	}
	if len(want) != len(got) || n.w.Now != other.Now {
		n.fail("%s, there are %d records at tick %d, and not %d", what, len(got), other.Now, len(want))
	}
}

func (n *night) dropTwin() {
	if n.twin != nil {
		n.mustMatch("some time after a load", n.twin)
	}
	n.twin = nil
}

// reload makes a twin that has been through the bytes of a save.
func (n *night) reload() {
	n.dropTwin()
	save, err := table.Decode[world.Save](table.Encode(world.Keep(n.w)))
	if err == nil {
		n.twin, err = world.Resume(n.file, save)
	}
	if err != nil {
		n.fail("%v", err)
	}
	for who, since := range n.w.Pauses.All() {
		n.twin.Pauses.Put(who, since) // a pause is not saved
	}
	n.mustMatch("straight after a load", n.twin)
}

// replicate applies a snapshot twice, as a guest who is welcomed again does.
func (n *night) replicate() {
	replica, snapshot := state.New(), n.w.Snapshot(everything)
	replica.Now = n.w.Now
	for _, apply := range []func([]table.Change) error{replica.Restore, replica.Apply, replica.Restore} {
		if err := apply(snapshot); err != nil {
			n.fail("%v", err)
		}
	}
	if err := world.Sound(replica, "", snapshot); err != nil {
		n.fail("an honest snapshot is refused: %v", err)
	}
	n.mustMatch("after a snapshot was applied again", replica)
	for _, kind := range world.LinkKinds() {
		for _, l := range kind.Table(n.w).All() {
			if want, got := kind.Table(n.w).From(l.To), kind.Table(replica).From(l.To); !slices.Equal(want, got) {
				n.fail("%T to %s is from %v in the replica, and not %v", kind, l.To, got, want)
			}
		}
	}
}

func (n *night) tick() {
	for _, who := range world.Players(n.w) {
		id, driving := move.Driven(n.w, who)
		body, g := n.w.Bodies.At(id), n.gaits[who]
		if n.w.Now >= g.until {
			g.stride = 0
		}
		if driving && (g.stride != 0 || !body.Resting()) {
			n.both(func(w *state.World) { world.Stride(w, who, body.Epoch, g.stride) })
		}
	}
	n.both(world.Step)
}

const (
	twinLife   = 6 * state.Second
	loadEvery  = 500 // ticks, on average
	checkEvery = 16  // ticks, and after every event and intent
)

// run plays the night. Short ones are hectic; longer ones are calm enough for repairs to finish and glasses to go stale.
func (n *night) run() {
	length, pace := 12*state.Second, oneOf(n.dice, 8, 20)
	if n.seed%100 == 0 {
		length, pace = 400*state.Second, 200
	} else if n.seed%5 == 0 {
		length, pace = 60*state.Second, 40
	}
	var loaded state.Tick
	for i := range length {
		if n.dice.IntN(pace) == 0 {
			n.play()
		}
		if n.dice.IntN(loadEvery) == 0 {
			n.reload()
			loaded = i
		} else if i == loaded+twinLife {
			n.dropTwin()
		}
		heard := n.seen.heard
		if n.tick(); i%checkEvery == 0 || n.seen.heard != heard {
			n.checkAll()
		}
	}
	n.dropTwin()
	n.replicate()
}

func TestRandomPlay(t *testing.T) {
	const seeds = 1000
	file, seen := snug(t), newTally()
	for seed := range uint64(seeds) {
		newNight(t, file, seed, seen).run()
	}

	t.Logf("%+v", *seen)
	for _, kind := range []state.EventKind{
		state.Arrived, state.Left, state.Sat, state.Stood, state.Ate, state.Served, state.Spilled, state.Bought, state.Earned, state.Treated,
		state.Invited, state.Declined, state.Dined, state.Broke, state.Mended, state.Opened, state.Entered, state.Stayed, state.Exited,
		state.Said, state.Sent, state.Toasted, state.Clinked, state.Played, state.Threw, state.BoughtHat,
	} {
		if seen.events[kind] == 0 {
			t.Errorf("nobody ever %s", kind)
		}
	}
	for i, kind := range world.LinkKinds() {
		if seen.links[i] == 0 && !ofAShift(kind) { // shifts have their own test
			t.Errorf("there was never a %T", kind)
		}
	}
	for verb := world.Use; verb <= world.BuyHat; verb++ {
		if seen.verbs[verb] == 0 {
			t.Errorf("verb %d was never carried out", verb)
		}
	}
}
