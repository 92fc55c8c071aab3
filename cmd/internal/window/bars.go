package window

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nightcap/assets"
	"nightcap/cmd/internal/settings"
	"nightcap/cmd/internal/window/workbench"
)

// sampleFloor is a generated bar. Its seed stays the same, so that its save is found again.
const sampleFloor = "floor:nightcap"

// bars is those that the title offers, each a built-in name or a path. Its zero value lists them when first asked.
type bars struct {
	all  []string
	at   int
	name string // of the chosen one, as it is shown
}

func (g *game) chosenBar() string {
	if b := &g.bars; b.all == nil {
		b.all = slices.Concat(assets.Bars(), workbench.Exports(g.Config.Data), []string{sampleFloor})
		last := g.Settings.Value.Bar
		if _, err := os.Stat(last); err == nil && !slices.Contains(b.all, last) {
			b.all = append(b.all, last)
		}
		b.choose(max(0, slices.Index(b.all, last)))
	}
	return g.bars.all[g.bars.at]
}

func (b *bars) choose(i int) {
	b.at = (i + len(b.all)) % len(b.all)
	name := b.all[b.at]
	if b.name = filepath.Base(name); name == sampleFloor {
		b.name = "A generated floor"
	} else if !strings.ContainsAny(name, `/\`) {
		if file, err := assets.Bar(name); err == nil {
			b.name = cmp.Or(file.Name, name)
		}
	}
}

func (g *game) stepBar(by int) {
	g.chosenBar()
	g.bars.choose(g.bars.at + by)
	g.rememberBar(g.chosenBar())
}

func (g *game) rememberBar(name string) {
	if name != cmp.Or(g.Settings.Value.Bar, assets.Lounge) {
		g.remember(func(s *settings.Settings) { s.Bar = name })
	}
}
