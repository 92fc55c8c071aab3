package sound

import (
	"nightcap/game/bar"
	"nightcap/game/recipe"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/sound/foley"
)

// shiftSound is what an event of a shift sounds like, and how far it carries. For any other event it is not ok.
func shiftSound(event state.Event) (effect foley.Effect, c carry, ok bool) {
	switch event.Kind {
	case state.Took, state.Handed:
		return stuffOf(event.Part).up, ordinary, true
	case state.Placed:
		return stuffOf(event.Part).down, ordinary, true
	case state.Landed:
		return stuffOf(event.Part).dropped, ordinary, true
	case state.Made:
		switch step, _ := recipe.Making(event.Part); {
		case event.Part.Stage() == recipe.Burnt:
			return foley.Scorch, ringing, true
		case step.At == bar.Hob:
			return foley.Ding, ringing, true
		}
		return foley.Done, ordinary, true
	default:
		s, ok := plainSounds[event.Kind]
		return s.effect, s.carry, ok
	}
}

var plainSounds = map[state.EventKind]struct {
	effect foley.Effect
	carry  carry
}{
	state.Hired: {foley.Apron, ordinary}, state.Quit: {foley.Apron, ordinary}, state.Readied: {foley.Ready, throughout},
	state.Prepared: {foley.Whisk, throughout}, state.Adjourned: {foley.Whisk, throughout}, state.Began: {foley.Peal, throughout},
	state.DayWon: {foley.DayWon, throughout}, state.RunWon: {foley.RunWon, throughout}, state.RunLost: {foley.RunLost, throughout},

	state.Combined: {foley.Combine, ordinary}, state.Tossed: {foley.Toss, ordinary}, state.Caught: {foley.Catch, ordinary},
	state.Smashed: {foley.Smash, ringing}, state.Toppled: {foley.Topple, ringing}, state.Binned: {foley.Bin, ordinary},
	state.Ignited: {foley.Ignite, throughout}, state.Doused: {foley.Douse, ringing},
	state.Wiped: {foley.Sparkle, ordinary}, state.Bumped: {foley.Bump, ordinary},

	state.Queued: {foley.Callers, throughout}, state.Beckoned: {foley.Beckon, throughout}, state.Noted: {foley.Pencil, ordinary},
	state.Delivered: {foley.Delivery, ordinary}, state.Paid: {foley.Till, ringing},

	state.Purchased: {foley.Purchase, throughout}, state.Sold: {foley.Sale, throughout}, state.Researched: {foley.Discovery, throughout},
	state.Starred: {foley.Star, throughout}, state.Voted: {foley.Vote, throughout}, state.Carded: {foley.Card, throughout},
	state.Phoned: {foley.Phone, throughout}, state.UsedUp: {foley.Crumple, ordinary}, state.Praised: {foley.Sparkle, ordinary},
}

// stuff is what a good sounds like when it is picked up, put down and dropped.
type stuff struct{ up, down, dropped foley.Effect }

func stuffOf(part recipe.Part) stuff {
	parts := recipe.Parts{part}
	switch {
	case parts.Plated(), parts.Is(recipe.Cutlery):
		return stuff{foley.PickUpPlate, foley.PutPlate, foley.PutPlate}
	case parts.Drink():
		return stuff{foley.PickUpPlate, foley.SetDown, foley.SetDown}
	case parts.Is(recipe.Napkins):
		return stuff{foley.PickUp, foley.Crumple, foley.Crumple}
	case parts.Tool():
		return stuff{foley.PickUp, foley.PutTool, foley.PutTool}
	}
	return stuff{foley.PickUp, foley.PutFood, foley.Splat}
}

func (w *watch) shiftEvent(e *ears, event state.Event) {
	effect, c, ok := shiftSound(event)
	if !ok || e.venue != state.Lounge {
		return
	}
	at := e.scene(event)
	if event.Kind == state.Tossed && e.around.Station(event.Who) == bar.Flinger {
		effect = foley.Fling
	}
	if c.clear && !w.rested(e, effect) {
		return
	}
	var after float64
	if event.Kind == state.RunWon || event.Kind == state.Starred {
		after = 1.1 // the last day's tune comes first
	}
	w.play(e, effect, at, c, 1, after)
}

// scene is where an event of a shift happens. One that is about nobody and nothing is heard from the door.
func (e *ears) scene(event state.Event) space.Spot {
	if event.At != (space.Spot{}) {
		return event.At
	}
	if p := e.around.Piece(event.What); p != nil && event.Kind != state.Bumped {
		return p.At
	}
	if at, here := e.find(event.Who); here {
		return at
	}
	door, _ := e.door(e.World.Venues.At(e.venue).Entrance.At)
	return door
}
