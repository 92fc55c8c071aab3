// Package inspect finds what would make a floor bad to play on. Bar files and build mode answer to the same rules.
package inspect

import (
	"fmt"
	"math"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/layout"
	"nightcap/game/plant"
	"nightcap/game/solid"
	"nightcap/game/space"
)

// Elbow is the least distance between two seats, and between two approaches, in metres.
const Elbow = 0.6

// Fault is a kind of problem.
type Fault uint8

// The faults.
const (
	EntranceBlocked Fault = iota
	DoorBlocked           // ID is a WallID
	PostBlocked           // where staff stand
	StreetBlocked         // where a regular comes from
	ApproachBlocked       // by Other, or with none, by the building
	ThroughWall           // from approach to seat; likewise
	Unreachable           // from the entrance
	SeatsClose
	ApproachesClose
	StationBlocked // nobody can get to any side of it
)

// Problem is a fault, and the seats, pieces or people that it is about.
type Problem struct {
	Fault     Fault
	ID, Other space.ID
}

// WallID is how a problem names the wall with that index.
func WallID(index int) space.ID { return space.ID(fmt.Sprint("wall ", index+1)) }

// Place is where someone needs to be.
type Place struct {
	ID space.ID
	At space.Spot
}

// Plan is what a floor has besides its furniture.
type Plan struct {
	Entrance       space.Spot
	Posts, Streets []Place
}

// PlanOf is a bar file's.
func PlanOf(f *bar.File) Plan {
	plan := Plan{Entrance: f.Entrance.At}
	for _, s := range slices.Concat(f.Bartenders, f.Cooks, f.Caretakers) {
		plan.Posts = append(plan.Posts, Place{space.ID(s.ID), s.At})
	}
	for _, r := range f.Regulars {
		plan.Streets = append(plan.Streets, Place{space.ID(r.ID), r.Street})
	}
	return plan
}

// Floor lists the problems of a layout whose doors and panels are open.
func Floor(l *layout.Layout, plan Plan) []Problem {
	var problems []Problem
	note := func(so bool, fault Fault, id, other space.ID) bool {
		if so {
			problems = append(problems, Problem{fault, id, other})
		}
		return so
	}
	shut := note(!l.Clear(plan.Entrance, solid.BodyRadius), EntranceBlocked, "", "")
	homes := homes(l, plan.Entrance)
	cutOff := func(p space.Spot) bool { return !shut && !reached(l, homes, p) }
	for i, wall := range l.Shell.Walls {
		for _, o := range wall.Openings {
			const step = 0.55
			side := func(out float32) space.Spot { return space.Floor(wall.Placement().Point(space.Vec{o.At, 0, out})) }
			note(o.Kind == bar.Door && cutOff(side(step)) && cutOff(side(-step)), DoorBlocked, WallID(i), "")
		}
	}
	for _, post := range plan.Posts {
		note(!l.Clear(post.At, solid.BodyRadius/2), PostBlocked, post.ID, "")
	}
	for _, street := range plan.Streets {
		note(!l.Clear(street.At, solid.BodyRadius) || cutOff(street.At), StreetBlocked, street.ID, "")
	}
	for _, s := range l.Seats {
		if note(!l.Clear(s.Approach, solid.BodyRadius), ApproachBlocked, s.ID, l.Nearest(s.Approach)) {
			continue
		}
		const thread = 0.05
		_ = note(!l.Passable(s.Approach, space.Floor(s.At), thread, s.Piece), ThroughWall, s.ID, "") || note(cutOff(s.Approach), Unreachable, s.ID, "")
	}
	tended := plant.Tended(l)
	for _, station := range l.Stations {
		id := space.ID(station.ID)
		note(!tended[id] && !slices.ContainsFunc(beside(l, id), func(p space.Spot) bool { return !cutOff(p) }), StationBlocked, id, "")
	}
	crowded(l.Seats, func(s layout.Seat) space.Spot { return space.Floor(s.At) }, func(a, b space.ID) { note(true, SeatsClose, a, b) })
	crowded(l.Seats, func(s layout.Seat) space.Spot { return s.Approach }, func(a, b space.ID) { note(true, ApproachesClose, a, b) })
	return problems
}

// homes is a point in each part of the floor that a player can get to, on foot or by pads.
func homes(l *layout.Layout, entrance space.Spot) []space.Spot {
	var pads []*bar.Piece
	named := map[bar.Tag][]*bar.Piece{}
	for i := range l.Pieces {
		if p := &l.Pieces[i]; p.Furniture.Device == bar.Pad {
			pads = append(pads, p)
			for _, word := range p.Words() {
				named[word] = append(named[word], p)
			}
		}
	}
	homes := []space.Spot{entrance}
	for next := 0; next < len(homes); next++ {
		pads = slices.DeleteFunc(pads, func(pad *bar.Piece) bool {
			if !l.Nav().Reaches(homes[next], pad.At) {
				return false
			}
			ends := named[pad.To]
			if i := slices.IndexFunc(ends, func(p *bar.Piece) bool { return p != pad }); i >= 0 && !reached(l, homes, ends[i].At) {
				homes = append(homes, ends[i].At)
			}
			return true
		})
	}
	return homes
}

func reached(l *layout.Layout, homes []space.Spot, p space.Spot) bool {
	return slices.ContainsFunc(homes, func(home space.Spot) bool { return l.Nav().Reaches(home, p) })
}

// crowded names each seat whose point is too close to an earlier one's, with one such.
func crowded(seats []layout.Seat, point func(layout.Seat) space.Spot, tooClose func(a, b space.ID)) {
	const rounding = 0.001
	squares := map[[2]int][]int{}
	for i, s := range seats {
		at := point(s)
		x, z := int(math.Floor(float64(at[0]/Elbow))), int(math.Floor(float64(at[1]/Elbow)))
		other := -1
		for n := 0; n < 9 && other < 0; n++ {
			near := squares[[2]int{x + n%3 - 1, z + n/3 - 1}]
			if j := slices.IndexFunc(near, func(j int) bool { return space.Apart(at, point(seats[j])) < Elbow-rounding }); j >= 0 {
				other = near[j]
			}
		}
		if other >= 0 {
			tooClose(max(s.ID, seats[other].ID), min(s.ID, seats[other].ID))
		} else {
			squares[[2]int{x, z}] = append(squares[[2]int{x, z}], i)
		}
	}
}
