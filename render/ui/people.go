package ui

import (
	"fmt"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

func hereTonight(list []Person) string { return fmt.Sprintf("Here tonight · %d", len(list)) }

type badge struct {
	label  string
	colour tint
}

func (m Marks) badges() (list []badge) {
	for i, b := range [...]badge{
		{"working", good}, {"you", paper}, {"host", brassLit}, {"owner", brassLit}, {"banned", alarm}, {"blocked", alarm}, {"muted", alarm},
		{"heir", lamplight}, {"trusted", cyan}, {"away", mist},
	} {
		if m&(1<<i) != 0 {
			list = append(list, b)
		}
	}
	return list
}

// ping writes a round trip, if there is one, so that it ends at x.
func (p pen) ping(milliseconds int, x, y float64) {
	const slow, bad = 150, 300
	colour := mist
	switch {
	case milliseconds == 0:
		return
	case milliseconds >= bad:
		colour = alarm
	case milliseconds >= slow:
		colour = amber
	}
	p.text(fmt.Sprint(milliseconds, " ms"), x, y, font{regular, 12}, colour, right)
}

const pingWidth = 52

func (p pen) name(name string, f font, b box) {
	p.pill(box{b.x + 1, b.midY() - 3.5, 7, 7}, tintOf(name))
	p.squeeze(name, b.x+15, b.midY(), b.w-21, f, paper, left)
}

// person is a line of a short list.
func (p pen) person(who Person, b box) {
	if p.ping(who.Ping, b.right(), b.midY()); who.Ping > 0 {
		b.w -= pingWidth
	}
	if badges, f := who.Marks.badges(), (font{italic, 12}); len(badges) > 0 {
		p.text(badges[0].label, b.right(), b.midY(), f, badges[0].colour, right)
		b.w -= p.width(badges[0].label, f)
	}
	p.name(who.Name, font{regular, 14}, b)
}

// personRow is a person who can be chosen.
func (u *UI) personRow(r Row, b box, chosen bool) {
	const height, padding, gap = 17, 7, 4
	p, back := u.page, plate{radius: controlRadius, fill: paper.alpha(0.055)}
	if chosen {
		back = plate{radius: controlRadius, fill: wall, line: 1, edge: brassLit}
	}
	p.plate(b, back)
	p.add(r.ID, "", lookCard, b, u.choose(ChoseRow, r.ID)).row = true
	b.x, b.w = b.x+labelInset, b.w-2*labelInset
	p.ping(r.Person.Ping, b.right(), b.midY())
	b.w -= pingWidth
	f := font{medium, 11}
	for _, mark := range slices.Backward(r.Person.Marks.badges()) {
		w := p.width(mark.label, f) + 2*padding
		pill := box{b.right() - w, b.midY() - height/2, w, height}
		p.pill(pill, mark.colour.alpha(0.16))
		p.text(mark.label, pill.midX(), pill.midY()-0.5, f, mark.colour, centre)
		b.w -= w + gap
	}
	p.name(r.Person.Name, font{regular, 15}, b)
}

// drawPeople lists everyone at the top of the screen.
func (h *hud) drawPeople(p pen, list []Person) {
	if len(list) == 0 {
		h.people.drop()
		return
	}
	img := h.people.get(list, struct{}{}, func() *ebiten.Image { return paintPeople(p.theme, list) })
	spare := p.dst.Bounds().Size().Sub(img.Bounds().Size())
	stamp(p.dst, img, image.Pt(spare.X/2, spare.Y/4), 1)
}

func paintPeople(t *theme, list []Person) *ebiten.Image {
	const deepest, row, widest, padding, gap = 16, 21, 250, 18, 20
	columns := (len(list) + deepest - 1) / deepest
	rows := (len(list) + columns - 1) / columns
	b := box{0, 0, min(t.window.w-margin, float64(columns)*widest+2*padding), float64(rows)*row + captionHeight + 2*padding}
	s := t.sheet(b)
	s.plate(b, plate{radius: panelRadius, fill: night, line: 1, edge: brassDark})
	body := b.inset(padding)
	s.caption(hereTonight(list), body.x, body.y+5)
	for i, who := range list {
		s.person(who, box{body.x, body.y + captionHeight + float64(i%rows)*row, body.w, row}.column(i/rows, columns, gap))
	}
	return s.dst
}
