package drink

import (
	"nightcap/game/kitchen"
	"nightcap/game/link"
	"nightcap/game/space"
	"nightcap/game/state"
)

const (
	spillSpeed = 9   // metres a second, across state.GaugeSpan
	spillRise  = 3.2 // metres a second
	teleport   = 2   // metres in one step

	// SmashTime is how long shards and puddle stay.
	SmashTime = 10 * state.Second
)

// Step serves orders, and watches how everyone with a glass moves.
func Step(w *state.World) {
	serve(w)
	for who, hold := range w.Holds.All() {
		carry(w, who, hold.To)
	}
	for id, smash := range w.Smashes.All() {
		if w.Now >= smash.Since+SmashTime {
			w.Smashes.Delete(id)
		}
	}
}

func carry(w *state.World, who, glass state.ID) {
	sit, seated := w.Sits.Get(who)
	if seated && w.Drinks.At(who).Via == sit.To {
		return // they are drinking, and will not move before they stand
	}
	at := w.Where(who)
	here := at.Spot()
	if seated {
		here = sit.At // the hop onto a seat is not travel
	}
	gauge, known := w.Gauges.Get(who)
	slot := w.Now % state.GaugeSpan
	before, epoch := gauge, w.Bodies.At(w.Bottom(who)).Epoch
	// Being placed is not travel either, however short the way.
	if !known || epoch != gauge.Epoch || space.Apart(here, gauge.Trail[(w.Now+state.GaugeSpan-1)%state.GaugeSpan]) > teleport {
		gauge = state.Gauge{StillAt: here, StillSince: w.Now, Epoch: epoch}
		for i := range gauge.Trail {
			gauge.Trail[i] = here
		}
	}
	if space.Apart(here, gauge.Trail[slot]) > spillSpeed*float32(state.GaugeSpan.Seconds()) || at.Vel[1] >= spillRise {
		Spill(w, who)
		return
	}
	gauge.Trail[slot] = here
	if space.Apart(here, gauge.StillAt) > stillWithin {
		gauge.StillAt, gauge.StillSince = here, w.Now
	}
	if gauge != before {
		w.Gauges.Put(who, gauge)
	}

	if seated {
		link.End(w, Drink{}, who) // to go straight on, seated
	}
	if settled := seated || w.Now-gauge.StillSince >= stillFor; settled && !w.Drinks.Has(who) && !w.Toasts.Has(who) && w.Glasses.At(glass).Sips > 0 {
		_ = link.Make(w, Drink{}, who, state.Link{To: glass, At: at.Spot(), Via: sit.To}) // refused only once they have left
	}
}

// Spill smashes the glass that someone holds, if any, on the floor beside them.
func Spill(w *state.World, who state.ID) {
	const fromFeet, shardRoom = 0.35, 0.05
	hold, ok := w.Holds.Get(who)
	if !ok {
		return
	}
	at, item := w.Where(who), w.Glasses.At(hold.To).Item
	floor := at.Spot()
	if ahead := floor.Add((at.Heading + 40).Dir().Mul(fromFeet)); w.Around(who).Passable(floor, ahead, shardRoom, "") {
		floor = ahead
	}
	w.Smashes.Put(hold.To, state.Smash{Venue: w.Bodies.At(who).Venue, Item: item, At: floor, Since: w.Now, Dry: Fill(w, hold.To) == 0})
	w.Emit(state.Event{Kind: state.Spilled, Who: who, What: hold.To, Item: item})
	if link.End(w, Hold{}, who); w.Workers.Has(who) {
		kitchen.Soil(w, floor)
	}
}
