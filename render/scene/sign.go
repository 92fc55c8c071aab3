package scene

import (
	"image"
	"maps"
	"strings"
	"unicode"

	"codeberg.org/go-fonts/latin-modern/lmroman10bolditalic"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/draw"
	"golang.org/x/image/font/opentype"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"nightcap/game/bar"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/furnish"
	"nightcap/render/kit"
	"nightcap/render/mesh"
	"nightcap/render/view"
)

const (
	// Words are laid out in square units, and squeezed into a texture.
	wordsWide, wordsHigh, wordsTexels = 512, 174, 128
	// mostWordings is how many different signs can be read at once. Each takes 256 KB.
	mostWordings  = 64
	legibleWithin = 30 // metres
)

// wording is what a sign says, and in what colour.
type wording struct {
	text  string
	color bar.Color
}

// lettering is a wording as last drawn.
type lettering struct {
	model *mesh.Model
	seen  float64
}

// addWords lays a sign's words on the built-in board, or on the front of any other model's first solid.
func (s *Scene) addWords(m Moment, p *bar.Piece) {
	const dark, proud, margin = 0.8, 0.005, 0.88
	says := wording{p.Text, p.Color}
	if p.Text == "" || space.Apart(p.At, space.Floor(s.list.Camera.Eye)) > legibleWithin {
		return
	}
	wide, high, at, color := furnish.SignFace()
	if p.Furniture.Model != furnish.SignModel && len(p.Furniture.Solids) > 0 {
		board := p.Furniture.Solids[0]
		scale := margin * min(board.Size[2]/wide, board.Size[1]/high)
		wide, high, at = wide*scale, high*scale, board.At.Add(space.Vec{board.Size[0]/2 + proud, board.Size[1] / 2, 0})
	}
	words, set := s.signs[says]
	if !set {
		if len(s.signs) >= mostWordings {
			maps.DeleteFunc(s.signs, func(_ wording, l lettering) bool { return max(m.Seconds-l.seen, l.seen-m.Seconds) > 1 })
			return
		}
		if p.Color != (bar.Color{}) {
			color = mesh.RGB(p.Color.R, p.Color.G, p.Color.B)
		}
		words.model = mesh.Single(kit.Quad(1, 1).TurnY(90).Of(mesh.Material{Texture: neonWords(p.Text, color), Additive: true, Glow: 1}).Mesh())
	}
	s.signs[says] = lettering{words.model, m.Seconds}
	face := mgl32.Translate3D(at.Elem()).Mul4(mgl32.Scale3D(1, high, wide))
	s.add(view.Object{Model: words.model, Transform: p.Placement().Matrix().Mul4(face), Fade: dark * (1 - m.lit(state.ID(p.ID), 0.12))})
}

// signWriter has our display typeface if that has every letter of a text, and otherwise the slate's.
func signWriter(text string) slate {
	s := newSlate(slateWide)
	if typeface, err := opentype.Parse(lmroman10bolditalic.TTF); err == nil {
		face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: typeSize, DPI: 72})
		if err == nil && !strings.ContainsFunc(text, func(r rune) bool { _, has := face.GlyphAdvance(r); return !has }) {
			s.face = face
		}
	}
	return s
}

// broken is a text in some lines of about one length, broken between words or in scripts that have no spaces.
func broken(text []rune, lines int) []string {
	if lines == 1 {
		return []string{string(text)}
	}
	goal, best := len(text)/lines, 0
	for i := 1; i < len(text); i++ {
		if (text[i] == ' ' || unicode.In(text[i], unicode.Han, unicode.Hiragana, unicode.Katakana)) && (best == 0 || i-goal < goal-best) {
			best = i
		}
	}
	if best == 0 {
		return []string{string(text)}
	}
	return append([]string{string(text[:best])}, broken([]rune(strings.TrimSpace(string(text[best:]))), lines-1)...)
}

// setWords is a text in white, in as many lines as make it largest.
func setWords(text string) *image.RGBA {
	const mostLines, margin, largest = 3, 14, 2.3
	text = strings.Join(strings.Fields(norm.NFC.String(text)), " ")
	writer := signWriter(text)
	var best []*image.RGBA
	var scale float32
	for n := 1; n <= mostLines; n++ {
		var lines []*image.RGBA
		widest := 1
		for _, words := range broken([]rune(text), n) {
			words = bitmapfont.PresentationForms(words, bitmapfont.DirectionLeftToRight, language.Und) // joins Arabic, and orders what runs leftwards
			line := writer.set(" "+words+" ", (len(words)+2)*lineHigh, image.White)
			lines, widest = append(lines, line), max(widest, line.Rect.Dx())
		}
		if fits := min(largest, float32(wordsWide)/float32(widest), float32(wordsHigh-margin)/float32(len(lines)*lineHigh)); fits > scale {
			best, scale = lines, fits
		}
	}
	page := image.NewRGBA(image.Rect(0, 0, wordsWide, wordsTexels))
	high := scale * lineHigh * wordsTexels / wordsHigh
	for i, line := range best {
		wide, top := int(scale*float32(line.Rect.Dx())), wordsTexels/2+high*(float32(i)-float32(len(best))/2)
		draw.CatmullRom.Scale(page, image.Rect((wordsWide-wide)/2, int(top), (wordsWide+wide)/2, int(top+high)), line, line.Rect, draw.Over, nil)
	}
	return page
}

// neonWords is pale letters in a haze of colour, on black.
func neonWords(text string, color mesh.Color) *image.RGBA {
	const blur = 10
	page := setWords(text)
	small, haze := image.NewRGBA(image.Rect(0, 0, wordsWide/blur, wordsHigh/blur)), image.NewRGBA(page.Rect)
	draw.BiLinear.Scale(small, small.Rect, page, page.Rect, draw.Src, nil)
	draw.BiLinear.Scale(haze, haze.Rect, small, small.Rect, draw.Src, nil)
	core := kit.Mix(color, chalkWhite(), 0.7)
	for i := 0; i < len(page.Pix); i += 4 {
		c := kit.Mix(color.Mul(min(0.5, float32(haze.Pix[i+3])/255)), core, kit.Ramp(0.1, 0.8, float32(page.Pix[i+3])/255))
		page.Pix[i], page.Pix[i+1], page.Pix[i+2], page.Pix[i+3] = uint8(255*c[0]), uint8(255*c[1]), uint8(255*c[2]), 255
	}
	return page
}
