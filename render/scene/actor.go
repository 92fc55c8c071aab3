package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/drink"
	"nightcap/game/look"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/talk"
	"nightcap/render/figure"
	"nightcap/render/mesh"
	"nightcap/render/rig"
	"nightcap/render/view"
)

// actor is one person as drawn.
type actor struct {
	look     look.Look
	model    *mesh.Model // made when first drawn
	closeUp  bool        // the model has its finest level
	height   float32     // to the top of the hair or the hat
	animator *rig.Animator
	pose     *rig.Pose
	grip     rig.Grip
	gaze     mgl32.Vec3
	clink    rig.Clink
	hands    hands
	plate    glide
	aiming   bool // a dart
	worker   worker
}

func (s *Scene) actor(m Moment, who state.ID) *actor {
	a, appearance := s.actors[who], m.World.People.At(who).Look
	if who == m.Me && m.Trying != nil {
		appearance = *m.Trying
	}
	switch {
	case a == nil:
		a = &actor{animator: rig.NewAnimator(appearance, seedOf(who))}
		s.actors[who] = a
	case a.look == appearance:
		return a
	}
	a.look, a.model, a.closeUp, a.height = appearance, nil, false, figure.Height(appearance)
	a.animator.Refit(appearance)
	return a
}

// Top is the point just above someone's hair or hat as last posed, if they have been.
func (s *Scene) Top(who state.ID) (space.Vec, bool) {
	const clearance = 0.04
	head, ok := s.Head(who)
	if ok {
		head[1] += s.actors[who].height - rig.EyeY + clearance
	}
	return head, ok
}

// Head is the middle of someone's head as last posed, if they have been.
func (s *Scene) Head(who state.ID) (space.Vec, bool) {
	if a := s.actors[who]; a != nil && a.pose != nil {
		return a.pose.Head, true
	}
	return space.Vec{}, false
}

// Pose poses someone's skeleton. It is overwritten when they are next posed.
func (s *Scene) Pose(m Moment, who state.ID) *rig.Pose {
	w, a, at := m.World, s.actor(m, who), m.Where(who)
	in := rig.Input{Time: m.Seconds, Pos: at.Pos, Heading: at.Heading, Velocity: at.Vel, Calm: m.Calm}
	if sit, ok := w.Sits.Get(who); ok {
		if slot := w.Seat(sit.To); slot != nil {
			in.Seat, in.SeatedFor = &slot.Seat, m.since(sit.Since)
			in.Pos, in.Heading = space.Lift(sit.At, 0), w.Bodies.At(who).Heading
		}
	}
	in.Pos = s.easeBody(m, w.Bottom(who), in.Pos)
	in.Mount, in.Depth = mount(w, who)
	in.Carrying = w.Rides.First(who) != ""

	a.hands = handsOf(m, who)
	if a.hands.glass != "" {
		a.grip = s.gripOf(w, a.hands.glass)
		in.Glass = &a.grip
	}
	in.Plate = a.hands.empty != "" || a.hands.dish.carried()
	in.Eating, in.EatingFor = a.hands.mouthful != "", a.hands.eatingFor
	if sipping, ok := w.Drinks.Get(who); ok {
		in.Drinking, in.DrinkingFor = true, float32(drink.LoopTime(who, float64(m.since(sipping.Since))))
	}
	if mix, ok := w.Mixes.Get(who); ok {
		in.Mixing, in.MixingFor = true, m.since(mix.Since)
	}
	in.RepairingFor, in.Repairing = m.worked(who)
	if gesture, ok := w.Gestures.Get(who); ok {
		in.Emote, in.EmoteFor = gesture.Emote, m.since(gesture.Since)
	}

	in.Talking = speaking(m, who)
	if other := talk.Attention(w, who, m.Me); other != "" {
		a.gaze = m.Where(other).Eyes
		in.LookAt = &a.gaze
	}
	s.raiseGlass(m, who, a, &in)
	aimDart(m, who, a, &in)
	labour(m, who, a, &in)
	dine(m, who, &in)
	a.pose = a.animator.Update(in)
	return a.pose
}

func (s *Scene) gripOf(w *state.World, glass state.ID) rig.Grip {
	item, _ := w.Item(w.Glasses.At(glass).Item)
	return s.Pantry.Grip(item.Serving)
}

// standsStill reports whether someone is free to turn on the spot.
func standsStill(w *state.World, who state.ID, vel space.Vec) bool {
	return vel == space.Vec{} && !w.Sits.Has(who) && !w.Stacked(who)
}

// mount is what someone rides, and how many of those below them are on a back too.
func mount(w *state.World, who state.ID) (kind rig.Mount, depth int) {
	ride, ok := w.Rides.Get(who)
	switch {
	case !ok:
		return rig.Afoot, 0
	case w.Pieces.Has(ride.To):
		return rig.OnTrolley, 0
	}
	if kind, depth = mount(w, ride.To); kind == rig.OnBack {
		depth++
	}
	return rig.OnBack, depth
}

// speaking reports whether someone's mouth moves. A line stays up for longer than it takes to say.
func speaking(m Moment, who state.ID) bool {
	const breath, perLetter = 0.4, 0.055 // seconds
	speech, ok := talk.Heard(m.World, who, m.Me)
	return ok && m.since(speech.Since) < breath+perLetter*float32(len(speech.Text))
}

// absence is how far a regular or a diner has faded, out in the street: from 0, all here, to 1.
func absence(m Moment, who state.ID) float32 {
	const seconds = 0.8
	person := m.World.People.At(who)
	if person.Role != state.Regular && person.Role != state.Diner {
		return 0
	}
	here := m.since(person.Since) - lag(m.World, who)
	if person.Leaving {
		here = min(here, float32(m.World.Walks.At(who).Until.Seconds()-m.Seconds))
	}
	return 1 - unit(here/seconds)
}

func (s *Scene) addPerson(m Moment, who state.ID) {
	const shadow = 0.42
	// Someone who is right in front of the camera fades, so that they hide nothing.
	const goneWithin, solidFrom = 0.45, 0.95
	pose, a := s.Pose(m, who), s.actors[who]
	absent := absence(m, who)
	if absent == 1 && m.World.Diners.Has(who) {
		return
	}
	distance := pose.Head.Sub(s.list.Camera.Eye).Len()
	if !a.closeUp && (who == m.Me || who == m.World.Talks.At(m.Me).To || distance < figure.CloseUp) {
		a.model, a.closeUp = figure.New(a.look), true
	} else if a.model == nil {
		a.model = figure.Afar(a.look)
	}
	fade := max(absent, unit((solidFrom-distance)/(solidFrom-goneWithin)))
	body := view.Object{Model: a.model, Transform: pose.Transform, Bones: pose.Bones, Fade: fade, Outline: who == m.Outlined}
	if !m.World.Rides.Has(who) {
		body.Shadow = shadow
	}
	s.add(body)
	s.addHeld(m, who, a, fade)
	s.addGear(m, who, a, fade)
	s.addTemper(m, who, a, fade)
	s.addTokens(m, who)
}
