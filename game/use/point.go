package use

import (
	"cmp"
	"slices"

	"nightcap/game/refusal"
	"nightcap/game/solid"
	"nightcap/game/space"
	"nightcap/game/state"
)

const (
	// lag is how far from a thing a hit may lie, since a guest points at where a walker was a moment ago.
	lag = 1.2
	// farthestCamera is how far from the eyes a guest may say that their camera is.
	farthestCamera = 7
	horizon        = 100
)

// Cast lists the walls, furniture, people and things that a ray meets, nearest first and each once.
func (c Catalog) Cast(w *state.World, who state.ID, ray space.Ray) []solid.Hit {
	hits := w.Around(who).CastAll(ray, horizon)
	for t := range c.Things(w, who) {
		for i := range t.Shapes {
			if d, ok := t.Shapes[i].Hit(ray, horizon); ok {
				hits = append(hits, solid.Hit{Owner: t.ID, Distance: d, At: ray.At(d)})
			}
		}
	}
	slices.SortStableFunc(hits, func(a, b solid.Hit) int { return cmp.Compare(a.Distance, b.Distance) })
	seen := map[state.ID]bool{}
	return slices.DeleteFunc(hits, func(h solid.Hit) bool {
		again := seen[h.Owner] && h.Owner != ""
		seen[h.Owner] = true
		return again
	})
}

// Point finds the thing that a ray meets first, and the press that a click there would make.
func (c Catalog) Point(w *state.World, who state.ID, ray space.Ray) (thing Thing, press Press, found bool) {
	const touching = 0.01
	limit := float32(horizon)
	if wall, ok := w.Around(who).Cast(ray, limit, ""); ok {
		limit = wall.Distance + touching
	}
	for t := range c.Things(w, who) {
		for i := range t.Shapes {
			if d, ok := t.Shapes[i].Hit(ray, limit); ok && d > 0 {
				thing, press, found, limit = t, Press{Thing: t.ID, Pointed: true, Hit: ray.At(d), Camera: ray.From}, true, d
			}
		}
	}
	return thing, press, found
}

// PointerRefusal says why a hit on the thing is out of someone's reach, or nil.
func (t Thing) PointerRefusal(field *solid.Field, from state.Whereabouts, p Press) error {
	on, onIt := t.nearest(p.Hit)
	within := func(of space.Vec, reach float32) bool { return max(p.Hit.Sub(of).Len(), on.Sub(of).Len()) <= reach }
	nearCamera := t.Camera > 0 && within(p.Camera, t.Camera) && p.Camera.Sub(from.Eyes).Len() <= farthestCamera
	switch {
	case !onIt:
		return refusal.Unknown
	case t.AtHand && t.Gap(from.Spot()) > t.Reach, !t.AtHand && !within(from.Pos, cmp.Or(t.Reach, DefaultReach)) && !nearCamera:
		return refusal.Far
	case !field.Visible(from.Eyes, on, t.Piece):
		return refusal.Hidden
	}
	return nil
}

// nearest moves a hit onto the thing, so that one made up beside it reaches no further than a true one.
func (t Thing) nearest(hit space.Vec) (on space.Vec, found bool) {
	within := float32(lag)
	for i := range t.Shapes {
		if p := t.Shapes[i].Nearest(hit); p.Sub(hit).Len() < within {
			on, found, within = p, true, p.Sub(hit).Len()
		}
	}
	return on, found
}

// Aim is the click that a player would try: on a part of the thing that is in reach, if there is one.
func (t Thing) Aim(field *solid.Field, from state.Whereabouts, camera space.Vec) (press Press, inReach bool) {
	press = Press{Thing: t.ID, Pointed: true, Hit: t.Focus, Camera: camera}
	if t.Button == UseButton && t.PointerRefusal(field, from, press) == nil {
		return press, true
	}
	for i := range t.Shapes {
		s := &t.Shapes[i]
		for _, hit := range []space.Vec{s.Nearest(from.Pos), s.Nearest(from.Chest()), s.Nearest(from.Eyes), space.Lift(s.Middle, s.Top)} {
			if press.Hit = hit; t.PointerRefusal(field, from, press) == nil {
				return press, true
			}
		}
	}
	return press, false
}
