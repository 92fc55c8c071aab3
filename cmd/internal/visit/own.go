package visit

import (
	"context"
	"errors"
	"time"

	"nightcap/cmd/internal/barfile"
	"nightcap/cmd/internal/save"
	"nightcap/game/bar"
	"nightcap/game/feat"
	"nightcap/game/refusal"
	"nightcap/game/state"
	"nightcap/game/world"
	"nightcap/net/identity"
	"nightcap/net/invite"
	"nightcap/net/rtc"
	"nightcap/net/wire"
)

// What a player is told before something that cannot be taken back.
const (
	StartOverWarning = "Everyone's coins, bags and journals begin again, and what was built is taken away. The old save is kept aside."
	RenewWarning     = "The old code stops working for good. Friends who are here stay, and learn the new one."
	CloseWarning     = "Everyone else goes home, and nobody keeps the bar going."
)

// ErrNotOpen says that friends cannot come in here.
var ErrNotOpen = errors.New("the bar is not open to friends on this computer")

// own is the player's own bar.
type own struct {
	file     *bar.File
	source   *barfile.Bar
	name     string // as the player gave it
	reading  errand[reread]
	fault    string // of the file as it now is
	ticks    state.Tick
	slot     *save.Slot
	slotName string
	deed     identity.Deed // read on opening to friends
	left     *state.World  // as it was when we went to take it back from a stand-in
}

// Play opens a bar for one, with no socket. Its time passes only by Step, until Start.
func Play(c Config, name string) (*Visit, error) {
	source, err := barfile.Open(name, c.Models)
	if err != nil {
		return nil, err
	}
	file, slotName := source.File, source.Slot
	file.BuiltIn = source.BuiltIn()
	slot, err := save.Open(c.Data, slotName)
	if err != nil {
		return nil, err
	}
	w, notice, err := slot.Load(file)
	if err != nil {
		slot.Close()
		return nil, err
	}
	if w == nil {
		w = world.Open(file, c.Seed)
	}
	staying := c.key()
	if c.Dedicated {
		staying = ""
	}
	world.LeaveAllBut(w, staying)
	v := newVisit(c)
	if v.own = (&own{file: file, source: source, name: name, slot: slot, slotName: slotName}); notice != "" {
		v.tell(notice)
	}
	v.host(w, slot, nextTerm(w.Nights.At(state.Lounge).Term))
	v.Step()
	err = v.Guest.Hear()
	v.keepProfile()
	return v, err
}

// Host opens a bar to friends.
func Host(c Config, name string) (*Visit, error) {
	v, err := Play(c, name)
	if err != nil {
		return nil, err
	}
	if err := v.Open(); err != nil {
		return nil, errors.Join(err, v.Close())
	}
	return v, nil
}

// nextTerm follows the clock where it can, so that hosts who know nothing of each other still get different terms.
func nextTerm(last state.Term) state.Term { return max(last+1, state.Term(time.Now().Unix())) }

// sign marks a world as this owner's, in this term and on this date.
func (v *Visit) sign(w *state.World, term state.Term) {
	night := w.Nights.At(state.Lounge)
	night.Owner, night.Term = v.config.key(), term
	w.Nights.Put(state.Lounge, night)
	feat.SetDate(w, dateOf(time.Now()))
}

// Open lets friends into our own bar. If a stand-in has kept it going, we go and take it back from them.
func (v *Visit) Open() (err error) {
	switch {
	case !v.Own():
		return refusal.NotOwner
	case v.IsOpen():
		return nil
	}
	if v.own.deed, err = v.config.Identity.Deed(v.config.Data, v.own.slotName); err != nil {
		return err
	}
	listener, err := v.porch.listen(v.config.network(), v.right(v.hosting.term, nil), DefaultPort)
	if err != nil {
		return err
	}
	v.porch.listener, v.hosting.open = listener, true
	v.code = withoutAddress(listener.Invitation())
	v.porch.lead(v.hosting.Host)
	v.bequeath()
	v.Start()
	v.porch.told = true
	v.Opened.Emit(listener.Invitation())
	if len(v.config.Network.Relays) > 0 {
		v.hosting.Waver(true)
		v.search.begin(forStandIn, 0)
	}
	return nil
}

// IsOpen reports whether the bar runs here and is open to friends.
func (v *Visit) IsOpen() bool { return v.hosting != nil && v.hosting.open }

// Shut closes our own bar for everyone else.
func (v *Visit) Shut() error {
	if !v.Own() {
		return refusal.NotOwner
	}
	v.search.stop()
	v.hosting.Dismiss(wire.Closed)
	v.hosting.open = false
	v.porch.close()
	return nil
}

// Renew gives our own bar a new code.
func (v *Visit) Renew() error {
	if !v.Own() {
		return refusal.NotOwner
	}
	deed, _ := v.config.Identity.Deed(v.config.Data, v.own.slotName) // renewing is what mends one
	deed, err := deed.Renew()
	if err != nil {
		return err
	}
	if v.own.deed = deed; v.IsOpen() {
		v.search.stop()
		v.porch.listener.SetRight(v.right(v.hosting.term, nil))
		v.code = withoutAddress(v.porch.listener.Invitation())
		v.bequeath()
		v.Opened.Emit(v.porch.listener.Invitation())
	}
	return nil
}

// Invitation is the bar's code, with this computer's address if the bar is open here. There is none for a bar that
// friends cannot come to.
func (v *Visit) Invitation() (invite.Invitation, bool) {
	if listener, err := v.listener(); err == nil {
		return listener.Invitation(), true
	}
	return withoutAddress(v.code), v.hosting == nil
}

func (v *Visit) listener() (*rtc.Listener, error) {
	if !v.IsOpen() || v.porch.listener == nil {
		return nil, ErrNotOpen
	}
	return v.porch.listener, nil
}

// Findable names the relays through which the code leads here.
func (v *Visit) Findable() []string {
	if listener, err := v.listener(); err == nil {
		return listener.Findable()
	}
	return nil
}

// Letter begins an invitation that needs no relay. The channel gives it, once.
func (v *Visit) Letter() <-chan Letter {
	written := make(chan Letter, 1)
	listener, err := v.listener()
	go func() {
		letter := Letter{Err: err}
		if err == nil {
			letter.Text, letter.Err = listener.Letter(context.Background())
		}
		written <- letter
	}()
	return written
}

// Letter is text for a friend to paste in place of a code.
type Letter struct {
	Text string
	Err  error
}

// Reply takes what a friend's game answered to a letter.
func (v *Visit) Reply(text string) error {
	listener, err := v.listener()
	if err != nil {
		return err
	}
	return listener.Reply(text)
}

// StartOver begins our own bar afresh, with whoever is in it.
func (v *Visit) StartOver() error {
	if !v.Own() {
		return refusal.NotOwner
	}
	aside, err := v.replace(save.Old, func(old *state.World) (*state.World, error) {
		w := world.Open(v.own.file, v.config.Seed)
		world.KeepOrderOf(w, old)
		return w, nil
	})
	if err == nil {
		v.tell("A fresh start. The old bar is kept as " + aside + ".")
	}
	return err
}

// replace has our own bar go on in another world, and says under what name the present one is kept.
func (v *Visit) replace(why save.Reason, next func(*state.World) (*state.World, error)) (aside string, err error) {
	err = v.hosting.Replace(func(old *state.World) (*state.World, error) {
		w, err := next(old)
		if err == nil {
			v.sign(w, v.hosting.term)
			aside, err = v.hosting.keeper.setAside(world.Keep(old), why)
		}
		return w, err
	})
	return aside, err
}
