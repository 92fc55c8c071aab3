package rig

// Where the deeds expect their work, in metres.
const (
	// StationGap is from the middle of a worker to the edge of their station.
	StationGap = 0.25
	// MessGap is from there to the middle of a mess.
	MessGap = 0.55
	worktop = 0.95 // the top of a board
)

// overWork leans over a station.
func overWork(degrees float32) gesture {
	return gesture{
		hips: vec{0, -0.015, 0}, pelvis: angles{pitch: -9}, chest: angles{pitch: -degrees}, head: angles{pitch: 0.45 * degrees},
		face: expression{purse: 0.4, knit: 0.3}, inRoom: [2]bool{true, true},
	}
}

// pressing is a hand laid flat with its palm at a point and its fingers turned inward.
func pressing(side Side, palm vec, inward, curl float32) reach {
	turn := yaw(-inward * side.Sign()).Mul(palmDown(side))
	return reach{place{palm.Sub(turn.Rotate(side.mirror(vec{0, -0.06, -0.028}))), turn}, 0.7, curl}
}

// blow rises slowly and falls fast, to land as each stroke ends.
func blow(strokes float32) float32 {
	fall := part(0.62, 1, fraction(strokes))
	return ramp(0.02, 0.6, fraction(strokes)) * (1 - fall*fall)
}

// chopping has a knife whose origin is in the fist, and whose blade runs along +X.
func chopping(_ *moment, t float32) deed {
	lift := blow(t / Chopping.Stroke())
	d := deed{gesture: overWork(17 - 3*lift), side: Right}
	d.utensil = place{vec{0.45, worktop + 0.065 + 0.11*lift, 0.12}, yaw(-22).Mul(pitch(38 * lift))}
	fist := d.utensil.then(place{vec{-0.065, 0.04, 0.035}, pitch(35)})
	d.hands = [2]reach{pressing(Left, vec{0.55, worktop + 0.05, -0.12}, 35, 45), {fist, 0.6, 95}}
	return d
}

// rolling has a pin along Z, whose origin is its middle.
func rolling(_ *moment, t float32) deed {
	push := wave(t/(2*Rolling.Stroke()) - 0.25)
	d := deed{gesture: overWork(22 + 8*push), side: Right}
	d.utensil = place{vec{0.56 + 0.09*push, worktop + 0.045, 0}, yaw(0)}
	for side := Left; side <= Right; side++ {
		d.hands[side] = pressing(side, d.utensil.point(side.mirror(vec{-0.02, 0.015, 0.2})), 5, 60)
	}
	return d
}

// circling is a point on a level circle, a number of turns round.
func circling(turns, ahead, across float32) vec {
	return vec{ahead * wave(turns), 0, across * wave(turns+0.25)}
}

// scrubbing has a sponge under the right palm.
func scrubbing(_ *moment, t float32) deed {
	round := circling(t/Scrubbing.Stroke(), 0.045, 0.055)
	d := deed{gesture: overWork(24), side: Right}
	d.chest.yaw, d.shrug = 50*round[2], 0.01+0.15*round[0]
	d.utensil = place{vec{0.56, worktop + 0.04, 0.05}.Add(round), yaw(-20)}
	d.hands = [2]reach{pressing(Left, vec{0.53, worktop + 0.01, -0.17}, 30, 55), pressing(Right, d.utensil.at, 20, 35)}
	return d
}

// wiping is on one knee, with a cloth under the right palm.
func wiping(_ *moment, t float32) deed {
	round := circling(t/(2*Wiping.Stroke()), 0.04, 0.13)
	d := deed{gesture: overWork(42), side: Right}
	d.hips, d.pelvis.pitch, d.head.pitch = vec{0.02, -0.13, 0}, -42, 48
	d.chest.yaw, d.chest.roll = -14, 50*round[2]
	d.utensil = place{vec{0.42, 0.03, 0.15}.Add(round), yaw(0)}
	d.hands = [2]reach{pressing(Left, vec{0.33, 0.42, -0.3}, 30, 35), pressing(Right, d.utensil.at, 10, 15)}
	return d
}

// beating flaps a cloth at a fire from as far back as it can, with the other hand before the face.
func beating(m *moment, t float32) deed {
	lift := blow(t / Beating.Stroke())
	d := deed{side: Right, gesture: gesture{
		hips: vec{-0.05, -0.04, 0}, chest: angles{pitch: mix(-14, 7, lift), yaw: mix(-18, 8, lift)}, head: angles{pitch: 10 - 8*lift, yaw: mix(10, -12, lift)},
		face: expression{open: 0.6, brows: 0.8, knit: -0.8, frown: 0.8}, inRoom: [2]bool{Right: true},
	}}
	palm := mixVec(vec{0.5, worktop + 0.12, 0.1}, vec{0.24, 1.55, m.frame.Shoulder + 0.17}, lift).Add(vec{0.1 * arc(lift), 0, 0})
	d.utensil = place{palm, pitch(85 * lift)}
	flat := pressing(Right, vec{}, 0, 50)
	flat.wrist = d.utensil.then(flat.wrist)
	d.hands = [2]reach{{place{vec{0.3, 0.24, -0.17}, roll(35).Mul(pitch(70)).Mul(palmDown(Left))}, 0.9, 10}, flat}
	return d
}

// tossing heaves with both hands, and follows through.
func tossing(m *moment, t float32) deed {
	up := ramp(0, 0.5*Tossing.Stroke(), t)
	d := deed{gesture: gesture{
		chest: angles{pitch: mix(-14, 4, up)}, head: angles{pitch: 6}, hips: vec{0.04 * up, 0.03*up - 0.03, 0}, heels: [2]float32{8 * up, 22 * up},
		face: expression{open: 0.5, brows: 0.7},
	}}
	for side := Left; side <= Right; side++ {
		at := side.mirror(vec{0.3 + 0.08*up, 0.32 * up, m.frame.Shoulder * (0.7 + 0.4*up)})
		d.hands[side] = reach{place{at, pitch(45 * up).Mul(palmUp(side))}, 0.3, 4}
	}
	return d
}

// catching waits with the knees bent and the hands open.
func catching(m *moment, _ float32) deed {
	d := deed{gesture: gesture{hips: vec{-0.02, -0.06, 0}, chest: angles{pitch: -4}, face: expression{open: 0.5, purse: 0.7, brows: 1}}}
	for side := Left; side <= Right; side++ {
		d.hands[side] = reach{place{side.mirror(vec{0.35, 0.16, m.frame.Shoulder + 0.03}), yaw(15 * side.Sign()).Mul(pitch(120))}, 0.6, 15}
	}
	return d
}

// choosing reads down a menu, whose origin is the foot of its spine and whose pages face -X.
func choosing(m *moment, _ float32) deed {
	line := m.sway(m.now/2.2 + m.own.phase)
	d := deed{side: Left, gesture: gesture{
		head: angles{pitch: -13, yaw: 9 * line, roll: 4 * m.sway(m.now/5)}, face: expression{purse: 0.6, brows: 0.5, knit: -0.3, shut: 0.2},
	}}
	d.utensil = place{vec{0.36, 0.04, 0}, pitch(-32)}
	for side := Left; side <= Right; side++ {
		d.hands[side] = reach{d.utensil.then(place{side.mirror(vec{-0.09, 0.04, 0.2}), yaw(-20 * side.Sign()).Mul(pitch(115))}), 0.4, 45}
	}
	if m.Glass != nil {
		d.hands[Right] = reach{}
	}
	return d
}

// hailing holds the left hand as high as it goes.
func hailing(m *moment, _ float32) deed {
	wag := m.sway(m.now*1.3 + m.own.phase)
	at := vec{0.07, 0.55, -m.frame.Shoulder - 0.15 - 0.03*wag}
	return deed{gesture: gesture{
		chest: angles{roll: 10, pitch: 3}, head: angles{roll: 8, pitch: 5}, shrug: 0.035, face: expression{brows: 0.5},
		hands: [2]reach{Left: {place{at, roll(-12 - 12*wag).Mul(yaw(-70)).Mul(pitch(174))}, 1.2, 3}},
	}}
}

// BiteAt is the share of a stroke of Dining at which the fork is in the mouth.
const BiteAt = 0.5

// dining takes a fork, whose origin is its tip and whose handle runs along -X, from the plate to the lips and back.
func dining(m *moment, t float32) deed {
	const forkGrip = 0.14
	// A sip has the mouth first.
	at, free := fraction(t/Dining.Stroke()), (1-m.calm)*(1-m.busy)
	up := free * (ramp(0.2, BiteAt-0.04, at) - ramp(BiteAt+0.06, 0.85, at))
	chew := free * (1 - ramp(0.15, 0.3, at) + ramp(BiteAt, 0.6, at))
	jaw := wave(m.now * 3.6)
	d := deed{side: Left, gesture: gesture{
		chest: angles{pitch: -13 + 3*up}, head: angles{pitch: -6 + 9*up + chew*jaw}, onHead: [2]bool{Left: true},
		face: expression{open: free*bump(0.3, BiteAt+0.06, at) + chew*(0.16+0.14*jaw), purse: 0.4 * chew, shut: free * bump(0.55, 1, at), brows: up},
	}}
	plate := place{vec{0.52, -0.13, -0.02}, yaw(50).Mul(pitch(-10))}
	d.utensil = plate.mix(place{vec{LipsX + 0.005, LipsY - HeadY - 0.008, 0}, yaw(128).Mul(pitch(18))}, up)
	d.hands[Left] = reach{d.utensil.then(place{vec{-forkGrip - 0.06, -0.01, -0.05}, yaw(15).Mul(pitch(80))}), 0.7, 85}
	return d
}
