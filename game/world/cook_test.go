package world_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"nightcap/game/bar"
	"nightcap/game/recipe"
	"nightcap/game/shift"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/use"
	"nightcap/game/world"
)

// The first three to join.
const ann, bo, cy state.ID = "p1", "p2", "p3"

// newShift is a night in preparation, with three players of whom some are working.
func newShift(t *testing.T, file *bar.File, seed uint64, workers ...state.ID) *night {
	n := &night{
		t: t, seed: seed, file: file, dice: rand.New(rand.NewPCG(seed, 0)), w: world.Open(file, seed), seen: newTally(),
		gaits: map[state.ID]gait{}, books: ledger{food: map[bar.ItemID]int{}}, surplus: map[bar.ItemID]int{},
	}
	for i := range 3 {
		n.both(func(w *state.World) { world.Join(w, key(i), world.Profile{}, i == 0) })
	}
	n.must(n.click(workers[0], "open-sign"))
	for _, who := range workers[1:] {
		n.must(n.click(who, "aprons"))
	}
	return n
}

func shiftOf(t *testing.T, workers ...state.ID) *night {
	return newShift(t, testBar(t, "kitchen"), 1, workers...)
}

func (n *night) must(err error) {
	n.t.Helper()
	if err != nil {
		n.fail("refused: %v", err)
	}
}

func (n *night) refused(err, want error) {
	n.t.Helper()
	if !errors.Is(err, want) {
		n.fail("got %v, and not: %v", err, want)
	}
}

func (n *night) expect(so bool, what string) {
	n.t.Helper()
	if !so {
		n.fail("it is not so that %s", what)
	}
}

func (n *night) ask(who state.ID, in world.Intent) error {
	err := world.Refusal(n.w, who, in)
	n.do(who, in)
	return err
}

func (n *night) command(who state.ID, op shift.Op) error {
	return n.ask(who, world.Intent{Verb: world.Shift, Shift: shift.Command{Op: op}})
}

// stepUp stands someone at a thing, and aims at it.
func (n *night) stepUp(who, id state.ID) use.Press {
	thing, err := world.Catalog().Find(n.w, who, id)
	if err != nil {
		return use.Press{Thing: id}
	}
	focus := space.Floor(thing.Focus)
	at, _ := n.w.Around(who).Nav().Landing(focus.Add(thing.Front.Mul(0.9)), 3, n.file.Entrance.At, func(space.Spot) bool { return true })
	delete(n.gaits, who)
	n.both(func(w *state.World) { world.Teleport(w, who, at, space.HeadingOf(focus.Sub(at))) })
	press, _ := thing.Aim(n.w.Around(who).Field, n.w.Where(who), n.w.Where(who).Eyes)
	return press
}

// click goes to each thing in turn and uses it, until one refuses.
func (n *night) click(who state.ID, things ...state.ID) error {
	for _, id := range things {
		if err := n.ask(who, world.Intent{Verb: world.Use, Press: n.stepUp(who, id)}); err != nil {
			return err
		}
	}
	return nil
}

func (n *night) work(who, id state.ID) error {
	return n.ask(who, world.Intent{Verb: world.Work, Yes: true, Press: n.stepUp(who, id)})
}

func (n *night) wait(seconds float32) {
	for range state.Ticks(seconds) {
		n.tick()
	}
	n.checkAll()
}

func (n *night) until(what string, so func() bool) {
	n.t.Helper()
	for start := n.w.Now; !so(); n.tick() {
		if n.w.Now > start+400*state.Second {
			n.fail("it never came about that %s", what)
		}
	}
	n.checkAll()
}

// holds spells out what is in a place, from the bottom.
func (n *night) holds(holder state.ID) string {
	var goods []string
	for _, id := range n.w.GoodsIn(holder) {
		var parts []string
		for _, p := range n.w.Goods.At(id).Parts {
			parts = append(parts, string(p))
		}
		goods = append(goods, strings.Join(parts, "+"))
	}
	return strings.Join(goods, " ")
}

func (n *night) shouldHold(holder state.ID, want string) {
	n.t.Helper()
	if got := n.holds(holder); got != want {
		n.fail("%s holds %q, and not %q", holder, got, want)
	}
}

// prepare leaves someone holding a part, made by the book. Parts that go in together wait on a counter.
func (n *night) prepare(who state.ID, part recipe.Part) {
	n.t.Helper()
	step, made := recipe.Making(part)
	if !made {
		n.must(n.click(who, state.ID(recipe.Dispenser(part))))
		return
	}
	for _, from := range step.From {
		if n.prepare(who, from); len(step.From) > 1 {
			n.must(n.click(who, "counter-2"))
		}
	}
	if len(step.From) > 1 {
		n.must(n.click(who, "counter-2"))
	}
	at := state.ID(step.At)
	if n.must(n.click(who, at)); step.At != bar.Hob {
		n.must(n.work(who, at))
	}
	n.until(string(part)+" is made", func() bool { return n.holds(at) == string(part) })
	n.must(n.click(who, at))
}

// cook leaves someone holding a dish on a plate.
func (n *night) cook(who state.ID, id recipe.DishID) {
	n.t.Helper()
	dish, _ := recipe.Find(id)
	n.must(n.click(who, "plates", "counter"))
	for _, i := range n.dice.Perm(len(dish.Parts)) {
		n.prepare(who, dish.Parts[i])
		n.must(n.click(who, "counter"))
	}
	n.must(n.click(who, "counter"))
}

// open starts service, and waits for the first party to want to order.
func (n *night) open() (state.ID, state.Party) {
	for who := range n.w.Workers.All() {
		n.command(who, shift.Ready) //nolint:errcheck // the last may find that service has begun
	}
	n.until("a party wants to order", func() bool { return slices.ContainsFunc(n.w.Parties.Values(), ordering) })
	id, p, _ := n.w.PartyAt(n.w.Parties.Values()[slices.IndexFunc(n.w.Parties.Values(), ordering)].Table)
	return id, p
}

func ordering(p state.Party) bool { return p.Course == state.Ordering }

// checkGoods holds that every good is in one place that exists, and that none has come from nowhere or gone there.
func (n *night) checkGoods() {
	w := n.w
	present, listed, holders := map[recipe.Item]int32{}, 0, map[state.ID]bool{}
	for id, g := range w.Goods.All() {
		for _, raw := range recipe.Ingredients(g.Parts) {
			present[raw.Item()]++
		}
		if !recipe.Possible(g.Parts) || g.For != "" && !w.Diners.Has(g.For) {
			n.fail("%s is %+v", id, g)
		}
		switch {
		case g.In != "":
			listed, holders[g.In] = listed+1, true
			held := w.People.Has(g.In) && w.Workers.Has(g.In) || w.Around("").Station(g.In) != ""
			if g.Flying() || !slices.Contains(w.GoodsIn(g.In), id) || w.Running() && !held {
				n.fail("%s is nowhere, or in two places: %+v", id, g)
			}
		case g.Flying() && w.Now > g.Flight.Until:
			n.fail("%s has never landed", id)
		case g.Lying() && !w.Around("").Clear(g.At, 0.1):
			n.fail("%s lies inside something at %v", id, g.At)
		}
	}
	for holder := range holders {
		if listed -= len(w.GoodsIn(holder)); w.People.Has(holder) && (len(w.GoodsIn(holder)) > 4 || w.Holds.Has(holder)) {
			n.fail("%s holds too much: %s", holder, n.holds(holder))
		}
	}
	for item, flow := range w.Flows.All() {
		present[item] += flow.Eaten + flow.Binned - flow.Dispensed
	}
	for item, extra := range present {
		if extra != 0 || listed != 0 {
			n.fail("%d %s too many, and %d goods unlisted", extra, item, listed)
		}
	}
}
