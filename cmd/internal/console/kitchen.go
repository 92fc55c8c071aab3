package console

import (
	"encoding/json"

	"nightcap/game/bar"
	"nightcap/game/diner"
	"nightcap/game/kitchen"
	"nightcap/game/machine"
	"nightcap/game/recipe"
	"nightcap/game/shift"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/use"
)

// Good is something that can be picked up in a run, named after its first part.
type Good struct {
	Item recipe.Item `json:"item"`
	Makeup
}

// Makeup is the rest of a Good.
type Makeup struct {
	Stage    recipe.Stage  `json:"stage"`
	ID       state.ID      `json:"id"`
	With     recipe.Parts  `json:"with,omitempty"`
	Dish     recipe.DishID `json:"dish,omitempty"`
	Fresh    *float64      `json:"fresh,omitempty"`
	Progress *float64      `json:"progress,omitempty"`
	For      state.ID      `json:"for,omitempty"`
	Drink    bar.ItemID    `json:"drink,omitempty"`
}

// MarshalJSON writes a good without a fill, and a glass with nothing else.
func (h Holding) MarshalJSON() ([]byte, error) {
	type glass Holding
	if h.Makeup == nil {
		return json.Marshal(glass(h))
	}
	return json.Marshal(Good{recipe.Item(h.Item), *h.Makeup})
}

func (g Good) held() *Holding { return &Holding{Item: bar.ItemID(g.Item), Makeup: &g.Makeup} }

// Station is what every station adds to a Thing.
type Station struct {
	Holds []Good  `json:"holds"`
	Fire  bool    `json:"fire"`
	Work  *string `json:"work"`
	// Of a dining table: how many it seats, with any that are joined to it, and which of those has the party.
	Seats int      `json:"seats,omitempty"`
	Lead  state.ID `json:"lead,omitempty"`
}

// Flight is a good in the air.
type Flight struct {
	Good
	Pos    Point     `json:"pos"`
	To     Point     `json:"to"`
	By     *state.ID `json:"by"`
	Target *state.ID `json:"target"`
}

// Diner is what every diner adds to a Person.
type Diner struct {
	Table    *state.ID `json:"table"`
	Patience float64   `json:"patience"`
	Course   string    `json:"course"`
	Party    state.ID  `json:"party"`
}

// Order is what someone has ordered and not yet had.
type Order struct {
	Dish  *recipe.DishID `json:"dish"`
	Side  *recipe.DishID `json:"side"`
	Drink *bar.ItemID    `json:"drink"`
}

func goodOf(w *state.World, id state.ID) Good {
	g := w.Goods.At(id)
	main, sides := recipe.Served(g.Parts)
	r := Good{g.Parts[0].Item(), Makeup{Stage: g.Parts[0].Stage(), ID: id, With: g.Parts[1:], Dish: main.ID, For: g.For, Drink: g.Drink}}
	if r.Dish == "" && len(sides) > 0 {
		r.Dish = sides[0]
	}
	if len(g.Parts.Food()) > 0 {
		r.Fresh = new(round(w.Freshness(g)))
	}
	if _, share, underWay := kitchen.Progress(w, g); underWay {
		r.Progress = new(round(share))
	}
	return r
}

func goodsOf(w *state.World, ids []state.ID) []Good {
	goods := []Good{}
	for _, id := range ids {
		goods = append(goods, goodOf(w, id))
	}
	return goods
}

// addKitchen describes a thing that is used at arm's length.
func (r *Thing) addKitchen(w *state.World, me state.ID, t use.Thing) {
	if m, ok := w.Messes.Get(t.ID); ok {
		r.Size, r.Progress = m.Size, round(kitchen.MessProgress(w, m))
	} else if w.Goods.Has(t.ID) {
		r.Holding = goodOf(w, t.ID).held()
	} else if w.Around(me).Station(t.ID) != "" {
		if t.Work == "" && kitchen.WorkRefusal(w, me, t.ID) == nil { // it is only worked out for what is near
			t = kitchen.Planner(diner.Plan).AtHand(w, me, space.Floor(t.Focus), t)
		}
		l := w.Around(me)
		lead := l.Lead(t.ID)
		r.Station = &Station{Holds: goodsOf(w, machine.On(w, lead)), Fire: w.Fires.Has(t.ID), Work: orNull(t.Work), Seats: len(l.SeatsAt(lead))}
		if len(l.Joined(lead)) > 1 {
			r.Lead = lead
		}
		if tile := w.Plant().Tile(t.ID); tile != nil {
			r.On = new(!w.Halted(tile.Run)) // one belt that is off stops all that are joined to it
		}
		if r.Fire {
			r.Progress = round(kitchen.FireProgress(w, w.Fires.At(t.ID)))
		}
	}
}

// addShift says what someone has to do with the run.
func (r *Person) addShift(w *state.World) {
	r.Worker, r.Working, r.Carrying = w.Workers.Has(r.ID), orNull(w.Works.At(r.ID).To), goodsOf(w, w.GoodsIn(r.ID))
	if r.Wants = orNull(diner.Wants(w, r.ID)); len(r.Carrying) > 0 {
		r.Holding = r.Carrying[len(r.Carrying)-1].held()
	}
	if t := w.Tickets.At(r.ID); t.Dish != "" || t.Side != "" || t.Drink != "" {
		r.Order = &Order{orNull(t.Dish), orNull(t.Side), orNull(t.Drink)}
	}
	if p, ok := w.PartyOf(r.ID); ok {
		r.Diner = &Diner{orNull(p.Table), round(w.Patience(p)), p.Course.String(), w.Diners.At(r.ID)}
	}
}

func flights(w *state.World) []Flight {
	all := []Flight{}
	for id, g := range w.Goods.All() {
		if f := g.Flight; g.Flying() && w.Running() {
			all = append(all, Flight{goodOf(w, id), pointOf(kitchen.Where(w, id)), pointOf(f.To), orNull(f.By), orNull(f.Target)})
		}
	}
	return all
}

func shiftOf(w *state.World) Shift {
	run := w.Run()
	s := Shift{
		Phase: run.Phase.String(), Day: run.Day, Till: run.Till, Research: run.Research, Served: run.Served,
		Workers: []state.ID{}, Ready: []state.ID{}, Stalled: orNull(shift.Stalled(w)), Menu: []recipe.DishID{},
	}
	for id, worker := range w.Workers.All() {
		if s.Workers = append(s.Workers, id); worker.Ready {
			s.Ready = append(s.Ready, id)
		}
	}
	if s.addStars(w); !w.Running() {
		return s
	}
	_, s.Needed = shift.Readiness(w)
	for _, d := range diner.Menu(w) {
		s.Menu = append(s.Menu, d.ID)
	}
	if s.Expected = shift.Expected(w); run.Phase != state.Preparing {
		s.Come = run.Come
	}
	if least, queueing := diner.Least(w); queueing {
		s.Queue = new(round(least))
	}
	if t, ok := w.Tallies.Get(state.Lounge); ok {
		s.Tally = &Tally{t.Day, t.Served, t.Takings, t.Tips, t.Research, t.Over != 0, t.Wage, orNull(t.Lost.String()), shares(w)}
	}
	return s
}

func shares(w *state.World) []Share {
	all := []Share{}
	for id, share := range w.Shares.All() {
		done := map[string]int32{}
		for chore := range state.Chores {
			done[chore.String()] = share.Done[chore]
		}
		all = append(all, Share{id, share.Name, done})
	}
	return all
}
