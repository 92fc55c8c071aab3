package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/bar"
	"nightcap/game/layout"
	"nightcap/game/machine"
	"nightcap/game/plant"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/furnish"
	"nightcap/render/kit"
	"nightcap/render/mesh"
	"nightcap/render/rig"
	"nightcap/render/view"
)

// machinesSeen is the distance, in metres, beyond which a machine is only its body and a belt is bare.
const machinesSeen = 45

func feedOf(bend machine.Curve) furnish.Feed {
	switch bend {
	case machine.FromLeft:
		return furnish.FromLeft
	case machine.FromRight:
		return furnish.FromRight
	default:
		return furnish.FromBehind
	}
}

// bodies is a layout's pieces as they are baked: without what addMachine draws, and with each belt in its shape.
func bodies(workshop *furnish.Workshop, l *layout.Layout) []bar.Piece {
	pieces, joined := slices.Clone(l.Pieces), plant.New(l)
	for i := range pieces {
		f := &pieces[i].Furniture
		if f.Model != furnish.BeltModel {
			f.Model = workshop.Body(f.Model)
		} else if t := joined.Tile(state.ID(pieces[i].ID)); t != nil {
			f.Model = furnish.BeltBody(feedOf(t.Bend))
		} else {
			f.Model = furnish.BeltBody(furnish.FromBehind)
		}
	}
	return pieces
}

// addMachine adds what moves or lights up on a piece's baked body.
func (s *Scene) addMachine(m Moment, p *bar.Piece, outline bool) {
	isBelt, parts := p.Furniture.Model == furnish.BeltModel, s.workshop.Machine(p.Furniture.Model, p.Color)
	if !isBelt && parts == nil {
		return
	}
	id, at := state.ID(p.ID), p.Placement()
	if !s.sight.has(at.At, 2*at.Scale, machinesSeen) || m.absent(p) {
		return
	}
	if isBelt {
		s.add(view.Object{Model: s.workshop.Tread(feedOf(machine.Bend(m.World, id)), m.travel(id)), Transform: at.Matrix()})
		return
	}
	k := s.motion(m, p)
	add := func(model *mesh.Model, place mgl32.Mat4, outline bool) {
		if model != nil {
			s.add(view.Object{Model: model, Transform: place, Outline: outline})
		}
	}
	turret := at.Matrix().Mul4(k.turret)
	add(parts.Turret, turret, outline)
	if parts.Stroke != nil {
		turret = turret.Mul4(parts.Stroke(k.stroke))
	}
	if !k.wielded {
		add(parts.Tool, turret, outline)
	}
	if k.lit {
		add(parts.Lamp, at.Matrix(), false)
	}
	s.addFilter(p)
}

// travel is how many tiles a belt or a splitter has run, which for a calm viewer is none.
func (m Moment) travel(id state.ID) float64 {
	if m.Calm {
		return 0
	}
	return machine.Travelled(m.World, id, m.Seconds) / bar.Tile
}

// motion is how a machine's parts stand.
type motion struct {
	turret       mgl32.Mat4
	stroke       float32
	lit, wielded bool
}

func turned(turns float64) mgl32.Mat4 {
	return mgl32.HomogRotate3DY(float32(2 * math.Pi * math.Mod(turns, 1)))
}

func (s *Scene) motion(m Moment, p *bar.Piece) motion {
	w, id, k := m.World, state.ID(p.ID), motion{turret: mgl32.Ident4()}
	switch p.Station() {
	case bar.Inserter:
		turn, reach := m.arm(id)
		k.turret = turn.Mul4(mgl32.Scale3D(reach, 1, 1))
	case bar.Splitter:
		k.turret = turned(m.travel(id) / 2)
	case bar.Flinger:
		k.stroke = m.flung(id)
		k.turret = m.aim(p).Mul4(mgl32.Translate3D(-0.05*k.stroke, 0, 0))
	case bar.Mixer, bar.Blender, bar.Dishwasher:
		if k.lit = rig.Churning(w, id); k.lit {
			k.turret, k.stroke = churned(m, p.Station())
		}
	case bar.Knife, bar.RollingPin, bar.Shaker:
		k.wielded = w.Works.First(id) != "" && !w.Fires.Has(id)
	case bar.Phone:
		if id == m.Outlined && w.Running() && w.Run().Next != 0 {
			k.stroke = sine(38*m.decor()) * unit(3*sine(4*m.decor()))
		}
	default:
		k.lit, k.stroke = w.On(id), (1+sine(3*m.decor()))/2
		if p.Furniture.Device == bar.Sensor {
			k.turret = m.aim(p)
		}
	}
	return k
}

// churned is the turret and the stroke of a machine that is at work.
func churned(m Moment, station bar.Station) (mgl32.Mat4, float32) {
	switch station {
	case bar.Mixer:
		return mgl32.Ident4(), float32(math.Mod(2.3*m.decor(), 1))
	case bar.Blender:
		return turned(3.7 * m.decor()), 0
	default:
		return turned(0.8 * m.decor()), 0
	}
}

// arm is the turn of an inserter's, and the share of its reach. It draws in as it swings, to clear its neighbours.
func (m Moment) arm(id state.ID) (turn mgl32.Mat4, reach float32) {
	swing := float64(machine.Swing(m.World, id, m.Seconds))
	return turned((1 - swing) / 2), 1 - 0.4*sine(math.Pi*swing)
}

// aim turns a flinger or a sensor to what it works on.
func (m Moment) aim(p *bar.Piece) mgl32.Mat4 {
	target := m.World.Layout(state.Lounge).Piece(m.World.Plant().Aim(state.ID(p.ID)))
	if target == nil || target.At == p.At {
		return mgl32.Ident4()
	}
	return standing(space.Vec{}, space.HeadingOf(target.At.Sub(p.At))-p.Heading)
}

// flung is how far a flinger's arm is up.
func (m Moment) flung(id state.ID) float32 {
	for _, good := range m.World.Airborne() {
		if f := m.World.Goods.At(good).Flight; f.By == id && f.Target != id {
			return kit.Ramp(0, 0.06, m.since(f.Since)) * kit.Ramp(0.4, 0.12, m.since(f.Since))
		}
	}
	return 0
}
