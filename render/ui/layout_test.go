package ui

import (
	"image"
	"slices"
	"strings"
	"testing"
)

func TestControlsLieApartInsideEveryWindow(t *testing.T) {
	models := []Model{lookForm("Zoë"), keysForm(), peopleForm(), inviteForm(), joinScreen(false), joinScreen(true), tallyScreen(8), bookScreen(), shopScreen(), voteScreen(), floorForm()}
	for _, screen := range []Screen{ScreenTitle, ScreenJoin, ScreenMenu, ScreenPause, ScreenQuestion, ScreenChat, ScreenWheel, ScreenForm} {
		m := sample(screen, 16)
		m.Pause.Floor, m.Pause.Seed = "A large floor", strings.Repeat("seed ", 40)
		m.Join.Error = strings.Repeat("Nobody answered. ", 60)
		m.Question.Text, m.HUD.Log = m.Join.Error, []Said{{Name: "Maud", Text: m.Join.Error}}
		models = append(models, m)
	}
	p := newPlayer(t, Model{}, small)
	for _, c := range []struct {
		size  image.Point
		share float64
	}{
		{small, 1}, {small, 1.5}, {small, 0.75}, {image.Pt(800, 600), 1}, {image.Pt(720, 1280), 1.5},
		{usual, 0.75}, {usual, 1}, {usual, 1.5}, {image.Pt(1600, 900), 1}, {image.Pt(3440, 1440), 1},
	} {
		p.resize(c.size)
		for _, p.model = range models {
			p.model.Size = c.share
			p.press(keys{})
			var seen []image.Rectangle
			for _, control := range p.page.controls {
				r, _ := p.Where(control.id)
				if !r.In(image.Rectangle{Max: c.size}) || !r.In(p.page.dst.Bounds()) || r.Dy() < 19 || slices.ContainsFunc(seen, r.Overlaps) {
					t.Errorf("%v, screen %d: %s lies at %v", c, p.model.Screen, control.id, r)
				}
				seen = append(seen, r)
			}
		}
	}
}

func TestSizeIsFollowedAsFarAsItFits(t *testing.T) {
	for _, c := range []struct {
		size        image.Point
		share, want float64
	}{{usual, 0, 1}, {usual, 1.5, 1.5}, {usual, 9, 1.5}, {usual, 0.1, 0.75}, {small, 1.5, 0.8}, {image.Pt(1600, 900), 1, 1.25}} {
		if got := scaleFor(c.size, c.share); got != c.want {
			t.Errorf("%v gives %v", c, got)
		}
	}
}

func TestCalmShowsAScreenAtOnce(t *testing.T) {
	m := sample(ScreenPause, 0)
	m.Calm = true
	p := newPlayer(t, m, small)
	if p.theme.eased(0, fadeIn) != 1 || p.theme.approach(0, 50, 0, fadeIn) != 50 {
		t.Error("something still eases")
	}
}

func TestTwelveCardsFitAndLeaveTheBarInView(t *testing.T) {
	p := newPlayer(t, sample(ScreenMenu, 12), usual)
	for _, c := range p.model.Menu.Cards {
		if _, ok := p.Where(c.ID); !ok {
			t.Errorf("%s is not shown", c.ID)
		}
	}
	if p.Covered().Min.X < usual.X/3 {
		t.Errorf("the menu covers %v", p.Covered())
	}
	want, _ := p.Where("drink-7")
	if got, err := Locate(&p.model, usual, "drink-7"); err != nil || got != want {
		t.Errorf("Locate gives %v, %v; want %v", got, err, want)
	}
	if _, err := Locate(&p.model, usual, "tea"); err == nil {
		t.Error("Locate found a card that is not there")
	}
}

func TestEveryCardIsOnSomeLeafInASmallWindow(t *testing.T) {
	p := newPlayer(t, sample(ScreenMenu, 16), small)
	for _, c := range p.model.Menu.Cards {
		if _, ok := p.Where(c.ID); !ok {
			p.click(IDNext)
		}
		p.expect(p.click(c.ID), Choice{Kind: ChoseOrder, ID: c.ID})
	}
}

func TestEmptyModelsAndTinyWindowsOpen(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {40, 900}, usual} {
		p := newPlayer(t, Model{}, size)
		for _, p.model.Screen = range []Screen{ScreenJoin, ScreenMenu, ScreenPause, ScreenQuestion, ScreenChat, ScreenWheel, ScreenForm, ScreenTally, ScreenVote, ScreenBook} {
			p.expect(p.press(keys{}, down, keys{tab: -1}, escape), Choice{Kind: ChoseClose})
		}
	}
}

func TestWrapKeepsTextWithinItsWidth(t *testing.T) {
	const width = 120
	th, f := newPlayer(t, Model{}, usual).theme, font{regular, 15}
	for _, s := range []string{"[b]Γεια[/b] σου, old friend of mine", strings.Repeat("Ж", 40), "a\nb\x00\u202ec \xff"} {
		lines := th.wrap(s, f, width, 10)
		if th.widest(lines, f) > width {
			t.Errorf("%q is too wide", lines)
		}
		if got, want := strings.Join(lines, ""), plain(s); strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(want, " ", "") {
			t.Errorf("%q became %q", s, lines)
		}
	}
	if lines := th.wrap(strings.Repeat("word ", 100), f, width, 2); len(lines) != 2 || !strings.HasSuffix(lines[1], "…") {
		t.Errorf("long text became %q", lines)
	}
}

func TestPlainDropsControlCharactersOnly(t *testing.T) {
	if got := plain("a\x1b[31m\u202e\u2066\n[b]é"); got != "a[31m [b]é" {
		t.Errorf("got %q", got)
	}
}

func TestToastsDoNotPileUp(t *testing.T) {
	p := newPlayer(t, Model{}, usual)
	for _, s := range []string{"a", "b", "c", "d", "d", ""} {
		p.Notify(s)
	}
	var got string
	for _, toast := range p.toasts {
		got += toast.text
	}
	if got != "dcb" {
		t.Errorf("showing %q", got)
	}
}
