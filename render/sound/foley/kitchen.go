package foley

import (
	"math"

	"nightcap/render/sound/dsp"
)

// china is a plate, which rings lower and for less long than a glass.
func china(t *dsp.Take, at, decay, amplitude float64) {
	t.Strike(at, t.Between(1050, 1350), decay, amplitude, 1, 1.72, 2.61, 3.7)
	t.Hiss(at, 0.0006, 0.003, 3800, 0.9, 0.5*amplitude)
}

// bubbles is water that is stirred.
func bubbles(t *dsp.Take, n int, from, seconds, low, amplitude float64) {
	scatter(t, n, from, seconds, func(at, strength float64) {
		hertz := low * t.Between(1, 2.6)
		t.Chirp(at, hertz, 1.5*hertz, t.Between(0.004, 0.011), amplitude*strength)
	})
}

// whoosh is a band of noise that moves from one frequency to another, and is loudest on the way.
func whoosh(t *dsp.Take, at, seconds, from, to, amplitude float64) {
	const steps = 7
	for i := range steps {
		along := (float64(i) + 0.5) / steps
		t.Hiss(at+seconds*float64(i)/steps, seconds/steps, seconds/steps, from*math.Pow(to/from, along), 1.6, amplitude*math.Sin(math.Pi*along))
	}
}

func pickUp(t *dsp.Take) {
	t.Chirp(0, 330, t.Between(700, 800), 0.018, 1)
	t.Hiss(0, 0.008, 0.015, 2200, 0.8, 0.15)
}

func pickUpPlate(t *dsp.Take) {
	pickUp(t)
	china(t, 0.012, 0.035, 0.4)
}

func putFood(t *dsp.Take) {
	t.Chirp(0, t.Between(380, 440), 170, 0.02, 1)
	t.Hiss(0, 0.003, 0.016, 1100, 0.9, 0.45)
}

// putPlate lands on its foot, and rocks to rest.
func putPlate(t *dsp.Take) {
	knock(t, 0, 250, 0.014, 1)
	for i, at := range [...]float64{0, 0.05, 0.085, 0.11} {
		china(t, at, 0.05, 0.7/float64(1+2*i))
	}
}

func putTool(t *dsp.Take) {
	knock(t, 0, 170, 0.02, 1)
	t.Strike(0, 520, 0.08, 0.7, 1, 1.58, 2.43, 3.9)
}

func combine(t *dsp.Take) {
	putFood(t)
	t.Chirp(0.06, 440, 660, 0.02, 0.7)
	t.Chirp(0.12, 660, 990, 0.03, 0.7)
}

func toss(t *dsp.Take) { whoosh(t, 0, 0.24, 500, 2200, 1) }

func catch(t *dsp.Take) {
	clap(t)
	t.Chirp(0, 240, 120, 0.022, 1.2)
}

func splat(t *dsp.Take) {
	t.Chirp(0, 200, 80, 0.03, 1)
	t.Hiss(0, 0.003, 0.035, 1300, 0.8, 0.7)
	bubbles(t, 8, 0.01, 0.2, 600, 0.45)
}

func topple(t *dsp.Take) {
	scatter(t, 22, 0, 0.95, func(at, strength float64) {
		china(t, at, t.Between(0.03, 0.07), strength)
		knock(t, at, t.Between(190, 320), 0.015, 0.6*strength)
	})
}

func bin(t *dsp.Take) {
	t.Hiss(0, 0.02, 0.04, 2400, 0.7, 0.3)
	t.Chirp(0.03, 170, 85, 0.05, 1)
	t.Strike(0.17, 310, 0.08, 0.8, 1, 1.47, 2.09, 3.3, 4.6)
}

func done(t *dsp.Take) { chime(t, 0, 1174.66, 0.06, 1) }

// ding is an oven's timer.
func ding(t *dsp.Take) { t.Strike(0, 2093, 0.26, 1, 1, 1.002, 2.4, 3.1) }

func warning(t *dsp.Take) {
	for _, at := range [...]float64{0, 0.075} {
		t.Strike(at, 1480, 0.018, 1, 1, 2, 3)
	}
}

func scorch(t *dsp.Take) {
	t.Hiss(0, 0.03, 0.13, 3200, 0.7, 0.5)
	chime(t, 0, 233.08, 0.07, 0.8)
	chime(t, 0.13, 174.61, 0.12, 1)
}

func ignite(t *dsp.Take) {
	t.Chirp(0.04, 60, 120, 0.12, 1)
	whoosh(t, 0, 0.55, 180, 1100, 1)
	scatter(t, 14, 0.2, 0.7, func(at, strength float64) { t.Hiss(at, 0.0008, 0.006, t.Between(1200, 3600), 1.5, strength) })
}

func douse(t *dsp.Take) {
	t.Chirp(0, 160, 70, 0.05, 0.8)
	t.Hiss(0, 0.015, 0.12, 4200, 0.8, 0.7)
	whoosh(t, 0, 0.7, 3400, 900, 0.5)
}

func sparkle(t *dsp.Take) {
	for i, hertz := range [...]float64{1568, 2093, 2637} {
		chime(t, 0.05*float64(i), hertz, 0.07, 1)
	}
}

func bump(t *dsp.Take) {
	t.Chirp(0, t.Between(180, 220), 90, 0.035, 1)
	t.Hiss(0, 0.006, 0.03, 700, 0.7, 0.35)
}

func squelch(t *dsp.Take) {
	t.Chirp(0, 170, 100, 0.02, 0.7)
	whoosh(t, 0, 0.15, 600, 1900, 0.6)
	bubbles(t, 9, 0.03, 0.16, 450, 1)
}

func chop(t *dsp.Take) {
	t.Hiss(0, 0.006, 0.006, 3000, 1, 0.4)
	knock(t, 0.012, t.Between(420, 500), 0.013, 1)
}

func roll(t *dsp.Take) {
	whoosh(t, 0, 0.3, 190, 300, 1)
	scatter(t, 4, 0.02, 0.26, func(at, strength float64) { knock(t, at, t.Between(300, 380), 0.01, 0.7*strength) })
}

func scrub(t *dsp.Take) {
	whoosh(t, 0, 0.22, 1800, 3000, 0.4)
	bubbles(t, 14, 0.02, 0.24, 550, 1)
}

// rub ends in the squeak of a clean floor.
func rub(t *dsp.Take) {
	whoosh(t, 0, 0.24, 900, 1700, 1)
	t.Chirp(0.15, 1300, t.Between(1900, 2300), 0.02, 0.5)
}

func swab(t *dsp.Take) {
	whoosh(t, 0, 0.3, 1500, 650, 1)
	bubbles(t, 10, 0.04, 0.28, 380, 0.9)
}

func beat(t *dsp.Take) {
	t.Chirp(0, 170, 80, 0.03, 1)
	t.Hiss(0, 0.004, 0.03, t.Between(600, 850), 0.7, 1)
}

// Rush is a noise that goes on: a band that wavers, and a patter over it.
type Rush struct {
	dice       dsp.Dice
	band, roof dsp.Filter
	low, high  float64 // its level
	waver      drift
	kind       grain
	patter     grains
}

// NewSizzle is fat in a pan.
func NewSizzle() *Rush {
	return &Rush{dice: dsp.DiceOf("sizzle"), band: dsp.Tuned(4300, 0.8), roof: dsp.Tuned(7000, 0.7), low: 0.04, high: 0.065, kind: grain{90, 2200, 6000, 2, 0.985, 0.4}}
}

// NewBlaze is a station on fire.
func NewBlaze() *Rush {
	return &Rush{dice: dsp.DiceOf("blaze"), band: dsp.Tuned(260, 0.5), roof: dsp.Tuned(2500, 0.7), low: 0.3, high: 0.6, kind: grain{35, 800, 4200, 1.6, 0.99, 0.9}}
}

// NewSpray is an extinguisher.
func NewSpray() *Rush {
	return &Rush{dice: dsp.DiceOf("spray"), band: dsp.Tuned(2100, 0.45), roof: dsp.Tuned(5500, 0.7), low: 0.16, high: 0.2, kind: grain{25, 500, 1400, 2, 0.995, 0.4}}
}

// Render makes the next block.
func (r *Rush) Render(out *dsp.Mono) {
	from, to := r.waver.next(&r.dice, r.low, r.high, 0.2)
	for i := range out {
		out[i] = r.roof.Low(r.band.Band(r.dice.Noise())) * (from + (to-from)*float32(i)/dsp.Block)
	}
	r.patter.add(out, &r.dice, r.kind)
}
