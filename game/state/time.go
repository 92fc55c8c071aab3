package state

// Tick is a moment on the bar's clock, or a length of time.
type Tick int64

// Second is the number of steps in one.
const Second Tick = 60

// Seconds converts to seconds.
func (t Tick) Seconds() float64 { return float64(t) / float64(Second) }

// Ticks converts from seconds.
func Ticks(seconds float32) Tick { return Tick(seconds*float32(Second) + 0.5) }

// Turn gives each id its own moment in a period, so that a crowd does not act as one.
func Turn(id ID, period Tick) Tick {
	const mix = 2654435761 // spreads ids that differ in one digit
	var sum uint32
	for i := range len(id) {
		sum = (sum + uint32(id[i])) * mix
	}
	return Tick(sum>>8) % period
}

// Steady is a value that changes at a fixed rate, so that it is written only when something happens to it.
type Steady struct {
	Milli     int32 `cbor:"1,keyasint"` // thousandths, at Since
	Since     Tick  `cbor:"2,keyasint"`
	PerSecond int32 `cbor:"3,keyasint"` // thousandths
}

// Paced is the same value, changing at another rate from now on.
func (s Steady) Paced(now Tick, perSecond int32) Steady {
	if s.At(now) == 0 && perSecond == 0 {
		return Steady{}
	}
	return Steady{s.At(now), now, perSecond}
}

// At is the value in thousandths. It stops at 0.
func (s Steady) At(now Tick) int32 {
	return int32(max(0, int64(s.Milli)+int64(now-s.Since)*int64(s.PerSecond)/int64(Second)))
}
