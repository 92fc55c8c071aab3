package camera

import (
	"math"

	"nightcap/game/space"
	"nightcap/render/view"
)

// The view from above, in metres and degrees.
const (
	overZoom, overNearest, overFarthest = 14, 7, 22
	overTilt, overLowest, overSteepest  = 56, 35, 80
	overFOV                             = 0.75 // of the usual, which keeps rows of stations straight
	overWaist                           = 0.8
)

// overhead is a worker's view: steady, and from above the roof.
type overhead struct {
	offered, declined bool
	pitch, zoom       float32
	distance          float32
	pivot             space.Vec
	share             float32 // how far the camera has gone over to it
	turning           bool
	heading           space.Heading
	centre            *space.Spot
}

func (a *overhead) chosen() bool { return a.offered && !a.declined }

// Overhead reports whether the camera is above the roof, or on its way there or back.
func (o *Orbit) Overhead() bool { return o.above.share > 0 }

// Face turns to a heading by and by, unless the player turns the camera first.
func (o *Orbit) Face(heading space.Heading) { o.above.turning, o.above.heading = true, heading }

// Favour has the view from above lean towards the middle of the work, so that more of it is in the picture.
func (o *Orbit) Favour(centre space.Spot) { o.above.centre = &centre }

// focus is where the view from above comes to rest.
func (a *overhead) focus(worker space.Spot) space.Vec {
	const lean, most = 0.45, 0.16 // of the way; of the zoom
	if a.centre != nil && *a.centre != worker {
		way := a.centre.Sub(worker)
		worker = worker.Add(way.Mul(min(lean, most*a.zoom/way.Len())))
	}
	return space.Lift(worker, overWaist)
}

// rise takes the camera from behind a worker's shoulder to above them.
func (o *Orbit) rise(low view.Camera, subject Subject, seconds float32) view.Camera {
	const landed = 0.004
	a, waist := &o.above, o.above.focus(subject.Spot())
	span := 2 * a.zoom * float32(math.Tan(space.Heading(o.FOV*overFOV/2).Radians()))
	if waist = waist.Add(space.Lift((o.Yaw + 90).Dir().Mul(span*o.Aside/2), 0)); o.Calm {
		seconds = math.MaxFloat32
	}
	if a.share == 0 {
		a.pivot, a.distance = waist, a.zoom
	}
	if a.offered = subject.Working && o.Roofless && subject.Shot == nil; a.chosen() {
		a.share += (1 - a.share) * easing(4, seconds)
	} else if a.share -= a.share * easing(6, seconds); a.share < landed {
		a.share = 0
	}
	if a.turning {
		o.Yaw = (o.Yaw + o.Yaw.To(a.heading)*space.Heading(easing(8, seconds))).Wrapped()
		a.turning = math.Abs(float64(o.Yaw.To(a.heading))) > landed
	}
	if a.share == 0 {
		return low
	}
	a.pivot = a.pivot.Add(waist.Sub(a.pivot).Mul(easing(4, seconds)))
	a.distance += (a.zoom - a.distance) * easing(8, seconds)
	ahead := o.ahead(a.pitch)
	eye := a.pivot.Sub(ahead.Mul(a.distance))
	return between(low, view.Camera{Eye: eye, Target: eye.Add(ahead), FOV: o.FOV * overFOV}, a.share)
}

// ahead is the way that the camera looks when it is tilted down by some degrees.
func (o *Orbit) ahead(pitch float32) space.Vec {
	sin, cos := math.Sincos(space.Heading(pitch).Radians())
	return space.Lift(o.Yaw.Dir().Mul(float32(cos)), float32(-sin))
}
