package furnish

import "nightcap/render/kit"

// sensor is a post with an eye that looks to the front, and a lamp on top.
func sensor(m maker) parts {
	const eye = 1.15
	post := join(gloss(hex(iron), m.lathe(10, 0.15, 0, 0.14, 0.04, 0.03, 0.07)), marking(yolk, m.lathe(6, 0.028, 0.06, 0.028, eye)))
	barrel := join(marking(yolk, m.lathe(10, 0, -0.13, 0.08, -0.11, 0.085, 0.08)), gloss(m.color, m.lathe(10, 0.085, 0.08, 0.12, 0.22, 0.1, 0.22)),
		marking(enamel, m.lathe(10, 0.1, 0.22, 0.05, 0.25)), gloss(hex(soot), m.lathe(10, 0.05, 0.25, 0, 0.26)))
	glass, light := m.pilot(0.07, vec{0, eye + 0.07, 0})
	return parts{body: join(post, glass), turret: barrel.TurnX(98).Move(0, eye, 0), lamp: light}
}

// The outlines of gates are those of a circuit diagram, with the output towards -Y.

func andOutline() []point {
	return append(points(0.24, 0.24, 0.24, 0.24, -0.24, 0.24, -0.24, 0.24), kit.Arc(point{}, 0.24, 180, 360, 8)...)
}

func orOutline() []point {
	return points(0.25, 0.27, 0.25, 0.27, 0.1, 0.2, -0.1, 0.2, -0.25, 0.27, -0.25, 0.27, -0.23, 0.02, -0.15, -0.15, 0, -0.28, 0, -0.28, 0.15, -0.15, 0.23, 0.02)
}

func notOutline() []point {
	return points(0.29, 0.24, 0.29, 0.24, -0.29, 0.24, -0.29, 0.24, -0.04, -0.24, 0.04, -0.24)
}

// gate is a low box with its name and a lamp on top.
func gate(name string, outline func() []point) func(maker) parts {
	const height = 0.12
	return func(m maker) parts {
		box := gloss(m.color, level(m.Extrude(height, 0.02, outline()...).Open(rear()), height/2))
		glass, light := m.pilot(0.075, vec{0, height, 0.11})
		return parts{body: join(box, marking(cream, level(word(name, 0.14), height+0.003)).Move(0, 0, -0.1), glass), lamp: light}
	}
}
