package mix

import (
	"math"

	"nightcap/render/sound/dsp"
)

// Place is how a sound reaches the ears. The zero one is silent.
type Place struct {
	Ears   [2]float32 // its gain at the left and at the right
	Room   float32    // and into the reverb
	Muffle float32    // the share of it that comes through a wall, from 0 to 1
}

// Louder scales a place.
func (p Place) Louder(gain float32) Place {
	return Place{[2]float32{p.Ears[0] * gain, p.Ears[1] * gain}, p.Room * gain, p.Muffle}
}

// With is one source heard from two places at once. Their powers add, as those of two noises do.
func (p Place) With(q Place) Place {
	if q.strength() == 0 {
		return p
	}
	both := func(a, b float32) float32 { return float32(math.Hypot(float64(a), float64(b))) }
	share := q.strength() / (p.strength() + q.strength())
	return Place{[2]float32{both(p.Ears[0], q.Ears[0]), both(p.Ears[1], q.Ears[1])}, both(p.Room, q.Room), p.Muffle + (q.Muffle-p.Muffle)*share}
}

// AtMost lowers a place, if need be, to a gain at its louder ear.
func (p Place) AtMost(gain float32) Place { return p.Louder(gain / max(gain, p.Ears[0], p.Ears[1])) }

func (p Place) strength() float32 { return p.Ears[0] + p.Ears[1] + p.Room }

// bus gathers the sounds that share a volume.
type bus struct {
	ears dsp.Stereo
	room dsp.Mono
}

// strip takes one source to a bus, and glides when its place changes.
type strip struct {
	ears         [2]dsp.Level
	room, muffle dsp.Level
	wall         [2][2]dsp.Lag
}

// stripAt is for a source that starts from silence, and so need not glide in.
func stripAt(p Place) strip {
	return strip{ears: [2]dsp.Level{dsp.Level(p.Ears[0]), dsp.Level(p.Ears[1])}, room: dsp.Level(p.Room), muffle: dsp.Level(p.Muffle)}
}

func (s *strip) silent(p Place) bool { return p.strength() == 0 && s.ears[0]+s.ears[1]+s.room == 0 }

// The share of the way that a strip glides in a block.
const (
	briskly = 0.3
	gently  = 0.04
)

// add mixes in a source of one channel or two, which it alters.
func (s *strip) add(to *bus, p Place, glide float32, channels ...*dsp.Mono) {
	const through = 0.15 // what a wall lets by: below about 800 Hz
	if from, until := s.muffle.Glide(p.Muffle, glide/2); from > 0 || until > 0 {
		for c, in := range channels {
			first, second := s.wall[c][0], s.wall[c][1]
			for i, x := range in {
				share := from + (until-from)*float32(i)/dsp.Block
				in[i] += share * (second.Follow(first.Follow(x, through), through) - x)
			}
			s.wall[c] = [2]dsp.Lag{first, second}
		}
	}
	for side := range s.ears {
		from, until := s.ears[side].Glide(p.Ears[side], glide)
		to.ears[side].Add(channels[side%len(channels)], from, until)
	}
	from, until := s.room.Glide(p.Room, glide)
	for _, in := range channels {
		to.room.Add(in, from/float32(len(channels)), until/float32(len(channels)))
	}
}
