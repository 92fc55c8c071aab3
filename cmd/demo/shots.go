package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"sync"

	"github.com/ericpauley/go-quantize/quantize"

	"nightcap/assets"
	"nightcap/cmd/internal/puppet"
	"nightcap/cmd/internal/settings"
	"nightcap/game/bar"
	"nightcap/game/look"
	"nightcap/game/state"
)

// studio runs copies of the game, and keeps their pictures.
type studio struct {
	binary, data, folder string
	running              []*puppet.Puppet
}

// start runs the game as someone who has been here before, and needs no hints.
func (s *studio) start(name string, l look.Look, args ...string) *puppet.Puppet {
	dir := filepath.Join(s.data, name)
	check(os.MkdirAll(dir, 0o700))
	character, err := settings.LoadCharacter(dir, 0)
	check(err)
	check(character.Change(func(c *settings.Character) {
		c.Name, c.Look, c.Chosen, c.Hats = name, l, true, c.Hats.With(l.Hat)
		c.Learnt = []string{"zoom", "walk", "look", "sit", "stand", "order", "eat", "put", "toast", "emote", "chat"}
	}))
	p := puppet.Start(fail, s.binary, dir, args...)
	s.running = append(s.running, p)
	p.Do("set render_scale = 1")
	return p
}

func (s *studio) stop() {
	for _, p := range s.running {
		p.Kill()
	}
	s.running = nil
}

func (s *studio) picture(p *puppet.Puppet) image.Image {
	path := filepath.Join(s.data, "shot.png")
	p.Do("shot " + path)
	data, err := os.ReadFile(path)
	check(err)
	picture, err := png.Decode(bytes.NewReader(data))
	check(err)
	return picture
}

func (s *studio) keep(name string, file *bytes.Buffer) {
	path := filepath.Join(s.folder, name)
	check(os.WriteFile(path, file.Bytes(), 0o666))
	fmt.Println(path)
}

func (s *studio) shoot(p *puppet.Puppet, name string, commands ...string) {
	var file bytes.Buffer
	p.Do(commands...)
	check(jpeg.Encode(&file, s.picture(p), &jpeg.Options{Quality: 88}))
	s.keep(name+".jpg", &file)
}

func dressed(seed uint64, hat look.Hat) look.Look {
	l := look.FromSeed(seed)
	l.Hat = hat
	return l
}

// together has several players act at once.
func together(players []*puppet.Puppet, act func(i int, p *puppet.Puppet)) {
	var all sync.WaitGroup
	for i, p := range players {
		all.Go(func() { act(i, p) })
	}
	all.Wait()
}

func shots(binary, data, folder string) {
	s := &studio{binary: binary, data: data, folder: folder}
	defer s.stop()
	const bake = "wait 6"
	me := dressed(3, look.Beanie)
	s.shoot(s.start("Robin", me), "title", bake)
	s.stop()

	host := s.start("Robin", me, "host")
	party := []*puppet.Puppet{host}
	for i, name := range []string{"Noor", "Teo", "Mei"} {
		l := dressed(uint64(10+i), []look.Hat{look.CatEars, look.Fedora, look.FlowerCrown}[i])
		party = append(party, s.start(name, l, "join", host.Await("hosting").Direct, "--headless"))
	}
	drinks := []bar.ItemID{"blue-hour", "neon-moth", "landlords-nap", "out-of-office"}
	together(party, func(i int, p *puppet.Puppet) { p.Sit(state.ID(fmt.Sprintf("stool-%d/seat", 4+i))) })
	s.shoot(host, "menu", bake, "click juniper", "wait 1.5")
	together(party, func(i int, p *puppet.Puppet) { p.Order("juniper", drinks[i]) })
	party[2].Do("say To the rain!")
	party[1].Do("press c")
	party[2].Do("press c")
	s.shoot(host, "counter", "face 325", "wait 0.6")

	couch := []state.ID{"couch-2/middle", "couch-1/left", "couch-1/middle", "couch-1/right"}
	together(party, func(i int, p *puppet.Puppet) { p.Sit(couch[i]) })
	host.Do("face 250", "hold tab+up 0.5", "wait 1")
	party[3].Do("say I am never getting up again")
	s.shoot(host, "couch", "wait 0.6")

	host.Do("hold tab+down 0.5", "press q", "goto 7.5 6", "face 270")
	host.Order("juniper", "neon-moth")
	s.shoot(host, "sip", "face 90", "hold tab+up 1.2", "hold left 1.15", "hold up 0.15", "press c", "wait 6.2", "press p")
	s.shoot(host, "mirror", "hold tab+down 1.2", "hold down 0.15", "goto mirror", "click mirror", "wait 2")
	s.shoot(host, "door", "press escape", "goto 7.5 9.9", "face 270", "wait 1.5")
	s.shoot(host, "terrace", "goto 7.5 19.6", "face 290", "wait 2", "press p")
	s.stop()
	for _, name := range assets.Bars()[1:] {
		s.shoot(s.start("Robin", me, "play", name, "--headless"), name, "wait 70")
		s.stop()
	}
	runShots(binary, data, folder)
	s.animate(s.start("Wren", me, "play", "--headless", "--size", "480x270"))
}

// animate films someone sitting down with a drink. It has no window, so that its frames are evenly spaced.
func (s *studio) animate(p *puppet.Puppet) {
	const frames, sitAt, hundredths = 60, 5, 8
	p.Do("goto juniper")
	p.Order("juniper", "blue-hour")
	p.Do("goto couch-1/middle", "press f", "wait 1", "face 255", "press f", "wait 0.7")
	var film gif.GIF
	var last *image.Paletted
	for i := range frames {
		if p.Do(fmt.Sprint("wait ", hundredths/100.0)); i == sitAt {
			p.Do("click couch-1/middle")
		}
		picture := s.picture(p)
		if last == nil {
			last = image.NewPaletted(picture.Bounds(), append(quantize.MedianCutQuantizer{}.Quantize(make(color.Palette, 0, 255), picture), color.Transparent))
		}
		frame := image.NewPaletted(last.Rect, last.Palette)
		draw.Draw(frame, frame.Rect, picture, image.Point{}, draw.Src)
		for at, now := range frame.Pix {
			if i > 0 && now == last.Pix[at] {
				frame.Pix[at] = uint8(len(frame.Palette) - 1) // what has not changed packs to nothing
			}
			last.Pix[at] = now
		}
		film.Image, film.Delay = append(film.Image, frame), append(film.Delay, hundredths)
	}
	var file bytes.Buffer
	check(gif.EncodeAll(&file, &film))
	s.keep("sit-and-sip.gif", &file)
}
