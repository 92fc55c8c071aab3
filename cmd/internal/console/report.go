package console

import (
	"math"
	"slices"

	"nightcap/cmd/internal/visit"
	"nightcap/game/bar"
	"nightcap/game/space"
	"nightcap/game/state"
	"nightcap/game/use"
	"nightcap/game/world"
)

// Report is the reply to "state".
type Report struct {
	Time      float64   `json:"time"`
	Me        state.ID  `json:"me"`
	Host      *state.ID `json:"host"`
	Players   []Person  `json:"players"`
	Customers []Person  `json:"customers"`
	Staff     []Person  `json:"staff"`
	Seats     []Seat    `json:"seats"`
	Things    []Thing   `json:"things"`
	Menu      []Item    `json:"menu"`
	Talking   *state.ID `json:"talking"`
	Smashes   []Smash   `json:"smashes"`
	Chat      []Line    `json:"chat"`
	Jukeboxes []Jukebox `json:"jukeboxes"`
	Darts     []Match   `json:"darts"`
	Hats      []Hat     `json:"hats"`
	Areas     []Area    `json:"areas"`
	Shift     Shift     `json:"shift"`
	Flying    []Flight  `json:"flying"`

	Offers     []bar.ItemID `json:"offers"`
	Invitation *Invitation  `json:"invitation"`
	Journal    []Memory     `json:"journal"`
	Goals      []Goal       `json:"goals"`
	Pointing   *state.ID    `json:"pointing"`
	Near       []state.ID   `json:"near"`
	Imposed    Imposed      `json:"imposed"`

	Door         Door        `json:"door"`
	Question     visit.Topic `json:"question,omitempty"`
	Reconnecting bool        `json:"reconnecting"`

	Window *Window `json:"window"`
	Camera float64 `json:"camera"`

	Till     bar.Coins `json:"till"`
	Breakage bool      `json:"breakage"`
	Paused   bool      `json:"paused"`
}

// Person is someone in a Report.
type Person struct {
	ID       state.ID           `json:"id"`
	Name     string             `json:"name"`
	Pos      Point              `json:"pos"`
	Heading  float64            `json:"heading"`
	Action   world.Action       `json:"action"`
	Seat     *state.ID          `json:"seat"`
	Hips     Point              `json:"hips,omitzero"`
	Holding  *Holding           `json:"holding"`
	Fullness float64            `json:"fullness"`
	Coins    bar.Coins          `json:"coins"`
	Bag      map[bar.ItemID]int `json:"bag,omitzero"`
	Choice   bar.ItemID         `json:"choice,omitempty"`
	Look     map[string]uint8   `json:"look,omitzero"`
	Riding   *state.ID          `json:"riding"`
	Looking  *state.ID          `json:"looking"`
	Says     string             `json:"says,omitempty"`
	Worker   bool               `json:"worker"`
	Working  *state.ID          `json:"working"`
	Carrying []Good             `json:"carrying"`
	Wants    *string            `json:"wants"`
	Order    *Order             `json:"order"`
	*Diner
	Connection
}

// Holding is what is in a glass, or with a Makeup, a good.
type Holding struct {
	Item bar.ItemID `json:"item"`
	Fill float64    `json:"fill"`
	*Makeup
}

// Seat is a seat in a Report.
type Seat struct {
	ID       state.ID     `json:"id"`
	Kind     bar.SeatKind `json:"kind"`
	At       Point        `json:"at"`
	Anchor   Point        `json:"anchor"`
	Approach Point        `json:"approach"`
	Heading  float64      `json:"heading"`
	Occupant *state.ID    `json:"occupant"`
	Broken   bool         `json:"broken"`
	Orb      bool         `json:"orb"`
}

// Thing is anything else that can be clicked.
type Thing struct {
	ID       state.ID  `json:"id"`
	Kind     use.Kind  `json:"kind"`
	Pos      Point     `json:"pos"`
	Prompt   string    `json:"prompt,omitempty"`
	Outline  bool      `json:"outline"`
	Tags     []bar.Tag `json:"tags,omitempty"`
	Mixing   *state.ID `json:"mixing,omitempty"`
	Holding  *Holding  `json:"holding,omitempty"`
	Broken   bool      `json:"broken,omitempty"`
	Open     bool      `json:"open,omitempty"`
	On       *bool     `json:"on,omitempty"` // of what can be switched, and of a plate
	Text     string    `json:"text,omitempty"`
	Size     uint8     `json:"size,omitempty"`     // of a mess
	Progress float64   `json:"progress,omitempty"` // in wiping that, or in putting out a fire
	Settings
	*Station
}

// Window is what the window shows.
type Window struct {
	Screen string   `json:"screen"`
	Hints  []string `json:"hints"`
	Width  int      `json:"width"`
	Height int      `json:"height"`
	Scale  float64  `json:"render_scale"`
	Frames int      `json:"frames"`
	Silent bool     `json:"silent"`
}

// Line is a line of chat.
type Line struct {
	From state.ID `json:"from"`
	Name string   `json:"name"`
	Text string   `json:"text"`
}

// Jukebox is what one is playing, and who is waiting.
type Jukebox struct {
	ID    state.ID   `json:"id"`
	Tune  bar.ItemID `json:"tune"`
	Take  uint32     `json:"take"`
	Since float64    `json:"since"`
	For   *state.ID  `json:"for"`
	Queue []state.ID `json:"queue"`
}

// Match is the game at one dartboard.
type Match struct {
	ID     state.ID           `json:"id"`
	Turn   state.ID           `json:"turn"`
	Left   map[state.ID]int32 `json:"left"`
	Thrown []int32            `json:"thrown"`
	Bust   bool               `json:"bust"`
}

// Hat is one of the hats.
type Hat struct {
	Number uint8  `json:"number"`
	Name   string `json:"name"`
	Price  int32  `json:"price"`
	Owned  bool   `json:"owned"`
}

// Area is an area, and who or what is in it.
type Area struct {
	ID     state.ID   `json:"id"`
	Inside []state.ID `json:"inside"`
}

// Imposed is what the areas ask of the player.
type Imposed struct {
	NoSprint bool    `json:"no_sprint"`
	Zoom     float64 `json:"zoom"`
	Ambience string  `json:"ambience"`
}

// Invitation is a question that waits for the player's answer.
type Invitation struct {
	From state.ID   `json:"from"`
	To   bar.ItemID `json:"to"`
}

// Memory is a line of the player's journal.
type Memory struct {
	With string     `json:"with"`
	Item bar.ItemID `json:"item"`
	Time float64    `json:"time"`
}

// Item is a line of the menu.
type Item struct {
	ID    bar.ItemID   `json:"id"`
	Kind  bar.ItemKind `json:"kind"`
	Name  string       `json:"name"`
	Price bar.Coins    `json:"price"`
}

// Smash is a broken glass.
type Smash struct {
	Item bar.ItemID `json:"item"`
	Pos  Point      `json:"pos"`
}

// Point is X, Y and Z, to a tenth of a millimetre.
type Point [3]float64

func round[N float32 | float64 | space.Heading](n N) float64 {
	return math.Round(float64(n)*1e4)/1e4 + 0
}

func pointOf(v space.Vec) Point { return Point{round(v[0]), round(v[1]), round(v[2])} }

func orNull[S ~string](word S) *S {
	if word == "" {
		return nil
	}
	return &word
}

// Thing finds one by id, or gives a zero Thing.
func (r Report) Thing(id state.ID) Thing {
	return find(r.Things, func(t Thing) bool { return t.ID == id })
}

// Person finds anyone by id, or gives a zero Person.
func (r Report) Person(id state.ID) Person {
	return find(slices.Concat(r.Players, r.Customers, r.Staff), func(p Person) bool { return p.ID == id })
}

// Seat finds one by id, or gives a zero Seat.
func (r Report) Seat(id state.ID) Seat { return find(r.Seats, func(s Seat) bool { return s.ID == id }) }

func find[T any](list []T, wanted func(T) bool) (found T) {
	if i := slices.IndexFunc(list, wanted); i >= 0 {
		return list[i]
	}
	return found
}
