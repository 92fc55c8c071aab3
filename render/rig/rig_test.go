package rig_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/bar"
	"nightcap/game/look"
	"nightcap/game/space"
	"nightcap/render/rig"
)

type vec = mgl32.Vec3

const millimetre = 0.001

func seats() []*bar.Seat {
	seat := func(kind bar.SeatKind, height, footrest, approach float32) *bar.Seat {
		s := bar.Seat{Kind: kind, At: vec{0, height, 0}, Approach: space.Spot{approach, 0}, Footrest: footrest}.
			Placed(space.Placement{At: vec{3, 0, 4}, Heading: 130, Scale: 1})
		return &s
	}
	return []*bar.Seat{seat(bar.Stool, 0.97, 0.5, -0.75), seat(bar.Couch, 0.547, 0, 0.95), seat(bar.Chair, 0.5, 0, 0.9), seat(bar.Bench, 0.45, 0, 0.8), seat(bar.Booth, 0.5, 0, 0.9)}
}

func tumbler() *rig.Grip {
	return &rig.Grip{RimHeight: 0.13, RimRadius: 0.057, Height: 0.04, Radius: 0.052}
}

// actor plays a person frame by frame, keeping the input's timers.
type actor struct {
	rig.Input
	*rig.Animator
	frame rig.Frame
	pose  *rig.Pose
	dt    float32
	build uint8
	seed  uint64
}

func newActor(build uint8, seed uint64) *actor {
	l := look.Look{Build: build}
	a := &actor{Animator: rig.NewAnimator(l, seed), frame: rig.FrameOf(l), dt: 1.0 / 60, build: build, seed: seed}
	a.Time = 100
	return a
}

func (a *actor) approach(s *bar.Seat) {
	a.Pos, a.Heading = space.Lift(s.Approach, 0), space.HeadingOf(space.Floor(s.At).Sub(s.Approach))
	a.pose = a.Update(a.Input)
}

func (a *actor) sit(s *bar.Seat) { a.Seat, a.SeatedFor, a.Velocity = s, 0, vec{} }

func (a *actor) play(seconds float32, each func()) {
	for range int(math.Ceil(float64(seconds / a.dt))) {
		a.Time += float64(a.dt)
		for _, timer := range []*float32{&a.SeatedFor, &a.DrinkingFor, &a.EatingFor, &a.MixingFor, &a.EmoteFor, &a.RepairingFor, &a.ThrowingFor, &a.ActFor} {
			*timer += a.dt
		}
		a.Eating = a.Eating && a.EatingFor < rig.BiteSeconds
		a.Throwing = a.Throwing && a.ThrowingFor < rig.ThrowSeconds
		a.Mixing = a.Mixing && a.MixingFor < rig.MixSeconds
		a.Pos = a.Pos.Add(a.Velocity.Mul(a.dt))
		switch {
		case a.Mount != rig.Afoot:
		case a.Pos[1] > 0:
			a.Velocity[1] -= 14 * a.dt
		default:
			a.Pos[1], a.Velocity[1] = 0, 0
		}
		a.pose = a.Update(a.Input)
		if each != nil {
			each()
		}
	}
}

// at is where a point of the bind pose, given from a bone's joint, is drawn.
func (a *actor) at(b rig.Bone, offset vec) vec {
	return a.pose.Transform.Mul4x1(a.pose.Bones[b].Mul4x1(a.frame.Joint(b).Add(offset).Vec4(1))).Vec3()
}

func (a *actor) sole(side rig.Side, x float32) vec {
	return a.at(side.Of(rig.Foot), vec{x, -rig.AnkleY, 0})
}

func (a *actor) joints() (all [rig.BoneCount]vec) {
	for b := range all {
		all[b] = a.at(rig.Bone(b), vec{})
	}
	return all
}

func everySeat(t *testing.T, test func(t *testing.T, a *actor, s *bar.Seat)) {
	for _, s := range seats() {
		for build := range uint8(look.Builds) {
			t.Run(fmt.Sprint(s.Kind, build), func(t *testing.T) {
				a := newActor(build, uint64(build))
				a.approach(s)
				test(t, a, s)
			})
		}
	}
}

func TestSeatedHipsStayOnTheirMark(t *testing.T) {
	everySeat(t, func(t *testing.T, a *actor, s *bar.Seat) {
		a.sit(s)
		a.play(rig.SitSeconds+millimetre, nil)
		first := a.pose.Hips
		check := func() {
			if off := a.at(rig.Pelvis, vec{}).Sub(s.Hips()).Len(); off > millimetre/10 || a.pose.Hips != first {
				t.Fatalf("after %.2f s the pelvis is %.4f m off, and Hips went from %v to %v", a.SeatedFor, off, first, a.pose.Hips)
			}
		}
		a.Glass, a.Drinking, a.DrinkingFor, a.LookAt = tumbler(), true, 0, &vec{0, 1.5, 0}
		a.play(10, check)
		a.Eating, a.EatingFor, a.Talking = true, 0, true
		a.play(4, check)
		a.Toasting = true
		for _, bearing := range []space.Heading{0, 90, 180, 270} {
			a.play(1, check)
			a.clinkTowards(bearing)
		}
		a.Glass, a.Plate, a.Repairing = nil, true, true
		for _, e := range look.Emotes() {
			a.Emote, a.EmoteFor = e, 0
			a.play(look.EmoteSeconds, check)
		}
	})
}

func TestSeatedFeetRestOnTheFloorOrTheRing(t *testing.T) {
	everySeat(t, func(t *testing.T, a *actor, s *bar.Seat) {
		a.sit(s)
		a.play(1, nil)
		a.play(14, func() {
			for side := rig.Left; side <= rig.Right; side++ {
				ball := a.sole(side, rig.BallX)
				out := space.Apart(space.Floor(ball), space.Floor(s.At))
				if above := ball[1] - s.Footrest; above < -millimetre || above > 0.015 || s.Footrest > 0 && !mgl32.FloatEqualThreshold(out, 0.22, 0.01) {
					t.Fatalf("the ball of a foot is %.3f m above its rest and %.3f m from the seat's axis", above, out)
				}
			}
		})
	})
}

func TestPlantedFeetDoNotSlide(t *testing.T) {
	for _, fps := range []float32{30, 60, 144} {
		a := newActor(1, 5)
		a.dt = 1 / fps
		var was [2][2]vec
		var down [2]bool
		var planted int
		check := func() {
			for side := rig.Left; side <= rig.Right; side++ {
				heel, ball := a.sole(side, rig.HeelX), a.sole(side, rig.BallX)
				if low := min(heel[1], ball[1]); low < -millimetre || a.pose.Planted[side] && low > 3*millimetre {
					t.Fatalf("%v fps, %v, %.2f s: a foot is %.3f m above the floor", fps, a.Velocity, a.Time, low)
				}
				if down[side] && a.pose.Planted[side] {
					planted++
					// The foot rolls from heel to ball, so one of the two stays put.
					if slid := min(space.Apart(space.Floor(heel), space.Floor(was[side][0])), space.Apart(space.Floor(ball), space.Floor(was[side][1]))); slid > 3*millimetre {
						t.Fatalf("%v fps, %v, %.2f s: a planted foot slid %.3f m", fps, a.Velocity, a.Time, slid)
					}
				}
				was[side], down[side] = [2]vec{heel, ball}, a.pose.Planted[side]
			}
		}
		for _, leg := range []struct {
			speed   float32
			heading space.Heading
		}{{0, 0}, {1.5, 0}, {0, 0}, {0, 120}, {3.5, 120}, {3.5, 200}, {10, 200}, {0, 200}, {10, 20}, {1.5, 60}, {0, 60}} {
			a.Heading, a.Velocity = leg.heading, space.Lift(leg.heading.Dir().Mul(leg.speed), 0)
			planted = 0
			a.play(2, check)
			if planted == 0 {
				t.Errorf("%v fps: no foot stayed down at %v m/s", fps, leg.speed)
			}
		}
		if a.pose.Planted != [2]bool{true, true} {
			t.Errorf("%v fps: still stepping two seconds after stopping", fps)
		}
	}
}

// A pop is as large in a short frame as in a long one, so very short frames tell it from fast movement.
func TestNoJointPops(t *testing.T) {
	const fastest = 60 // metres a second: the limbs of a sprinter who turns about
	for seed := range uint64(6) {
		r := rand.New(rand.NewPCG(seed, 1))
		a := newActor(uint8(seed%look.Builds), seed)
		a.dt = 1.0 / 4000
		a.approach(seats()[0])
		for range 60 {
			a.playSmoothly(t, 0.03+0.7*r.Float32(), fastest, fmt.Sprint("seed ", seed, ", change ", a.improvise(r)))
		}
	}
}

// playSmoothly fails if any joint moves faster than so many metres a second.
func (a *actor) playSmoothly(t *testing.T, seconds, fastest float32, what string) {
	t.Helper()
	last := a.joints()
	a.play(seconds, func() {
		now := a.joints()
		for b := range now {
			if step := now[b].Sub(last[b]).Len(); !(step < fastest*a.dt) {
				t.Fatalf("%s, %.3f s: bone %d moved %.3f m in one frame, at %.0f m/s", what, a.Time, b, step, step/a.dt)
			}
		}
		last = now
	})
}

// improvise makes one change that the game might.
func (a *actor) improvise(r *rand.Rand) int {
	change := r.IntN(27)
	switch {
	case change < 2 && a.Seat == nil:
		a.Heading = space.Heading(r.IntN(360))
		a.Velocity = space.Lift(a.Heading.Dir().Mul([]float32{0, 1.5, 3.5, 10}[r.IntN(4)]), a.Velocity[1])
	case change < 4 && a.Seat != nil:
		a.Pos = a.Pos.Add(vec{r.Float32() - 0.5, 0, r.Float32() - 0.5})
		a.Seat = nil
	case change < 4 && a.Pos[1] == 0:
		s := seats()[r.IntN(len(seats()))]
		s.At = s.At.Add(a.Pos).Sub(space.Lift(s.Approach, 0))
		a.sit(s)
	case change == 4 && a.Seat == nil && a.Pos[1] == 0:
		a.Velocity[1] = 4.5
	case change == 5:
		a.Glass, a.Drinking, a.DrinkingFor = []*rig.Grip{nil, tumbler(), tumbler()}[r.IntN(3)], r.IntN(3) > 0, 0
	case change == 6:
		a.Eating, a.EatingFor = !a.Eating, 0
	case change == 7:
		a.Mixing, a.MixingFor = !a.Mixing, 0
	case change == 8:
		a.Talking = !a.Talking
	case change == 9 || change == 10:
		a.Emote, a.EmoteFor = append(look.Emotes(), "")[r.IntN(len(look.Emotes())+1)], 0
	case (change == 11 || change == 12) && a.Seat == nil:
		if mount := rig.Mount(r.IntN(3)); mount != rig.Afoot || a.Mount != rig.Afoot {
			a.Pos = a.Pos.Add(space.Lift(space.Heading(r.IntN(360)).Dir().Mul(0.5+r.Float32()), 0))
			a.mount(mount, r.IntN(2))
		}
	case change == 13:
		a.Carrying = !a.Carrying
	case change == 14:
		a.Repairing, a.RepairingFor = !a.Repairing, 0
	case change == 15:
		a.Plate, a.Glass = !a.Plate, nil
	case change == 16:
		a.Toasting, a.Glass, a.Clink = !a.Toasting, tumbler(), nil
	case change == 17:
		a.Toasting, a.Glass = true, tumbler()
		a.clinkTowards(space.Heading(r.IntN(360)))
	case change == 18:
		a.Aiming, a.Throwing, a.ThrowingFor = r.IntN(3) > 0, r.IntN(3) > 0, 0
	case change == 19:
		a.Calm = !a.Calm
	case change == 20 || change == 21:
		a.Act, a.ActFor = rig.Act(r.IntN(int(rig.Acts))), 0
	case change == 22 || change == 23:
		a.Load, a.Reaching = rig.Load(r.IntN(int(rig.Extinguisher)+1)), r.IntN(2) == 0
	case change == 24 || change == 25:
		a.Mood = rig.Mood(r.IntN(int(rig.Delighted) + 1))
	default:
		a.LookAt = &vec{10 * r.Float32(), 2 * r.Float32(), 10 * r.Float32()}
	}
	return change
}

func TestALateJoinerSeesTheSamePose(t *testing.T) {
	everySeat(t, func(t *testing.T, a *actor, s *bar.Seat) {
		idle := *a
		idle.Animator = rig.NewAnimator(look.Look{Build: a.build}, a.seed)
		idle.Update(a.Input)
		late := idle
		late.Animator = rig.NewAnimator(look.Look{Build: a.build}, a.seed)

		a.LookAt = &vec{4, 1.4, 2}
		a.sit(s)
		a.play(2, nil)
		a.Glass, a.Drinking, a.DrinkingFor = tumbler(), true, 0
		a.play(1.8, nil)
		for _, other := range []*actor{&idle, &late} {
			other.pose = other.Update(a.Input)
			for b, at := range other.joints() {
				if off := at.Sub(a.joints()[b]).Len(); off > 2*millimetre {
					t.Errorf("bone %d is %.3f m from where it is for someone who watched", b, off)
				}
			}
		}
	})
}

func TestATeleportLeavesNothingBehind(t *testing.T) {
	everySeat(t, func(t *testing.T, a *actor, s *bar.Seat) {
		a.sit(s)
		a.play(1, nil)
		a.Seat, a.Pos = nil, vec{12, 0, 9}
		a.play(a.dt, nil)
		for b, at := range a.joints() {
			if space.Apart(space.Floor(at), space.Floor(a.Pos)) > 0.5 {
				t.Errorf("bone %d is at %v", b, at)
			}
		}
	})
}

func TestEveryoneSipsInTheSecondSecondOfTheLoop(t *testing.T) {
	for seed := range uint64(4) {
		a := newActor(0, seed)
		a.Glass, a.Drinking = tumbler(), true
		a.play(3*rig.DrinkSeconds, func() {
			fromMiddle := math.Abs(math.Mod(float64(a.DrinkingFor), rig.DrinkSeconds) - 1.5)
			if a.pose.Sipping && fromMiddle > 0.53 || !a.pose.Sipping && fromMiddle < 0.47 {
				t.Fatalf("seed %d: Sipping is %v after %.2f s", seed, a.pose.Sipping, a.DrinkingFor)
			}
		})
	}
}

func TestTheHeadTurnsWithinLimits(t *testing.T) {
	for _, c := range []struct{ target, least, most space.Heading }{{40, 30, 40}, {-40, -40, -30}, {110, 55, 75}, {180, -8, 8}} {
		a := newActor(1, 1)
		target := space.Lift(c.target.Dir().Mul(3), rig.EyeY)
		a.LookAt = &target
		a.play(1, nil)
		if facing := space.Heading(0).To(space.HeadingOf(space.Floor(a.pose.Lips.Sub(a.pose.Head)))); facing < c.least || facing > c.most {
			t.Errorf("looking at %v°, the head faces %v°", c.target, facing)
		}
	}
}

func TestEyesBlinkAndTheMouthTalks(t *testing.T) {
	a := newActor(1, 1)
	measure := func() (narrowestEye, widestMouth float32) {
		narrowestEye = 1
		a.play(7, func() {
			narrowestEye = min(narrowestEye, a.pose.Bones[rig.Eyes].Col(1).Len())
			widestMouth = max(widestMouth, a.at(rig.Jaw, vec{}).Sub(a.at(rig.Mouth, vec{})).Len())
		})
		return narrowestEye, widestMouth
	}
	if eye, mouth := measure(); eye > 0.1 || mouth > millimetre {
		t.Errorf("at rest the eyes close to %.2f and the mouth opens %.3f m", eye, mouth)
	}
	a.Talking = true
	if _, mouth := measure(); mouth < 0.015 {
		t.Errorf("talking opens the mouth only %.3f m", mouth)
	}
}

func busyActor() *actor {
	a := newActor(1, 1)
	a.Glass, a.Drinking, a.Talking, a.LookAt, a.Velocity = tumbler(), true, true, &vec{1, 1, 1}, vec{1.5, 0, 0}
	a.Emote, a.Carrying = look.Cheer, true
	a.Mood, a.Act, a.Load = rig.Cross, rig.Hailing, rig.Tray
	return a
}

func TestUpdateDoesNotAllocate(t *testing.T) {
	a := busyActor()
	if n := testing.AllocsPerRun(200, func() { a.play(a.dt, nil) }); n > 0 {
		t.Errorf("%v allocations an update", n)
	}
}

func BenchmarkUpdate(b *testing.B) {
	for name, seat := range map[string]*bar.Seat{"walking": nil, "seated": seats()[0]} {
		b.Run(name, func(b *testing.B) {
			a := busyActor()
			if seat != nil {
				a.sit(seat)
			}
			for b.Loop() {
				a.play(a.dt, nil)
			}
		})
	}
}
