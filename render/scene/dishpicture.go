package scene

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/game/bar"
	"nightcap/game/recipe"
	"nightcap/render/dish"
	"nightcap/render/kit"
	"nightcap/render/mesh"
	"nightcap/render/still"
	"nightcap/render/view"
)

// DishPicture is a square picture of any parts, which fill it, on a clear ground. A drink is a plain one; DrinkPicture
// shows one from the menu.
func (s *Studio) DishPicture(parts recipe.Parts, size int) *image.RGBA {
	if parts.Drink() {
		return s.cutOut(kit.Shape(cocktail(s.pantry, bar.Serving{}, parts).Levels[0].Mesh), 0.35, size)
	}
	whole := shapeOf(s.larder.Whole(parts, dish.Fresh), kit.Fine)
	if upright(parts) {
		whole = whole.TurnZ(-25)
	}
	// Tall things are seen from the side, and flat ones from above.
	low, high := whole.Bounds()
	return s.cutOut(whole, mgl32.Clamp(1.25-1.5*(high[1]-low[1])/(high[0]-low[0]), 0.36, 1.05), size)
}

// DrinkPicture is DishPicture for a drink of the menu.
func (s *Studio) DrinkPicture(drink bar.Serving, size int) *image.RGBA {
	return s.cutOut(kit.Shape(s.pantry.Glass(drink, 1).Levels[0].Mesh), 0.35, size)
}

// cutOut pictures a shape from +Z and a slope above it. What differs between a black ground and a grey one is clear.
func (s *Studio) cutOut(shape kit.Shape, slope float32, size int) *image.RGBA {
	const distance, fov, grey = 6, 10.6, 128 // a metre all but fills the picture
	const brighter = 1.14                    // than a portrait, since an icon is small
	toEye := mgl32.Vec3{0, slope, 1}.Normalize()
	turn := mgl32.LookAtV(mgl32.Vec3{}, toEye.Mul(-1), mgl32.Vec3{0, 1, 0})
	low, high := shape.Transform(turn).Bounds()
	middle := mgl32.TransformNormal(kit.Mix(low, high, 0.5), turn.Transpose())
	shape = shape.PaintBy(func(v mesh.Vertex) mesh.Color { return v.Color.Mul(brighter) }).At(middle.Mul(-1)).Grow(1 / max(high[0]-low[0], high[1]-low[1]))
	list := view.List{
		Camera:  view.Camera{Eye: toEye.Mul(distance), FOV: fov},
		Objects: []view.Object{{Model: mesh.Single(shape.Mesh()), Transform: mgl32.Ident4()}},
	}
	against := func(level uint8) *image.RGBA {
		room := *s.room
		room.Sky = mesh.RGB(level, level, level)
		return still.Picture(&room, &list, size, size)
	}
	picture, paler := against(0), against(grey)
	for i := 0; i < len(picture.Pix); i += 4 {
		p := picture.Pix[i : i+4]
		through := max(0, int(paler.Pix[i+2])-int(p[2])) * 255 / grey
		p[3] = max(uint8(255-min(255, through)), p[0], p[1], p[2])
	}
	return picture
}
