package window

import (
	"slices"

	"nightcap/cmd/internal/keys"
	"nightcap/cmd/internal/window/coach"
	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/darts"
	"nightcap/game/drink"
	"nightcap/game/food"
	"nightcap/game/seat"
	"nightcap/game/toast"
	"nightcap/game/use"
	"nightcap/game/world"
	"nightcap/render/ui"
)

// lesson is a hint that shows while it is useful, until the player has once done what it says.
type lesson struct {
	name         string // by which it is remembered; with none it is never learnt
	useful, done bool
	key, label   string
}

func (p *play) lessons(held keys.Set) []lesson {
	w, me, b := p.World, p.Me, p.buttons
	knows := func(name string) bool { return slices.Contains(p.character.Learnt, name) }
	bag, sit, holding := w.Pockets.At(me).Bag, b.label(keys.Sit), w.Holds.Has(me)
	settled := knows("order") || knows("sit")
	first := []lesson{
		{"walk", true, p.Stride() != 0, b.walkLabel(), "Walk"},
		{"look", true, p.lookedAt > 0, b.either("Right stick", "Drag"), "Look around"},
	}
	if p.working() {
		return append(first, lesson{"closer", p.Camera.Overhead(), p.knows(coach.FirstDay), b.either("Back + stick", "Scroll"), "Zoom"})
	}
	return append(first, []lesson{
		{"sit", !p.Perched() && p.Near[use.SitButton].Kind == seat.SeatThing, w.Sits.Has(me), sit, "Sit"},
		{"stand", w.Sits.Has(me), knows("sit") && !p.Seated(), sit, "Get up"},
		{"order", knows("walk") && !holding && drink.Idlest(w) != "", w.Orders.Has(me), b.either(b.label(keys.Use), "Click"), "Order from a bartender"},
		{"eat", settled && food.Refusal(w, me) == nil, w.Bites.Has(me), b.label(keys.Eat), "Eat"},
		{"choose", varied(bag), w.Talks.At(me).To == me, b.label(keys.Eat), "Hold to choose what to eat"},
		{"put", holding, holding && held.Has(keys.Put), b.label(keys.Put), "Put it down"},
		{"toast", holding && knows("put"), w.Toasts.Has(me), b.label(keys.Toast), "Raise a toast"},
		{"emote", knows("eat") && !holding, w.Gestures.Has(me), b.label(keys.Wheel), "Emotes"},
		{"build", knows("emote") && build.Permission(w, me) == nil, p.bench.IsOpen(), b.label(keys.Build), "Build"},
		{"chat", !knows("chat") && len(world.Players(w)) > 1, w.Speeches.Has(me), b.label(keys.Chat), "Chat"},
		{"", toast.Proposer(w, me) != "" && toast.Refusal(w, me) == nil, false, b.label(keys.Toast), "Join the toast"},
		{"", drink.Returnable(w, me) != "", false, b.either(b.label(keys.Use), "Click"), "A bartender gives a coin for this"},
		{"", w.Rides.Has(me), false, sit, "Get off"},
		{"", w.Stacked(me) && !w.Rides.Has(me), false, sit, "Set them down"},
		{"", darts.Up(w, me) != "", false, b.either(b.label(keys.Use), "Click"), "Throw. Reach exactly 0 to win"},
		{"", w.Throwers.Has(me), false, sit, "Leave the game"},
	}...)
}

// teach lists the hints to show, and any lesson that has just been learnt.
func (p *play) teach(hints []ui.Binding, held keys.Set) (_ []ui.Binding, learnt string) {
	for _, l := range p.lessons(held) {
		switch {
		case slices.Contains(p.character.Learnt, l.name):
		case l.done:
			learnt = l.name
		case l.useful && (l.name == "" || !p.World.Throwers.Has(p.Me)):
			hints = append(hints, ui.Binding{Key: l.key, Label: l.label})
		}
	}
	return hints, learnt
}

func varied(bag []bar.ItemID) bool { return len(bag) > 0 && count(bag, bag[0]) < len(bag) }

func (b *buttons) controls() []ui.Binding {
	list := []ui.Binding{
		{Key: b.walkLabel(), Label: "Walk"},
		{Key: b.either("Right stick", "Drag"), Label: "Look around"},
		{Key: b.either("Back + stick", "Scroll"), Label: "Zoom"},
	}
	for i, binding := range keys.Defaults()[:keys.LookLeft] {
		a := keys.Action(i)
		if minor := a < keys.Sprint || a >= keys.Emote1 && a <= keys.Emote4 || a == keys.Yes || a == keys.No || a == keys.Lock && b.onPad; !minor {
			list = append(list, ui.Binding{Key: b.label(a), Label: binding.Label})
		}
	}
	return list
}
