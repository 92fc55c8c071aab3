package workbench

import (
	"cmp"
	"slices"

	"nightcap/assets"
	"nightcap/game/bar"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/scene"
	"nightcap/render/ui"
)

const kitchen bar.Group = "Kitchen"

// yours is the group of a bar's own kinds that name none.
const yours bar.Group = "Yours"

type ware struct {
	kind  bar.Kind
	label string
	model bar.Model
}

// shelfSource is what a shelf is made from.
type shelfSource struct {
	kinds, stocks uint64 // revisions
	running       bool
}

// shelf is the kinds on offer.
type shelf struct {
	from   shelfSource
	groups []bar.Group
	wares  map[bar.Group][]ware
}

// Name is what a kind is called.
func Name(kind bar.Kind, f bar.Furniture) string { return cmp.Or(f.Label, spoken(kind)) }

func shelve(w *state.World) shelf {
	if w.Running() {
		return shopShelf(w)
	}
	s := shelf{wares: map[bar.Group][]ware{}}
	s.groups = []bar.Group{"Seats", "Tables", "Bar", kitchen, machines, "Lights", decor, "Plants", "Walls", "Devices", "Rewards", yours}
	catalogue, err := assets.Catalogue()
	if err != nil {
		panic(err) // every bar has been read with it
	}
	for kind := range w.Kinds.All() {
		f, _ := w.Kind(kind)
		if _, builtIn := catalogue.Furniture[kind]; f.Group == "" && builtIn && !f.Model.IsHashed() {
			continue
		}
		group := cmp.Or(f.Group, yours)
		if s.wares[group] = append(s.wares[group], ware{kind, Name(kind, f), f.Model}); !slices.Contains(s.groups, group) {
			s.groups = append(s.groups, group)
		}
	}
	// A bar that makes up many groups would push the pieces off the panel.
	const mostGroups = 15
	for _, group := range s.groups[min(mostGroups, len(s.groups)):] {
		s.wares[yours] = append(s.wares[yours], s.wares[group]...)
	}
	s.groups = s.groups[:min(mostGroups, len(s.groups))]
	for _, wares := range s.wares {
		slices.SortFunc(wares, func(a, b ware) int { return cmp.Or(cmp.Compare(a.label, b.label), cmp.Compare(a.kind, b.kind)) })
	}
	return s
}

func (b *Bench) restock() {
	b.stock.follow(b.visit.Models())
	w := b.visit.World
	if from := (shelfSource{w.Kinds.Revision(), w.Stocks.Revision(), w.Running()}); b.shelf.wares == nil || from != b.shelf.from {
		swapped := from.running != b.shelf.from.running
		b.shelf = shelve(w)
		if b.shelf.from = from; swapped || !slices.Contains(b.shelf.groups, b.group) {
			b.group = b.shelf.groups[0]
		}
	}
}

// offer puts a new piece of a kind in the hand, turned to face the player.
func (b *Bench) offer(kind bar.Kind) {
	f, _ := b.visit.World.Kind(kind)
	b.take(bar.Place{Kind: kind, Heading: space.Heading(snap(float32(b.yaw+180-scene.Front(f.Model)), 90)).Wrapped()})
}

func (b *Bench) describeCatalogue(m *ui.Build) {
	m.Title, m.Inner, m.Tab = "Build", false, ui.ID("group/"+b.group)
	m.Links = append(m.Links, b.action("wires", "Wires", func() { b.show(wiresPage, "") }), b.action("bar", "More", func() { b.show(barPage, "") }))
	for _, group := range b.shelf.groups {
		m.Tabs = append(m.Tabs, b.action(ui.ID("group/"+group), string(group), func() { b.group = group }))
	}
	wares := b.shelf.wares[b.group]
	for _, w := range slices.Backward(wares) { // the last picture asked for is taken first
		ware := b.terms(w.kind)
		ware.ID, ware.Name, ware.Picture = ui.ID("kind/"+w.kind), w.label, b.stock.picture(w.model)
		b.action(ware.ID, "", func() { b.choose(w.kind, ware) })
		m.Wares = append(m.Wares, ware)
	}
	slices.Reverse(m.Wares)
	if b.hand != nil {
		m.Ware = ui.ID("kind/" + b.hand.place.Kind)
	}
	switch {
	case b.visit.World.Running():
		b.describeShop(m)
	case b.group != yours || !b.owner():
	case b.hand != nil && b.imported(b.hand.place.Kind):
		m.Tools = b.sizes(m.Tools, b.hand.place.Kind)
	default:
		m.Note = "Drop a .gltf or .glb file, or a folder of them, on the window to add your own."
	}
}
