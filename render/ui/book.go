package ui

import (
	"image"
	"slices"
)

// Book is the recipe book. The recipe that has the focus is open.
type Book struct {
	Title   string
	Recipes []Recipe
	Actions []Action
	Album   Album
}

// Recipe is a dish, and how it is made.
type Recipe struct {
	ID ID
	Dish
	Price int
	When  string // it joins the menu
	Later bool   // and that is not yet
	Steps []Step
	Rule  Rule // if it has a Name, this is a card in force and no dish
}

// MostParts is how many things go into a Step.
const MostParts = 6

// Step makes one thing of some others. Those without a Name are left out.
type Step struct {
	From    [MostParts]Dish
	Station image.Image // square; nil for putting things together
	Text    string
	To      Dish
}

func (b Book) clone() Book {
	b.Recipes, b.Actions = slices.Clone(b.Recipes), slices.Clone(b.Actions)
	b.Album = b.Album.clone()
	for i := range b.Recipes {
		b.Recipes[i].Steps = slices.Clone(b.Recipes[i].Steps)
	}
	return b
}

func (b *Book) matches(o *Book) bool {
	return b.Title == o.Title && b.Album.matches(&o.Album) && slices.Equal(b.Actions, o.Actions) && slices.EqualFunc(b.Recipes, o.Recipes, func(a, b Recipe) bool {
		return a.ID == b.ID && a.Dish == b.Dish && a.Price == b.Price && a.When == b.When && a.Later == b.Later && a.Rule == b.Rule && slices.Equal(a.Steps, b.Steps)
	})
}

// browse opens the recipe that the focus has come to.
func (p *page) browse() {
	if c := p.find(p.focus); c != nil && c.look == lookCard && p.tab != c.id {
		p.tab, p.stale = c.id, true
	}
}

func (u *UI) paintBook(m Book) {
	const widest, tallest, across, down, listShare = 980, 620, 4, 4, 0.48
	t, p := u.theme, u.page
	sheet := t.window.centred(min(widest, t.window.w-margin), min(tallest, t.window.h-margin))
	p.begin(t, sheet, sheet)
	p.card(sheet)
	body := sheet.inset(menuPadding)
	p.menuHeading(Menu{Title: m.Title}, body)
	leaf := body.below(menuFoot + 4)
	list := box{leaf.x, leaf.y, leaf.w * listShare, leaf.h + 5}

	first := IDClose
	var recipes []Recipe
	if m.Album.Tab != "" {
		first = u.paintAlbum(m.Album, leaf)
	} else {
		from, to := p.paginate(len(m.Recipes), across*down)
		recipes = m.Recipes[from:to]
	}
	for i, r := range recipes {
		h := list.h / down
		b := box{list.x, list.y + float64(i/across)*h, list.w, h - 5}.column(i%across, across, 5)
		p.recipeTile(r, b)
		p.add(r.ID, "", lookCard, b, func() {})
	}
	if len(recipes) > 0 {
		open := recipes[max(0, slices.IndexFunc(recipes, func(r Recipe) bool { return r.ID == p.tab }))]
		first, p.tab = open.ID, open.ID
		p.method(open, box{list.right() + gutter, leaf.y, leaf.w - list.w - gutter, leaf.h})
	}
	head := box{body.x, body.y - 2, body.w - menuFoot, 32}
	p.actions(m.Actions, head, lookPaper, func(id ID) func() { return u.choose(ChoseAction, id) })
	p.pager(head, lookPaper, wood)
	u.cross(body)
	p.finish(first)
}

func (p pen) recipeTile(r Recipe, b box) {
	const label = 20
	back := plate{radius: controlRadius, fill: cream, line: 1, edge: brass}
	if r.Later {
		back.fill, back.edge = paperEdge.alpha(0.45), paperEdge
	}
	p.plate(b, back)
	side := b.h - label - 8
	if picture := (box{b.midX() - side/2, b.y + 5, side, side}); r.Rule.Name != "" {
		p.star(picture.inset(side / 8))
	} else {
		p.dish(r.Picture, picture)
	}
	p.squeeze(r.Name, b.midX(), b.bottom()-label/2-2, b.w-6, font{medium, 13}, ink, centre)
	if corner := (box{b.x + 4, b.y + 4, 34, 16}); r.New {
		p.tag("New", corner, velvet, cream)
	} else if r.Later {
		p.text(r.When, corner.x+2, corner.midY(), font{medium, 11}, inkSoft, left)
	}
}

// method writes a recipe out in b, a step to a line.
func (p pen) method(r Recipe, b box) {
	const tallest, head = 72, 44
	if r.Rule.Name != "" {
		b = b.centred(min(b.w, 340), min(b.h, 400))
		p.ruleCard(r.Rule, b, captionHeight)
		p.text(r.When, b.midX(), b.bottom()-captionHeight, font{medium, 14}, brassDark, centre)
		return
	}
	p.squeeze(r.Name, b.x, b.y+16, b.w*0.6, font{serif, 26}, ink, left)
	p.text(price(r.Price)+" · "+r.When, b.right(), b.y+18, font{medium, 14}, brassDark, right)
	b = b.below(head)
	b.h = min(tallest, b.h/float64(max(1, len(r.Steps))))
	for _, s := range r.Steps {
		p.plate(box{b.x, b.y, b.w, b.h - 4}, plate{radius: controlRadius, fill: cream, line: 1, edge: paperEdge})
		p.step(s, box{b.x + 8, b.y + 4, b.w - 16, b.h - 12})
		b.y += b.h
	}
}

func (p pen) step(s Step, b box) {
	const sign, words = 18, 100
	from := slices.DeleteFunc(slices.Clone(s.From[:]), func(d Dish) bool { return d.Name == "" })
	side := min(b.h, (b.w-words)/float64(len(from)+1)-sign)
	at := box{b.x, b.midY() - side/2, side, side}
	next := func(mark string) {
		p.text(mark, at.right()+sign/2, b.midY(), font{medium, 18}, brassDark, centre)
		at.x += side + sign
	}
	for i, d := range from {
		if i > 0 {
			next("+")
		}
		p.dish(d.Picture, at)
	}
	if s.Station != nil {
		next(signNext)
		p.portrait(s.Station, "", at)
	}
	next("=")
	p.dish(s.To.Picture, at)
	f, x := font{regular, 14}, at.right()+12
	lines := p.wrap(s.Text, f, b.right()-x, max(1, int((b.h+8)/f.leading())))
	p.lines(lines, x, b.midY()-f.height(lines)/2, f, inkSoft, left)
}
