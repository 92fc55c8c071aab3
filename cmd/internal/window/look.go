package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"nightcap/cmd/internal/keys"
	"nightcap/game/darts"
	"nightcap/game/space"
	"nightcap/game/state"
)

const tick = 1 / float32(state.Second)

// look works the camera and the pointer for one tick.
func (p *play) look(free bool, size image.Point, held keys.Set) {
	pixels, clicked := p.mouse.read(free, size, image.Rectangle{})
	if p.Pointer = nil; !free {
		p.PointerUp(false)
		return
	}
	if at, pointing := p.mouse.aim(); pointing {
		p.Pointer = p.ray(at)
	}
	dragged, pushed := p.looking(pixels, size, held)
	if board := darts.Up(p.World, p.Me); board != "" {
		p.aimDart(board, dragged, pushed)
		clicked = clicked || inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft) // a moving hand is not a drag here
	} else {
		p.swivel(dragged, pushed, held, true)
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		p.PointerDown()
	}
	if !p.mouse.down {
		p.PointerUp(clicked)
	}
}

// looking is how the player looks round, to the right and down: in heights of the window, and in shares of full speed.
func (p *play) looking(pixels, size image.Point, held keys.Set) (dragged, pushed space.Spot) {
	return space.Spot{float32(pixels.X), float32(pixels.Y)}.Mul(float32(p.prefs.MouseSpeed) / float32(size.Y)),
		space.Spot{held.Axis(keys.LookRight, keys.LookLeft) + p.buttons.look[1], held.Axis(keys.LookDown, keys.LookUp) - p.buttons.look[0]}
}

func (p *play) swivel(dragged, pushed space.Spot, held keys.Set, wheel bool) {
	const perHeight, perSecond, zoomPerSecond, driftAfter = 200, 130, 6, state.Second // degrees; degrees; notches
	_, notches := ebiten.Wheel()
	if !wheel {
		notches = 0
	}
	if held.Has(keys.Players) { // a gamepad has no wheel
		notches, pushed = notches-float64(pushed[1]*zoomPerSecond*tick), space.Spot{}
	}
	p.Camera.Zoom(float32(notches))
	by := dragged.Mul(perHeight).Add(space.Spot{pushed[0], pushed[1] / 2}.Mul(perSecond * tick))
	for axis, inverted := range [...]bool{p.prefs.InvertX, p.prefs.InvertY} {
		if inverted {
			by[axis] = -by[axis]
		}
	}
	if by != (space.Spot{}) || p.mouse.locked {
		p.Camera.Look(by[0], by[1])
		p.lookedAt = p.World.Now
	} else if p.World.Now > p.lookedAt+driftAfter && p.Stride() != 0 && p.Steer == 0 && !p.prefs.ReducedMotion {
		p.Camera.Drift(p.Where().Vel, tick)
	}
}

// aimDart keeps the pointer on the board, wherever the mouse, the arrows or a stick have moved it.
func (p *play) aimDart(board state.ID, dragged, pushed space.Spot) {
	const perSecond = 0.3 // metres
	w := p.World
	if p.mouse.locked {
		pushed = pushed.Add(dragged.Mul(1 / (perSecond * tick)))
	} else if ray := p.Pointer; ray != nil && p.mouse.idle == 0 {
		out := space.Lift(w.Where(board).Heading.Dir(), 0)
		if towards := ray.Dir.Dot(out); towards < 0 {
			p.aim = darts.Aimed(w, board, ray.At(darts.OnBoard(w, board, space.Spot{}).Sub(ray.From).Dot(out)/towards))
		}
	}
	p.aim = darts.Within(p.aim.Add(space.Spot{pushed[0], -pushed[1]}.Mul(perSecond * tick)))
	const handsBreadth = 0.1 // from so near, nobody is in the way
	spot := darts.OnBoard(w, board, p.aim)
	ray, _ := space.Between(spot.Add(space.Lift(w.Where(board).Heading.Dir().Mul(handsBreadth), 0)), spot)
	p.Pointer = &ray
}
