// Package mirror is the rules of choosing a name and a look, and of buying hats.
package mirror

import (
	"cmp"
	"iter"

	"nightcap/game/bar"
	"nightcap/game/look"
	"nightcap/game/move"
	"nightcap/game/refusal"
	"nightcap/game/seat"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/talk"
	"nightcap/game/use"
)

const (
	reach      = 4
	changeCost = state.Second / 10
)

// Stance is where to stand in front of a mirror.
func Stance(w *state.World, mirror state.ID) bar.Stance {
	const ahead = 1.25
	at := w.Where(mirror)
	return bar.Stance{At: at.Spot().Add(at.Heading.Dir().Mul(ahead)), Heading: (at.Heading + 180).Wrapped()}
}

// Facing is the mirror that a player is using, or empty.
func Facing(w *state.World, who state.ID) state.ID {
	if to := w.Talks.At(who).To; w.Tagged(to, bar.MirrorTag) {
		return to
	}
	return ""
}

// Things makes mirrors usable: a press stands you in front of one.
type Things struct{}

// Things implements use.Subject.
func (Things) Things(w *state.World, who state.ID) iter.Seq[use.Thing] {
	return use.Fixtures(w, who, bar.MirrorTag, func(t *use.Thing) { t.Reach, t.Range, t.Prompt = reach, 2, "Change your look" })
}

// Refusal implements use.Subject.
func (Things) Refusal(w *state.World, who state.ID, _ use.Press) error { return seat.NeedsFeet(w, who) }

// Press implements use.Subject.
func (Things) Press(w *state.World, who state.ID, p use.Press) error {
	const search = 1.2
	spot := Stance(w, p.Thing)
	if at, ok := move.Vacancy(w, who, spot.At, search, w.Where(who).Spot(), func(space.Spot) bool { return true }); ok {
		move.Usher(w, who, at, spot.Heading)
	}
	return talk.Open(w, who, p.Thing, reach)
}

func facing(w *state.World, who state.ID) error {
	if Facing(w, who) == "" {
		return refusal.NoMirror
	}
	return nil
}

// Refusal says why a player cannot take that name and look, or nil.
func Refusal(w *state.World, who state.ID, name string, l look.Look) error {
	switch {
	case !l.Valid():
		return refusal.Unknown
	case !w.Pockets.At(who).Hats.Has(l.Hat) && l.Hat != w.People.At(who).Look.Hat:
		return cmp.Or(facing(w, who), error(refusal.NotOwned))
	}
	return cmp.Or(facing(w, who), talk.TextRefusal(name, talk.MaxName), talk.Breathless(w, who))
}

// Restyle changes them, once Refusal has passed.
func Restyle(w *state.World, who state.ID, name string, l look.Look) {
	talk.Exert(w, who, changeCost)
	w.People.Edit(who, func(p *state.Person) { p.Name, p.Look = talk.CleanName(name), l })
}

// BuyRefusal says why a player cannot buy a hat, or nil.
func BuyRefusal(w *state.World, who state.ID, hat look.Hat) error {
	switch pockets := w.Pockets.At(who); {
	case Facing(w, who) == "":
		return refusal.NoMirror
	case hat >= look.Hats:
		return refusal.Unknown
	case pockets.Hats.Has(hat):
		return refusal.Owned
	case hat.Reward():
		return refusal.NotEarned
	case pockets.Coins < bar.Coins(hat.Price()):
		return refusal.Poor
	}
	return nil
}

// Buy pays the till for a hat and puts it on, once BuyRefusal has passed.
func Buy(w *state.World, who state.ID, hat look.Hat) {
	price := bar.Coins(hat.Price())
	w.Pockets.Edit(who, func(p *state.Pockets) { p.Coins, p.Hats = p.Coins-price, p.Hats.With(hat) })
	w.Houses.Edit(w.Bodies.At(who).Venue, func(h *state.House) { h.Till += price })
	w.People.Edit(who, func(p *state.Person) { p.Look.Hat = hat })
	w.Emit(state.Event{Kind: state.BoughtHat, Who: who, Text: hat.Name(), Coins: price})
}
