package window

import (
	"cmp"
	"strings"

	"nightcap/cmd/internal/keys"
	"nightcap/game/look"
	"nightcap/game/state"
	"nightcap/game/talk"
	"nightcap/game/toast"
	"nightcap/game/world"
	"nightcap/render/ui"
)

const idToast ui.ID = "toast"

func (p *play) describeWheel(wheel *ui.Wheel) {
	toasting, warning := ui.Slot{ID: idToast, Label: "Toast", Key: p.buttons.label(keys.Toast)}, ""
	if p.World.Holds.Has(p.Me) {
		warning = "Drops your glass"
	}
	if toast.Refusal(p.World, p.Me) != nil {
		toasting.Warning = "Needs a glass"
	}
	wheel.Slots = wheel.Slots[:0]
	for i, e := range look.Emotes() {
		slot := ui.Slot{ID: ui.ID(e), Label: capital(strings.ReplaceAll(string(e), "-", " ")), Warning: warning}
		if key := keys.Emote1 + keys.Action(i); key <= keys.Emote4 && !p.buttons.onPad {
			slot.Key = p.buttons.label(key)
		}
		wheel.Slots = append(wheel.Slots, slot)
	}
	wheel.Slots = append(wheel.Slots, toasting)
}

func (g *game) emote(id ui.ID) {
	if g.model.Screen = ui.ScreenPlaying; id == idToast {
		g.play.Ask(world.Intent{Verb: world.Toast})
	} else {
		g.play.Ask(world.Intent{Verb: world.Emote, Emote: look.Emote(id)})
	}
}

func (g *game) say(text string) {
	if g.model.Screen = ui.ScreenPlaying; talk.Clean(text) != "" {
		g.play.Ask(world.Intent{Verb: world.Say, Text: talk.Clean(text)})
	}
}

func (p *play) log(log []ui.Said) []ui.Said {
	const fresh = 20 * state.Second
	for line := range talk.Log(p.World, p.Me) {
		log = append(log, ui.Said{Name: line.Name, Text: line.Text, Fresh: p.World.Now < line.When+fresh})
	}
	return log
}

func (p *play) people(list []ui.Person) []ui.Person {
	for _, id := range world.Players(p.World) {
		list = append(list, p.person(id))
	}
	return list
}

// person describes a player who is here, or else is trusted or banned.
func (p *play) person(id state.ID) ui.Person {
	w := p.World
	person, here := w.People.Get(id)
	entry, shun := ui.Person{Name: cmp.Or(person.Name, w.Bans.At(id), w.Trusts.At(id))}, w.Shunning(p.Me, id)
	if here && !person.Host {
		entry.Ping = max(1, int(w.Members.At(id).Ping))
	}
	for mark, so := range map[ui.Marks]bool{
		ui.MarkWorker: w.Workers.Has(id), ui.MarkYou: id == p.Me, ui.MarkHost: person.Host, ui.MarkOwner: id == w.Door().Owner, ui.MarkHeir: id == w.Door().Heir,
		ui.MarkTrusted: w.Trusts.Has(id), ui.MarkMuted: shun == state.Muted, ui.MarkBlocked: shun == state.Blocked,
		ui.MarkBanned: w.Bans.Has(id), ui.MarkAway: !here && !w.Bans.Has(id),
	} {
		if so {
			entry.Marks |= mark
		}
	}
	return entry
}
