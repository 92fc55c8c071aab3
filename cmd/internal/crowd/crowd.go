// Package crowd is a busy lounge that plays itself, for the title screen and for benchmarks.
package crowd

import (
	"fmt"
	"math"

	"nightcap/assets"
	"nightcap/game/bar"
	"nightcap/game/drink"
	"nightcap/game/look"
	"nightcap/game/mirror"
	"nightcap/game/move"
	"nightcap/game/seat"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/world"
	"nightcap/render/camera"
	"nightcap/render/scene"
	"nightcap/render/venue"
	"nightcap/render/view"
)

// streetWall is the Z at which the terrace begins.
const streetWall = 14

// Crowd is the same every time. Two in three sit, and the rest stroll about; all have a drink.
type Crowd struct {
	World *state.World
	// Calm is for reduced motion.
	Calm bool
	// Told is for whoever flushes the world's changes themselves.
	Told bool
	// Shot, if set, takes the place of the swaying camera.
	Shot *view.Camera

	scene    *scene.Scene
	players  []state.ID
	cooks    []state.ID
	diners   int
	drinks   []bar.ItemID
	opened   state.Tick
	poser    state.ID
	striding bool // players move as they do over a network, and not along paths
}

// New fills the lounge with that many players, beside its staff.
func New(people int) (*Crowd, error) {
	file, err := assets.Bar(assets.Lounge)
	if err != nil {
		return nil, err
	}
	file.Regulars = nil
	return fill(file, people, false)
}

func fill(file *bar.File, people int, striding bool) (*Crowd, error) {
	w := world.Open(file, 1)
	c := &Crowd{World: w, scene: scene.New(), striding: striding}
	for _, item := range file.Menu {
		if item.Kind == bar.Drink {
			c.drinks = append(c.drinks, item.ID)
		}
	}
	seats := c.bestSeats()
	for i := range people {
		name := fmt.Sprint("Guest ", i+1)
		who := world.Join(w, state.Key(name), world.Profile{Name: name, Look: dressed(i)}, false)
		c.players = append(c.players, who)
		if i%3 == 2 || len(seats) == 0 {
			move.Release(w, who, c.somewhere(), 0)
		} else {
			move.Release(w, who, w.Seat(seats[0]).Approach, 0)
			if err := seat.Take(w, who, seats[0]); err != nil {
				return nil, err
			}
			seats = seats[1:]
		}
	}
	for range 2 * state.Second {
		c.Step()
	}
	c.opened = w.Now
	return c, nil
}

// dressed is a guest's look. One in three has a hat.
func dressed(guest int) look.Look {
	l := look.FromSeed(uint64(guest))
	if guest%3 == 1 {
		l.Hat = 1 + look.Hat(guest*7%int(look.Crown))
	}
	return l
}

// Pose stands one more person at the mirror, in a look, and gives the shot of them there.
func (c *Crowd) Pose(l look.Look) view.Camera {
	w := c.World
	at := mirror.Stance(w, state.ID(w.Layout(state.Lounge).Tagged(bar.MirrorTag)[0].ID))
	if c.poser == "" {
		c.poser = world.Join(w, "poser", world.Profile{}, false)
		move.Release(w, c.poser, at.At, at.Heading)
	}
	w.People.Edit(c.poser, func(p *state.Person) { p.Look = l })
	return camera.AtMirror(at)
}

// bestSeats lists the seats indoors, with the counter's first and the rest shuffled.
func (c *Crowd) bestSeats() []state.ID {
	var stools, rest []state.ID
	lounge, entrance := c.World.Layout(state.Lounge), c.World.Venues.At(state.Lounge).Entrance.At
	for _, s := range lounge.Seats {
		switch {
		case s.At[2] > streetWall || !lounge.Nav().Reaches(entrance, s.Approach):
		case s.Kind == bar.Stool && len(stools) < 6:
			stools = append(stools, s.ID)
		default:
			rest = append(rest, s.ID)
		}
	}
	c.World.Dice().Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	return append(stools, rest...)
}

// somewhere is open floor between the counter and the camera.
func (c *Crowd) somewhere() space.Spot {
	dice, entrance := c.World.Dice(), c.World.Venues.At(state.Lounge).Entrance.At
	wish := space.Spot{2 + 13*dice.Float32(), 4.5 + 5.5*dice.Float32()}
	at, _ := c.World.Layout(state.Lounge).Nav().Landing(wish, 3, entrance, func(space.Spot) bool { return true })
	return at
}

// Step passes one tick, and says what happened in it.
func (c *Crowd) Step() []state.Event {
	const restless, thirsty = 7 * state.Second, 2 * state.Second
	w := c.World
	for i, who := range c.players {
		turn := w.Now + state.Tick(i*53)
		if turn%thirsty == 0 && drink.Fill(w, w.Holds.At(who).To) == 0 {
			drink.Pour(w, who, c.drinks[i%len(c.drinks)])
		}
		switch {
		case w.Seated(who):
		case c.striding:
			heading := space.Heading(turn / state.Second * 47 % 360)
			world.Stride(w, who, w.Bodies.At(who).Epoch, move.NewStride(move.Walk, heading))
		case turn%restless == 0 && !w.Walks.Has(who):
			to := c.somewhere()
			move.SendAt(w, who, to, space.HeadingOf(to.Sub(w.Where(who).Spot())), move.StrollSpeed)
		}
	}
	if c.diners > 0 {
		c.serve()
	}
	world.Step(w)
	if w.Now%state.Second == 0 && !c.Told {
		w.Flush(func(table.Info, string) bool { return false }) // nobody is told, so forget what has changed
	}
	return w.TakeEvents()
}

// Room models the lounge.
func (c *Crowd) Room() view.Room {
	l := c.World.Layout(state.Lounge)
	return venue.Build(l.Shell, l.Pieces)
}

// Frame is the scene that many seconds in, seen from just inside the door by a camera that sways. Time only goes forward.
func (c *Crowd) Frame(seconds float64) *view.List {
	w := c.World
	now := c.opened.Seconds() + seconds
	for w.Now.Seconds() < now {
		c.Step()
	}
	where := func(who state.ID) state.Whereabouts {
		if walk, ok := w.Walks.Get(who); ok {
			return walk.At(now)
		}
		return w.Where(who)
	}
	sway := float32(math.Sin(seconds / 5))
	if c.Calm {
		sway = 0
	}
	shot := view.Camera{Eye: space.Vec{8.6 + 0.7*sway, 2.35, 13}, Target: space.Vec{7.2, 1.3, 4}, FOV: 52}
	if c.Shot != nil {
		shot = *c.Shot
	}
	return c.scene.List(scene.Moment{World: w, Seconds: now, Where: where, Calm: c.Calm}, shot)
}
