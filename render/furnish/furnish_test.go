package furnish

import (
	"math"
	"slices"
	"testing"

	"nightcap/assets"
	"nightcap/game/bar"
	"nightcap/render/kit"
	"nightcap/render/mesh"
)

func catalogue(t *testing.T) map[bar.Kind]bar.Furniture {
	t.Helper()
	f, err := assets.ReadBar(bar.Source{Name: "empty", Text: []byte("size = [4, 4]")})
	if err != nil {
		t.Fatal(err)
	}
	return f.Furniture
}

func TestCatalogueAndModelsMatch(t *testing.T) {
	used := []bar.Model{"open-sign-open"} // the scene shows it in place of the open-sign
	for _, def := range catalogue(t) {
		used = append(used, def.Model)
	}
	slices.Sort(used)
	if !slices.Equal(slices.Compact(used), Names()) {
		t.Errorf("the catalogue uses %v\nbut the models are %v", used, Names())
	}
}

// surface is the height of the highest face under a point.
func surface(m mesh.Mesh, over vec) float32 {
	highest := float32(math.Inf(-1))
	area := func(a, b vec) float32 { return a.Sub(over).Cross(b.Sub(over))[1] }
	for _, p := range m {
		for t := range slices.Chunk(p.Indices, 3) {
			a, b, c := p.Vertices[t[0]].Pos, p.Vertices[t[1]].Pos, p.Vertices[t[2]].Pos
			u, v, w := area(b, c), area(c, a), area(a, b)
			if y := (u*a[1] + v*b[1] + w*c[1]) / (u + v + w); min(u, v, w) >= -1e-7 && u+v+w > 1e-7 && y <= over[1] {
				highest = max(highest, y)
			}
		}
	}
	return highest
}

func TestSeatsAndTopsLieOnTheirModels(t *testing.T) {
	const tolerance = 0.003
	workshop := New()
	for kind, def := range catalogue(t) {
		model, _ := workshop.Model(def.Model, bar.Color{})
		for _, level := range model.Levels {
			for _, seat := range def.Seats {
				if y := surface(level.Mesh, seat.At.Add(vec{0, 0.8, 0})); math.Abs(float64(y-seat.At[1])) > tolerance {
					t.Errorf("%s/%s is at %v, but from %v m its cushion is at %v", kind, seat.Name, seat.At[1], level.From, y)
				}
			}
		}
		for _, solid := range def.Solids {
			top := solid.At.Add(vec{0, solid.Size[1], 0})
			if y := surface(model.Levels[0].Mesh, top.Add(vec{0, tolerance, 0})); solid.Top && top[1]-y > tolerance {
				t.Errorf("%s has a top at %v, but its model's is at %v", kind, top[1], y)
			}
		}
	}
}

func TestModelsAreSoundAndThinWithDistance(t *testing.T) {
	workshop := New()
	for _, name := range Names() {
		model, _ := workshop.Model(name, bar.Color{})
		finer := math.MaxInt
		for _, level := range model.Levels {
			n := kit.Shape(level.Mesh).Triangles()
			if n == 0 || n >= finer {
				t.Errorf("%s has %d triangles from %v m, after %d", name, n, level.From, finer)
			}
			finer = n
			for _, p := range level.Mesh {
				if slices.ContainsFunc(p.Vertices, func(v mesh.Vertex) bool { return !(v.Normal.Len() > 0.99 && v.Pos.Len() < 100) }) {
					t.Errorf("%s has a broken vertex from %v m", name, level.From)
				}
			}
		}
	}
}

func TestEachColorwayIsMadeOnce(t *testing.T) {
	workshop, blue := New(), bar.Color{B: 255, A: 255}
	usual, _ := workshop.Model("stool", bar.Color{})
	first, _ := workshop.Model("stool", blue)
	again, _ := workshop.Model("stool", blue)
	if first != again || first == usual || first.Levels[0].Mesh[0].Vertices[0].Color != (mesh.Color{0, 0, 1}) {
		t.Error("the blue stool is not one model of its own with a blue cushion")
	}
	if _, ok := workshop.Model("throne", blue); ok {
		t.Error("there is a throne")
	}
}
