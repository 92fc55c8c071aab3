package feat

import (
	"iter"
	"math/rand/v2"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/build"
	"nightcap/game/state"
	"nightcap/game/use"
)

// Goal is one line of a player's chalkboard.
type Goal struct {
	ID state.GoalID
	// Text is a few words, and Hint says how.
	Text, Hint string
	Figure     state.Figure
	Need, Done int64
	Coins      bar.Coins

	possible func(w *state.World, who state.ID) bool
}

// Met reports whether it has been done, and so paid.
func (g Goal) Met() bool { return g.Done >= g.Need }

// BuildGoal leads to build mode, whose key only the window knows.
const BuildGoal state.GoalID = "build"

// leads are for newcomers, in this order. Each is met once in a bar.
var leads = []Goal{
	{ID: "sign", Text: "Turn the sign by the door", Hint: "It hangs behind you, as you come in.", Figure: "aprons", Need: 1, Coins: 5, possible: has(bar.SignTag)},
	{ID: BuildGoal, Text: "Change something in build mode", Hint: "Move a chair, or hang a picture.", Figure: "builds", Need: 1, Coins: 4, possible: mayBuild},
	{ID: "secret", Text: "Find the secret door", Hint: "It is in the lounge. One of the bartender's specials opens it.", Figure: "secrets", Need: 1, Coins: 6, possible: hasSecret},
}

var everyday = []Goal{
	{ID: "drinks", Text: "Order two drinks", Hint: "Any bartender will pour them.", Figure: "drinks", Need: 2, Coins: 2, possible: tended},
	{ID: "toast", Text: "Raise a toast", Hint: "It takes a glass in your hand.", Figure: "toasts", Need: 1, Coins: 2, possible: tended},
	{ID: "send", Text: "Send someone a drink", Hint: "Click on a friend or a regular.", Figure: "drinks-sent", Need: 1, Coins: 3, possible: all(tended, frequented)},
	{ID: "meal", Text: "Share a meal", Hint: "With two things in your bag, click on somebody.", Figure: "meals", Need: 1, Coins: 8, possible: all(has(bar.HatchTag), frequented)},
	{ID: "seats", Text: "Sit down three times", Hint: "Find out which seat is yours.", Figure: "seats", Need: 3, Coins: 2, possible: seated},
	{ID: "tune", Text: "Choose a tune", Hint: "It counts when the jukebox plays it.", Figure: "tunes", Need: 1, Coins: 2, possible: has(bar.JukeboxTag)},
	{ID: "darts", Text: "Throw nine darts", Hint: "They need not be good ones.", Figure: "darts", Need: 9, Coins: 3, possible: has(bar.DartboardTag)},
	{ID: "orders", Text: "Take three orders", Hint: "Turn the sign, and open for the day.", Figure: "orders", Need: 3, Coins: 4, possible: has(bar.SignTag)},
	{ID: "dishes", Text: "Serve five dishes", Hint: "All that your crew serves counts.", Figure: "dishes", Need: 5, Coins: 5, possible: has(bar.SignTag)},
	{ID: "plates", Text: "Wash three plates", Hint: "Hold the key at the sink, during a run.", Figure: "plates", Need: 3, Coins: 4, possible: has(bar.SignTag)},
	{ID: "day", Text: "Win a day in the kitchen", Hint: "Feed everybody before they lose patience.", Figure: "days-won", Need: 1, Coins: 6, possible: has(bar.SignTag)},
}

func has(tag bar.Tag) func(*state.World, state.ID) bool {
	return func(w *state.World, who state.ID) bool { return len(w.Around(who).Tagged(tag)) > 0 }
}

func all(a, b func(*state.World, state.ID) bool) func(*state.World, state.ID) bool {
	return func(w *state.World, who state.ID) bool { return a(w, who) && b(w, who) }
}

func mayBuild(w *state.World, who state.ID) bool { return build.Permission(w, who) == nil }

func seated(w *state.World, who state.ID) bool { return len(w.Around(who).Seats) > 0 }

func frequented(w *state.World, _ state.ID) bool { return w.Regulars.Len() > 0 }

func tended(w *state.World, _ state.ID) bool {
	return slices.ContainsFunc(w.People.Values(), func(p state.Person) bool { return p.Role == state.Bartender })
}

// hasSecret holds only for one that a special opens, which is all that a newcomer can be led to.
func hasSecret(w *state.World, who state.ID) bool {
	c := w.Circuit()
	opens := func(word bar.Tag) bool {
		return slices.ContainsFunc(c.Answering(word), func(p *state.Part) bool { return secret(p.Piece) })
	}
	return tended(w, who) && slices.ContainsFunc(w.Venues.At(state.Lounge).Menu, func(item bar.Item) bool {
		return item.Action == bar.Open && opens(item.Target) ||
			slices.ContainsFunc(c.From(bar.Tag(item.ID), bar.Ordered), func(wire bar.Wire) bool { return wire.Do == bar.DoOpen && opens(wire.To) })
	})
}

// FindGoal looks one up.
func FindGoal(id state.GoalID) (Goal, bool) {
	for _, list := range [...][]Goal{leads, everyday} {
		if i := slices.IndexFunc(list, func(g Goal) bool { return g.ID == id }); i >= 0 {
			return list[i], true
		}
	}
	return Goal{}, false
}

// Goals lists a player's for tonight. A replica has only its own player's, and a bar with no board offers none.
func Goals(w *state.World, who state.ID) (goals []Goal) {
	for _, chalk := range w.Slates.At(who).Goals {
		if g, known := FindGoal(chalk.Goal); known {
			g.Done = chalk.Done
			goals = append(goals, g)
		}
	}
	return goals
}

// SetDate says which night it is. On another than the last, everyone gets new goals.
func SetDate(w *state.World, date state.Date) {
	if w.Dates.At(state.Lounge) != date {
		w.Dates.Put(state.Lounge, date)
	}
}

func renew(w *state.World) {
	if !has(bar.GoalsTag)(w, "") {
		return
	}
	date := w.Dates.At(state.Lounge)
	for who, person := range w.People.All() {
		if person.Role != state.Player {
			continue
		}
		if last, dealt := w.Slates.Get(who); !dealt || last.Date != date {
			w.Slates.Put(who, state.Slate{Date: date, Deals: last.Deals + 1, Goals: deal(w, who, last), Learnt: last.Learnt})
		}
	}
}

// deal has dice of its own, so that who comes when changes nothing else in a seeded night.
func deal(w *state.World, who state.ID, last state.Slate) (goals []state.Chalk) {
	const anyTurn = 1 << 24
	dice := rand.New(rand.NewPCG(uint64(state.Turn(who, anyTurn)), uint64(last.Deals)))
	offer := func(g Goal, room int) {
		if len(goals) < room && g.possible(w, who) && !slices.Contains(goals, state.Chalk{Goal: g.ID}) {
			goals = append(goals, state.Chalk{Goal: g.ID})
		}
	}
	room := state.GoalsANight
	if last.Deals > 0 {
		room = 1 // whoever has passed them by once gets other things to do as well
	}
	for _, g := range leads {
		if !slices.Contains(last.Learnt, g.ID) {
			offer(g, room)
		}
	}
	order := dice.Perm(len(everyday))
	for _, repeats := range [...]bool{false, true} {
		for _, i := range order {
			if repeats || !slices.ContainsFunc(last.Goals, func(c state.Chalk) bool { return c.Goal == everyday[i].ID }) {
				offer(everyday[i], state.GoalsANight)
			}
		}
	}
	return goals
}

// advance counts towards a player's goals, and pays for each that is then met.
func advance(w *state.World, who state.ID, figure state.Figure, n int64) {
	slate := w.Slates.At(who)
	for i, chalk := range slate.Goals {
		g, _ := FindGoal(chalk.Goal)
		if g.Figure != figure || chalk.Done >= g.Need {
			continue
		}
		g.Done = min(g.Need, chalk.Done+n)
		slate.Goals = slices.Clone(slate.Goals)
		if slate.Goals[i].Done = g.Done; g.Met() {
			if slices.ContainsFunc(leads, func(lead Goal) bool { return lead.ID == g.ID }) {
				slate.Learnt = append(slices.Clip(slate.Learnt), g.ID)
			}
			w.Pockets.Edit(who, func(p *state.Pockets) { p.Coins += g.Coins })
			w.Emit(state.Event{Kind: state.Earned, Who: who, Text: string(g.ID), Coins: g.Coins})
		}
		w.Slates.Put(who, slate)
	}
}

// Boards makes goal-boards usable.
type Boards struct{}

// Things implements use.Subject.
func (Boards) Things(w *state.World, who state.ID) iter.Seq[use.Thing] {
	const reach, near = 6, 1.8 // metres
	return use.Fixtures(w, who, bar.GoalsTag, func(t *use.Thing) { t.Reach, t.Range, t.Prompt = reach, near, "Read tonight's goals" })
}

// Refusal implements use.Subject.
func (Boards) Refusal(*state.World, state.ID, use.Press) error { return nil }

// Press implements use.Subject.
func (Boards) Press(w *state.World, who state.ID, p use.Press) error {
	w.Emit(state.Event{Kind: state.Consulted, Who: who, What: p.Thing})
	return nil
}
