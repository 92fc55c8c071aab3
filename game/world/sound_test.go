package world_test

import (
	"bytes"
	"slices"
	"testing"

	"nightcap/game/bar"
	"nightcap/game/nav"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/world"
)

func TestImpossibleRecordsAreRefused(t *testing.T) {
	const far = 1e9
	walk := func(speed float32, path ...space.Spot) func(*state.World) {
		return func(w *state.World) { w.Walks.Put("p1", state.Walk{Path: nav.Path(path), Speed: speed}) }
	}
	for name, spoil := range map[string]func(*state.World){
		"a body far away":      func(w *state.World) { w.Bodies.Edit("p1", func(b *state.Body) { b.Pos[0] = far }) },
		"a person, no body":    func(w *state.World) { w.Bodies.Delete("ash") },
		"a walk with no path":  walk(1),
		"an endless walk":      walk(1, space.Spot{}, space.Spot{far, 0}),
		"a walk backwards":     walk(-1, space.Spot{}, space.Spot{1, 0}),
		"riding oneself":       func(w *state.World) { w.Rides.Put("p1", state.Link{To: "p1"}) },
		"a seat far away":      func(w *state.World) { w.Sits.Put("p1", state.Link{To: "stool-1/seat", At: space.Spot{far, 0}}) },
		"no such emote":        func(w *state.World) { w.Gestures.Put("p1", state.Gesture{Emote: "moonwalk"}) },
		"an overfull glass":    func(w *state.World) { w.Glasses.Put("glass-1", state.Glass{Sips: 900, Full: 1}) },
		"a bottomless bag":     func(w *state.World) { w.Pockets.Put("p1", state.Pockets{Bag: make([]bar.ItemID, 999)}) },
		"a speech with no end": func(w *state.World) { w.Speeches.Put("ash", state.Speech{Text: string(make([]byte, 1<<20))}) },
		"an account of nobody": func(w *state.World) { w.Accounts.Put("key", state.Account{}) },
		"the walls gone":       func(w *state.World) { w.Conditions.Put("", state.Condition{}) },
		"a piece far away":     func(w *state.World) { w.Pieces.Edit("table", func(p *state.Piece) { p.Place.At[0] = far }) },
		"a piece of no kind":   func(w *state.World) { w.Pieces.Edit("table", func(p *state.Piece) { p.Definition = "" }) },
		"an area far away":     func(w *state.World) { w.Areas.Edit("plate", func(a *bar.Area) { a.At[0] = far }) },
	} {
		w := world.Open(snug(t), 1)
		me := world.Join(w, "key", world.Profile{}, true)
		if err := world.Sound(w, me, w.Snapshot(everything)); err != nil {
			t.Fatal(err)
		}
		if spoil(w); world.Sound(w, me, w.Snapshot(everything)) == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

func TestASaveHoldsOnlyWhatIsSaved(t *testing.T) {
	file := snug(t)
	w := world.Open(file, 1)
	for name, save := range map[string]world.Save{"furniture": {Records: w.Snapshot(everything)}, "a clock before 0": {Now: -1}} {
		if _, err := world.Resume(file, save); err == nil {
			t.Errorf("a save with %s was accepted", name)
		}
	}
}

// Records are dropped, given each other's keys and values, or have a byte changed.
func TestAJumbledSaveIsRefusedOrPlaysOn(t *testing.T) {
	played := 0
	for seed := range uint64(18) {
		var n *night
		if seed < 12 {
			n = newNight(t, snug(t), 5*seed+1, newTally())
			n.run()
		} else {
			n = newShift(t, testBar(t, "kitchen"), seed, ann, bo)
			n.open()
			n.rushFor(30 * state.Second)
		}
		file := n.file
		for range 60 {
			save := world.Keep(n.w)
			for range 4 {
				at := n.dice.IntN(len(save.Records))
				switch c, other := &save.Records[at], oneOf(n.dice, save.Records...); n.dice.IntN(4) {
				case 0:
					save.Records = slices.Delete(save.Records, at, at+1)
				case 1:
					c.Key = other.Key
				case 2:
					c.Table = oneOf(n.dice, world.LinkKinds()...).Table(n.w).Info().Tag
					c.Value = table.Encode(state.Link{To: state.ID(other.Key), Item: oneOf[bar.ItemID](n.dice, "", "meal")})
				default:
					c.Value = bytes.Clone(c.Value)
					c.Value[n.dice.IntN(len(c.Value))] ^= 1 << n.dice.IntN(8)
				}
			}
			w, err := world.Resume(file, save)
			if err != nil {
				continue
			}
			played++
			for range state.Second {
				world.Step(w)
			}
			world.LeaveAllBut(w, key(0))
			if who := world.Join(w, key(0), world.Profile{}, true); world.Do(w, who, world.Intent{Verb: world.GoToDoor}) != nil {
				t.Fatalf("seed %d: the owner cannot get to the door", n.seed)
			}
		}
	}
	if played < 100 {
		t.Errorf("only %d saves were played on", played)
	}
}
