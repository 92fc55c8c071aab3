package main

import (
	"errors"
	"sync"
	"sync/atomic"

	"nightcap/cmd/internal/bot"
	"nightcap/cmd/internal/console"
	"nightcap/cmd/internal/puppet"
	"nightcap/game/look"
)

// service opens a busy day. A bot gets the run that far, and then three work it while the host looks on, until they are
// told to rest.
func (s *studio) service(name string) (host *puppet.Puppet, rest func()) {
	const day, cooks = 8, 3
	me := dressed(3, look.Beanie)
	alone := s.start(name, me, "play", "--headless")
	check(bot.New(alone.Exchange).Play(day - 1))
	alone.Do("quit")
	alone.Wait()

	host = s.start(name, me, "host")
	var resting atomic.Bool
	var crew sync.WaitGroup
	for i, name := range [cooks]string{"Noor", "Teo", "Mei"} {
		p := s.start(name, dressed(uint64(10+i), []look.Hat{look.ChefsHat, look.FlatCap, look.Bareheaded}[i]), "join", host.Await("hosting").Direct, "--headless")
		b := bot.New(func(command string) ([]byte, error) {
			if resting.Load() {
				return nil, errors.New("resting")
			}
			return p.Exchange(command)
		})
		b.Crew = cooks + 1
		crew.Go(func() { _ = b.Play(day) }) // it ends by being told to rest
	}
	host.Until("service began", func(r console.Report) bool { return r.Shift.Phase == "service" })
	return host, func() {
		resting.Store(true)
		crew.Wait()
	}
}

func runShots(binary, data, folder string) {
	s := &studio{binary: binary, data: data, folder: folder}
	defer s.stop()
	factoryShot(binary, data, folder)
	host, rest := s.service("Sam")
	s.shoot(host, "kitchen", "goto 10.6 5.2", "face 270", "wait 60")
	rest()
	s.stop()

	host, rest = s.service("Alex")
	rest()
	host.Do("goto 9.8 17", "face 240", "wait 100")
	host.Until("there was a queue", func(r console.Report) bool { return r.Shift.Queue != nil })
	s.shoot(host, "queue", "wait 15")
}
