package main

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"path/filepath"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/assets/model"
	"nightcap/cmd/internal/barfile"
	"nightcap/game/bar"
	"nightcap/game/look"
	"nightcap/game/space"
	"nightcap/render/light"
	"nightcap/render/still"
	"nightcap/render/venue"
	"nightcap/render/view"
)

// sheet is what docs/floors.md shows, row by row.
var sheet = []string{
	"small-floor:2", "small-floor:4", "small-floor:5",
	"small-floor:8", "floor:2", "floor:5",
	"floor:4", "floor:8", "large-floor:2",
	"large-floor:4", "large-floor:6", "large-floor:8",
}

// floors has the game export twelve generated floors, and pictures those files side by side.
func floors(binary, data, folder string) {
	const columns, wide, high, gutter = 3, 660, 480, 4
	s := &studio{binary: binary, data: data, folder: folder}
	defer s.stop()
	page := image.NewRGBA(image.Rect(0, 0, columns*(wide+gutter)-gutter, len(sheet)/columns*(high+gutter)-gutter))
	for i, name := range sheet {
		path := filepath.Join(data, fmt.Sprint(i, ".toml"))
		s.start("Robin", look.Look{}, "play", name, "--headless").Do("export " + path)
		s.stop()
		exported, err := barfile.Open(path, model.NewStore(""))
		check(err)
		cell := image.Rect(0, 0, wide, high).Add(image.Pt(i%columns*(wide+gutter), i/columns*(high+gutter)))
		draw.Draw(page, cell, fromAbove(exported.File, wide, high), image.Point{}, draw.Src)
		fmt.Println(name, "is", exported.File.Name)
	}
	var file bytes.Buffer
	check(jpeg.Encode(&file, page, &jpeg.Options{Quality: 85}))
	s.keep("floors.jpg", &file)
}

// fromAbove pictures a floor without its upper storey and its neighbours. A plain ceiling cannot be seen from above, and
// still keeps the light in.
func fromAbove(f *bar.File, wide, high int) image.Image {
	const lens, lean, margin = 24, 0.2, 2.2 // degrees, metres back for each one up, metres
	top := f.Rooms[0].Ceiling
	f.Sky = bar.Color{}
	f.Rooms = slices.DeleteFunc(f.Rooms, func(r bar.Room) bool { return r.Scenery })
	for i := range f.Rooms {
		f.Rooms[i].Overhead, f.Rooms[i].To[1] = "planks", min(f.Rooms[i].To[1], f.Size[1]+margin)
	}
	for i := range f.Walls {
		f.Walls[i].Height = top
	}
	pieces := slices.DeleteFunc(f.Pieces(), func(p bar.Piece) bool {
		return p.Height > top || !slices.ContainsFunc(f.Rooms, func(r bar.Room) bool { return r.Holds(space.Lift(p.At, 0)) }) || p.Kind == "skyline"
	})
	room := venue.NewFitter().Furnish(f.Shell, pieces, func(*bar.Piece) bool { return true }).With(venue.Building(f.Shell))

	// The camera is as far away as shows this much of the floor from the top of the picture to its bottom.
	seen := max(f.Size[1]+2*margin, (f.Size[0]+margin/2)*float32(high)/float32(wide))
	away := top + seen/mgl32.DegToRad(lens)
	target := mgl32.Vec3{f.Size[0] / 2, 0, f.Size[1]/2 + margin/4}
	list := &view.List{Camera: view.Camera{Eye: target.Add(mgl32.Vec3{0, away, away * lean}), Target: target, FOV: lens}}
	for _, p := range pieces {
		list.Fixtures = append(list.Fixtures, view.FixtureState{Hidden: p.Furniture.Mount == bar.OnCeiling})
	}
	return still.Picture(light.Bake(room, light.Fine), list, wide, high)
}
