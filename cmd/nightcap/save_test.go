package main

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"nightcap/cmd/internal/console"
	"nightcap/game/world"
)

func (g game) quit() {
	g.t.Helper()
	g.Do("quit")
	code, complaint := g.Wait()
	equal(g.t, "exit code after "+complaint, code, 0)
}

func saves(t *testing.T, data, pattern string) []string {
	paths, err := filepath.Glob(filepath.Join(data, "saves", pattern))
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

func TestTheBarOpensWhereYouLeftIt(t *testing.T) {
	path := house(t, regular("rae", loiters, ""))
	data := t.TempDir() // so that it is the same player
	evening := func(interrupted bool) console.Report {
		if err := os.RemoveAll(filepath.Join(data, "saves")); err != nil {
			t.Fatal(err)
		}
		g := headless(t, data, "play", path)
		g.smash(16)
		g.buy("lunch")
		g.Do("goto 11 8", "wait 6", "click rae", "order meal", "wait 4")
		s := g.State()
		equal(t, "a meal and a repair under way", s.Person("rae").Action == world.Eating && s.Person("wick").Action == world.Working, true)
		if interrupted {
			g.quit()
			g = headless(t, data, "play", path) // which takes a tick
		} else {
			g.Do("wait 0.017")
		}
		g.Do("wait 14", "face 0")
		defer g.quit()
		return g.State()
	}
	straight, resumed := evening(false), evening(true)
	equal(t, "the meal was finished", len(resumed.Journal), 1)
	if !reflect.DeepEqual(straight, resumed) {
		t.Fatalf("a night that was saved and opened again went differently:\n%+v\n%+v", straight, resumed)
	}
}

func TestAGuestsPocketsAreKeptAtTheBar(t *testing.T) {
	t.Parallel()
	data, path := t.TempDir(), house(t)
	host := headless(t, data, "host", path)
	ada := host.friend("Ada")
	ada.buy("lunch")
	host.quit()
	ada.Kill()

	host = headless(t, data, "host", path)
	equal(t, "players", len(host.State().Players), 1)
	me := headless(t, ada.data, "join", host.Await("hosting").Direct).Me()
	equal(t, "id, coins and bag", me.ID == "p2" && me.Coins == 12 && me.Bag["lunch"] == 1, true)
}

func TestEscapePausesOnlyWhenYouAreAlone(t *testing.T) {
	t.Parallel()
	host := hosting(t)
	host.Do("press escape")
	stopped := host.State().Time
	host.Do("wait 0.5")
	equal(t, "time", host.State().Time, stopped)
	host.friend("Ada")
	host.Do("press escape")
	equal(t, "paused in company", host.State().Paused, false)
}

func TestStartOverAsksFirstAndKeepsTheOldSave(t *testing.T) {
	g := home(t)
	g.buy("lunch")
	g.refuses("start-over", "confirm")
	equal(t, "coins", g.Me().Coins, 12)
	g.Do("start-over yes")
	equal(t, "coins afresh", g.Me().Coins, 20)
	g.quit()
	if err := os.Rename(saves(t, g.data, "*-old-*.save")[0], saves(t, g.data, "house-????????.save")[0]); err != nil {
		t.Fatal(err)
	}
	equal(t, "coins in the old save", headless(t, g.data, "play", g.Process.Args[len(g.Process.Args)-2]).Me().Coins, 12)
}

func TestADamagedSaveIsSetAsideForTheOneBefore(t *testing.T) {
	g := alone(t)
	g.Do("wait 30")
	g.quit()
	path := saves(t, g.data, "*.save")[0]
	damaged := strings.Replace(read(t, path), "bread", "brEad", 1)
	write(t, path, damaged)

	g = headless(t, g.data, "play", quiet)
	equal(t, "told", strings.Contains(g.Await("notice").Text, "damaged"), true)
	near(t, "time", g.State().Time, 20, 0.1)
	equal(t, "kept", read(t, saves(t, g.data, "*-damaged-*")[0]), damaged)
}

func TestAFullDiskIsReportedAndLosesNoSave(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("this system has no disk that is always full")
	}
	g := alone(t)
	g.Do("wait 25")
	path := saves(t, g.data, "*.save")[0]
	good := read(t, path)
	if err := os.Symlink("/dev/full", strings.TrimSuffix(path, ".save")+".draft"); err != nil {
		t.Fatal(err)
	}
	g.Do("wait 60")
	equal(t, "notices", g.heard("notice", ""), 1)
	g.Do("quit")
	code, complaint := g.Wait()
	equal(t, complaint, code == 1 && strings.Contains(complaint, "no space left"), true)
	equal(t, "the last good save", read(t, path), good)
}

func TestASecondCopyCannotOpenTheSameSave(t *testing.T) {
	g := alone(t)
	fails(t, 1, "already open", "play", quiet, "--headless", "--data", g.data)
	headless(t, g.data, "play", house(t))
}

// Time runs so fast here that much of it is spent writing, so many of the kills land in a write.
func TestKillsLoseAtMostThirtySeconds(t *testing.T) {
	data, dice := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	reached, inWrites := 0.0, 0
	for range 200 {
		g := headless(t, data, "play", quiet)
		now := g.State().Time
		equal(t, fmt.Sprintf("opened at %.0f s after reaching %.0f s", now, reached), now >= reached-30, true)
		equal(t, "notices", g.heard("notice", ""), 0)
		go func() { _, _ = io.Copy(g.In, bytes.NewReader(bytes.Repeat([]byte("wait 5\n"), 5000))) }() // ends with the game
		patience := time.Duration(dice.IntN(15_000)) * time.Microsecond
		if inWrites == 0 { // a slow machine takes longer than that to reach a save
			patience = time.Second
		}
		for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
			if len(saves(t, data, "*.draft")) > 0 && (inWrites == 0 || dice.IntN(20) == 0) {
				break
			}
		}
		reached = now + 5*float64(g.KillAndCount())
		if drafts := saves(t, data, "*.draft"); len(drafts) > 0 {
			inWrites++
		}
	}
	equal(t, "some kills came during a write", inWrites > 0, true)
}
