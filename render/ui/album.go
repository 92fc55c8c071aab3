package ui

import (
	"image"
	"slices"
	"strconv"
)

// Album is the Book's pages of goals, achievements and figures. A page has Tasks or Sections.
type Album struct {
	Tabs     []Action
	Tab      ID // the open one; without it the Book shows its recipes
	Note     string
	Tasks    []Task
	Columns  int // of Tasks
	Sections []Section
}

// Task is a goal or an achievement.
type Task struct {
	Name, Text string
	Done, Need int64
	Met        string      // stands in the bar's place once it is done
	Reward     string      // may be empty
	Picture    image.Image // of the reward; square, and may be nil
}

// Section is some figures under a heading.
type Section struct {
	Title   string
	Figures []Count
}

// Count is the player's figure for something, and the bar's. Less than 0 is not counted.
type Count struct {
	Label     string
	Own, Bars int64
}

func (a Album) clone() Album {
	a.Tabs, a.Tasks, a.Sections = slices.Clone(a.Tabs), slices.Clone(a.Tasks), slices.Clone(a.Sections)
	for i := range a.Sections {
		a.Sections[i].Figures = slices.Clone(a.Sections[i].Figures)
	}
	return a
}

func (a *Album) matches(o *Album) bool {
	return a.Tab == o.Tab && a.Note == o.Note && a.Columns == o.Columns && slices.Equal(a.Tabs, o.Tabs) && slices.Equal(a.Tasks, o.Tasks) &&
		slices.EqualFunc(a.Sections, o.Sections, func(a, b Section) bool { return a.Title == b.Title && slices.Equal(a.Figures, b.Figures) })
}

// paintAlbum fills the leaf of an open book, and says which control is first.
func (u *UI) paintAlbum(m Album, leaf box) ID {
	const tabHeight, tabWidth = 30, 130
	p := u.page
	if p.tab != m.Tab {
		p.tab, p.leaf = m.Tab, 0
	}
	tabs := box{leaf.x, leaf.y, float64(len(m.Tabs)) * tabWidth, tabHeight}
	p.tabs(m.Tabs, tabs, func(id ID) { u.choose(ChoseAction, id)() })
	p.squeeze(m.Note, leaf.right(), tabs.midY(), leaf.w-tabs.w-gutter, font{italic, 14}, inkSoft, right)
	if leaf = leaf.below(tabHeight + 10); len(m.Sections) > 0 {
		p.sections(m.Sections, leaf)
	} else {
		p.tasks(m.Tasks, max(1, m.Columns), leaf)
	}
	return m.Tab
}

func (p *page) tasks(list []Task, across int, b box) {
	const least, gap = 68, 6
	down := max(1, int((b.h+gap)/(least+gap)))
	from, to := p.paginate(len(list), across*down)
	pitch := (b.h + gap) / float64(down)
	if across == 1 { // a short list is set larger
		b.x, b.w, pitch = b.x+b.w/6, b.w*2/3, min(1.4*pitch, (b.h+gap)/float64(max(1, to-from)))
		b.y += (b.h - pitch*float64(to-from)) / 3
	}
	for i, task := range list[from:to] {
		p.task(task, box{b.x, b.y + float64(i/across)*pitch, b.w, pitch - gap}.column(i%across, across, gap))
	}
}

func (p pen) task(m Task, b box) {
	const inset, count = 8, 92
	back, name := plate{radius: controlRadius, fill: cream, line: 1, edge: brass}, velvet
	if m.Met == "" {
		back.fill, back.edge, name = cream.alpha(0.5), paperEdge, ink
	}
	p.plate(b, back)
	grow := min(1.25, b.h/72)
	badge := box{b.x + inset, b.y + inset, b.h - 2*inset, b.h - 2*inset}
	p.medal(m, badge)
	x, end, line := badge.right()+12, b.right()-12, func(share float64) float64 { return b.y + share*b.h }
	room := end - x
	if f := (font{medium, 12 * grow}); m.Reward != "" {
		reward := p.fit(m.Reward, f, room/2)
		p.text(reward, end, line(0.26), f, brassDark, right)
		room -= p.width(reward, f) + inset
	}
	p.squeeze(m.Name, x, line(0.25), room, font{serif, 18 * grow}, name, left)
	p.squeeze(m.Text, x, line(0.53), end-x, font{regular, 13 * grow}, inkSoft, left)
	if m.Met != "" {
		p.squeeze(m.Met, x, line(0.79), end-x, font{medium, 12 * grow}, wallLit, left)
		return
	}
	track := box{x, line(0.79) - 3.5, end - x - count, 7}
	p.pill(track, paperEdge)
	p.meter(track, float64(m.Done)/float64(max(1, m.Need)), amber)
	p.text(grouped(m.Done)+" / "+grouped(m.Need), end, track.midY(), font{medium, 12 * grow}, inkSoft, right)
}

// medal is a task's reward, or else a star, on a disc that is dull until it is done.
func (p pen) medal(m Task, b box) {
	disc := plate{radius: b.h / 2, fill: wall, line: 2, edge: brass}
	if m.Met == "" {
		disc.fill, disc.edge = paperEdge.alpha(0.6), paperEdge
	}
	switch p.plate(b, disc); {
	case m.Picture != nil:
		p.portrait(m.Picture, "", b)
	case m.Met != "":
		p.star(b.inset(b.h / 5))
	default:
		p.pill(b.inset(b.h/3), cream)
	}
}

// sections sets figures in two columns. A section begins a column, and goes on in the next if it must.
func (p *page) sections(list []Section, b box) {
	const across, least, head, number = 2, 18, 26, 84
	rows := max(1, int((b.h-head)/least))
	var columns []Section
	longest := 1
	for _, s := range list {
		parts := max(1, (len(s.Figures)+rows-1)/rows)
		for part := range slices.Chunk(s.Figures, max(1, (len(s.Figures)+parts-1)/parts)) {
			columns, longest = append(columns, Section{s.Title, part}), max(longest, len(part))
		}
	}
	pitch := min(1.6*least, (b.h-head)/float64(longest))
	from, to := p.paginate(len(columns), across)
	for i, s := range columns[from:to] {
		c, f := b.column(i, across, 2*gutter), font{medium, 13}
		own, bars := c.right()-number-6, c.right()-6
		p.text(s.Title, c.x+6, c.y+10, font{serif, 18}, velvet, left)
		p.text("You", own, c.y+11, f, brassDark, right)
		p.text("This bar", bars, c.y+11, f, brassDark, right)
		p.rule(c.x, c.y+head-3, c.w, brass)
		for row, figure := range s.Figures {
			line := box{c.x, c.y + head + float64(row)*pitch, c.w, pitch}
			if row%2 == 1 {
				p.plate(line, plate{radius: 3, fill: paperEdge.alpha(0.35)})
			}
			p.squeeze(figure.Label, line.x+6, line.midY(), line.w-2*number, font{regular, 13}, ink, left)
			p.squeeze(grouped(figure.Own), own, line.midY(), number-6, f, ink, right)
			p.squeeze(grouped(figure.Bars), bars, line.midY(), number-6, f, inkSoft, right)
		}
	}
}

// grouped writes a count with commas, and nothing for one that is not kept.
func grouped(n int64) string {
	if n < 0 {
		return ""
	}
	digits := strconv.FormatInt(n, 10)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}
