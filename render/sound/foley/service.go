package foley

import (
	"math"

	"nightcap/render/sound/dsp"
)

// note is so many semitones above the C above middle C.
func note(semitones float64) float64 { return 523.25 * math.Exp2(semitones/12) }

// run plays notes at an even pace.
func run(t *dsp.Take, at, every, decay float64, semitones ...float64) {
	for i, s := range semitones {
		chime(t, at+every*float64(i), note(s), decay, 0.8)
	}
}

func apron(t *dsp.Take) {
	whoosh(t, 0, 0.16, 900, 2400, 0.7)
	whoosh(t, 0.19, 0.1, 1500, 3400, 1)
}

func ready(t *dsp.Take) { run(t, 0, 0.08, 0.08, 0, 7) }

// callers is a two-tone door chime.
func callers(t *dsp.Take) { run(t, 0, 0.3, 0.26, 4, 0) }

// beckon is a whistle for the waiter.
func beckon(t *dsp.Take) {
	t.Chirp(0, 900, 1500, 0.035, 0.8)
	t.Chirp(0.16, 1000, 1900, 0.06, 1)
}

func pencil(t *dsp.Take) {
	for i, at := range [...]float64{0, 0.08, 0.15, 0.26, 0.33, 0.42} {
		t.Hiss(at, 0.02, 0.014, t.Between(2600, 3000)+900*float64(i%2), 2.5, t.Between(0.6, 1))
	}
	knock(t, 0.52, 620, 0.012, 0.6)
}

func delivery(t *dsp.Take) {
	putPlate(t)
	run(t, 0.07, 0.07, 0.1, 7, 12)
}

// till is its key, its bell, its drawer and the change.
func till(t *dsp.Take) {
	latch(t, 0, 0.7)
	t.Hiss(0.03, 0.04, 0.03, 1500, 1, 0.3)
	t.Strike(0.11, 2637, 0.2, 1, 1, 1.004, 1.5, 2.3)
	knock(t, 0.3, 210, 0.02, 0.6)
	scatter(t, 7, 0.3, 0.3, func(at, strength float64) { chink(t, at, t.Between(3100, 4600), 0.05, 0.6*strength) })
}

func tick(t *dsp.Take) { knock(t, 0, 1000, 0.013, 1) }

func tock(t *dsp.Take) { knock(t, 0, 740, 0.014, 1) }

func dayWon(t *dsp.Take) {
	run(t, 0, 0.11, 0.12, -5, 0, 4, 7)
	run(t, 0.52, 0.015, 0.28, -12, 0, 4, 7, 12)
}

func runWon(t *dsp.Take) {
	for i, root := range [...]float64{-4, -2} {
		run(t, 0.55*float64(i), 0.11, 0.14, root-12, root, root+4, root+7)
	}
	run(t, 1.1, 0.02, 0.42, -12, -5, 0, 4, 7, 12)
	run(t, 1.35, 0.07, 0.18, 12, 16, 19, 24, 19, 24)
}

// runLost sags by semitones, on to a minor chord.
func runLost(t *dsp.Take) {
	for i, s := range [...]float64{-5, -6, -7} {
		t.Strike(0.33*float64(i), note(s), 0.15, 1, 0.5, 1, 1.5, 2, 3)
	}
	run(t, 1, 0.025, 0.36, -20, -13, -8, -5)
}
