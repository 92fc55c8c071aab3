package main

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"nightcap/cmd/internal/bot"
	"nightcap/cmd/internal/console"
	"nightcap/game/state"
	"nightcap/game/use"
)

// preparing is alone in the lounge, with the sign turned once.
func preparing(t *testing.T, data string) game {
	t.Parallel()
	g := headless(t, data, "play")
	equal(t, "at first", g.State().Shift.Phase, "lounge")
	g.work("open-sign")
	return g
}

func (g game) visit(things ...string) {
	for _, thing := range things {
		g.work(thing)
	}
}

// holds is what a station has, as ITEM/STAGE.
func (g game) holds(station state.ID) string {
	var parts []string
	for _, good := range g.State().Thing(station).Holds {
		parts = append(parts, string(good.Item)+"/"+string(good.Stage))
	}
	return strings.Join(parts, " ")
}

func (g game) untilDiner(what string, so func(console.Person) bool) (diner console.Person) {
	for range 200 {
		s := g.State()
		if i := slices.IndexFunc(s.Customers, func(p console.Person) bool { return p.Diner != nil && so(p) }); i >= 0 {
			return s.Customers[i]
		}
		g.Do("wait 0.5")
	}
	g.t.Fatalf("no diner ever %s", what)
	return diner
}

func wanting(what string) func(console.Person) bool {
	return func(p console.Person) bool { return p.Wants != nil && *p.Wants == what }
}

func ofKind(s console.Report, kind use.Kind) []console.Thing {
	return slices.DeleteFunc(slices.Clone(s.Things), func(t console.Thing) bool { return t.Kind != kind })
}

func TestDayOneGoesAsTheManualSays(t *testing.T) {
	g := preparing(t, t.TempDir())
	s := g.State()
	equal(t, "prepared", s.Shift.Phase == "prep" && s.Shift.Day == 1 && s.Person(s.Me).Worker, true)
	same(t, "menu", s.Shift.Menu, "[burger]")
	g.work("open-sign")
	equal(t, "phase", g.State().Shift.Phase, "service")

	diner := g.untilDiner("wanted to order", wanting("order"))
	table := *diner.Table
	g.work(string(table))
	diner = g.State().Person(diner.ID)
	equal(t, "the order", *diner.Wants == "burger" && *diner.Order.Dish == "burger" && diner.Patience > 0.9, true)
	g.visit("patties", "hob")
	hob := g.State().Near[0]
	equal(t, "on the hob", g.holds(hob), "patty/raw")
	g.visit("plates", "buns")
	g.Until("the patty was cooked", func(s console.Report) bool { return s.Thing(hob).Holds[0].Stage == "cooked" })
	g.work(string(hob))
	equal(t, "in hand", g.Me().Holding.Item == "plate" && g.Me().Holding.Dish == "burger", true)
	g.work(string(table))
	equal(t, "served to", g.State().Thing(table).Holds[0].For, diner.ID)
	s = g.Until("they had paid", func(s console.Report) bool { return s.Shift.Served == 1 })
	equal(t, "takings", s.Shift.Till >= 5 && s.Shift.Tally.Shares[0].Done["served"] == 1, true)

	g.visit(string(table), "sink")
	equal(t, "in the sink", g.holds("sink-1"), "plate/dirty")
	g.Do("hold e 3")
	equal(t, "washed, and not taken by the same press", g.holds("sink-1"), "plate/clean")
	g.Do("click sink")
	g.work("plates")
	equal(t, "hands", g.Me().Holding, nil)
	equal(t, "plates", len(ofKind(g.State(), "plates")[0].Holds), 4)
}

func TestEveryStationIsReachedAndToldFromItsNeighbours(t *testing.T) {
	g := preparing(t, t.TempDir())
	reply, _ := g.Exchange("state")
	var raw struct{ Things []map[string]json.RawMessage }
	if err := json.Unmarshal(reply, &raw); err != nil {
		t.Fatal(err)
	}
	var stations int
	for i, thing := range g.State().Things {
		if thing.Station == nil {
			continue
		}
		stations++
		equal(t, "fields of "+string(thing.ID), raw.Things[i]["holds"][0] == '[' && raw.Things[i]["fire"] != nil && raw.Things[i]["work"] != nil, true)
		g.Do("goto " + string(thing.ID))
		equal(t, "what E would use", g.State().Near[0], thing.ID)
	}
	equal(t, "a whole kitchen", stations > 25, true)
}

func TestShortAndLongPressesDiffer(t *testing.T) {
	g := preparing(t, t.TempDir())
	g.Do("click cheese", "click knife", "hold e 0.7")
	equal(t, "half chopped", g.holds("knife-1"), "cheese/whole")
	g.Do("wait 2")
	near(t, "progress once the key is up", *g.State().Thing("knife-1").Holds[0].Progress, 0.5, 0.1)
	g.Do("hold e 1")
	equal(t, "chopped", g.holds("knife-1"), "cheese/sliced")
	if len(ofKind(g.State(), "mess")) > 0 { // chopping splashes now and then, which is more work
		g.Do("hold e 2")
	}
	g.Do("hold e 1")
	equal(t, "with no work to do, a long press takes", g.Me().Holding.Stage, "sliced")

	g.Do("goto 9 9", "face 180", "press q")
	equal(t, "put down", ofKind(g.State(), "item")[0].Holding.Item, "cheese")
	g.Do("click item", "face 90", "hold q 0.5")
	equal(t, "in the air", len(g.State().Flying), 1)
	g.Do("wait 2", "click item")
	equal(t, "fetched from afar", g.Me().Holding.Item, "cheese")

	g.Do("click bin", "click plates", "goto 9 9", "face 90", "hold q 0.3", "wait 2", "click item", "click sink", "press e", "wait 2.1")
	equal(t, "a tap washes what cannot be taken", g.holds("sink-1"), "plate/clean")

	g.Do("press b")
	equal(t, "the clock", *g.State().Shift.Stalled, "building")
	g.Do("press escape")
	equal(t, "left, and not paused", g.State().Shift.Stalled == nil && !g.State().Paused, true)

	g.Do("ready")
	before := g.Me().Pos
	g.refuses("press r", "hold")
	equal(t, "after a tap", g.Me().Pos, before)
	g.Do("hold r 0.7")
	equal(t, "at the door", apart(g.Me().Pos, before) > 5, true)
}

func TestTheBotWinsDayOneAloneDespiteAFire(t *testing.T) {
	g := preparing(t, t.TempDir())
	g.Do("click patties", "click hob", "wait 45", "ready")
	burning := func(t console.Thing) bool { return t.Station != nil && t.Fire }
	equal(t, "a fire to begin with", slices.ContainsFunc(g.State().Things, burning), true)
	b := bot.New(g.Exchange)
	if err := b.Play(1); err != nil {
		t.Fatal(err)
	}
	s := g.State()
	equal(t, "next", s.Shift.Phase == "prep" && s.Shift.Day == 2, true)
	equal(t, "served", b.Days[0].Served, int(s.Shift.Served))
	equal(t, "put out", slices.ContainsFunc(g.Events, func(e console.Event) bool { return e.Event == string(state.Doused) }), true)
	equal(t, "paid", s.Shift.Tally.Wage > 0 && s.Shift.Till > 0, true)
}

func TestStandingIdleLosesAndTheSignStartsAfresh(t *testing.T) {
	g := preparing(t, t.TempDir())
	g.refuses("retry", "nothing")
	g.Do("click open-sign", "click buns")
	g.refuses("lounge", "in-service")
	g.Do("wait 240")
	s := g.State()
	equal(t, "lost", s.Shift.Phase == "lost" && *s.Shift.Tally.Lost == "ordering", true)
	g.work("open-sign")
	s = g.State()
	equal(t, "afresh", s.Shift.Phase == "prep" && s.Shift.Day == 1 && s.Shift.Tally == nil && s.Person(s.Me).Holding == nil, true)
	g.Do("APRON  Off")
	equal(t, "the last apron", g.State().Shift.Phase, "lounge")
}

// kitchenOf is what is in the stations and on the floor, and who waits for what.
func kitchenOf(s console.Report) (seen []string) {
	for _, thing := range s.Things {
		if thing.Station == nil {
			continue
		}
		for _, good := range thing.Holds {
			good.Fresh, good.Progress = nil, nil
			text, _ := json.Marshal(good)
			seen = append(seen, string(thing.ID)+string(text))
		}
	}
	for _, p := range slices.Concat(s.Players, s.Customers) {
		if p.Wants != nil {
			seen = append(seen, string(p.ID)+" wants "+*p.Wants)
		}
		for _, good := range p.Carrying {
			seen = append(seen, string(p.ID)+" has "+string(good.ID)+string(good.Dish))
		}
	}
	return seen
}

func agree(t *testing.T, what string, got, want []string) {
	t.Helper()
	if len(want) == 0 || !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %q, want %q", what, got, want)
	}
}

var errEnough = errors.New("enough")

// playUntil has a bot play day one until it has given a command after which something is so.
func (g game) playUntil(so func(console.Report) bool) {
	err := bot.New(func(command string) ([]byte, error) {
		if strings.HasPrefix(command, "state") && so(g.State()) {
			return nil, errEnough
		}
		return g.Exchange(command)
	}).Play(1)
	if !errors.Is(err, errEnough) {
		g.t.Fatal("the day ended first: ", err)
	}
}

func TestAServiceIsResumedWhereItWasLeft(t *testing.T) {
	g := preparing(t, t.TempDir())
	g.playUntil(func(s console.Report) bool {
		return s.Shift.Served == 1 && s.Person(s.Me).Holding != nil && slices.ContainsFunc(ofKind(s, "hob"), func(t console.Thing) bool { return len(t.Holds) > 0 })
	})
	before := g.State()
	g.quit()
	g = headless(t, g.data, "play")
	after := g.State()
	agree(t, "the kitchen", kitchenOf(after), kitchenOf(before))
	equal(t, "the day", after.Shift.Phase == "service" && after.Shift.Till == before.Shift.Till && after.Shift.Come == before.Shift.Come, true)
	if err := bot.New(g.Exchange).Play(1); err != nil {
		t.Fatal(err)
	}
	equal(t, "day", g.State().Shift.Day, 2)
}

func TestAGuestAndALateJoinerSeeTheSamePlates(t *testing.T) {
	host := preparing(t, t.TempDir())
	host.Do("ready") // all of this passes at once, since the bar is not open yet
	table := string(*host.untilDiner("wanted to order", wanting("order")).Table)
	host.Do("click "+table, "click patties", "click hob-1", "click plates", "click buns", "wait 5", "click hob-1", "goto "+table, "open")
	ada := host.friend("Ada")
	agree(t, "what Ada sees", kitchenOf(ada.State()), kitchenOf(host.State()))
	ada.refuses("click plates", "not-worker")
	host.Do("click " + table)
	bo := host.friend("Bo")
	served := host.State()
	equal(t, "locked to its diner", served.Thing(state.ID(table)).Holds[0].For != "", true)
	for _, friend := range []game{ada, bo} {
		friend.Until("the plates were the host's", func(s console.Report) bool {
			return len(s.Thing(state.ID(table)).Holds) == 1 && reflect.DeepEqual(kitchenOf(s), kitchenOf(host.State()))
		})
	}
	ada.Do("apron on")
	bo.refuses("apron off Ada", "not-host")
	host.Do("apron off ada")
	same(t, "workers", host.State().Shift.Workers, "[p1]")
}
