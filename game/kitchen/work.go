package kitchen

import (
	"nightcap/game/bar"
	"nightcap/game/card"
	"nightcap/game/link"
	"nightcap/game/recipe"
	"nightcap/game/refusal"
	"nightcap/game/state"
	"nightcap/game/use"
)

const (
	mopRate   = 4 * full
	sprayRate = 6 * full
	// smoulder is how long burnt food takes to catch fire, in seconds.
	smoulder = 8
)

// job is what a worker would be getting on with.
type job struct {
	name string
	on   state.ID // the good, mess or fire; empty for a drink that has yet to be poured
	rate int32
}

func jobAt(w *state.World, who, at state.ID) (job, error) {
	if err := Able(w, who); err != nil {
		return job{}, err
	}
	_, held, _ := w.TopOf(who)
	station := floor(w).Station(at)
	switch {
	case station == "" && !w.Messes.Has(at):
		return job{}, refusal.NoWork
	case w.Fires.Has(at) && held.Parts.Is(recipe.Extinguisher):
		return job{"Put out", at, sprayRate}, nil
	case w.Fires.Has(at):
		return job{"Beat out", at, full}, nil
	case w.Messes.Has(at) && held.Parts.Is(recipe.Mop):
		return job{"Mop", at, mopRate}, nil
	case w.Messes.Has(at):
		return job{"Wipe", at, full}, nil
	}
	name := specOf(station).work
	if name == "" {
		return job{}, refusal.NoWork
	}
	if id := Workable(w, at, station); id != "" {
		return job{name, id, state.Scaled(w, card.Handiwork, int32(full))}, nil
	}
	if station == bar.Shaker && !w.Laden(at) {
		_, err := pouring(w, who, at)
		return job{name, "", full}, err
	}
	return job{}, refusal.NoWork
}

// Workable is the first good in a place that some station would make something of, or empty.
func Workable(w *state.World, in state.ID, as bar.Station) state.ID {
	for _, id := range w.GoodsIn(in) {
		if _, ok := nextStep(w.Goods.At(id), as); ok {
			return id
		}
	}
	return ""
}

// Work is a worker holding the key at a station, a mess or a fire. It ends when there is no more to do there.
type Work struct{ link.Plain }

// Table implements link.Kind.
func (Work) Table(w *state.World) *state.Links { return w.Works }

// Holds implements link.Kind.
func (Work) Holds(w *state.World, who state.ID, l state.Link) bool {
	job, err := jobAt(w, who, l.To)
	if err != nil || job.on == "" {
		return false
	}
	var thing use.Thing
	if m, ok := w.Messes.Get(l.To); ok {
		thing = messThing(l.To, m)
	} else {
		thing = stationThing(w, floor(w).Piece(l.To))
	}
	return thing.Gap(w.Where(who).Spot()) <= Reach
}

// WorkRefusal says why there is nothing for someone to do at a thing, or nil.
func WorkRefusal(w *state.World, who, at state.ID) error {
	_, err := jobAt(w, who, at)
	return err
}

// StartWork begins what WorkRefusal has passed.
func StartWork(w *state.World, who, at state.ID) {
	if job, _ := jobAt(w, who, at); job.on == "" {
		act, _ := pouring(w, who, at)
		act.Do()
	}
	_ = link.Make(w, Work{}, who, state.Link{To: at}) // both ends have just been seen
}

// Progress is the step that a good is at, and how much of it is done. One that ends in no part ends in a fire.
func Progress(w *state.World, g state.Good) (step recipe.Step, share float32, underWay bool) {
	step, ok := nextStep(g, floor(w).Station(g.In))
	if !ok {
		return step, 0, false
	}
	share = shareOf(w, g.Progress, step.Seconds)
	return step, share, share > 0 || g.Progress.PerSecond > 0
}

func nextStep(g state.Good, at bar.Station) (recipe.Step, bool) {
	if at == bar.Hob && g.Parts.Burnt() {
		return recipe.Step{From: g.Parts, At: at, Seconds: smoulder}, true
	}
	for _, as := range at.Does() {
		if step, ok := recipe.Next(g.Parts, as); ok {
			return step, true
		}
	}
	return recipe.Step{}, false
}

func shareOf(w *state.World, progress state.Steady, seconds float32) float32 {
	return min(1, float32(progress.At(w.ShiftNow()))/(seconds*full))
}

// Step moves the kitchen on by a tick. Each rate is worked out afresh from who is doing what, so that none can outlive
// its cause.
func Step(w *state.World) {
	if !w.Running() {
		return
	}
	var rates map[state.ID]int32
	for who, l := range w.Works.All() {
		if job, err := jobAt(w, who, l.To); err == nil {
			if rates == nil {
				rates = map[state.ID]int32{}
			}
			rates[job.on] += job.rate
		}
	}
	for who := range w.Workers.All() {
		topple(w, who)
	}
	l := floor(w)
	for _, id := range w.Loose() {
		if g, still := w.Goods.Get(id); still {
			advance(w, id, g, l.Station(g.In), rates[id])
		}
	}
	for _, id := range w.Airborne() {
		fly(w, id, w.Goods.At(id))
	}
	wipe(w, rates)
	burn(w, rates)
}

func advance(w *state.World, id state.ID, g state.Good, at bar.Station, rate int32) {
	switch {
	case !at.Powered() || at.Handles() || !w.On(g.In):
	case at == bar.Hob:
		rate = heat(w, g)
	case Workable(w, g.In, at) == id && !w.Fires.Has(g.In):
		rate = state.Scaled(w, card.Machines, int32(full))
	}
	if rate == 0 && g.Progress.PerSecond == 0 {
		return
	}
	step, ok := nextStep(g, at)
	if !ok {
		rate = 0
	}
	switch {
	case rate != g.Progress.PerSecond:
		g.Progress = g.Progress.Paced(w.ShiftNow(), rate)
		w.Goods.Put(id, g)
	case !ok || shareOf(w, g.Progress, step.Seconds) < 1:
	case step.To == "":
		ignite(w, g.In)
	default:
		finish(w, id, g, step)
	}
}

// heat is the rate of a hob, which cards can make one thing for cooking and another for burning.
func heat(w *state.World, g state.Good) int32 {
	if step, _ := nextStep(g, bar.Hob); step.To == "" || step.To.Stage() == recipe.Burnt {
		return state.Scaled(w, card.Burning, int32(full))
	}
	return state.Scaled(w, card.Cooking, int32(full))
}

func finish(w *state.World, id state.ID, g state.Good, step recipe.Step) {
	const splashes = 25 // steps in a hundred
	g.Parts, g.Progress = recipe.Parts{step.To}, state.Steady{}
	w.Goods.Put(id, g)
	who := w.Works.First(g.In)
	tell(w, state.Made, who, g.In, g.Parts)
	if w.Signal(g.In, bar.Done, who); step.At == bar.Sink {
		w.Credit(who, state.Washing)
		return
	}
	w.Credit(who, state.Cooking)
	if p := floor(w).Piece(g.In); step.At != bar.Shaker && !p.Station().Machine() && (g.Parts.Burnt() || Messy(w, splashes)) {
		const ahead = 0.9
		Soil(w, p.At.Add((p.Heading + 25).Dir().Mul(ahead)))
	}
}
