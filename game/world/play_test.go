package world_test

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/company"
	"nightcap/game/darts"
	"nightcap/game/look"
	"nightcap/game/move"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/talk"
	"nightcap/game/use"
	"nightcap/game/world"
)

const keys = 4

// gait is a stride that a player keeps up for a while.
type gait struct {
	stride move.Stride
	until  state.Tick
}

func oneOf[T any](dice *rand.Rand, choices ...T) T { return choices[dice.IntN(len(choices))] }

func key(n int) state.Key { return state.Key(fmt.Sprint("key-", n)) }

// play makes one move: mostly with a purpose, since aimless presses seldom get past the first refusal.
func (n *night) play() {
	players := world.Players(n.w)
	if len(players) == 0 {
		n.join()
		return
	}
	who := oneOf(n.dice, players...)
	moves := []func(state.ID){
		n.wander, n.wander, n.charge, n.flail, n.flail, n.pressAnything, n.pressAnything, n.sit, n.sit, n.order, n.order, n.buy,
		n.putDown, n.clear, n.invite, n.invite, n.invite, n.board, n.sneak, n.comeOrGo, n.toast, n.throw, n.dress,
	}
	oneOf(n.dice, moves...)(who)
}

func (n *night) join() {
	number := n.dice.IntN(keys)
	n.both(func(w *state.World) {
		world.Join(w, key(number), world.Profile{Look: look.FromSeed(uint64(number))}, number == 0)
	})
}

func (n *night) comeOrGo(state.ID) {
	if leaver := key(n.dice.IntN(keys)); n.dice.IntN(2) == 0 {
		n.both(func(w *state.World) { world.Leave(w, leaver) })
	} else {
		n.join()
	}
}

func (n *night) hold(who state.ID, s move.Stride, longest state.Tick) {
	n.gaits[who] = gait{s, n.w.Now + longest/2 + state.Tick(n.dice.Int64N(int64(longest/2)))}
}

func (n *night) wander(who state.ID) {
	s := move.NewStride(move.Gait(n.dice.IntN(8)), space.Heading(n.dice.IntN(360)))
	if n.dice.IntN(4) == 0 {
		s = s.Jumping()
	}
	n.hold(who, s, state.Second)
}

// charge sprints at a piece, on foot or on whatever they ride.
func (n *night) charge(who state.ID) {
	target := n.w.Where(oneOf[state.ID](n.dice, "bench-1", "bench-2", "bench-2", "counter")).Spot()
	n.hold(who, move.NewStride(move.Sprint, space.HeadingOf(target.Sub(n.w.Where(who).Spot()))), 2*state.Second)
}

// flail asks for anything at all.
func (n *night) flail(who state.ID) {
	n.do(who, world.Intent{
		Verb:  world.Verb(n.dice.IntN(int(world.BuyHat) + 2)),
		Item:  oneOf[bar.ItemID](n.dice, "", "alibi", "bread", "chat", "refill", "take-back", company.Meal),
		Emote: oneOf(n.dice, append(look.Emotes(), "", "moonwalk")...),
		Text:  oneOf(n.dice, "", "hello", " \u202E\x1b ", "ünï\n\u200D codé"),
		Yes:   n.dice.IntN(4) > 0,
	})
}

// goNear puts someone on clear floor about a point, facing it.
func (n *night) goNear(who state.ID, target space.Spot, distance float32) {
	wish := target.Add(space.Heading(n.dice.IntN(360)).Dir().Mul(distance))
	if at, ok := n.w.Around(who).Nav().Landing(wish, 1.5, n.file.Entrance.At, func(space.Spot) bool { return true }); ok {
		delete(n.gaits, who)
		n.both(func(w *state.World) { world.Teleport(w, who, at, space.HeadingOf(target.Sub(at))) })
	}
}

// press uses a thing, by pointing or by nearness, and usually goes closer if it is out of reach.
func (n *night) press(who, id state.ID) bool {
	try := func() bool {
		thing, _ := world.Catalog().Find(n.w, who, id)
		press, from := use.Press{Thing: id}, n.w.Where(who)
		if n.dice.IntN(4) > 0 {
			press, _ = thing.Aim(n.w.Around(who).Field, from, from.Eyes)
		}
		return n.do(who, world.Intent{Verb: world.Use, Press: press})
	}
	if try() {
		return true
	}
	thing, err := world.Catalog().Find(n.w, who, id)
	if err != nil || n.dice.IntN(4) == 0 || n.w.Dines.Has(who) {
		return false
	}
	n.goNear(who, space.Floor(thing.Pos), 1)
	return try()
}

// choose picks from the open menu what is wished for, or with no wish, anything.
func (n *night) choose(who state.ID, wish bar.ItemID) bool {
	if offers := talk.Offers(n.w, who, world.Menu(n.w, who)); wish == "" && len(offers) > 0 {
		wish = oneOf(n.dice, offers...).ID
	}
	return n.do(who, world.Intent{Verb: world.Order, Item: wish})
}

func (n *night) pressAnything(who state.ID) {
	if id := oneOf(n.dice, slices.Collect(world.Catalog().Things(n.w, who))...).ID; id != "open-sign" && n.press(who, id) && n.dice.IntN(2) == 0 {
		n.choose(who, "")
	}
}

func (n *night) sit(who state.ID) {
	if !n.w.Sits.Has(who) || n.dice.IntN(2) == 0 {
		n.press(who, oneOf(n.dice, n.w.Around(who).Seats...).ID)
	} else {
		n.do(who, world.Intent{Verb: world.Stand})
	}
}

func (n *night) order(who state.ID) {
	if n.press(who, oneOf[state.ID](n.dice, "ash", "birch")) {
		n.choose(who, oneOf[bar.ItemID](n.dice, "", "", "round", "silent-librarian", "refill"))
	}
}

func (n *night) buy(who state.ID) {
	if n.press(who, "hatch") && n.choose(who, "") && n.do(who, world.Intent{Verb: world.OpenBag}) {
		n.choose(who, "")
	}
}

func (n *night) putDown(who state.ID) {
	if n.w.Holds.Has(who) && !n.do(who, world.Intent{Verb: world.Put}) {
		n.goNear(who, n.w.Where(oneOf[state.ID](n.dice, "table", "counter", "barrel")).Spot(), 1)
		n.do(who, world.Intent{Verb: world.Put})
	}
}

// clear takes up whatever has been put down, and sometimes hands it back.
func (n *night) clear(who state.ID) {
	for glass := range n.w.Rests.All() {
		if n.press(who, glass) && n.dice.IntN(2) == 0 {
			n.press(who, oneOf[state.ID](n.dice, "ash", "hatch"))
		}
	}
}

func (n *night) invite(who state.ID) {
	other := oneOf(n.dice, append(world.Players(n.w), "elm", "fern")...)
	wish := oneOf(n.dice, company.Meal, company.Meal, company.Piggyback, company.Carry, company.Send)
	if wish != company.Meal && !n.w.Dines.Has(who) {
		n.goNear(who, n.w.Where(other).Spot(), 0.8)
	}
	if asked := n.press(who, other) && n.choose(who, wish); asked && wish == company.Send {
		n.choose(who, "")
	} else if asked && n.w.People.At(other).Role == state.Player && n.dice.IntN(4) > 0 {
		n.do(other, world.Intent{Verb: world.Answer, Yes: n.dice.IntN(5) > 0})
	}
}

func (n *night) board(who state.ID) {
	if n.w.Stacked(who) {
		n.do(who, world.Intent{Verb: oneOf(n.dice, world.Steer, world.Steer, world.Stand, world.GoToDoor)})
	} else if n.press(who, "trolley") && n.dice.IntN(2) == 0 {
		n.charge(who)
	}
}

// sneak goes into the back room while the panel is open, and tries the panel while it is shut.
func (n *night) sneak(who state.ID) {
	if n.w.Conditions.Has("panel") {
		n.goNear(who, space.Spot{8.8, 2.4}, 0.7)
	} else {
		n.press(who, "panel")
	}
}

// toast has everyone who can raise a glass.
func (n *night) toast(state.ID) {
	for _, who := range world.Players(n.w) {
		n.do(who, world.Intent{Verb: world.Toast})
	}
}

func (n *night) throw(who state.ID) { n.throwAt(who, "darts") }

func (n *night) throwAt(who, board state.ID) {
	m := n.w.Matches.At(board)
	if n.w.People.At(m.Turn).Role != state.Player || darts.Up(n.w, m.Turn) == "" {
		n.press(who, board)
		return
	}
	for _, score := range m.Scores {
		if score.Who == m.Turn {
			aim := darts.OnBoard(n.w, board, darts.Wise(score.Left).Sub(darts.Sway(n.w.Now.Seconds())))
			n.do(m.Turn, world.Intent{Verb: world.Use, Press: use.Press{Thing: board, Pointed: true, Hit: aim}})
		}
	}
}

func (n *night) dress(who state.ID) {
	l := look.FromSeed(n.dice.Uint64())
	if l.Hat = look.Hat(n.dice.IntN(int(look.Hats) + 1)); n.press(who, "mirror") {
		n.do(who, world.Intent{Verb: oneOf(n.dice, world.Restyle, world.BuyHat), Text: "Ada", Look: l})
	}
}
