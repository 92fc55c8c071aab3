package dish

import (
	"fmt"
	"hash/fnv"
	"math"
	"testing"

	"nightcap/game/recipe"
	"nightcap/render/kit"
)

// everything lists all that play can put together, but for drinks.
func everything() (all []recipe.Parts) {
	seen := map[string]bool{}
	add := func(ps recipe.Parts) {
		if name := fmt.Sprint(ps); !seen[name] && !ps.Drink() {
			seen[name], all = true, append(all, ps)
		}
	}
	for _, p := range recipe.Known() {
		add(recipe.Of(p))
	}
	for i := 0; i < len(all); i++ {
		for _, p := range recipe.Known() {
			if both, ok := recipe.Combine(all[i], recipe.Of(p)); ok && recipe.Possible(both) {
				add(both)
			}
		}
	}
	return all
}

func shapeOf(w *Whole, level kit.Detail) (all shape) {
	for _, p := range w.Pieces {
		all = kit.Join(all, shape(p.Model.Levels[level].Mesh).Transform(p.Place))
	}
	return all
}

func fingerprint(s shape) uint64 {
	h := fnv.New64a()
	for _, p := range s {
		for _, v := range p.Vertices {
			for _, x := range [...]float32{v.Pos[0], v.Pos[1], v.Pos[2], v.Color[0], v.Color[1]} {
				bits := math.Float32bits(x)
				h.Write([]byte{byte(bits), byte(bits >> 8), byte(bits >> 16), byte(bits >> 24)})
			}
		}
	}
	return h.Sum64()
}

func TestAllThatCanBeMadeHasAModestModelOfItsOwn(t *testing.T) {
	var l Larder
	all := everything()
	if len(all) < len(recipe.Known())+len(recipe.Dishes()) {
		t.Fatalf("only %d things can be made", len(all))
	}
	for level, most := range []int{2700, 1500, 1000} {
		seen, largest := map[uint64]recipe.Parts{}, 0
		for _, ps := range all {
			s := shapeOf(l.Whole(ps, Fresh), kit.Detail(level))
			low, high := s.Bounds()
			if size := high.Sub(low); !(size[0] > 0.12 && size[0] < 0.5 && size[2] < 0.5 && low[1] > -0.05) {
				t.Errorf("%v reaches from %v to %v at level %d", ps, low, high, level)
			}
			if largest = max(largest, s.Triangles()); s.Triangles() > most {
				t.Errorf("%v has %d triangles at level %d", ps, s.Triangles(), level)
			}
			if twin, taken := seen[fingerprint(s)]; taken {
				t.Errorf("%v looks like %v at level %d", ps, twin, level)
			}
			seen[fingerprint(s)] = ps
		}
		t.Logf("%d things, with up to %d triangles at level %d", len(all), largest, level)
	}
}

func TestFoodShowsItsConditionAndThePlateDoesNot(t *testing.T) {
	var l Larder
	burger, seen := recipe.Of(recipe.CleanPlate, bun, patty), map[uint64]bool{}
	for _, in := range []Condition{Fresh, Tired, Stale, Frozen} {
		w := l.Whole(burger, in)
		if seen[fingerprint(shapeOf(w, kit.Fine))] = true; w != l.Whole(burger, in) {
			t.Errorf("it is made twice in condition %d", in)
		}
		if w.Pieces[0].Model != l.Whole(burger[:1], Fresh).Pieces[0].Model {
			t.Errorf("it has a plate of its own in condition %d", in)
		}
	}
	if len(seen) != 4 {
		t.Errorf("four conditions have %d looks", len(seen))
	}
}

func TestWhatIsNotInTheBookIsNothing(t *testing.T) {
	var l Larder
	for _, ps := range []recipe.Parts{nil, {"unicorn/raw"}, {recipe.Mixed}, {"a/b", "c/d"}} {
		if w := l.Whole(ps, Frozen); len(w.Pieces) > 0 {
			t.Errorf("%v has %d pieces", ps, len(w.Pieces))
		}
	}
}
