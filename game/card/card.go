// Package card is the cards that change a run, as data. The rules that they bend ask the world for the sum of each knob.
package card

import (
	_ "embed"

	"github.com/pelletier/go-toml/v2"

	"nightcap/game/recipe"
)

// ID names a card.
type ID string

// Knob is something that a card can turn.
type Knob string

// These are in hundredths more or less than usual.
const (
	Customers     Knob = "customers"
	Window        Knob = "window" // in which they arrive
	Prices        Knob = "prices"
	Tips          Knob = "tips"
	QueuePatience Knob = "queue_patience"
	OrderPatience Knob = "order_patience"
	FoodPatience  Knob = "food_patience"
	RestPatience  Knob = "rest_patience"
	Choosing      Knob = "choosing"
	Eating        Knob = "eating"
	Cooking       Knob = "cooking" // the speed of hobs
	Burning       Knob = "burning" // and their speed once food is done
	Handiwork     Knob = "handiwork"
	Machines      Knob = "machines" // the speed of mixers, blenders and dishwashers
	Staling       Knob = "staling"
	Mess          Knob = "mess"
	Drinks        Knob = "drinks" // how many order one
	Sides         Knob = "sides"
	ShopPrices    Knob = "shop_prices"
	Research      Knob = "research"
)

// These are counts, or are on when above 0.
const (
	PartySize  Knob = "party_size"
	Plates     Knob = "plates"
	Disposable Knob = "disposable" // plates go with the meal, and the stand never runs out
	Rushes     Knob = "rushes"     // parties come three at a time
	Picky      Knob = "picky"      // nobody takes food that is under so many hundredths fresh
	Seconds    Knob = "seconds"    // parties in a hundred who order again
	Sheep      Knob = "sheep"      // a party all want the same
	SelfClear  Knob = "self_clear" // diners take their plates to a sink with room
)

// Card is one of them.
type Card struct {
	ID     ID
	Name   string
	Text   string
	Knobs  map[Knob]int32
	Dishes []recipe.DishID // that it puts on the menu
}

//go:embed cards.toml
var text []byte

// all is shared, so nobody may change what comes from it.
var all, byID = read()

func read() ([]Card, map[ID]*Card) {
	var file struct{ Card []Card }
	if err := toml.Unmarshal(text, &file); err != nil {
		panic(err) // it is built in, and every test reads it
	}
	index := map[ID]*Card{}
	for i := range file.Card {
		index[file.Card[i].ID] = &file.Card[i]
	}
	return file.Card, index
}

// All lists them.
func All() []Card { return all }

// Find looks one up.
func Find(id ID) (Card, bool) {
	if c := byID[id]; c != nil {
		return *c, true
	}
	return Card{}, false
}

// Effect is what one card does to a knob.
func Effect(id ID, k Knob) int32 {
	if c := byID[id]; c != nil {
		return c.Knobs[k]
	}
	return 0
}
