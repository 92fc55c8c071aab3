package floorgen

import "nightcap/game/bar"

// The street runs along the south of the building, between rows of houses.
const (
	terraceDeep  cm = 375
	pavementDeep cm = 600 // room for the front of the queue
	roadDeep     cm = 580
	farPavement  cm = 200
	yardDeep     cm = 500
	houseWide    cm = 600
	beyond          = 2 * houseWide // the street goes on past each end of the building
)

// street is measured from the building's south-west corner.
func (p *plot) street() frame {
	b := p.bounds()
	return frame{point{b.low.x, b.high.z}, east, south, b.high.x - b.low.x, pavementDeep}
}

func (p *plot) paveStreet() {
	s, b := p.street(), p.bounds()
	back := b.low.z - b.high.z
	p.ground("pavement", s.rect(), pavement, "paving")
	for _, end := range []frame{s, s.reversed()} {
		p.ground("pavement", end.part(-beyond, 0, 0, s.deep), scenery, "paving")
		p.ground("yard", end.part(-yardDeep, back, 0, 0), scenery, "cobbles")
	}
	p.ground("yard", s.part(-yardDeep, back-yardDeep, s.wide+yardDeep, back), scenery, "cobbles")
	p.ground("road", s.part(-beyond, s.deep, s.wide+beyond, s.deep+roadDeep), scenery, "cobbles")
	p.ground("pavement", s.part(-beyond, s.deep+roadDeep, s.wide+beyond, s.deep+roadDeep+farPavement), scenery, "paving")
}

func (p *plot) fitStreet() {
	const kerbLong, lampsApart, opposite = 1800, 900, pavementDeep + roadDeep + farPavement
	s := p.street()
	paints := shuffled(&p.dice, []rgb{0xC08070, 0x8090C0, 0xC8A078, 0x8AA0B0, 0xB07898, 0x9A86C0})
	for u := -beyond + houseWide/2; u < s.wide+beyond+houseWide/2; u += houseWide {
		p.put("house", s.at(u, opposite), 0, north, paints.deal())
	}
	for _, end := range []frame{s, s.reversed()} {
		for i := range cm(2) {
			p.put("house", end.at(-skin-houseWide/2-i*houseWide, 0), 0, south, paints.deal())
		}
		for v := houseWide / 2; v < opposite+houseWide/2; v += houseWide {
			p.put("house", end.at(-beyond, v), 0, end.along, paints.deal())
		}
		// These show where the walking ends.
		p.put("planter", end.at(-35, 220), 0, end.along, 0x3A4A6A)
		p.put("planter", end.at(-35, 460), 0, end.along, 0x3A4A6A)
	}
	for u := -beyond + kerbLong/2; u < s.wide+beyond+kerbLong/2; u += kerbLong {
		p.put("kerb", s.at(u, s.deep), 0, south, 0)
	}
	door := p.door.x - s.origin.x
	for u := (door + lampsApart/2) % lampsApart; u < s.wide; u += lampsApart {
		p.put("street-lamp", s.at(u, s.deep-35), 0, east, 0)
	}
	p.put("street-lamp", s.at(door, opposite-140), 0, east, 0)
	p.put("car", s.at(door+pick[cm](&p.dice, -750, 700), s.deep+120), 0, north, p.fabrics.deal())
	if !p.dry {
		for i, glint := range []rgb{0, 0x4FA0E0, 0xFF5FA2} {
			p.put("puddle", s.at(door+cm(i-1)*420, s.deep+300+cm(p.below(150))), 0, south, glint)
		}
	}
	p.put("skyline", p.door, 0, east, 0)
	p.shine(s.at(s.wide/2, s.deep), 900, 0x6C94F0, 300, 2600)

	p.put("sign", s.at(door, skin), 335, south, 0).Text = p.file.Name
	p.shine(s.at(door, 200), 300, lamplight, 110, 550)
	for _, r := range p.rooms {
		if r.use == terrace {
			p.fitTerrace(r)
		}
	}
}

const lamplight = 0xFFBC70

// fitTerrace sets out tables under parasols, and fences off the yard where the neighbour's house ends.
func (p *plot) fitTerrace(r *room) {
	const apart, houseDeep, railingLong, drawnUp = 400, 400, 220, 76
	t := frame{point{r.low.x, r.high.z}, east, north, r.high.x - r.low.x, r.high.z - r.low.z}
	for _, end := range []frame{t, t.reversed()} {
		if p.roomAt(end.at(-skin, t.deep-skin)).use == scenery {
			for v := t.deep - railingLong/2 - skin; v > houseDeep-railingLong/2; v -= railingLong {
				p.put("railing", end.at(6, v), 0, east, 0)
			}
		}
	}
	p.shine(r.middle(), 260, lamplight, 100, 550)
	columns := t.wide / apart
	for i := range columns {
		for v := cm(70); v+250 < t.deep; v += apart {
			at := t.at(t.wide*(2*i+1)/(2*columns), v)
			if !p.free(around(at, 150, 115), 0, kneeHigh) {
				continue
			}
			p.put("table", at, 0, east, 0)
			p.put("parasol", at, 0, east, p.tint("parasol"))
			fabric := p.fabrics.deal()
			for _, side := range []turn{east, west} {
				p.put("chair", at.step(side, drawnUp), 0, side.back(), fabric)
			}
		}
	}
	if !p.dry {
		p.mark("on-"+r.id, r.rect, bar.Effect{Ambience: "Rain on the awning"})
	}
}
