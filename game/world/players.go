package world

import (
	"cmp"

	"nightcap/game/bar"
	"nightcap/game/door"
	"nightcap/game/food"
	"nightcap/game/kitchen"
	"nightcap/game/link"
	"nightcap/game/look"
	"nightcap/game/move"
	"nightcap/game/nav"
	"nightcap/game/shift"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/talk"
)

// Profile is what a player says about themselves.
type Profile struct {
	Name string        `cbor:"1,keyasint"`
	Look look.Look     `cbor:"2,keyasint"`
	Hats look.Wardrobe `cbor:"3,keyasint,omitempty"` // bought at any bar, so taken on trust

	Unlocks state.Unlocks `cbor:"4,keyasint,omitempty"` // likewise researched or earned
}

// Join lets a player in at the entrance, with the id and pockets that they had before. A key that is already here
// is the same player, who stays as they are.
func Join(w *state.World, key state.Key, profile Profile, host bool) state.ID {
	account, known := w.Accounts.Get(key)
	if !known {
		account = state.Account{Player: w.NewID("p"), Pockets: food.FirstPockets()}
		w.Accounts.Put(key, account)
	}
	who, person := account.Player, state.Person{Role: state.Player, Name: talk.CleanName(profile.Name), Look: profile.Look, Host: host, Mark: key.Mark()}
	if person.Name == "" {
		person.Name = "Player " + string(who[1:])
	}
	for pauser := range w.Pauses.All() {
		w.Pauses.Delete(pauser)
	}
	if !w.People.Has(who) {
		w.Pockets.Put(who, food.Wake(account.Pockets, w.Now))
		entrance := w.Venues.At(state.Lounge).Entrance
		move.Spawn(w, who, state.Body{Venue: state.Lounge, Pos: space.Lift(doorstep(w, state.Lounge, who), 0), Heading: entrance.Heading, Driver: who})
		w.Emit(state.Event{Kind: state.Arrived, Who: who, Text: person.Name})
	}
	w.People.Put(who, person)
	w.Knocks.Delete(door.KnockOf(key))
	w.Pockets.Edit(who, func(p *state.Pockets) { p.Hats, p.Unlocks = p.Hats|profile.Hats, p.Unlocks|profile.Unlocks })
	if w.Members.Has(who) {
		return who // it is the same night, over another connection
	}
	talk.Close(w, who)
	w.Workers.Edit(who, func(k *state.Worker) { k.Building = false }) // a new window is not in build mode
	for id := range w.Posts.All() {
		if w.People.At(id).Role == state.Bartender && !w.Asides.Has(who) {
			talk.Confide(w, id, who, bar.Welcome)
		}
	}
	return who
}

// Players lists those who are here.
func Players(w *state.World) (ids []state.ID) {
	for id, person := range w.People.All() {
		if person.Role == state.Player {
			ids = append(ids, id)
		}
	}
	return ids
}

// Teleport takes a player to a point, with their whole stack. Being moved ends a sitter's link.
func Teleport(w *state.World, who state.ID, to space.Spot, heading space.Heading) {
	bottom := w.Bottom(who)
	move.Place(w, bottom, to, heading, cmp.Or(w.Bodies.At(bottom).Driver, who))
	link.Sweep(w, LinkKinds())
}

func goToDoor(w *state.World, who state.ID) {
	venue := w.Bodies.At(who).Venue
	Teleport(w, who, doorstep(w, venue, w.Bottom(who)), w.Venues.At(venue).Entrance.Heading)
}

// doorstep is the entrance, or the nearest floor to it where nobody else stands.
func doorstep(w *state.World, venue, comer state.ID) space.Spot {
	const crowdRadius, personalSpace = 4, 1.6 * nav.ElbowRoom
	entrance, ahead := w.Venues.At(venue).Entrance.At, w.Venues.At(venue).Entrance.Heading.Dir()
	var others []space.Spot
	for who := range w.Bodies.All() {
		if w.Bottom(who) != comer && !w.Walks.Has(who) {
			others = append(others, w.Where(who).Spot())
		}
	}
	free := func(p space.Spot) bool {
		for _, other := range others {
			// Friends arrive side by side, so that neither stands in front of the other's camera.
			if space.Apart(p, other.Sub(ahead.Mul(0.6*other.Sub(p).Dot(ahead)))) < personalSpace {
				return false
			}
		}
		return true
	}
	if free(entrance) {
		return entrance
	}
	if p, ok := w.Layout(venue).Nav().Landing(entrance, crowdRadius, entrance, free); ok {
		return p
	}
	return entrance
}

// Leave takes a player out of the bar, however they went. Their links end in the usual way.
func Leave(w *state.World, key state.Key) {
	account := w.Accounts.At(key)
	who := account.Player
	person, here := w.People.Get(who)
	if !here {
		return
	}
	depart(w, who)
	account.Pockets, account.Back = food.Rest(w.Pockets.At(who), w.Now), 0
	w.Accounts.Put(key, account)
	w.Pockets.Delete(who)
	w.Emit(state.Event{Kind: state.Left, Who: who, Text: person.Name})
}

// Drop is Leave for a player whose line has failed, and whom no lock should keep from coming straight back.
func Drop(w *state.World, key state.Key) {
	if w.People.Has(w.Accounts.At(key).Player) {
		Leave(w, key)
		shift.Await(w, w.Accounts.At(key).Player)
		w.Accounts.Edit(key, func(a *state.Account) { a.Back = w.Now + door.BackWithin })
	}
}

// LeaveAllBut sends home the players of a saved night, but for the one who is opening it.
func LeaveAllBut(w *state.World, owner state.Key) {
	for key := range w.Accounts.All() {
		if key != owner {
			Leave(w, key)
		}
	}
	w.EditDoor(func(d *state.Door) { d.Locked, d.Heir = false, "" })
	shift.Breather(w)
	w.TakeEvents()
}

// depart takes anyone out of the bar.
func depart(w *state.World, who state.ID) {
	kitchen.LetGo(w, who)
	w.People.Delete(who)
	link.Sweep(w, LinkKinds())
	for _, t := range []interface{ Delete(state.ID) }{w.Bites, w.Breaths, w.Gestures, w.Speeches, w.Asides, w.Pauses, w.Walks, w.Bodies, w.Members, w.Shuns} {
		t.Delete(who)
	}
}
