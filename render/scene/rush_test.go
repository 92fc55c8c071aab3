package scene

import (
	"fmt"
	"image"
	"testing"
	"time"

	"nightcap/game/bar"
	"nightcap/game/diner"
	"nightcap/game/recipe"
	"nightcap/game/shift"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/world"
	"nightcap/render/cpu"
	"nightcap/render/geometry"
	"nightcap/render/light"
	"nightcap/render/still"
	"nightcap/render/view"
)

// rush fills the stations and the floor with a hundred goods, and starts all that steams or burns.
func (s *set) rush() {
	dishes := recipe.Dishes()
	holders := []state.ID{s.station(bar.Table, 0), s.station(bar.Table, 1), s.station(bar.Table, 2), s.station(bar.Table, 3), s.station(bar.Table, 4), s.station(bar.Shelf, 0), s.station(bar.Freezer, 0), ""}
	for i := range 96 {
		id := s.put(holders[min(i%12, len(holders)-1)], append(recipe.Of(recipe.CleanPlate), dishes[i%len(dishes)].Parts...)...)
		s.w.Goods.Edit(id, func(g *state.Good) { g.At = space.Spot{14 + float32(i%12)/2, 4.4 + float32(i/12)/8} })
		s.w.Messes.Put(state.ID(fmt.Sprint("mess-", i%10)), state.Mess{At: space.Spot{14 + float32(i%10)/2, 7}, Size: uint8(1 + i%3)})
	}
	for _, holder := range []state.ID{s.station(bar.Hob, 0), s.station(bar.Hob, 1), s.station(bar.Hob, 2), s.me} {
		s.w.Goods.Edit(s.put(holder, "patty/raw"), func(g *state.Good) { g.Progress = state.Steady{Since: s.w.ShiftNow(), PerSecond: 1000} })
	}
	s.w.Fires.Put(s.station(bar.Counter, 0), state.Fire{})
	s.w.Works.Put(s.me, state.Link{To: s.station(bar.Sink, 0)})
	s.later()
}

func TestAFrameOfARushAllocatesNoMoreThanAnEmptyOne(t *testing.T) {
	s := inService(t)
	empty := testing.AllocsPerRun(5, func() { s.draw() })
	s.rush()
	if full := testing.AllocsPerRun(5, func() { s.w.Now++; s.draw() }); full > empty {
		t.Errorf("%v allocations, against %v", full, empty)
	}
}

// BenchmarkRush draws the kitchen from the pass at 1280 × 720, while 60 diners are in the street.
func BenchmarkRush(b *testing.B) {
	s := inService(b)
	for range 15 {
		diner.Arrive(s.w, 4)
	}
	s.later()
	room, stage, filler := new(Rooms).Finished(s.w.Layout(state.Lounge)), geometry.NewStage(), cpu.New()
	camera := view.Camera{Eye: space.Vec{14.5, 2.8, 11.5}, Target: space.Vec{16, 0.9, 5}, FOV: 55}
	picture := image.NewRGBA(image.Rect(0, 0, 1280, 720))
	frames := func(b *testing.B) {
		var listed time.Duration
		b.ReportAllocs()
		for b.Loop() {
			began := time.Now()
			list := s.List(s.moment(), camera)
			listed += time.Since(began)
			filler.Fill(stage.Run(room, list, 1280, 720), picture)
		}
		b.ReportMetric(listed.Seconds()*1000/float64(b.N), "ms-list")
	}
	b.Run("empty", frames)
	s.rush()
	b.Run("full", frames)
}

// swapFloor starts a run, or gives one up.
func (s *set) swapFloor() {
	if !s.w.Running() {
		s.turnSign()
		return
	}
	s.must(world.Do(s.w, s.me, world.Intent{Verb: world.Shift, Shift: shift.Command{Op: shift.GiveUp}}))
}

// drafted waits until the rooms have the shell that is in play.
func (s *set) drafted(rooms *Rooms) *light.Room {
	around := s.w.Layout(state.Lounge)
	for rooms.Latest(around).Interim {
		<-rooms.job.done
	}
	return rooms.shown
}

func TestASwappedFloorIsLitAsIfItHadBeenOpened(t *testing.T) {
	s := newSet(t, false)
	var rooms Rooms
	defer rooms.stop()
	s.drafted(&rooms)
	picture := func(room *light.Room) *image.RGBA {
		return still.Picture(room, &view.List{Camera: view.Camera{Eye: space.Vec{11.5, 2.6, 11.5}, Target: space.Vec{16, 0.9, 4.4}, FOV: 55}}, 160, 90)
	}
	last := picture(rooms.shown)
	for range 2 {
		s.swapFloor()
		var afresh Rooms
		got, want := picture(s.drafted(&rooms)), picture(s.drafted(&afresh))
		if afresh.stop(); pixelsApart(got, want, 0) > 0 || pixelsApart(got, last, 20) < 0.05 {
			t.Errorf("%.2f of the picture differs from a fresh one, and %.2f from the last", pixelsApart(got, want, 0), pixelsApart(got, last, 20))
		}
		last = got
	}
}

// BenchmarkSwapFloor gives the time of the call that first shows the other floor, and the time until it has its shell.
func BenchmarkSwapFloor(b *testing.B) {
	s := newSet(b, false)
	var rooms Rooms
	var shown, drafted time.Duration
	for b.Loop() {
		rooms.Finished(s.w.Layout(state.Lounge))
		s.swapFloor()
		around, began := s.w.Layout(state.Lounge), time.Now()
		rooms.Latest(around)
		shown += time.Since(began)
		s.drafted(&rooms)
		drafted += time.Since(began)
	}
	rooms.stop()
	b.ReportMetric(shown.Seconds()*1000/float64(b.N), "ms-shown")
	b.ReportMetric(drafted.Seconds()*1000/float64(b.N), "ms-shell")
}
