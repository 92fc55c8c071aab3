package bar

import (
	"maps"
	"slices"
	"strings"
)

// Conveys reports whether goods ride on it.
func (s Station) Conveys() bool { return s == Belt || s == Splitter }

// Machine reports whether it works by itself. One that is moved gives up what it holds.
func (s Station) Machine() bool {
	return s.Handles() || s == Mixer || s == Blender || s == Dishwasher
}

// Handles reports whether it is a machine that only moves goods.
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

// CheckSettings says what is wrong with what a place tells a machine, or nil.
func (p Place) CheckSettings() error { return first(p.checkSettings) }

func (p Place) checkSettings(at Site) {
	if item, stage, staged := strings.Cut(string(p.Filter), "/"); p.Filter != "" && (!ValidID(item) || staged && !ValidID(stage)) {
		at.Key("filter").Sayf("%.90q cannot be a filter; name an item, its stage or a dish, as in \"patty\", \"patty/cooked\" or \"burger\"", p.Filter)
	}
	if p.Room > MaxRoom {
		at.Key("leave_room").Sayf("an inserter can leave room for up to %d; lower leave_room", MaxRoom)
	}
	if p.When != "" {
		OneOf(at.Key("when"), "thing to sense", p.When, Holding, IsFull, IsEmpty)
	}
}

// Settled is the place without the settings that its kind has no use for.
func (p Piece) Settled() Place {
	inserter, sensor := p.Station() == Inserter, p.Furniture.Device == Sensor
	if !inserter && !sensor {
		p.Filter = ""
	}
	if !inserter {
		p.Room = 0
	}
	if !sensor {
		p.When = ""
	}
	return p.Place
}

// WithShift is the bar's pieces, and then those that only a run has.
func (f *File) WithShift() []Piece {
	pieces := f.Pieces()
	for _, p := range f.Shift.Places {
		pieces = append(pieces, Piece{p, f.Furniture[p.Kind]})
	}
	return pieces
}

// SiteOf is where the file has a piece, by its index in WithShift.
func (d *Draft) SiteOf(i int) Site {
	if own := len(d.File.Places); i >= own {
		return d.Key("shift").Key("place").Item(i-own).About("piece", d.File.Shift.Places[i-own].ID)
	}
	return d.Key("place").Item(i).About("piece", d.File.Places[i].ID)
}

// Targets counts, for each word, the stations that answer to it.
type Targets map[Tag]int

// TargetsOf gathers them.
func TargetsOf(f *File) Targets {
	all := Targets{}
	for _, p := range f.WithShift() {
		if p.Station() != "" {
			for _, word := range p.Words() {
				all[word]++
			}
		}
	}
	return all
}

// Has reports whether some other station answers to a piece's To.
func (t Targets) Has(p Piece) bool {
	if p.Station() != "" && p.Answers(p.To) {
		return t[p.To] > 1
	}
	return t[p.To] > 0
}

// checkMachines checks that each setting is on a kind that has it, and that what is aimed at is there.
func (d *Draft) checkMachines() {
	if len(d.File.Shift.Places) > MaxPieces {
		return
	}
	targets := TargetsOf(d.File)
	words := slices.Sorted(maps.Keys(targets))
	for i, p := range d.File.WithShift() {
		if _, defined := d.File.Furniture[p.Kind]; !defined {
			continue
		}
		at, settled := d.SiteOf(i), p.Settled()
		if settled.Filter != p.Filter {
			at.Key("filter").Sayf("only an inserter or a sensor has a filter; remove it")
		}
		if settled.Room != p.Room {
			at.Key("leave_room").Sayf("only an inserter leaves room; remove leave_room")
		}
		if settled.When != p.When {
			at.Key("when").Sayf("only a sensor senses anything; remove when")
		}
		switch {
		case !p.Aims() || p.To == "" || targets.Has(p):
		case targets[p.To] > 0:
			at.Key("to").Sayf("it aims at itself; use the id or a tag of another station")
		default:
			Unknown(at.Key("to"), "station", p.To, words, "use the id or a tag of a station, such as a counter, a shelf or a belt")
		}
	}
}
