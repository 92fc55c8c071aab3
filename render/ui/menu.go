package ui

import (
	"cmp"
	"fmt"
	"strings"
)

const (
	menuWidth   = 736
	menuPadding = 20
	menuHead    = 80
	menuFoot    = 40
	menuColumns = 2
	cardHeight  = 82
	cardGap     = 9
)

// paintMenu lays the menu at the right, as if held in one hand.
func (u *UI) paintMenu(m Menu) {
	t, p := u.theme, u.page
	needed := (len(m.Cards) + menuColumns - 1) / menuColumns
	height := func(rows int, foot bool) float64 {
		h := menuHead + float64(rows)*(cardHeight+cardGap) - cardGap + menuPadding
		if foot {
			h += menuFoot
		}
		return h
	}
	rows, foot := needed, len(m.Actions) > 0
	for rows > 1 && height(rows, foot) > t.window.h-margin {
		rows, foot = rows-1, true
	}
	sheet := t.window.centred(menuWidth, height(rows, foot))
	sheet.x = max(sheet.x, t.window.w-menuWidth-2*margin)

	p.begin(t, sheet, sheet)
	p.card(sheet)
	body := sheet.inset(menuPadding)
	p.menuHeading(m, body)

	first := IDClose
	from, to := p.paginate(len(m.Cards), max(1, rows)*menuColumns)
	for i, c := range m.Cards[from:to] {
		if i == 0 {
			first = c.ID
		}
		row := box{body.x, sheet.y + menuHead + float64(i/menuColumns)*(cardHeight+cardGap), body.w, cardHeight}
		b := row.column(i%menuColumns, menuColumns, cardGap+1)
		p.menuCard(c, b)
		p.add(c.ID, "", lookCard, b, u.choose(ChoseOrder, c.ID))
	}

	row := box{body.x, body.bottom() - 30, body.w, 32}
	room := row.w
	if p.leaves > 1 {
		room -= pagerWidth + buttonGap
	}
	if len(m.Cards) == 0 && len(m.Actions) > 0 {
		first = m.Actions[0].ID
	}
	p.actions(m.Actions, box{row.x, row.y, room, row.h}, lookPaper, func(id ID) func() { return u.choose(ChoseAction, id) })
	p.pager(row, lookPaper, wood)
	u.cross(body)
	p.finish(first)
}

// cross closes a sheet of paper, from the corner of its body.
func (u *UI) cross(body box) {
	p := u.page
	p.escape = u.choose(ChoseClose, "")
	p.add(IDClose, signClose, lookPaper, box{body.right() - 32, body.y - 2, 32, 32}, p.escape)
}

func (p pen) menuHeading(m Menu, b box) {
	const flourish, clear = 90, 50
	f := font{display, 29}
	title := p.fit(m.Title, f, b.w-2*(flourish+clear))
	y := b.y + 12
	p.text(title, b.midX(), y, f, velvet, centre)
	half := p.width(title, f)/2 + 18
	for _, side := range []float64{-1, 1} {
		p.rule(b.midX()+side*(half+8+flourish/2)-flourish/2, y+2, flourish, brass)
		p.pill(box{b.midX() + side*half - 2.5, y, 5, 5}, brass)
	}
	if m.Line != "" {
		line := "“" + m.Line + "”"
		f = p.shrink(line, font{italic, 14}, 11, b.w-2*clear)
		p.text(p.fit(line, f, b.w-2*clear), b.midX(), y+29, f, inkSoft, centre)
	}
}

func price(coins int) string {
	switch coins {
	case 0:
		return "Free"
	case 1:
		return "1 coin"
	}
	return fmt.Sprintf("%d coins", coins)
}

func (p pen) menuCard(c Card, b box) {
	const inset = 4
	p.plate(b, plate{radius: controlRadius, fill: cream, line: 1, edge: paperEdge})
	picture := box{b.x + inset, b.y + inset, b.h - 2*inset, b.h - 2*inset}
	if r := p.rect(picture); c.Record {
		stamp(p.dst, p.record(c.Name, r.Dx()), r.Min, 1)
	} else if c.Clear {
		p.plate(picture, plate{radius: pictureRadius, fill: wallDark})
		p.dish(c.Picture, picture.inset(inset))
	} else {
		p.portrait(c.Picture, c.Name, picture)
	}
	x, end := picture.right()+10, b.right()-10
	room := end - x

	y := b.y + 16
	f := font{medium, 12}
	cost, colour := cmp.Or(c.Note, price(c.Price)), wallLit
	if c.Price > 0 {
		colour = brassDark
	}
	p.text(cost, end, y+1, f, colour, right)
	end -= p.width(cost, f) + 6

	// The badge gives way to the name, and the dotted leader to both.
	f = font{medium, 10}
	badgeWidth := 0.0
	badge := p.fit(c.Badge, f, room*0.4)
	if badge != "" {
		badgeWidth = p.width(badge, f) + 12
	}
	nameFont := p.shrink(c.Name, font{serif, 18}, 14, end-x-badgeWidth-6)
	name := p.fit(c.Name, nameFont, end-x-badgeWidth-6)
	p.text(name, x, y-1, nameFont, ink, left)
	at := x + p.width(name, nameFont) + 6
	if badge != "" {
		pill := box{at, y - 8, badgeWidth, 16}
		p.pill(pill, velvet)
		p.text(badge, pill.midX(), pill.midY(), f, cream, centre)
		at = pill.right() + 5
	}
	for dot := end - 2; dot > at; dot -= 5 {
		p.plate(box{dot, y + 4, 1.3, 1.3}, plate{fill: brass})
	}

	f = font{regular, 12}
	p.lines(p.wrap(c.Blurb, f, room, 2), x, b.y+27, f, inkSoft, left)
	recipe := strings.Join(c.Recipe, " · ")
	f = p.shrink(recipe, font{italic, 11.5}, 10, room)
	p.text(p.fit(recipe, f, room), x, b.bottom()-12, f, brassDark, left)
}
