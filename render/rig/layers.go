package rig

// layer is an activity laid over the stance. It keeps its own weight, and eases it in and out.
type layer interface {
	// bend moves the trunk and the face. It moves the hips only by the share that is afoot.
	bend(m *moment)
	// reach places the hands, once the trunk is final.
	reach(m *moment)
}

// moment is what the layers work on.
type moment struct {
	clock
	Input
	frame  Frame
	own    temper
	stance stance
	trunk  trunk
	face   expression
	busy   float32 // from 0 to 1: how far the mouth is wanted for eating or drinking
	afoot  float32 // from 0 to 1, standing still on the floor
	turned float32 // degrees by which layers have turned the chest towards what is looked at
	burden float32 // from 0 to 1, with someone on the back
}

// elbowRoom is how much further out a hand holds things, to keep them off the head of whoever is being ridden.
func (m *moment) elbowRoom() float32 { return 0.2 * m.stance.astride }

// hold blends a hand towards holding a prop, which is given in the person's own space.
func (m *moment) hold(side Side, prop, inHand place, flare, curl, weight float32) {
	wrist := m.trunk.chest.inverse().then(prop).then(inHand.inverse())
	m.stance.hands[side] = m.stance.hands[side].mix(reach{wrist, flare, curl}, weight)
}

// level is an upright place at a point given in the chest's frame, turned as the chest is.
func (m *moment) level(at vec, turn float32) place {
	return place{m.trunk.chest.point(at), yaw(m.stance.pelvis.yaw + m.stance.chest.yaw + turn)}
}

// Grip is what the hand and the lips need to know of a glass, whose origin is under its base.
type Grip struct {
	RimHeight, RimRadius float32
	Height, Radius       float32 // where the hand closes on it
}

// gripWrap is how many degrees round a prop the hand closes on it.
const gripWrap = 62

// inHand is where the glass lies in a hand's frame.
func (g Grip) inHand(side Side) place {
	const palm = 0.022
	upright := pitch(-90)
	centre := side.mirror(vec{0, -0.078, -palm - g.Radius})
	return place{centre.Sub(upright.Rotate(vec{0, g.Height, 0})), upright.Mul(yaw(gripWrap * side.Sign()))}
}

// curl is how far the fingers close round it.
func (g Grip) curl() float32 { return clamp(88-g.Radius*950, 30, 85) }

// The drinking loop, in seconds from when the glass starts to rise: raise, sip, lower, and then rest and hold.
const (
	DrinkSeconds = 8
	sipFrom      = 1
	sipUntil     = 2
	loweredAt    = 3
)

// occupied reports whether the person is doing something that a sip must wait for.
func (in *Input) occupied() bool { return in.Eating || in.Toasting || in.aims() || in.Emote != "" }

// drinking carries a glass in the right hand, and sips from it.
type drinking struct {
	grip         Grip
	held, raised float32
	gulp         float32
}

func (d *drinking) bend(m *moment) {
	var raised, gulp float32
	if m.Glass != nil {
		d.grip = *m.Glass
		if m.Drinking && !m.Calm && !m.occupied() {
			t := fraction(m.DrinkingFor/DrinkSeconds) * DrinkSeconds
			raised, gulp = part(0, sipFrom, t)-part(sipUntil, loweredAt, t), bump(sipFrom-0.3, sipUntil+0.3, t)
		}
	}
	m.slide(&d.held, share(m.Glass != nil), 0.35)
	m.slide(&d.raised, raised, 0.4)
	m.slide(&d.gulp, gulp, 0.3)
	sip := ramp(0.55, 1, d.raised)
	m.stance.head.pitch += 5*sip + 5*d.gulp
	m.stance.chest.pitch += 2.5 * d.gulp
	m.stance.head.yaw += 32 * m.stance.astride * ease(d.raised)
	m.face.purse = max(m.face.purse, sip)
	m.face.open = max(m.face.open, 0.3*sip)
	m.face.shut = max(m.face.shut, ramp(0.35, 0.75, d.gulp))
	m.face.brows += 0.7 * d.gulp
	m.busy = max(m.busy, ease(d.raised))
}

func (d *drinking) reach(m *moment) {
	if d.held == 0 {
		return
	}
	g, up := d.grip, ease(d.raised)
	glass := m.level(vec{m.frame.Belly*0.4 + 0.25, 0.02 - g.Height, m.frame.Shoulder + 0.025 + m.elbowRoom()}, 44)
	if up > 0 {
		// The rim leads, and the glass tips only once it is near.
		rim := vec{-g.RimRadius, g.RimHeight, 0}
		lips := m.trunk.lips()
		turn := mixQuat(glass.turn, lips.turn.Mul(yaw(14)).Mul(pitch(26+16*d.gulp)), up*up)
		at := mixVec(glass.point(rim), lips.point(vec{0.002, -0.003, 0}), up).Add(vec{0.05 * arc(up), 0, 0})
		glass = place{at.Sub(turn.Rotate(rim)), turn}
	}
	m.hold(Right, glass, g.inHand(Right), mix(0.15, 0.3, up), g.curl(), ease(d.held))
}

// BiteSeconds is how long eating takes.
const BiteSeconds = 2.5

// eating takes two bites from the left hand, and chews.
type eating struct{ held, raised, biting, chewing, relish, bitten float32 }

// foodGrip treats food as a small thing held by its lower end, with its origin under it.
func foodGrip() Grip { return Grip{RimHeight: 0.115, Height: 0.02, Radius: 0.028} }

func (e *eating) bend(m *moment) {
	var held, raised, biting, chewing, relish float32
	t := m.EatingFor
	if m.Eating && m.Calm {
		held = 1
		m.slide(&e.bitten, 0, 0.15)
	} else if m.Eating {
		held = 1 - part(BiteSeconds-0.45, BiteSeconds, t)
		raised = part(0.2, 0.6, t) - 0.55*(part(0.8, 1.05, t)-part(1.3, 1.55, t)) - part(1.75, 2.15, t)
		chewing = part(0.7, 0.85, t)
		biting, relish = bump(0.3, 0.78, t)+bump(1.28, 1.75, t), part(1.75, 1.95, t)-part(BiteSeconds-0.2, BiteSeconds, t)
		m.slide(&e.bitten, (ramp(0.65, 0.8, t)+3*ramp(1.6, 1.85, t))/4, 0.15)
	}
	m.slide(&e.held, held, 0.3)
	m.slide(&e.raised, raised, 0.3)
	m.slide(&e.chewing, chewing, 0.2)
	m.slide(&e.biting, biting, 0.1)
	m.slide(&e.relish, relish, 0.15)
	chew := wave(m.now * 3.6)
	m.face.open = max(m.face.open, e.biting, e.chewing*(0.16+0.14*chew))
	m.face.brows += e.biting
	m.face.purse = max(m.face.purse, e.chewing*(0.3+0.25*chew))
	m.face.shut = max(m.face.shut, ease(e.relish))
	m.stance.head.pitch += e.chewing*chew*1.2 - 4*ease(e.raised)
	m.stance.chest.pitch -= 3 * ease(e.raised)
	m.stance.head.yaw -= 32 * m.stance.astride * ease(e.held)
	m.busy = max(m.busy, ease(e.held))
}

func (e *eating) reach(m *moment) {
	if e.held == 0 {
		return
	}
	g := foodGrip()
	lips := m.trunk.lips()
	turn := lips.turn.Mul(yaw(-14)).Mul(pitch(52))
	tip := vec{0, g.RimHeight * (1 - 0.45*e.bitten), 0}
	food := m.level(vec{m.frame.Belly*0.6 + 0.2, 0.02, -m.frame.Shoulder*0.6 - 1.3*m.elbowRoom()}, -30).
		mix(place{lips.point(vec{0.006, -0.012, 0}).Sub(turn.Rotate(tip)), turn}, ease(e.raised))
	m.hold(Left, food, g.inHand(Left), 0.4, g.curl(), ease(e.held))
}

// size is the scale at which the food is drawn: it comes out of the bag, and goes down in bites.
func (e *eating) size() float32 { return ramp(0, 0.6, e.held) * (1 - ramp(0, 1.1, e.bitten)) }

// MixSeconds is how long a drink is shaken.
const MixSeconds = 1.6

// mixing rattles a shaker in both hands, before the right shoulder.
type mixing struct{ held, shake float32 }

func shakerGrip() Grip { return Grip{Height: 0.06, Radius: 0.044} }

func (x *mixing) bend(m *moment) {

	var held float32
	if m.Act == Shaking {
		held = 1
	} else if m.Mixing {
		held = 1 - part(MixSeconds-0.2, MixSeconds+0.1, m.MixingFor)
	}
	m.slide(&x.held, held, 0.3)
	w := ease(x.held)
	x.shake = w * wave(m.now/float64(Shaking.Stroke()))
	m.stance.chest.yaw += 14*w + 2*x.shake
	m.stance.chest.pitch += 1.2 * x.shake
	m.stance.head.yaw -= 18 * w
	m.stance.head.roll -= 8*w + 1.5*x.shake
	m.face.brows += w
	m.face.open = max(m.face.open, 0.4*w)
}

func (x *mixing) reach(m *moment) {
	if x.held == 0 {
		return
	}
	g, w := shakerGrip(), ease(x.held)
	shaker := m.trunk.chest.then(place{vec{0.35, 0.2, 0.19}, yaw(10).Mul(roll(-20)).Mul(pitch(12 + 9*x.shake))})
	shaker.at = shaker.point(vec{0, 0.055*x.shake - 0.05, 0})
	m.hold(Right, shaker, g.inHand(Right), 0.6, g.curl(), w)
	g.Height, g.Radius = 0.22, 0.042
	m.hold(Left, shaker, g.inHand(Left), 0.6, g.curl(), w)
}

// talking moves the mouth in syllables, and nods and gestures along.
type talking struct{ on float32 }

func (k *talking) bend(m *moment) {
	m.slide(&k.on, share(m.Talking), 0.4)
	if k.on == 0 {
		return
	}
	w := ease(k.on)
	stress := m.sway(m.now*0.9+m.own.phase) * wave(m.now*0.37)
	m.face.brows += w * (0.3 + 0.7*stress)
	m.stance.head.pitch += w * 3.5 * stress
	m.stance.head.roll += w * 3 * m.sway(m.now*0.31+m.own.phase)
}

func (k *talking) reach(m *moment) {
	if k.on == 0 {
		return
	}
	// Only once every layer has bent is it known whether the mouth is free.
	const syllables = 6.5 // a second
	w, spoken := ease(k.on)*(1-m.busy), m.now*syllables+m.own.phase
	n, shape := int64(spoken), bump(0, 1, fraction(spoken))
	m.face.open = max(m.face.open, w*(0.12+shape*(0.25+0.6*noise(m.own.seed, n))))
	m.face.purse = max(m.face.purse, w*shape*0.7*noise(m.own.seed+1, n))

	stress := m.sway(m.now*0.9 + m.own.phase)
	open := m.frame.hang(Left, 8+4*stress, 20+5*m.sway(m.now*0.4), 82+10*stress)
	open.wrist.turn, open.curl = open.wrist.turn.Mul(yaw(-45)), 14
	m.stance.hands[Left] = m.stance.hands[Left].mix(open, ease(k.on)*(1-m.stance.astride))
}
