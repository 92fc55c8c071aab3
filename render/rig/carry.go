package rig

// Load is how something is carried in both hands.
type Load uint8

// The loads.
const (
	Unladen      Load = iota
	Tray              // a plate, a stack or an ingredient, level before the belly
	Mop               // upright along +Y, with its head at the origin
	Extinguisher      // upright along +Y, and spraying along +X
	loads
)

// How far above its origin the right hand grips each tool.
const (
	MopGrip          = 0.95
	ExtinguisherGrip = 0.42
)

// bearing carries a load in both hands, and works with it if it is a tool.
type bearing struct {
	held     [loads]float32
	last     Load // which is still being put down, once the hands are empty
	out, use float32
	aside    float32 // in the left hand, while the right one works
	beat     beat
	sweep    float32 // of a tool in use, from -1 to 1
	at       place
}

func (b *bearing) bend(m *moment) {
	load := m.Load
	if load == Unladen && m.Reaching {
		load = Tray // empty hands reach out as full ones do
	}
	if load != Unladen {
		b.last = load
	}
	for l := Tray; l < loads; l++ {
		m.slide(&b.held[l], share(l == load), 0.2)
	}
	m.slide(&b.out, share(m.Reaching), ReachSeconds)
	m.slide(&b.use, share(m.Act == Mopping || m.Act == Spraying), 0.25)
	m.slide(&b.aside, share(m.Act.manual()), 0.25)
	use, out, s := ease(b.use), ease(b.out), &m.stance
	if b.sweep = 0; use > 0 || b.beat.running {
		b.sweep = use * wave(b.beat.follow(m.clock, b.use, m.ActFor)/(2*Mopping.Stroke()))
	}
	stoop := 17*out + ease(b.held[Mop])*(7+18*use) - 5*use*ease(b.held[Extinguisher])
	s.chest = s.chest.plus(angles{pitch: -stoop, yaw: 11 * b.sweep}, 1-s.astride)
	s.head = s.head.plus(angles{pitch: 0.5 * stoop, yaw: -6 * b.sweep}, 1-s.astride)
	s.hips[2] -= 0.025 * b.sweep * m.afoot
	m.face.knit += 0.4 * use
}

// ReachSeconds is how long the hands take to go out, and again to come back.
const ReachSeconds = 0.18

func (b *bearing) reach(m *moment) {
	for l := Tray; l < loads; l++ {
		if b.held[l] == 0 && l != b.last {
			continue
		}
		at, aside := b.placeOf(m, l), ease(b.aside)
		at.at = at.at.Add(vec{-0.17, 0, -m.frame.Shoulder - 0.2}.Mul(aside))
		if l == b.last {
			b.at = at
		}
		for side := Left; side <= Right && b.held[l] > 0; side++ {
			inHand, curl := l.inHand(side)
			m.hold(side, at, inHand, 0.35, curl, ease(b.held[l])*(1-aside*share(side == Right)))
		}
	}
}

// placeOf is where a load is wanted.
func (b *bearing) placeOf(m *moment, l Load) place {
	ahead, use := 0.17*ease(b.out), ease(b.use)
	switch l {
	case Mop:
		turn := roll(-17 + 12*use - 17*b.sweep).Mul(pitch(17 + 7*use))
		shaft := turn.Rotate(vec{0, MopGrip, 0})
		grip := vec{m.frame.Belly*0.6 + 0.21 + 0.03*use + ahead, 0, 0.06 + 0.06*b.sweep}
		// The head stays on the floor in use, however the handle leans.
		lift := 0.07*(1-use) + max(0, m.stance.hips[1]-HipsY)
		return place{vec{grip[0] - shaft[0], lift, grip[2] - shaft[2]}, turn}
	case Extinguisher:
		at := m.level(vec{m.frame.Belly*0.7 + 0.19 + 0.04*use + ahead, 0.1 * use, 0.05}, 5*b.sweep)
		return at.then(place{turn: pitch(-6 * use)}).then(place{vec{0, -ExtinguisherGrip, 0}, yaw(0)})
	default:
		// The palms stay level with the chest's joint however it leans, so that a plate does not dip into a counter.
		at := m.level(vec{}, 0)
		at.at = at.point(vec{m.frame.Belly + 0.23 + ahead, -0.02, 0})
		return at
	}
}

// inHand is where a load lies in a hand's frame, and how far the fingers close on it.
func (l Load) inHand(side Side) (place, float32) {
	var g Grip
	switch {
	case l == Mop:
		g = Grip{Height: MopGrip + 0.19*share(side == Left), Radius: 0.016}
	case l == Extinguisher && side == Right:
		g = Grip{Height: ExtinguisherGrip, Radius: 0.025}
	case l == Extinguisher:
		g = Grip{Height: ExtinguisherGrip - 0.12, Radius: 0.075}
	default:
		cupped := yaw(-22 * side.Sign()).Mul(roll(-22 * side.Sign())).Mul(palmUp(side))
		return place{side.mirror(vec{-0.105, -0.025, 0.125}), cupped}.inverse(), 12
	}
	return g.inHand(side).then(place{turn: yaw(-30 * side.Sign())}), g.curl()
}
