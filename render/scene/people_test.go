package scene

import (
	"testing"

	"nightcap/game/bar"
	"nightcap/game/diner"
	"nightcap/game/kitchen"
	"nightcap/game/recipe"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/world"
	"nightcap/render/rig"
)

// film poses someone for a time in which only the clock runs.
func (s *set) film(who state.ID, ticks state.Tick, each func(*rig.Pose)) (pose *rig.Pose) {
	for range ticks {
		s.w.Now++
		if pose = s.Pose(s.moment(), who); each != nil {
			each(pose)
		}
	}
	return pose
}

func facing(p *rig.Pose) space.Heading {
	return space.HeadingOf(space.Floor(p.Transform.Col(0).Vec3()))
}

func TestOnlyAWorkerWearsAnApron(t *testing.T) {
	s := inService(t)
	world.Join(s.w, "b", world.Profile{}, false)
	apron := wardrobe().Apron(s.w.People.At(s.me).Look)
	s.one(apron)
	s.w.Workers.Delete(s.me)
	s.film(s.me, state.Second/10, nil)
	if fade := s.one(apron).Fade; fade <= 0 || fade >= 1 {
		t.Errorf("it has faded by %v", fade)
	}
	if s.film(s.me, state.Second, nil); len(s.drawn(apron)) != 0 {
		t.Error("it is still worn")
	}
}

func TestAWorkerStepsUpToTheirWorkAndBack(t *testing.T) {
	s := inService(t)
	board := s.station(bar.Knife, 0)
	p := s.w.Layout(state.Lounge).Piece(board)
	from := p.At.Add(p.Heading.Dir().Mul(1.3))
	world.Teleport(s.w, s.me, from, p.Heading+60)
	s.later()
	last := s.film(s.me, 1, nil).Hips
	smooth := func(pose *rig.Pose) {
		if step := pose.Hips.Sub(last).Len(); step > 0.07 {
			t.Fatalf("the hips leap %.2f m", step)
		}
		last = pose.Hips
	}
	s.w.Works.Put(s.me, state.Link{To: board, Since: s.w.Now})
	pose := s.film(s.me, state.Second, smooth)
	knife := s.one(wardrobe().Utensils[rig.Chopping]).Transform.Col(3).Vec3()
	if off := facing(pose).To(p.Heading + 180); max(off, -off) > 5 || space.Apart(space.Floor(knife), p.At) > 0.3 {
		t.Errorf("they face %v° from the board at %v, with the knife at %v", off, p.At, knife)
	}
	s.w.Works.Delete(s.me)
	if pose = s.film(s.me, state.Second, smooth); space.Apart(space.Floor(pose.Hips), s.w.Where(s.me).Spot()) > 0.05 || pose.Wielding != rig.Idle {
		t.Errorf("they end at %v, with utensil %d", pose.Hips, pose.Wielding)
	}
}

func TestHandsReachOutThrowAndCatch(t *testing.T) {
	s := inService(t)
	friend := world.Join(s.w, "b", world.Profile{}, false)
	s.w.Workers.Put(friend, state.Worker{})
	s.film(s.me, 1, nil)
	good := s.put(s.me, recipe.CleanPlate)
	var furthest, held float32
	s.film(s.me, state.Second, func(p *rig.Pose) {
		held = space.Apart(space.Floor(p.Carry.Col(3).Vec3()), space.Floor(p.Hips))
		furthest = max(furthest, held)
	})
	if furthest < held+0.1 {
		t.Errorf("the plate goes out to %.2f m, and is held at %.2f", furthest, held)
	}
	kitchen.Launch(s.w, good, s.me, kitchen.Middle(s.w, friend), friend)
	thrower, catcher := s.film(s.me, state.Second/6, nil), s.film(friend, 1, nil)
	if thrower.Wielding != rig.Tossing || catcher.Wielding != rig.Catching {
		t.Errorf("they are at acts %d and %d", thrower.Wielding, catcher.Wielding)
	}
}

func TestDinersShowTheirCourseAndTheirMood(t *testing.T) {
	s := inService(t)
	diner.Arrive(s.w, 1)
	id := s.w.Diners.At(s.diners()[0])
	who, table := s.diners()[0], s.station(bar.Table, 0)
	s.w.Walks.Delete(who)
	s.w.Sits.Put(who, state.Link{To: s.w.Layout(state.Lounge).SeatsAt(table)[0].ID})
	for _, c := range []struct {
		course state.Course
		left   state.Tick // seconds, of 100
		phase  state.Phase
		act    rig.Act
		red    bool
	}{
		{state.Choosing, 1, state.Serving, rig.Choosing, false}, {state.Ordering, 90, state.Serving, rig.Hailing, false},
		{state.Hungry, 10, state.Serving, rig.Idle, true}, {state.Dining, 1, state.Serving, rig.Dining, false},
		{state.Departing, 1, state.Serving, rig.Idle, false}, {state.Departing, 1, state.Lost, rig.Idle, true},
	} {
		s.w.EditRun(func(r *state.Run) { r.Phase = c.phase })
		s.w.Parties.Edit(id, func(p *state.Party) {
			p.Course, p.Since, p.Until = c.course, s.w.ShiftNow()+(c.left-100)*state.Second, s.w.ShiftNow()+c.left*state.Second
		})
		if pose, red := s.film(who, state.Second, nil), len(s.drawn(wardrobe().Flush)) == 1; pose.Wielding != c.act || red != c.red {
			t.Errorf("%+v: act %d, red %v", c, pose.Wielding, red)
		}
	}
}

func (s *set) diners() (ids []state.ID) {
	for who := range s.w.Diners.All() {
		ids = append(ids, who)
	}
	return ids
}

func TestAPartysFiguresAreBuiltInDifferentFrames(t *testing.T) {
	s := inService(t)
	diner.Arrive(s.w, diner.MaxParty)
	before := 0
	for range state.Second {
		s.w.Now++
		s.draw()
		built := 0
		for _, who := range s.diners() {
			if s.actors[who].model != nil {
				built++
			}
		}
		if built > before+1 {
			t.Fatalf("%d are built in one frame", built-before)
		}
		before = built
	}
	if before != diner.MaxParty {
		t.Errorf("%d have appeared", before)
	}
}

// BenchmarkSixtyDiners poses them, in every mood.
func BenchmarkSixtyDiners(b *testing.B) {
	s := inService(b)
	for range 15 {
		diner.Arrive(s.w, 4)
	}
	for id, p := range s.w.Parties.All() {
		p.Course, p.Since, p.Until = state.Queueing, -state.Tick(p.Number)*1000*state.Second, 1500*state.Second
		s.w.Parties.Put(id, p)
	}
	diners, m := s.diners(), s.moment()
	s.draw()
	for b.Loop() {
		m.Seconds += 1.0 / 60
		for _, who := range diners {
			s.Pose(m, who)
		}
	}
}
