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
	storey   = 4.5  // a piece that ends higher up is a roof, or the house next door
	kerb     = 0.35 // what is left of a wall that is cut away
)

// Cutaway opens a building up for a camera that is Overhead. It takes off the roof, and cuts away the inner walls, and any other wall or tall piece
// that would hide a station or the worker. Its zero value is ready.
type Cutaway struct {
	room   *light.Room
	around *layout.Layout
	roof   []int // fixtures
	walls  []cutWall
	bulks  []bulk
	block  *mesh.Model
	gone   []bool // by fixture
}

type cutWall struct {
	bar.Wall
	fixtures []int   // its faces and frames, and what hangs on it
	until    float64 // it stays cut for a while, so that it does not flicker
	cut      bool
	inner    bool // it has a room on both sides, so it is in the way from any angle
}

// bulk is a fixture that towers over people, such as a parasol or a tree.
type bulk struct {
	fixture   int
	low, high space.Vec
	until     float64
}

func (b *bulk) hides(eye, target space.Vec) bool {
	enter, leave := float32(0), float32(1)
	for axis, span := range target.Sub(eye) {
		near, far := (b.low[axis]-eye[axis])/span, (b.high[axis]-eye[axis])/span
		enter, leave = max(enter, min(near, far)), min(leave, max(near, far))
	}
	return enter < leave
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

func inner(shell bar.Shell, w bar.Wall) bool {
	const step = 0.5
	roofed := func(side float32) bool {
		at := w.Placement().Point(space.Vec{space.Apart(w.From, w.To) / 2, 0, side})
		return slices.ContainsFunc(shell.Rooms, func(r bar.Room) bool { return r.Ceiling > 0 && r.Holds(at) })
	}
	return roofed(step) && roofed(-step)
}

// survey sorts a room's fixtures by where they are. The first of them are the layout's pieces.
func (c *Cutaway) survey(room *light.Room, around *layout.Layout) {
	c.room, c.around, c.roof, c.bulks = room, around, c.roof[:0], c.bulks[:0]
	c.walls = slices.Grow(c.walls[:0], len(around.Shell.Walls))[:len(around.Shell.Walls)]
	for i, w := range around.Shell.Walls {
		c.walls[i] = cutWall{Wall: w, until: c.walls[i].until, inner: inner(around.Shell, w)}
	}
	for i, f := range room.Fixtures {
		origin, box := f.Transform.Col(3).Vec3(), room.Baked[i].Bounds
		if model := room.Instances[i].Model; model != nil {
			box = model.Bounds.Moved(&f.Transform)
		}
		if box.Empty() {
			continue
		}
		low, high := box.Min, box.Max
		piece, middle := i < len(around.Pieces), kit.Mix(low, high, 0.5)
		mounted := piece && around.Pieces[i].Furniture.Mount == bar.OnWall
		if mounted || piece && low[1] > headroom { // an awning reaches far out from its wall
			middle[0], middle[2] = origin[0], origin[2]
		}
		switch {
		case piece && (around.Pieces[i].Station() != "" || slices.Contains(around.Pieces[i].Furniture.Tags, bar.SignTag)):
		case f.Hangs, piece && high[1] > storey, !f.Spare && low[1] > headroom && f.Transform == mgl32.Ident4():
			c.roof = append(c.roof, i)
		default:
			if piece && high[1] > headroom {
				c.bulks = append(c.bulks, bulk{fixture: i, low: space.Lift(space.Floor(low), max(low[1], headroom)), high: high})
			}
			for n := range c.walls {
				if middle[1] > kerb && (!piece || mounted || low[1] > kerb) && c.walls[n].touches(space.Floor(middle)) {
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
	c.gone = append(c.gone[:0], make([]bool, len(room.Fixtures))...)
	hide := func(fixtures ...int) {
		for _, i := range fixtures {
			c.gone[i] = true
		}
	}
	hide(c.roof...)
	inTheWay := func(hides func(eye, target space.Vec) bool, until *float64) bool {
		eye := list.Camera.Eye
		if hides(eye, worker) || slices.ContainsFunc(around.Stations, func(p *bar.Piece) bool { return hides(eye, space.Lift(p.At, kerb)) }) {
			*until = seconds + lingers
		}
		return seconds < *until
	}
	for i := range c.bulks {
		if b := &c.bulks[i]; inTheWay(b.hides, &b.until) {
			hide(b.fixture)
		}
	}
	for i := range c.walls {
		w := &c.walls[i]
		if w.cut = w.inner || inTheWay(w.hides, &w.until); !w.cut {
			continue
		}
		hide(w.fixtures...)
		for _, b := range w.Blocks() {
			if b.Bottom == 0 {
				along := mgl32.Translate3D(b.From, 0, 0).Mul4(mgl32.Scale3D(b.To-b.From, 1, 1))
				list.Objects = append(list.Objects, view.Object{Model: c.block, Transform: w.Placement().Matrix().Mul4(along)})
			}
		}
	}
	for i, gone := range c.gone {
		if i == len(list.Fixtures) {
			list.Fixtures = append(list.Fixtures, view.FixtureState{})
		}
		list.Fixtures[i].Hidden = list.Fixtures[i].Hidden || gone
	}
	list.Objects = slices.DeleteFunc(list.Objects, func(o view.Object) bool { return o.Fixture > 0 && o.Fixture <= len(c.gone) && c.gone[o.Fixture-1] })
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
