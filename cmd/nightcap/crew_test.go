package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"nightcap/assets"
	"nightcap/cmd/internal/bot"
	"nightcap/cmd/internal/console"
	"nightcap/cmd/internal/throng"
	"nightcap/cmd/internal/visit"
	"nightcap/net/invite"
)

// atConsole runs the headless game on a visit, as the program does, and gives its console and the way to quit.
func atConsole(t *testing.T, v *visit.Visit, c visit.Config) (exchange bot.Console, quit func()) {
	commands, typed := io.Pipe()
	written, out := io.Pipe()
	ctx, cancel := context.WithCancel(t.Context())
	replies, ended := make(chan []byte, 1), make(chan struct{})
	go func() {
		defer close(ended)
		if err := console.Headless(ctx, v, c.Settings, commands, out, image.Pt(1, 1)); err != nil {
			t.Errorf("%s: %v", c.Name, err)
		}
		commands.Close()
		out.Close()
	}()
	go func() {
		defer close(replies)
		for reader := bufio.NewReader(written); ; {
			line, err := reader.ReadBytes('\n')
			if err != nil {
				return
			} else if bytes.HasPrefix(line, []byte(`{"ok"`)) {
				replies <- line
			}
		}
	}()
	return func(command string) ([]byte, error) {
		_, err := fmt.Fprintln(typed, command)
		if reply, open := <-replies; open {
			return reply, err
		}
		return nil, io.ErrUnexpectedEOF
	}, func() { cancel(); <-ended }
}

// The bubble's clock jumps whenever every goroutine is waiting, so the games and their WebRTC connections keep their real
// timers, and a quarter of an hour takes only as long as its work.
func TestFourBotsOverWebRTCGetThroughFiveDaysAndAHandOver(t *testing.T) {
	const workers, lastDay, handOverDay = 4, 5, 3
	t.Parallel()
	onFakeTime(t, func(t *testing.T, network *throng.Throng, must func(error)) {
		var code invite.Invitation
		var playing sync.WaitGroup
		var bots [workers]*bot.Bot
		var quits [workers]func()
		defer func() {
			for _, quit := range quits {
				if quit != nil {
					quit()
				}
			}
			playing.Wait()
		}()
		enter := func(i int, c visit.Config) bot.Console {
			open := visit.Join(c, code, visit.Progress{})
			if code == (invite.Invitation{}) {
				open = func(context.Context) (*visit.Visit, error) { return visit.Host(c, assets.Lounge) }
			}
			v, err := open(t.Context())
			must(err)
			if opened, _ := v.Invitation(); v.Own() {
				code.Code = opened.Code
			}
			exchange, quit := atConsole(t, v, c)
			quits[i] = quit
			return exchange
		}
		play := func(i int, exchange bot.Console) {
			bots[i] = bot.New(exchange)
			bots[i].Crew = workers
			playing.Go(func() {
				if err := bots[i].Play(lastDay); err != nil {
					t.Errorf("bot %d: %v", i, err)
				}
			})
		}

		var owner visit.Config
		var ownersConsole bot.Console
		for i := range workers {
			m, err := network.Add()
			must(err)
			if exchange := enter(i, m.Config); i == 0 {
				owner, ownersConsole = m.Config, exchange
				time.Sleep(time.Second) // for the relay to open
			} else {
				play(i, exchange)
			}
		}

		// The owner quits with a dish in hand, and comes back as a guest of whoever has taken over.
		leaver := bot.New(func(command string) ([]byte, error) {
			reply, err := ownersConsole(command)
			if s := parsed(t, reply); s != nil && s.Shift.Day == handOverDay {
				if held := s.Person(s.Me).Holding; held != nil && held.Dish != "" {
					return nil, errEnough
				}
			}
			return reply, err
		})
		leaver.Crew = workers
		if err := leaver.Play(lastDay); !errors.Is(err, errEnough) {
			t.Fatalf("the owner stopped early: %v, %+v", err, leaver.Days)
		}
		quits[0]()
		time.Sleep(5 * time.Second)
		back := enter(0, owner)
		reply, err := back("state")
		must(err)
		s := parsed(t, reply)
		equal(t, "the same service, under another host", s.Shift.Phase == "service" && s.Shift.Day == handOverDay && *s.Host != s.Me, true)
		play(0, back)
		playing.Wait()

		days := bot.Compare(bots[:]...)
		t.Logf("%+v", days)
		equal(t, "days", len(days), lastDay)
		equal(t, "lost at", days[lastDay-1].Lost, "")
		reply, err = back("state")
		must(err)
		equal(t, "who worked on the last day", len(parsed(t, reply).Shift.Tally.Shares), workers)
	})
}

func parsed(t *testing.T, text []byte) *console.Report {
	var reply console.Reply
	if err := json.Unmarshal(text, &reply); err != nil {
		t.Fatal(err)
	}
	return reply.Report
}

// onFakeTime runs a test on a simulated network, whose clock moves on whenever everybody is waiting.
func onFakeTime(t *testing.T, test func(t *testing.T, network *throng.Throng, must func(error))) {
	synctest.Test(t, func(t *testing.T) {
		must := func(err error) {
			if t.Helper(); err != nil {
				t.Fatal(err)
			}
		}
		network, err := throng.New(throng.Options{Dir: t.TempDir(), Seed: 1, RoundTrip: 60 * time.Millisecond})
		must(err)
		defer time.Sleep(time.Minute) // for the last goodbyes
		defer network.Close()
		test(t, network, must)
	})
}
