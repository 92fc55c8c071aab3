package state

import (
	"iter"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/layout"
	"nightcap/game/plant"
	"nightcap/game/solid"
	"nightcap/game/space"
)

// Part is a piece as its wires see it.
type Part struct {
	*bar.Piece
	ID     ID
	Words  []bar.Tag
	Shapes []solid.Shape
}

// Circuit indexes the lounge's wires and pieces, so that they cost nothing until something happens. It is a cache, and
// every list in it is in the order of the tables.
type Circuit struct {
	// Parts is the devices, and the other pieces that wires switch or await a click on.
	Parts []*Part
	// Doors names every door.
	Doors []ID
	// Senses is whether anything notices people.
	Senses bool
	// Gates is in the order of their positions.
	Gates []*Part
	// Gauged is the stations whose filling or emptying a wire awaits.
	Gauged []*Part

	parts     map[ID]*Part
	answering map[bar.Tag][]*Part
	listening map[end[bar.Hook]][]bar.Wire
	driven    map[end[bar.Deed]]bool
	feeding   map[bar.Tag][]bar.Wire // those that a gate would take as inputs, by where they lead
	squares   map[square][]*Part
	vast      []*Part // too wide to be listed in every square

	revision uint64
	settled  uint64 // one more than the revision of the switches when the gates were last looked at
}

// end is one end of a wire.
type end[T bar.Hook | bar.Deed] struct {
	word bar.Tag
	what T
}

// Circuit is a new one whenever the wires or the pieces have changed.
func (w *World) Circuit() *Circuit {
	now := w.Wires.Revision() + w.Pieces.Revision() + w.Definitions.Revision()
	if w.circuit != nil && w.circuit.revision == now {
		return w.circuit
	}
	c := &Circuit{
		revision: now, parts: map[ID]*Part{}, answering: map[bar.Tag][]*Part{}, squares: map[square][]*Part{},
		listening: map[end[bar.Hook]][]bar.Wire{}, driven: map[end[bar.Deed]]bool{}, feeding: map[bar.Tag][]bar.Wire{},
	}
	for _, wire := range w.Wires.All() {
		from := end[bar.Hook]{wire.From, wire.On}
		c.listening[from], c.driven[end[bar.Deed]{wire.To, wire.Do}] = append(c.listening[from], wire), true
	}
	l := w.Layout(Lounge)
	for i := range l.Pieces {
		p := &l.Pieces[i]
		c.add(&Part{p, ID(p.ID), p.Words(), l.Shapes(ID(p.ID))})
	}
	for _, wire := range w.Wires.All() {
		c.follow(wire)
	}
	slices.SortStableFunc(c.Gates, func(a, b *Part) int { return plant.ByPosition(a.Piece, b.Piece) })
	w.circuit = c
	return c
}

// follow notes a wire by which one thing's being on or off decides another's. It works both ways if it leads to a gate,
// or if it starts at a sensor or a gate and nothing else would ever undo it.
func (c *Circuit) follow(wire bar.Wire) {
	hooks := map[bar.Hook]bar.Hook{bar.SwitchedOn: bar.SwitchedOff, bar.SwitchedOff: bar.SwitchedOn}
	deeds := map[bar.Deed]bar.Deed{bar.DoOn: bar.DoOff, bar.DoOff: bar.DoOn}
	back := bar.Wire{From: wire.From, On: hooks[wire.On], To: wire.To, Do: deeds[wire.Do]}
	if back.On == "" || back.Do == "" {
		return
	}
	c.feeding[wire.To] = append(c.feeding[wire.To], wire)
	all := func(word bar.Tag, so func(*Part) bool) bool {
		return !slices.ContainsFunc(c.answering[word], func(p *Part) bool { return !so(p) })
	}
	if all(wire.To, func(p *Part) bool { return p.Furniture.Gate() }) ||
		all(wire.From, func(p *Part) bool { return p.Furniture.Logic() }) && all(wire.To, func(p *Part) bool { return !c.Drives(p, back.Do, bar.DoToggle) }) {
		from := end[bar.Hook]{back.From, back.On}
		c.listening[from] = append(c.listening[from], back)
	}
}

// Inputs yields what is wired to a gate, and whether each counts while it is on, rather than off.
func (c *Circuit) Inputs(gate *Part) iter.Seq2[*Part, bool] {
	return func(yield func(*Part, bool) bool) {
		for _, word := range gate.Words {
			for _, wire := range c.feeding[word] {
				for _, p := range c.answering[wire.From] {
					if p.Furniture.Switches() && !yield(p, (wire.On == bar.SwitchedOn) == (wire.Do == bar.DoOn)) {
						return
					}
				}
			}
		}
	}
}

// Unsettled reports whether anything may have been switched since the last call.
func (c *Circuit) Unsettled(w *World) bool {
	before := c.settled
	c.settled = w.Switches.Revision() + 1
	return c.settled != before
}

func (c *Circuit) add(p *Part) {
	c.parts[p.ID] = p
	for _, word := range p.Words {
		c.answering[word] = append(c.answering[word], p)
	}
	f := &p.Furniture
	if f.Works() != "" || c.Listens(p.ID, bar.Clicked) || f.Switches() && c.Drives(p, bar.DoOn, bar.DoOff, bar.DoToggle) {
		c.Parts = append(c.Parts, p)
	}
	if f.Gate() {
		c.Gates = append(c.Gates, p)
	}
	if p.Station() != "" && (c.Listens(p.ID, bar.Filled) || c.Listens(p.ID, bar.Emptied)) {
		c.Gauged = append(c.Gauged, p)
	}
	if f.Device == bar.DoorDevice {
		c.Doors = append(c.Doors, p.ID)
	}
	if c.Senses = c.Senses || f.Senses(); f.Senses() || f.Device == bar.DoorDevice {
		c.locate(p)
	}
}

func (c *Circuit) locate(p *Part) {
	const mostSquares, margin = 64, 2 * solid.BodyRadius
	var squares []square
	for i := range p.Shapes {
		from, to := p.Shapes[i].Bounds(margin)
		low, high := squareOf(from), squareOf(to)
		for z := low[1]; z <= high[1]; z++ {
			for x := low[0]; x <= high[0]; x++ {
				if !slices.Contains(squares, square{x, z}) {
					squares = append(squares, square{x, z})
				}
				if len(squares) > mostSquares {
					c.vast = append(c.vast, p)
					return
				}
			}
		}
	}
	for _, s := range squares {
		c.squares[s] = append(c.squares[s], p)
	}
}

// Near lists the doors, plates, pads and area pieces that someone at a point may be touching.
func (c *Circuit) Near(at space.Spot) []*Part {
	if len(c.vast) > 0 {
		return slices.Concat(c.squares[squareOf(at)], c.vast)
	}
	return c.squares[squareOf(at)]
}

// Part finds any piece, or nil.
func (c *Circuit) Part(id ID) *Part { return c.parts[id] }

// Answering lists the pieces that have a word as their id or a tag.
func (c *Circuit) Answering(word bar.Tag) []*Part { return c.answering[word] }

// Words is all that wires may call a piece, an area or an item.
func (c *Circuit) Words(id ID, hook bar.Hook) []bar.Tag {
	if p := c.parts[id]; p != nil && hook != bar.Ordered { // an item may share its id with a piece
		return p.Words
	}
	return []bar.Tag{bar.Tag(id)}
}

// From lists the wires that start at a hook of a word.
func (c *Circuit) From(word bar.Tag, hook bar.Hook) []bar.Wire {
	return c.listening[end[bar.Hook]{word, hook}]
}

// Listens reports whether any wire starts at a hook of a piece, an area or an item.
func (c *Circuit) Listens(id ID, hook bar.Hook) bool {
	return slices.ContainsFunc(c.Words(id, hook), func(word bar.Tag) bool { return len(c.From(word, hook)) > 0 })
}

// Drives reports whether any wire has a piece do one of some deeds.
func (c *Circuit) Drives(p *Part, deeds ...bar.Deed) bool {
	for _, word := range p.Words {
		if slices.ContainsFunc(deeds, func(deed bar.Deed) bool { return c.driven[end[bar.Deed]{word, deed}] }) {
			return true
		}
	}
	return false
}

// ways is the lounge with its doors open, and what that was made from.
type ways struct {
	*layout.Layout
	revision uint64
	gone     []ID
	seen     uint64 // the revision of the conditions
}

// Ways is the layout in which the rules plan someone's walk. Doors are no obstacle in it, since they open for a walker.
func (w *World) Ways(who ID) *layout.Layout {
	c := w.Circuit()
	if len(c.Doors) == 0 || w.VenueOf(who) != Lounge {
		return w.Around(who)
	}
	now := c.revision + w.Venues.Revision()
	if w.ways.revision == now && w.ways.seen == w.Conditions.Revision() {
		return w.ways.Layout
	}
	gone := slices.Compact(slices.Sorted(slices.Values(append(w.gone(), c.Doors...))))
	if w.ways.revision != now || !slices.Equal(gone, w.ways.gone) { // a door that swings changes nothing here
		around := w.Layout(Lounge)
		around.Nav() // so that only the doorways are surveyed again
		w.ways.Layout = around.Without(gone)
	}
	w.ways.revision, w.ways.gone, w.ways.seen = now, gone, w.Conditions.Revision()
	return w.ways.Layout
}
