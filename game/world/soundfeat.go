package world

import (
	"slices"

	"nightcap/game/feat"
	"nightcap/game/state"
	"nightcap/game/table"
)

// featSoundness adds the checks of figures, goals and trophies.
func featSoundness(all checks, w *state.World) {
	const mostNames = 1000
	counts := func(ns ...int64) bool { return slices.Min(ns) >= 0 && slices.Max(ns) <= feat.Most }
	for _, figures := range []*table.Table[state.Figure, int64]{w.Figures, w.Unposted} {
		each(all, figures, func(_ state.Figure, n int64) error { return possible(counts(n) && figures.Len() <= mostNames) })
	}
	each(all, w.Trophies, func(_ state.ID, t state.Trophies) error { return possible(counts(t.Brought, t.Given)) })
	each(all, w.Slates, func(_ state.ID, s state.Slate) error {
		astray := slices.ContainsFunc(s.Goals, func(c state.Chalk) bool { return !counts(c.Done) })
		return possible(len(s.Goals) <= state.GoalsANight && len(s.Learnt) <= mostNames && !astray)
	})
}
