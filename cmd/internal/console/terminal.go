package console

import (
	"bytes"
	"image"
	"io"
	"strings"

	"nightcap/cmd/internal/settings"
	"nightcap/cmd/internal/visit"
)

// Terminal is a headless console whose owner passes the time, so that one goroutine can play many in step. To be
// quick, it tells of what has come near only when a key changes.
type Terminal struct {
	viewer *blindViewer
	lines  chan string
	out    bytes.Buffer
}

// NewTerminal takes control of a visit whose bar has arrived.
func NewTerminal(v *visit.Visit, prefs *settings.File[settings.Settings], size image.Point) *Terminal {
	t := &Terminal{lines: make(chan string, 1)}
	t.viewer = blind(v, size, func(viewer Viewer) *Console { return fed(t.lines, &t.out, viewer, prefs) })
	t.viewer.player.Heedless = true
	return t
}

// Type gives a command, which must not be blank, once the last has had its reply.
func (t *Terminal) Type(line string) { t.lines <- strings.TrimSpace(line) }

// Step runs the command until it needs a tick to pass, and reports whether it has replied.
func (t *Terminal) Step() (replied bool) {
	c := t.viewer.console
	c.Step(nil)
	return c.resume == nil
}

// Output is the lines that have been written and not yet read.
func (t *Terminal) Output() io.Reader { return &t.out }

// Tick passes one for the player.
func (t *Terminal) Tick() { t.viewer.player.Tick(t.viewer.console.Held) }

// Close abandons any command.
func (t *Terminal) Close() { t.viewer.console.Exit() }
