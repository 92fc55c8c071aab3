package scene

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/bar"
	"nightcap/render/dish"
	"nightcap/render/kit"
	"nightcap/render/light"
	"nightcap/render/mesh"
	"nightcap/render/serving"
	"nightcap/render/still"
	"nightcap/render/view"
)

// Studio takes the menu's pictures. It shares nothing with any Scene.
type Studio struct {
	pantry *serving.Pantry
	larder dish.Larder
	room   *light.Room
	mat    *mesh.Model
}

// NewStudio lights a small set.
func NewStudio() *Studio {
	return &Studio{
		pantry: serving.New(),
		mat:    mesh.Single(kit.Detail(0).Cylinder(28, 0.5, 0.03, 0.012).Move(0, -0.03, 0).Paint(mesh.Hex(0xB98A45)).Mesh()),
		room: light.Bake(view.Room{
			Lights:  []view.Light{{Pos: mgl32.Vec3{-1, 1.4, 1.3}, Color: mesh.Color{0.75, 0.66, 0.54}, Range: 8}},
			Ambient: mesh.Color{0.55, 0.55, 0.6}, Sky: mesh.Hex(0x17303A),
		}, light.Draft),
	}
}

// Portrait is a square picture of an item on a mat.
func (s *Studio) Portrait(item bar.Item, size int) *image.RGBA {
	model := s.pantry.Glass(item.Serving, 1)
	if item.Kind == bar.Food {
		model = s.pantry.Food(item.Model)
	}
	// Every item is scaled to one height, which keeps the camera beyond its near plane.
	low, high := kit.Shape(model.Levels[0].Mesh).Bounds()
	span := high.Sub(low)
	scale := 1 / max(span[0], span[1], span[2])
	middle := mgl32.Vec3{0, span[1] * scale * 0.47, 0}
	list := view.List{
		Camera: view.Camera{Eye: middle.Add(mgl32.Vec3{0.5, 0.85, 2.5}), Target: middle, FOV: 28},
		Objects: []view.Object{
			{Model: s.mat, Transform: mgl32.Scale3D(0.8, 1, 0.8)},
			{Model: mesh.Single(model.Levels[0].Mesh), Transform: mgl32.Scale3D(scale, scale, scale)},
		},
	}
	return still.Picture(s.room, &list, size, size)
}
