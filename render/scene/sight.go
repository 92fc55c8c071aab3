package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/space"
	"nightcap/render/view"
)

// sight is a wedge that holds all that a camera shows in any window. It spares the scene work; the stage does the culling.
type sight struct {
	eye, ahead, up space.Vec
	rise           float32 // of its top, for each metre ahead
}

func sightOf(c view.Camera) sight {
	ahead := c.Target.Sub(c.Eye)
	right := ahead.Cross(space.Vec{0, 1, 0})
	if right.Len() == 0 {
		return sight{eye: c.Eye} // which has everything near
	}
	return sight{c.Eye, ahead.Normalize(), right.Cross(ahead).Normalize(), float32(math.Tan(float64(mgl32.DegToRad(c.FOV)) / 2))}
}

// has reports whether anything within a margin of a point might show, and is no further than far.
func (v *sight) has(at space.Vec, margin, far float32) bool {
	to := at.Sub(v.eye)
	depth := to.Dot(v.ahead) + margin
	return depth >= 0 && mgl32.Abs(to.Dot(v.up)) <= margin+depth*v.rise && to.Dot(to) < far*far
}
