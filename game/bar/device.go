package bar

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"nightcap/game/space"
)

// Device is what a kind of furniture does.
type Device string

// The devices.
const (
	DoorDevice Device = "door"
	Button     Device = "button"
	Bell       Device = "bell"
	Switch     Device = "switch"
	Lamp       Device = "lamp"
	Sign       Device = "sign"
	Panel      Device = "panel"
	Plate      Device = "plate"
	Zone       Device = "area"
	Pad        Device = "pad"
	Sensor     Device = "sensor"
	And        Device = "and"
	Or         Device = "or"
	Not        Device = "not"
)

// Devices lists them all.
func Devices() []Device {
	return []Device{DoorDevice, Button, Bell, Switch, Lamp, Sign, Panel, Plate, Zone, Pad, Sensor, And, Or, Not}
}

// Nothing is what a solid stops that only gives a piece a shape: to be clicked, or to sense people in.
const Nothing Stops = "nothing"

// Works is the device that a kind is, if any. Whatever slides is a panel without saying so.
func (f *Furniture) Works() Device {
	if f.Device == "" && f.Slides != (space.Vec{}) {
		return Panel
	}
	return f.Device
}

// Opens reports whether a kind is a door or a panel.
func (f *Furniture) Opens() bool { return f.Works() == DoorDevice || f.Works() == Panel }

// Senses reports whether a kind notices who is inside its solids.
func (f *Furniture) Senses() bool { return f.Device == Plate || f.Device == Zone || f.Device == Pad }

// Gate reports whether a kind is on or off by the wires that lead to it.
func (f *Furniture) Gate() bool { return f.Device == And || f.Device == Or || f.Device == Not }

// Logic reports whether a kind switches itself.
func (f *Furniture) Logic() bool { return f.Device == Sensor || f.Gate() }

// Switches reports whether a kind is either on or off. Whatever has lights is.
func (f *Furniture) Switches() bool {
	return len(f.Lights) > 0 || f.Device == Switch || f.Device == Lamp || f.Device == Sign || f.Device == Pad ||
		f.Logic() || f.Station.Powered()
}

// Hook is something that can happen to a thing.
type Hook string

// The hooks.
const (
	Clicked     Hook = "clicked"
	Entered     Hook = "entered" // by anyone
	Left        Hook = "left"    // by the last to go
	Opened      Hook = "opened"
	Closed      Hook = "closed"
	ReachedEnd  Hook = "reached-end" // of its travel, open or shut
	Rung        Hook = "rung"
	SatOn       Hook = "sat-on"
	StoodUp     Hook = "stood-up"
	SwitchedOn  Hook = "switched-on"
	SwitchedOff Hook = "switched-off"
	Ordered     Hook = "ordered" // of a special or a drink, as it is served
	Filled      Hook = "filled"
	Emptied     Hook = "emptied"
	Done        Hook = "done" // a step of cooking or washing
)

// Deed is something that a wire can have a thing do.
type Deed string

// The deeds.
const (
	DoOpen   Deed = "open"
	DoClose  Deed = "close"
	DoToggle Deed = "toggle" // opens or closes what can be, and otherwise switches
	DoOn     Deed = "on"
	DoOff    Deed = "off"
	DoRing   Deed = "ring"
	DoPress  Deed = "press"
)

func when[T any](so bool, words ...T) []T {
	if !so {
		return nil
	}
	return words
}

// Hooks lists what can happen to the piece, the most useful first.
func (p Piece) Hooks() []Hook {
	f := &p.Furniture
	return slices.Concat(
		when(f.Senses(), Entered, Left),
		when(f.Opens(), Opened, Closed, ReachedEnd),
		when(f.Device == Bell, Rung),
		when(len(f.Seats) > 0, SatOn, StoodUp),
		when(p.Station().Keeps(), Filled, Emptied),
		when(len(p.Station().Does()) > 0, Done),
		when(f.Switches(), SwitchedOn, SwitchedOff),
		when(len(f.Solids) > 0 && !f.Senses() && !f.Logic(), Clicked))
}

// Deeds lists what a wire can have the piece do, the most useful first.
func (p Piece) Deeds() []Deed {
	f := &p.Furniture
	return slices.Concat(
		when(f.Device == Bell, DoRing),
		when(f.Device == Button, DoPress),
		when(f.Opens() || f.Switches() && !f.Logic(), DoToggle),
		when(f.Opens(), DoOpen, DoClose),
		when(f.Switches() && f.Device != Sensor, DoOn, DoOff))
}

// Words lists, each once, all that the piece answers to.
func (p Piece) Words() []Tag {
	words := slices.Concat([]Tag{Tag(p.ID)}, p.Tags, p.Furniture.Tags)
	slices.Sort(words)
	return slices.Compact(words)
}

// Wire has everything that answers to To do something, when something happens to anything that answers to From.
type Wire struct {
	From Tag  `toml:"from" cbor:"1,keyasint"`
	On   Hook `toml:"on" cbor:"2,keyasint"`
	To   Tag  `toml:"to" cbor:"3,keyasint"`
	Do   Deed `toml:"do" cbor:"4,keyasint"`
}

// MaxWires is how many a bar may have.
const MaxWires = 5000

// Key names the wire by what it says, so that two of the same are one.
func (w Wire) Key() string {
	return string(w.From) + " " + string(w.On) + " " + string(w.To) + " " + string(w.Do)
}

// Check says what is wrong with a wire by itself, or nil.
func (w Wire) Check() error {
	for _, word := range []string{string(w.From), string(w.On), string(w.To), string(w.Do)} {
		if !ValidID(word) {
			return errWire
		}
	}
	return nil
}

var errWire = errors.New(`a wire needs all four of from, on, to and do, as in { from = "button-1", on = "clicked", to = "door-1", do = "open" }`)

// Terminals is what the ends of a bar's wires can name. Made once, it checks each wire in constant time.
type Terminals map[Tag]Terminal

// Terminal is what can happen to the things that answer to one word, and what they can do.
type Terminal struct {
	Hooks []Hook
	Deeds []Deed
	Plain bool // some of them is no gate
}

// TerminalsOf gathers a file's pieces, those of its run too, and its areas and drinks.
func TerminalsOf(f *File) Terminals {
	all := Terminals{}
	add := func(word Tag, hooks []Hook, deeds []Deed, gate bool) {
		all[word] = Terminal{union(all[word].Hooks, hooks), union(all[word].Deeds, deeds), all[word].Plain || !gate}
	}
	for _, p := range f.WithShift() {
		hooks, deeds := p.Hooks(), p.Deeds()
		for _, word := range p.Words() {
			add(word, hooks, deeds, p.Furniture.Gate())
		}
	}
	for _, a := range f.Areas {
		add(Tag(a.ID), []Hook{Entered, Left}, nil, false)
	}
	for _, item := range f.Menu {
		add(Tag(item.ID), when(item.Kind != Food, Ordered), nil, false)
	}
	return all
}

func union[T comparable](have, more []T) []T {
	for _, word := range more {
		if !slices.Contains(have, word) {
			have = append(have, word)
		}
	}
	return have
}

// Check says why a wire would never do anything, or nil. Of the things that share a tag, one that fits is enough.
func (t Terminals) Check(w Wire) error {
	if err := w.Check(); err != nil {
		return err
	}
	from, fromKnown := t[w.From]
	to, toKnown := t[w.To]
	switch {
	case !fromKnown:
		return fmt.Errorf("from = %q names nothing; use the id or a tag of a piece, or the id of an area or a special", w.From)
	case !toKnown:
		return fmt.Errorf("to = %q names nothing; use the id or a tag of a piece", w.To)
	case len(from.Hooks) == 0:
		return fmt.Errorf("nothing ever happens to %q; start the wire from a device, a seat, an area or a special", w.From)
	case !slices.Contains(from.Hooks, w.On):
		return fmt.Errorf("%q has no hook %q; use on = %s", w.From, w.On, oneOfWords(from.Hooks))
	case len(to.Deeds) == 0:
		return fmt.Errorf("%q cannot do anything; lead the wire to a door, panel, button, bell, switch, lamp, sign, pad, hob, machine or gate", w.To)
	case !slices.Contains(to.Deeds, w.Do):
		return fmt.Errorf("%q cannot do %q; use do = %s", w.To, w.Do, oneOfWords(to.Deeds))
	case !to.Plain && w.On != SwitchedOn && w.On != SwitchedOff:
		return fmt.Errorf("a gate goes by what is on or off, and %q is neither; use on = %q, from a sensor, a switch or a gate", w.On, SwitchedOn)
	}
	return nil
}

// CheckWire checks one wire. For many, keep TerminalsOf the file.
func CheckWire(f *File, w Wire) error { return TerminalsOf(f).Check(w) }

func oneOfWords[T ~string](words []T) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = fmt.Sprintf("%q", word)
	}
	return strings.Join(quoted, " or ")
}
