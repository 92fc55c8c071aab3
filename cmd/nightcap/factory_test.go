package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"io"
	"maps"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"nightcap/cmd/internal/bot"
	"nightcap/cmd/internal/console"
	"nightcap/cmd/internal/factory"
	"nightcap/cmd/internal/throng"
	"nightcap/cmd/internal/visit"
	"nightcap/game/machine"
	"nightcap/game/state"
	"nightcap/net/invite"
	"nightcap/net/peer"
	"nightcap/net/wire"
)

// The compressor makes a channel when it is first used. Were that in one test's bubble, no other could use it.
func init() { wire.Update{Packed: make([]byte, peer.MaxLatest+1)}.Encode() }

// waiter is a bot at a console whose ticks the test passes, so that it can look at the replica between any two.
type waiter struct {
	*visit.Visit
	terminal *console.Terminal
	commands chan string
	replies  chan []byte
	ended    chan error
	busy     bool
}

func newWaiter(v *visit.Visit, c visit.Config, crew int, prepare func(*bot.Bot) error) *waiter {
	w := &waiter{v, console.NewTerminal(v, c.Settings, image.Pt(1, 1)), make(chan string), make(chan []byte), make(chan error, 1), false}
	b := bot.New(func(command string) ([]byte, error) {
		select {
		case w.commands <- command:
		case <-w.replies:
		}
		if reply, open := <-w.replies; open {
			return reply, nil
		}
		return nil, errEnough
	})
	b.Waiter, b.Crew, b.Prepare = true, crew, prepare
	go func() { w.ended <- b.Play(1) }()
	return w
}

func (w *waiter) tick() error {
	if !w.busy {
		select {
		case command := <-w.commands:
			w.terminal.Type(command)
			w.busy = true
		default:
		}
	}
	if w.busy && w.terminal.Step() {
		text, _ := io.ReadAll(w.terminal.Output()) // of a buffer
		w.replies <- text[bytes.LastIndex(text, []byte(`{"ok"`)):]
		w.busy = false
	}
	w.terminal.Tick()
	return w.Hear()
}

// digest sums up all that a replica has of the run, the goods and the machines.
func digest(w *state.World) [sha256.Size]byte {
	return sha256.Sum256(fmt.Append(nil, w.Run(), w.Clocks.Values(), w.Parties.Values(), w.Tickets.Values(), w.Stocks.Values(),
		maps.Collect(w.Goods.All()), maps.Collect(w.Strokes.All()), maps.Collect(w.Odometers.All()), maps.Collect(w.Switches.All())))
}

func TestABurgerLineRunsADayWhileTheCooksOnlyServe(t *testing.T) {
	const crew, shelfful, behind = 3, 4, state.Second / 2
	t.Parallel()
	lounge := funded(t, factory.Till)
	onFakeTime(t, func(t *testing.T, network *throng.Throng, must func(error)) {
		build := func(b *bot.Bot) error {
			for _, command := range append(factory.Script(), "wait 60") {
				if err := b.Do("%s", command); err != nil {
					return fmt.Errorf("%s: %w", command, err)
				}
			}
			return nil
		}
		var all []*waiter
		var code invite.Invitation
		for i := range crew {
			m, err := network.Add()
			must(err)
			var v *visit.Visit
			prepare := bot.Shopping(nil) // which waits for the first worker
			if i == 0 {
				v, err = visit.Host(m.Config, lounge)
				must(err)
				opened, _ := v.Invitation()
				code.Code, prepare = opened.Code, build
				time.Sleep(time.Second) // for the relay to open
			} else {
				v, err = visit.Join(m.Config, code, visit.Progress{})(t.Context())
				must(err)
			}
			w := newWaiter(v, m.Config, crew, prepare)
			defer func() { close(w.replies); w.terminal.Close(); must(v.Close()) }()
			all = append(all, w)
		}

		host, events := all[0].World, map[string]int{}
		all[0].Events.Connect(nil, func(e state.Event) { events[fmt.Sprint(e.Kind, " ", e.Part)]++ })
		var tick state.Tick
		var stops, compared int
		var stopped bool
		lastSeen := map[[sha256.Size]byte]state.Tick{}
		for ; slices.ContainsFunc(all, func(w *waiter) bool { return len(w.ended) == 0 }); tick++ {
			time.Sleep(visit.Period)
			synctest.Wait()
			for _, w := range all {
				if must(w.tick()); len(w.ended) > 0 {
					err := <-w.ended
					w.ended <- err
					must(err)
				}
			}
			equal(t, "in good time", tick < 10*60*state.Second, true)
			if lastSeen[digest(host)] = tick; !host.Pieces.Has(factory.Full) {
				continue
			}
			for _, guest := range all[1:] {
				if seen, ever := lastSeen[digest(guest.World)]; !ever || tick-seen > behind {
					t.Fatalf("at %.2f s, %s sees what the host has not for %v", tick.Seconds(), guest.Me, behind.Seconds())
				}
				compared++
			}
			for _, g := range host.Goods.All() {
				equal(t, "burnt", g.Parts.Burnt(), false)
			}
			if now := host.Run().Day == 1 && len(host.GoodsIn(factory.Shelf)) == shelfful && !machine.Running(host, factory.Delivery); now != stopped {
				if stopped = now; stopped {
					stops++
				}
			}
		}

		tally := host.Tallies.At(state.Lounge)
		t.Logf("%d served, %d stops, %d comparisons, events %v", tally.Served, stops, compared, events)
		equal(t, "the day was won", host.Run().Phase == state.Preparing && host.Run().Day == 2, true)
		equal(t, "more were served than the shelf holds", tally.Served > shelfful, true)
		equal(t, "a full shelf stopped the line, and it started again", stops > 1, true)
		plates := 3 + crew
		equal(t, "plates were washed, and used again", events["made plate/clean"] > 0 && events["made patty/cooked"] > plates+2, true)
		for _, share := range host.Shares.All() {
			equal(t, share.Name+" cooked or washed", share.Done[state.Cooking]+share.Done[state.Washing], 0)
		}
	})
}

func TestSellingALoadedMachineReturnsWhatItHeld(t *testing.T) {
	g := shopping(t, factory.Till)
	g.Do(factory.Script()...)
	g.Do("wait 60")
	goods := func() (ids []string) {
		s := g.State()
		for _, thing := range s.Things {
			if thing.Station != nil {
				for _, good := range thing.Holds {
					ids = append(ids, string(good.ID))
				}
			} else if thing.Kind == "item" {
				ids = append(ids, string(thing.ID))
			}
		}
		for _, good := range s.Person(s.Me).Carrying {
			ids = append(ids, string(good.ID))
		}
		slices.Sort(ids)
		return ids
	}
	s := g.State()
	equal(t, "stopped by the sensor", *s.Thing(factory.Full).On && !*s.Thing(factory.Delivery).On && s.Thing(factory.Full).When == "full", true)
	equal(t, "the filter", s.Thing("inserter-6").Filter, "burger")
	g.refuses("filter inserter-6 hamster", "unknown-filter")
	g.refuses("room inserter-6 99", "bad-number")
	g.refuses("when inserter-6 full", "no-setting")
	g.refuses("aim sensor-1 nowhere", "unknown")

	g.Do("place belt 8 11 0", "click buns-1", "click belt-5", "click buns-1", "wait 2", "click belt-5", "wait 2")
	equal(t, "on the belt", g.holds("belt-5"), "bun/whole bun/whole")
	before, till := goods(), g.State().Shift.Till
	g.Do("press b", "remove belt-5", "remove belt-2", "remove "+factory.Shelf)
	agree(t, "the goods", goods(), before)
	equal(t, "the till", g.State().Shift.Till, till+2*g.ware("belt").Price+g.ware("pass-shelf").Price)
}
