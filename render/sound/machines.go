package sound

import (
	"nightcap/game/bar"
	"nightcap/game/machine"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/rig"
	"nightcap/render/sound/foley"
)

// nearest is the place of the one of some machines that is heard for them all.
type nearest struct {
	at    space.Spot
	far   float32
	found bool
}

func (n *nearest) offer(e *ears, at space.Spot) {
	if far := space.Apart(at, space.Floor(e.Ear)); !n.found || far < n.far {
		*n = nearest{at, far, true}
	}
}

// machines sounds the nearest at work of each kind, so that a thousand are no louder than one.
func (w *watch) machines(e *ears) {
	const every = 0.42 // seconds, so that one churn runs into the next
	var belt nearest
	for _, run := range e.World.Plant().Runs {
		if machine.Running(e.World, run.ID) {
			for _, tile := range run.Tiles {
				belt.offer(e, tile.At)
			}
		}
	}
	if belt.found {
		w.stage.Belts = e.place(belt.at, ordinary, "")
	}
	w.inserters(e)
	if w.churn.reach(0, e.Seconds); !w.churn.repeats(0, every) {
		return
	}
	for _, kind := range [...]struct {
		station bar.Station
		effect  foley.Effect
	}{{bar.Mixer, foley.Mix}, {bar.Blender, foley.Blend}, {bar.Dishwasher, foley.Slosh}} {
		var n nearest
		for _, p := range e.around.Stations {
			if p.Station() == kind.station && rig.Churning(e.World, state.ID(p.ID)) {
				n.offer(e, p.At)
			}
		}
		if n.found {
			w.play(e, kind.effect, n.at, ordinary, 1, 0)
		}
	}
}

// inserters sounds the nearest that has taken something since the last was heard.
func (w *watch) inserters(e *ears) {
	var arm nearest
	latest := w.swung
	for _, job := range e.World.Plant().Inserters {
		if took := e.World.Strokes.At(job.ID).Took; took > w.swung && e.World.ShiftNow()-took < machine.SwingTime {
			arm.offer(e, job.At)
			latest = max(latest, took)
		}
	}
	// The shift's clock starts again with each run.
	if w.swung = min(latest, e.World.ShiftNow()); arm.found {
		w.play(e, foley.Servo, arm.at, ordinary, 1, 0)
	}
}
