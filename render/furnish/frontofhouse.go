package furnish

import (
	"nightcap/render/kit"
	"nightcap/render/mesh"
)

// diningTable has a gingham cloth that hangs straight, so that the checks run on across tables pushed together.
func diningTable(m maker) shape {
	const top, checks, half = 0.78, 8, 0.5
	tones := []mesh.Color{pale(m.color, 0.62), pale(m.color, 0.28), m.color}
	gingham := func(f kit.Face) int {
		stripe := func(x float32) int { return min(int((x+half)*checks), checks-1) % 2 }
		return stripe(f.Middle[0]) + stripe(f.Middle[2])
	}
	cloth := kit.Fine.Sheet(checks, checks, func(u, v float32) vec { return vec{u - half, top, half - v} })
	// Each check ends in a scallop.
	scallop := kit.Polygon(points(-0.5, 0, -0.5, -1, -0.25, -1.25, 0.25, -1.25, 0.5, -1, 0.5, 0)...).Grow(2.0 * half / checks)
	hem := copies(checks, 2.0*half/checks, scallop).Move(0, top, half).Around(4)
	return join(join(cloth, hem).PaintFaces(tones, gingham).Of(mesh.Material{DoubleSided: true}), m.pedestal(top-0.02),
		join(brass(m.lathe(8, 0.055, 0, 0.06, 0.012, 0, 0.008)), m.candle().Grow(0.7).Move(0, 0.008, 0)).Move(0, top, 0))
}

// apron hangs from the origin by its neck strap.
func (m maker) apron(rgb uint32) shape {
	outline := points(-0.09, -0.12, -0.1, -0.25, -0.165, -0.35, -0.175, -0.76, -0.13, -0.81, 0.13, -0.81, 0.175, -0.76, 0.165, -0.35, 0.1, -0.25, 0.09, -0.12)
	pocket := kit.Polygon(points(-0.095, -0.48, -0.09, -0.58, -0.05, -0.62, 0.05, -0.62, 0.09, -0.58, 0.095, -0.48)...)
	trim := join(pocket, kit.Quad(0.32, 0.03).Move(0, -0.375, 0), stroke(0.022, points(0.15, -0.38, 0.125, -0.44, 0.14, -0.54)...))
	return join(m.cloth(hex(rgb), m.Extrude(0.03, 0.01, outline...)),
		matt(hex(cream), trim.Move(0, 0, 0.018).BothZ(), m.Tube(4, 0.011, vec{-0.075, -0.13, 0}, vec{-0.03, 0.025, 0}, vec{0.03, 0.025, 0}, vec{0.075, -0.13, 0})))
}

// apronRack is a rail of aprons, with a cook's hat on one post.
func apronRack(m maker) shape {
	const rail, reach = 1.15, 0.35
	post := join(m.lathe(6, 0.026, 0.04, 0.022, rail+0.04, 0.036, rail+0.07, 0, rail+0.11), m.block(0.06, 0.06, 0.4, 0.02).Open(down())).Move(reach, 0, 0)
	toque := matt(hex(enamel), m.lathe(9, 0.075, 0, 0.08, 0.08, 0.125, 0.12, 0.11, 0.175, 0, 0.19)).TurnZ(10).Grow(0.9).Move(-reach+0.01, rail+0.02, 0)
	return join(m.wood(m.color, post.BothX(), m.rod(0.018, vec{-reach, 0.2, 0}, vec{reach, 0.2, 0})), brass(m.rod(0.015, vec{-reach, rail, 0}, vec{reach, rail, 0})), toque,
		row(2, 0.31, func(i int) shape { return m.apron([]uint32{0xC23B4A, sage}[i]).TurnY(-16).Move(0, rail, 0) }))
}

// capitals is the strokes of the letters on signs and gates, each 1 wide and 2 high.
func capitals() map[rune][][]point {
	bend := func(y, from, to float32) []point { return kit.Arc(point{0.5, y}, 0.5, from, to, 4) }
	stem, bowl := points(0, 0, 0, 2), points(0, 2, 0.55, 2, 0.88, 1.83, 1, 1.42, 0.88, 1, 0.55, 0.85, 0, 0.85)
	return map[rune][][]point{
		'A': {points(0, 0, 0.5, 2, 1, 0), points(0.2, 0.6, 0.8, 0.6)},
		'C': {append(bend(1.5, 25, 180), bend(0.5, 180, 335)...)},
		'D': {stem, points(0, 2, 0.45, 2, 0.85, 1.8, 1, 1.35, 1, 0.65, 0.85, 0.2, 0.45, 0, 0, 0)},
		'E': {points(0.9, 2, 0, 2, 0, 0, 0.9, 0), points(0, 1.03, 0.7, 1.03)},
		'G': {append(append(bend(1.5, 25, 180), bend(0.5, 180, 360)...), points(1, 0.95, 0.55, 0.95)...)},
		'H': {stem, points(1, 0, 1, 2), points(0, 1.03, 1, 1.03)},
		'I': {points(0.5, 0, 0.5, 2), points(0.15, 0, 0.85, 0), points(0.15, 2, 0.85, 2)},
		'L': {points(0.05, 2, 0.05, 0, 0.95, 0)},
		'N': {points(0, 0, 0, 2, 1, 0, 1, 2)},
		'O': {append(append(bend(1.5, 0, 180), bend(0.5, 180, 360)...), point{1, 1.5})},
		'P': {stem, bowl},
		'R': {stem, bowl, points(0.5, 0.85, 1, 0)},
		'T': {points(0.5, 0, 0.5, 2), points(0, 2, 1, 2)},
		'S': {points(0.95, 1.72, 0.7, 2, 0.3, 2, 0.03, 1.72, 0.05, 1.3, 0.35, 1.07, 0.65, 0.93, 0.95, 0.7, 0.97, 0.28, 0.7, 0, 0.3, 0, 0.05, 0.28)},
	}
}

// word is capitals centred on the origin.
func word(text string, height float32) shape {
	letters := capitals()
	return row(len(text), 1.55, func(i int) shape {
		strokes := letters[rune(text[i])]
		return kit.Repeat(len(strokes), func(n int) shape { return stroke(0.32, strokes[n]...) }).Move(-0.5, -1, 0)
	}).Grow(height / 2)
}

// hangingBoard is centred on the origin, and hangs by a cord from a nail above it.
func (m maker) hangingBoard(face, legend shape) shape {
	const nail = 0.45
	frame := m.wood(hex(oak), m.Extrude(0.05, 0.015, m.stadium(0.88, 0.46)...).Open(rear()).Move(0, 0, 0.035))
	cord := m.Tube(4, 0.009, vec{0.24, 0.21, 0.04}, vec{0, nail, 0.04}).BothX()
	return join(frame, face.Move(0, 0, 0.063), legend.Move(0, 0, 0.067), matt(hex(cream), cord), brass(m.Ball(6, 0.028).Move(0, nail, 0.04)))
}

func (m maker) signField() shape { return kit.Polygon(m.stadium(0.81, 0.39)...) }

func closedSign(m maker) shape {
	moon := kit.Polygon(append(kit.Arc(point{}, 0.045, 70, 330, 6), points(0.005, -0.012, -0.008, 0.012)...)...)
	legend := join(matt(hex(cream), word("CLOSED", 0.145).Move(0, -0.015, 0)), matt(hex(yolk), moon.Move(0, 0.13, 0), copies(3, 0.07, oval(4, 0.016, 0.016)).Move(0, -0.145, 0)))
	return m.hangingBoard(m.signField().Paint(m.color).Of(mesh.Material{Glow: 0.25}), legend.Of(mesh.Material{Glow: 0.5}))
}

func openSign(m maker) shape {
	const green = 0x5CF0B0
	bulb := oval(6, 0.014, 0.014).Move(0, 0.165, 0)
	half := join(copies(3, 0.105, bulb), kit.Repeat(6, func(i int) shape { return bulb.TurnZ(36*float32(i)).Move(-0.21, 0, 0) }))
	bulbs := join(half, half.TurnZ(180))
	return m.hangingBoard(m.signField().Paint(hex(0x14574A)).Of(mesh.Material{Glow: 0.7}),
		join(lit(pale(hex(green), 0.7), word("OPEN", 0.2)), lit(hex(lamplight), bulbs), gleam(hex(green).Mul(0.4), 0.6).Scale(1.4, 0.9, 1).Move(0, 0, 0.01)))
}
