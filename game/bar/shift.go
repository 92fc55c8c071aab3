package bar

import (
	"maps"
	"slices"
)

// Shift is how a run's floor differs from the bar's.
type Shift struct {
	Remove []Tag   `toml:"remove" cbor:"1,keyasint,omitempty"` // the pieces and areas that answer to these
	Places []Place `toml:"place" cbor:"2,keyasint,omitempty"`
	// Each of these that is given takes the place of the bar's whole list.
	Rooms  []Room  `toml:"room" cbor:"3,keyasint,omitempty"`
	Walls  []Wall  `toml:"wall" cbor:"4,keyasint,omitempty"`
	Lights []Light `toml:"light" cbor:"5,keyasint,omitempty"`

	// What a run starts with.
	Till     Coins `toml:"till" cbor:"6,keyasint,omitempty"`
	Research int32 `toml:"research" cbor:"7,keyasint,omitempty"`
}

// Over is the run's building, given the bar's.
func (s Shift) Over(shell Shell) Shell {
	if len(s.Rooms) > 0 {
		shell.Rooms = s.Rooms
	}
	if len(s.Walls) > 0 {
		shell.Walls = s.Walls
	}
	if len(s.Lights) > 0 {
		shell.Lights = s.Lights
	}
	return shell
}

// Removes reports whether a piece of the bar is left out of a run.
func (s Shift) Removes(p Piece) bool { return slices.ContainsFunc(s.Remove, p.Answers) }

// Check says what is wrong with the section by itself, or nil.
func (s Shift) Check() error { return first(s.check) }

func (s Shift) check(at Site) {
	each(at.Key("remove"), maxParts, "things to remove", s.Remove, func(word Tag, at Site) {
		if !ValidID(string(word)) {
			at.Sayf("%.90q cannot be an id or a tag; name a piece or an area, as in remove = [\"table-1\"]", word)
		}
	})
	const richest = 1_000_000
	if min(int32(s.Till), s.Research) < 0 || max(int32(s.Till), s.Research) > richest {
		at.Sayf("a run's till and research must be from 0 to %d; correct them", richest)
	}
	placed := map[string]bool{}
	each(at.Key("place"), MaxPieces, "pieces", s.Places, func(p Place, at Site) {
		if at.Key("id").Note(checkID(p.ID)); placed[p.ID] {
			at.Key("id").Sayf("the id %.90q is used twice in the shift; give each piece its own", p.ID)
		}
		placed[p.ID] = true
		p.check(at.About("piece", p.ID))
	})
	if len(s.Rooms) > 0 {
		checkRooms(s.Rooms, at.Key("room"))
	}
	Shell{Walls: s.Walls, Lights: s.Lights}.checkFittings(at)
}

// checkShift checks the section, and what it names.
func (d *Draft) checkShift() {
	f, at := d.File, d.Key("shift")
	if f.Shift.check(at); len(f.Shift.Remove) > maxParts || len(f.Shift.Places) > MaxPieces {
		return
	}
	things := map[Tag]bool{}
	for _, p := range f.Pieces() {
		for _, word := range p.Words() {
			things[word] = true
		}
	}
	for _, a := range f.Areas {
		things[Tag(a.ID)] = true
	}
	words, kinds := slices.Sorted(maps.Keys(things)), slices.Sorted(maps.Keys(f.Furniture))
	for i, word := range f.Shift.Remove {
		if !things[word] && ValidID(string(word)) {
			Unknown(at.Key("remove").Item(i), "thing to remove", word, words, "use the id or a tag of a piece, or the id of an area")
		}
	}
	run := f.shifted()
	pieces := len(run.Places) - len(f.Shift.Places)
	freed := map[string]bool{}
	for _, p := range f.Pieces() {
		freed[p.ID] = f.Shift.Removes(p)
	}
	for i, p := range f.Shift.Places {
		at := at.Key("place").Item(i)
		d.defined(p, at, kinds)
		if other, used := d.ids[p.ID]; used && !freed[p.ID] {
			at.Key("id").Sayf("the id %q is used on line %d too; give this piece another, or list that one under remove", p.ID, other.Key("id").line)
		}
		if pieces++; pieces == MaxPieces+1 {
			at.Sayf("with this a run has more than %d pieces; remove some", MaxPieces)
		}
	}
	trolleys := slices.DeleteFunc(run.Pieces(), func(p Piece) bool { return p.Furniture.Ride <= 0 })
	if len(f.Shift.Places) > 0 && len(trolleys) > MaxTrolleys {
		at.Key("place").Sayf("a run would have more than %d trolleys; remove some", MaxTrolleys)
	}
}

// shifted is the file with the building, pieces and staff of a run, the section's pieces last.
func (f *File) shifted() *File {
	run := *f
	run.Shell, run.Cooks, run.Shift = f.Shift.Over(f.Shell), nil, Shift{}
	run.Places = slices.DeleteFunc(slices.Clone(f.Places), func(p Place) bool { return f.Shift.Removes(Piece{p, f.Furniture[p.Kind]}) })
	run.Places = append(run.Places, f.Shift.Places...)
	return &run
}

// Shifted is the draft of a run's floor, for checks that lay it out. The draft must have no problem so far.
func (d *Draft) Shifted() *Draft {
	run, section := *d, d.Key("shift")
	run.File, run.ids, run.SoundPlaces = d.File.shifted(), maps.Clone(d.ids), nil
	for i := range run.File.Places {
		run.SoundPlaces = append(run.SoundPlaces, i)
	}
	for i, p := range d.File.Shift.Places {
		run.ids[p.ID] = section.Key("place").Item(i)
	}
	run.Site = d.on(&node{line: section.line, byKey: maps.Clone(d.node.byKey)})
	for _, key := range []string{"room", "wall", "light"} {
		if list := section.Key(key).node; list != nil && len(list.items) > 0 {
			run.node.byKey[key] = list
		}
	}
	return &run
}
