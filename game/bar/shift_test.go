package bar

import (
	"math"
	"slices"
	"testing"

	"nightcap/game/space"
)

func TestAShiftFromTheNetworkIsChecked(t *testing.T) {
	hob, nan := Place{ID: "hob-1", Kind: "hob"}, float32(math.NaN())
	if err := (Shift{Remove: []Tag{"a"}, Places: []Place{hob}}).Check(); err != nil {
		t.Error(err)
	}
	for name, s := range map[string]Shift{
		"a bad word":    {Remove: []Tag{""}},
		"a reserved id": {Places: []Place{{ID: "p1"}}},
		"one id twice":  {Places: []Place{hob, hob}},
		"no floor":      {Rooms: []Room{{To: space.Spot{1, 1}}}},
		"a flat wall":   {Walls: []Wall{{}}},
		"a lost light":  {Lights: []Light{{Range: nan}}},
	} {
		if s.Check() == nil {
			t.Errorf("%s passes", name)
		}
	}
}

func TestAPlainRoomGetsOneSign(t *testing.T) {
	stock := &File{Furniture: map[Kind]Furniture{SignKind: {Tags: []Tag{SignTag}}, "fig": {}}}
	const size = "size = [8, 6]\n"
	beside := func(id string, x float32) []Place {
		return []Place{{ID: id, Kind: SignKind, At: space.Spot{x, 5.9}, Height: SignHeight, Heading: 270}}
	}
	for text, want := range map[string][]Place{
		size: beside("open-sign", 5.3),
		size + `place = [{ id = "open-sign", kind = "fig", at = [5.3, 5.5] }]`:                                 beside("open-sign-1", 2.7),
		size + `place = [{ id = "mine", kind = "open-sign", at = [1, 5.9], height = 1.6, heading_deg = 270 }]`: beside("mine", 1),
		size + `room = [{ to = [8, 6] }]`: nil,
	} {
		f, err := Read(Source{"my.toml", []byte(text)}, stock)
		if err != nil {
			t.Fatal(err)
		}
		signs := slices.DeleteFunc(f.Places, func(p Place) bool { return p.Kind != SignKind })
		if !slices.EqualFunc(signs, want, func(a, b Place) bool {
			return a.ID == b.ID && space.Apart(a.At, b.At) < 0.001 && a.Heading == b.Heading
		}) {
			t.Errorf("%s\ngot %v, want %v", text, signs, want)
		}
	}
}
