package window

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"nightcap/cmd/internal/keys"
	"nightcap/cmd/internal/settings"
	"nightcap/cmd/internal/visit"
	"nightcap/cmd/internal/window/coach"
	"nightcap/game/bar"
	"nightcap/game/card"
	"nightcap/game/diner"
	"nightcap/game/kitchen"
	"nightcap/game/layout"
	"nightcap/game/recipe"
	"nightcap/game/shift"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/world"
	"nightcap/render/camera"
	"nightcap/render/ui"
)

// duty is what the window remembers of a run. Its times are on the window's clock.
type duty struct {
	now      state.Tick
	running  bool
	working  bool
	swapped  state.Tick // when the floor last was
	banner   ui.Banner
	flown    state.Tick // when the banner went up
	queued   ui.Banner  // to follow it
	takings  []taking
	hint     coach.Hint
	surveyed *layout.Layout
	front    diner.Frontage
	tallied  state.Tick // the end of the last day whose tally has come up, on the bar's clock
	tallying bool
	looked   int32 // the day on which the recipe book was last open
	telling  bool  // the host has yet to rule on a change of build mode

	voting, offered bool                // the ballot is on the screen; it has been
	building        *layout.Layout      // as it was last seen
	moved           state.Tick          // to this one
	rebuilding      bool                // the picture still has the walls of another
	dropped         map[state.ID]string // the names of workers whose lines have
}

func (d *duty) flying() bool { return d.banner.Title != "" && d.now < d.flown+bannerLasts }

// nameOf is a worker's, even while their line is down.
func (p *play) nameOf(who state.ID) string {
	return cmp.Or(p.World.People.At(who).Name, p.duty.dropped[who], p.World.Shares.At(who).Name, "A worker")
}

func (p *play) working() bool { return p.World.Workers.Has(p.Me) }

func (p *play) shift(op shift.Op) { p.Ask(shiftIntent(shift.Command{Op: op})) }

func shiftIntent(c shift.Command) world.Intent { return world.Intent{Verb: world.Shift, Shift: c} }

func (p *play) mayShift(op shift.Op) bool {
	return shift.Refusal(p.World, p.Me, shift.Command{Op: op}) == nil
}

func (p *play) knows(topic coach.Topic) bool {
	return slices.Contains(p.character.Learnt, string(topic))
}

func (g *game) learn(lesson string) {
	if lesson != "" && !slices.Contains(g.play.character.Learnt, lesson) {
		_ = g.Config.Character.Change(func(c *settings.Character) { c.Learnt = append(c.Learnt, lesson) }) // at worst it is taught again
	}
}

// answerReady lets the yes key say that a worker is ready, and the no key bring up the day's choice, while nobody is asking
// them anything. It returns the keys left.
func (g *game) answerReady(held, struck keys.Set) keys.Set {
	p := g.play
	if p.readying &= held; p.working() && p.World.Run().Phase == state.Preparing && g.model.HUD.Ask.Text == "" && g.model.Screen == ui.ScreenPlaying {
		if p.readying |= struck & yesAndNo(); struck.Has(keys.Yes) {
			p.toggleReady()
		} else if choice := p.choice(); struck.Has(keys.No) && choice.ID != "" {
			g.actShift(choice.ID)
		}
	}
	return held &^ p.readying
}

// choice is what there is to choose in today's preparation, if anything.
func (p *play) choice() ui.Action {
	if p.mayVote() {
		return ui.Action{ID: idVote, Label: either(p.World.Votes.Has(p.Me), "See the votes", "Choose a card")}
	} else if p.mayShift(shift.Relocate) {
		return ui.Action{ID: idFloor, Label: "Choose the floor"}
	}
	return ui.Action{}
}

func (p *play) toggleReady() {
	if p.World.Workers.At(p.Me).Ready {
		p.shift(shift.Unready)
	} else {
		p.shift(shift.Ready)
	}
}

// followShift keeps the camera, build mode, the tally and the hint in step with the run.
func (p *play) followShift(now state.Tick) {
	const thinkEvery = state.Second / 10
	w, d := p.World, &p.duty
	d.now = now
	if w.Running() != d.running {
		d.running, d.swapped, d.takings, d.hint = w.Running(), now, nil, coach.Hint{}
		p.bench.Close()
	}
	if p.followBuilding(); d.running {
		p.pictures.drawKitchen(w)
	}
	if around := w.Around(p.Me); d.running && around != d.surveyed {
		d.surveyed, d.front = around, diner.Front(w)
		if centre, ok := between(around.Stations); ok {
			p.Camera.Favour(centre)
		}
	}
	if p.working() && !d.working {
		p.Camera.Face(space.HeadingOf(d.front.Out.Mul(-1))) // as a customer finds the place
	}
	d.working = p.working()
	if building := p.bench.IsOpen(); d.working && !d.telling && building != w.Workers.At(p.Me).Building {
		c := shift.Command{Op: shift.StopBuilding}
		if building {
			c.Op = shift.StartBuilding
		}
		d.telling = true
		p.Do(shiftIntent(c), func(error) { d.telling = false }) // whatever still differs is told again
	}
	if !d.flying() && d.queued.Title != "" {
		d.banner, d.flown, d.queued = d.queued, now, ui.Banner{}
	}
	p.followTally()
	p.followVote()
	if now%thinkEvery == 0 {
		d.hint = coach.Next(w, p.Me, func(t coach.Topic) bool { return p.knows(t) || t == coach.Sign && !p.settledIn() })
	}
}

// followBuilding keeps the curtain down from when the whole building changes until the new one can be drawn.
func (p *play) followBuilding() {
	const longest = 10 * state.Second
	d := &p.duty
	if around := p.World.Around(p.Me); around != d.building {
		if d.building != nil && !table.Same(around.Shell, d.building.Shell) {
			d.rebuilding, d.moved, d.working, d.takings = true, d.now, false, nil
			p.Camera, d.surveyed = camera.New(p.Where().Heading), nil
			p.bench.Close()
		}
		d.building = around
	}
	if d.rebuilding = d.rebuilding && d.now < d.moved+longest; d.rebuilding {
		d.swapped = d.now
	}
}

// between is the spot halfway from the middle of the kitchen to the middle of the tables.
func between(stations []*bar.Piece) (centre space.Spot, ok bool) {
	sums, counts := map[bool]space.Spot{}, map[bool]float32{}
	for _, s := range stations {
		table := s.Station() == bar.Table
		sums[table], counts[table] = sums[table].Add(s.At), counts[table]+1
	}
	for table, sum := range sums {
		centre = centre.Add(sum.Mul(1 / counts[table] / float32(len(sums))))
	}
	return centre, len(sums) > 0
}

// settledIn reports whether a newcomer has found their feet, and has nothing better to do than hear of the sign.
func (p *play) settledIn() bool {
	const from, until = 20 * state.Second, 50 * state.Second
	stay := p.duty.now - p.came
	return stay > from && stay < until && !p.Perched()
}

// hearShift raises the banner or the coins of an event.
func (p *play) hearShift(e state.Event) {
	w, d := p.World, &p.duty
	run, tally, banner := w.Run(), w.Tallies.At(state.Lounge), ui.Banner{}
	switch e.Kind {
	case state.Prepared:
		d.swapped = d.now // a second try has a fresh floor too
		banner = ui.Banner{Title: fmt.Sprint("Day ", run.Day), Text: either(p.working(), "The place is yours. Open when you are ready.", w.People.At(e.Who).Name+" is running the place.")}
	case state.Began:
		banner = ui.Banner{Title: "We're open!", Text: counted(shift.Expected(w), "customer") + " on the way."}
	case state.DayWon, state.RunWon, state.RunLost:
		banner.Title, banner.Text = verdict(tally)
		if banner.Bad = e.Kind == state.RunLost; !banner.Bad && tally.Day%shift.StarEvery == 0 {
			banner.Stars = int(shift.Stars(w))
			if e.Kind == state.DayWon {
				banner.Title, banner.Text = "A star!", banner.Title+" "+banner.Text
			}
		}
	case state.Carded:
		c, _ := card.Find(card.ID(e.Text))
		banner = ui.Banner{Title: c.Name, Text: c.Text, Stars: 1}
	case state.Left:
		if w.Workers.Has(e.Who) {
			d.dropped[e.Who] = e.Text
		}
	case state.Paid:
		if head, posed := p.scene.Top(e.Who); posed && e.Coins > 0 {
			d.takings = append(d.takings, taking{head, int(e.Coins), p.seconds})
		}
	default:
	}
	switch {
	case banner.Title == "":
	case e.Kind == state.Began && d.flown == d.now: // opening the doors has settled the vote
		d.queued = banner
	default:
		d.banner, d.flown, d.queued = banner, d.now, ui.Banner{}
	}
}

func counted(n int32, noun string) string { return fmt.Sprint(n, " ", noun, either(n == 1, "", "s")) }

func capital(s string) string { return strings.ToUpper(s[:min(1, len(s))]) + s[min(1, len(s)):] }

const bannerLasts = state.Tick(ui.BannerTime / visit.Period)

// describeShift fills in all of a run's HUD but its signs.
func (p *play) describeShift(m *ui.Shift, screen ui.Screen) {
	const dark, clears = 200 * time.Millisecond, 600 * time.Millisecond
	w, d := p.World, &p.duty
	*m = ui.Shift{Signs: m.Signs, Rules: m.Rules[:0], Plan: ui.Plan{Dishes: m.Plan.Dishes[:0], Crew: m.Plan.Crew[:0]}, Working: d.working, Clock: -1}
	if m.Coach.Label = d.hint.Text; d.hint.At != "" && !d.hint.Wait {
		m.Coach.Key = p.buttons.label(keys.Use)
	}
	if d.swapped > 0 {
		m.Curtain = 1 - float64(time.Duration(d.now-d.swapped)*visit.Period-dark)/float64(clears)
	}
	if !d.running {
		return
	}
	if d.flying() {
		m.Banner = d.banner
	}
	for _, id := range inForce(w) {
		m.Rules = append(m.Rules, p.rule(id))
	}
	run := w.Run()
	expected := shift.Expected(w)
	m.Day, m.Notice = ui.Day{Title: fmt.Sprint("Day ", run.Day), Purse: ui.Purse{Till: int(run.Till), Research: int(run.Research)}}, p.stall()
	switch run.Phase {
	case state.Preparing:
		m.Day.Phase, m.Day.Detail = "Preparation", counted(expected, "customer")+" expected"
		if d.working && screen == ui.ScreenPlaying {
			p.describePlan(m)
		}
	case state.Serving:
		m.Day.Phase, m.Day.Detail, m.Clock = "Open", "Last orders", 1
		if run.Next != 0 {
			m.Day.Detail = counted(max(1, expected-run.Come), "customer") + " to come"
			m.Clock = float64(w.ShiftNow()-run.Opened+run.Early) / float64(shift.Opening(w))
		}
	default:
		m.Day.Phase, m.Day.Detail = "Closed", "Turn the sign to try again"
	}
	if _, top, laden := w.TopOf(p.Me); laden {
		put := p.buttons.label(keys.Put)
		m.Held = ui.Held{Dish: p.dish(top.Parts), Count: len(w.GoodsIn(p.Me)), Keys: [2]ui.Binding{{Key: put, Label: "Put down"}, {Key: "Hold " + put, Label: "Throw"}}}
		if item, ok := w.Item(top.Drink); ok && top.Parts.Is(recipe.Mixed) {
			m.Held.Name, m.Held.Picture = item.Name, p.pictures.drink(item)
		}
		if slices.ContainsFunc(w.GoodsIn(p.Me), func(id state.ID) bool { return !slices.Equal(w.Goods.At(id).Parts, top.Parts) }) {
			m.Held.Name, m.Held.Count = fmt.Sprintf("%s, on %d more", m.Held.Name, m.Held.Count-1), 1
		}
	}
}

func (p *play) dish(parts recipe.Parts) ui.Dish {
	name := parts.Name()
	if main, _ := recipe.Served(parts); main.ID == "" && parts.Plated() && len(parts) > 1 {
		name += " with " + parts.Food().Name()
	}
	return ui.Dish{Name: capital(name), Picture: p.pictures.parts(parts)}
}

// plated is a dish as it is served.
func plated(d recipe.Dish) recipe.Parts {
	if d.Side {
		return d.Parts
	}
	return append(recipe.Parts{recipe.CleanPlate}, d.Parts...)
}

func (p *play) describePlan(m *ui.Shift) {
	w, b, day, plan := p.World, p.buttons, p.World.Run().Day, &m.Plan
	plan.Title = "Today's menu"
	for _, d := range diner.Menu(w) {
		fresh := diner.Joined(w, d) == day
		plan.Dishes = append(plan.Dishes, ui.Dish{Name: d.Name, Picture: p.pictures.dish(d.ID), New: fresh})
		if fresh && day > 1 && p.duty.looked != day && m.Coach.Label == "" {
			m.Coach = ui.Binding{Key: b.label(keys.Book), Label: "New today: " + strings.ToLower(d.Name) + ". Look it up in the book"}
		}
	}
	if day == diner.DrinksDay {
		plan.Dishes = append(plan.Dishes, ui.Dish{Name: "Drinks", Picture: p.pictures.parts(recipe.Parts{recipe.Mixed}), New: true})
		if p.duty.looked != day && m.Coach.Label == "" {
			m.Coach = ui.Binding{Key: b.label(keys.Book), Label: "New today: drinks. Look them up in the book"}
		}
	}
	for id, worker := range w.Workers.All() {
		if person, here := w.People.Get(id); here {
			plan.Crew = append(plan.Crew, ui.Hand{Name: person.Name, Ready: worker.Ready, Doing: either(worker.Ready, "Ready", either(worker.Building, "Building", "Not ready"))})
		}
	}
	ready, needed := shift.Readiness(w)
	act := either(ready+1 >= needed, "Open the doors", "I'm ready")
	if w.Workers.At(p.Me).Ready {
		act, m.Day.Detail = "Not ready after all", fmt.Sprintf("Waiting for %d more", needed-ready)
	}
	plan.Keys = [4]ui.Binding{{Key: b.label(keys.Yes), Label: act}, {Key: b.label(keys.Book), Label: "Recipes"}, {Key: b.label(keys.Build), Label: "Shop and build"}}
	if choice := p.choice(); choice.ID != "" {
		plan.Keys[3] = ui.Binding{Key: b.label(keys.No), Label: choice.Label}
	}
}

// stall says why the clock has stopped, if it has.
func (p *play) stall() string {
	w := p.World
	switch shift.Stalled(w) {
	case shift.Unstaffed:
		return "Nobody is working, so the clock has stopped. Take an apron to go on"
	case shift.Awaiting:
		var until state.Tick
		var names []string
		for who, worker := range w.Workers.All() {
			if until = max(until, worker.Awaited); worker.Awaited != 0 {
				names = append(names, p.nameOf(who))
			}
		}
		return fmt.Sprintf("%s lost the connection. The clock waits %d s for them", strings.Join(names, " and "), max(0, until-w.Now+state.Second-1)/state.Second)
	case shift.Building:
		return "The kitchen rests while " + either(p.bench.IsOpen(), "you build", "someone builds")
	default:
		return ""
	}
}

// throwing is the flight of a throw that is being charged.
func (p *play) throwing() (flight state.Flight, charging bool) {
	force, charging := p.Force()
	if !charging || !p.World.Laden(p.Me) {
		return flight, false
	}
	flight.From, flight.Until = kitchen.Middle(p.World, p.Me), state.Second
	flight.To, flight.Target = kitchen.Aim(p.World, p.Me, force)
	return flight, true
}
