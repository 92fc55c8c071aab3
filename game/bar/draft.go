package bar

import (
	"maps"
	"slices"

	"nightcap/game/space"
)

// KindSite is where the file defines a kind.
func (d *Draft) KindSite(kind Kind) Site {
	return d.Key("furniture").Key(string(kind)).About("furniture", string(kind))
}

// Where is the piece, area or character with that id.
func (d *Draft) Where(id string) Site {
	if at, known := d.ids[id]; known {
		return at
	}
	return d.Site
}

func (d *Draft) check() {
	f := d.File
	d.SoundFloor = d.passes(f.check)
	d.SoundFloor = d.SoundFloor && d.Key("entrance").passes(f.Entrance.check)
	if !InRange(f.Size[0], f.Size[1]) && d.Key("room").Stated() {
		d.Key("size").Note(errOutOfRange)
	}
	d.checkKinds()
	d.checkPlaces()
	each(d.Key("area"), maxParts, "areas", f.Areas, func(a Area, at Site) {
		d.claim(a.ID, at)
		a.check(at.About("area", a.ID))
	})
	d.checkPeople()
	if len(f.Places) <= MaxPieces {
		d.checkNames()
		d.checkShift()
		d.checkMachines()
	}
}

func (s Stance) check(at Site) { at.inRange(s.At[0], s.At[1], float32(s.Heading/360)) }

func (d *Draft) checkKinds() {
	d.SoundKinds = map[Kind]bool{}
	d.Key("furniture").atMost(MaxPieces, len(d.File.Furniture), "kinds of furniture")
	for _, kind := range slices.Sorted(maps.Keys(d.File.Furniture)) {
		at := d.KindSite(kind)
		if !ValidID(string(kind)) {
			at.Sayf("this cannot name a kind; use letters, digits and dashes")
		}
		d.SoundKinds[kind] = at.passes(d.File.Furniture[kind].check) && !at.node.flawed()
	}
}

func (d *Draft) checkPlaces() {
	kinds := slices.Sorted(maps.Keys(d.SoundKinds))
	trolleys, index := 0, -1
	each(d.Key("place"), MaxPieces, "pieces", d.File.Places, func(p Place, at Site) {
		index++
		ok := at.passes(func(at Site) {
			d.claim(p.ID, at)
			p.check(at.About("piece", p.ID))
		})
		if d.defined(p, at, kinds); d.File.Furniture[p.Kind].Ride > 0 {
			if trolleys++; trolleys == MaxTrolleys+1 {
				at.Sayf("there are more than %d trolleys; remove some", MaxTrolleys)
			}
		}
		if ok && d.SoundKinds[p.Kind] && !at.node.flawed() {
			d.SoundPlaces = append(d.SoundPlaces, index)
		}
	})
}

// defined notes a place whose kind is not.
func (d *Draft) defined(p Place, at Site, kinds []Kind) {
	if _, known := d.File.Furniture[p.Kind]; !known {
		Unknown(at.About("piece", p.ID).Key("kind"), "kind", p.Kind, kinds, "use one from the catalogue, or define it under [furniture.NAME]")
	}
}

// claim takes an id for the thing at a site.
func (d *Draft) claim(id string, at Site) {
	other, used := d.ids[id]
	switch err := checkID(id); {
	case err != nil:
		at.Key("id").Note(err)
	case used:
		at.Key("id").Sayf("the id %q is used twice, here and on line %d; give each thing its own", id, other.Key("id").line)
	default:
		d.ids[id] = at
	}
}

func (d *Draft) checkPeople() {
	f := d.File
	if !d.atMost(maxParts, len(f.Regulars)+len(f.Bartenders)+len(f.Cooks)+len(f.Caretakers), "characters") {
		d.SoundFloor = false
		return
	}
	voices := slices.Sorted(maps.Keys(f.Voices))
	for _, id := range voices {
		f.Voices[id].check(d.Key("voice").Key(string(id)).About("voice", string(id)))
	}
	staff := func(s Staff, at Site) {
		d.claim(s.ID, at)
		at = at.About("character", s.ID)
		d.SoundFloor = at.passes(s.check) && d.SoundFloor
		if _, known := f.Voices[s.Voice]; !known {
			Unknown(at.Key("voice"), "voice", s.Voice, voices, "define it under [voice.NAME]")
		}
		checkLook(s.Look, at.Key("look"))
	}
	each(d.Key("bartender"), maxParts, "characters", f.Bartenders, staff)
	each(d.Key("cook"), maxParts, "characters", f.Cooks, staff)
	each(d.Key("caretaker"), maxParts, "characters", f.Caretakers, staff)
	each(d.Key("regular"), maxParts, "characters", f.Regulars, func(r Regular, at Site) {
		staff(Staff{r.Character, Stance{At: r.Street}}, at)
		r.check(f.Menu, at.About("regular", r.ID))
	})
}

// checkNames checks the menu, the pads and the wires, and that whatever they name is there.
func (d *Draft) checkNames() {
	f := d.File
	things, pads, undefined := map[Tag]int{}, map[Tag]int{}, map[Tag]bool{}
	pieces := f.Pieces()
	for _, p := range pieces {
		_, defined := f.Furniture[p.Kind]
		for _, word := range p.Words() {
			undefined[word] = undefined[word] || !defined // which has been said
			if things[word]++; p.Furniture.Device == Pad {
				pads[word]++
			}
		}
	}
	padWords := slices.Sorted(maps.Keys(pads))
	for i, p := range pieces {
		at := d.Key("place").Item(i).About("piece", p.ID).Key("to")
		switch _, defined := f.Furniture[p.Kind]; {
		case p.To == "" || !defined || p.Aims():
		case p.Furniture.Device != Pad:
			at.Sayf("only a pad leads anywhere, and only a flinger or a sensor aims; remove to, or use a wire")
		case pads[p.To] == 0:
			Unknown(at, "pad", p.To, padWords, "use the id or a tag of another pad")
		case pads[p.To] == 1 && p.Answers(p.To):
			at.Sayf("the pad leads to itself; use the id or a tag of another pad")
		}
	}
	d.checkMenu(things)
	terminals := TerminalsOf(f)
	words := slices.Sorted(maps.Keys(terminals))
	each(d.Key("wire"), MaxWires, "wires", f.Wires, func(w Wire, at Site) {
		named := at.passes(func(at Site) {
			for i, end := range []Tag{w.From, w.To} {
				if _, known := terminals[end]; !known && end != "" {
					Unknown(at.Key([]string{"from", "to"}[i]), "end of a wire", end, words, "use the id or a tag of a piece")
				}
			}
		})
		if named && !undefined[w.From] && !undefined[w.To] {
			at.Note(terminals.Check(w))
		}
	})
	for i, a := range f.Areas {
		if _, known := d.ids[string(a.Follows)]; !known && a.Follows != "" && !reservedID.MatchString(string(a.Follows)) {
			at := d.Key("area").Item(i).About("area", a.ID).Key("follows")
			Unknown[space.ID](at, "thing to follow", a.Follows, nil, "use the id of a character or a piece")
		}
	}
}

func (d *Draft) checkMenu(things map[Tag]int) {
	lines, words := map[ItemID]int{}, slices.Sorted(maps.Keys(things))
	each(d.Key("item"), maxParts, "items", d.File.Menu, func(item Item, at Site) {
		id := at.Key("id")
		switch other, used := lines[item.ID]; {
		case used:
			id.Sayf("the id %.90q is used twice, here and on line %d; give each item its own", item.ID, other)
		case !ValidID(string(item.ID)) || slices.Contains([]ItemID{"refill", "take-back", "chat"}, item.ID):
			id.Sayf("%.90q cannot be an item's id; use letters, digits and dashes, and not refill, take-back or chat", item.ID)
		default:
			lines[item.ID] = id.line
		}
		at = at.About("item", string(item.ID))
		item.check(at)
		if item.Action == Open && things[item.Target] == 0 {
			Unknown(at.Key("target"), "target", item.Target, words, "use the id or a tag of the piece that it opens")
		}
	})
}
