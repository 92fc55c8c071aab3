package rig

import (
	"github.com/go-gl/mathgl/mgl32"
)

// expression is the face. Its zero value is a calm smile with the eyes open.
type expression struct {
	open, purse float32 // of the mouth, from 0 to 1
	shut        float32 // of the eyes, from 0 to 1
	brows       float32 // 1 is well raised
	knit        float32 // the brows' inner ends: 1 is down in anger, and -1 up in worry
	frown       float32 // from 0, the smile, through a straight mouth to 1
	right, up   float32 // where the eyes look, from -1 to 1
}

// write poses the face's bones on the head.
func (e expression) write(f Frame, bones []mgl32.Mat4) {
	head := &bones[Head]
	// Features stretch about their joints and slide over the face.
	feature := func(b Bone, tall, wide float32, by vec) {
		j := f.Joint(b)
		x, y := by[0], by[1]+j[1]*(1-tall)
		m := &bones[b]
		for i := range 4 {
			m[i], m[4+i], m[8+i] = head[i], head[4+i]*tall, head[8+i]*wide
			m[12+i] = head[12+i] + head[i]*x + head[4+i]*y + head[8+i]*by[2]
		}
	}
	const thinnest, sunk, glance = 0.05, 0.02, 0.0055
	wide, drop := 1-0.45*e.purse, 0.03*e.open
	frown := clamp(e.frown, 0, 1)
	lips := func(b Bone, down, in float32) { feature(b, 1, wide, vec{0.001*e.purse - down*jawSlope - in, -down, 0}) }
	lips(Mouth, -0.005*frown, 0)
	lips(Jaw, drop-0.005*frown, 0)
	lips(Corners, frown*(0.026+drop*0.6), 0)
	lips(Tongue, 0, 0.1*frown) // it does not bend with the lips, so it hides
	brows := clamp(e.brows, -1, 1) * 0.011
	feature(Brows, 1, 1, vec{-brows * 0.25, brows, 0})
	knit := brows - clamp(e.knit, -1, 1)*0.024
	feature(Knit, 1, 1, vec{0.002*max(0, e.knit) - max(0, knit)*0.25, knit, 0})
	// Shut, the lash line is a shallow arc and the rest has sunk into the head.
	gone, tall := ramp(0.75, 1, e.shut)*sunk, mix(1, thinnest, e.shut)
	feature(Lids, mix(1, 0.45, e.shut), 1, vec{0.001 * e.shut, -0.015 * e.shut, 0})
	feature(Eyes, tall, 1, vec{-gone, -0.004 * e.shut, 0})
	feature(Pupils, tall, 1, vec{-gone, e.up*0.003*tall - 0.004*e.shut, e.right * glance})
	for i := range 3 {
		bones[Pupils][8+i] -= head[i] * e.right * glance * faceCurve
	}
}

// gazing breathes, blinks, and turns the head and eyes to what is looked at, or lets them wander.
type gazing struct{ yaw, pitch, eyeYaw, eyePitch spring }

// How far a person turns to look. What lies further round than behindYaw is not looked at.
const (
	furthestYaw   = 72
	furthestPitch = 25
	behindYaw     = 135
)

func (g *gazing) bend(m *moment) {
	right, up := g.aim(m)
	free := 1 - 0.8*m.busy
	turn, tip := g.yaw.follow(m.clock, right, 0.55)*free, g.pitch.follow(m.clock, up, 0.55)*free
	m.stance.chest.yaw += turn * 0.22
	m.stance.head.yaw += turn * 0.66
	m.stance.head.pitch += tip * 0.75
	// The eyes get there first.
	m.face.right = clamp((g.eyeYaw.follow(m.clock, right, 0.1)*free-turn*0.8)/18, -1, 1)
	m.face.up = clamp((g.eyePitch.follow(m.clock, up, 0.1)*free-tip*0.7)/12, -1, 1)

	breath := m.sway(m.now/3.8 + m.own.phase)
	m.stance.chest.pitch += 0.8 * breath
	m.stance.head.pitch -= 0.6 * breath
	m.stance.shrug += 0.003 * breath

	const every, blink = 3.4, 0.2
	slot := m.now/every + m.own.phase
	at := noise(m.own.seed+2, int64(slot)) * (every - blink)
	m.face.shut = max(m.face.shut, min(1, 1.3*bump(at, at+blink, fraction(slot)*every)))
}

func (*gazing) reach(*moment) {}

// aim is the direction in which the person wants to look, from straight ahead.
func (*gazing) aim(m *moment) (right, up float32) {
	if m.LookAt == nil {
		const dwell = 2.9
		n := int64(m.now/dwell + m.own.phase*7)
		idle := (1 - part(0, 1, m.Velocity.Len())) * (1 - m.calm)
		across := 2*noise(m.own.seed+3, n) - 1
		return idle * 30 * across * across * across, idle * (7*noise(m.own.seed+4, n) - 4)
	}
	to := m.stance.world().local(*m.LookAt).Sub(m.stance.hips).Sub(vec{0, EyeY - HipsY, 0})
	right, up = bearingOf(yaw(-m.turned).Rotate(to)), degrees(to[1], root(to[0]*to[0]+to[2]*to[2]))
	seen := 1 - ramp(behindYaw-20, behindYaw, max(right, -right))
	return seen * clamp(right, -furthestYaw, furthestYaw), seen * clamp(up, -furthestPitch, furthestPitch)
}
