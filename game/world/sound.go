package world

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"nightcap/game/bar"
	"nightcap/game/darts"
	"nightcap/game/door"
	"nightcap/game/emote"
	"nightcap/game/food"
	"nightcap/game/jukebox"
	"nightcap/game/kitchen"
	"nightcap/game/meal"
	"nightcap/game/move"
	"nightcap/game/ride"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/talk"
)

// Sound checks the records that came from elsewhere for anything that would make the rules or the picture misbehave.
// With a player's id, it also checks that they are there.
func Sound(w *state.World, me state.ID, changes []table.Change) error {
	if me != "" && me != state.Management && (!w.People.Has(me) || !w.Bodies.Has(me)) {
		return errors.New("the player is missing")
	}
	if len(changes) == 0 {
		return nil
	}
	if max(w.Pieces.Len(), w.Areas.Len(), w.Conditions.Len(), w.People.Len(), w.Switches.Len(), w.Motions.Len(), w.Dues.Len(), w.Parties.Len(), w.Fires.Len(), w.Goods.Len()/kitchen.StackSize) > bar.MaxPieces {
		return errors.New("there are too many pieces, areas or people")
	}
	checks := soundness(w)
	for _, c := range changes {
		if check := checks[c.Table]; check != nil {
			if err := check(c.Key); err != nil {
				return fmt.Errorf("%q in table %d: %w", c.Key, c.Table, err)
			}
		}
	}
	return nil
}

// checks says, for each table that has one, what is wrong with the record under a key.
type checks map[table.Tag]func(key string) error

func each[K ~string, V any](all checks, t *table.Table[K, V], check func(K, V) error) {
	before := all[t.Info().Tag]
	all[t.Info().Tag] = func(key string) (err error) {
		if before != nil {
			err = before(key)
		}
		if record, ok := t.Get(K(key)); ok && err == nil {
			return check(K(key), record)
		}
		return err
	}
}

func soundness(w *state.World) checks {
	const longestPath = 1000
	const longestLine = bar.MaxLine * talk.MaxName // it could be nothing but names
	all := checks{}
	shiftSoundness(all, w)
	machineSoundness(all, w)
	featSoundness(all, w)
	each(all, w.Venues, func(_ state.ID, v state.Venue) error { return soundVenue(v) })
	each(all, w.Definitions, func(_ state.Hash, f bar.Furniture) error { return f.Check() })
	each(all, w.Pieces, func(id state.ID, p state.Piece) error {
		return possible(w.Definitions.Has(p.Definition) && p.Place.ID == string(id) && placed(p.Place.At, p.Place.Heading, p.Place.Height))
	})
	each(all, w.Imports, func(_ bar.Kind, i state.Import) error { return i.Furniture.Check() })
	each(all, w.Kinds, func(kind bar.Kind, hash state.Hash) error {
		return possible(bar.ValidID(string(kind)) && w.Definitions.Has(hash))
	})
	each(all, w.Wires, func(_ string, wire bar.Wire) error {
		return cmp.Or(wire.Check(), possible(w.Wires.Len() <= bar.MaxWires))
	})
	each(all, w.WireEdits, func(key string, e state.WireEdit) error { return cmp.Or(e.Wire.Check(), possible(key == e.Wire.Key())) })
	each(all, w.Edits, func(id state.ID, e state.Edit) error {
		return possible(e.Place == nil || e.Place.ID == string(id) && e.Place.Check() == nil)
	})
	each(all, w.Houses, func(_ state.ID, h state.House) error { return possible(h.Builders <= state.Anyone) })
	each(all, w.Areas, func(_ state.ID, a bar.Area) error { return a.Check() })
	each(all, w.Accounts, func(_ state.Key, a state.Account) error { return possible(a.Player != "" && pocketable(a.Pockets)) })
	each(all, w.Pockets, func(_ state.ID, p state.Pockets) error { return possible(pocketable(p)) })
	each(all, w.People, func(id state.ID, p state.Person) error {
		roles := []state.Role{state.Player, state.Bartender, state.Cook, state.Caretaker, state.Regular, state.Diner}
		return possible(id != "" && p.Look.Valid() && p.Name == talk.CleanName(p.Name) && slices.Contains(roles, p.Role) && w.Bodies.Has(id))
	})
	each(all, w.Bodies, func(_ state.ID, b state.Body) error {
		return possible(placed(space.Floor(b.Pos), b.Heading, b.Pos[1], b.Vel.Len()) && b.Pos[1] >= 0)
	})
	each(all, w.Walks, func(_ state.ID, k state.Walk) error {
		astray := slices.ContainsFunc(k.Path, func(p space.Spot) bool { return !placed(p, k.Face) })
		return possible(len(k.Path) > 0 && len(k.Path) <= longestPath && !astray && k.Speed > 0 && k.Speed <= move.SprintSpeed && OnClock(k.Since, k.Until))
	})
	each(all, w.Smashes, func(_ state.ID, s state.Smash) error { return possible(placed(s.At, 0) && OnClock(s.Since)) })
	each(all, w.Conditions, func(id state.ID, c state.Condition) error {
		return possible(id != "" && placed(space.Spot{}, c.Blow) && OnClock(c.Since))
	})
	each(all, w.Switches, func(_ state.ID, s state.Switch) error { return possible(OnClock(s.Since)) })
	each(all, w.Motions, func(_ state.ID, m state.Motion) error { return possible(OnClock(m.Since)) })
	each(all, w.Dues, func(_ state.ID, d state.Due) error { return possible(OnClock(d.Ends, d.Shuts)) })
	each(all, w.Signals, func(key string, s state.Signal) error { return possible(key == s.Key()) })
	each(all, w.Gestures, func(_ state.ID, g state.Gesture) error {
		return cmp.Or(emote.Refusal(g.Emote), possible(OnClock(g.Since)))
	})
	each(all, w.Bites, func(_ state.ID, b state.Bite) error { return possible(OnClock(b.Since)) })
	each(all, w.Glasses, func(_ state.ID, g state.Glass) error {
		return possible(g.Sips >= 0 && g.Sips <= g.Full && OnClock(g.Poured))
	})
	each(all, w.Journals, func(_ state.ID, journal []state.Memory) error {
		return possible(len(journal) <= meal.Pages && !slices.ContainsFunc(journal, func(m state.Memory) bool { return m.With != talk.CleanName(m.With) }))
	})
	for _, speeches := range []*table.Table[state.ID, state.Speech]{w.Speeches, w.Asides} {
		each(all, speeches, func(_ state.ID, s state.Speech) error {
			return possible(len(s.Text) <= longestLine && OnClock(s.Since))
		})
	}
	each(all, w.Chat, func(_ state.ID, l state.Line) error {
		clean := l.Text == talk.Clean(l.Text) && l.Name == talk.CleanName(l.Name)
		return cmp.Or(talk.TextRefusal(l.Text, talk.MaxChat), possible(clean && OnClock(l.When) && w.Chat.Len() <= talk.LogLines))
	})
	for _, names := range []*table.Table[state.ID, string]{w.Bans, w.Trusts} {
		each(all, names, func(_ state.ID, name string) error { return possible(name == talk.CleanName(name)) })
	}
	each(all, w.Knocks, func(_ state.ID, k state.Knock) error { return possible(k.Name == talk.CleanName(k.Name)) })
	each(all, w.Doors, func(_ state.ID, d state.Door) error { return possible(d.Knock <= state.Everybody) })
	each(all, w.Shuns, func(_ state.ID, shuns map[state.Mark]state.Shun) error { return possible(door.SoundShuns(shuns)) })
	each(all, w.Posts, func(_ state.ID, s bar.Stance) error { return possible(placed(s.At, s.Heading)) })
	each(all, w.Regulars, func(id state.ID, r bar.Regular) error {
		return cmp.Or(possible(r.ID == string(id)), soundRegular(r, w.Venues.At(state.Lounge).Menu))
	})
	each(all, w.Plays, func(_ state.ID, p state.Play) error {
		_, known := jukebox.Find(p.Tune)
		return possible(known && OnClock(p.Since))
	})
	each(all, w.Matches, func(_ state.ID, m state.Match) error {
		astray := slices.ContainsFunc(m.Darts, func(d state.Dart) bool { return !placed(d.At, 0) || !OnClock(d.Thrown) })
		return possible(len(m.Scores) > 0 && len(m.Scores) <= darts.MostPlayers && len(m.Darts) <= darts.PerTurn && !astray && OnClock(m.Since))
	})
	each(all, w.Requests.Table, func(_ state.ID, l state.Link) error {
		_, known := jukebox.Find(l.Item)
		return possible(known)
	})
	for _, kind := range LinkKinds() {
		each(all, kind.Table(w).Table, func(from state.ID, l state.Link) error {
			return possible(from != "" && l.To != "" && placed(l.At, 0, l.Metres/3) && OnClock(l.Since, l.Until))
		})
	}
	each(all, w.Rides.Table, func(rider state.ID, _ state.Link) error {
		for height := 1; w.Rides.Has(rider); height++ {
			if rider = w.Rides.At(rider).To; height >= ride.Tallest {
				return errors.New("a stack is too tall, or goes round in a loop")
			}
		}
		return nil
	})
	return all
}

func soundVenue(v state.Venue) error {
	const longestMenu = 1000
	err := cmp.Or(v.Shell.Check(), v.Shift.Check(), possible(placed(v.Entrance.At, v.Entrance.Heading) && len(v.Menu) <= longestMenu))
	for _, item := range v.Menu {
		err = cmp.Or(err, item.Check())
	}
	return err
}

func soundCharacter(c bar.Character) bool {
	return c.ID != "" && c.Name == talk.CleanName(c.Name) && c.Look.Valid()
}

func soundRegular(r bar.Regular, menu []bar.Item) error {
	return cmp.Or(possible(soundCharacter(r.Character) && placed(r.Street, 0)), r.Check(menu))
}

func possible(so bool) error {
	if !so {
		return errors.New("it holds something impossible")
	}
	return nil
}

func placed(at space.Spot, heading space.Heading, metres ...float32) bool {
	return bar.InRange(at[0], at[1], float32(heading/360)) && bar.InRange(metres...)
}

func pocketable(p state.Pockets) bool { return len(p.Bag) <= food.BagSize && OnClock(p.Fullness.Since) }

// OnClock reports whether times could be a bar's. It leaves centuries of room, and yet no sum of times can overflow.
func OnClock(times ...state.Tick) bool {
	return !slices.ContainsFunc(times, func(t state.Tick) bool { return t < 0 || t > 1<<40 })
}
