package console

import (
	"nightcap/game/bar"
	"nightcap/game/feat"
	"nightcap/game/state"
)

// Feats is the reply to "stats" or "achievements".
type Feats struct {
	Stats        *Stats        `json:"stats,omitempty"`
	Achievements []Achievement `json:"achievements,omitempty"`
}

// Stats is the player's figures and the bar's.
type Stats struct {
	You feat.Figures `json:"you"`
	Bar feat.Figures `json:"bar"`
}

// Achievement is one, and how far the player has got with it.
type Achievement struct {
	ID       feat.AchievementID `json:"id"`
	Name     string             `json:"name"`
	Text     string             `json:"text"`
	Progress int64              `json:"progress"`
	Need     int64              `json:"need"`
	Earned   bool               `json:"earned"`
	Reward   string             `json:"reward,omitempty"`
}

// Goal is one of the player's for tonight.
type Goal struct {
	ID    state.GoalID `json:"id"`
	Text  string       `json:"text"`
	Done  int64        `json:"done"`
	Need  int64        `json:"need"`
	Coins bar.Coins    `json:"coins"`
}

func featCommands() []command {
	return []command{
		{name: "stats", unseen: true, run: (*Console).stats},
		{name: "achievements", unseen: true, run: (*Console).achievements},
	}
}

func (c *Console) stats([]string) error {
	s := &Stats{feat.Figures{}, feat.Figures{}}
	for _, counter := range feat.Counters() {
		if s.Bar[counter.ID] = c.player.World.Figures.At(counter.ID); counter.Personal() {
			s.You[counter.ID] = c.visit.Figures()[counter.ID]
		}
	}
	c.answer.Stats = s
	return nil
}

func (c *Console) achievements([]string) error {
	for _, a := range feat.Achievements() {
		_, earned := c.visit.Earned(a.ID)
		c.answer.Achievements = append(c.answer.Achievements, Achievement{a.ID, a.Name, a.Text, a.Progress(c.visit.Figures()), a.Need, earned, a.Reward()})
	}
	return nil
}

func (c *Console) achieved(a feat.Achievement) {
	_ = c.out.Encode(Event{Event: "achieved", What: state.ID(a.ID), Text: a.Name})
}

func (c *Console) goals() []Goal {
	goals := []Goal{}
	for _, g := range feat.Goals(c.player.World, c.player.Me) {
		goals = append(goals, Goal{g.ID, g.Text, g.Done, g.Need, g.Coins})
	}
	return goals
}
