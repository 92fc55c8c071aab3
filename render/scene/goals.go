package scene

import (
	"image"
	"strconv"

	"nightcap/game/bar"
	"nightcap/game/feat"
	"nightcap/game/layout"
	"nightcap/game/state"
	"nightcap/render/furnish"
	"nightcap/render/kit"
	"nightcap/render/mesh"
	"nightcap/render/view"
)

const goalBoard bar.Model = "goal-board"

// chalked is the viewer's goals, as they were last written up.
type chalked struct {
	says  [state.GoalsANight]state.Chalk
	model *mesh.Model
}

// addGoals writes the viewer's own goals on every built-in board.
func (s *Scene) addGoals(m Moment, around *layout.Layout) {
	var says [state.GoalsANight]state.Chalk
	if copy(says[:], m.World.Slates.At(m.Me).Goals) == 0 {
		return
	}
	for _, p := range around.Tagged(bar.GoalsTag) {
		if p.Furniture.Model != goalBoard || m.absent(p) {
			continue
		}
		if s.goals.model == nil || s.goals.says != says {
			wide, high, at := furnish.GoalSlate()
			face := kit.Quad(wide, high).Of(mesh.Material{Texture: goalsPicture(feat.Goals(m.World, m.Me)), Glow: 0.8})
			s.goals = chalked{says, mesh.Single(face.TurnY(90).At(at).Mesh())}
		}
		s.add(view.Object{Model: s.goals.model, Transform: p.Placement().Matrix()})
		s.fixTo(len(s.list.Objects)-1, around, state.ID(p.ID))
	}
}

func goalsPicture(goals []feat.Goal) *image.RGBA {
	const wide, row, words, pay = 2 * slateWide, slateHigh / state.GoalsANight, 48, 450
	s := newSlate(wide)
	for i, g := range goals[:min(len(goals), state.GoalsANight)] {
		middle, color := i*row+row/2, chalkWhite()
		box := image.Rect(8, middle-18, 37, middle+18)
		if s.box(box, color); g.Met() {
			color = mesh.Hex(0x8CE8A0)
			s.rule(box.Inset(7), color)
			s.rule(image.Rect(words-4, middle, pay, middle+4), color)
		} else if g.Done > 0 {
			s.rule(image.Rect(words, middle+30, words+int((pay-words)*g.Done/g.Need), middle+35), playerColor(1))
		}
		s.write(g.Text, image.Rect(words, middle-23, pay-6, middle+23), flushLeft, color)
		s.write("+"+strconv.Itoa(int(g.Coins)), image.Rect(pay, middle-28, wide-6, middle+28), flushRight, mesh.Hex(0xFFC62E))
	}
	return s.picture()
}
