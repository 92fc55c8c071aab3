package sound

import (
	"math"

	"nightcap/game/bar"
	"nightcap/game/layout"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/sound/dsp"
	"nightcap/render/sound/mix"
)

// ears is a scene, with what is needed to place sounds in it. It lasts for one call.
type ears struct {
	Scene
	venue    state.ID
	around   *layout.Layout
	right    space.Spot
	outdoors bool
}

// audible is false while there is no bar, or for a number that would poison the mixer's filters for good.
func (s Scene) audible() bool {
	sum := s.Seconds + float64(s.Ear.Len()) + float64(s.Facing)
	return s.World != nil && s.World.Venues.Len() > 0 && !math.IsNaN(sum) && !math.IsInf(sum, 0)
}

func listen(s Scene) ears {
	e := ears{Scene: s, venue: state.Lounge, right: (s.Facing + 90).Dir()}
	if body, ok := s.World.Bodies.Get(s.Me); ok {
		e.venue = body.Venue
	}
	e.around = s.World.Layout(e.venue)
	e.outdoors = e.underSky(space.Floor(s.Ear))
	return e
}

// underSky reports whether a point has no ceiling over it.
func (e *ears) underSky(p space.Spot) bool {
	for i := range e.around.Shell.Rooms {
		r := &e.around.Shell.Rooms[i]
		if r.Ceiling > 0 && (p[0]-r.From[0])*(p[0]-r.To[0]) <= 0 && (p[1]-r.From[1])*(p[1]-r.To[1]) <= 0 {
			return false
		}
	}
	return true
}

// door finds the nearest to a point, and how far it is. With no door, that is the entrance.
func (e *ears) door(p space.Spot) (space.Spot, float32) {
	nearest, found := e.World.Venues.At(e.venue).Entrance.At, false
	for _, wall := range e.around.Shell.Walls {
		for _, o := range wall.Openings {
			if o.Kind != bar.Door {
				continue
			}
			at := wall.From.Add(wall.To.Sub(wall.From).Normalize().Mul(o.At))
			if !found || space.Apart(p, at) < space.Apart(p, nearest) {
				nearest, found = at, true
			}
		}
	}
	return nearest, space.Apart(p, nearest)
}

// carry is how a kind of sound spreads.
type carry struct {
	half  float32 // the metres at which it is 3 dB down
	least float32 // the gain below which distance does not take it
	width float32 // how far to one side it can seem, up to 1
	room  float32
	clear bool // no wall muffles it
}

var (
	intimate = carry{half: 1.3, width: 0.8, room: 0.1}
	ordinary = carry{half: 2.8, width: 0.8, room: 0.22}
	ringing  = carry{half: 5, width: 0.8, room: 0.3}
	// What a worker must not miss reaches the kitchen from the door.
	throughout = carry{half: 9, width: 0.6, room: 0.3, clear: true}
	amplified  = carry{half: 5, least: 0.42, width: 0.4, room: 0.3}
)

// earshot is how many times its half a sound carries, unless it has a least.
const earshot = 7

// place says how a sound at a point is heard. The piece that makes it, if any, does not muffle it.
func (e *ears) place(at space.Spot, c carry, piece state.ID) mix.Place {
	const (
		overhead = 2    // metres: above the furniture, and below a lintel
		close    = 0.8  // metres within which a sound draws to the middle
		behind   = 0.25 // how muffled what is right behind the head is
	)
	ear := space.Floor(e.Ear)
	span, far := at.Sub(ear), space.Apart(at, ear)
	gain := c.half / space.Apart(space.Spot{}, space.Spot{c.half, far}) * dsp.Ease((earshot-far/c.half)/2)
	if gain = c.least + (1-c.least)*gain; !(gain > 0) {
		return mix.Place{}
	}
	span = span.Mul(1 / (far + close))
	// The room answers almost as loudly to what is far away, which is how the ear tells that it is.
	p := mix.Place{Ears: dsp.Pan(c.width * span.Dot(e.right)), Room: c.room * min(2.5, 0.6+0.4/gain)}
	p.Muffle = behind * max(0, span.Dot(space.Spot{-e.right[1], e.right[0]}))
	if e.outdoors {
		p.Room /= 3
	}
	if c.clear {
		return p.Louder(gain)
	}
	apart := e.outdoors != e.underSky(at)
	switch seen := e.around.Visible(space.Lift(ear, overhead), space.Lift(at, overhead), piece); {
	case !seen && apart:
		p.Muffle, gain = 0.95, 0.5*gain
	case !seen: // it finds a way round
		p.Muffle, gain = 0.7, 0.75*gain
	case apart: // through the doorway
		p.Muffle, gain = 0.45, 0.75*gain
	}
	return p.Louder(gain)
}

// before is the floor just in front of a piece, which may itself stand in a wall.
func before(p bar.Place) space.Spot { return p.At.Add(p.Heading.Dir().Mul(0.7)) }
