// Package coach says what a new worker should do next. It goes by the state alone, so it follows any order of play.
package coach

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/diner"
	"nightcap/game/kitchen"
	"nightcap/game/recipe"
	"nightcap/game/space"
	"nightcap/game/state"
)

// Topic is something that is taught until it has once been done.
type Topic string

// The topics.
const (
	Sign     Topic = "sign"
	FirstDay Topic = "first-day"
	Mess     Topic = "mess"
	Burnt    Topic = "burnt"
	Fire     Topic = "fire"
)

// Learnt is the topic that an event shows a player to know, if any.
func Learnt(w *state.World, who state.ID, e state.Event) Topic {
	switch {
	case e.Kind == state.DayWon && w.Workers.Has(who):
		return FirstDay
	case e.Who != who:
	case e.Kind == state.Hired:
		return Sign
	case e.Kind == state.Wiped:
		return Mess
	case e.Kind == state.Binned && e.Part.Stage() == recipe.Burnt:
		return Burnt
	case e.Kind == state.Doused && w.Fires.Len() == 0:
		return Fire
	}
	return ""
}

// Hint is one thing to do. Without Text there is none.
type Hint struct {
	Text string
	At   state.ID // the piece or the mess to do it at, if any
	Wait bool     // there is nothing to press yet
}

// Over is the point above a hint's thing.
func (h Hint) Over(w *state.World) space.Vec {
	const overSign, overStation = 0.45, 0.05
	if m, ok := w.Messes.Get(h.At); ok {
		return space.Lift(m.At, overStation)
	}
	if p := w.Layout(state.Lounge).Piece(h.At); p != nil && p.Station() == "" {
		return space.Lift(p.At, p.Height+overSign)
	}
	return kitchen.Middle(w, h.At).Add(space.Vec{0, overStation, 0})
}

// pupil is a worker, with the top of what they hold.
type pupil struct {
	*state.World
	at   space.Spot
	held recipe.Parts
}

// Next is the hint for a player who knows some topics.
func Next(w *state.World, who state.ID, knows func(Topic) bool) Hint {
	_, held, _ := w.TopOf(who)
	p, run := pupil{w, w.Where(who).Spot(), held.Parts}, w.Run()
	switch {
	case !w.Running() && !knows(Sign):
		return p.sign("Fancy running the place? Turn the sign")
	case !w.Workers.Has(who) || run.Phase == state.Lost:
		return Hint{}
	case !knows(Fire) && w.Fires.Len() > 0:
		return p.fire()
	}
	var h Hint
	first := !knows(FirstDay)
	if first || !knows(Burnt) {
		h = p.burnt()
	}
	switch {
	case h.Text != "":
	case first && run.Phase == state.Preparing && !w.Workers.At(who).Ready:
		h = p.sign("Have a look round, then turn the sign to open")
	case first && run.Phase == state.Serving && p.held != nil:
		h = p.laden()
	case first && run.Phase == state.Serving:
		h = p.free()
	}
	if h.At == "" && !knows(Mess) {
		for id := range w.Messes.All() {
			return Hint{Text: "Mess slows you down. Hold to wipe it up", At: id}
		}
	}
	return h
}

func (p pupil) sign(text string) Hint {
	for _, piece := range p.Layout(state.Lounge).Tagged(bar.SignTag) {
		return Hint{Text: text, At: state.ID(piece.ID)}
	}
	return Hint{}
}

// nearest is a hint at the nearest station that passes a test, or none.
func (p pupil) nearest(text string, wanted func(state.ID, bar.Station) bool) (h Hint) {
	var least float32
	for _, piece := range p.Layout(state.Lounge).Stations {
		if apart := space.Apart(piece.At, p.at); (h.At == "" || apart < least) && wanted(state.ID(piece.ID), piece.Station()) {
			h, least = Hint{Text: text, At: state.ID(piece.ID)}, apart
		}
	}
	return h
}

func (p pupil) station(text string, kind bar.Station) Hint {
	return p.nearest(text, func(_ state.ID, s bar.Station) bool { return s == kind })
}

// room finds a station of a kind that would take what is held.
func (p pupil) room(text string, kind bar.Station) Hint {
	return p.nearest(text, func(id state.ID, s bar.Station) bool {
		if s != kind {
			return false
		}
		_, err := kitchen.Receives(p.World, id, p.held)
		return err == nil
	})
}

// holding finds a station, of any kind or of some, with something on it that is not a diner's.
func (p pupil) holding(text string, wanted func(recipe.Parts) bool, kinds ...bar.Station) Hint {
	return p.nearest(text, func(id state.ID, s bar.Station) bool {
		return (kinds == nil || slices.Contains(kinds, s)) && slices.ContainsFunc(p.GoodsIn(id), func(good state.ID) bool {
			return p.Goods.At(good).For == "" && wanted(p.Goods.At(good).Parts)
		})
	})
}

// table finds one with a diner who wants something.
func (p pupil) table(text, wish string) Hint {
	return p.nearest(text, func(id state.ID, s bar.Station) bool {
		if s != bar.Table {
			return false
		}
		_, party, _ := p.PartyAt(id)
		return slices.ContainsFunc(party.Members, func(who state.ID) bool { return diner.Wants(p.World, who) == wish })
	})
}

func is(part recipe.Part) func(recipe.Parts) bool {
	return func(ps recipe.Parts) bool { return ps.Is(part) }
}
