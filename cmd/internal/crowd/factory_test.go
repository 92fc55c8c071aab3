package crowd

import (
	"fmt"
	"testing"

	"nightcap/game/bar"
	"nightcap/game/machine"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/world"
	"nightcap/net/wire"
)

func works(t testing.TB, bays int) *Crowd {
	t.Helper()
	c, err := Works(4, bays)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// traffic plays some seconds. It gives the bytes that go to a guest and the goods that go in a bin, for each second.
func traffic(c *Crowd, seconds int) (bytes, goods float64) {
	const tellEvery = state.Second / 20
	w := c.World
	binned := func() (n int32) {
		for _, f := range w.Flows.All() {
			n += f.Binned
		}
		return n
	}
	var history wire.History
	var update wire.Update
	c.Told = true
	defer func() { c.Told = false }()
	w.Flush(table.ForPlayers)
	before, sent := binned(), 0
	for range state.Tick(seconds) * state.Second {
		if update.Events = append(update.Events, c.Step()...); w.Now%tellEvery != 0 {
			continue
		}
		if update.Tick, update.Changes = w.Now, w.Flush(table.SeenBy("p1")); len(update.Changes)+len(update.Events) > 0 {
			sent, update = sent+len(history.Squeeze(update)), wire.Update{Seq: update.Seq + 1}
		}
	}
	return float64(sent) / float64(seconds), float64(binned()-before) / float64(seconds)
}

func TestAThousandBeltsCostAGuestUnderTwoKilobytesASecond(t *testing.T) {
	c := works(t, 1)
	w, belts, riding := c.World, 0, 0
	for _, p := range w.Layout(state.Lounge).Stations {
		if p.Station() == bar.Belt {
			belts, riding = belts+1, riding+len(machine.On(w, state.ID(p.ID)))
		}
	}
	bytes, goods := traffic(c, 30)
	t.Logf("%d belts carry %d goods, and deliver %.1f a second for %.0f bytes", belts, riding, goods, bytes)
	if belts != 1000 || riding < 2000 || goods < 7 || bytes >= 2000 {
		t.Error("that is too little work or too much traffic")
	}
	if err := world.Sound(w, "p1", w.Snapshot(table.SeenBy("p1"))); err != nil {
		t.Errorf("a guest would refuse it: %v", err)
	}
}

// BenchmarkBelts times the whole step with a thousand belts and with ten thousand, and placing every good for a frame.
func BenchmarkBelts(b *testing.B) {
	for _, bays := range []int{1, 10} {
		c := works(b, bays)
		b.Run(fmt.Sprint("step/", bays*1000), func(b *testing.B) {
			for b.Loop() {
				c.Step()
			}
			bytes, goods := traffic(c, 30)
			b.ReportMetric(bytes, "B/s")
			b.ReportMetric(goods, "delivered/s")
			b.ReportMetric(float64(c.World.Goods.Len()), "goods")
		})
		b.Run(fmt.Sprint("place/", bays*1000), func(b *testing.B) {
			for b.Loop() {
				for _, at := range machine.Carried(c.World, c.World.Now.Seconds()) {
					_ = at
				}
			}
		})
	}
}
