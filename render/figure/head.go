package figure

import (
	"math"

	"nightcap/render/kit"
	"nightcap/render/mesh"
	"nightcap/render/rig"
)

// The skull is an ellipsoid, squared off a little at the crown and the chin.
const (
	skullX, skullY                  = 0.015, 1.555
	skullDeep, skullTall, skullWide = 0.182, 0.19, 0.2
	corner                          = 0.29 // how far that pushes out the outline between them
	squareness                      = 2.5
)

const noseY = 1.505

func skullMiddle() kit.Vec { return kit.V(skullX, skullY, 0) }

func power(x, y float32) float32 { return float32(math.Pow(float64(abs(x)), float64(y))) }

// girth is the skull's radius at a height, both as shares of its largest.
func girth(height float32) float32 {
	h := min(1, abs(height))
	return power(1-h*h*float32(math.Sqrt(float64(h))), 1/squareness)
}

// meridian is the skull's girth and height, as shares, at an angle above its equator.
func meridian(up float32) (out, height float32) {
	sin, cos := kit.Sincos(up)
	// The radius of the squared-off outline, near enough.
	reach := 1 + corner*sin*sin*cos*cos
	return max(cos, 0) * reach, sin * reach
}

// onSkull is a point standing off the skull, at an angle round from the nose towards the left and one up from the ears.
func onSkull(round, up, off float32) kit.Vec {
	out, height := meridian(up)
	return aroundSkull(round, out, height, off)
}

func aroundSkull(round, out, height, off float32) kit.Vec {
	sin, cos := kit.Sincos(round)
	return kit.V(skullX+(skullDeep+off)*out*cos, skullY+(skullTall+off)*height, -(skullWide+off)*out*sin)
}

// offSkull is about how far a point stands off the skull.
func offSkull(at kit.Vec) float32 {
	x, y, z := (at[0]-skullX)/skullDeep, (at[1]-skullY)/skullTall, at[2]/skullWide
	square := x*x + y*y + z*z
	up := y * y / square
	return (float32(math.Sqrt(float64(square)))/(1+corner*up*(1-up)) - 1) * skullTall
}

// onFace is the point of the face, and its normal, at (Z, Y).
func onFace(p kit.Point) (at, normal kit.Vec) {
	height, across := (p[1]-skullY)/skullTall, p[0]/skullWide
	g := girth(height)
	ahead := float32(math.Sqrt(float64(max(g*g-across*across, 1e-4))))
	slope := height * float32(math.Sqrt(float64(abs(height)/max(g, 0.1))))
	return kit.V(skullX+skullDeep*ahead, p[1], p[0]), kit.V(ahead/skullDeep, slope/skullTall, across/skullWide).Normalize()
}

func (l level) skull() kit.Shape {
	// The rings stop where every hairstyle covers the crown.
	rings := [][]float32{{-90, -68, -52, -39, -27, -14, 0, 14, 28, 44, 64}, {-90, -58, -34, -12, 12, 36, 62}, {-90, -48, -14, 20, 58}, {-90, -40, 0, 50}}[l]
	profile := make([]kit.Point, len(rings))
	for i, up := range rings {
		profile[i][0], profile[i][1] = meridian(up)
	}
	profile[0][0] = 0
	return solid.Lathe(l.pick(24, 16, 12, 8), profile...).TurnY(90).Scale(skullDeep, skullTall, skullWide).Move(skullX, skullY, 0)
}

func (p *person) head() kit.Shape {
	nose, _ := onFace(kit.Point{0, noseY})
	return kit.Join(
		kit.Join(
			p.skull().Paint(p.skin),
			p.until(near, func() kit.Shape {
				size := p.face.nose
				return kit.Join(ball(p.pick(10, 6), nose, 0.02*size, 0.015*size, 0.02*size).Paint(p.flush(0.3)), p.ear().BothZ())
			}),
		).Bone(rig.Head),
		p.neck(),
	)
}

func (p *person) ear() kit.Shape {
	if p.style.hidesEars {
		return nil
	}
	return kit.Join(
		solid.Ellipsoid(p.pick(10, 6), 0.03, 0.038, 0.017).Paint(p.skin),
		p.until(portrait, func() kit.Shape { return ball(8, kit.V(0, 0, 0.011), 0.017, 0.023, 0.008).Paint(p.flush(0.4)) }),
	).TurnY(42).Move(0.012, 1.522, skullWide+0.006)
}

func (p *person) neck() kit.Shape {
	radius := p.neckRadius() - 0.009
	return solid.Lathe(p.pick(10, 6, 4), kit.Point{radius * 1.1, rig.NeckY - 0.05}, kit.Point{radius, rig.HeadY}).Edit(func(v *mesh.Vertex) {
		up := kit.Ramp(rig.NeckY-0.05, rig.HeadY, v.Pos[1])
		v.Color, v.Bones, v.Blend = kit.Mix(p.skin, shade(p.flush(0.3), 0.25), up), [2]uint8{rig.Chest, rig.Head}, up
	})
}
