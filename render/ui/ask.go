package ui

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

const askHeight = 48

// drawAsk says how far down the window it reaches, in pixels.
func (h *hud) drawAsk(p pen, m Ask, top float64) int {
	const widest, inset = 380, 18
	if m.Text == "" {
		return 0
	}
	img := h.ask.get(m, func() *ebiten.Image {
		f, small := font{serif, 19}, font{medium, 14}
		text, answers := p.fit(m.Text, f, widest), []Binding{{m.Yes, "Yes"}, {m.No, "No"}}
		step := func(a Binding) float64 { return p.keyWidth(a.Key) + keyGap + p.width(a.Label, small) + inset }
		x := p.width(text, f) + 2*inset
		b := box{0, 0, x, askHeight}
		if m.Yes == "" {
			answers = nil
		}
		for _, a := range answers {
			b.w += step(a)
		}
		s := p.sheet(b)
		s.plate(b, plate{radius: trayRadius, fill: night, line: 1.5, edge: brassLit})
		s.text(text, inset, b.midY(), f, cream, left)
		for _, a := range answers {
			s.key(a.Key, x, b.midY())
			s.text(a.Label, x+s.keyWidth(a.Key)+keyGap, b.midY(), small, paper, left)
			x += step(a)
		}
		return s.dst
	})
	stamp(p.dst, img, image.Pt((p.dst.Bounds().Dx()-img.Bounds().Dx())/2, p.px(top)), 1)
	return p.px(top + askHeight)
}

// drawCaption shows a new caption for a while, in the top right corner, but in a narrow window under any Ask.
func (h *hud) drawCaption(p pen, text string, asking bool, dt time.Duration) {
	const height, widest, lasts, fades = 30, 320, 5 * time.Second, time.Second
	if h.captionAge += dt; text != h.captioned {
		h.captioned, h.captionAge = text, 0
	}
	if text == "" || h.captionAge >= lasts {
		return
	}
	img := h.caption.get(text, func() *ebiten.Image {
		f := font{italic, 15}
		label := p.fit(text, f, widest)
		b := box{0, 0, p.width(label, f) + height, height}
		s := p.sheet(b)
		s.pill(b, night.alpha(0.75))
		s.text(label, b.midX(), b.midY(), f, lamplight, centre)
		return s.dst
	})
	at := image.Pt(p.px(p.window.w-margin)-img.Bounds().Dx(), p.px(margin))
	if asking && p.window.w < fullWidth {
		at.Y += p.px(askHeight + trayGap)
	}
	stamp(p.dst, img, at, min(p.eased(h.captionAge, fades), p.eased(lasts-h.captionAge, fades)))
}
