package shift

import (
	"cmp"
	"fmt"
	"iter"

	"nightcap/game/bar"
	"nightcap/game/refusal"
	"nightcap/game/state"
	"nightcap/game/use"
)

const reach, near = 4, 2 // metres

// Signs makes them usable: a press makes a worker, and moves the run on.
type Signs struct{ House }

// Things implements use.Subject.
func (Signs) Things(w *state.World, who state.ID) iter.Seq[use.Thing] {
	return use.Fixtures(w, who, bar.SignTag, func(t *use.Thing) {
		t.Reach, t.Range, t.Priority, t.Prompt = reach, near, 2, signPrompt(w, who)
	})
}

func signPrompt(w *state.World, who state.ID) string {
	ready, needed := Readiness(w)
	switch run := w.Run(); {
	case run.Phase == state.Lost:
		return "Try again"
	case run.Phase == state.Lounging && run.Day > 0:
		return fmt.Sprint("Go on with day ", run.Day)
	case run.Phase == state.Lounging:
		return "Run the place"
	case run.Phase == state.Serving && !w.Workers.Has(who):
		return "Take an apron"
	case run.Phase == state.Serving:
		return "Open"
	case w.Workers.At(who).Ready:
		return fmt.Sprintf("%d ready of the %d that it takes", ready, needed)
	default:
		return fmt.Sprint("Open for day ", run.Day)
	}
}

// Refusal implements use.Subject.
func (Signs) Refusal(w *state.World, who state.ID, _ use.Press) error {
	switch phase := w.Run().Phase; {
	case phase == state.Serving && w.Workers.Has(who):
		return refusal.InService
	case phase == state.Preparing:
		return cmp.Or(hireRefusal(w, who), kitchenRefusal(w))
	}
	return hireRefusal(w, who)
}

// Press implements use.Subject.
func (s Signs) Press(w *state.World, who state.ID, _ use.Press) error {
	switch w.Run().Phase {
	case state.Lounging, state.Lost:
		s.prepare(w, who)
	case state.Preparing:
		hire(w, who)
		ready(w, who)
	case state.Serving:
		hire(w, who)
	}
	settle(w)
	return nil
}

// Aprons makes their racks usable during a run.
type Aprons struct{ House }

func apronCommand(w *state.World, who state.ID) Command {
	if w.Workers.Has(who) {
		return Command{Op: HangUp}
	}
	return Command{Op: TakeApron}
}

// Things implements use.Subject.
func (Aprons) Things(w *state.World, who state.ID) iter.Seq[use.Thing] {
	return use.Fixtures(w, who, bar.ApronsTag, func(t *use.Thing) {
		if t.Reach, t.Range, t.Priority, t.Prompt = reach, near, 1, "Take an apron"; w.Workers.Has(who) {
			t.Prompt = "Hang up your apron"
		}
	})
}

// Refusal implements use.Subject.
func (Aprons) Refusal(w *state.World, who state.ID, _ use.Press) error {
	return Refusal(w, who, apronCommand(w, who))
}

// Press implements use.Subject.
func (a Aprons) Press(w *state.World, who state.ID, _ use.Press) error {
	a.Do(w, who, apronCommand(w, who))
	return nil
}
