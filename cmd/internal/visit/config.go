package visit

import (
	"cmp"

	"nightcap/assets/model"
	"nightcap/cmd/internal/settings"
	"nightcap/game/state"
	"nightcap/game/talk"
	"nightcap/game/world"
	"nightcap/net/host"
	"nightcap/net/identity"
	"nightcap/net/rtc"
	"nightcap/net/wire"
)

// Config is who is visiting, and how far they may reach.
type Config struct {
	Identity  identity.Identity
	Data      string // the folder of the saves
	Settings  *settings.File[settings.Settings]
	Character *settings.File[settings.Character]
	Friends   *settings.File[settings.Friends]
	Models    *model.Store
	Name      string // for this run, in place of the character's
	Network   rtc.Settings
	Seed      uint64
	Headless  bool // so there is nobody to ask about standing in
	Dedicated bool
}

func (c Config) key() state.Key { return host.KeyOf(c.Identity.PlayerKey()) }

func (c Config) profile() world.Profile {
	me := c.Character.Value
	return world.Profile{Name: talk.CleanName(cmp.Or(c.Name, me.Name)), Look: me.Look, Hats: me.Hats, Unlocks: me.Unlocks}
}

func (c Config) network() rtc.Settings {
	c.Network.Hidden = c.Settings.Value.HideAddress
	return c.Network
}

func (c Config) willingness() state.Willingness {
	switch consent := c.Settings.Value.StandIn.Plain(); {
	case consent == settings.No, c.Settings.Value.HideAddress:
		return state.Unwilling
	case consent == settings.Yes, c.Headless:
		return state.Willing
	}
	return state.Unasked
}

func (c Config) hello() wire.Hello {
	return wire.Hello{Profile: c.profile(), Willing: c.willingness(), Shuns: c.Friends.Value.Shuns(), Unseen: c.Dedicated}
}
