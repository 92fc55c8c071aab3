package ui

import (
	"fmt"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Shift is the part of the HUD that belongs to a run. Its zero value shows nothing.
type Shift struct {
	Day     Day
	Clock   float64 // how much of the Day has passed, from 0 to 1; less shows no clock
	Notice  string  // under the Day, such as why the clock has stopped
	Plan    Plan
	Rules   []Rule // in force
	Working bool   // so Held takes the place of fullness, bag and drink
	Held    Held
	Coach   Binding // the one thing to do next; its Key may be empty
	Banner  Banner
	Curtain float64 // how far the picture is blacked out, from 0 to 1
	Signs   Signs
}

// Day is the board at the top. Without a Title there is none.
type Day struct {
	Title, Phase, Detail string
	Purse
}

// Plan is the card that is up during preparation. Without a Title there is none.
type Plan struct {
	Title  string
	Dishes []Dish
	Crew   []Hand
	Keys   [4]Binding // those without a Key are left out
}

// Dish is a picture of something from the kitchen, on a clear ground.
type Dish struct {
	Name    string
	Picture image.Image // square; may be nil
	New     bool
}

// Hand is a worker, and what they are about.
type Hand struct {
	Name, Doing string
	Ready       bool
}

// Held is what is in a worker's hands. Without a Name they are empty.
type Held struct {
	Dish
	Count int
	Keys  [2]Binding
}

// Banner is news that is written across the picture. Without a Title there is none.
type Banner struct {
	Title, Text string
	Bad         bool
	Stars       int // over it
}

// BannerTime is for how long a Banner should be handed in. It has faded by then.
const BannerTime = 3200 * time.Millisecond

const (
	good tint = 0x7FD67AFF
	warn tint = 0xFFB63DFF
	dire tint = 0xFF4D5EFF
)

const dayWidth, dayHeight = 364, 52

// shiftHUD keeps the pictures of a Shift.
type shiftHUD struct {
	day       cache[Day]
	notice    cache[string]
	dishes    kept[Dish, string]
	crew      kept[Hand, [4]Binding]
	held      cache[Held]
	coach     cache[Binding]
	banner    cache[Banner]
	chips     cache[string]
	spelt     cache[Rule]
	signs     signPictures
	pointed   entrance[string]
	coached   entrance[Binding]
	announced entrance[Banner]
	planned   entrance[string]
}

// entrance times how long something has been showing.
type entrance[K comparable] struct {
	what K
	age  time.Duration
}

func (e *entrance[K]) of(what K, dt time.Duration) time.Duration {
	if e.age += dt; what != e.what {
		e.what, e.age = what, 0
	}
	return e.age
}

// midTop stamps img with the middle of its upper edge at a point.
func (p pen) midTop(img *ebiten.Image, x, y, opacity float64) {
	stamp(p.dst, img, image.Pt(p.px(x)-img.Bounds().Dx()/2, p.px(y)), opacity)
}

// foot is how far down the window the Day and the Notice reach.
func (m *Shift) foot() float64 {
	const noticeHeight = 30
	switch {
	case m.Day.Title == "":
		return 0
	case m.Notice == "":
		return dayHeight + trayGap
	}
	return dayHeight + noticeHeight + 2*trayGap
}

func (h *shiftHUD) drawDay(p pen, m *Shift, x float64) {
	if m.Day.Title == "" {
		return
	}
	track := box{104, 33, 164, 8}
	p.midTop(h.day.get(m.Day, func() *ebiten.Image {
		b := box{0, 0, dayWidth, dayHeight}
		s := p.sheet(b)
		s.smoke(b, trayRadius)
		s.text(m.Day.Title, track.x/2, 18, s.shrink(m.Day.Title, font{display, 23}, 14, track.x-20), lamplight, centre)
		s.text(m.Day.Phase, track.x/2, 39, font{medium, 12}, brass, centre)
		y := b.midY()
		if m.Clock >= 0 {
			y = 18
			s.pill(track, paper.alpha(0.16))
		}
		s.squeeze(m.Day.Detail, track.x, y, track.w, font{medium, 14}, paper, left)
		s.plate(box{track.right() + 11, 10, 1.3, b.h - 20}, plate{fill: brass.alpha(0.3)})
		s.sum(s.coin, m.Day.Till, box{track.right() + 22, 6, 66, 20}, font{medium, 16}, paper)
		s.sum(s.flask, m.Day.Research, box{track.right() + 22, 26, 66, 20}, font{medium, 16}, paper)
		return s.dst
	}), x, margin, 1)
	track.x, track.y = track.x+x-dayWidth/2, track.y+margin
	p.meter(track, m.Clock, cyan)
	if m.Notice != "" {
		p.midTop(h.notice.get(m.Notice, func() *ebiten.Image { return p.label(Binding{Label: m.Notice}, font{medium, 14}, 30, velvet, cream) }),
			x, margin+dayHeight+trayGap, 1)
	}
}

// label is a line on a board of its own width, after its key if it has one.
func (t *theme) label(what Binding, f font, height float64, fill, colour tint) *ebiten.Image {
	const inset = 15
	x := float64(inset)
	if what.Key != "" {
		x += t.keyWidth(what.Key) + keyGap
	}
	text := t.fit(what.Label, f, t.window.w-2*margin-x-inset)
	b := box{0, 0, x + t.width(text, f) + inset, height}
	s := t.sheet(b)
	if s.plate(b, plate{radius: trayRadius, fill: fill, line: 1.5, edge: brassLit}); what.Key != "" {
		s.key(what.Key, inset, b.midY())
	}
	s.text(text, x, b.midY(), f, colour, left)
	return s.dst
}

// drawCoach stands between the trays, or over them where there is no room.
func (h *shiftHUD) drawCoach(p pen, m Binding, dt time.Duration) {
	const height = 42
	in := p.eased(h.coached.of(m, dt), 2*fadeIn)
	if m.Label == "" {
		return
	}
	img := h.coach.get(m, func() *ebiten.Image { return p.label(m, font{medium, 18}, height, wall, cream) })
	y := p.window.h - margin - (trayHeight+height)/2
	if float64(img.Bounds().Dx())/p.scale > p.window.w-2*(margin+statusWidth+drinkWidth) {
		y -= trayHeight
	}
	p.midTop(img, p.window.midX(), y+10*(1-in), in)
}

func (h *shiftHUD) drawHeld(p pen, m Held) {
	if m.Name == "" {
		return
	}
	const x, gap = trayInset + traySlot + 10, 12
	stamp(p.dst, h.held.get(m, func() *ebiten.Image {
		f, name := font{regular, 13}, m.Name
		if m.Count > 1 {
			name += fmt.Sprint(" × ", m.Count)
		}
		step := func(k Binding) float64 { return p.keyWidth(k.Key) + 6 + p.width(k.Label, f) + gap }
		s := p.tray(x + max(p.width(name, font{serif, 17})+gap, step(m.Keys[0])+step(m.Keys[1])))
		s.dish(m.Picture, box{trayInset, trayInset, traySlot, traySlot})
		s.text(name, x, 16, font{serif, 17}, paper, left)
		at := float64(x)
		for _, k := range m.Keys {
			s.key(k.Key, at, 39)
			s.text(k.Label, at+s.keyWidth(k.Key)+6, 39, f, paper, left)
			at += step(k)
		}
		return s.dst
	}), image.Pt(p.px(margin), p.px(p.window.h-margin-trayHeight)), 1)
}

func (h *shiftHUD) drawBanner(p pen, m Banner, dt time.Duration) {
	const height, starSize, lasts = 112, 56, 300 * time.Millisecond
	age := h.announced.of(m, dt)
	if m.Title == "" {
		return
	}
	img := h.banner.get(m, func() *ebiten.Image {
		big, small, fill := font{display, 48}, font{medium, 17}, night
		if m.Bad {
			fill = velvet
		}
		room := p.window.w - 8*margin
		big, small = p.shrink(m.Title, big, 20, room), p.shrink(m.Text, small, 12, room)
		text, top := p.fit(m.Text, small, room), float64(shadowRoom+min(1, m.Stars)*starSize*2/3)
		b := box{shadowRoom, top, max(p.width(m.Title, big), p.width(text, small)) + 6*margin, height}
		s := p.sheet(box{0, 0, b.right() + shadowRoom, b.bottom() + shadowRoom})
		s.plate(b, plate{radius: panelRadius, fill: fill, line: 1.5, edge: brassLit, blur: shadowRoom, halo: midnight.alpha(0.6)})
		s.plate(b.inset(5), plate{radius: panelRadius - 5, line: 1, edge: brass.alpha(0.35)})
		s.stars(m.Stars, box{b.x, 4, b.w, starSize})
		s.text(m.Title, b.midX(), b.y+42, big, lamplight, centre)
		s.text(text, b.midX(), b.y+87, small, cream, centre)
		return s.dst
	})
	in := p.eased(age, lasts)
	p.midTop(img, p.window.midX(), p.window.h*0.17-24*(1-in), min(in, p.eased(BannerTime-age, lasts)))
}
