package rig_test

import (
	"fmt"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/look"
	"nightcap/render/rig"
)

func (a *actor) palm(side rig.Side) vec { return a.at(side.Of(rig.Hand), vec{0, -0.07, 0}) }

func TestBothHandsStayOnALoad(t *testing.T) {
	for _, c := range []struct {
		load  rig.Load
		act   rig.Act
		speed float32
		grips [2]vec
	}{
		{rig.Tray, rig.Idle, 0, [2]vec{{0, 0, -0.1}, {0, 0, 0.1}}},
		{rig.Tray, rig.Idle, 3.5, [2]vec{{0, 0, -0.1}, {0, 0, 0.1}}},
		{rig.Mop, rig.Idle, 3.5, [2]vec{{0, rig.MopGrip + 0.19, 0}, {0, rig.MopGrip, 0}}},
		{rig.Mop, rig.Mopping, 0, [2]vec{{0, rig.MopGrip + 0.19, 0}, {0, rig.MopGrip, 0}}},
		{rig.Extinguisher, rig.Spraying, 0, [2]vec{{0, rig.ExtinguisherGrip - 0.12, -0.06}, {0, rig.ExtinguisherGrip, 0}}},
	} {
		for build := range uint8(look.Builds) {
			a := newActor(build, 1)
			a.Load, a.Act, a.Velocity = c.load, c.act, vec{c.speed, 0, 0}
			var worst float32
			a.play(2, func() {
				for side, grip := range c.grips {
					worst = max(worst, a.palm(rig.Side(side)).Sub(mgl32.TransformCoordinate(grip, a.pose.Carry)).Len())
				}
				if up := a.pose.Carry.Col(1); c.load == rig.Tray && up[1] < 0.9999 || c.act == rig.Mopping && a.pose.Carry[13] > 0.01 {
					t.Fatalf("%+v: the load is at %v", c, a.pose.Carry)
				}
			})
			if worst > 0.1 {
				t.Errorf("%+v, build %d: a palm strays %.2f m", c, build, worst)
			}
		}
	}
}

func TestEveryActAndMoodShowsAndBlends(t *testing.T) {
	const fastest = 14 // metres a second
	show := func(name string, set func(a *actor)) {
		a, idle := newActor(1, 2), newActor(1, 2)
		a.dt, idle.dt = 1.0/1000, 1.0/1000
		a.play(a.dt, nil)
		idle.play(a.dt, nil)
		set(a)
		var most float32
		for range 10 {
			a.playSmoothly(t, 0.25, fastest, name)
			idle.play(0.25, nil)
			most = max(most, a.palm(rig.Left).Sub(idle.palm(rig.Left)).Len())
		}
		a.Act, a.Mood, a.Load = rig.Idle, rig.Content, rig.Unladen
		if a.playSmoothly(t, 0.8, fastest, name+", ending"); most < 0.12 || a.pose.Wielding != rig.Idle || a.pose.Flush != 0 {
			t.Errorf("%s moves the left hand %.2f m, and leaves utensil %d and flush %v", name, most, a.pose.Wielding, a.pose.Flush)
		}
	}
	for act := rig.Chopping; act < rig.Acts; act++ {
		show(fmt.Sprint("act ", act), func(a *actor) {
			a.Act, a.ActFor, a.Load = act, 0, map[rig.Act]rig.Load{rig.Mopping: rig.Mop, rig.Spraying: rig.Extinguisher}[act]
		})
	}
	for mood := rig.Restless; mood <= rig.Delighted; mood++ {
		show(fmt.Sprint("mood ", mood), func(a *actor) { a.Mood = mood })
	}
}

func TestTheFaceSoursAsPatienceRunsOut(t *testing.T) {
	corners, knit, flush := float32(1), float32(1), float32(-1)
	for _, patience := range []float32{0.5, 0.3, 0.1} {
		a := newActor(0, 1)
		a.Mood, a.Calm = rig.MoodAt(patience), true
		a.play(1, nil)
		above := func(b, other rig.Bone) float32 { return a.at(b, vec{})[1] - a.at(other, vec{})[1] }
		c, k := above(rig.Corners, rig.Mouth), above(rig.Knit, rig.Brows)
		if c >= min(corners, 0) || k >= knit || a.pose.Flush <= flush {
			t.Errorf("at %v the corners are at %.3f, the brows at %.3f and the flush %.1f", patience, c, k, a.pose.Flush)
		}
		corners, knit, flush = c, k, a.pose.Flush
	}
}

func TestUtensilsMeetTheirWork(t *testing.T) {
	for build := range uint8(look.Builds) {
		nearest := func(act rig.Act, gap func(at vec, p *rig.Pose) float32) float32 {
			a, least := newActor(build, 1), float32(9)
			if a.Act = act; act == rig.Dining {
				a.sit(seats()[2])
			}
			a.play(3, func() { least = min(least, gap(a.pose.Utensil.Col(3).Vec3(), a.pose)) })
			return least
		}
		floor := nearest(rig.Wiping, func(at vec, _ *rig.Pose) float32 { return max(at[1], -at[1]) })
		lips := nearest(rig.Dining, func(at vec, p *rig.Pose) float32 { return at.Sub(p.Lips).Len() })
		if floor > 0.05 || lips > 0.02 {
			t.Errorf("build %d: the cloth is %.3f m from the floor, and the fork %.3f from the lips", build, floor, lips)
		}
	}
}
