package feat

import (
	"slices"

	"nightcap/game/state"
)

const (
	// unsure is how far behind the host its heir can be, when the host dies.
	unsure = 2 * state.Second
	// echoesFor is how long the heir can take to come to the same point. The shift's clock may wait for the old host.
	echoesFor = 30 * state.Second
)

// Listener counts one player's figures from the events that they hear. The zero value is ready.
type Listener struct {
	recent []heard
	echoes []state.Event // that the next host may tell of again
	until  state.Tick    // it may
}

type heard struct {
	event state.Event
	at    state.Tick
}

// Hear is what an event adds to a player's figures, or nil.
func (l *Listener) Hear(w *state.World, me state.ID, e state.Event) (gained Figures) {
	if i := slices.Index(l.echoes, e); i >= 0 && w.Now < l.until {
		l.echoes = slices.Delete(l.echoes, i, i+1)
		return nil
	}
	for id, n := range gainsOf(w, me, e) {
		if gained == nil {
			gained = Figures{}
			l.recent = append(slices.DeleteFunc(l.recent, func(h heard) bool { return h.at < w.Now-unsure }), heard{e, w.Now})
		}
		gained[id] = n
	}
	return gained
}

// ChangeHost is for when a host, last heard at some time, has been lost. Its heir goes on from a moment earlier, so what
// happened in that moment may happen again, and is then not counted.
func (l *Listener) ChangeHost(last state.Tick) {
	l.echoes, l.until = nil, last+echoesFor
	for _, h := range l.recent {
		if h.at >= last-unsure {
			l.echoes = append(l.echoes, h.event)
		}
	}
	l.recent = nil
}
