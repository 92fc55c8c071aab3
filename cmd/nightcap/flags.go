package main

import (
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/pflag"

	benchmark "nightcap/cmd/internal/bench"
	"nightcap/cmd/internal/settings"
	"nightcap/game/talk"
	"nightcap/net/rtc"
)

const usage = `Nightcap: a bar that you host for your friends.

  nightcap                      the title screen
  nightcap play [BAR]           play alone; BAR is a built-in name, a bar file, or a floor made from
                                any text: floor:SEED, small-floor:SEED or large-floor:SEED
  nightcap host [BAR]           the same, open to friends; Escape shows the invitation
  nightcap join CODE            go to a friend's bar; CODE@HOST:PORT asks that address directly
  nightcap check BAR            list every problem in a bar file
  nightcap doctor               see which relays, STUN and TURN servers answer
  nightcap bench                time this computer
  nightcap version

`

// usageError is a mistake on the command line.
type usageError string

func (e usageError) Error() string { return string(e) + "; see nightcap --help" }

func misuse(format string, args ...any) error { return usageError(fmt.Sprintf(format, args...)) }

// verb is the word after the program's name.
type verb string

const (
	title   verb = ""
	play    verb = "play"
	host    verb = "host"
	join    verb = "join"
	check   verb = "check"
	doctor  verb = "doctor"
	bench   verb = "bench"
	version verb = "version"
	help    verb = "help"
)

type options struct {
	verb     verb
	argument string
	help     string

	name, data        string
	network           rtc.Settings
	relays            []string
	dedicated         bool
	console, headless bool
	json              bool
	people            int
	scene             benchmark.Scene
	seed              uint64
	size              image.Point
	renderer          settings.Renderer
}

func parse(args []string) (options, error) {
	var o options
	flags := pflag.NewFlagSet("nightcap", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	flags.StringVar(&o.name, "name", "", "your `NAME` for this run")
	flags.StringVar(&o.data, "data", "", "the `DIR` of your identity and settings (default: the system's usual place)")
	reach := flags.String("network", "internet", "how far the game may `REACH`: internet, lan or loopback")
	flags.IntVar(&o.network.Port, "port", 0, "the UDP port `N` to host on (default: 47017, or any that is free)")
	flags.StringArrayVar(&o.relays, "relay", nil, "the `URL` of an MQTT broker or Nostr relay, in place of the usual ones; repeatable")
	flags.StringArrayVar(&o.network.ICE, "ice", nil, "the `URL` of a STUN or TURN server, in place of the usual ones; repeatable")
	flags.BoolVar(&o.console, "console", false, "also take commands from standard input")
	flags.BoolVar(&o.headless, "headless", false, "console only: needs no display")
	flags.BoolVar(&o.dedicated, "dedicated", false, "host: headless, and with no avatar of your own")
	flags.Uint64Var(&o.seed, "seed", 0, "the seed `N` of the rules' random numbers (default: random)")
	size := flags.String("size", "1280x720", "the window's or picture's size, `WxH`")
	renderer := flags.String("renderer", string(settings.Auto), "how to draw, `WAY` being auto, gpu or cpu")
	flags.BoolVar(&o.json, "json", false, "bench: print one JSON object")
	flags.StringVar((*string)(&o.scene), "scene", string(benchmark.Lounge), fmt.Sprintf("bench: the `NAME` of what to time, one of %s", benchmark.Scenes()))
	flags.IntVar(&o.people, "people", 32, "bench: how many people, `N`, are in the bar")
	wantsHelp := flags.BoolP("help", "h", false, "print this")
	if err := flags.Parse(args); err != nil {
		return o, usageError(err.Error())
	}
	if o.help = usage + flags.FlagUsages(); *wantsHelp {
		o.verb = help
		return o, nil
	}
	o.headless = o.headless || o.dedicated
	if !flags.Changed("seed") {
		o.seed = rand.Uint64()
	}

	reaches := map[string]rtc.Reach{"loopback": rtc.Loopback, "lan": rtc.LAN, "internet": rtc.Internet}
	var knownReach, knownSize bool
	o.network.Reach, knownReach = reaches[strings.ToLower(*reach)]
	o.size, knownSize = parseSize(*size)
	o.renderer = settings.Renderer(strings.ToLower(*renderer))
	switch {
	case !knownReach:
		return o, misuse("--network must be internet, lan or loopback, not %q", *reach)
	case !knownSize:
		return o, misuse("--size must be like 1280x720, from %dx%d to %dx%d, not %q", minWidth, minHeight, maxSide, maxSide, *size)
	case !slices.Contains([]settings.Renderer{settings.Auto, settings.GPU, settings.CPU}, o.renderer):
		return o, misuse("--renderer must be auto, gpu or cpu, not %q", *renderer)
	case o.network.Port < 0 || o.network.Port > 65535:
		return o, misuse("--port must be from 1 to 65535, not %d", o.network.Port)
	case !slices.Contains(benchmark.Scenes(), o.scene):
		return o, misuse("--scene must be one of %s, not %.40q", benchmark.Scenes(), o.scene)
	case o.people < 0 || o.people > 200:
		return o, misuse("--people must be from 0 to 200, not %d", o.people)
	case utf8.RuneCountInString(strings.TrimSpace(o.name)) > talk.MaxName:
		return o, misuse("--name may be at most %d characters long", talk.MaxName)
	}
	return o, o.parseWords(flags.Args())
}

func (o *options) parseWords(words []string) error {
	if len(words) > 0 {
		o.verb, words = verb(strings.ToLower(words[0])), words[1:]
	}
	if o.dedicated && o.verb != host {
		return misuse("--dedicated goes with host")
	}
	most := 0
	switch o.verb {
	case title:
		if o.headless {
			return misuse("--headless needs a command: play, host or join")
		}
	case play, host:
		most = 1
	case check:
		if most = 1; len(words) == 0 {
			return misuse("check needs a bar file")
		}
	case join:
		if most = len(words); most == 0 { // a code may be typed with spaces
			return misuse("join needs your friend's code")
		}
	case doctor, bench, version, help:
	default:
		return misuse("there is no command %q", o.verb)
	}
	if len(words) > most {
		return misuse("%q is one word too many", words[most])
	}
	o.argument = strings.Join(words, " ")
	return nil
}

const minWidth, minHeight, maxSide = 320, 180, 4096

func parseSize(text string) (image.Point, bool) {
	across, down, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	width, _ := strconv.Atoi(strings.TrimSpace(across))
	height, _ := strconv.Atoi(strings.TrimSpace(down))
	return image.Pt(width, height), width >= minWidth && height >= minHeight && max(width, height) <= maxSide
}
