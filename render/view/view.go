// Package view is the list of things to draw that the renderer is given. It knows no rules.
package view

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/render/mesh"
)

// Near is the distance of the near plane, in metres.
const Near = 0.1

// Camera looks from Eye to Target with +Y up.
type Camera struct {
	Eye, Target mgl32.Vec3
	FOV         float32 // vertical, in degrees
}

// Light shines from a point and has faded out at Range. A Color of 1 shows a surface that faces it, two metres
// away, at about its own colour.
type Light struct {
	Pos   mgl32.Vec3
	Color mesh.Color
	Range float32
}

// Fixture is a model that stays where it is, so that its light can be baked. Fixtures are culled one by one.
type Fixture struct {
	Model     *mesh.Model
	Transform mgl32.Mat4
	Distant   bool // nobody comes close to it, so its light may be coarse
	Loose     bool // it may be hidden in play, so its shadow lies on the floor as a part of it
	Hangs     bool // from the ceiling
	Spare     bool // in a room with too much to bake, it may be lit like an object instead
	Dark      bool // it is switched off: nothing of it glows
}

// Room is everything that light is baked for.
type Room struct {
	Fixtures []Fixture
	Lights   []Light
	Ambient  mesh.Color // reaches every surface, less in corners
	Sky      mesh.Color // shows where nothing is drawn
}

// With is a room's fixtures and lights followed by those of a building, under that building's sky.
func (r Room) With(building Room) Room {
	building.Fixtures, building.Lights = slices.Concat(r.Fixtures, building.Fixtures), slices.Concat(r.Lights, building.Lights)
	return building
}

// Object is a model that may move. It takes the light of the place where it stands.
type Object struct {
	Model     *mesh.Model
	Transform mgl32.Mat4
	Bones     []mgl32.Mat4 // of a skinned model: from the bind pose to the model's space, applied before Transform
	Shadow    float32      // the radius of its contact shadow on the floor under Transform's origin; 0 is none
	Fade      float32      // 0 is as modelled, 1 invisible
	Outline   bool
	Fixture   int // one more than the index of the fixture that it is part of, and is cut away with; 0 is none
}

// FixtureState is what may change about a fixture from frame to frame.
type FixtureState struct {
	Hidden, Outline bool
}

// List is one frame's worth of what moves.
type List struct {
	Camera   Camera
	Objects  []Object
	Fixtures []FixtureState // by index in the room; may be shorter than the room's list
	// Headroom is how near the camera, in metres, whatever hangs is left out, unless it is outlined.
	Headroom float32
}

// Fixture is the state of one of the room's fixtures.
func (l *List) Fixture(i int) FixtureState {
	if i < len(l.Fixtures) {
		return l.Fixtures[i]
	}
	return FixtureState{}
}
