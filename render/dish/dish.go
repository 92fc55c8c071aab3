// Package dish models what is cooked in a shift: every part of the recipe book, and whatever can be put together from
// them. Everything is about half as large again as life, so that it reads from across the room.
package dish

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/recipe"
	"nightcap/render/kit"
	"nightcap/render/mesh"
	"nightcap/render/view"
)

// The distances, in metres, from which coarser models are drawn.
const (
	mediumFrom = 4.5
	coarseFrom = 10
	speckFrom  = 22
)

// Condition is how food has kept.
type Condition uint8

// The conditions.
const (
	Fresh Condition = iota
	Tired
	Stale
	Frozen
)

// ConditionOf is that of food whose freshness is from 1 down to 0.
func ConditionOf(freshness float32, frozen bool) Condition {
	switch {
	case frozen:
		return Frozen
	case freshness < 0.15:
		return Stale
	case freshness < 0.5:
		return Tired
	}
	return Fresh
}

// Piece is a plate, a vessel or one helping. Wholes share their pieces' models.
type Piece struct {
	Model  *mesh.Model
	Place  mgl32.Mat4
	Edible bool
}

// Whole is one thing that can be picked up. Its origin is under its middle, and it looks best from +Z.
type Whole struct {
	Pieces []Piece
	Height float32 // at which the next of a stack lies
	Width  float32 // of the square about its origin that holds it
}

// Draw appends its pieces, each placed and shown as like is, with a share of the food left. Only one has the shadow.
func (w *Whole) Draw(like view.Object, left float32, objects []view.Object) []view.Object {
	size := 0.35 + 0.65*left
	for _, p := range w.Pieces {
		o := like
		o.Model, o.Transform, like.Shadow = p.Model, like.Transform.Mul4(p.Place), 0
		if p.Edible && left < 1 {
			o.Transform = o.Transform.Mul4(mgl32.Scale3D(size, size, size))
		}
		objects = append(objects, o)
	}
	return objects
}

// Larder makes each whole once. Its zero value is ready, for one goroutine.
type Larder struct {
	wholes   map[string]*Whole
	helpings map[string]modelled
	name     []byte
}

type modelled struct {
	vessel, food  *mesh.Model
	height, width float32
}

// Whole is some parts put together. A drink has no pieces here, since it is one of the lounge's glasses.
func (l *Larder) Whole(ps recipe.Parts, in Condition) *Whole {
	if len(ps.Food()) == 0 {
		in = Fresh
	}
	if w := l.wholes[string(l.key(ps, in, false))]; w != nil {
		return w
	}
	if l.wholes == nil {
		l.wholes, l.helpings = map[string]*Whole{}, map[string]modelled{}
	}
	w := l.compose(ps, in)
	l.wholes[string(l.key(ps, in, false))] = w
	return w
}

// key is good until the next call.
func (l *Larder) key(ps recipe.Parts, in Condition, plated bool) []byte {
	if l.name = append(l.name[:0], byte(in)); plated {
		l.name = append(l.name, '_')
	}
	for _, p := range ps {
		l.name = append(append(l.name, p...), ' ')
	}
	return l.name
}

func (l *Larder) compose(ps recipe.Parts, in Condition) *Whole {
	w, plated := &Whole{}, ps.Plated()
	add := func(m modelled, at vec, size float32) {
		place := mgl32.Translate3D(at.Elem()).Mul4(mgl32.Scale3D(size, size, size))
		for _, p := range []Piece{{m.vessel, place, false}, {m.food, place, true}} {
			if p.Model != nil {
				w.Pieces, w.Height = append(w.Pieces, p), max(w.Height, at[1]+size*m.height)
				w.Width = max(w.Width, size*m.width)
			}
		}
	}
	var well vec
	if plated {
		add(l.helping(contents(ps[:1]), Fresh, false), vec{}, 1)
		ps, well[1], w.Height = ps[1:], wellHeight, nested
	}
	all, hasMain := helpings(ps)
	for i, has := range all {
		at, size := setting(i, len(all), hasMain)
		add(l.helping(has, in, plated), at.Add(well), size)
	}
	return w
}

// speck stands in for something that covers a few pixels: a lump of its size, in the colour that it shows from above.
func speck(s shape) shape {
	var color mesh.Color
	var area float32
	for _, p := range s {
		for t := range slices.Chunk(p.Indices, 3) {
			a, b, c := p.Vertices[t[0]], p.Vertices[t[1]], p.Vertices[t[2]]
			seen := max(0, b.Pos.Sub(a.Pos).Cross(c.Pos.Sub(a.Pos))[1])
			color, area = color.Add(a.Color.Mul(seen)), area+seen
		}
	}
	low, high := s.Bounds()
	size, middle := high.Sub(low), kit.Mix(low, high, 0.5)
	lump := kit.Fine.Lathe(6, kit.Point{0.5, 0}, kit.Point{0.4, 0.8}, kit.Point{0, 1})
	return lump.Scale(size.Elem()).Move(middle[0], low[1], middle[2]).Paint(color.Mul(1 / area)).Of(matt())
}

func (l *Larder) helping(has contents, in Condition, plated bool) modelled {
	key := string(l.key(recipe.Parts(has), in, plated))
	m, made := l.helpings[key]
	if made {
		return m
	}
	var levels [kit.Coarse + 1]helping
	for d := range levels {
		c := cook{kit.Detail(d)}
		if levels[d] = c.helping(has, plated); levels[d].food != nil {
			levels[d].food = c.weathered(levels[d].food, in)
		}
	}
	model := func(of func(helping) shape) *mesh.Model {
		if of(levels[0]) == nil {
			return nil
		}
		made := kit.Model(func(d kit.Detail) shape { return of(levels[d]) }, mediumFrom, coarseFrom)
		made.Levels = append(made.Levels, mesh.Level{From: speckFrom, Mesh: speck(of(levels[kit.Coarse])).Mesh()})
		return made
	}
	both := kit.Join(levels[0].vessel, levels[0].food)
	low, high := both.Bounds()
	// Only what faces up could bear a plate.
	_, top := both.Keep(func(f kit.Face) bool { return f.Normal[1] > 0.8 }).Bounds()
	m = modelled{
		model(func(h helping) shape { return h.vessel }), model(func(h helping) shape { return h.food }),
		top[1], 2 * max(-low[0], -low[2], high[0], high[2]),
	}
	l.helpings[key] = m
	return m
}
