package bar

import "slices"

// Conveys reports whether goods ride on it.
func (s Station) Conveys() bool { return s == Belt || s == Splitter }

// Machine reports whether it works by itself. One that is moved gives up what it holds.
func (s Station) Machine() bool {
	return s.Handles() || s == Mixer || s == Blender || s == Dishwasher
}

// Handles reports whether it is a machine that only moves goods, so that nobody need be able to reach it.
func (s Station) Handles() bool { return s.Conveys() || s == Inserter || s == Flinger }

// Powered reports whether it can be switched off.
func (s Station) Powered() bool { return s == Hob || s.Machine() }

// Does lists the stations whose steps are done at it, by hand or by itself.
func (s Station) Does() []Station { return does[s] }

var does = map[Station][]Station{
	Hob: {Hob}, Sink: {Sink}, Knife: {Knife}, RollingPin: {RollingPin}, Shaker: {Shaker},
	Mixer: {RollingPin, Shaker}, Blender: {Knife}, Dishwasher: {Sink},
}

// Keeps reports whether it can be full or empty. A dispenser or a bin is never either.
func (s Station) Keeps() bool {
	return !slices.Contains([]Station{"", Bin, Phone, Kiosk, Patties, Buns, Potatoes, Tomatoes, Onions, Flour, Pasta, Meat, Cheese}, s)
}

// Aims reports whether a piece's To names a station.
func (p *Piece) Aims() bool { return p.Station() == Flinger || p.Furniture.Device == Sensor }
