package world_test

import (
	"slices"
	"testing"

	"nightcap/game/card"
	"nightcap/game/diner"
	"nightcap/game/kitchen"
	"nightcap/game/recipe"
	"nightcap/game/refusal"
	"nightcap/game/shift"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/world"
)

func (n *night) skipTo(day int32) {
	n.both(func(w *state.World) { w.EditRun(func(r *state.Run) { r.Day = day }) })
}

// conjure puts a dish in a place.
func conjure(w *state.World, id recipe.DishID, in state.ID) {
	if dish, ok := recipe.Find(id); ok {
		kitchen.Move(w, dishUp(w, dish, ann), in)
	}
}

// dishUp puts one in a worker's empty hands.
func dishUp(w *state.World, dish recipe.Dish, who state.ID) state.ID {
	plate := kitchen.Dispense(w, recipe.CleanPlate, who)
	for _, part := range dish.Parts {
		kitchen.Give(w, kitchen.Dispense(w, part, ""), who)
	}
	return plate
}

// feed gives a party all that it has ordered.
func (n *night) feed(party state.ID) {
	n.both(func(w *state.World) {
		p := w.Parties.At(party)
		for _, who := range p.Members {
			t := w.Tickets.At(who)
			conjure(w, t.Dish, p.Table)
			if conjure(w, t.Side, p.Table); t.Drink != "" {
				w.Goods.Edit(kitchen.Dispense(w, recipe.Mixed, p.Table), func(g *state.Good) { g.Drink = t.Drink })
			}
		}
		diner.Serve(w, party)
	})
}

// day is what can be counted of one that is perfectly served.
type day struct {
	customers, largest, burst, last, drinks, sides, messes, orders, alike, dirty float64
	lasts                                                                        map[state.Course]float64
	tally                                                                        state.Tally
}

// perfectDay serves everybody at once. One of its tables seats four, so that parties have room to grow.
func (n *night) perfectDay() day {
	n.skipTo(8)
	n.fit("x", "dining-table", space.Spot{5.5, 7.5}, 0)
	n.fit("x-west", "chair", space.Spot{4.7, 7.7}, 0)
	n.fit("x-east", "chair", space.Spot{6.3, 7.7}, 180)
	n.must(n.command(ann, shift.Ready))
	d, w := day{lasts: map[state.Course]float64{}}, n.w
	for w.Run().Phase == state.Serving {
		come, parties := w.Run().Come, w.Parties.Len()
		if n.tick(); w.Run().Come > come {
			d.last, d.burst = (w.ShiftNow() - w.Run().Opened).Seconds(), max(d.burst, float64(w.Parties.Len()-parties))
		}
		for id, p := range w.Parties.All() {
			if d.lasts[p.Course], d.largest = (p.Until - p.Since).Seconds(), max(d.largest, float64(len(p.Members))); ordering(p) && w.ShiftNow() > p.Since {
				n.must(n.click(ann, p.Table))
				n.count(&d, w.Parties.At(id))
				n.feed(id)
			}
		}
		for id, g := range w.Goods.All() {
			if g.Parts.Is(recipe.DirtyPlate) {
				if w.Around(ann).Station(g.In) == "table" {
					d.dirty++
				}
				kitchen.UseUp(w, id)
			}
		}
		for id, m := range w.Messes.All() {
			d.messes += float64(m.Size)
			w.Messes.Delete(id)
		}
	}
	d.tally = w.Tallies.At(state.Lounge)
	d.customers = float64(d.tally.Served)
	return d
}

func (n *night) count(d *day, p state.Party) {
	d.lasts[state.Hungry] = (p.Until - p.Since).Seconds()
	for _, who := range p.Members {
		t := n.w.Tickets.At(who)
		for figure, so := range map[*float64]bool{&d.orders: true, &d.drinks: t.Drink != "", &d.sides: t.Side != "", &d.alike: t.Dish == n.w.Tickets.At(p.Members[0]).Dish} {
			if so {
				*figure++
			}
		}
	}
}

// speed is one over how long it takes for a station to hold something.
func (n *night) speed(at state.ID, want string) float64 {
	start := n.w.Now
	n.until(want, func() bool { return n.holds(at) == want })
	return 1 / (n.w.Now - start).Seconds()
}

// ofDay and ofKitchen have, for each knob, something that a player would see grow as it is turned up.
var ofDay = map[card.Knob]func(day) float64{
	card.Customers:     func(d day) float64 { return d.customers },
	card.Window:        func(d day) float64 { return d.last },
	card.QueuePatience: func(d day) float64 { return d.lasts[state.Queueing] },
	card.OrderPatience: func(d day) float64 { return d.lasts[state.Ordering] },
	card.FoodPatience:  func(d day) float64 { return d.lasts[state.Hungry] },
	card.Choosing:      func(d day) float64 { return d.lasts[state.Choosing] },
	card.Eating:        func(d day) float64 { return d.lasts[state.Dining] },
	card.Mess:          func(d day) float64 { return d.messes / d.orders },
	card.Drinks:        func(d day) float64 { return d.drinks / d.orders },
	card.Sides:         func(d day) float64 { return d.sides / d.orders },
	card.Research:      func(d day) float64 { return float64(d.tally.Research) / d.customers },
	card.PartySize:     func(d day) float64 { return d.largest },
	card.Disposable:    func(d day) float64 { return -d.dirty },
	card.SelfClear:     func(d day) float64 { return -d.dirty },
	card.Rushes:        func(d day) float64 { return d.burst },
	card.Seconds:       func(d day) float64 { return d.orders / d.customers },
	card.Sheep:         func(d day) float64 { return d.alike / d.orders },
}

var ofKitchen = map[card.Knob]func(*night) float64{
	card.Prices: func(n *night) float64 {
		id, _ := n.meal(0)
		n.paid(id)
		return float64(n.w.Tallies.At(state.Lounge).Takings)
	},
	card.Tips: func(n *night) float64 {
		id, _ := n.meal(0)
		n.paid(id)
		return float64(n.w.Tallies.At(state.Lounge).Tips)
	},
	card.RestPatience: func(n *night) float64 {
		id, p := n.open()
		n.must(n.click(ann, p.Table))
		n.w.Tickets.Edit(p.Members[0], func(t *state.Ticket) { t.Side = "chips" })
		conjure(n.w, "burger", p.Table)
		n.wait(0.2)
		return float64(n.w.Parties.At(id).Until - n.w.Parties.At(id).Since)
	},
	card.Cooking: func(n *night) float64 { n.must(n.click(ann, "patties", "hob")); return n.speed("hob", "patty/cooked") },
	card.Burning: func(n *night) float64 {
		n.prepare(ann, "patty/cooked")
		n.must(n.click(ann, "hob"))
		return n.speed("hob", "patty/burnt")
	},
	card.Handiwork: func(n *night) float64 {
		n.must(n.click(ann, "onions", "knife"))
		n.must(n.work(ann, "knife"))
		return n.speed("knife", "onion/sliced")
	},
	card.Machines: func(n *night) float64 {
		n.fit("blender", "blender", space.Spot{12, 6}, 180)
		n.must(n.click(ann, "onions", "blender"))
		return n.speed("blender", "onion/sliced")
	},
	card.Staling: func(n *night) float64 {
		n.must(n.click(ann, "buns"))
		n.wait(10)
		_, bun, _ := n.w.TopOf(ann)
		return -float64(n.w.Freshness(bun))
	},
	card.ShopPrices: func(n *night) float64 {
		n.endow(100, 100)
		n.must(n.learn(ann, "hob"))
		n.must(n.put(ann, "new", "hob", space.Spot{12, 6}, 0))
		return float64(100 - n.w.Run().Till)
	},
	card.Plates: func(n *night) float64 { kitchen.Restock(n.w); return float64(len(n.w.GoodsIn("plates"))) },
	card.Picky: func(n *night) float64 {
		conjure(n.w, "burger", "shelf")
		n.wait(60)
		id, p := n.open()
		n.must(n.click(ann, p.Table, "shelf"))
		_ = n.click(ann, p.Table) // which is refused by those who are picky
		return -float64(n.course(id))
	},
}

func TestEveryCardHasItsEffect(t *testing.T) {
	file := testBar(t, "kitchen")
	with := func(seed uint64, ids ...card.ID) *night {
		n := newShift(t, file, seed, ann)
		for _, id := range ids {
			n.w.Cards.Put(id, 1)
		}
		return n
	}
	days := func(ids ...card.ID) []day {
		return []day{with(1, ids...).perfectDay(), with(2, ids...).perfectDay(), with(3, ids...).perfectDay()}
	}
	usual := days()
	if len(card.All()) < 20 {
		t.Errorf("there are only %d cards", len(card.All()))
	}
	for _, c := range card.All() {
		var played []day
		for knob, turn := range c.Knobs {
			var change float64
			if figure := ofDay[knob]; figure != nil {
				if played == nil {
					played = days(c.ID)
				}
				for i := range played {
					change += figure(played[i]) - figure(usual[i])
				}
			} else if figure := ofKitchen[knob]; figure != nil {
				change = figure(with(1, c.ID)) - figure(with(1))
			}
			if change*float64(turn) <= 0 {
				t.Errorf("%s turns %s by %d, which changed it by %v", c.ID, knob, turn, change)
			}
		}
		for _, id := range c.Dishes {
			listed := func(d recipe.Dish) bool { return d.ID == id }
			if !slices.ContainsFunc(diner.Menu(with(1, c.ID).w), listed) || slices.ContainsFunc(diner.Menu(with(1).w), listed) {
				t.Errorf("%s does not add %s", c.ID, id)
			}
		}
	}
}

// starDay is the preparation after day 3.
func starDay(t *testing.T, seed uint64, workers ...state.ID) (*night, [2]card.ID) {
	n := newShift(t, testBar(t, "kitchen"), seed, workers...)
	n.skipTo(3)
	for _, who := range workers {
		_ = n.command(who, shift.Ready) // the last may find that service has begun
	}
	n.both(func(w *state.World) { w.EditRun(func(r *state.Run) { r.Next = 0 }) })
	n.wait(0.1)
	n.expect(shift.Stars(n.w) == 1 && n.w.Ballots.Len() == 1, "the third day earns a star")
	return n, n.w.Ballots.At(state.Lounge).Cards
}

func (n *night) vote(who state.ID, id card.ID) error {
	return n.ask(who, world.Intent{Verb: world.Shift, Shift: shift.Command{Op: shift.Vote, Card: id}})
}

func TestAVoteAlwaysEndsInOneCard(t *testing.T) {
	ties := map[bool]int{}
	for seed := range uint64(8) {
		n, cards := starDay(t, seed, ann, bo)
		n.refused(n.vote(cy, cards[0]), refusal.NotWorker)
		n.refused(n.vote(ann, "no-such-card"), refusal.NoBallot)
		n.must(n.vote(ann, cards[0]))
		n.reload()
		n.must(n.vote(bo, cards[1]))
		n.expect(n.w.Cards.Len() == 1 && n.w.Ballots.Len() == 0, "a tie is broken")
		ties[n.w.Cards.Has(cards[0])]++
	}
	if len(ties) != 2 {
		t.Error("ties always go one way")
	}

	n, cards := starDay(t, 1, ann, bo, cy)
	n.must(n.vote(bo, cards[0]))
	n.must(n.vote(ann, cards[1]))
	n.both(func(w *state.World) { world.Leave(w, key(1)) })
	n.wait(1)
	n.expect(n.w.Cards.Len() == 0, "one of two is not most")
	n.must(n.command(ann, shift.Ready))
	n.must(n.command(cy, shift.Ready))
	n.expect(n.w.Cards.Len() == 1 && n.w.Cards.Has(cards[1]), "opening settles it, without the leaver's vote")
}

func TestNoPartyIsLargerThanThereArePlates(t *testing.T) {
	n := shiftOf(t, ann)
	n.w.Cards.Put("big-families", 1)
	n.w.Cards.Put("heirloom-china", 1)
	kitchen.Restock(n.w)
	plates := len(n.w.GoodsIn("plates"))
	if d := n.perfectDay(); int(d.largest) > plates {
		t.Errorf("a party of %v came, with %d plates", d.largest, plates)
	}
}
