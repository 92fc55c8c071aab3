// Package puppet drives a running game through its console, for the demo and for tests.
package puppet

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"time"

	"nightcap/cmd/internal/console"
	"nightcap/game/bar"
	"nightcap/game/state"
)

// patience is how long anything may take before it counts as hung.
const patience = 2 * time.Minute

// Puppet is one game. Anything unexpected is passed to Fail, which must not return.
type Puppet struct {
	Fail    func(format string, args ...any)
	Process *exec.Cmd
	In      io.WriteCloser
	Events  []console.Event

	lines  chan []byte
	last   []byte
	stderr bytes.Buffer
}

// Start runs the game on loopback only, with its console open.
func Start(fail func(string, ...any), binary, data string, args ...string) *Puppet {
	return StartBy(fail, []string{binary}, data, args...)
}

// StartBy is Start for a command line that ends in the game.
func StartBy(fail func(string, ...any), command []string, data string, args ...string) *Puppet {
	p := &Puppet{Fail: fail, lines: make(chan []byte, 1<<16)}
	p.Process = exec.Command(command[0], slices.Concat(command[1:], []string{"--network", "loopback", "--console", "--seed", "1", "--data", data}, args)...)
	p.Process.Stderr = &p.stderr
	p.In, _ = p.Process.StdinPipe() // a pipe's failure shows again in Start
	out, _ := p.Process.StdoutPipe()
	if err := p.Process.Start(); err != nil {
		fail("%v", err)
	}
	go func() {
		defer close(p.lines)
		for reader := bufio.NewReader(out); ; {
			line, err := reader.ReadBytes('\n')
			if err != nil {
				return
			}
			p.lines <- line
		}
	}()
	return p
}

// Kill ends the game as a crash would.
func (p *Puppet) Kill() {
	_ = p.Process.Process.Kill() // it may have gone already
	p.Wait()
}

// KillAndCount kills the game, and counts the replies that it had given and that were not yet read.
func (p *Puppet) KillAndCount() (replies int) {
	_ = p.Process.Process.Kill() // it may have gone already
	for line := range p.lines {
		if bytes.HasPrefix(line, []byte(`{"ok"`)) {
			replies++
		}
	}
	p.Wait()
	return replies
}

// Wait waits for the game to end, and gives its exit code and what it wrote to standard error.
func (p *Puppet) Wait() (int, string) {
	hung := time.AfterFunc(patience, func() { _ = p.Process.Process.Kill() })
	defer hung.Stop()
	_ = p.Process.Wait()
	return p.Process.ProcessState.ExitCode(), p.stderr.String()
}

// next reads a line. If it is an event, it is kept and there is no reply.
func (p *Puppet) next(awaited string) *console.Reply {
	var line struct {
		console.Event
		console.Reply
	}
	select {
	case text, open := <-p.lines:
		if !open {
			code, complaint := p.Wait()
			p.Fail("the game exited with %d before %s: %s", code, awaited, complaint)
		}
		p.last = text
		if err := json.Unmarshal(text, &line); err != nil {
			p.Fail("%v: %s", err, text)
		}
	case <-time.After(patience):
		p.Fail("nothing came of %s", awaited)
	}
	if line.Event.Event != "" {
		p.Events = append(p.Events, line.Event)
		return nil
	}
	return &line.Reply
}

// Await is the first event of a kind, past or to come.
func (p *Puppet) Await(kind string) console.Event {
	for {
		if i := slices.IndexFunc(p.Events, func(e console.Event) bool { return e.Event == kind }); i >= 0 {
			return p.Events[i]
		}
		p.next("the event " + kind)
	}
}

// Send gives a command without waiting.
func (p *Puppet) Send(command string) {
	if _, err := fmt.Fprintln(p.In, command); err != nil {
		p.Fail("%.60s: %v", command, err)
	}
}

// Reply waits for the next reply.
func (p *Puppet) Reply() console.Reply {
	for {
		if reply := p.next("a reply"); reply != nil {
			return *reply
		}
	}
}

// Try gives a command and returns its reply.
func (p *Puppet) Try(format string, args ...any) console.Reply {
	p.Send(fmt.Sprintf(format, args...))
	return p.Reply()
}

// Exchange gives a command and returns its reply as it was written, for a bot.
func (p *Puppet) Exchange(command string) ([]byte, error) {
	p.Send(command)
	p.Reply()
	return p.last, nil
}

// Do gives commands that must work.
func (p *Puppet) Do(commands ...string) {
	for _, command := range commands {
		if reply := p.Try("%s", command); !reply.OK {
			p.Fail("%s: %s (%s)", command, reply.Why, reply.Message)
		}
	}
}

// State is the game's view of the world.
func (p *Puppet) State() console.Report {
	reply := p.Try("state")
	if reply.Report == nil {
		p.Fail("state: %s", reply.Why)
	}
	return *reply.Report
}

// Me is this game's own player.
func (p *Puppet) Me() console.Person {
	s := p.State()
	return s.Person(s.Me)
}

// Until waits, on the game's clock, for something to be so.
func (p *Puppet) Until(what string, so func(console.Report) bool) console.Report {
	for range 600 {
		if s := p.State(); so(s) {
			return s
		}
		p.Do("wait 0.1")
	}
	p.Fail("it never happened that %s", what)
	return console.Report{}
}

// Sit walks to a seat and presses F.
func (p *Puppet) Sit(seat state.ID) { p.Do("goto "+string(seat), "press f", "wait 0.8") }

// Order asks a bartender who is in reach for a drink, and waits for it.
func (p *Puppet) Order(bartender state.ID, item bar.ItemID) {
	p.Do("click "+string(bartender), "order "+string(item))
	p.Until("the drink arrived", func(s console.Report) bool {
		holding := s.Person(s.Me).Holding
		return holding != nil && holding.Item == item
	})
}
