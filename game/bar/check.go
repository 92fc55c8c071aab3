package bar

import (
	"fmt"
	"slices"
)

// Limits on a bar. Past them it is refused.
const (
	// MaxExtent is how far anything may lie from the origin, in metres.
	MaxExtent = 200
	// MaxFileSize is in bytes.
	MaxFileSize = 4 << 20
	// MaxPieces counts furniture.
	MaxPieces = 5000
	// MaxTrolleys leaves every player a number in poses.
	MaxTrolleys = 64
	maxParts    = 1000 // rooms, walls or lights of a shell; solids, seats or lights of a kind
)

var errOutOfRange = fmt.Errorf("a position or size is not a number within %d m of the origin; correct it", MaxExtent)

// InRange reports whether all are numbers within MaxExtent of 0.
func InRange(values ...float32) bool {
	return !slices.ContainsFunc(values, func(v float32) bool { return !(v >= -MaxExtent && v <= MaxExtent) })
}

// each checks the items of a list, unless there are too many to go through.
func each[T any](at Site, limit int, things string, list []T, check func(T, Site)) {
	if at.atMost(limit, len(list), things) {
		for i, item := range list {
			check(item, at.Item(i))
		}
	}
}

func (l Light) check(at Site) { at.inRange(l.At[0], l.At[1], l.At[2], l.Range, l.Strength) }

// Check says what is wrong with a shell, or nil.
func (s Shell) Check() error { return first(s.check) }

func (s Shell) check(at Site) {
	rooms := at.Key("room")
	if !rooms.Stated() {
		rooms = at.Key("size")
	}
	checkRooms(s.Rooms, rooms)
	s.checkFittings(at)
}

func checkRooms(list []Room, rooms Site) {
	floor := false
	measured := rooms.passes(func(rooms Site) {
		each(rooms, maxParts, "rooms", list, func(r Room, at Site) {
			at.inRange(r.From[0], r.From[1], r.To[0], r.To[1], r.Ceiling)
			span := r.To.Sub(r.From)
			floor = floor || !r.Scenery && max(span[0], -span[0]) >= 2 && max(span[1], -span[1]) >= 2
		})
	})
	if measured && !floor {
		rooms.Sayf("there is no floor of at least 2 × 2 m; state one, as in size = [12, 10]")
	}
}

func (s Shell) checkFittings(at Site) {
	each(at.Key("wall"), maxParts, "walls", s.Walls, Wall.check)
	each(at.Key("light"), maxParts, "lights", s.Lights, Light.check)
}

func (w Wall) check(at Site) {
	at.inRange(w.From[0], w.From[1], w.To[0], w.To[1], w.Height)
	if w.Height <= 0 {
		at.Key("height").Sayf("the wall has no height; give it one, as in height = 3.6")
	}
	each(at.Key("openings"), maxParts, "openings", w.Openings, func(o Opening, at Site) {
		at.inRange(o.At, o.Width, o.Sill, o.Top)
		OneOf(at.Key("kind"), "kind of opening", o.Kind, Arch, Door, Hatch, Window)
		if o.Width <= 0 || o.Top <= o.Sill {
			at.Sayf("the opening has no size; give it a width, and a top above its sill, as in width = 1.4, top = 2.4")
		}
	})
}

// Check says what is wrong with a definition, or nil.
func (f Furniture) Check() error { return first(f.check) }

func (f Furniture) check(at Site) {
	if !InRange(f.Scale) || f.Scale <= 0 {
		at.Key("scale").Sayf("its scale must be a number above 0, up to %d; 1 is the model's own size", MaxExtent)
	}
	at.inRange(f.Slides[0], f.Slides[1], f.Slides[2], f.Ride, f.Use.Reach, f.Use.Camera, f.Use.Range)
	if f.Device != "" {
		OneOf(at.Key("device"), "device", f.Device, Devices()...)
	}
	if f.Station != "" {
		OneOf(at.Key("station"), "station", f.Station, append(Stations(), Extras()...)...)
	}
	if f.Mount != "" {
		OneOf(at.Key("mount"), "mount", f.Mount, OnWall, OnCeiling, OnTop)
	}
	if f.Moves() && len(f.Seats) > 0 {
		at.Key("seats").Sayf("it moves, so it cannot have seats; remove them, or put them on a piece that stays still")
	}
	each(at.Key("solids"), maxParts, "solids", f.Solids, func(s Solid, at Site) {
		at.inRange(s.At[0], s.At[1], s.At[2], s.Size[0], s.Size[1], s.Size[2])
		if min(s.Size[0], s.Size[1], s.Size[2]) < 0 {
			at.Key("size").Sayf("a solid's size is below 0; give its width, height and depth")
		}
		if s.Stops != "" {
			OneOf(at.Key("stops"), "thing to stop", s.Stops, Bodies, Rays, Nothing)
		}
	})
	named := map[string]bool{}
	each(at.Key("seats"), maxParts, "seats", f.Seats, func(s Seat, at Site) {
		at.inRange(s.At[0], s.At[1], s.At[2], s.Approach[0], s.Approach[1], s.Footrest, float32(s.Heading/360))
		OneOf(at.Key("kind"), "kind of seat", s.Kind, Stool, Chair, Couch, Booth, Bench)
		if named[s.Name] {
			at.Key("name").Sayf("two seats are named %.90q; give each its own name", s.Name)
		}
		named[s.Name] = true
	})
	each(at.Key("lights"), maxParts, "lights", f.Lights, Light.check)
}
