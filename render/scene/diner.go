package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/state"
	"nightcap/render/rig"
	"nightcap/render/view"
)

// dine adds a diner's mood and what they are doing to their input.
func dine(m Moment, who state.ID, in *rig.Input) {
	w := m.World
	if w.People.At(who).Role != state.Diner {
		return
	}
	if w.Run().Phase == state.Lost {
		in.Mood = rig.Furious
		return
	}
	party, ok := w.PartyOf(who)
	if !ok {
		return
	}
	// Companions lose their tempers one after another.
	const apart = 0.02
	turn := slices.Index(party.Members, who)
	in.Mood = rig.MoodAt(w.Patience(party) - apart*float32(turn))
	if in.Act, in.ActFor = rig.Dinner(w, who, m.Seconds); party.Course == state.Departing {
		in.Mood = rig.Delighted
	}
}

// lag is how many seconds after the first of their party someone begins to fade in. A figure is not built until then,
// so a party's figures are built in different frames.
func lag(w *state.World, who state.ID) float32 {
	const each = 0.1
	party, _ := w.PartyOf(who)
	return each * float32(max(0, slices.Index(party.Members, who)))
}

// addTemper adds the watch and the red face of someone who has just been posed.
func (s *Scene) addTemper(m Moment, who state.ID, a *actor, fade float32) {
	const noticed = 8 // metres
	pose := a.pose
	if pose.Flush > 0 {
		s.add(view.Object{Model: wardrobe().Flush, Transform: pose.Transform.Mul4(pose.Bones[rig.Head]), Fade: 1 - pose.Flush*(1-fade)})
	}
	if m.World.Diners.Has(who) && pose.Head.Sub(s.list.Camera.Eye).Len() < noticed {
		wrist := pose.Bones[rig.Forearm].Mul4(mgl32.Translate3D(0, 0, -rig.FrameOf(a.look).Shoulder))
		s.add(view.Object{Model: wardrobe().Watch, Transform: pose.Transform.Mul4(wrist), Fade: fade})
	}
}
