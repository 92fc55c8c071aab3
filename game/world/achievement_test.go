package world_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"nightcap/assets"
	"nightcap/game/bar"
	"nightcap/game/company"
	"nightcap/game/darts"
	"nightcap/game/feat"
	"nightcap/game/kitchen"
	"nightcap/game/look"
	"nightcap/game/move"
	"nightcap/game/recipe"
	"nightcap/game/refusal"
	"nightcap/game/shift"
	"nightcap/game/shop"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/world"
)

func builtIn(t *testing.T, name string) *bar.File {
	t.Helper()
	source, err := assets.Source(name)
	if err != nil {
		t.Fatal(err)
	}
	file, err := assets.ReadBar(source)
	if err != nil {
		t.Fatal(err)
	}
	file.BuiltIn = true
	return file
}

// evening is a bar that Ann owns, with Bo and Cy as her guests.
func evening(t *testing.T, file *bar.File) *night {
	n := &night{
		t: t, seed: 1, file: file, dice: rand.New(rand.NewPCG(1, 0)), w: world.Open(file, 1), seen: newTally(),
		gaits: map[state.ID]gait{}, books: ledger{food: map[bar.ItemID]int{}}, surplus: map[bar.ItemID]int{},
	}
	n.both(func(w *state.World) {
		for i := range 3 {
			world.Join(w, key(i), world.Profile{}, i == 0)
		}
		w.EditDoor(func(d *state.Door) { d.Owner = ann })
		world.Step(w)
	})
	return n
}

// listen counts for some players, as their own games would.
func (n *night) listen(players ...state.ID) map[state.ID]feat.Figures {
	figures, listeners := map[state.ID]feat.Figures{}, make([]feat.Listener, len(players))
	for _, who := range players {
		figures[who] = feat.Figures{}
	}
	n.hear = func(e state.Event) {
		for i, who := range players {
			figures[who].Add(listeners[i].Hear(n.w, who, e))
		}
	}
	return figures
}

func (n *night) pick(who, from state.ID, choices ...bar.ItemID) {
	n.t.Helper()
	if n.w.People.Has(from) && n.w.People.At(from).Role == state.Bartender {
		n.both(func(w *state.World) { world.Teleport(w, who, w.Where(from).Spot().Add(space.Spot{0.4, 2.6}), 270) })
		n.expect(n.press(who, from), "the bartender is in reach")
	} else {
		n.must(n.click(who, from))
	}
	for _, choice := range choices {
		n.must(n.ask(who, world.Intent{Verb: world.Order, Item: choice}))
	}
}

func (n *night) drink(who state.ID, item bar.ItemID) {
	n.pick(who, "juniper", item)
	n.until("it is poured", func() bool { return !n.w.Orders.Has(who) })
}

func (n *night) special(action bar.Action) {
	menu := n.file.Menu
	n.drink(ann, menu[slices.IndexFunc(menu, func(item bar.Item) bool { return item.Action == action })].ID)
}

func (n *night) after(kind state.EventKind) {
	n.t.Helper()
	before := n.seen.events[kind]
	n.until(string(kind)+" happens", func() bool { return n.seen.events[kind] > before })
}

func (n *night) rug() error {
	return n.put(ann, "mat", "round-rug", space.Spot{8, 7}, 0)
}

// winDay opens, and has the last customer come and go.
func (n *night) winDay(day int32) {
	n.skipTo(day)
	for who := range n.w.Workers.All() {
		_ = n.command(who, shift.Ready) // the last may find that service has begun
	}
	n.both(func(w *state.World) { w.EditRun(func(r *state.Run) { r.Next = 0 }) })
	n.after(state.DayWon)
}

func (n *night) relocate(size state.Size) {
	n.must(n.ask(ann, world.Intent{Verb: world.Shift, Shift: shift.Command{Op: shift.Relocate, Site: state.Site{Seed: "feat", Size: size}}}))
}

func (n *night) serveOne() {
	id, _ := n.meal(0)
	n.paid(id)
}

// deed is something that Ann does by the rules, and what it adds to one of her figures.
type deed struct {
	adds int64
	do   func(n *night)
}

var loungeDeeds = map[state.Figure]deed{
	"drinks": {1, func(n *night) { n.drink(ann, "alibi") }},
	"rounds": {1, func(n *night) { n.special(bar.Round) }},
	"drinks-sent": {1, func(n *night) {
		n.pick(ann, bo, company.Send, "alibi")
		n.after(state.Sent)
	}},
	"clinks": {1, func(n *night) {
		n.drink(ann, "alibi")
		n.drink(bo, "alibi")
		n.must(n.ask(ann, world.Intent{Verb: world.Toast}))
		n.must(n.ask(bo, world.Intent{Verb: world.Toast}))
		n.after(state.Clinked)
	}},
	"spills": {1, func(n *night) {
		n.drink(ann, "alibi")
		n.gaits[ann] = gait{move.NewStride(move.Walk, 90).Jumping(), n.w.Now + state.Second}
		n.after(state.Spilled)
	}},
	"meals": {1, func(n *night) {
		n.pick(bo, "hatch", "vegetables")
		n.pick(bo, "hatch", "vegetables")
		n.pick(bo, ann, company.Meal)
		n.must(n.ask(ann, world.Intent{Verb: world.Answer, Yes: true}))
		n.after(state.Dined)
	}},
	"tunes": {1, func(n *night) {
		n.must(n.click(ann, "jukebox-1"))
		n.choose(ann, "")
		n.until("it is played", func() bool { return n.w.Plays.At("jukebox-1").For == ann })
	}},
	"darts-won": {1, func(n *night) {
		n.must(n.click(ann, "dartboard-1"))
		n.until("she wins", func() bool {
			if m := n.w.Matches.At("dartboard-1"); m.Turn == ann && darts.Up(n.w, ann) != "" {
				n.throwAt(ann, "dartboard-1")
			}
			scores := n.w.Matches.At("dartboard-1").Scores
			return slices.Contains(scores, state.Score{Who: ann})
		})
	}},
	"breakages": {1, func(n *night) {
		n.both(func(w *state.World) { world.Teleport(w, ann, space.Spot{10.6, 12}, 90) })
		n.gaits[ann] = gait{move.NewStride(move.Sprint, 90), n.w.Now + state.Second}
		n.after(state.Broke)
	}},
	"hats": {1, func(n *night) {
		n.must(n.click(ann, "mirror-1"))
		n.must(n.ask(ann, world.Intent{Verb: world.BuyHat, Look: look.Look{Hat: look.Bowler}}))
	}},
	"builds":  {1, func(n *night) { n.must(n.rug()) }},
	"goals":   {1, func(n *night) { n.must(n.rug()) }},
	"secrets": {1, func(n *night) { n.special(bar.Open) }},
	"hideaways": {1, func(n *night) {
		n.must(n.click(ann, "armchair-1/seat"))
		n.after(state.Sat)
		n.special(bar.Open)
		n.must(n.click(ann, "snug-armchair/seat"))
		n.after(state.Sat)
	}},
}

var kitchenDeeds = map[state.Figure]deed{
	"orders": {1, (*night).serveOne},
	"dishes": {1, (*night).serveOne},
	"takings": {7, func(n *night) {
		id, _ := n.meal(0)
		n.w.Parties.Edit(id, func(p *state.Party) { p.Bill, p.Tip = 5, 2000 })
		n.paid(id)
	}},
	"praise":   {1, (*night).serveOne},
	"handmade": {1, func(n *night) { n.prepare(ann, "tomato/sliced") }},
	"plates": {1, func(n *night) {
		n.serveOne()
		n.must(n.click(ann, "table-1", "sink"))
		n.must(n.work(ann, "sink"))
		n.after(state.Made)
	}},
	"catches": {1, func(n *night) {
		n.must(n.click(bo, "aprons", "patties"))
		n.both(func(w *state.World) {
			world.Teleport(w, ann, space.Spot{9, 2.3}, 180)
			world.Teleport(w, bo, space.Spot{3, 2}, 0)
		})
		n.must(n.ask(bo, world.Intent{Verb: world.Throw, Force: 10}))
		n.after(state.Caught)
	}},
	"messes": {1, func(n *night) {
		n.both(func(w *state.World) { kitchen.Soil(w, space.Spot{6, 2}) })
		for id := range n.w.Messes.All() {
			n.must(n.work(ann, id))
		}
		n.after(state.Wiped)
	}},
	"fires": {1, func(n *night) {
		n.must(n.click(ann, "patties", "hob", "extinguisher"))
		n.after(state.Ignited)
		n.must(n.work(ann, "hob"))
		n.after(state.Doused)
	}},
	"calls": {1, func(n *night) {
		n.fit("phone", "phone", space.Spot{12, 6}, 180)
		n.open()
		n.must(n.click(ann, "phone"))
	}},
	"researched": {1, func(n *night) { n.fit("phone", "phone", space.Spot{12, 6}, 180) }},
	"belts": {12, func(n *night) {
		for i := range 12 {
			n.fit(fmt.Sprint("belt-", i), "belt", space.Spot{3 + bar.Tile*float32(i%4), 8.5 + bar.Tile*float32(i/4)}, 0)
		}
		n.must(n.takeAway(ann, "belt-0"))
		n.fit("belt-0", "belt", space.Spot{3, 8.5}, 0)
	}},
	"machine-made": {1, func(n *night) {
		n.fit("blender", "blender", space.Spot{12, 6}, 180)
		n.prepare(ann, "patty/cooked") // a hob is no machine
		n.must(n.click(ann, "bin", "tomatoes", "blender"))
		n.after(state.Made)
	}},
	"flung": {1, func(n *night) {
		n.fit("flinger", "flinger", space.Spot{11, 5}, 180)
		n.both(func(w *state.World) { w.Pieces.Edit("flinger", func(p *state.Piece) { p.Place.To = "shelf" }) })
		n.must(n.click(ann, "buns"))
		n.must(n.ask(ann, world.Intent{Verb: world.Throw})) // nor is an arm
		n.must(n.click(ann, "tomatoes", "flinger"))
		n.until("it lands", func() bool { return n.holds("shelf") == "tomato/whole" })
	}},
	"crew": {3, func(n *night) {
		n.must(n.command(bo, shift.TakeApron))
		n.both(func(w *state.World) { world.Join(w, key(3), world.Profile{}, false) })
		n.must(n.command("p4", shift.TakeApron))
		n.winDay(1)
	}},
	"days-won":   {1, func(n *night) { n.winDay(1) }},
	"stars":      {1, func(n *night) { n.winDay(2); n.winDay(3) }},
	"best-day":   {10, func(n *night) { n.winDay(10); n.winDay(2) }},
	feat.RunsWon: {1, func(n *night) { n.winDay(14); n.winDay(15) }},
	"days-away":  {1, func(n *night) { n.winDay(1); n.skipTo(1); n.relocate(state.Small); n.winDay(1) }},
	"days-large": {1, func(n *night) {
		n.relocate(state.Medium)
		n.winDay(1)
		n.skipTo(1)
		n.relocate(state.Large)
		n.winDay(1)
	}},
	"runs-lost": {1, func(n *night) { n.open(); n.after(state.RunLost) }},
	"cards": {4, func(n *night) {
		for star := range int32(4) {
			n.winDay(3 * (star + 1))
			n.must(n.vote(ann, n.w.Ballots.At(state.Lounge).Cards[0]))
		}
	}},
}

func TestEachAchievementIsEarnedByWhatItNames(t *testing.T) {
	lounge := builtIn(t, assets.Lounge)
	lounge.Regulars = nil
	for _, a := range feat.Achievements() {
		t.Run(string(a.ID), func(t *testing.T) {
			n, d := evening(t, lounge), loungeDeeds[a.Figure]
			if a.Side() == feat.Kitchen {
				n, d = shiftOf(t, ann), kitchenDeeds[a.Figure]
			}
			n.expect(d.do != nil, "something earns it")
			figures := n.listen(ann, cy)
			figures[ann][a.Figure] = a.Need - d.adds
			n.expect(a.Progress(figures[ann]) < a.Need, "it is not earned beforehand")
			d.do(n)
			if got := figures[ann][a.Figure]; got != a.Need || a.Progress(figures[ann]) != a.Need {
				t.Fatalf("she has %d of %d", got, a.Need)
			}
			n.expect(figures[cy][a.Figure] == 0, "an onlooker has nothing for it")
			n.wait(float32(feat.PostEvery.Seconds()))
			n.expect(n.w.Figures.At(a.Figure) >= d.adds, "the bar has counted it too")
		})
	}
}

func TestEveryRewardIsGivenByOneAchievementAndInNoOtherWay(t *testing.T) {
	n := evening(t, builtIn(t, assets.Lounge))
	n.must(n.click(ann, "mirror-1"))
	var all feat.Keepsakes
	for i, a := range feat.Achievements() {
		n.expect(slices.IndexFunc(feat.Achievements(), func(b feat.Achievement) bool { return b.ID == a.ID }) == i, "ids differ")
		k := feat.KeepsakesOf(nil, func(id feat.AchievementID) bool { return id == a.ID })
		n.expect(k.Hats&all.Hats == 0 && k.Unlocks&all.Unlocks == 0 && (k == feat.Keepsakes{}) == (a.Reward() == ""), "its reward is its own")
		all.Hats, all.Unlocks = all.Hats|k.Hats, all.Unlocks|k.Unlocks
		wear := world.Intent{Verb: world.Restyle, Text: "Ann", Look: look.Look{Hat: a.Hat}}
		if a.Hat != look.Bareheaded {
			n.refused(n.ask(ann, wear), refusal.NotOwned)
			n.refused(n.ask(ann, world.Intent{Verb: world.BuyHat, Look: wear.Look}), refusal.NotEarned)
		}
		if a.Ware != "" {
			n.refused(n.put(ann, string(a.ID), a.Ware, space.Spot{8, 7}, 0), refusal.NotEarned)
		}
		n.must(n.ask(ann, world.Intent{Verb: world.Show, Keepsakes: k}))
		n.wait(0.3)
		if n.must(n.ask(ann, wear)); a.Ware != "" {
			n.must(n.put(ann, string(a.ID), a.Ware, space.Spot{8, 7}, 0))
		}
	}
	for hat := range look.Hats {
		_, given := feat.Giving(hat)
		n.expect(given == hat.Reward() && (!given || all.Hats.Has(hat)), hat.Name()+" is given if it is a reward")
	}
	for _, ware := range shop.Wares() {
		n.expect(all.Unlocks.Has(ware.Number) == ware.Reward, string(ware.Kind)+" is given if it is a reward")
	}
}

func TestWhatAnHeirPlaysAgainIsCountedOnce(t *testing.T) {
	n := shiftOf(t, ann)
	id, _ := n.meal(0)
	n.until("they have all but eaten", func() bool { return n.w.ShiftNow() >= n.w.Parties.At(id).Until-state.Second/4 })
	heir, err := world.Resume(n.file, world.Keep(n.w))
	n.must(err)
	var listener feat.Listener
	figures := feat.Figures{}
	n.hear = func(e state.Event) { figures.Add(listener.Hear(n.w, ann, e)) }
	n.paid(id)
	once := figures["takings"]
	listener.ChangeHost(n.w.Now)
	n.w, n.books = heir, ledger{food: n.books.food}
	for n.course(id) != state.Departing {
		n.tick()
	}
	n.expect(once > 0 && n.seen.events[state.Paid] == 2 && figures["takings"] == once, "it was told twice and counted once")
	n.expect(n.w.Unposted.At("takings")+n.w.Figures.At("takings") == once, "the bar has it once too")
	n.hear(state.Event{Kind: state.Made, Who: ann, Part: recipe.CleanPlate})
	n.expect(figures["plates"] == 1, "what is new is counted")
}
