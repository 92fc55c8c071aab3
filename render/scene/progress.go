package scene

import (
	"nightcap/game/bar"
	"nightcap/game/recipe"
	"nightcap/game/state"
)

func cookShare(w *state.World, g state.Good) (recipe.Step, float32, bool) {
	step, ok := recipe.Next(g.Parts, bar.Hob)
	return step, float32(g.Progress.At(w.ShiftNow())) / 1000 / max(1, step.Seconds), ok
}
func messShare(w *state.World, m state.Mess) float32 { return 0 }
func fireShare(w *state.World, m state.Fire) float32 { return 0 }
