package visit

import (
	"cmp"
	"encoding/hex"
	"maps"
	"strings"
	"time"

	"nightcap/cmd/internal/settings"
	"nightcap/game/door"
	"nightcap/game/state"
	"nightcap/game/talk"
	"nightcap/game/world"
	"nightcap/net/invite"
)

// keepProfile writes down what the player has changed at a mirror, bought or unlocked, and tells the bar what they
// have changed in their settings.
func (v *Visit) keepProfile() {
	if willing := v.config.willingness(); willing != v.willing && !v.Adrift() {
		if v.willing = willing; willing != state.Unasked && v.own == nil {
			v.volunteer(willing == state.Willing)
		}
	}
	person, here := v.World.People.Get(v.Me)
	pockets := v.World.Pockets.At(v.Me)
	before, now := v.known, world.Profile{Name: person.Name, Look: person.Look, Hats: pockets.Hats, Unlocks: pockets.Unlocks}
	if !here || now == before {
		return
	}
	v.known = now
	v.report(v.config.Character.Change(func(c *settings.Character) {
		c.Hats, c.Unlocks = c.Hats|now.Hats, c.Unlocks|now.Unlocks&settings.AllUnlocks
		if before.Name == "" || now.Name == before.Name && now.Look == before.Look {
			return // they have only just come in, or have been to no mirror
		}
		if c.Look, c.Chosen = now.Look, true; now.Name != before.Name {
			c.Name, v.config.Name = now.Name, ""
		}
	}))
}

func (v *Visit) volunteer(yes bool) {
	v.Command(door.Command{Order: door.Volunteer, Yes: yes}, func(error) {}) // the next hello says it again
	if v.link != nil {
		v.link.Lend(yes)
	}
}

// Command asks for something about the door or another player. Mutes and blocks are kept for every bar.
func (v *Visit) Command(c door.Command, ruled func(error)) {
	mark := v.World.People.At(c.Who).Mark
	v.Do(world.Intent{Verb: world.KeepOrder, Door: c}, func(err error) {
		if err == nil && (c.Order == door.Mute || c.Order == door.Block) {
			v.report(v.config.Friends.Change(func(f *settings.Friends) {
				shuns := f.Shuns()
				shuns[mark] = v.World.Shuns.At(v.Me)[mark]
				maps.DeleteFunc(shuns, func(m state.Mark, how state.Shun) bool { return m == "" || how == state.Heeded })
				f.SetShuns(shuns)
			}))
		}
		ruled(err)
	})
}

func (v *Visit) barID() settings.BarID {
	return settings.BarID(hex.EncodeToString(v.link.Bar)[:state.MarkLength])
}

func (v *Visit) rememberBar() {
	const longestName = 2 * talk.MaxName
	name := []rune(talk.Clean(v.World.Venues.At(state.Lounge).Name))
	b := settings.Bar{
		Name: string(name[:min(len(name), longestName)]), Owner: v.World.People.At(v.World.Door().Owner).Name,
		Invitation: v.code.String(), Visited: time.Now().Truncate(time.Second),
	}
	v.report(v.config.Friends.Change(func(f *settings.Friends) { f.Remember(v.barID(), b) }))
}

// Title is how a friend's bar is listed.
func Title(b *settings.Bar) string {
	name := cmp.Or(talk.Clean(b.Name), "A bar")
	if owner := talk.CleanName(b.Owner); owner != "" {
		return name + " (" + owner + ")"
	}
	return name
}

// Find reads an invitation, or failing that, the name or owner of a bar that the player has visited.
func Find(friends *settings.Friends, text string) (invite.Invitation, error) {
	inv, err := invite.Parse(text)
	if text = talk.Clean(text); err == nil || text == "" {
		return inv, err
	}
	for _, id := range friends.Recent() {
		if b := friends.Bars[id]; strings.EqualFold(text, b.Name) || strings.EqualFold(text, b.Owner) || strings.EqualFold(text, Title(b)) {
			return invite.Parse(b.Invitation)
		}
	}
	return inv, err
}
