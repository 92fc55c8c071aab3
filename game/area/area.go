// Package area notices who is inside boxes and spheres. What they impose follows from where someone is, never from
// the order in which they came and went.
package area

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/solid"
	"nightcap/game/space"
	"nightcap/game/state"
)

// layers is a set of them.
type layers uint8

const (
	players layers = 1 << iota
	customers
	items
)

func layersOf(names []bar.Layer) (set layers) {
	for _, name := range names {
		switch name {
		case bar.Players:
			set |= players
		case bar.Customers:
			set |= customers
		case bar.Items:
			set |= items
		}
	}
	return set
}

// occupant is an upright cylinder. Being wider than a step, a person cannot skip a thin plate.
type occupant struct {
	id             state.ID
	layer          layers
	feet           space.Vec
	radius, height float32
}

func person(id state.ID, layer layers, feet space.Vec) occupant {
	return occupant{id, layer, feet, solid.BodyRadius, state.Height}
}

// occupants appends those who are on some layers.
func occupants(all []occupant, w *state.World, on layers) []occupant {
	const itemRadius, itemHeight = 0.05, 0.15
	for id, p := range w.People.All() {
		if p.Role == state.Player && on&players != 0 {
			all = append(all, person(id, players, w.Where(id).Pos))
		} else if (p.Role == state.Regular || p.Role == state.Diner) && on&customers != 0 {
			all = append(all, person(id, customers, w.Where(id).Pos))
		}
	}
	if on&items != 0 {
		for id, rest := range w.Rests.All() {
			all = append(all, occupant{id, items, space.Lift(rest.At, rest.Metres), itemRadius, itemHeight})
		}
	}
	return all
}

// placed is an area where it is now.
type placed struct {
	layers    layers
	radius    float32
	low, high space.Spot  // nobody outside this rectangle is in it
	box       solid.Shape // of a sphere, its centre
}

func place(w *state.World, a *bar.Area) placed {
	frame := space.Placement{At: a.At, Heading: a.Heading, Scale: 1}
	if a.Follows != "" {
		if !w.Exists(a.Follows) {
			return placed{}
		}
		leader := w.Where(a.Follows)
		frame.At = space.Placement{At: leader.Pos, Heading: leader.Heading, Scale: 1}.Point(a.At)
		frame.Heading += leader.Heading
	}
	p := placed{layers: layersOf(a.Layers), radius: a.Radius, box: solid.Box(frame, space.Vec{}, a.Size)}
	p.low, p.high = p.box.Bounds(a.Radius + solid.BodyRadius)
	return p
}

func (p *placed) holds(o *occupant) bool {
	return p.layers&o.layer != 0 && o.feet[0] >= p.low[0] && o.feet[0] <= p.high[0] && o.feet[2] >= p.low[1] && o.feet[2] <= p.high[1] && p.touches(o)
}

func (p *placed) touches(o *occupant) bool {
	gap, _ := p.box.Gap(space.Floor(o.feet))
	aside, above := max(0, gap-o.radius), max(0, p.box.Bottom-o.feet[1]-o.height, o.feet[1]-p.box.Top)
	return aside*aside+above*above <= p.radius*p.radius
}

// Inside lists who and what is in an area.
func Inside(w *state.World, a bar.Area) []state.ID {
	p, inside := place(w, &a), []state.ID{}
	for _, o := range occupants(nil, w, p.layers) {
		if p.holds(&o) {
			inside = append(inside, o.id)
		}
	}
	return inside
}

// Imposed is what the areas ask of a player who stands at a point: any ban, the closest camera, and the ambience of
// the smallest.
func Imposed(w *state.World, feet space.Vec) (all bar.Effect) {
	me := person("", players, feet)
	var smallest float32
	for _, a := range w.Areas.All() {
		if p := place(w, &a); !p.holds(&me) {
			continue
		}
		all.NoSprint = all.NoSprint || a.NoSprint
		if a.Zoom > 0 && (all.Zoom == 0 || a.Zoom < all.Zoom) {
			all.Zoom = a.Zoom
		}
		if size := a.Size.Len() + 2*a.Radius; a.Ambience != "" && (all.Ambience == "" || size < smallest) {
			all.Ambience, smallest = a.Ambience, size
		}
	}
	return all
}

const usual = 32 // so few need no allocation

// Step signals who has entered, stayed and exited.
func Step(w *state.World) {
	var noticed layers
	for _, a := range w.Areas.All() {
		noticed |= layersOf(a.Layers)
	}
	all, inside := occupants(make([]occupant, 0, 4*usual), w, noticed), make([]state.ID, 0, usual)
	if len(all) == 0 && w.Presences.Len() == 0 {
		return
	}
	for id, a := range w.Areas.All() {
		p := place(w, &a)
		inside = inside[:0]
		for i := range all {
			if p.holds(&all[i]) {
				inside = append(inside, all[i].id)
			}
		}
		note(w, id, inside, state.Ticks(a.Stay))
	}
}

// note records who is now in an area or a piece, and signals how that differs from before.
func note(w *state.World, id state.ID, inside []state.ID, stay state.Tick) {
	before, now := w.Presences.At(id), make([]state.Presence, 0, usual)
	for _, who := range inside {
		presence := state.Presence{Who: who, Since: w.Now}
		if at := slices.IndexFunc(before, func(b state.Presence) bool { return b.Who == who }); at < 0 {
			w.Emit(state.Event{Kind: state.Entered, Who: who, What: id})
			w.Signal(id, bar.Entered, who)
		} else if presence = before[at]; stay > 0 && (w.Now-presence.Since)%stay == 0 {
			w.Emit(state.Event{Kind: state.Stayed, Who: who, What: id})
		}
		now = append(now, presence)
	}
	if slices.Equal(now, before) {
		return
	}
	for _, gone := range before {
		if !slices.Contains(now, gone) {
			w.Emit(state.Event{Kind: state.Exited, Who: gone.Who, What: id})
		}
	}
	if len(now) == 0 {
		w.Presences.Delete(id)
		w.Signal(id, bar.Left, before[0].Who)
	} else {
		w.Presences.Put(id, slices.Clone(now))
	}
}
