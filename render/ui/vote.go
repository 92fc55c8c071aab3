package ui

import (
	"fmt"
	"image"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Rule is a card that changes a run.
type Rule struct {
	Name, Text string
	Dishes     [4]Dish // that it brings; those without a Name are left out
}

// Vote is a star day's choice. Like the Tally, it waits for still hands.
type Vote struct {
	Title, Text string
	Stars       int
	Offers      [2]Offer
}

// Offer is a Rule that can be voted for.
type Offer struct {
	ID ID
	Rule
	Votes  int
	Voters string
	Mine   bool
}

// star draws one that fills b.
func (p pen) star(b box) {
	r := p.rect(b)
	side := max(1, r.Dx())
	stamp(p.dst, p.drawings.get(drawingKey{drawingIcon, "ui/star", side}, func() *ebiten.Image {
		const point, sharpness = 2 * math.Pi / 5, 0.44 // radians
		half := float64(side) / 2
		return shade(side, side, func(x, y float64) pigment {
			x, y = x-half, y-1.08*half
			off := math.Remainder(math.Atan2(x, -y), point)
			sin, cos := math.Sincos(math.Abs(off))
			far := math.Hypot(x, y)
			inside := (half-far*cos)*math.Sin(sharpness) - far*sin*math.Cos(sharpness) + 0.5
			facet := brassLit
			if off > 0 {
				facet = brass
			}
			return pigment{}.cover(brassDark, inside).cover(facet, inside-max(0.6, half/22))
		})
	}), r.Min, 1)
}

// stars stands some in a row in the middle of b, and overlaps them if they are many.
func (p pen) stars(n int, b box) {
	step := min(b.h+4, (b.w-b.h)/float64(max(1, n-1)))
	for i := range n {
		p.star(box{b.midX() - b.h/2 + (float64(i)-float64(n-1)/2)*step, b.y, b.h, b.h})
	}
}

// ruleCard draws a card's face, and leaves its foot clear.
func (p pen) ruleCard(m Rule, b box, foot float64) {
	const radius, band, leastPicture = 14, 54, 30
	p.plate(b, plate{radius: radius, fill: cream, line: 1, edge: brassDark, blur: 6, halo: midnight.alpha(0.5)})
	p.plate(b.inset(5), plate{radius: radius - 5, line: 1, edge: brass})
	body, f := b.inset(10), font{serif, 18}
	if b.h < 300 {
		f.size = 15
	}
	p.plate(box{body.x, body.y, body.w, band}, plate{radius: radius - 8, fill: velvet})
	title := p.shrink(m.Name, font{display, 28}, 14, body.w-20)
	p.text(p.fit(m.Name, title, body.w-20), body.midX(), body.y+band/2, title, cream, centre)
	body = body.below(band + 6)
	body.h -= foot
	lines := p.wrap(m.Text, f, body.w-20, max(1, min(5, int(body.h/f.leading()))))
	words := min(body.h, max(f.height(lines)+12, body.h*0.45))
	p.lines(lines, body.midX(), body.bottom()-(words+f.height(lines))/2, f, ink, centre)
	if body.h -= words; body.h < leastPicture {
		return
	}
	p.plate(body, plate{radius: radius - 8, fill: wallDark})
	dishes := slices.DeleteFunc(slices.Clone(m.Dishes[:]), func(d Dish) bool { return d.Name == "" })
	if len(dishes) == 0 {
		side := min(body.h*0.72, 96)
		p.plate(body.centred(side*1.2, side*1.2), plate{radius: side * 0.6, fill: wall, line: 2, edge: tintOf(m.Name)})
		p.star(body.centred(side, side))
	}
	for i, d := range dishes {
		const label = 18
		cell := body.inset(3).column(i, len(dishes), 2)
		side := max(1, min(cell.w, cell.h-label))
		picture := cell.centred(side, side+label)
		p.dish(d.Picture, box{picture.x, picture.y, side, side})
		p.squeeze(d.Name, cell.midX(), picture.bottom()-label/2, cell.w, font{medium, 12}, paper, centre)
	}
}

func (u *UI) paintVote(m Vote) {
	const widest, tallest, foot, starSize = 740, 580, 34, 34
	t, p := u.theme, u.page
	panel := t.window.centred(min(widest, t.window.w-margin), min(tallest, t.window.h-margin))
	p.begin(t, panel, panel)
	p.panel(panel)
	body := panel.inset(panelPadding)
	p.stars(m.Stars, box{body.x, body.y - 6, body.w, starSize})
	p.text(m.Title, body.midX(), body.y+starSize+14, font{display, 30}, lamplight, centre)
	body = body.below(starSize + 44)
	last := body.below(body.h - formFoot)
	body.h -= formFoot + 14
	first := m.Offers[0].ID
	for i, o := range m.Offers {
		b := body.column(i, len(m.Offers), gutter)
		p.ruleCard(o.Rule, b, foot)
		slip, fill, colour, text := box{b.x + 14, b.bottom() - foot - 6, b.w - 28, foot - 8}, paperEdge.alpha(0.5), inkSoft, "No votes yet"
		if o.Votes > 0 {
			fill, colour, text = wall, cream, fmt.Sprint(o.Votes, " · ", o.Voters)
		}
		if o.Mine {
			first, fill, colour = o.ID, brassLit, ink
		}
		p.pill(slip, fill)
		p.squeeze(text, slip.midX(), slip.midY(), slip.w-16, font{medium, 14}, colour, centre)
		p.add(o.ID, "", lookCard, b, u.choose(ChoseOrder, o.ID))
	}
	const button = 110
	p.squeeze(m.Text, last.x+4, last.midY(), last.w-button-buttonGap, font{regular, 14}, paper, left)
	label := "Later"
	if m.Offers[0].Mine || m.Offers[1].Mine {
		label = "Done"
	}
	p.escape = u.choose(ChoseClose, "")
	p.add(IDClose, label, lookPlain, box{last.right() - button, last.y, button, last.h}, p.escape)
	p.finish(first)
}

const chipHeight, chipStep = 22, 25

// drawRules lists the cards in force down from a corner, and spells out the one under the pointer.
func (h *shiftHUD) drawRules(p pen, rules []Rule, corner, pointer image.Point, dt time.Duration) {
	const widest, most = 190, 6
	var pointed Rule
	var beside image.Point
	for i, r := range rules[:min(most, len(rules))] {
		if i == most-1 && len(rules) > most {
			r = Rule{Name: fmt.Sprint(len(rules)-i, " more"), Text: "The recipe book has them all."}
		}
		img := h.chips.get(r.Name, func() *ebiten.Image {
			f := font{medium, 12}
			name := p.fit(r.Name, f, widest)
			b := box{0, 0, p.width(name, f) + chipHeight + 11, chipHeight}
			s := p.sheet(b)
			s.smoke(b, chipHeight/2)
			s.star(box{5, 3, 15, 15})
			s.text(name, chipHeight+2, b.midY(), f, cream, left)
			return s.dst
		})
		at := corner.Add(image.Pt(0, p.px(float64(i)*chipStep)))
		if stamp(p.dst, img, at, 1); pointer.In(img.Bounds().Add(at)) {
			pointed, beside = Rule{Name: r.Name, Text: r.Text}, at.Add(image.Pt(img.Bounds().Dx()+p.px(trayGap), 0))
		}
	}
	if in := p.eased(h.pointed.of(pointed.Name, dt), fadeIn); pointed.Name != "" {
		stamp(p.dst, h.spelt.get(pointed, func() *ebiten.Image {
			f := font{regular, 14}
			lines := p.wrap(pointed.Text, f, 260, 5)
			b := box{0, 0, p.widest(lines, f) + 2*planInset, f.height(lines) + 16}
			s := p.sheet(b)
			s.plate(b, plate{radius: controlRadius, fill: cream, line: 1, edge: brass})
			s.lines(lines, planInset, 8, f, ink, left)
			return s.dst
		}), beside, in)
	}
}
