package console

import (
	"nightcap/game/seat"
	"nightcap/game/space"
	"nightcap/game/use"
)

func (c *Console) goTo(args []string) error {
	p := c.player
	if len(args) == 2 {
		to, err := coordinates(args)
		if err != nil {
			return err
		}
		p.WalkTo(to.Vec2())
		return c.settle()
	}
	thing, err := c.find(args[0])
	if err != nil {
		return err
	}
	if thing.Kind == seat.FurnitureThing {
		thing, _ = c.find(string(seat.Meant(p.World, p.Me, use.Press{Thing: thing.ID, Hit: p.Where().Pos})))
	}
	p.GoTo(thing)
	if err := c.settle(); err != nil {
		return err
	}
	p.Camera.Yaw = p.Facing
	return nil
}

// turn faces the camera one way, and the avatar too unless it is seated or carried.
func (c *Console) turn(heading space.Heading) error {
	c.player.Camera.Yaw = heading
	c.player.Turn(heading)
	return c.settle()
}
