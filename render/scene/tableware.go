package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/bar"
	"nightcap/game/drink"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/mesh"
	"nightcap/render/rig"
	"nightcap/render/view"
)

// mouthfulEvery is the length of a meal's loop, in seconds.
const mouthfulEvery = 3.0

// hands is what someone has to eat and drink.
type hands struct {
	glass, empty state.ID // what they hold is one or the other: a glass, or a plate that has been eaten from
	dish         course
	mouthful     bar.ItemID
	eatingFor    float32
}

// course is the plate of a meal.
type course struct {
	food    bar.ItemID // empty if there is no dish
	cleared bool
	onTable bool
	at      space.Vec // on the table
}

func (d course) carried() bool { return d.food != "" && !d.onTable }

func handsOf(m Moment, who state.ID) (h hands) {
	w := m.World
	hold, holding := w.Holds.Get(who)
	if holding {
		if item, _ := w.Item(w.Glasses.At(hold.To).Item); item.Kind == bar.Food {
			h.empty = hold.To
		} else {
			h.glass = hold.To
		}
	}
	if dine := w.Dines.At(who); dine.Until != 0 {
		// The loop is counted back from the end, so that the last mouthful is a whole one.
		left := max(0, dine.Until.Seconds()-m.Seconds)
		h.mouthful, h.eatingFor = dine.Item, float32(mouthfulEvery-math.Mod(left, mouthfulEvery))
		h.dish = course{food: dine.Item, cleared: left < rig.BiteSeconds}
		if h.dish.at, h.dish.onTable = placeSetting(w, who); holding && !h.dish.onTable {
			h.dish = course{} // they have no hand left for it
		}
	} else if bag := w.Pockets.At(who).Bag; len(bag) > 0 && w.People.At(who).Role == state.Regular {
		h.dish.food = bag[0]
	}
	if bite, ok := w.Bites.Get(who); ok {
		h.mouthful, h.eatingFor = bite.Item, m.since(bite.Since)
	}
	return h
}

// placeSetting is where a plate goes in front of a sitter, if there is a table there.
func placeSetting(w *state.World, who state.ID) (space.Vec, bool) {
	const nearest, furthest, pace, inset = 0.4, 0.8, 0.04, 0.12
	sit, seated := w.Sits.Get(who)
	around := w.Around(who)
	slot := around.Seat(sit.To)
	if !seated || slot == nil {
		return space.Vec{}, false
	}
	from, ahead := space.Floor(slot.At), slot.Heading.Dir()
	for i := range around.Solids {
		top := &around.Solids[i]
		for reach := float32(nearest); top.Surface && reach < furthest; reach += pace {
			at := from.Add(ahead.Mul(reach))
			if gap, _ := top.Gap(at); gap < -inset {
				return space.Lift(at, top.Top), true
			} else if gap > furthest {
				break
			}
		}
	}
	return space.Vec{}, false
}

// vessel is the model of a glass with what is left in it, or of an empty plate.
func (s *Scene) vessel(w *state.World, id state.ID) *mesh.Model {
	item, _ := w.Item(w.Glasses.At(id).Item)
	if item.Kind == bar.Food {
		return s.Pantry.Plate(item.Model, false)
	}
	return s.Pantry.Glass(item.Serving, drink.Fill(w, id))
}

// addHeld adds what someone who has just been posed has in their hands, and their meal.
func (s *Scene) addHeld(m Moment, who state.ID, a *actor, fade float32) {
	w, h, pose := m.World, &a.hands, a.pose
	prop := func(model *mesh.Model, place mgl32.Mat4) {
		s.add(view.Object{Model: model, Transform: place, Fade: fade})
	}
	if h.glass != "" {
		prop(s.vessel(w, h.glass), s.glide(h.glass).carry(pose.Glass, inHand, m.Seconds))
	}
	if h.empty != "" {
		prop(s.vessel(w, h.empty), s.glide(h.empty).carry(pose.Plate, inHand, m.Seconds))
	}
	if h.dish.food != "" {
		item, _ := w.Item(h.dish.food)
		place, epoch := pose.Plate, inHand
		if h.dish.onTable {
			place, epoch = standing(h.dish.at, m.Where(who).Heading), setDown
		}
		prop(s.Pantry.Plate(item.Model, !h.dish.cleared), a.plate.carry(place, epoch, m.Seconds))
	}
	if h.mouthful != "" {
		item, _ := w.Item(h.mouthful)
		prop(s.Pantry.Food(item.Model), pose.Food)
	}
	if w.Mixes.Has(who) {
		prop(s.Pantry.Shaker(), pose.Shaker)
	}
	if _, working := m.worked(who); working {
		prop(s.Pantry.Mallet(), pose.Tool)
	}
}

// addResting adds the glasses and plates that stand on tables, and their tips.
func (s *Scene) addResting(m Moment, here state.ID) {
	const besideGlass, onPlate = 0.085, 0.012
	w := m.World
	for id, rest := range w.Rests.All() {
		if w.Pieces.At(rest.To).Venue != here {
			continue
		}
		place := standing(space.Lift(rest.At, rest.Metres), space.Heading(seedOf(id)%360))
		glass := w.Glasses.At(id)
		item, _ := w.Item(glass.Item)
		shown := s.glide(id).carry(place, setDown, m.Seconds)
		s.add(view.Object{Model: s.vessel(w, id), Transform: shown, Outline: id == m.Outlined && item.Kind == bar.Food})
		if id == m.Outlined && item.Kind != bar.Food {
			s.add(view.Object{Model: s.Pantry.Outline(item.Serving), Transform: s.facing(shown.Col(3).Vec3())})
		}
		if glass.Tip {
			aside := mgl32.Translate3D(0, 0, besideGlass)
			if item.Kind == bar.Food {
				aside = mgl32.Translate3D(0, onPlate, 0)
			}
			s.add(view.Object{Model: s.Pantry.Coin(), Transform: place.Mul4(aside)})
		}
	}
}

func standing(at space.Vec, heading space.Heading) mgl32.Mat4 {
	return space.Placement{At: at, Heading: heading, Scale: 1}.Matrix()
}

// facing stands something upright with its +Z towards the camera.
func (s *Scene) facing(at space.Vec) mgl32.Mat4 {
	return standing(at, space.HeadingOf(space.Floor(s.list.Camera.Eye.Sub(at)))-90)
}
