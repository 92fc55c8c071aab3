package sound

import (
	"math"

	"nightcap/game/drink"
	"nightcap/game/look"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/talk"
	"nightcap/render/rig"
	"nightcap/render/sound/foley"
	"nightcap/render/sound/mix"
)

// The moments of the animations that make a sound, in seconds.
const (
	drinkLoop, sipAt       = rig.DrinkSeconds, 1.05
	firstBite, secondBite  = 0.66, 1.62
	mouthfulEvery          = 3
	shakeEvery, shakeUntil = 1 / 4.4, 1.3
	pourAt                 = 1.35
	blowEvery              = 0.55
	clapEvery, clapAt      = 1 / 2.8, 0.75 / 2.8
)

// doing follows one activity of one person, so that each of its moments sounds once.
type doing struct {
	begun    bool
	since    state.Tick
	from, to float64 // the stretch of it that this tick covers
}

// reach moves on to a time in the activity. One that is first seen well under way makes no sound for what is past.
func (d *doing) reach(since state.Tick, seconds float64) {
	const late = 0.6 // seconds that word of it may take to come
	if !d.begun || d.since != since {
		*d = doing{begun: true, since: since, to: math.Inf(-1)}
	}
	d.from, d.to = max(d.to, seconds-late), max(d.to, seconds)
}

func (d *doing) passes(moment float64) bool { return d.from < moment && moment <= d.to }

// repeats reports whether it passes a moment that comes again and again.
func (d *doing) repeats(first, every float64) bool {
	return d.to >= first && math.Floor((d.to-first)/every) > math.Floor((d.from-first)/every)
}

type person struct {
	seen     uint64 // at which tick
	stride   float64
	height   float32 // the most since their feet left the floor
	outdoors bool

	speech, gesture, sip, bite, meal, mix, repair, work, dinner doing
}

func (w *watch) crowd(e *ears, elapsed float64) {
	inside, outside := 0, 0
	for id, record := range e.World.People.All() {
		if e.World.Bodies.At(id).Venue != e.venue {
			continue
		}
		at := e.World.Where(id)
		outdoors := e.underSky(at.Spot())
		p := w.people[id]
		if p == nil {
			p = &person{outdoors: outdoors}
			w.people[id] = p
		}
		if outdoors != p.outdoors && (record.Role == state.Regular || record.Role == state.Diner) {
			w.ring(e, at.Spot())
		}
		if p.seen, p.outdoors = w.ticks, outdoors; outdoors {
			outside++
		} else {
			inside++
		}
		if !w.stopped(e) {
			w.feet(e, id, p, at, elapsed)
			w.hands(e, id, p, at.Spot())
			w.labour(e, id, p, at.Spot())
		}
		w.voice(e, id, p, at.Spot())
	}
	if len(w.people) > inside+outside {
		for id, p := range w.people {
			if p.seen != w.ticks {
				delete(w.people, id)
			}
		}
	}
	w.placeMouths(e)
	w.stage.Crowd, w.stage.Murmur = inside+outside/2, mix.Place{Ears: [2]float32{0.7, 0.7}, Room: 0.9}
	if e.outdoors {
		shut := float32(inside+1) / float32(inside+3*outside+1)
		w.stage.Murmur = mix.Place{Ears: [2]float32{0.8, 0.8}, Room: 0.3, Muffle: shut}.Louder(1 - 0.55*shut)
	}
}

func (w *watch) feet(e *ears, id state.ID, p *person, at state.Whereabouts, elapsed float64) {
	const (
		still, aloft, hop = 0.3, 0.01, 0.12 // metres a second, and metres
		firstStep         = 0.6             // of a stride
	)
	speed := float64(space.Floor(at.Vel).Len())
	switch {
	case speed < still && at.Pos[1] <= aloft && p.height == 0:
		p.stride = firstStep
	case e.World.Rides.Has(id) || e.World.Sits.Has(id):
		p.height = 0
	case at.Pos[1] > aloft:
		p.height = max(p.height, at.Pos[1])
	case p.height > 0:
		if p.height > hop {
			w.play(e, foley.Land, at.Spot(), ordinary, min(1, 0.5+p.height), 0)
		}
		p.height, p.stride = 0, 0
	default:
		// Steps a second, as the legs are drawn: 2.4 at a stroll, 3.1 at a jog and 4.6 flat out.
		if p.stride += elapsed * min(1.95+0.33*speed, 2.3+0.23*speed); p.stride >= 1 {
			effect := foley.Step
			if p.stride--; p.outdoors {
				effect = foley.WetStep
			}
			if e.World.Running() && e.World.Footing(at.Spot()) < 1 {
				effect = foley.Squelch
			}
			w.play(e, effect, at.Spot(), ordinary, float32(min(1.2, 0.4+0.14*speed)), 0)
		}
	}
}

func (w *watch) hands(e *ears, id state.ID, p *person, at space.Spot) {
	world, now := e.World, e.Seconds+latency
	if l, ok := world.Drinks.Get(id); ok {
		if p.sip.reach(l.Since, drink.LoopTime(id, now-l.Since.Seconds())); p.sip.repeats(sipAt, drinkLoop) {
			w.play(e, foley.Sip, at, intimate, 1, 0)
		}
	}
	if bite, ok := world.Bites.Get(id); ok {
		if p.bite.reach(bite.Since, now-bite.Since.Seconds()); p.bite.passes(firstBite) || p.bite.passes(secondBite) {
			w.play(e, foley.Crunch, at, intimate, 1, 0)
		}
	}
	if l := world.Dines.At(id); l.Until != 0 && now < l.Until.Seconds() {
		// A meal's mouthfuls are counted back from its end.
		lead := mouthfulEvery - math.Mod((l.Until-l.Since).Seconds(), mouthfulEvery)
		if p.meal.reach(l.Since, now-l.Since.Seconds()+lead); p.meal.repeats(firstBite, mouthfulEvery) || p.meal.repeats(secondBite, mouthfulEvery) {
			w.play(e, foley.Crunch, at, intimate, 0.6, 0)
		}
	}
	if l, ok := world.Mixes.Get(id); ok {
		if p.mix.reach(l.Since, now-l.Since.Seconds()); p.mix.to < shakeUntil && p.mix.repeats(shakeEvery, shakeEvery) {
			w.play(e, foley.Shake, at, ordinary, 1, 0)
		}
		if p.mix.passes(pourAt) {
			w.play(e, foley.Pour, at, ordinary, 1, 0)
		}
	}
	if l, ok := world.Repairs.Get(id); ok && l.Until != 0 {
		if p.repair.reach(l.Since, now-l.Since.Seconds()); p.repair.repeats(2*blowEvery, blowEvery) {
			w.play(e, foley.Mallet, at, ordinary, 1, 0)
		}
	}
	if g, ok := world.Gestures.Get(id); ok {
		p.gesture.reach(g.Since, now-g.Since.Seconds())
		switch begins := p.gesture.passes(0.2); {
		case g.Emote == look.Clap && p.gesture.to < look.EmoteSeconds-0.3 && p.gesture.repeats(clapAt, clapEvery):
			w.play(e, foley.Clap, at, ordinary, 1, 0)
		case g.Emote == look.Laugh && begins:
			w.say(e, id, at, foley.Laugh(foley.ThroatOf(string(id))))
		case g.Emote == look.Cheer && begins:
			w.say(e, id, at, foley.Cheer(foley.ThroatOf(string(id))))
		}
	}
}

func (w *watch) voice(e *ears, id state.ID, p *person, at space.Spot) {
	if speech, ok := talk.Heard(e.World, id, e.Me); ok {
		if p.speech.reach(speech.Since, max(0, e.Seconds-speech.Since.Seconds())); p.speech.passes(0) {
			w.say(e, id, at, foley.Say(foley.ThroatOf(string(id)), speech.Text))
		}
	}
}

// mouth is one of the mixer's, lent to a speaker.
type mouth struct {
	who   state.ID
	until float64
	loud  float32
}

// say lends a speaker the mouth that they have, or else one that is free, or else that of someone fainter.
func (w *watch) say(e *ears, who state.ID, at space.Spot, phrase foley.Phrase) {
	loud, best := loudness(e.place(at, ordinary, "")), 0
	for i, m := range w.mouths {
		if m.who == who {
			best = i
			break
		}
		if m.loud < w.mouths[best].loud {
			best = i
		}
	}
	if m := &w.mouths[best]; m.who == who || loud > m.loud {
		*m = mouth{who, e.Seconds + phrase.Seconds() + 3*latency, loud}
		w.mixer.Say(best, &phrase)
	}
}

func (w *watch) placeMouths(e *ears) {
	for i := range w.mouths {
		m := &w.mouths[i]
		if m.who == "" {
			continue
		}
		at, here := e.find(m.who)
		if !here || e.Seconds > m.until {
			*m = mouth{}
			continue
		}
		w.stage.Mouths[i] = e.place(at, ordinary, "")
		m.loud = loudness(w.stage.Mouths[i])
	}
}
