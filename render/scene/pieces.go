package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/bar"
	"nightcap/game/breakage"
	"nightcap/game/layout"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/kit"
	"nightcap/render/view"
)

// addPieces marks the baked furniture, and draws the rest: what works, rolls or lies broken.
func (s *Scene) addPieces(m Moment, around *layout.Layout) {
	outlined := m.Outlined
	if slot := around.Seat(outlined); slot != nil {
		outlined = slot.Piece
	}
	s.addLife(m, around)
	s.list.Fixtures = s.list.Fixtures[:0]
	for i := range around.Pieces {
		p := &around.Pieces[i]
		id := state.ID(p.ID)
		fixture, from := view.FixtureState{Outline: id == outlined}, len(s.list.Objects)
		switch {
		case p.Furniture.Ride > 0:
			s.addTrolley(m, p, fixture.Outline)
		case m.World.Broken(id):
			fixture.Hidden = true
			s.addWreck(m, around, p)
		case p.Furniture.Model == closedSign:
			fixture.Hidden = s.addOpenSign(m, p, fixture.Outline)
		case p.Furniture.Works() != "":
			fixture.Hidden = s.addDevice(m, p, fixture.Outline)
		}
		if !fixture.Hidden {
			s.addMachine(m, p, fixture.Outline)
		}
		s.fix(from, i)
		s.list.Fixtures = append(s.list.Fixtures, fixture)
	}
}

// addLife adds the furniture's flames and pulsing lights, which stand still for a calm viewer.
func (s *Scene) addLife(m Moment, around *layout.Layout) {
	for i := range around.Pieces {
		p := &around.Pieces[i]
		if life := s.workshop.Life(p.Furniture.Model); life != nil && !p.Furniture.Moves() && !m.World.Broken(state.ID(p.ID)) && m.World.On(state.ID(p.ID)) {
			from := len(s.list.Objects)
			s.list.Objects = life.At(p.Placement().Matrix(), m.decor(), s.list.Objects)
			s.fix(from, i)
		}
	}
}

// worked is for how many seconds a caretaker has been at work, if they are.
func (m Moment) worked(who state.ID) (float32, bool) {
	job := m.World.Repairs.At(who)
	if job.Until == 0 {
		return 0, false
	}
	return m.since(job.Until - breakage.WorkTime), true
}

// mended is how far the repair of a piece has got, from 0 to 1.
func (m Moment) mended(piece state.ID) float32 {
	seconds, _ := m.worked(m.World.Repairs.First(piece))
	return unit(seconds / float32(breakage.WorkTime.Seconds()))
}

func (s *Scene) addWreck(m Moment, around *layout.Layout, p *bar.Piece) {
	id := state.ID(p.ID)
	broken := m.World.Conditions.At(id)
	push := space.Lift(rebound(around, p.At, broken.Blow.Dir()), 0)
	s.list.Objects = s.workshop.Wreck(p.Furniture.Model, p.Color).
		At(p.Placement().Matrix(), push, seedOf(id)+uint64(broken.Since), m.since(broken.Since), m.mended(id), s.list.Objects)
}

// rebound turns a blow away from any wall close by, since fragments know nothing of walls.
func rebound(around *layout.Layout, at, blow space.Spot) space.Spot {
	const within, knee = 1.1, 0.5
	for i := range around.Solids {
		if wall := &around.Solids[i]; wall.Owner == "" && wall.Bottom < knee {
			if gap, away := wall.Gap(at); gap < within && blow.Dot(away) < 0 {
				blow = blow.Sub(away.Mul(2 * blow.Dot(away)))
			}
		}
	}
	return blow
}

func (s *Scene) addTrolley(m Moment, p *bar.Piece, outline bool) {
	const shadow, fallSeconds, rightedFrom = 0.4, 0.35, 0.8
	const halfWidth = 0.25
	id := state.ID(p.ID)
	at := m.Where(id)
	place := space.Placement{At: s.easeBody(m, id, at.Pos), Heading: at.Heading, Scale: p.Furniture.Scale}.Matrix()
	if m.World.Broken(id) {
		fallen := unit(m.since(m.World.Conditions.At(id).Since) / fallSeconds)
		angle := math.Pi / 2 * fallen * fallen * kit.Ramp(1, rightedFrom, m.mended(id))
		// It rolls over one edge as its wheels skid from under it, and so stays on its spot.
		sin := float32(math.Sin(float64(angle)))
		place = place.Mul4(mgl32.Translate3D(0, halfWidth*sin, -p.Furniture.Ride/2*sin)).Mul4(mgl32.HomogRotate3DX(angle))
	}
	model, _ := s.workshop.Model(p.Furniture.Model, p.Color)
	s.add(view.Object{Model: model, Transform: place, Shadow: shadow * p.Furniture.Scale, Outline: outline})
}

// absent reports whether a piece is not whole where the layout has it.
func (m Moment) absent(p *bar.Piece) bool {
	id := state.ID(p.ID)
	return p.Furniture.Moves() || m.World.Broken(id) || m.Sketch != nil && slices.Contains(m.Sketch.Lifted, id)
}
