// Package console plays the game from text: one command a line in, one JSON object a line out.
package console

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"iter"
	"strings"

	"nightcap/cmd/internal/control"
	"nightcap/cmd/internal/keys"
	"nightcap/cmd/internal/settings"
	"nightcap/cmd/internal/visit"
	"nightcap/game/bar"
	"nightcap/game/refusal"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/net/invite"
	"nightcap/net/rtc"
	"nightcap/render/rig"
)

// maxLine is the longest command, in bytes.
const maxLine = 8 << 10

// Viewer is whatever draws the game, in a window or not.
type Viewer interface {
	// Pose is someone's skeleton as it would be drawn now.
	Pose(who state.ID) *rig.Pose
	// Picture is what the player would see now.
	Picture() image.Image
	// Window describes the window, or is nil if there is none.
	Window() *Window
}

// Console runs one command at a time, a tick at a time. It belongs to the goroutine that ticks the player.
type Console struct {
	// Held is the keys that a command is holding down.
	Held keys.Set
	// Pointer, unless it is nil, is where a command has left the pointer.
	Pointer *space.Ray
	// Quit is set once the game should end.
	Quit bool

	out    *json.Encoder
	lines  <-chan string
	viewer Viewer
	prefs  *settings.File[settings.Settings]
	player *control.Player // nil outside a bar
	visit  *visit.Visit
	stay   bool // at the end of input

	resume  func() (struct{}, bool) // the running command
	abandon func()
	yield   func(struct{}) bool
	refused error
	answer  Reply // what the running command adds to its reply
}

// New starts reading commands.
func New(in io.Reader, out io.Writer, viewer Viewer, prefs *settings.File[settings.Settings]) *Console {
	lines := make(chan string)
	go read(in, lines)
	return fed(lines, out, viewer, prefs)
}

func fed(lines <-chan string, out io.Writer, viewer Viewer, prefs *settings.File[settings.Settings]) *Console {
	c := &Console{out: json.NewEncoder(out), lines: lines, viewer: viewer, prefs: prefs}
	c.out.SetEscapeHTML(false)
	return c
}

// read sends each line that is not blank. Of one that is too long it keeps just enough to show that it was.
func read(in io.Reader, lines chan<- string) {
	defer close(lines)
	reader := bufio.NewReaderSize(in, maxLine+2)
	for {
		raw, more, err := reader.ReadLine()
		line := string(raw)
		for more && err == nil {
			_, more, err = reader.ReadLine()
		}
		if len(line) <= maxLine {
			line = strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF"))
		}
		if line != "" {
			lines <- line
		}
		if err != nil {
			return
		}
	}
}

// Event is a line that answers no command.
type Event struct {
	Event  string    `json:"event"`
	Code   string    `json:"code,omitempty"`
	Direct string    `json:"direct,omitempty"`
	Who    state.ID  `json:"who,omitempty"`
	What   state.ID  `json:"what,omitempty"`
	Item   string    `json:"item,omitempty"`
	Text   string    `json:"text,omitempty"`
	Coins  bar.Coins `json:"coins,omitempty"`
}

// Enter announces a bar and gives the commands its player.
func (c *Console) Enter(v *visit.Visit, p *control.Player) {
	c.visit, c.player, c.Pointer, c.stay = v, p, nil, v.IsOpen()
	p.Refused.Connect(nil, func(err error) { c.refused = err })
	v.Events.Connect(nil, func(e state.Event) {
		_ = c.out.Encode(Event{Event: string(e.Kind), Who: e.Who, What: e.What, Item: string(e.Item), Text: e.Text, Coins: e.Coins})
	})
	p.Signals.Connect(nil, func(s control.Signal) { _ = c.out.Encode(Event{Event: string(s.Kind), What: s.Thing}) })
	v.Noticed.Connect(nil, func(text string) { _ = c.out.Encode(Event{Event: "notice", Text: text}) })
	v.Achieved.Connect(nil, c.achieved)
	v.Asked.Connect(nil, func(q visit.Question) {
		_ = c.out.Encode(Event{Event: "question", What: state.ID(q.Topic), Text: q.Text})
	})
	opened := func(inv invite.Invitation) {
		_ = c.out.Encode(Event{Event: "hosting", Code: inv.Code.String(), Direct: inv.String()})
	}
	v.Opened.Connect(nil, opened)
	if inv, _ := v.Invitation(); v.IsOpen() {
		opened(inv)
	}
	_ = c.out.Encode(Event{Event: "ready"}) // whoever has stopped reading is told nothing
}

// Progress reports a join that is under way.
func Progress(out io.Writer) visit.Progress {
	write := func(event, text string) { _ = json.NewEncoder(out).Encode(Event{Event: event, Text: text}) }
	told := -1
	return visit.Progress{
		Stage: func(s rtc.Stage) { write("joining", visit.StageName(s)) },
		Models: func(share float64) {
			if tenth := int(share * 10); tenth > told {
				told = tenth
				write("fetching", fmt.Sprint(10*tenth, "%"))
			}
		},
		Reply: func(text string) { write("reply", text) },
	}
}

// Exit answers a running command, because the visit is over.
func (c *Console) Exit() {
	if c.resume != nil {
		c.abandon()
	}
	c.player, c.resume = nil, nil
}

// Step runs commands until one needs a tick to pass, or there are none. Given a channel, it waits for one until that
// closes; given nil, it never waits.
func (c *Console) Step(waitUntil <-chan struct{}) {
	const mostAtOnce = 64 // so that a flood of commands cannot stop a window's frames
	for n := 0; !c.Quit && (n < mostAtOnce || waitUntil != nil); n++ {
		if c.resume == nil && !c.begin(waitUntil) {
			return
		}
		if _, running := c.resume(); running {
			return
		}
		if c.resume = nil; waitUntil != nil && !c.visit.Stepped() {
			return // the bar has been opened, and runs on real time
		}
	}
}

func (c *Console) begin(waitUntil <-chan struct{}) bool {
	var line string
	var open bool
	if waitUntil == nil {
		select {
		case line, open = <-c.lines:
		default:
			return false
		}
	} else {
		select {
		case line, open = <-c.lines:
		case <-waitUntil:
			return false
		}
	}
	if !open {
		c.lines, c.Quit = nil, !c.stay
		return false
	}
	c.resume, c.abandon = iter.Pull(func(yield func(struct{}) bool) {
		c.yield, c.refused, c.answer = yield, nil, Reply{}
		err := c.run(line)
		if c.Held = 0; c.player != nil {
			c.player.Halt()
		}
		c.reply(err)
	})
	return true
}

// fault is an error in a command rather than in what it asked for.
type fault struct{ word, message string }

func (f fault) Error() string { return f.message }

var errLeft = fault{"no-bar", "You are not in a bar; play, host or join one first."}

// tick lets one tick pass.
func (c *Console) tick() error {
	if !c.yield(struct{}{}) {
		return errLeft
	}
	return nil
}

// until lets ticks pass until something is so.
func (c *Console) until(done func() bool) error {
	for !done() {
		if err := c.tick(); err != nil {
			return err
		}
	}
	return nil
}

// settle waits until the host has ruled on all that was asked and any walk that it began is over, and gives its refusal.
func (c *Console) settle() error {
	p := c.player
	if err := c.until(func() bool { return !p.Walking() }); err != nil {
		return err
	}
	taken := p.Taken() // what is left of a jump or a skid goes on after the reply
	if err := c.until(func() bool { return p.Answered(taken) && (!p.Ushered() || p.World.Paused()) }); err != nil {
		return err
	}
	return c.refused
}

// Reply answers one command. Why is a stable word, and Message is for people.
type Reply struct {
	OK      bool     `json:"ok"`
	Why     string   `json:"why,omitempty"`
	Message string   `json:"message,omitempty"`
	Hits    []Hit    `json:"hits,omitzero"`
	Letter  string   `json:"letter,omitempty"`
	ID      string   `json:"id,omitempty"`
	Kind    bar.Kind `json:"kind,omitempty"`
	File    string   `json:"file,omitempty"`
	Recipes []Recipe `json:"recipes,omitempty"`
	Wares   []Ware   `json:"wares,omitempty"`
	Cards   []Card   `json:"cards,omitempty"`
	Feats
	*Building
	*Report
}

func (c *Console) reply(err error) {
	reply := c.answer
	if reply.OK = err == nil; err != nil {
		reply.Why, reply.Message = "failed", err.Error()
		if reason, ok := errors.AsType[refusal.Reason](err); ok {
			reply.Why = string(reason)
		} else if f, ok := errors.AsType[fault](err); ok {
			reply.Why = f.word
		} else if errors.Is(err, control.ErrBrief) {
			reply.Why, reply.Message = "hold", visit.Sentence(err)
		}
	}
	_ = c.out.Encode(reply)
}
