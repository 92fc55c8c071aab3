package furnish

import (
	"maps"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/bar"
	"nightcap/render/kit"
	"nightcap/render/mesh"
	"nightcap/render/texture"
)

// The colours of the stations.
const (
	sage    = 0x4FA08C
	beech   = 0xDDAE74
	enamel  = 0xF4F0E6
	scarlet = 0xD8382E
	yolk    = 0xFFC62E
	glacier = 0x58A8E8
	frost   = 0xE6F6FF
)

// The measures of a station, in metres.
const (
	benchTop  = 0.92
	halfTile  = bar.Tile / 2
	halfUnit  = halfTile - 0.025 // of the cupboard under the top
	slabDepth = 0.06
)

// workersView is as far as a worker sees from above, in metres.
const workersView = 17

// withStations adds the furniture of a shift. It keeps its detail as far off as a cook's camera is.
func withStations(all map[bar.Model]design) map[bar.Model]design {
	const near = workersView
	for name, a := range apparatuses() {
		all[name] = design{a.whole, a.color, near}
	}
	maps.Copy(all, map[bar.Model]design{
		"prep-counter": {prepCounter, sage, near}, "hob": {hob, 0xB83A48, near}, "wash-sink": {washSink, sage, near},
		"bin": {pedalBin, 0x8FA3AC, near}, BeltModel: {belt, denim, near},
		"napkins": {napkinStand, sage, near}, "cutlery": {cutleryStand, sage, near}, "terminal": {terminal, wine, near},

		"pass-shelf": {passShelf, sage, near}, "freezer": {freezer, glacier, near}, "frozen-prep": {frozenPrep, glacier, near},
		"plate-stand": {plateStand, sage, near}, "mop-stand": {mopStand, sage, near}, "extinguisher-stand": {extinguisherStand, scarlet, near},

		"patties": {pattyChiller, sage, near}, "meat": {meatChiller, sage, near}, "cheese": {cheeseBoard, sage, near},
		"buns": {bunBasket, sage, near}, "tomatoes": {tomatoCrate, sage, near}, "onions": {onionTub, sage, near},
		"potatoes": {potatoSack, sage, near}, "flour": {flourSack, sage, near}, "pasta": {pastaJars, sage, near},

		"dining-table": {diningTable, 0xC23B4A, near}, "apron-rack": {apronRack, oak, near},
		"open-sign": {closedSign, wine, near}, "open-sign-open": {openSign, wine, near},
	})
	return all
}

// squared is lathe for a square with rounded corners: its profile is half-width, height, half-width, height, ….
func (m maker) squared(corner float32, profile ...float32) shape {
	sides := 8
	if corner > 0.05 && m.Detail == kit.Fine {
		sides = 12
	}
	// Each quarter of the turned shape becomes one corner.
	return kit.Fine.Lathe(sides, points(profile...)...).TurnY(180 / float32(sides)).Edit(func(v *mesh.Vertex) {
		half := vec{v.Pos[0], 0, v.Pos[2]}.Len()
		if half == 0 {
			return
		}
		radial, radius := vec{v.Pos[0] / half, 0, v.Pos[2] / half}, min(corner, half)
		var quarter, out vec
		for _, k := range []int{0, 2} {
			quarter[k] = radial[k] / mgl32.Abs(radial[k])
			if mgl32.Abs(radial[k]) > 0.5 {
				out[k] = quarter[k]
			}
		}
		out = out.Normalize()
		v.Pos = quarter.Mul(half - radius).Add(out.Mul(radius)).Add(vec{0, v.Pos[1], 0})
		v.Normal = out.Mul(v.Normal.Dot(radial)).Add(vec{0, v.Normal[1], 0})
	})
}

// level lays something that faces +Z on its back, at a height.
func level(s shape, height float32) shape { return s.TurnX(-90).Move(0, height, 0) }

// oval is a flat ellipse that faces +Z.
func oval(sides int, x, y float32) shape {
	return kit.Polygon(kit.Arc(point{}, 1, 0, 360, sides)[:sides]...).Scale(x, y, 1)
}

func (m maker) plinth() shape {
	return matt(hex(walnut).Mul(0.7), m.squared(0.03, halfUnit-0.03, 0, halfUnit-0.03, 0.09))
}

// carcass is a painted cupboard, panelled all round because stations also stand as islands. Its top goes at height.
func (m maker) carcass(height float32) shape {
	body := height - slabDepth
	panel := m.printed(texture.Panel, kit.Quad(0.62, body-0.13)).Paint(m.color.Mul(1.12)).Move(0, (body+0.08)/2, halfUnit+0.003)
	return join(m.plinth(), matt(m.color, m.squared(0.03, halfUnit, 0.08, halfUnit, body)), panel.Around(4))
}

// worksurface is a bevelled top that fills the tile.
func (m maker) worksurface(height float32) shape {
	return m.block(bar.Tile, slabDepth, bar.Tile, 0.014).Open(down()).Move(0, height-slabDepth, 0)
}

// bed is a level square whose edges a rim hides. A fan of triangles would show, as only large ones get a light map.
func bed(half, height float32) shape { return level(kit.Quad(2*half, 2*half), height) }

// cupboard is a carcass with a drawer and two doors.
func (m maker) cupboard() shape {
	leaf := func(width, height float32) shape { return m.backed(width, height, 0.018, 0.012) }
	knob := m.lathe(6, 0.012, 0, 0.028, 0.028, 0, 0.042).TurnX(90)
	doors := join(matt(m.color, leaf(0.31, 0.52)), m.printed(texture.Panel, kit.Quad(0.286, 0.49)).Paint(m.color.Mul(1.15)).Move(0, 0.26, 0.021))
	return join(m.carcass(benchTop), join(copies(2, 0.325, doors).Move(0, 0.12, 0), matt(pale(m.color, 0.12), leaf(0.635, 0.17)).Move(0, 0.665, 0),
		m.Until(kit.Medium, brass(copies(2, 0.09, knob).Move(0, 0.54, 0.018), knob.Scale(2.6, 0.9, 0.8).Move(0, 0.75, 0.018)))).Move(0, 0, halfUnit))
}

// plaque is a round enamel sign with a picture, which faces +Z and fits a radius of 0.15 m. It glows a little, as
// it hangs in the shade of a top.
func (m maker) plaque(ground uint32, picture shape) shape {
	disc := join(matt(hex(ground), m.dial(16, 0.17)).Move(0, 0, 0.016), picture.Move(0, 0, 0.02))
	return join(brass(m.lathe(16, 0.195, 0, 0.17, 0.016).TurnX(90)), disc.Of(mesh.Material{Glow: 0.35}))
}

// labelled is a carcass with a plaque on its front.
func (m maker) labelled(height float32, ground uint32, picture shape) shape {
	return join(m.carcass(height), m.plaque(ground, picture).Move(0, height/2+0.02, halfUnit+0.004))
}

// relief flattens a thing into a picture of itself, as seen from +Z. It keeps its normals, and so its shading.
func relief(s shape) shape {
	low, high := s.Bounds()
	middle, size := kit.Mix(low, high, 0.5), high.Sub(low)
	fit := 0.265 / max(size[0], size[1])
	return s.Keep(func(f kit.Face) bool { return f.Normal[2] > 0 }).Edit(func(v *mesh.Vertex) {
		v.Pos = vec{(v.Pos[0] - middle[0]) * fit, (v.Pos[1] - middle[1]) * fit, 0.03 * (v.Pos[2] - low[2]) / size[2]}
	})
}
