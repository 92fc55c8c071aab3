package world_test

import (
	"strings"
	"testing"

	"nightcap/assets"
	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/card"
	"nightcap/game/device"
	"nightcap/game/kitchen"
	"nightcap/game/machine"
	"nightcap/game/refusal"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/world"
)

func TestASensorStopsABeltWhileTheShelfIsFull(t *testing.T) {
	for _, wires := range [][]string{{"f2 switched-on d1 off"}, {"f2 switched-on d1 off", "f2 switched-off e1 on"}} {
		n := sketch{rows: []string{"bE>>>s", "     ?"}, with: map[state.ID]string{"f2": `to = "f1", when = "full"`}, wires: wires}.start(t)
		for _, upset := range []func(){func() {}, n.reload, n.handOver} {
			n.until("the belt stops", func() bool { return !machine.Running(n.w, "c1") })
			n.wait(0.3)
			upset()
			n.glide(3, 0.3)
			n.expect(len(n.w.GoodsIn("f1")) == 4 && len(machine.On(n.w, "e1")) < 3 && !machine.Running(n.w, "e1"), "the whole run stands as it was")
			n.both(func(w *state.World) { kitchen.Give(w, w.GoodsIn("f1")[0], "bin") })
			n.tick()
			n.expect(machine.Running(n.w, "c1"), "it has started again")
		}
	}
}

func TestANewWireTakesEffectAtOnce(t *testing.T) {
	n := sketch{rows: []string{"?c", "", ">>"}, with: map[state.ID]string{"a1": `filter = "bun"`}}.start(t)
	n.load("b1", bun)
	n.wait(1)
	wire := bar.Wire{From: "a1", On: bar.SwitchedOn, To: "b3", Do: bar.DoOff}
	n.must(n.ask(ann, world.Intent{Verb: world.Build, Build: []build.Change{{Wire: &wire}}}))
	n.expect(!machine.Running(n.w, "a3"), "the belt has stopped")
	n.must(n.alter("a1", func(p *bar.Place) { p.Filter = "patty" }))
	n.expect(machine.Running(n.w, "a3"), "a bun no longer counts")
	n.must(n.alter("a1", func(p *bar.Place) { p.When = bar.IsEmpty }))
	n.expect(!machine.Running(n.w, "a3"), "the counter is empty of patties")
}

func TestGatesCombineSensorsAndEachOther(t *testing.T) {
	// e3 is on when just one counter is laden: an or, and not the and.
	n := sketch{rows: []string{"?c ?c", "", "&|! &"}, wires: []string{
		"a1 switched-on a3 on", "d1 switched-on a3 on", "a1 switched-on b3 on", "d1 switched-on b3 on", "d1 switched-off b3 off",
		"a3 switched-on c3 on", "b3 switched-on e3 on", "c3 switched-on e3 on",
	}}.start(t)
	for _, laden := range [][2]bool{{false, false}, {true, true}, {true, false}, {true, true}, {false, true}, {false, false}, {true, false}} {
		for i, id := range []state.ID{"b1", "e1"} {
			if n.w.Laden(id) && !laden[i] {
				n.both(func(w *state.World) { kitchen.Give(w, w.GoodsIn(id)[0], "bin") })
			} else if !n.w.Laden(id) && laden[i] {
				n.load(id, bun)
			}
		}
		n.tick()
		both := laden[0] && laden[1]
		n.expect(n.w.On("a3") == both && n.w.On("b3") == (laden[0] || laden[1]) && n.w.On("c3") != both && n.w.On("e3") == (laden[0] != laden[1]), "the gates agree")
	}
}

func TestAGateThatFeedsItselfComesToRest(t *testing.T) {
	n := sketch{rows: []string{"!"}, wires: []string{"a1 switched-on a1 on"}}.start(t)
	n.wait(5)
	flips := n.seen.events[state.SwitchedOn] + n.seen.events[state.SwitchedOff]
	n.expect(flips > 1 && flips <= device.MaxLaps+1, "it has gone round a bounded number of times")
}

func TestStationsHaveHooksAndDeeds(t *testing.T) {
	n := sketch{rows: []string{"h  c L   B"}, wires: []string{"a1 done f1 ring", "d1 filled a1 off", "d1 emptied a1 on", "d1 filled j1 toggle"}}.start(t)
	n.load("d1", bun)
	n.load("a1", patty)
	n.load("j1", tomato)
	n.wait(8)
	n.shouldHold("a1", "patty/raw")
	n.must(n.click(ann, "d1"))
	n.wait(6)
	n.shouldHold("a1", "patty/cooked")
	n.shouldHold("j1", "tomato/whole")
	n.expect(n.seen.events[state.Rung] == 1, "the bell has rung")
}

func TestMachinesGoAsFastAsTheCardsSay(t *testing.T) {
	tried := 0
	for _, c := range card.All() {
		if knob := c.Knobs[card.Machines]; knob != 0 {
			n := works(t, "B")
			n.both(func(w *state.World) { w.Cards.Put(c.ID, 1) })
			n.load("a1", tomato)
			start := n.w.Now
			n.until("it is sliced", func() bool { return n.holds("a1") == "tomato/sliced" })
			late := n.w.Now - start - state.Second*100/state.Tick(100+knob)
			n.expect(late >= 0 && late <= 2, "it took a second, as "+c.Name+" bends it")
			tried++
		}
	}
	if tried == 0 {
		t.Error("no card changes their speed")
	}
}

func TestBadSettingsAreRefusedWithARemedy(t *testing.T) {
	rows := []string{"E ? F c & L"}
	for _, c := range []struct{ id, with, wire, want string }{
		{"a1", `filter = "patty cooked"`, "", `cannot be a filter; name an item`},
		{"a1", `filter = "pattty"`, "", `unknown filter "pattty"; did you mean "patty"?`},
		{"a1", `leave_room = 13`, "", `up to 12; lower leave_room`},
		{"c1", `when = "fulll"`, "", `did you mean "full"?`},
		{"c1", `leave_room = 1`, "", `only an inserter leaves room`},
		{"g1", `filter = "bun"`, "", `only an inserter or a sensor has a filter`},
		{"e1", `to = "e1"`, "", `it aims at itself`},
		{"e1", `to = "stool"`, "", `unknown station "stool"`},
		{"", "", "k1 rung i1 on", `a gate goes by what is on or off`},
		{"", "", "g1 filled c1 on", `"c1" cannot do anything`},
	} {
		s := sketch{rows: rows, with: map[state.ID]string{state.ID(c.id): c.with}}
		if c.wire != "" {
			s.wires = []string{c.wire}
		}
		stock, _ := assets.Catalogue()
		d := bar.Study(bar.Source{Name: "works", Text: s.text(t)}, stock)
		if machine.CheckFilters(d); len(d.Problems) != 1 || !strings.Contains(d.Err().Error(), c.want) {
			t.Errorf("%s%s gives %v, and not: %s", c.with, c.wire, d.Err(), c.want)
		}
	}

	n := works(t, rows...)
	for _, spoil := range []func(*bar.Place){
		func(p *bar.Place) { p.Filter = "unicorn" }, func(p *bar.Place) { p.Room = 200 }, func(p *bar.Place) { p.When = "never" },
	} {
		n.refused(n.alter("a1", spoil), refusal.BadSetting)
		replica := state.New()
		n.must(replica.Restore(n.w.Snapshot(everything)))
		replica.Pieces.Edit("a1", func(p *state.Piece) { spoil(&p.Place) })
		n.expect(world.Sound(replica, "", replica.Flush(everything)) != nil, "a guest refuses it too")
	}
	n.refused(n.alter("e1", func(p *bar.Place) { p.To = "stool" }), refusal.BadTarget)
}

func TestSettingsAreExported(t *testing.T) {
	file := sketch{
		rows:  []string{"E ? F c"},
		with:  map[state.ID]string{"a1": `filter = "burger", leave_room = 2`, "c1": `to = "shelf", when = "full"`, "e1": `to = "g1"`},
		wires: []string{"c1 switched-on hob off"},
	}.file(t)
	stock, _ := assets.Catalogue()
	again, err := assets.ReadBar(bar.Source{Name: "works", Text: bar.Write(build.Filed(world.Open(file, 1), file), stock)})
	if err != nil {
		t.Fatal(err)
	}
	if a, b := world.Open(file, 1).FloorInPlay(), world.Open(again, 1).FloorInPlay(); !table.Same(a.Pieces, b.Pieces) || !table.Same(a.Wires, b.Wires) {
		t.Errorf("%+v has become %+v", a, b)
	}
}
