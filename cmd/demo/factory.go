package main

import (
	"nightcap/cmd/internal/console"
	"nightcap/cmd/internal/factory"
	"nightcap/game/look"
)

// factoryShot pictures the burger line at work. It has no window, so that it can pick the moment.
func factoryShot(binary, data, folder string) {
	s := &studio{binary: binary, data: data, folder: folder}
	defer s.stop()
	lounge, err := factory.Funded(data, factory.Till, factory.Research)
	check(err)
	p := s.start("Kit", dressed(3, look.ChefsHat), "play", lounge, "--headless")
	p.Do("goto open-sign", "click open-sign")
	p.Do(factory.Script()...)
	p.Do("wait 1", "goto 8.5 8.1", "face 280", "hold down 0.35", "ready")
	p.Until("the shelf was filling", func(r console.Report) bool {
		return len(r.Thing(factory.Shelf).Holds) == 3 && len(r.Thing(factory.Delivery).Holds) > 0
	})
	s.shoot(p, "factory")
}
