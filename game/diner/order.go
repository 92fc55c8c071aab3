package diner

import (
	"cmp"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/card"
	"nightcap/game/drink"
	"nightcap/game/kitchen"
	"nightcap/game/recipe"
	"nightcap/game/refusal"
	"nightcap/game/state"
)

const (
	// DrinksDay is the first on which diners order them.
	DrinksDay = 3
	// DrinkPrice is the same for all.
	DrinkPrice bar.Coins = 2
	// extras is how many diners in a hundred add a side, and how many a drink.
	extras int32 = 30
)

// needs is worked out once, since the menu is asked for in every frame.
var needs = func() map[recipe.DishID][]bar.Station {
	all := map[recipe.DishID][]bar.Station{}
	for _, d := range recipe.Dishes() {
		all[d.ID] = kitchen.Needed(d.Parts)
	}
	return all
}()

// Menu lists the dishes and sides that have had their day and that the kitchen can make.
func Menu(w *state.World) (dishes []recipe.Dish) {
	for _, d := range recipe.Dishes() {
		if day := Joined(w, d); day > 0 && day <= w.Run().Day && kitchen.Has(w, needs[d.ID]...) {
			dishes = append(dishes, d)
		}
	}
	return dishes
}

// Joined is the day on which a dish joins this run's menu: its own, or that of a card which brought it sooner. 0 is never.
func Joined(w *state.World, d recipe.Dish) int32 {
	for id, taken := range w.Cards.All() {
		if c, _ := card.Find(id); slices.Contains(c.Dishes, d.ID) && (d.Day == 0 || taken < d.Day) {
			d.Day = taken
		}
	}
	return d.Day
}

// Wants is the one word for what someone is waiting for: "order", a dish, a side or a drink. It is empty for nothing.
func Wants(w *state.World, who state.ID) string {
	if p, ok := w.PartyOf(who); ok && p.Course == state.Ordering {
		return "order"
	}
	t := w.Tickets.At(who)
	return cmp.Or(string(t.Dish), string(t.Side), string(t.Drink))
}

// takeOrder has a party say what it wants. Today's new dishes are in demand.
func takeOrder(w *state.World, id state.ID) {
	var mains, sides []recipe.DishID
	day := w.Run().Day
	for _, d := range Menu(w) {
		if d.Side {
			sides = append(sides, d.ID)
		} else if mains = append(mains, d.ID); Joined(w, d) == day {
			mains = append(mains, d.ID)
		}
	}
	var drinks []bar.ItemID
	for _, item := range w.Venues.At(state.Lounge).Menu {
		if item.Kind == bar.Drink && day >= DrinksDay && kitchen.Has(w, bar.Shaker) {
			drinks = append(drinks, item.ID)
		}
	}
	p, dice := w.Parties.At(id), w.Dice()
	for _, who := range p.Members {
		t := state.Ticket{Since: w.ShiftNow()}
		if len(mains) > 0 {
			if t.Dish = mains[dice.IntN(len(mains))]; w.Knob(card.Sheep) > 0 {
				mains = []recipe.DishID{t.Dish}
			}
		}
		if len(sides) > 0 && dice.Int32N(100) < state.Scaled(w, card.Sides, extras) {
			t.Side = sides[dice.IntN(len(sides))]
		}
		if len(drinks) > 0 && dice.Int32N(100) < state.Scaled(w, card.Drinks, extras) {
			t.Drink = drinks[dice.IntN(len(drinks))]
		}
		w.Tickets.Put(who, t)
	}
	enter(w, id, p, state.Hungry)
	Serve(w, id)
}

// fill crosses off a ticket what a good is, and gives the price of that and how many lines it was. A dish goes only to
// someone who ordered it, whatever is beside it.
func fill(t state.Ticket, g state.Good) (rest state.Ticket, price bar.Coins, lines int) {
	if g.Parts.Is(recipe.Mixed) && g.Drink == t.Drink && t.Drink != "" {
		t.Drink = ""
		return t, DrinkPrice, 1
	}
	main, sides := recipe.Served(g.Parts)
	if main.ID != "" && main.ID != t.Dish {
		return t, 0, 0
	}
	if main.ID != "" {
		t.Dish, price, lines = "", main.Price, 1
	}
	if side, _ := recipe.Find(t.Side); slices.Contains(sides, t.Side) {
		t.Side, price, lines = "", price+side.Price, lines+1
	}
	return t, price, lines
}

// taker is the member of a party whose ticket a good would do most for, or empty.
func taker(w *state.World, p state.Party, g state.Good) (best state.ID) {
	if stale(w, g) {
		return ""
	}
	most := 0
	for _, who := range p.Members {
		t := w.Tickets.At(who)
		_, _, lines := fill(t, g)
		// Of two who want the dish, a plain one goes to whoever has no side to wait for.
		if score := 2 * lines; lines > 0 {
			if t.Side == "" {
				score++
			}
			if score > most {
				best, most = who, score
			}
		}
	}
	return best
}

func stale(w *state.World, g state.Good) bool {
	return len(g.Parts.Food()) > 0 && 100*w.Freshness(g) < float32(w.Knob(card.Picky))
}

// Serve has a party help itself to whatever it ordered that is on its table, however and whenever that got there.
func Serve(w *state.World, id state.ID) {
	p := w.Parties.At(id)
	if p.Course != state.Hungry && p.Course != state.Expecting {
		return
	}
	next, patience := state.Course(0), w.Patience(p)
	for _, good := range w.GoodsIn(p.Table) {
		g := w.Goods.At(good)
		who := state.ID("")
		if g.For == "" {
			who = taker(w, p, g)
		}
		if who == "" {
			continue
		}
		before := w.Tickets.At(who)
		rest, price, _ := fill(before, g)
		w.Tickets.Put(who, rest)
		p.Bill, p.Tip = p.Bill+price, p.Tip+tip(price, patience, w.Freshness(g))
		w.Emit(state.Event{Kind: state.Delivered, Who: who, What: p.Table, Part: g.Parts[len(g.Parts)-1], Coins: price})
		if g.For = who; g.Parts.Drink() {
			kitchen.Eat(w, good)
			drink.Pour(w, who, g.Drink)
		} else {
			w.Goods.Put(good, g)
		}
		// A drink or a side that comes early does not start the short wait for the rest.
		if w.Parties.Put(id, p); p.Course == state.Expecting || before.Dish != rest.Dish {
			next = state.Expecting
		}
	}
	if !slices.ContainsFunc(p.Members, func(who state.ID) bool { return Wants(w, who) != "" }) {
		next = state.Dining
		for _, who := range p.Members {
			w.Tickets.Delete(who)
		}
	}
	if next != 0 {
		enter(w, id, p, next)
	}
}

// Plan is what a worker's press on a station would do, now that tables may have diners.
func Plan(w *state.World, who, at state.ID) (kitchen.Act, error) {
	at = w.Layout(state.Lounge).Lead(at)
	id, p, taken := w.PartyAt(at)
	if !taken || kitchen.Able(w, who) != nil {
		return kitchen.Plan(w, who, at)
	}
	serve := func() (kitchen.Act, error) {
		wanted := slices.DeleteFunc(slices.Clone(w.GoodsIn(who)), func(good state.ID) bool { return taker(w, p, w.Goods.At(good)) == "" })
		if _, held, _ := w.TopOf(who); len(wanted) == 0 && stale(w, held) {
			return kitchen.Act{}, refusal.Stale
		} else if len(wanted) == 0 {
			return kitchen.Plan(w, who, at)
		}
		act, err := kitchen.Putting(w, who, at, wanted[:1])
		return kitchen.Act{Prompt: act.Prompt, Do: func() {
			for _, good := range wanted { // one at a time, so that a second burger for another table stays in hand
				if act, err := kitchen.Putting(w, who, at, []state.ID{good}); err == nil && taker(w, p, w.Goods.At(good)) != "" {
					act.Do()
					Serve(w, id)
				}
			}
		}}, err
	}
	if p.Course != state.Ordering {
		return serve()
	}
	return kitchen.Act{Prompt: "Take the order", Do: func() {
		w.Credit(who, state.TakingOrders)
		w.Emit(state.Event{Kind: state.Noted, Who: who, What: at})
		takeOrder(w, id)
	}}, nil
}
