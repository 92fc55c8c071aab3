package bar

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"nightcap/game/space"
)

// Source is the text of a bar file, and the name by which errors refer to it.
type Source struct {
	Name string
	Text []byte
}

// Draft is a bar file as far as it could be read, and what is wrong with it. Later checks add to its report.
type Draft struct {
	*Report
	Site       // the whole file
	File *File // nil if the text is not TOML, or is past a limit

	// What is sound enough to be laid out: the shell with the places where people stand, the kinds, and the places by index.
	SoundFloor  bool
	SoundKinds  map[Kind]bool
	SoundPlaces []int

	ids map[string]Site
}

// Catalogue reads the furniture, voices and menu that every bar draws on. Nobody may change what it returns.
func Catalogue(sources ...Source) (*File, error) {
	stock := &File{}
	for _, source := range sources {
		d := decode(source, stock)
		if err := d.Err(); err != nil {
			return nil, err
		}
		stock.Furniture, stock.Voices = over(stock.Furniture, d.File.Furniture), over(stock.Voices, d.File.Voices)
		stock.Menu = append(stock.Menu, d.File.Menu...)
	}
	return stock, nil
}

// Read reads a bar, which may use the furniture and voices of the catalogue, and takes its menu if it has none.
func Read(source Source, stock *File) (*File, error) {
	d := Study(source, stock)
	if err := d.Err(); err != nil {
		return nil, err
	}
	return d.File, nil
}

// Study is Read, but goes on past each problem.
func Study(source Source, stock *File) *Draft {
	d := decode(source, stock)
	if d.File == nil {
		return d
	}
	f, walls, lights := d.File, len(d.File.Walls), len(d.File.Lights)
	f.complete(stock)
	d.Key("wall").node.shift(len(f.Walls)-walls, d.Key("size").line)
	d.Key("light").node.shift(len(f.Lights)-lights, d.Key("size").line)
	for i, w := range f.Walls {
		sortOpenings(w.Openings, d.Key("wall").Item(i).Key("openings").node)
	}
	for i, w := range f.Shift.Walls {
		sortOpenings(w.Openings, d.Key("shift").Key("wall").Item(i).Key("openings").node)
	}
	d.check()
	return d
}

func decode(source Source, stock *File) *Draft {
	d := &Draft{Report: &Report{Name: source.Name}, ids: map[string]Site{}}
	d.Site = Site{report: d.Report, line: 1}
	if len(source.Text) > MaxFileSize {
		d.Sayf("the file is larger than %d MB, the most that a bar file may be; remove some of it", MaxFileSize>>20)
	} else if d.node = parse(source.Text, d.Site); d.node != nil {
		d.File = &File{}
		b := binder{stock, map[reflect.Type]map[string][]int{}}
		b.bind(d.Site, reflect.ValueOf(d.File).Elem())
	}
	return d
}

// shift keeps a list in step with one that has had defaults put before it, which that line gave rise to.
func (n *node) shift(by, line int) {
	if n != nil {
		n.items = append(slices.Repeat([]*node{{line: line}}, by), n.items...)
	}
}

// sortOpenings puts them in order along the wall, and their lines with them.
func sortOpenings(openings []Opening, list *node) {
	if list != nil && len(list.items) == len(openings) {
		along := map[*node]float32{}
		for i, o := range openings {
			along[list.items[i]] = o.At
		}
		slices.SortStableFunc(list.items, func(a, b *node) int { return cmp.Compare(along[a], along[b]) })
	}
	slices.SortStableFunc(openings, func(a, b Opening) int { return cmp.Compare(a.At, b.At) })
}

// complete fills in what a file may leave out.
func (f *File) complete(stock *File) {
	f.completeKinds(stock)
	if len(f.Menu) == 0 {
		f.Menu = f.usualMenu(stock)
	}
	if f.Entrance == (Stance{}) {
		f.Entrance = f.usualEntrance()
	}
	if len(f.Rooms) == 0 {
		for i, w := range f.Walls {
			f.Walls[i].Right, f.Walls[i].Left = cmp.Or(w.Right, "panelled"), cmp.Or(w.Left, "panelled")
		}
		plain := Shell{Rooms: []Room{{ID: "room", To: f.Size}}}
		if plain.Check() == nil {
			plain = plainShell(f.Size)
			f.hangSign()
		}
		f.Rooms, f.Walls, f.Lights = plain.Rooms, append(plain.Walls, f.Walls...), append(thinned(plain.Lights), f.Lights...)
	}
	for i, a := range f.Areas {
		if len(a.Layers) == 0 {
			f.Areas[i].Layers = []Layer{Players}
		}
	}
	f.Voices = over(stock.Voices, f.Voices)
	for voice, staff := range map[VoiceID][]Staff{"warm": f.Bartenders, "cook": f.Cooks, "caretaker": f.Caretakers} {
		for i := range staff {
			staff[i].Voice = spelling(cmp.Or(staff[i].Voice, voice), f.Voices)
		}
	}
	for i := range f.Regulars {
		f.Regulars[i].Voice = spelling(cmp.Or(f.Regulars[i].Voice, "regular"), f.Voices)
	}
}

// thinned keeps the lamps of a vast plain room within half the limit, so that the file can add its own.
func thinned(lights []Light) []Light {
	few := make([]Light, min(len(lights), maxParts/2))
	for i := range few {
		few[i] = lights[i*len(lights)/len(few)]
	}
	return few
}

func (f *File) completeKinds(stock *File) {
	f.Furniture = over(stock.Furniture, f.Furniture)
	inLower := map[string]Kind{}
	for _, kind := range slices.Sorted(maps.Keys(f.Furniture)) {
		f.Furniture[kind], inLower[strings.ToLower(string(kind))] = f.Furniture[kind].completed(kind), kind
	}
	for _, places := range [][]Place{f.Places, f.Shift.Places} {
		for i, p := range places {
			if _, asTyped := f.Furniture[p.Kind]; !asTyped {
				places[i].Kind = cmp.Or(inLower[strings.ToLower(string(p.Kind))], p.Kind)
			}
		}
	}
}

func (f Furniture) completed(kind Kind) Furniture {
	f.Model, f.Scale = cmp.Or(f.Model, Model(kind)), cmp.Or(f.Scale, 1)
	if !f.Model.IsPath() {
		f.Model = Model(strings.ToLower(string(f.Model)))
	}
	return f
}

// usualMenu is the catalogue's, without the specials that would open nothing here.
func (f *File) usualMenu(stock *File) []Item {
	return slices.DeleteFunc(slices.Clone(stock.Menu), func(item Item) bool {
		return item.Action == Open && !slices.ContainsFunc(f.Pieces(), func(p Piece) bool { return p.Answers(item.Target) })
	})
}

func over[K comparable, V any](stock, own map[K]V) map[K]V {
	both := map[K]V{}
	maps.Copy(both, stock)
	maps.Copy(both, own)
	return both
}

// usualEntrance is far enough inside the door for the camera to stand behind, if that part of the floor is bare.
func (f *File) usualEntrance() Stance {
	const atTheDoor, inside, bare = 1, 2.7, 2.2 // metres
	at := space.Spot{f.Size[0] / 2, f.Size[1] - inside}
	near := func(p Place) bool { return space.Apart(p.At, at) < bare }
	crosses := func(w Wall) bool {
		return min(w.From[0], w.To[0]) < at[0]+1 && max(w.From[0], w.To[0]) > at[0]-1 && max(w.From[1], w.To[1]) > at[1]-1
	}
	if len(f.Rooms) > 0 || at[1] < inside || slices.ContainsFunc(f.Places, near) || slices.ContainsFunc(f.Walls, crosses) {
		at[1] = f.Size[1] - atTheDoor
	}
	return Stance{at, 270}
}
