package workbench

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/quasilyte/gsignal"

	"nightcap/game/bar"
	"nightcap/game/machine"
	"nightcap/game/recipe"
	"nightcap/game/state"
	"nightcap/render/ui"
)

var errNoStation = errors.New("only a station or a dining table will do; those are ringed")

// describeMachine adds the settings of an inserter, a flinger or a sensor.
func (b *Bench) describeMachine(m *ui.Build, p *bar.Piece) {
	switch f := &p.Furniture; {
	case f.Station == bar.Inserter:
		m.Rows = append(m.Rows, b.filterRow(p, "Takes"), b.roomRow(p))
	case f.Station == bar.Flinger:
		m.Rows = append(m.Rows, b.targetRow(p, "Lobs at", "Nothing yet"))
		if p.To != "" && !machine.Reaches(b.visit.World, b.selected) {
			m.Note = fmt.Sprintf("It cannot reach that. A target must be within %d m, with no wall in between.", machine.Range)
		}
	case f.Device == bar.Sensor:
		senses, words := []bar.Sense{bar.Holding, bar.IsFull, bar.IsEmpty}, []string{"It holds…", "It is full", "It is empty"}
		at := max(0, slices.Index(senses, p.When))
		m.Rows = append(m.Rows, b.targetRow(p, "Watches", "The station ahead"), b.steps("when", "On while", words[at], at, len(senses), func(i int) {
			b.edit(func(p *bar.Place) { p.When = senses[i] })
		}))
		if senses[at] == bar.Holding {
			m.Rows = append(m.Rows, b.filterRow(p, "Looks for"))
		}
	}
}

// sample is a filter's name, and something that it passes.
func sample(f bar.Filter) (string, recipe.Parts) {
	if f == "" {
		return "Anything", nil
	}
	if d, ok := recipe.Find(recipe.DishID(f)); ok {
		return d.Name, d.Parts
	}
	var like recipe.Parts // as it is dispensed, if it is
	for _, part := range recipe.Known() {
		if string(part) == string(f) {
			return spoken(part.Name()), recipe.Parts{part}
		} else if string(part.Item()) == string(f) && (like == nil || recipe.Dispenser(part) != "") {
			like = recipe.Parts{part}
		}
	}
	return "Any " + string(f), like
}

func (b *Bench) filterWare(f bar.Filter) ui.Ware {
	name, parts := sample(f)
	ware := ui.Ware{ID: ui.ID("filter/" + f), Name: name, Clear: true}
	if parts != nil {
		ware.Picture = b.Picture(parts)
	}
	return ware
}

func (b *Bench) filterRow(p *bar.Piece, verb string) ui.Row {
	ware := b.filterWare(p.Filter)
	row := b.entry("filter", ware.Name, verb, "Pick…", func() { b.show(filterPage, b.selected) })
	row.Picture = ware.Picture
	return row
}

func (b *Bench) describeFilters(m *ui.Build, p *bar.Piece) {
	m.Title, m.Ware = "Filter", b.filterWare(p.Filter).ID
	for _, f := range machine.Filters() {
		ware := b.filterWare(f)
		b.action(ware.ID, "", func() {
			b.edit(func(p *bar.Place) { p.Filter = f })
			b.Back()
		})
		m.Wares = append(m.Wares, ware)
	}
}

// roomRow is a slider. It shows what is wanted at once, and settleRoom tells the host.
func (b *Bench) roomRow(p *bar.Piece) ui.Row {
	const id = "room"
	room := int(*cmp.Or(b.room, &p.Room))
	b.acts[id] = func(c ui.Choice) {
		to := room + c.By
		if c.Kind == ui.ChoseSlide {
			to = int(math.Round(c.Share * bar.MaxRoom))
		}
		b.room = new(uint8(max(0, min(bar.MaxRoom, to))))
	}
	return ui.Row{ID: id, Kind: ui.RowSlider, Label: "Leave room", Value: fmt.Sprint("for ", room), Share: float64(room) / bar.MaxRoom}
}

// settleRoom sends one change at a time, since each is checked against the last.
func (b *Bench) settleRoom() {
	if b.room == nil || len(b.visit.Builder.Pending()) > 0 {
		return
	}
	if room := *b.room; b.sent != b.room {
		b.sent = b.room
		b.edit(func(p *bar.Place) { p.Room = room })
	} else {
		b.room = nil
	}
}

func (b *Bench) targetRow(p *bar.Piece, verb, otherwise string) ui.Row {
	if found := b.answering(p.To); p.To != "" && len(found) > 0 {
		otherwise = Name(found[0].Kind, found[0].Furniture)
	}
	return b.entry("target", otherwise, verb, "Pick…", func() {
		b.show(targetPage, b.selected)
		b.Taken.Emit(gsignal.Void{})
	})
}

func (b *Bench) describeTarget(m *ui.Build, p *bar.Piece) {
	m.Title, m.Note = "Which station?", "Click one of those that are ringed."
	if p.To != "" {
		m.Rows = append(m.Rows, b.option("untarget", "None", func() { b.aim("") }))
	}
}

// targets reports whether the selected piece could aim at another.
func (b *Bench) targets(p *bar.Piece) bool { return p.Station() != "" && state.ID(p.ID) != b.selected }

func (b *Bench) aim(at state.ID) {
	if at != "" && !b.targets(b.layout().Piece(at)) {
		b.Refused.Emit(errNoStation)
		return
	}
	b.edit(func(p *bar.Place) { p.To = bar.Tag(at) })
	b.Back()
}

// picking reports whether a click would choose a piece for the selected one, rather than select it.
func (b *Bench) picking() bool { return b.wire != nil || b.page == targetPage }
