package fitout

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/layout"
	"nightcap/game/solid"
	"nightcap/game/space"
	"nightcap/game/state"
)

// convert lays the bar out with its shift section applied. The file's pieces are taken on trust, and the player's give
// way. It returns the records of the pieces that may have stayed.
func (s *site) convert(home state.Floor) map[string]state.Piece {
	shift := home.Venue.Shift
	before, after := layout.New(home.Venue.Shell, nil), layout.New(shift.Over(home.Venue.Shell), nil)
	var placed, filed, built, gone []bar.Piece
	displaced := map[string]bool{}
	for _, p := range shift.Places {
		if def, known := s.kinds(p.Kind); known {
			placed, displaced[p.ID] = append(placed, bar.Piece{Place: p, Furniture: def}), true
		}
	}
	kept := map[string]state.Piece{}
	for _, record := range home.Pieces {
		def, _ := s.kinds(record.Place.Kind)
		p := bar.Piece{Place: record.Place, Furniture: def}
		asFiled := record.Base == build.BaseOf(p.Place)
		switch {
		case shift.Removes(p), displaced[p.ID], backed(before, p) && !backed(after, p), !asFiled && stranded(before, after, p):
			gone = append(gone, p)
			continue
		case asFiled:
			filed = append(filed, p)
		default:
			built = append(built, p)
		}
		kept[p.ID] = record
	}
	s.Layout = after
	s.lay(slices.Concat(withoutRiders(filed, gone), placed))
	s.readmit(withoutRiders(built, gone), slices.Concat(shapesOf(placed...), aisles(placed, tight)))
	return kept
}

// backed reports whether a piece that hangs on a wall has one behind it.
func backed(building *layout.Layout, p bar.Piece) bool {
	const depth = 0.35 // metres
	behind := space.Ray{From: space.Lift(p.At, p.Height+depth/2), Dir: space.Lift(p.Heading.Dir().Mul(-1), 0)}
	_, wall := building.Cast(behind, depth, "")
	return wall && p.Furniture.Mount == bar.OnWall
}

// stranded reports whether the rebuilding leaves a piece off the floor, in a wall, or under another ceiling.
func stranded(before, after *layout.Layout, p bar.Piece) bool {
	was, is := roomAt(before.Shell, p.At), roomAt(after.Shell, p.At)
	inWall := func(building *layout.Layout) bool {
		mine := shapesOf(p)
		return slices.ContainsFunc(building.Whole(), func(s solid.Solid) bool { return meet(mine, []solid.Shape{s.Shape}) })
	}
	return was != nil && (is == nil || p.Furniture.Mount == bar.OnCeiling && is.Ceiling != was.Ceiling) || inWall(after) && !inWall(before)
}

// footprint is the room that a piece takes up. One with no solids, such as a pad or a vase, takes a little.
func footprint(p bar.Piece) []solid.Shape {
	const little = 0.2 // metres
	if shapes := shapesOf(p); len(shapes) > 0 {
		return shapes
	}
	if p.Furniture.Device == "" && p.Furniture.Mount != bar.OnTop {
		return nil
	}
	return []solid.Shape{solid.Cylinder(space.Lift(p.At, p.Height), little, little)}
}
