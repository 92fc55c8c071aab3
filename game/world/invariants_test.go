package world_test

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/breakage"
	"nightcap/game/food"
	"nightcap/game/link"
	"nightcap/game/solid"
	"nightcap/game/state"
	"nightcap/game/world"
)

// ledger is what the events say has come into the bar and gone out of it.
type ledger struct {
	earned bar.Coins
	food   map[bar.ItemID]int // bought, less eaten
}

func (l *ledger) note(e state.Event) {
	switch e.Kind {
	case state.Earned:
		l.earned += e.Coins
	case state.Bought:
		l.food[e.Item]++
	case state.Ate:
		l.food[e.Item]--
	default:
	}
}

func (n *night) checkAll() {
	n.checkLinks()
	n.checkSeats()
	n.checkGlasses()
	n.checkBodies()
	n.checkBooks()
	n.checkGoods()
}

func (n *night) checkLinks() {
	w := n.w
	for i, kind := range world.LinkKinds() {
		for from, l := range kind.Table(w).All() {
			n.seen.links[i]++
			if !w.Exists(from) || !w.Exists(l.To) || link.Over(w, l) || !kind.Holds(w, from, l) {
				n.fail("%T from %s has outlived itself: %+v", kind, from, l)
			}
		}
	}
	for glass, g := range w.Glasses.All() {
		if w.Now-g.Poured > 304*state.Second {
			n.fail("%s has outlasted its 300 s by more than a sip", glass)
		}
	}
	for who, sipping := range w.Drinks.All() {
		if w.Holds.At(who).To != sipping.To {
			n.fail("%s drinks from %s without holding it", who, sipping.To)
		}
	}
}

func (n *night) checkSeats() {
	w := n.w
	for _, links := range []*state.Links{w.Sits, w.Claims, w.Reserves} {
		for who, l := range links.All() {
			for _, others := range []*state.Links{w.Sits, w.Claims, w.Reserves} {
				if slices.ContainsFunc(others.From(l.To), func(other state.ID) bool { return other != who }) {
					n.fail("%s shares %s with %v", who, l.To, others.From(l.To))
				}
			}
			if w.Sits.Has(who) && w.Claims.Has(who) || w.Seated(who) && w.Stacked(who) {
				n.fail("%s is in two places", who)
			}
		}
	}
}

func (n *night) checkGlasses() {
	for glass := range n.w.Glasses.All() {
		if holders, rests := len(n.w.Holds.From(glass)), n.w.Rests.Has(glass); holders > 1 || (holders == 1) == rests {
			n.fail("%s has %d holders, and rests: %v", glass, holders, rests)
		}
	}
}

// checkBodies also holds that a player who is on their feet can always move: exactly one of a stack drives it.
func (n *night) checkBodies() {
	const graze = 0.02
	w := n.w
	for who, body := range w.Bodies.All() {
		role := w.People.At(who).Role
		if role == "" && !w.Pieces.Has(who) {
			n.fail("%s has left a body behind", who)
		}
		if at := w.Where(who).Spot(); !w.Sits.Has(who) && !w.Layout(body.Venue).Clear(at, solid.BodyRadius-graze) {
			n.fail("%s is inside a solid at %v", who, at)
		}
		if body.Driver != "" && (!w.People.Has(body.Driver) || w.Bottom(body.Driver) != who) {
			n.fail("%s is driven by %s, who is not on it", who, body.Driver)
		}
		if role == state.Player && !w.Seated(who) && !w.Walks.At(who).Brief && w.Bodies.At(w.Bottom(who)).Driver == "" {
			n.fail("nobody can move %s", who)
		}
		if len(w.Rides.From(who)) > 1 {
			n.fail("%v all ride %s", w.Rides.From(who), who)
		}
	}
}

func (n *night) checkBooks() {
	w, first := n.w, food.FirstPockets()
	coins := w.Houses.At(state.Lounge).Till - breakage.FirstTill - n.books.earned
	surplus := n.surplus
	clear(surplus)
	count := func(p state.Pockets, sign int) {
		if coins += bar.Coins(sign) * p.Coins; p.Coins < 0 || len(p.Bag) > food.BagSize {
			n.fail("pockets hold %+v", p)
		}
		for _, item := range p.Bag {
			surplus[item] += sign
		}
	}
	for _, account := range w.Accounts.All() {
		if count(first, -1); !w.People.Has(account.Player) {
			count(account.Pockets, 1)
		}
	}
	for _, pockets := range w.Pockets.All() {
		count(pockets, 1)
	}
	for _, dine := range w.Dines.All() {
		surplus[dine.Item]++
	}
	for item, bought := range n.books.food {
		surplus[item] -= bought
	}
	for item, extra := range surplus {
		if extra != 0 {
			n.fail("%d %s too many", extra, item)
		}
	}
	if till := w.Houses.At(state.Lounge).Till; coins != 0 || till < 0 {
		n.fail("%d coins too many, with %d in the till", coins, till)
	}
}
