// Package state declares everything that a bar knows, as tables of records, and what follows directly from them.
package state

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"math/rand/v2"
	"slices"
	"strconv"

	"nightcap/game/bar"
	"nightcap/game/card"
	"nightcap/game/layout"
	"nightcap/game/recipe"
	"nightcap/game/table"
)

// Lounge is the venue in which players arrive.
const Lounge ID = "lounge"

// Counter names a number that only grows.
type Counter string

// World is the host's state, or a guest's replica of what they may see. It is not safe for concurrent use.
type World struct {
	table.Set
	Feats
	Now Tick

	Counters    *table.Table[Counter, uint64]
	Venues      *table.Table[ID, Venue]
	Definitions *table.Table[Hash, bar.Furniture]
	Pieces      *table.Table[ID, Piece]
	Accounts    *table.Table[Key, Account]
	People      *table.Table[ID, Person]
	Bodies      *table.Table[ID, Body]
	Walks       *table.Table[ID, Walk]
	Pockets     *table.Table[ID, Pockets]
	Bites       *table.Table[ID, Bite]
	Glasses     *table.Table[ID, Glass]
	Gauges      *table.Table[ID, Gauge]
	Smashes     *table.Table[ID, Smash]
	Houses      *table.Table[ID, House]
	Conditions  *table.Table[ID, Condition]
	Voices      *table.Table[bar.VoiceID, bar.Voice]
	Speeches    *table.Table[ID, Speech] // by who says it aloud
	Asides      *table.Table[ID, Speech] // by the one player who hears it
	Gestures    *table.Table[ID, Gesture]
	Journals    *table.Table[ID, []Memory]
	Areas       *table.Table[ID, bar.Area]
	Presences   *table.Table[ID, []Presence] // by area
	Posts       *table.Table[ID, bar.Stance] // of staff
	Regulars    *table.Table[ID, bar.Regular]
	Errands     *table.Table[ID, Errand]
	Pauses      *table.Table[ID, Tick] // by the player who has stopped the clock

	Chat    *table.Table[ID, Line] // in the order of its keys
	Plays   *table.Table[ID, Play]
	Matches *table.Table[ID, Match]
	Breaths *table.Table[ID, Tick] // when a player will have caught up with all that they have said and changed

	Members *table.Table[ID, Member]
	Doors   *table.Table[ID, Door]
	Knocks  *table.Table[ID, Knock]
	Shuns   *table.Table[ID, map[Mark]Shun]
	Trusts  *table.Table[ID, string] // names, by player
	Bans    *table.Table[ID, string]
	Nights  *table.Table[ID, Night]

	Switches  *table.Table[ID, Switch]
	Motions   *table.Table[ID, Motion]
	Dues      *table.Table[ID, Due]
	Signals   *table.Table[string, Signal]
	Kinds     *table.Table[bar.Kind, Hash] // all that can be placed
	Wires     *table.Table[string, bar.Wire]
	Edits     *table.Table[ID, Edit]
	WireEdits *table.Table[string, WireEdit]
	Imports   *table.Table[bar.Kind, Import]

	Floors  *table.Table[FloorID, Floor] // whichever is not in play
	Runs    *table.Table[ID, Run]
	Clocks  *table.Table[ID, Clock]
	Workers *table.Table[ID, Worker]
	Tallies *table.Table[ID, Tally]
	Shares  *table.Table[ID, Share]
	Goods   *table.Table[ID, Good]
	Flows   *table.Table[recipe.Item, Flow]
	Messes  *table.Table[ID, Mess]
	Fires   *table.Table[ID, Fire]
	Parties *table.Table[ID, Party]
	Diners  *table.Table[ID, ID] // their parties
	Tickets *table.Table[ID, Ticket]
	Stocks  *table.Table[bar.Kind, Stock]
	Cards   *table.Table[card.ID, int32] // in force, with the day on which each was taken
	Ballots *table.Table[ID, Ballot]
	Votes   *table.Table[ID, card.ID]

	Odometers *table.Table[ID, Clock] // of the runs of belts that have ever been halted
	Strokes   *table.Table[ID, Stroke]
	Turns     *table.Table[ID, uint8] // whose turn it is at a merge or a splitter
	Levels    *table.Table[ID, Level]

	Claims   *Links // from someone to the seat that they are walking to
	Sits     *Links // from someone to their seat
	Holds    *Links // from someone to the glass in their right hand
	Drinks   *Links // from someone to the glass that they are drinking from
	Talks    *Links // from a player to whoever is showing them a menu
	Orders   *Links // from someone to the bartender who owes them a drink
	Mixes    *Links // from a bartender to whoever they are mixing for
	Rests    *Links // from a glass to the piece that it stands on
	Rises    *Links // from someone to the seat that they are waiting to leave
	Reserves *Links // from someone to a seat that is kept for them
	Invites  *Links // from a player to whoever they have asked
	Meals    *Links // from a player to their guest
	Dines    *Links // from someone to whoever's food is set aside for them
	Queues   *Links // from a regular to where they wait to be served
	Repairs  *Links // from a caretaker to a broken piece
	Rides    *Links // from a rider to what carries them
	Toasts   *Links // from someone with a raised glass to whoever proposed the toast, who links to themselves
	Requests *Links // from a player to the jukebox that owes them a tune
	Throwers *Links // from someone to the dartboard at which they play
	Works    *Links // from a worker to the station, mess or fire that they are holding the key at
	Lines    *Links // from a diner to their party, at their place in the queue

	events  []Event
	layouts map[ID]*layout.Layout
	built   uint64 // the revision of the venues that layouts were made from
	laid    uint64 // of the pieces
	altered uint64 // and of their conditions
	census  uint64 // the revision of all that can exist, at the last Turnover
	squares map[square][]ID
	stored  map[ID][]ID
	circuit *Circuit
	ways    ways
	belts   belts
}

// New makes an empty world.
func New() *World {
	w := &World{layouts: map[ID]*layout.Layout{}, squares: map[square][]ID{}, stored: map[ID][]ID{}}
	s := &w.Set
	saved := func(tag table.Tag, audience table.Audience) table.Info {
		return table.Info{Tag: tag, Audience: audience, Lifetime: table.Saved}
	}
	// What the bar file says is read from it afresh each night.
	unsaved := func(tag table.Tag, audience table.Audience) table.Info {
		return table.Info{Tag: tag, Audience: audience, Lifetime: table.Transient}
	}
	w.Counters = table.New[Counter, uint64](s, saved(1, table.Heir))
	w.Venues = table.New[ID, Venue](s, unsaved(2, table.Everyone))
	w.Definitions = table.New[Hash, bar.Furniture](s, unsaved(3, table.Everyone))
	w.Pieces = table.New[ID, Piece](s, unsaved(4, table.Everyone))
	w.Accounts = table.New[Key, Account](s, saved(5, table.Heir))
	w.People = table.New[ID, Person](s, saved(6, table.Everyone))
	w.Bodies = table.New[ID, Body](s, saved(7, table.Everyone))
	w.Walks = table.New[ID, Walk](s, saved(8, table.Everyone))
	w.Pockets = table.New[ID, Pockets](s, saved(9, table.Everyone))
	w.Bites = table.New[ID, Bite](s, saved(10, table.Everyone))
	w.Glasses = table.New[ID, Glass](s, saved(11, table.Everyone))
	w.Gauges = table.New[ID, Gauge](s, saved(12, table.Nobody))
	w.Smashes = table.New[ID, Smash](s, saved(13, table.Everyone))
	w.Houses = table.New[ID, House](s, saved(14, table.Everyone))
	w.Conditions = table.New[ID, Condition](s, saved(15, table.Everyone))
	w.Voices = table.New[bar.VoiceID, bar.Voice](s, unsaved(16, table.Everyone))
	w.Speeches = table.New[ID, Speech](s, saved(17, table.Everyone))
	w.Asides = table.New[ID, Speech](s, saved(18, table.Owner))
	w.Gestures = table.New[ID, Gesture](s, saved(19, table.Everyone))
	w.Journals = table.New[ID, []Memory](s, saved(20, table.Owner))
	w.Areas = table.New[ID, bar.Area](s, unsaved(21, table.Everyone))
	w.Presences = table.New[ID, []Presence](s, saved(22, table.Heir))
	w.Posts = table.New[ID, bar.Stance](s, unsaved(23, table.Everyone))
	w.Regulars = table.New[ID, bar.Regular](s, unsaved(24, table.Everyone))
	w.Errands = table.New[ID, Errand](s, saved(25, table.Heir))
	w.Pauses = table.New[ID, Tick](s, unsaved(26, table.Everyone))
	w.Chat = table.New[ID, Line](s, saved(27, table.Everyone))
	w.Plays = table.New[ID, Play](s, saved(28, table.Everyone))
	w.Matches = table.New[ID, Match](s, saved(29, table.Everyone))
	w.Breaths = table.New[ID, Tick](s, saved(30, table.Heir))
	w.Members = table.New[ID, Member](s, unsaved(31, table.Everyone))
	w.Doors = table.New[ID, Door](s, saved(32, table.Everyone))
	w.Knocks = table.New[ID, Knock](s, unsaved(33, table.Everyone))
	w.Shuns = table.New[ID, map[Mark]Shun](s, unsaved(34, table.Owner))
	w.Trusts = table.New[ID, string](s, saved(35, table.Everyone))
	w.Bans = table.New[ID, string](s, saved(36, table.Everyone))
	w.Nights = table.New[ID, Night](s, saved(37, table.Heir))
	w.Kinds = table.New[bar.Kind, Hash](s, unsaved(38, table.Everyone))
	w.Wires = table.New[string, bar.Wire](s, unsaved(39, table.Everyone))
	w.Edits = table.New[ID, Edit](s, saved(40, table.Nobody))
	w.WireEdits = table.New[string, WireEdit](s, saved(41, table.Nobody))
	w.Imports = table.New[bar.Kind, Import](s, saved(42, table.Nobody))
	w.Switches = table.New[ID, Switch](s, saved(43, table.Everyone))
	w.Motions = table.New[ID, Motion](s, saved(44, table.Everyone))
	w.Dues = table.New[ID, Due](s, saved(45, table.Heir))
	w.Signals = table.New[string, Signal](s, saved(46, table.Heir))
	w.Floors = table.New[FloorID, Floor](s, saved(47, table.Heir))
	w.Runs = table.New[ID, Run](s, saved(48, table.Everyone))
	w.Clocks = table.New[ID, Clock](s, saved(49, table.Everyone))
	w.Workers = table.New[ID, Worker](s, saved(50, table.Everyone))
	w.Tallies = table.New[ID, Tally](s, saved(51, table.Everyone))
	w.Shares = table.New[ID, Share](s, saved(52, table.Everyone))
	w.Goods = table.New[ID, Good](s, saved(53, table.Everyone))
	w.Flows = table.New[recipe.Item, Flow](s, saved(54, table.Heir))
	w.Messes = table.New[ID, Mess](s, saved(55, table.Everyone))
	w.Fires = table.New[ID, Fire](s, saved(56, table.Everyone))
	w.Parties = table.New[ID, Party](s, saved(57, table.Everyone))
	w.Diners = table.New[ID, ID](s, saved(58, table.Everyone))
	w.Tickets = table.New[ID, Ticket](s, saved(59, table.Everyone))
	w.Stocks = table.New[bar.Kind, Stock](s, saved(60, table.Everyone))
	w.Cards = table.New[card.ID, int32](s, saved(61, table.Everyone))
	w.Ballots = table.New[ID, Ballot](s, saved(62, table.Everyone))
	w.Votes = table.New[ID, card.ID](s, saved(63, table.Everyone))
	w.Odometers = table.New[ID, Clock](s, saved(85, table.Everyone))
	w.Strokes = table.New[ID, Stroke](s, saved(86, table.Everyone))
	w.Turns = table.New[ID, uint8](s, saved(87, table.Heir))
	w.Levels = table.New[ID, Level](s, saved(88, table.Heir))
	w.Bodies.Watch(w.index)
	w.Goods.Watch(w.store)

	w.Claims = newLinks(s, saved(64, table.Everyone))
	w.Sits = newLinks(s, saved(65, table.Everyone))
	w.Holds = newLinks(s, saved(66, table.Everyone))
	w.Drinks = newLinks(s, saved(67, table.Everyone))
	w.Talks = newLinks(s, saved(68, table.Owner))
	w.Orders = newLinks(s, saved(69, table.Everyone))
	w.Mixes = newLinks(s, saved(70, table.Everyone))
	w.Rests = newLinks(s, saved(71, table.Everyone))
	w.Rises = newLinks(s, saved(72, table.Everyone))
	w.Reserves = newLinks(s, saved(73, table.Everyone))
	w.Invites = newLinks(s, saved(74, table.Everyone))
	w.Meals = newLinks(s, saved(75, table.Everyone))
	w.Dines = newLinks(s, saved(76, table.Everyone))
	w.Queues = newLinks(s, saved(77, table.Heir))
	w.Repairs = newLinks(s, saved(78, table.Everyone))
	w.Rides = newLinks(s, saved(79, table.Everyone))
	w.Toasts = newLinks(s, saved(80, table.Everyone))
	w.Requests = newLinks(s, saved(81, table.Everyone))
	w.Throwers = newLinks(s, saved(82, table.Everyone))
	w.Works = newLinks(s, saved(83, table.Everyone))
	w.Lines = newLinks(s, saved(84, table.Heir))
	w.Feats = newFeats(s)
	return w
}

// Next counts one more.
func (w *World) Next(c Counter) uint64 {
	n := max(w.Counters.At(c), w.Counters.At(floor)) + 1
	w.Counters.Put(c, n)
	return n
}

// NewID is the prefix and a number that it has not had before.
func (w *World) NewID(prefix string) ID {
	return ID(prefix + strconv.FormatUint(w.Next(Counter(prefix)), 10))
}

const seed, draws, floor Counter = "/seed", "/draws", "/floor"

// Outcount is for a world whose counters are not known: it has them all go on from beyond any that was in use.
func (w *World) Outcount() { w.Counters.Put(floor, 1<<30) }

// Seed decides the rules' random numbers.
func (w *World) Seed(n uint64) { w.Counters.Put(seed, n) }

// Dice gives the rules random numbers. Its whole state is in the tables, so a copy of the world rolls the same.
func (w *World) Dice() *rand.Rand { return rand.New(rand.NewPCG(w.Counters.At(seed), w.Next(draws))) }

// Define stores a definition under its content's hash.
func (w *World) Define(f bar.Furniture) Hash {
	hash := HashOf(f)
	if !w.Definitions.Has(hash) {
		w.Definitions.Put(hash, f)
	}
	return hash
}

// HashOf names a record by its content.
func HashOf[V any](record V) Hash {
	sum := sha256.Sum256(table.Encode(record))
	return Hash(hex.EncodeToString(sum[:8]))
}

// Kind finds the definition of something that can be placed.
func (w *World) Kind(kind bar.Kind) (bar.Furniture, bool) { return w.Definitions.Get(w.Kinds.At(kind)) }

// Models lists the glTF models that the bar's kinds are drawn by, each once.
func (w *World) Models() (models []bar.Model) {
	for _, f := range w.Definitions.All() {
		if f.Model.IsHashed() {
			models = append(models, f.Model)
		}
	}
	slices.Sort(models)
	return slices.Compact(models)
}

// Layout is the venue as it now stands. It is a new one whenever the pieces have changed.
func (w *World) Layout(venue ID) *layout.Layout {
	if now := w.Venues.Revision(); now != w.built {
		clear(w.layouts)
		w.built = now
	}
	if now := w.Pieces.Revision() + w.Definitions.Revision(); now != w.laid {
		for id, l := range w.layouts {
			w.layouts[id] = l.Rearranged(w.piecesOf(id), w.gone()...)
		}
		w.laid, w.altered = now, w.Conditions.Revision()
	}
	if now := w.Conditions.Revision(); now != w.altered {
		for id, l := range w.layouts {
			w.layouts[id] = l.Without(w.gone())
		}
		w.altered = now
	}
	l := w.layouts[venue]
	if l == nil {
		l = layout.New(w.Venues.At(venue).Shell, w.piecesOf(venue), w.gone()...)
		w.layouts[venue] = l
	}
	return l
}

func (w *World) piecesOf(venue ID) (pieces []bar.Piece) {
	for _, p := range w.Pieces.All() {
		if p.Venue == venue {
			pieces = append(pieces, bar.Piece{Place: p.Place, Furniture: w.Definitions.At(p.Definition)})
		}
	}
	return pieces
}

func (w *World) gone() (pieces []ID) {
	for id := range w.Conditions.All() {
		pieces = append(pieces, id)
	}
	return pieces
}

// VenueOf is the venue that someone is in, or for someone with no body, the lounge.
func (w *World) VenueOf(who ID) ID { return cmp.Or(w.Bodies.At(who).Venue, Lounge) }

// Around is its layout.
func (w *World) Around(who ID) *layout.Layout { return w.Layout(w.VenueOf(who)) }

// Seat finds a seat in any venue, or nil.
func (w *World) Seat(id ID) *layout.Seat {
	if s := w.Layout(Lounge).Seat(id); s != nil {
		return s // most are
	}
	for venue := range w.Venues.All() {
		if s := w.Layout(venue).Seat(id); s != nil {
			return s
		}
	}
	return nil
}

// Paused reports whether the clock has been stopped.
func (w *World) Paused() bool { return w.Pauses.Len() > 0 }

// Exists reports whether anything has the id.
func (w *World) Exists(id ID) bool {
	return w.People.Has(id) || w.Glasses.Has(id) || w.Pieces.Has(id) || w.Messes.Has(id) || w.Parties.Has(id) || w.Seat(id) != nil
}

// Turnover reports whether anything may have ceased to exist, or a piece been moved, since the last call.
func (w *World) Turnover() bool {
	before := w.census
	w.census = w.People.Revision() + w.Glasses.Revision() + w.Pieces.Revision() + w.Definitions.Revision() + w.Venues.Revision() +
		w.Messes.Revision() + w.Parties.Revision()
	return w.census != before
}

// Item finds a line of the menu.
func (w *World) Item(id bar.ItemID) (bar.Item, bool) {
	for _, venue := range w.Venues.All() {
		for _, item := range venue.Menu {
			if item.ID == id {
				return item, true
			}
		}
	}
	return bar.Item{}, false
}
