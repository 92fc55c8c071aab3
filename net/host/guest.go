package host

import (
	"errors"
	"time"

	"golang.org/x/time/rate"

	"nightcap/game/door"
	"nightcap/game/move"
	"nightcap/game/refusal"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/world"
	"nightcap/net/peer"
	"nightcap/net/relay"
	"nightcap/net/wire"
)

const (
	// maxQueued is far more than an honest guest can have outstanding.
	maxQueued = 4 * wire.MaxStrides
	// A stride costs strideCost and a tick earns a little more, since no two clocks agree. What is saved up lets a
	// guest catch up after a stall, but never outrun the clock.
	strideCost = 100
	tickEarns  = 102
	mostSaved  = strideCost * wire.MaxStrides
	// An intent costs so many ticks, since everyone is told what comes of it. A flurry can be saved up for.
	intentCost = state.Second / 10
	mostOwed   = 100 * intentCost
	// cushion is how many strides may wait, to even out their arrival, before two are taken in a tick.
	cushion = 6
	// abandoned is how long a body may hang in mid-stride before the host lets it settle.
	abandoned = state.Second
)

// input is a stride or an intent. They share one queue, so they are ruled on in the order in which they were made.
type input struct {
	intent *world.Intent
	epoch  state.Epoch
	stride move.Stride
}

// guest is one connection, and the player behind it once they have said hello.
type guest struct {
	conn  peer.Conn
	key   state.Key
	id    state.ID
	local bool
	hello wire.Hello
	gone  bool
	age   state.Tick

	queue  []input
	epoch  state.Epoch // of the last stride queued
	queued uint32      // strides of that epoch
	credit int
	owed   state.Tick // for intents
	silent state.Tick

	welcomed bool
	outbox   wire.Update
	history  wire.History

	inbox    relay.Topic   // to which the heir's parcels are addressed
	parcels  *rate.Limiter // from them
	answers  *rate.Limiter // from the heir to them
	progress []byte
	offered  bool

	wants    []wire.Part
	fetched  bool // some of a model, lately
	bestTrip time.Duration
}

func newGuest(conn peer.Conn, key state.Key, local bool) *guest {
	const parcelsPerSecond, parcelBurst = 2, 12
	return &guest{
		conn: conn, key: key, local: local,
		parcels: rate.NewLimiter(parcelsPerSecond, parcelBurst), answers: rate.NewLimiter(2*parcelsPerSecond, 2*parcelBurst),
	}
}

// enqueue takes what is new in a message, and reports whether an honest guest could have sent it.
func (g *guest) enqueue(lane peer.Lane, up wire.Up) bool {
	if len(up.Taken) > wire.MaxStrides || lane != peer.Reliable && (up.Intent != nil || up.Parcel != nil || up.Progress != nil) {
		return false
	}
	if up.Epoch > g.epoch {
		g.epoch, g.queued = up.Epoch, 0
	}
	if up.Epoch == g.epoch {
		g.queued = max(g.queued, up.First)
		for _, s := range up.Taken[min(len(up.Taken), int(g.queued-up.First)):] {
			g.queue = append(g.queue, input{epoch: up.Epoch, stride: s})
			g.queued++
		}
	}
	if up.Want != nil {
		g.wants = append(g.wants, wire.Part{Model: up.Want.Model, Offset: up.Want.Offset})
		if len(g.wants) > wire.PartsAhead || !up.Want.Model.IsHashed() || up.Want.Offset < 0 {
			return false
		}
	}
	if up.Intent != nil {
		g.queue = append(g.queue, input{intent: up.Intent})
	}
	return len(g.queue) <= maxQueued
}

// act works through as much of the queue as one tick allows.
func (g *guest) act(w *state.World) {
	if g.id == "" || g.gone {
		return
	}
	g.credit = min(mostSaved, g.credit+tickEarns)
	strides := 1
	if len(g.queue) > cushion || g.local {
		strides = 2
	}
	g.silent, g.owed = g.silent+1, max(0, g.owed-1)
	for ; len(g.queue) > 0 && g.queue[0].intent == nil; g.queue = g.queue[1:] {
		if strides == 0 || g.credit < strideCost {
			return
		}
		if world.Stride(w, g.id, g.queue[0].epoch, g.queue[0].stride) {
			strides, g.credit, g.silent = strides-1, g.credit-strideCost, 0
		}
	}
	if len(g.queue) > 0 && (g.owed < mostOwed || g.local) {
		g.owed += intentCost
		reason, _ := errors.AsType[refusal.Reason](world.Do(w, g.id, *g.queue[0].intent))
		g.queue, g.outbox.Rulings = g.queue[1:], append(g.outbox.Rulings, reason)
	}
	if g.silent > abandoned {
		move.Settle(w, g.id)
	}
}

// dismiss ends the connection, and says why if there is a goodbye or a verdict to give.
func (g *guest) dismiss(why wire.Update) {
	if why.Goodbye != "" || why.Refused != door.Admitted {
		g.conn.Send(peer.Reliable, table.Encode(why))
	}
	g.conn.Close()
	g.gone = true
}
