package ui

import (
	"slices"
	"strconv"
)

// Tally is how a day went. The first action has the focus. Like an unbidden Question, it waits for still hands.
type Tally struct {
	Title, Text string
	Figures     []Figure
	Chores      []string // the headings of each Share's Done
	Shares      []Share
	Actions     []Action
}

// Figure is one of the day's sums.
type Figure struct {
	Label string
	Value int
	Coins bool
	Study bool // it is research
}

// MostChores is how many kinds of work a Tally shows.
const MostChores = 6

// Share is what one worker did.
type Share struct {
	Name string
	Done [MostChores]int
}

func (t Tally) clone() Tally {
	t.Figures, t.Chores, t.Shares, t.Actions = slices.Clone(t.Figures), slices.Clone(t.Chores), slices.Clone(t.Shares), slices.Clone(t.Actions)
	return t
}

func (t *Tally) matches(o *Tally) bool {
	return t.Title == o.Title && t.Text == o.Text && slices.Equal(t.Figures, o.Figures) && slices.Equal(t.Chores, o.Chores) &&
		slices.Equal(t.Shares, o.Shares) && slices.Equal(t.Actions, o.Actions)
}

func (u *UI) paintTally(m Tally) {
	const width, figureHeight, row, mostShares = 700, 76, 26, 8
	t, p := u.theme, u.page
	shares := m.Shares[:min(mostShares, len(m.Shares))]
	const fixed = menuHead + figureHeight + buttonHeight + menuPadding + 3*buttonGap
	sheet := t.window.centred(width, min(t.window.h-margin, fixed+row*float64(len(shares)+min(1, len(shares)))))
	p.begin(t, sheet, sheet)
	p.card(sheet)
	body := sheet.inset(menuPadding)
	p.menuHeading(Menu{Title: m.Title}, body)
	p.squeeze(m.Text, body.midX(), body.y+41, body.w, font{italic, 15}, inkSoft, centre)

	figures := box{body.x, sheet.y + menuHead, body.w, figureHeight}
	for i, f := range m.Figures {
		p.figure(f, figures.column(i, len(m.Figures), cardGap))
	}
	p.shares(m.Chores, shares, box{body.x, figures.bottom() + buttonGap, body.w, sheet.h - fixed})

	buttons, first := box{body.x, body.bottom() - buttonHeight, body.w, buttonHeight}, ID("")
	for i, a := range m.Actions {
		l := lookPlain
		if i == 0 {
			first, l = a.ID, lookPrimary
		}
		p.add(a.ID, a.Label, l, buttons.column(i, len(m.Actions), buttonGap), u.choose(ChoseAction, a.ID))
	}
	u.cross(body)
	p.finish(first)
}

func (p pen) figure(m Figure, b box) {
	const coin = 20
	p.plate(b, plate{radius: controlRadius, fill: cream, line: 1, edge: paperEdge})
	value, x := strconv.Itoa(m.Value), b.midX()
	f := p.shrink(value, font{serif, 32}, 14, b.w-2*coin)
	if sign := p.coin; m.Coins || m.Study {
		if x += coin/2 + 2; m.Study {
			sign = p.flask
		}
		sign(box{x - p.width(value, f)/2 - coin - 4, b.y + 29 - coin/2, coin, coin})
	}
	p.text(value, x, b.y+29, f, ink, centre)
	p.squeeze(m.Label, b.midX(), b.bottom()-16, b.w-8, font{medium, 13}, brassDark, centre)
}

// shares is a table of who did what, with the most of each chore picked out.
func (p pen) shares(chores []string, shares []Share, b box) {
	const nameWidth = 190
	if len(shares) == 0 {
		return
	}
	b.h /= float64(len(shares) + 1)
	chores = chores[:min(MostChores, len(chores))]
	cell := func(row, i int) box {
		return box{b.x + nameWidth, b.y + float64(row)*b.h, b.w - nameWidth, b.h}.column(i, len(chores), 0)
	}
	for i, chore := range chores {
		p.text(chore, cell(0, i).midX(), b.midY(), font{medium, 12}, brassDark, centre)
	}
	for n, s := range shares {
		y := b.y + float64(n+1)*b.h
		p.rule(b.x, y, b.w, paperEdge)
		p.squeeze(s.Name, b.x+8, y+b.h/2, nameWidth-16, font{serif, 17}, ink, left)
		for i, done := range s.Done[:len(chores)] {
			c := cell(n+1, i)
			if done > 0 && !slices.ContainsFunc(shares, func(o Share) bool { return o.Done[i] > done }) {
				p.pill(c.centred(40, min(19, b.h-3)), brassLit)
			}
			p.text(strconv.Itoa(done), c.midX(), c.midY(), font{medium, 14}, ink, centre)
		}
	}
}
