package inspect

import (
	"slices"

	"nightcap/game/layout"
	"nightcap/game/space"
)

// beside lists where someone could work at a station: at its seats' approaches, and a step from each side and corner
// that no wall or other piece hides.
func beside(l *layout.Layout, station space.ID) []space.Spot {
	const step, thread = 0.55, 0.05
	top := l.Top(station)
	var spots []space.Spot
	for turn := space.Heading(0); turn < 360; turn += 45 {
		dir := (space.HeadingOf(top.Along) + turn).Dir()
		far := top.Middle.Add(dir.Mul(top.Half[0] + top.Half[1] + step))
		gap, away := top.Gap(far)
		spots = append(spots, far.Sub(away.Mul(gap-step)))
	}
	spots = slices.DeleteFunc(spots, func(p space.Spot) bool { return !l.Passable(p, top.Middle, thread, station) })
	for _, s := range l.SeatsAt(station) {
		spots = append(spots, s.Approach)
	}
	return spots
}
