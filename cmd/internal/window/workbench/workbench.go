// Package workbench is build mode as the player works it: what is in hand or selected, the panel, and what is drawn
// over the bar. It reads no device, and changes the bar only through the visit's Builder.
package workbench

import (
	"errors"
	"image"
	"slices"

	"github.com/quasilyte/gsignal"

	"nightcap/cmd/internal/visit"
	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/door"
	"nightcap/game/layout"
	"nightcap/game/recipe"
	"nightcap/game/refusal"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/render/scene"
	"nightcap/render/ui"
)

// Input is one tick of the player's hands.
type Input struct {
	Ray                 *space.Ray    // nil unless they point into the bar
	Yaw                 space.Heading // of the camera
	Click               bool
	Grab, Holding       bool // a drag has begun on what Grabs; the button is still down
	Turn                int  // -1, 0 or 1 step
	Spin                int  // the same, for as long as the key is held
	Free                bool // of the grid
	Lift, Twin, Discard bool // the selected piece
}

type page uint8

const (
	cataloguePage page = iota
	piecePage
	wiresPage // of the selected piece, or else of the bar
	seatsPage
	barPage
	filterPage
	targetPage
)

// Bench is build mode for one visit. It belongs to the visit's goroutine.
type Bench struct {
	// Told is emitted with news, and Refused with why something was not done.
	Told    gsignal.Event[string]
	Refused gsignal.Event[error]
	// Taken is emitted when the next step is in the bar rather than on the panel, and Made when a change is sent.
	Taken, Made gsignal.Event[gsignal.Void]
	// Picture is of something from the kitchen, or nil until it is ready.
	Picture func(recipe.Parts) image.Image

	visit *visit.Visit
	data  string // the game's folder
	open  bool
	stock stock
	shelf shelf

	page              page
	group             bar.Group
	selected, hovered state.ID
	hand              *hand
	wire              *bar.Wire // as far as it has been made
	room, sent        *uint8    // that an inserter should leave, until the host has ruled
	seat              seatDraft
	imports           imports
	typing            typing
	exportAs          string
	grid, turn        int // indices into gridSteps and turnSteps

	ray    *space.Ray
	eye    space.Vec // as of the last ray
	yaw    space.Heading
	acts   map[ui.ID]func(ui.Choice) // of the panel as last described
	sketch scene.Sketch
}

// New is a closed bench. Exports go under the data folder.
func New(v *visit.Visit, data string) *Bench {
	return &Bench{visit: v, data: data, grid: 1, turn: 1, exportAs: folderName(""), acts: map[ui.ID]func(ui.Choice){}}
}

// Open begins build mode, or says why the player may not build.
func (b *Bench) Open() error {
	err := build.Permission(b.visit.World, b.visit.Me)
	b.open = err == nil
	return err
}

// IsOpen reports whether the player is building.
func (b *Bench) IsOpen() bool { return b.open }

// Close ends build mode. What was typed is kept, and what was in hand goes back.
func (b *Bench) Close() {
	b.Typed("")
	b.show(cataloguePage, "")
	b.open = false
}

func (b *Bench) show(p page, selected state.ID) {
	b.Typed("")
	b.page, b.selected, b.hand, b.wire, b.room, b.seat = p, selected, nil, nil, nil, seatDraft{}
}

// Back goes out by one level, and from the last closes the bench.
func (b *Bench) Back() {
	switch {
	case b.hand != nil:
		b.hand = nil
	case b.wire != nil:
		b.unwind()
	case b.page == cataloguePage:
		b.Close()
	case b.page != piecePage && b.selected != "":
		b.show(piecePage, b.selected)
	default:
		b.show(cataloguePage, "")
	}
}

func (b *Bench) layout() *layout.Layout { return b.visit.World.Layout(state.Lounge) }

// owner reports whether the player may import, export and say who builds. During a run nobody may.
func (b *Bench) owner() bool {
	return door.RankOf(b.visit.World, b.visit.Me) == door.Owner && !b.visit.World.Running()
}

// piece is the selected one, or nil.
func (b *Bench) piece() *bar.Piece { return b.layout().Piece(b.selected) }

// Grabs reports whether a drag from here would move the selected piece or lay belts, rather than turn the camera.
func (b *Bench) Grabs() bool {
	return b.drags() || b.page == piecePage && b.hand == nil && b.wire == nil && b.hovered == b.selected
}

// Tick passes one tick. A closed bench only finishes its imports.
func (b *Bench) Tick(in Input) {
	if b.tendImports(); !b.open {
		return
	}
	if err := b.Open(); err != nil {
		if b.Close(); !errors.Is(err, refusal.NotPrep) { // the banner says that service has begun
			b.Refused.Emit(err)
		}
		return
	}
	b.restock()
	if b.selected != "" && b.piece() == nil {
		b.show(cataloguePage, "") // removed, by anyone
	}
	b.settleRoom()
	if b.ray, b.yaw, b.hovered = in.Ray, in.Yaw, ""; in.Ray != nil {
		b.eye = in.Ray.From
	}
	switch {
	case b.hand != nil:
		b.carry(in)
	case b.page == seatsPage:
		b.markSeat(in)
	default:
		b.point(in)
	}
	b.draw()
}

// point works an empty hand.
func (b *Bench) point(in Input) {
	if in.Ray != nil {
		b.hovered = b.pick(*in.Ray)
	}
	p := b.piece()
	switch {
	case b.wire != nil:
		if in.Click && b.hovered != "" {
			b.lead(b.hovered)
		}
	case b.page == targetPage:
		if in.Click && b.hovered != "" {
			b.aim(b.hovered)
		}
	case p != nil && (in.Grab || in.Lift || in.Click && b.Grabs()):
		b.lift(p, in.Grab)
	case in.Click && b.hovered != "":
		b.show(piecePage, b.hovered)
	case in.Click:
		b.show(cataloguePage, "")
	case p == nil:
	case in.Turn != 0:
		b.turnPiece(in.Turn)
	case in.Twin:
		b.take(p.Place)
	case in.Discard:
		b.make(b.visit.Builder.Remove(b.selected), nil)
	}
}

func matters(c build.Change) bool {
	return c.Wire != nil || !table.Same(c.Before, c.After) || !table.Same(c.Was, c.Is)
}

// make sends changes, and calls done, if that is anything, once they are in the world.
func (b *Bench) make(changes []build.Change, done func()) {
	if !slices.ContainsFunc(changes, matters) {
		return
	}
	if err := b.refusal(changes); err != nil {
		b.Refused.Emit(err)
		return
	}
	b.Made.Emit(gsignal.Void{})
	b.visit.Builder.Make(changes, func(err error) {
		if b.ruled(err); err == nil && done != nil {
			done()
		}
	})
}

func (b *Bench) ruled(err error) {
	if err != nil {
		b.Refused.Emit(err)
	}
}

func (b *Bench) edit(change func(*bar.Place)) { b.make(b.visit.Builder.Edit(b.selected, change), nil) }
