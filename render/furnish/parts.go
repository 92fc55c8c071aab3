package furnish

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/bar"
	"nightcap/render/mesh"
)

// parts is a model whose body is baked with the room, while the rest of it moves or lights up.
type parts struct{ body, turret, tool, lamp shape }

// apparatus is how such a model is made, and how its tool moves once the model faces +X.
type apparatus struct {
	build  func(maker) parts
	color  uint32
	stroke func(share float32) mgl32.Mat4
}

func apparatuses() map[bar.Model]apparatus {
	return map[bar.Model]apparatus{
		"chopping-board": {choppingBoard, sage, nil}, "pastry-board": {pastryBoard, sage, nil}, "drinks-station": {drinksStation, navy, nil},

		"inserter": {inserter, denim, nil}, "splitter": {splitter, denim, nil}, "flinger": {flinger, denim, fling},
		"mixer": {mixer, denim, whisking}, "blender": {blender, denim, nil}, "dishwasher": {dishwasher, denim, nil},

		"sensor": {sensor, denim, nil}, "and-gate": {gate("AND", andOutline), 0x3A78D0, nil},
		"or-gate": {gate("OR", orOutline), 0xE07A24, nil}, "not-gate": {gate("NOT", notOutline), 0xB0409A, nil},

		"phone": {phone, sage, rattle}, "lucky-cat": {luckyCat, enamel, beckon},
	}
}

// whole is the model at rest and unlit.
func (a apparatus) whole(m maker) shape {
	p := a.build(m)
	return join(p.body, p.turret, p.tool)
}

// bodyOnly ends the name of a body, which no bar file can give.
const bodyOnly bar.Model = " body"

// withBodies adds what is baked of the models that come apart.
func withBodies(all map[bar.Model]design) map[bar.Model]design {
	for name, a := range apparatuses() {
		all[name+bodyOnly] = design{func(m maker) shape { return a.build(m).body }, a.color, workersView}
	}
	for feed := range Feeds {
		all[BeltBody(feed)] = design{func(m maker) shape { return m.beltBody(feed) }, denim, workersView}
	}
	return all
}

// Machine is what a scene must add to a baked body. A part that the model lacks is nil.
type Machine struct {
	// Turret turns about the vertical through the origin, and carries Tool round with it.
	Turret, Tool *mesh.Model
	// Lamp is drawn only while it is lit.
	Lamp *mesh.Model
	// Stroke moves Tool by a share of its travel.
	Stroke func(share float32) mgl32.Mat4
}

// Body is the name of what is baked of a model: all of it, unless it is a Machine.
func (w *Workshop) Body(name bar.Model) bar.Model {
	if _, parted := w.apparatuses[name]; parted {
		return name + bodyOnly
	}
	return name
}

// IsBody reports whether a name is that of a belt's body or a Machine's.
func IsBody(name bar.Model) bool { return strings.HasSuffix(string(name), string(bodyOnly)) }

// Machine takes a model apart, or is nil if the model is all body.
func (w *Workshop) Machine(name bar.Model, color bar.Color) *Machine {
	a, parted := w.apparatuses[name]
	if !parted {
		return nil
	}
	key := colorway{name, color}
	if w.machines[key] == nil {
		part := func(pick func(parts) shape) *mesh.Model {
			model := w.recipe(design{func(m maker) shape { return pick(a.build(m)) }, a.color, workersView}, color)()
			if len(model.Levels[0].Mesh) == 0 {
				return nil
			}
			return model
		}
		w.machines[key] = &Machine{
			Stroke: a.stroke,
			Turret: part(func(p parts) shape { return p.turret }), Tool: part(func(p parts) shape { return p.tool }), Lamp: part(func(p parts) shape { return p.lamp }),
		}
	}
	return w.machines[key]
}
