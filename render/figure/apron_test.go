package figure

import (
	"testing"

	"nightcap/game/look"
	"nightcap/render/kit"
)

func TestAnApronCoversEveryOutfit(t *testing.T) {
	wardrobe := NewWardrobe()
	for i := range uint8(look.Builds * look.Outfits) {
		l := look.Look{Build: i % look.Builds, Outfit: i / look.Builds}
		for _, body := range sculpt(l, portrait).Levels {
			for _, cloth := range wardrobe.Apron(l).Levels {
				for _, y := range []float32{0.65, 0.8, 0.9, 1, 1.1, 1.19} {
					for _, z := range []float32{-0.06, 0.01, 0.035, 0.07} {
						from, back := kit.V(1, y, z), kit.V(-1, 0, 0)
						under, _, dressed := body.Mesh.Hit(from, back)
						if over, _, covered := cloth.Mesh.Hit(from, back); !covered || dressed && over > under {
							t.Fatalf("%+v, from %v m: the outfit shows at height %v, %v across", l, body.From, y, z)
						}
					}
				}
			}
		}
	}
}
