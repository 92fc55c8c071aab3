// Package use is the one way to use anything: by pointing at it, or by being near it.
package use

import (
	"cmp"
	"iter"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/layout"
	"nightcap/game/refusal"
	"nightcap/game/solid"
	"nightcap/game/space"
	"nightcap/game/state"
)

// Kind sorts things for whoever lists them.
type Kind string

// Button is the key that works a thing. A click works every thing.
type Button uint8

// The buttons.
const (
	UseButton Button = iota
	SitButton
)

// DefaultReach is how far a pointer reaches, in metres, unless a thing says otherwise.
const DefaultReach = 10

// Thing is something that can be used, as one player finds it now. It is derived from state and never stored.
type Thing struct {
	ID     state.ID
	Kind   Kind
	Pos    space.Vec     // where it stands
	Focus  space.Vec     // what nearness is measured to, and where its prompt shows
	Front  space.Spot    // the direction that it faces, if it has one
	Shapes []solid.Shape // what a pointer can hit
	Piece  state.ID      // the furniture that it is part of, which never hides it

	Tags []bar.Tag

	Reach    float32     // from the feet to the hit; 0 is DefaultReach
	Camera   float32     // from the camera to the hit, which is enough too; 0 is not at all
	Range    float32     // from the chest, without aiming; 0 is not at all
	Approach *space.Spot // if set, closeness is measured to here
	Priority int
	// AtHand is for things that stand side by side at arm's length: the one that is faced is the nearest, and a click from
	// farther off walks there.
	AtHand bool
	// Work says what holding the key does, if anything.
	Work string

	Button     Button
	Prompt     string
	NoFeedback bool // no prompt and no outline
	NoOutline  bool

	Subject Subject
}

// Subject is the rules behind some things.
type Subject interface {
	// Things lists them for one player.
	Things(w *state.World, who state.ID) iter.Seq[Thing]
	// Refusal says why the press would do nothing, or nil. It changes nothing.
	Refusal(w *state.World, who state.ID, p Press) error
	// Press acts, once, on a press that nothing refused.
	Press(w *state.World, who state.ID, p Press) error
}

// Press is one use of a thing.
type Press struct {
	Thing   state.ID  `cbor:"1,keyasint"`
	Pointed bool      `cbor:"2,keyasint,omitempty"`
	Hit     space.Vec `cbor:"3,keyasint,omitzero"`
	Camera  space.Vec `cbor:"4,keyasint,omitzero"`
}

// Catalog is every subject in the game.
type Catalog []Subject

// Things lists everything that a player could use.
func (c Catalog) Things(w *state.World, who state.ID) iter.Seq[Thing] {
	return func(yield func(Thing) bool) {
		for _, subject := range c {
			for thing := range subject.Things(w, who) {
				if thing.Subject = subject; !yield(thing) {
					return
				}
			}
		}
	}
}

// Find looks a thing up by name.
func (c Catalog) Find(w *state.World, who, id state.ID) (Thing, error) {
	for thing := range c.Things(w, who) {
		if thing.ID == id {
			return thing, nil
		}
	}
	return Thing{}, refusal.Unknown
}

// Refusal says why a press is refused, or nil.
func (c Catalog) Refusal(w *state.World, who state.ID, p Press) error {
	thing, err := c.Find(w, who, p.Thing)
	if err != nil {
		return err
	}
	return thing.Refusal(w, who, p)
}

// Refusal says why a press on the thing is refused, or nil.
func (t Thing) Refusal(w *state.World, who state.ID, p Press) error {
	if err := t.Subject.Refusal(w, who, p); err != nil {
		return err
	}
	return t.ReachRefusal(w, who, p)
}

// ReachRefusal says why a press does not get as far as the thing, or nil.
func (t Thing) ReachRefusal(w *state.World, who state.ID, p Press) error {
	field, from := w.Around(who).Field, w.Where(who)
	if p.Pointed {
		return t.PointerRefusal(field, from, p)
	}
	return t.NearRefusal(field, from)
}

// Tagged lists the things of a kind or with a tag, nearest first.
func (c Catalog) Tagged(w *state.World, who state.ID, tag bar.Tag) []Thing {
	var things []Thing
	for t := range c.Things(w, who) {
		if t.Kind == Kind(tag) || slices.Contains(t.Tags, tag) {
			things = append(things, t)
		}
	}
	from := w.Where(who)
	slices.SortStableFunc(things, func(a, b Thing) int { return cmp.Compare(a.distance(from), b.distance(from)) })
	return things
}

// Press acts on a press that Refusal has passed.
func (c Catalog) Press(w *state.World, who state.ID, p Press) error {
	thing, err := c.Find(w, who, p.Thing)
	if err != nil {
		return err
	}
	return thing.Subject.Press(w, who, p)
}

// Someone is the part of a Thing that every person has.
func Someone(w *state.World, id state.ID) Thing {
	const shoulders, overEyes = 0.32, 0.22
	at := w.Where(id)
	under := space.Lift(space.Floor(at.Eyes), at.Pos[1])
	return Thing{
		ID: id, Kind: Kind(w.People.At(id).Role), Pos: at.Pos, Focus: at.Eyes, Front: at.Heading.Dir(),
		Shapes: []solid.Shape{solid.Cylinder(under, shoulders, at.Eyes[1]+overEyes-under[1])},
	}
}

// Fixtures lists the pieces round a player that have a tag, as things of that kind. Usual describes each, before its
// definition has had its say.
func Fixtures(w *state.World, who state.ID, tag bar.Tag, usual func(*Thing)) iter.Seq[Thing] {
	return func(yield func(Thing) bool) {
		around := w.Around(who)
		for _, p := range around.Tagged(tag) {
			thing := Fixture(around, p, Kind(tag))
			if usual(&thing); !yield(thing.As(p)) {
				return
			}
		}
	}
}

// Fixture is the part of a Thing that every piece has.
func Fixture(around *layout.Layout, p *bar.Piece, kind Kind) Thing {
	id := state.ID(p.ID)
	t := Thing{ID: id, Kind: kind, Pos: space.Lift(p.At, p.Height), Front: p.Heading.Dir(), Shapes: around.Shapes(id), Piece: id}
	if t.Focus = t.Pos; len(t.Shapes) > 0 {
		t.Focus = t.Shapes[0].Centre()
	}
	return t
}

// As gives the thing a piece's tags, and whatever the piece's definition changes about using it.
func (t Thing) As(p *bar.Piece) Thing {
	u := p.Furniture.Use
	t.Reach, t.Range, t.Priority = cmp.Or(u.Reach, t.Reach), cmp.Or(u.Range, t.Range), cmp.Or(u.Priority, t.Priority)
	t.Prompt, t.Camera, t.NoFeedback, t.NoOutline = cmp.Or(u.Prompt, t.Prompt), u.Camera, u.NoFeedback, u.NoOutline
	t.Tags = slices.Concat(p.Tags, p.Furniture.Tags)
	return t
}
