package layout

import (
	"cmp"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/solid"
	"nightcap/game/space"
)

// drawnUp is how far a seat may be from the edge of its table, in metres.
const drawnUp = 0.6

func (l *Layout) findStations() {
	var tables []space.ID
	l.sorts = map[bar.Station]bool{}
	for i := range l.Pieces {
		p := &l.Pieces[i]
		if p.Station() != "" {
			l.Stations, l.sorts[p.Station()] = append(l.Stations, p), true
		}
		if p.Station() == bar.Table {
			tables = append(tables, space.ID(p.ID))
		}
	}
	l.join(tables)
	gaps := make([]float32, len(l.Seats))
	for _, id := range tables {
		top := l.Top(id)
		for n := range l.Seats {
			s := &l.Seats[n]
			gap, away := top.Gap(space.Floor(s.At))
			facing := s.Heading.Dir().Dot(away) < -0.5
			if s.Piece == id || gap < drawnUp && facing && (s.Table == "" || gap < gaps[n]) {
				s.Table, gaps[n] = l.Lead(id), gap
			}
		}
	}
}

// join makes one table of those that touch. The first of each by id leads it.
func (l *Layout) join(tables []space.ID) {
	const touching = 0.08 // metres
	slices.Sort(tables)
	l.leads, l.joined = map[space.ID]space.ID{}, map[space.ID][]space.ID{}
	for _, lead := range tables {
		if l.leads[lead] != "" {
			continue
		}
		group := []space.ID{lead}
		l.leads[lead] = lead
		for i := 0; i < len(group); i++ {
			top := l.Top(group[i]).Grown(touching)
			for _, other := range tables {
				if l.leads[other] == "" && top.Overlaps(l.Top(other)) {
					l.leads[other], group = lead, append(group, other)
				}
			}
		}
		l.joined[lead] = group
	}
}

// Lead is the table that holds the goods and the party of all those pushed up to it. Anything else is its own.
func (l *Layout) Lead(id space.ID) space.ID { return cmp.Or(l.leads[id], id) }

// Joined lists the tables that a lead stands for, itself first. It is empty for any other.
func (l *Layout) Joined(lead space.ID) []space.ID { return l.joined[lead] }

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

// Has reports whether there is one of each of some stations.
func (l *Layout) Has(stations ...bar.Station) bool {
	return !slices.ContainsFunc(stations, func(s bar.Station) bool { return !l.sorts[s] })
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
