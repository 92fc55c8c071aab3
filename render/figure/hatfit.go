package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/look"
	"nightcap/render/kit"
	"nightcap/render/mesh"
	"nightcap/render/rig"
)

// hat is how one is modelled and worn.
type hat struct {
	model func(p *person) kit.Shape
	// A hat that covers the head is modelled round, standing on its band. Any other is modelled in place, on the hair.
	covers bool
}

func hatOf(l look.Look) hat {
	return [look.Hats]hat{
		look.Beanie: {(*person).beanie, true}, look.FlatCap: {(*person).flatCap, true}, look.Beret: {(*person).beret, true},
		look.BucketHat: {(*person).bucketHat, true}, look.Bowler: {(*person).bowler, true}, look.Fedora: {(*person).fedora, true},
		look.Sailor: {(*person).sailorsCap, true}, look.ChefsHat: {(*person).chefsHat, true}, look.Frog: {(*person).frog, true},
		look.TopHat: {(*person).topHat, true}, look.Wizard: {(*person).wizardsHat, true},
		look.TallToque: {(*person).tallToque, true}, look.BurgerHat: {(*person).burgerHat, true}, look.Colander: {(*person).colander, true},
		look.PartyHat: {(*person).partyHat, false}, look.CatEars: {(*person).catEars, false},
		look.FlowerCrown: {(*person).flowerCrown, false}, look.Crown: {(*person).crown, false}, look.Laurel: {(*person).laurel, false},
	}[l.Hat%look.Hats]
}

func (p *person) hatted() bool { return p.hat.model != nil }

// bandRadius is that of a hat's band, which lies above the brows and is pushed back on the head.
const bandRadius = 0.224

// bandFrame takes a covering hat to the head.
func bandFrame() mgl32.Mat4 {
	return mgl32.Translate3D(skullX-0.012, 1.638, 0).Mul4(mgl32.HomogRotate3DZ(mgl32.DegToRad(11))).Mul4(mgl32.Scale3D(0.94, 1, 1))
}

func (p *person) headwear() kit.Shape {
	if !p.hatted() {
		return nil
	}
	shape := p.hat.model(p)
	if p.hat.covers {
		shape = shape.Transform(bandFrame())
	}
	return shape.PaintBy(func(v mesh.Vertex) mesh.Color {
		return shade(v.Color, 0.22*kit.Ramp(0.2, -0.9, v.Normal[1]))
	}).Bone(rig.Head)
}

// pressed is hair as the hat leaves it: squeezed in under a band, or smoothed down under an ornament.
func (p *person) pressed(hair kit.Shape) kit.Shape {
	if !p.hatted() {
		return hair
	}
	toBand := bandFrame().Inv()
	above := func(at kit.Vec) float32 { return mgl32.TransformCoordinate(at, toBand)[1] }
	room := curve{{-0.16, 0.4}, {-0.06, 0.1}, {0, p.style.depth}}
	if p.hat.covers {
		room = curve{{-0.2, 0.4}, {-0.1, 0.1}, {-0.045, 0.05}, {-0.01, 0.012}, {0.04, -0.005}}
		hair = hair.Keep(func(f kit.Face) bool { return above(f.Middle) < 0.075 })
	}
	return hair.Edit(func(v *mesh.Vertex) {
		if off, most := offSkull(v.Pos), room.at(above(v.Pos)); off > most {
			v.Pos = kit.Mix(skullMiddle(), v.Pos, (skullTall+most)/(skullTall+off))
		}
	})
}

// perched stands a shape on the hair, at a place on the head, sunk in by a depth.
func (p *person) perched(shape kit.Shape, round, up, sunk float32) kit.Shape {
	at := onSkull(round, up, p.style.depth-sunk)
	return shape.Aim(at.Sub(skullMiddle())).At(at)
}

// turned is a round part of a hat, from pairs of radius and height.
func (p *person) turned(color mesh.Color, pairs ...float32) kit.Shape {
	sides := p.pick(24, 14, 10, 8)
	fuller := 1 + 4/float32(sides*sides) // few sides make a thinner shape
	var profile []kit.Point
	for i := 0; i < len(pairs); i += 2 {
		profile = append(profile, kit.Point{pairs[i] * fuller, pairs[i+1]})
	}
	if p.level == portrait && len(profile) > 3 {
		profile = solid.Profile(2, profile...)
	}
	return solid.Lathe(sides, profile...).TurnY(90).Paint(color)
}

// brim reaches from the band to a radius, where it has risen by a height.
func (p *person) brim(color mesh.Color, radius, rise float32) kit.Shape {
	const inner, half = bandRadius - 0.035, 0.009
	if p.level >= far {
		return kit.Join(p.turned(color, inner, -half, radius, rise), p.turned(color, radius, rise, inner, 2*half))
	}
	return kit.Join(
		p.turned(color, inner, -half, radius-half, rise-half, radius, rise),
		p.turned(color, radius, rise, radius-half, rise+half, inner, 2*half),
	)
}

// ribbon goes round the crown, above the brim.
func (p *person) ribbon(color mesh.Color, height, topRadius float32) kit.Shape {
	return p.turned(color, bandRadius+0.007, 0.005, topRadius+0.007, height)
}

// bobble is a small ball.
func (p *person) bobble(at kit.Vec, radius float32, color mesh.Color) kit.Shape {
	return ball(p.pick(10, 7, 5, 4), at, radius, radius, radius).Paint(color)
}

// curled turns a brim up at its sides.
func curled(brim kit.Shape, by float32) kit.Shape {
	return brim.Warp(func(at kit.Vec) kit.Vec {
		out := max(0, abs(at[2])-0.16)
		return at.Add(kit.V(0, by*out*out, 0))
	})
}
