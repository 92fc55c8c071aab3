package feat

import "nightcap/game/state"

// PostEvery is how often the bar's figures are brought up to date, and so at most how often they are sent.
const PostEvery = 10 * state.Second

// Hear has the host count the events that it has not yet, for the bar's figures and for goals.
func Hear(w *state.World) {
	for e, more := w.NextEvent(); more; e, more = w.NextEvent() {
		if len(byKind[e.Kind]) == 0 {
			continue
		}
		// What regulars do among themselves is left out, or an empty bar would run its figures up.
		byPlayer := w.People.At(e.Who).Role == state.Player
		for id, n := range gains(w, e, func(c *Counter) bool {
			return byPlayer || c.to == crew || c.to == both && w.People.At(e.What).Role == state.Player
		}) {
			w.Unposted.Put(id, plus(id, w.Unposted.At(id), n))
		}
		credit := func(who state.ID) {
			if w.Slates.Has(who) && w.People.Has(who) {
				for id, n := range gainsOf(w, who, e) {
					advance(w, who, id, n)
				}
			}
		}
		for who := range w.Workers.All() {
			if who != e.Who && who != e.What {
				credit(who)
			}
		}
		if credit(e.Who); e.What != e.Who {
			credit(e.What)
		}
	}
}

// Step ends a tick. Build makes changes to the furniture.
func Step(w *state.World, build Builder) {
	renew(w)
	if Hear(w); w.Now%PostEvery == 0 || w.Unposted.Has(RunsWon) {
		for id, n := range w.Unposted.All() {
			w.Figures.Put(id, plus(id, w.Figures.At(id), n))
			w.Unposted.Delete(id)
		}
	}
	shelve(w, build)
}
