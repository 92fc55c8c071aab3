package bot

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"nightcap/game/card"
	"nightcap/game/recipe"
)

// ID names a person, a thing or a good.
type ID string

// number is that of an id such as diner:7.
func (id ID) number() int {
	_, digits, _ := strings.Cut(string(id), ":")
	n, _ := strconv.Atoi(digits)
	return n
}

// Kind sorts things.
type Kind string

const (
	counter      Kind = "counter"
	hob          Kind = "hob"
	knife        Kind = "knife"
	rollingPin   Kind = "rolling-pin"
	sink         Kind = "sink"
	dishwasher   Kind = "dishwasher"
	shelf        Kind = "shelf"
	table        Kind = "table"
	plates       Kind = "plates"
	bin          Kind = "bin"
	shaker       Kind = "shaker"
	extinguisher Kind = "extinguisher"
	litter       Kind = "item"
	mess         Kind = "mess"
)

// Phase is how far a day has got.
type Phase string

const (
	lounging  Phase = "lounge"
	preparing Phase = "prep"
	serving   Phase = "service"
	lost      Phase = "lost"
)

// View is what the bot reads of the reply to "state".
type View struct {
	Time               float64
	Me                 ID
	Shift              Shift
	Players, Customers []Person
	Things             []Thing
}

// Shift is how the run stands.
type Shift struct {
	Phase          Phase
	Day, Till      int
	Workers, Ready []ID
	Queue          *float64
	Tally          Tally
	Cards          []card.ID
	Ballot         []Candidate
}

// Candidate is a card on the ballot.
type Candidate struct{ Card card.ID }

// Tally is a day's.
type Tally struct {
	Day, Served, Takings, Tips int
	Over                       bool
	Lost                       string // the course at which patience ran out
}

// Point is X, Y and Z.
type Point [3]float64

func (p Point) to(q Point) float64 { return math.Hypot(q[0]-p[0], q[2]-p[2]) }

// Person is a player or a customer.
type Person struct {
	ID, Table, Party, Working ID
	Pos                       Point
	Heading, Patience         float64
	Action, Wants, Course     string
	Carrying                  []Good
	Order                     Order
}

// standsAt reports whether they have come up to a thing and are facing it.
func (p Person) standsAt(t Thing) bool {
	const near, ahead = 2.6, 0.8
	sin, cos := math.Sincos(p.Heading * math.Pi / 180)
	apart := p.Pos.to(t.Pos)
	return p.Action != "walk" && apart < near && (t.Pos[0]-p.Pos[0])*cos+(t.Pos[2]-p.Pos[2])*sin > ahead*apart
}

// Order is what someone still waits for.
type Order struct {
	Dish, Side recipe.DishID
	Drink      string
}

// Thing is a station, a mess, or a good on the floor.
type Thing struct {
	ID    ID
	Kind  Kind
	Pos   Point
	Holds []Good
	Fire  bool
	Size  int
	Seats int
	Lead  ID // of tables that are joined
}

func (t Thing) free() bool { return len(t.Holds) == 0 && !t.Fire }

// Good is something that can be picked up.
type Good struct {
	ID                 ID
	Item, Stage, Drink string
	With               recipe.Parts
	Dish               recipe.DishID
	Progress, Fresh    float64
}

func (g Good) parts() recipe.Parts {
	return append(recipe.Parts{recipe.Part(g.Item + "/" + g.Stage)}, g.With...)
}

func count(goods []Good, part recipe.Part) int {
	return len(where(goods, func(g Good) bool { return g.parts().Is(part) }))
}

func where[T any](list []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(v T) bool { return !wanted(v) })
}

// first is the zero value if nothing is wanted.
func first[T any](list []T, wanted func(T) bool) (found T) {
	if i := slices.IndexFunc(list, wanted); i >= 0 {
		return list[i]
	}
	return found
}

func (v *View) player(id ID) Person {
	return first(v.Players, func(p Person) bool { return p.ID == id })
}
func (v *View) thing(id ID) Thing { return first(v.Things, func(t Thing) bool { return t.ID == id }) }
func (v *View) hands() []Good     { return v.player(v.Me).Carrying }

// top is the zero Good with empty hands.
func (v *View) top() (g Good) {
	if hands := v.hands(); len(hands) > 0 {
		return hands[len(hands)-1]
	}
	return g
}

// holder is the station that has a good, and the good.
func (v *View) holder(id ID) (Thing, Good) {
	for _, t := range v.Things {
		if g := first(t.Holds, func(g Good) bool { return g.ID == id }); g.ID != "" {
			return t, g
		}
	}
	return Thing{}, Good{}
}

// nearest is the zero Thing if none of a kind is wanted.
func (v *View) nearest(kind Kind, wanted func(Thing) bool) Thing {
	return v.closest(func(t Thing) bool { return t.Kind == kind && wanted(t) })
}

func (v *View) closest(wanted func(Thing) bool) Thing {
	things, from := where(v.Things, wanted), v.player(v.Me).Pos
	if len(things) == 0 {
		return Thing{}
	}
	return slices.MinFunc(things, func(a, b Thing) int { return cmp.Compare(from.to(a.Pos), from.to(b.Pos)) })
}

func usable(t Thing) bool { return !t.Fire }

func laden(t Thing) bool { return usable(t) && len(t.Holds) > 0 }

// owner is the worker who cooks for someone. Diners are numbered as they come, so the work goes round.
func (v *View) owner(p Person) ID {
	workers := where(v.Shift.Workers, func(id ID) bool { return v.player(id).ID != "" })
	if len(workers) == 0 {
		return ""
	}
	return workers[p.ID.number()%len(workers)]
}

// waiting lists the members of a party who still want something.
func (v *View) waiting(party ID) []Person {
	return where(v.Customers, func(p Person) bool { return p.Party == party && p.Wants != "" })
}

// next is the diner whom a worker should see to. Everyone takes the parties in the same order, so that nobody waits at a
// table for someone who is waiting at another.
func (v *View) next(worker ID) (Person, bool) {
	theirs := where(v.Customers, func(p Person) bool { return p.Wants != "" && v.owner(p) == worker })
	if len(theirs) == 0 {
		return Person{}, false
	}
	rank := func(p Person) int {
		if p.Wants == "order" {
			return 1
		}
		return 0
	}
	return slices.MinFunc(theirs, func(a, b Person) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.ID.number(), b.ID.number()))
	}), true
}
