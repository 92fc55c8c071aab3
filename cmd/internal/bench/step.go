package bench

import (
	"math"
	"time"

	"nightcap/cmd/internal/crowd"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/net/wire"
)

// The full bar in which the rules are timed.
const (
	players  = 64
	regulars = 40
)

// step is the mean and the longest time of the rules' step, once the regulars have come in.
func step(lounges int) (t timing, err error) {
	const filling = 90 * state.Second
	c, err := crowd.Busy(players, regulars, lounges)
	if err != nil {
		return t, err
	}
	for range filling {
		c.Step()
	}
	return run(c), nil
}

// timing is in milliseconds, and in bytes a second of records and events for one guest, as they go on the wire.
type timing struct{ mean, longest, traffic float64 }

func run(c *crowd.Crowd) timing {
	const ticks, tellEvery = 120 * state.Second, state.Second / 20
	var total, worst time.Duration
	var update wire.Update
	var history wire.History
	sent, w := 0, c.World
	c.Told = true
	w.Flush(table.ForPlayers)
	for range ticks {
		start := time.Now()
		events := c.Step()
		took := time.Since(start)
		total, worst = total+took, max(worst, took)
		update.Changes, update.Events = append(update.Changes, w.Flush(table.SeenBy("p1"))...), append(update.Events, events...)
		if w.Now%tellEvery == 0 && len(update.Changes)+len(update.Events) > 0 {
			update.Tick = w.Now
			sent, update = sent+len(history.Squeeze(update)), wire.Update{Seq: update.Seq + 1}
		}
	}
	return timing{ms(total / time.Duration(ticks)), ms(worst), math.Round(float64(sent) / ticks.Seconds())}
}
