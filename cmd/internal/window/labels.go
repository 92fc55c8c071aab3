package window

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nightcap/cmd/internal/control"
	"nightcap/cmd/internal/keys"
	"nightcap/game/bar"
	"nightcap/game/darts"
	"nightcap/game/seat"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/talk"
	"nightcap/game/use"
	"nightcap/render/ui"
)

// focus is what a click or a key would do now.
type focus struct {
	key, text string
	hold      string     // what holding the key does
	at        *space.Vec // nil for the bottom of the screen
	outlined  state.ID
}

func (p *play) findFocus(free bool) focus {
	busy := p.working() && p.World.Run().Phase == state.Serving
	shown := func(t control.Target) bool {
		return !t.NoFeedback && (p.Usable(t) || t.Work != "") && (!busy || t.Button != use.SitButton)
	}
	sit, other := p.Target(use.SitButton), p.Target(use.UseButton)
	switch w := p.World; {
	case !free || darts.Up(w, p.Me) != "":
	case w.Paused():
		return focus{text: "Paused"}
	case shown(p.Hovered):
		return p.focusOn("Click", p.Hovered)
	case shown(sit) && !p.Perched() && (!shown(other) || other.Priority <= 1):
		return p.focusOn(p.buttons.label(keys.Sit), sit)
	case shown(other) && !w.Orders.Has(p.Me) && !w.Drinks.Has(p.Me) && !w.Dines.Has(p.Me):
		f := p.focusOn(p.buttons.label(keys.Use), other)
		if p.Seated() {
			f.at = nil // or it would hide the player's own head
		}
		return f
	}
	return focus{}
}

func (p *play) focusOn(key string, t control.Target) focus {
	f := focus{key, t.Prompt, t.Work, &t.Focus, t.ID}
	if t.Work != "" && (t.Work == t.Prompt || t.Subject.Refusal(p.World, p.Me, t.Press) != nil) {
		f.text = ""
	}
	if t.Kind == seat.FurnitureThing {
		f.outlined = seat.Meant(p.World, p.Me, t.Press)
		f.at = new(seat.Orb(p.World.Seat(f.outlined)))
	}
	// Along a row of belts, a prompt would jump to each in turn.
	if at := p.World.Around(p.Me).Station(t.ID); p.Stride() != 0 && (at == bar.Belt || at == bar.Splitter || at == bar.Inserter) {
		f.text, f.hold = "", ""
	}
	if t.NoOutline {
		f.outlined = ""
	}
	return f
}

// speech is what someone is heard to say, and how clearly it shows. What is said on an open menu is shown there.
func (p *play) speech(who state.ID) (string, float64) {
	const fades = 0.25 // seconds
	said, ok := talk.Heard(p.World, who, p.Me)
	if !ok || p.World.Talks.Has(p.Me) && said == p.World.Asides.At(p.Me) {
		return "", 0
	}
	age := p.seconds - said.Since.Seconds()
	return said.Text, max(0, min(1, age/fades, (talk.Lasts(said).Seconds()-age)/fades))
}

// label places what follows things in the picture. It runs after every frame's posing.
func (p *play) label(hud *ui.HUD, screen ui.Screen) {
	const overHead, namedWithin, fadeOver = 0.08, 14, 3
	pixel := func(at space.Vec) (image.Point, bool) {
		x, y, seen := p.lens.Project(at)
		return image.Pt(int(x), int(y)), seen
	}
	hud.Prompt = ui.Prompt{Key: p.focus.key, Text: p.focus.text, Hold: p.focus.hold}
	if p.focus.at != nil && screen == ui.ScreenPlaying {
		if at, seen := pixel(p.focus.at.Sub(space.Vec{0, 0.42, 0})); seen {
			hud.Prompt.At = at
		}
		if p.Camera.Overhead() { // clear of the worker, and of the station's gauge
			hud.Prompt.At = p.toward(space.Lift(space.Floor(*p.focus.at), 0), 0)
			hud.Prompt.At.Y = max(hud.Prompt.At.Y, p.toward(p.shown(p.Me).Pos, 0).Y) + int(p.lens.Height()/22)
		}
	}
	p.labelShift(&hud.Shift.Signs, screen)

	if hud.Reticle = (image.Point{}); screen == ui.ScreenPlaying {
		if board := darts.Up(p.World, p.Me); board != "" {
			hud.Reticle, _ = pixel(darts.OnBoard(p.World, board, p.aim.Add(darts.Sway(p.seconds))))
		}
	}

	type placed struct {
		ui.Tag
		distance float32
	}
	var tags []placed
	eye := p.lens.Eye()
	if p.Camera.Overhead() {
		eye = p.Where().Eyes
	}
	for id, person := range p.World.People.All() {
		if person.Role == state.Diner || p.duty.working && person.Role != state.Player { // the staff's chatter would hide the orders
			continue
		}
		head, posed := p.scene.Top(id)
		at, seen := pixel(head.Add(space.Vec{0, overHead, 0}))
		if distance := head.Sub(eye).Len(); posed && seen && distance < namedWithin && p.inSight(head) {
			opacity := float64(mgl32.Clamp((namedWithin-distance)/fadeOver, 0, 1))
			text, clear := p.speech(id)
			if id == p.Me {
				person.Name = ""
			}
			tags = append(tags, placed{ui.Tag{At: at, Name: person.Name, NameOpacity: opacity, Speech: text, SpeechOpacity: clear * min(1, 3*opacity)}, distance})
		}
	}
	slices.SortFunc(tags, func(a, b placed) int { return cmp.Compare(b.distance, a.distance) })
	hud.Tags = hud.Tags[:0]
	for _, t := range tags {
		hud.Tags = append(hud.Tags, t.Tag)
	}
}
