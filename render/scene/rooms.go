package scene

import (
	"bytes"
	"context"
	"slices"
	"time"

	"nightcap/game/bar"
	"nightcap/game/layout"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/render/furnish"
	"nightcap/render/light"
	"nightcap/render/venue"
	"nightcap/render/view"
)

// lightingsKept is how many other settings of the switches stay baked, so that a blinking lamp soon costs nothing.
const lightingsKept = 2

// Rooms keeps the lit room of a layout as its pieces change. Whatever it returns has the layout's pieces as its first
// fixtures, in order. At most one bake runs at a time. Its zero value is ready, for one goroutine.
type Rooms struct {
	world   *state.World
	library furnish.Library
	arrived bool // in another world, where the old room would be the wrong one to show
	fitter  *venue.Fitter
	seen    sources
	bodies  []bar.Piece // of the layout that was seen

	shell     []byte    // wanted, encoded
	furniture view.Room // wanted
	built     building  // under lit

	lit        *light.Room   // the last bake
	others     []*light.Room // earlier ones that differ from it only in their switches, oldest first
	shown      *light.Room
	understudy light.Understudy

	job       *job
	abandoned bool      // the last job was, so the next is let finish
	rested    time.Time // when lamps may be baked again
}

// sources is everything that a room is made from.
type sources struct {
	layout           *layout.Layout
	switches, models uint64
}

// building is a shell's part of a room.
type building struct {
	view.Room
	shell []byte
}

// job is a bake in the background. The results are good once done is closed.
type job struct {
	cancel context.CancelFunc
	done   chan struct{}
	shell  []byte
	kind   jobKind
	took   time.Duration
	built  building
	lit    *light.Room // nil if it was cancelled
}

type jobKind int

const (
	wholeRoom jobKind = iota
	someFurniture
	someLamps
)

// Follow says whose lamps are switched, and where glTF models come from. Either may be nil.
func (r *Rooms) Follow(w *state.World, library furnish.Library) {
	if w != r.world || library != r.library {
		r.world, r.library, r.arrived, r.seen = w, library, r.arrived || w != r.world, sources{}
	}
}

// Latest is the room with the best light so far. Only a bar that has just been entered is waited for, as a draft.
// After that, changes to pieces show at once and their light follows, and a new shell shows when its draft is ready.
// Call it in every frame, since it is what starts the next bake.
func (r *Rooms) Latest(l *layout.Layout) *light.Room {
	changed := r.notice(l)
	if r.job != nil {
		select {
		case <-r.job.done:
			changed = r.collect() || changed
		default:
		}
	}
	if changed {
		r.show()
	}
	if r.job == nil && (r.shown.Interim || r.lit.Quality == light.Draft || !bytes.Equal(r.shell, r.built.shell)) {
		r.start(l.Shell)
	}
	return r.shown
}

// Baking reports whether better light is on its way. That of a switched lamp does not count, as one may blink for ever.
func (r *Rooms) Baking() bool { return r.job != nil && r.job.kind != someLamps }

// Finished waits for the fine bake.
func (r *Rooms) Finished(l *layout.Layout) *light.Room {
	for r.Latest(l); r.job != nil; r.Latest(l) {
		<-r.job.done
	}
	return r.shown
}

// notice brings what is wanted up to date, and reports whether that changed it.
func (r *Rooms) notice(l *layout.Layout) bool {
	now := sources{layout: l}
	if r.world != nil {
		now.switches = r.world.Switches.Revision()
	}
	if r.library != nil {
		now.models = r.library.Revision()
	}
	if now == r.seen {
		return false
	}
	shell := table.Encode(l.Shell)
	rebuilt := !bytes.Equal(shell, r.shell)
	opening := r.lit == nil || r.arrived && rebuilt
	if opening {
		r.stop()
		*r = Rooms{world: r.world, library: r.library, fitter: venue.NewFitter()} // lets the old room be collected
	}
	r.fitter.Library = r.library
	if l != r.seen.layout {
		r.bodies = bodies(r.fitter.Workshop, l)
	}
	before := r.furniture
	r.seen, r.arrived, r.shell, r.furniture = now, false, shell, r.fitter.Furnish(l.Shell, r.bodies, r.on)
	switch {
	case opening:
		r.built, r.lit = draft(l.Shell, shell, r.furniture)
	case r.job == nil:
	case !bytes.Equal(shell, r.job.shell), r.job.kind == someFurniture && !r.abandoned && !switchedOnly(before, r.furniture):
		r.job.cancel()
	}
	return opening || !same(before, r.furniture)
}

func (r *Rooms) on(p *bar.Piece) bool {
	if furnish.IsBody(p.Furniture.Model) && len(p.Furniture.Lights) == 0 {
		return true // the scene draws its lamp, so that switching it starts no bake
	}
	if r.world == nil || !r.world.Pieces.Has(state.ID(p.ID)) {
		return !p.Off
	}
	return r.world.On(state.ID(p.ID))
}

func draft(shell bar.Shell, encoded []byte, furniture view.Room) (building, *light.Room) {
	built := building{venue.Building(shell), encoded}
	return built, light.Bake(furniture.With(built.Room), light.Draft).Lean()
}

// stop waits for a cancelled bake, so that two rooms are never in the making.
func (r *Rooms) stop() {
	if r.job != nil {
		r.job.cancel()
		<-r.job.done
	}
}

// collect takes the results of the job, and reports whether there were any.
func (r *Rooms) collect() bool {
	j := r.job
	j.cancel()
	if r.job, r.abandoned = nil, j.lit == nil; r.abandoned || !bytes.Equal(j.shell, r.shell) {
		return false
	}
	if j.kind == someLamps {
		// Lamps that never stop changing get at most half of one core.
		r.rested = time.Now().Add(j.took)
		r.others = append(slices.Delete(r.others, 0, max(0, len(r.others)+1-lightingsKept)), r.lit)
	} else {
		r.others = nil
	}
	r.built, r.lit = j.built, j.lit
	return true
}

// show picks the bake of just what is wanted, or else makes do with the last.
func (r *Rooms) show() {
	wanted := r.furniture.With(r.built.Room)
	if i := slices.IndexFunc(r.others, func(other *light.Room) bool { return same(other.Room, wanted) }); i >= 0 {
		r.lit, r.others[i] = r.others[i], r.lit
	}
	if r.shown = r.lit; !same(r.lit.Room, wanted) {
		r.shown = r.understudy.Interim(r.lit, wanted)
	}
}

func (r *Rooms) start(shell bar.Shell) {
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{cancel: cancel, done: make(chan struct{}), shell: r.shell, built: r.built}
	lit, furniture, wanted := r.lit, r.furniture, r.shown.Room
	rebuilt := !bytes.Equal(r.shell, r.built.shell)
	var rest time.Duration
	switch {
	case rebuilt, lit.Quality == light.Draft:
		r.others = nil
	case switchedOnly(lit.Room, wanted):
		j.kind, rest = someLamps, time.Until(r.rested)
	default:
		j.kind, r.others = someFurniture, nil
	}
	r.job = j
	go func() {
		defer close(j.done)
		select {
		case <-ctx.Done():
			return
		case <-time.After(rest):
		}
		began := time.Now()
		if rebuilt {
			j.built, j.lit = draft(shell, j.shell, furniture)
		} else {
			j.lit = lit.Relit(ctx, wanted)
		}
		j.took = time.Since(began)
	}()
}

func same(a, b view.Room) bool {
	return slices.Equal(a.Fixtures, b.Fixtures) && slices.Equal(a.Lights, b.Lights)
}

// switchedOnly reports whether the same things stand in the same places.
func switchedOnly(a, b view.Room) bool {
	return slices.EqualFunc(a.Fixtures, b.Fixtures, func(f, g view.Fixture) bool {
		f.Dark = g.Dark
		return f == g
	})
}
