// Package fitout makes the floor on which a run is played.
package fitout

import (
	"cmp"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/state"
)

// Fit is the run's copy of a bar as the player has built it.
func Fit(home state.Floor, kinds func(bar.Kind) (bar.Furniture, bool)) state.Floor {
	run, shift := home, home.Venue.Shift
	run.Venue.Shift, run.Regulars = bar.Shift{}, nil
	run.Venue.Shell = shift.Over(home.Venue.Shell)
	run.Staff = slices.DeleteFunc(slices.Clone(home.Staff), func(h state.Hire) bool { return h.Role == state.Cook })
	run.Pieces = slices.DeleteFunc(slices.Clone(home.Pieces), func(p state.Piece) bool {
		def, _ := kinds(p.Place.Kind)
		return slices.ContainsFunc(shift.Remove, bar.Piece{Place: p.Place, Furniture: def}.Answers)
	})
	for _, p := range shift.Places {
		if def, ok := kinds(p.Kind); ok {
			run.Pieces = append(run.Pieces, state.Piece{Venue: state.Lounge, Definition: state.HashOf(def), Place: p})
		}
	}
	slices.SortFunc(run.Pieces, func(a, b state.Piece) int { return cmp.Compare(a.Place.ID, b.Place.ID) })
	return run
}
