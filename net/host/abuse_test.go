package host

import (
	"crypto/ed25519"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"nightcap/game/door"
	"nightcap/game/look"
	"nightcap/game/move"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/use"
	"nightcap/game/world"
	"nightcap/net/peer"
	"nightcap/net/relay"
	"nightcap/net/wire"
)

// rogue is a guest who sends what the game never would.
type rogue struct {
	peer.Conn
	id      state.ID
	history *wire.History
}

func (p *party) rogue(key byte, hello wire.Hello) rogue {
	r := rogue{Conn: p.connect(key)}
	r.say(wire.Up{Hello: &hello})
	p.pass(1, nil)
	r.history = &wire.History{}
	r.id = p.world.Accounts.At(KeyOf(ed25519.PublicKey{key})).Player
	return r
}

func (r rogue) say(up wire.Up) { r.Send(peer.Reliable, table.Encode(up)) }

func (r rogue) updates(messages []peer.Message) (all []wire.Update) {
	for _, m := range slices.DeleteFunc(messages, isPoses) {
		data, _ := r.history.Expand(m.Data)
		if u, err := wire.DecodeUpdate(data); err == nil {
			all = append(all, u)
		}
	}
	return all
}

// refused reports whether the host rules against an intent.
func (p *party) refused(r rogue, in world.Intent) bool {
	r.say(wire.Up{Intent: &in})
	p.pass(1, nil)
	messages, _ := r.Receive()
	return slices.ContainsFunc(r.updates(messages), func(u wire.Update) bool { return len(u.Rulings) == 1 && u.Rulings[0] != "" })
}

func TestAHugeOrNegativeLengthDropsOnlyItsSender(t *testing.T) {
	const strides, progress, array, byteString, mapping = 4, 7, 0x9b, 0x5b, 0xbb
	for _, head := range [][]byte{{0xa1, strides, array}, {0xa1, progress, byteString}, {mapping}} {
		for _, length := range []uint64{1 << 19, 1 << 31, 1 << 63, math.MaxUint64} {
			p := newParty(t)
			p.join(1)
			r := p.rogue(2, wire.Hello{})
			r.Send(peer.Reliable, binary.BigEndian.AppendUint64(head, length))
			if p.agree(); p.world.People.Has(r.id) {
				t.Errorf("%x and a length of %d were accepted", head, length)
			}
		}
	}
}

func TestAnInfinitePositionFromAGuestMovesNobody(t *testing.T) {
	for _, bad := range []float32{float32(math.Inf(1)), float32(math.NaN()), math.MaxFloat32} {
		p := newParty(t)
		p.join(1)
		r := p.rogue(2, wire.Hello{})
		press := use.Press{Thing: "bench/left", Pointed: true, Hit: space.Vec{bad, bad, bad}, Camera: space.Vec{bad, 0, -bad}}
		r.say(wire.Up{Intent: &world.Intent{Verb: world.Use, Press: press}})
		if p.agree(); p.world.Claims.Has(r.id) || p.world.Seated(r.id) {
			t.Errorf("a press at %v was accepted", bad)
		}
	}
}

func TestAGuestCannotActAsAnother(t *testing.T) {
	p := newParty(t)
	p.world.Nights.Put(state.Lounge, state.Night{Owner: KeyOf(ed25519.PublicKey{1})})
	ann := p.join(1)
	p.pass(1, nil)
	world.Teleport(p.world, ann.Me, space.Spot{2, 4}, 0)
	person, body := p.world.People.At(ann.Me), p.world.Bodies.At(ann.Me)

	r := p.rogue(2, wire.Hello{Profile: world.Profile{Name: person.Name, Look: person.Look}})
	for _, order := range []door.Order{door.Kick, door.Ban, door.Trust, door.Lock} {
		if !p.refused(r, world.Intent{Verb: world.KeepOrder, Door: door.Command{Order: order, Who: ann.Me, Yes: true}}) {
			t.Errorf("the owner's name was enough to %s", order)
		}
	}
	r.say(wire.Up{Epoch: body.Epoch, Taken: slices.Repeat([]move.Stride{move.NewStride(move.Sprint, 0)}, 30)})
	if p.agree(); r.id == ann.Me || p.world.Bodies.At(ann.Me) != body {
		t.Error("strides in the owner's epoch moved them")
	}
	for _, hello := range []wire.Hello{{Unseen: true}, {Willing: state.Reclaiming}} {
		if p.rogue(3, hello); door.Count(p.world) != 2 || p.world.Members.Has(state.Management) {
			t.Errorf("a stranger came in with the owner's hello, %+v", hello)
		}
	}
}

func TestAGuestCannotReachThroughWalls(t *testing.T) {
	p := newParty(t)
	r := p.rogue(1, wire.Hello{})
	move.Place(p.world, "trolley", space.Spot{1, 4.4}, 0, "")
	presses := func() []use.Press {
		at := p.world.Where("trolley").Pos.Add(space.Vec{0, 0.3, 0})
		return []use.Press{{Thing: "trolley"}, {Thing: "trolley", Pointed: true, Hit: at, Camera: at.Add(space.Vec{0, 1, 0})}}
	}
	world.Teleport(p.world, r.id, space.Spot{1, 3.4}, 90)
	if world.Refusal(p.world, r.id, world.Intent{Verb: world.Use, Press: presses()[0]}) != nil {
		t.Fatal("the trolley is out of reach with no wall")
	}
	p.world.Venues.Edit(state.Lounge, func(v *state.Venue) {
		wall := v.Shell.Walls[0]
		wall.From, wall.To = space.Spot{0, 3.85}, space.Spot{2.5, 3.85}
		v.Shell.Walls = append(slices.Clone(v.Shell.Walls), wall)
	})
	for _, press := range presses() {
		if !p.refused(r, world.Intent{Verb: world.Use, Press: press}) {
			t.Errorf("%+v went through the wall", press)
		}
	}
	sprint := slices.Repeat([]move.Stride{move.NewStride(move.Sprint, 90).Jumping()}, wire.MaxStrides)
	r.say(wire.Up{Epoch: p.world.Bodies.At(r.id).Epoch, Taken: sprint})
	if p.pass(3*state.Second, nil); p.world.Bodies.At(r.id).Pos[2] > 3.85 || p.world.Bodies.At(r.id).Pos[2] == 3.4 {
		t.Errorf("a sprint at the wall ended at %v", p.world.Bodies.At(r.id).Pos)
	}
}

func TestAFloodCostsOnlyItsSender(t *testing.T) {
	// mostHeard is what a bystander may be sent in all, in bytes. The floods are megabytes, or thousands of intents.
	const length, mostHeard = 20 * state.Second, 40 << 10
	datagram, inbox := make([]byte, relay.MaxDatagram), relay.Topic{1}
	wave := &world.Intent{Verb: world.Emote, Emote: look.Wave}
	for name, c := range map[string]struct {
		up            wire.Up
		perTick       int
		heir, dropped bool
	}{
		"intents in a rush":      {up: wire.Up{Intent: wave}, perTick: 100, dropped: true},
		"an intent in each tick": {up: wire.Up{Intent: &world.Intent{Verb: world.GoToDoor}}, perTick: 1, dropped: true},
		"progress":               {up: wire.Up{Progress: make([]byte, wire.ProgressPart)}, perTick: 1, dropped: true},
		"progress, many times":   {up: wire.Up{Progress: datagram, Last: true}, perTick: 1, dropped: true},
		"parcels for the heir":   {up: wire.Up{Parcel: &wire.Parcel{Data: datagram}}, perTick: 2},
		"parcels from the heir":  {up: wire.Up{Parcel: &wire.Parcel{To: inbox, Data: datagram}}, perTick: 2, heir: true},
	} {
		p, began := newParty(t), time.Now()
		p.Bequeath(wire.Will{})
		annSays, rogueSays := wire.Hello{Willing: state.Willing}, wire.Hello{}
		if c.heir {
			annSays, rogueSays = rogueSays, annSays
		}
		ann, line := p.tapped(annSays)
		r := p.rogue(2, rogueSays)
		rogue{Conn: line}.say(wire.Up{Parcel: &wire.Parcel{From: inbox}})
		line.heard = nil
		for tick := range length {
			for range c.perTick {
				r.say(c.up)
			}
			if p.pass(1, nil); tick == 2 && p.do(ann, *wave) != nil {
				t.Errorf("%s: a bystander had no ruling", name)
			}
		}
		// Parcels are limited by the wall clock, of which a busy machine may take any amount.
		allowed := mostHeard + int(time.Since(began).Seconds()*4*relay.MaxDatagram)
		if p.agree(); line.bytes() > allowed || p.world.People.Has(r.id) == c.dropped {
			t.Errorf("%s: a bystander was sent %d bytes; the sender is still here: %v", name, line.bytes(), p.world.People.Has(r.id))
		}
	}
}

func TestAFloodOfKnocksCostsOnlyThoseWhoKnock(t *testing.T) {
	p := newParty(t)
	_, line := p.tapped(wire.Hello{})
	p.world.EditDoor(func(d *state.Door) { d.Knock = state.Strangers })
	line.heard = nil
	for i := range 6000 {
		if verdict := p.Ask(fmt.Append(nil, "k", i), "Stranger"); verdict != door.Knocking {
			t.Fatalf("got %v", verdict)
		}
		if i%10 == 0 {
			p.pass(1, nil)
		}
	}
	if knocks := p.world.Knocks.Len(); knocks > door.MaxKnocks || line.bytes() > 10<<10 {
		t.Errorf("%d knocks are kept, and a bystander was sent %d bytes", knocks, line.bytes())
	}
	if verdict := p.Ask(ed25519.PublicKey{1}, ""); verdict != door.Admitted {
		t.Errorf("a regular guest is told %v", verdict)
	}
	p.agree()
}

func TestAStuckReaderHoldsUpNobody(t *testing.T) {
	p := newParty(t)
	ann := p.join(1)
	p.rogue(2, wire.Hello{}) // who never reads
	for range 20 {
		p.pass(state.Second, striding(1, move.Walk, 0))
		if err := p.do(ann, world.Intent{Verb: world.GoToDoor}); err != nil {
			t.Fatal(err)
		}
	}
	for _, g := range p.Host.guests {
		if waiting := len(g.outbox.Changes) + len(g.outbox.Events); waiting > 10 {
			t.Errorf("the host keeps %d things for %s", waiting, g.id)
		}
	}
	p.agree()
}
