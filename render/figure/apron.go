package figure

import (
	"nightcap/game/look"
	"nightcap/render/kit"
	"nightcap/render/mesh"
	"nightcap/render/rig"
)

// apronOff is how far an apron stands off the torso, which is clear of the lapels and pockets of every outfit.
const apronOff = 0.024

// apron goes over any outfit of one build. It takes the wearer's bones.
func apron(build uint8) *mesh.Model {
	p, model := personOf(look.Look{Build: build}), &mesh.Model{}
	for _, l := range [...]mesh.Level{{From: 0}, {From: 7}} {
		l.Mesh = p.apron().Mesh()
		model.Levels, p.level = append(model.Levels, l), near
	}
	return model
}

func (p *person) apron() kit.Shape {
	const waist, bibTop, hem, wraps = 1.02, 1.24, 0.6, 66
	white, red := mesh.Hex(0xFFFBF2), mesh.Hex(0xD23B45)
	bib, strap := curve{{waist, wraps}, {1.1, 46}, {1.2, 37}}, curve{{bibTop, 29}, {1.27, 33}, {1.315, 52}, {1.33, 90}}
	front := func(from, to, off float32, color mesh.Color, half func(y float32) float32) kit.Shape {
		return p.panel(p.pick(8, 6), from, to, off, color, func(y float32) (first, last float32) { return -half(y), half(y) })
	}
	// The skirt hangs from the hem of the shirt, and goes with the thighs.
	skirt := func(from, to float32, color mesh.Color) kit.Shape {
		return solid.Sheet(p.pick(8, 6), 1, func(u, v float32) kit.Vec {
			y := mix(from, to, v)
			at := p.onTorso(wraps*(2*u-1), hemY, apronOff+0.003*float32(p.level)+0.05*(hemY-y))
			return kit.V(at[0], y, at[2])
		}).Paint(color).Of(mesh.Material{DoubleSided: true}).Weigh(func(at kit.Vec) (a, b uint8, blend float32) {
			if at[1] > hemY-0.01 {
				return rig.Pelvis, rig.Pelvis, 0
			}
			return rig.Left.Of(rig.Thigh), rig.Right.Of(rig.Thigh), kit.Ramp(-p.Socket, p.Socket, at[2])
		})
	}
	_, _, back := p.section(waist)
	return kit.Join(
		skirt(hem, hem+0.035, red), skirt(hem+0.035, 0.76, white), skirt(0.76, hemY, white),
		onSpine(
			front(hemY, bibTop-0.022, apronOff, white, bib.at), front(bibTop-0.022, bibTop, apronOff, red, bib.at),
			front(1.08, 1.16, apronOff+0.005, red, func(float32) float32 { return 17 }),
			p.panel(p.sides(), waist-0.035, waist, apronOff+0.005, red, func(float32) (first, last float32) { return -180, 180 }),
			// The straps cross the shoulders and run down the back, so that a worker is known from behind.
			p.panel(1, bibTop, 1.33, 0.018, white, func(y float32) (first, last float32) { return strap.at(y) - 8, strap.at(y) + 8 }).BothZ(),
			p.panel(1, waist, 1.33, 0.014, white, func(y float32) (first, last float32) { return 172 - strap.at(y), 188 - strap.at(y) }).BothZ(),
			kit.Join(
				ball(p.pick(8, 5), kit.V(0, 0.008, 0.05), 0.014, 0.03, 0.05), ball(p.pick(6, 4), kit.V(0, -0.06, 0.028), 0.008, 0.06, 0.016),
			).BothZ().Move(-back-apronOff-0.012, waist-0.018, 0).Paint(red),
		),
	)
}
