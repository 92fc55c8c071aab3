package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"nightcap/cmd/internal/console"
	"nightcap/game/feat"
	"nightcap/game/look"
)

func (g game) achievement(id feat.AchievementID) console.Achievement {
	all := g.Try("achievements").Achievements
	return all[slices.IndexFunc(all, func(a console.Achievement) bool { return a.ID == id })]
}

// veteran is a data folder with some figures in it.
func veteran(t *testing.T, feats string) (data, path string) {
	data = t.TempDir()
	path = filepath.Join(data, "feats.toml")
	write(t, path, feats)
	return data, path
}

func TestAGuestKeepsAnAchievementAHatAndAnUnlockAfterGoingHome(t *testing.T) {
	t.Parallel()
	host := headless(t, t.TempDir(), "host", funded(t, 100))
	data, _ := veteran(t, "[figures]\nplates = 50\nruns-won = 1\n")
	ada := headless(t, data, "join", host.Await("hosting").Direct)
	ada.Until("the bar knew of her hat", func(s console.Report) bool { return s.Hats[look.Colander].Owned })
	ada.work("open-sign")
	equal(t, "before", ada.achievement("eureka").Earned, false)
	host.Do("apron on", "research belt")
	ada.Until("she heard of it", func(console.Report) bool { return ada.heard("achieved", "eureka") == 1 })
	equal(t, "trophies in her friend's bar", host.heard("shelved", ""), 0)
	ada.quit()

	ada = headless(t, data, "play", "cellar")
	ada.Do("wait 0.1")
	equal(t, "achievement", ada.achievement("eureka").Earned && ada.achievement("test-kitchen").Progress == 1, true)
	equal(t, "told again", ada.heard("achieved", ""), 0)
	equal(t, "trophies at home", ada.heard("shelved", "trophy-1"), 1)
	ada.Do("goto mirror-1", "click mirror-1", "look hat 18")
	ada.refuses("buy 16", "not-earned")
	stats := ada.Try("stats").Stats
	equal(t, "hers and the bar's", stats.You["researched"] == 1 && stats.Bar["researched"] == 0, true)
	ada.work("open-sign")
	equal(t, "unlocks", ada.ware("belt").Unlocked && ada.ware("trophy").Unlocked && !ada.ware("mixer").Unlocked, true)
}

func TestFiguresAreCountedOnceThroughAHandOverAndLateJoinersSeeTheBars(t *testing.T) {
	host, ada := party(t)
	ada.Do("say one", "wait 0.5")
	host.Until("there was an heir", func(s console.Report) bool { return s.Door.Heir != nil })
	host.Kill()
	ada.eventually("she took over", func(s console.Report) bool { return named(s.Host) == s.Me })
	ada.Do("say two")
	ada.eventually("the bar's were posted", func(console.Report) bool { return ada.Try("stats").Stats.Bar["lines"] == 2 })
	equal(t, "hers", ada.Try("stats").Stats.You["lines"], 2)
	late := ada.friend("Bo").Try("stats").Stats
	equal(t, "a late joiner's", late.Bar["lines"] == 2 && late.You["lines"] == 0, true)
}

func TestFiguresAreWrittenOnLeavingAndAchievementsAtOnce(t *testing.T) {
	g := alone(t)
	path := filepath.Join(g.data, "feats.toml")
	g.Do("say one")
	_, err := os.Stat(path)
	equal(t, "not on every event", os.IsNotExist(err), true)
	g.Do("goto juniper")
	g.Order("juniper", "alibi")
	equal(t, "at once", g.heard("achieved", "first-sip") == 1 && strings.Contains(read(t, path), "first-sip"), true)
	g.Do("say two")
	g.quit()
	equal(t, "on leaving", strings.Contains(read(t, path), "lines = 2"), true)
}

func TestADamagedOrNewerFileOfFeatsIsUsedAndLeftAlone(t *testing.T) {
	for _, text := range []string{"format = 2\n[figures]\nlines = 4\n", "\uFEFF[figures]\r\nlines = 4\r\ndrinks = -1\r\ndarts = lots\r\n"} {
		data, path := veteran(t, text)
		g := headless(t, data, "play", quiet)
		g.Do("say one")
		you := g.Try("stats").Stats.You
		equal(t, "what can be read is used", you["lines"] == 5 && you["drinks"] == 0, true)
		equal(t, "notices", g.heard("notice", ""), 1)
		g.quit()
		equal(t, "the file", read(t, path), text)
	}
}

func TestGoalsAreInTheStateAndOutlastARestart(t *testing.T) {
	g := headless(t, t.TempDir(), "play", "lounge")
	coins, sign := g.Me().Coins, g.State().Goals[0]
	g.work("open-sign")
	g.quit()
	g = headless(t, g.data, "play", "lounge")
	g.Do("apron off", "wait 0.1")
	g.work("open-sign")
	sign.Done = sign.Need
	equal(t, "the goal", g.State().Goals[0], sign)
	equal(t, "coins", g.Me().Coins, coins+sign.Coins)
}
