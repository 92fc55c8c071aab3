package workbench

import (
	"cmp"
	"image/color"
	"slices"
	"strings"
	"unicode"

	"nightcap/game/bar"
	"nightcap/game/shop"
	"nightcap/game/talk"
	"nightcap/render/ui"
)

// palette begins with a piece's usual colours.
func palette() []bar.Color {
	colors := []bar.Color{{}}
	for _, rgb := range []uint32{
		0x9C2F45, 0xC8553D, 0xD98E32, 0xE8C468, 0x7A9A4A, 0x2F8078, 0x4FE3E0,
		0x41569A, 0x7A4E9C, 0xFF5FA2, 0xE8A8A0, 0xF6EBD9, 0xB98A55, 0x6B4028, 0x2B2B33,
	} {
		colors = append(colors, bar.Color{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255})
	}
	return colors
}

func (b *Bench) describePiece(m *ui.Build, p *bar.Piece) {
	id, builder, f := b.selected, b.visit.Builder, &p.Furniture
	m.Title, m.Swatch = Name(p.Kind, *f), color.RGBA(p.Color)
	remove, whole := b.parting(p.Kind)
	if ware, _ := shop.Find(p.Kind); b.visit.World.Running() {
		m.Note = strings.TrimSpace(effect(ware) + " " + whole + ", or move it for nothing.")
	}
	m.Tools = append(m.Tools,
		b.action("move", "Move", func() { b.lift(p, false) }), b.action("turn", "Turn", func() { b.turnPiece(1) }),
		b.action("copy", "Copy", func() { b.take(p.Place) }), b.action("remove", remove, func() { b.make(builder.Remove(id), nil) }))
	for i, c := range palette() {
		m.Swatches = append(m.Swatches, color.RGBA(c))
		b.action(ui.Swatch(i), "", func() { b.edit(func(p *bar.Place) { p.Color = c }) })
	}
	if b.describeMachine(m, p); f.Device == bar.Sign {
		m.Rows = append(m.Rows, b.text(ui.Row{ID: "text", Label: "Text", Value: p.Text, Hint: "What it says", Limit: bar.MaxText}, func(text string) {
			b.edit(func(p *bar.Place) { p.Text = talk.Clean(text) })
		}))
	}
	if f.Device == bar.Pad {
		ends := b.destinations(p)
		m.Rows = append(m.Rows, b.steps("to", "Leads to", cmp.Or(string(p.To), "Nowhere"), slices.Index(ends, p.To), len(ends), func(i int) {
			b.edit(func(p *bar.Place) { p.To = ends[i] })
		}))
	}
	if f.Switches() && !f.Logic() {
		m.Rows = append(m.Rows, b.steps("starts", "Starts", map[bool]string{false: "On", true: "Off"}[p.Off], 0, 2, func(int) {
			b.edit(func(p *bar.Place) { p.Off = !p.Off })
		}))
	}
	if b.imported(p.Kind) {
		m.Tools = b.sizes(m.Tools, p.Kind)
		m.Rows = append(m.Rows, b.option("seats", counted("Mark seats", len(f.Seats)), func() { b.show(seatsPage, id) }))
	}
	if wires := b.wiresOf(p); len(p.Hooks())+len(p.Deeds())+len(wires) > 0 {
		m.Rows = append(m.Rows, b.option("wires", counted("Wires", len(wires)), func() { b.show(wiresPage, id) }))
	}
	tags := ui.Row{ID: "tags", Label: "Tags", Value: joined(p.Tags), Hint: "For wires to find it by", Limit: bar.MaxTags * (bar.MaxID + 1)}
	m.Rows = append(m.Rows, b.text(tags, func(text string) {
		tagged := p.Place
		tagged.Tags = parseTags(text)
		if err := tagged.Check(); err != nil {
			b.Refused.Emit(err)
			return
		}
		b.edit(func(p *bar.Place) { p.Tags = tagged.Tags })
	}))
}

// destinations is nowhere, and then what the other pads answer to.
func (b *Bench) destinations(from *bar.Piece) []bar.Tag {
	ends := []bar.Tag{""}
	for _, p := range b.layout().Pieces {
		if p.Furniture.Device == bar.Pad && p.ID != from.ID {
			ends = append(ends, p.Words()...)
		}
	}
	slices.Sort(ends)
	return slices.Compact(ends)
}

func joined(tags []bar.Tag) string {
	words := make([]string, len(tags))
	for i, tag := range tags {
		words[i] = string(tag)
	}
	return strings.Join(words, " ")
}

// parseTags takes words between spaces or commas, each once.
func parseTags(text string) (tags []bar.Tag) {
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return r == ',' || r == '#' || unicode.IsSpace(r) }) {
		if !slices.Contains(tags, bar.Tag(word)) {
			tags = append(tags, bar.Tag(word))
		}
	}
	return tags
}
