package settings

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"unicode/utf8"

	"nightcap/game/look"
	"nightcap/game/state"
	"nightcap/game/talk"
)

// AllUnlocks is as many as a number in TOML can hold.
const AllUnlocks state.Unlocks = math.MaxInt64

// Character is the content of character.toml: who a player is at every bar.
type Character struct {
	Format
	Name    string        `toml:"name"`
	Chosen  bool          `toml:"chosen" comment:"Whether you have been to a mirror"`
	Hats    look.Wardrobe `toml:"hats"`
	Unlocks state.Unlocks `toml:"unlocks,omitempty" comment:"What you have researched or earned"`
	Learnt  []string      `toml:"learnt" comment:"Hints that are no longer shown"`
	Look    look.Look     `toml:"look"`
}

// LoadCharacter reads the character in a folder. It can be used whatever the error says. The seed gives a new player
// their first look.
func LoadCharacter(dir string, seed uint64) (*File[Character], error) {
	f := &File[Character]{path: filepath.Join(dir, "character.toml"), check: (*Character).check}
	f.defaults = func() Character { return Character{Format: Format{format}, Look: look.FromSeed(seed)} }
	return f, f.load()
}

func (c *Character) check() error {
	switch {
	case utf8.RuneCountInString(talk.Clean(c.Name)) > talk.MaxName:
		return fmt.Errorf("a name may be at most %d characters long", talk.MaxName)
	case !c.Look.Valid():
		return errors.New("there is no such choice")
	}
	return c.Format.check()
}
