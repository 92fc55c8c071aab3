package barfile

import (
	"fmt"
	"slices"
	"strings"

	"nightcap/assets"
	"nightcap/game/bar"
	"nightcap/game/floorgen"
	"nightcap/game/state"
)

// Generated is a site's floor as a whole bar, with the catalogue and the menu, checked like any other. Export takes it.
func Generated(site state.Site) (*bar.File, error) {
	stock, err := assets.Catalogue()
	if err != nil {
		return nil, err
	}
	d := inspected(sourceOf(site, stock), stock, nil, nil)
	return d.File, d.Err()
}

// siteOf reads a name such as small-floor:SEED.
func siteOf(name string) (site state.Site, ok bool) {
	sizes := map[string]state.Size{"small-floor": state.Small, "floor": state.Medium, "medium-floor": state.Medium, "large-floor": state.Large}
	prefix, seed, found := strings.Cut(name, ":")
	size, known := sizes[strings.ToLower(strings.TrimSpace(prefix))]
	return state.Site{Seed: seed, Size: size}, found && known
}

// slotOfSite is unlike any file's slot, and holds nothing of the seed, which may be any text.
func slotOfSite(site state.Site) string {
	key := floorgen.Key(site)
	return fmt.Sprintf("%v-floor-%x", site.Size, key[:8])
}

// sourceOf is the text of a site's floor, in which each regular has a drink from the catalogue's menu.
func sourceOf(site state.Site, stock *bar.File) bar.Source {
	f := floorgen.Generate(site)
	drinks := slices.DeleteFunc(slices.Clone(stock.Menu), func(item bar.Item) bool { return item.Kind != bar.Drink })
	for i, taste := range floorgen.Key(site) {
		if i < len(f.Regulars) {
			f.Regulars[i].Drink = drinks[int(taste)%len(drinks)].ID
		}
	}
	return bar.Source{Name: f.Name, Text: bar.Write(f, stock)}
}
