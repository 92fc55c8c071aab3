package coach

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"nightcap/assets"
	"nightcap/game/kitchen"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/use"
	"nightcap/game/world"
)

// novice does only as they are told.
type novice struct {
	*state.World
	me     state.ID
	learnt []Topic
}

func newNovice(t *testing.T, seed uint64) *novice {
	t.Helper()
	file, err := assets.Bar(assets.Lounge)
	if err != nil {
		t.Fatal(err)
	}
	w := world.Open(file, seed)
	return &novice{World: w, me: world.Join(w, state.Key(strings.Repeat("a", 64)), world.Profile{}, true)}
}

func (n *novice) knows(topic Topic) bool { return slices.Contains(n.learnt, topic) }

// use goes to a thing, and presses or holds.
func (n *novice) use(id state.ID, hold bool) {
	thing, err := world.Catalog().Find(n.World, n.me, id)
	if err != nil {
		return
	}
	world.Teleport(n.World, n.me, space.Floor(thing.Pos).Add(thing.Front.Mul(0.8)), 0)
	if press := (use.Press{Thing: id}); hold && kitchen.WorkRefusal(n.World, n.me, id) == nil {
		kitchen.StartWork(n.World, n.me, id)
	} else if thing.Subject.Refusal(n.World, n.me, press) == nil {
		_ = thing.Subject.Press(n.World, n.me, press)
	}
}

func (n *novice) wait(seconds float32) {
	for range state.Ticks(seconds) {
		world.Step(n.World)
		for _, e := range n.TakeEvents() {
			if topic := Learnt(n.World, n.me, e); topic != "" {
				n.learnt = append(n.learnt, topic)
			}
		}
	}
}

func (n *novice) obey() Hint {
	h := Next(n.World, n.me, n.knows)
	if h.At != "" && !h.Wait {
		n.use(h.At, strings.Contains(h.Text, "Hold"))
	}
	n.wait(1)
	return h
}

func TestObeyingTheHintsWinsTheFirstDayWhateverElseIsPickedUp(t *testing.T) {
	for seed := range uint64(6) {
		n, dice := newNovice(t, seed), rand.New(rand.NewPCG(seed, 0))
		var last Hint
		for !n.knows(FirstDay) {
			if last = n.obey(); n.Run().Phase == state.Lost || n.Now > 600*state.Second {
				t.Fatalf("seed %d got no further than %+v", seed, last)
			}
			if stations := n.Layout(state.Lounge).Stations; seed > 0 && n.Running() && dice.IntN(6) == 0 {
				n.use(state.ID(stations[dice.IntN(len(stations))].ID), false)
			}
		}
		if n.Messes.Become(nil); n.obey().Text != "" {
			t.Error("the second day is taught too")
		}
	}
}

func TestObeyingTheHintsClearsUpABurntPattyOrAFire(t *testing.T) {
	for topic, neglect := range map[Topic]float32{Burnt: 26, Fire: 45} {
		n := newNovice(t, 1)
		n.obey()
		n.learnt = append(n.learnt, FirstDay)
		for _, station := range []string{"patties", "hob"} {
			for _, p := range n.Layout(state.Lounge).Stations {
				if string(p.Station()) == station {
					n.use(state.ID(p.ID), false)
					break
				}
			}
		}
		n.wait(neglect)
		for range 30 {
			n.obey()
		}
		if !n.knows(topic) || !n.knows(Mess) || n.Fires.Len() > 0 {
			t.Errorf("for %s they learnt %v, and %d stations burn", topic, n.learnt, n.Fires.Len())
		}
	}
}
