// Package crew runs bots in one process, each at a real console and over its own line to one host. Time is stepped, so
// a run is as fast as it can be, and the same for the same seed.
package crew

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"fmt"
	"image"
	"io"
	"iter"

	"nightcap/cmd/internal/bot"
	"nightcap/cmd/internal/builder"
	"nightcap/cmd/internal/console"
	"nightcap/cmd/internal/settings"
	"nightcap/cmd/internal/visit"
	"nightcap/game/look"
	"nightcap/game/state"
	"nightcap/game/world"
	"nightcap/net/guest"
	"nightcap/net/host"
	"nightcap/net/peer"
	"nightcap/net/wire"
)

// longestDay is on the bar's clock. Patience ends every day long before it.
const longestDay = 30 * 60 * state.Second

var errStopped = errors.New("the run was stopped")

// member is a bot, which runs only while it is asked for its next command.
type member struct {
	guest    *guest.Guest
	terminal *console.Terminal
	next     func() (string, bool)
	done     bool
	err      error
}

// Play takes over a world, and has so many bots work in it until the last day is won or the run is lost. Equip, unless
// it is nil, is given each before it starts.
func Play(w *state.World, workers, lastDay int, equip func(*bot.Bot)) ([]bot.Day, error) {
	h := host.New(w, 1)
	defer h.Close()
	members, bots := make([]*member, workers), make([]*bot.Bot, workers)
	for i := range members {
		m, err := join(h, i)
		if err != nil {
			return nil, err
		}
		defer m.terminal.Close()
		var stop func()
		m.next, stop = iter.Pull(func(yield func(string) bool) {
			bots[i] = bot.New(func(command string) ([]byte, error) {
				if !yield(command) {
					return nil, errStopped
				}
				return m.reply()
			})
			if bots[i].Crew = workers; equip != nil {
				equip(bots[i])
			}
			m.err = bots[i].Play(lastDay)
		})
		defer stop()
		members[i] = m
	}
	for range longestDay * state.Tick(lastDay) {
		playing := false
		for _, m := range members {
			if err := m.tick(); err != nil {
				return nil, fmt.Errorf("%s: %w", m.guest.Me, err)
			}
			playing = playing || !m.done
		}
		if !playing {
			return bot.Compare(bots...), nil
		}
		h.Tick()
	}
	return nil, errors.New("the run never ended")
}

func join(h *host.Host, number int) (*member, error) {
	seed := [ed25519.SeedSize]byte{byte(number)}
	near, far := peer.Pipe()
	h.AdmitLocal(peer.Arrival{Conn: far, Key: ed25519.NewKeyFromSeed(seed[:]).Public().(ed25519.PublicKey)})
	g := guest.New()
	g.Try(near, wire.Hello{Profile: world.Profile{Name: fmt.Sprint("Bot ", number+1), Look: look.FromSeed(uint64(number))}})
	for range state.Second {
		if h.Tick(); g.Hear() != nil {
			break
		} else if g.Me != "" {
			v := &visit.Visit{Guest: g, Builder: builder.New(g, nil)}
			return &member{guest: g, terminal: console.NewTerminal(v, &settings.File[settings.Settings]{}, image.Pt(1, 1))}, nil
		}
	}
	return nil, fmt.Errorf("bot %d was not let in", number+1)
}

// reply is the last line of the output. Those before it are events.
func (m *member) reply() ([]byte, error) {
	text, err := io.ReadAll(m.terminal.Output())
	text = bytes.TrimSpace(text)
	return text[bytes.LastIndexByte(text, '\n')+1:], err
}

func (m *member) tick() error {
	if err := m.guest.Hear(); err != nil {
		return err
	}
	for !m.done && m.terminal.Step() {
		command, more := m.next()
		if m.done = !more; more {
			m.terminal.Type(command)
		}
	}
	m.terminal.Tick()
	return m.err
}
