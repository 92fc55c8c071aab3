package floorgen

import (
	"nightcap/game/bar"
	"nightcap/game/state"
)

const (
	loungeArchWide cm = 300
	loungeArchIn   cm = 210 // from the lounge's corner to the middle of the arch
	snugSize       cm = 475

	counterFrom, counterOut, counterTop cm = 30, 245, 117
	gamesBay                            cm = 275 // at the end of the counter
	hearthDeep                          cm = 925 // the least lounge with room for a fireplace
)

// counter is a kind, and how long it is.
type counter struct {
	kind bar.Kind
	long cm
}

var (
	copperCounter = counter{"cellar-counter", 620}
	bambooCounter = counter{"bamboo-counter", 620}
	longCounter   = counter{"counter", 820}
)

func (p *plot) loungeSize() (wide, deep cm) {
	return tiled(counterFrom + p.counter.long + gamesBay), bySize(p, 775, pick(&p.dice, 850, hearthDeep), hearthDeep+tile)
}

func (p *plot) fitLounge() {
	l := p.lounge
	p.pierce(bar.Arch, p.loungeArch, loungeArchWide, 0, 300)
	p.fitCounter()
	p.fitShelves()

	bay := l.wide - 125
	if p.size != state.Small || p.toss() {
		p.put("dartboard", l.at(bay, skin), 173, l.out, 0)
		p.put("oche", l.at(bay, skin), 0, l.out, 0)
		p.take(l.part(bay-110, 0, bay+110, 30), 0, 280)
		p.keepClear(l.part(bay-60, 0, bay+60, 380))
		p.wishes = append(p.wishes, jukebox)
	} else {
		p.set(l, jukebox, bay)
	}
	p.stands = append(p.stands, stance(l.at(bay-70, 400), l.out.back()))

	// The sofas are along the wall at the counter's closed end, in the middle of what the stools leave.
	const stoolsEnd = 440
	side, middle := l.flank(), (stoolsEnd+l.deep-skin)/2
	p.keepClear(l.part(90, counterOut, l.wide-90, stoolsEnd+30))
	p.keepClear(l.part(440, counterOut, l.wide-90, l.deep-90))
	if l.deep >= hearthDeep && p.hearth {
		p.fireside(side, middle)
	} else {
		p.sofas(side, middle)
		p.facing(side.at(middle, 400), side.out.back())
	}
	p.put(p.grandLight, side.at(middle, 240), ceiling, east, 0)
	p.lightUp(l.at(l.wide-220, middle))
	p.put("round-rug", l.at(l.wide-220, middle), 0, east, p.rugs.deal())
}

func (p *plot) fitCounter() {
	const stoolsApart, stoolsOut, faceLight = 92, 98, 0xFFDDB8
	l, long := p.lounge, p.counter.long
	middle := counterFrom + long/2
	p.put(p.counter.kind, l.at(middle, counterOut), 0, l.out, 0)
	p.take(l.part(0, counterOut-45, counterFrom+long, counterOut+stoolsOut+30), 0, counterTop)
	p.keepClear(l.part(0, 60, counterFrom+long+130, counterOut))
	p.mark("behind-counter", l.part(counterFrom, 50, counterFrom+long, counterOut-45), bar.Effect{NoSprint: true})
	stools := (long - 60) / stoolsApart
	for i := range stools {
		u := middle + (2*i+1-stools)*stoolsApart/2
		p.put(p.stool, l.at(u, counterOut+stoolsOut), 0, l.out.back(), p.fabrics.deal())
	}
	for _, end := range []cm{-1, 1} {
		p.put(p.candle, l.at(middle+end*(long/2-40), counterOut), counterTop, l.out, 0)
		p.put(p.tableLight, l.at(middle+end*(long/2-70), counterOut+40), ceiling, east, p.tint(p.tableLight))
		p.put("snack-bowl", l.at(middle+end*90, counterOut+14), counterTop, l.out, p.fabrics.deal())
	}
	p.put("taps", l.at(middle+20, counterOut-18), counterTop, l.out, 0)
	p.put("bar-tray", l.at(middle-190, counterOut-20), counterTop, l.out, 0)
	p.put("hatch-bell", l.at(middle+long/2-155, counterOut+10), counterTop, l.out, 0).ID = string(bar.HatchTag)
	p.put("till", l.at(middle+long/2-105, counterOut-8), counterTop, l.out, 0)
	p.shine(l.at(middle, counterOut+30), 260, faceLight, 85, 450)
	for i := range bySize[cm](p, 1, 1, 2) {
		p.posts = append(p.posts, stance(l.at(middle-70+i*220, counterOut-85), l.out))
	}
}

// fitShelves lines the wall behind the counter, and ends with the drinks station.
func (p *plot) fitShelves() {
	const backLight = 0xFFB866
	l, end := p.lounge, counterFrom+p.counter.long
	station := end - 38
	middle := (station - 25) / 2
	switch p.counter {
	case longCounter:
		station, middle = end-10, 408
		p.put("back-bar", l.at(middle, skin), 0, l.out, 0)
		p.put("ivy", l.at(middle+340, 33), 282, l.out, 0)
	case bambooCounter:
		p.put("bamboo-shelf", l.at(middle, 41), 0, l.out, 0)
		p.shine(l.at(middle, 110), 210, backLight, 70, 400)
	default:
		for i := range cm(3) {
			p.put("wine-rack", l.at(middle+(i-1)*150, skin+5), 0, l.out, 0xFFA84A)
		}
		p.put("ivy", l.at(middle-190, 36), 227, l.out, 0)
		p.shine(l.at(middle, 110), 210, backLight, 70, 400)
	}
	p.put(p.neon, l.at(middle+10, 22), p.neonHeight(), l.out, 0)
	p.take(l.part(0, 0, station-40, 60), 0, ceiling)
	p.put("drinks-station", l.at(station, middleOf(0)), 0, l.out, 0)
	p.take(l.part(station-40, 0, station+40, 90), 0, 135)
}

func (p *plot) neonHeight() cm {
	if p.counter == longCounter {
		return 342
	}
	return 305
}

// sofas puts one against a wall, with a table and a rug before it.
func (p *plot) sofas(wall frame, u cm) {
	p.facing(wall.at(u, 68), wall.out)
	p.put("coffee-table", wall.at(u, 234), 0, wall.out, 0)
	p.put("rug", wall.at(u, 245), 0, wall.along, 0)
	p.keepClear(wall.part(u-135, 110, u+135, 360))
}

// fireside has two sofas face each other before a fireplace.
func (p *plot) fireside(wall frame, u cm) {
	const out, apart = 290, 166
	p.put("fireplace", wall.at(u, skin), 0, wall.out, 0)
	p.put(pick(&p.dice, owl, moon, boat, flowers).kind, wall.at(u, 50), 240, wall.out, 0)
	p.put("cat", wall.at(u+45, 142), 0, wall.out, 0)
	p.take(wall.part(u-130, 0, u+130, 105), 0, ceiling)
	p.facing(wall.at(u-apart, out), wall.along)
	p.facing(wall.at(u+apart, out), wall.along.back())
	p.put("coffee-table", wall.at(u, out), 0, wall.along, 0)
	p.put("rug", wall.at(u, out), 0, wall.along.back(), 0)
	p.keepClear(wall.part(u-apart, 100, u+apart, 460))
	p.mark("fireside", wall.part(u-130, 100, u+130, 400), bar.Effect{Ambience: "The fire settles"})
}

// facing puts down a sofa.
func (p *plot) facing(at point, way turn) {
	p.put(p.sofa, at, 0, way, p.fabrics.deal())
	p.take(between(at.step(way, 46).step(way.right(), 130), at.step(way, -46).step(way.right(), -130)), 0, 105)
}

func (p *plot) fitSnug() {
	s := p.snug
	if s.wide == 0 {
		return
	}
	middle := s.wide / 2
	p.pierce(bar.Arch, s.at(middle, s.deep), 160, 0, 260)
	p.facing(s.at(middle, 68), s.out)
	p.put("coffee-table", s.at(middle, 234), 0, s.out, 0)
	p.put("round-rug", s.at(middle, 240), 0, east, p.rugs.deal())
	p.put("star-lantern", s.at(middle, 234), ceiling, east, 0)
	p.keepClear(s.part(middle-160, 110, middle+160, s.deep))
	p.mark("in-snug", s.part(skin, skin, s.wide-skin, s.deep-skin), bar.Effect{Ambience: "Old paper and quiet"})
}
