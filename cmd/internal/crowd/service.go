package crowd

import (
	"fmt"
	"slices"

	"nightcap/assets"
	"nightcap/game/bar"
	"nightcap/game/diner"
	"nightcap/game/kitchen"
	"nightcap/game/move"
	"nightcap/game/recipe"
	"nightcap/game/shift"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/world"
	"nightcap/render/scene"
	"nightcap/render/view"
)

// Service is the lounge in the middle of a late day's service, with so many diners at any time, and every table and booth
// given over to them. Dishes come by themselves, and the workers only carry things about.
func Service(diners int) (*Crowd, error) {
	const workers, filling = 4, 60 * state.Second
	file, err := assets.Bar(assets.Lounge)
	if err != nil {
		return nil, err
	}
	for i, p := range file.Places {
		if p.Kind == "table" || p.Kind == "booth" {
			file.Places[i].Tags = append(slices.Clone(p.Tags), bar.DiningTag)
		}
	}
	w := world.Open(file, 1)
	c := &Crowd{World: w, scene: scene.New(), diners: diners}
	for i := range workers {
		name := fmt.Sprint("Cook ", i+1)
		c.cooks = append(c.cooks, world.Join(w, state.Key(name), world.Profile{Name: name, Look: dressed(i)}, false))
	}
	for range 2 { // to prepare, and to open
		for _, who := range c.cooks[:min(workers, 1+w.Workers.Len()*workers)] {
			if err := turnSign(w, who); err != nil && w.Run().Phase != state.Serving {
				return nil, err
			}
		}
	}
	w.EditRun(func(r *state.Run) { r.Day, r.Next = shift.DaysToWin, 0 })
	c.Shot = &view.Camera{Eye: space.Vec{8.2, 3.3, 13.2}, Target: space.Vec{14, 0.6, 6.5}, FOV: 55}
	for range filling {
		c.Step()
	}
	c.opened = w.Now
	return c, nil
}

func turnSign(w *state.World, who state.ID) error {
	sign := world.Catalog().Tagged(w, who, bar.SignTag)[0]
	move.Release(w, who, space.Floor(sign.Pos).Add(sign.Front), 0)
	press, _ := sign.Aim(w.Around(who).Field, w.Where(who), w.Where(who).Eyes)
	return world.Do(w, who, world.Intent{Verb: world.Use, Press: press})
}

// serve keeps the service going: the queue full and never out of patience, the hobs busy, and each table seen to in turn.
func (c *Crowd) serve() {
	const arrival, attention, wander = state.Second / 2, 4 * state.Second, 3 * state.Second
	w := c.World
	if short := c.diners - w.Diners.Len(); short > 0 && w.Now%arrival == 0 {
		diner.Arrive(w, min(short, 1+w.Dice().IntN(2)))
	}
	for id, p := range w.Parties.All() {
		if p.Course == state.Queueing && p.Until-w.ShiftNow() < state.Second {
			w.Parties.Edit(id, func(p *state.Party) { p.Until += diner.Lasts(w, p.Course) })
		}
	}
	stations := w.Layout(state.Lounge).Stations
	for _, s := range stations {
		if id := state.ID(s.ID); w.Now%attention == state.Turn(id, attention) {
			c.tend(id, s.Station())
		}
	}
	for _, who := range c.cooks {
		if w.Now%wander == state.Turn(who, wander) && !w.Walks.Has(who) {
			to := stations[w.Dice().IntN(len(stations))]
			if at, ok := move.Vacancy(w, who, to.At.Add(to.Heading.Dir()), 2, w.Where(who).Spot(), func(space.Spot) bool { return true }); ok {
				move.Send(w, who, at, to.Heading+180)
			}
			if !w.Laden(who) {
				conjure(w, "burger", who)
			}
		}
	}
}

func (c *Crowd) tend(id state.ID, station bar.Station) {
	w := c.World
	top, held, laden := w.TopOf(id)
	switch _, party, taken := w.PartyAt(id); {
	case station == bar.Hob && !laden:
		kitchen.Dispense(w, "meat/raw", id)
	case station == bar.Hob && held.Parts.Is("meat/well-done"):
		kitchen.Eat(w, top)
	case station == bar.Table && !taken:
		for _, left := range w.GoodsIn(id) {
			w.Goods.Delete(left)
		}
	case party.Course == state.Ordering:
		if act, err := diner.Plan(w, c.cooks[0], id); err == nil {
			act.Do()
		}
	case party.Course == state.Hungry:
		for _, who := range party.Members {
			t := w.Tickets.At(who)
			conjure(w, t.Dish, id)
			if conjure(w, t.Side, id); t.Drink != "" {
				w.Goods.Edit(kitchen.Dispense(w, recipe.Mixed, id), func(g *state.Good) { g.Drink = t.Drink })
			}
		}
	}
}

func conjure(w *state.World, id recipe.DishID, in state.ID) {
	if dish, ok := recipe.Find(id); ok {
		w.Goods.Edit(kitchen.Dispense(w, recipe.CleanPlate, in), func(g *state.Good) {
			g.Parts, g.Fresh = recipe.Of(append(slices.Clone(dish.Parts), recipe.CleanPlate)...), state.Steady{Milli: state.FreshFor}
		})
	}
}
