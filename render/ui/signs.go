package ui

import (
	"fmt"
	"image"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Signs is what follows the things of a run in the picture.
type Signs struct {
	Bubbles []Bubble
	Gauges  []Gauge
	Takings []Taking
	Arc     []image.Point // of a throw
	Landing []image.Point // round where it would come down
	Sure    bool          // the throw would reach a worker or a station
	Marker  image.Point   // over the thing to use next, which may be out of view; the zero point is none
}

// Bubble is what a party, a guest or the queue is waiting for.
type Bubble struct {
	At       image.Point // its tip. One with Patience stays at the window's edge when this is out of view
	Patience float64     // 1 down to 0; less shows none
	Wish     Wish
	Hangs    bool // under its tip
}

// MostOwed is how many different things a Wish shows.
const MostOwed = 8

// Wish is what is in a Bubble: what is Owed, or if that is nothing, its Text.
type Wish struct {
	Text string
	Owed [MostOwed]Owed
}

// Owed is some of one dish, side or drink. Without a Count it ends the list.
type Owed struct {
	Picture image.Image // as a Dish's
	Note    string      // a word that tells it from others like it
	Count   int
}

// GaugeKind colours a Gauge.
type GaugeKind uint8

// The kinds of gauge.
const (
	GaugeWork    GaugeKind = iota // by hand
	GaugeCooking                  // towards something better
	GaugeDone                     // and on its way to burning
	GaugeDanger                   // about to burn or to catch fire, or on fire
)

// Gauge is how far something has got.
type Gauge struct {
	At    image.Point // its middle
	Share float64
	Kind  GaugeKind
	Label string // may be empty
}

// Taking is coins that rise from where they were paid.
type Taking struct {
	At    image.Point
	Coins int
	Share float64 // of its time in view
}

type signPictures struct {
	wishes  cache[Wish]
	words   cache[string]
	takings cache[int]
	placed  []image.Rectangle
	clock   time.Duration
}

// beat swings between 0 and 1, some times a second.
func (h *signPictures) beat(t *theme, perSecond float64) float64 {
	if t.calm {
		return 0
	}
	return math.Abs(math.Sin(h.clock.Seconds() * perSecond * math.Pi))
}

// around is a box of some size with its middle at a pixel.
func (t *theme) around(at image.Point, w, h float64) box {
	return box{float64(at.X)/t.scale - w/2, float64(at.Y)/t.scale - h/2, w, h}
}

// draw keeps what is pinned within room.
func (h *signPictures) draw(p pen, m *Signs, room image.Rectangle, dt time.Duration) {
	h.clock += dt
	colour := cream
	if m.Sure {
		colour = good
	}
	for _, dots := range [...][]image.Point{m.Landing, m.Arc} {
		for _, at := range dots {
			p.plate(p.around(at, 8, 8), plate{radius: 4, fill: colour, line: 1, edge: night})
		}
	}
	h.placed = h.placed[:0]
	for i := range m.Bubbles {
		h.drawBubble(p, &m.Bubbles[i], room)
	}
	for _, g := range m.Gauges {
		h.drawGauge(p, g)
	}
	if m.Marker != (image.Point{}) {
		h.drawMarker(p, m.Marker, room)
	}
	for _, t := range m.Takings {
		const rise = 70
		img := h.takings.get(t.Coins, func() *ebiten.Image { return paintTaking(p.theme, t.Coins) })
		at := t.At.Sub(image.Pt(img.Bounds().Dx()/2, p.px(rise*p.eased(time.Duration(t.Share*float64(time.Second)), time.Second))))
		stamp(p.dst, img, p.inView(at, img), 4*(1-t.Share))
	}
}

func (h *signPictures) drawGauge(p pen, g Gauge) {
	b, back := p.around(g.At, 52, 13), plate{radius: 6, fill: night, line: 1, edge: cream.alpha(0.7)}
	if g.Kind == GaugeDanger {
		b, back.edge = b.inset(-2*h.beat(p.theme, 3)), dire
	}
	p.plate(b, back)
	p.meter(b.inset(3), g.Share, [...]tint{cyan, good, warn, dire}[g.Kind])
	if g.Label != "" {
		p.midTop(h.words.get(g.Label, func() *ebiten.Image { return paintName(p.theme, g.Label) }), b.midX(), b.midY()-nameHeight-8, 1)
		b.y, b.h = b.y-nameHeight, b.h+nameHeight
	}
	h.placed = append(h.placed, p.rect(b))
}

// patienceTint goes from green through amber to red.
func patienceTint(patience float64) tint {
	switch {
	case patience > 0.5:
		return good
	case patience > 0.25:
		return warn
	}
	return dire
}

// within moves r by as little as puts it in room.
func within(r, room image.Rectangle) image.Rectangle {
	return r.Add(image.Pt(max(room.Min.X-r.Min.X, min(0, room.Max.X-r.Max.X)), max(room.Min.Y-r.Min.Y, min(0, room.Max.Y-r.Max.Y))))
}

// place finds room for a bubble beside those that have been drawn.
func (h *signPictures) place(want, room image.Rectangle) image.Rectangle {
	r := within(want, room)
	sideways, back := r.Min.X == want.Min.X, r.Min.X > room.Max.X/2
	if !sideways {
		back = r.Min.Y > room.Max.Y/2
	}
	for range h.placed {
		i := slices.IndexFunc(h.placed, r.Overlaps)
		if i < 0 {
			break
		}
		by := h.placed[i].Max.Sub(r.Min)
		if back {
			by = h.placed[i].Min.Sub(r.Max)
		}
		if sideways {
			by.Y = 0
		} else {
			by.X = 0
		}
		r = r.Add(by)
	}
	r = within(r, room)
	h.placed = append(h.placed, r)
	return r
}

const wishFoot = 13 // room for patience

func (h *signPictures) drawBubble(p pen, m *Bubble, room image.Rectangle) {
	const tail, shake = 11, 4
	if m.Patience < 0 && !m.At.In(room) {
		return
	}
	img := h.wishes.get(m.Wish, func() *ebiten.Image { return paintWish(p.theme, &m.Wish) })
	size, colour := img.Bounds().Size(), cream
	if m.Patience >= 0 {
		size.Y, colour = size.Y+p.px(wishFoot), patienceTint(m.Patience)
	}
	corner := m.At.Sub(image.Pt(size.X/2, size.Y+p.px(tail)))
	if m.Hangs {
		corner.Y = m.At.Y + p.px(tail)
	}
	r := h.place(image.Rectangle{Max: size}.Add(corner), room)
	b := box{float64(r.Min.X) / p.scale, float64(r.Min.Y) / p.scale, float64(size.X) / p.scale, float64(size.Y) / p.scale}
	back := plate{radius: 13, fill: cream, line: 2, edge: night}
	if colour == dire {
		b.y, back.line, back.edge = b.y-shake*h.beat(p.theme, 3), 3, dire
	}
	// The tail is on the side that is nearest to the table.
	foot := within(image.Rectangle{m.At, m.At}, p.rect(b).Inset(p.px(tail))).Min
	p.arrow(foot, m.At, tail+6, 18, colour)
	p.plate(b, back)
	stamp(p.dst, img, p.rect(b).Min, 1)
	if track := (box{b.x + 8, b.bottom() - wishFoot - 3, b.w - 16, 10}); m.Patience >= 0 {
		p.pill(track, night)
		p.meter(track.inset(1.5), m.Patience, colour)
	}
}

func paintWish(t *theme, m *Wish) *ebiten.Image {
	const side, inset, across, note = 44, 6, 4, 15
	n := 0
	for n < MostOwed && m.Owed[n].Count > 0 {
		n++
	}
	if f := (font{medium, 15}); n == 0 {
		b := box{0, 0, max(side, t.width(m.Text, f)+4*inset), 30}
		s := t.sheet(b)
		s.text(m.Text, b.midX(), b.midY(), f, ink, centre)
		return s.dst
	}
	row := float64(side)
	if slices.ContainsFunc(m.Owed[:n], func(o Owed) bool { return o.Note != "" }) {
		row += note - 3
	}
	s := t.sheet(box{0, 0, float64(min(n, across))*(side+inset) + inset, float64((n+across-1)/across)*row + 2*inset})
	for i, owed := range m.Owed[:n] {
		b := box{inset + float64(i%across)*(side+inset), inset + float64(i/across)*row, side, side}
		if s.dish(owed.Picture, b); owed.Note != "" {
			s.tag(owed.Note, box{b.x - 2, b.bottom() - 3, side + 4, note}, wood, cream)
		}
		if owed.Count > 1 {
			s.tag(fmt.Sprint("×", owed.Count), box{b.right() - 19, b.y - 2, 22, 17}, velvet, cream)
		}
	}
	return s.dst
}

func paintTaking(t *theme, coins int) *ebiten.Image {
	f, text := font{medium, 20}, fmt.Sprint("+", coins)
	b := box{0, 0, t.width(text, f) + 48, 34}
	s := t.sheet(b)
	s.smoke(b, b.h/2)
	s.coin(box{6, 6, 22, 22})
	s.text(text, 34, b.midY(), f, brassLit, left)
	return s.dst
}

// drawMarker bounces over its thing and any bubble or gauge there, or points to it from the window's edge.
func (h *signPictures) drawMarker(p pen, at image.Point, room image.Rectangle) {
	const side, bounce = 38, 12
	from := at.Sub(image.Pt(0, p.px(side/2+bounce/2)))
	from = within(image.Rectangle{from, from}, room.Inset(p.px(side))).Min
	if i := slices.IndexFunc(h.placed, func(r image.Rectangle) bool { return from.In(r.Inset(-p.px(side/2 + 4))) }); i >= 0 {
		from = image.Pt(h.placed[i].Min.X+h.placed[i].Dx()/2, h.placed[i].Min.Y-p.px(side/2+bounce))
		at = from.Add(image.Pt(0, 1))
	}
	p.arrow(from, at, bounce*(1-h.beat(p.theme, 1.6)), side, pink)
}

// arrow draws a head some points along the way from one pixel to another.
func (p pen) arrow(from, to image.Point, along, size float64, c tint) {
	side := p.px(size)
	img := p.drawings.get(drawingKey{drawingArrow, fmt.Sprint(c), side}, func() *ebiten.Image {
		return shade(side, side, func(x, y float64) pigment {
			s := float64(side)
			inside := 0.5 + min(x-0.15*s, (0.95*s-x)*0.5-math.Abs(y-s/2)*0.87)
			return pigment{}.cover(night, inside).cover(c, inside-2*p.scale)
		})
	})
	op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	op.GeoM.Translate(along*p.scale-float64(side)/2, -float64(side)/2)
	op.GeoM.Rotate(math.Atan2(float64(to.Y-from.Y), float64(to.X-from.X)))
	op.GeoM.Translate(float64(from.X), float64(from.Y))
	p.dst.DrawImage(img, &op)
}
