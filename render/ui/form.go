package ui

import (
	"cmp"
	"image/color"
	"slices"
)

const (
	formWidth, asideWidth = 760, 340
	formTallest           = 580
	formPadding           = 16
	formHead, formTabs    = 46, 40
	formFoot              = 36
	leastRow, mostRow     = 28, 44 // from one row to the next
	rowGap                = 3
)

// paintForm stands the form in the middle or at the right. Its top does not depend on its rows, so that the tabs stay
// under the pointer.
func (u *UI) paintForm(m Form) {
	const fewestRows, noteLines = 6, 2
	t, p := u.theme, u.page
	noteFont := font{regular, 13}
	head, foot, rows := float64(formHead), noteLines*noteFont.leading()+6+formFoot, max(fewestRows, len(m.Rows))
	panel := t.window.centred(formWidth, min(formTallest, t.window.h-margin))
	if m.Aside {
		panel.x, panel.w, rows = t.window.w-asideWidth-min(2*margin, panel.y), asideWidth, len(m.Rows)
		if len(m.Tabs) > 0 {
			head += formTabs
		}
	}
	if m.Go.ID != "" {
		rows = len(m.Rows)
	}
	panel.h = min(panel.h, 2*formPadding+head+float64(rows)*mostRow+foot)
	if m.Aside || m.Go.ID != "" {
		panel.y = t.window.midY() - panel.h/2
	}
	p.begin(t, panel, panel)
	p.panel(panel)
	body := panel.inset(formPadding)

	// What had the focus may be gone: a row with its tab or leaf, or an action that has been done.
	first := IDClose
	toRows := p.focus == "" || p.tab != m.Tab || slices.ContainsFunc(m.Rows, func(r Row) bool { return r.ID == p.focus })
	if p.tab != m.Tab {
		p.tab, p.leaf, p.revealed = m.Tab, 0, ""
	}
	u.formHeading(m, body)
	shown := u.formRows(m, box{body.x, body.y + head, body.w, body.h - head - foot})
	// A name is not put under keys that may still be held from walking, unless there is none yet.
	if i := slices.IndexFunc(shown, func(r Row) bool { return r.control() != "" && (r.Kind != RowName || r.Value == "") }); i >= 0 && toRows {
		first = shown[i].control()
	}
	if m.Chosen != p.chosen && m.Chosen != "" && len(m.Actions) > 0 {
		p.focus = m.Actions[0].ID
	}
	p.chosen = m.Chosen

	note, colour := m.Note, lamplight
	if p.note != "" && p.typing() != nil {
		note, colour = p.note, alarm
	}
	lines := p.wrap(note, noteFont, body.w-8, noteLines)
	p.lines(lines, body.x+4, body.bottom()-(foot+formFoot+noteFont.height(lines))/2-1, noteFont, colour, left)
	u.formFoot(m, body.below(body.h-formFoot))
	p.finish(first)
}

func (u *UI) formHeading(m Form, b box) {
	const tabWidth, tabHeight = 104, 32
	p := u.page
	tabs := box{b.x, b.y + formHead, b.w, tabHeight}
	title := b.w
	if !m.Aside {
		tabs.w = min(b.w*0.72, tabWidth*float64(len(m.Tabs)))
		tabs.x, tabs.y, title = b.right()-tabs.w, b.y, b.w-tabs.w-buttonGap
	}
	p.squeeze(m.Title, b.x+4, b.y+15, title-4, font{display, 28}, lamplight, left)
	p.rule(b.x, b.y+formHead-7, b.w, brass.alpha(0.35))
	if len(m.Tabs) > 0 {
		p.tabs(m.Tabs, tabs, func(id ID) { u.choose(ChoseTab, id)() })
	}
}

// formRows fills b with one column of rows, or two, on as many leaves as it takes. It returns those shown.
func (u *UI) formRows(m Form, b box) []Row {
	p := u.page
	deep, columns := max(1, int(b.h/leastRow)), 1
	if len(m.Rows) > deep && !m.Aside {
		columns = 2
	}
	// Leaves and columns are filled evenly.
	leaves := max(1, (len(m.Rows)+deep*columns-1)/(deep*columns))
	deep = max(1, (len(m.Rows)+leaves*columns-1)/(leaves*columns))
	if m.Chosen != p.chosen && m.Chosen != "" {
		p.leaf = max(0, slices.IndexFunc(m.Rows, func(r Row) bool { return r.ID == m.Chosen })) / (deep * columns)
	}
	from, to := p.paginate(len(m.Rows), deep*columns)
	pitch := min(mostRow, b.h/float64(deep))
	for i, r := range m.Rows[from:to] {
		line := box{b.x, b.y + float64(i%deep)*pitch, b.w, pitch - rowGap}
		if line = line.column(i/deep, columns, 12); r.Kind == RowPerson {
			u.personRow(r, line, r.ID == m.Chosen)
		} else {
			u.formRow(r, line)
		}
	}
	return m.Rows[from:to]
}

// control is the first of a row's controls, if it has any.
func (r Row) control() ID {
	switch r.Kind {
	case RowButtons:
		return r.Buttons[0].ID
	case RowSecret:
		return Show(r.ID)
	default:
		return r.ID
	}
}

const labelInset = 12

func (p pen) rowLabel(r Row, b box) {
	const twoLines = 38
	y := b.midY()
	if r.Detail != "" && b.h >= twoLines {
		p.squeeze(r.Detail, b.x, y+9, b.w, font{regular, 12}, mist, left)
		y -= 7
	}
	p.squeeze(r.Label, b.x, y, b.w, font{regular, 15}, paper, left)
}

// rowButtons stands a row's buttons at the right of b.
func (u *UI) rowButtons(r Row, b box) {
	p := u.page
	p.squeeze(r.Value, b.right()-8, b.midY(), b.w, font{medium, 14}, cream, right)
	for i, a := range r.Buttons {
		if column := b.column(i, 2, 6); a.ID != "" {
			if r.Buttons[1].ID == "" {
				column = b.column(1, 2, 6)
			}
			p.add(a.ID, a.Label, lookSmall, column, u.choose(ChoseAction, a.ID))
		}
	}
}

func (u *UI) formRow(r Row, b box) {
	const tallest = 32
	p := u.page
	p.plate(b, plate{radius: controlRadius, fill: paper.alpha(0.055)})
	share, widest := 0.64, 340.0
	switch r.Kind {
	case RowButton, RowButtons:
		share = 0.42
	case RowText:
		share = 0.74
	case RowSecret:
		widest = 400
	default:
	}
	w, h := min(widest, b.w*share), min(tallest, b.h)
	entry := box{b.right() - w - (b.h-h)/2, b.midY() - h/2, w, h}
	p.rowLabel(r, box{b.x + labelInset, b.y, entry.x - b.x - labelInset - 4, b.h})

	step := func(by int) { u.choice = Choice{Kind: ChoseStep, ID: r.ID, By: by} }
	var c *control
	next := func() { p.focus = p.following(c, 1).id }
	switch r.Kind {
	case RowSteps:
		c = p.steps(r, entry, step)
	case RowSlider:
		c = p.slider(r, entry)
		c.step, c.slide = step, func(share float64) { u.choice = Choice{Kind: ChoseSlide, ID: r.ID, Share: share} }
	case RowButton:
		c = p.add(r.ID, r.Value, lookSmall, entry, u.choose(ChoseRow, r.ID))
	case RowName:
		c = p.add(r.ID, "", lookField, entry, next)
		c.field, c.edited = &u.name, func() { u.choice = Choice{Kind: ChoseName, ID: r.ID, Text: u.name.value()} }
	case RowText:
		if c = p.add(r.ID, "", lookField, entry, next); u.shown.Screen == ScreenBuild {
			c.act = u.Release
		}
		c.field = u.textField(r)
		c.edited = func() { u.choice = Choice{Kind: ChoseName, ID: r.ID, Text: c.field.value()} }
	case RowButtons:
		u.rowButtons(r, entry)
		return
	case RowSecret:
		u.secret(r.ID, r.Value, entry)
		return
	default:
		return
	}
	c.area, c.row = b, true
}

// steps lays out ‹ Value › in b.
func (p *page) steps(r Row, b box, step func(by int)) *control {
	const arrow, swatch, gap = 30, 16, 7
	p.plate(b, plate{radius: controlRadius, fill: midnight.alpha(0.7)})
	middle := box{b.x + arrow + 2, b.y, b.w - 2*arrow - 4, b.h}
	c := p.add(r.ID, "", lookCard, middle, func() { step(1) })
	c.step = step
	p.add(Less(r.ID), signPrevious, lookSmall, box{b.x, b.y, arrow, b.h}, func() { step(-1) }).owner = r.ID
	p.add(More(r.ID), signNext, lookSmall, box{b.right() - arrow, b.y, arrow, b.h}, func() { step(1) }).owner = r.ID

	if r.Swatch != (color.RGBA{}) {
		dot := box{middle.x + gap, b.midY() - swatch/2, swatch, swatch}
		p.plate(dot, plate{radius: swatch / 2, fill: opaque(r.Swatch.R, r.Swatch.G, r.Swatch.B), line: 1, edge: paper.alpha(0.7)})
		if p.width(r.Value, font{medium, 14}) > middle.w-2*(swatch+2*gap) {
			middle.x, middle.w = dot.right(), middle.right()-dot.right()
		}
	}
	p.squeeze(r.Value, middle.midX(), b.midY(), middle.w-4, font{medium, 14}, cream, centre)
	return c
}

const knobSize = 18

// sliderTrack is the line along which the middle of a slider's knob runs.
func sliderTrack(b box) box { return b.centred(b.w-knobSize, 6) }

func (p *page) slider(r Row, b box) *control {
	const valueWidth = 64
	p.squeeze(r.Value, b.right()-8, b.midY(), valueWidth-10, font{medium, 14}, cream, right)
	b.w -= valueWidth
	track := sliderTrack(b)
	p.pill(track, paper.alpha(0.18))
	p.meter(track, r.Share, brass)
	knob := box{track.x + track.w*clamp(r.Share) - knobSize/2, b.midY() - knobSize/2, knobSize, knobSize}
	p.plate(knob, plate{radius: knobSize / 2, fill: cream, line: 2, edge: brassLit, blur: 3, halo: midnight})
	return p.add(r.ID, "", lookCard, b, func() {})
}

// formFoot has the actions at the left, and the pager and the way out at the right.
func (u *UI) formFoot(m Form, b box) {
	p := u.page
	done := box{b.right() - min(150, b.w/3), b.y, min(150, b.w/3), b.h}
	closing := lookPrimary
	if m.Go.ID != "" {
		const width = 210
		p.add(m.Go.ID, m.Go.Label, lookPrimary, box{b.right() - width, b.y, width, b.h}, u.choose(ChoseAction, m.Go.ID))
		done.x, closing = done.x-width-buttonGap, lookPlain
	}
	b.w = done.x - buttonGap - b.x
	actions := b
	if p.leaves > 1 {
		actions.w -= pagerWidth + buttonGap
	}
	p.actions(m.Actions, actions, lookSmall, func(id ID) func() { return u.choose(ChoseAction, id) })
	p.pager(b, lookSmall, mist)
	p.escape = u.choose(ChoseClose, "")
	p.add(IDClose, cmp.Or(m.Close, "Done"), closing, done, p.escape)
	if m.Chosen != "" {
		p.escape = func() { p.focus, u.choice = m.Chosen, Choice{Kind: ChoseRow, ID: m.Chosen} }
	}
}

// actions lays buttons from the left of b, each as wide as its label while there is room, and says where the next would go.
func (p *page) actions(list []Action, b box, l look, act func(ID) func()) float64 {
	width := func(a Action) float64 { return p.width(a.Label, l.font()) + 2*fieldPadding }
	wanted := 0.0
	for _, a := range list {
		wanted += width(a)
	}
	share := max(0, min(1, (b.w-buttonGap*float64(len(list)-1))/wanted))
	for _, a := range list {
		b.w = width(a) * share
		p.add(a.ID, a.Label, l, b, act(a.ID))
		b.x += b.w + buttonGap
	}
	return b.x
}

// offerName fills the name field, but not under the player's fingers: the Model may lag, or tidy what they type.
func (u *UI) offerName(rows []Row, opened bool) {
	for _, r := range rows {
		switch {
		case r.Kind != RowName:
		case opened:
			u.name.fill(r.Value)
		case !u.name.dirty || u.page.focus != r.ID:
			u.name.offer(r.Value)
		}
	}
}
