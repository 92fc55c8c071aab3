package workbench

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/quasilyte/gsignal"

	"nightcap/game/bar"
	"nightcap/game/state"
	"nightcap/render/ui"
)

var errInert = errors.New("that cannot do anything; choose a door, a lamp or another device")

func counted(label string, n int) string {
	if n == 0 {
		return label + "…"
	}
	return fmt.Sprintf("%s (%d)…", label, n)
}

// wiresOf lists the wires from and to a piece, or with none, all the bar's.
func (b *Bench) wiresOf(p *bar.Piece) (wires []bar.Wire) {
	for _, w := range b.visit.World.Wires.All() {
		if p == nil || p.Answers(w.From) || p.Answers(w.To) {
			wires = append(wires, w)
		}
	}
	return wires
}

// answering lists the pieces that answer to a word.
func (b *Bench) answering(word bar.Tag) (pieces []*bar.Piece) {
	l := b.layout()
	for i := range l.Pieces {
		if l.Pieces[i].Answers(word) {
			pieces = append(pieces, &l.Pieces[i])
		}
	}
	return pieces
}

func hookWords(h bar.Hook) string {
	if h == bar.ReachedEnd {
		return "at either end"
	}
	if h == bar.StoodUp {
		return "stood up from"
	}
	return strings.ToLower(spoken(h))
}

func deedWords(d bar.Deed) string {
	if d == bar.DoOn || d == bar.DoOff {
		return "Switch " + string(d)
	}
	return spoken(d)
}

func cause(w bar.Wire) string { return fmt.Sprintf("When %s is %s", w.From, hookWords(w.On)) }

func (b *Bench) describeWires(m *ui.Build, p *bar.Piece) {
	m.Title = "Wires"
	wires := b.wiresOf(p)
	if p == nil {
		m.Note = "A wire has one thing do something when something happens to another. Select a piece to start one from it."
		m.Rows = append(m.Rows, b.option("new", "From a special, an area or a tag…", func() { b.wire = &bar.Wire{} }))
	} else if m.Title = "Wires of " + p.ID; len(p.Hooks()) > 0 {
		m.Rows = append(m.Rows, b.option("new", "New wire from here…", func() { b.wire = &bar.Wire{From: bar.Tag(p.ID)} }))
	}
	for _, w := range wires {
		m.Rows = append(m.Rows, b.entry(ui.ID("cut/"+w.Key()), deedWords(w.Do)+" "+string(w.To), cause(w), "Cut", func() {
			b.make(b.visit.Builder.Wire(w, true), nil)
		}))
	}
}

// terminals is what the ends of a wire can name just now.
func (b *Bench) terminals() bar.Terminals {
	w, f := b.visit.World, bar.File{Furniture: map[bar.Kind]bar.Furniture{}}
	for _, p := range b.layout().Pieces {
		f.Places, f.Furniture[p.Kind] = append(f.Places, p.Place), p.Furniture
	}
	for id := range w.Areas.All() {
		f.Areas = append(f.Areas, bar.Area{ID: string(id)})
	}
	f.Menu = w.Venues.At(state.Lounge).Menu
	return bar.TerminalsOf(&f)
}

// describeWiring asks for the first part of the wire that it lacks.
func (b *Bench) describeWiring(m *ui.Build) {
	w, ends := b.wire, b.terminals()
	// Pieces are clicked, so only other words are listed.
	words := func(fits func(bar.Terminal) bool) (words []bar.Tag) {
		for word, end := range ends {
			if fits(end) && b.layout().Piece(state.ID(word)) == nil {
				words = append(words, word)
			}
		}
		slices.Sort(words)
		return words
	}
	switch {
	case w.From == "":
		m.Title, m.Note = "From what?", "Click a piece, or choose one of these."
		for _, word := range words(func(t bar.Terminal) bool { return len(t.Hooks) > 0 }) {
			m.Rows = append(m.Rows, b.option(ui.ID("from/"+word), b.explain(word), func() { w.From = word }))
		}
	case w.On == "":
		m.Title, m.Note = "When?", fmt.Sprintf("When %s is…", w.From)
		for _, hook := range ends[w.From].Hooks {
			m.Rows = append(m.Rows, b.option(ui.ID("on/"+hook), spoken(hookWords(hook)), func() {
				w.On = hook
				b.Taken.Emit(gsignal.Void{})
			}))
		}
	case w.To == "":
		m.Title, m.Note = "To what?", cause(*w)+"… Click the piece that should answer"
		for _, word := range words(func(t bar.Terminal) bool { return len(t.Deeds) > 0 }) {
			m.Rows = append(m.Rows, b.option(ui.ID("to/"+word), b.explain(word), func() { w.To = word }))
		}
		m.Note += map[bool]string{true: ".", false: ", or choose a tag."}[len(m.Rows) == 0]
	default:
		m.Title, m.Note = "Do what?", cause(*w)+"…"
		for _, deed := range ends[w.To].Deeds {
			m.Rows = append(m.Rows, b.option(ui.ID("do/"+deed), deedWords(deed)+" "+string(w.To), func() {
				if w.Do, b.wire = deed, nil; !b.visit.World.Wires.Has(w.Key()) {
					b.make(b.visit.Builder.Wire(*w, false), nil)
				}
			}))
		}
	}
}

// explain says what a word that is no piece's id stands for.
func (b *Bench) explain(word bar.Tag) string {
	w := b.visit.World
	if item, ok := w.Item(bar.ItemID(word)); ok {
		return spoken(item.Kind) + ": " + item.Name
	} else if w.Areas.Has(state.ID(word)) {
		return "Area: " + string(word)
	}
	return "Tag: " + string(word)
}

// takes reports whether a click on a piece would give the wire its next part, or a machine its target.
func (b *Bench) takes(p *bar.Piece) bool {
	if b.wire == nil {
		return b.targets(p)
	}
	return b.wire.From == "" && len(p.Hooks()) > 0 || b.wire.On != "" && len(p.Deeds()) > 0
}

// lead takes the wire to a piece.
func (b *Bench) lead(id state.ID) {
	switch w := b.wire; {
	case !b.takes(b.layout().Piece(id)):
		if w.On != "" {
			b.Refused.Emit(errInert)
		}
	case w.From == "":
		w.From = bar.Tag(id)
	default:
		w.To = bar.Tag(id)
	}
}

// unwind takes back the wire's last part.
func (b *Bench) unwind() {
	switch w := b.wire; {
	case w.To != "":
		w.To = ""
	case w.On != "":
		w.On = ""
	case w.From != "" && b.selected == "":
		w.From = ""
	default:
		b.wire = nil
	}
}
