package window

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"nightcap/cmd/internal/keys"
	"nightcap/cmd/internal/window/workbench"
	"nightcap/game/area"
	"nightcap/game/bar"
	"nightcap/game/drink"
	"nightcap/game/food"
	"nightcap/game/jukebox"
	"nightcap/game/state"
	"nightcap/render/ui"
)

// describe fills in what the interface shows of the state.
func (p *play) describe(m *ui.Model) {
	w, hud := p.World, &m.HUD
	pockets := w.Pockets.At(p.Me)
	hud.Fullness, hud.Coins, hud.BagSize, hud.BagKey = food.Fullness(w, p.Me), int(pockets.Coins), food.BagSize, p.buttons.label(keys.Eat)
	hud.Log, hud.Bag, hud.Drink = p.log(hud.Log[:0]), hud.Bag[:0], ui.Drink{}
	if ambience := area.Imposed(w, p.Where().Pos).Ambience; ambience != p.ambience {
		p.ambience = ambience
		p.announce(ambience)
	}
	if hud.Caption = p.caption; w.Now > p.captioned+captionLasts {
		hud.Caption = ""
	}
	for i, id := range pockets.Bag {
		if slices.Index(pockets.Bag, id) == i {
			item, _ := w.Item(id)
			at := len(hud.Bag)
			if id == food.Next(pockets) {
				at = 0
			}
			hud.Bag = slices.Insert(hud.Bag, at, ui.Stack{Name: item.Name, Picture: p.pictures.of(id), Count: count(pockets.Bag, id)})
		}
	}
	if hold, ok := w.Holds.Get(p.Me); ok {
		item, _ := w.Item(w.Glasses.At(hold.To).Item)
		if w.Glasses.At(hold.To).Sips == 0 {
			item.Name = "An empty " + drink.Noun(w, hold.To)
		}
		hud.Drink = ui.Drink{Name: item.Name, Picture: p.pictures.of(item.ID), Color: color.RGBA(item.Color), Level: float64(drink.Fill(w, hold.To))}
	}
	hud.Goal = p.nextGoal()
	p.describeShift(&hud.Shift, m.Screen)
	switch m.Screen {
	case ui.ScreenTally:
		p.describeTally(&m.Tally)
	case ui.ScreenVote:
		p.describeVote(&m.Vote)
	case ui.ScreenBook:
		p.describeAlbum(&m.Book)
	case ui.ScreenMenu:
		p.describeMenu(&m.Menu)
	case ui.ScreenWheel:
		p.describeWheel(&m.Wheel)
	case ui.ScreenBuild:
		p.bench.Describe(&m.Build)
	case ui.ScreenPause:
		p.describePause(&m.Pause)
	}
}

func count(bag []bar.ItemID, id bar.ItemID) (n int) {
	for _, item := range bag {
		if item == id {
			n++
		}
	}
	return n
}

const captionLasts = 6 * state.Second

func (p *play) announce(caption string) {
	if caption != "" {
		p.caption, p.captioned = caption, p.World.Now
	}
}

// caption is what an event sounds like, if that is worth saying.
func caption(w *state.World, e state.Event) string {
	if tune, ok := jukebox.Find(e.Item); ok && e.Kind == state.Played {
		return "On the jukebox: " + tune.Title
	} else if e.Kind == state.Toasted {
		return w.People.At(e.Who).Name + " raises a toast"
	} else if e.Kind == state.Rung {
		return "A bell rings"
	}
	return ""
}

// news is what the player is told of an event, if anything.
func (p *play) news(e state.Event) string {
	w, mine := p.World, e.Who == p.Me
	name := w.People.At(e.Who).Name
	switch {
	case e.Kind == state.Hired && !mine:
		return name + " has taken an apron."
	case e.Kind == state.Quit:
		return either(mine, "You are a guest again.", name+" has hung up their apron.")
	case e.Kind == state.Researched:
		f, _ := w.Kind(bar.Kind(e.Text))
		return either(mine, "Researched: ", name+" has researched: ") + strings.ToLower(workbench.Name(bar.Kind(e.Text), f)) + "."
	case e.Kind == state.Toppled && mine:
		return "A stack of plates doesn't survive a sprint or a jump."
	case e.Kind == state.Noted && mine && !p.working():
		return "The kitchen has your order."
	case e.Kind == state.Arrived && !mine:
		return e.Text + " has come in."
	case e.Kind == state.Kicked, e.Kind == state.Banned:
		p.ousted = e.Who
		by := either(e.What == p.Me, "You have", cmp.Or(w.People.At(e.What).Name, "The owner")+" has")
		return by + either(e.Kind == state.Banned, " banned ", " kicked out ") + e.Text + "."
	case e.Kind == state.Left && e.Who == p.ousted:
		p.ousted = ""
	case e.Kind == state.Left:
		return e.Text + " has left."
	case e.Kind == state.Spilled && mine:
		return "Oops. A glass doesn't survive a jump, a sprint or a grand gesture."
	case e.Kind == state.Treated:
		return "A round for the house, from " + name + "!"
	case e.Kind == state.Invited && mine:
		return "You have asked " + w.People.At(e.What).Name + "."
	case e.Kind == state.Declined && e.What == p.Me:
		return name + " says not just now."
	case e.Kind == state.Dined && (mine || e.What == p.Me):
		return "A meal to remember. " + p.buttons.label(keys.Book) + " opens your journal."
	case e.Kind == state.Broke && mine:
		return "That's one for the caretaker."
	case e.Kind == state.Sent && e.What == p.Me:
		return name + " has sent you a drink."
	case e.Kind == state.Sent && mine:
		return w.People.At(e.What).Name + " has your drink."
	case e.Kind == state.Won && w.Throwers.At(p.Me).To == e.What:
		return name + " wins!"
	case e.Kind == state.Opened && mine && new(w.Definitions.At(w.Pieces.At(e.What).Definition)).Works() == bar.Panel:
		return "Somewhere, something slides aside."
	}
	return ""
}
