package ui

import (
	"image"
	"math"
	"math/rand/v2"

	eimage "github.com/ebitenui/ebitenui/image"
	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"
)

// pigment is a premultiplied colour with channels from 0 to 1.
type pigment [4]float64

// cover lays c over p, hiding that share of it.
func (p pigment) cover(c tint, share float64) pigment {
	a := clamp(share) * float64(c&0xFF) / 0xFF
	for i, v := range [4]uint8{uint8(c >> 24), uint8(c >> 16), uint8(c >> 8), 0xFF} {
		p[i] += (float64(v)/0xFF - p[i]) * a
	}
	return p
}

func clamp(v float64) float64 { return max(0, min(1, v)) }

// shade makes an image from the colour at the centre of each pixel.
func shade(w, h int, at func(x, y float64) pigment) *ebiten.Image {
	img := image.NewRGBA(image.Rect(0, 0, max(1, w), max(1, h)))
	for y := range h {
		for x := range w {
			for i, v := range at(float64(x)+0.5, float64(y)+0.5) {
				img.Pix[y*img.Stride+x*4+i] = uint8(v*0xFF + 0.5)
			}
		}
	}
	return ebiten.NewImageFromImage(img)
}

// outside is how far (x, y) lies outside a w×h rectangle with round corners; inside, it is negative.
func outside(x, y, w, h, radius float64) float64 {
	dx, dy := math.Abs(x-w/2)-w/2+radius, math.Abs(y-h/2)-h/2+radius
	return math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius
}

// plate is a rounded rectangle of any size. Lengths are in points.
type plate struct {
	radius float64
	fill   tint
	line   float64 // the border
	edge   tint
	lip    float64 // a rim along the bottom, which gives a button its depth
	under  tint
	blur   float64 // a shadow or glow round the outside
	halo   tint
}

func (t *theme) slices(p plate) *eimage.NineSlice {
	if n, ok := t.plates[p]; ok {
		return n
	}
	radius, lip, blur := math.Floor(p.radius*t.scale), float64(t.px(p.lip)), float64(t.px(p.blur))
	line := max(1, float64(t.px(p.line)))
	corner := int(radius + blur)
	w, h := 2*radius+1, 2*radius+1+lip
	img := shade(int(w+2*blur), int(h+2*blur), func(x, y float64) (c pigment) {
		x, y = x-blur, y-blur
		d := outside(x, y, w, h, radius)
		c = c.cover(p.fill, 1)
		c = c.cover(p.under, 0.5+outside(x, y, w, h-lip, radius)).cover(p.edge, 0.5+d+line)
		in := clamp(0.5 - d)
		var halo pigment
		if blur > 0 {
			halo = halo.cover(p.halo, math.Pow(clamp(1-d/blur), 2))
		}
		for i := range c {
			c[i] = c[i]*in + halo[i]*(1-in)
		}
		return c
	})
	middle := 1
	n := eimage.NewNineSlice(img, [3]int{corner, middle, corner}, [3]int{corner, middle, corner + int(lip)})
	if p == (plate{}) {
		n = eimage.NewNineSliceColor(tint(0))
	}
	t.plates[p] = n
	return n
}

type pictureKey struct {
	source image.Image
	side   int
}

// picture is src at its final size, with round corners.
func (t *theme) picture(src image.Image, side int) *ebiten.Image {
	return t.pictures.get(pictureKey{src, side}, func() *ebiten.Image {
		small, s := scaled(src, side), float64(side)
		return shade(side, side, func(x, y float64) pigment {
			c := small.RGBAAt(int(x), int(y))
			return pigment{}.cover(opaque(c.R, c.G, c.B), 0.5-outside(x, y, s, s, pictureRadius*t.scale))
		})
	})
}

func scaled(src image.Image, side int) *image.RGBA {
	dst := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.BiLinear.Scale(dst, dst.Rect, src, src.Bounds(), draw.Src, nil)
	return dst
}

const pictureRadius = 8

func opaque(r, g, b uint8) tint { return tint(r)<<24 | tint(g)<<16 | tint(b)<<8 | 0xFF }

// paperGrain is a tile of faint specks.
func (t *theme) paperGrain() *ebiten.Image {
	const side, strength = 128, 0.05
	if t.grain == nil {
		random := rand.New(rand.NewPCG(1, 1))
		t.grain = shade(side, side, func(_, _ float64) pigment {
			return pigment{}.cover(wood, strength*random.Float64()*random.Float64())
		})
	}
	return t.grain
}
