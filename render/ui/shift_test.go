package ui

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

func tallyScreen(workers int) Model {
	return Model{Screen: ScreenTally, Tally: Tally{
		Title: "Closed on day 3", Figures: make([]Figure, 5), Chores: []string{"Cooked", "Washed"}, Shares: make([]Share, workers),
		Actions: []Action{{"retry", "Try again"}, {"lounge", "Back to the lounge"}},
	}}
}

func bookScreen() Model {
	m := Model{Screen: ScreenBook, Book: Book{Title: "Recipes", Actions: []Action{{"turn", "Journal"}}}}
	for i := range 20 {
		m.Book.Recipes = append(m.Book.Recipes, Recipe{ID: ID(fmt.Sprint("dish-", i)), Steps: make([]Step, i%8)})
	}
	return m
}

func rush(tables int) Model {
	m := Model{Screen: ScreenPlaying, HUD: HUD{Shift: Shift{Day: Day{Title: "Day 9"}, Working: true}}}
	for i := range tables {
		wish := Wish{Owed: [MostOwed]Owed{{Count: 1 + i%4}, {Count: i % 3, Note: "rare"}}}
		m.HUD.Shift.Signs.Bubbles = append(m.HUD.Shift.Signs.Bubbles, Bubble{At: image.Pt(40*i, 300), Patience: 1, Wish: wish})
	}
	return m
}

func TestPatienceAndTheClockRunWithoutPaintingAnything(t *testing.T) {
	p, screen := newPlayer(t, rush(30), usual), ebiten.NewImage(usual.X, usual.Y)
	p.Draw(screen, &p.model)
	h, m := &p.hud.shift, &p.model.HUD.Shift
	wishes, day := maps.Clone(h.signs.wishes.entries), maps.Clone(h.day.entries)
	for i := range m.Signs.Bubbles {
		m.Clock, m.Signs.Bubbles[i].Patience, m.Signs.Bubbles[i].At.Y = 0.5, 0.1, 200
	}
	if p.Draw(screen, &p.model); len(wishes) != 12 || len(day) != 1 || !maps.Equal(wishes, h.signs.wishes.entries) || !maps.Equal(day, h.day.entries) {
		t.Errorf("%d wishes became %d, or the day was painted again", len(wishes), len(h.signs.wishes.entries))
	}
}

func TestBubblesOutOfViewStandApartAtTheEdgeIfTheyHavePatience(t *testing.T) {
	p, screen := newPlayer(t, rush(4), usual), ebiten.NewImage(usual.X, usual.Y)
	for _, away := range []image.Point{{-900, 300}, {5000, 5000}, {600, 9000}, {600, -400}} {
		bubbles := p.model.HUD.Shift.Signs.Bubbles
		for i := range bubbles {
			bubbles[i].At = away
		}
		bubbles[3].Patience = -1
		p.Draw(screen, &p.model)
		placed := p.hud.shift.signs.placed
		for i, r := range placed {
			if len(placed) != 3 || !r.In(screen.Bounds()) || slices.ContainsFunc(placed[:i], r.Overlaps) {
				t.Fatalf("for %v they lie at %v", away, placed)
			}
		}
	}
}

func TestAWorkerHasNoBag(t *testing.T) {
	m := rush(0)
	m.HUD.BagSize, m.HUD.Shift.Held.Name = 8, "Burger"
	p := newPlayer(t, m, small)
	if p.Draw(ebiten.NewImage(small.X, small.Y), &p.model); p.hud.bag.image != nil || len(p.hud.shift.held.entries) != 1 {
		t.Error("the lounge's trays show, or the burger does not")
	}
}

func TestTheTallyWaitsForStillHandsAndCanAlwaysBeClosed(t *testing.T) {
	p := newPlayer(t, tallyScreen(2), usual)
	p.expect(p.press(enter))
	p.expect(p.press(escape), Choice{Kind: ChoseClose})
	p.expect([]Choice{p.update(&p.model, enter, time.Time{}.Add(time.Second))}, Choice{Kind: ChoseAction, ID: "retry"})
}

func TestTheBookOpensAtTheFocus(t *testing.T) {
	p := newPlayer(t, bookScreen(), usual)
	if p.press(east, down, keys{}); p.page.tab != "dish-5" {
		t.Errorf("%s is open", p.page.tab)
	}
	p.click(IDNext)
	if p.click("dish-17"); p.page.tab != "dish-17" {
		t.Errorf("%s is open", p.page.tab)
	}
	p.expect(p.click("turn"), Choice{Kind: ChoseAction, ID: "turn"})
}
