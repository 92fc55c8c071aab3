// Package visit wires a player to a bar for one night: their own or a friend's, hosted here or elsewhere, through any
// change of host.
package visit

import (
	"time"

	"github.com/quasilyte/gsignal"

	"nightcap/assets/model"
	"nightcap/cmd/internal/builder"
	"nightcap/game/feat"
	"nightcap/game/state"
	"nightcap/game/world"
	"nightcap/net/guest"
	"nightcap/net/invite"
	"nightcap/net/rtc"
)

// Period is the length of a tick.
const Period = time.Second / time.Duration(state.Second)

// Visit is a player in a bar. It belongs to one goroutine.
type Visit struct {
	*guest.Guest
	// Builder is the player's build mode.
	Builder *builder.Builder
	// Noticed is emitted from Hear with what the player should know.
	Noticed gsignal.Event[string]
	// Opened is emitted when friends can come in here, and again when the code changes.
	Opened gsignal.Event[invite.Invitation]
	// Asked is emitted from Hear when there is a new Question.
	Asked gsignal.Event[Question]
	// Achieved is emitted from Hear with what the player has just earned.
	Achieved gsignal.Event[feat.Achievement]

	config      Config
	own         *own      // nil in a friend's bar
	hosting     *hosting  // nil while the bar runs elsewhere
	link        *rtc.Link // to the last host elsewhere
	code        invite.Invitation
	porch       porch
	standby     standby
	search      search
	feats       feats
	offer       *offer
	asked       Question
	notices     chan string
	known       world.Profile     // as the bar last showed the player
	willing     state.Willingness // as the bar was last told
	fresh       bool              // we have joined, and not yet been on the visit's own goroutine
	interrupted error             // what ended that first connection, while models were still coming
	ended       bool
}

func newVisit(c Config) *Visit {
	const mostUnread = 8
	v := &Visit{Guest: guest.New(), config: c, willing: c.willingness(), notices: make(chan string, mostUnread)}
	v.Fetch(c.Models, model.MaxBytes)
	v.Builder = builder.New(v.Guest, c.Models)
	v.loadFeats()
	v.Renewed.Connect(nil, v.renewed)
	v.Settled.Connect(nil, func(gsignal.Void) { v.returnNight() })
	return v
}

// tell is safe from any goroutine.
func (v *Visit) tell(notice string) {
	select {
	case v.notices <- notice:
	default:
	}
}

func (v *Visit) report(err error) {
	if err != nil {
		v.tell(Sentence(err))
	}
}

// Hear takes in what the host has sent, and sees to the night's connections. An error ends the visit.
func (v *Visit) Hear() error {
	if v.fresh {
		v.fresh = false
		v.settleIn()
	}
	before := v.Conn()
	err := v.interrupted
	if v.interrupted = nil; err == nil {
		err = v.Guest.Hear()
	}
	if err != nil {
		err = v.lost(err)
	} else if now := v.Conn(); now != before && now != nil {
		v.arrived()
	}
	if err == nil {
		err = v.look()
	}
	if err != nil {
		return err
	}
	v.tendPorch()
	v.tendStandby()
	v.tendHosting()
	v.tendFile()
	v.keepProfile()
	v.tendFeats()
	v.ask()
	for len(v.notices) > 0 {
		v.Noticed.Emit(<-v.notices)
	}
	return nil
}

// Own reports whether the bar is ours, and runs here.
func (v *Visit) Own() bool { return v.own != nil && v.hosting != nil }

// Hosting reports whether the bar runs here.
func (v *Visit) Hosting() bool { return v.hosting != nil }

// Adrift reports whether we are between hosts.
func (v *Visit) Adrift() bool { return v.Conn() == nil }

// Close ends the visit, and hands on a bar that runs here. The error is that it could not be saved.
func (v *Visit) Close() error {
	if v.own != nil {
		defer v.own.slot.Close()
	}
	return v.end()
}

// end waits for the last save, and only a moment for goodbyes to leave. It does nothing a second time.
func (v *Visit) end() error {
	if v.ended {
		return nil
	}
	v.ended = true
	v.keepFeats()
	if v.search.stop(); v.own != nil {
		v.own.reading.stop()
	}
	err := v.retire()
	v.Guest.Close()
	v.standby.drop()
	if listener := v.porch.close(); listener != nil {
		rtc.Linger(listener)
	}
	if v.link != nil {
		rtc.Linger(v.link)
	}
	return err
}
