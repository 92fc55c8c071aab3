// Package layout works out a venue's solids, seats and paths from its records. It is a cache: never sent or saved.
package layout

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/nav"
	"nightcap/game/solid"
	"nightcap/game/space"
)

// Seat is a seat in the world's space.
type Seat struct {
	bar.Seat
	ID     space.ID // PIECE/SEAT
	Piece  space.ID
	Broken bool
	Table  space.ID  // the dining table that it is drawn up to, if any
	Under  space.Vec // the floor under its anchor
}

// Layout is one venue as its pieces now stand.
type Layout struct {
	*solid.Field
	Shell  bar.Shell
	Pieces []bar.Piece
	Seats  []Seat
	// Stations is the pieces that have a job in a run.
	Stations []*bar.Piece

	pieces map[space.ID]*bar.Piece
	seats  map[space.ID]int
	shapes map[space.ID][]solid.Shape
	tagged map[bar.Tag][]*bar.Piece
	sorts  map[bar.Station]bool
	leads  map[space.ID]space.ID
	joined map[space.ID][]space.ID
	whole  []solid.Solid // with every piece in its place
	gone   []space.ID
	grid   *nav.Grid
	open   *Layout
}

// New lays the pieces out in the shell. Those that are gone, being broken or slid aside, are in nobody's way.
func New(shell bar.Shell, pieces []bar.Piece, gone ...space.ID) *Layout {
	l := &Layout{Shell: shell, Pieces: pieces, pieces: map[space.ID]*bar.Piece{}, seats: map[space.ID]int{}, shapes: map[space.ID][]solid.Shape{}}
	l.whole, l.tagged = building(shell), map[bar.Tag][]*bar.Piece{}
	for i, p := range pieces {
		id, placement := space.ID(p.ID), p.Placement()
		l.pieces[id] = &pieces[i]
		for _, tag := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(p.Tags, p.Furniture.Tags)))) {
			l.tagged[tag] = append(l.tagged[tag], &pieces[i])
		}
		for _, s := range p.Furniture.Solids {
			shape := solid.Box(placement, s.At, s.Size)
			if shape.Round = s.Round; s.Round {
				shape.Half[1] = shape.Half[0]
			}
			if p.Furniture.Ride <= 0 && s.Stops != bar.Nothing { // a trolley is a body, and bodies slip past each other
				l.whole = append(l.whole, solid.Solid{Shape: shape, Owner: id, StopsBodies: s.Stops != bar.Rays, StopsRays: s.Stops != bar.Bodies, Surface: s.Top})
			}
			l.shapes[id] = append(l.shapes[id], shape)
		}
		for _, s := range p.Furniture.Seats {
			seat := Seat{Seat: s.Placed(placement), ID: id + "/" + space.ID(s.Name), Piece: id}
			seat.Under = space.Lift(space.Floor(seat.Anchor()), 0)
			l.seats[seat.ID], l.Seats = len(l.Seats), append(l.Seats, seat)
		}
	}
	l.findStations()
	return l.Without(gone)
}

// Without is a new layout of the same pieces, of which just these are gone. It surveys only the floor that has changed,
// so that a break or a repair is no hitch.
func (l *Layout) Without(gone []space.ID) *Layout {
	next := *l
	next.gone, next.Seats, next.open = gone, slices.Clone(l.Seats), nil
	for i := range next.Seats {
		next.Seats[i].Broken = slices.Contains(gone, next.Seats[i].Piece)
	}
	low, high := Extent(l.Shell)
	next.Field = solid.NewField(low, high, slices.DeleteFunc(slices.Clone(l.whole), func(s solid.Solid) bool { return slices.Contains(gone, s.Owner) }))
	if l.grid != nil {
		var changed []solid.Shape
		for _, id := range slices.Concat(l.gone, gone) {
			if slices.Contains(l.gone, id) != slices.Contains(gone, id) {
				changed = append(changed, l.shapes[id]...)
			}
		}
		next.grid = l.grid.Altered(next.Field, changed)
	}
	return &next
}

// Rearranged is a new layout of other pieces in the same shell. It too surveys only the floor that has changed.
func (l *Layout) Rearranged(pieces []bar.Piece, gone ...space.ID) *Layout {
	next := New(l.Shell, pieces, gone...)
	if l.grid == nil {
		return next
	}
	var changed []solid.Shape
	for _, pair := range [][2]*Layout{{l, next}, {next, l}} {
		for id, shapes := range pair[0].shapes {
			same := slices.Equal(shapes, pair[1].shapes[id]) && slices.Contains(l.gone, id) == slices.Contains(gone, id)
			if !same || !slices.Equal(l.pieces[id].Furniture.Solids, next.pieces[id].Furniture.Solids) {
				changed = append(changed, shapes...)
			}
		}
	}
	next.grid = l.grid.Altered(next.Field, changed)
	return next
}

// Movers lists the pieces that ever get out of the way.
func Movers(pieces []bar.Piece) (ids []space.ID) {
	for _, p := range pieces {
		if p.Furniture.Moves() {
			ids = append(ids, space.ID(p.ID))
		}
	}
	return ids
}

// Open is the layout with nothing broken, and every door and panel open.
func (l *Layout) Open() *Layout {
	if l.open == nil {
		l.open = l.Without(Movers(l.Pieces))
	}
	return l.open
}

// Seat finds a seat by id, or nil.
func (l *Layout) Seat(id space.ID) *Seat {
	if i, ok := l.seats[id]; ok {
		return &l.Seats[i]
	}
	return nil
}

// Piece finds a piece by id, or nil.
func (l *Layout) Piece(id space.ID) *bar.Piece { return l.pieces[id] }

// Tagged lists the pieces that have a tag.
func (l *Layout) Tagged(tag bar.Tag) []*bar.Piece { return l.tagged[tag] }

// Shapes are the solids of one piece, when it is in its place.
func (l *Layout) Shapes(piece space.ID) []solid.Shape { return l.shapes[piece] }

// Whole is every solid, with each piece in its place.
func (l *Layout) Whole() []solid.Solid { return l.whole }

// Nav is surveyed on first use, since a guest seldom needs it.
func (l *Layout) Nav() *nav.Grid {
	if l.grid == nil {
		l.grid = nav.New(l.Field)
	}
	return l.grid
}

// Extent is the rectangle round the rooms that can be walked in.
func Extent(shell bar.Shell) (low, high space.Spot) {
	first := true
	for _, room := range shell.Rooms {
		if room.Scenery {
			continue
		}
		if first {
			low, high, first = room.From, room.From, false
		}
		for _, corner := range []space.Spot{room.From, room.To} {
			low = space.Spot{min(low[0], corner[0]), min(low[1], corner[1])}
			high = space.Spot{max(high[0], corner[0]), max(high[1], corner[1])}
		}
	}
	return low, high
}

// building is the walls, window panes, ceilings, and doors with no floor beyond them.
func building(shell bar.Shell) []solid.Solid {
	var solids []solid.Solid
	low, high := Extent(shell)
	for _, wall := range shell.Walls {
		blocks := wall.Blocks()
		for _, o := range wall.Openings {
			at := wall.Placement().Point(space.Vec{o.At, 0, 0})
			leadsNowhere := min(at[0]-low[0], high[0]-at[0], at[2]-low[1], high[1]-at[2]) < bar.WallThickness
			if o.Kind == bar.Window || leadsNowhere {
				blocks = append(blocks, bar.Block{From: o.At - o.Width/2, To: o.At + o.Width/2, Bottom: o.Sill, Top: o.Top})
			}
		}
		for _, b := range blocks {
			shape := solid.Box(wall.Placement(), space.Vec{(b.From + b.To) / 2, b.Bottom, 0}, space.Vec{b.To - b.From, b.Top - b.Bottom, bar.WallThickness})
			solids = append(solids, solid.Solid{Shape: shape, StopsBodies: true, StopsRays: true})
		}
	}
	for _, room := range shell.Rooms {
		if room.Ceiling > 0 {
			size := room.To.Sub(room.From)
			size = space.Spot{max(size[0], -size[0]), max(size[1], -size[1])}
			shape := solid.Box(space.Placement{Scale: 1}, space.Lift(room.From.Add(room.To).Mul(0.5), room.Ceiling), space.Lift(size, bar.WallThickness))
			solids = append(solids, solid.Solid{Shape: shape, StopsRays: true})
		}
	}
	return solids
}
