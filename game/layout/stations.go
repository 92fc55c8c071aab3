package layout

import (
	"nightcap/game/bar"
	"nightcap/game/solid"
	"nightcap/game/space"
)

// drawnUp is how far a seat may be from the edge of its table, in metres.
const drawnUp = 0.6

func (l *Layout) findStations() {
	gaps := make([]float32, len(l.Seats))
	for i := range l.Pieces {
		p := &l.Pieces[i]
		if p.Station() != "" {
			l.Stations = append(l.Stations, p)
		}
		if p.Station() != bar.Table {
			continue
		}
		id := space.ID(p.ID)
		top := l.Top(id)
		for n := range l.Seats {
			s := &l.Seats[n]
			gap, away := top.Gap(space.Floor(s.At))
			facing := s.Heading.Dir().Dot(away) < -0.5
			if s.Piece == id || gap < drawnUp && facing && (s.Table == "" || gap < gaps[n]) {
				s.Table, gaps[n] = id, gap
			}
		}
	}
}

// Top is the solid of a station on which things are put: the first that a glass could stand on, or else its first.
func (l *Layout) Top(station space.ID) *solid.Shape {
	for i, s := range l.pieces[station].Furniture.Solids {
		if s.Top {
			return &l.shapes[station][i]
		}
	}
	return &l.shapes[station][0]
}

// Station is the job of a piece, or empty.
func (l *Layout) Station(id space.ID) bar.Station {
	if p := l.pieces[id]; p != nil {
		return p.Station()
	}
	return ""
}

// SeatsAt lists the seats of a dining table.
func (l *Layout) SeatsAt(table space.ID) (seats []*Seat) {
	for i := range l.Seats {
		if l.Seats[i].Table == table {
			seats = append(seats, &l.Seats[i])
		}
	}
	return seats
}
