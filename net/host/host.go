// Package host runs the one true world and keeps every guest's replica equal to it.
package host

import (
	"context"
	"slices"
	"sync"
	"time"

	"nightcap/game/move"
	"nightcap/game/state"
	"nightcap/game/world"
	"nightcap/net/wire"
)

// SaveEvery is on the bar's clock.
const SaveEvery = 20 * state.Second

// Host serves one world for one term. Its methods are safe from any goroutine.
type Host struct {
	// Keep, if it is set before the first tick, is handed a save every SaveEvery and on closing.
	Keep func(world.Save)
	// Shelf, likewise, has the bar's models.
	Shelf Shelf
	// Offers delivers the progress that former stand-ins bring.
	Offers chan Offer

	mu       sync.Mutex
	term     state.Term
	world    *state.World
	ticks    state.Tick // which go on through a pause
	saved    state.Tick
	guests   []*guest
	absent   map[state.Key]state.Tick // players with no connection, and until when they are waited for
	moving   motions
	upload   upload
	servings int // whose turn it is
	succession
}

// New takes the world over: nothing else may touch it while the host runs. Players who are in it have a while to connect.
func New(w *state.World, term state.Term) *Host {
	const mostUnread = 4
	h := &Host{term: term, Offers: make(chan Offer, mostUnread), upload: upload{rate: mostUpload, alone: true}}
	h.take(w)
	return h
}

func (h *Host) take(w *state.World) {
	h.world, h.saved, h.absent, h.moving = w, w.Now, map[state.Key]state.Tick{}, motions{}
	for key, account := range w.Accounts.All() {
		if w.People.Has(account.Player) {
			h.absent[key] = h.ticks + handOverGrace
		}
	}
}

// With runs f on the world, between two ticks.
func (h *Host) With(f func(*state.World)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	f(h.world)
}

// Replace has the bar go on in the world that f makes of the present one. Everyone who is here enters it, and nobody else.
func (h *Host) Replace(f func(*state.World) (*state.World, error)) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	w, err := f(h.world)
	if err != nil {
		return err
	}
	old := h.world
	h.take(w)
	h.heir = nil
	for _, g := range h.guests {
		if g.id != "" && !g.gone {
			if person, here := old.People.Get(g.id); here {
				g.hello.Profile = world.Profile{Name: person.Name, Look: person.Look, Hats: old.Pockets.At(g.id).Hats, Unlocks: old.Pockets.At(g.id).Unlocks}
			}
			g.hello.Willing, g.hello.Shuns = old.Members.At(g.id).Willing, old.Shuns.At(g.id)
			h.seat(g)
		}
	}
	for key := range h.absent {
		world.Leave(w, key)
	}
	move.Supersede(w, old)
	w.TakeEvents()
	h.save()
	return nil
}

// Run ticks on the host's own clock, so that no window can hold it up, until the context ends.
func (h *Host) Run(ctx context.Context) {
	const period, mostBehind = time.Second / time.Duration(state.Second), time.Second / 2
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for due := time.Now().Add(period / 2); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		now := time.Now()
		if now.Sub(due) > mostBehind {
			due = now.Add(-period / 2) // the machine slept; the bar did too
		}
		for ; due.Before(now); due = due.Add(period) {
			h.Tick()
		}
	}
}

// Tick hears the guests, steps the world and tells them what changed.
func (h *Host) Tick() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return
	}
	h.ticks++
	for _, g := range h.guests {
		h.hear(g)
	}
	// Whoever is heard first wins a tie, so the first place goes round.
	for i := range h.guests {
		h.guests[(i+int(h.world.Now))%len(h.guests)].act(h.world)
	}
	h.showOut()
	h.guests = slices.DeleteFunc(h.guests, func(g *guest) bool { return g.gone })
	world.Step(h.world)
	h.ping()
	h.nameHeir()
	h.tell(false)
	h.serveModels()
	// A pause may last for hours, so it saves too.
	if h.world.Now >= h.saved+SaveEvery || h.world.Paused() && h.world.Now != h.saved {
		h.save()
	}
	h.handBack()
}

func (h *Host) save() {
	if h.saved = h.world.Now; h.Keep != nil {
		h.Keep(world.Keep(h.world))
	}
}

// Dismiss sends every friend home, and leaves no heir.
func (h *Host) Dismiss(why wire.Goodbye) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.will, h.heir, h.deserted = nil, nil, false
	for _, g := range h.guests {
		if !g.local && !g.gone {
			world.Leave(h.world, g.key)
			g.dismiss(wire.Update{Goodbye: why})
		}
	}
}

// Close saves, and hands the bar to the heir if there is one. It waits for nobody, and does nothing a second time.
func (h *Host) Close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.close()
}
