package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/state"
	"nightcap/render/dish"
	"nightcap/render/kit"
)

// How long a change takes to show, in seconds.
const (
	hopSeconds = 0.2
	popSeconds = 0.3
)

// berth tells one place that a good can be in from another.
type berth struct {
	in, diner      state.ID
	index          int
	flying, riding bool
}

// hop carries a good from where it was last drawn to where its record has it. A change is dated from the frame before,
// so after a gap between frames it is already over.
type hop struct {
	berth                 berth
	whole                 *dish.Whole
	from, shown           mgl32.Mat4
	moved, changed, drawn float64
}

func (h *hop) to(place mgl32.Mat4, at berth, whole *dish.Whole, before, now float64) mgl32.Mat4 {
	const lift = 0.12      // metres, over a hop of a metre
	if h.drawn != before { // whatever happened to it did so out of sight
		h.berth, h.whole = at, whole
	}
	if h.drawn = now; at != h.berth {
		h.berth, h.from, h.moved = at, h.shown, before
	}
	if whole != h.whole {
		h.whole, h.changed = whole, before
	}
	if t := float32(now-h.moved) / hopSeconds; t >= 0 && t < 1 {
		span := min(1, h.from.Col(3).Sub(place.Col(3)).Len())
		place = between(h.from, place, kit.Ramp(0, 1, t))
		place[13] += 4 * t * (1 - t) * lift * span
	}
	h.shown = place
	return place.Mul4(squash(pop(float32(now - h.changed))))
}

// pop is a wobble that dies away in the seconds after a change.
func pop(seconds float32) float32 {
	t := seconds / popSeconds
	if t < 0 || t >= 1 {
		return 0
	}
	return 0.4 * (1 - t) * sine(2*math.Pi*float64(t))
}

// squash stretches something upwards by a share, and keeps its bulk.
func squash(share float32) mgl32.Mat4 { return mgl32.Scale3D(1-share/2, 1+share, 1-share/2) }

func sized(size float32) mgl32.Mat4 { return mgl32.Scale3D(size, size, size) }

func sine(radians float64) float32 { return float32(math.Sin(radians)) }

// between blends two transforms that each scale evenly.
func between(a, b mgl32.Mat4, share float32) mgl32.Mat4 {
	sizeA, sizeB := a.Col(0).Len(), b.Col(0).Len()
	from, to := mgl32.Mat4ToQuat(a.Mul4(sized(1/sizeA))), mgl32.Mat4ToQuat(b.Mul4(sized(1/sizeB)))
	if from.Dot(to) < 0 {
		to = to.Scale(-1)
	}
	blend := mgl32.QuatNlerp(from, to, share).Mat4().Mul4(sized(sizeA + (sizeB-sizeA)*share))
	blend.SetCol(3, kit.Mix(a.Col(3).Vec3(), b.Col(3).Vec3(), share).Vec4(1))
	return blend
}
