// Package builder is a player's side of build mode: it puts changes together, and remembers how to undo them. The
// window and the console share it.
package builder

import (
	"errors"
	"slices"
	"sync"

	"nightcap/assets/model"
	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/refusal"
	"nightcap/game/state"
	"nightcap/game/world"
	"nightcap/net/guest"
)

// mostUndone is how many steps can be undone.
const mostUndone = 500

// Builder belongs to its guest's goroutine.
type Builder struct {
	guest        *guest.Guest
	models       *model.Store
	done, undone [][]build.Change
	queue        []job    // the first is with the host
	promised     sync.Map // models by the kinds that imports have been given, which may not be in the bar yet
}

// job waits its turn, since a change is checked against what those before it have left.
type job struct {
	changes []build.Change
	from    *[][]build.Change // if set, it undoes the last step there
	to      *[][]build.Change
	ruled   func(error)
}

// New has nothing to undo, and nor has it whenever another floor comes into play.
func New(g *guest.Guest, models *model.Store) *Builder {
	b := &Builder{guest: g, models: models}
	g.Events.Connect(nil, func(e state.Event) {
		if e.Kind == state.Prepared || e.Kind == state.Adjourned {
			b.done, b.undone = nil, nil
		}
	})
	return b
}

func intent(changes []build.Change) world.Intent {
	return world.Intent{Verb: world.Build, Build: changes}
}

// Refusal says why the changes would be refused, or nil.
func (b *Builder) Refusal(changes []build.Change) error {
	return world.Refusal(b.guest.World, b.guest.Me, intent(changes))
}

// Make asks for changes, as one step. Ruled is called once, with nil if they were made.
func (b *Builder) Make(changes []build.Change, ruled func(error)) {
	b.add(job{changes: changes, to: &b.done, ruled: ruled})
}

// Undo takes back the last step, unless someone has built on it since.
func (b *Builder) Undo(ruled func(error)) { b.add(job{from: &b.done, to: &b.undone, ruled: ruled}) }

// Redo takes back the last Undo.
func (b *Builder) Redo(ruled func(error)) { b.add(job{from: &b.undone, to: &b.done, ruled: ruled}) }

// CanUndo reports whether there is a step to undo.
func (b *Builder) CanUndo() bool { return len(b.done) > 0 }

// CanRedo reports whether there is one to redo.
func (b *Builder) CanRedo() bool { return len(b.undone) > 0 }

func (b *Builder) add(j job) {
	if b.queue = append(b.queue, j); len(b.queue) == 1 {
		b.next()
	}
}

func (b *Builder) next() {
	j := &b.queue[0]
	if j.from != nil && len(*j.from) == 0 {
		b.finish(refusal.NothingToUndo)
		return
	}
	if j.from != nil {
		j.changes = build.Undoing((*j.from)[len(*j.from)-1])
	}
	b.guest.Do(intent(j.changes), b.finish)
}

func (b *Builder) finish(err error) {
	j := b.queue[0]
	// A step that a friend has built on can never be undone, and must not hide those before it.
	if j.from != nil && (err == nil || errors.Is(err, refusal.Changed)) {
		*j.from = (*j.from)[:max(0, len(*j.from)-1)]
	}
	if err == nil {
		if *j.to = append((*j.to)[max(0, len(*j.to)+1-mostUndone):], j.changes); j.from == nil {
			b.undone = nil
		}
	}
	j.ruled(err)
	if b.queue = slices.Delete(b.queue, 0, 1); len(b.queue) > 0 {
		b.next()
	}
}

// Pending lists the pieces that have been placed or changed, as they will be if the host agrees.
func (b *Builder) Pending() (pieces []bar.Piece) {
	for _, j := range b.queue {
		for _, c := range j.changes {
			if c.After != nil {
				def, _ := b.guest.World.Kind(c.After.Kind)
				pieces = append(pieces, bar.Piece{Place: *c.After, Furniture: def})
			}
		}
	}
	return pieces
}
