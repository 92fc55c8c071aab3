package furnish

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/bar"
	"nightcap/render/kit"
	"nightcap/render/mesh"
)

// BeltModel is the built-in belt.
const BeltModel bar.Model = "belt"

// Feed is the side by which a belt's tread comes on to its tile. It leaves by the front.
type Feed uint8

// The feeds. Left and right are those of the belt as it faces its front.
const (
	FromBehind Feed = iota
	FromLeft
	FromRight
	Feeds
)

// BeltBody is the name of what is baked of a belt.
func BeltBody(feed Feed) bar.Model {
	return BeltModel + [Feeds]bar.Model{"", " left", " right"}[feed] + bodyOnly
}

const (
	deckTop   = 0.86
	halfTread = 0.27
	rubber    = 0x2C303C
	// A tread's pattern repeats a whole number of times on a tile, so that it runs on to the next without a seam.
	chevrons    = 2
	treadFrames = 24 // in one repeat
)

// course is the point of a belt a share of the way along it, and some metres towards +X of its middle.
func (f Feed) course(share, across, height float32) vec {
	if f == FromBehind {
		return vec{across, height, bar.Tile * (share - 0.5)}
	}
	side := float32(1)
	if f == FromRight {
		side = -1
	}
	sin, cos := kit.Sincos(90 * share)
	radius := halfTile - side*across
	return vec{side * (halfTile - radius*sin), height, halfTile - radius*cos}
}

// ribbon runs the line from one point of a belt's cross-section to another along it. Going towards -X, it faces up.
func (m maker) ribbon(f Feed, from, to point) shape { return m.lanes(f, 1, from, to) }

// lanes is a ribbon that on a bend is cut lengthwise, so that a texture bends with it.
func (m maker) lanes(f Feed, lanes int, from, to point) shape {
	steps := m.Steps(6, 3)
	if f == FromBehind {
		lanes, steps = 1, 1
	}
	return kit.Fine.Sheet(lanes, steps, func(u, v float32) vec {
		p := from.Add(to.Sub(from).Mul(u))
		return f.course(v, p[0], p[1])
	})
}

func (m maker) beltBody(f Feed) shape {
	const inner, outer, rail = halfTread, halfTread + 0.05, benchTop + 0.022
	rails := join(m.ribbon(f, point{outer, rail}, point{inner, rail}), m.ribbon(f, point{-inner, rail}, point{-outer, rail}))
	walls := join(m.ribbon(f, point{outer + 0.02, deckTop}, point{outer, rail}), m.ribbon(f, point{-outer, rail}, point{-outer - 0.02, deckTop}),
		m.Until(kit.Medium, m.ribbon(f, point{inner, rail}, point{inner, benchTop - 0.01}), m.ribbon(f, point{-inner, benchTop - 0.01}, point{-inner, rail})))
	end := kit.Quad(2*outer, benchTop-deckTop).Move(0, (benchTop+deckTop)/2-0.004, halfTile)
	ends := join(end, end.TurnY([Feeds]float32{180, 90, -90}[f]))
	return join(m.chassis(deckTop), matt(hex(yolk), rails).Of(mesh.Material{Glow: 0.2}), matt(hex(mustard), walls),
		matt(hex(rubber), ends, m.ribbon(f, point{inner, benchTop - 0.006}, point{-inner, benchTop - 0.006})))
}

// chevron is one repeat of a tread, which runs down the picture.
var chevron = sync.OnceValue(func() *image.RGBA {
	const size, slant, thick = 64, 0.42, 0.11
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	for i := range size * size {
		across, along := mgl32.Abs(2*(float32(i%size)+0.5)/size-1), (float32(i/size)+0.5)/size
		off := mgl32.Abs(float32(math.Remainder(float64(along+slant*across), 1)))
		slat := 0.85 + 0.15*kit.Ramp(0, 0.2, mgl32.Abs(float32(math.Remainder(4*float64(along), 1))))
		c := kit.Mix(hex(0x3C4252).Mul(slat), hex(0xB8C6DC), kit.Ramp(thick+0.02, thick-0.02, off)*kit.Ramp(0.78, 0.72, across))
		picture.SetRGBA(i%size, i/size, color.RGBA{uint8(255 * c[0]), uint8(255 * c[1]), uint8(255 * c[2]), 255})
	}
	return picture
})

// tread has moved on by a share of one repeat.
func (m maker) tread(f Feed, moved float32) shape {
	return m.lanes(f, 4, point{halfTread, benchTop}, point{-halfTread, benchTop}).Edit(func(v *mesh.Vertex) {
		v.UV[1] = chevrons*(1-v.UV[1]) + 1 - moved
	}).Of(mesh.Material{Texture: chevron(), Glow: 0.35})
}

func belt(m maker) shape { return join(m.beltBody(FromBehind), m.tread(FromBehind, 0)) }

// Tread is the top of a belt that has run for some tiles. It is one of a few frames that all belts share.
func (w *Workshop) Tread(f Feed, tiles float64) *mesh.Model {
	repeats := chevrons * tiles
	frame := int((repeats-math.Floor(repeats))*treadFrames) % treadFrames
	if w.treads[f][frame] == nil {
		w.treads[f][frame] = mesh.Single(maker{Detail: kit.Fine}.tread(f, float32(frame)/treadFrames).TurnY(90).Mesh())
	}
	return w.treads[f][frame]
}
