package world

import (
	"nightcap/game/food"
	"nightcap/game/move"
	"nightcap/game/space"
	"nightcap/game/state"
)

// Action is the one word for what someone is doing.
type Action string

// The actions. An emote is "emote:" and its name.
const (
	Idle     Action = "idle"
	Walking  Action = "walk"
	Running  Action = "run"
	Jumping  Action = "jump"
	Sitting  Action = "sit"
	Drinking Action = "drink"
	Eating   Action = "eat"
	Riding   Action = "ride"
	Working  Action = "work"
	Toasting Action = "toast"
)

// Doing says what someone is doing.
func Doing(w *state.World, who state.ID) Action {
	const crawl, trot = 0.1, 1.3 * move.WalkSpeed
	at := w.Where(w.Bottom(who))
	switch speed := space.Floor(at.Vel).Len(); {
	case at.Pos[1] > 0:
		return Jumping
	case w.Gestures.Has(who):
		return "emote:" + Action(w.Gestures.At(who).Emote)
	case w.Toasts.At(who).Until != 0:
		return Toasting
	case food.Eating(w, who), dining(w, who):
		return Eating
	case w.Drinks.Has(who):
		return Drinking
	case w.Sits.Has(who):
		return Sitting
	case w.Rides.Has(who):
		return Riding
	case w.Mixes.Has(who) || w.Works.Has(who) || w.Repairs.At(who).Until != 0:
		return Working
	case speed > trot:
		return Running
	case speed > crawl:
		return Walking
	}
	return Idle
}

func dining(w *state.World, who state.ID) bool {
	p, _ := w.PartyOf(who)
	return p.Course == state.Dining
}
