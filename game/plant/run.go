package plant

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/space"
)

// Cells is how many goods fit on one belt.
const Cells = 3

// splitterCells end in its middle, from where a good can go any way.
const splitterCells = 2

// Side is where a good comes on to a tile from.
type Side uint8

// The sides.
const (
	Behind Side = iota + 1
	Left
	Right
	Above
)

// Tile is one belt or splitter.
type Tile struct {
	*bar.Piece
	ID    space.ID
	Run   *Run
	First int32 // its first cell in the run
	// Bend is the side from which its own run reaches it.
	Bend Side
	// Inlets is what feeds it, by side.
	Inlets [Above]*Tile

	outlets []Outlet
	middle  space.Vec
	ahead   space.Spot
}

// Outlet is somewhere that the end of a run gives to: a side of a tile, or with no Tile, any other station.
type Outlet struct {
	To   space.ID
	Tile *Tile
	Side Side
}

// Run is belts that follow one another, and hold their goods as one. It begins afresh at a merge, unless it is a loop.
// A splitter is a run by itself.
type Run struct {
	ID      space.ID // of its first tile, which is the holder
	Tiles   []*Tile
	Cells   int32
	Closed  bool // a loop
	Outlets []Outlet
	Ring    *Ring // nil unless its goods can come round to it again through a splitter
}

// End is the cell after its last.
func (t *Tile) End() int32 { return min(t.First+Cells, t.Run.Cells) }

// Merges reports whether more than one other run feeds it.
func (t *Tile) Merges() bool {
	count := 0
	for _, in := range t.Inlets {
		if in != nil && in.Run != t.Run {
			count++
		}
	}
	return count > 1
}

// TileAt is the one that has a cell.
func (r *Run) TileAt(cell int32) *Tile { return r.Tiles[max(0, min(cell, r.Cells-1))/Cells] }

// Same reports whether another run has the same tiles in the same places.
func (r *Run) Same(other *Run) bool {
	return r.Closed == other.Closed && slices.EqualFunc(r.Tiles, other.Tiles, (*Tile).Same)
}

// Same reports whether another tile is this one, neither moved nor turned.
func (t *Tile) Same(other *Tile) bool {
	return other != nil && t.ID == other.ID && t.Station() == other.Station() && t.Placement() == other.Placement()
}

func (p *Plant) join(s *survey, tiles []*Tile) {
	for _, t := range tiles {
		turns := []space.Heading{0}
		if t.Station() == bar.Splitter {
			turns = append(turns, -90, 90)
		}
		for _, turn := range turns {
			p.lead(t, s.beside(t.Piece, turn), turn, s)
		}
	}
	for _, loop := range loops(tiles) {
		p.add(loop, true)
	}
	for _, t := range tiles {
		if t.Run != nil || t.follows() {
			continue
		}
		line := []*Tile{t}
		for next := t.next(); next != nil && next.Run == nil && next.follows(); next = next.next() {
			line = append(line, next)
		}
		p.add(line, false)
	}
	slices.SortStableFunc(p.Runs, func(a, b *Run) int { return ByPosition(a.Tiles[0].Piece, b.Tiles[0].Piece) })
}

// lead gives a tile an outlet to a station beside it, if that can be fed from there.
func (p *Plant) lead(t *Tile, to space.ID, turn space.Heading, s *survey) {
	next := p.tiles[to]
	if next == nil {
		if to != "" && s.Station(to) != bar.Inserter {
			t.outlets = append(t.outlets, Outlet{To: to})
		}
		return
	}
	const askew = 15
	going := t.Heading + turn
	if space.Apart(t.At.Add(going.Dir().Mul(bar.Tile)), next.At) > slack {
		return
	}
	for side, angle := range [...]space.Heading{Behind: 0, Left: 90, Right: -90} {
		off := (next.Heading + angle).To(going)
		open := Side(side) == Behind || side != 0 && next.Station() == bar.Belt
		if open && max(off, -off) < askew && next.Inlets[side] == nil {
			next.Inlets[side], t.outlets = t, append(t.outlets, Outlet{to, next, Side(side)})
		}
	}
}

// next is the belt that a belt feeds, or nil.
func (t *Tile) next() *Tile {
	if t.Station() != bar.Belt || len(t.outlets) == 0 || t.outlets[0].Tile == nil || t.outlets[0].Tile.Station() != bar.Belt {
		return nil
	}
	return t.outlets[0].Tile
}

// only is the side of its one inlet, or 0.
func (t *Tile) only() (only Side) {
	for side, in := range t.Inlets {
		if in != nil && only != 0 {
			return 0
		} else if in != nil {
			only = Side(side)
		}
	}
	return only
}

// follows reports whether it merely continues another belt.
func (t *Tile) follows() bool { return t.only() != 0 && t.Inlets[t.only()].next() == t }

// loops lists the belts that come back to themselves, each from the first by position.
func loops(tiles []*Tile) (all [][]*Tile) {
	seen := map[*Tile]bool{}
	for _, t := range tiles {
		var path []*Tile
		for ; t != nil && !seen[t]; t = t.next() {
			seen[t], path = true, append(path, t)
		}
		if at := slices.Index(path, t); at >= 0 {
			loop := path[at:]
			first := slices.Index(loop, slices.MinFunc(loop, func(a, b *Tile) int { return ByPosition(a.Piece, b.Piece) }))
			all = append(all, slices.Concat(loop[first:], loop[:first]))
		}
	}
	return all
}

func (p *Plant) add(tiles []*Tile, closed bool) {
	r, last := &Run{ID: tiles[0].ID, Tiles: tiles, Closed: closed}, tiles[len(tiles)-1]
	for _, t := range tiles {
		if t.Run, t.First = r, r.Cells; closed {
			t.Bend = Side(slices.Index(t.Inlets[:], last))
		} else if t.only() != 0 {
			t.Bend = t.only()
		}
		r.Cells, last = r.Cells+Cells, t
	}
	if last.Station() == bar.Splitter {
		r.Cells = splitterCells
	}
	if !closed {
		r.Outlets = last.outlets
	}
	p.Runs = append(p.Runs, r)
}
