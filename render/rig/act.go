package rig

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/machine"
	"nightcap/game/recipe"
	"nightcap/game/state"
)

// Act is what a worker or a diner is doing with their hands.
type Act uint8

// The acts. Mopping and Spraying need their Load.
const (
	Idle Act = iota
	Chopping
	Rolling
	Scrubbing
	Shaking
	Wiping
	Mopping
	Beating
	Spraying
	Tossing
	Catching
	Choosing
	Hailing
	Dining
	Acts // how many there are
)

// Stroke is the seconds from one blow or pass to the next, or for Tossing, how long it takes. A blow lands as it ends.
func (a Act) Stroke() float32 {
	return [Acts]float32{
		Chopping: 0.25, Rolling: 0.4, Scrubbing: 0.3, Shaking: 1 / 4.4, Wiping: 0.36, Mopping: 0.42, Beating: 0.36, Tossing: 0.4, Dining: 2.4,
	}[a]
}

// manual reports whether it is work that has no use for a load.
func (a Act) manual() bool { return a >= Chopping && a <= Wiping || a == Beating }

// LoadOf is how someone carries what is in their hands.
func LoadOf(w *state.World, who state.ID) Load {
	switch _, good, laden := w.TopOf(who); {
	case !laden:
		return Unladen
	case good.Parts.Is(recipe.Mop):
		return Mop
	case good.Parts.Is(recipe.Extinguisher):
		return Extinguisher
	}
	return Tray
}

// Labour is the work that someone is at, and their link to it.
func Labour(w *state.World, who state.ID) (Act, state.Link) {
	work, working := w.Works.Get(who)
	if !working || !w.Running() {
		return Idle, work
	}
	switch load, fire, mess := LoadOf(w, who), w.Fires.Has(work.To), w.Messes.Has(work.To); {
	case fire && load == Extinguisher:
		return Spraying, work
	case fire:
		return Beating, work
	case mess && load == Mop:
		return Mopping, work
	case mess:
		return Wiping, work
	}
	switch w.Around(who).Station(work.To) {
	case bar.Knife:
		return Chopping, work
	case bar.RollingPin:
		return Rolling, work
	case bar.Sink:
		return Scrubbing, work
	case bar.Shaker:
		return Shaking, work
	default:
		return Idle, work
	}
}

// Churning reports whether a mixer, a blender or a dishwasher is at work by itself.
func Churning(w *state.World, id state.ID) bool {
	return slices.ContainsFunc(w.GoodsIn(id), func(good state.ID) bool { return w.Goods.At(good).Progress.PerSecond > 0 }) &&
		w.Layout(state.Lounge).Station(id).Machine() && machine.Running(w, id)
}

// Dinner is what a diner is doing at their table at a time on the bar's clock, and how far into its loop they are.
func Dinner(w *state.World, who state.ID, seconds float64) (Act, float32) {
	party, ok := w.PartyOf(who)
	sit, seated := w.Sits.Get(who)
	if !ok || !seated || w.Run().Phase == state.Lost {
		return Idle, 0
	}
	// Each has their own place in the loop, so that a table does not eat in step.
	turn := slices.Index(party.Members, who)
	t := float32(max(0, seconds-sit.Since.Seconds())) + 0.37*Dining.Stroke()*float32(turn)
	switch party.Course {
	case state.Choosing:
		return Choosing, t
	case state.Ordering:
		return Hailing, t
	case state.Dining:
		return Dining, t
	default:
		return Idle, 0
	}
}

// deed is a gesture that may have a utensil, which is given in the same frame as the hand that holds it.
type deed struct {
	gesture
	utensil place
	side    Side
}

// grasp is which hand has the utensil, and where it lies in that hand's frame.
func (d *deed) grasp() (Side, place) {
	return d.side, d.hands[d.side].wrist.inverse().then(d.utensil)
}

// deeds gives each act its pose, t seconds in. Other layers play those that are missing.
var deeds = [Acts]func(m *moment, t float32) deed{
	Chopping: chopping, Rolling: rolling, Scrubbing: scrubbing, Wiping: wiping, Beating: beating,
	Tossing: tossing, Catching: catching, Choosing: choosing, Hailing: hailing, Dining: dining,
}

// acting plays the deeds. Each has its own weight, so that one can give way to another at any moment.
type acting struct {
	weights  [Acts]float32
	beats    [Acts]beat
	poses    [Acts]deed
	foremost Act
}

func (a *acting) bend(m *moment) {
	a.foremost = Idle
	for act, at := range &deeds {
		on := Act(act) == m.Act && at != nil
		if !on && a.weights[act] == 0 {
			continue
		}
		m.slide(&a.weights[act], share(on), Act(act).onset(on))
		t := a.beats[act].follow(m.clock, a.weights[act], m.ActFor)
		a.poses[act] = at(m, t)
		a.poses[act].bend(m, ease(a.weights[act]))
		if a.weights[act] > a.weights[a.foremost] {
			a.foremost = Act(act)
		}
	}
	m.busy = max(m.busy, ease(a.weights[Dining]))
}

// onset is the seconds in which an act comes on or goes off.
func (a Act) onset(on bool) float32 {
	switch {
	case a == Tossing && on:
		return 0.1 // the good has already left
	case a == Wiping || a >= Choosing:
		return 0.5
	}
	return 0.22
}

func (a *acting) reach(m *moment) {
	for act, weight := range &a.weights {
		if weight > 0 {
			a.poses[act].reach(m, ease(weight))
		}
	}
}
