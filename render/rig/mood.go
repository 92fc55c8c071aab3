package rig

// Mood is how a diner takes their visit.
type Mood uint8

// The moods.
const (
	Content Mood = iota
	Restless
	Cross
	Furious
	Delighted
	moods
)

// MoodAt is that of someone with a share of their patience left.
func MoodAt(patience float32) Mood {
	switch {
	case patience < 0.15:
		return Furious
	case patience < 0.35:
		return Cross
	case patience < 0.6:
		return Restless
	}
	return Content
}

// tempers gives each mood its pose and how red it makes the face. They run on the bar's clock, from a person's own phase.
var tempers = [moods]struct {
	at    func(m *moment, t float64) gesture
	flush float32
}{Restless: {fidgeting, 0}, Cross: {sulking, 0.4}, Furious: {raging, 1}, Delighted: {beaming, 0}}

// feeling shows a mood. It is the first layer, so any other may have the hands.
type feeling struct {
	weights [moods]float32
	poses   [moods]gesture
	flush   float32
}

func (f *feeling) bend(m *moment) {
	f.flush = 0
	for mood := Restless; mood < moods; mood++ {
		if m.slide(&f.weights[mood], share(mood == m.Mood), 0.6); f.weights[mood] > 0 {
			w := ease(f.weights[mood])
			f.poses[mood] = tempers[mood].at(m, m.now+60*m.own.phase)
			f.poses[mood].bend(m, w)
			f.flush += w * tempers[mood].flush
		}
	}
}

func (f *feeling) reach(m *moment) {
	for mood, weight := range f.weights {
		if weight > 0 {
			f.poses[mood].reach(m, ease(weight))
		}
	}
}

// tapping raises the toes of one foot and drops them, so many times a second.
func tapping(m *moment, t, rate float64) (heels [2]float32) {
	heels[m.own.lead] = -13 * (1 + wave(t*rate)) * (1 - m.calm)
	return heels
}

// fidgeting taps a foot, and looks at the left wrist every few seconds.
func fidgeting(m *moment, t float64) gesture {
	at := fraction(t / 5)
	look := mix(ramp(0, 0.1, at)-ramp(0.42, 0.54, at), 1, m.calm)
	watch := reach{place{vec{0.3, 0.1, -0.04}, yaw(68).Mul(palmDown(Left))}, 1.6, 90}
	g := gesture{
		chest: angles{pitch: -3 * look}, head: angles{pitch: -20 * look, yaw: 16 * (1 - look) * m.sway(t/2.5), roll: -5 * look},
		face: expression{frown: 0.5, knit: -0.7, shut: 0.25 * look}, heels: tapping(m, t, 1.8),
	}
	g.hands = [2]reach{m.stance.hands[Left].mix(watch, look), akimbo(m.frame, Right).mix(m.stance.hands[Right], m.stance.seated)}
	return g
}

// sulking folds the arms, glowers, and sighs.
func sulking(m *moment, t float64) gesture {
	sigh := bump(0, 0.3, fraction(t/4)) * (1 - m.calm)
	g := gesture{
		chest: angles{pitch: 4 + 3*sigh}, head: angles{pitch: -8 + 6*sigh, yaw: 8 * sigh * wave(t*2)}, shrug: 0.012 + 0.025*sigh,
		face: expression{frown: 0.9, knit: 0.8, brows: -0.2, shut: 0.28}, heels: tapping(m, t, 2.8),
	}
	for side := Left; side <= Right; side++ {
		over := share(side == m.own.lead)
		at := side.mirror(vec{m.frame.Belly*0.8 + 0.075 + 0.045*over, 0.055 - 0.065*over, -0.04})
		g.hands[side] = reach{place{at, yaw(-100 * side.Sign()).Mul(pitch(98))}, 0.9, 35}
	}
	return g
}

// raging shakes both fists, stamps and shouts.
func raging(m *moment, t float64) gesture {
	pound, shout := m.sway(t*2.6), 0.5+0.5*m.sway(t*1.3)
	g := gesture{
		chest: angles{pitch: -8, yaw: 6 * pound}, head: angles{pitch: 5 + 3*shout, yaw: 4 * m.sway(t*6)}, shrug: 0.035,
		face: expression{frown: 1, knit: 1, open: 0.25 + 0.6*shout, shut: 0.12}, hips: vec{0, -0.03 + 0.012*m.sway(t*5.2), 0},
	}
	for side := Left; side <= Right; side++ {
		up := 0.5 + 0.5*pound*side.Sign()
		at := side.mirror(vec{0.27 - 0.04*up, 0.12 + 0.17*up, m.frame.Shoulder + 0.12})
		g.hands[side], g.heels[side] = reach{place{at, pitch(120 + 40*up)}, 0.5, 125}, 24*(1-up)
	}
	return g
}

// beaming grins, rocks the head and pats the belly.
func beaming(m *moment, t float64) gesture {
	g := gesture{
		chest: angles{pitch: 5, roll: 2 * m.sway(t*1.2)}, head: angles{pitch: 5, roll: 7 * m.sway(t*1.2)},
		face:  expression{open: 0.55, brows: 1, shut: ramp(0.3, 0.6, m.sway(t/3))},
		hands: [2]reach{Left: onBelly(m.frame, Left)},
	}
	g.hands[Left].wrist.at[0] += 0.015 * (1 + m.sway(t*2.4))
	return g
}
