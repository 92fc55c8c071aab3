// Package keys lists what keys are for, and their default bindings.
package keys

import (
	"slices"
	"strings"
)

// Action is what a key is for.
type Action uint8

// The actions.
const (
	Forward Action = iota
	Left
	Back
	Right
	Stroll
	Sprint
	Jump
	Sit
	Use
	Eat
	Put
	Toast
	Wheel
	Emote1
	Emote2
	Emote3
	Emote4
	Chat
	Yes
	No
	Players
	Book
	Build
	Photo
	Door
	Lock
	LookLeft
	LookRight
	LookUp
	LookDown
	// Close is last, since it alone cannot be bound to another key.
	Close
)

// Binding describes an action. Keys are named by their place on a US keyboard.
type Binding struct {
	Name, Label, Key string
}

// Defaults lists the bindings, by action.
func Defaults() []Binding {
	return []Binding{
		Forward: {"forward", "Forward", "w"}, Left: {"left", "Left", "a"}, Back: {"back", "Back", "s"}, Right: {"right", "Right", "d"},
		Stroll: {"stroll", "Stroll", "ctrl"}, Sprint: {"sprint", "Sprint", "shift"}, Jump: {"jump", "Jump", "space"},
		Sit: {"sit", "Sit, ride or get up", "f"}, Use: {"use", "Use; held, work", "e"}, Eat: {"eat", "Eat; held, choose", "g"},
		Put: {"put", "Put down; held, throw", "q"}, Toast: {"toast", "Toast", "c"}, Wheel: {"emotes", "Emote wheel", "t"},
		Emote1: {"emote_1", "Wave", "1"}, Emote2: {"emote_2", "Cheer", "2"}, Emote3: {"emote_3", "Clap", "3"}, Emote4: {"emote_4", "Shrug", "4"},
		Chat: {"chat", "Chat", "enter"}, Yes: {"yes", "Answer yes", "y"}, No: {"no", "Answer no", "n"},
		Players: {"players", "Who is here", "tab"}, Book: {"journal", "Journal", "j"}, Photo: {"photo", "Photo", "p"},
		Build: {"build", "Build", "b"},
		Door:  {"door", "Go to the door", "r"}, Lock: {"lock", "Lock the pointer", "v"},
		LookLeft: {"look_left", "Look left", "left"}, LookRight: {"look_right", "Look right", "right"},
		LookUp: {"look_up", "Look up", "up"}, LookDown: {"look_down", "Look down", "down"},
		Close: {"close", "Close, or menu", "escape"},
	}
}

// Names lists the default keys, by action.
func Names() (names []string) {
	for _, b := range Defaults() {
		names = append(names, b.Key)
	}
	return names
}

// Set is some actions.
type Set uint64

// Movement is those that walk.
const Movement = Set(1<<Forward | 1<<Left | 1<<Back | 1<<Right)

// With adds one.
func (s Set) With(a Action) Set { return s | 1<<a }

// Has reports whether one is in the set.
func (s Set) Has(a Action) bool { return s&(1<<a) != 0 }

// Axis is 1, -1, or 0 for both or neither.
func (s Set) Axis(plus, minus Action) float32 { return float32(s>>plus&1) - float32(s>>minus&1) }

// Parse reads default keys joined by "+", such as "shift+w".
func Parse(text string) (set Set, ok bool) {
	for name := range strings.SplitSeq(strings.ToLower(text), "+") {
		action := slices.Index(Names(), strings.TrimSpace(name))
		if action < 0 {
			return 0, false
		}
		set = set.With(Action(action))
	}
	return set, true
}
