package ui

import (
	"fmt"
	"strconv"
)

// Purse is what a run has to spend.
type Purse struct{ Till, Research int }

// Terms is how a Ware can be had.
type Terms uint8

// The terms.
const (
	Gratis       Terms = iota
	ForSale            // at its Price
	InStore            // Count of them, for nothing
	ToResearch         // for its Research, and then at its Price
	ToBeRewarded       // by an achievement
)

const purseHeight, shopRow = 30, 66

// flask is the sign of research, filling b.
func (p pen) flask(b box) {
	p.plate(box{b.midX() - b.w*0.15, b.y, b.w * 0.3, b.h * 0.5}, plate{radius: 1, fill: cyan})
	p.plate(box{b.x + b.w*0.12, b.y + b.h*0.26, b.w * 0.76, b.h * 0.76}, plate{radius: b.w * 0.38, fill: cyan, line: 1, edge: wallLit})
	p.pill(box{b.x + b.w*0.32, b.y + b.h*0.5, b.w * 0.18, b.h * 0.18}, cream)
}

// sum is a number after its sign, from the left of b and no wider. It says where it ends.
func (p pen) sum(sign func(box), n int, b box, f font, c tint) float64 {
	const gap = 5
	side, text := f.size, strconv.Itoa(n)
	sign(box{b.x, b.midY() - side/2, side, side})
	f = p.shrink(text, f, 9, b.w-side-gap)
	p.text(text, b.x+side+gap, b.midY(), f, c, left)
	return b.x + side + gap + p.width(text, f)
}

func (p pen) purse(m Purse, b box) {
	b.h = purseHeight - buildGap
	p.plate(b, plate{radius: controlRadius, fill: midnight.alpha(0.7)})
	for i, part := range [...]struct {
		sign  func(box)
		n     int
		label string
	}{{p.coin, m.Till, "in the till"}, {p.flask, m.Research, "research"}} {
		half := b.column(i, 2, 0)
		end := p.sum(part.sign, part.n, box{half.x + 10, half.y, half.w - 70, half.h}, font{medium, 15}, cream)
		p.text(part.label, end+5, half.midY()+1, font{regular, 12}, mist, left)
	}
}

// shelves lists a shop's wares, one to a row.
func (u *UI) shelves(m Build, b box, rows int) {
	p := u.page
	from, to := p.paginate(len(m.Wares), rows)
	for i, w := range m.Wares[from:to] {
		row := box{b.x, b.y + float64(i)*shopRow, b.w, shopRow - buildGap}
		p.shelf(w, m.Purse, row, w.ID == m.Ware)
		if w.Terms != ToResearch {
			p.add(w.ID, "", lookCard, row, u.choose(ChoseOrder, w.ID))
			continue
		}
		// Only the button spends research, so that a stray click on the row costs nothing.
		button, face, colour := box{row.right() - shopEnd - 4, row.y + 23, shopEnd, row.h - 27}, wallMid, alarm
		if w.Research <= m.Purse.Research {
			face, colour = wallLit, cream
		}
		p.plate(button, plate{radius: controlRadius - 3, fill: face, lip: 2, under: wallDark})
		p.text("Research", button.midX(), button.y+9, font{medium, 11}, paper, centre)
		p.sum(p.flask, w.Research, box{button.midX() - 14, button.y + 15, 36, 16}, font{medium, 13}, colour)
		p.add(w.ID, "", lookCard, button, u.choose(ChoseOrder, w.ID)).area = row
	}
}

const shopEnd = 60 // the room for a price

func (p pen) shelf(w Ware, purse Purse, b box, inHand bool) {
	back, name := wareCard(inHand)
	locked := w.Terms == ToResearch || w.Terms == ToBeRewarded
	if locked {
		back.fill, name = showroom.alpha(0.45), mist
	}
	p.plate(b, back)
	picture := box{b.x + 3, b.y + 3, b.h - 6, b.h - 6}
	if p.portrait(w.Picture, w.Name, picture); locked {
		p.padlock(picture)
	}
	x, end := picture.right()+7, box{b.right() - shopEnd + 6, b.y + 3, shopEnd - 10, 20}
	room, f := b.right()-shopEnd-8-x, font{regular, 11}
	p.squeeze(w.Name, x, b.y+12, room, font{medium, 14}, name, left)
	if !locked {
		room += shopEnd
	}
	for i, line := range p.wrap(w.Text, f, room, 3) {
		p.text(line, x, b.y+27+float64(i)*12.5, f, mist, left)
	}
	switch w.Terms {
	case InStore:
		p.tag(fmt.Sprint(w.Count, " free"), box{end.x - 2, end.y + 2, end.w, 16}, good, ink)
	case ToBeRewarded:
		p.tag("Reward", box{end.x - 2, end.y + 2, end.w, 16}, velvet, cream)
	default:
		colour := brassLit
		if w.Price > purse.Till {
			colour = alarm
		}
		p.sum(p.coin, w.Price, end, font{medium, 14}, colour)
	}
}

// wareCard is the ground of a ware, and the colour of its name.
func wareCard(chosen bool) (plate, tint) {
	if chosen {
		return plate{radius: controlRadius, fill: showroom, line: 2, edge: brassLit}, brassLit
	}
	return plate{radius: controlRadius, fill: showroom}, paper
}

// padlock dims a picture, and locks its corner.
func (p pen) padlock(b box) {
	p.plate(b, plate{radius: pictureRadius, fill: night.alpha(0.3)})
	x, y := b.x+3, b.bottom()-13
	p.plate(box{x + 2, y - 6, 9, 12}, plate{radius: 4.5, line: 1.6, edge: paper})
	p.plate(box{x, y, 13, 10}, plate{radius: 2, fill: brassLit, line: 1, edge: brassDark})
}
