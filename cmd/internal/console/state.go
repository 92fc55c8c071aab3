package console

import (
	"strings"

	"nightcap/game/area"
	"nightcap/game/bar"
	"nightcap/game/diner"
	"nightcap/game/drink"
	"nightcap/game/food"
	"nightcap/game/jukebox"
	"nightcap/game/kitchen"
	"nightcap/game/look"
	"nightcap/game/seat"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/talk"
	"nightcap/game/use"
	"nightcap/game/world"
)

func (c *Console) state(args []string) error {
	switch {
	case len(args) == 0:
		c.answer.Report = c.report()
	case strings.EqualFold(args[0], "shift"):
		c.answer.Report = c.brief(use.Catalog{kitchen.Stations{Planner: diner.Plan}, kitchen.NewLitter()}, c.glimpse)
	default:
		return fault{"usage", "Write it as: state alone, or state shift"}
	}
	return nil
}

// brief is the part of a report that a worker needs.
func (c *Console) brief(things use.Catalog, describe func(state.ID) Person) *Report {
	w := c.player.World
	r := &Report{
		Time: round(w.Now.Seconds()), Me: c.player.Me, Paused: w.Paused(), Reconnecting: c.visit.Adrift(), Shift: shiftOf(w), Flying: flights(w),
		Players: []Person{}, Customers: []Person{}, Staff: []Person{}, Things: []Thing{},
	}
	for id, person := range w.People.All() {
		if person.Host {
			r.Host = &id
		}
		list := &r.Staff
		switch person.Role {
		case state.Player:
			list = &r.Players
		case state.Regular, state.Diner:
			list = &r.Customers
		default:
		}
		*list = append(*list, describe(id))
	}
	c.reportThings(r, things)
	return r
}

func (c *Console) report() *Report {
	w, me := c.player.World, c.player.Me
	venue, r := w.VenueOf(me), c.brief(world.Catalog(), c.reportPerson)
	r.Till, r.Breakage = w.Houses.At(venue).Till, !w.Houses.At(venue).Sturdy
	r.Seats, r.Menu, r.Smashes, r.Areas = []Seat{}, []Item{}, []Smash{}, []Area{}
	r.Offers, r.Journal, r.Near = []bar.ItemID{}, []Memory{}, []state.ID{}
	for _, s := range w.Around(me).Seats {
		r.Seats = append(r.Seats, Seat{
			s.ID, s.Kind, pointOf(s.At), pointOf(s.Anchor()), pointOf(space.Lift(s.Approach, 0)), round(s.Heading),
			orNull(seat.Occupant(w, s.ID)), s.Broken, seat.Free(w, &s),
		})
	}
	for _, item := range w.Venues.At(venue).Menu {
		r.Menu = append(r.Menu, Item{item.ID, item.Kind, item.Name, item.Price})
	}
	for _, smash := range w.Smashes.All() {
		r.Smashes = append(r.Smashes, Smash{smash.Item, pointOf(space.Lift(smash.At, 0))})
	}
	for id, a := range w.Areas.All() {
		r.Areas = append(r.Areas, Area{id, area.Inside(w, a)})
	}
	sensed := area.Sensed(w)
	for _, p := range w.Circuit().Parts {
		if p.Furniture.Senses() {
			r.Areas = append(r.Areas, Area{p.ID, append([]state.ID{}, sensed[p.ID]...)})
		}
	}
	c.reportOwn(r)
	c.reportPastimes(r)
	c.reportDoor(r)
	return r
}

func (c *Console) reportThings(r *Report, things use.Catalog) {
	w := c.player.World
	for t := range things.Things(w, r.Me) {
		if t.Kind == seat.SeatThing || t.Kind == seat.FurnitureThing || w.People.Has(t.ID) && r.Thing(t.ID).ID != "" {
			continue
		}
		thing := Thing{
			ID: t.ID, Kind: t.Kind, Pos: pointOf(t.Pos), Tags: t.Tags, Mixing: orNull(w.Mixes.At(t.ID).To), Holding: holding(w, t.ID),
			Broken: w.Broken(t.ID), Open: w.Conditions.At(t.ID).Open, Settings: settingsOf(w.Pieces.At(t.ID).Place),
		}
		if p := w.Circuit().Part(t.ID); p != nil {
			if thing.Text = p.Text; p.Furniture.Switches() {
				thing.On = new(w.On(t.ID))
			} else if p.Furniture.Senses() {
				thing.On = new(w.Motions.At(t.ID).Down)
			}
		}
		if !t.NoFeedback {
			thing.Prompt, thing.Outline = t.Prompt, !t.NoOutline
		}
		if t.AtHand {
			thing.addKitchen(w, r.Me, t)
		}
		r.Things = append(r.Things, thing)
	}
}

// reportOwn adds what is the player's alone.
func (c *Console) reportOwn(r *Report) {
	p := c.player
	w := p.World
	p.Notice()
	r.Goals = c.goals()
	imposed := area.Imposed(w, p.Where().Pos)
	r.Talking, r.Pointing = orNull(w.Talks.At(p.Me).To), orNull(p.Hovered.ID)
	r.Window, r.Camera = c.viewer.Window(), round(p.Camera.Yaw)
	r.Imposed = Imposed{imposed.NoSprint, round(imposed.Zoom), imposed.Ambience}
	for _, near := range p.Near {
		if near.ID != "" {
			r.Near = append(r.Near, near.ID)
		}
	}
	for _, offer := range talk.Offers(w, p.Me, world.Menu(w, p.Me)) {
		r.Offers = append(r.Offers, offer.ID)
	}
	if asker := w.Invites.First(p.Me); asker != "" {
		r.Invitation = &Invitation{asker, w.Invites.At(asker).Item}
	}
	for _, m := range w.Journals.At(p.Me) {
		r.Journal = append(r.Journal, Memory{m.With, m.Item, round(m.When.Seconds())})
	}
}

func (c *Console) reportPastimes(r *Report) {
	w := c.player.World
	r.Chat, r.Jukeboxes, r.Darts = []Line{}, []Jukebox{}, []Match{}
	for line := range talk.Log(w, r.Me) {
		r.Chat = append(r.Chat, Line{line.From, line.Name, line.Text})
	}
	for id, play := range w.Plays.All() {
		r.Jukeboxes = append(r.Jukeboxes, Jukebox{id, play.Tune, play.Take, round(play.Since.Seconds()), orNull(play.For), append([]state.ID{}, jukebox.Queue(w, id)...)})
	}
	for id, m := range w.Matches.All() {
		match := Match{id, m.Turn, map[state.ID]int32{}, []int32{}, m.Bust}
		for _, score := range m.Scores {
			match.Left[score.Who] = score.Left
		}
		for _, dart := range m.Darts {
			match.Thrown = append(match.Thrown, dart.Points)
		}
		r.Darts = append(r.Darts, match)
	}
	for hat := range look.Hats {
		r.Hats = append(r.Hats, Hat{uint8(hat), hat.Name(), hat.Price(), w.Pockets.At(r.Me).Hats.Has(hat)})
	}
}

func holding(w *state.World, glass state.ID) *Holding {
	if g, ok := w.Glasses.Get(glass); ok {
		return &Holding{Item: g.Item, Fill: round(drink.Fill(w, glass))}
	}
	return nil
}

// glimpse is someone without what takes long to work out or to write.
func (c *Console) glimpse(id state.ID) Person {
	w, me := c.player.World, c.player.Me
	at, pockets := w.Where(id), w.Pockets.At(id)
	speech, _ := talk.Heard(w, id, me)
	r := Person{
		ID: id, Name: w.People.At(id).Name, Pos: pointOf(at.Pos), Heading: round(at.Heading), Action: world.Doing(w, id),
		Seat: orNull(w.Sits.At(id).To), Holding: holding(w, w.Holds.At(id).To),
		Fullness: food.Fullness(w, id), Coins: pockets.Coins, Choice: food.Next(pockets),
		Riding: orNull(w.Rides.At(id).To), Looking: orNull(talk.Attention(w, id, me)), Says: speech.Text,
	}
	r.addShift(w)
	return r
}

func (c *Console) reportPerson(id state.ID) Person {
	w, r := c.player.World, c.glimpse(id)
	r.Hips, r.Look, r.Bag = pointOf(c.viewer.Pose(id).Hips), map[string]uint8{}, map[bar.ItemID]int{}
	for _, part := range new(w.People.At(id).Look).Parts() {
		r.Look[part.Name] = *part.Value
	}
	for _, item := range w.Pockets.At(id).Bag {
		r.Bag[item]++
	}
	return r
}
