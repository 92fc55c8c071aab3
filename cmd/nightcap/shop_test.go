package main

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"nightcap/cmd/internal/bot"
	"nightcap/cmd/internal/console"
	"nightcap/cmd/internal/factory"
	"nightcap/game/bar"
	"nightcap/game/card"
	"nightcap/game/shop"
)

func funded(t *testing.T, till bar.Coins) string {
	const research = 100
	path, err := factory.Funded(t.TempDir(), till, research)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// shopping is alone in the lounge, preparing for day one with some money.
func shopping(t *testing.T, till bar.Coins) game {
	t.Parallel()
	g := headless(t, t.TempDir(), "play", funded(t, till))
	g.work("open-sign")
	return g
}

func (g game) ware(kind bar.Kind) console.Ware {
	wares := g.Try("shop").Wares
	return wares[slices.IndexFunc(wares, func(w console.Ware) bool { return w.Kind == kind })]
}

func (g game) colleague(name string) game {
	friend := g.friend(name)
	friend.Do("apron on")
	return friend
}

func TestAWareIsResearchedBoughtAndSoldBack(t *testing.T) {
	g := shopping(t, 100)
	hob, before := g.ware("hob"), g.State().Shift
	g.refuses("place hob 9 9", "not-unlocked")
	g.refuses("place couch 9 9", "not-sold")
	g.refuses("research couch", "not-sold")
	g.refuses("research trophy", "not-earned")
	g.Do("RESEARCH  Hob", "place hob 9 9")
	s := g.State().Shift
	equal(t, "paid", s.Till == before.Till-hob.Price && s.Research == before.Research-hob.Research, true)
	equal(t, "in the shop", g.ware("hob").Unlocked && g.ware("hob").Bought == 1, true)
	g.Do("undo")
	equal(t, "after undo", g.State().Shift.Till, before.Till)
	g.Do("redo", "remove hob-4", "remove hob-3")
	equal(t, "only what was bought is sold", g.State().Shift.Till, before.Till)
	equal(t, "stored", g.ware("hob").Stored, 1)
}

func TestTwoBuyersWithMoneyForOneMakeOnePurchase(t *testing.T) {
	ware, _ := shop.Find("hob")
	host := shopping(t, 2*ware.Price-1)
	host.Do("research hob", "open")
	buyers := []game{host.colleague("Ada"), host.colleague("Bo")}
	buyers[0].Send("place hob 9 9")
	buyers[1].Send("place hob 9 7")
	refused := slices.DeleteFunc([]console.Reply{buyers[0].Reply(), buyers[1].Reply()}, func(r console.Reply) bool { return r.OK })
	equal(t, "refusals", len(refused), 1)
	// Both may have named it hob-4 before either heard of the other.
	equal(t, "refused as "+refused[0].Why, refused[0].Why == "till-short" || refused[0].Why == "changed", true)
	host.Until("it was paid for", func(s console.Report) bool { return s.Shift.Till == ware.Price-1 })
	for _, buyer := range buyers {
		buyer.Until("one hob had been added", func(s console.Report) bool { return len(ofKind(s, "hob")) == 4 })
		buyer.refuses("place hob 8 11", "till-short")
	}
	equal(t, "bought", host.ware("hob").Bought, 1)
}

func TestATiedVoteAndAVoterWhoLeavesEndInOneCard(t *testing.T) {
	host := preparing(t, t.TempDir())
	host.refuses("vote flash-fry", "no-ballot")
	if err := bot.New(host.Exchange).Play(3); err != nil {
		t.Fatal(err)
	}
	s := host.State().Shift
	equal(t, "a star day", s.Stars == 1 && len(s.Ballot) == 2 && len(s.Cards) == 0 && s.Tally.Research > 0, true)
	offered := []card.ID{s.Ballot[0].Card, s.Ballot[1].Card}
	untilVotes := func(first, second int) {
		host.Until("the votes were counted", func(s console.Report) bool {
			ballot := s.Shift.Ballot
			return len(ballot) == 2 && len(ballot[0].Votes) == first && len(ballot[1].Votes) == second
		})
	}
	host.Do("open")
	ada, bo := host.colleague("Ada"), host.colleague("Bo")
	ada.Do("vote " + string(offered[1]))
	untilVotes(0, 1)
	ada.quit()
	untilVotes(0, 0)
	bo.Do("vote " + string(offered[1]))
	untilVotes(0, 1)
	host.Do("vote " + string(offered[0]))

	s = host.State().Shift
	equal(t, "one of the two", len(s.Ballot) == 0 && len(s.Cards) == 1 && slices.Contains(offered, s.Cards[0]), true)
	bo.Until("Bo saw it", func(r console.Report) bool { return slices.Equal(r.Shift.Cards, s.Cards) })
	for _, c := range bo.Try("cards").Cards {
		equal(t, string(c.ID)+" in force since day 4", c.Since == 4, c.ID == s.Cards[0])
	}
}

func TestAGeneratedFloorIsExportedAsItStands(t *testing.T) {
	g := shopping(t, 100)
	g.Do("floor medium 7", "research round-rug")
	at := g.Me().Pos
	g.Do(fmt.Sprint("place round-rug ", at[0], " ", at[2]))
	stood := g.Try("pieces").Pieces
	again := headless(t, t.TempDir(), "play", g.Try("export %s", t.TempDir()).File)
	again.work("open-sign")
	equal(t, "the same pieces", reflect.DeepEqual(again.Try("pieces").Pieces, stood), true)
}

func TestAnyTextIsTheSeedOfAFloor(t *testing.T) {
	g := preparing(t, t.TempDir())
	g.refuses("floor huge 1", "usage")
	g.Do("FLOOR Small  ../ \"雨\"   night")
	equal(t, "site", *g.State().Shift.Site, console.Site{Size: "small", Seed: `../ "雨" night`})
	g.Do("floor large " + strings.Repeat("long ", 1000))
	equal(t, "size", g.State().Shift.Site.Size, "large")
	g.Do("floor bar")
	equal(t, "back in the bar", g.State().Shift.Site == nil && g.State().Thing("dining-5").ID != "", true)
}

func TestUndoDoesNotReachAcrossFloors(t *testing.T) {
	t.Parallel()
	g := headless(t, t.TempDir(), "play", barFile(t, bare))
	g.Do("place barrel 9 4", "floor small plum")
	equal(t, "an undo on another floor", g.Try("undo").Why, "nothing-to-undo")
}
