package rig

import (
	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/bar"
	"nightcap/game/look"
	"nightcap/game/space"
)

// Input is what a person is doing. All of it is derived from shared state.
type Input struct {
	Time     float64    // seconds on the bar's clock
	Pos      mgl32.Vec3 // of the feet, above 0 in a jump; while Seat is set, the point from which sitting began
	Heading  space.Heading
	Velocity mgl32.Vec3

	Seat      *bar.Seat // in world space; nil when standing
	SeatedFor float32   // seconds since sitting began

	// While Mount is set, Pos is on the vertical through the bottom of the stack, at the height of the mount, and
	// Heading and Velocity are the mount's.
	Mount    Mount
	Depth    int  // how many of those below are themselves OnBack
	Carrying bool // someone is on this person's back

	Emote        look.Emote
	EmoteFor     float32
	Repairing    bool // hammers at something 0.6 m ahead and 0.3 m up
	RepairingFor float32

	Plate       bool  // in the right hand, or with a Glass, in the left
	Glass       *Grip // what the right hand holds, if anything
	Drinking    bool
	DrinkingFor float32
	Eating      bool // with the left hand, for BiteSeconds
	EatingFor   float32
	Mixing      bool // with both hands, for MixSeconds
	MixingFor   float32
	Toasting    bool   // the Glass is held up,
	Clink       *Clink // or out to another
	Aiming      bool   // with a dart, straight ahead
	Throwing    bool   // while Aiming, for ThrowSeconds
	ThrowingFor float32
	Talking     bool
	LookAt      *mgl32.Vec3 // the head and eyes turn to it, within limits

	Load     Load
	Reaching bool // out with the Load, or for one
	Act      Act
	ActFor   float32
	Mood     Mood

	Calm bool // keeps postures, and drops idle sway and the movements of eating and drinking
}

// Pose is a person as drawn.
type Pose struct {
	Transform mgl32.Mat4   // from the person's own space to the world
	Bones     []mgl32.Mat4 // from the bind pose to the person's own space

	Hips, Head, Lips mgl32.Vec3 // in the world; Head is its middle

	// World transforms for props, whose origins are under their bases. Food, Shaker and Tool shrink as they
	// are put away, and mean something only while Eating, Mixing or Repairing.
	Glass, Plate, Food, Shaker, Tool mgl32.Mat4

	// Carry is where the Load goes, whatever it is: the world transform of a model whose origin is under its base.
	// A Tray is level between the hands, a Mop has its head near the floor, and an Extinguisher points along +X.
	Carry mgl32.Mat4

	// Utensil is what is held for the act Wielding, which may be one that is just ending.
	Utensil  mgl32.Mat4
	Wielding Act
	Flush    float32 // how red the face is, from 0 to 1

	// While Aiming, Dart has its origin at the point and flies along +X, and Release is where it leaves the hand.
	Dart    mgl32.Mat4
	Release mgl32.Vec3

	Sipping bool    // the rim is at the lips
	Planted [2]bool // by Side: the foot of someone who is standing or walking is on the floor
}

// temper is what makes one person's timing their own.
type temper struct {
	seed   uint64
	phase  float64 // from 0 up to 1
	lead   Side    // the foot that taps, and the hand that rests on a hip
	clasps bool    // rests both hands in front instead
}

// After a longer gap between updates, or a longer step, there is nothing to blend from.
const (
	longestGap  = 0.3
	longestStep = 2
)

// shortestLeap is how much further than its speed explains a mount must move for its rider to hop after it.
const shortestLeap = 0.3

// Animator poses one person, frame after frame. It is not safe for concurrent use, but animators share nothing.
type Animator struct {
	moment  moment
	started bool
	base    stance // the last stance before its layers
	gait    gait
	shift   shift
	tail    [2]spring

	drinking  drinking
	serving   serving
	eating    eating
	mixing    mixing
	repairing repairing
	throwing  throwing
	bearing   bearing
	acting    acting
	feeling   feeling
	knelt     float32
	layers    []layer

	pose Pose
}

// NewAnimator makes an animator. The seed gives the person their own timing.
func NewAnimator(l look.Look, seed uint64) *Animator {
	a := &Animator{pose: Pose{Bones: make([]mgl32.Mat4, BoneCount)}}
	a.moment.frame = FrameOf(l)
	a.moment.own = temper{seed, float64(noise(seed, -1)), Side(2 * noise(seed, -2)), noise(seed, -3) < 0.4}
	// Where two layers want one hand, the later has it.
	a.layers = []layer{
		&a.feeling, &talking{}, carrying{}, &emoting{}, &a.drinking, &toasting{}, &a.serving, &a.throwing, &a.eating,
		&a.acting, &a.mixing, &a.repairing, &a.bearing, &gazing{},
	}
	return a
}

// Refit changes the person's build, and keeps all that they are doing.
func (a *Animator) Refit(l look.Look) { a.moment.frame = FrameOf(l) }

// Update poses the person. The pose is overwritten by the next call. The first call, and one after a long gap or a
// teleport, gives the settled pose that the input implies.
func (a *Animator) Update(in Input) *Pose {
	m := &a.moment
	if in.Seat != nil {
		in.Mount = Afoot
	}
	calm := m.calm
	m.clock = a.tick(&in)
	m.slide(&calm, share(in.Calm), 0.6)
	m.calm = calm
	// A mount leaps when it gets on to something or off it.
	leapt := !m.settled && in.Pos.Sub(m.Pos).Len() > shortestLeap+max(in.Velocity.Len(), m.Velocity.Len())*m.dt
	m.Input, m.face = in, expression{}
	m.slide(&m.burden, share(m.Carrying), hopSeconds)
	m.slide(&a.repairing.down, share(m.Repairing && m.Seat == nil && m.Mount == Afoot), 0.5)
	m.slide(&a.knelt, share((m.Repairing || m.Act == Wiping) && m.Seat == nil && m.Mount == Afoot), 0.5)
	a.base = a.stand(leapt)
	m.stance = a.base

	m.slide(&m.afoot, share(m.Seat == nil && m.Mount == Afoot && !m.Repairing && !m.Carrying && m.Velocity.Len() < stillSpeed), 0.3)
	m.busy, m.turned = 0, 0
	for _, l := range a.layers {
		l.bend(m)
	}
	m.trunk = m.stance.trunk()
	for _, l := range a.layers {
		l.reach(m)
	}
	wrists := m.frame.solve(&m.stance, &m.trunk, a.pose.Bones)
	m.face.write(m.frame, a.pose.Bones)
	a.swingTail()
	a.report(wrists)
	return &a.pose
}

// tick compares the input with the last one.
func (a *Animator) tick(in *Input) clock {
	last := &a.moment.Input
	dt := in.Time - last.Time
	// Pos moves at once from a seat's approach to its exit, which may be on the far side.
	limit := float32(longestStep)
	if (in.Seat == nil) != (last.Seat == nil) || in.Mount != last.Mount {
		limit *= 2
	}
	settled := !a.started || dt > longestGap || dt < -longestGap || in.Pos.Sub(last.Pos).Len() > limit
	a.started = true
	if settled {
		return clock{now: in.Time, settled: true}
	}
	return clock{now: in.Time, dt: float32(max(dt, 0))}
}

// stand is the stance that the gait, the seat or the mount gives.
func (a *Animator) stand(leapt bool) stance {
	m := &a.moment
	if m.settled {
		a.gait.phase = float32(m.own.phase)
		a.base = a.gait.stance(m.clock, &m.Input, m.frame, m.own)
		a.shift = shift{progress: 1}
	}
	rose := a.shift.sitting || a.shift.mount != Afoot
	a.shift.notice(&m.Input, &a.base, leapt)
	var goal stance
	switch {
	case m.Seat != nil:
		if m.settled {
			a.shift.began = 0
		}
		goal = seated(m.clock, m.Seat, m.frame, m.own)
	case m.Mount != Afoot:
		goal = a.gait.riding(m)
	case m.settled:
		goal = a.base
	case rose:
		goal = a.gait.stance(clock{now: m.now, settled: true, calm: m.calm}, &m.Input, m.frame, m.own)
	default:
		goal = a.gait.stance(m.clock, &m.Input, m.frame, m.own)
	}
	if m.Seat == nil && m.Mount == Afoot {
		kneel(&goal, m.frame, a.knelt)
	}
	return a.shift.toward(m.clock, &m.Input, &goal)
}

// swingTail lets long hair lag behind the head.
func (a *Animator) swingTail() {
	m := &a.moment
	s := &m.stance
	sway := s.hips[2]*300 + s.chest.yaw + s.head.yaw*0.5 + s.pelvis.roll
	lift := (s.origin[1]+s.hips[1])*160 + s.head.pitch
	aside := clamp(sway-a.tail[0].follow(m.clock, sway, 0.4), -25, 25)
	back := clamp(lift-a.tail[1].follow(m.clock, lift, 0.3), -25, 8) - 3*a.gait.speed.at*(1-s.seated)
	joint := m.frame.Joint(Tail)
	tail := m.trunk.head.then(place{joint.Sub(m.frame.Joint(Head)), roll(aside).Mul(pitch(back))})
	a.pose.Bones[Tail] = tail.skin(joint)
}

// report gives the world's view of the pose.
func (a *Animator) report(wrists [2]place) {
	m, p := &a.moment, &a.pose
	world := m.stance.world()
	p.Transform = world.matrix()
	p.Hips = world.point(m.stance.hips)
	p.Head = world.point(m.trunk.head.point(vec{0, EyeY - HeadY, 0}))
	p.Lips = world.point(m.trunk.lips().at)
	prop := func(side Side, inHand place, size float32) mgl32.Mat4 {
		matrix := world.then(wrists[side]).then(inHand).matrix()
		for i := range 12 {
			matrix[i] *= max(size, 0.01)
		}
		return matrix
	}
	p.Glass = prop(Right, a.drinking.grip.inHand(Right), 1)
	if m.Plate {
		// A plate stays level even while the hand is on its way.
		p.Plate = world.then(place{wrists[a.serving.side].then(plateInHand(a.serving.side)).at, yaw(0)}).matrix()
	}
	p.Carry = world.then(a.bearing.at).matrix()
	if p.Wielding = a.acting.foremost; p.Wielding != Idle {
		side, inHand := a.acting.poses[p.Wielding].grasp()
		p.Utensil = prop(side, inHand, ramp(0.4, 0.9, a.acting.weights[p.Wielding]))
	}
	p.Flush = a.feeling.flush
	p.Tool = prop(Right, malletInHand(), ramp(0, 0.5, a.repairing.down))
	p.Food = prop(Left, foodGrip().inHand(Left), a.eating.size())
	p.Shaker = prop(Right, shakerGrip().inHand(Right), ramp(0, 0.5, a.mixing.held))
	if t := &a.throwing; m.Aiming {
		p.Dart = prop(t.side, dartInHand(t.side), ramp(0, 0.6, t.held[t.side]))
		p.Release = world.point(dartAt(m.frame, t.side, 1).at)
	}
	p.Sipping = a.drinking.raised == 1 && a.drinking.held == 1 && a.mixing.held == 0
	afoot := m.Seat == nil && m.Mount == Afoot && a.knelt == 0 && a.shift.progress >= 1 && !a.gait.aloft
	p.Planted = [2]bool{afoot && a.gait.steps[Left].down, afoot && a.gait.steps[Right].down}
}
