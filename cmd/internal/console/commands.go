package console

import (
	"bytes"
	"fmt"
	"image/png"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"nightcap/cmd/internal/keys"
	"nightcap/game/bar"
	"nightcap/game/look"
	"nightcap/game/refusal"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/world"
)

// maxSeconds is the longest wait or hold: a day.
const maxSeconds = 24 * 60 * 60

type command struct {
	name, args  string
	least, most int  // how many words follow
	anywhere    bool // it needs no bar
	unseen      bool // it needs no avatar
	text        bool // all that follows is one argument, spaces and all
	run         func(c *Console, args []string) error
}

func commands() []command {
	return append([]command{
		{name: "goto", args: "X Z, or goto ID", least: 1, most: 2, run: (*Console).goTo},
		{name: "face", args: "DEGREES", least: 1, most: 1, run: (*Console).face},
		{name: "press", args: "KEY", least: 1, most: 1, run: (*Console).press},
		{name: "hold", args: "KEYS SECONDS, as in hold shift+w 1.5", least: 2, most: 2, run: (*Console).hold},
		{name: "click", args: "ID", least: 1, most: 1, run: (*Console).click},
		{name: "order", args: "ITEM", least: 1, most: 1, run: (*Console).order},
		{name: "emote", args: "NAME", least: 1, most: 1, run: (*Console).emote},
		{name: "say", args: "TEXT", least: 1, most: 1, text: true, run: (*Console).say},
		{name: "name", args: "NAME", least: 1, most: 1, text: true, run: (*Console).rename},
		{name: "look", args: "PART NUMBER, as in look hair 3", least: 2, most: 2, run: (*Console).restyle},
		{name: "buy", args: "HAT, by its number", least: 1, most: 1, run: (*Console).buy},
		{name: "throw", args: "RIGHT UP, in metres from the bull", least: 2, most: 2, run: (*Console).throw},
		{name: "set", args: "NAME = VALUE, as in set volume.music = 0.5", least: 1, most: 1, text: true, anywhere: true, run: (*Console).set},
		{name: "point", args: "ID, point X Y Z, or point alone to stop", most: 3, run: (*Console).point},
		{name: "cast", args: "ID, or cast DX DY DZ", least: 1, most: 3, run: (*Console).cast},
		{name: "breakage", args: "on, or breakage off", least: 1, most: 1, unseen: true, run: (*Console).breakage},
		{name: "start-over", args: "yes", most: 1, unseen: true, run: (*Console).startOver},
		{name: "wait", args: "SECONDS", least: 1, most: 1, anywhere: true, run: (*Console).wait},
		{name: "shot", args: "FILE.png", least: 1, most: 1, text: true, anywhere: true, run: (*Console).shot},
		{name: "state", args: "alone, or state shift", most: 1, unseen: true, run: (*Console).state},
		{name: "quit", anywhere: true, run: func(c *Console, _ []string) error { c.Quit = true; return nil }},
	}, slices.Concat(doorCommands(), buildCommands(), featCommands(), shiftCommands())...)
}

func (c *Console) run(line string) error {
	if len(line) > maxLine {
		return fault{"too-long", fmt.Sprintf("A command may be at most %d bytes long.", maxLine)}
	}
	words := strings.Fields(line)
	name, args := strings.ToLower(words[0]), words[1:]
	var names []string
	for _, cmd := range commands() {
		if cmd.name == name && cmd.text && len(args) > 0 {
			args = []string{strings.TrimSpace(line[len(words[0]):])}
		}
		switch {
		case cmd.name != name:
			names = append(names, cmd.name)
		case len(args) < cmd.least || len(args) > cmd.most:
			return fault{"usage", strings.TrimSpace("Write it as: " + cmd.name + " " + cmd.args)}
		case c.player == nil && !cmd.anywhere:
			return errLeft
		case c.player != nil && c.player.Me == state.Management && !cmd.unseen && !cmd.anywhere:
			return refusal.NoAvatar
		default:
			return cmd.run(c, args)
		}
	}
	return fault{"unknown-command", fmt.Sprintf("There is no command %.40q. The commands are %s.", name, strings.Join(names, ", "))}
}

func number(text string, least, most float64) (float64, error) {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(n) || n < least || n > most {
		return 0, fault{"bad-number", fmt.Sprintf("%.40q is not a number from %.0f to %.0f; write one such as 1.5.", text, least, most)}
	}
	return n, nil
}

func duration(text string) (state.Tick, error) {
	seconds, err := number(text, 0, maxSeconds)
	return state.Tick(math.Round(seconds * float64(state.Second))), err
}

func (c *Console) pass(ticks state.Tick) error {
	return c.until(func() bool { ticks--; return ticks < 0 })
}

func (c *Console) wait(args []string) error {
	ticks, err := duration(args[0])
	if err != nil {
		return err
	}
	return c.pass(ticks)
}

func (c *Console) face(args []string) error {
	degrees, err := number(args[0], -1e6, 1e6)
	if err != nil {
		return err
	}
	return c.turn(space.Heading(degrees).Wrapped())
}

func (c *Console) press(args []string) error { return c.holdFor(args[0], 1) }

func (c *Console) hold(args []string) error {
	ticks, err := duration(args[1])
	if err != nil {
		return err
	}
	return c.holdFor(args[0], max(1, ticks))
}

func (c *Console) holdFor(names string, ticks state.Tick) error {
	held, ok := keys.Parse(names)
	if !ok {
		return fault{"unknown-key", fmt.Sprintf("There is no key %.40q. The keys are %s.", names, strings.Join(keys.Names(), ", "))}
	}
	c.Held = held
	if err := c.pass(ticks); err != nil {
		return err
	}
	c.Held = 0
	if err := c.tick(); err != nil {
		return err
	}
	return c.settle()
}

// ask makes an intent and waits for the ruling.
func (c *Console) ask(in world.Intent) error {
	c.player.Ask(in)
	return c.settle()
}

func (c *Console) order(args []string) error {
	return c.ask(world.Intent{Verb: world.Order, Item: bar.ItemID(strings.ToLower(args[0]))})
}

func (c *Console) emote(args []string) error {
	return c.ask(world.Intent{Verb: world.Emote, Emote: look.Emote(strings.ToLower(args[0]))})
}

func (c *Console) breakage(args []string) error {
	on := strings.EqualFold(args[0], "on")
	if !on && !strings.EqualFold(args[0], "off") {
		return fault{"usage", "Write it as: breakage on, or breakage off"}
	}
	return c.ask(world.Intent{Verb: world.AllowBreakage, Yes: on})
}

func (c *Console) shot(args []string) error {
	var picture bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&picture, c.viewer.Picture())
	if err == nil {
		err = os.WriteFile(strings.Trim(args[0], `"`), picture.Bytes(), 0o666)
	}
	if err != nil {
		return fault{"cannot-write", fmt.Sprintf("The picture could not be saved (%v); choose a folder that exists and can be written.", err)}
	}
	return nil
}
