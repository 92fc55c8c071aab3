package sound

import (
	"fmt"
	"math"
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

var farAway = space.Spot{90, 8}

// service is a visit during a run, with one worker in the middle of the lounge.
type service struct {
	*visit
	worker state.ID
}

func newService(t *testing.T, volumes Volumes) service {
	t.Helper()
	v := newVisit(t, volumes)
	s := service{v, v.join(middle)}
	v.World.Runs.Put(state.Lounge, state.Run{Phase: state.Serving, Day: 1})
	v.World.Clocks.Put(state.Lounge, state.Clock{Runs: true})
	v.World.Workers.Put(s.worker, state.Worker{})
	return s
}

func (s service) station(kind bar.Kind) state.ID {
	id := s.World.NewID("station:")
	s.World.Pieces.Put(id, state.Piece{Venue: state.Lounge, Definition: s.World.Kinds.At(kind), Place: bar.Place{ID: string(id), Kind: kind, At: middle.Add(space.Spot{1, 0})}})
	return id
}

func (s service) put(in state.ID, part recipe.Part) {
	s.World.Goods.Put(s.World.NewID("good:"), state.Good{Parts: recipe.Parts{part}, In: in, Progress: state.Steady{PerSecond: 1000, Since: s.World.ShiftNow()}})
}

func (s service) work(at state.ID) {
	s.World.Works.Put(s.worker, state.Link{To: at, Since: s.World.Now})
}

func (s service) mess() state.ID {
	s.World.Messes.Put("mess", state.Mess{At: middle, Size: 1})
	return "mess"
}

func (s service) fire() state.ID {
	hob := s.station("hob")
	s.World.Fires.Put(hob, state.Fire{})
	return hob
}

func shiftEvents() []state.Event {
	var events []state.Event
	for _, kind := range []state.EventKind{
		state.Hired, state.Quit, state.Readied, state.Prepared, state.Began, state.DayWon, state.RunWon, state.RunLost, state.Adjourned,
		state.Combined, state.Handed, state.Tossed, state.Caught, state.Smashed, state.Toppled, state.Binned, state.Ignited, state.Doused,
		state.Wiped, state.Bumped, state.Queued, state.Beckoned, state.Noted, state.Delivered, state.Paid,
		state.Purchased, state.Sold, state.Researched, state.Praised, state.Starred, state.Voted, state.Carded, state.Phoned, state.UsedUp,
	} {
		events = append(events, state.Event{Kind: kind})
	}
	for _, part := range []recipe.Part{"patty/cooked", "patty/burnt", recipe.CleanPlate, recipe.Mixed, recipe.Mop, recipe.Napkins} {
		for _, kind := range []state.EventKind{state.Took, state.Placed, state.Landed, state.Made} {
			events = append(events, state.Event{Kind: kind, Part: part})
		}
	}
	return events
}

func TestEveryEventOfAShiftIsHeardNearAndNotFar(t *testing.T) {
	s := newService(t, effectsAlone)
	for _, event := range shiftEvents() {
		name := fmt.Sprint("shift-", event.Kind, "-", event.Part.Item(), event.Part.Stage())
		event.Who, s.Ear = s.worker, space.Lift(farAway, 1.6)
		s.World.Emit(event)
		if far := s.record(1.3).Peak(); far > -70 {
			t.Errorf("%s is heard from afar at %.0f dB", name, far)
		}
		s.Ear = space.Lift(middle.Add(space.Spot{0, 2}), 1.6)
		s.World.Emit(event)
		tape := s.record(1.5)
		for tape.Cut(tape.Seconds()-0.1, tape.Seconds()).Peak() > -80 {
			tape.Record(0.5, s.render)
		}
		if tape.Check(t, name); tape.Peak() < -24 {
			t.Errorf("%s is heard from near at %.0f dB", name, tape.Peak())
		}
	}
}

func TestAnEventIsHeardFromWhereItHappens(t *testing.T) {
	s := newService(t, effectsAlone)
	hob := s.station("hob")
	world.Teleport(s.World, s.worker, terrace, 0)
	s.Facing = 270 // so the hob is to the right
	s.record(0.2)
	for _, event := range []state.Event{{Kind: state.Placed, Who: s.worker, What: hob}, {Kind: state.Landed, Who: s.worker, At: middle.Add(space.Spot{1, 0})}} {
		s.World.Emit(event)
		if tape := s.record(1); tape.Peak() < -16 || tape.Side(1).Loudness() < tape.Side(0).Loudness()+3 {
			t.Errorf("%s is %.0f dB on the left and %.0f on the right", event.Kind, tape.Side(0).Loudness(), tape.Side(1).Loudness())
		}
	}
}

func TestWhatGoesOnInAShiftIsHeardNearAndOnlyDuringARun(t *testing.T) {
	for name, c := range map[string]struct {
		begin func(s service)
		act   rig.Act // with whose strokes it keeps time
	}{
		"chopping":   {func(s service) { s.work(s.station("chopping-board")) }, rig.Chopping},
		"rolling":    {begin: func(s service) { s.work(s.station("pastry-board")) }},
		"scrubbing":  {begin: func(s service) { s.work(s.station("wash-sink")) }},
		"shaking":    {begin: func(s service) { s.work(s.station("drinks-station")) }},
		"wiping":     {begin: func(s service) { s.work(s.mess()) }},
		"mopping":    {begin: func(s service) { s.put(s.worker, recipe.Mop); s.work(s.mess()) }},
		"blaze":      {begin: func(s service) { s.fire() }},
		"beating":    {begin: func(s service) { s.work(s.fire()) }},
		"spraying":   {begin: func(s service) { s.put(s.worker, recipe.Extinguisher); s.work(s.fire()) }},
		"sizzle":     {begin: func(s service) { s.put(s.station("hob"), "patty/cooked") }},
		"mixer":      {begin: func(s service) { s.put(s.station("mixer"), "flour/raw") }},
		"blender":    {begin: func(s service) { s.put(s.station("blender"), "tomato/whole") }},
		"dishwasher": {begin: func(s service) { s.put(s.station("dishwasher"), recipe.DirtyPlate) }},
		"ticking": {begin: func(s service) {
			s.World.Parties.Put("party", state.Party{Members: []state.ID{s.worker}, Course: state.Hungry, Since: -200 * state.Second, Until: 20 * state.Second})
		}},
	} {
		s := newService(t, effectsAlone)
		c.begin(s)
		tape := s.record(3)
		if tape.Check(t, "loop-"+name); tape.Cut(2, 3).Peak() < -26 {
			t.Errorf("%s dies down to %.0f dB", name, tape.Cut(2, 3).Peak())
		}
		if stroke, times := float64(c.act.Stroke()), onsets(tape); c.act != rig.Idle && (len(times) != int(3/stroke) || math.Abs(times[0]+latency-stroke) > 0.04) {
			t.Errorf("%s is heard at %.2f", name, times)
		}
		s.Ear = space.Lift(farAway, 1.6)
		tape.Record(3, s.render)
		s.Ear = space.Lift(middle, 1.6)
		s.World.EditRun(func(r *state.Run) { r.Phase = state.Lounging })
		tape.Record(1, s.render)
		if tape.Check(t, "loop-"+name+"-left"); tape.Cut(5, 7).Peak() > -70 {
			t.Errorf("%s is heard from afar, or in the lounge, at %.0f dB", name, tape.Cut(5, 7).Peak())
		}
	}
}

func TestAHobWarnsBeforeItBurnsAndRestsWithTheClock(t *testing.T) {
	s := newService(t, effectsAlone)
	s.put(s.station("hob"), "meat/well-done")
	s.step = func(w *state.World) { w.Now++; kitchen.Step(w) }
	s.Ear = space.Lift(terrace, 1.6) // where the sizzle is faint
	s.record(1)
	if times := onsets(s.record(8.9)); len(times) < 10 || times[1] < 4 || times[1] > 5.3 {
		t.Errorf("a steak that burns at 9 s warns at %.1f", times)
	}
	s.Ear = space.Lift(middle, 1.6)
	s.World.Clocks.Put(state.Lounge, state.Clock{At: s.World.ShiftNow()})
	if peak := s.record(3).Cut(2, 3).Peak(); peak > -70 {
		t.Errorf("%.0f dB with the clock stopped", peak)
	}
}

func TestBeltsHumSoftlyAndNoLouderForBeingMany(t *testing.T) {
	s := newService(t, effectsAlone)
	s.station("belt")
	one := s.record(3)
	one.Check(t, "loop-belts")
	for range 50 {
		s.station("belt")
	}
	many := s.record(3).Loudness()
	s.World.Clocks.Put(state.Lounge, state.Clock{At: s.World.ShiftNow()})
	if stopped := s.record(3).Cut(2, 3).Peak(); one.Loudness() < -48 || one.Loudness() > -30 || many > one.Loudness()+2 || stopped > -70 {
		t.Errorf("one makes %.0f dB, many %.0f, and stopped they peak at %.0f", one.Loudness(), many, stopped)
	}
}

func TestAnInserterIsHeardOnceASwingAndAFlingerAsItThrows(t *testing.T) {
	s := newService(t, effectsAlone)
	inserter, flinger := s.station("inserter"), s.station("flinger")
	if idle := s.record(1).Peak(); idle > -70 {
		t.Errorf("%.0f dB when idle", idle)
	}
	s.World.Strokes.Put(inserter, state.Stroke{Took: s.World.ShiftNow()})
	if tape := s.record(2); tape.Peak() < -30 || tape.Cut(0.5, 2).Peak() > tape.Peak()-20 {
		t.Errorf("a swing peaks at %.0f dB, and is at %.0f when it is over", tape.Peak(), tape.Cut(0.5, 2).Peak())
	}
	if s.World.Emit(state.Event{Kind: state.Tossed, Who: flinger}); s.record(1).Peak() < -20 {
		t.Error("a flinger is not heard")
	}
}

func TestStepsSquelchInAMess(t *testing.T) {
	walk := func(messy bool) float64 {
		s := newService(t, effectsAlone)
		if messy {
			s.mess()
		}
		s.World.Bodies.Edit(s.worker, func(b *state.Body) { b.Pos, b.Vel = space.Lift(middle, 0), space.Vec{1.5, 0, 0} })
		tape := s.record(3)
		tape.Check(t, fmt.Sprint("steps-messy-", messy))
		return tape.Loudness()
	}
	if clean, messy := walk(false), walk(true); messy < clean+3 {
		t.Errorf("%.1f dB on a clean floor and %.1f in a mess", clean, messy)
	}
}

func TestDinersAddToTheMurmur(t *testing.T) {
	s := newService(t, ambienceAlone)
	empty := s.heardFrom(space.Spot{11, 7}).Loudness()
	for range 10 {
		diner.Arrive(s.World, 4)
	}
	for who := range s.World.Diners.All() {
		world.Teleport(s.World, who, middle, 0)
	}
	if full := s.heardFrom(space.Spot{11, 7}).Loudness(); full < empty+4 {
		t.Errorf("%.1f dB when empty and %.1f when full", empty, full)
	}
}

func TestAKitchenInUproarNeitherClipsNorAllocates(t *testing.T) {
	s := newService(t, everything)
	for range 12 {
		s.put(s.station("hob"), "patty/burnt")
		s.work(s.fire())
	}
	s.put(s.worker, recipe.Extinguisher)
	events := shiftEvents()
	for _, event := range events {
		event.At = middle
		s.World.Emit(event)
	}
	s.record(5).Check(t, "kitchen-uproar")
	if n := testing.AllocsPerRun(1, func() {
		for _, event := range events {
			s.Seconds += 0.05
			s.Update(s.Scene)
			s.Hear(s.Scene, event)
		}
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
