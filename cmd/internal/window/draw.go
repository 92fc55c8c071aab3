package window

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"nightcap/cmd/internal/console"
	"nightcap/cmd/internal/crowd"
	"nightcap/cmd/internal/settings"
	"nightcap/game/state"
	"nightcap/render/light"
	"nightcap/render/rig"
	"nightcap/render/ui"
	"nightcap/render/view"
)

// Draw implements ebiten.Game.
func (g *game) Draw(screen *ebiten.Image) {
	const raceAt = 3 // the first frames are not kept waiting
	if !g.pacer.ready(g.Settings.Value.FrameCap) && screen.Bounds() == g.painted {
		return
	}
	if g.frames++; g.frames >= raceAt && g.painter.Renderer == settings.Auto && !g.rooms.Baking() {
		if room, list := g.stage(); g.painter.Race(screen, room, list) {
			_ = g.Settings.Change(func(s *settings.Settings) { s.Faster = g.painter.Renderer }) // at worst they race again
		}
	}
	g.painted = screen.Bounds()
	g.draw(screen)
}

func (g *game) draw(screen *ebiten.Image) {
	room, list := g.stage()
	if g.painter.Paint(screen, room, list); g.play == nil || !g.play.bare {
		g.ui.Draw(screen, &g.model)
	}
}

func (g *game) stage() (*light.Room, *view.List) {
	if p := g.play; p != nil {
		p.bare = g.ticks < p.bareUntil
		list := p.frame(g.size, g.ui.Covered())
		if p.label(&g.model.HUD, g.model.Screen); g.model.Screen == ui.ScreenBuild {
			p.labelBuild(&g.model.HUD, g.size.Y)
		}
		g.rooms.Follow(p.World, p.visit.Models())
		around := p.World.Around(p.Me)
		room := g.rooms.Latest(around)
		if p.duty.rebuilding = p.duty.rebuilding && room.Interim; p.Camera.Overhead() {
			p.cutaway.Clear(room, around, list, p.Where().Pos, g.ticks.Seconds())
		}
		return room, list
	}
	c := g.titleCrowd()
	if c.Calm, c.Shot = g.model.Calm, nil; g.dresser != nil {
		c.Shot = new(c.Pose(g.dresser.look))
	}
	list := c.Frame((g.ticks - g.opened).Seconds())
	if c.Shot == nil {
		list.Camera = titleCamera(list.Camera)
	}
	g.rooms.Follow(c.World, nil)
	return g.rooms.Latest(c.World.Layout(state.Lounge)), list
}

// titleCrowd is the bar behind the title.
func (g *game) titleCrowd() *crowd.Crowd {
	const people = 14
	if g.backdrop == nil {
		var err error
		if g.backdrop, err = crowd.New(people); err != nil {
			panic(err) // the built-in lounge is covered by tests
		}
		g.opened = g.ticks
	}
	return g.backdrop
}

// titleCamera looks closer, and puts the counter beside the title's board.
func titleCamera(c view.Camera) view.Camera {
	c.Eye[1], c.Eye[2], c.Target[0], c.Target[1], c.FOV = 2.5, 13.2, 5.2, 1.55, 41
	return c
}

// Layout implements ebiten.Game. The game draws at the display's own resolution.
func (g *game) Layout(width, height int) (int, int) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	g.size = image.Pt(max(1, int(math.Ceil(float64(width)*scale))), max(1, int(math.Ceil(float64(height)*scale))))
	return g.size.X, g.size.Y
}

// Pose implements console.Viewer.
func (g *game) Pose(who state.ID) *rig.Pose { return g.play.scene.Pose(g.play.moment(), who) }

// Window implements console.Viewer.
func (g *game) Window() *console.Window {
	screens := map[ui.Screen]string{
		ui.ScreenPlaying: "playing", ui.ScreenMenu: "menu", ui.ScreenPause: "pause", ui.ScreenQuestion: "question",
		ui.ScreenChat: "chat", ui.ScreenWheel: "wheel", ui.ScreenForm: "form", ui.ScreenBuild: "build",
		ui.ScreenTally: "tally", ui.ScreenBook: "book", ui.ScreenVote: "vote",
	}
	w := &console.Window{
		Screen: screens[g.model.Screen], Hints: []string{}, Width: g.size.X, Height: g.size.Y,
		Scale: g.painter.Scale(), Frames: g.frames, Silent: g.silent,
	}
	if g.lobby != nil && g.model.Screen == ui.ScreenForm {
		w.Screen = "friends"
	} else if g.scout != nil && g.model.Screen == ui.ScreenForm {
		w.Screen = "floor"
	}
	for _, hint := range g.model.HUD.Hints {
		w.Hints = append(w.Hints, hint.Key+": "+hint.Label)
	}
	if coach := g.model.HUD.Shift.Coach; coach.Label != "" {
		w.Hints = append(w.Hints, coach.Label)
	}
	return w
}
