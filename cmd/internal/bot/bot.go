// Package bot works in a run as a player would: it types console commands and reads their replies, and knows the recipe
// book. Bots never talk to each other. They share the work by rules that all of them apply to what they can see.
package bot

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
)

// Console gives a command, and returns its reply.
type Console func(command string) (reply []byte, err error)

// Bot is one worker.
type Bot struct {
	// Crew is how many workers to wait for before the first service.
	Crew int
	// Waiter leaves the cooking and the washing to machines, and only takes orders, serves from a shelf and clears.
	Waiter bool
	// Floor, if it is set, is the size and seed of a generated one on which to start the run.
	Floor string
	// Prepare, if it is set, runs once before each service, after which the bot says that it is ready.
	Prepare func(*Bot) error
	// Trace, if it is set, is told each command that does something, and any refusal.
	Trace io.Writer
	// Days lists those whose end the bot has seen.
	Days []Day

	console Console
	broken  error // once the console has failed, nothing more is typed
	view    View
	least   float64 // patience, today
	cook    cook
}

// Day is how one went.
type Day struct {
	Tally
	// Patience is the least that anybody was seen to have.
	Patience float64
}

// New has a console that is in a bar.
func New(console Console) *Bot {
	b := &Bot{console: console, least: 1}
	b.cook.Bot = b
	return b
}

// Compare puts together what some bots saw of each day, since one that was busy may have missed its end.
func Compare(bots ...*Bot) (days []Day) {
	for _, b := range bots {
		days = append(days, b.Days...)
	}
	slices.SortFunc(days, func(a, b Day) int { return cmp.Or(cmp.Compare(a.Day, b.Day), cmp.Compare(a.Patience, b.Patience)) })
	return slices.CompactFunc(days, func(a, b Day) bool { return a.Day == b.Day })
}

// Refusal is a command's reply of no.
type Refusal struct{ Why, Message string }

func (r Refusal) Error() string { return r.Why + ": " + r.Message }

// why is the word for a refusal, and is empty for any other error.
func why(err error) string {
	r, _ := errors.AsType[Refusal](err)
	return r.Why
}

// Ask gives a command, and reads its reply into something unless that is nil.
func (b *Bot) Ask(into any, format string, args ...any) error {
	if b.broken != nil {
		return b.broken
	}
	var text []byte
	if text, b.broken = b.console(fmt.Sprintf(format, args...)); b.broken != nil {
		return b.broken
	}
	reply := struct {
		OK bool
		Refusal
		*View
	}{}
	view, looking := into.(*View)
	if reply.View = view; into != nil && !looking {
		b.broken = json.Unmarshal(text, into)
	}
	if b.broken = errors.Join(b.broken, json.Unmarshal(text, &reply)); b.broken == nil && !reply.OK {
		return reply.Refusal
	}
	return b.broken
}

// Do gives a command.
func (b *Bot) Do(format string, args ...any) error { return b.Get(nil, format, args...) }

// Get is Do for a command whose reply is wanted.
func (b *Bot) Get(into any, format string, args ...any) error {
	err := b.Ask(into, format, args...)
	if v := &b.view; b.Trace != nil {
		fmt.Fprintf(b.Trace, "day %d, %.1f s, %s with %v: %s: %v\n", v.Shift.Day, v.Time, v.Me, v.top().parts(), fmt.Sprintf(format, args...), err)
	}
	return err
}

// Look brings what the bot sees up to date.
func (b *Bot) Look() (*View, error) {
	var view View
	if err := b.Ask(&view, "state shift"); err != nil {
		return nil, err
	}
	if view.Shift.Phase == serving && view.Shift.Day != b.view.Shift.Day {
		b.least = 1 // the others began it while we were busy
	}
	view.Things = slices.DeleteFunc(view.Things, func(t Thing) bool { return t.Lead != "" && t.Lead != t.ID })
	b.view = view
	for _, c := range view.Customers {
		if c.Party != "" {
			b.least = min(b.least, c.Patience)
		}
	}
	if t := view.Shift.Tally; t.Over && !slices.ContainsFunc(b.Days, func(d Day) bool { return d.Day == t.Day }) {
		if t.Lost != "" {
			b.least = 0
		}
		b.Days, b.least = append(b.Days, Day{t, b.least}), 1
	}
	return &b.view, nil
}

// Play starts or joins a run, and works until the last day has been won or the run is lost.
func (b *Bot) Play(lastDay int) error {
	prepared := 0
	for {
		view, err := b.Look()
		if err != nil {
			return err
		}
		switch s := view.Shift; {
		case s.Phase == lost, s.Phase == preparing && s.Day > lastDay:
			return nil
		case s.Phase == lounging:
			err = b.turnSign()
		case !slices.Contains(s.Workers, view.Me):
			err = b.Do("apron on")
		case s.Phase == serving:
			err = b.cook.work()
		case slices.Contains(s.Ready, view.Me), prepared == 0 && len(s.Workers) < b.Crew:
			err = b.idle()
		case prepared < s.Day:
			if prepared = s.Day; b.Prepare != nil {
				err = b.Prepare(b)
			}
		default:
			err = b.Do("ready")
		}
		if slices.Contains(passing, why(err)) {
			err = b.idle()
		}
		if err != nil {
			return err
		}
	}
}

// passing is the refusals that come of the run having moved on, or of a change of host.
var passing = []string{"adrift", "not-prep", "no-run", "not-worker", "in-service"}

func (b *Bot) idle() error { return b.Do("wait 0.5") }

// turnSign leaves it to the first player, since a second turn of the sign would count as being ready.
func (b *Bot) turnSign() error {
	if b.Crew > 1 && b.view.Players[0].ID != b.view.Me {
		return b.idle()
	}
	if b.Floor != "" {
		return b.Do("floor %s", b.Floor)
	}
	if err := b.Do("goto open-sign"); err != nil {
		return err
	}
	return b.Do("click open-sign")
}
