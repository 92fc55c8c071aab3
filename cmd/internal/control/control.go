// Package control turns keys and pointing into strides and intents. The window and the console share it, so
// neither can do what the other cannot.
package control

import (
	"cmp"

	"github.com/quasilyte/gsignal"

	"nightcap/cmd/internal/keys"
	"nightcap/game/area"
	"nightcap/game/darts"
	"nightcap/game/look"
	"nightcap/game/mirror"
	"nightcap/game/move"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/world"
	"nightcap/net/guest"
	"nightcap/render/camera"
	"nightcap/render/view"
)

// Player is the controls of one visit.
type Player struct {
	*guest.Guest
	Camera *camera.Orbit
	// Pointer is the cursor's ray, or nil if the player is not pointing.
	Pointer *space.Ray
	// Steer is this tick's stride of a walk without keys, or zero. It is only to be read.
	Steer move.Stride
	// Benchless has the build key worked here, for a player with no window to open a workbench in.
	Benchless bool
	// Heedless looks at what is near only when a key changes, for a player whom nobody is showing it to.
	Heedless bool
	// Facing is the way that the player was last turned without keys.
	Facing space.Heading
	// Stick is how far a gamepad is pushed: ahead, and to the right.
	Stick space.Spot
	// Refused is emitted when something that was asked for is not done.
	Refused gsignal.Event[error]
	// Signals is emitted as the pointer, nearness and the buttons come to things and leave them.
	Signals gsignal.Event[Signal]

	held      keys.Set
	spent     keys.Set // held since before sitting down, so not a wish to get up
	insisting bool
	eatHeld   state.Tick
	walk      *walk
	turning   move.Stride
	meant     meaning
	attention
	hands
}

// New takes control of a guest whose bar has arrived.
func New(g *guest.Guest) *Player {
	return &Player{Guest: g, Camera: camera.New(g.World.Where(g.Me).Heading)}
}

// Ask sends an intent.
func (p *Player) Ask(in world.Intent) { p.Do(in, p.ruled) }

func (p *Player) ruled(err error) {
	if err != nil {
		p.Refused.Emit(err)
	}
}

// Seated reports whether the player is on a seat or on the way to one.
func (p *Player) Seated() bool { return p.World.Seated(p.Me) }

// Perched reports whether the sit key would get the player off something, something off them, or them out of a game.
func (p *Player) Perched() bool {
	return p.Seated() || p.World.Stacked(p.Me) || p.World.Throwers.Has(p.Me)
}

// Pause stops the clock or starts it again, if the player is alone.
func (p *Player) Pause(paused bool) {
	p.Do(world.Intent{Verb: world.Pause, Yes: paused}, func(error) {}) // in company the night simply goes on
}

// Tick passes one tick with these keys down.
func (p *Player) Tick(held keys.Set) {
	pressed, released := held&^p.held, p.held&^held
	p.held = held
	p.spent &= held
	if p.sinceNoticed++; pressed|released != 0 || p.sinceNoticed >= noticeEvery && !p.Heedless {
		p.Notice()
	}
	p.steer()
	p.post(pressed)
	p.buttons(pressed, released)
	p.labour()
	p.eat(released)
	p.put(pressed, released)
	p.door(pressed, released)
	if !p.build(pressed) {
		p.commands(pressed)
	}

	stride := cmp.Or(p.Stride(), p.turning)
	p.turning = 0
	if pressed.Has(keys.Jump) {
		stride = stride.Jumping()
	}
	p.Guest.Tick(stride)
}

// post gets the player off a seat or a ride, or has them take over the steering.
func (p *Player) post(pressed keys.Set) {
	w, moving := p.World, p.held&^p.spent&keys.Movement != 0 || p.Steer != 0 || p.Stick != space.Spot{}
	switch {
	case pressed.Has(keys.Sit) && p.Perched():
		p.insist(world.Stand)
	case p.Seated() && (pressed.Has(keys.Jump) || moving) && !w.Rises.Has(p.Me):
		p.insist(world.Stand)
	case w.Stacked(p.Me) && moving && !p.driving():
		if pressed&keys.Movement != 0 || world.Refusal(w, p.Me, world.Intent{Verb: world.Steer}) == nil {
			p.insist(world.Steer)
		}
	}
}

// insist asks for something that a held key would ask for in every tick, once until the host has ruled.
func (p *Player) insist(verb world.Verb) {
	if !p.insisting {
		p.insisting = true
		p.Do(world.Intent{Verb: verb}, func(err error) {
			p.insisting = false
			p.ruled(err)
		})
	}
}

// eat acts on the release of a short press. A long one opens the bag.
func (p *Player) eat(released keys.Set) {
	const long = 2 * state.Second / 5
	if released.Has(keys.Eat) && p.eatHeld < long {
		p.Ask(world.Intent{Verb: world.Eat})
	}
	if p.eatHeld++; !p.held.Has(keys.Eat) {
		p.eatHeld = 0
	} else if p.eatHeld == long {
		p.Ask(world.Intent{Verb: world.OpenBag})
	}
}

// commands are the keys that each ask for one thing.
func (p *Player) commands(pressed keys.Set) {
	ask := func(a keys.Action, in world.Intent) {
		if pressed.Has(a) {
			p.Ask(in)
		}
	}
	ask(keys.Toast, world.Intent{Verb: world.Toast})
	ask(keys.Yes, world.Intent{Verb: world.Answer, Yes: true})
	ask(keys.No, world.Intent{Verb: world.Answer})
	for a := keys.Emote1; a <= keys.Emote4; a++ {
		ask(a, world.Intent{Verb: world.Emote, Emote: look.Emotes()[a-keys.Emote1]})
	}
	if p.World.Talks.Has(p.Me) {
		ask(keys.Close, world.Intent{Verb: world.CloseMenu})
	} else if pressed.Has(keys.Close) {
		p.Pause(!p.World.Paused())
	}
}

// Stride is what the keys that are down ask of the body.
func (p *Player) Stride() move.Stride {
	if p.Steer != 0 {
		return p.Steer
	}
	const gentle = 0.7 // a stick pushed less far strolls
	wish := p.Stick.Add(space.Spot{p.held.Axis(keys.Forward, keys.Back), p.held.Axis(keys.Right, keys.Left)})
	if wish == (space.Spot{}) {
		return 0
	}
	gait := move.Walk
	if p.held.Has(keys.Sprint) {
		gait = move.Sprint
	} else if p.held.Has(keys.Stroll) || wish.Len() < gentle {
		gait = move.Stroll
	}
	return move.NewStride(gait, p.Camera.Yaw+space.HeadingOf(wish))
}

// Where is where the player is now.
func (p *Player) Where() state.Whereabouts { return p.World.Where(p.Me) }

// View moves the camera on by some seconds, after a player who is drawn at a place.
func (p *Player) View(at state.Whereabouts, seconds float32) view.Camera {
	return p.follow(p.Camera, at, seconds)
}

// Settled is where the camera would come to rest.
func (p *Player) Settled() view.Camera {
	const longAgo = 60 // seconds
	return p.follow(new(*p.Camera), p.Where(), longAgo)
}

func (p *Player) follow(orbit *camera.Orbit, at state.Whereabouts, seconds float32) view.Camera {
	w := p.World
	subject := camera.Subject{
		Whereabouts: at, Talking: w.Talks.Has(p.Me), Riding: w.Rides.Has(p.Me), Working: w.Workers.Has(p.Me),
		Closest: area.Imposed(w, at.Pos).Zoom,
	}
	if s := w.Seat(w.Sits.At(p.Me).To); s != nil {
		subject.Seat = s.Piece
	}
	if board := darts.Up(w, p.Me); board != "" {
		subject.Shot = new(camera.AtDarts(darts.Oche(w, board), darts.OnBoard(w, board, space.Spot{})))
	} else if glass := mirror.Facing(w, p.Me); glass != "" {
		subject.Shot = new(camera.AtMirror(mirror.Stance(w, glass)))
	}
	return orbit.Follow(w.Around(p.Me).Field, subject, seconds)
}
