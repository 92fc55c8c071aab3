package ui

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

const planWidth, planInset = 216, 12

// drawPlan stacks the menu and the crew at the right.
func (h *shiftHUD) drawPlan(p pen, m *Plan, dt time.Duration) {
	in := p.eased(h.planned.of(m.Title, dt), 2*fadeIn)
	if m.Title == "" {
		return
	}
	at := image.Pt(p.px(p.window.w-margin-planWidth+20*(1-in)), p.px(margin+askHeight+trayGap))
	for _, card := range [...]*ebiten.Image{
		h.dishes.get(m.Dishes, m.Title, func() *ebiten.Image { return paintDishes(p.theme, m) }),
		h.crew.get(m.Crew, m.Keys, func() *ebiten.Image { return paintCrew(p.theme, m) }),
	} {
		stamp(p.dst, card, p.inView(at, card), in)
		at.Y += card.Bounds().Dy() + p.px(trayGap)
	}
}

// paintDishes names what is new, and all of a short menu. The rest are pictures alone.
func paintDishes(t *theme, m *Plan) *ebiten.Image {
	const row, across, tag, short = 38, 5, 34, 4
	named := func(d Dish) bool { return d.New || len(m.Dishes) <= short }
	old := slices.DeleteFunc(slices.Clone(m.Dishes), named)
	b := box{0, 0, planWidth, captionHeight + 2*planInset - 4 + row*float64(len(m.Dishes)-len(old)+(len(old)+across-1)/across)}
	s, body := t.sheet(b), b.inset(planInset)
	s.smoke(b, trayRadius)
	s.caption(m.Title, body.x, body.y+5)
	y := body.y + captionHeight - 4
	for _, d := range m.Dishes {
		if named(d) {
			s.dish(d.Picture, box{body.x, y + 1, row - 2, row - 2})
			s.squeeze(d.Name, body.x+row+6, y+row/2, body.w-row-tag-10, font{serif, 17}, paper, left)
			if d.New {
				s.tag("New", box{body.right() - tag, y + row/2 - 8, tag, 16}, pink, ink)
			}
			y += row
		}
	}
	for i, d := range old {
		s.dish(d.Picture, box{body.x + float64(i%across)*row, y + float64(i/across)*row, row, row}.inset(2))
	}
	return s.dst
}

func paintCrew(t *theme, m *Plan) *ebiten.Image {
	const row, status = 20, 64
	keys := slices.DeleteFunc(slices.Clone(m.Keys[:]), func(k Binding) bool { return k.Key == "" })
	crew := row * float64(len(m.Crew))
	b := box{0, 0, planWidth, crew + listRow*float64(len(keys)) + 2*planInset + 4}
	s, body := t.sheet(b), b.inset(planInset)
	s.smoke(b, trayRadius)
	for i, hand := range m.Crew {
		line, colour := box{body.x, body.y + float64(i)*row - 2, body.w - status, row}, mist
		if s.name(hand.Name, font{regular, 14}, line); hand.Ready {
			colour = good
		}
		s.text(hand.Doing, body.right(), line.midY(), font{medium, 12}, colour, right)
	}
	s.rule(body.x, body.y+crew+1, body.w, brass.alpha(0.3))
	s.bindings(keys, body.below(crew+6), font{regular, 13})
	return s.dst
}

// tag is a word on a pill.
func (p pen) tag(word string, b box, fill, colour tint) {
	p.pill(b, fill)
	p.text(word, b.midX(), b.midY()-0.5, font{medium, 11}, colour, centre)
}

// dish draws a picture that has a clear ground, or a faint disc until there is one.
func (p pen) dish(src image.Image, b box) {
	if src == nil {
		p.pill(b.inset(b.w/6), mist.alpha(0.25))
		return
	}
	r := p.rect(b)
	stamp(p.dst, p.cutOuts.get(pictureKey{src, r.Dx()}, func() *ebiten.Image { return ebiten.NewImageFromImage(scaled(src, max(1, r.Dx()))) }), r.Min, 1)
}
