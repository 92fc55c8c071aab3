// Package floorgen makes a restaurant from a seed. It works in whole centimetres and quarter turns, with dice of its
// own, so that a seed gives the same floor on every system.
package floorgen

import (
	"crypto/sha256"
	"encoding/binary"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"nightcap/game/bar"
	"nightcap/game/shift"
	"nightcap/game/state"
)

// Generate is the floor of a site. It names kinds and voices of the catalogue, and defines none.
func Generate(site state.Site) *bar.File {
	key := Key(site)
	p := &plot{dice: dice(binary.BigEndian.Uint64(key[:])), size: sizeOf(site), numbers: map[string]int{}}
	p.chooseTheme()
	p.lay(p.drawPlan())
	p.fitKitchen()
	p.fitLounge()
	p.fitSnug()
	p.fitDining()
	p.dress()
	p.fitStreet()
	p.populate()
	return p.finish()
}

// Key is the same for sites that have the same floor. Letter case and spacing make no difference to a seed.
func Key(site state.Site) [sha256.Size]byte {
	site = shift.Tidy(state.Site{Seed: norm.NFC.String(cases.Fold().String(site.Seed)), Size: sizeOf(site)})
	return sha256.Sum256(append([]byte{byte(site.Size)}, site.Seed...))
}

// sizeOf takes a size that there is not, as from a damaged save, for the nearest that there is.
func sizeOf(site state.Site) state.Size { return min(max(site.Size, state.Small), state.Large) }
