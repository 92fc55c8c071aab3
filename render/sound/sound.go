// Package sound is everything that is heard. It reads the world, places each sound around the listener, and plays the mix.
package sound

import (
	"sync/atomic"

	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/sound/foley"
	"nightcap/render/sound/mix"
)

// Volumes are each from 0 to 1.
type Volumes struct{ Master, Music, Effects, Voices, Ambience float64 }

// Scene is a world at a moment, and who listens to it from where.
type Scene struct {
	World   *state.World
	Me      state.ID // empty behind the title screen
	Seconds float64  // on the bar's clock
	Ear     space.Vec
	Facing  space.Heading
}

// Cue is a sound of the interface.
type Cue foley.Effect

// The cues.
const (
	Tap     = Cue(foley.Tap)
	Fanfare = Cue(foley.Fanfare) // for an achievement
	Refusal = Cue(foley.Refusal)
	Message = Cue(foley.Message)
	Shutter = Cue(foley.Shutter)
	Knock   = Cue(foley.Knock)
)

// Player plays the game's sound. Update and Hear belong to the goroutine that owns the world; the rest are safe from any.
type Player struct {
	mixer  *mix.Mixer
	device atomic.Pointer[device] // nil until it has opened or failed
	closed atomic.Bool
	watch  watch
}

// New returns at once, and opens the device in the background. Without one, the game goes on in silence.
func New() *Player {
	p := newPlayer()
	go func() {
		p.device.Store(open(p.mixer))
		if p.closed.Load() {
			p.Close()
		}
	}()
	return p
}

// newPlayer has no device.
func newPlayer() *Player {
	p := &Player{mixer: mix.New()}
	p.watch.mixer = p.mixer
	p.SetVolumes(Volumes{1, 1, 1, 1, 1})
	return p
}

// Silence says why there is no sound, or nil. A device can also fail later, so ask now and then.
func (p *Player) Silence() error {
	if d := p.device.Load(); d != nil {
		return d.failure()
	}
	return nil
}

// SetVolumes glides to new ones within a tenth of a second.
func (p *Player) SetVolumes(v Volumes) {
	gain := func(volume float64) float32 { return taper(v.Master) * taper(volume) }
	p.mixer.SetGains([mix.Buses]float32{mix.Music: gain(v.Music), mix.Effects: gain(v.Effects), mix.Voices: gain(v.Voices), mix.Ambience: gain(v.Ambience)})
}

// taper makes a slider feel even: half-way is 12 dB down.
func taper(volume float64) float32 {
	if volume > 0 { // which NaN is not
		return float32(min(1, volume*volume))
	}
	return 0
}

// Update follows the world. Call it once a tick. With no World, all but the cues fade out.
func (p *Player) Update(s Scene) { p.watch.update(s) }

// Hear plays an event, if it makes a sound.
func (p *Player) Hear(s Scene, e state.Event) { p.watch.hear(s, e) }

// Cue plays a sound of the interface.
func (p *Player) Cue(c Cue) {
	if c >= Tap && c <= Knock {
		p.mixer.Play(mix.Shot{Effect: foley.Effect(c), Place: mix.Place{Ears: [2]float32{0.7, 0.7}}})
	}
}

// Close fades out and stops, which takes a tenth of a second if there is a device.
func (p *Player) Close() {
	p.closed.Store(true)
	if d := p.device.Load(); d != nil {
		d.close()
	}
}
