// Package scene derives what is drawn from shared state, so that the host, a guest and a late joiner all show the same.
package scene

import (
	"hash/fnv"
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/bar"
	"nightcap/game/layout"
	"nightcap/game/look"
	"nightcap/game/seat"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/dish"
	"nightcap/render/furnish"
	"nightcap/render/kit"
	"nightcap/render/mesh"
	"nightcap/render/serving"
	"nightcap/render/venue"
	"nightcap/render/view"
)

// Moment is a world as one viewer finds it.
type Moment struct {
	World   *state.World
	Me      state.ID // empty for an onlooker
	Seconds float64  // on the bar's clock
	// Where places people, who may be between two ticks.
	Where func(state.ID) state.Whereabouts
	// Outlined is the person, piece, seat or glass that a click or a key would use.
	Outlined state.ID
	// Trying, if set, is the look that Me is drawn in, such as with a hat not yet bought.
	Trying *look.Look
	// Calm keeps postures, and drops idle sway, flicker and the movements of eating and drinking.
	Calm bool
	// Overhead is for a camera that looks down into a building with its roof off.
	Overhead bool
	// Sketch, if set, is what build mode shows.
	Sketch *Sketch
}

func (m Moment) since(t state.Tick) float32 { return float32(max(0, m.Seconds-t.Seconds())) }

func (m Moment) venue() state.ID {
	if body, ok := m.World.Bodies.Get(m.Me); ok {
		return body.Venue
	}
	return state.Lounge
}

// Scene remembers only what makes motion smooth. It belongs to one goroutine and one world.
type Scene struct {
	Pantry      *serving.Pantry
	workshop    *furnish.Workshop
	actors      map[state.ID]*actor
	glides      map[state.ID]*glide // of bodies and glasses
	signs       map[wording]lettering
	orb         *mesh.Model
	tokens      tokens
	scoreboards map[state.ID]*scoreboard
	goals       chalked
	larder      dish.Larder
	badges      map[bar.Filter]*mesh.Model
	sight       sight
	pencils     *pencils // nil until something is sketched
	service     *service // nil until a run begins
	list        view.List

	rain   venue.Rain
	rainOn edition
}

// edition names a venue's shell as it now is.
type edition struct {
	venue    state.ID
	revision uint64
}

// New makes an empty scene.
func New() *Scene {
	return &Scene{
		Pantry: serving.New(), workshop: furnish.New(), orb: orbModel(), tokens: newTokens(), scoreboards: map[state.ID]*scoreboard{},
		actors: map[state.ID]*actor{}, glides: map[state.ID]*glide{}, signs: map[wording]lettering{}, badges: map[bar.Filter]*mesh.Model{},
	}
}

// List is everything to draw but the room itself. It is overwritten by the next call.
func (s *Scene) List(m Moment, camera view.Camera) *view.List {
	w, here := m.World, m.venue()
	s.list.Camera, s.list.Objects, s.sight = camera, s.list.Objects[:0], sightOf(camera)
	s.forget(w)
	for id := range w.People.All() {
		if w.Bodies.At(id).Venue == here {
			s.addPerson(m, id)
		}
	}
	for id, smash := range w.Smashes.All() {
		if item, ok := w.Item(smash.Item); ok && smash.Venue == here {
			s.list.Objects = s.Pantry.Smash(item.Serving, smash.Dry, seedOf(id), m.since(smash.Since), space.Lift(smash.At, 0), s.list.Objects)
		}
	}
	around := w.Layout(here)
	if shell := (edition{here, w.Venues.Revision()}); shell != s.rainOn {
		s.rain, s.rainOn = venue.NewRain(around.Shell), shell
	}
	if !m.Overhead { // or it would fall between the camera and the rooms
		s.add(s.rain.At(m.Seconds))
	}
	s.addOrbs(m, around)
	s.addDarts(m, around)
	s.addPieces(m, around)
	s.addGoals(m, around)
	s.addResting(m, here)
	s.addRun(m, around)
	if s.list.Headroom = 0; m.Sketch != nil {
		s.list.Headroom = 3.5 // a builder's camera is up among the lamps
		s.addSketch(m.Sketch, around)
	}
	return &s.list
}

func (s *Scene) add(o view.Object) { s.list.Objects = append(s.list.Objects, o) }

// fix makes the objects from an index on part of a piece.
func (s *Scene) fix(from, piece int) {
	for i := from; i < len(s.list.Objects); i++ {
		s.list.Objects[i].Fixture = piece + 1
	}
}

// fixTo is fix for a piece that is known by its id.
func (s *Scene) fixTo(from int, around *layout.Layout, id state.ID) {
	s.fix(from, slices.IndexFunc(around.Pieces, func(p bar.Piece) bool { return p.ID == string(id) }))
}

// forget drops what is remembered of people and things that are gone.
func (s *Scene) forget(w *state.World) {
	maps.DeleteFunc(s.actors, func(id state.ID, _ *actor) bool { return !w.People.Has(id) })
	maps.DeleteFunc(s.glides, func(id state.ID, _ *glide) bool { return !w.Bodies.Has(id) && !w.Glasses.Has(id) })
	maps.DeleteFunc(s.scoreboards, func(id state.ID, _ *scoreboard) bool { return !w.Pieces.Has(id) })
}

// addOrbs marks the free seats that are in reach. They fade in over the last metres, and keep away from a sitter.
func (s *Scene) addOrbs(m Moment, around *layout.Layout) {
	const fadeOver, bob, faint = 2, 0.02, 0.65
	if !m.World.People.Has(m.Me) || m.Sketch != nil {
		return
	}
	feet, seated := m.Where(m.Me).Pos, m.World.Sits.Has(m.Me)
	for i := range around.Seats {
		slot := &around.Seats[i]
		at := seat.Orb(slot)
		shown := min(1, (seat.OrbReach-at.Sub(feet).Len())/fadeOver)
		if shown <= 0 || !seat.Free(m.World, slot) {
			continue
		}
		size := float32(1)
		if slot.ID == m.Outlined {
			shown, size = 1, 1.45
		} else if seated {
			shown *= faint
		}
		if !m.Calm {
			at[1] += bob * float32(math.Sin(2*m.Seconds+float64(i)))
		}
		s.add(view.Object{Model: s.orb, Transform: mgl32.Translate3D(at.Elem()).Mul4(mgl32.Scale3D(size, size, size)), Fade: 1 - shown})
	}
}

func orbModel() *mesh.Model {
	return kit.Model(func(d kit.Detail) kit.Shape {
		return kit.Join(
			d.Ball(12, 0.036).Paint(mesh.Hex(0xFFF3DC)).Of(mesh.Material{Glow: 1, Clear: 0.05}),
			d.Ball(14, 0.056).Paint(mesh.Hex(0x38281A)).Of(mesh.Material{Glow: 1, Additive: true}),
			d.Ball(14, 0.08).Paint(mesh.Hex(0x1E140A)).Of(mesh.Material{Glow: 1, Additive: true}),
		)
	}, 5)
}

func unit(x float32) float32 { return mgl32.Clamp(x, 0, 1) }

func seedOf(id state.ID) uint64 {
	h := fnv.New64a()
	h.Write([]byte(id))
	return h.Sum64()
}

// Stock gives the scene the bar's glTF models.
func (s *Scene) Stock(library furnish.Library) { s.workshop.Library = library }
