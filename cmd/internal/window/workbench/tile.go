package workbench

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/scene"
)

// worktop is how high a station is, in metres.
const worktop = 0.92

// pitch is how far apart pieces of a kind stand in a row, or 0 if they are not laid in rows.
func pitch(f bar.Furniture) float32 {
	switch {
	case f.Station == bar.Table && len(f.Solids) > 0:
		return f.Solids[0].Size[0] * f.Scale
	case f.Station != "" && f.Mount == "", f.Device == bar.Sensor:
		return bar.Tile
	}
	return 0
}

// directed reports whether it matters which way a kind points.
func directed(f bar.Furniture) bool {
	return f.Station == bar.Belt || f.Station == bar.Inserter || f.Station == bar.Splitter || f.Device == bar.Sensor
}

// tileAt is the spot near a point that lines up with the nearest piece of the same pitch, if any is near.
func tileAt(pieces []bar.Piece, at space.Spot, step float32, moving state.ID) (tile space.Spot, found bool) {
	within := 5 * step
	for i := range pieces {
		p := &pieces[i]
		if apart := space.Apart(p.At, at); apart < within && pitch(p.Furniture) == step && state.ID(p.ID) != moving {
			within, found = apart, true
			tile = snapSpot(p.At.Add(snapSpot(at.Sub(p.At), step)), 0)
		}
	}
	return tile, found
}

// onWorktop is where a ray comes down to the height of the stations, so that a tile's top is what follows the pointer.
func onWorktop(ray space.Ray, end space.Vec) space.Spot {
	if ray.From[1] <= worktop || end[1] >= worktop {
		return space.Floor(end)
	}
	return space.Floor(ray.At((worktop - ray.From[1]) / ray.Dir[1]))
}

// row is the tiles from one spot towards another, along whichever axis gets nearer, and the way that they run.
func row(from, to space.Spot) (tiles []space.Spot, heading space.Heading) {
	const longest = 24
	way := to.Sub(from)
	if mgl32.Abs(way[0]) > mgl32.Abs(way[1]) {
		way[1] = 0
	} else {
		way[0] = 0
	}
	tiles = append(tiles, from)
	for i := range min(longest-1, int(way.Len()/bar.Tile+0.5)) {
		tiles = append(tiles, snapSpot(from.Add(way.Normalize().Mul(float32(i+1)*bar.Tile)), 0))
	}
	return tiles, space.Heading(snap(float32(space.HeadingOf(way)), 90)).Wrapped()
}

// drags reports whether a drag would lay a row of what is in hand.
func (b *Bench) drags() bool {
	if b.hand == nil || b.hand.moving != "" {
		return false
	}
	f, _ := b.visit.World.Kind(b.hand.place.Kind)
	return f.Station == bar.Belt
}

// beltAt is the belt on a tile, or nil.
func (b *Bench) beltAt(tile space.Spot) *bar.Piece {
	const same = 0.05 // metres
	stations := b.layout().Stations
	if i := slices.IndexFunc(stations, func(p *bar.Piece) bool { return p.Station() == bar.Belt && space.Apart(p.At, tile) < same }); i >= 0 {
		return stations[i]
	}
	return nil
}

// lay makes a belt of each tile. One that is there already is turned, which is how a row gets its corner.
func (b *Bench) lay(like bar.Place, tiles []space.Spot) (changes []build.Change) {
	builder := b.visit.Builder
	var taken []string
	for _, p := range builder.Pending() {
		taken = append(taken, p.ID)
	}
	for _, tile := range tiles {
		if there := b.beltAt(tile); there != nil {
			changes = append(changes, builder.Edit(state.ID(there.ID), func(p *bar.Place) { p.Heading = like.Heading })...)
			continue
		}
		place := like
		place.At, place.ID = tile, build.FreeID(b.visit.World, like.Kind, func(id string) bool { return slices.Contains(taken, id) })
		changes, taken = append(changes, build.Change{After: &place}), append(taken, place.ID)
	}
	return changes
}

// drawHeading lays an arrow over a piece that carries or looks one way.
func (b *Bench) drawHeading(ink scene.Ink, p bar.Piece) {
	const over, half = 0.3, 0.3
	if directed(p.Furniture) {
		middle, way := space.Lift(p.At, worktop+over), space.Lift(p.Heading.Dir().Mul(half), 0)
		b.sketch.Arrow(ink, middle.Sub(way), middle.Add(way), 0)
	}
}
