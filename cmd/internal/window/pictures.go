package window

import (
	"image"
	"reflect"
	"strings"
	"sync"

	"nightcap/game/bar"
	"nightcap/game/diner"
	"nightcap/game/recipe"
	"nightcap/game/state"
	"nightcap/render/scene"
)

// subject names a picture.
type subject struct {
	kind subjectKind
	name string
}

type subjectKind uint8

const (
	menuItem subjectKind = iota
	someParts
	wholeDish
	cutOutDrink
	aStation
	aWare
)

// sets is where pictures are taken. Each is lit when it is first needed.
type sets struct {
	studio   func() *scene.Studio
	showroom func() *scene.Showroom
}

type sitting struct {
	subject
	take func(sets) image.Image
}

// pictures draws in the background, so that opening a menu never stalls a frame. Each picture is nil until it is ready.
type pictures struct {
	sync.Mutex
	done    map[subject]image.Image // has all that have been asked for
	queue   []sitting
	working bool

	// These belong to the game's goroutine.
	begun map[bar.ItemID]bar.Item
	day   int32
	cards uint64 // their revision
}

const portraitSize, cutOutSize = 160, 128

func newPictures() *pictures {
	return &pictures{done: map[subject]image.Image{}, begun: map[bar.ItemID]bar.Item{}}
}

// draw begins the pictures of whatever is new on a world's menus.
func (p *pictures) draw(w *state.World) {
	for _, venue := range w.Venues.All() {
		for _, item := range venue.Menu {
			if reflect.DeepEqual(item, p.begun[item.ID]) {
				continue
			}
			p.begun[item.ID] = item
			p.Lock()
			delete(p.done, subject{cutOutDrink, string(item.ID)})
			p.book(subject{menuItem, string(item.ID)}, func(s sets) image.Image { return s.studio().Portrait(item, portraitSize) })
			p.Unlock()
		}
	}
}

// drawKitchen begins those of the day's dishes, before anyone orders one.
func (p *pictures) drawKitchen(w *state.World) {
	if day := w.Run().Day; day != p.day || w.Cards.Revision() != p.cards {
		p.day, p.cards = day, w.Cards.Revision()
		for _, d := range diner.Menu(w) {
			p.dish(d.ID)
		}
	}
}

func (p *pictures) of(item bar.ItemID) image.Image {
	p.Lock()
	defer p.Unlock()
	return p.done[subject{menuItem, string(item)}]
}

func (p *pictures) parts(parts recipe.Parts) image.Image {
	var name strings.Builder
	for _, part := range parts {
		name.WriteString(string(part))
	}
	return p.get(subject{someParts, name.String()}, func(s sets) image.Image { return s.studio().DishPicture(parts, cutOutSize) })
}

// dish leaves out the plate, so that the food fills the picture.
func (p *pictures) dish(id recipe.DishID) image.Image {
	d, ok := recipe.Find(id)
	if !ok {
		return nil
	}
	return p.get(subject{wholeDish, string(id)}, func(s sets) image.Image { return s.studio().DishPicture(d.Parts, cutOutSize) })
}

func (p *pictures) drink(item bar.Item) image.Image {
	return p.get(subject{cutOutDrink, string(item.ID)}, func(s sets) image.Image { return s.studio().DrinkPicture(item.Serving, cutOutSize) })
}

// station pictures the first built-in model that does a job.
func (p *pictures) station(w *state.World, job bar.Station) image.Image {
	p.Lock()
	defer p.Unlock()
	of := subject{aStation, string(job)}
	if _, asked := p.done[of]; asked {
		return p.done[of]
	}
	for kind := range w.Kinds.All() {
		if f, _ := w.Kind(kind); f.Station == job && !f.Model.IsHashed() {
			p.book(of, exhibit(f.Model))
			break
		}
	}
	return nil
}

// ware pictures a kind by its built-in model.
func (p *pictures) ware(kind bar.Kind) image.Image {
	return p.get(subject{aWare, string(kind)}, exhibit(bar.Model(kind)))
}

func exhibit(model bar.Model) func(sets) image.Image {
	return func(s sets) image.Image {
		if e := s.showroom().Exhibit(model); e != nil {
			return s.showroom().Portrait(e, cutOutSize)
		}
		return nil
	}
}

func (p *pictures) get(of subject, take func(sets) image.Image) image.Image {
	p.Lock()
	defer p.Unlock()
	if _, asked := p.done[of]; !asked {
		p.book(of, take)
	}
	return p.done[of]
}

// book queues a picture, and keeps any older one until it is taken. The caller holds the lock.
func (p *pictures) book(of subject, take func(sets) image.Image) {
	if _, asked := p.done[of]; !asked {
		p.done[of] = nil
	}
	if p.queue = append(p.queue, sitting{of, take}); !p.working {
		p.working = true
		go p.work()
	}
}

func (p *pictures) work() {
	s := sets{sync.OnceValue(scene.NewStudio), sync.OnceValue(func() *scene.Showroom { return scene.NewShowroom(nil) })}
	p.Lock()
	defer p.Unlock()
	for ; len(p.queue) > 0; p.queue = p.queue[1:] {
		next := p.queue[0]
		p.Unlock()
		picture := next.take(s)
		p.Lock()
		p.done[next.subject] = picture
	}
	p.working = false
}
