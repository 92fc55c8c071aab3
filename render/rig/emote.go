package rig

import "nightcap/game/look"

// gesture is an emote, an act or a mood at one instant, at its full strength.
type gesture struct {
	chest, head angles // added to the stance's
	shrug       float32
	signs       [2]sign
	onHead      [2]bool // that hand is given in the head's frame,
	inRoom      [2]bool // or in the person's own space

	// Only the standing form has these, which are added too.
	hips   vec
	pelvis angles
	heels  [2]float32

	face  expression
	hands [2]reach // in the chest's frame; one that is left zero stays free
}

func (g *gesture) bend(m *moment, w float32) {
	s := &m.stance
	if g.chest.pitch < 0 {
		g.chest.pitch *= 1 - 0.6*s.astride // there is a head just in front
	}
	standing := w * ease(m.afoot)
	s.hips, s.pelvis = s.hips.Add(g.hips.Mul(standing)), s.pelvis.plus(g.pelvis, standing)
	for side, made := range g.signs {
		s.signs[side] = sign{s.signs[side].thumb + made.thumb*w, s.signs[side].index + made.index*w}
		s.feet[side].tiptoe += g.heels[side] * standing
	}
	s.chest, s.head, s.shrug = s.chest.plus(g.chest, w), s.head.plus(g.head, w), s.shrug+g.shrug*w
	m.face.open, m.face.purse = max(m.face.open, g.face.open*w), max(m.face.purse, g.face.purse*w)
	m.face.shut, m.face.brows = max(m.face.shut, g.face.shut*w), m.face.brows+g.face.brows*w
	m.face.knit, m.face.frown = m.face.knit+g.face.knit*w, m.face.frown+g.face.frown*w
}

func (g *gesture) reach(m *moment, w float32) {
	for side, goal := range g.hands {
		if goal == (reach{}) {
			continue
		}
		if g.onHead[side] {
			goal.wrist = m.trunk.chest.inverse().then(m.trunk.head).then(goal.wrist)
		}
		if g.inRoom[side] {
			goal.wrist = m.trunk.chest.inverse().then(goal.wrist)
		}
		// A hand swings up by way of the front: a straight line would take it through its own shoulder.
		via, hand := m.frame.hang(Side(side), 40, 16, 55), &m.stance.hands[side]
		*hand = hand.mix(via, w).mix(via.mix(goal, w), w)
	}
}

// gestures gives each emote its pose, t seconds in. The emoting layer eases it in and out.
var gestures = [...]struct {
	emote look.Emote
	at    func(f Frame, t float32) gesture
}{
	{look.Wave, waving},
	{look.Cheer, cheering},
	{look.Clap, clapping},
	{look.Shrug, shrugging},
	{look.Laugh, laughing},
	{look.Dance, dancing},
	{look.Bow, bowing},
	{look.Point, pointing},
	{look.ThumbsUp, approving},
	{look.Heart, adoring},
	{look.Facepalm, despairing},
}

// emoting plays the gestures. Each has its own weight, so that one can give way to another at any moment.
type emoting struct {
	weights [len(gestures)]float32
	beats   [len(gestures)]beat
}

func (e *emoting) bend(m *moment) {
	const rise = 0.38 // seconds
	for i := range gestures {
		on := m.Emote == gestures[i].emote
		m.slide(&e.weights[i], share(on)*part(look.EmoteSeconds, look.EmoteSeconds-rise, m.EmoteFor), rise)
		t := e.beats[i].follow(m.clock, e.weights[i], m.EmoteFor)
		if e.weights[i] == 0 {
			continue
		}
		g := gestures[i].at(m.frame, t)
		g.bend(m, ease(e.weights[i]))
	}
}

func (e *emoting) reach(m *moment) {
	for i, weight := range e.weights {
		if weight == 0 {
			continue
		}
		g := gestures[i].at(m.frame, e.beats[i].at)
		g.reach(m, ease(weight))
	}
}
