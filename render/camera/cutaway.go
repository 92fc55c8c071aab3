package camera

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/bar"
	"nightcap/game/layout"
	"nightcap/game/space"
	"nightcap/render/kit"
	"nightcap/render/light"
	"nightcap/render/mesh"
	"nightcap/render/view"
)

const (
	headroom = 2.2  // metres; what begins higher up is roof
	kerb     = 0.35 // what is left of a wall that is cut away
)

// Cutaway opens a building up for a camera that is Overhead. It takes off the roof, and cuts down each wall that would
// hide a station or the worker. Its zero value is ready.
type Cutaway struct {
	room   *light.Room
	around *layout.Layout
	roof   []int // fixtures
	walls  []cutWall
	block  *mesh.Model
	states []view.FixtureState
}

type cutWall struct {
	bar.Wall
	fixtures []int   // its faces and frames, and what hangs on it
	until    float64 // it stays cut for a while, so that it does not flicker
	cut      bool
}

// crossing is how far along a ray it meets the wall, or would if the wall were longer by some metres at each end.
func (w *cutWall) crossing(ray space.Ray, longer float32) (distance float32, meets bool) {
	span := w.To.Sub(w.From)
	length, normal := span.Len(), space.Spot{-span[1], span[0]}
	distance = w.From.Sub(space.Floor(ray.From)).Dot(normal) / space.Floor(ray.Dir).Dot(normal)
	at := ray.At(distance)
	along := space.Floor(at).Sub(w.From).Dot(span) / length
	return distance, distance > 0 && along > -longer && along < length+longer && at[1] < w.Height
}

func (w *cutWall) hides(eye, target space.Vec) bool {
	const berth = 0.6
	ray, length := space.Between(target, eye)
	distance, meets := w.crossing(ray, berth)
	return meets && distance < length
}

func (w *cutWall) touches(at space.Spot) bool {
	const thick = 0.5
	span := w.To.Sub(w.From)
	share := mgl32.Clamp(at.Sub(w.From).Dot(span)/span.Dot(span), 0, 1)
	return space.Apart(at, w.From.Add(span.Mul(share))) < thick
}

// survey sorts a room's fixtures by where they are. The first of them are the layout's pieces.
func (c *Cutaway) survey(room *light.Room, around *layout.Layout) {
	c.room, c.around, c.roof = room, around, c.roof[:0]
	c.walls = slices.Grow(c.walls[:0], len(around.Shell.Walls))[:len(around.Shell.Walls)]
	for i, w := range around.Shell.Walls {
		c.walls[i] = cutWall{Wall: w, until: c.walls[i].until}
	}
	for i, f := range room.Fixtures {
		low := f.Transform.Col(3).Vec3()
		middle := low
		if box := room.Baked[i].Bounds; room.Instances[i].Model == nil {
			low, middle = box.Min, box.Centre()
		}
		piece := i < len(around.Pieces)
		switch {
		case piece && (around.Pieces[i].Station() != "" || slices.Contains(around.Pieces[i].Furniture.Tags, bar.SignTag)):
		case f.Hangs, !f.Spare && low[1] > headroom && f.Transform == mgl32.Ident4():
			c.roof = append(c.roof, i)
		case middle[1] > kerb && (!piece || around.Pieces[i].Furniture.Mount == bar.OnWall || low[1] > kerb):
			for n := range c.walls {
				if c.walls[n].touches(space.Floor(middle)) {
					c.walls[n].fixtures = append(c.walls[n].fixtures, i)
				}
			}
		}
	}
}

// Clear changes a frame's list, at a time in seconds, so that a worker's feet and every station can be seen.
func (c *Cutaway) Clear(room *light.Room, around *layout.Layout, list *view.List, worker space.Vec, seconds float64) {
	const lingers, timber = 1.5, 0x6B4028
	if room != c.room || around != c.around {
		c.survey(room, around)
	}
	if c.block == nil {
		c.block = mesh.Single(kit.Coarse.Box(1, kerb, bar.WallThickness, 0).Move(0.5, kerb/2, 0).Paint(mesh.Hex(timber)).Mesh())
	}
	c.states = c.states[:0]
	for i := range room.Fixtures {
		c.states = append(c.states, list.Fixture(i))
	}
	hide := func(fixtures []int) {
		for _, i := range fixtures {
			c.states[i].Hidden = true
		}
	}
	hide(c.roof)
	eye := list.Camera.Eye
	for i := range c.walls {
		w := &c.walls[i]
		if w.hides(eye, worker) || slices.ContainsFunc(around.Stations, func(p *bar.Piece) bool { return w.hides(eye, space.Lift(p.At, kerb)) }) {
			w.until = seconds + lingers
		}
		if w.cut = seconds < w.until; !w.cut {
			continue
		}
		hide(w.fixtures)
		for _, b := range w.Blocks() {
			if b.Bottom == 0 {
				along := mgl32.Translate3D(b.From, 0, 0).Mul4(mgl32.Scale3D(b.To-b.From, 1, 1))
				list.Objects = append(list.Objects, view.Object{Model: c.block, Transform: w.Placement().Matrix().Mul4(along)})
			}
		}
	}
	list.Fixtures = append(list.Fixtures[:0], c.states...)
}

// Past starts a ray from the camera beyond what has been cut away, so that a pointer meets only what is drawn.
func (c *Cutaway) Past(ray space.Ray) space.Ray {
	if ray.Dir[1] >= 0 {
		return ray
	}
	start := max(0, (headroom-ray.From[1])/ray.Dir[1])
	for i := range c.walls {
		if distance, meets := c.walls[i].crossing(ray, 0); meets && c.walls[i].cut && ray.At(distance)[1] > kerb {
			start = max(start, distance+bar.WallThickness)
		}
	}
	return space.Ray{From: ray.At(start), Dir: ray.Dir}
}
