// Package guest is a player's side of a bar: a replica of the host's world, and their own body run ahead of it.
package guest

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/quasilyte/gsignal"

	"nightcap/game/door"
	"nightcap/game/refusal"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/world"
	"nightcap/net/invite"
	"nightcap/net/peer"
	"nightcap/net/wire"
)

// ErrGarbled ends a visit to a host whose messages make no sense.
var ErrGarbled = errors.New("the host sent something that this game cannot read; make sure that you both have the same version")

// Guest is one visit, through any number of hosts. It belongs to one goroutine.
type Guest struct {
	// World is what the host has told us, with our own body as we predict it. It is only to be read.
	World *state.World
	// Me is empty until the bar has arrived.
	Me state.ID
	// Will is what lets us take over, and is nil unless we are the heir.
	Will *wire.Will
	// Events are emitted from Hear, once the replica is up to date, and so are the next two.
	Events gsignal.Event[state.Event]
	// Renewed gives the secret of the bar's new code.
	Renewed gsignal.Event[invite.Secret]
	// Settled says that the owner has answered about the progress that we brought.
	Settled gsignal.Event[gsignal.Void]

	conn    peer.Conn   // nil between hosts
	tried   []peer.Conn // that have had our hello and not yet answered
	round   uint64      // of those hellos
	tunnel  *tunnel
	term    state.Term
	history wire.History
	seq     uint32
	heard   state.Tick // the latest time that the host has told us
	every   state.Tick // how often it does
	asked   []request  // that have had no ruling
	adrift  state.Tick // for how long we have had no host
	fetch   fetching
	driving
	trails map[state.ID]*trail
}

type request struct {
	intent world.Intent
	ruled  func(error)
}

// carryFor is how long what we have done and asked waits for another host.
const carryFor = 5 * state.Second

// New has no host until one that it tries has answered.
func New() *Guest {
	return &Guest{World: state.New(), every: 1, trails: map[state.ID]*trail{}, tunnel: newTunnel()}
}

// Try says hello on a connection. The first host to answer with a bar takes the place of any other.
func (g *Guest) Try(conn peer.Conn, hello wire.Hello) {
	if len(g.tried) == 0 {
		g.round = rand.Uint64()
	}
	hello.Round = g.round
	conn.Send(peer.Reliable, table.Encode(wire.Up{Hello: &hello}))
	g.tried = append(g.tried, conn)
}

// Conn leads to the present host. It is nil between hosts.
func (g *Guest) Conn() peer.Conn { return g.conn }

// Trying reports whether a connection has had our hello and not yet answered.
func (g *Guest) Trying(conn peer.Conn) bool { return slices.Contains(g.tried, conn) }

// Close leaves.
func (g *Guest) Close() {
	for _, conn := range append(g.tried, g.conn) {
		if conn != nil {
			conn.Send(peer.Reliable, table.Encode(wire.Up{Bye: true}))
			conn.Close()
		}
	}
	g.tried = nil
}

func (g *Guest) send(lane peer.Lane, up wire.Up) {
	if g.conn != nil {
		g.conn.Send(lane, table.Encode(up))
	}
}

// Do asks the host for something, unless the rules already refuse it here. Either way, ruled is called once, with nil
// for yes; when the host rules, that is after the replica shows the outcome.
func (g *Guest) Do(in world.Intent, ruled func(error)) {
	if err := cmp.Or(refusal.Unless(g.adrift < carryFor, refusal.Adrift), world.Refusal(g.World, g.Me, in)); err != nil {
		ruled(err)
		return
	}
	g.ask(in)
	g.asked = append(g.asked, request{in, ruled})
}

func (g *Guest) ask(in world.Intent) {
	up := g.unconfirmed()
	up.Intent = &in
	g.send(peer.Reliable, up)
}

// drift passes a tick with no host.
func (g *Guest) drift() {
	if g.adrift++; g.adrift < carryFor {
		return
	}
	unruled := g.asked
	g.asked, g.pending = nil, nil
	for _, r := range unruled {
		r.ruled(refusal.Adrift)
	}
}

// Offer brings the owner a save of what we hosted in their place. One beyond wire.MaxProgress is not sent.
func (g *Guest) Offer(progress world.Save) {
	data := table.Encode(progress)
	for left := len(data); left > 0 && len(data) <= wire.MaxProgress; left -= wire.ProgressPart {
		part := data[len(data)-left:][:min(left, wire.ProgressPart)]
		g.send(peer.Reliable, wire.Up{Progress: part, Last: left == len(part)})
	}
}

// Heard is the latest time that the host has told us.
func (g *Guest) Heard() state.Tick { return g.heard }

// Taken counts our strides so far.
func (g *Guest) Taken() int { return g.taken }

// Answered reports whether the host has ruled on every intent, and on the first so many strides.
func (g *Guest) Answered(taken int) bool {
	return g.taken-len(g.pending) >= taken && len(g.asked) == 0
}

// Hear takes in what has been sent. An error says why we have no host now: ours has gone, or one that we tried will
// not have us. The replica stays as it was, and Hear may be called again.
func (g *Guest) Hear() error {
	for _, conn := range slices.Clone(g.tried) {
		if err := g.hearTried(conn); err != nil && g.conn == nil {
			return err
		}
	}
	for g.conn != nil {
		messages, err := g.conn.Receive()
		if err != nil {
			g.use(nil)
		}
		if len(messages) == 0 {
			return cmp.Or(err, g.fetchMore())
		}
		if err := g.hear(messages); err != nil {
			return err
		}
	}
	return nil
}

func (g *Guest) hearTried(conn peer.Conn) error {
	if !g.Trying(conn) {
		return nil
	}
	messages, err := conn.Receive()
	first := slices.IndexFunc(messages, func(m peer.Message) bool { return m.Lane == peer.Reliable })
	if first < 0 && err == nil {
		return nil
	}
	g.tried = slices.DeleteFunc(g.tried, func(c peer.Conn) bool { return c == conn })
	if err == nil {
		var u wire.Update
		if u, err = decode(messages[first].Data); err == nil && u.You == "" {
			err = ErrGarbled
		}
	}
	if err != nil {
		conn.Close()
		return err
	}
	for _, other := range g.tried {
		other.Close()
	}
	g.use(conn)
	unheard := g.driving
	g.tried, g.Will, g.seq, g.body, g.pending, g.adrift = nil, nil, 0, "", nil, 0
	unruled := g.asked
	g.asked = nil
	if err := g.hear(messages[first:]); err != nil {
		g.asked = append(unruled, g.asked...)
		return err
	}
	g.resume(unheard)
	for _, r := range unruled {
		g.Do(r.intent, r.ruled)
	}
	return nil
}

func (g *Guest) use(conn peer.Conn) {
	g.history = wire.History{}
	if g.conn != nil {
		g.conn.Close()
	}
	g.conn = conn
	g.fetch.changeHost()
	g.tunnel.conn.Store(&conn)
}

func (g *Guest) hear(messages []peer.Message) (err error) {
	for _, m := range messages {
		if m.Lane == peer.Reliable {
			err = g.hearUpdate(m.Data)
		} else {
			err = g.hearPoses(m.Data)
		}
		if err != nil {
			g.use(nil)
			return err
		}
	}
	return nil
}

// decode gives the host's last word as an error.
func decode(data []byte) (wire.Update, error) {
	u, err := wire.DecodeUpdate(data)
	switch {
	case err != nil:
		return u, fmt.Errorf("%w (%w)", ErrGarbled, err)
	case u.Goodbye != "":
		return u, u.Goodbye
	case u.Refused != door.Admitted:
		return u, u.Refused
	}
	return u, nil
}

func (g *Guest) hearUpdate(data []byte) error {
	data, err := g.history.Expand(data)
	if err != nil {
		return fmt.Errorf("%w (%w)", ErrGarbled, err)
	}
	u, err := decode(data)
	switch {
	case err != nil:
		return err
	case u.Part != nil:
		return g.hearPart(*u.Part)
	case u.Parcel != nil:
		g.tunnel.deliver(*u.Parcel)
		return nil
	case u.Seq != g.seq || u.Seq > 0 && u.Term != g.term || len(u.Rulings) > len(g.asked) || !world.OnClock(u.Tick):
		return ErrGarbled
	case u.You != "":
		g.Me, g.term, g.heard, g.World.Now = u.You, u.Term, u.Tick, u.Tick
		clear(g.trails)
		err = g.World.Restore(u.Changes)
	default:
		err = g.World.Apply(u.Changes)
	}
	if err == nil {
		err = world.Sound(g.World, g.Me, u.Changes)
	}
	if err != nil {
		return fmt.Errorf("%w (%w)", ErrGarbled, err)
	}
	g.seq++
	g.setClock(u.Tick)
	for _, c := range u.Changes {
		if c.Table == g.World.Bodies.Info().Tag {
			g.noteBody(state.ID(c.Key), u.Tick)
		}
	}
	g.predict()
	g.announce(u)
	return nil
}

func (g *Guest) announce(u wire.Update) {
	if g.Will = cmp.Or(u.Will, g.Will); g.World.Door().Heir != g.Me {
		g.Will = nil
	}
	if u.Secret != nil {
		g.Renewed.Emit(*u.Secret)
	}
	if u.Settled {
		g.Settled.Emit(gsignal.Void{})
	}
	for _, e := range u.Events {
		if e.Kind != state.Said || g.World.Shunning(g.Me, e.Who) < state.Muted {
			g.Events.Emit(e)
		}
	}
	for _, reason := range u.Rulings {
		ruled := g.asked[0].ruled
		if g.asked = g.asked[1:]; reason != "" {
			ruled(reason)
		} else {
			ruled(nil)
		}
	}
}

// setClock keeps our clock, which runs by itself between messages, close behind the host's.
func (g *Guest) setClock(told state.Tick) {
	if told < g.heard {
		return
	}
	if g.heard = told; g.World.Now < told || g.World.Now > told+2*g.every {
		g.World.Now = told
	}
}
