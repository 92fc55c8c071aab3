package world_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"nightcap/assets"
	"nightcap/game/bar"
	"nightcap/game/feat"
	"nightcap/game/shift"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/world"
)

func (n *night) goals(who state.ID) string {
	var words []string
	for _, g := range feat.Goals(n.w, who) {
		words = append(words, fmt.Sprint(g.ID, ":", g.Done))
	}
	return strings.Join(words, " ")
}

func (n *night) dawn(date state.Date) {
	n.both(func(w *state.World) { feat.SetDate(w, date) })
	n.tick()
}

// restart goes on from a save.
func (n *night) restart() {
	w, err := world.Resume(n.file, world.Keep(n.w))
	n.must(err)
	n.w = w
}

func TestANewcomerIsLedToWhatTheyCanDo(t *testing.T) {
	for _, name := range assets.Bars() {
		n := evening(t, builtIn(t, name))
		n.expect(n.goals(ann) == "sign:0 build:0 secret:0", "the owner of "+name+" has all three")
		n.expect(strings.HasPrefix(n.goals(bo), "sign:0 secret:0 ") && !strings.Contains(n.goals(bo), "build"), "a guest may not build")
		n.must(n.click(bo, "goal-board"))
		n.must(n.click(bo, "open-sign"))
		n.expect(n.w.Pieces.Has("goal-board") && n.seen.events[state.Consulted] == 1, "the board is read, and stays for a run")
	}
	plain := builtIn(t, assets.Lounge)
	plain.Menu = slices.DeleteFunc(plain.Menu, func(item bar.Item) bool { return item.Action == bar.Open })
	n := evening(t, plain)
	n.expect(len(feat.Goals(n.w, ann)) == 3 && !strings.Contains(n.goals(ann), "secret"), "a secret that nothing opens is no goal")
	n.expect(evening(t, snug(t)).goals(ann) == "", "a bar with no board has none")
}

func TestAGoalPaysOnceHoweverOftenYouComeBack(t *testing.T) {
	n := evening(t, builtIn(t, assets.Lounge))
	coins := n.w.Pockets.At(bo).Coins + feat.Goals(n.w, bo)[0].Coins
	for range 2 {
		n.must(n.click(bo, "open-sign"))
		n.must(n.command(bo, shift.GiveUp))
		n.expect(n.w.Pockets.At(bo).Coins == coins && strings.HasPrefix(n.goals(bo), "sign:1 secret:0"), "it has paid once")
		n.both(func(w *state.World) { world.Leave(w, key(1)) })
		n.restart()
		n.both(func(w *state.World) { world.Join(w, key(1), world.Profile{}, false) })
		n.dawn(0)
	}
	n.expect(strings.HasPrefix(n.goals(cy), "sign:0"), "each has their own")
}

func TestAGoalIsMetInAPausedBar(t *testing.T) {
	n := evening(t, builtIn(t, assets.Lounge))
	n.w.Pauses.Put(ann, n.w.Now)
	n.must(n.rug())
	n.expect(n.w.Paused() && n.goals(ann) == "sign:0 build:1 secret:0", "it counted")
}

func TestLaterNightsVaryAndKeepOneLeadUntilItIsMet(t *testing.T) {
	n := evening(t, builtIn(t, assets.Lounge))
	n.must(n.rug())
	n.special(bar.Open)
	n.dawn(1)
	n.expect(strings.HasPrefix(n.goals(ann), "sign:0 "), "the sign is still to be found")
	n.must(n.click(ann, "open-sign"))
	n.must(n.command(ann, shift.GiveUp))
	offered := map[state.GoalID]bool{}
	for date := range state.Date(20) {
		last := feat.Goals(n.w, ann)
		n.dawn(2 + date)
		for _, g := range feat.Goals(n.w, ann) {
			n.expect(g.Done == 0 && !slices.ContainsFunc(last, func(l feat.Goal) bool { return l.ID == g.ID }), "none is last night's")
			n.expect(slices.ContainsFunc(feat.Counters(), func(c feat.Counter) bool { return c.ID == g.Figure }), "it is counted")
			offered[g.ID] = true
		}
	}
	n.expect(len(offered) == 11 && !offered["sign"] && !offered["build"] && !offered["secret"], "all the others come round")
}

func TestACrewsGoalCountsForEachWorker(t *testing.T) {
	n := shiftOf(t, ann, bo)
	for _, who := range []state.ID{ann, bo, cy} {
		n.w.Slates.Put(who, state.Slate{Goals: []state.Chalk{{Goal: "dishes"}, {Goal: "orders"}}})
	}
	n.serveOne()
	n.expect(n.goals(ann) == "dishes:1 orders:1" && n.goals(bo) == "dishes:1 orders:0" && n.goals(cy) == "dishes:0 orders:0", "only the dish is shared")
}

func TestTheBarsFiguresAreSentSeldomAndLostNever(t *testing.T) {
	n := evening(t, snug(t))
	sent := 0
	for range 20 {
		n.must(n.ask(ann, world.Intent{Verb: world.Say, Text: "hello"}))
		n.wait(2)
		for _, c := range n.w.Flush(table.ForPlayers) {
			if c.Table == n.w.Figures.Info().Tag && c.Key == "lines" {
				sent++
			}
		}
		n.restart()
	}
	n.expect(sent == 4 && n.w.Figures.At("lines") == 20, "all twenty came in four updates")
	n.expect(n.seen.events[state.Served] > 0 && n.w.Figures.At("drinks") == 0, "the regulars' own drinks are left out")
}

func (n *night) trophies() (ids []state.ID) {
	for id, p := range n.w.Pieces.All() {
		if p.Place.Kind == "trophy" {
			ids = append(ids, id)
		}
	}
	return ids
}

func TestARunWonByGuestsLeavesATrophyOnTheBackShelf(t *testing.T) {
	for _, name := range assets.Bars() {
		n := evening(t, builtIn(t, name))
		n.must(n.click(bo, "open-sign"))
		n.winDay(shift.DaysToWin)
		n.must(n.command(bo, shift.Adjourn))
		n.tick()
		n.restart()
		n.expect(len(n.trophies()) == 1, "one stands in "+name+", also after a load")
		n.must(n.takeAway(ann, n.trophies()[0]))
		n.restart()
		n.tick()
		n.expect(len(n.trophies()) == 0, "one that is taken away stays away")
	}
}

func TestOnlyTheOwnerBringsTrophiesAndOnlyAsManyAsFit(t *testing.T) {
	bring := func(n *night, who state.ID, wins int64) int {
		k := feat.Keepsakes{Wins: wins}
		n.must(n.ask(who, world.Intent{Verb: world.Show, Keepsakes: k}))
		n.wait(0.3)
		n.expect(k.Known(n.w, who), "they need not say it again")
		return len(n.trophies())
	}
	n := evening(t, builtIn(t, assets.Lounge))
	n.expect(bring(n, bo, 3) == 0 && bring(n, ann, 2) == 2 && bring(n, ann, 2) == 2 && bring(n, ann, 1<<62) == 6, "there is one for each of hers")
	n.replicate()
	n.expect(bring(evening(t, snug(t)), ann, 1) == 0, "none is placed without a shelf")
}
