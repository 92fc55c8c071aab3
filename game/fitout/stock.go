package fitout

import (
	"cmp"
	"fmt"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/inspect"
	"nightcap/game/layout"
	"nightcap/game/space"
)

// need is a kind of the catalogue, and how many pieces that do its job a run should have by then.
type need struct {
	kind  bar.Kind
	count int
}

const (
	tableKind bar.Kind = "dining-table"
	rackKind  bar.Kind = "apron-rack"
)

// firstDay is what a run cannot begin without.
func firstDay() []need {
	return []need{
		{tableKind, 1}, {"patties", 1}, {"hob", 1}, {"buns", 1}, {"plate-stand", 1}, {"wash-sink", 1}, {"prep-counter", 1}, {"bin", 1},
		{bar.SignKind, 1},
	}
}

// laterDays is in the order in which it gets what room there is.
func laterDays() []need {
	return []need{
		{"extinguisher-stand", 1}, {tableKind, 2}, {"chopping-board", 1}, {"tomatoes", 1}, {"onions", 1}, {"cheese", 1}, {"potatoes", 1},
		{"meat", 1}, {"pasta", 1}, {"flour", 1}, {"pastry-board", 1}, {"drinks-station", 1}, {rackKind, 1}, {tableKind, 3},
		{"mop-stand", 1}, {"pass-shelf", 1}, {"freezer", 1}, {"frozen-prep", 1},
	}
}

// comforts are worth no piece of the player's.
func comforts() []need { return []need{{"hob", 2}, {"prep-counter", 2}, {"prep-counter", 3}} }

// stock adds what is missing of a full kitchen. Where wide aisles leave something out, narrow ones may not.
func (s *site) stock() {
	needs := slices.Concat(firstDay(), laterDays())
	s.prune()
	if !slices.ContainsFunc(slices.Concat(needs, comforts()), s.lacks) {
		return
	}
	// The first day outweighs all the rest.
	score := func(s *site) int {
		return len(slices.DeleteFunc(firstDay(), s.lacks))*len(needs) + len(slices.DeleteFunc(laterDays(), s.lacks))
	}
	kitchen, best := s.kitchen(), *s
	for _, width := range []aisle{roomy, tight} {
		attempt := *s
		for _, n := range needs {
			attempt.supply(n, kitchen, width, true)
		}
		if score(&attempt) > score(&best) {
			best = attempt
		}
		if !slices.ContainsFunc(needs, best.lacks) {
			break
		}
	}
	for _, n := range comforts() {
		best.supply(n, kitchen, roomy, false)
		best.supply(n, kitchen, tight, false)
	}
	*s = best
}

// prune takes away the stations that cannot be worked, so that others take their place, and keeps room under the
// limit on pieces for all that may come.
func (s *site) prune() {
	const spare = 64
	over := len(s.Pieces) + spare - bar.MaxPieces
	gone, stay := split(s.Pieces, func(p bar.Piece) bool {
		if id := space.ID(p.ID); p.Station() != "" {
			return s.faults[inspect.Problem{Fault: inspect.StationBlocked, ID: id}] || s.faults[inspect.Problem{Fault: inspect.Unreachable, ID: id}]
		}
		if over <= 0 || s.essential(p) {
			return false
		}
		over--
		return true
	})
	if len(gone) > 0 {
		s.lay(withoutRiders(stay, gone))
	}
}

// essential pieces are never cleared away to make room.
func (s *site) essential(p bar.Piece) bool {
	seated := func(seat bar.Seat) bool { return s.Seat(space.ID(p.ID+"/"+seat.Name)).Table != "" }
	return p.Station() != "" || fixture(p) || p.Furniture.Device == bar.Pad || slices.ContainsFunc(p.Furniture.Seats, seated)
}

func (s *site) lacks(n need) bool {
	def, _ := s.kinds(n.kind)
	count := 0
	for _, p := range s.Pieces {
		switch {
		case n.kind == tableKind:
			count += btoi(p.Station() == bar.Table && s.dinable(s.Layout, p))
		case def.Station != "":
			count += btoi(p.Station() == def.Station)
		default:
			count += btoi(n.kind == bar.SignKind && p.Tagged(bar.SignTag) || n.kind == rackKind && p.Tagged(bar.ApronsTag))
		}
	}
	return count < n.count
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

// dinable reports whether at least two diners can walk to a table and sit at it.
func (s *site) dinable(l *layout.Layout, table bar.Piece) bool {
	seats := l.SeatsAt(space.ID(table.ID))
	return len(seats) >= 2 && !slices.ContainsFunc(seats, func(seat *layout.Seat) bool { return !s.Nav().Reaches(s.plan.Entrance, seat.Approach) })
}

// supply meets a need if it can: on free floor if there is any, and otherwise, if it may, in place of other furniture.
func (s *site) supply(n need, kitchen space.Spot, width aisle, mayClear bool) {
	if !s.lacks(n) || n.kind == tableKind && s.adopt(kitchen) {
		return
	}
	sets, near := s.sets(n.kind, width), s.wanted(n.kind, kitchen)
	for _, set := range sets {
		if s.place(set, near, width) != nil {
			return
		}
	}
	stay, rest := split(s.Pieces, s.essential)
	if !mayClear || len(rest) == 0 {
		return
	}
	bare := *s
	bare.lay(stay)
	for _, set := range sets {
		if placed := bare.place(set, near, width); placed != nil {
			bare.readmit(rest, slices.Concat(shapesOf(placed...), aisles(placed, tight)))
			*s = bare
			return
		}
	}
}

// wanted is the point that a piece of a kind should be near.
func (s *site) wanted(kind bar.Kind, kitchen space.Spot) space.Spot {
	const serving = 6 // metres from the kitchen to the tables
	switch kind {
	case bar.SignKind, rackKind:
		if signs := s.Tagged(bar.SignTag); len(signs) > 0 {
			return signs[0].At
		}
		return s.door()
	case tableKind:
		return kitchen.Add(space.HeadingOf(s.plan.Entrance.Sub(kitchen)).Dir().Mul(serving))
	}
	return kitchen
}

// door is the nearest to the entrance, or with none, the entrance.
func (s *site) door() space.Spot {
	door, least := s.plan.Entrance, float32(searched)
	for _, wall := range s.Shell.Walls {
		for _, o := range wall.Openings {
			at := space.Floor(wall.Placement().Point(space.Vec{o.At, 0, 0}))
			if far := space.Apart(at, s.plan.Entrance); o.Kind == bar.Door && far < least {
				door, least = at, far
			}
		}
	}
	return door
}

// kitchen is where a cook should stand: before the hob if there is one, and otherwise by the most free wall, away from
// the way in.
func (s *site) kitchen() space.Spot {
	const about, apart = 3, 8 // metres
	if i := slices.IndexFunc(s.Stations, func(p *bar.Piece) bool { return p.Station() == bar.Hob }); i >= 0 {
		return ahead(*s.Stations[i], farStep)
	}
	var fronts []space.Spot
	for _, set := range s.sets("hob", roomy) {
		for pieces := range s.free(set, s.plan.Entrance, roomy) {
			if p := pieces[0]; !s.Clear(p.At.Sub(p.Heading.Dir().Mul(bar.Tile/2)), bar.WallThickness/4) {
				fronts = append(fronts, ahead(p, farStep))
			}
		}
	}
	best, most := s.plan.Entrance, float32(0)
	for _, at := range fronts {
		worth := 4 * min(space.Apart(at, s.plan.Entrance), apart)
		for _, other := range fronts {
			worth += float32(btoi(space.Apart(at, other) < about))
		}
		if worth *= float32(1 + btoi(roomAt(s.Shell, at).Ceiling > 0)); worth > most {
			best, most = at, worth
		}
	}
	return best
}

// adopt makes a dining table of the nearest table or booth that has seats drawn up, if there is one.
func (s *site) adopt(kitchen space.Spot) bool {
	const lowest, highest = 0.65, 0.9 // metres
	trial := slices.Clone(s.Pieces)
	var tables []int
	for i, p := range trial {
		top := slices.IndexFunc(p.Furniture.Solids, func(s bar.Solid) bool { return s.Top })
		if top < 0 || p.Station() != "" || p.Furniture.Moves() || p.Tagged(bar.PrivateTag) || len(p.Tags) >= bar.MaxTags {
			continue
		}
		if height := s.Shapes(space.ID(p.ID))[top].Top; height > lowest && height < highest && space.Apart(p.At, kitchen) < searched {
			trial[i].Tags, tables = append(slices.Clone(p.Tags), bar.DiningTag), append(tables, i)
		}
	}
	if len(tables) == 0 {
		return false
	}
	l := layout.New(s.Shell, trial)
	if tables = slices.DeleteFunc(tables, func(i int) bool { return !s.dinable(l, trial[i]) }); len(tables) == 0 {
		return false
	}
	nearest := slices.MinFunc(tables, func(a, b int) int {
		return cmp.Compare(space.Apart(trial[a].At, kitchen), space.Apart(trial[b].At, kitchen))
	})
	pieces := slices.Clone(s.Pieces)
	pieces[nearest] = trial[nearest]
	s.lay(pieces)
	return true
}

// sets is the ways to put in one of a kind, in their own space, the best first. A bar may have given the catalogue's
// names to kinds of its own, which do no job or cannot be sat on at a table.
func (s *site) sets(kind bar.Kind, width aisle) (sets [][]bar.Piece) {
	const drawnUp = 0.78 // metres from the table's middle
	if kind != tableKind {
		def, _ := s.kinds(kind)
		p := s.piece(cmp.Or(string(def.Station), string(kind)), kind)
		if kind == bar.SignKind {
			p.Height = bar.SignHeight
		}
		if !fixture(p) {
			return nil
		}
		return [][]bar.Piece{{p}}
	}
	table, booth := s.piece("dining", tableKind), s.piece("dining", "booth")
	booth.Tags = []bar.Tag{bar.DiningTag}
	seated := func(sides ...space.Heading) []bar.Piece {
		set := []bar.Piece{table}
		for _, side := range sides {
			chair := s.piece(table.ID+"-chair", "chair", set...)
			chair.At, chair.Heading = side.Dir().Mul(drawnUp), (side + 180).Wrapped()
			set = append(set, chair)
		}
		return set
	}
	if width == roomy {
		sets = append(sets, seated(0, 90, 180, 270))
	}
	return slices.DeleteFunc(append(sets, seated(90, 270), []bar.Piece{booth}), func(set []bar.Piece) bool { return !sound(set) })
}

// sound reports whether a table and its seats would work on an empty floor.
func sound(set []bar.Piece) bool {
	l := layout.New(bar.Shell{Rooms: []bar.Room{{From: space.Spot{-3, -3}, To: space.Spot{3, 3}}}}, set)
	return len(l.Seats) >= 2 && len(l.SeatsAt(space.ID(set[0].ID))) == len(l.Seats) && len(faults(l, inspect.Plan{Entrance: space.Spot{2.5, 2.5}})) == 0
}

// piece is one of a kind, with the first free id of the form STEM-N.
func (s *site) piece(stem string, kind bar.Kind, promised ...bar.Piece) bar.Piece {
	def, _ := s.kinds(kind)
	for n := 1; ; n++ {
		id := fmt.Sprint(stem, "-", n)
		if !s.taken[id] && s.Piece(space.ID(id)) == nil && !slices.ContainsFunc(promised, func(p bar.Piece) bool { return p.ID == id }) {
			return bar.Piece{Place: bar.Place{ID: id, Kind: kind}, Furniture: def}
		}
	}
}
