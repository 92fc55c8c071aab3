package console

import (
	"context"
	"errors"
	"image"
	"io"
	"math"
	"time"

	"nightcap/cmd/internal/control"
	"nightcap/cmd/internal/settings"
	"nightcap/cmd/internal/visit"
	"nightcap/game/state"
	"nightcap/render/rig"
	"nightcap/render/scene"
	"nightcap/render/still"
)

// Headless plays a visit with no window until the commands or the context end it, and closes it.
func Headless(ctx context.Context, v *visit.Visit, prefs *settings.File[settings.Settings], in io.Reader, out io.Writer, size image.Point) (err error) {
	b := blind(v, size, func(viewer Viewer) *Console { return New(in, out, viewer, prefs) })
	c := b.console
	defer func() {
		c.Exit()
		err = errors.Join(err, v.Close())
	}()

	for due := time.Now(); ctx.Err() == nil; {
		if err := v.Hear(); err != nil {
			return err
		}
		if v.Stepped() {
			c.Step(ctx.Done())
		} else {
			c.Step(nil)
		}
		if c.Quit || ctx.Err() != nil {
			break
		}
		b.player.Tick(c.Held)
		if v.Stepped() {
			v.Step()
			continue
		}
		// Ticks that a busy machine missed are made up, unless it was away for long.
		if due = due.Add(visit.Period); time.Since(due) > time.Second {
			due = time.Now()
		}
		time.Sleep(time.Until(due))
	}
	return nil
}

// blindViewer poses and draws only when it is asked to.
type blindViewer struct {
	console  *Console
	player   *control.Player
	scene    *scene.Scene
	rooms    scene.Rooms
	size     image.Point
	pictured state.Tick
}

// blind enters a visit with a console that has no window.
func blind(v *visit.Visit, size image.Point, open func(Viewer) *Console) *blindViewer {
	b := &blindViewer{size: size, player: control.New(v.Guest), scene: scene.New()}
	b.console, b.player.Benchless = open(b), true
	b.scene.Stock(v.Models())
	b.rooms.Follow(v.World, v.Models())
	b.console.Enter(v, b.player)
	return b
}

func (b *blindViewer) moment() scene.Moment {
	w := b.player.World
	return scene.Moment{World: w, Me: b.player.Me, Seconds: w.Now.Seconds(), Where: w.Where, Calm: b.console.prefs.Value.ReducedMotion}
}

func (*blindViewer) Window() *Window { return nil }

func (b *blindViewer) Pose(who state.ID) *rig.Pose { return b.scene.Pose(b.moment(), who) }

func (b *blindViewer) Picture() image.Image {
	p := b.player
	p.Camera.FOV = float32(b.console.prefs.Value.FOV)
	passed := float32((p.World.Now - b.pictured).Seconds())
	if b.pictured = p.World.Now; passed == 0 {
		passed = math.MaxFloat32 // so that a second picture shows where the camera is going
	}
	list := b.scene.List(b.moment(), p.View(p.Where(), passed))
	return still.Picture(b.rooms.Finished(p.World.Around(p.Me)), list, b.size.X, b.size.Y)
}
