// Package move moves bodies: by a driver's strides, with one function for host and guest, or along a path.
package move

import (
	"math"

	"nightcap/game/area"
	"nightcap/game/solid"
	"nightcap/game/space"
	"nightcap/game/state"
)

// Speeds, in metres a second.
const (
	StrollSpeed = 1.5
	WalkSpeed   = 3.5
	SprintSpeed = 10
	JumpSpeed   = 4.4
)

const (
	gravity  = 14   // metres a second, each second
	pickUp   = 0.07 // seconds to reach a speed, or lose it
	turnRate = 900  // degrees a second
)

// Gait is how a stride moves the body.
type Gait uint8

// The gaits. Face turns on the spot, at once.
const (
	Still Gait = iota
	Face
	Stroll
	Walk
	Sprint
)

// Speed is in metres a second.
func (g Gait) Speed() float32 {
	switch g {
	case Stroll:
		return StrollSpeed
	case Walk:
		return WalkSpeed
	case Sprint:
		return SprintSpeed
	default:
		return 0
	}
}

// Stride is what a driver asks of one tick: a heading in quarter degrees, a gait and a jump. Every value is a legal
// one, so a guest cannot ask for more than the rules allow. The zero Stride asks for nothing.
type Stride uint16

const (
	perDegree = 4
	gaitShift = 11
	jumpBit   = 1 << 14
)

// NewStride packs a stride.
func NewStride(gait Gait, heading space.Heading) Stride {
	return Stride(gait)<<gaitShift | Stride(math.Round(float64(heading.Wrapped())*perDegree))
}

// Jumping is the same stride with a jump.
func (s Stride) Jumping() Stride { return s | jumpBit }

// Gait unpacks the gait.
func (s Stride) Gait() Gait { return Gait(s >> gaitShift & 7) }

// Heading unpacks the heading.
func (s Stride) Heading() space.Heading {
	return (space.Heading(s&(1<<gaitShift-1)) / perDegree).Wrapped()
}

// Step is a body after a share of one tick. The rules use whole ticks; a picture may need part of one.
func Step(w *state.World, id state.ID, b state.Body, s Stride, share float32) (state.Body, solid.Bump) {
	dt, speed := share/float32(state.Second), s.Gait().Speed()
	if s.Gait() == Sprint && area.Imposed(w, b.Pos).NoSprint {
		speed = WalkSpeed
	}
	if w.Messes.Len() > 0 && b.Pos[1] == 0 && w.Running() {
		speed *= w.Footing(space.Floor(b.Pos))
	}
	if w.Pieces.Has(id) {
		s &^= jumpBit // trolleys stay on their wheels
	}
	switch {
	case s.Gait() == Face:
		b.Heading = s.Heading()
	case speed > 0:
		b.Heading = b.Heading.Toward(s.Heading(), space.Heading(turnRate*dt))
	}

	vel, wanted := space.Floor(b.Vel), s.Heading().Dir().Mul(speed)
	if short, most := space.Apart(wanted, vel), max(speed, vel.Len(), WalkSpeed)/pickUp*dt; short > most {
		vel = vel.Add(wanted.Sub(vel).Mul(most / short))
	} else {
		vel = wanted
	}
	at, bump := space.Floor(b.Pos), solid.Bump{}
	if vel != (space.Spot{}) {
		at, bump = w.Layout(b.Venue).Slide(at, vel.Mul(dt), solid.BodyRadius)
		bump.Speed = max(0, -vel.Dot(bump.Away))
		vel = vel.Add(bump.Away.Mul(bump.Speed))
	}

	height, rise := b.Pos[1], b.Vel[1]
	if height == 0 && s&jumpBit != 0 {
		rise = JumpSpeed
	}
	if height, rise = height+rise*dt, rise-gravity*dt; height <= 0 {
		height, rise = 0, 0
	}
	b.Pos, b.Vel = space.Lift(at, height), space.Lift(vel, rise)
	return b, bump
}
