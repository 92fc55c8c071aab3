package main

import (
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"nightcap/cmd/internal/console"
	"nightcap/net/relay/relaytest"
	"nightcap/render/ui"
)

// pauseOf is the Escape menu in one's own bar, open to friends or not.
func pauseOf(open bool) ui.Model {
	p := ui.Pause{
		Actions: []ui.Action{{ID: "floor"}, {ID: "build"}, {ID: "breakage"}, {ID: "start-over"}}, Controls: make([]ui.Binding, 16),
		Door: []ui.Action{{ID: "open", Label: "Open to friends"}, {ID: "friends", Label: "Friends…"}},
	}
	if open {
		p.Invitation, p.Door[0] = "code", ui.Action{ID: "shut", Label: "Close to friends"}
	}
	return ui.Model{Screen: ui.ScreenPause, Pause: p}
}

// showsCode reports whether there is neon writing to the left of the code's Show button.
func (d desk) showsCode() bool {
	path := filepath.Join(d.t.TempDir(), "shot.png")
	d.Do("wait 0.3", "shot "+path)
	picture, err := png.Decode(strings.NewReader(read(d.t, path)))
	if err != nil {
		d.t.Fatal(err)
	}
	show, _ := ui.Locate(new(pauseOf(true)), screen, ui.Show(ui.IDInvitation))
	well := image.Rect(screen.X/3, show.Min.Y, show.Min.X, show.Max.Y)
	for i := range well.Dx() * well.Dy() {
		if r, g, _, _ := picture.At(well.Min.X+i%well.Dx(), well.Min.Y+i/well.Dx()).RGBA(); g > r+0x5000 {
			return true
		}
	}
	return false
}

func TestAGameInProgressIsOpenedToFriendsAndClosedAgain(t *testing.T) {
	d := openDesk(t, "play", quiet)
	d.keys("Escape")
	d.choose(pauseOf(false), "open")
	ada := d.friend("Ada")
	equal(t, "the code shows unasked", d.showsCode(), false)
	d.choose(pauseOf(true), ui.Show(ui.IDInvitation))
	equal(t, "the code shows when asked", d.showsCode(), true)

	d.choose(pauseOf(true), ui.IDLeave)
	d.untilScreen("question")
	d.keys("Return") // stay
	d.untilScreen("pause")
	equal(t, "the code shows on coming back", d.showsCode(), false)
	d.choose(pauseOf(true), "shut")
	d.untilScreen("question")
	d.keys("Right Return")
	_, complaint := ada.Wait()
	equal(t, complaint, strings.Contains(complaint, "closed the bar"), true)
	equal(t, "open", d.State().Door.Open, false)
}

func TestJoiningByABareCodeAndComingBackWithOneClick(t *testing.T) {
	relay := relaytest.Mosquitto(t).URL
	host := headless(t, t.TempDir(), "host", quiet, "--name", "Host", "--relay", relay)
	guests := func(n int) {
		host.Until(fmt.Sprint(n, " guests were in"), func(s console.Report) bool { return len(s.Players) == 1+n && len(s.Door.Relays) == 1 })
	}
	guests(0)
	d := openDesk(t, "--relay", relay, "--name", "Ada")
	d.choose(ui.Model{}, ui.IDJoin)
	d.keys("Escape") // from the mirror
	d.Do("wait 0.5")
	d.hand("type", "--delay", "60", strings.ToLower(host.Await("hosting").Code))
	d.keys("Return")
	guests(1)

	d.untilScreen("playing")
	d.keys("Escape")
	d.untilScreen("pause")
	d.choose(ui.Model{Screen: ui.ScreenPause, Pause: ui.Pause{Actions: make([]ui.Action, 3), Controls: make([]ui.Binding, 16)}}, ui.IDLeave)
	guests(0)
	d.choose(ui.Model{}, ui.IDJoin)
	d.choose(ui.Model{Screen: ui.ScreenJoin, Join: ui.Join{Bars: []ui.Action{{ID: "bar"}}}}, "bar")
	guests(1)
}

func TestAKnockIsAnsweredWithYAndAGuestIsKickedFromTheList(t *testing.T) {
	d := openDesk(t, "host", quiet)
	d.Do("knock everybody")
	ada := launch(t, t.TempDir(), "join", d.Await("hosting").Direct, "--name", "Ada", "--headless")
	d.Until("Ada knocked", func(s console.Report) bool { return len(s.Door.Knocking) == 1 })
	d.hand("keydown", "y")
	ada.Await("ready")
	d.hand("keyup", "y")

	d.keys("Escape")
	d.choose(pauseOf(true), "friends")
	d.untilScreen("friends")
	d.keys("Down Return Right Right Right Return") // Ada; past Mute, Block and Trust
	d.untilScreen("question")
	equal(t, "players before the answer", len(d.State().Players), 2)
	d.keys("Right Return")
	equal(t, "who was kicked", d.Await("kicked").Text, "Ada")
	d.untilScreen("friends")
}

func TestGoingOnAloneIsAskedButNotAnsweredByAccident(t *testing.T) {
	host := hosting(t)
	d := openDesk(t, "join", host.Await("hosting").Direct)
	d.Await("joining")
	d.untilScreen("playing")
	d.keys("Return")
	host.Do("quit")
	d.Await("question")
	d.Until("it was asked", func(s console.Report) bool { return s.Question == "go-on-alone" })
	d.untilScreen("chat")
	d.hand("keydown", "w")
	d.keys("Escape Return space")
	d.untilScreen("question")
	d.hand("keyup", "w")
	d.Do("wait 0.8")
	d.keys("space Escape")
	d.untilScreen("playing")
	equal(t, "it still waits", d.State().Question, "go-on-alone")

	d.keys("Escape Down Down Return")
	d.untilScreen("question")
	d.keys("Return")
	d.Until("the bar ran here", func(s console.Report) bool { return !s.Reconnecting && s.Host != nil && *s.Host == s.Me })
}
