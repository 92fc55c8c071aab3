package sound

import (
	"nightcap/game/bar"
	"nightcap/game/state"
	"nightcap/render/sound/foley"
)

// rested reports whether an effect may sound again, and if so begins its rest. So many causes at once, such as a wire
// to many things, make one sound and not a pile of them.
func (w *watch) rested(e *ears, effect foley.Effect) bool {
	const rest = 0.05 // seconds
	if until := w.worked[effect]; e.Seconds < until && until <= e.Seconds+rest {
		return false
	}
	w.worked[effect] = e.Seconds + rest
	return true
}

// device plays an event of a door, button, bell, switch, plate or pad. A panel is heard from its record.
func (w *watch) device(e *ears, event state.Event) {
	p := e.around.Piece(event.What)
	if p == nil {
		return
	}
	var effect foley.Effect
	c := ordinary
	switch device, kind := p.Furniture.Device, event.Kind; {
	case kind == state.Rung:
		effect, c = foley.Peal, amplified // which reaches every corner
	case kind == state.Teleported:
		effect = foley.Whisk
	case device == bar.DoorDevice && kind == state.Opened:
		effect = foley.DoorOpens
	case device == bar.DoorDevice && kind == state.ReachedEnd && !e.World.Conditions.Has(event.What):
		effect = foley.DoorShuts
	case device == bar.Button && kind == state.Clicked:
		effect = foley.Push
	case device == bar.Plate && (kind == state.Entered || kind == state.Exited):
		effect = foley.Tread
	case device == bar.Sensor || device == bar.And || device == bar.Or || device == bar.Not:
		return // a busy line would chatter
	case device != "" && (kind == state.SwitchedOn || kind == state.SwitchedOff):
		effect = foley.Flick
	default:
		return
	}
	at := before(p.Place)
	if loudness(e.place(at, c, "")) == 0 && effect != foley.Whisk || !w.rested(e, effect) {
		return
	}
	w.play(e, effect, at, c, 1, 0)
	if landed, here := e.find(event.Who); here && effect == foley.Whisk {
		w.play(e, effect, landed, c, 1, 0.08)
	}
}
