package ui

import (
	"hash/crc32"
	"image"
	"image/color"
	"math"

	eimage "github.com/ebitenui/ebitenui/image"
	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// tint is a colour as 0xRRGGBBAA, so that the palette can be constant.
type tint uint32

const (
	paper     tint = 0xF6EBD9FF
	cream     tint = 0xFFFAF0FF
	paperEdge tint = 0xE2CFAEFF
	ink       tint = 0x2B1D1AFF
	inkSoft   tint = 0x66504AFF
	wood      tint = 0x6B4028FF
	brass     tint = 0xD1A34FFF
	brassLit  tint = 0xF0C674FF
	brassDark tint = 0x8F6828FF
	velvet    tint = 0x9C2F45FF
	amber     tint = 0xD98E32FF
	lamplight tint = 0xFFC98AFF
	pink      tint = 0xFF5FA2FF
	cyan      tint = 0x4FE3E0FF
	wall      tint = 0x1F4247FF
	wallMid   tint = 0x27545AFF
	wallLit   tint = 0x336E75FF
	wallDark  tint = 0x173539FF
	night     tint = 0x141B33FF
	showroom  tint = 0x2A3558FF // behind the catalogue's pictures, as in them
	midnight  tint = 0x0A0E1DFF
	mist      tint = 0xB3AFB4FF
	alarm     tint = 0xFFA3B5FF
)

// RGBA implements color.Color.
func (c tint) RGBA() (r, g, b, a uint32) {
	return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}.RGBA()
}

func (c tint) alpha(a float64) tint { return c&^0xFF | tint(a*0xFF) }

// tintOf is a light colour that always goes with that name, from anywhere round the circle of hues.
func tintOf(name string) tint {
	const lightness, depth = 190, 64
	hue := 2 * math.Pi * float64(crc32.ChecksumIEEE([]byte(name))) / (1 << 32)
	channel := func(third float64) uint8 { return uint8(lightness + depth*math.Cos(hue+third*2*math.Pi/3)) }
	return opaque(channel(0), channel(1), channel(2))
}

// Layouts are in points. A window is 1280×720 points or, where type would get too small, as few as 800×450.
const (
	fullWidth, fullHeight   = 1280, 720
	leastWidth, leastHeight = 800, 450
	leastScale              = 0.8
	leastShare, mostShare   = 0.75, 1.5
	margin                  = 16
)

// scaleFor is the number of pixels to a point in a window of that size, with the interface at that share of its
// usual size as far as every screen still fits and can be read.
func scaleFor(size image.Point, share float64) float64 {
	w, h := float64(size.X), float64(size.Y)
	most := min(w/leastWidth, h/leastHeight)
	usual := max(min(w/fullWidth, h/fullHeight), leastScale)
	if !(share > 0) {
		share = 1
	}
	return min(most, max(leastShare, usual*max(leastShare, min(mostShare, share))))
}

// box is a rectangle in points.
type box struct{ x, y, w, h float64 }

func (b box) inset(d float64) box { return box{b.x + d, b.y + d, b.w - 2*d, b.h - 2*d} }
func (b box) right() float64      { return b.x + b.w }
func (b box) bottom() float64     { return b.y + b.h }
func (b box) midX() float64       { return b.x + b.w/2 }
func (b box) midY() float64       { return b.y + b.h/2 }

// below is what is left of b under its top h.
func (b box) below(h float64) box { return box{b.x, b.y + h, b.w, b.h - h} }

// centred is a box of the given size in the middle of b.
func (b box) centred(w, h float64) box { return box{b.midX() - w/2, b.midY() - h/2, w, h} }

// column is the i'th of n equal columns of b.
func (b box) column(i, n int, gap float64) box {
	w := (b.w+gap)/float64(n) - gap
	return box{b.x + float64(i)*(w+gap), b.y, w, b.h}
}

// theme holds the type, shapes and pictures for one size of window.
type theme struct {
	scale    float64
	window   box
	calm     bool
	fonts    fonts
	spares   *spares
	faces    map[font]text.Face
	advances map[letter]float64
	plates   map[plate]*eimage.NineSlice
	pictures cache[pictureKey]
	cutOuts  cache[pictureKey]
	drawings cache[drawingKey]
	grain    *ebiten.Image
}

func newTheme(f fonts, s *spares, size image.Point, scale float64) *theme {
	const picturesKept = 64
	return &theme{
		scale:    scale,
		window:   box{0, 0, float64(size.X) / scale, float64(size.Y) / scale},
		fonts:    f,
		spares:   s,
		faces:    map[font]text.Face{},
		advances: map[letter]float64{},
		plates:   map[plate]*eimage.NineSlice{},
		pictures: cache[pictureKey]{limit: picturesKept},
		cutOuts:  cache[pictureKey]{limit: 2 * picturesKept},
		drawings: cache[drawingKey]{limit: picturesKept},
	}
}

func (t *theme) px(points float64) int { return int(math.Round(points * t.scale)) }

func (t *theme) rect(b box) image.Rectangle {
	at := image.Pt(t.px(b.x), t.px(b.y))
	return image.Rectangle{Min: at, Max: at.Add(image.Pt(t.px(b.w), t.px(b.h)))}
}

// look is the style of a control.
type look uint8

const (
	lookPlain look = iota
	lookPrimary
	lookSmall
	lookPaper
	lookCard
	lookField
	lookOpen // the open tab
	lookChip // a tab among many
	lookOpenChip
)

func (l look) font() font {
	if l == lookPlain || l == lookPrimary {
		return font{medium, 18}
	}
	if l == lookChip || l == lookOpenChip {
		return font{medium, 11.5}
	}
	return font{medium, 14}
}

const (
	controlRadius = 11
	panelRadius   = 18
)

// widgets is the ebitenui theme for controls of one look.
func (t *theme) widgets(l look, f font) *widget.Theme {
	idle := plate{radius: controlRadius, fill: wallMid, lip: 3, under: wallDark}
	lit, label := wallLit, paper
	switch l {
	case lookPrimary:
		idle.fill, idle.under, lit, label = brass, brassDark, brassLit, ink
	case lookOpen, lookOpenChip:
		idle.fill, idle.lip, lit, label = paper, 0, cream, ink
	case lookSmall, lookChip:
		idle.lip = 2
	case lookPaper:
		idle = plate{radius: controlRadius, fill: paper, line: 1, edge: brass}
		lit, label = cream, wood
	case lookCard:
		idle, lit = plate{}, 0
	case lookField:
		idle = plate{radius: controlRadius, fill: midnight, line: 1, edge: brassDark}
		lit = midnight
	case lookPlain:
	}
	hover := idle
	hover.fill = lit
	pressed := idle
	pressed.lip = 0
	face := t.face(f)
	return &widget.Theme{
		DefaultFace:      &face,
		DefaultTextColor: label,
		ButtonTheme: &widget.ButtonParams{
			Image:       &widget.ButtonImage{Idle: t.slices(idle), Hover: t.slices(hover), Pressed: t.slices(pressed)},
			TextPadding: &widget.Insets{Bottom: t.px(idle.lip / 2)},
		},
	}
}
