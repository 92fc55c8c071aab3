package bot

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

const (
	diningTable = "dining-table"
	chair       = "chair"
	tile        = 0.75 // metres
	abreast     = tile - 0.05
)

// sides are the directions of a table's chairs.
var sides = []float64{0, 180, 90, 270}

// piece is a line of the reply to "pieces", or somewhere that one might go.
type piece struct {
	ID      ID
	Kind    string
	Pos     Point
	Heading float64
}

// moved is so many metres away, in a direction that counts from its heading.
func (p piece) moved(degrees, metres float64) piece {
	sin, cos := math.Sincos((p.Heading + degrees) * math.Pi / 180)
	p.Pos = Point{p.Pos[0] + metres*cos, p.Pos[1], p.Pos[2] + metres*sin}
	return p
}

// buy finds a place for a ware. It cannot see walls or paths, so it guesses from the furniture, and the rules say no.
func (b *buyer) buy(kind string) bool {
	var list struct{ Pieces []piece }
	if b.Ask(&list, "pieces") != nil {
		return false
	}
	b.pieces = list.Pieces
	hub := b.view.nearest(plates, usable).Pos
	switch kind {
	case chair:
		return slices.ContainsFunc(where(b.pieces, func(p piece) bool { return p.Kind == diningTable }), func(t piece) bool {
			return b.try(chair, b.clear(chairsAt(t), tile/2)) != ""
		})
	case diningTable:
		return b.unobtrusively(nearestTo(hub, b.clear(b.amongTables(), 1.75)), b.furnish)
	case "terminal":
		return b.try(kind, nearestTo(b.view.nearest(table, usable).Pos, b.clear(b.amongTables(), 1.2))) != ""
	case "round-rug":
		bare := func(t piece) bool {
			return t.Kind == diningTable && !slices.ContainsFunc(b.pieces, func(p piece) bool { return p.Kind == kind && p.Pos.to(t.Pos) < 2 })
		}
		return b.try(kind, slices.Concat(where(b.pieces, bare), b.clear(b.amongTables(), 1.2))) != ""
	case "fig", "palm", "floor-lamp", "napkins", "cutlery": // tables are laid while there is no hurry
		return b.try(kind, b.clear(b.alongWalls(hub, 0.45), 1)) != ""
	case "piano":
		return b.try(kind, b.clear(b.alongWalls(hub, 0), 1.2)) != ""
	case "dishwasher":
		hub = b.view.nearest(sink, usable).Pos
	case "hob", "chopping-board", "prep-counter", "plate-stand":
		hub = b.view.nearest(hob, usable).Pos
	}
	return b.unobtrusively(nearestTo(hub, b.clear(b.besideStations(), abreast)), func(at piece) ([]ID, bool) {
		id := b.try(kind, []piece{at})
		return where([]ID{id}, func(id ID) bool { return id != "" }), id != ""
	})
}

// unobtrusively has something put at one spot after another, and sold back, until it is whole and in nobody's way.
func (b *buyer) unobtrusively(spots []piece, put func(piece) (placed []ID, whole bool)) bool {
	const mostTries, detour = 25, 0.8 // seconds
	stops := []ID{b.view.nearest(hob, usable).ID}
	for _, kind := range []Kind{table, sink, plates, knife, "tomatoes", table, shaker} {
		stops = append(stops, first(b.view.Things, func(t Thing) bool { return t.Kind == kind }).ID)
	}
	usual := b.round(stops)
	for _, at := range spots[:min(len(spots), mostTries)] {
		placed, whole := put(at)
		if whole && b.round(stops) < usual+detour {
			return true
		}
		for _, id := range placed {
			_ = b.build(nil, "remove %s", id) // one that stays is only in the way
		}
	}
	return false
}

// round is how many seconds it takes to walk from the first of some stations to each of the others, and back.
func (b *buyer) round(stops []ID) float64 {
	visit := func(id ID) float64 {
		_ = b.Do("goto %s", id) // a floor may lack one, which then takes no time
		_, _ = b.Look()         // a console that has failed stays so
		return b.view.Time
	}
	visit(stops[len(stops)-1])
	began := visit(stops[0])
	for _, id := range stops[1:] {
		visit(id)
	}
	return visit(stops[0]) - began
}

// try places a kind at the first of some spots that will have it, and gives its id.
func (b *buyer) try(kind string, spots []piece) ID {
	const mostTries = 60
	for _, at := range spots[:min(len(spots), mostTries)] {
		var placed struct{ ID ID }
		if b.build(&placed, "place %s %.3f %.3f %.0f", kind, at.Pos[0], at.Pos[2], at.Heading) == nil {
			return placed.ID
		}
	}
	return ""
}

// build waits when the host says that it is going too fast.
func (b *buyer) build(into any, format string, args ...any) error {
	for {
		if err := b.Get(into, format, args...); why(err) != "too-fast" || b.idle() != nil {
			return err
		}
	}
}

// furnish places a table with its chairs, of which one may be left out.
func (b *buyer) furnish(at piece) (placed []ID, whole bool) {
	id := b.try(diningTable, []piece{at})
	if id == "" {
		return nil, false
	}
	placed = []ID{id}
	for _, seat := range chairsAt(at) {
		if id := b.try(chair, []piece{seat}); id != "" {
			placed = append(placed, id)
		}
	}
	return placed, len(placed) >= len(sides)
}

func chairsAt(table piece) (spots []piece) {
	const drawnUp = 0.78 // metres from its middle
	for _, side := range sides {
		seat := table.moved(side, drawnUp)
		seat.Heading += side + 180
		spots = append(spots, seat)
	}
	return spots
}

// clear keeps the spots that have nothing standing within so many metres.
func (b *buyer) clear(spots []piece, metres float64) []piece {
	standing := where(b.pieces, func(p piece) bool {
		return p.Pos[1] == 0 && !strings.Contains(p.Kind, "rug") && p.Kind != "runner"
	})
	return where(spots, func(at piece) bool {
		return !slices.ContainsFunc(standing, func(p piece) bool { return p.Pos.to(at.Pos) < metres })
	})
}

// nearestTo sorts spots, and drops those that are next to the same.
func nearestTo(hub Point, spots []piece) (sorted []piece) {
	slices.SortStableFunc(spots, func(a, b piece) int { return cmp.Compare(hub.to(a.Pos), hub.to(b.Pos)) })
	for _, at := range spots {
		if !slices.ContainsFunc(sorted, func(p piece) bool { return p.Pos.to(at.Pos) < tile/2 && p.Heading == at.Heading }) {
			sorted = append(sorted, at)
		}
	}
	return sorted
}

// amongTables is in the dining room, and not in the kitchen.
func (b *buyer) amongTables() (spots []piece) {
	const aisle = 2.5 // metres
	for _, t := range where(b.view.Things, func(t Thing) bool { return t.Kind == table }) {
		for _, metres := range []float64{2, 2.75, 3.5, 4.5, 5.5} {
			for degrees := 0.0; degrees < 360; degrees += 22.5 {
				spots = append(spots, piece{Pos: t.Pos}.moved(degrees, metres))
			}
		}
	}
	return where(spots, func(at piece) bool {
		return !slices.ContainsFunc(b.view.Things, func(t Thing) bool { return t.Kind != table && t.Pos.to(at.Pos) < aisle })
	})
}

// besideStations is at the ends of their rows.
func (b *buyer) besideStations() (spots []piece) {
	for _, p := range b.pieces {
		if t := b.view.thing(p.ID); t.ID != "" && t.Kind != table {
			spots = append(spots, p.moved(90, tile), p.moved(270, tile))
		}
	}
	return spots
}

// alongWalls finds them by what hangs there. The farthest from the work come first.
func (b *buyer) alongWalls(hub Point, out float64) (spots []piece) {
	for _, p := range b.pieces {
		if strings.HasPrefix(p.Kind, "picture") || p.Kind == "sconce" {
			for along := -2.0; along <= 2; along += 0.5 {
				spots = append(spots, p.moved(0, out).moved(90, along))
			}
		}
	}
	spots = nearestTo(hub, spots)
	slices.Reverse(spots)
	return spots
}
