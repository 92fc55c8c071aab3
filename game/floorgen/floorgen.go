// Package floorgen makes a restaurant from a seed.
package floorgen

import (
	"nightcap/game/bar"
	"nightcap/game/space"
	"nightcap/game/state"
)

// Generate is the floor of a site. It names kinds and voices of the catalogue, and defines none.
func Generate(site state.Site) *bar.File {
	size := space.Spot{12 + 2*float32(site.Size), 12}
	f := &bar.File{Name: "The Empty Room", Size: size, Entrance: bar.Stance{At: space.Spot{4, 9}, Heading: 270}}
	f.Rooms = []bar.Room{{ID: "room", To: size, Floor: "planks", Ceiling: 4}}
	corners := []space.Spot{{}, {size[0], 0}, size, {0, size[1]}}
	for i, from := range corners {
		f.Walls = append(f.Walls, bar.Wall{From: from, To: corners[(i+1)%4], Height: 4, Right: "panelled", Left: "brick"})
	}
	return f
}
