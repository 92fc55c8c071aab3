package workbench

import "nightcap/render/ui"

// Keys is what is printed on the controls. One that is empty is not offered.
type Keys struct{ Click, Drag, Turn, Free, Lift, Twin, Discard, Undo, Panel, Back string }

// Hints adds what the controls would do now.
func (b *Bench) Hints(hints []ui.Binding, k Keys) []ui.Binding {
	add := func(key, label string) {
		if key != "" {
			hints = append(hints, ui.Binding{Key: key, Label: label})
		}
	}
	back := "Back"
	switch {
	case b.hand != nil:
		add(k.Click, "Put it here")
		if b.drags() {
			add(k.Drag, "Lay a row")
		}
		add(k.Turn, "Turn")
		add(k.Free, "Hold for no snapping")
		back = "Put it back"
	case b.picking():
		add(k.Click, "Choose")
	case b.page == seatsPage:
		add(k.Click, "Mark a seat")
		add(k.Turn, "Turn it")
	case b.page == piecePage:
		add(k.Lift, "Move")
		add(k.Turn, "Turn")
		add(k.Twin, "Copy")
		if p := b.piece(); p != nil {
			_, whole := b.parting(p.Kind)
			add(k.Discard, whole)
		}
	case b.page == cataloguePage:
		back = "Stop building"
		fallthrough
	default:
		add(k.Click, "Select a piece")
	}
	if b.hand == nil {
		add(k.Panel, "Use the panel")
	}
	if b.visit.Builder.CanUndo() {
		add(k.Undo, "Undo")
	}
	add(k.Back, back)
	return hints
}

// Label goes beside the pointer: what is under it, what a click would cost, or why a click there would be refused.
func (b *Bench) Label() (name string, why error) {
	switch h, p := b.hand, b.layout().Piece(b.hovered); {
	case h != nil && h.aimed && h.placed == nil:
		return b.quote(h), h.why
	case p != nil && b.hovered != b.selected && (!b.picking() || b.takes(p)):
		return Name(p.Kind, p.Furniture), nil
	}
	return "", b.seat.why
}
