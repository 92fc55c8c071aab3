package console

import (
	"strings"

	"nightcap/game/bar"
	"nightcap/game/card"
	"nightcap/game/diner"
	"nightcap/game/recipe"
	"nightcap/game/shift"
	"nightcap/game/state"
	"nightcap/game/world"
)

func shiftCommands() []command {
	plain := func(name string, op shift.Op) command {
		return command{name: name, unseen: op.Manages(), run: func(c *Console, _ []string) error { return c.shift(shift.Command{Op: op}) }}
	}
	return append(shopCommands(), []command{
		{name: "apron", args: apronUsage, least: 1, most: 1, text: true, unseen: true, run: (*Console).apron},
		plain("ready", shift.Ready), plain("unready", shift.Unready),
		plain("lounge", shift.Adjourn), plain("give-up", shift.GiveUp), plain("retry", shift.Retry),
		{name: "recipes", anywhere: true, run: (*Console).recipes},
	}...)
}

func (c *Console) shift(command shift.Command) error {
	return c.ask(world.Intent{Verb: world.Shift, Shift: command})
}

const apronUsage = "on, apron off, or apron off PLAYER"

// cutWord parts the first word of some text that is not blank from the rest.
func cutWord(text string) (word, rest string) {
	word = strings.Fields(text)[0]
	return word, strings.TrimSpace(text[len(word):])
}

func (c *Console) apron(args []string) error {
	switch word, who := cutWord(args[0]); {
	case strings.EqualFold(word, "on") && who == "":
		return c.shift(shift.Command{Op: shift.TakeApron})
	case strings.EqualFold(word, "off") && who == "":
		return c.shift(shift.Command{Op: shift.HangUp})
	case strings.EqualFold(word, "off"):
		return c.shift(shift.Command{Op: shift.Dismiss, Who: c.someone(who)})
	}
	return fault{"usage", "Write it as: apron " + apronUsage}
}

// Recipe is a dish in the reply to "recipes".
type Recipe struct {
	ID    recipe.DishID `json:"id"`
	Name  string        `json:"name"`
	Day   int32         `json:"day"`
	Price bar.Coins     `json:"price"`
	Side  bool          `json:"side"`
	Parts recipe.Parts  `json:"parts"`
	// Sources is the dispenser of each ingredient.
	Sources map[recipe.Part]bar.Station `json:"sources"`
	Steps   []Step                      `json:"steps"`
}

// Step is a line of a Recipe.
type Step struct {
	From    recipe.Parts `json:"from"`
	At      bar.Station  `json:"at"`
	Seconds float64      `json:"seconds"`
	To      recipe.Part  `json:"to"`
}

func (c *Console) recipes([]string) error {
	for _, d := range recipe.Dishes() {
		if c.player != nil {
			d.Day = diner.Joined(c.player.World, d)
		}
		r := Recipe{d.ID, d.Name, d.Day, d.Price, d.Side, d.Parts, map[recipe.Part]bar.Station{}, []Step{}}
		for _, raw := range recipe.Ingredients(d.Parts) {
			r.Sources[raw] = recipe.Dispenser(raw)
		}
		for _, s := range recipe.Method(d.Parts) {
			r.Steps = append(r.Steps, Step{s.From, s.At, round(s.Seconds), s.To})
		}
		c.answer.Recipes = append(c.answer.Recipes, r)
	}
	return nil
}

// Shift is how the run stands.
type Shift struct {
	Phase    string    `json:"phase"`
	Day      int32     `json:"day"`
	Till     bar.Coins `json:"till"`
	Research int32     `json:"research"`
	Served   int32     `json:"served"`

	Workers  []state.ID      `json:"workers"`
	Ready    []state.ID      `json:"ready"`
	Needed   int             `json:"needed"`
	Stalled  *shift.Stall    `json:"stalled"`
	Menu     []recipe.DishID `json:"menu"`
	Expected int32           `json:"expected"`
	Come     int32           `json:"come"`
	Queue    *float64        `json:"queue"`
	Tally    *Tally          `json:"tally"`

	Stars  int32       `json:"stars"`
	Cards  []card.ID   `json:"cards"`
	Ballot []Candidate `json:"ballot"`
	Site   *Site       `json:"site"`
}

// Tally is how today is going, or how the last day went.
type Tally struct {
	Day      int32     `json:"day"`
	Served   int32     `json:"served"`
	Takings  bar.Coins `json:"takings"`
	Tips     bar.Coins `json:"tips"`
	Research int32     `json:"research"`
	Over     bool      `json:"over"`
	Wage     bar.Coins `json:"wage"`
	Lost     *string   `json:"lost"`
	Shares   []Share   `json:"shares"`
}

// Share is what one worker has done.
type Share struct {
	ID   state.ID         `json:"id"`
	Name string           `json:"name"`
	Done map[string]int32 `json:"done"`
}
