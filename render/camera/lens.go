package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/space"
	"nightcap/render/view"
)

// Lens relates a camera's picture, in pixels, to the world.
type Lens struct {
	eye, ahead, right, up space.Vec
	middle                mgl32.Vec2
	focal                 float32
}

// NewLens is for a picture of that size.
func NewLens(c view.Camera, width, height int) Lens {
	ahead := c.Target.Sub(c.Eye).Normalize()
	right := ahead.Cross(space.Vec{0, 1, 0}).Normalize()
	middle := mgl32.Vec2{float32(width), float32(height)}.Mul(0.5)
	return Lens{c.Eye, ahead, right, right.Cross(ahead), middle, middle[1] / float32(math.Tan(space.Heading(c.FOV/2).Radians()))}
}

// Ray runs from the eye through a pixel.
func (l Lens) Ray(x, y float32) space.Ray {
	through := l.ahead.Mul(l.focal).Add(l.right.Mul(x - l.middle[0])).Add(l.up.Mul(l.middle[1] - y))
	return space.Ray{From: l.eye, Dir: through.Normalize()}
}

// Project finds a point's pixel, and whether it is in the picture.
func (l Lens) Project(p space.Vec) (x, y float32, seen bool) {
	if p.Sub(l.eye).Dot(l.ahead) < view.Near {
		return 0, 0, false
	}
	x, y = l.Toward(p)
	return x, y, x >= 0 && y >= 0 && x < 2*l.middle[0] && y < 2*l.middle[1]
}

// Height is the picture's, in pixels.
func (l Lens) Height() float32 { return 2 * l.middle[1] }

// Eye is where the camera is.
func (l Lens) Eye() space.Vec { return l.eye }

// Toward is Project for what may be out of view. A point behind the camera lies far off the side that is nearest to it.
func (l Lens) Toward(p space.Vec) (x, y float32) {
	p = p.Sub(l.eye)
	depth := p.Dot(l.ahead)
	across, up := p.Dot(l.right), p.Dot(l.up)
	if depth < view.Near {
		depth, up = view.Near, min(up, depth-1)
	}
	return l.middle[0] + across*l.focal/depth, l.middle[1] - up*l.focal/depth
}
