package ui

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// hud draws what lies over the game. Each part is painted once, and again only when what it says changes.
type hud struct {
	status   cache[statusKey]
	drink    cache[Drink]
	prompt   cache[Prompt]
	ask      cache[Ask]
	caption  cache[string]
	progress cache[string]
	names    cache[string]
	bubbles  cache[string]
	shift    shiftHUD
	pointer  image.Point

	bag        kept[Stack, bagKey]
	hints      kept[Binding, struct{}]
	feed       kept[Said, float64]
	people     kept[Person, struct{}]
	fresh      []Said // room for the feed's lines
	unswept    time.Duration
	fullness   float64 // as shown
	captioned  string
	captionAge time.Duration
	waited     time.Duration // for the Progress
	prompted   Prompt
	age        time.Duration // of the prompt
}

type statusKey struct{ fullness, coins int }

type bagKey struct {
	size int
	key  string
}

func newHUD() hud {
	const promptsKept, crowd = 8, 64
	var h hud
	h.prompt.limit, h.names.limit, h.bubbles.limit = promptsKept, 2*crowd, crowd+crowd/4
	h.shift.chips.limit = promptsKept
	signs := &h.shift.signs
	signs.wishes.limit, signs.words.limit, signs.takings.limit = 2*crowd, crowd, crowd
	return h
}

const (
	trayHeight  = 56
	trayRadius  = 14
	trayGap     = 8
	traySlot    = 42
	trayInset   = (trayHeight - traySlot) / 2
	statusWidth = 222
	drinkWidth  = 190
	meterHeight = 10

	fullnessMax  = 100
	fullnessMark = 90 // above it, food is declined
)

// draw shows as much of m as goes with that screen, keeping out of what it covers.
func (h *hud) draw(p pen, m *HUD, screen Screen, covered image.Rectangle, dt time.Duration) {
	const sweepEvery = 3 * time.Second
	if h.unswept += dt; h.unswept > sweepEvery {
		h.unswept = 0
		h.bubbles.sweep()
	}
	h.drawTags(p, m.Tags, covered)
	free := p.window
	if !covered.Empty() {
		free.w = float64(covered.Min.X) / p.scale
	}
	if top := m.Shift.foot(); covered.Empty() || screen == ScreenMenu && free.w > dayWidth {
		room := free.inset(margin).below(top)
		room.h -= trayHeight + trayGap
		h.shift.signs.draw(p, &m.Shift.Signs, p.rect(room), dt)
	}
	if free.w > dayWidth+2*margin {
		h.shift.drawDay(p, &m.Shift, free.midX())
	}
	if m.Shift.Working && covered.Empty() {
		h.shift.drawHeld(p, m.Shift.Held)
	} else if screen != ScreenBuild && !m.Shift.Working {
		h.drawTrays(p, m, covered, dt)
	}
	defer h.shift.drawBanner(p, m.Shift.Banner, dt)
	var feed image.Rectangle
	if screen == ScreenPlaying || screen == ScreenMenu || screen == ScreenBuild {
		feed = h.drawFeed(p, m.Log, covered)
	}
	if screen != ScreenPlaying && screen != ScreenBuild {
		return
	}
	corner := image.Pt(p.px(margin), p.px(margin))
	if len(m.Hints) > 0 {
		hints := h.hints.get(m.Hints, struct{}{}, func() *ebiten.Image { return paintHints(p.theme, m.Hints) })
		stamp(p.dst, hints, corner, 1)
		corner.Y += hints.Bounds().Dy() + p.px(trayGap)
	}
	h.shift.drawRules(p, m.Shift.Rules, corner, h.pointer, dt)
	if screen == ScreenPlaying {
		h.shift.drawPlan(p, &m.Shift.Plan, dt)
		h.shift.drawCoach(p, m.Shift.Coach, dt)
	}
	h.drawCaption(p, m.Caption, m.Ask.Text != "", dt)
	h.drawProgress(p, m.Progress, covered, dt)
	h.drawPrompt(p, m.Prompt, feed, covered, dt)
	if m.Reticle != (image.Point{}) {
		sight := p.reticle()
		stamp(p.dst, sight, m.Reticle.Sub(sight.Bounds().Size().Div(2)), 1)
	}
	h.drawPeople(p, m.People)
}

func (h *hud) drawTrays(p pen, m *HUD, covered image.Rectangle, dt time.Duration) {
	y := p.window.h - margin - trayHeight
	status := box{margin, y, statusWidth, trayHeight}
	if p.rect(status).Overlaps(covered) {
		return
	}
	h.drawStatus(p, m, status, dt)
	if m.BagSize > 0 {
		bag := h.bag.get(m.Bag, bagKey{m.BagSize, m.BagKey}, func() *ebiten.Image { return paintBag(p.theme, m) })
		if at := image.Pt(p.px(status.right()+trayGap), p.px(y)); !bag.Bounds().Add(at).Overlaps(covered) {
			stamp(p.dst, bag, at, 1)
		}
	}
	if covered.Empty() && m.Drink.Name != "" {
		h.drawDrink(p, m.Drink, box{p.window.w - margin - drinkWidth, y, drinkWidth, trayHeight})
	}
}

func (h *hud) drawStatus(p pen, m *HUD, b box, dt time.Duration) {
	const settle = 150 * time.Millisecond
	track := box{14, 33, 132, meterHeight}
	key := statusKey{int(math.Ceil(m.Fullness)), m.Coins}
	stamp(p.dst, h.status.get(key, func() *ebiten.Image {
		s := p.tray(b.w)
		s.caption("Fullness", track.x, 19)
		s.text(strconv.Itoa(key.fullness), track.right(), 19, font{medium, 13}, paper, right)
		s.pill(track, paper.alpha(0.16))
		s.plate(box{track.right() + 13, 12, 1.3, b.h - 24}, plate{fill: brass.alpha(0.3)})
		x := (track.right() + 14 + b.w) / 2
		s.coin(box{x - 9, 10, 18, 18})
		coins := strconv.Itoa(key.coins)
		s.text(coins, x, 40, s.shrink(coins, font{medium, 15}, 9, 52), paper, centre)
		return s.dst
	}), p.rect(b).Min, 1)

	track.x, track.y = track.x+b.x, track.y+b.y
	h.fullness = p.approach(h.fullness, m.Fullness, dt, settle)
	colour := amber
	if m.Fullness > fullnessMark {
		colour = pink
	}
	p.meter(track, h.fullness/fullnessMax, colour)
	p.plate(box{track.x + track.w*fullnessMark/fullnessMax - 1, track.y - 2, 2, track.h + 4}, plate{fill: paper})
}

// tray starts a picture of one of the boards along the bottom.
func (t *theme) tray(w float64) pen {
	b := box{0, 0, w, trayHeight}
	s := t.sheet(b)
	s.smoke(b, trayRadius)
	return s
}

// meter fills that share of a track.
func (p pen) meter(track box, share float64, c tint) {
	if share > 0 {
		track.w = max(track.h, track.w*clamp(share))
		p.pill(track, c)
	}
}

func paintBag(t *theme, m *HUD) *ebiten.Image {
	const gap = 5
	// In a narrow window the slots overlap rather than run under the drink.
	slots := float64(max(1, len(m.Bag)))
	label := max(64, t.keyWidth(m.BagKey)+44)
	room := t.window.w - 2*margin - statusWidth - drinkWidth - 2*trayGap - label - 2*trayInset
	step := min(traySlot+gap, (room-traySlot)/max(1, slots-1))
	x := trayInset + traySlot + step*(slots-1) + 10
	s := t.tray(x + label)
	slot := box{trayInset, trayInset, traySlot, traySlot}
	s.plate(slot, plate{radius: pictureRadius, fill: paper.alpha(0.08)})
	total := 0
	for _, stack := range m.Bag {
		total += stack.Count
		s.portrait(stack.Picture, stack.Name, slot)
		count := box{slot.right() - 14, slot.bottom() - 14, 17, 17}
		s.pill(count, brassLit)
		s.text(strconv.Itoa(stack.Count), count.midX(), count.midY(), font{medium, 12}, ink, centre)
		slot.x += step
	}
	f := font{medium, 13}
	s.text(fmt.Sprintf("Bag %d/%d", total, m.BagSize), x, 16, font{regular, 12}, mist, left)
	if m.BagKey != "" {
		s.key(m.BagKey, x, 38)
		s.text("Eat", x+s.keyWidth(m.BagKey)+6, 38, f, paper, left)
	}
	return s.dst
}

func (h *hud) drawDrink(p pen, d Drink, b box) {
	const x = trayInset + traySlot + 10
	track := box{x, 33, b.w - x - 14, meterHeight}
	level := d.Level
	d.Level = 0
	stamp(p.dst, h.drink.get(d, func() *ebiten.Image {
		s := p.tray(b.w)
		s.portrait(d.Picture, d.Name, box{trayInset, trayInset, traySlot, traySlot})
		f := s.shrink(d.Name, font{serif, 17}, 13, track.w)
		s.text(s.fit(d.Name, f, track.w), x, 19, f, paper, left)
		s.pill(track, paper.alpha(0.16))
		return s.dst
	}), p.rect(b).Min, 1)
	track.x, track.y = track.x+b.x, track.y+b.y
	// Lightened, so that a stout shows on the dark tray.
	lighten := func(v uint8) uint8 { return v + (0xFF-v)/4 }
	p.meter(track, level, opaque(lighten(d.Color.R), lighten(d.Color.G), lighten(d.Color.B)))
}

func paintHints(t *theme, hints []Binding) *ebiten.Image {
	const padding = 7
	f := font{regular, 13}
	w := 0.0
	for _, k := range hints {
		w = max(w, t.width(k.Label, f))
	}
	b := box{0, 0, t.keysWidth(hints) + w + 3*padding, listRow*float64(len(hints)) + 2*padding}
	s := t.sheet(b)
	s.plate(b, plate{radius: controlRadius, fill: night.alpha(0.75)})
	s.bindings(hints, b.inset(padding), f)
	return s.dst
}

func (h *hud) drawPrompt(p pen, m Prompt, feed, covered image.Rectangle, dt time.Duration) {
	const height, widest, aboveTrays = 34, 420, 34
	what := Prompt{Key: m.Key, Text: m.Text, Hold: m.Hold, Refusal: m.Refusal}
	if h.age += dt; what != h.prompted {
		h.prompted, h.age = what, 0
	}
	if m.Text == "" && m.Hold == "" {
		return
	}
	img := h.prompt.get(what, func() *ebiten.Image {
		f := font{medium, 15}
		label, x := p.fit(m.Text, f, widest), 13.0
		if m.Key != "" {
			x = 7 + p.keyWidth(m.Key) + keyGap
		} else if m.Refusal {
			x = 7 + keyHeight + keyGap
		}
		b := box{0, 0, x + p.width(label, f) + 13, height}
		hold := box{b.w, 9, 38, 16}
		if m.Text == "" {
			hold.x = x
		}
		if m.Hold != "" {
			b.w = hold.right() + 6 + p.width(m.Hold, f) + 13
		}
		s := p.sheet(b)
		s.smoke(b, controlRadius)
		if m.Key != "" {
			s.key(m.Key, 7, b.midY())
		} else if dot := (box{7, 7, keyHeight, keyHeight}); m.Refusal {
			s.plate(b, plate{radius: controlRadius, fill: velvet, line: 1, edge: alarm})
			s.pill(dot, alarm)
			stamp(s.dst, p.verdict(false, p.px(dot.w)), p.rect(dot).Min, 1)
		}
		if s.text(label, x, b.midY(), f, paper, left); m.Hold != "" {
			s.tag("hold", hold, cyan, ink)
			s.text(m.Hold, hold.right()+6, b.midY(), f, paper, left)
		}
		return s.dst
	})
	at := m.At
	if at == (image.Point{}) {
		at = image.Pt(p.px(p.window.midX()), p.px(p.window.h-margin-trayHeight-aboveTrays))
	}
	in := p.eased(h.age, fadeIn)
	at = at.Sub(img.Bounds().Size().Div(2)).Add(image.Pt(0, p.px(6*(1-in))))
	if m.At == (image.Point{}) && img.Bounds().Add(at).Overlaps(feed) {
		at.X = feed.Max.X + p.px(trayGap)
	}
	if !covered.Empty() {
		at.X = min(at.X, covered.Min.X-img.Bounds().Dx())
	}
	stamp(p.dst, img, p.inView(at, img), in)
}

// inView moves the corner at which img is to be drawn until all of img is in the window.
func (p pen) inView(at image.Point, img *ebiten.Image) image.Point {
	last := p.dst.Bounds().Max.Sub(img.Bounds().Size())
	return image.Pt(max(0, min(last.X, at.X)), max(0, min(last.Y, at.Y)))
}
