package world

import (
	"cmp"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/card"
	"nightcap/game/diner"
	"nightcap/game/kitchen"
	"nightcap/game/recipe"
	"nightcap/game/shift"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/talk"
)

// shiftSoundness adds the checks of a run's tables.
func shiftSoundness(all checks, w *state.World) {
	const lastDay = 100_000
	steady := func(s state.Steady) bool { return OnClock(s.Since) && max(s.PerSecond, -s.PerSecond) <= 1_000_000 }
	spot := func(p space.Vec) bool { return placed(space.Floor(p), 0, p[1]) }
	dish := func(id recipe.DishID) bool { _, known := recipe.Find(id); return known || id == "" }
	each(all, w.Floors, func(id state.FloorID, f state.Floor) error {
		return cmp.Or(possible(id == state.Home || id == state.Premises), soundFloor(f))
	})
	each(all, w.Runs, func(_ state.ID, r state.Run) error {
		site := r.Site.Size <= state.Large && r.Site == shift.Tidy(r.Site)
		return possible(site && r.Phase <= state.Lost && r.Day >= 0 && r.Day <= lastDay && r.Come >= 0 && OnClock(r.Opened, r.Next, r.Early))
	})
	dealt := func(id card.ID) bool { _, known := card.Find(id); return known }
	each(all, w.Cards, func(id card.ID, _ int32) error { return possible(dealt(id)) })
	each(all, w.Ballots, func(_ state.ID, b state.Ballot) error { return possible(dealt(b.Cards[0]) && dealt(b.Cards[1])) })
	each(all, w.Stocks, func(_ bar.Kind, s state.Stock) error { return possible(min(s.Bought, s.Stored) >= 0) })
	each(all, w.Clocks, func(_ state.ID, c state.Clock) error { return possible(OnClock(c.At, c.Since)) })
	each(all, w.Workers, func(id state.ID, k state.Worker) error {
		return possible(id != "" && OnClock(k.Awaited) && w.Workers.Len() <= shift.MaxWorkers)
	})
	each(all, w.Tallies, func(_ state.ID, t state.Tally) error { return possible(t.Lost <= state.Departing && OnClock(t.Over)) })
	each(all, w.Shares, func(_ state.ID, s state.Share) error { return possible(s.Name == talk.CleanName(s.Name)) })
	each(all, w.Goods, func(id state.ID, g state.Good) error {
		f := g.Flight
		flight := spot(f.From) && spot(f.To) && OnClock(f.Since, f.Until) && (!g.Flying() || g.In == "")
		return possible(id != "" && recipe.Possible(g.Parts) && g.Slot >= 0 && steady(g.Fresh) && steady(g.Progress) && placed(g.At, 0) && flight)
	})
	each(all, w.Messes, func(_ state.ID, m state.Mess) error {
		return possible(m.Size >= 1 && m.Size <= state.MessSizes && placed(m.At, 0) && steady(m.Progress) && w.Messes.Len() <= kitchen.MaxMesses)
	})
	each(all, w.Fires, func(_ state.ID, f state.Fire) error { return possible(OnClock(f.Spreads) && steady(f.Progress)) })
	each(all, w.Parties, func(_ state.ID, p state.Party) error {
		stranger := slices.ContainsFunc(p.Members, func(who state.ID) bool { return w.People.At(who).Role != state.Diner })
		sized := len(p.Members) > 0 && len(p.Members) <= diner.MaxParty
		return possible(sized && !stranger && p.Course >= state.Approaching && p.Course <= state.Departing && OnClock(p.Since, p.Until))
	})
	each(all, w.Tickets, func(_ state.ID, t state.Ticket) error {
		return possible(dish(t.Dish) && dish(t.Side) && OnClock(t.Since))
	})
}

func soundFloor(f state.Floor) error {
	if max(len(f.Pieces), len(f.Areas), len(f.Staff)+len(f.Regulars), len(f.Switches)) > bar.MaxPieces || len(f.Wires) > bar.MaxWires {
		return possible(false)
	}
	err := soundVenue(f.Venue)
	for _, p := range f.Pieces {
		err = cmp.Or(err, p.Place.Check())
	}
	for _, wire := range f.Wires {
		err = cmp.Or(err, wire.Check())
	}
	for _, a := range f.Areas {
		err = cmp.Or(err, a.Check())
	}
	for _, h := range f.Staff {
		staff := h.Role == state.Bartender || h.Role == state.Cook || h.Role == state.Caretaker
		err = cmp.Or(err, possible(staff && soundCharacter(h.Character) && placed(h.Post.At, h.Post.Heading)))
	}
	for _, r := range f.Regulars {
		err = cmp.Or(err, soundRegular(r, f.Venue.Menu))
	}
	for _, s := range f.Switches {
		err = cmp.Or(err, possible(OnClock(s.Since)))
	}
	return err
}
