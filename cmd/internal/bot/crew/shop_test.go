package crew_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"nightcap/cmd/internal/bot"
	"nightcap/cmd/internal/bot/crew"
	"nightcap/game/bar"
	"nightcap/game/card"
	"nightcap/game/diner"
	"nightcap/game/shift"
	"nightcap/game/state"
)

// leaping has a run begin on a later day, with money to spend, once something has been done to its world.
func leaping(w *state.World, day int32, change func(), prepare func() func(*bot.Bot) error) func(*bot.Bot) {
	return func(b *bot.Bot) {
		own := prepare()
		b.Prepare = func(b *bot.Bot) error {
			if v, err := b.Look(); err == nil && v.Shift.Day == int(day) {
				return own(b)
			}
			if w.Run().Day < day {
				w.EditRun(func(r *state.Run) { r.Day, r.Till, r.Research = day, 1000, 100 })
				change()
			}
			return b.Do("wait 0.5") // to hear of the new day, for which it then prepares
		}
	}
}

func wishing(wishes ...bot.Wish) func() func(*bot.Bot) error {
	return func() func(*bot.Bot) error { return bot.Shopping(wishes) }
}

// The seeds are two of those that go run ./cmd/bots -workers 2 -seeds 6 plays.
func TestBotsThatShopWinSomeRunsAndOutlastThoseThatDoNot(t *testing.T) {
	t.Parallel()
	const kind, harsh = 1, 5
	won := func(seed uint64, prepare func() func(*bot.Bot) error) int {
		days, err := crew.Play(seeded(t, seed), 2, shift.DaysToWin, func(b *bot.Bot) { b.Prepare = prepare() })
		if err != nil {
			t.Fatal(err)
		}
		return len(slices.DeleteFunc(days, func(d bot.Day) bool { return d.Lost != "" }))
	}
	shopping, thrifty := wishing(bot.Wishes()...), func() func(*bot.Bot) error { return bot.Vote }
	if with, without := won(kind, shopping), won(kind, thrifty); with != shift.DaysToWin || without >= with {
		t.Errorf("on seed %d they won %d days with the shop, and %d without", kind, with, without)
	}
	if days := won(harsh, shopping); days == shift.DaysToWin || days < shift.DaysToWin/2 {
		t.Errorf("on seed %d they won %d days, and should lose late", harsh, days)
	}
}

func TestBotsGetThroughADayWithEachCard(t *testing.T) {
	t.Parallel()
	const day = 7 // the first with steak, which is soon overdone
	for _, c := range card.All() {
		t.Run(string(c.ID), func(t *testing.T) {
			w := lounge(t)
			win(t, w, 2, day, leaping(w, day, func() { w.Cards.Put(c.ID, day) }, wishing(bot.Wish{Kind: "plate-stand", Copies: 1})))
		})
	}
}

func TestBotsFindRoomForAllThatTheyWishForAndUseIt(t *testing.T) {
	t.Parallel()
	const day = 8
	for _, floor := range []string{"bar", "small 1", "medium 1", "large 1"} {
		t.Run(floor, func(t *testing.T) {
			w, typed := lounge(t), new(strings.Builder)
			equip := leaping(w, day, func() {}, wishing(append(bot.Wishes(), bot.Wish{Kind: "terminal", Copies: 1})...))
			win(t, w, 2, day, func(b *bot.Bot) { equip(b); b.Floor, b.Trace = floor, typed })
			for _, kind := range []bar.Kind{"fig", "palm", "piano", "plate-stand", "dishwasher", "napkins", "cutlery", "terminal"} {
				if w.Stocks.At(kind).Bought == 0 {
					t.Errorf("they bought no %s", kind)
				}
			}
			for _, used := range []string{"dishwasher-1", "napkins-1", "cutlery-1"} {
				if !strings.Contains(typed.String(), "click "+used+": <nil>") {
					t.Errorf("nobody used %s", used)
				}
			}
		})
	}
}

func TestBotsServeALargePartyAtTablesThatAreJoined(t *testing.T) {
	t.Parallel()
	const day, usual = 8, 4
	joining := []string{
		"research dining-table", "research chair", "place dining-table 8.5 8 0", "place dining-table 8.5 9 0",
		"place chair 7.72 7.8 0", "place chair 7.72 9.2 0", "place chair 9.28 7.8 180", "place chair 9.28 9.2 180", "place chair 8.5 7.22 90", "place chair 8.5 9.78 270",
	}
	w, largest := lounge(t), 0
	equip := leaping(w, day, func() { w.Cards.Put("big-families", day) }, func() func(*bot.Bot) error {
		return func(b *bot.Bot) error {
			if v, _ := b.Look(); v.Shift.Workers[0] == v.Me {
				for _, command := range joining {
					if err := errors.Join(b.Do("wait 0.2"), b.Do("%s", command)); err != nil {
						t.Error(command, err)
					}
				}
			}
			return bot.Shopping(nil)(b)
		}
	})
	win(t, w, 4, day, func(b *bot.Bot) {
		equip(b)
		b.Trace = watcher(func() {
			for _, p := range w.Parties.All() {
				largest = max(largest, len(p.Members))
			}
		})
	})
	if largest <= usual {
		t.Errorf("the largest party was of %d, with a table for %d", largest, diner.Largest(w))
	}
}

// watcher is called at each of a bot's commands.
type watcher func()

func (w watcher) Write(p []byte) (int, error) { w(); return len(p), nil }
