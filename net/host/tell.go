package host

import (
	"nightcap/game/move"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/net/peer"
	"nightcap/net/wire"
)

const (
	// A packet costs about a hundred bytes beyond its payload, so a crowd is told less often.
	partyEvery = state.Second / 20
	crowdEvery = state.Second / 10
	crowd      = 12
	// clockEvery is how often the time is sent while nothing moves.
	clockEvery = state.Second / 2
)

// tell sends each guest what has changed, when their turn comes or if it cannot wait.
func (h *Host) tell(now bool) {
	w, wanted := h.world, table.ForPlayers
	if h.heir != nil {
		wanted = table.ForHeir
	}
	moving := h.moving.follow(w, h.ticks)
	changes, events := w.Flush(wanted), w.TakeEvents()
	if !now {
		changes = h.moving.withhold(w, changes)
	}
	for i, g := range h.guests {
		if g.id == "" || g.gone {
			continue
		}
		out, seen := &g.outbox, table.SeenBy(g.id)
		if g == h.heir {
			seen = table.ForHeir
		}
		if g.welcomed {
			out.Changes = w.Select(out.Changes, changes, seen)
		} else {
			out.You, out.Changes = g.id, w.Snapshot(seen)
		}
		if out.Seq > 0 {
			out.Events = append(out.Events, events...)
		}

		every, recordsEvery, ownEvery := h.pace(g)
		turn := h.ticks + state.Tick(i) // guests take turns, which evens out the upload
		urgent := now || !g.welcomed || len(out.Rulings) > 0 || out.Will != nil || out.Secret != nil || out.Settled
		// Made first, so that they follow an update closely enough to share its packet.
		var poses []byte
		if turn%every == 0 && (len(moving) > 0 || turn%clockEvery == 0 || g.local) {
			p := wire.Poses{Tick: w.Now, Every: every, Others: moving}
			if turn%ownEvery == 0 {
				p.Own = h.own(g)
			}
			poses = p.Encode()
		}
		if urgent || turn%recordsEvery == 0 && len(out.Changes)+len(out.Events) > 0 {
			out.Term, out.Tick = h.term, w.Now
			g.conn.Send(peer.Reliable, g.encode(*out))
			g.outbox, g.welcomed = wire.Update{Seq: out.Seq + 1}, true
		}
		if poses != nil {
			g.conn.Send(peer.Latest, poses)
		}
	}
}

// pace is how often a guest is sent poses, records and their own body. In a crowd, others are drawn so far in the
// past that records can wait a turn. The heir's cannot, since what waits is lost if the host dies.
func (h *Host) pace(g *guest) (poses, records, own state.Tick) {
	switch {
	case g.local:
		return 1, 1, 1
	case len(h.guests) <= crowd:
		return partyEvery, partyEvery, partyEvery
	case g == h.heir:
		return crowdEvery, crowdEvery, 2 * crowdEvery
	}
	return crowdEvery, 2 * crowdEvery, 2 * crowdEvery
}

// own is the body that a guest drives, unless they have its record.
func (h *Host) own(g *guest) *wire.Own {
	id, driving := move.Driven(h.world, g.id)
	if !driving || !h.moving[id].posed {
		return nil
	}
	b := h.world.Bodies.At(id)
	return &wire.Own{Pos: b.Pos, Vel: b.Vel, Heading: b.Heading, Epoch: b.Epoch, Strides: b.Strides}
}

func (g *guest) encode(u wire.Update) []byte {
	if g.local {
		return table.Encode(u)
	}
	return g.history.Squeeze(u)
}
