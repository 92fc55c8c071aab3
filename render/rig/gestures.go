package rig

// waving uses the left hand, since the right may be full.
func waving(f Frame, t float32) gesture {
	swing, trail := wave(t*2.4), wave(t*2.4-0.12)
	at := vec{0.11, 0.43 - 0.045*swing, -f.Shoulder - 0.23 - 0.07*swing}
	return gesture{
		chest: angles{roll: 9 - 1.5*swing, pitch: 2}, head: angles{roll: 9, pitch: 3}, shrug: 0.015,
		face:  expression{open: 0.45, brows: 0.9},
		hands: [2]reach{Left: {place{at, roll(-20 - 26*trail).Mul(yaw(-70)).Mul(pitch(168))}, 1.2, 2}},
	}
}

// cheering pumps both fists overhead.
func cheering(f Frame, t float32) gesture {
	pump, sway := wave(t*2), wave(t)
	g := gesture{
		chest: angles{roll: 6 * sway, pitch: 7 + 3*pump}, head: angles{roll: 4 * sway, pitch: 9 + 3*pump}, shrug: 0.025 + 0.018*pump,
		face: expression{open: 0.85 + 0.15*pump, shut: 1, brows: 1},
		hips: vec{0, 0.045*pump - 0.02, 0}, heels: [2]float32{14 + 14*pump, 14 + 14*pump},
	}
	for side := Left; side <= Right; side++ {
		at := side.mirror(vec{0.1, 0.48 + 0.055*pump, f.Shoulder + 0.21})
		g.hands[side] = reach{place{at, roll(16 * side.Sign()).Mul(pitch(158))}, 1.2, 100}
	}
	return g
}

// clapping swings the hands wide and turns from side to side, to be seen from behind.
func clapping(f Frame, t float32) gesture {
	apart := root(0.501+0.5*wave(t*2.8)) - 0.03
	g := gesture{
		chest: angles{roll: 4 * wave(t*0.7), yaw: 30 * wave(t*0.4), pitch: 4 * apart}, head: angles{roll: 5 * wave(t*0.7), yaw: -18 * wave(t*0.4), pitch: 1 + 4*apart},
		shrug: 0.025 * (1 - apart), face: expression{open: 0.5, brows: 0.8},
	}
	for side := Left; side <= Right; side++ {
		at := side.mirror(vec{0.26 + 0.2*f.Belly - 0.07*apart, 0.15 + 0.04*apart, 0.03 + 0.4*apart*apart})
		g.hands[side] = reach{place{at, yaw(24 * apart * side.Sign()).Mul(pitch(125))}, 1.5, 4}
	}
	return g
}

// shrugging turns up both palms, and lifts the shoulders twice.
func shrugging(f Frame, t float32) gesture {
	up := 0.6 + 0.4*wave(t*0.9-0.2)
	g := gesture{
		chest: angles{roll: -3 * up, pitch: 3}, head: angles{roll: 16 * up, yaw: 7 * wave(t*1.3), pitch: -2}, shrug: 0.07 * up,
		face: expression{purse: 0.7, brows: 1, shut: 0.3},
	}
	for side := Left; side <= Right; side++ {
		at := side.mirror(vec{0.15, 0.14*up - 0.02, f.Shoulder + 0.24 + 0.04*up})
		g.hands[side] = reach{place{at, yaw(58 * side.Sign()).Mul(palmUp(side))}, 0.1, 10}
	}
	return g
}

// palmUp is a level hand with its fingers forward.
func palmUp(side Side) quat { return roll(90 * side.Sign()).Mul(pitch(90)) }

// palmDown is the same turned over.
func palmDown(side Side) quat { return palmUp(1 - side) }

// akimbo is a hand on its hip.
func akimbo(f Frame, side Side) reach {
	return reach{place{side.mirror(vec{0.01, -0.185, f.Waist + 0.055}), roll(24 * side.Sign()).Mul(pitch(30))}, 1.1, 45}
}

// onBelly lays a hand across the stomach.
func onBelly(f Frame, side Side) reach {
	return reach{place{side.mirror(vec{f.Belly + 0.03, -0.07, 0.13}), yaw(-70 * side.Sign()).Mul(pitch(80))}, 0.8, 18}
}

// laughing throws the head back, holds the belly, and then doubles over and slaps the air.
func laughing(f Frame, t float32) gesture {
	shake, over := wave(t*4.5), ramp(1, 1.45, t)
	slap := wave(t * 2.25)
	return gesture{
		chest: angles{roll: 5 * wave(t*0.8), pitch: mix(17, -20, over) + 3*shake}, head: angles{roll: -6 * over, pitch: mix(24, 6, over) + 4*shake},
		shrug: 0.022 + 0.016*shake, face: expression{open: 0.85 + 0.15*shake, shut: 1, brows: 1},
		hips: vec{mix(0.03, -0.05, over), -0.03 - 0.03*over + 0.006*shake, 0}, pelvis: angles{pitch: mix(4, -10, over)},
		hands: [2]reach{
			{place{vec{0.26, 0.1 + (0.04+0.08*over)*slap, -f.Shoulder - 0.17}, yaw(-25).Mul(pitch(110 + 25*slap)).Mul(yaw(60))}, 0.6, 12},
			onBelly(f, Right),
		},
	}
}

// dancing points at the ceiling with each hand in turn, and swings the hips.
func dancing(f Frame, t float32) gesture {
	swing, dip := wave(t*0.95), 0.5+0.5*wave(t*1.9+0.25)
	swing *= 1.5 - swing*swing/2
	g := gesture{
		chest: angles{roll: -9 * swing, yaw: -14 * swing, pitch: 2 - 5*dip}, head: angles{roll: 12 * swing, yaw: 24 * swing, pitch: 8 - 12*dip},
		shrug: 0.02 * (1 - dip), face: expression{open: 0.55, shut: 0.3, brows: 0.8},
		hips: vec{0, -0.04 - 0.07*dip, 0.075 * swing}, pelvis: angles{roll: -6 * swing, yaw: 10 * swing},
	}
	for side := Left; side <= Right; side++ {
		up := 0.5 + 0.5*swing*side.Sign()
		at := mixVec(vec{f.Belly + 0.07, -0.06, f.Shoulder + 0.02}, vec{0.1, 0.46, f.Shoulder + 0.25}, up).Add(vec{0.1 * arc(up), 0, 0})
		g.hands[side] = reach{place{side.mirror(at), roll(30 * up * side.Sign()).Mul(pitch(mix(75, 165, up)))}, 1.1, 100}
		g.signs[side].index, g.heels[side] = up, 22*(1-up)
	}
	return g
}

// bowing bends low, with one arm across the waist and the other swept out.
func bowing(f Frame, t float32) gesture {
	low := ramp(0.3, 0.9, t) * (1 - ramp(1.55, 2.2, t))
	return gesture{
		chest: angles{pitch: 5 - 41*low}, head: angles{pitch: 4 - 18*low}, face: expression{shut: low, brows: 0.6},
		hips: vec{-0.1 * low, -0.03 * low, 0}, pelvis: angles{pitch: -24 * low},
		hands: [2]reach{
			{place{vec{0.14 - 0.16*low, 0.12 - 0.1*low, -f.Shoulder - 0.38}, roll(70).Mul(pitch(20))}, 0.1, 8},
			onBelly(f, Right),
		},
	}
}

// pointing jabs a finger straight ahead, from a body turned side-on so that it shows from behind.
func pointing(f Frame, t float32) gesture {
	const turn = 24
	jab := bump(0.5, 0.9, t) + bump(0.9, 1.3, t)
	arm := yaw(-turn - 10).Mul(pitch(16))
	at := vec{0, ShoulderY - ChestY, -f.Shoulder}.Add(arm.Rotate(vec{0.43 - 0.1*jab, 0.03 * jab, 0}))
	return gesture{
		chest: angles{yaw: turn, pitch: -7 + 4*jab}, head: angles{roll: 5, yaw: -turn - 4, pitch: 8}, face: expression{open: 0.6, purse: 0.5, brows: 1},
		hips: vec{0.03, -0.02, 0}, heels: [2]float32{Right: 16},
		hands: [2]reach{{place{at, arm.Mul(pitch(90 + 16*jab)).Mul(yaw(25))}, 0.4, 115}, akimbo(f, Right)},
		signs: [2]sign{Left: {index: 1}},
	}
}

// approving puts up both thumbs, wide of the body, and nods.
func approving(f Frame, t float32) gesture {
	push := bump(0.35, 0.95, t) + bump(0.95, 1.55, t)
	g := gesture{
		chest: angles{roll: 5, pitch: 7 - 5*push}, head: angles{roll: 9, pitch: 2 - 11*push}, shrug: 0.015,
		face: expression{open: 0.55, shut: ramp(0.4, 0.6, t) - ramp(1.5, 1.7, t), brows: 0.9}, hips: vec{0, -0.012 - 0.025*push, 0},
	}
	for side := Left; side <= Right; side++ {
		at := side.mirror(vec{0.24 + 0.08*push, 0.17 + 0.04*push, f.Shoulder + 0.17})
		g.hands[side] = reach{place{at, yaw(22 * side.Sign()).Mul(pitch(98 - 10*push))}, 0.4, 125}
		g.signs[side].thumb = 1
	}
	return g
}

// adoring makes a heart of both hands before the chest, rocks, and then throws the arms wide to let it go.
func adoring(f Frame, t float32) gesture {
	rock, wide := wave(t*0.9), ramp(1.25, 1.7, t)
	g := gesture{
		chest: angles{roll: 8 * rock, pitch: 2 + 7*wide}, head: angles{roll: 12 * rock, pitch: 10*wide - 3}, shrug: 0.03,
		face: expression{open: 0.2 + 0.4*wide, purse: 1 - wide, shut: 1 - wide, brows: 1}, hips: vec{0, -0.015, -0.025 * rock},
	}
	for side := Left; side <= Right; side++ {
		cupped := reach{place{side.mirror(vec{0.24 + 0.3*f.Belly, 0.05, 0.05}), roll(16 * side.Sign()).Mul(pitch(162))}, 1.2, 80}
		open := reach{place{side.mirror(vec{0.2, 0.27, f.Shoulder + 0.31}), yaw(50 * side.Sign()).Mul(pitch(125))}, 0.6, 5}
		g.hands[side] = cupped.mix(open, wide)
	}
	return g
}

// despairing drops the face into the left palm, and shakes the head.
func despairing(f Frame, t float32) gesture {
	sunk := ramp(0.3, 0.7, t)
	return gesture{
		chest: angles{roll: -4 * sunk, pitch: 4 - 17*sunk}, head: angles{roll: -5, yaw: 13*wave(t*1.1)*ramp(0.6, 1, t) - 8, pitch: 5 - 24*sunk},
		shrug: -0.012 * sunk, face: expression{purse: 0.9, shut: 1, brows: -1}, hips: vec{-0.02, -0.025, 0}.Mul(sunk),
		hands:  [2]reach{{place{vec{0.222, 0.085, -0.095}, yaw(-14).Mul(roll(28)).Mul(yaw(80)).Mul(pitch(180))}, 0.35, 16}, akimbo(f, Right)},
		onHead: [2]bool{Left: true},
	}
}
