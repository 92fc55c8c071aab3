package main

import (
	"nightcap/cmd/internal/console"
	"nightcap/cmd/internal/factory"
	"nightcap/game/look"
)

// factoryShot pictures the burger line at work. It is built with no window, where the first diners take no time to come.
func factoryShot(binary, data, folder string) {
	s := &studio{binary: binary, data: data, folder: folder}
	defer s.stop()
	lounge, err := factory.Funded(data, factory.Till, factory.Research)
	check(err)
	me := dressed(3, look.ChefsHat)
	builder := s.start("Kit", me, "play", lounge, "--headless")
	builder.Do("goto open-sign", "click open-sign")
	builder.Do(factory.Script()...)
	builder.Do("ready", "wait 60", "goto 9.6 9.3", "quit")
	builder.Wait()

	host := s.start("Kit", me, "play", lounge)
	host.Do("wait 8")
	host.Do("click "+factory.Shelf, "click "+factory.Shelf, "face 270") // which sets the line going again
	host.Until("a burger was on the belt", func(r console.Report) bool { return len(r.Thing(factory.Delivery).Holds) > 0 })
	s.shoot(host, "factory")
}
