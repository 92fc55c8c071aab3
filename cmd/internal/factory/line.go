package factory

import (
	"fmt"

	"nightcap/game/bar"
)

// Till and Research are enough for the line.
const (
	Till     = 400
	Research = 60
)

// The pieces that a test would watch.
const (
	Shelf    = "pass-shelf-1"
	Delivery = "belt-4"   // the last
	Full     = "sensor-2" // which stops it
)

// at is a tile of the floor in front of the bar, as X and Z.
func at(column, row float64) string {
	const x, z = 6.6, 5.4
	return fmt.Sprintf("%.2f %.2f", x+column*bar.Tile, z+row*bar.Tile)
}

// Script builds the line while the lounge's run is being prepared. Seen from above, with inserters as arrows:
//
//	patties    → hob    → belt
//	                      belt    sensor
//	dishwasher → plates → counter ← buns
//	                      ↓         sensor
//	                      belt belt shelf
func Script() (commands []string) {
	for _, kind := range []string{"patties", "buns", "hob", "prep-counter", "pass-shelf", "dishwasher", "belt", "inserter", "sensor", "and-gate"} {
		commands = append(commands, "research "+kind)
	}
	place := func(kind string, column, row float64, heading int) string {
		return fmt.Sprint("place ", kind, " ", at(column, row), " ", heading)
	}
	return append(commands,
		"remove dining-2-chair-1", "remove dining-2-chair-2", "remove dining-2",

		place("patties", 0, 0, 270), place("inserter", 1, 0, 0), place("hob", 2, 0, 270), place("inserter", 3, 0, 0),
		place("belt", 4, 0, 90), place("belt", 4, 1, 90),
		place("dishwasher", 0, 2, 90), place("inserter", 1, 2, 0), "move plates-1 "+at(2, 2), "turn plates-1 90", place("inserter", 3, 2, 0),
		place("prep-counter", 4, 2, 90), place("inserter", 5, 2, 180), place("buns", 6, 2, 0),
		place("inserter", 4, 3, 90), "filter inserter-6 burger",
		place("belt", 4, 4, 0), place("belt", 5, 4, 0), place("pass-shelf", 6, 4, 90),

		// A full shelf stops the delivery.
		place("sensor", 5, 1, 180), "when sensor-1 empty", place("sensor", 6, 3, 90), "when "+Full+" full",
		"tag "+Delivery+" delivery", "tag inserter-6 delivery",
		"wire "+Full+" switched-on delivery off", "wire "+Full+" switched-off delivery on",

		// A patty goes on only while the belt behind the hob is empty, so there is always room to take it off in time.
		place("and-gate", 1, 1, 0), "wire sensor-1 switched-on and-gate-1 on", "wire "+Full+" switched-off and-gate-1 on",
		"wire and-gate-1 switched-on inserter-1 on", "wire and-gate-1 switched-off inserter-1 off",
	)
}
