package ui

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

const acclaimTime = 5 * time.Second

// Acclaim is the news of a goal or an achievement.
type Acclaim struct {
	Heading, Name, Text string
}

// acclaims shows them one after another, and the goal that is next.
type acclaims struct {
	queue  []Acclaim
	age    time.Duration // of the first
	theme  *theme        // that the images were painted in
	banner cache[Acclaim]
	goal   cache[Task]
}

// Acclaim slides a card in at the right, after any that are waiting.
func (u *UI) Acclaim(a Acclaim) { u.acclaims.queue = append(u.acclaims.queue, a) }

func (a *acclaims) draw(p pen, m *Model, panel int, dt time.Duration) {
	const longestFrame, under = 100 * time.Millisecond, 64 // a stall does not use its time up
	if a.theme != p.theme {
		a.theme, a.banner, a.goal = p.theme, cache[Acclaim]{}, cache[Task]{}
	}
	edge := p.px(p.window.w - margin)
	if goal := m.HUD.Goal; goal.Name != "" && m.Screen == ScreenPlaying && m.HUD.Progress.Label == "" {
		img := a.goal.get(goal, func() *ebiten.Image { return paintGoal(p.theme, goal) })
		stamp(p.dst, img, image.Pt(edge-img.Bounds().Dx(), p.px(margin)), 1)
	}
	if m.Screen == ScreenBuild {
		edge = panel - p.px(margin)
	}
	if len(a.queue) == 0 {
		return
	}
	if a.age += min(dt, longestFrame); a.age > acclaimTime {
		a.queue, a.age = a.queue[1:], 0
		return
	}
	img := a.banner.get(a.queue[0], func() *ebiten.Image { return paintAcclaim(p.theme, a.queue[0]) })
	in := min(p.eased(a.age, 3*fadeIn), p.eased(acclaimTime-a.age, 3*fadeIn))
	stamp(p.dst, img, image.Pt(edge+p.px(shadowRoom+60*(1-in))-img.Bounds().Dx(), p.px(under)), in)
}

func paintGoal(t *theme, m Task) *ebiten.Image {
	const height, inset, widest = 44, 12, 250
	name, text := font{medium, 13}, font{regular, 12}
	line := m.Name
	if m.Need > 1 {
		line += "  " + grouped(m.Done) + " / " + grouped(m.Need)
	}
	x := float64(2*inset + 10)
	b := box{0, 0, x + min(widest, max(t.width(line, name), t.width(m.Text, text))) + inset + 1, height}
	s := t.sheet(b)
	s.smoke(b, controlRadius)
	s.plate(box{inset, height/2 - 7, 14, 14}, plate{radius: 3, line: 1.5, edge: brass})
	s.squeeze(line, x, 14, widest, name, paper, left)
	s.squeeze(m.Text, x, 31, widest, text, mist, left)
	return s.dst
}

func paintAcclaim(t *theme, m Acclaim) *ebiten.Image {
	const height, x, widest = 80, 80, 300
	name, text := font{serif, 21}, font{regular, 13}
	b := box{shadowRoom, shadowRoom, x + min(widest, max(130, t.width(m.Name, name), t.width(m.Text, text))) + 18, height}
	s := t.sheet(b.inset(-shadowRoom))
	s.plate(b, plate{radius: trayRadius, fill: night, line: 1.5, edge: brassLit, blur: shadowRoom, halo: amber.alpha(0.5)})
	s.medal(Task{Met: m.Heading}, box{b.x + 12, b.y + 12, height - 24, height - 24})
	s.caption(m.Heading, b.x+x, b.y+17)
	s.squeeze(m.Name, b.x+x, b.y+39, widest, name, cream, left)
	s.squeeze(m.Text, b.x+x, b.y+62, widest, text, lamplight, left)
	return s.dst
}
