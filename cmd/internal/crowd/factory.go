package crowd

import (
	"fmt"

	"nightcap/assets"
	"nightcap/game/bar"
	"nightcap/game/kitchen"
	"nightcap/game/move"
	"nightcap/game/plant"
	"nightcap/game/recipe"
	"nightcap/game/shift"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/world"
	"nightcap/render/scene"
	"nightcap/render/view"
)

// A bay is a thousand belts in twenty rows.
const (
	bayRows, rowBelts = 20, 50
	bayWidth          = rowBelts + 6 // in tiles
	baysAbreast       = 3
	margin            = 4 // tiles round the bays
)

// Factory is a hall of a thousand belts that carry over two thousand goods, with some people standing by.
func Factory(people int) (*Crowd, error) { return Works(people, 1) }

// Works is a factory of several bays. In each, eight rows run from a dispenser and an inserter to a bin, and deliver seven
// goods a second between them; four end at a counter and stand full; and eight make four loops, which are full too. More
// than four bays are more than a bar file may have.
func Works(people, bays int) (*Crowd, error) {
	size := space.Spot{float32(min(bays, baysAbreast)*bayWidth + 2*margin), float32((bays+baysAbreast-1)/baysAbreast*2*bayRows + 2*margin)}.Mul(bar.Tile)
	text := fmt.Sprintf("name = \"Factory\"\nsize = [%.2f, %.2f]\nentrance = { at = [1.5, 1.5] }\n", size[0], size[1])
	file, err := assets.ReadBar(bar.Source{Name: "factory", Text: []byte(text)})
	if err != nil {
		return nil, err
	}
	file.Places = nil
	for bay := range bays {
		file.Places = append(file.Places, bayOf(bay)...)
	}
	w := world.Open(file, 1)
	c := &Crowd{World: w, scene: scene.New()}
	for i := range max(1, people) {
		name := fmt.Sprint("Cook ", i+1)
		who := world.Join(w, state.Key(name), world.Profile{Name: name, Look: dressed(i)}, false)
		if move.Release(w, who, space.Spot{3 + 0.9*float32(i%40), 1 + 0.9*float32(i/40%2)}, 90); i < shift.MaxWorkers {
			w.Workers.Put(who, state.Worker{})
		}
	}
	// The hall is its own run's floor, which spares fitting out a kitchen that nobody would use.
	w.Floors.Put(state.Home, w.FloorInPlay())
	w.EditRun(func(r *state.Run) { r.Phase, r.Day = state.Preparing, 1 })
	stock(w)
	c.Shot = &view.Camera{Eye: space.Vec{1, 3.2, 1}, Target: space.Vec{10, 0.6, 9}, FOV: 55}
	for range (rowBelts + 1) * plant.Cells * state.Beat {
		c.Step()
	}
	c.opened = w.Now
	return c, nil
}

func bayOf(bay int) (places []bar.Place) {
	const flowing, blocked = 8, 4
	sources := []bar.Kind{"buns", "patties", "tomatoes", "cheese", "onions"}
	for row := range bayRows {
		put := func(kind bar.Kind, x int, heading space.Heading) {
			at := space.Spot{float32(margin + bay%baysAbreast*bayWidth + x), float32(margin + bay/baysAbreast*2*bayRows + row + row/2)}
			places = append(places, bar.Place{ID: fmt.Sprintf("%s-%d", kind, bay*bayRows*bayWidth+len(places)), Kind: kind, At: at.Mul(bar.Tile), Heading: heading})
		}
		loop, back := row >= flowing+blocked, row%2 == 1
		for x := range rowBelts {
			switch {
			case loop && !back && x == rowBelts-1:
				put("belt", 2+x, 90)
			case loop && back && x == 0:
				put("belt", 2+x, 270)
			case loop && back:
				put("belt", 2+x, 180)
			default:
				put("belt", 2+x, 0)
			}
		}
		if loop {
			continue
		}
		put(sources[row%len(sources)], 0, 0)
		if put("inserter", 1, 0); row < flowing {
			put("bin", 2+rowBelts, 180)
		} else {
			put("prep-counter", 2+rowBelts, 180)
		}
	}
	return places
}

// stock fills the rows from which nothing leaves.
func stock(w *state.World) {
	l := w.Layout(state.Lounge)
	for _, r := range w.Plant().Runs {
		if !r.Closed && l.Station(r.Outlets[0].To) == bar.Bin {
			continue
		}
		for _, t := range r.Tiles {
			for range plant.Cells {
				kitchen.Dispense(w, recipe.Source(bar.Potatoes), t.ID)
			}
		}
	}
}
