package console

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nightcap/cmd/internal/builder"
	"nightcap/cmd/internal/visit"
	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/inspect"
	"nightcap/game/refusal"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/talk"
	"nightcap/game/world"
)

func buildCommands() []command {
	const aPage = 100 // words
	all := append(machineCommands(), []command{
		{name: "place", args: "KIND X Z, then DEGREES and HEIGHT if wanted", least: 3, most: 5, run: (*Console).place},
		{name: "move", args: "ID X Z, then HEIGHT if wanted", least: 3, most: 4, run: editing(moveTo)},
		{name: "turn", args: "ID DEGREES", least: 2, most: 2, run: editing(turnTo)},
		{name: "recolour", args: "ID #RRGGBB, or ID alone for its usual colour", least: 1, most: 2, run: editing(recolour)},
		{name: "write", args: "ID TEXT", least: 1, most: aPage, run: editing(write)},
		{name: "tag", args: "ID TAGS", least: 1, most: aPage, run: editing(tag)},
		{name: "lead", args: "PAD OTHER-PAD", least: 2, most: 2, run: editing(func(p *bar.Place, args []string) error { p.To = bar.Tag(args[0]); return nil })},
		{name: "starts", args: "ID on, or starts ID off", least: 2, most: 2, run: editing(starts)},
		{name: "remove", args: "ID", least: 1, most: 1, run: func(c *Console, args []string) error { return c.make(c.visit.Builder.Remove(c.piece(args[0]))) }},
		{name: "wire", args: "FROM HOOK TO DEED", least: 4, most: 4, run: wiring(false)},
		{name: "unwire", args: "FROM HOOK TO DEED", least: 4, most: 4, run: wiring(true)},
		{name: "undo", run: func(c *Console, _ []string) error { c.visit.Builder.Undo(c.ruled); return c.settle() }},
		{name: "redo", run: func(c *Console, _ []string) error { c.visit.Builder.Redo(c.ruled); return c.settle() }},
		{name: "import", args: "FILE.gltf", least: 1, most: 1, text: true, run: (*Console).importModel},
		{name: "scale", args: "KIND NUMBER", least: 2, most: 2, run: defining(scale)},
		{name: "seat", args: "KIND X Y Z DEGREES, in the model's own space", least: 5, most: 5, run: defining(markSeat)},
		{name: "unseat", args: "KIND", least: 1, most: 1, run: defining(func(f *bar.Furniture, _ []string) error { f.Seats = nil; return nil })},
		{name: "export", args: "FOLDER, or export FILE.toml", least: 1, most: 1, text: true, run: (*Console).export},
		{name: "builders", args: "owner, trusted or anyone", least: 1, most: 1, run: (*Console).allowBuilding},
		{name: "pieces", run: (*Console).listPieces},
	}...)
	for i := range all {
		all[i].unseen = true
	}
	return all
}

func (c *Console) ruled(err error) { c.refused = err }

func (c *Console) make(changes []build.Change) error {
	c.visit.Builder.Make(changes, c.ruled)
	return c.settle()
}

// piece is an id as it was typed, or if there is no such piece, in lower case. So is kind.
func (c *Console) piece(id string) state.ID {
	if !c.player.World.Pieces.Has(state.ID(id)) {
		id = strings.ToLower(id)
	}
	return state.ID(id)
}

func (c *Console) kind(kind string) bar.Kind {
	if !c.player.World.Kinds.Has(bar.Kind(kind)) {
		kind = strings.ToLower(kind)
	}
	return bar.Kind(kind)
}

// numbers reads some, and is zero for the rest.
func numbers(args []string) (n [4]float32, err error) {
	const most = 1e6
	for i, arg := range args {
		value, err := number(arg, -most, most)
		if n[i] = float32(value); err != nil {
			return n, err
		}
	}
	return n, nil
}

func (c *Console) place(args []string) error {
	n, err := numbers(args[1:])
	if err != nil {
		return err
	}
	changes := c.visit.Builder.Add(bar.Place{Kind: c.kind(args[0]), At: space.Spot{n[0], n[1]}, Heading: space.Heading(n[2]).Wrapped(), Height: n[3]})
	if err = c.make(changes); err == nil {
		c.answer.ID = changes[0].After.ID
	}
	return err
}

func editing(edit func(p *bar.Place, args []string) error) func(*Console, []string) error {
	return func(c *Console, args []string) (err error) {
		changes := c.visit.Builder.Edit(c.piece(args[0]), func(p *bar.Place) { err = edit(p, args[1:]) })
		if err != nil {
			return err
		}
		return c.make(changes)
	}
}

func moveTo(p *bar.Place, args []string) error {
	n, err := numbers(args)
	if p.At = (space.Spot{n[0], n[1]}); len(args) > 2 {
		p.Height = n[2]
	}
	return err
}

func turnTo(p *bar.Place, args []string) error {
	n, err := numbers(args)
	p.Heading = space.Heading(n[0]).Wrapped()
	return err
}

func recolour(p *bar.Place, args []string) error {
	if p.Color = (bar.Color{}); len(args) == 0 {
		return nil
	}
	if err := p.Color.UnmarshalText([]byte(args[0])); err != nil {
		return fault{"usage", visit.Sentence(err)}
	}
	return nil
}

func write(p *bar.Place, words []string) error {
	p.Text = talk.Clean(strings.Join(words, " "))
	return nil
}

func tag(p *bar.Place, tags []string) error {
	p.Tags = nil
	for _, t := range tags {
		p.Tags = append(p.Tags, bar.Tag(t))
	}
	return nil
}

func starts(p *bar.Place, args []string) error {
	if p.Off = strings.EqualFold(args[0], "off"); !p.Off && !strings.EqualFold(args[0], "on") {
		return fault{"usage", "Write it as: starts ID on, or starts ID off"}
	}
	return nil
}

func wiring(cut bool) func(*Console, []string) error {
	return func(c *Console, args []string) error {
		wire := bar.Wire{From: bar.Tag(args[0]), On: bar.Hook(strings.ToLower(args[1])), To: bar.Tag(args[2]), Do: bar.Deed(strings.ToLower(args[3]))}
		return c.make(c.visit.Builder.Wire(wire, cut))
	}
}

func (c *Console) importModel(args []string) error {
	path := strings.Trim(args[0], `"`)
	folder, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return fault{"bad-model", visit.Sentence(err)}
	}
	defer folder.Close()
	reading := c.visit.Builder.Import(folder.FS(), filepath.Base(path))
	if err := c.until(func() bool { return len(reading) > 0 || c.visit.Stepped() }); err != nil {
		return err
	}
	imported := <-reading
	if _, refused := errors.AsType[refusal.Reason](imported.Err); refused {
		return imported.Err
	} else if imported.Err != nil {
		return fault{"bad-model", visit.Sentence(imported.Err)}
	}
	c.answer.Kind = imported.Kind
	return c.make(c.visit.Builder.Define(imported.Kind, imported.Furniture))
}

func defining(edit func(f *bar.Furniture, args []string) error) func(*Console, []string) error {
	return func(c *Console, args []string) error {
		kind := c.kind(args[0])
		f, known := c.player.World.Kind(kind)
		if !known || !f.Model.IsHashed() {
			return fault{"not-imported", fmt.Sprintf("There is no glTF kind %.40q; import gives a model's kind.", args[0])}
		}
		if err := edit(&f, args[1:]); err != nil {
			return err
		}
		m, here := c.visit.Models().Model(f.Model)
		for _, s := range f.Seats {
			if !here || f.Scale <= 0 {
				break
			} else if top, on := inspect.SurfaceOfMesh(m.Hit, m.High[1], f.Scale, s.At); !on {
				return fault{"not-on-it", fmt.Sprintf("That point is not on the model, whose top there is at %.2f.", top)}
			}
		}
		return c.make(c.visit.Builder.Define(kind, f))
	}
}

func scale(f *bar.Furniture, args []string) error {
	n, err := numbers(args)
	f.Scale = n[0]
	return err
}

func markSeat(f *bar.Furniture, args []string) error {
	n, err := numbers(args)
	*f = builder.WithSeat(*f, space.Vec{n[0], n[1], n[2]}, space.Heading(n[3]), "")
	return err
}

func (c *Console) export(args []string) (err error) {
	c.answer.File, err = c.visit.Export(strings.Trim(args[0], `"`))
	return err
}

func (c *Console) allowBuilding(args []string) error {
	who := slices.Index([]string{"owner", "trusted", "anyone"}, strings.ToLower(args[0]))
	if who < 0 {
		return fault{"usage", "Write it as: builders owner, builders trusted or builders anyone"}
	}
	return c.ask(world.Intent{Verb: world.AllowBuilding, Builders: state.Builders(who)})
}

// Building is the reply to "pieces".
type Building struct {
	Pieces []Piece     `json:"pieces"`
	Wires  [][4]string `json:"wires"`
	Kinds  []bar.Kind  `json:"kinds"`
}

// Piece is one piece of furniture, as it was placed.
type Piece struct {
	ID      string    `json:"id"`
	Kind    bar.Kind  `json:"kind"`
	Pos     Point     `json:"pos"`
	Heading float64   `json:"heading"`
	Model   bar.Model `json:"model"`
	Missing bool      `json:"missing,omitempty"` // its model has not arrived
	Color   string    `json:"color,omitempty"`
	Tags    []bar.Tag `json:"tags,omitempty"`
	Text    string    `json:"text,omitempty"`
	Off     bool      `json:"off,omitempty"`
	Settings
}

func (c *Console) listPieces([]string) error {
	w, b := c.player.World, &Building{[]Piece{}, [][4]string{}, []bar.Kind{}}
	for _, p := range w.Around(c.player.Me).Pieces {
		model := p.Furniture.Model
		piece := Piece{
			ID: p.ID, Kind: p.Kind, Pos: pointOf(space.Lift(p.At, p.Height)), Heading: round(p.Heading), Model: model,
			Missing: model.IsHashed() && !c.visit.Models().Has(model), Tags: p.Tags, Text: p.Text, Settings: settingsOf(p.Place), Off: p.Off,
		}
		if p.Color != (bar.Color{}) {
			piece.Color = fmt.Sprintf("#%02X%02X%02X", p.Color.R, p.Color.G, p.Color.B)
		}
		b.Pieces = append(b.Pieces, piece)
	}
	for _, wire := range w.Wires.All() {
		b.Wires = append(b.Wires, [4]string{string(wire.From), string(wire.On), string(wire.To), string(wire.Do)})
	}
	for kind := range w.Kinds.All() {
		b.Kinds = append(b.Kinds, kind)
	}
	c.answer.Building = b
	return nil
}
