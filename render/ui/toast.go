package ui

import (
	"image"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	mostToasts   = 3
	toastTime    = 2200 * time.Millisecond
	toastPerRune = 35 * time.Millisecond
	toastLongest = 30 * time.Second
)

type toast struct {
	text     string
	fill     tint
	from, to time.Time
	theme    *theme // that image was painted in
	image    *ebiten.Image
}

// Notify shows a notice near the middle of the screen, for long enough to read. Saying again what is still in view
// only keeps it there.
func (u *UI) Notify(text string) { u.toast(text, night) }

// Warn is Notify for a refusal or a fault.
func (u *UI) Warn(text string) { u.toast(text, velvet) }

func (u *UI) toast(text string, fill tint) {
	if text == "" {
		return
	}
	now := time.Now()
	to := now.Add(min(toastLongest, toastTime+toastPerRune*time.Duration(utf8.RuneCountInString(text))))
	if i := slices.IndexFunc(u.toasts, func(t toast) bool { return t.text == text }); i >= 0 {
		u.toasts[i].to = to
		return
	}
	u.toasts = slices.Insert(u.toasts, 0, toast{text: text, fill: fill, from: now, to: to})
	u.toasts = u.toasts[:min(len(u.toasts), mostToasts)]
}

// drawToasts stacks the newest on top, where it pushes the others down as it comes in.
func (u *UI) drawToasts(p pen, top int, working bool, now time.Time) {
	const fromTop = 0.6      // on the player's own back, and clear of what anyone says
	const underPrompt = 0.76 // a worker is in the middle of the picture, with their prompt below
	u.toasts = slices.DeleteFunc(u.toasts, func(t toast) bool { return now.After(t.to) })
	y := p.window.h * fromTop * p.scale
	width := p.dst.Bounds().Dx()
	if working {
		y = p.window.h * underPrompt * p.scale
	}
	if u.shown.Screen == ScreenBuild {
		y, width = (p.window.h-margin-trayHeight)*p.scale, u.Covered().Min.X
	} else if u.page != nil {
		y = float64(top) // above its controls
	}
	// A tall stack stands higher, so that all of it shows.
	tall := 0
	for i := range u.toasts {
		t := &u.toasts[i]
		if t.theme != p.theme {
			t.theme, t.image = p.theme, paintToast(p.theme, t.text, t.fill)
		}
		tall += t.image.Bounds().Dy()
	}
	y = max(0, min(y, float64(p.dst.Bounds().Dy()-p.px(margin)-tall)))
	for i := range u.toasts {
		t := &u.toasts[i]
		size := t.image.Bounds().Size()
		in := p.eased(now.Sub(t.from), fadeIn)
		y += float64(size.Y) * in
		stamp(p.dst, t.image, image.Pt(max(0, width-size.X)/2, int(y)-size.Y), min(in, p.eased(t.to.Sub(now), 2*fadeIn)))
	}
}

func paintToast(t *theme, text string, fill tint) *ebiten.Image {
	const widest, short, glow = 440, 3, 4
	f, align := font{medium, 16}, centre
	lines := t.wrap(text, f, widest, short+1)
	if len(lines) > short || strings.Contains(text, "\n") {
		f, align = font{regular, 14}, left
		lines = t.report(text, f)
	}
	b := box{glow, glow, t.widest(lines, f) + 36, max(f.leading(), f.height(lines)) + 16}
	s := t.sheet(b.inset(-glow))
	s.plate(b, plate{radius: trayRadius, fill: fill, line: 1, edge: lamplight.alpha(0.55), blur: glow, halo: midnight.alpha(0.5)})
	x := b.midX()
	if align == left {
		x = b.x + 18
	}
	s.lines(lines, x, b.y+8, f, cream, align)
	return s.dst
}

// report sets a long notice, such as a bar file's problems, with each of its lines begun afresh.
func (t *theme) report(text string, f font) (lines []string) {
	const widest, mostLines = 700, 16
	for line := range strings.Lines(text) {
		if len(lines) >= mostLines {
			return append(lines, "…")
		}
		lines = append(lines, t.wrap(strings.TrimSpace(line), f, widest, mostLines-len(lines))...)
	}
	return lines
}
