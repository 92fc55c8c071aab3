package ui

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// drawingKey names one of our own small pictures at a size.
type drawingKey struct {
	kind drawingKind
	name string
	side int
}

type drawingKind uint8

const (
	drawingIcon drawingKind = iota
	drawingRecord
	drawingReticle
	drawingArrow
)

// iconGrid is the side of the square that icons are drawn on.
const iconGrid = 48

func hoop(x, y, r float64) tube {
	k := r * 0.5523
	return tube{x, y - r, x + k, y - r, x + r, y - k, x + r, y, x + r, y + k, x + k, y + r, x, y + r,
		x - k, y + r, x - r, y + k, x - r, y, x - r, y - k, x - k, y - r, x, y - r}
}

// arch is a finger that stands on two feet.
func arch(x, top, leftFoot, rightFoot float64) tube {
	const w = 5.6
	return tube{x, leftFoot, x, leftFoot, x, top, x, top, x, top - 4, x + w, top - 4, x + w, top, x + w, top, x + w, rightFoot, x + w, rightFoot}
}

// posed turns tubes about the grid's middle, scales them (mirrored if scale is negative) and moves them.
func posed(tubes []tube, degrees, scale, dx, dy float64) []tube {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return warped(tubes, func(x, y float64) (float64, float64) {
		x, y = (x-iconGrid/2)*scale, (y-iconGrid/2)*math.Abs(scale)
		return iconGrid/2 + dx + x*cos - y*sin, iconGrid/2 + dy + x*sin + y*cos
	})
}

// sketch is an icon: a figure in pale lines, and touches of one colour.
func sketch(id ID) (figure, touches []tube, colour tint) {
	palm := tube{37.4, 29, 37.4, 38, 33, 43, 26, 43, 20, 43, 17, 40, 14, 36, 12, 33, 9, 29, 8, 27, 7, 23, 11, 22, 15, 29}
	hand := []tube{arch(15, 13, 29, 23), arch(20.6, 9, 23, 22), arch(26.2, 11, 22, 23), arch(31.8, 16, 23, 29), palm}
	coupe := []tube{{14, 11, 14, 11, 34, 11, 34, 11, 34, 29, 14, 29, 14, 11}, straight(24, 25, 24, 40), straight(18, 41, 30, 41)}
	switch id {
	case "wave":
		return posed(hand, 14, 0.92, 0, 1), []tube{{5, 17, 5, 12, 8, 8, 12, 6}, {44, 32, 43, 37, 41, 40, 37, 43}}, cyan
	case "cheer":
		return []tube{hoop(24, 15, 5), straight(10, 12, 16, 23, 24, 26, 32, 23, 38, 12), straight(24, 26, 24, 34, 17, 44), straight(24, 34, 31, 44)},
			[]tube{straight(24, 3, 24, 4), straight(15, 4, 16, 6), straight(33, 4, 32, 6), straight(4, 7, 6, 8), straight(44, 7, 42, 8)}, brassLit
	case "clap":
		behind := []tube{{27, 12, 30, 8, 34, 10, 35, 14, 37, 19, 41, 23, 42, 29, 43, 33, 42, 36, 40, 38}}
		return slices.Concat(posed(hand, -32, 0.86, -3, 3), behind),
			[]tube{straight(3, 10, 6, 12), straight(10, 3, 12, 7), straight(20, 2, 20, 6), straight(41, 9, 44, 6), straight(43, 16, 46, 15)}, brassLit
	case "shrug":
		return []tube{hoop(24, 16, 6.5), straight(3, 23, 8, 24, 12, 33, 18, 27, 30, 27, 36, 33, 40, 24, 45, 23), straight(18, 27, 19, 43, 29, 43, 30, 27)},
			[]tube{{36, 7, 36, 2, 44, 2, 43, 7, 43, 9, 40, 9, 40, 12}, straight(40, 17, 40, 17.2)}, cyan
	case "laugh":
		return []tube{hoop(24, 24, 19), {14, 20, 15, 15, 20, 15, 21, 20}, {27, 20, 28, 15, 33, 15, 34, 20}},
			[]tube{{14, 27, 14, 27, 34, 27, 34, 27, 32, 40, 16, 40, 14, 27}}, pink
	case "dance":
		return []tube{hoop(22, 10, 5), straight(39, 5, 32, 15, 23, 19, 14, 22, 19, 28), straight(23, 19, 26, 31, 19, 37, 20, 45), straight(26, 31, 33, 36, 38, 43)},
			[]tube{hoop(5, 14, 1.6), straight(7, 14, 7, 4, 11, 6), hoop(39, 29, 1.6), straight(41, 29, 41, 19, 45, 21)}, pink
	case "bow":
		return []tube{hoop(38, 24, 5), {13, 27, 14, 19, 23, 16, 31, 20}, straight(13, 27, 11, 44), straight(13, 27, 20, 44),
				straight(27, 19, 28, 30, 21, 29), straight(26, 18, 17, 12, 8, 11)},
			[]tube{{26, 6, 33, 4, 39, 7, 42, 13}, straight(44, 8, 42.5, 13.5, 37, 12.5)}, cyan
	case "point":
		return posed([]tube{arch(15, 5, 29, 25), arch(20.6, 21, 21, 26), arch(26.2, 22, 22, 27), arch(31.8, 24, 24, 29), palm}, 90, 0.92, -3, 1),
			[]tube{straight(44, 9, 42, 11), straight(44, 26, 42, 24)}, brassLit
	case "thumbs-up":
		return []tube{{15, 23, 20, 19, 22, 13, 23, 6, 30, 5, 31, 12, 28, 20, 28, 20, 38, 20, 38, 20, 43, 20, 43, 25, 42, 28, 41, 33, 40, 41, 35, 41, 28, 41, 20, 41, 15, 39},
			straight(35, 27, 41, 27), straight(34, 34, 40, 34)}, []tube{straight(6, 22, 14, 22, 14, 42, 6, 42, 6, 22)}, cyan
	case "heart":
		return []tube{{12, 19, 12, 16, 14, 14, 17, 14}}, []tube{{24, 42, -6, 22, 10, -2, 24, 14, 38, -2, 54, 22, 24, 42}}, pink
	case "facepalm":
		return []tube{{13, 11, 22, 1, 43, 7, 43, 24, 43, 33, 37, 40, 29, 41}, straight(32, 21, 37, 22), {30, 33, 32, 31, 34, 31, 36, 32}},
			posed(hand, 16, 0.76, -7, 4), brassLit
	case "toast":
		return slices.Concat(posed(coupe, 16, 0.88, -12, 4), posed(coupe, -16, 0.88, 12, 4)),
			[]tube{straight(24, 3, 24, 10), straight(16, 5, 19, 9), straight(32, 5, 29, 9)}, brassLit
	}
	return nil, []tube{straight(24, 6, 29, 19, 42, 24, 29, 29, 24, 42, 19, 29, 6, 24, 19, 19, 24, 6)}, brassLit
}

func (t *theme) icon(id ID, side int) *ebiten.Image {
	const radius = 1.35 // on the grid
	return t.drawings.get(drawingKey{drawingIcon, string(id), side}, func() *ebiten.Image {
		figure, touches, colour := sketch(id)
		scale := float64(side) / iconGrid
		reach := radius*scale + 0.5 // half a pixel more, over which the edge fades
		pale, bright := bend(figure, side, side, scale, reach/scale), bend(touches, side, side, scale, reach/scale)
		return shade(side, side, func(x, y float64) pigment {
			i := int(y)*side + int(x)
			return pigment{}.cover(paper, float64(pale[i])*reach).cover(colour, float64(bright[i])*reach)
		})
	})
}

// verdict is a tick or a cross, in ink.
func (t *theme) verdict(good bool, side int) *ebiten.Image {
	const radius = 2.6 // on the grid
	name, figure := "cross", []tube{straight(16, 16, 32, 32), straight(32, 16, 16, 32)}
	if good {
		name, figure = "tick", []tube{straight(14, 25, 21, 32, 34, 17)}
	}
	return t.drawings.get(drawingKey{drawingIcon, "ui/" + name, side}, func() *ebiten.Image {
		scale := float64(side) / iconGrid
		reach := radius*scale + 0.5
		line := bend(figure, side, side, scale, reach/scale)
		return shade(side, side, func(x, y float64) pigment { return pigment{}.cover(ink, float64(line[int(y)*side+int(x)])*reach) })
	})
}

// record is a vinyl record, with a label whose colour goes with its name.
func (t *theme) record(name string, side int) *ebiten.Image {
	const vinyl tint = 0x17141AFF
	return t.drawings.get(drawingKey{drawingRecord, name, side}, func() *ebiten.Image {
		half, label := float64(side)/2, tintOf(name)
		return shade(side, side, func(x, y float64) (c pigment) {
			x, y = x-half, y-half
			r := math.Hypot(x, y) / half
			within := func(share float64) float64 { return clamp(0.5 + (share-r)*half) }
			grooves := within(0.88) * (1 - within(0.47)) * (0.6 + 0.4*math.Sin(r*62))
			sheen := math.Pow(math.Cos(math.Atan2(y, x)-0.9), 12)
			c = c.cover(vinyl, within(0.96)).cover(cream, grooves*(0.08+0.34*sheen)).cover(label, within(0.4))
			return c.cover(vinyl, 0.3*(within(0.31)-within(0.27))).cover(vinyl, within(0.07))
		})
	})
}

// reticle is a dart's sight, pale with a dark outline so that it shows on any bed.
func (t *theme) reticle() *ebiten.Image {
	side := 2 * t.px(18)
	return t.drawings.get(drawingKey{drawingReticle, "", side}, func() *ebiten.Image {
		return shade(side, side, func(x, y float64) pigment {
			x, y = math.Abs(x-float64(side)/2)/t.scale, math.Abs(y-float64(side)/2)/t.scale
			r := math.Hypot(x, y)
			tick := math.Hypot(min(x, y), max(0, math.Abs(max(x, y)-12)-3))
			d := min(math.Abs(r-9), tick, r-0.5)
			return pigment{}.cover(midnight.alpha(0.8), 0.5+(2.2-d)*t.scale).cover(cream, 0.5+(0.9-d)*t.scale)
		})
	})
}
