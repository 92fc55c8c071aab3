package scene

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/figure"
	"nightcap/render/rig"
	"nightcap/render/view"
)

// wardrobe never changes once it is made, so every scene can have the same one.
var wardrobe = sync.OnceValue(figure.NewWardrobe)

// worker is what must be remembered of someone to ease them into their apron and their work.
type worker struct {
	begun   bool
	seconds float64
	apron   float32    // from 0 to 1
	stepped space.Spot // from where they are to where they are drawn
	load    handful
	busy    bool    // throwing or catching, when last posed
	reached float64 // until when their hands go out
}

// handful tells one load from the next.
type handful struct {
	top          state.ID
	goods, parts int
}

func handfulOf(w *state.World, who state.ID) handful {
	top, good, _ := w.TopOf(who)
	return handful{top, len(w.GoodsIn(who)), len(good.Parts)}
}

// labour adds what a worker carries and does to their input.
func labour(m Moment, who state.ID, a *actor, in *rig.Input) {
	const recent, tying = 0.3, 0.25 // seconds
	w, k := m.World, &a.worker
	dt := float32(max(0, m.Seconds-k.seconds))
	settled := !k.begun || dt > recent
	if k.begun, k.seconds = true, m.Seconds; settled {
		dt = 1
	}
	employed, step := w.Workers.Has(who), -dt/tying
	if employed {
		step = -step
	}
	k.apron = unit(k.apron + step)

	var approach space.Spot
	if employed && w.Running() {
		in.Load = rig.LoadOf(w, who)
		approach = work(m, who, a, in)
		busy, load := juggle(m, who, a, in), handfulOf(w, who)
		if load != k.load && !settled && !busy && !k.busy {
			k.reached = m.Seconds + rig.ReachSeconds
		}
		k.load, k.busy, in.Reaching = load, busy, m.Seconds < k.reached && k.reached-m.Seconds < recent
	}
	k.stepUp(in, approach, dt, settled)
}

// stepUp walks the figure to where its hands reach the work, which the rules let it do from further off, and back.
func (k *worker) stepUp(in *rig.Input, goal space.Spot, dt float32, settled bool) {
	const fastest, perSecond, there = 3, 14, 0.002
	gap := goal.Sub(k.stepped)
	if far := gap.Len(); settled || far < there {
		k.stepped = goal
	} else if dt > 0 {
		step := gap.Mul(min(1, perSecond*dt, fastest*dt/far))
		k.stepped, in.Velocity = k.stepped.Add(step), in.Velocity.Add(space.Lift(step.Mul(1/dt), 0))
	}
	in.Pos = in.Pos.Add(space.Lift(k.stepped, 0))
}

// work turns someone to their work, and returns how far they should step towards it.
func work(m Moment, who state.ID, a *actor, in *rig.Input) space.Spot {
	const sprayGap, mopGap, furthest = 0.9, 0.75, 1.3
	w, from := m.World, space.Floor(in.Pos)
	act, link := rig.Labour(w, who)
	if act == rig.Idle {
		return space.Spot{}
	}
	in.Act, in.ActFor = act, m.since(link.Since)
	if !standsStill(w, who, in.Velocity) {
		if act == rig.Wiping {
			in.Act = rig.Idle // nobody walks on their knees
		}
		return space.Spot{}
	}
	var gap, wanted float32
	var away space.Spot
	if mess, ok := w.Messes.Get(link.To); ok {
		a.gaze, gap, away, wanted = space.Lift(mess.At, 0), space.Apart(from, mess.At), in.Heading.Dir().Mul(-1), rig.MessGap
		if gap > 0.1 {
			away = from.Sub(mess.At).Mul(1 / gap)
		}
	} else if around := w.Around(who); around.Station(link.To) != "" {
		top := around.Top(link.To)
		gap, away = top.Gap(from)
		a.gaze, wanted = space.Lift(around.Piece(link.To).At, top.Top), rig.StationGap
	} else {
		return space.Spot{}
	}
	switch act {
	case rig.Spraying:
		wanted = sprayGap
	case rig.Mopping:
		wanted = mopGap
	default:
	}
	// A step back might be into something.
	step := away.Mul(-mgl32.Clamp(gap-wanted, 0, furthest))
	if toward := space.Floor(a.gaze).Sub(from).Sub(step); toward.Len() > 0.1 {
		in.Heading = space.HeadingOf(toward)
	}
	in.LookAt = &a.gaze
	return step
}

// juggle adds a throw or a catch to someone's input, and reports whether there is one.
func juggle(m Moment, who state.ID, a *actor, in *rig.Input) (busy bool) {
	for _, id := range m.World.Airborne() {
		f := m.World.Goods.At(id).Flight
		var toward space.Vec
		switch since := m.since(f.Since); {
		case f.By == who && since < rig.Tossing.Stroke():
			in.Act, in.ActFor, toward = rig.Tossing, since, f.To.Sub(f.From)
		case f.Target == who && in.Act == rig.Idle:
			in.Act, in.ActFor, toward = rig.Catching, since, f.From.Sub(f.To)
		default:
			continue
		}
		busy, a.gaze, in.LookAt = true, f.At(m.Seconds), &a.gaze
		if standsStill(m.World, who, in.Velocity) && space.Floor(toward).Len() > 0 {
			in.Heading = space.HeadingOf(space.Floor(toward))
		}
	}
	return busy
}

// addGear adds the apron and the utensil of someone who has just been posed.
func (s *Scene) addGear(m Moment, who state.ID, a *actor, fade float32) {
	pose := a.pose
	if tied := a.worker.apron; tied > 0 {
		s.add(view.Object{Model: wardrobe().Apron(a.look), Transform: pose.Transform, Bones: pose.Bones, Fade: max(fade, 1-tied)})
		if shaking := pose.Shaker.Col(1).Len() > 0.02; shaking && !m.World.Mixes.Has(who) {
			s.add(view.Object{Model: s.Pantry.Shaker(), Transform: pose.Shaker, Fade: fade})
		}
	}
	if pose.Wielding != rig.Idle && wardrobe().Utensils[pose.Wielding] != nil {
		s.add(view.Object{Model: wardrobe().Utensils[pose.Wielding], Transform: pose.Utensil, Fade: fade})
	}
}
