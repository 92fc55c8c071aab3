// Package window is the game in a window: the Ebitengine loop, its screens, and keys and mouse.
package window

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"runtime"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"nightcap/cmd/internal/console"
	"nightcap/cmd/internal/crowd"
	"nightcap/cmd/internal/paint"
	"nightcap/cmd/internal/settings"
	"nightcap/cmd/internal/visit"
	"nightcap/game/state"
	"nightcap/net/invite"
	"nightcap/render/scene"
	"nightcap/render/sound"
	"nightcap/render/ui"
)

// ErrNoDisplay says that no window could be opened.
var ErrNoDisplay = errors.New("no window can be opened here; start the game on a desktop, or add --headless to play from the console")

// Options is how the window starts.
type Options struct {
	Config   visit.Config
	Settings *settings.File[settings.Settings]
	Renderer settings.Renderer
	Size     image.Point
	// Open, if set, goes straight to a bar rather than to the title.
	Open func(visit.Config) (*visit.Visit, error)
	// Join, if set, goes straight to a friend's bar.
	Join *invite.Invitation
	// In and Out, if set, are a console.
	In  io.Reader
	Out io.Writer
	// Notices are shown at the start.
	Notices []string
}

// game is the program's one Ebitengine game.
type game struct {
	Options
	ctx     context.Context
	painter *paint.Painter
	rooms   scene.Rooms
	ui      *ui.UI
	model   ui.Model
	console *console.Console // nil without one
	size    image.Point
	frames  int
	ticks   state.Tick
	started bool
	quit    bool
	failure error // of opening the bar that the command line named

	buttons    buttons
	pacer      pacer
	painted    image.Rectangle
	fullscreen bool
	sound      *sound.Player
	silent     bool // and the player has been told
	errands    sync.WaitGroup
	news       chan string // from errands
	overlays

	bars     bars
	backdrop *crowd.Crowd // behind the title
	opened   state.Tick
	joining  *joining
	play     *play // nil outside a bar
}

// overlays is what is kept for each screen while it is open.
type overlays struct {
	tuner   *tuner
	dresser *dresser
	lobby   *lobby
	asking  *asking
	scout   *scout
}

// Run opens the window and returns when it closes.
func Run(ctx context.Context, o Options) error {
	if faster := o.Settings.Value.Faster; o.Renderer == settings.Auto && (faster == settings.GPU || faster == settings.CPU) {
		o.Renderer = faster
	}
	g := &game{Options: o, ctx: ctx, size: o.Size, news: make(chan string, 1)}
	var err error
	if g.painter, err = paint.New(o.Renderer); err != nil {
		return err
	}
	if g.ui, err = ui.New(); err != nil {
		return err
	}
	err = Open(g, o.Size, func() bool { return g.started })
	if g.errands.Wait(); g.started {
		g.sound.Close()
	}
	return errors.Join(err, g.end())
}

// Open runs a game in the window. If that fails before the game has started, there was no display.
func Open(g ebiten.Game, size image.Point, started func() bool) error {
	const smallestWidth, smallestHeight = 320, 180
	ebiten.SetWindowTitle("Nightcap")
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(smallestWidth, smallestHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(int(state.Second))
	err := ebiten.RunGameWithOptions(paint.Opaque{Game: g}, &ebiten.RunGameOptions{X11ClassName: "Nightcap", X11InstanceName: "nightcap"})
	switch {
	case err == nil || started():
		return err
	case runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "":
		return ErrNoDisplay
	}
	return fmt.Errorf("%w (%w)", ErrNoDisplay, err)
}

// start waits for the first tick, so that nothing is hosted or announced by a game that has no window.
func (g *game) start() error {
	g.started, g.sound = true, sound.New()
	g.apply()
	if g.In != nil {
		g.console = console.New(g.In, g.Out, g, g.Settings)
	}
	for _, notice := range g.Notices {
		g.ui.Warn(visit.Sentence(errors.New(notice)))
	}
	if g.Join == nil && g.Open == nil {
		return nil
	}
	arrive := func() {
		if g.Join != nil {
			g.connect(*g.Join)
			return
		}
		v, err := g.Open(g.Config)
		if g.failure = err; err == nil {
			g.enter(v)
		}
	}
	// A script, or someone who has given a name, is not kept at the mirror.
	if g.In != nil || g.Config.Name != "" {
		arrive()
	} else {
		g.onceDressed(arrive)
	}
	return g.failure
}

// Update implements ebiten.Game.
func (g *game) Update() error {
	if !g.started {
		if err := g.start(); err != nil {
			return err
		}
	}
	g.ticks++
	if g.play != nil {
		if err := g.play.visit.Hear(); err != nil {
			g.leave(visit.Sentence(err))
		} else {
			g.play.follow()
		}
	}
	if err := cmp.Or(g.awaitJoin(), g.failure); err != nil {
		return err
	}
	g.watchSettings()
	g.model.Deaf = g.tuner != nil && g.tuner.binding != nil
	g.choose(g.ui.Update(&g.model))
	g.catch()
	free := (g.model.Screen == ui.ScreenPlaying || g.model.Screen == ui.ScreenBuild) && !g.ui.WantsPointer()
	if g.buttons.read(free); g.model.Deaf && g.tuner != nil {
		g.awaitKey()
	}
	if g.console != nil && g.Join == nil {
		g.console.Step(nil)
		g.quit = g.quit || g.console.Quit
	}
	if g.quit || g.ctx.Err() != nil {
		return ebiten.Termination
	}
	if g.play != nil {
		g.tickPlay(free)
	}
	g.describe()
	g.listen()
	return nil
}

// describe fills in what the interface shows in or out of a bar.
func (g *game) describe() {
	switch g.model.Title.Name = cmp.Or(g.Config.Name, g.Config.Character.Value.Name); {
	case g.tuner != nil:
		g.describeSettings(&g.model.Form)
	case g.dresser != nil:
		g.dresser.describe(&g.model.Form)
	case g.scout != nil:
		g.scout.describe(&g.model.Form, g.play.World)
	case g.lobby != nil:
		g.describeLobby(&g.model.Form)
	}
	if g.model.Screen == ui.ScreenJoin {
		g.describeJoin(&g.model.Join)
	}
	if g.model.Screen == ui.ScreenTitle {
		g.chosenBar()
		g.model.Title.Bar = g.bars.name
	}
	if len(g.news) > 0 {
		g.ui.Notify(<-g.news)
	}
}

// report tells the player of an error, if there is one.
func (g *game) report(err error) {
	if err != nil {
		g.ui.Warn(visit.Sentence(err))
	}
}
