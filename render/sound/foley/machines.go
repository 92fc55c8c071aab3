package foley

import "nightcap/render/sound/dsp"

// NewBelts is rubber running over rollers.
func NewBelts() *Rush {
	return &Rush{dice: dsp.DiceOf("belts"), band: dsp.Tuned(170, 2.2), roof: dsp.Tuned(900, 0.7), low: 0.12, high: 0.16, kind: grain{14, 450, 900, 2, 0.99, 0.12}}
}

// motor is a buzz of small knocks, so many a second, each ringing at a pitch. It swells and dies away.
func motor(t *dsp.Take, seconds, rate, hertz, amplitude float64) {
	for at := 0.0; at < seconds; at += 1 / rate {
		t.Strike(at, hertz*t.Between(0.97, 1.03), 0.006, amplitude*min(1, 5*at/seconds+0.05, 5*(1-at/seconds)), 1, 2.1)
	}
}

// servo is an inserter's arm: its claw, and its swing.
func servo(t *dsp.Take) {
	knock(t, 0, t.Between(650, 750), 0.01, 0.6)
	whoosh(t, 0.02, 0.22, 1400, 2400, 0.2)
	t.Chirp(0.03, 380, 620, 0.06, 0.7)
}

func mix(t *dsp.Take) {
	motor(t, 0.5, 48, 210, 0.7)
	for _, at := range [...]float64{0.06, 0.22, 0.38} {
		chink(t, at, t.Between(1700, 1900), 0.02, 0.35)
	}
}

func blend(t *dsp.Take) {
	motor(t, 0.5, 150, 620, 0.6)
	whoosh(t, 0, 0.45, 1800, 2600, 0.3)
}

func slosh(t *dsp.Take) {
	motor(t, 0.5, 60, 130, 0.4)
	whoosh(t, 0, 0.42, 700, 1500, 0.6)
	bubbles(t, 12, 0.05, 0.4, 420, 0.7)
}

// fling is a catch let go, a spring, and the arm against its stop.
func fling(t *dsp.Take) {
	latch(t, 0, 0.5)
	t.Chirp(0.01, 140, 330, 0.09, 1)
	knock(t, 0.07, 190, 0.02, 0.8)
	whoosh(t, 0.05, 0.24, 600, 2200, 0.5)
}

// phone is two bells and a clapper, twice.
func phone(t *dsp.Take) {
	for i := range 16 {
		t.Strike(0.04*float64(i)+0.22*float64(i/8), 1250+330*float64(i%2), 0.06, 1, 1, 2.3)
	}
}

func purchase(t *dsp.Take) {
	knock(t, 0, 150, 0.03, 1)
	coins(t)
	run(t, 0.05, 0.07, 0.08, 7, 12)
}

func sale(t *dsp.Take) {
	run(t, 0, 0.07, 0.08, 12, 7)
	coins(t)
}

// discovery climbs by whole tones.
func discovery(t *dsp.Take) {
	bubbles(t, 8, 0, 0.3, 500, 0.5)
	run(t, 0.05, 0.06, 0.12, 0, 2, 4, 6, 8, 12)
}

func star(t *dsp.Take) {
	run(t, 0, 0.09, 0.3, 7, 12, 16, 19)
	run(t, 0.4, 0.05, 0.14, 24, 28, 31, 28, 31)
}

// vote is a rubber stamp.
func vote(t *dsp.Take) {
	knock(t, 0, 210, 0.02, 1)
	chime(t, 0.02, note(7), 0.06, 0.4)
}

// card is one turned over.
func card(t *dsp.Take) {
	whoosh(t, 0, 0.12, 1500, 3600, 0.6)
	run(t, 0.13, 0.02, 0.22, -3, 2, 6, 9)
}

func crumple(t *dsp.Take) {
	scatter(t, 16, 0, 0.3, func(at, strength float64) { t.Hiss(at, 0.004, 0.012, t.Between(1500, 3400), 1.2, strength) })
}

func fanfare(t *dsp.Take) {
	run(t, 0, 0.09, 0.1, 7, 7, 12)
	run(t, 0.32, 0.02, 0.3, 4, 12, 16, 19)
}
