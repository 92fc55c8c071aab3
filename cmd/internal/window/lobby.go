package window

import (
	"fmt"
	"strings"

	"nightcap/cmd/internal/visit"
	"nightcap/game/door"
	"nightcap/game/shift"
	"nightcap/game/state"
	"nightcap/game/world"
	"nightcap/render/ui"
)

// The tabs of the friends screen.
const (
	tabPeople ui.ID = "people"
	tabDoor   ui.ID = "door"
	tabInvite ui.ID = "invite"
)

// lobby is the friends screen.
type lobby struct {
	tab    ui.ID
	chosen state.ID
	relays bool // are named, as one of them may be the player's own address
	letter <-chan visit.Letter
	acts   map[ui.ID]func(by int) // of the controls as last described
}

// button is a control that does something.
func (l *lobby) button(id ui.ID, label string, do func()) ui.Action {
	l.acts[id] = func(int) { do() }
	return ui.Action{ID: id, Label: label}
}

func (g *game) keepOrder(c ui.Choice) {
	switch l := g.lobby; {
	case c.Kind == ui.ChoseClose:
		g.model.Screen, g.lobby = ui.ScreenPause, nil
	case c.Kind == ui.ChoseTab:
		l.tab, l.chosen, l.relays = c.ID, "", false
	case l.acts[c.ID] != nil:
		l.acts[c.ID](c.By)
	}
}

func (g *game) describeLobby(f *ui.Form) {
	l, doorLabel := g.lobby, "Door"
	if waiting := len(door.Waiting(g.play.World)); waiting > 0 {
		doorLabel = fmt.Sprint("Door · ", waiting)
	}
	*f = ui.Form{
		Title: "Friends", Close: "Done", Tab: l.tab, Rows: f.Rows[:0], Actions: f.Actions[:0],
		Tabs: append(f.Tabs[:0], ui.Action{ID: tabPeople, Label: "People"}, ui.Action{ID: tabDoor, Label: doorLabel}, ui.Action{ID: tabInvite, Label: "Invite"}),
	}
	l.acts = map[ui.ID]func(int){}
	switch l.tab {
	case tabPeople:
		g.describePeople(f)
	case tabDoor:
		g.describeDoor(f)
	default:
		g.describeInvite(f)
	}
}

func (g *game) describePeople(f *ui.Form) {
	l, w := g.lobby, g.play.World
	list := func(id state.ID) {
		row := ui.Row{ID: ui.ID("person/" + id), Kind: ui.RowPerson, Person: g.play.person(id)}
		l.acts[row.ID] = func(int) { l.chosen = state.ID(either(l.chosen == id, "", string(id))) }
		if f.Rows = append(f.Rows, row); id == l.chosen {
			f.Chosen = row.ID
			g.describeChosen(f, id, row.Person)
		}
	}
	f.Note = fmt.Sprintf("%d of %d here. Choose someone to see what you can do.", door.Count(w), door.MaxPlayers)
	for _, id := range world.Players(w) {
		list(id)
	}
	for id := range w.Trusts.All() {
		if !w.People.Has(id) {
			list(id)
		}
	}
	for id := range w.Bans.All() {
		list(id)
	}
	if f.Chosen == "" {
		l.chosen = ""
	}
}

// describeChosen offers what the player may do about someone.
func (g *game) describeChosen(f *ui.Form, id state.ID, who ui.Person) {
	l, p, name := g.lobby, g.play, who.Name
	var notes []string
	offer := func(c door.Command, label, note string, do func()) {
		f.Actions, notes = append(f.Actions, l.button(ui.ID(c.Order), label, do)), append(notes, note)
	}
	toggle := func(order door.Order, mark ui.Marks, do, undo, note string) {
		c := door.Command{Order: order, Who: id, Yes: who.Marks&mark == 0}
		if order == door.Mute || order == door.Block || p.may(c) { // anyone may, though not too fast
			offer(c, either(c.Yes, do, undo), note, func() { p.command(c) })
		}
	}
	oust := func(order door.Order, label, warning string) {
		if c := (door.Command{Order: order, Who: id, Yes: true}); p.may(c) {
			offer(c, label, "", func() { g.confirm(label+" "+name+"?", warning, "Let them stay", label, func() { p.command(c) }) })
		}
	}
	if id != p.Me && p.World.People.Has(id) {
		if who.Marks&ui.MarkBlocked == 0 {
			toggle(door.Mute, ui.MarkMuted, "Mute", "Unmute", "Mute hides their words.")
		}
		toggle(door.Block, ui.MarkBlocked, "Block", "Unblock", "Block stops their words and invitations.")
	}
	toggle(door.Trust, ui.MarkTrusted, "Trust", "Untrust", "Trust lets them keep order and take over.")
	if who.Marks&ui.MarkBanned != 0 {
		toggle(door.Ban, ui.MarkBanned, "Ban", "Unban", "Unban lets them come back.")
	}
	if c := (shift.Command{Op: shift.Dismiss, Who: id}); id != p.Me && shift.Refusal(p.World, p.Me, c) == nil {
		f.Actions = append(f.Actions, l.button(idApron, "Take apron", func() { p.Ask(shiftIntent(c)) }))
		notes = append(notes, "Without an apron they are a guest.")
	}
	oust(door.Kick, "Kick", "They go home now, and can come back with the code.")
	oust(door.Ban, "Ban", "They go home and stay out until the owner lifts the ban. From now on, strangers must knock.")
	if len(notes) == 0 {
		notes = []string{either(id == p.Me, "That is you.", "Only the bar's owner can change this.")}
	}
	f.Note = strings.Join(notes, " ")
}

func (g *game) describeDoor(f *ui.Form) {
	l, p := g.lobby, g.play
	d, knockers := p.World.Door(), [...]string{state.Nobody: "Nobody", state.Strangers: "Strangers", state.Everybody: "Everybody"}
	lock := ui.Row{ID: "lock", Label: "The door is", Detail: "A lock keeps out all but trusted friends", Value: either(d.Locked, "Locked", "Unlocked")}
	knock := ui.Row{ID: "knock", Label: "Who must knock", Detail: "Strangers are those who have never been here", Value: knockers[min(d.Knock, state.Everybody)]}
	l.acts[lock.ID] = func(int) { p.command(door.Command{Order: door.Lock, Yes: !d.Locked}) }
	l.acts[knock.ID] = func(by int) {
		p.command(door.Command{Order: door.Knock, Knock: state.Knockers((int(d.Knock) + by + len(knockers)) % len(knockers))})
	}
	waiting := door.Waiting(p.World)
	if f.Note = either(len(waiting) == 0, "Nobody is knocking.", ""); !p.keepsDoor() {
		lock.Kind, knock.Kind, f.Note = ui.RowButtons, ui.RowButtons, "The host and trusted friends look after the door."
	}
	f.Rows = append(f.Rows, lock, knock)
	for _, id := range waiting {
		row := ui.Row{ID: ui.ID(id), Kind: ui.RowButtons, Label: p.World.Knocks.At(id).Name + " is knocking"}
		for i, label := range [...]string{"Let in", "Turn away"} {
			if c := (door.Command{Order: door.Admit, Who: id, Yes: i == 0}); p.may(c) {
				row.Buttons[i] = l.button(ui.ID(fmt.Sprint(id, "/", c.Yes)), label, func() { p.command(c) })
			}
		}
		f.Rows = append(f.Rows, row)
	}
}
