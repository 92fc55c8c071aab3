package workbench

import (
	"slices"
	"testing"

	"nightcap/game/bar"
	"nightcap/game/space"
)

func TestATileLinesUpWithTheNearestStation(t *testing.T) {
	hob := func(id string, x, z float32) bar.Piece {
		return bar.Piece{Place: bar.Place{ID: id, At: space.Spot{x, z}}, Furniture: bar.Furniture{Station: bar.Hob}}
	}
	pieces := []bar.Piece{hob("near", 1.1, 2), hob("far", 4, 2.3), {Place: bar.Place{At: space.Spot{2, 2.1}}}}
	if tile, _ := tileAt(pieces, space.Spot{2, 2.2}, bar.Tile, ""); tile != (space.Spot{1.85, 2}) {
		t.Errorf("it goes to %v", tile)
	}
	if tile, _ := tileAt(pieces, space.Spot{2, 2.2}, bar.Tile, "near"); tile != (space.Spot{1.75, 2.3}) {
		t.Errorf("one that is being moved goes to %v", tile)
	}
	if _, found := tileAt(pieces, space.Spot{20, 20}, bar.Tile, ""); found {
		t.Error("it lines up with a station in another room")
	}
}

func TestARowRunsTheWayThatItIsDragged(t *testing.T) {
	from := space.Spot{1, 3}
	if tiles, heading := row(from, space.Spot{1.4, 1.4}); heading != 270 || !slices.Equal(tiles, []space.Spot{from, {1, 2.25}, {1, 1.5}}) {
		t.Errorf("%v at %v", tiles, heading)
	}
	if tiles, _ := row(from, from); len(tiles) != 1 {
		t.Errorf("no drag gives %v", tiles)
	}
	if tiles, _ := row(from, space.Spot{900, 3}); len(tiles) != 24 {
		t.Errorf("a drag to the horizon gives %d", len(tiles))
	}
}
