package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/bar"
	"nightcap/game/kitchen"
	"nightcap/game/layout"
	"nightcap/game/recipe"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/dish"
	"nightcap/render/kit"
	"nightcap/render/view"
)

// addHeat adds a station's fire, or what rises from a hob.
func (s *Scene) addHeat(m Moment, p *bar.Piece) {
	const scorching, overPan = 0.55, 0.12 // the share of the way to burnt from which it smokes; metres
	w, id, sprays := m.World, state.ID(p.ID), &s.service.sprays
	if fire, burning := w.Fires.Get(id); burning {
		s.addFire(m, kitchen.Middle(w, id), 1-0.65*kitchen.FireProgress(w, fire))
		return
	}
	_, g, stocked := w.TopOf(id)
	if !stocked || p.Station() != bar.Hob {
		return
	}
	step, share, cooking := kitchen.Progress(w, g)
	top, rising := kitchen.Middle(w, id), sprays.steam
	switch {
	case g.Parts.Burnt():
		rising = sprays.smoke
	case !cooking:
		return
	case step.To.Stage() == recipe.Burnt && share > scorching:
		rising = sprays.fumes
		rising.size *= 0.4 + share
	}
	s.addSpray(m, rising, top.Add(space.Vec{0, overPan, 0}))
	s.add(view.Object{Model: sprays.burner, Transform: standing(top, p.Heading).Mul4(mgl32.Scale3D(1, 1+0.18*sine(19*m.decor()), 1))})
}

func (s *Scene) addFire(m Moment, at space.Vec, strength float32) {
	const tongues, goldenAngle, tall = 11, 137.5, 1.45
	sprays, seconds := &s.service.sprays, m.decor()
	for i := range tongues {
		n := float64(i)
		out := float32(math.Sqrt(n / tongues))
		leap := 0.6*sine((8+n)*seconds+n) + 0.4*sine((13-n/2)*seconds+2*n)
		heading := space.Heading(goldenAngle * n)
		width := strength * (1.5 - 0.5*out)
		place := standing(at.Add(space.Lift(heading.Dir().Mul(0.34*out), 0)), heading).
			Mul4(mgl32.HomogRotate3DZ(-0.4 * out)).Mul4(mgl32.HomogRotate3DY(0.7 * leap)) // leaning out, they show from above
		s.add(view.Object{Model: sprays.flame, Transform: place.Mul4(mgl32.Scale3D(width, tall*strength*(1-0.45*out)*(1+0.22*leap), width))})
	}
	heart := at.Add(space.Vec{0, 0.45 * strength, 0})
	s.add(view.Object{Model: sprays.blaze, Transform: s.facing(heart).Mul4(sized(1.5 * strength)), Fade: 0.15 + 0.15*sine(11*seconds)})
	s.add(view.Object{Model: sprays.blaze, Transform: standing(heart, 0).Mul4(mgl32.HomogRotate3DX(-math.Pi / 2)).Mul4(sized(1.5 * strength)), Fade: 0.15 + 0.15*sine(9*seconds)})
	s.addSpray(m, sprays.embers, at)
	smoke := sprays.smoke
	smoke.travel[0] = 0.9 // it drifts aside, or it would hide the fire from above
	s.addSpray(m, smoke, heart.Add(space.Vec{0.2, 0.75 * strength, 0}))
}

// addWork adds what flies from the hands of those who are holding the key.
func (s *Scene) addWork(m Moment, around *layout.Layout) {
	w, sprays := m.World, &s.service.sprays
	for who, work := range w.Works.All() {
		if mess, wiping := w.Messes.Get(work.To); wiping {
			s.addSpray(m, sprays.suds, space.Lift(mess.At, overRugs))
			continue
		}
		station := around.Station(work.To)
		if station == "" {
			continue
		}
		top := kitchen.Middle(w, work.To).Add(space.Vec{0, 0.05, 0})
		_, g, stocked := w.TopOf(work.To)
		switch {
		case w.Fires.Has(work.To):
			s.addFoam(m, who, top)
		case station == bar.Sink:
			s.addSpray(m, sprays.suds, top)
		case station == bar.RollingPin:
			s.addSpray(m, sprays.flour, top)
		case station == bar.Knife && stocked:
			s.addSpray(m, sprays.chips[g.Parts[0].Item()], top)
		}
	}
}

// addFoam adds the jet of someone's extinguisher, if they have it.
func (s *Scene) addFoam(m Moment, who state.ID, fire space.Vec) {
	_, held, _ := m.World.TopOf(who)
	if a := s.actors[who]; held.Parts.Is(recipe.Extinguisher) && a != nil && a.pose != nil {
		jet, nozzle := s.service.sprays.foam, mgl32.TransformCoordinate(dish.Nozzle(), a.pose.Carry)
		jet.travel = fire.Sub(nozzle).Add(space.Vec{0, 0.15, 0}).Mul(1.2)
		s.addSpray(m, jet, nozzle)
	}
}

// addTakings adds the coins that leap over a party that has just paid. One that leaves a lost run has not.
func (s *Scene) addTakings(m Moment) {
	const most, every, lasts = 10, 0.06, 0.8 // coins, and seconds
	w := m.World
	for _, party := range w.Parties.All() {
		age := float32((w.ShiftNow() - party.Since).Seconds())
		if party.Course != state.Departing || w.Run().Phase != state.Serving || age > most*every+lasts || len(party.Members) == 0 {
			continue
		}
		from := m.Where(party.Members[0]).Eyes
		for i := range min(most, int(party.Bill)) {
			t := (age - every*float32(i)) / lasts
			if t <= 0 || t >= 1 {
				continue
			}
			at := from.Add(space.Lift(space.Heading(137.5*float32(i)).Dir().Mul(0.4*t), 0.3+t*(2.6-2.2*t)))
			s.add(view.Object{Model: s.service.sprays.coin, Transform: standing(at, space.Heading(700*t+50*float32(i))).Mul4(sized(kit.Ramp(1, 0.75, t)))})
		}
	}
}
