package rig

// Load is how something is carried in both hands.
type Load uint8

// The loads.
const (
	Unladen      Load = iota
	Tray              // a plate, a stack or an ingredient, level before the belly
	Mop               // upright along +Y, with its head at the origin
	Extinguisher      // upright along +Y, and spraying along +X
	loads
)

// How far above its origin the right hand grips each tool.
const (
	MopGrip          = 0.95
	ExtinguisherGrip = 0.42
)

// bearing carries a load.
type bearing struct{ at place }

func (b *bearing) bend(*moment) {}

func (b *bearing) reach(m *moment) { b.at = m.level(vec{m.frame.Belly*0.5 + 0.3, -0.04, 0}, 0) }
