package ui

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

func shopScreen() Model {
	m := Model{Screen: ScreenBuild, Build: Build{Title: "Shop", Shop: true, Note: "The first 2 of each count.", Purse: Purse{9, 3}}}
	for i := range 7 {
		m.Build.Tabs = append(m.Build.Tabs, Action{ID(fmt.Sprint("page-", i)), "Machines"})
	}
	for i := range 13 {
		m.Build.Wares = append(m.Build.Wares, Ware{ID: ID(fmt.Sprint("ware-", i)), Name: "Belt", Terms: ForSale + Terms(i%4), Price: i})
	}
	return m
}

func voteScreen() Model {
	steaks := Rule{Name: "Steak house", Text: "Steak three ways.", Dishes: [4]Dish{{Name: "Rare"}, {Name: "Medium"}}}
	return Model{Screen: ScreenVote, Vote: Vote{Stars: 30, Offers: [2]Offer{{ID: "steaks", Rule: steaks}, {ID: "rush", Votes: 1, Voters: "Maud"}}}}
}

func floorForm() Model {
	return Model{Screen: ScreenForm, Form: Form{
		Go: Action{"go", "Start day 1 here"}, Rows: []Row{{ID: "size"}, {ID: "seed", Kind: RowText, Limit: 99}, {ID: "dice", Kind: RowButton}},
	}}
}

func TestEveryWareCanBeChosenInASmallWindow(t *testing.T) {
	p := newPlayer(t, shopScreen(), small)
	for _, w := range p.model.Build.Wares {
		if _, ok := p.Where(w.ID); !ok {
			p.click(IDNext)
		}
		p.expect(p.click(w.ID), Choice{Kind: ChoseOrder, ID: w.ID})
	}
}

func TestOnlyItsButtonResearchesAWare(t *testing.T) {
	p := newPlayer(t, shopScreen(), usual)
	p.aim("ware-2")
	p.mouse.at.X -= 120
	p.expect(append(p.hold(true), p.hold(false)...))
	p.expect(p.press(keys{tab: 1}, enter), Choice{Kind: ChoseOrder, ID: "ware-2"})
}

func TestAVoteWaitsForStillHandsAndCanBePutOff(t *testing.T) {
	p := newPlayer(t, voteScreen(), usual)
	p.expect(p.press(enter))
	p.expect(p.press(escape), Choice{Kind: ChoseClose})
	later := time.Time{}.Add(time.Second)
	p.update(&p.model, east, later)
	p.expect([]Choice{p.update(&p.model, keys{accept: true}, later)}, Choice{Kind: ChoseOrder, ID: "rush"})
}

func TestACardInForceIsSpeltOutUnderThePointer(t *testing.T) {
	m := rush(0)
	m.HUD.Shift.Rules = []Rule{{Name: "Flash fry", Text: "Fast."}, {Name: "Date night", Text: "Slow."}}
	p, screen := newPlayer(t, m, usual), ebiten.NewImage(usual.X, usual.Y)
	if p.Draw(screen, &p.model); len(p.hud.shift.chips.entries) != 2 || len(p.hud.shift.spelt.entries) != 0 {
		t.Fatal("the cards do not show, or one is spelt out unasked")
	}
	p.mouse.at = image.Pt(margin+30, margin+chipStep+5)
	p.press(keys{})
	if p.Draw(screen, &p.model); p.hud.shift.spelt.entries[m.HUD.Shift.Rules[1]] == nil {
		t.Error("the second card is not spelt out")
	}
}

func TestEnterLeavesASeedForTheNextRow(t *testing.T) {
	p := newPlayer(t, floorForm(), usual)
	p.expect(p.press(down, keys{typed: "Zoë 7 "}, enter), Choice{Kind: ChoseName, ID: "seed", Text: "Zoë 7"})
	p.expectFocus("dice")
	p.expect(p.click("go"), Choice{Kind: ChoseAction, ID: "go"})
}
