package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/bar"
	"nightcap/game/kitchen"
	"nightcap/game/machine"
	"nightcap/game/recipe"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/dish"
	"nightcap/render/furnish"
	"nightcap/render/kit"
	"nightcap/render/mesh"
	"nightcap/render/rig"
	"nightcap/render/view"
)

// addCargo adds the goods in sight on belts and in inserters' claws.
func (s *Scene) addCargo(m Moment) {
	const widest, shingle = 0.31, 0.003 // metres. Neighbours on a full belt overlap a little, at different heights
	w := m.World
	for id, at := range machine.Carried(w, m.Seconds) {
		if !s.sight.has(at, 1, machinesSeen) {
			continue
		}
		g := w.Goods.At(id)
		if g.Riding() {
			at[1] += shingle * float32(1+g.Slot&1)
		} else if p := w.Layout(state.Lounge).Piece(g.In); p.Furniture.Model == "inserter" {
			turn, reach := m.arm(g.In)
			claw := mgl32.TransformCoordinate(space.Vec{reach * furnish.ClawReach, furnish.ClawHeight, 0}, p.Placement().Matrix().Mul4(turn))
			// It may have been taken from anywhere along a run, and so joins the claw on the way.
			at = kit.Mix(at, claw, kit.Ramp(0, 0.5, machine.Swing(w, g.In, m.Seconds)))
		}
		size := min(1.1, widest/s.larder.Whole(g.Parts, dish.Fresh).Width)
		s.addGood(m, id, 0, mgl32.Translate3D(at.Elem()).Mul4(sized(size)))
	}
}

// worked moves the goods of a station as its work does.
func (s *Scene) worked(m Moment, p *bar.Piece, middle mgl32.Mat4) mgl32.Mat4 {
	w, id := m.World, state.ID(p.ID)
	switch {
	case p.Station() == bar.Flinger:
		return p.Placement().Matrix().Mul4(m.aim(p)).Mul4(mgl32.Translate3D(-furnish.CupBack, furnish.CupHeight, 0)).Mul4(sized(0.85))
	case rig.Churning(w, id):
		s.addChurn(m, p)
		return middle.Mul4(turned(-1.3 * m.decor())).Mul4(squash(0.07 * sine(27*m.decor())))
	case w.Works.First(id) != "" && !w.Fires.Has(id):
		return middle.Mul4(squash(0.09 * sine(22*m.decor())))
	}
	return middle
}

// addChurn adds what flies from a machine that is at work.
func (s *Scene) addChurn(m Moment, p *bar.Piece) {
	sprays, top := &s.service.sprays, kitchen.Middle(m.World, state.ID(p.ID)).Add(space.Vec{0, 0.1, 0})
	switch _, g, _ := m.World.TopOf(state.ID(p.ID)); {
	case p.Station() == bar.Blender:
		chips := sprays.chips[g.Parts[0].Item()]
		chips.spread, chips.arc = 0.18, 0.45
		s.addSpray(m, chips, top)
	case p.Station() == bar.Mixer && !g.Parts.Drink():
		s.addSpray(m, sprays.flour, top)
	default:
		s.addSpray(m, sprays.suds, top)
	}
}

// sampleOf is something that a filter passes.
func sampleOf(filter bar.Filter) recipe.Parts {
	if d, isDish := recipe.Find(recipe.DishID(filter)); isDish {
		return append(recipe.Of(recipe.CleanPlate), d.Parts...)
	}
	known := recipe.Known()
	i := slices.IndexFunc(known, func(p recipe.Part) bool { return recipe.Dispenser(p) != "" && machine.Passes(filter, recipe.Parts{p}) })
	if i < 0 {
		i = slices.IndexFunc(known, func(p recipe.Part) bool { return machine.Passes(filter, recipe.Parts{p}) })
	}
	if i < 0 {
		return nil
	}
	return recipe.Of(known[i])
}

// addFilter adds a badge with a sample of what an inserter or a sensor looks for, on the side that no arm sweeps.
func (s *Scene) addFilter(p *bar.Piece) {
	if p.Filter == "" {
		return
	}
	if s.badges[p.Filter] == nil {
		s.badges[p.Filter] = s.badge(sampleOf(p.Filter))
	}
	s.add(view.Object{Model: s.badges[p.Filter], Transform: p.Placement().Matrix().Mul4(mgl32.Translate3D(0, 1.02, 0.22))})
}

func (s *Scene) badge(parts recipe.Parts) *mesh.Model {
	const radius, fit = 0.155, 0.21
	sample := shapeOf(s.larder.Whole(parts, dish.Fresh), kit.Coarse)
	if parts.Drink() {
		sample = kit.Shape(cocktail(s.Pantry, bar.Serving{}, parts).Levels[0].Mesh)
	}
	if low, high := sample.Bounds(); sample != nil {
		size := high.Sub(low)
		sample = sample.Grow(fit / max(size[0], size[1], size[2]))
	}
	rim := kit.Fine.Lathe(12, kit.Point{0.02, -0.1}, kit.Point{radius, -0.01}, kit.Point{radius, 0.004}, kit.Point{radius - 0.025, 0.004}).Paint(mesh.Hex(0x4FE3E0))
	ground := kit.Fine.Lathe(12, kit.Point{radius - 0.02, 0}, kit.Point{}).Paint(mesh.Hex(0xF6EBD9))
	return mesh.Single(kit.Join(kit.Join(rim, ground).Of(mesh.Material{Glow: 0.6}), sample.Move(0, 0.003, 0)).Mesh())
}

// shapeOf is a whole as one shape.
func shapeOf(w *dish.Whole, level kit.Detail) (all kit.Shape) {
	for _, p := range w.Pieces {
		all = kit.Join(all, kit.Shape(p.Model.Levels[level].Mesh).Transform(p.Place))
	}
	return all
}
