package world

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/machine"
	"nightcap/game/plant"
	"nightcap/game/state"
)

// machineSoundness adds the checks of what machines are told, and what they record.
func machineSoundness(all checks, w *state.World) {
	cell := func(n int32) bool { return n >= -1 && n <= plant.Cells*bar.MaxPieces }
	beats := func(times ...state.Tick) bool {
		return OnClock(times...) && !slices.ContainsFunc(times, func(t state.Tick) bool { return t%state.Beat != 0 })
	}
	senseless := func(p state.Piece) bool { return !machine.Sensible(p.Place) }
	each(all, w.Pieces, func(_ state.ID, p state.Piece) error { return possible(!senseless(p)) })
	each(all, w.Edits, func(_ state.ID, e state.Edit) error { return possible(e.Place == nil || machine.Sensible(*e.Place)) })
	each(all, w.Floors, func(_ state.FloorID, f state.Floor) error { return possible(!slices.ContainsFunc(f.Pieces, senseless)) })
	each(all, w.Goods, func(_ state.ID, g state.Good) error {
		return possible(g.Ride.From <= plant.Above && cell(g.Ride.Cell) && beats(g.Ride.Since) && (!g.Riding() || g.In != ""))
	})
	each(all, w.Odometers, func(_ state.ID, c state.Clock) error {
		return possible(beats(c.At, c.Since) && w.Odometers.Len() <= bar.MaxPieces)
	})
	each(all, w.Strokes, func(_ state.ID, s state.Stroke) error {
		return possible(OnClock(s.Took, s.Gave) && cell(s.Cell) && w.Strokes.Len() <= bar.MaxPieces)
	})
	each(all, w.Turns, func(_ state.ID, turn uint8) error { return possible(turn <= uint8(plant.Right)) })
	each(all, w.Levels, func(_ state.ID, l state.Level) error { return possible(l <= state.Brimful) })
}
