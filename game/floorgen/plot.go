package floorgen

import (
	"fmt"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/space"
	"nightcap/game/state"
)

// rgb is a colour. Zero leaves a piece its usual one.
type rgb uint32

func (c rgb) color() bar.Color {
	if c == 0 {
		return bar.Color{}
	}
	return bar.Color{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 255}
}

// claim is room that something takes up, or that is kept clear.
type claim struct {
	rect
	bottom, top cm
}

// plot is a floor in the making.
type plot struct {
	dice
	size state.Size
	theme
	fabrics, rugs *deck[rgb]

	plan
	rooms  []*room
	walls  []*wall
	claims []claim
	stands []bar.Stance // where a regular may linger
	posts  []bar.Stance // of the bartenders
	wishes []thing      // for the lounge, if they fit

	file    bar.File
	numbers map[string]int // the last that each stem of an id was given
}

// bySize picks from a figure for each size.
func bySize[T any](p *plot, small, medium, large T) T {
	return [...]T{small, medium, large}[p.size-state.Small]
}

// put places a piece. The result may be changed until the next is placed.
func (p *plot) put(kind bar.Kind, at point, height cm, facing turn, color rgb) *bar.Place {
	p.file.Places = append(p.file.Places, bar.Place{
		ID: p.number(string(kind)), Kind: kind, At: at.spot(), Height: height.metres(), Heading: facing.heading(), Color: color.color(),
	})
	return &p.file.Places[len(p.file.Places)-1]
}

func (p *plot) number(stem string) string {
	p.numbers[stem]++
	return fmt.Sprint(stem, "-", p.numbers[stem])
}

func (p *plot) take(r rect, bottom, top cm) { p.claims = append(p.claims, claim{r, bottom, top}) }

func (p *plot) keepClear(r rect) { p.take(r, 0, kneeHigh) }

func (p *plot) free(r rect, bottom, top cm) bool {
	return !slices.ContainsFunc(p.claims, func(c claim) bool { return c.bottom < top && bottom < c.top && c.overlaps(r) })
}

// shine adds a light with no lamp to be seen. Its strength is in hundredths.
func (p *plot) shine(at point, height cm, color rgb, strength int, reach cm) {
	p.file.Lights = append(p.file.Lights, bar.Light{At: at.lifted(height), Color: color.color(), Strength: float32(strength) / 100, Range: reach.metres()})
}

// mark adds an area that notices players.
func (p *plot) mark(id string, r rect, effect bar.Effect) {
	const high = 3 // metres
	size := space.Vec{(r.high.x - r.low.x).metres(), high, (r.high.z - r.low.z).metres()}
	p.file.Areas = append(p.file.Areas, bar.Area{ID: id, At: r.middle().lifted(0), Size: size, Layers: []bar.Layer{bar.Players}, Effect: effect})
}

func stance(at point, facing turn) bar.Stance {
	return bar.Stance{At: at.spot(), Heading: facing.heading()}
}

// finish writes the building into the file.
func (p *plot) finish() *bar.File {
	f := p.file
	f.Size, f.Ambient, f.Sky, f.Dry = p.bounds().high.spot(), p.ambient.color(), p.sky.color(), p.dry
	for _, r := range p.rooms {
		room := bar.Room{ID: r.id, From: r.low.spot(), To: r.high.spot(), Floor: r.floor, Scenery: r.use == scenery}
		if r.indoors() {
			room.Ceiling, room.Overhead = ceiling.metres(), p.overhead
		}
		f.Rooms = append(f.Rooms, room)
	}
	for _, w := range p.walls {
		f.Walls = append(f.Walls, w.built(p.facade))
	}
	return &f
}
