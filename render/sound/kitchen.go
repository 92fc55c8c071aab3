package sound

import (
	"nightcap/game/bar"
	"nightcap/game/kitchen"
	"nightcap/game/recipe"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/rig"
	"nightcap/render/sound/foley"
)

// kitchen sounds the hobs, the machines, the fires and the patience of a run.
func (w *watch) kitchen(e *ears) {
	const loudest = 1.3 // however many there are
	if !e.World.Running() || e.venue != state.Lounge {
		return
	}
	for id := range e.World.Fires.All() {
		if p := e.around.Piece(id); p != nil {
			w.stage.Blaze = w.stage.Blaze.With(e.place(p.At, ringing, id))
		}
	}
	if e.World.Clocks.At(state.Lounge).Runs {
		w.hobs(e)
		w.machines(e)
		w.impatience(e)
	}
	w.stage.Sizzle, w.stage.Blaze, w.stage.Spray = w.stage.Sizzle.AtMost(loudest), w.stage.Blaze.AtMost(loudest), w.stage.Spray.AtMost(loudest)
}

// hobs sizzles what cooks, and beeps for whatever is nearest to burning, faster at the end.
func (w *watch) hobs(e *ears) {
	const warnFrom, hurryFrom = 5, 2 // seconds left
	least, at := float32(warnFrom), space.Spot{}
	for _, p := range e.around.Stations {
		id := state.ID(p.ID)
		if p.Station() != bar.Hob {
			continue
		}
		_, good, _ := e.World.TopOf(id)
		if good.Progress.PerSecond <= 0 || e.World.Fires.Has(id) {
			continue
		}
		w.stage.Sizzle = w.stage.Sizzle.With(e.place(p.At, ordinary, id))
		if left, spoils := untilSpoilt(e.World, good); spoils && left < least {
			least, at = left, p.At
		}
	}
	every := 0.6
	if least < hurryFrom {
		every /= 2
	}
	if w.warning.reach(0, e.Seconds); least < warnFrom && w.warning.repeats(0, every) {
		w.play(e, foley.Warning, at, throughout, 1, 0)
	}
}

// untilSpoilt is the seconds until a good on a hob burns or catches fire, if that is what happens to it next.
func untilSpoilt(w *state.World, good state.Good) (float32, bool) {
	step, share, underWay := kitchen.Progress(w, good)
	return (1 - share) * step.Seconds, underWay && (step.To == "" || step.To.Stage() == recipe.Burnt)
}

// impatience ticks from the party with the least patience, once they are furious.
func (w *watch) impatience(e *ears) {
	const every = 0.5 // seconds
	least, who := float32(1), state.ID("")
	for _, party := range e.World.Parties.All() {
		if patience := e.World.Patience(party); patience < least && len(party.Members) > 0 {
			least, who = patience, party.Members[0]
		}
	}
	w.ticking.reach(0, e.Seconds)
	at, here := e.find(who)
	switch {
	case !here || rig.MoodAt(least) != rig.Furious || e.World.Run().Phase != state.Serving:
	case w.ticking.repeats(0, 2*every):
		w.play(e, foley.Tick, at, throughout, 1, 0)
	case w.ticking.repeats(every, 2*every):
		w.play(e, foley.Tock, at, throughout, 1, 0)
	}
}

// strokes is the sound of each stroke of an act.
var strokes = map[rig.Act]foley.Effect{
	rig.Chopping: foley.Chop, rig.Rolling: foley.Roll, rig.Scrubbing: foley.Scrub, rig.Shaking: foley.Shake,
	rig.Wiping: foley.Rub, rig.Mopping: foley.Swab, rig.Beating: foley.Beat,
}

// labour sounds a worker's work and a diner's meal, in time with their hands.
func (w *watch) labour(e *ears, id state.ID, p *person, at space.Spot) {
	now := e.Seconds + latency
	act, link := rig.Labour(e.World, id)
	if act == rig.Spraying {
		w.stage.Spray = w.stage.Spray.With(e.place(at, ordinary, ""))
	} else if effect, ok := strokes[act]; ok {
		stroke := float64(act.Stroke())
		if p.work.reach(link.Since, now-link.Since.Seconds()); p.work.repeats(stroke, stroke) {
			w.play(e, effect, at, ordinary, 1, 0)
		}
	}
	if act, t := rig.Dinner(e.World, id, now); act == rig.Dining {
		stroke := float64(act.Stroke())
		if p.dinner.reach(0, float64(t)); p.dinner.repeats(rig.BiteAt*stroke, stroke) {
			w.play(e, foley.Crunch, at, intimate, 0.6, 0)
		}
	}
}
