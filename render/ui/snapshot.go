package ui

import "slices"

// snapshot copies what pages are painted from, sharing no slice with m.
func (m *Model) snapshot() Model {
	c := *m
	c.HUD = HUD{Log: slices.Clone(m.HUD.Log)}
	c.Join.Bars, c.Join.Stages, c.Pause.Door = slices.Clone(m.Join.Bars), slices.Clone(m.Join.Stages), slices.Clone(m.Pause.Door)
	c.Build, c.Tally, c.Book = m.Build.clone(), m.Tally.clone(), m.Book.clone()
	c.Wheel.Slots = slices.Clone(m.Wheel.Slots)
	c.Form.Tabs, c.Form.Rows, c.Form.Actions = slices.Clone(m.Form.Tabs), slices.Clone(m.Form.Rows), slices.Clone(m.Form.Actions)
	c.Menu.Cards = slices.Clone(m.Menu.Cards)
	for i := range c.Menu.Cards {
		c.Menu.Cards[i].Recipe = slices.Clone(c.Menu.Cards[i].Recipe)
	}
	c.Menu.Actions = slices.Clone(m.Menu.Actions)
	c.Pause.People = slices.Clone(m.Pause.People)
	c.Pause.Controls = slices.Clone(m.Pause.Controls)
	c.Pause.Actions = slices.Clone(m.Pause.Actions)
	c.Question.Answers = slices.Clone(m.Question.Answers)
	return c
}

// matches reports whether both would paint the same page.
func (m *Model) matches(o *Model) bool {
	if m.Screen != o.Screen {
		return false
	}
	switch m.Screen {
	case ScreenTitle:
		return m.Title == o.Title
	case ScreenJoin:
		a, b := &m.Join, &o.Join
		return a.Invitation == b.Invitation && a.Busy == b.Busy && a.At == b.At && a.Reply == b.Reply && a.Note == b.Note &&
			a.Error == b.Error && a.Progress == b.Progress && slices.Equal(a.Bars, b.Bars) && slices.Equal(a.Stages, b.Stages)
	case ScreenMenu:
		a, b := &m.Menu, &o.Menu
		return a.Title == b.Title && a.Line == b.Line && slices.Equal(a.Actions, b.Actions) &&
			slices.EqualFunc(a.Cards, b.Cards, sameCard)
	case ScreenPause:
		a, b := &m.Pause, &o.Pause
		return a.Invitation == b.Invitation && a.Note == b.Note && a.Stopped == b.Stopped && a.Floor == b.Floor && a.Seed == b.Seed && slices.Equal(a.People, b.People) &&
			slices.Equal(a.Door, b.Door) && slices.Equal(a.Controls, b.Controls) && slices.Equal(a.Actions, b.Actions)
	case ScreenQuestion:
		a, b := &m.Question, &o.Question
		return a.Title == b.Title && a.Text == b.Text && slices.Equal(a.Answers, b.Answers)
	case ScreenChat:
		return slices.EqualFunc(m.HUD.Log, o.HUD.Log, sameWords)
	case ScreenWheel:
		return slices.Equal(m.Wheel.Slots, o.Wheel.Slots)
	case ScreenBuild:
		return m.Build.matches(&o.Build)
	case ScreenTally:
		return m.Tally.matches(&o.Tally)
	case ScreenVote:
		return m.Vote == o.Vote
	case ScreenBook:
		return m.Book.matches(&o.Book)
	case ScreenForm:
		a, b := &m.Form, &o.Form
		return a.Title == b.Title && a.Note == b.Note && a.Aside == b.Aside && a.Tab == b.Tab && a.Close == b.Close && a.Chosen == b.Chosen &&
			a.Go == b.Go && slices.Equal(a.Tabs, b.Tabs) && slices.Equal(a.Rows, b.Rows) && slices.Equal(a.Actions, b.Actions)
	default:
		return true
	}
}

func sameWords(a, b Said) bool { return a.Name == b.Name && a.Text == b.Text }

func sameCard(a, b Card) bool {
	return a.ID == b.ID && a.Name == b.Name && a.Badge == b.Badge && a.Blurb == b.Blurb &&
		a.Price == b.Price && a.Note == b.Note && a.Picture == b.Picture && a.Record == b.Record && a.Clear == b.Clear &&
		slices.Equal(a.Recipe, b.Recipe)
}
