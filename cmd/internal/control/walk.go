package control

import (
	"cmp"

	"nightcap/cmd/internal/keys"
	"nightcap/game/move"
	"nightcap/game/nav"
	"nightcap/game/refusal"
	"nightcap/game/solid"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/use"
	"nightcap/game/world"
)

// walk is a way that the player is being steered along, with the strides that keys would make.
type walk struct {
	to     space.Spot
	enough func() bool // if set, it can end the walk early
	ended  func(error)

	rising bool     // the host has yet to let us get up
	ahead  nav.Path // the corners still to come; nil until we are on our feet
	was    space.Spot
	best   float32 // the nearest that we have been to the next corner
	stuck  state.Tick
}

// meaning is what the player last went or turned to. It is the nearest thing for as long as they stay as they are.
type meaning struct {
	thing   state.ID
	at      space.Spot
	heading space.Heading
}

// Walking reports whether the player is on their way somewhere, or turning, without keys.
func (p *Player) Walking() bool { return p.walk != nil || p.turning != 0 }

// Halt ends such a walk where it has got to, and nothing comes of it.
func (p *Player) Halt() { p.walk = nil }

// Ushered reports whether the host is walking the player somewhere.
func (p *Player) Ushered() bool { return p.World.Claims.Has(p.Me) || p.World.Walks.Has(p.Me) }

// WalkTo sets off round obstacles. A way that is blocked is a refusal, now or later.
func (p *Player) WalkTo(to space.Spot) { p.setOff(&walk{to: to, ended: p.ruled}) }

// GoTo walks to where a thing can be used, and faces it.
func (p *Player) GoTo(thing use.Thing) { p.approach(thing, nil, func(use.Thing) {}) }

func (p *Player) approach(thing use.Thing, enough func() bool, arrived func(use.Thing)) {
	to, ok := p.beside(thing)
	if !ok {
		p.ruled(refusal.Blocked)
		return
	}
	p.setOff(&walk{to: to, enough: enough, ended: func(err error) {
		if p.ruled(err); err != nil {
			return
		}
		if now, err := world.Catalog().Find(p.World, p.Me, thing.ID); err == nil {
			thing = now // a person may have walked on
		}
		if thing.AtHand {
			to = p.Where().Spot()
		}
		p.face(thing, to)
		arrived(thing)
	}})
}

// fetch walks up to a thing at hand that was clicked from afar, and then presses it. It follows one that moves.
func (p *Player) fetch(thing use.Thing, tries int) {
	const upTo = 0.8 // metres from its edge
	p.approach(thing, func() bool {
		if thing.Gap(p.Where().Spot()) > upTo {
			return false
		}
		_, inReach := p.Aim(thing)
		return inReach
	}, func(now use.Thing) {
		if t, inReach := p.Aim(now); inReach || tries == 0 {
			p.press(t)
		} else {
			p.fetch(now, tries-1)
		}
	})
}

// Aim is the click that the player would try on a thing from here.
func (p *Player) Aim(thing use.Thing) (t Target, inReach bool) {
	eye := p.Where().Eyes
	if !thing.AtHand { // which is never reached from the camera
		eye = p.Settled().Eye
	}
	press, inReach := thing.Aim(p.World.Around(p.Me).Field, p.Where(), eye)
	return Target{thing, press}, inReach
}

// Turn faces the avatar one way at the next stride, unless it is seated or carried.
func (p *Player) Turn(heading space.Heading) {
	if p.Facing = heading; p.driving() {
		p.turning = move.NewStride(move.Face, heading)
	}
}

func (p *Player) face(thing use.Thing, from space.Spot) {
	heading := space.HeadingOf(space.Floor(thing.Focus).Sub(from))
	if p.Turn(heading); thing.AtHand {
		p.meant = meaning{thing.ID, from, heading}
	}
}

// intended is the thing at hand that the player has come to, if they still stand facing it.
func (p *Player) intended() (Target, bool) {
	const shuffle, glance = 0.3, 5 // metres, degrees
	at := p.Where()
	if turn := at.Heading.To(p.meant.heading); p.meant.thing == "" || space.Apart(at.Spot(), p.meant.at) > shuffle || max(turn, -turn) > glance {
		return Target{}, false
	}
	thing, err := world.Catalog().Find(p.World, p.Me, p.meant.thing)
	t := Target{thing, use.Press{Thing: thing.ID}}
	return t, err == nil && p.reaches(t)
}

func (p *Player) driving() bool {
	_, driving := move.Driven(p.World, p.Me)
	return driving
}

// footing is the floor from which a walk would start.
func (p *Player) footing() space.Spot {
	return space.Floor(p.World.Bodies.At(p.World.Bottom(p.Me)).Pos)
}

// beside is where to stand in order to use a thing: its approach, or in front of it, or failing that anywhere near.
func (p *Player) beside(thing use.Thing) (space.Spot, bool) {
	const armsLength, within, margin = 0.9, 6, 0.15
	around, focus, from := p.World.Around(p.Me), space.Floor(thing.Focus), p.footing()
	if piece := around.Piece(thing.ID); piece != nil && piece.Furniture.Senses() {
		return piece.At, true
	}
	if thing.Approach != nil {
		return *thing.Approach, true
	}
	side, apart := from.Sub(focus), max(armsLength, thing.Range*0.7)
	if thing.Front != (space.Spot{}) && !p.World.Sits.Has(thing.ID) { // a sitter may face a counter
		side = thing.Front
	}
	if thing.AtHand {
		apart = armsLength
		thing.Reach -= margin // a walk ends only near its point
	}
	landing := func(room float32) (space.Spot, bool) {
		return around.Nav().Landing(focus.Add(space.HeadingOf(side).Dir().Mul(apart)), within, from, func(at space.Spot) bool {
			stance := state.Standing(space.Lift(at, 0), space.Vec{}, space.HeadingOf(focus.Sub(at)))
			if !around.Clear(at, room) || thing.AtHand && thing.Range > 0 && thing.NearRefusal(around.Field, stance) != nil {
				return false
			}
			_, inReach := thing.Aim(around.Field, stance, stance.Eyes)
			return inReach
		})
	}
	at, ok := landing(solid.BodyRadius + margin)
	if !ok && thing.AtHand {
		return landing(solid.BodyRadius) // a tight kitchen
	}
	return at, ok
}

func (p *Player) setOff(k *walk) {
	if p.walk = nil; !p.World.Around(p.Me).Nav().Reaches(p.footing(), k.to) {
		k.ended(refusal.Blocked)
		return
	}
	if p.walk, k.rising = k, p.Seated(); k.rising {
		p.Do(world.Intent{Verb: world.Stand}, func(err error) {
			if k.rising = false; err != nil && p.walk == k {
				p.arrive(err)
			}
		})
	}
}

func (p *Player) arrive(err error) {
	k := p.walk
	p.walk = nil
	k.ended(err)
}

// steer works out this tick's stride of a walk. The player's own keys come first.
func (p *Player) steer() {
	if p.Steer = 0; p.held&keys.Movement != 0 || p.Stick != (space.Spot{}) {
		p.Halt()
	}
	k := p.walk
	if k == nil || k.rising || p.Ushered() && !p.World.Paused() {
		return
	}
	if k.ahead == nil {
		path, ok := p.World.Around(p.Me).Nav().Find(p.Where().Spot(), k.to, nil)
		if !ok {
			p.arrive(refusal.Blocked)
			return
		}
		k.ahead, k.was = path[1:], path[0]
	}
	stride, err := k.stride(p.Where().Spot())
	if p.Steer = stride; err != nil || stride == 0 && (p.Where().Vel == space.Vec{} || !p.driving()) {
		p.arrive(err)
	}
}

// stride is the next one, or zero once there is no farther to go.
func (k *walk) stride(at space.Spot) (move.Stride, error) {
	const corner, end, slowWithin, leap, stuckAfter = 0.08, 0.025, 0.25, 1.5, 3 * state.Second
	if whisked := space.Apart(at, k.was) > leap; whisked || len(k.ahead) > 0 && k.enough != nil && k.enough() {
		k.ahead = k.ahead[:0]
	}
	for k.was = at; len(k.ahead) > 0; k.ahead, k.best = k.ahead[1:], 0 {
		left, last, gait := space.Apart(at, k.ahead[0]), len(k.ahead) == 1, move.Walk
		if left < end || left < corner && !last {
			continue
		}
		if last && left < slowWithin {
			gait = move.Stroll
		}
		if k.stuck++; left < cmp.Or(k.best, left+1) {
			k.best, k.stuck = left, 0
		} else if k.stuck > stuckAfter {
			return 0, refusal.Blocked
		}
		return move.NewStride(gait, space.HeadingOf(k.ahead[0].Sub(at))), nil
	}
	return 0, nil
}
