package window

import (
	"fmt"
	"slices"

	"nightcap/cmd/internal/keys"
	"nightcap/game/feat"
	"nightcap/game/look"
	"nightcap/game/state"
	"nightcap/render/sound"
	"nightcap/render/ui"
)

// The album's pages.
const (
	idGoals        ui.ID = "album/goals"
	idAchievements ui.ID = "album/achievements"
	idFigures      ui.ID = "album/figures"
	idRecipes      ui.ID = "album/recipes"
)

var albumTabs = []ui.Action{{ID: idGoals, Label: "Goals"}, {ID: idAchievements, Label: "Achievements"}, {ID: idFigures, Label: "Figures"}}

// turn goes to another page of the book.
func (p *play) turn(id ui.ID) {
	switch id {
	case idTurn:
		p.cooking, p.leaf = !p.cooking, ""
	case idRecipes:
		p.leaf = ""
	case idGoals, idAchievements, idFigures:
		p.cooking, p.leaf = true, id
	}
}

// describeAlbum opens the book at one of the album's pages, or else gives the recipes a way there.
func (p *play) describeAlbum(m *ui.Book) {
	if p.leaf == "" {
		p.describeBook(m)
		m.Actions = append(m.Actions, ui.Action{ID: idAchievements, Label: "Album"})
		return
	}
	*m = ui.Book{
		Title: "Your Album", Album: ui.Album{Tabs: albumTabs, Tab: p.leaf},
		Actions: []ui.Action{{ID: idTurn, Label: "Journal"}, {ID: idRecipes, Label: "Recipes"}},
	}
	switch a := &m.Album; p.leaf {
	case idGoals:
		if a.Tasks, a.Note = p.goals(), "Each pays once. There are new ones tomorrow night."; len(a.Tasks) == 0 {
			a.Note = "This bar has no goal board. Build mode has one, under Walls."
		}
	case idAchievements:
		p.describeAchievements(a)
	default:
		p.describeFigures(a)
	}
}

func (p *play) goals() (tasks []ui.Task) {
	for _, g := range feat.Goals(p.World, p.Me) {
		task := ui.Task{Name: g.Text, Text: g.Hint, Done: g.Done, Need: g.Need, Reward: fmt.Sprint(g.Coins, " coins")}
		if g.ID == feat.BuildGoal {
			task.Text = "Press " + p.buttons.label(keys.Build) + ". " + g.Hint
		}
		if g.Met() {
			task.Met = "Done, and paid"
		}
		tasks = append(tasks, task)
	}
	return tasks
}

// nextGoal is the first that is open. A run has enough on the screen.
func (p *play) nextGoal() ui.Task {
	goals := p.goals()
	if i := slices.IndexFunc(goals, func(t ui.Task) bool { return t.Met == "" }); i >= 0 && !p.World.Running() {
		return goals[i]
	}
	return ui.Task{}
}

func (p *play) describeAchievements(m *ui.Album) {
	have := 0
	for _, a := range feat.Achievements() {
		task := ui.Task{Name: a.Name, Text: a.Text, Done: a.Progress(p.visit.Figures()), Need: a.Need}
		if reward := a.Reward(); reward != "" {
			task.Reward = "Gives the " + reward
		}
		if a.Ware != "" {
			task.Picture = p.pictures.ware(a.Ware)
		}
		if when, earned := p.visit.Earned(a.ID); earned {
			task.Met, have = "Earned on "+when.Format("2 January 2006"), have+1
		}
		m.Tasks = append(m.Tasks, task)
	}
	m.Columns, m.Note = 2, fmt.Sprintf("%d of %d, from every bar that you have been to.", have, len(m.Tasks))
}

func (p *play) describeFigures(m *ui.Album) {
	m.Note = "Yours follow you to every bar. The bar's are its players' together."
	for _, side := range [...]feat.Side{feat.Lounge, feat.Kitchen} {
		section := ui.Section{Title: capital(string(side))}
		for _, c := range feat.Counters() {
			figure := ui.Count{Label: c.Label, Own: -1, Bars: p.World.Figures.At(c.ID)}
			if c.Personal() {
				figure.Own = p.visit.Figures()[c.ID]
			}
			if c.Side == side {
				section.Figures = append(section.Figures, figure)
			}
		}
		m.Sections = append(m.Sections, section)
	}
}

func (g *game) acclaim(a feat.Achievement) {
	news := ui.Acclaim{Heading: "Achievement", Name: a.Name, Text: a.Text}
	if reward := a.Reward(); reward != "" {
		news.Text = "Yours to keep: the " + reward + "."
	}
	g.ui.Acclaim(news)
	g.sound.Cue(sound.Fanfare)
}

func (g *game) hearFeats(e state.Event) {
	p := g.play
	switch goal, isGoal := feat.FindGoal(state.GoalID(e.Text)); {
	case e.Kind == state.Shelved:
		g.ui.Notify("A new trophy stands on the back shelf.")
	case e.Who != p.Me:
	case e.Kind == state.Earned && isGoal:
		g.ui.Acclaim(ui.Acclaim{Heading: "Goal met", Name: goal.Text, Text: fmt.Sprint("+", e.Coins, " coins")})
	case e.Kind == state.Consulted:
		p.reading = true
		p.turn(idGoals)
	}
}

// howToEarn is what a mirror says of a hat that cannot be bought.
func howToEarn(hat look.Hat) string {
	a, _ := feat.Giving(hat)
	return "“" + a.Name + "” gives this hat: " + a.Text
}
