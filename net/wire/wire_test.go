package wire

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"testing"

	"github.com/klauspost/compress/zstd"
	"pgregory.net/rapid"

	"github.com/klauspost/compress/flate"

	"nightcap/game/bar"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/net/peer"
)

// crowd is spread over a square of floor, with every height and heading.
func crowd(movers int, metres float32) Poses {
	p := Poses{Tick: 1 << 33, Every: 6, Own: &Own{Pos: space.Vec{1, 0, 2}, Heading: 90, Epoch: 3, Strides: 4}}
	dice := rand.New(rand.NewPCG(1, 2))
	for i := range movers {
		at := space.Vec{metres * (dice.Float32() - 0.5), 0.75 * dice.Float32(), metres * (dice.Float32() - 0.5)}
		p.Others = append(p.Others, PoseOf(state.Body{Number: uint8(i + 1), Pos: at, Heading: space.Heading(360 * dice.Float32())}))
	}
	return p
}

func TestAPoseIsCloseAnywhereInTheLargestBar(t *testing.T) {
	const highestJump = 0.75
	rapid.Check(t, func(t *rapid.T) {
		across := rapid.Float32Range(-bar.MaxExtent, bar.MaxExtent)
		b := state.Body{
			Number:  rapid.Uint8().Draw(t, "number"),
			Pos:     space.Vec{across.Draw(t, "x"), rapid.Float32Range(0, highestJump).Draw(t, "y"), across.Draw(t, "z")},
			Heading: space.Heading(rapid.Float32Range(-360, 360).Draw(t, "heading")),
		}
		got, err := DecodePoses(Poses{Others: []Pose{PoseOf(b)}}.Encode(), 0)
		if err != nil {
			t.Fatal(err)
		}
		p := got.Others[0]
		off, turn := p.Pos().Sub(b.Pos), p.Heading().To(b.Heading)
		if p.Number != b.Number || space.Floor(off).Len() > 0.01 || off.Len() > 0.03 || max(turn, -turn) > 3 {
			t.Fatalf("number %d is off by %v and %v degrees", p.Number, off, turn)
		}
	})
}

func TestPosesFitTheirBudget(t *testing.T) {
	for metres, most := range map[float32]float64{25: 4.2, 2 * bar.MaxExtent: 5.2} {
		if each := float64(len(crowd(64, metres).Encode())-len(crowd(32, metres).Encode())) / 32; each > most {
			t.Errorf("across %g m, a pose takes %.2f bytes", metres, each)
		}
	}
	most := crowd(MaxPoses, 2*bar.MaxExtent)
	data := most.Encode()
	if got, err := DecodePoses(data, most.Tick-100); err != nil || !reflect.DeepEqual(got, most) || len(data) > peer.MaxLatest {
		t.Errorf("%d bytes came back changed, or with %v", len(data), err)
	}
}

func TestAnInfinitePositionIsRefused(t *testing.T) {
	for _, bad := range []float32{float32(math.Inf(1)), float32(math.Inf(-1)), float32(math.NaN()), -1e9, 1e30} {
		for _, own := range []Own{{Pos: space.Vec{bad}}, {Pos: space.Vec{0, bad}}, {Vel: space.Vec{0, 0, bad}}, {Heading: space.Heading(bad)}} {
			if _, err := DecodePoses(Poses{Own: &own}.Encode(), 0); err == nil {
				t.Errorf("%+v was accepted", own)
			}
		}
	}
}

func TestAHugeLengthInAnUpdateIsRefusedBeforeItIsAllocated(t *testing.T) {
	const changes = 5
	var endless bytes.Buffer
	stream, _ := zstd.NewWriter(&endless)
	for range 16 {
		_, _ = stream.Write(make([]byte, peer.MaxToGuest))
	}
	if err := stream.Close(); err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		data []byte
		most uint64 // bytes allocated
	}{
		"an array":               {binary.BigEndian.AppendUint64([]byte{0xa1, changes, 0x9b}, 1<<40), 1 << 20},
		"a negative array":       {binary.BigEndian.AppendUint64([]byte{0xa1, changes, 0x9b}, math.MaxUint64), 1 << 20},
		"a stated unpacked size": {table.Encode(Update{Packed: packer.EncodeAll(make([]byte, peer.MaxToGuest+1), nil)}), 1 << 20},
		"an unstated one":        {table.Encode(Update{Packed: endless.Bytes()}), 8 * peer.MaxToGuest}, // as its buffer grows
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := DecodeUpdate(c.data)
		runtime.ReadMemStats(&after)
		if spent := after.TotalAlloc - before.TotalAlloc; err == nil || spent > c.most {
			t.Errorf("%s: got %v, after allocating %d bytes", name, err, spent)
		}
	}
}

func FuzzDecodePoses(f *testing.F) {
	f.Add(Poses{}.Encode())
	f.Add(crowd(9, 25).Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := DecodePoses(data, 1000)
		if err != nil {
			return
		}
		for _, o := range p.Others {
			if at := o.Pos(); !bar.InRange(at[:]...) || at[1] < 0 || o.Heading() != o.Heading().Wrapped() {
				t.Fatalf("a pose is at %v, facing %v", at, o.Heading())
			}
		}
		if again, err := DecodePoses(p.Encode(), 1000); err != nil || !reflect.DeepEqual(again, p) {
			t.Fatalf("%+v came back as %+v, %v", p, again, err)
		}
	})
}

func TestSqueezedUpdatesArriveWholeAndSmaller(t *testing.T) {
	var sender, receiver History
	plain, sent := 0, 0
	for i := range 500 {
		u := Update{Seq: uint32(i), Events: make([]state.Event, 1+i*i%7+i/499*2000)}
		for n := range u.Events {
			u.Events[n] = state.Event{Kind: state.Delivered, Who: "diner:12", What: "dining-3", Part: "patty/cooked"}
		}
		message := sender.Squeeze(u)
		data, err := receiver.Expand(message)
		if got, _ := DecodeUpdate(data); err != nil || !reflect.DeepEqual(got, u) {
			t.Fatalf("update %d came as %+v: %v", i, got, err)
		}
		plain, sent = plain+len(u.Encode()), sent+len(message)
	}
	if sent > plain/2 {
		t.Errorf("%d bytes became %d", plain, sent)
	}
	bomb := bytes.NewBuffer([]byte{squeezed})
	if err := flate.StatelessDeflate(bomb, make([]byte, 1<<20), true, nil); err != nil {
		t.Fatal(err)
	}
	for _, message := range [][]byte{bomb.Bytes(), {squeezed, 0xFF, 0xFF}} {
		if _, err := receiver.Expand(message); err == nil {
			t.Errorf("%d bad bytes were accepted", len(message))
		}
	}
}
