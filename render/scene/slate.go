package scene

import (
	"image"
	"image/color"
	"math/rand/v2"
	"unicode"

	"eliasnaur.com/font/roboto/robotomedium"
	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"nightcap/render/mesh"
)

// A slate is laid out in square units, and kept as a texture that is slateWide high.
const slateWide, slateHigh = 256, 320

func texels(r image.Rectangle) image.Rectangle {
	return image.Rect(r.Min.X, r.Min.Y*slateWide/slateHigh, r.Max.X, r.Max.Y*slateWide/slateHigh)
}

// Text is set at one size, and then scaled to its place.
const (
	lineHigh, baseline, typeSize = 64, 50, 54
	bitmapZoom                   = 4
	narrowest                    = 0.62 // text is squeezed this far before it is cut short
)

// alignment is how much of the spare width goes before the text.
type alignment float32

const flushLeft, centred, flushRight alignment = 0, 0.5, 1

func chalkWhite() mesh.Color { return mesh.Hex(0xFBF6EC) }

// slate is a blackboard being written on.
type slate struct {
	*image.RGBA
	face font.Face
}

func newSlate(wide int) slate {
	s := slate{image.NewRGBA(image.Rect(0, 0, wide, slateWide)), bitmapfont.Face}
	draw.Draw(s.RGBA, s.Rect, paintOf(mesh.Hex(0x1D2B2B)), image.Point{}, draw.Src)
	if typeface, err := opentype.Parse(robotomedium.TTF); err == nil {
		if face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: typeSize, DPI: 72}); err == nil {
			s.face = face
		}
	}
	return s
}

func paintOf(c mesh.Color) image.Image {
	return image.NewUniform(color.RGBA{uint8(c[0] * 255), uint8(c[1] * 255), uint8(c[2] * 255), 255})
}

func (s slate) rule(r image.Rectangle, c mesh.Color) {
	draw.Draw(s.RGBA, texels(r), paintOf(c), image.Point{}, draw.Src)
}

func (s slate) box(r image.Rectangle, c mesh.Color) {
	s.rule(r, c)
	s.rule(r.Inset(4), mesh.Hex(0x1D2B2B).Add(c.Mul(0.08)))
}

// glyph finds a letter, and how many times it must be enlarged. The bitmap font, which costs 1.5 MB once it is
// touched, has the scripts that the typeface lacks.
func (s slate) glyph(r rune) (face font.Face, zoom, wide int) {
	if advance, ok := s.face.GlyphAdvance(r); ok {
		return s.face, 1, advance.Round()
	}
	advance, _ := bitmapfont.Face.GlyphAdvance(r)
	return bitmapfont.Face, bitmapZoom, advance.Round() * bitmapZoom
}

// set is as much of a text as fits in a width, on a clear ground.
func (s slate) set(text string, room int, paint image.Image) *image.RGBA {
	line := image.NewRGBA(image.Rect(0, 0, room, lineHigh))
	x := 0
	for _, r := range text {
		if !unicode.IsGraphic(r) {
			continue
		}
		face, zoom, wide := s.glyph(r)
		if x+wide > room {
			break
		}
		if at, mask, from, _, ok := face.Glyph(fixed.Point26_6{}, r); ok {
			letter := image.NewRGBA(at)
			draw.DrawMask(letter, at, paint, image.Point{}, mask, from, draw.Over)
			to := image.Rectangle{at.Min.Mul(zoom), at.Max.Mul(zoom)}.Add(image.Pt(x, baseline))
			for bolder := range min(zoom, 3) {
				draw.NearestNeighbor.Scale(line, to.Add(image.Pt(bolder, bolder/2)), letter, at, draw.Over, nil)
			}
		}
		x += wide
	}
	line.Rect.Max.X = x
	return line
}

// write chalks one line, as high as a box.
func (s slate) write(text string, box image.Rectangle, align alignment, c mesh.Color) {
	scale := float32(box.Dy()) / lineHigh
	line := s.set(text, int(float32(box.Dx())/scale/narrowest), paintOf(c))
	wide := min(box.Dx(), int(float32(line.Rect.Dx())*scale))
	box.Min.X += int(float32(box.Dx()-wide) * float32(align))
	box.Max.X = box.Min.X + wide
	draw.ApproxBiLinear.Scale(s.RGBA, texels(box), line, line.Rect, draw.Over, nil)
}

// picture finishes the slate with the grain of chalk.
func (s slate) picture() *image.RGBA {
	grain := rand.NewPCG(1, 1)
	for i := 0; i < len(s.Pix); i += 4 {
		n := int(grain.Uint64() >> 56)
		for k := range 3 {
			s.Pix[i+k] = uint8(int(s.Pix[i+k]) * (255 - n*n/800) / 255)
		}
	}
	return s.RGBA
}
