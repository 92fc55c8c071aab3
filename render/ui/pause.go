package ui

import "cmp"

const listRow = 24

const (
	captionHeight = 22
	floorHeight   = 44
	gutter        = 26
	pauseButtons  = 4 // besides the Actions
)

func (u *UI) paintPause(m Pause) {
	const widest, buttonsWidth, invitationHeight, peopleWidth, roomy = 1020, 200, 118, 210, 660
	t, p := u.theme, u.page
	lists := invitationHeight + captionHeight + buttonGap + listRow*float64(max((len(m.Controls)+1)/2, min(len(m.People), 12)))
	if m.Floor != "" {
		lists += floorHeight
	}
	buttons := headingHeight + float64(pauseButtons+len(m.Actions))*(buttonHeight+buttonGap) + buttonGap
	panel := t.window.centred(min(widest, t.window.w-margin), min(max(lists, buttons)+2*panelPadding, t.window.h-margin))
	p.begin(t, panel, panel)
	p.panel(panel)
	body := panel.inset(panelPadding)
	title := "Nightcap"
	if m.Stopped {
		title = "Paused"
	}
	u.pauseButtons(m.Actions, p.heading(title, box{body.x, body.y, buttonsWidth, body.h}))

	body.x, body.w = body.x+buttonsWidth+gutter, body.w-buttonsWidth-gutter
	u.pauseDoor(m, body)
	if body = body.below(invitationHeight); m.Floor != "" {
		u.pauseFloor(m, body)
		body = body.below(floorHeight)
	}
	if body.w < roomy {
		p.pauseTabs(m, body)
	} else {
		p.caption(hereTonight(m.People), body.x, body.y+6)
		p.people(m.People, box{body.x, body.y, peopleWidth, body.h}.below(captionHeight))
		body.x, body.w = body.x+peopleWidth+gutter, body.w-peopleWidth-gutter
		if len(m.Controls) > 0 {
			p.caption("Controls", body.x, body.y+6)
			p.keyColumns(m.Controls, body.below(captionHeight))
		}
	}
	p.finish(IDClose)
}

// pauseFloor says where the run is, so that friends can play the same floor.
func (u *UI) pauseFloor(m Pause, b box) {
	const button = 100
	p, f := u.page, font{regular, 14}
	b.y, b.h = b.y-4, floorHeight-12
	p.plate(b, plate{radius: controlRadius, fill: paper.alpha(0.055)})
	p.text(m.Floor, b.x+labelInset, b.midY(), f, mist, left)
	x := b.x + labelInset + p.width(m.Floor, f) + keyGap
	p.squeeze(m.Seed, x, b.midY(), b.right()-button-keyGap-x, font{medium, 15}, cream, left)
	p.add(IDSeed, "Copy seed", lookSmall, box{b.right() - button, b.y, button, b.h}, func() { u.Copy(m.Seed) })
}

// pauseTabs shows one list at a time, where there is no room for both.
func (p *page) pauseTabs(m Pause, b box) {
	const height = 28
	p.tab = cmp.Or(p.tab, IDPeople)
	p.tabs([]Action{{IDPeople, hereTonight(m.People)}, {IDControls, "Controls"}}, box{b.x, b.y, b.w * 0.6, height},
		func(id ID) { p.tab, p.stale = id, true })
	if b = b.below(height + 6); p.tab == IDControls {
		p.keyColumns(m.Controls, b)
		return
	}
	b.w *= 0.6
	p.people(m.People, b)
}

// keyColumns lists keys in one column of b, or in two if they need it.
func (p pen) keyColumns(list []Binding, b box) {
	columns := 1
	if float64(len(list))*listRow > b.h {
		columns = 2
	}
	rows := (len(list) + columns - 1) / columns
	for i := range columns {
		part, column := list[i*rows:min(len(list), (i+1)*rows)], b.column(i, columns, buttonGap)
		column.h = float64(len(part)) * min(listRow, b.h/float64(max(1, rows)))
		p.bindings(part, column, font{regular, 14})
	}
}

// pauseButtons puts Resume and the actions at the top of b, and the ways out at its foot.
func (u *UI) pauseButtons(actions []Action, b box) {
	p := u.page
	step := min(buttonHeight+buttonGap, (b.h+buttonGap)/float64(pauseButtons+len(actions)))
	row := box{b.x, b.y, b.w, step - buttonGap}
	p.escape = u.choose(ChoseClose, "")
	p.add(IDClose, "Resume", lookPrimary, row, p.escape)
	row.y += step
	p.add(IDSettings, "Settings", lookPlain, row, u.choose(ChoseSettings, ""))
	for _, a := range actions {
		row.y += step
		l := lookPlain
		if p.width(a.Label, l.font()) > row.w-2*fieldPadding {
			l = lookSmall
		}
		p.add(a.ID, a.Label, l, row, u.choose(ChoseAction, a.ID))
	}
	row.y = b.bottom() - row.h - step
	p.add(IDLeave, "Leave the bar", lookPlain, row, u.choose(ChoseLeave, ""))
	row.y += step
	p.add(IDQuit, "Quit", lookPlain, row, u.choose(ChoseQuit, ""))
}

// pauseDoor has the code, and under it the ways to let friends in.
func (u *UI) pauseDoor(m Pause, b box) {
	p := u.page
	p.caption("The bar's code", b.x, b.y+6)
	well := box{b.x, b.y + 20, b.w, 40}
	if m.Invitation != "" {
		u.secret(IDInvitation, m.Invitation, well)
	} else {
		p.plate(well, plate{radius: controlRadius, fill: midnight.alpha(0.6)})
		p.text("Closed to friends", well.x+fieldPadding, well.midY(), font{italic, 15}, mist, left)
	}
	row := box{b.x, well.bottom() + 8, b.w, 34}
	x := p.actions(m.Door, row, lookSmall, func(id ID) func() { return u.choose(ChoseAction, id) }) + 4
	f := font{regular, 13}
	lines := p.wrap(m.Note, f, row.right()-x, 2)
	p.lines(lines, x, row.midY()-f.height(lines)/2, f, mist, left)
}

func (p *page) people(list []Person, b box) {
	const pagerHeight = 28
	rows := int(b.h+0.5) / listRow
	if len(list) > rows {
		rows = int(b.h-pagerHeight) / listRow
	}
	from, to := p.paginate(len(list), max(1, rows))
	for i, who := range list[from:to] {
		p.person(who, box{b.x, b.y + float64(i)*listRow, b.w, listRow})
	}
	p.pager(box{b.x, b.bottom() - pagerHeight, pagerWidth, pagerHeight}, lookSmall, mist)
}
