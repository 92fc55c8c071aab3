package scene

import (
	"maps"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/bar"
	"nightcap/game/kitchen"
	"nightcap/game/layout"
	"nightcap/game/recipe"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/dish"
	"nightcap/render/mesh"
	"nightcap/render/serving"
	"nightcap/render/view"
)

// overRugs is the height at which things lie on the floor.
const overRugs = 0.023

// service is what a scene keeps for a run. It is made when the first begins.
type service struct {
	hops   map[state.ID]*hop
	before float64 // the time of the last frame
	sprays sprays

	messes      [state.MessSizes]*mesh.Model
	messOutline *mesh.Model

	laid   *layout.Layout // for which covers is
	covers map[state.ID][]cover
}

func newService() *service {
	v := &service{hops: map[state.ID]*hop{}, before: math.Inf(-1), sprays: newSprays(), messOutline: dish.MessOutline()}
	for i := range v.messes {
		v.messes[i] = dish.Mess(i + 1)
	}
	return v
}

// addRun adds the goods, the mess and all that rises from them. The people have been posed.
func (s *Scene) addRun(m Moment, around *layout.Layout) {
	w := m.World
	if !w.Running() {
		return
	}
	if s.service == nil {
		s.service = newService()
	}
	maps.DeleteFunc(s.service.hops, func(id state.ID, _ *hop) bool { return !w.Goods.Has(id) })
	for _, p := range around.Stations {
		if !p.Station().Conveys() {
			s.addStocked(m, around, p)
			s.addHeat(m, p)
		}
	}
	s.addCargo(m)
	for who := range w.People.All() {
		if a := s.actors[who]; w.Laden(who) && a != nil && a.pose != nil {
			s.addCarried(m, who, a.pose.Carry)
		}
	}
	for _, ids := range [...][]state.ID{w.Loose(), w.Airborne()} {
		for _, id := range ids {
			if g := w.Goods.At(id); g.In == "" {
				s.addLoose(m, id, g)
			}
		}
	}
	s.addMesses(m)
	s.addWork(m, around)
	s.addTakings(m)
	s.service.before = m.Seconds
}

// addGood adds the good that is at an index of its holder's list, and returns where the next of a stack would go.
func (s *Scene) addGood(m Moment, id state.ID, index int, place mgl32.Mat4) mgl32.Mat4 {
	const glassSize, shadow = 1.3, 0.17
	w, v := m.World, s.service
	g := w.Goods.At(id)
	station := w.Layout(m.venue()).Station(g.In)
	whole := s.larder.Whole(g.Parts, dish.ConditionOf(w.Freshness(g), station == bar.Freezer || station == bar.FrozenPrep))
	at := berth{in: g.In, diner: g.For, index: index, flying: g.Flying()}
	if g.Riding() {
		at = berth{riding: true} // it glides from one run of belts to the next
	}
	h := v.hops[id]
	if h == nil {
		h = &hop{berth: at, from: s.source(m, g, place), moved: v.before, drawn: v.before}
		v.hops[id] = h
	}
	o := view.Object{Transform: h.to(place, at, whole, v.before, m.Seconds), Outline: id == m.Outlined}
	if g.In == "" {
		o.Shadow = shadow
	}
	if g.Parts.Drink() {
		item, _ := w.Item(g.Drink)
		if o.Outline {
			s.add(view.Object{Model: s.Pantry.Outline(item.Serving), Transform: s.facing(o.Transform.Col(3).Vec3()).Mul4(sized(glassSize))})
		}
		s.add(view.Object{Model: cocktail(s.Pantry, item.Serving, g.Parts), Transform: o.Transform.Mul4(sized(glassSize)), Shadow: o.Shadow})
	} else {
		s.list.Objects = whole.Draw(o, uneaten(w, g), s.list.Objects)
	}
	return place.Mul4(mgl32.Translate3D(0, whole.Height, 0))
}

// source is where a good that is new comes from: the nearest of its dispensers if one is in reach, or else where it is.
func (s *Scene) source(m Moment, g state.Good, place mgl32.Mat4) mgl32.Mat4 {
	around, here, nearest := m.World.Layout(m.venue()), place.Col(3).Vec3(), float32(2)
	if len(g.Parts) != 1 || g.Riding() {
		return place
	}
	dispenser := recipe.Dispenser(g.Parts[0])
	for _, p := range around.Stations {
		if p.Station() != dispenser {
			continue
		}
		if top := kitchen.Middle(m.World, state.ID(p.ID)); top.Sub(here).Len() < nearest {
			nearest = top.Sub(here).Len()
			place.SetCol(3, top.Vec4(1))
		}
	}
	return place
}

// uneaten is the share of a good's food that is left.
func uneaten(w *state.World, g state.Good) float32 {
	party, _ := w.PartyOf(g.For)
	if party.Course != state.Dining {
		return 1
	}
	return unit(float32(party.Until-w.ShiftNow()) / float32(max(1, party.Until-party.Since)))
}

// cocktail is a drink in the making: bare and half full until it is mixed.
func cocktail(pantry *serving.Pantry, drink bar.Serving, parts recipe.Parts) *mesh.Model {
	if parts.Is(recipe.Poured) {
		drink.Garnish, drink.Ice = "", false
		return pantry.Glass(drink, 0.5)
	}
	return pantry.Glass(drink, 1)
}

// addCarried adds what is in someone's hands. Each plate of a stack leans a little further than the one below.
func (s *Scene) addCarried(m Moment, who state.ID, place mgl32.Mat4) {
	const trail, wobble, walking = 0.03, 0.05, 3 // radians, and metres a second
	pace := min(1.5, m.Where(who).Vel.Len()/walking)
	sway := wobble * (0.25 + pace) * sine(7*m.decor())
	for i, id := range m.World.GoodsIn(who) {
		place = s.addGood(m, id, i, place).Mul4(mgl32.HomogRotate3DZ(trail * pace)).Mul4(mgl32.HomogRotate3DX(sway))
	}
}

// upright reports whether a good is modelled standing, and so must be laid on its side.
func upright(parts recipe.Parts) bool { return parts.Tool() && !parts.Setting() }

// addLoose adds a good that is in the air or on the floor.
func (s *Scene) addLoose(m Moment, id state.ID, g state.Good) {
	const spin, toolRadius = 620, 0.09 // degrees a second, and metres
	heading, at := space.Heading(seedOf(id)%360), space.Lift(g.At, overRugs)
	own := mgl32.Ident4()
	if g.Flying() {
		flown := m.since(g.Flight.Since)
		heading, at = heading+space.Heading(spin*flown), g.Flight.At(m.Seconds)
		own = mgl32.HomogRotate3DX(0.35 * sine(9*float64(flown)))
	}
	if upright(g.Parts) {
		length := s.larder.Whole(g.Parts, dish.Fresh).Height
		own = own.Mul4(mgl32.Translate3D(0, toolRadius, -length/2)).Mul4(mgl32.HomogRotate3DX(math.Pi / 2))
	}
	s.addGood(m, id, 0, standing(at, heading).Mul4(own))
}

func (s *Scene) addMesses(m Moment) {
	const wiped = 0.7 // the share of its width that a mess loses before it goes
	w, v := m.World, s.service
	for id, mess := range w.Messes.All() {
		seed := seedOf(id)
		// Each lies at its own height, so that two that overlap do not flicker.
		place := standing(space.Lift(mess.At, overRugs+float32(seed%7)*0.0004), space.Heading(seed%360)).
			Mul4(sized(mess.Radius() * (1 - wiped*kitchen.MessProgress(w, mess))))
		s.add(view.Object{Model: v.messes[min(max(mess.Size, 1), state.MessSizes)-1], Transform: place})
		if id == m.Outlined {
			s.add(view.Object{Model: v.messOutline, Transform: place.Mul4(mgl32.Translate3D(0, -0.001, 0))})
		}
	}
}
