package world

import (
	"cmp"

	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/company"
	"nightcap/game/darts"
	"nightcap/game/device"
	"nightcap/game/door"
	"nightcap/game/drink"
	"nightcap/game/emote"
	"nightcap/game/feat"
	"nightcap/game/food"
	"nightcap/game/kitchen"
	"nightcap/game/link"
	"nightcap/game/look"
	"nightcap/game/mirror"
	"nightcap/game/refusal"
	"nightcap/game/ride"
	"nightcap/game/seat"
	"nightcap/game/shift"
	"nightcap/game/state"
	"nightcap/game/talk"
	"nightcap/game/toast"
	"nightcap/game/use"
)

// Verb is what an intent asks for.
type Verb uint8

// The verbs.
const (
	Use   Verb = iota + 1
	Stand      // up from a seat, down from a ride, or out of a game
	Eat
	Order // from the open menu
	CloseMenu
	OpenBag
	Put
	Emote
	Answer
	Steer
	GoToDoor
	Pause
	AllowBreakage
	Say
	Toast
	Restyle // to the name in Text, and the Look
	BuyHat  // the Look's
	KeepOrder
	Build
	AllowBuilding
	Work  // at the Press's thing, until the same without Yes
	Throw // what is in the hands, with Force
	Shift
	Show // the Keepsakes that they have earned since they came in
)

// manages reports whether a verb is about the bar rather than done in it, and so needs no avatar and ends no pause.
func (v Verb) manages() bool {
	return v == AllowBreakage || v == KeepOrder || v == Build || v == AllowBuilding || v == Show
}

// Intent is something that a player asks to do, other than moving.
type Intent struct {
	Verb     Verb           `cbor:"1,keyasint"`
	Press    use.Press      `cbor:"2,keyasint,omitzero"`
	Item     bar.ItemID     `cbor:"3,keyasint,omitempty"`
	Emote    look.Emote     `cbor:"4,keyasint,omitempty"`
	Yes      bool           `cbor:"5,keyasint,omitempty"`
	Text     string         `cbor:"6,keyasint,omitempty"`
	Look     look.Look      `cbor:"7,keyasint,omitzero"`
	Door     door.Command   `cbor:"8,keyasint,omitzero"`
	Build    []build.Change `cbor:"9,keyasint,omitempty"`
	Builders state.Builders `cbor:"10,keyasint,omitempty"`
	Force    uint8          `cbor:"11,keyasint,omitempty"` // in hundredths
	Shift    shift.Command  `cbor:"12,keyasint,omitzero"`

	Keepsakes feat.Keepsakes `cbor:"20,keyasint,omitzero"`
}

// Refusal says why the intent is refused, or nil. It changes nothing, so a guest asks it before asking the host.
func Refusal(w *state.World, who state.ID, in Intent) error {
	switch {
	case who == state.Management && !in.Verb.manages() && (in.Verb != Shift || !in.Shift.Op.Manages()):
		return refusal.NoAvatar
	case who != state.Management && !w.People.Has(who):
		return refusal.Unknown
	}
	switch in.Verb {
	case Use:
		return Catalog().Refusal(w, who, in.Press)
	case Stand:
		return refusal.Unless(w.Seated(who) || w.Stacked(who) || w.Throwers.Has(who), refusal.Standing)
	case Eat:
		return food.Refusal(w, who)
	case Order:
		return talk.Refusal(w, who, Menu(w, who), in.Item)
	case OpenBag:
		return refusal.Unless(len(w.Pockets.At(who).Bag) > 0, refusal.EmptyBag)
	case Put:
		if w.Laden(who) {
			return nil
		}
		return drink.PutRefusal(w, who)
	case Work:
		return workRefusal(w, who, in)
	case Throw:
		return kitchen.ThrowRefusal(w, who)
	case Shift:
		return shift.Refusal(w, who, in.Shift)
	case Emote:
		return emote.Refusal(in.Emote)
	case Answer:
		return company.AnswerRefusal(w, who, in.Yes)
	case Steer:
		return ride.SteerRefusal(w, who)
	case Pause:
		return refusal.Unless(!in.Yes || w.People.At(who).Host && len(Players(w)) == 1, refusal.NotAlone)
	case AllowBreakage:
		return refusal.Unless(door.RankOf(w, who) >= door.Hosting, refusal.NotHost)
	case KeepOrder:
		return door.Refusal(w, who, in.Door)
	case Build:
		return build.Refusal(w, who, in.Build)
	case AllowBuilding:
		return cmp.Or(refusal.Unless(door.RankOf(w, who) == door.Owner, refusal.NotOwner), refusal.Unless(in.Builders <= state.Anyone, refusal.Unknown))
	case Say:
		return cmp.Or(talk.TextRefusal(in.Text, talk.MaxChat), talk.Breathless(w, who))
	case Toast:
		return toast.Refusal(w, who)
	case Restyle:
		return mirror.Refusal(w, who, in.Text, in.Look)
	case BuyHat:
		return mirror.BuyRefusal(w, who, in.Look.Hat)
	case CloseMenu, GoToDoor, Show:
		return nil
	}
	return refusal.Unknown
}

func workRefusal(w *state.World, who state.ID, in Intent) error {
	if !in.Yes {
		return nil
	}
	thing, err := Catalog().Find(w, who, in.Press.Thing)
	if err != nil {
		return err
	}
	return cmp.Or(kitchen.WorkRefusal(w, who, thing.ID), thing.ReachRefusal(w, who, in.Press))
}

// Do carries an intent out, or says why not. What follows from it follows at once, so the next intent finds no link
// that has stopped holding.
func Do(w *state.World, who state.ID, in Intent) error {
	if err := Refusal(w, who, in); err != nil {
		return err
	}
	defer feat.Hear(w) // a paused bar takes no step
	defer device.Settle(w, sweeper(w))
	if !in.Verb.manages() {
		w.Pauses.Delete(who)
	}
	switch in.Verb {
	case Use:
		device.Used(w, who, in.Press.Thing)
		return Catalog().Press(w, who, in.Press)
	case Stand:
		ride.Part(w, who)
		link.End(w, darts.Thrower{}, who)
		return refusal.Unless(seat.Stand(w, who), refusal.NoExit)
	case Eat:
		food.Eat(w, who)
	case Order:
		return talk.Pick(w, who, Menu(w, who), in.Item)
	case CloseMenu:
		talk.Close(w, who)
	case OpenBag:
		return talk.Open(w, who, who, 0)
	case Put:
		if !w.Laden(who) {
			return drink.Put(w, who)
		}
		kitchen.PutDown(w, who)
	case Emote:
		emote.Play(w, who, in.Emote)
	case Answer:
		return company.Answer(w, who, in.Yes)
	case Steer:
		ride.Steer(w, who)
	case Say:
		talk.Chat(w, who, in.Text)
	case Toast:
		return toast.Raise(w, who)
	case Restyle:
		mirror.Restyle(w, who, in.Text, in.Look)
	case BuyHat:
		mirror.Buy(w, who, in.Look.Hat)
	case GoToDoor:
		goToDoor(w, who)
	case Build:
		rebuild(w, who, in.Build)
	case Work:
		if link.End(w, kitchen.Work{}, who); in.Yes {
			kitchen.StartWork(w, who, in.Press.Thing)
		}
	case Throw:
		kitchen.Throw(w, who, in.Force)
	case Shift:
		house().Do(w, who, in.Shift)
	case Show:
		in.Keepsakes.Show(w, who)
	case AllowBuilding:
		w.Houses.Edit(state.Lounge, func(h *state.House) { h.Builders = in.Builders })
	case Pause:
		if in.Yes {
			w.Pauses.Put(who, w.Now)
		}
	case AllowBreakage:
		w.Houses.Edit(w.VenueOf(who), func(h *state.House) { h.Sturdy = !in.Yes })
	case KeepOrder:
		if out := door.Do(w, who, in.Door); out != "" {
			Leave(w, w.KeyOf(out))
		}
	}
	return nil
}
