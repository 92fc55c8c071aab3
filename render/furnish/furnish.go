// Package furnish models the built-in furniture.
//
// A finished model faces +X, as the catalogue does. The functions here model it facing +Z, with X across, standing on
// the origin; things for a wall have their back at the origin, and things for a ceiling hang from it.
package furnish

import (
	"image"
	"maps"
	"slices"
	"sync"

	"nightcap/game/bar"
	"nightcap/render/kit"
	"nightcap/render/mesh"
	"nightcap/render/texture"
)

// design is how to make a model.
type design struct {
	build func(maker) kit.Shape
	color uint32  // its colourway when none is given
	near  float32 // the distance, in metres, up to which it needs all its detail; 0 if it has only one level
}

// coarseFrom is how many times its near distance a model has to be away to be drawn at its coarsest.
const coarseFrom = 2

type colorway struct {
	name  bar.Model
	color bar.Color
}

// Library has the glTF models that have arrived. It is safe from any goroutine.
type Library interface {
	Mesh(name bar.Model) (*mesh.Model, bool)
	// Revision grows when another arrives.
	Revision() uint64
}

// Workshop makes each model once. It is for one goroutine at a time.
type Workshop struct {
	// Library may be nil.
	Library Library

	designs  map[bar.Model]design
	made     map[colorway]*mesh.Model
	wrecks   map[colorway]*Wreck
	lives    map[bar.Model]Life
	textures *texture.Store

	apparatuses map[bar.Model]apparatus
	machines    map[colorway]*Machine
	treads      [Feeds][treadFrames]*mesh.Model

	lean     map[colorway]*mesh.Model
	painting sync.Mutex // lets lean models share the textures from any goroutine
	greys    map[*image.RGBA]*image.RGBA
}

// New is a workshop that has made nothing yet.
func New() *Workshop {
	return &Workshop{
		apparatuses: apparatuses(), machines: map[colorway]*Machine{},
		designs: withBodies(designs()), made: map[colorway]*mesh.Model{}, wrecks: map[colorway]*Wreck{}, lives: map[bar.Model]Life{},
		textures: &texture.Store{}, lean: map[colorway]*mesh.Model{}, greys: map[*image.RGBA]*image.RGBA{},
	}
}

// Names lists the built-in models in order.
func Names() []bar.Model { return slices.Sorted(maps.Keys(designs())) }

// Model is the model of that name, if there is one. The zero colour gives its usual colourway.
func (w *Workshop) Model(name bar.Model, color bar.Color) (*mesh.Model, bool) {
	key := colorway{name, color}
	if w.made[key] == nil {
		lean, ok := w.Lean(name, color)
		if !ok {
			return nil, false
		}
		model := lean.Open()
		if model != lean {
			model.Recipe = lean.Recipe
			for other, twin := range w.made {
				if other.name == name {
					share(model, twin)
				}
			}
		}
		w.made[key] = model
	}
	return w.made[key], true
}

// Lean is Model without the work or the memory: its meshes are made whenever it is opened, on any goroutine.
// The same name and colour always give the same pointer.
func (w *Workshop) Lean(name bar.Model, color bar.Color) (*mesh.Model, bool) {
	key := colorway{name, color}
	if model, ok := w.lean[key]; ok {
		return model, true
	}
	if d, ok := w.designs[name]; ok {
		w.lean[key] = &mesh.Model{Recipe: w.recipe(d, color)}
	} else if name.IsHashed() && w.Library != nil {
		if model, arrived := w.Library.Mesh(name); arrived {
			w.lean[key] = w.tinted(model, color)
		}
	}
	model, ok := w.lean[key]
	return model, ok
}

// recipe makes a design at every level.
func (w *Workshop) recipe(d design, color bar.Color) func() *mesh.Model {
	var distances []float32
	if d.near > 0 {
		distances = []float32{d.near, coarseFrom * d.near}
	}
	return func() *mesh.Model {
		return kit.Model(func(detail kit.Detail) kit.Shape {
			w.painting.Lock()
			defer w.painting.Unlock()
			return d.build(w.maker(d, detail, color)).TurnY(90)
		}, distances...)
	}
}

// share saves memory by having a new model use whatever another colourway of it has too.
func share(model, twin *mesh.Model) {
	for l, level := range model.Levels {
		theirs := twin.Levels[l].Mesh
		for i := range min(len(level.Mesh), len(theirs)) {
			part := &level.Mesh[i]
			if slices.Equal(part.Vertices, theirs[i].Vertices) {
				part.Vertices = theirs[i].Vertices
			}
			if slices.Equal(part.Indices, theirs[i].Indices) {
				part.Indices = theirs[i].Indices
			}
		}
	}
}

func (w *Workshop) maker(d design, detail kit.Detail, color bar.Color) maker {
	if color == (bar.Color{}) {
		return maker{detail, mesh.Hex(d.color), w.textures}
	}
	return maker{detail, mesh.RGB(color.R, color.G, color.B), w.textures}
}
