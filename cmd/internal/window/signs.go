package window

import (
	"image"
	"slices"
	"strings"

	"nightcap/game/bar"
	"nightcap/game/diner"
	"nightcap/game/kitchen"
	"nightcap/game/recipe"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/render/ui"
)

// taking is a payment, where and when it was made.
type taking struct {
	at      space.Vec
	coins   int
	seconds float64
}

// toward is the pixel of a point, which may be out of view.
func (p *play) toward(at space.Vec, above float32) image.Point {
	x, y := p.lens.Toward(at.Add(space.Vec{0, above, 0}))
	return image.Pt(int(x), int(y))
}

// inSight reports whether a point shows, and not only through a wall.
func (p *play) inSight(at space.Vec) bool {
	_, _, seen := p.lens.Project(at)
	return seen && (p.Camera.Overhead() || p.World.Around(p.Me).Visible(p.lens.Eye(), at, ""))
}

// labelShift places a run's signs. It runs after every frame's posing.
func (p *play) labelShift(m *ui.Signs, screen ui.Screen) {
	const takingLasts, dots = 2.2, 16 // seconds
	w, d := p.World, &p.duty
	*m = ui.Signs{Bubbles: m.Bubbles[:0], Gauges: m.Gauges[:0], Takings: m.Takings[:0], Arc: m.Arc[:0], Landing: m.Landing[:0]}
	if d.hint.At != "" && screen == ui.ScreenPlaying && (w.Pieces.Has(d.hint.At) || w.Messes.Has(d.hint.At)) {
		m.Marker = p.toward(d.hint.Over(w), 0)
	}
	if !w.Running() {
		return
	}
	p.labelWishes(m)
	p.labelWork(m)
	d.takings = slices.DeleteFunc(d.takings, func(t taking) bool { return p.seconds > t.seconds+takingLasts })
	for _, t := range d.takings {
		if d.working || p.inSight(t.at) {
			m.Takings = append(m.Takings, ui.Taking{At: p.toward(t.at, 0), Coins: t.coins, Share: (p.seconds - t.seconds) / takingLasts})
		}
	}
	if flight, charging := p.throwing(); charging {
		const ring = 0.35 // metres
		m.Sure = flight.Target != ""
		for i := range dots {
			m.Arc = append(m.Arc, p.toward(flight.At(float64(i+1)/dots), 0))
			m.Landing = append(m.Landing, p.toward(flight.To.Add(space.Lift(space.Heading(360*float32(i)/dots).Dir().Mul(ring), 0)), 0))
		}
	}
}

func (p *play) labelWishes(m *ui.Signs) {
	const overTable, overName, noPatience = 1.15, 0.4, -1
	w := p.World
	add := func(at space.Vec, above, patience float32, wish ui.Wish, clear ...state.ID) {
		// Only a worker is told of what they cannot see.
		if !p.duty.working && !p.inSight(at.Add(space.Vec{0, above, 0})) {
			return
		}
		tip := p.toward(at, above)
		for _, who := range clear {
			if head, posed := p.scene.Top(who); posed && p.Camera.Overhead() {
				tip.Y = min(tip.Y, p.toward(head, 0).Y)
			}
		}
		m.Bubbles = append(m.Bubbles, ui.Bubble{At: tip, Patience: float64(patience), Wish: wish})
	}
	var queueing int32
	for _, party := range w.Parties.All() {
		var wish ui.Wish
		patience := w.Patience(party)
		switch party.Course {
		case state.Queueing:
			queueing += int32(len(party.Members))
			continue
		case state.Choosing:
			wish.Text, patience = "Hmm…", noPatience
		case state.Ordering:
			wish.Text = "Ready to order!"
		case state.Hungry, state.Expecting:
			wish = p.wish(party.Members...)
		default:
			continue
		}
		if w.Pieces.Has(party.Table) {
			add(kitchen.Middle(w, party.Table), overTable, patience, wish, party.Members...)
		}
	}
	if patience, queue := diner.Least(w); queue {
		front, wish := p.duty.front, ui.Wish{Text: counted(queueing, "customer") + " at the door"}
		if p.Camera.Overhead() {
			// From above, the lintel is drawn far into the room. The doorstep is where the door is, and no worker needs it.
			const doorstep = 0.6
			sill := space.Lift(space.Floor(front.Door), 0)
			tip := p.toward(sill.Add(space.Lift(front.Out.Mul(doorstep), 0)), 0)
			m.Bubbles = append(m.Bubbles, ui.Bubble{At: tip, Patience: float64(patience), Wish: wish, Hangs: tip.Y >= p.toward(sill, 0).Y})
		} else {
			add(front.Door.Sub(space.Lift(front.Out.Mul(bar.WallThickness), 0)), 0, patience, wish)
		}
	}
	for who := range w.Tickets.All() {
		if head, posed := p.scene.Top(who); posed && !w.Diners.Has(who) {
			add(head, overName, noPatience, p.wish(who))
		}
	}
}

// wish is all that some people are still owed, with like things counted together.
func (p *play) wish(people ...state.ID) (wish ui.Wish) {
	var names [ui.MostOwed]string
	owe := func(name string, picture image.Image) {
		if i := slices.IndexFunc(names[:], func(n string) bool { return n == name || n == "" }); i >= 0 {
			names[i], wish.Owed[i] = name, ui.Owed{Picture: picture, Note: telling(name), Count: wish.Owed[i].Count + 1}
		}
	}
	for _, who := range people {
		t := p.World.Tickets.At(who)
		for _, id := range [...]recipe.DishID{t.Dish, t.Side} {
			if id != "" {
				owe(string(id), p.pictures.dish(id))
			}
		}
		if t.Drink != "" {
			item, _ := p.World.Item(t.Drink)
			owe(":"+string(t.Drink), p.pictures.drink(item))
		}
	}
	return wish
}

// telling is the word that tells a dish from others that look much like it.
func telling(id string) string {
	if dish, ok := recipe.Find(recipe.DishID(id)); ok && len(dish.Parts) == 1 && dish.Parts[0].Item() == steak {
		return strings.TrimSuffix(string(dish.Parts[0].Stage()), "-done")
	}
	return map[string]string{"cheeseburger": "cheese", "tomato-burger": "tomato", "onion-burger": "onion", "big-burger": "all", "cheesy-pasta": "cheese"}[id]
}

const steak recipe.Item = "meat"

func (p *play) labelWork(m *ui.Signs) {
	const overWork = 0.55
	w := p.World
	add := func(at space.Vec, g ui.Gauge) {
		if at[1] += overWork; p.inSight(at) {
			g.At = p.toward(at, 0)
			m.Gauges = append(m.Gauges, g)
		}
	}
	for _, g := range w.Goods.All() {
		if !w.Pieces.Has(g.In) {
			continue
		}
		if step, share, underWay := kitchen.Progress(w, g); underWay {
			add(kitchen.Middle(w, g.In), gauge(step, share))
		}
	}
	for _, mess := range w.Messes.All() {
		if share := kitchen.MessProgress(w, mess); share > 0 {
			add(space.Lift(mess.At, 0), ui.Gauge{Share: float64(share)})
		}
	}
	for id, fire := range w.Fires.All() {
		add(kitchen.Middle(w, id), ui.Gauge{Share: float64(1 - kitchen.FireProgress(w, fire)), Kind: ui.GaugeDanger})
	}
}

// gauge tells cooking from burning, and says what a steak is now.
func gauge(step recipe.Step, share float32) ui.Gauge {
	const warning = 6 // seconds
	g := ui.Gauge{Share: float64(share)}
	switch {
	case step.At != bar.Hob:
		return g
	case step.To == "":
		g.Kind, g.Label = ui.GaugeDanger, "Burnt!"
		return g
	case step.To.Stage() != recipe.Burnt:
		g.Kind = ui.GaugeCooking
	case (1-share)*step.Seconds < warning:
		g.Kind, g.Label = ui.GaugeDanger, "Burning!"
	default:
		g.Kind, g.Label = ui.GaugeDone, "Ready"
	}
	if step.From[0].Item() == steak {
		g.Label = capital(string(step.From[0].Stage()))
	}
	return g
}
