package floorgen

import "nightcap/game/bar"

const (
	cornerGap cm = 17 // from the line of a wall to what stands beside its post
	curtain   cm = 35 // on each side of a window
)

// dress gives every wall its windows, and then fills what is still bare, from the floor upwards.
func (p *plot) dress() {
	faces := p.faces()
	for _, f := range faces {
		if f.room.use == lounge {
			p.grant(f)
		}
	}
	for _, f := range faces {
		if f.room.indoors() && !f.behind.indoors() {
			p.glaze(f)
		}
	}
	corners := shuffled(&p.dice, []thing{fig, floorLamp, fig, barrel.under(p.candle)})
	furniture, outdoors := shuffled(&p.dice, p.furniture), shuffled(&p.dice, []thing{bench, planter, fig, barrel.under("table-lamp")})
	for _, f := range faces {
		if f.room.indoors() && f.room.use != kitchen {
			p.corner(f, corners)
		}
	}
	gallery := shuffled(&p.dice, p.art, []thing{wallShelf, p.wallLight})
	kitchenware := shuffled(&p.dice, []thing{panRack, plateRack, herbs, chalkboard, clock, lemons, wallShelf, panRack, herbs})
	for _, f := range faces {
		switch f.room.use {
		case kitchen:
			p.fill(f, panRack, 30, kitchenware.deal)
		case terrace, pavement:
			p.fill(f, bench, 70, outdoors.deal)
			p.fill(f, sconce, 320, p.wallLight.again)
			p.upperStorey(f)
			continue
		default:
			p.fill(f, surfboard, 110, furniture.deal)
			p.fill(f, moon, 50, gallery.deal)
			p.fill(f, sconce, 200, p.wallLight.again)
		}
		p.fill(f, p.garland, 4, p.garland.again)
		p.fill(f, pennants, 40, pennants.again)
	}
}

// grant finds a place along a wall for something that the lounge wishes for.
func (p *plot) grant(f face) {
	for u := cornerGap + 100; u < f.wide-100 && len(p.wishes) > 0; u += 25 {
		if t := p.wishes[0]; p.fits(f.frame, t, u) {
			p.set(f.frame, t, u)
			p.wishes = p.wishes[1:]
		}
	}
}

// corner puts something at each end of a wall, if that is a corner of the room and it is empty.
func (p *plot) corner(f face, things *deck[thing]) {
	for _, wall := range []frame{f.frame, f.reversed()} {
		if f.room.holds(wall.at(-skin, skin)) {
			continue
		}
		for _, t := range []thing{things.deal(), floorLamp} {
			if u := cornerGap + t.wide/2; t.wide+2*cornerGap <= f.wide && p.fits(wall, t, u) {
				p.set(wall, t, u)
				break
			}
		}
	}
}

// glaze puts windows in an outside wall: as many as fit towards the street, and a few elsewhere.
func (p *plot) glaze(f face) {
	const moonlight, neighbour = 0x7CA4FF, 470
	const widest, narrowest = 180, 80
	sill, top, gap := cm(100), cm(290), cm(20)
	if f.room.use == kitchen {
		sill = 160
	}
	public := f.behind.use != scenery
	if !public {
		gap = 280
	}
	probe := thing{deep: 12, bottom: sill + 18, top: top + 18}
	for _, s := range p.spans(f.frame, probe) {
		wide := max(narrowest, min(widest, s.to-s.from-2*curtain))
		count := (s.to - s.from + gap) / (wide + 2*curtain + gap)
		for i := range count {
			u := s.from + (s.to-s.from)*(2*i+1)/(2*count)
			if !public && f.at(u, 0).z > p.bounds().high.z-neighbour-wide/2 || !p.free(f.part(u-wide/2, skin, u+wide/2, 70), sill+18, top) {
				continue
			}
			p.pierce(bar.Window, f.at(u, 0), wide, sill, top)
			p.shine(f.at(u, 85), 200, moonlight, 45, 330)
			if public && wide == widest {
				p.put("awning", f.at(u, -skin), 345, f.out.back(), p.fabrics.cards[0])
			}
		}
	}
}

func (p *plot) upperStorey(f face) {
	count := f.wide / 300
	for i := range count {
		p.put("upper-window", f.at(f.wide*(2*i+1)/(2*count), skin), 550, f.out, pick[rgb](&p.dice, 0xFFC98A, 0x2A3560, 0xF0A860))
	}
}

// stretch is part of a wall's length.
type stretch struct{ from, to cm }

// spans lists where along a wall there is room for something as deep and as high as the probe.
func (p *plot) spans(wall frame, probe thing) (spans []stretch) {
	const step = 10
	for u := cornerGap; u+step <= wall.wide-cornerGap; u += step {
		switch last := len(spans) - 1; {
		case !p.free(wall.part(u, skin, u+step, skin+probe.deep), probe.bottom, probe.top):
		case last >= 0 && spans[last].to == u:
			spans[last].to += step
		default:
			spans = append(spans, stretch{u, u + step})
		}
	}
	return spans
}

// fill deals things into the bare stretches of a wall, at least gap apart, and spreads them evenly.
func (p *plot) fill(f face, probe thing, gap cm, deal func() thing) {
	const tries = 4
	for _, s := range p.spans(f.frame, probe) {
		var row []thing
		left := s.to - s.from
		for misses := 0; misses < tries; {
			if t := deal(); t.wide+cm(len(row))*gap <= left {
				row, left = append(row, t), left-t.wide
			} else {
				misses++
			}
		}
		u := s.from
		for _, t := range row {
			share := left / cm(len(row))
			p.setNear(f.frame, t, u+(share+t.wide)/2, share/2)
			u += share + t.wide
		}
	}
}

// setNear sets a thing at u if it fits there, and otherwise as close by as it does.
func (p *plot) setNear(wall frame, t thing, u, leeway cm) {
	for by := cm(0); by <= leeway; by += 15 {
		for _, at := range []cm{u + by, u - by} {
			if p.fits(wall, t, at) {
				p.set(wall, t, at)
				return
			}
		}
	}
}

func (t thing) on(wall frame, u cm) rect { return wall.part(u-t.wide/2, skin, u+t.wide/2, skin+t.deep) }

func (p *plot) fits(wall frame, t thing, u cm) bool {
	const waistHigh = 100 // above the floor that is only kept clear, which may be shared
	inFront := wall.part(u-t.wide/2, skin+t.deep, u+t.wide/2, skin+t.deep+t.before)
	return p.free(t.on(wall, u), t.bottom, t.top) && (t.before == 0 || p.free(inFront, kneeHigh, waistHigh))
}

// set puts a thing against a wall.
func (p *plot) set(wall frame, t thing, u cm) {
	const crownHigh = 45
	p.put(t.kind, wall.at(u, skin+t.out), t.height, wall.out, p.tint(t.kind))
	p.take(t.on(wall, u), t.bottom, t.top)
	if t.crown != "" {
		p.put(t.crown, wall.at(u, skin+max(t.out, 24)), t.top, wall.out, 0)
		p.take(wall.part(u-30, skin, u+30, skin+t.deep), t.top, t.top+crownHigh)
	}
	if t.before > 0 {
		p.keepClear(wall.part(u-t.wide/2, skin, u+t.wide/2, skin+t.deep+t.before))
	}
}
