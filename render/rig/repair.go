package rig

// The mallet's handle runs up +Y from its origin to the middle of its head, whose faces are this far along X.
const (
	MalletHead = 0.26
	MalletFace = 0.075
)

// repairing goes down on one knee, rests the left hand on the other and hammers with the right.
type repairing struct {
	down float32
	beat beat
	lift float32 // of the mallet, from 0, on the work, to 1
}

// malletGrip holds the handle near its end.
func malletGrip() Grip { return Grip{Height: 0.05, Radius: 0.016} }

// malletInHand is where the mallet lies in the right hand's frame, with its face the way that the knuckles point.
func malletInHand() place {
	return malletGrip().inHand(Right).then(place{turn: yaw(-gripWrap)})
}

// kneel lowers a standing person.
func kneel(s *stance, f Frame, down float32) {
	if down == 0 {
		return
	}
	w := ease(down)
	s.hips = mixVec(s.hips, vec{-0.02, 0.53, 0}, w)
	s.pelvis = s.pelvis.mix(angles{pitch: -12}, w)
	// One foot steps forward, and the other back on to its toes.
	s.feet[Left] = s.feet[Left].mix(footing{vec{0.24, 0, -f.Socket - 0.1}, -20, 0}, w)
	s.feet[Right] = s.feet[Right].mix(footing{vec{-0.56, 0.035, f.Socket + 0.02}, 4, 62}, w)
	for side := range s.feet {
		s.feet[side].sole[1] += 0.05 * bump(0, 1, down)
	}
}

func (r *repairing) bend(m *moment) {
	const blow = 0.55 // seconds
	t := r.beat.follow(m.clock, r.down, m.RepairingFor) / blow
	// The mallet rises slowly and falls fast.
	fall := part(0.74, 1, fraction(t))
	r.lift = ramp(0.06, 0.66, fraction(t)) * (1 - fall*fall) * ramp(0.5, 1, r.down)
	w := ease(r.down)
	m.stance.chest.pitch -= w * (24 - 9*r.lift)
	m.stance.chest.yaw += w * (14*r.lift - 8)
	m.stance.head.pitch += w * (8 - 8*r.lift)
	m.stance.head.yaw -= w * (14*r.lift - 8)
	m.face.brows -= 0.7 * w
	m.face.purse = max(m.face.purse, 0.6*w)
	m.busy = max(m.busy, w)
}

func (r *repairing) reach(m *moment) {
	if r.down == 0 {
		return
	}
	// The hands first leave what they were doing, which may be half a turn from the work.
	for side := Left; side <= Right; side++ {
		m.stance.hands[side] = m.stance.hands[side].mix(m.frame.hang(side, 25, 16, 45), ramp(0, 0.55, r.down))
	}
	w := ramp(0.35, 1, r.down)
	// The arms come down with the body.
	rest := vec{0, m.stance.hips[1] - 0.53, 0}
	struck := yaw(-14).Mul(pitch(-100))
	hit := place{vec{0.6, 0.3, 0.04}.Sub(struck.Rotate(vec{MalletFace, MalletHead, 0})), struck}
	mallet := hit.mix(place{vec{0.36, 0.86, m.frame.Shoulder + 0.16}, roll(10).Mul(pitch(8))}, r.lift)
	mallet.at = mallet.at.Add(rest).Add(vec{0.07 * arc(r.lift), 0, 0})
	m.hold(Right, mallet, malletInHand(), 0.45, malletGrip().curl(), w)
	steady := place{vec{0.34, 0.55, -0.2}.Add(rest), roll(70).Mul(pitch(70))}
	m.hold(Left, steady, place{turn: yaw(0)}, 0.7, 35, w)
}
