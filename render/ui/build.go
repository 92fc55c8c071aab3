package ui

import (
	"image"
	"image/color"
	"slices"
	"strconv"
	"time"
)

// Build is the panel of build mode. The game goes on beside it, and has the keys until Tab, a gamepad's cross or a
// field takes them. Its parts stand under one another in this order, and an empty one takes no room.
type Build struct {
	Title    string
	Inner    bool     // it was reached from another page, so its corner goes back rather than closes
	Links    []Action // beside the Title
	Tabs     []Action
	Tab      ID
	Note     string
	Tools    []Action
	Swatches []color.RGBA // a zero one stands for the usual colours
	Swatch   color.RGBA   // the chosen one
	Wares    []Ware
	Ware     ID // the one in hand
	Rows     []Row
	Shop     bool // so the Wares are listed with their terms, under the Purse
	Purse    Purse

	CanUndo, CanRedo bool
}

// Ware is one piece of the catalogue.
type Ware struct {
	ID      ID
	Name    string
	Picture image.Image // square; may be nil
	Clear   bool        // the picture has a clear ground
	Text    string      // what it does
	Terms   Terms

	Price, Research, Count int
}

// Swatch is the button for one of Build's Swatches.
func Swatch(i int) ID { return ID("ui/swatch/" + strconv.Itoa(i)) }

func (b Build) clone() Build {
	b.Links, b.Tabs, b.Tools = slices.Clone(b.Links), slices.Clone(b.Tabs), slices.Clone(b.Tools)
	b.Swatches, b.Wares, b.Rows = slices.Clone(b.Swatches), slices.Clone(b.Wares), slices.Clone(b.Rows)
	return b
}

func (b *Build) matches(o *Build) bool {
	return b.Title == o.Title && b.Inner == o.Inner && b.Tab == o.Tab && b.Note == o.Note && b.Swatch == o.Swatch && b.Ware == o.Ware &&
		b.Shop == o.Shop && b.Purse == o.Purse && b.CanUndo == o.CanUndo && b.CanRedo == o.CanRedo && slices.Equal(b.Links, o.Links) && slices.Equal(b.Tabs, o.Tabs) &&
		slices.Equal(b.Tools, o.Tools) && slices.Equal(b.Swatches, o.Swatches) && slices.Equal(b.Wares, o.Wares) && slices.Equal(b.Rows, o.Rows)
}

const (
	buildWidth, buildTallest       = 312, 688
	buildPadding, buildGap         = 14, 5
	buildButton, buildRow          = 30, 41
	buildHead                      = 2*buildButton + 4*buildGap
	swatchColumns, swatchSize      = 8, 24
	wareColumns                    = 3
	leastWare, usualWare, mostWare = 80, 100, 112 // from one row to the next
)

// paintBuild hangs the panel at the right. It grows downwards, so that Undo and the tabs stay under the pointer.
func (u *UI) paintBuild(m Build) {
	const tabHeight, toolColumns, noteLines = 26, 4, 5
	t, p, tabColumns := u.theme, u.page, 5
	if m.Shop {
		tabColumns = 4
	}
	panel := t.window.centred(buildWidth, min(buildTallest, t.window.h-margin))
	panel.y = min(margin, panel.y)
	panel.x = t.window.w - buildWidth - panel.y
	if tab := ID(m.Title) + m.Tab; tab != p.tab {
		p.tab, p.leaf = tab, 0
	}
	f := font{regular, 13}
	note, noteHeight := t.wrap(m.Note, f, buildWidth-2*buildPadding-8, noteLines), 0.0
	if m.Note != "" {
		noteHeight = f.height(note) + 2*buildGap
	}
	fixed := 2*buildPadding + buildHead + gridHeight(len(m.Tabs), tabColumns, tabHeight) + noteHeight +
		gridHeight(len(m.Tools), toolColumns, buildButton) + gridHeight(len(m.Swatches), swatchColumns, swatchSize+2) - buildGap
	if m.Shop {
		fixed += purseHeight
	}
	pitch, lines := float64(buildRow), len(m.Rows)
	if room := panel.h - fixed; m.Shop {
		pitch, lines = shopRow, len(m.Wares)
	} else if len(m.Wares) > 0 {
		deep := max(1, min(int(room/leastWare), max(3, int(room/usualWare))))
		pitch, lines = min(mostWare, room/float64(deep)), (len(m.Wares)+wareColumns-1)/wareColumns
	}
	lines = min(lines, max(1, int((panel.h-fixed+1)/pitch)))
	panel.h = fixed + float64(lines)*pitch

	p.begin(t, panel, panel)
	p.panel(panel)
	body := panel.inset(buildPadding)
	u.buildHeading(m, body)
	history := box{body.x, body.y + buildButton + buildGap + 1, body.w, buildButton - 2}
	if body = body.below(buildHead); m.Shop {
		p.purse(m.Purse, body)
		body = body.below(purseHeight)
	}
	body = p.grid(len(m.Tabs), tabColumns, tabHeight, body, func(i int, b box) {
		tab, l := m.Tabs[i], lookChip
		if tab.ID == m.Tab {
			l = lookOpenChip
			p.shoulder = func(by int) { u.choose(ChoseTab, m.Tabs[(i+by+len(m.Tabs))%len(m.Tabs)].ID)() }
		}
		p.add(tab.ID, tab.Label, l, b, u.choose(ChoseTab, tab.ID))
	})
	p.lines(note, body.x+4, body.y, f, lamplight, left)
	body = body.below(noteHeight)
	body = p.grid(len(m.Tools), toolColumns, buildButton, body, func(i int, b box) {
		p.add(m.Tools[i].ID, m.Tools[i].Label, lookSmall, b, u.choose(ChoseAction, m.Tools[i].ID))
	})
	body = u.swatches(m, body)
	switch {
	case m.Shop:
		u.shelves(m, body, max(1, lines))
	case len(m.Wares) > 0:
		u.wares(m, body, lines, pitch)
	default:
		u.buildRows(m.Rows, body, lines)
	}
	u.history(m, history)
	p.finish("")
}

// grid lays n cells along the top of b, and returns what is left of it.
func (p *page) grid(n, columns int, height float64, b box, cell func(i int, b box)) box {
	if n == 0 {
		return b
	}
	rows := (n + columns - 1) / columns
	columns = (n + rows - 1) / rows
	for i := range n {
		cell(i, box{b.x, b.y + float64(i/columns)*(height+buildGap), b.w, height}.column(i%columns, columns, buildGap))
	}
	return b.below(gridHeight(n, columns, height))
}

func gridHeight(n, columns int, height float64) float64 {
	return float64((n+columns-1)/columns)*(height+buildGap) + float64(min(n, 1))*buildGap
}

func (u *UI) buildHeading(m Build, b box) {
	const linkWidth = 60
	p := u.page
	p.escape = u.choose(ChoseClose, "")
	corner, title := box{b.right() - buildButton, b.y, buildButton, buildButton}, box{b.x + 4, b.y, b.w - buildButton - 12, buildButton}
	if m.Inner {
		corner.x, title.x = b.x, b.x+buildButton+8
		p.add(IDClose, signPrevious, lookSmall, corner, p.escape)
	}
	for i, link := range m.Links {
		at := box{corner.x - float64(len(m.Links)-i)*(linkWidth+buildGap), b.y, linkWidth, buildButton}
		p.add(link.ID, link.Label, lookSmall, at, u.choose(ChoseAction, link.ID))
		title.w -= linkWidth + buildGap
	}
	if !m.Inner {
		p.add(IDClose, signClose, lookSmall, corner, u.choose(ChoseLeave, ""))
	}
	f := p.shrink(m.Title, font{display, 24}, 16, title.w)
	p.text(p.fit(m.Title, f, title.w), title.x, title.midY(), f, lamplight, left)
	p.rule(b.x, b.y+buildHead-2*buildGap+1, b.w, brass.alpha(0.35))
}

func (u *UI) swatches(m Build, b box) box {
	const size = swatchSize
	p := u.page
	return p.grid(len(m.Swatches), swatchColumns, size+2, b, func(i int, cell box) {
		c, dot := m.Swatches[i], cell.centred(size, size)
		if c == m.Swatch {
			p.plate(dot.inset(-2), plate{radius: size/2 + 2, line: 2, edge: cream})
			dot = dot.inset(2)
		}
		if c == (color.RGBA{}) {
			p.plate(dot, plate{radius: dot.h / 2, fill: midnight, line: 1, edge: mist})
			p.text(signClose, dot.midX(), dot.midY()-1, font{medium, 16}, mist, centre)
		} else {
			p.plate(dot, plate{radius: dot.h / 2, fill: opaque(c.R, c.G, c.B), line: 1, edge: paper.alpha(0.4)})
		}
		p.add(Swatch(i), "", lookCard, cell, func() { u.choice = Choice{Kind: ChoseSwatch, ID: Swatch(i), By: i} })
	})
}

func (u *UI) wares(m Build, b box, rows int, pitch float64) {
	const columns, label = wareColumns, 20
	p, height := u.page, pitch-buildGap
	from, to := p.paginate(len(m.Wares), rows*columns)
	for i, w := range m.Wares[from:to] {
		card := box{b.x, b.y + float64(i/columns)*(height+buildGap), b.w, height}.column(i%columns, columns, buildGap)
		back, name := wareCard(w.ID == m.Ware)
		p.plate(card, back)
		side := min(card.w-8, card.h-label-2)
		picture := box{card.midX() - side/2, card.y + 4, side, side}
		if w.Clear {
			p.dish(w.Picture, picture)
		} else {
			p.portrait(w.Picture, w.Name, picture)
		}
		if w.Terms == ToBeRewarded {
			p.padlock(picture)
		}
		p.squeeze(w.Name, card.midX(), card.bottom()-label/2, card.w-8, font{medium, 12}, name, centre)
		p.add(w.ID, "", lookCard, card, u.choose(ChoseOrder, w.ID))
	}
}

func (u *UI) buildRows(rows []Row, b box, deep int) {
	const pitch, button = buildRow, 58
	p := u.page
	from, to := p.paginate(len(rows), max(1, deep))
	for i, r := range rows[from:to] {
		line := box{b.x, b.y + float64(i)*pitch, b.w, pitch - rowGap}
		switch a := r.Buttons[0]; r.Kind {
		case RowButton:
			p.add(r.ID, r.Value, lookSmall, line, u.choose(ChoseRow, r.ID))
		case RowButtons:
			p.plate(line, plate{radius: controlRadius, fill: paper.alpha(0.055)})
			label := box{line.x + labelInset, line.y, line.w - labelInset - button - 2*buildGap, line.h}
			if r.Picture != nil {
				label.w -= line.h
				p.dish(r.Picture, box{label.right(), line.y + 1, line.h - 2, line.h - 2})
			}
			p.rowLabel(r, label)
			at := box{line.right() - button - 4, line.midY() - buildButton/2, button, buildButton}
			p.add(a.ID, a.Label, lookSmall, at, u.choose(ChoseAction, a.ID)).area = line
		default:
			u.formRow(r, line)
		}
	}
}

// textField is the one for a RowText. It follows the Model whenever the player is not typing in it.
func (u *UI) textField(r Row) *field {
	f := u.texts[r.ID]
	if f == nil {
		f = &field{size: 14}
		u.texts[r.ID] = f
	}
	if f.limit, f.placeholder = r.Limit, r.Hint; u.page.focus != r.ID {
		f.fill(r.Value)
	}
	return f
}

// history has Undo and Redo at the left of b, and the pager at the right.
func (u *UI) history(m Build, b box) {
	const width = 72
	p := u.page
	for i, a := range [...]Action{{IDUndo, "Undo"}, {IDRedo, "Redo"}} {
		at := box{b.x + float64(i)*(width+buildGap), b.y, width, b.h}
		if [...]bool{m.CanUndo, m.CanRedo}[i] {
			p.add(a.ID, a.Label, lookSmall, at, u.choose(ChoseAction, a.ID))
			continue
		}
		p.plate(at, plate{radius: controlRadius, fill: paper.alpha(0.055)})
		p.text(a.Label, at.midX(), at.midY(), lookSmall.font(), mist.alpha(0.5), centre)
	}
	p.pager(b, lookSmall, mist)
}

// handleBuild gives the panel what is meant for it of a tick's input, and leaves the rest to the game.
func (u *UI) handleBuild(k keys, now time.Time) {
	p, over, typing := u.page, u.pointer.at.In(u.Covered()) && !k.locked, u.page.typing()
	switch {
	case typing != nil && (k.escape && p.board == nil || u.pointer.press && !over):
		u.Release()
		return
	case typing != nil:
	case k.undo || k.redo:
		u.choose(ChoseAction, map[bool]ID{true: IDUndo, false: IDRedo}[k.undo])()
		return
	case !p.keyed && (k.tab != 0 || u.pad.last.cross != image.Point{}):
		p.keyed, k = true, keys{}
	case u.pointer.moved:
		p.keyed = false
	}
	if !p.keyed && typing == nil {
		k = keys{escape: k.escape, back: k.back, wheel: k.wheel, leaf: k.leaf}
	}
	if !over {
		k.wheel = 0
	}
	if p.keyed && p.find(p.focus) == nil {
		p.focus = p.controls[max(0, slices.IndexFunc(p.controls, func(c *control) bool { return c.look == lookCard || c.row }))].id
	}
	if p.focus == "" { // or the page would not listen
		p.turn(p.roll(k).leaf)
	}
	p.handle(k, u.pointer, now)
	if k.paste || p.board.takePaste() {
		u.paste()
	}
	p.tend()
	c := p.find(p.focus)
	if c != nil && c.field == nil && !p.keyed && !u.pointer.at.In(p.rect(c.area)) {
		p.focus = ""
	}
	p.stale = p.stale || typing != nil && typing != c
}

// Steered reports whether the keys or a gamepad are working the Build panel, rather than the game.
func (u *UI) Steered() bool { return u.page != nil && u.page.keyed }

// Release gives the keys back to the game from the Build panel.
func (u *UI) Release() {
	if p := u.page; p != nil && (p.keyed || p.typing() != nil) {
		p.keyed, p.focus, p.board, p.stale = false, "", nil, true
	}
}
