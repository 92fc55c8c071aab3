package camera

import (
	"testing"

	"nightcap/game/bar"
	"nightcap/game/layout"
	"nightcap/game/solid"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/light"
	"nightcap/render/venue"
	"nightcap/render/view"
)

func worker(at space.Spot) Subject {
	return Subject{Whereabouts: state.Standing(space.Lift(at, 0), space.Vec{}, 0), Working: true}
}

func TestAWorkerIsSeenSteadilyFromAboveUntilTheyZoomIn(t *testing.T) {
	field, orbit := solid.NewField(space.Spot{}, space.Spot{1, 1}, nil), New(0)
	height := func() float32 { return orbit.Follow(field, worker(space.Spot{}), 10).Eye[1] }
	if height() > 4 {
		t.Error("it went through a roof that is still on")
	}
	orbit.Roofless = true
	high := height()
	if orbit.Drift(space.Vec{0, 0, 3}, 1); high < 8 || orbit.Yaw != 0 {
		t.Errorf("it is %v m up, and has turned to %v", high, orbit.Yaw)
	}
	if orbit.Zoom(8); height() > 4 || orbit.Overhead() {
		t.Error("zooming in did not bring it down")
	}
	if orbit.Zoom(-8); height() < 5 || !orbit.Overhead() {
		t.Error("zooming out did not take it up again")
	}
}

func TestACutawayLetsThePointerThroughRoofAndNearWall(t *testing.T) {
	shell := bar.Shell{
		Rooms: []bar.Room{{To: space.Spot{3, 3}, Ceiling: 3}},
		Walls: []bar.Wall{{To: space.Spot{3, 0}, Height: 3}, {From: space.Spot{3, 3}, To: space.Spot{0, 3}, Height: 3}},
	}
	around, at := layout.New(shell, nil), space.Spot{1.5, 2.4}
	room := light.Bake(venue.Building(shell), light.Draft)
	orbit := New(270)
	orbit.Roofless = true
	list := view.List{Camera: orbit.Follow(around.Field, worker(at), 10)}
	var cutaway Cutaway
	cutaway.Clear(room, around, &list, space.Lift(at, 0), 0)
	chest := space.Lift(at, 1.1)
	ray, _ := space.Between(list.Camera.Eye, chest)
	if around.Visible(ray.From, chest, "") || !around.Visible(cutaway.Past(ray).From, chest, "") {
		t.Error("the near wall stops the pointer, or was never in its way")
	}
	for i := range room.Fixtures {
		box := room.Baked[i].Bounds
		over := bulk{low: box.Min, high: box.Max}
		if north := box.Max[2] < 0.5; over.hides(ray.From, chest) && !list.Fixture(i).Hidden || north && box.Min[1] < 1 && list.Fixture(i).Hidden {
			t.Errorf("fixture %d, at %v, is hidden: %v", i, box, list.Fixture(i).Hidden)
		}
	}
}

func TestAnInnerWallIsCutAwayWithWhatIsWrittenOnIt(t *testing.T) {
	shell := bar.Shell{
		Rooms: []bar.Room{{To: space.Spot{8, 4}, Ceiling: 3}},
		Walls: []bar.Wall{{From: space.Spot{6, 0}, To: space.Spot{6, 4}, Height: 3}},
	}
	sign := bar.Piece{Place: bar.Place{ID: "sign", At: space.Spot{6.1, 2}, Height: 1.5}, Furniture: bar.Furniture{Model: "sign", Scale: 1, Mount: bar.OnWall}}
	around, at := layout.New(shell, []bar.Piece{sign}), space.Spot{1, 2}
	room, orbit := light.Bake(venue.Build(shell, around.Pieces), light.Draft), New(270)
	orbit.Roofless = true
	words, person := view.Object{Fixture: 1, Fade: 0.1}, view.Object{Fade: 0.2}
	list := view.List{Camera: orbit.Follow(around.Field, worker(at), 10), Objects: []view.Object{words, person}}
	new(Cutaway).Clear(room, around, &list, space.Lift(at, 0), 0)
	if !list.Fixture(0).Hidden || list.Objects[0].Fade != person.Fade {
		t.Errorf("the sign is %+v, and the first object %+v", list.Fixture(0), list.Objects[0])
	}
}
