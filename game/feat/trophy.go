package feat

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/door"
	"nightcap/game/space"
	"nightcap/game/state"
)

const trophy bar.Kind = "trophy"

// Builder makes changes to the furniture, as build mode would.
type Builder func(w *state.World, who state.ID, changes []build.Change)

// ledges is where trophies stand on each model of back shelf, in its own space, the best place first.
var ledges = map[bar.Model][]space.Vec{
	"back-bar":     slices.Concat(along(0.26, 2.82, 2.7), along(0.44, 1, 1.25), along(0.26, 2.82, 2.2)),
	"bamboo-shelf": along(0.18, 1, 0.6, 1.3, 2),
	"wine-rack":    along(0.28, 2.27, 0.35),
}

func along(ahead, height float32, aside ...float32) (spots []space.Vec) {
	for _, z := range aside {
		spots = append(spots, space.Vec{ahead, height, z}, space.Vec{ahead, height, -z})
	}
	return spots
}

// shelve stands a trophy on the back shelf for a run that was won here, or by the owner anywhere. It waits for the lounge
// to be in play and the owner to be its host, since only then is what is built kept.
func shelve(w *state.World, builder Builder) {
	t := w.Trophies.At(state.Lounge)
	due := max(t.Brought, w.Figures.At(RunsWon))
	if t.Given >= due || w.Running() || door.StandIn(w) != "" {
		return
	}
	if place, room := vacancy(w); room {
		builder(w, state.Management, []build.Change{{After: &place}})
		w.Emit(state.Event{Kind: state.Shelved, What: state.ID(place.ID)})
		t.Given++
	} else {
		t.Given = due // the rest are the winners' to place
	}
	w.Trophies.Put(state.Lounge, t)
}

func vacancy(w *state.World) (bar.Place, bool) {
	const elbow = 0.3 // metres
	pieces := w.Layout(state.Lounge).Pieces
	if !w.Kinds.Has(trophy) || len(pieces) >= bar.MaxPieces {
		return bar.Place{}, false
	}
	for _, shelf := range pieces {
		for _, spot := range ledges[shelf.Furniture.Model] {
			at := shelf.Placement().Point(spot)
			taken := slices.ContainsFunc(pieces, func(p bar.Piece) bool { return p.Placement().At.Sub(at).Len() < elbow })
			if !taken && !shelf.Furniture.Moves() {
				id := build.FreeID(w, trophy, func(id string) bool { return w.Edits.Has(state.ID(id)) })
				return bar.Place{ID: id, Kind: trophy, At: space.Floor(at), Height: at[1], Heading: shelf.Heading}, true
			}
		}
	}
	return bar.Place{}, false
}
