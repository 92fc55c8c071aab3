package sound

import (
	"sync"
	"weak"

	"nightcap/game/bar"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/sound/dsp"
	"nightcap/render/sound/foley"
	"nightcap/render/sound/mix"
	"nightcap/render/sound/music"
)

// watch is what must be remembered of the world from one tick to the next, to hear what has changed.
type watch struct {
	mixer     *mix.Mixer
	stage     mix.Stage
	composing sync.WaitGroup
	memory
}

// memory is of one world.
type memory struct {
	world   weak.Pointer[state.World] // only to tell it from the next
	ticks   uint64
	seconds float64
	stalled int // ticks for which the clock has stood still

	people                  map[state.ID]*person
	mouths                  [mix.Mouths]mouth
	rests                   map[state.ID]state.Tick // when each glass was put down
	panels                  map[state.ID]bool       // those that are open
	worked                  [foley.Effects]float64  // until when each sound of a device rests
	warning, ticking, churn doing
	swung                   state.Tick // when an inserter was last heard, on the shift's clock
	rang                    float64
	hasRung                 bool
}

func (w *watch) update(s Scene) {
	before := w.stage.Music.Record
	w.stage = mix.Stage{}
	w.survey(s)
	w.mixer.Set(&w.stage)
	if record := w.stage.Music.Record; record != before && record.Tune != "" {
		w.composing.Go(func() { w.mixer.Load(music.Compose(record)) })
	}
}

// survey sets the stage, and plays what has happened since the last tick.
func (w *watch) survey(s Scene) {
	if !s.audible() {
		w.memory = memory{}
		return
	}
	if w.world.Value() != s.World {
		w.memory = memory{
			world: weak.Make(s.World), seconds: s.Seconds,
			people: map[state.ID]*person{}, rests: map[state.ID]state.Tick{}, panels: map[state.ID]bool{},
		}
	}
	const longest = 0.1 // seconds; a leap of the clock is not walked
	elapsed := max(0, min(longest, s.Seconds-w.seconds))
	if w.stalled++; s.Seconds != w.seconds {
		w.stalled = 0
	}
	w.ticks, w.seconds = w.ticks+1, s.Seconds
	e := listen(s)
	w.crowd(&e, elapsed)
	w.furniture(&e)
	w.weather(&e)
	if !w.stopped(&e) {
		w.jukebox(&e)
		w.kitchen(&e)
	}
}

// jukebox plays the nearest.
func (w *watch) jukebox(e *ears) {
	var nearest float32
	for box, play := range e.World.Plays.All() {
		at, here := e.find(box)
		if far := space.Apart(at, space.Floor(e.Ear)); here && (w.stage.Music == mix.Playback{} || far < nearest) {
			since := play.Since.Seconds()
			nearest, w.stage.Music = far, mix.Playback{
				Record: music.Record{Tune: play.Tune, Take: play.Take}, Since: since, Seconds: e.Seconds - since + latency, Place: e.place(at, amplified, box),
			}
		}
	}
}

// stopped reports whether the clock is paused, or has not been heard from.
func (w *watch) stopped(e *ears) bool { return e.World.Paused() || w.stalled > int(state.Second/2) }

// weather places the rain, which indoors comes through the walls and by the door.
func (w *watch) weather(e *ears) {
	const reach = 6 // metres from a door
	if e.around.Shell.Dry {
		w.stage.Rain = mix.Place{}
		return
	}
	if e.outdoors {
		w.stage.Rain = mix.Place{Ears: [2]float32{1, 1}}
		return
	}
	door, far := e.door(space.Floor(e.Ear))
	near := dsp.Ease(1 - far/reach)
	ears := dsp.Pan(0.5 * door.Sub(space.Floor(e.Ear)).Dot(e.right) / (far + 1))
	w.stage.Rain = mix.Place{Ears: ears, Muffle: 0.88 - 0.4*near}.Louder(0.6 + 0.3*near)
}

const fireplace bar.Kind = "fireplace"

func (w *watch) furniture(e *ears) {
	const justNow, mostSlides = state.Second, 3
	var slid int
	var fire, wheels float32
	for i := range e.around.Pieces {
		p := &e.around.Pieces[i]
		id := state.ID(p.ID)
		switch {
		case p.Kind == fireplace || p.Furniture.Model == bar.Model(fireplace):
			if place := e.place(before(p.Place), ordinary, id); loudness(place) > fire && e.World.On(id) {
				w.stage.Fire, fire = place, loudness(place)
			}
		case p.Furniture.Ride > 0 && !w.stopped(e):
			body := e.World.Bodies.At(id)
			if speed := space.Floor(body.Vel).Len(); speed > 0 {
				if place := e.place(space.Floor(body.Pos), ordinary, id); speed*loudness(place) > wheels {
					w.stage.Wheels, w.stage.Speed, wheels = place, float64(speed), speed*loudness(place)
				}
			}
		case p.Furniture.Works() == bar.Panel:
			open := e.World.Conditions.At(id).Open
			if open != w.panels[id] && w.ticks > 1 && slid < mostSlides {
				slid++
				w.play(e, foley.Slide, before(p.Place), ringing, 1, 0)
			}
			w.panels[id] = open
		}
	}
	for glass, rest := range e.World.Rests.All() {
		if e.World.Now-rest.Since > justNow || w.ticks == 1 {
			continue
		}
		if since, heard := w.rests[glass]; (!heard || since != rest.Since) && e.around.Piece(rest.To) != nil {
			w.rests[glass] = rest.Since
			w.play(e, foley.SetDown, rest.At, ordinary, 1, 0)
		}
	}
	for glass, since := range w.rests {
		if e.World.Now-since > justNow {
			delete(w.rests, glass)
		}
	}
}

func loudness(p mix.Place) float32 { return p.Ears[0] + p.Ears[1] }
