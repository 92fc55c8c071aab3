// Package ui draws everything flat that lies over the 3D picture, and reports what the player chose.
// It knows no rules: a Model goes in and a Choice comes out.
package ui

import (
	"fmt"
	"image"
	"time"

	"github.com/atotto/clipboard"
	"github.com/ebitenui/ebitenui"
	"github.com/ebitenui/ebitenui/input"
	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"
)

// UI is the interface. ebitenui keeps the pointer's state globally, so a program runs one, from the game's goroutine.
type UI struct {
	fonts  fonts
	spares *spares
	theme  *theme
	size   image.Point
	gui    ebitenui.UI
	blank  *widget.Container

	shown   Model // a copy of what page was painted from
	page    *page // nil while playing
	leaving *page
	left    time.Time
	drawn   time.Time
	pointer pointer
	pad     pad
	ime     ime
	deaf    bool // in the last tick
	choice  Choice

	name, invitation, line field
	texts                  map[ID]*field
	sign                   cache[float64]
	hud                    hud
	toasts                 []toast
	acclaims               acclaims

	readClipboard  func() (string, error)
	writeClipboard func(string) error
	errand         chan func() // the clipboard's answer, while one is awaited
}

// New loads the typefaces. It needs no display.
func New() (*UI, error) {
	f, err := loadFonts()
	if err != nil {
		return nil, err
	}
	// Or ebitenui would free a locked pointer whenever it draws.
	input.CursorManagementEnabled = false
	u := &UI{
		fonts:          f,
		spares:         &spares{scan: systemFonts},
		blank:          widget.NewContainer(),
		name:           field{limit: MaxName, size: 15, placeholder: "Your name"},
		invitation:     field{limit: MaxInvitation, size: 18, placeholder: "A code, CODE@HOST:PORT or a letter", whole: true},
		line:           field{limit: MaxChat, size: 15, placeholder: "Say something"},
		texts:          map[ID]*field{},
		readClipboard:  clipboard.ReadAll,
		writeClipboard: clipboard.WriteAll,
	}
	u.gui.DisableDefaultFocus = true
	return u, nil
}

// Update reads the keyboard, pointer and gamepads. Call it once in every tick, on every screen.
func (u *UI) Update(m *Model) Choice {
	k := readKeys()
	var caret image.Rectangle
	if p := u.page; p != nil && !m.Deaf && m.Screen == u.shown.Screen {
		k.lingering = !p.listening && lingering()
		if c := p.typing(); c != nil {
			caret = p.rect(c.field.view(p.theme, c.box).caretBox(p.theme, c.box))
		}
	}
	grip := u.pad.read()
	if m.Screen == ScreenBuild && !u.Typing() {
		grip.stick = lean{} // it walks
	}
	return u.update(m, u.pad.add(u.ime.read(k, caret), grip), time.Now())
}

func (u *UI) update(m *Model, k keys, now time.Time) Choice {
	u.choice = Choice{}
	u.collect()
	// The input that opened a screen in this very tick, or ended a deafness, must not also act on it.
	deaf := u.show(m, now) || m.Deaf || u.deaf
	u.deaf = m.Deaf
	p := u.page
	u.gui.Container = u.blank
	if p != nil && !deaf && p.steer == nil && p.board == nil {
		u.gui.Container = p.root
	}
	u.gui.Update()
	at, down := image.Pt(input.CursorPosition()), input.MouseButtonPressed(ebiten.MouseButtonLeft)
	u.pointer = pointer{at, at != u.pointer.at, down, down && !u.pointer.down}

	switch {
	case deaf:
	case p == nil:
		if k.escape && m.Screen == ScreenPlaying {
			u.choice.Kind = ChosePause
		}
	case m.Screen == ScreenBuild:
		u.handleBuild(k, now)
	case m.Screen == ScreenQuestion && m.Question.Unbidden, m.Screen == ScreenTally, m.Screen == ScreenVote:
		p.handle(p.beware(k, now), u.pointer, now)
	case m.Screen == ScreenBook:
		p.handle(k, u.pointer, now)
		p.browse()
	default:
		p.handle(k, u.pointer, now)
		if k.paste || p.board.takePaste() {
			u.paste()
		}
		p.tend()
	}
	return u.choice
}

// Draw draws over screen, which should have the display's own resolution.
func (u *UI) Draw(screen *ebiten.Image, m *Model) {
	now := time.Now()
	dt := now.Sub(u.drawn)
	u.drawn = now
	u.resize(screen.Bounds().Size())
	u.show(m, now)
	p := pen{u.theme, screen}

	if curtain := m.HUD.Shift.Curtain; curtain > 0 {
		vector.FillRect(screen, 0, 0, float32(u.size.X), float32(u.size.Y), midnight.alpha(clamp(curtain)), false)
	}
	if m.Screen == ScreenPlaying || m.Screen == ScreenBook || m.Screen == ScreenMenu || m.Screen == ScreenBuild || m.Screen.sheer() {
		u.hud.pointer = u.pointer.at
		u.hud.draw(p, &m.HUD, m.Screen, u.Covered(), dt)
	}
	if u.leaving != nil {
		if out := p.eased(now.Sub(u.left), fadeOut); out < 1 {
			u.leaving.fade(screen, 1-out, now)
		} else {
			u.leaving.release()
			u.leaving = nil
		}
	}
	if u.page != nil {
		u.page.glide(dt)
		if in := p.eased(now.Sub(u.page.opened), fadeIn); in < 1 {
			u.page.fade(screen, in, now)
		} else {
			u.page.forgetFrame()
			u.gui.Container = u.page.root
			u.page.draw(screen, u.gui.Draw, now)
		}
		u.page.drawBoard(p, now)
	}
	u.acclaims.draw(p, m, u.Covered().Min.X, dt)
	u.drawToasts(p, u.hud.drawAsk(p, m.HUD.Ask, margin+m.HUD.Shift.foot()), m.HUD.Shift.Working, now)
}

// sheer reports whether the game shows through the screen.
func (s Screen) sheer() bool { return s == ScreenChat || s == ScreenWheel }

// WantsPointer reports whether the pointer and keyboard belonged to the interface in the last Update. They do on
// every screen but Playing, where nothing can be clicked, and Build, until a field takes them.
func (u *UI) WantsPointer() bool {
	return u.page != nil && (u.shown.Screen != ScreenBuild || u.Typing())
}

// Typing reports whether a field has the focus, so that letters are not also shortcuts.
func (u *UI) Typing() bool { return u.page != nil && u.page.typing() != nil }

// Covered is the part of the window that the open screen takes, so that the camera can frame its subject in the rest.
// Chat and the Wheel take none.
func (u *UI) Covered() image.Rectangle {
	if u.page == nil || u.shown.Screen.sheer() {
		return image.Rectangle{}
	}
	return u.page.dst.Bounds()
}

// Where finds a button, card or field on the open screen, in pixels.
func (u *UI) Where(id ID) (image.Rectangle, bool) {
	if u.page != nil {
		if c := u.page.find(id); c != nil {
			return u.theme.rect(c.box), true
		}
	}
	return image.Rectangle{}, false
}

// Locate says where a control lies when m is first shown in a window of that size. It needs no display, so a test
// can aim at the window of another process.
func Locate(m *Model, size image.Point, id ID) (image.Rectangle, error) {
	u, err := New()
	if err != nil {
		return image.Rectangle{}, err
	}
	u.resize(size)
	u.show(m, time.Time{})
	r, ok := u.Where(id)
	if !ok {
		return r, fmt.Errorf("the screen shows no control %q", id)
	}
	return r, nil
}

func (u *UI) resize(size image.Point) {
	if size != u.size {
		u.size, u.theme = size, nil
	}
}

// dress makes the theme anew when the window, the size asked for or the typefaces at hand have changed.
func (u *UI) dress(m *Model) {
	if scale := scaleFor(u.size, m.Size); u.spares.arrived() || u.theme == nil || scale != u.theme.scale {
		u.theme, u.hud = newTheme(u.fonts, u.spares, u.size, scale), newHUD()
		u.hud.fullness = m.HUD.Fullness
		if u.page != nil {
			u.page.stale = true
		}
	}
	u.theme.calm = m.Calm
}

// show brings the page up to date with m, and reports whether it is another screen than before.
func (u *UI) show(m *Model, now time.Time) (opened bool) {
	if u.size.X <= 0 || u.size.Y <= 0 {
		return false
	}
	u.dress(m)
	u.invitation.offer(m.Join.Invitation)
	same := u.shown.matches(m)
	opened = m.Screen != u.shown.Screen || m.Screen == ScreenQuestion && !same || u.page == nil && m.Screen != ScreenPlaying
	if opened {
		if u.leaving != nil {
			u.leaving.release()
		}
		u.leaving, u.left, u.page, u.errand = u.page, now, nil, nil
		if u.leaving != nil {
			u.leaving.forgetFrame()
		}
		u.pad.hush()
		if m.Screen != ScreenPlaying {
			u.page = &page{opened: now, wary: now}
		}
	}
	if opened || !same || u.page != nil && u.page.stale {
		if !opened && m.Screen == ScreenChat {
			u.page.holdPlace(u.shown.HUD.Log, m.HUD.Log)
		}
		u.shown = m.snapshot()
		u.paint(&u.shown)
	}
	if m.Screen == ScreenForm {
		u.offerName(m.Form.Rows, opened)
	}
	return opened
}

func (u *UI) paint(m *Model) {
	switch m.Screen {
	case ScreenTitle:
		u.paintTitle(m.Title)
	case ScreenJoin:
		u.paintJoin(m.Join)
	case ScreenMenu:
		u.paintMenu(m.Menu)
	case ScreenPause:
		u.paintPause(m.Pause)
	case ScreenQuestion:
		u.paintQuestion(m.Question)
	case ScreenChat:
		u.paintChat(m.HUD.Log)
	case ScreenWheel:
		u.paintWheel(m.Wheel)
	case ScreenForm:
		u.paintForm(m.Form)
	case ScreenBuild:
		u.paintBuild(m.Build)
	case ScreenTally:
		u.paintTally(m.Tally)
	case ScreenVote:
		u.paintVote(m.Vote)
	case ScreenBook:
		u.paintBook(m.Book)
	case ScreenPlaying:
	}
}

// choose is the act of a control that makes a Choice.
func (u *UI) choose(kind Kind, id ID) func() {
	return func() { u.choice = Choice{Kind: kind, ID: id} }
}

// Focused is the control that has the focus, or on the Wheel the slot that is pointed at, or empty.
func (u *UI) Focused() ID {
	if u.page == nil {
		return ""
	}
	return u.page.focus
}
