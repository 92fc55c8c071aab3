package bar

import (
	"fmt"
	"slices"

	"nightcap/game/space"
)

// SignKind is the catalogue's sign that starts a run.
const SignKind Kind = "open-sign"

// SignHeight is where the middle of that sign hangs, in metres.
const SignHeight = 1.6

// hangSign gives a plain room its sign, on the side of the door where less is in the way.
func (f *File) hangSign() {
	const aside, narrowest = 1.3, 3.7 // metres
	isSign := func(p Piece) bool { return p.Tagged(SignTag) }
	if !slices.Contains(f.Furniture[SignKind].Tags, SignTag) || len(f.Places) >= MaxPieces || slices.ContainsFunc(f.Pieces(), isSign) {
		return
	}
	sign := Place{ID: string(SignKind), Kind: SignKind, Height: SignHeight, Heading: 270}
	taken := f.takenIDs()
	for n := 1; taken[sign.ID]; n++ {
		sign.ID = fmt.Sprint(SignKind, "-", n)
	}
	beside := func(side float32) space.Spot {
		return space.Spot{f.Size[0]/2 + side*aside, f.Size[1] - WallThickness/2}
	}
	room := func(at space.Spot) float32 {
		least := float32(aside)
		for _, p := range f.Places {
			least = min(least, space.Apart(p.At, at))
		}
		return least
	}
	switch sign.At = beside(1); {
	case f.Size[0] < narrowest:
		sign.At, sign.Heading = space.Spot{f.Size[0] - WallThickness/2, f.Size[1] - aside/2}, 180
	case room(beside(-1)) > room(sign.At):
		sign.At = beside(-1)
	}
	f.Places = append(f.Places, sign)
}

func (f *File) takenIDs() map[string]bool {
	taken := map[string]bool{}
	for _, p := range slices.Concat(f.Places, f.Shift.Places) {
		taken[p.ID] = true
	}
	for _, a := range f.Areas {
		taken[a.ID] = true
	}
	for _, s := range slices.Concat(f.Bartenders, f.Cooks, f.Caretakers) {
		taken[s.ID] = true
	}
	for _, r := range f.Regulars {
		taken[r.ID] = true
	}
	return taken
}
