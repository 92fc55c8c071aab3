package ui

import (
	"image"
	"image/color"
)

// Screen says what the interface shows.
type Screen uint8

// The screens. Menu, Pause and Question lie over the game.
const (
	ScreenTitle Screen = iota
	ScreenJoin
	ScreenPlaying
	ScreenMenu
	ScreenPause
	ScreenQuestion
	ScreenChat // a line to type in, under the whole log
	ScreenWheel
	ScreenForm
	ScreenBuild // a panel beside the game
	ScreenTally
	ScreenBook
	ScreenVote
)

// Limits on what can be typed, in characters.
const (
	MaxName       = 24
	MaxInvitation = 1000
	MaxChat       = 500
)

// Model is everything that the interface shows. The caller may reuse it and its slices between calls.
// Positions are in the screen's pixels. Pictures are told apart by their address, so keep handing in the same
// ones and never draw on them again.
type Model struct {
	Screen   Screen
	Title    Title
	Join     Join
	HUD      HUD
	Menu     Menu
	Pause    Pause
	Question Question
	Wheel    Wheel
	Form     Form
	Build    Build
	Tally    Tally
	Book     Book
	Vote     Vote

	Size float64 // of the whole interface, as a share of the usual; 0 is 1
	Calm bool    // nothing eases, glides or flickers
	Deaf bool    // keys, buttons and the pointer are not for the interface, as while a key is being bound
}

// Wheel is a ring of choices, picked by direction.
type Wheel struct {
	Slots []Slot
}

// Slot is one of them. Its ID also chooses its icon: an emote's name, or "toast".
type Slot struct {
	ID      ID
	Label   string
	Key     string // that does it without the wheel; may be empty
	Warning string // such as that it would drop a glass; may be empty
}

// Form is rows of things to set: the settings, a player's look, or who may come in.
type Form struct {
	Title, Note string
	Aside       bool // it stands at the right and leaves the picture in view
	Tabs        []Action
	Tab         ID // the open one
	Rows        []Row
	Chosen      ID       // the RowPerson whom the Actions are about; Escape chooses them again
	Actions     []Action // beside the button that closes it
	Close       string   // that button's label
	Go          Action   // if set, what the form is for; closing it then calls that off
}

// RowKind says how a row is set.
type RowKind uint8

// The kinds of row.
const (
	RowSteps   RowKind = iota // ‹ Value ›
	RowSlider                 // Share, with Value beside it
	RowButton                 // shows Value, as for a key
	RowName                   // a field of at most MaxName, filled whenever Value changes, once the player has left it
	RowButtons                // Buttons, each of which is an Action; with none, just Value
	RowSecret                 // Value, hidden until asked for, with Show and Copy
	RowPerson                 // Person, in place of a Label
	RowText                   // a field of at most Limit, which shows Hint while it is empty
)

// Row is one line of a Form.
type Row struct {
	ID           ID
	Kind         RowKind
	Label, Value string
	Detail       string // under the Label, if there is room
	Hint         string
	Limit        int
	Buttons      [2]Action
	Person       Person
	Share        float64     // 0 to 1
	Swatch       color.RGBA  // shown beside the Value, unless it is zero
	Picture      image.Image // on Build, beside a RowButtons' button; it has a clear ground
}

// Said is a line of the chat log. Without a Name it is a notice.
type Said struct {
	Name, Text string
	Fresh      bool // it shows while the log is closed too
}

// Title is the first screen.
type Title struct {
	Name    string // whom it greets; may be empty
	Bar     string // that Play and Host open
	Message string // such as why the last visit ended
}

// Join is the screen that asks for an invitation.
type Join struct {
	Invitation  string   // fills the field whenever it changes
	Bars        []Action // to go back to
	Busy        bool     // so there is only Cancel
	Stages      []Stage
	At          int    // the stage that is under way, or unless Busy, the one that failed
	Reply       string // to a letter, for the player to send back
	Note, Error string
	Progress    Progress // in the Note's place
}

// Stage is what a step of joining is called.
type Stage string

// HUD is what lies over the game. Tags and the player's own status stay in view beside the Menu.
type HUD struct {
	Fullness float64 // 0 to 100
	Coins    int
	Bag      []Stack
	BagSize  int    // how many things the bag holds
	BagKey   string // the key that eats
	Drink    Drink
	Prompt   Prompt
	Ask      Ask
	Caption  string // what the place sounds like
	Tags     []Tag  // drawn in order, so the farthest comes first
	Hints    []Binding
	Log      []Said   // oldest first
	People   []Person // listed while there are any
	Progress Progress
	Goal     Task        // the next of tonight's; without a Name there is none
	Reticle  image.Point // where a dart is aimed; the zero point is none
	Shift    Shift
}

// Stack is some of one thing in the bag.
type Stack struct {
	Name    string
	Picture image.Image // square; may be nil
	Count   int
}

// Drink is the drink in hand. Without a Name there is none.
type Drink struct {
	Name    string
	Picture image.Image // square; may be nil
	Color   color.RGBA
	Level   float64 // 0 to 1
}

// Prompt says what a key would do. Without Text or Hold there is none.
type Prompt struct {
	Key, Text string
	Hold      string      // what holding the key does
	Refusal   bool        // it says why not
	At        image.Point // its centre; the zero point means bottom centre
}

// Ask is a question that does not stop play. Without Text there is none.
type Ask struct {
	Text    string
	Yes, No string // keys; without them it only informs
}

// Tag is a name, a speech bubble or both, above someone's head.
type Tag struct {
	At            image.Point // the middle of its lower edge
	Name          string
	NameOpacity   float64 // 0 to 1
	Speech        string
	SpeechOpacity float64 // 0 to 1
}

// Binding is a key and what it does.
type Binding struct{ Key, Label string }

// Menu is a list of things to order.
type Menu struct {
	Title   string
	Line    string // what the bartender says
	Cards   []Card
	Actions []Action
}

// Card is one thing on the Menu.
type Card struct {
	ID                 ID
	Name, Badge, Blurb string
	Recipe             []string
	Price              int         // in coins
	Note               string      // if set, stands in the price's place
	Picture            image.Image // square; may be nil
	Clear              bool        // the picture has a clear ground
	Record             bool        // a vinyl record stands in the picture's place
}

// Action is a labelled button.
type Action struct {
	ID    ID
	Label string
}

// Pause is the screen behind Escape.
type Pause struct {
	Invitation string   // empty if friends cannot come
	Note       string   // under it
	Door       []Action // beside the Note
	Floor      string   // what a run's generated floor is called
	Seed       string   // of that, to copy
	Stopped    bool     // the bar's clock is
	People     []Person
	Controls   []Binding
	Actions    []Action
}

// Person is someone in the bar.
type Person struct {
	Name  string
	Marks Marks
	Ping  int // milliseconds; 0 is none
}

// Marks is a set of things to know about a person.
type Marks uint16

// The marks, of which a short list shows only the first.
const (
	MarkWorker Marks = 1 << iota
	MarkYou
	MarkHost
	MarkOwner
	MarkBanned
	MarkBlocked
	MarkMuted
	MarkHeir
	MarkTrusted
	MarkAway
)

// Question is a panel that waits for an answer. The first answer has the focus.
type Question struct {
	Title, Text string
	Answers     []Action
	Unbidden    bool // it interrupts the player, so it takes no answer until their hands are still, and never Space
}

// ID names a button, card or field. Those in a Model must differ within their screen and not begin with "ui/".
type ID string

// The interface's own controls, for Where and Locate.
const (
	IDName       ID = "ui/name" // free for a Form's RowName
	IDPlay       ID = "ui/play"
	IDHost       ID = "ui/host"
	IDJoin       ID = "ui/join"
	IDQuit       ID = "ui/quit"
	IDInvitation ID = "ui/invitation"
	IDPaste      ID = "ui/paste"
	IDConnect    ID = "ui/connect"
	IDCancel     ID = "ui/cancel"
	IDClose      ID = "ui/close" // Back, Resume and the Menu's cross
	IDReply      ID = "ui/reply"
	IDLeave      ID = "ui/leave"
	IDPrevious   ID = "ui/previous"
	IDNext       ID = "ui/next"
	IDLook       ID = "ui/look"
	IDSettings   ID = "ui/settings"
	IDBar        ID = "ui/bar" // on Title, stepped as a RowSteps is
	IDUndo       ID = "ui/undo"
	IDRedo       ID = "ui/redo"
	IDChat       ID = "ui/chat"
	IDSeed       ID = "ui/seed"   // copies Pause's
	IDPeople     ID = "ui/people" // this and IDControls are Pause's tabs in a narrow window
	IDControls   ID = "ui/controls"
)

// Less is the ‹ of a RowSteps.
func Less(row ID) ID { return "ui/less/" + row }

// More is its ›.
func More(row ID) ID { return "ui/more/" + row }

// Show is the button that reveals IDInvitation, IDReply or a RowSecret.
func Show(secret ID) ID { return "ui/show/" + secret }

// Copy is the one that copies it.
func Copy(secret ID) ID { return "ui/copy/" + secret }

// Kind is a kind of Choice.
type Kind uint8

// What a player can choose. The interface never changes the Screen itself.
const (
	ChoseNothing Kind = iota
	ChosePlay
	ChoseHost
	ChoseJoin    // asks for the Join screen
	ChoseConnect // with Invitation
	ChoseCancel  // gives up a busy Join
	ChosePause   // Escape while playing
	ChoseClose   // Escape, Back, Resume or the cross on any screen but Title
	ChoseOrder   // with the ID of a Card, a Ware or an Offer
	ChoseAction  // with the ID of an Action on Join, Menu, Pause, Form, Build, Tally or Book
	ChoseAnswer  // with the ID of an answer to the Question
	ChoseLeave
	ChoseQuit
	ChoseSettings // on Title or Pause
	ChoseLook     // on Title
	ChoseSay      // with Text, which may be empty
	ChoseSlot     // with a Slot's ID
	ChoseTab      // with a tab's ID
	ChoseStep     // with a Row's ID and By, for RowSteps, and for RowSlider by key
	ChoseSlide    // with a Row's ID and Share, while it is dragged
	ChoseRow      // with the ID of a RowButton or a RowPerson
	ChoseName     // with Text, whenever a RowName or a RowText is edited
	ChoseSwatch   // with its index as By
)

// Choice is what the player chose in one tick. The zero value is nothing.
type Choice struct {
	Kind       Kind
	ID         ID
	Invitation string // trimmed, but not checked
	Text       string // trimmed
	By         int    // -1 or 1
	Share      float64
}
