package window

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"nightcap/cmd/internal/settings"
	"nightcap/game/bar"
	"nightcap/game/look"
	"nightcap/game/state"
	"nightcap/game/talk"
	"nightcap/game/world"
	"nightcap/render/figure"
	"nightcap/render/ui"
)

const (
	idBuy      ui.ID = "buy"
	idSurprise ui.ID = "surprise"
	idName     ui.ID = "name"
)

// dresser is the screen at a mirror: in a bar, or behind the title.
type dresser struct {
	name  string
	look  look.Look // with any hat that is only being tried
	worn  look.Hat  // on coming to the mirror
	hats  look.Wardrobe
	coins *bar.Coins   // nil where nothing can be bought
	asked bool         // and the host has yet to rule
	last  state.Person // as the bar had them after that ruling
	then  func()       // what the player was on their way to
}

// wearable is the look without a hat that has not been paid for.
func (d *dresser) wearable() look.Look {
	l := d.look
	if !d.hats.Has(l.Hat) {
		l.Hat = d.worn
	}
	return l
}

func (d *dresser) describe(f *ui.Form) {
	*f = ui.Form{Title: "Looking Good", Aside: true, Close: "Done", Rows: f.Rows[:0], Actions: f.Actions[:0]}
	f.Rows = append(f.Rows, ui.Row{ID: idName, Kind: ui.RowName, Label: "Name", Value: d.name})
	for _, part := range d.look.Parts() {
		f.Rows = append(f.Rows, ui.Row{ID: ui.ID(part.Name), Label: part.Label, Value: figure.Describe(d.look, part.Name), Swatch: figure.Swatch(d.look, part.Name)})
	}
	action, price := ui.Action{ID: idSurprise, Label: "Surprise me"}, d.look.Hat.Price()
	switch {
	case d.hats.Has(d.look.Hat):
	case d.look.Hat.Reward():
		f.Note = howToEarn(d.look.Hat)
	case d.coins == nil:
		f.Note = fmt.Sprintf("This hat is %d coins, at the mirror in any bar.", price)
	default:
		action, f.Note = ui.Action{ID: idBuy, Label: fmt.Sprintf("Buy for %d", price)}, fmt.Sprintf("Just trying it on. You have %d coins.", *d.coins)
	}
	f.Actions = append(f.Actions, action)
}

func (g *game) dress(c ui.Choice) {
	d := g.dresser
	switch {
	case c.Kind == ui.ChoseName:
		d.name = c.Text
	case c.ID == idBuy:
		g.play.Ask(world.Intent{Verb: world.BuyHat, Look: d.look})
	case c.ID == idSurprise:
		hat := d.look.Hat
		d.look = look.FromSeed(rand.Uint64())
		d.look.Hat = hat
	}
	for _, part := range d.look.Parts() {
		if c.Kind == ui.ChoseStep && c.ID == ui.ID(part.Name) {
			*part.Value = uint8((int(*part.Value) + c.By + part.Choices) % part.Choices)
		}
	}
}

// dressFirst goes to the mirror behind the title, and then on.
func (g *game) dressFirst(then func()) {
	me := g.Config.Character.Value
	g.dresser = &dresser{name: cmp.Or(g.Config.Name, me.Name), look: me.Look, worn: me.Look.Hat, hats: me.Hats, then: then}
	g.model.Screen = ui.ScreenForm
}

// onceDressed does something, after the mirror if this is a new player.
func (g *game) onceDressed(do func()) {
	if g.Config.Character.Value.Chosen {
		do()
	} else {
		g.dressFirst(do)
	}
}

func (g *game) finishDressing() {
	d := g.dresser
	if p := g.play; p != nil {
		d.asked = false
		p.wear(d)
		p.Ask(world.Intent{Verb: world.CloseMenu})
		return
	}
	g.report(g.Config.Character.Change(func(c *settings.Character) {
		if c.Look, c.Chosen = d.wearable(), true; d.name != g.Config.Name {
			c.Name, g.Config.Name = talk.CleanName(d.name), ""
		}
	}))
	g.dresser, g.model.Screen = nil, ui.ScreenTitle
	d.then()
}

// wear has the bar catch up with what the player has chosen, one change at a time.
func (p *play) wear(d *dresser) {
	me, pockets := p.World.People.At(p.Me), p.World.Pockets.At(p.Me)
	d.hats, d.coins = pockets.Hats, &pockets.Coins
	wish := world.Intent{Verb: world.Restyle, Text: cmp.Or(talk.CleanName(d.name), me.Name), Look: d.wearable()}
	if !d.asked && (wish.Text != me.Name || wish.Look != me.Look) {
		d.asked = true
		p.Do(wish, func(error) { d.asked, d.last = false, p.World.People.At(p.Me) }) // if that was too soon, it is asked again
	}
}
