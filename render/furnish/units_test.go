package furnish

import (
	"testing"

	"nightcap/game/bar"
	"nightcap/render/kit"
)

func TestStationsFitTheirTilesAndHideNobody(t *testing.T) {
	const highest, mostTriangles = 1.35, 800
	const half, knobs = bar.Tile/2 + 0.01, 0.04
	workshop, found := New(), map[bar.Station]bool{}
	for kind, def := range catalogue(t) {
		if found[def.Station] = true; def.Station == "" || def.Station == bar.Table {
			continue
		}
		shown := def.Model
		if def.Station == bar.Inserter { // its arm reaches over its neighbours
			shown = workshop.Body(shown)
		}
		model, _ := workshop.Model(shown, bar.Color{})
		s := kit.Shape(model.Levels[0].Mesh)
		if low, high := s.Bounds(); max(-low[0], high[0]-knobs, -low[2], high[2]) > half || high[1] > highest {
			t.Errorf("%s reaches from %v to %v", kind, low, high)
		}
		if n := s.Triangles(); n > mostTriangles {
			t.Errorf("%s has %d triangles", kind, n)
		}
	}
	for _, station := range append(bar.Stations(), bar.Extras()...) {
		if !found[station] {
			t.Errorf("no kind is a %s", station)
		}
	}
}

func TestGoodsHaveRoomOnWorkingTops(t *testing.T) {
	const radius, thickest = 0.19, 0.035
	workshop := New()
	for _, name := range []bar.Model{
		"prep-counter", "hob", "wash-sink", "chopping-board", "pastry-board", "drinks-station", "pass-shelf", "freezer", "frozen-prep", "plate-stand",
	} {
		model, _ := workshop.Model(name, bar.Color{})
		for _, p := range append(kit.Arc(point{}, radius, 0, 330, 11), point{}) {
			// The tap's spout is high above the water.
			if y := surface(model.Levels[0].Mesh, vec{p[0], benchTop + 0.25, p[1]}); y < benchTop-0.001 || y > benchTop+thickest {
				t.Errorf("%s is %v m high at %v", name, y, p)
			}
		}
	}
}
