package use

import (
	"nightcap/game/refusal"
	"nightcap/game/solid"
	"nightcap/game/space"
	"nightcap/game/state"
)

const (
	// cone is how wide "ahead" is.
	cone space.Heading = 120
	// girth is how far a thing stands out from its focus, in metres. Its edge being ahead is enough.
	girth = 0.2
)

// NearRefusal says why the thing cannot be used without aiming, or nil.
func (t Thing) NearRefusal(field *solid.Field, from state.Whereabouts) error {
	to := t.Focus.Sub(from.Chest())
	if t.Range == 0 || t.AtHand && t.Gap(from.Spot()) > t.Range || !t.AtHand && to.Len() > t.Range {
		return refusal.Far
	}
	edge := space.HeadingOf(space.Spot{space.Floor(to).Len(), girth})
	if turn := from.Heading.To(space.HeadingOf(space.Floor(to))); max(turn, -turn)-edge > cone/2 {
		return refusal.Far
	}
	if !field.Visible(from.Chest(), t.Focus, t.Piece) {
		return refusal.Hidden
	}
	return nil
}

// Nearest finds the thing ahead that a button would work: the highest priority, then the closest.
func (c Catalog) Nearest(w *state.World, who state.ID, button Button) (best Thing, found bool) {
	return c.nearest(w, who, func(t *Thing) bool { return t.Button == button })
}

// NearestWork finds the thing ahead at which holding the use key would do something.
func (c Catalog) NearestWork(w *state.World, who state.ID) (best Thing, found bool) {
	return c.nearest(w, who, func(t *Thing) bool { return t.Work != "" })
}

func (c Catalog) nearest(w *state.World, who state.ID, wanted func(*Thing) bool) (best Thing, found bool) {
	field, from := w.Around(who).Field, w.Where(who)
	for t := range c.Things(w, who) {
		if wanted(&t) && (!found || t.beats(best, from)) && t.NearRefusal(field, from) == nil {
			best, found = t, true
		}
	}
	return best, found
}

func (t Thing) beats(other Thing, from state.Whereabouts) bool {
	if t.Priority != other.Priority {
		return t.Priority > other.Priority
	}
	return t.distance(from)+t.aside(from) < other.distance(from)+other.aside(from)
}

// aside counts against a thing at hand for not being faced.
func (t Thing) aside(from state.Whereabouts) float32 {
	if !t.AtHand {
		return 0
	}
	to, ahead := space.Floor(t.Focus).Sub(from.Spot()), from.Heading.Dir()
	return 2 * to.Sub(ahead.Mul(to.Dot(ahead))).Len()
}

// Gap is how far a point on the floor is from the thing's edge.
func (t Thing) Gap(from space.Spot) float32 {
	least := space.Apart(from, space.Floor(t.Focus))
	for i := range t.Shapes {
		gap, _ := t.Shapes[i].Gap(from)
		least = min(least, gap)
	}
	return least
}

func (t Thing) distance(from state.Whereabouts) float32 {
	if t.Approach != nil {
		return space.Apart(from.Spot(), *t.Approach)
	}
	return t.Focus.Sub(from.Chest()).Len()
}
