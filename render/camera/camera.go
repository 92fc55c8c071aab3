// Package camera is the third-person camera, and the way between the picture and the world.
package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/solid"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/view"
)

// The limits of zoom, in metres from the head.
const (
	MinZoom = 1.2
	MaxZoom = 6
)

const (
	firstFOV              = 52
	minPitch, maxPitch    = -20, 70
	firstZoom, firstTilt  = 3.7, 15
	seatedZoom            = 0.72 // as a share of the player's own
	ridingZoom            = 1.2
	towardsMount          = 0.25 // lowers a rider's pivot, so that what they ride is in the picture
	girth                 = 0.2  // keeps the near plane's corners out of walls
	lowest                = 0.25 // above the floor
	belowEyes             = 0.08
	elbowRoom             = 1.15
	climbStep             = 5
	raisedBy, raisedTilt  = 0.75, 13 // metres; degrees
	raisedZoom, raisedFOV = 0.25, 10 // more, as a share; degrees
	// overShoulder moves the camera to the right, per metre back, so that a head hides neither glass nor bartender.
	overShoulder = 0.3
)

// Orbit circles someone's head. Its zero value is not ready; use New.
type Orbit struct {
	// Yaw is the way that the camera looks, and so the way that "forward" walks.
	Yaw space.Heading
	// FOV is vertical, in degrees.
	FOV float32
	// Calm cuts where it would ease.
	Calm bool
	// Raised looks down from further off, as for building.
	Raised bool
	// Aside is how much of the picture's right a panel takes, in heights of the picture. The view from above makes room.
	Aside float32
	// Roofless says that a Cutaway clears the picture, so that a worker can be seen from above the ceiling.
	Roofless bool

	above       overhead
	pitch, zoom float32
	pivot       space.Vec
	distance    float32
	shoulder    float32
	climb       float32 // degrees
	lift        float32 // how far it is raised, from 0 to 1
	placed      bool
	shot        view.Camera
	inShot      float32 // how far it has gone over to it
}

// New starts behind someone who faces that way.
func New(yaw space.Heading) *Orbit {
	return &Orbit{Yaw: yaw, FOV: firstFOV, pitch: firstTilt, zoom: firstZoom, above: overhead{pitch: overTilt, zoom: overZoom}}
}

// Look turns by degrees: right, and down.
func (o *Orbit) Look(right, down float32) {
	o.Yaw = (o.Yaw + space.Heading(right)).Wrapped()
	if o.above.turning = false; o.above.chosen() {
		o.above.pitch = mgl32.Clamp(o.above.pitch+down, overLowest, overSteepest)
		return
	}
	o.pitch = mgl32.Clamp(o.pitch+down, minPitch, maxPitch)
}

// Zoom moves in by some notches of a wheel. For a worker, the shoulder view and the one from above are one range.
func (o *Orbit) Zoom(notches float32) {
	by := float32(math.Pow(0.88, float64(notches)))
	if a := &o.above; a.chosen() {
		a.declined = a.zoom*by < overNearest
		a.zoom = mgl32.Clamp(a.zoom*by, overNearest, overFarthest)
	} else if a.offered && o.zoom*by > MaxZoom {
		a.declined, o.zoom = false, firstZoom
	} else {
		o.zoom = mgl32.Clamp(o.zoom*by, MinZoom, MaxZoom)
	}
}

// Drift swings round behind a walk. Walking straight at the camera leaves it alone, and so does any seen from above.
func (o *Orbit) Drift(velocity space.Vec, seconds float32) {
	const degreesPerMetre, fastest = 16, 5
	ahead := space.Floor(velocity)
	if speed := ahead.Len(); speed > 0 && !o.above.chosen() {
		side := float32(math.Sin(o.Yaw.To(space.HeadingOf(ahead)).Radians()))
		o.Look(side*degreesPerMetre*min(speed, fastest)*seconds, 0)
	}
}

// Subject is whom the camera follows.
type Subject struct {
	state.Whereabouts
	Seat    space.ID // the furniture that they sit on, which the camera may look through
	Talking bool
	Riding  bool         // their feet are off the floor, but not in a jump
	Working bool         // they wear an apron, and need to see kitchen and tables at once
	Closest float32      // an area's limit on the camera's distance; 0 is none
	Shot    *view.Camera // if set, the camera leaves its orbit for this
}

// Follow eases towards its subject over some seconds. Unless it is Overhead, nothing solid ever lies between the result
// and their head.
func (o *Orbit) Follow(field *solid.Field, subject Subject, seconds float32) view.Camera {
	return o.rise(o.circle(field, subject, seconds), subject, seconds)
}

// easing is the share of a gap that closes in some seconds.
func easing(perSecond float64, seconds float32) float32 {
	return float32(1 - math.Exp(-perSecond*float64(seconds)))
}

func (o *Orbit) circle(field *solid.Field, subject Subject, seconds float32) view.Camera {
	const teleport = 3
	sweep := func(ray space.Ray, limit float32) float32 { return field.Sweep(ray, limit, girth, subject.Seat) }
	head := subject.Eyes.Sub(space.Vec{0, belowEyes, 0})
	if subject.Riding {
		head[1] -= towardsMount
	} else {
		head[1] -= subject.Pos[1] / 2 // half of a jump is enough to follow
	}
	if !o.placed || o.Calm || head.Sub(o.pivot).Len() > teleport {
		o.placed, seconds = true, math.MaxFloat32
	}
	ease := func(perSecond float64) float32 { return easing(perSecond, seconds) }
	if o.Raised {
		o.lift += (1 - o.lift) * ease(5)
	} else {
		o.lift -= o.lift * ease(5)
	}
	head[1] += sweep(space.Ray{From: head, Dir: space.Vec{0, 1, 0}}, raisedBy*o.lift)
	zoom, follow, shoulder := o.zoom*(1+raisedZoom*o.lift), 14.0, float32(0)
	if subject.Seat != "" {
		zoom, follow = max(MinZoom, zoom*seatedZoom), 5
	}
	if subject.Riding {
		zoom *= ridingZoom
	}
	if subject.Closest > 0 {
		zoom = min(zoom, max(MinZoom, subject.Closest))
	}
	if subject.Seat != "" || subject.Talking {
		shoulder = overShoulder
	}
	o.shoulder += (shoulder - o.shoulder) * ease(3)
	lagging, lag := space.Between(head, o.pivot.Add(head.Sub(o.pivot).Mul(ease(follow))))
	o.pivot = lagging.At(sweep(lagging, lag))

	// With a wall behind, the camera climbs it rather than push into the player's head. Raised, it is over their head already.
	climb := float32(0)
	for ; o.pitch+climb < maxPitch && o.pitch >= 0 && !o.Raised; climb += climbStep {
		if _, back := o.aim(climb); sweep(back, elbowRoom) >= elbowRoom {
			break
		}
	}
	o.climb += (climb - o.climb) * ease(4)
	ahead, back := o.aim(o.climb)
	o.distance += (zoom - o.distance) * ease(4)
	if back.Dir[1] < 0 {
		o.distance = min(o.distance, (lowest-o.pivot[1])/back.Dir[1])
	}
	o.distance = sweep(back, o.distance) // in at once, out gently
	eye := back.At(o.distance)
	orbit, goal := view.Camera{Eye: eye, Target: eye.Add(ahead), FOV: o.FOV + raisedFOV*o.lift}, float32(0)
	if subject.Shot != nil {
		o.shot, goal = *subject.Shot, 1
		o.Yaw = o.Yaw.Toward(space.HeadingOf(space.Floor(o.shot.Target.Sub(o.shot.Eye))), space.Heading(180*ease(3)))
	}
	const over = 0.001
	if o.inShot += (goal - o.inShot) * ease(5); o.inShot < over {
		return orbit
	}
	c := between(orbit, o.shot, o.inShot)
	line, length := space.Between(head, c.Eye)
	c.Eye = line.At(sweep(line, length))
	return c
}

// aim is the way that the camera looks, and the ray from the pivot on which it lies.
func (o *Orbit) aim(climb float32) (ahead space.Vec, back space.Ray) {
	ahead = o.ahead(min(maxPitch, o.pitch+climb+raisedTilt*o.lift))
	return ahead, space.Ray{From: o.pivot, Dir: space.Lift((o.Yaw + 90).Dir().Mul(o.shoulder), 0).Sub(ahead).Normalize()}
}
