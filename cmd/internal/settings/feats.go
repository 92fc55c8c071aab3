package settings

import (
	"fmt"
	"path/filepath"
	"time"

	"nightcap/game/feat"
)

// Feats is the content of feats.toml: what a player has done, at every bar. Names that this game does not know are kept.
type Feats struct {
	Format
	Figures feat.Figures                     `toml:"figures"`
	Earned  map[feat.AchievementID]time.Time `toml:"achievements"`
}

// LoadFeats reads the file in a folder. It can be used whatever the error says.
func LoadFeats(dir string) (*File[Feats], error) {
	f := &File[Feats]{path: filepath.Join(dir, "feats.toml"), check: (*Feats).check}
	f.defaults = func() Feats {
		return Feats{Format: Format{format}, Figures: feat.Figures{}, Earned: map[feat.AchievementID]time.Time{}}
	}
	return f, f.load()
}

func (f *Feats) check() error {
	for id, n := range f.Figures {
		if n < 0 || n > feat.Most {
			return fmt.Errorf("%.40s must be from 0 to %d, not %d", id, int64(feat.Most), n)
		}
	}
	return f.Format.check()
}

// Has reports whether an achievement has been earned.
func (f *Feats) Has(id feat.AchievementID) bool {
	_, earned := f.Earned[id]
	return earned
}
