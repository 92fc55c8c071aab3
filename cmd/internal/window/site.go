package window

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"nightcap/game/shift"
	"nightcap/game/state"
	"nightcap/render/ui"
)

// The rows of the form that chooses a floor.
const (
	idSize     ui.ID = "size"
	idSeed     ui.ID = "seed"
	idDice     ui.ID = "dice"
	idRelocate ui.ID = "relocate"
)

// scout is the site that a player is choosing, and the screen that they came from.
type scout struct {
	state.Site
	back ui.Screen
}

// rolled is a seed that is easy to say to a friend.
func rolled() string {
	first := []string{"amber", "brass", "velvet", "neon", "smoky", "salty", "golden", "midnight", "rainy", "lucky", "sleepy", "copper"}
	second := []string{"olive", "lantern", "kettle", "piano", "pepper", "saucer", "moth", "lemon", "ladle", "cellar", "cherry", "walnut"}
	return fmt.Sprint(first[rand.N(len(first))], " ", second[rand.N(len(second))], " ", 1+rand.N(999))
}

func (g *game) chooseFloor() {
	site := g.play.World.Run().Site
	g.scout = &scout{state.Site{Size: cmp.Or(site.Size, state.Medium), Seed: cmp.Or(site.Seed, rolled())}, g.model.Screen}
	g.model.Screen = ui.ScreenForm
}

func (s *scout) describe(m *ui.Form, w *state.World) {
	const longest = 1000
	*m = ui.Form{
		Title: "Where shall we open?", Close: "Cancel", Go: ui.Action{ID: idRelocate, Label: "Start day 1 here"},
		Note: "The same size and seed give everyone the same floor.",
		Rows: append(m.Rows[:0], ui.Row{ID: idSize, Label: "Floor", Value: either(s.Size == 0, "This bar", "A "+s.Size.String()+" floor, from the seed")},
			ui.Row{ID: idSeed, Kind: ui.RowText, Label: "Seed", Value: s.Seed, Hint: "Any words or numbers", Limit: longest},
			ui.Row{ID: idDice, Kind: ui.RowButton, Label: "Or leave it to chance", Value: "Roll the dice"}),
	}
	if s.Size == 0 {
		m.Note = "The run is played in a copy of the bar, so the seed does not matter."
	}
	if w.Run().Phase == state.Preparing && w.Stocks.Len() > 0 {
		m.Note += " The run starts afresh, without what you have bought."
	}
}

// survey acts on what was chosen on that form.
func (g *game) survey(c ui.Choice) {
	const sizes = int(state.Large) + 1
	switch s := g.scout; {
	case c.Kind == ui.ChoseClose:
		g.model.Screen, g.scout = s.back, nil
	case c.ID == idSize:
		s.Size = state.Size((int(s.Size) + c.By + sizes) % sizes)
	case c.ID == idSeed:
		s.Seed, s.Size = c.Text, cmp.Or(s.Size, state.Medium)
	case c.ID == idDice:
		s.Seed, s.Size = rolled(), cmp.Or(s.Size, state.Medium)
	case c.ID == idRelocate:
		g.model.Screen, g.scout, g.play.duty.tallying = ui.ScreenPlaying, nil, false
		g.play.Pause(false)
		g.play.Ask(shiftIntent(shift.Command{Op: shift.Relocate, Site: shift.Tidy(s.Site)}))
	}
}
