package barfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"nightcap/assets/model"
	"nightcap/game/bar"
	"nightcap/game/inspect"
	"nightcap/game/layout"
	"nightcap/game/machine"
	"nightcap/game/space"
	"nightcap/render/venue"
)

// check adds what only the models, the finishes and the laid-out floor can tell.
func check(d *bar.Draft, models map[bar.Kind]*model.Model) {
	machine.CheckFilters(d)
	checkFinishes(d.Site, d.File.Shell)
	checkFinishes(d.Key("shift"), d.File.Shift.Over(bar.Shell{}))
	if checkFloor(d, models); len(d.Problems) > 0 || !d.Key("shift").Stated() {
		return
	}
	checkFloor(d.Shifted(), models)
	for i := range d.Problems {
		d.Problems[i].Text = "in a run, " + d.Problems[i].Text
	}
}

func checkFloor(d *bar.Draft, models map[bar.Kind]*model.Model) {
	pieces, placed := d.File.Pieces(), map[bar.Kind]bool{}
	var sound []bar.Piece
	for _, i := range d.SoundPlaces {
		if placed[pieces[i].Kind] = true; !d.SoundFloor || grounded(d, pieces[i]) {
			sound = append(sound, pieces[i])
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(d.File.Furniture)) {
		m, fromFile := models[kind]
		if (placed[kind] || d.KindSite(kind).Stated()) && d.SoundKinds[kind] && (m != nil || !fromFile) {
			checkSeats(d.KindSite(kind), d.File.Furniture[kind], m)
		}
	}
	if light(d, sound, models) && d.SoundFloor {
		for _, p := range inspect.Floor(layout.New(d.File.Shell, sound).Open(), inspect.PlanOf(d.File)) {
			tell(d, p)
		}
	}
}

// grounded reports whether a piece that people use is where they could. Scenery may be anywhere.
func grounded(d *bar.Draft, p bar.Piece) bool {
	inside := func(r bar.Room) bool { return r.Holds(space.Lift(p.At, 0)) }
	switch {
	case len(p.Furniture.Seats) == 0 && p.Furniture.Device == "" && p.Station() == "":
	case !slices.ContainsFunc(d.File.Rooms, inside):
		d.Where(p.ID).Sayf("%q is outside every room; move it onto the floor", p.ID)
		return false
	case p.Aloft():
		d.Where(p.ID).Sayf("%q is in mid-air, where nobody could use it; leave its height out", p.ID)
		return false
	}
	return true
}

func checkFinishes(d bar.Site, shell bar.Shell) {
	finishes := venue.Finishes()
	known := func(at bar.Site, f bar.Finish) {
		if f != "" {
			bar.OneOf(at, "finish", f, finishes...)
		}
	}
	for i, r := range shell.Rooms {
		known(d.Key("room").Item(i).Key("floor"), r.Floor)
		known(d.Key("room").Item(i).Key("overhead"), r.Overhead)
	}
	for i, w := range shell.Walls {
		known(d.Key("wall").Item(i).Key("right"), w.Right)
		known(d.Key("wall").Item(i).Key("left"), w.Left)
	}
}

// light reports whether the pieces together are within the limits.
func light(d *bar.Draft, pieces []bar.Piece, models map[bar.Kind]*model.Model) bool {
	triangles, parts := 0, 0
	for _, p := range pieces {
		if m := models[p.Kind]; m != nil {
			triangles += m.Triangles
		}
		parts += len(p.Furniture.Solids) + len(p.Furniture.Seats) + len(p.Furniture.Lights)
		switch {
		case triangles > MaxTriangles:
			d.Where(p.ID).Sayf("with %q the pieces come to more than %d triangles; use fewer or simpler models", p.ID, MaxTriangles)
			return false
		case parts > MaxPlacedParts:
			d.Where(p.ID).Sayf("with %q the pieces have more than %d solids, seats and lights; use fewer or simpler ones", p.ID, MaxPlacedParts)
			return false
		}
	}
	return true
}

func checkSeats(at bar.Site, def bar.Furniture, m *model.Model) {
	for i, seat := range def.Seats {
		top, on := inspect.Surface(def, seat.At)
		if m != nil {
			top, on = inspect.SurfaceOfMesh(m.Hit, m.High[1], def.Scale, seat.At)
		}
		if on {
			continue
		}
		remedy := "move at over the part that is sat on"
		if top > 0 {
			remedy = fmt.Sprintf("the surface there is at a height of %.2f, so write at = [%v, %.2f, %v]", top, seat.At[0], top, seat.At[2])
		} else if m == nil {
			remedy = "move at onto the top of one of its solids, or add a solid under it"
		}
		at.Key("seats").Item(i).Key("at").Sayf("the sitting point of seat %.90q is not on the furniture; %s", seat.Name, remedy)
	}
}

// tell puts a problem of the floor into words, on the line of what it is about.
func tell(d *bar.Draft, p inspect.Problem) {
	where := func(id space.ID) bar.Site {
		piece, _, _ := strings.Cut(string(id), "/")
		return d.Where(piece)
	}
	at, other := where(p.ID), "a wall, or off the floor"
	if p.Other != "" {
		if where(p.Other).Line() > at.Line() && (p.Fault == inspect.SeatsClose || p.Fault == inspect.ApproachesClose) {
			p.ID, p.Other, at = p.Other, p.ID, where(p.Other)
		}
		other = fmt.Sprintf("%q (line %d)", p.Other, where(p.Other).Line())
	}
	switch p.Fault {
	case inspect.EntranceBlocked:
		d.Key("entrance").Sayf("the entrance, at %v, %v, is not on clear floor; clear that spot, or move it, as in entrance = { at = [6, 8], heading_deg = 270 }",
			d.File.Entrance.At[0], d.File.Entrance.At[1])
	case inspect.DoorBlocked:
		for i, w := range d.File.Walls {
			if inspect.WallID(i) == p.ID {
				d.Key("wall").Item(i).Sayf("nobody can reach the door in the wall from %v, %v to %v, %v; clear a way to it from the entrance",
					w.From[0], w.From[1], w.To[0], w.To[1])
			}
		}
	case inspect.PostBlocked:
		at.Key("at").Sayf("%q stands inside something, or off the floor; move them to clear floor", p.ID)
	case inspect.StreetBlocked:
		at.Key("street").Sayf("the street of %q is not on clear floor that leads to the entrance; say where they come from, as in street = [6, 9]", p.ID)
	case inspect.ApproachBlocked:
		at.Sayf("the approach of %q is inside %s; move or turn the piece, or change the seat's approach", p.ID, other)
	case inspect.ThroughWall:
		at.Sayf("%q is reached from its approach only through a wall or another piece; move or turn the piece, or change the seat's approach", p.ID)
	case inspect.Unreachable:
		at.Sayf("the approach of %q cannot be reached from the entrance; leave a way to it, or put an opening in the wall", p.ID)
	case inspect.StationBlocked:
		at.Sayf("nobody can reach the station %q from the entrance; leave clear floor beside it, and a way there", p.ID)
	case inspect.SeatsClose:
		at.Sayf("seat %q is under %v m from %s; move them apart", p.ID, inspect.Elbow, other)
	case inspect.ApproachesClose:
		at.Sayf("the approach of %q is under %v m from that of %s; move them apart", p.ID, inspect.Elbow, other)
	}
}
