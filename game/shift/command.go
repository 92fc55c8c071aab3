// Package shift is the rules of a run: who works, and how one day follows another.
package shift

import (
	"cmp"

	"golang.org/x/text/cases"

	"nightcap/game/bar"
	"nightcap/game/card"
	"nightcap/game/door"
	"nightcap/game/kitchen"
	"nightcap/game/refusal"
	"nightcap/game/shop"
	"nightcap/game/state"
	"nightcap/game/talk"
)

// Op is something that a player can do about a run, other than turning the sign.
type Op uint8

// The ops.
const (
	TakeApron Op = iota + 1
	HangUp       // their own apron
	Dismiss      // the host takes Who's away
	Ready
	Unready
	Adjourn // back to the lounge, keeping the run for another night
	GiveUp  // back to the lounge, and the next run starts afresh
	StartBuilding
	StopBuilding
	Retry    // a lost run, from day one
	Research // the ware of a Kind
	Vote     // for a Card
	Relocate // start a run afresh, at a Site
)

// Manages reports whether the owner of a dedicated bar, who has no avatar, can do it.
func (op Op) Manages() bool { return op == Dismiss || op == Adjourn || op == GiveUp }

// Command is an op and its object.
type Command struct {
	Op   Op         `cbor:"1,keyasint"`
	Who  state.ID   `cbor:"2,keyasint,omitempty"`
	Kind bar.Kind   `cbor:"3,keyasint,omitempty"`
	Card card.ID    `cbor:"4,keyasint,omitempty"`
	Site state.Site `cbor:"5,keyasint,omitzero"`
}

// Refusal says why a command is refused, or nil.
func Refusal(w *state.World, who state.ID, c Command) error {
	phase, able := w.Run().Phase, kitchen.Able(w, who)
	preparing := cmp.Or(able, refusal.Unless(phase == state.Preparing, refusal.NotPrep))
	switch c.Op {
	case TakeApron:
		return cmp.Or(refusal.Unless(w.Running(), refusal.NoRun), hireRefusal(w, who))
	case HangUp, StopBuilding:
		return able
	case Dismiss:
		return cmp.Or(refusal.Unless(door.RankOf(w, who) >= door.Hosting, refusal.NotHost), refusal.Unless(w.Workers.Has(c.Who), refusal.Unknown))
	case Ready:
		return cmp.Or(preparing, kitchenRefusal(w))
	case Unready, StartBuilding:
		return preparing
	case Research:
		return cmp.Or(preparing, shop.ResearchRefusal(w, c.Kind))
	case Vote:
		return cmp.Or(preparing, voteRefusal(w, c.Card))
	case Relocate:
		return relocateRefusal(w, who, c.Site)
	case Retry:
		return cmp.Or(refusal.Unless(phase == state.Lost, refusal.Nothing), hireRefusal(w, who))
	case Adjourn, GiveUp:
		if w.Running() && (w.Workers.Len() == 0 || door.RankOf(w, who) >= door.Hosting) {
			able = nil
		}
		return cmp.Or(able, refusal.Unless(phase != state.Serving || w.Workers.Len() == 0, refusal.InService))
	}
	return refusal.Unknown
}

// MaxSeed is the longest that is kept as it was typed, in bytes.
const MaxSeed = 200

// Tidy is a site as a run keeps and shows it. Any text is a seed: one that is too long gives way to its hash.
func Tidy(site state.Site) state.Site {
	if site.Seed = talk.Clean(site.Seed); len(site.Seed) > MaxSeed {
		site.Seed = string(state.HashOf(cases.Fold().String(site.Seed)))
	}
	if site.Size == 0 {
		site.Seed = ""
	}
	return site
}

// relocateRefusal allows a fresh start only where no day would be lost by it.
func relocateRefusal(w *state.World, who state.ID, site state.Site) error {
	switch run := w.Run(); {
	case site.Size > state.Large:
		return refusal.Unknown
	case run.Phase == state.Serving:
		return refusal.InService
	case run.Phase != state.Lost && run.Day > 1:
		return refusal.Underway
	case run.Phase == state.Preparing:
		return kitchen.Able(w, who)
	}
	return hireRefusal(w, who)
}

// Do carries out a command that nothing refused.
func (h House) Do(w *state.World, who state.ID, c Command) {
	switch c.Op {
	case TakeApron:
		hire(w, who)
	case HangUp:
		h.hangUp(w, who)
	case Dismiss:
		h.hangUp(w, c.Who)
	case Ready:
		ready(w, who)
	case Unready:
		w.Workers.Put(who, state.Worker{Building: w.Workers.At(who).Building})
	case StartBuilding:
		w.Workers.Put(who, state.Worker{Building: true})
	case StopBuilding:
		w.Workers.Put(who, state.Worker{Ready: w.Workers.At(who).Ready})
	case Retry:
		h.prepare(w, who)
	case Research:
		shop.Research(w, who, c.Kind)
	case Vote:
		w.Votes.Put(who, c.Card)
		w.Emit(state.Event{Kind: state.Voted, Who: who, Text: string(c.Card)})
	case Relocate:
		for worker, was := range w.Workers.All() {
			w.Workers.Put(worker, state.Worker{Awaited: was.Awaited})
		}
		h.begin(w, who, true, Tidy(c.Site))
	case Adjourn, GiveUp:
		h.adjourn(w, c.Op == Adjourn)
	}
	settle(w)
}
