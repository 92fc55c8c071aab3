// Package plant works out how a floor's machines join up. Like a layout it is a cache, never sent or saved. Everything in
// it is decided by position, so ids and the order of placing make no difference.
package plant

import (
	"cmp"
	"math"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/layout"
	"nightcap/game/space"
)

// Job is a machine and the stations that it works between. Either may be missing.
type Job struct {
	*bar.Piece
	ID       space.ID
	From, To space.ID
}

// Plant is the machines of one layout. Its lists are in the order of their positions.
type Plant struct {
	Runs      []*Run
	Inserters []Job
	Flingers  []Job
	Sensors   []Job // each watches its To

	tiles map[space.ID]*Tile
	jobs  map[space.ID]Job
}

// New surveys a layout.
func New(l *layout.Layout) *Plant {
	p, s := &Plant{tiles: map[space.ID]*Tile{}, jobs: map[space.ID]Job{}}, &survey{Layout: l}
	var machines []*bar.Piece
	for i := range l.Pieces {
		piece := &l.Pieces[i]
		if at := piece.Station(); at.Conveys() || at == bar.Inserter || at == bar.Flinger || piece.Furniture.Device == bar.Sensor {
			machines = append(machines, piece)
		}
	}
	if len(machines) == 0 {
		return p
	}
	s.index()
	slices.SortStableFunc(machines, ByPosition)
	var tiles []*Tile
	for _, m := range machines {
		job := Job{Piece: m, ID: space.ID(m.ID)}
		switch at := m.Station(); {
		case at.Conveys():
			t := &Tile{Piece: m, ID: job.ID, Bend: Behind, middle: space.Lift(m.At, l.Top(job.ID).Top), ahead: m.Heading.Dir()}
			p.tiles[t.ID], tiles = t, append(tiles, t)
		case at == bar.Inserter:
			job.From, job.To = s.beside(m, 180), s.beside(m, 0)
			p.Inserters = append(p.Inserters, job)
		case at == bar.Flinger:
			job.To = s.named(m)
			p.Flingers = append(p.Flingers, job)
		default:
			if job.To = s.named(m); m.To == "" {
				job.To = s.beside(m, 0)
			}
			p.Sensors = append(p.Sensors, job)
		}
		p.jobs[job.ID] = job
	}
	p.join(s, tiles)
	findRings(p.Runs)
	return p
}

// Tile finds a belt or a splitter, or nil.
func (p *Plant) Tile(id space.ID) *Tile { return p.tiles[id] }

// Aim is the station that an inserter gives to, a flinger throws at or a sensor watches, or empty.
func (p *Plant) Aim(id space.ID) space.ID { return p.jobs[id].To }

// Source is the station that an inserter takes from, or empty.
func (p *Plant) Source(id space.ID) space.ID { return p.jobs[id].From }

// Tended is the stations that nobody need be able to reach: those that only move goods, and those that they give to or take
// from by touch.
func Tended(l *layout.Layout) map[space.ID]bool {
	p, tended := New(l), map[space.ID]bool{}
	for _, s := range l.Stations {
		if s.Station().Handles() {
			tended[space.ID(s.ID)] = true
		}
	}
	for _, job := range p.Inserters {
		tended[job.From], tended[job.To] = true, true
	}
	for _, r := range p.Runs {
		for _, out := range r.Outlets {
			tended[out.To] = true
		}
	}
	return tended
}

// ByPosition orders pieces by where they are.
func ByPosition(a, b *bar.Piece) int {
	return cmp.Or(cmp.Compare(a.At[1], b.At[1]), cmp.Compare(a.At[0], b.At[0]), cmp.Compare(a.Height, b.Height), cmp.Compare(a.Heading, b.Heading))
}

// slack is how far out of line things may be and still meet, in metres.
const slack = 0.2

// survey finds stations by where they are, and by what they are called.
type survey struct {
	*layout.Layout
	squares map[[2]int32][]*bar.Piece
	vast    []*bar.Piece // too wide to be listed in every square
}

func squareOf(at space.Spot) [2]int32 {
	return [2]int32{int32(math.Floor(float64(at[0]))), int32(math.Floor(float64(at[1])))}
}

func (s *survey) index() {
	const mostSquares = 64
	s.squares = map[[2]int32][]*bar.Piece{}
	for _, p := range s.Stations {
		from, to := s.Top(space.ID(p.ID)).Bounds(slack)
		low, high := squareOf(from), squareOf(to)
		if int64(high[0]-low[0]+1)*int64(high[1]-low[1]+1) > mostSquares {
			s.vast = append(s.vast, p)
			continue
		}
		for z := low[1]; z <= high[1]; z++ {
			for x := low[0]; x <= high[0]; x++ {
				s.squares[[2]int32{x, z}] = append(s.squares[[2]int32{x, z}], p)
			}
		}
	}
}

// beside is the station on the tile next to a piece, some degrees round from its front. Nothing reaches through a wall.
func (s *survey) beside(p *bar.Piece, turn space.Heading) space.ID {
	const lip, over = 0.5, 1.3 // metres
	at := p.At.Add((p.Heading + turn).Dir().Mul(bar.Tile))
	found := nearest(slices.Concat(s.squares[squareOf(at)], s.vast), func(other *bar.Piece) (float32, bool) {
		gap, _ := s.Top(space.ID(other.ID)).Gap(at)
		return gap, other != p && gap <= slack && max(other.Height-p.Height, p.Height-other.Height) < lip
	})
	if found == "" {
		return ""
	}
	ray, length := space.Between(space.Lift(p.At, p.Height+over), space.Lift(at, p.Height+over))
	if hit, ok := s.Cast(ray, length, space.ID(p.ID)); ok && hit.Owner == "" {
		return ""
	}
	return found
}

// named is the nearest other station that answers to a piece's To.
func (s *survey) named(p *bar.Piece) space.ID {
	answering := s.Tagged(p.To)
	if byID := s.Piece(space.ID(p.To)); byID != nil {
		answering = append(slices.Clip(answering), byID)
	}
	return nearest(answering, func(other *bar.Piece) (float32, bool) {
		return space.Apart(p.At, other.At), other != p && other.Station() != ""
	})
}

func nearest(pieces []*bar.Piece, distance func(*bar.Piece) (float32, bool)) space.ID {
	var best *bar.Piece
	var least float32
	for _, p := range pieces {
		if d, fits := distance(p); fits && (best == nil || cmp.Or(cmp.Compare(d, least), ByPosition(p, best)) < 0) {
			best, least = p, d
		}
	}
	if best == nil {
		return ""
	}
	return space.ID(best.ID)
}
