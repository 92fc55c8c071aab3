package sound

import (
	"nightcap/game/darts"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/sound/foley"
	"nightcap/render/sound/mix"
)

// play starts an effect at a point, some seconds from now.
func (w *watch) play(e *ears, effect foley.Effect, at space.Spot, c carry, gain float32, after float64) {
	if place := e.place(at, c, ""); place != (mix.Place{}) {
		w.mixer.Play(mix.Shot{Effect: effect, Place: place.Louder(gain), After: after})
	}
}

// find is where a person or a piece is, if they are in the listener's venue.
func (e *ears) find(id state.ID) (space.Spot, bool) {
	if body, ok := e.World.Bodies.Get(id); ok {
		return e.World.Where(id).Spot(), body.Venue == e.venue
	}
	piece, ok := e.World.Pieces.Get(id)
	return before(piece.Place), ok && piece.Venue == e.venue
}

func (w *watch) hear(s Scene, event state.Event) {
	if !s.audible() {
		return
	}
	e := listen(s)
	from := func(id state.ID, effect foley.Effect, c carry, after float64) {
		if at, here := e.find(id); here {
			w.play(&e, effect, at, c, 1, after)
		}
	}
	lands := (darts.WindUp + darts.Flight).Seconds() - latency
	switch event.Kind {
	case state.Arrived:
		if at, here := e.find(event.Who); here {
			w.ring(&e, at)
		}
	case state.Sat:
		from(event.Who, foley.Sit, ordinary, 0.25)
	case state.Stood:
		from(event.Who, foley.Stand, ordinary, 0)
	case state.Served:
		from(event.Who, foley.SetDown, intimate, 0)
	case state.Spilled:
		from(event.Who, foley.Smash, ringing, 0)
	case state.Clinked:
		from(event.Who, foley.Clink, ringing, 0)
	case state.Bought, state.BoughtHat, state.Earned, state.Mended:
		from(event.Who, foley.Coins, intimate, 0)
	case state.Treated:
		from(event.Who, foley.Bell, ringing, 0)
	case state.Broke:
		from(event.What, foley.Break, ringing, 0)
	case state.Threw:
		from(event.What, foley.Dart, ringing, lands)
	case state.Won:
		from(event.What, foley.Win, ringing, lands+0.2)
	default:
		w.device(&e, event)
		w.shiftEvent(&e, event)
	}
}

// ring rings the bell of the door that is nearest to a point, unless it has only just rung.
func (w *watch) ring(e *ears, near space.Spot) {
	const rest = 3 // seconds
	if since := e.Seconds - w.rang; w.hasRung && since >= 0 && since < rest {
		return
	}
	door, _ := e.door(near)
	w.rang, w.hasRung = e.Seconds, true
	w.play(e, foley.Bell, door, ringing, 1, 0)
}
