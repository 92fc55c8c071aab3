// Package refusal lists the reasons for which the rules say no.
package refusal

// Reason is an error whose value is a stable word for the console, and whose message is for players.
type Reason string

// The reasons.
const (
	Unknown       Reason = "unknown"
	Nothing       Reason = "nothing"
	Far           Reason = "far"
	Hidden        Reason = "hidden"
	Blocked       Reason = "blocked"
	Taken         Reason = "taken"
	NoSeat        Reason = "no-seat"
	NoExit        Reason = "no-exit"
	Standing      Reason = "standing"
	Airborne      Reason = "airborne"
	Full          Reason = "full"
	EmptyBag      Reason = "empty-bag"
	Chewing       Reason = "chewing"
	NoMenu        Reason = "no-menu"
	NotOnMenu     Reason = "not-on-menu"
	Waiting       Reason = "waiting"
	Broken        Reason = "broken"
	Seated        Reason = "seated"
	Riding        Reason = "riding"
	Loop          Reason = "loop"
	TooTall       Reason = "too-tall"
	Moving        Reason = "moving"
	HandsFull     Reason = "hands-full"
	EmptyHand     Reason = "empty-hand"
	NoSurface     Reason = "no-surface"
	Poor          Reason = "no-coins"
	BagFull       Reason = "bag-full"
	NeedsTwo      Reason = "needs-two"
	NoPair        Reason = "no-pair"
	Busy          Reason = "busy"
	NotAsked      Reason = "not-asked"
	Locked        Reason = "locked"
	NotHost       Reason = "not-host"
	NotAlone      Reason = "not-alone"
	TooLong       Reason = "too-long"
	Blank         Reason = "blank"
	TooFast       Reason = "too-fast"
	NoGlass       Reason = "no-glass"
	HasDrink      Reason = "has-drink"
	NoMirror      Reason = "no-mirror"
	NotOwned      Reason = "not-owned"
	Owned         Reason = "owned"
	Crowded       Reason = "crowded"
	NotYourTurn   Reason = "not-your-turn"
	NotTrusted    Reason = "not-trusted"
	NotOwner      Reason = "not-owner"
	Outranked     Reason = "outranked"
	Shunned       Reason = "shunned"
	TooMany       Reason = "too-many"
	Adrift        Reason = "reconnecting"
	NotBuilder    Reason = "not-builder"
	OwnerAway     Reason = "owner-away"
	Changed       Reason = "changed"
	Outside       Reason = "outside"
	Overlap       Reason = "overlap"
	BlocksDoor    Reason = "blocks-door"
	BlocksSeat    Reason = "blocks-seat"
	BlocksStation Reason = "blocks-station"
	BlocksStaff   Reason = "blocks-staff"
	Cramped       Reason = "cramped"
	NothingToUndo Reason = "nothing-to-undo"
	Aloft         Reason = "aloft"
	BadWire       Reason = "bad-wire"
	BadPiece      Reason = "bad-piece"
	BadSetting    Reason = "bad-setting"
	BadTarget     Reason = "bad-target"
	NoAvatar      Reason = "no-avatar"
	NotWorker     Reason = "not-worker"
	NoApron       Reason = "no-apron"
	InRun         Reason = "in-run"
	Burnt         Reason = "burnt"
	NotCooked     Reason = "not-cooked"
	NotSold       Reason = "not-sold"
	NotUnlocked   Reason = "not-unlocked"
	Unlocked      Reason = "unlocked"
	NotEarned     Reason = "not-earned"
	ResearchShort Reason = "research-short"
	TillShort     Reason = "till-short"
	NoBallot      Reason = "no-ballot"
	NobodyDue     Reason = "nobody-due"
	Underway      Reason = "underway"
	Stale         Reason = "stale"
	NoRun         Reason = "no-run"
	InService     Reason = "in-service"
	NotPrep       Reason = "not-prep"
	Needed        Reason = "needed"
	NoKitchen     Reason = "no-kitchen"
	Reserved      Reason = "reserved"
	Empty         Reason = "empty"
	NoRoom        Reason = "no-room"
	Mismatch      Reason = "mismatch"
	NeedsWork     Reason = "needs-work"
	NoWork        Reason = "no-work"
	OnFire        Reason = "on-fire"
	NoDrinks      Reason = "no-drinks"
	NotADish      Reason = "not-a-dish"
	TheirHands    Reason = "their-hands"
	HasOrder      Reason = "has-order"
)

// Error says the reason in plain words.
func (r Reason) Error() string {
	switch r {
	case Unknown:
		return "There is nothing like that here."
	case Nothing:
		return "There is nothing to use in front of you."
	case Far:
		return "That is too far away."
	case Hidden:
		return "Something is in the way."
	case Blocked:
		return "There is no way to get there."
	case Taken:
		return "Someone else got there first."
	case NoSeat:
		return "There is no seat in front of you."
	case NoExit:
		return "You will get up as soon as there is room."
	case Standing:
		return "You are already on your feet."
	case Airborne:
		return "Land first."
	case Full:
		return "You couldn't eat another bite."
	case EmptyBag:
		return "There is nothing to eat in your bag."
	case Chewing:
		return "Finish that mouthful first."
	case NoMenu:
		return "Ask the bartender for the menu first."
	case NotOnMenu:
		return "That is not on this menu."
	case Waiting:
		return "Your drink is on its way."
	case Broken:
		return "That is broken. The caretaker will see to it."
	case Seated:
		return "That can't be done sitting down."
	case Riding:
		return "The ride has to end first."
	case Loop:
		return "You can't ride someone whom you are carrying."
	case TooTall:
		return "That stack is tall enough."
	case Moving:
		return "Someone else is steering."
	case HandsFull:
		return "Your hand is full."
	case EmptyHand:
		return "You have nothing to put down."
	case NoSurface:
		return "There is no table or counter within reach."
	case Poor:
		return "You are short of coins. Returning a regular's empty glass or plate earns one."
	case BagFull:
		return "Your bag is full."
	case NeedsTwo:
		return "You need two things to eat in your bag."
	case NoPair:
		return "There are no two free seats together near here."
	case Busy:
		return "One of you is busy with something else."
	case NotAsked:
		return "Nobody has asked you anything."
	case Locked:
		return "It rattles, but it won't move. The bartenders might know why."
	case NotHost:
		return "Only the host can do that."
	case TooLong:
		return "That is too long. A name may have 24 characters, and a line of chat 500."
	case Blank:
		return "There is nothing in that to read."
	case TooFast:
		return "Take a breath, and try again in a moment."
	case NoGlass:
		return "You need a glass for a toast."
	case HasDrink:
		return "They have a drink already."
	case NoMirror:
		return "Find a mirror first."
	case NotOwned:
		return "You have not bought that hat."
	case Owned:
		return "That hat is yours already."
	case Crowded:
		return "Four are playing already."
	case NotYourTurn:
		return "Wait for your turn."
	case NotTrusted:
		return "Only the host and trusted friends can do that."
	case NotOwner:
		return "Only the bar's owner can do that."
	case Outranked:
		return "You can't do that to them."
	case Shunned:
		return "They would rather be left alone."
	case TooMany:
		return "That list is full. Take someone off it first."
	case Adrift:
		return "The host is out of reach. Try again in a moment."
	case NotBuilder:
		return "The owner has not let you build here."
	case OwnerAway:
		return "Nobody can build while the owner is away."
	case Changed:
		return "Someone has changed that since."
	case Outside:
		return "That would be outside the bar."
	case Overlap:
		return "Something is there already."
	case BlocksDoor:
		return "That would block the way to the door."
	case BlocksSeat:
		return "Nobody could get to one of the seats."
	case BlocksStation:
		return "Nobody could get to one of the stations."
	case BlocksStaff:
		return "One of the staff works there."
	case Cramped:
		return "Two seats would be too close together."
	case NothingToUndo:
		return "There is nothing to take back."
	case Aloft:
		return "That has to stand on the floor."
	case BadWire:
		return "That never happens to the one, or the other cannot do that."
	case BadSetting:
		return "A filter is an item, its stage or a dish, such as patty/cooked. Room is up to 12, and a sensor looks for holds, full or empty."
	case BadTarget:
		return "Aim it at another station, such as a counter, a shelf or a belt."
	case BadPiece:
		return "That name, text or size won't do. Names are letters, digits and dashes."
	case NoAvatar:
		return "A dedicated host has no avatar."
	case NotWorker:
		return "Take an apron first, or turn the sign."
	case NoApron:
		return "All eight aprons are taken."
	case InRun:
		return "Go back to the lounge to do that."
	case Burnt:
		return "It has burnt. Take it off with empty hands, and bin it."
	case NotCooked:
		return "It is not cooked yet."
	case NotSold:
		return "The shop does not sell that."
	case NotUnlocked:
		return "Research that first."
	case Unlocked:
		return "That is unlocked already."
	case NotEarned:
		return "That is a reward, which you have yet to earn."
	case ResearchShort:
		return "That takes more research. Quick, fresh service earns it."
	case TillShort:
		return "There is not enough in the till."
	case NoBallot:
		return "That card is not on offer."
	case NobodyDue:
		return "Nobody else is coming today."
	case Underway:
		return "This run is under way. Give it up first, to start another."
	case Stale:
		return "They won't touch that: it is not fresh enough."
	case NoRun:
		return "Turn the sign by the door first."
	case InService:
		return "Not while there are customers to serve."
	case NotPrep:
		return "That can only be done while preparing for a day."
	case Needed:
		return "The kitchen can't do without that."
	case NoKitchen:
		return "Service needs a dining table with a seat, plates, a sink, and the makings of a burger."
	case Reserved:
		return "That table is for diners."
	case Empty:
		return "There is nothing there to take."
	case NoRoom:
		return "There is no room there."
	case Mismatch:
		return "That does not go there."
	case NeedsWork:
		return "Hold the use key to work at it."
	case NoWork:
		return "There is nothing to work on there."
	case OnFire:
		return "It is on fire! Hold the use key to put it out."
	case NoDrinks:
		return "Nobody is waiting for a drink."
	case NotADish:
		return "That is not ready to serve. The book has the recipes."
	case TheirHands:
		return "They can't take that now."
	case HasOrder:
		return "The kitchen has your order already."
	case NotAlone:
		return "The night goes on while others are here."
	}
	return "You can't do that just now."
}

// Unless is nil if something is so, and otherwise the reason.
func Unless(so bool, otherwise Reason) error {
	if so {
		return nil
	}
	return otherwise
}
