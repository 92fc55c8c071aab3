package device

import (
	"cmp"
	"iter"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/refusal"
	"nightcap/game/state"
	"nightcap/game/use"
)

// Fixture is the kind of a thing that is no device, but whose click a wire awaits.
const Fixture use.Kind = "fixture"

// Things makes devices usable.
type Things struct{}

// Things implements use.Subject.
func (Things) Things(w *state.World, who state.ID) iter.Seq[use.Thing] {
	const reach, near = 3, 1.8
	return func(yield func(use.Thing) bool) {
		around := w.Around(who)
		for _, p := range w.Circuit().Parts {
			if around.Piece(p.ID) == nil || spokenFor(p) {
				continue
			}
			thing, prompt := use.Fixture(around, p.Piece, kindOf(p)), prompt(w, who, p)
			thing.Reach, thing.Range, thing.Prompt = reach, near, prompt
			thing = thing.As(p.Piece)
			switch open := w.Conditions.At(p.ID).Open; {
			case p.Furniture.Works() == bar.Panel && !open:
				thing.NoFeedback = thing.NoFeedback || prompt == "" // it only rattles, and keeps its secret
			case prompt == "":
				thing.Shapes, thing.Range, thing.NoFeedback = nil, 0, true
			case open:
				thing.Shapes = swung(p, w.Motions.At(p.ID))
			}
			if !yield(thing) {
				return
			}
		}
	}
}

// spokenFor reports whether other rules already make a thing of the piece. Wires hear of those clicks all the same.
func spokenFor(p *state.Part) bool {
	f := &p.Furniture
	return len(f.Seats) > 0 || f.Ride > 0 || p.Station() != "" || slices.ContainsFunc([]bar.Tag{bar.SignTag, bar.ApronsTag, bar.HatchTag, bar.MirrorTag, bar.JukeboxTag, bar.DartboardTag, bar.GoalsTag}, func(tag bar.Tag) bool {
		return slices.Contains(p.Tags, tag) || slices.Contains(f.Tags, tag)
	})
}

func kindOf(p *state.Part) use.Kind {
	if p.Furniture.Switches() {
		return use.Kind(cmp.Or(p.Furniture.Works(), bar.Lamp))
	}
	return cmp.Or(use.Kind(p.Furniture.Works()), Fixture)
}

// prompt says what a click would do, or is empty if it would do nothing.
func prompt(w *state.World, who state.ID, p *state.Part) string {
	switch device, open := p.Furniture.Works(), w.Conditions.At(p.ID).Open; {
	case p.Furniture.Senses(), p.Furniture.Logic(), device == bar.Panel && open:
		return ""
	case device == bar.DoorDevice && open:
		return "Close"
	case device == bar.DoorDevice:
		return "Open"
	case device == bar.Panel && behind(w, who, p.ID):
		return "Slide it open"
	case device == bar.Button:
		return "Press"
	case device == bar.Bell:
		return "Ring"
	case byHand(p) == bar.DoToggle && w.On(p.ID):
		return "Switch off"
	case byHand(p) == bar.DoToggle:
		return "Switch on"
	case w.Circuit().Listens(p.ID, bar.Clicked):
		return "Use"
	}
	return ""
}

// byHand is the deed that a click is, if any.
func byHand(p *state.Part) bar.Deed {
	switch p.Furniture.Device {
	case bar.DoorDevice, bar.Switch, bar.Lamp, bar.Sign:
		return bar.DoToggle
	case bar.Bell:
		return bar.DoRing
	case bar.Button:
		return bar.DoPress
	default:
		return ""
	}
}

// Refusal implements use.Subject.
func (Things) Refusal(w *state.World, who state.ID, press use.Press) error {
	switch p := w.Circuit().Part(press.Thing); {
	case w.Broken(p.ID):
		return refusal.Broken
	case prompt(w, who, p) != "":
		return nil
	case p.Furniture.Works() == bar.Panel && !w.Conditions.Has(p.ID):
		return refusal.Locked
	}
	return refusal.Nothing
}

// Press implements use.Subject. From behind a panel always opens, so nobody is shut in.
func (Things) Press(w *state.World, who state.ID, press use.Press) error {
	run(w, func(c *chain) {
		p := c.Part(press.Thing)
		if p.Furniture.Device != bar.Button { // whose press is its click
			c.happen(p, bar.Clicked, who)
		}
		if c.do(p, byHand(p), who); p.Furniture.Works() == bar.Panel && behind(w, who, p.ID) {
			c.open(p, who, OpenTime)
		}
	})
	return nil
}

// Used tells the wires of a click that other rules have answered, as on a seat or a jukebox.
func Used(w *state.World, who, thing state.ID) {
	if p := w.Circuit().Part(thing); p == nil || spokenFor(p) {
		w.Signal(thing, bar.Clicked, who)
	}
}
