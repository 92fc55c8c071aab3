// Package mix turns what should be heard into a stream of samples. It knows nothing of the world or of a device.
package mix

import (
	"encoding/binary"
	"math"
	"sync"

	"nightcap/render/sound/dsp"
	"nightcap/render/sound/foley"
	"nightcap/render/sound/music"
)

// Bus is a group of sounds that share a volume.
type Bus uint8

// The buses.
const (
	Music Bus = iota
	Effects
	Voices
	Ambience
	Buses // how many there are
)

// Mouths is how many people can be heard speaking at once.
const Mouths = 6

// Stage is all that goes on sounding, as it now stands.
type Stage struct {
	Music                       Playback
	Rain, Fire, Murmur, Wheels  Place
	Sizzle, Blaze, Spray, Belts Place
	Crowd                       int     // how many people murmur
	Speed                       float64 // of the wheels, in metres a second
	Mouths                      [Mouths]Place
}

// orders is what the game has asked for since the last block.
type orders struct {
	gains   [Buses]float32
	stage   Stage
	shots   [mostShots]Shot
	queued  int
	score   *music.Score
	phrases [Mouths]foley.Phrase
	say     [Mouths]bool
}

// Mixer takes orders from any goroutine, and is read by one. Reading allocates nothing.
type Mixer struct {
	lock   sync.Mutex
	orders orders

	gains  [Buses]float32
	stage  Stage
	levels [Buses]dsp.Level
	buses  [Buses]bus

	score   *music.Score
	jukebox jukebox
	shots   shots
	mouths  [Mouths]struct {
		foley.Mouth
		strip
	}
	rain                        *foley.Rain
	fire                        *foley.Fire
	murmur                      *foley.Murmur
	wheels                      foley.Wheels
	sizzle, blaze, spray, belts *foley.Rush
	strips                      struct{ rain, fire, murmur, wheels, sizzle, blaze, spray, belts strip }
	reverb                      *dsp.Reverb
	limiter                     dsp.Limiter

	block  [dsp.Block * FrameBytes]byte
	unread []byte
}

// New makes one that takes orders at once, with every gain at 0.
func New() *Mixer {
	const reverbSeconds = 0.95
	return &Mixer{
		rain: foley.NewRain(), fire: foley.NewFire(), murmur: foley.NewMurmur(), reverb: dsp.NewReverb(reverbSeconds),
		sizzle: foley.NewSizzle(), blaze: foley.NewBlaze(), spray: foley.NewSpray(), belts: foley.NewBelts(),
	}
}

// Prepare synthesises the clips, which takes a moment. It must come before the first read.
func (m *Mixer) Prepare() {
	m.shots.library = foley.NewLibrary()
	for i := range m.jukebox.decks {
		m.jukebox.decks[i].band = music.NewBand()
	}
}

// SetGains sets each bus's.
func (m *Mixer) SetGains(gains [Buses]float32) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.orders.gains = gains
}

// Set replaces the stage.
func (m *Mixer) Set(s *Stage) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.orders.stage = *s
}

// Load hands over a score, if it is that of the record on the stage.
func (m *Mixer) Load(s *music.Score) {
	m.lock.Lock()
	defer m.lock.Unlock()
	if s.Record == m.orders.stage.Music.Record {
		m.orders.score = s
	}
}

// Play starts an effect. When too many are waiting, it takes the place of a fainter one, if there is any.
func (m *Mixer) Play(s Shot) {
	m.lock.Lock()
	defer m.lock.Unlock()
	o := &m.orders
	if o.queued < len(o.shots) {
		o.shots[o.queued] = s
		o.queued++
		return
	}
	for i, waiting := range &o.shots {
		if waiting.Place.strength() < s.Place.strength() {
			o.shots[i], s = s, waiting
		}
	}
}

// Say has a mouth begin a phrase. It trails off if its place on the stage falls silent.
func (m *Mixer) Say(mouth int, p *foley.Phrase) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.orders.phrases[mouth], m.orders.say[mouth] = *p, true
}

func (m *Mixer) obey() {
	m.lock.Lock()
	defer m.lock.Unlock()
	o := &m.orders
	m.gains, m.stage, m.score = o.gains, o.stage, o.score
	if m.levels[Ambience] == 0 && m.gains[Ambience] == 0 { // so that it costs nothing
		m.stage.Rain, m.stage.Fire, m.stage.Murmur = Place{}, Place{}, Place{}
	}
	m.jukebox.follow(o.stage.Music)
	for _, s := range o.shots[:o.queued] {
		m.shots.start(s)
	}
	for i, say := range o.say {
		// The phrase may come just before the stage that places it.
		if say && o.stage.Mouths[i].strength() > 0 {
			m.mouths[i].Say(&o.phrases[i])
			o.say[i] = false
		}
	}
	o.queued = 0
}

func (m *Mixer) addStage() {
	var block dsp.Stereo
	s, strips, left, right := &m.stage, &m.strips, &block[0], &block[1]
	if !strips.rain.silent(s.Rain) {
		m.rain.Render(&block)
		strips.rain.add(&m.buses[Ambience], s.Rain, gently/2, left, right)
	}
	if !strips.murmur.silent(s.Murmur) {
		m.murmur.Render(&block, s.Crowd)
		strips.murmur.add(&m.buses[Ambience], s.Murmur, gently/2, left, right)
	}
	if !strips.fire.silent(s.Fire) {
		m.fire.Render(left)
		strips.fire.add(&m.buses[Ambience], s.Fire, gently, left)
	}
	if !strips.wheels.silent(s.Wheels) {
		m.wheels.Render(left, s.Speed)
		strips.wheels.add(&m.buses[Effects], s.Wheels, gently, left)
	}
	rush := func(r *foley.Rush, through *strip, p Place) {
		if !through.silent(p) {
			r.Render(left)
			through.add(&m.buses[Effects], p, gently, left)
		}
	}
	rush(m.sizzle, &strips.sizzle, s.Sizzle)
	rush(m.blaze, &strips.blaze, s.Blaze)
	rush(m.spray, &strips.spray, s.Spray)
	rush(m.belts, &strips.belts, s.Belts)
	for i, place := range s.Mouths {
		mouth := &m.mouths[i]
		if place.strength() == 0 {
			mouth.Hush()
		}
		if mouth.Busy() {
			mouth.Render(left)
			mouth.add(&m.buses[Voices], place, 2*gently, left)
		} else {
			mouth.strip = stripAt(place)
		}
	}
}

// Render makes the next block.
func (m *Mixer) Render(out *dsp.Stereo) {
	const fader = 0.15
	m.obey()
	m.buses = [Buses]bus{}
	m.shots.add(&m.buses[Effects])
	m.addStage()
	m.jukebox.add(&m.buses[Music], m.score)
	*out = dsp.Stereo{}
	var room dsp.Mono
	for i := range m.buses {
		b := &m.buses[i]
		from, to := m.levels[i].Glide(m.gains[i], fader)
		out[0].Add(&b.ears[0], from, to)
		out[1].Add(&b.ears[1], from, to)
		room.Add(&b.room, from, to)
	}
	m.reverb.Add(out, &room)
	m.limiter.Limit(out)
}

// FrameBytes is the size of a frame as Read gives it: left and right, as little-endian 32-bit floats.
const FrameBytes = 8

// Read implements io.Reader. It gives a block at most, so that whoever buffers it never runs far ahead.
func (m *Mixer) Read(p []byte) (int, error) {
	if len(m.unread) == 0 {
		var out dsp.Stereo
		m.Render(&out)
		m.unread = m.block[:0]
		for i := range dsp.Block {
			for side := range out {
				m.unread = binary.LittleEndian.AppendUint32(m.unread, math.Float32bits(out[side][i]))
			}
		}
	}
	n := copy(p, m.unread)
	m.unread = m.unread[n:]
	return n, nil
}
