package figure

import (
	"nightcap/game/look"
	"nightcap/render/kit"
	"nightcap/render/mesh"
	"nightcap/render/rig"
)

// face is the proportions of a set of features.
type face struct {
	name       string
	eye        oval // the right one
	lashes     bool
	brow, tilt float32 // its thickness, and how far its outer end is raised
	nose       float32
	smile      float32 // half its width
	blush      float32
	extra      func(p *person) kit.Shape
}

func faceOf(l look.Look) face {
	eye := func(z, wide, tall, top float32) oval { return oval{kit.Point{z, rig.EyeY}, wide, tall, top} }
	return [look.Faces]face{
		{name: "Bright", eye: eye(0.079, 0.033, 0.039, 1), brow: 0.011, tilt: -0.003, nose: 1, smile: 0.036, blush: 0.6},
		{name: "Lashes", eye: eye(0.081, 0.035, 0.039, 0.9), lashes: true, brow: 0.007, tilt: -0.002, nose: 0.8, smile: 0.03, blush: 0.85},
		{name: "Moustache", eye: eye(0.077, 0.033, 0.036, 0.55), brow: 0.015, tilt: -0.006, nose: 1.25, smile: 0.03, blush: 0.45, extra: (*person).moustache},
		{name: "Spectacles", eye: eye(0.078, 0.029, 0.034, 1), brow: 0.009, tilt: -0.004, nose: 0.9, smile: 0.032, blush: 0.55, extra: (*person).spectacles},
		{name: "Freckles", eye: eye(0.084, 0.031, 0.041, 1), lashes: true, brow: 0.009, tilt: -0.007, nose: 0.85, smile: 0.043, blush: 0.5, extra: (*person).freckles},
		{name: "Beard", eye: eye(0.075, 0.03, 0.034, 0.8), brow: 0.016, tilt: -0.001, nose: 1.2, smile: 0.036, blush: 0.5, extra: (*person).beard},
	}[l.Face%look.Faces]
}

// canvas is the face. From further off, things stand further from it, to stay apart in depth.
func (p *person) canvas() canvas {
	return canvas{onFace, 0.0012 * float32(p.pick(1, 2, 3, 4)), rig.Head}
}

func (p *person) features() kit.Shape {
	shape := kit.Join(p.eye(), p.until(far, p.brow), p.until(near, p.cheek)).BothZ()
	shape = kit.Join(shape, p.until(near, p.glints), p.until(far, p.mouth))
	if p.face.extra != nil {
		shape = kit.Join(shape, p.face.extra(p))
	}
	return shape
}

// irisOval is the right eye's, set a little towards the nose so that the gaze meets the viewer's.
func (p *person) irisOval() oval {
	e := p.face.eye
	const size = 0.9
	return oval{e.centre.Sub(kit.Point{0.003, 0}), e.wide * 0.79, e.tall * size, min(1, e.top/size)}
}

func (p *person) eye() kit.Shape {
	c, e, dark := p.canvas(), p.face.eye, mesh.Hex(ink)
	white, iris := mesh.Hex(0xFFFCF6), p.irisOval()
	if p.level == distant {
		return c.layer(0, rig.Eyes).fill(5, iris, dark, dark)
	}
	shape := kit.Join(
		c.layer(0.0006, rig.Eyes).fill(p.pick(18, 10, 6), e, white, white),
		c.layer(0.002, rig.Pupils).fill(p.pick(18, 10, 6), iris, dark, dark).PaintBy(func(v mesh.Vertex) mesh.Color {
			// Light gathers at the bottom of an iris.
			return kit.Mix(dark, p.iris, kit.Ramp(iris.tall*0.1, -iris.tall*1.1, v.Pos[1]-rig.EyeY))
		}),
	)
	lids := c.layer(0.003, rig.Lids)
	return kit.Join(shape, lids.stroke(p.pick(12, 5, 3), dark, func(t float32) (lower, upper kit.Point) {
		angle := 88 - 84*t
		return e.point(angle, -0.002), e.point(angle, 0.0065*(1-t*t*t*t*0.8))
	}), p.until(near, func() kit.Shape {
		if !p.face.lashes {
			return nil
		}
		return kit.Repeat(p.pick(2, 1), func(i int) kit.Shape {
			angle := 20 + 24*float32(i)
			return lids.stroke(1, dark, func(t float32) (lower, upper kit.Point) {
				if tip := e.point(angle+5, 0.018); t > 0 {
					return tip, tip
				}
				return e.point(angle-10, 0.002), e.point(angle+10, 0.002)
			})
		})
	}))
}

// glints are on the same side of both eyes, as from one lamp.
func (p *person) glints() kit.Shape {
	c, iris, white := p.canvas().layer(0.0028, rig.Pupils), p.irisOval(), mesh.Hex(0xFFFFFF)
	return kit.Repeat(2, func(i int) kit.Shape {
		z, y := iris.centre[0]*rig.Side(i).Sign(), iris.centre[1]
		return kit.Join(
			c.fill(p.pick(8, 5), circle(z+0.007, y+iris.tall*iris.top*0.42, 0.0078), white, white),
			p.until(portrait, func() kit.Shape { return c.fill(6, circle(z-0.009, y-iris.tall*0.45, 0.0035), white, white) }),
		)
	})
}

func (p *person) brow() kit.Shape {
	f := p.face
	y := rig.EyeY + f.eye.tall*f.eye.top + 0.022
	return p.canvas().layer(0.001, rig.Brows).stroke(p.pick(6, 3, 1), shade(p.hair, 0.35), func(t float32) (lower, upper kit.Point) {
		at := kit.Point{f.eye.centre[0] + 0.002 + 0.027*t, y + f.tilt*t - 0.006*t*t}
		half := kit.Point{0, f.brow / 2 * (1 - 0.5*t*t*t*t - 0.2*t)}
		return at.Sub(half), at.Add(half)
	}).Weigh(func(at kit.Vec) (a, b uint8, blend float32) {
		return rig.Brows, rig.Knit, max(0, min(1, (f.eye.centre[0]+0.029-at[2])/0.054))
	})
}

func (p *person) cheek() kit.Shape {
	return p.canvas().fill(p.pick(10, 6), oval{kit.Point{0.118, 1.492}, 0.04, 0.026, 1}, p.flush(p.face.blush*1.2), p.skin)
}

// mouth is a smile whose lower edge hangs from the jaw, with teeth and a tongue that show as it opens.
func (p *person) mouth() kit.Shape {
	// Each band runs between two shares of the way from the upper lip to the lower.
	band := func(lift, width, from, to float32, color mesh.Color) kit.Shape {
		steps := p.pick(10, 4, 2)
		var shares, depths []float32
		shape := p.canvas().layer(lift, rig.Mouth).stroke(steps, color, func(t float32) (lower, upper kit.Point) {
			sin, cos := kit.Sincos(90 * t)
			x := sin * width
			deep, middle := power(1-x*x, 0.6), (from+to)/2
			edge := func(share float32) kit.Point {
				if width < 1 {
					share = mix(middle, share, cos)
				}
				shares, depths = append(shares, share), append(depths, deep)
				thick := 0.0035 + (0.0055+0.0015*float32(p.level))*deep
				return kit.Point{x * p.face.smile, rig.LipsY + 0.003 + 0.013*x*x - thick*share}
			}
			return edge(to), edge(from)
		})
		for i := range shape[0].Vertices {
			v := &shape[0].Vertices[i]
			switch {
			case width < 1:
				v.Bones, v.Blend = [2]uint8{rig.Tongue, rig.Jaw}, shares[i]*depths[i]
			case shares[i] > 0:
				v.Bones, v.Blend = [2]uint8{rig.Corners, rig.Jaw}, depths[i]
			default:
				v.Bones, v.Blend = [2]uint8{rig.Corners, rig.Mouth}, depths[i]
			}
		}
		return shape
	}
	return kit.Join(
		band(0.002, 1, 0, 1, kit.Mix(mesh.Hex(0x2C0A12), mesh.Hex(0x66202C), kit.Ramp(0.3, 0.8, p.skin[1]))),
		p.until(portrait, func() kit.Shape { return band(0.0028, 0.55, 0.55, 0.95, mesh.Hex(0xD9606A)) }),
	)
}

func (p *person) freckles() kit.Shape {
	return p.until(portrait, func() kit.Shape {
		spots := [...]kit.Point{{0.088, 1.492}, {0.108, 1.498}, {0.103, 1.481}, {0.124, 1.488}}
		color := shade(p.flush(0.5), 0.3)
		return kit.Repeat(len(spots), func(i int) kit.Shape {
			return p.canvas().layer(0.001, rig.Head).fill(5, circle(spots[i][0], spots[i][1], 0.0036), color, color)
		}).BothZ()
	})
}

func (p *person) moustache() kit.Shape {
	return p.until(far, func() kit.Shape {
		var path []kit.Vec
		for _, at := range [...]kit.Point{{-0.002, 1.489}, {0.02, 1.485}, {0.046, 1.479}, {0.072, 1.492}} {
			path = append(path, p.canvas().layer(0.003, rig.Head).vertex(at, p.hair).Pos)
		}
		thick := curve{{0, 0.006}, {0.3, 0.014}, {0.65, 0.011}, {1, 0}}
		return solid.Sweep(p.pick(6, 4, 3), solid.Curve(p.pick(2, 1), path...), thick.at).Paint(shade(p.hair, 0.1)).BothZ().Bone(rig.Head)
	})
}

func (p *person) spectacles() kit.Shape {
	return p.until(far, func() kit.Shape {
		const radius, wire = 0.054, 0.0048
		c, z := p.canvas().layer(0.011, rig.Head), p.face.eye.centre[0]
		at := func(z, y float32) kit.Vec { return c.vertex(kit.Point{z, y}, p.hair).Pos }
		var rim []kit.Vec
		for _, point := range kit.Arc(kit.Point{z, rig.EyeY}, radius, 180, 540, p.pick(16, 9, 6)) {
			rim = append(rim, at(point[0], point[1]))
		}
		sides := p.pick(4, 3)
		return kit.Join(solid.Tube(sides, wire, rim...), p.until(near, func() kit.Shape {
			return kit.Join(
				solid.Tube(sides, wire*0.8, at(0, rig.EyeY+0.012), at(z-radius, rig.EyeY+0.006)),
				solid.Tube(sides, wire*0.8, at(z+radius, rig.EyeY+0.006), onSkull(-66, 1, 0.009), onSkull(-92, 0, 0.004)),
			)
		})).Paint(shade(p.accent, 0.62)).BothZ().Bone(rig.Head)
	})
}

// beard runs from ear to ear, under the mouth.
func (p *person) beard() kit.Shape {
	edge := curve{{0, -43}, {16, -41}, {30, -31}, {55, -25}, {72, -10}, {84, 8}}
	rows := p.pick(6, 4, 3, 3)
	return solid.Sheet(p.pick(18, 10, 6, 4), rows-1, func(u, v float32) kit.Vec {
		round := 84 * (2*u - 1)
		top, full := edge.at(abs(round)), 0.008+0.008*float32(p.level)+0.022*kit.Ramp(90, 20, abs(round))
		if row(v, rows) == rows-1 {
			return onSkull(round, top, -0.002)
		}
		along := float32(row(v, rows)) / float32(rows-2)
		return onSkull(round, mix(-86, top-6, along), full*kit.Ramp(86, 70, abs(round)))
	}).Paint(shade(p.hair, 0.08)).Bone(rig.Head)
}
