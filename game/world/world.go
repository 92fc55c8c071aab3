// Package world runs a bar: it opens one, lets players in and out, rules on their intents and steps the clock. The same
// calls in the same order always give the same world.
package world

import (
	"nightcap/game/area"
	"nightcap/game/bar"
	"nightcap/game/breakage"
	"nightcap/game/company"
	"nightcap/game/customer"
	"nightcap/game/darts"
	"nightcap/game/device"
	"nightcap/game/diner"
	"nightcap/game/door"
	"nightcap/game/drink"
	"nightcap/game/emote"
	"nightcap/game/feat"
	"nightcap/game/food"
	"nightcap/game/jukebox"
	"nightcap/game/kitchen"
	"nightcap/game/link"
	"nightcap/game/machine"
	"nightcap/game/meal"
	"nightcap/game/mirror"
	"nightcap/game/move"
	"nightcap/game/ride"
	"nightcap/game/seat"
	"nightcap/game/shift"
	"nightcap/game/state"
	"nightcap/game/talk"
	"nightcap/game/toast"
	"nightcap/game/use"
)

// LinkKinds lists every sort of relationship.
func LinkKinds() []link.Kind {
	return []link.Kind{
		seat.Claim{}, seat.Sit{}, seat.Rise{}, ride.Ride{}, drink.Hold{}, drink.Drink{}, drink.Rest{}, drink.Order{}, drink.Mix{},
		talk.Talk{}, company.Invite{}, meal.Dine{}, meal.Meal{}, meal.Reserve{}, customer.Queue{}, breakage.Repair{},
		toast.Toast{}, jukebox.Request{}, darts.Thrower{}, kitchen.Work{}, diner.Line{},
	}
}

// Catalog lists everything that can be used.
func Catalog() use.Catalog {
	return use.Catalog{
		kitchen.Stations{Planner: shift.Plan}, kitchen.NewLitter(), kitchen.Company{Planner: diner.Offering},
		shift.Signs{House: house()}, shift.Aprons{House: house()},
		seat.Things{}, drink.Bartenders{}, food.Hatches{}, ride.Trolleys{}, device.Things{}, drink.Resting{}, company.People{},
		mirror.Things{}, jukebox.Things{}, darts.Boards{}, feat.Boards{},
	}
}

// Menu is the rules of the menu that a player has open.
func Menu(w *state.World, who state.ID) talk.Menu {
	to := w.Talks.At(who).To
	switch person, isPerson := w.People.Get(to); {
	case to == who:
		return food.Bag{}
	case person.Role == state.Bartender:
		return diner.GuestMenu{Menu: drink.Menu{}}
	case isPerson && w.Talks.At(who).Item == company.Send:
		return drink.Sending{}
	case w.Tagged(to, bar.HatchTag):
		return diner.GuestMenu{Menu: food.Kitchen{}}
	case w.Tagged(to, bar.JukeboxTag):
		return jukebox.Menu{}
	}
	return company.Menu{} // which offers nothing of anything but a person
}

// Stride has a player's body take a stride, and reports whether it did.
func Stride(w *state.World, who state.ID, epoch state.Epoch, s move.Stride) bool {
	bump, taken := move.Take(w, who, epoch, s)
	if taken && breakage.Struck(w, who, w.Bottom(who), bump) {
		link.Sweep(w, LinkKinds()) // so that the next stride or intent finds nobody on what has broken
	}
	if kitchen.Bump(w, who, bump); s != 0 {
		w.Pauses.Delete(who)
	}
	return taken
}

// Step moves the world on by one tick, unless it is paused.
func Step(w *state.World) {
	if door.Step(w); w.Paused() {
		return
	}
	w.Now++
	move.Arrive(w)
	seat.Step(w)
	food.Step(w)
	meal.Step(w)
	drink.Step(w)
	emote.Step(w)
	toast.Step(w)
	jukebox.Step(w)
	breakage.Step(w)
	customer.Step(w, depart)
	house().Step(w)
	machine.Step(w)
	talk.Step(w)
	link.Sweep(w, LinkKinds())
	darts.Step(w)
	area.Step(w)
	device.Step(w, sweeper(w))
	feat.Step(w, rebuild)
}
