package main

import (
	"fmt"
	"image"
	"image/color"
	"path/filepath"
	"slices"
	"testing"

	"nightcap/cmd/internal/console"
	"nightcap/render/ui"
)

func (d desk) untilBuilt(what string, so func(*console.Building) bool) *console.Building {
	d.t.Helper()
	var built *console.Building
	d.Until(what, func(console.Report) bool {
		built = new(d.building())
		return so(built)
	})
	return built
}

func (d desk) untilPieces(what string, n int) []console.Piece {
	d.t.Helper()
	return d.untilBuilt(what, func(b *console.Building) bool { return len(b.Pieces) == n }).Pieces
}

// panel clicks a control of the build panel, given as much of it as decides where that control is.
func (d desk) panel(m ui.Build, id ui.ID) { d.choose(ui.Model{Screen: ui.ScreenBuild, Build: m}, id) }

func buttons(ids ...ui.ID) (actions []ui.Action) {
	for _, id := range ids {
		actions = append(actions, ui.Action{ID: id})
	}
	return actions
}

// listed is a page of wide buttons under a note of one line, or none.
func listed(note string, ids ...ui.ID) ui.Build {
	page := ui.Build{Note: note}
	for _, id := range ids {
		page.Rows = append(page.Rows, ui.Row{ID: id, Kind: ui.RowButton})
	}
	return page
}

// The room's own kinds come first in their group, whatever the catalogue grows to.
const emptyRoom = `
size = [14, 14]
entrance = { at = [7, 8], heading_deg = 270 }
[furniture.seat]
model = "chair"
label = "1"
group = "Seats"
solids = [{ size = [0.47, 0.48, 0.47] }]
seats = [{ name = "seat", kind = "chair", at = [0, 0.48, 0], approach = [0.8, 0], heading_deg = 0 }]
[furniture.light]
model = "floor-lamp"
label = "2"
group = "Seats"
solids = [{ size = [0.3, 1.45, 0.3] }]
lights = [{ at = [0, 1.66, 0], color = "#FFC07A", strength = 0.8, range = 3.8 }]
`

func TestFurnishingARoomByMouseAndExportingIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "room.toml")
	write(t, path, emptyRoom)
	d := openDesk(t, "play", path)
	catalogue := ui.Build{
		Links: buttons("wires", "more"), Tabs: buttons("a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l"),
		Wares: []ui.Ware{{ID: "seat"}, {ID: "light"}}, CanUndo: true, CanRedo: true,
	}
	left, middle, far := image.Pt(200, 380), image.Pt(360, 330), image.Pt(600, 300)
	onto := func(at image.Point) image.Point { return at.Sub(image.Pt(0, 25)) }

	d.keys("b")
	d.untilScreen("build")
	d.Do("wait 1.5") // for the camera to rise
	d.panel(catalogue, "seat")
	d.click(left)
	d.click(left.Add(image.Pt(0, -25)))
	equal(t, "a seat, and none inside it", d.untilPieces("a click placed a seat", 1)[0].Heading, 90)
	d.keys("r")
	d.click(middle)
	equal(t, "a seat turned by R", d.untilPieces("a click placed another", 2)[1].Heading, 135)
	d.keys("ctrl+z")
	d.untilPieces("Ctrl+Z undid it", 1)
	d.panel(catalogue, ui.IDRedo)
	d.untilPieces("Redo put it back", 2)
	d.panel(catalogue, "light")
	d.click(far)
	d.untilPieces("a click placed a lamp", 3)
	d.keys("Escape")

	d.click(onto(middle))
	d.keys("Delete")
	d.untilPieces("Delete removed what was selected", 2)
	d.panel(catalogue, ui.IDUndo)
	d.untilPieces("Undo put it back", 3)

	d.click(onto(left))
	piece := listed("", "wires", "tags")
	piece.Tools, piece.Swatches, piece.Rows[1].Kind = buttons("move", "turn", "copy", "remove"), make([]color.RGBA, 16), ui.RowText
	d.panel(piece, ui.Swatch(1))
	d.panel(piece, "tags")
	d.hand("type", "--delay", "60", "Best, best window")
	d.keys("Return")
	d.untilBuilt("it was recoloured and tagged", func(b *console.Building) bool {
		return slices.ContainsFunc(b.Pieces, func(p console.Piece) bool {
			return p.ID == "seat-1" && p.Color == "#9C2F45" && fmt.Sprint(p.Tags) == "[best window]"
		})
	})
	d.panel(piece, "wires")
	d.panel(listed("", "new"), "new")
	d.panel(listed("When", "sat-on"), "sat-on")
	d.click(onto(far))
	d.panel(listed("When", "toggle"), "toggle")
	built := d.untilBuilt("it was wired", func(b *console.Building) bool { return len(b.Wires) == 1 })
	equal(t, "the wire", built.Wires[0], [4]string{"seat-1", "sat-on", "light-1", "toggle"})

	d.keys("Escape Escape")
	d.panel(catalogue, "more")
	d.panel(listed("", "grid", "turn", "builders", "name", "export"), "export")
	exported := filepath.Join(d.data, "exports", "my-bar", "my-bar.toml")
	d.Until("it was exported", func(console.Report) bool { found, _ := filepath.Glob(exported); return len(found) == 1 })
	d.keys("b")
	d.untilScreen("playing")
	loaded := headless(t, t.TempDir(), "play", exported).building()
	equal(t, "the export", fmt.Sprint(loaded), fmt.Sprint(*built))
}
