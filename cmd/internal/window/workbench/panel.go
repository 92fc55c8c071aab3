package workbench

import (
	"strings"
	"unicode"

	"nightcap/render/ui"
)

// typing is what has been typed into a field, and is made one change once the player leaves it.
type typing struct {
	field ui.ID
	text  string
	done  func(text string)
}

// Typed says which field the player is in now, if any.
func (b *Bench) Typed(field ui.ID) {
	if t := b.typing; t.done != nil && t.field != field {
		b.typing = typing{}
		t.done(t.text)
	}
}

// Choose acts on what was chosen on the panel.
func (b *Bench) Choose(c ui.Choice) {
	if c.Kind != ui.ChoseName && c.Kind != ui.ChoseNothing {
		b.Typed("")
	}
	switch act := b.acts[c.ID]; {
	case c.Kind == ui.ChoseClose:
		b.Back()
	case c.Kind == ui.ChoseLeave:
		b.Close()
	case act != nil:
		act(c)
	}
}

// Describe fills in the panel.
func (b *Bench) Describe(m *ui.Build) {
	builder := b.visit.Builder
	*m = ui.Build{
		Inner: true, Links: m.Links[:0], Tabs: m.Tabs[:0], Tools: m.Tools[:0], Swatches: m.Swatches[:0], Wares: m.Wares[:0], Rows: m.Rows[:0],
		CanUndo: builder.CanUndo(), CanRedo: builder.CanRedo(),
	}
	clear(b.acts)
	b.restock()
	if m.CanUndo {
		b.action(ui.IDUndo, "", func() { builder.Undo(b.ruled) })
	}
	if m.CanRedo {
		b.action(ui.IDRedo, "", func() { builder.Redo(b.ruled) })
	}
	switch p := b.piece(); {
	case b.wire != nil:
		b.describeWiring(m)
	case b.page == wiresPage:
		b.describeWires(m, p)
	case b.page == barPage:
		b.describeBar(m)
	case b.page == seatsPage && p != nil:
		b.describeSeats(m, p)
	case b.page == filterPage && p != nil:
		b.describeFilters(m, p)
	case b.page == targetPage && p != nil:
		b.describeTarget(m, p)
	case p != nil:
		b.describePiece(m, p)
	default:
		b.describeCatalogue(m)
	}
}

func (b *Bench) action(id ui.ID, label string, do func()) ui.Action {
	b.acts[id] = func(ui.Choice) { do() }
	return ui.Action{ID: id, Label: label}
}

// option is a row that is one wide button.
func (b *Bench) option(id ui.ID, label string, do func()) ui.Row {
	return ui.Row{ID: b.action(id, "", do).ID, Kind: ui.RowButton, Value: label}
}

// entry is a row that describes something, with a button that gets rid of it.
func (b *Bench) entry(id ui.ID, label, detail, verb string, do func()) ui.Row {
	return ui.Row{Kind: ui.RowButtons, Label: label, Detail: detail, Buttons: [2]ui.Action{b.action(id, verb, do)}}
}

// steps is a row that goes round n values, of which value is the at'th.
func (b *Bench) steps(id ui.ID, label, value string, at, n int, set func(int)) ui.Row {
	b.acts[id] = func(c ui.Choice) { set((max(at, 0) + c.By + n) % n) }
	return ui.Row{ID: id, Label: label, Value: value}
}

// text makes a row a field.
func (b *Bench) text(row ui.Row, done func(string)) ui.Row {
	b.acts[row.ID] = func(c ui.Choice) {
		b.Typed(c.ID)
		b.typing = typing{c.ID, c.Text, done}
	}
	row.Kind = ui.RowText
	return row
}

// spoken turns a name such as "floor-lamp" into "Floor lamp".
func spoken[T ~string](name T) string {
	words := []rune(strings.NewReplacer("-", " ", "_", " ").Replace(string(name)))
	if len(words) > 0 {
		words[0] = unicode.ToUpper(words[0])
	}
	return string(words)
}
