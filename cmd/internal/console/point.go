package console

import (
	"strings"

	"nightcap/game/bar"
	"nightcap/game/refusal"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/use"
	"nightcap/game/world"
)

// find looks a thing up by its id in any letter case, or else takes the nearest of that kind or tag.
func (c *Console) find(name string) (use.Thing, error) {
	w, me, all := c.player.World, c.player.Me, world.Catalog()
	if thing, err := all.Find(w, me, state.ID(name)); err == nil {
		return thing, nil
	}
	for t := range all.Things(w, me) {
		if strings.EqualFold(string(t.ID), name) {
			return t, nil
		}
	}
	for _, tag := range []string{name, strings.ToLower(name)} {
		if tagged := all.Tagged(w, me, bar.Tag(tag)); len(tagged) > 0 {
			return tagged[0], nil
		}
	}
	return use.Thing{}, refusal.Unknown
}

func (c *Console) click(args []string) error {
	thing, err := c.find(args[0])
	if err != nil {
		return err
	}
	p := c.player
	target, _ := p.Aim(thing)
	p.PressOn(target)
	p.PointerUp(true)
	return c.settle()
}

// coordinates reads as many numbers as there are words.
func coordinates(words []string) (v space.Vec, err error) {
	for i, text := range words {
		n, err := number(text, -bar.MaxExtent, bar.MaxExtent)
		if err != nil {
			return v, err
		}
		v[i] = float32(n)
	}
	return v, nil
}

// sight is the ray from the eyes to a thing, or to three numbers that count from origin.
func (c *Console) sight(args []string, origin space.Vec) (space.Ray, error) {
	eyes := c.player.Where().Eyes
	if len(args) == 1 {
		thing, err := c.find(args[0])
		ray, _ := space.Between(eyes, thing.Focus)
		return ray, err
	}
	if len(args) == 2 {
		return space.Ray{}, fault{"usage", "Give one id, or three numbers."}
	}
	to, err := coordinates(args)
	ray, _ := space.Between(eyes, origin.Add(to))
	return ray, err
}

func (c *Console) point(args []string) error {
	var pointer *space.Ray
	if len(args) > 0 {
		ray, err := c.sight(args, space.Vec{})
		if err != nil {
			return err
		}
		pointer = &ray
	}
	c.Pointer, c.player.Pointer = pointer, pointer
	c.player.Notice()
	return nil
}

// Hit is something that a ray met. The building has no id.
type Hit struct {
	ID       *state.ID `json:"id"`
	Distance float64   `json:"distance"`
	At       Point     `json:"at"`
}

func (c *Console) cast(args []string) error {
	p := c.player
	ray, err := c.sight(args, p.Where().Eyes)
	if err != nil {
		return err
	}
	c.answer.Hits = []Hit{}
	for _, hit := range world.Catalog().Cast(p.World, p.Me, ray) {
		c.answer.Hits = append(c.answer.Hits, Hit{orNull(hit.Owner), round(hit.Distance), pointOf(hit.At)})
	}
	return nil
}
