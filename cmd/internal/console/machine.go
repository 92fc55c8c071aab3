package console

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nightcap/game/bar"
	"nightcap/game/machine"
	"nightcap/game/state"
)

const whenUsage = "SENSOR full, when SENSOR empty, or when SENSOR holds and then a FILTER if wanted"

func machineCommands() []command {
	return []command{
		{name: "filter", args: "ID and an ITEM, ITEM/STAGE or DISH, or ID alone to pass everything", least: 1, most: 2, run: setting(filter, inserter, sensor)},
		{name: "room", args: "INSERTER NUMBER", least: 2, most: 2, run: setting(room, inserter)},
		{name: "aim", args: "ID TARGET, or ID alone for none", least: 1, most: 2, run: (*Console).aim},
		{name: "when", args: whenUsage, least: 2, most: 3, run: setting(when, sensor)},
	}
}

// What has settings, by its station or its device.
const (
	inserter = string(bar.Inserter)
	flinger  = string(bar.Flinger)
	sensor   = string(bar.Sensor)
)

// setting is an edit that only some machines have a use for.
func setting(edit func(p *bar.Place, args []string) error, machines ...string) func(*Console, []string) error {
	return func(c *Console, args []string) error {
		w := c.player.World
		piece, there := w.Pieces.Get(c.piece(args[0]))
		def, _ := w.Kind(piece.Place.Kind)
		if there && !slices.Contains(machines, string(def.Station)) && !slices.Contains(machines, string(def.Device)) {
			return fault{"no-setting", fmt.Sprintf("%s has no such setting; name any %s.", piece.Place.ID, strings.Join(machines, " or "))}
		}
		return editing(edit)(c, args)
	}
}

func filter(p *bar.Place, args []string) error {
	if p.Filter = bar.Filter(strings.ToLower(strings.Join(args, ""))); !machine.Known(p.Filter) {
		return fault{"unknown-filter", fmt.Sprintf("There is no %.40q; name an item, its stage or a dish, as in patty, patty/cooked or burger.", p.Filter)}
	}
	return nil
}

func room(p *bar.Place, args []string) error {
	n, err := strconv.ParseUint(args[0], 10, 8)
	if p.Room = uint8(n); err != nil || n > bar.MaxRoom {
		return fault{"bad-number", fmt.Sprintf("%.40q is not a whole number from 0 to %d; write one such as 2.", args[0], bar.MaxRoom)}
	}
	return nil
}

func when(p *bar.Place, args []string) error {
	p.When = bar.Sense(strings.ToLower(args[0]))
	if p.When != bar.Holding && (len(args) > 1 || p.When != bar.IsFull && p.When != bar.IsEmpty) {
		return fault{"usage", "Write it as: when " + whenUsage}
	}
	return filter(p, args[1:])
}

func (c *Console) aim(args []string) error {
	var target state.ID
	if len(args) > 1 {
		if target = c.piece(args[1]); !c.player.World.Pieces.Has(target) {
			return fault{"unknown", fmt.Sprintf("There is no piece %.40q to aim at; pieces lists them.", args[1])}
		}
	}
	return setting(func(p *bar.Place, _ []string) error { p.To = bar.Tag(target); return nil }, flinger, sensor)(c, args)
}

// Settings is how a pad or a machine is set.
type Settings struct {
	To     bar.Tag    `json:"to,omitempty"`
	Filter bar.Filter `json:"filter,omitempty"`
	Room   uint8      `json:"room,omitempty"`
	When   bar.Sense  `json:"when,omitempty"`
}

func settingsOf(p bar.Place) Settings { return Settings{p.To, p.Filter, p.Room, p.When} }
