package machine

import (
	"cmp"
	"slices"
	"strings"

	"nightcap/game/bar"
	"nightcap/game/kitchen"
	"nightcap/game/plant"
	"nightcap/game/recipe"
	"nightcap/game/state"
)

// SwingTime is each way.
const SwingTime = 2 * state.Beat

// insert has every inserter give before any takes, so that each finds the stations as the others have left them.
func insert(w *state.World, inserters []plant.Job) {
	now := w.ShiftNow()
	var idle []plant.Job
	promised := map[state.ID]bool{}
	for _, job := range inserters {
		stroke := w.Strokes.At(job.ID)
		switch laden := w.Laden(job.ID); {
		case job.To == "" || !w.On(job.ID):
		case laden && now < stroke.Gave:
			promised[w.Layout(state.Lounge).Lead(job.To)] = true
		case laden:
			give(w, job, stroke)
		case job.From != "" && now >= stroke.Gave+SwingTime:
			idle = append(idle, job)
		}
	}
	// Whoever has waited longest goes first, so that two at one station take turns.
	slices.SortStableFunc(idle, func(a, b plant.Job) int { return cmp.Compare(w.Strokes.At(a.ID).Took, w.Strokes.At(b.ID).Took) })
	for _, job := range idle {
		if to := w.Layout(state.Lounge).Lead(job.To); !promised[to] && take(w, job) {
			promised[to] = true
		}
	}
}

// fits reports whether an inserter may give something now. What joins a good that is there takes up no room.
func fits(w *state.World, job plant.Job, parts recipe.Parts) bool {
	into, err := kitchen.Receives(w, job.To, parts)
	return err == nil && (into != "" || job.Room == 0 || kitchen.Room(w, job.To) > int(job.Room)) && !kitchen.Awaits(w, job.To)
}

func give(w *state.World, job plant.Job, stroke state.Stroke) {
	if id, g, _ := w.TopOf(job.ID); fits(w, job, g.Parts) {
		if kitchen.Give(w, id, job.To); stroke.Gave != w.ShiftNow() {
			stroke.Gave = w.ShiftNow()
			w.Strokes.Put(job.ID, stroke)
		}
	}
}

func take(w *state.World, job plant.Job) bool {
	from := w.Layout(state.Lounge).Station(job.From)
	offer, found := kitchen.Offers(w, job.From, func(parts recipe.Parts) bool {
		return Passes(job.Filter, parts) && ready(from, job.Filter, parts) && fits(w, job, parts)
	})
	if !found {
		return false
	}
	stroke := state.Stroke{Took: w.ShiftNow(), Gave: w.ShiftNow() + SwingTime}
	if t := w.Plant().Tile(job.From); t != nil {
		rider, _ := riderOf(w.Riders(t.Run), offer.ID, w.Goods.At(offer.ID))
		stroke.Cell = rider.Was
	}
	w.Strokes.Put(job.ID, stroke)
	offer.Lift(w, job.ID)
	return true
}

// ready holds an inserter back from what a station has yet to work on, unless its filter asks for that very stage. With
// no filter, it takes only dirty plates from a table, and leaves the tools.
func ready(from bar.Station, filter bar.Filter, parts recipe.Parts) bool {
	switch {
	case from == bar.Inserter, from == bar.Flinger:
		return false
	case strings.Contains(string(filter), "/"):
		return true
	case filter == "" && from == bar.Table:
		return parts.Is(recipe.DirtyPlate)
	case filter == "" && (from == bar.MopStand || from == bar.Extinguisher):
		return false
	}
	return !kitchen.Unfinished(from, parts)
}
