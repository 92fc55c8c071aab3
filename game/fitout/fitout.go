// Package fitout makes the floor on which a run is played.
package fitout

import (
	"cmp"
	"maps"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/inspect"
	"nightcap/game/state"
)

// Fit is the run's copy of a bar as the player has built it: its shift section applied, and what a kitchen still lacks
// put wherever there is room. It leaves home as it is, and gives the same floor every time.
func Fit(home state.Floor, kinds func(bar.Kind) (bar.Furniture, bool)) state.Floor {
	run := state.Floor{Venue: home.Venue}
	run.Venue.Shift, run.Venue.Shell = bar.Shift{}, home.Venue.Shift.Over(home.Venue.Shell)
	run.Staff = slices.DeleteFunc(slices.Clone(home.Staff), func(h state.Hire) bool { return h.Role == state.Cook })

	s := &site{plan: planOf(run.Venue, run.Staff, home.Regulars), kinds: kinds, taken: takenIDs(home)}
	kept := s.convert(home)
	s.stock()

	for _, p := range s.Pieces {
		record, old := kept[p.ID]
		if !old {
			record = state.Piece{Venue: state.Lounge, Definition: state.HashOf(p.Furniture), Base: build.BaseOf(p.Place)}
		}
		record.Place = p.Place
		run.Pieces = append(run.Pieces, record)
	}
	slices.SortFunc(run.Pieces, func(a, b state.Piece) int { return cmp.Compare(a.Place.ID, b.Place.ID) })
	run.Switches = maps.Clone(home.Switches)
	maps.DeleteFunc(run.Switches, func(id state.ID, _ state.Switch) bool {
		_, old := kept[string(id)]
		return !old || s.Piece(id) == nil
	})
	rewire(&run, home, s.Pieces)
	return run
}

// planOf keeps the regulars' streets, since diners come the same way.
func planOf(v state.Venue, staff []state.Hire, regulars []bar.Regular) inspect.Plan {
	plan := inspect.Plan{Entrance: v.Entrance.At}
	for _, h := range staff {
		plan.Posts = append(plan.Posts, inspect.Place{ID: state.ID(h.Character.ID), At: h.Post.At})
	}
	for _, r := range regulars {
		plan.Streets = append(plan.Streets, inspect.Place{ID: state.ID(r.ID), At: r.Street})
	}
	return plan
}

func takenIDs(home state.Floor) map[string]bool {
	taken := map[string]bool{}
	for _, p := range home.Pieces {
		taken[p.Place.ID] = true
	}
	for _, p := range home.Venue.Shift.Places {
		taken[p.ID] = true
	}
	for _, a := range home.Areas {
		taken[a.ID] = true
	}
	for _, h := range home.Staff {
		taken[h.Character.ID] = true
	}
	for _, r := range home.Regulars {
		taken[r.ID] = true
	}
	return taken
}

// rewire gives the run the areas, specials and wires that still have something to act on.
func rewire(run *state.Floor, home state.Floor, pieces []bar.Piece) {
	f := &bar.File{Furniture: map[bar.Kind]bar.Furniture{}}
	for _, p := range pieces {
		f.Places, f.Furniture[p.Kind] = append(f.Places, p.Place), p.Furniture
	}
	run.Areas = slices.DeleteFunc(slices.Clone(home.Areas), func(a bar.Area) bool { return slices.Contains(home.Venue.Shift.Remove, bar.Tag(a.ID)) })
	run.Venue.Menu = slices.DeleteFunc(slices.Clone(home.Venue.Menu), func(item bar.Item) bool {
		return item.Action == bar.Open && !slices.ContainsFunc(pieces, func(p bar.Piece) bool { return p.Answers(item.Target) })
	})
	f.Areas, f.Menu = run.Areas, run.Venue.Menu
	ends := bar.TerminalsOf(f)
	run.Wires = slices.DeleteFunc(slices.Clone(home.Wires), func(w bar.Wire) bool { return ends.Check(w) != nil })
}
