package bar

import "slices"

// Station is the job that a piece does during a run. In the lounge it is only furniture.
type Station string

// The stations.
const (
	Counter      Station = "counter"
	Hob          Station = "hob"
	Sink         Station = "sink"
	Table        Station = "table"
	Knife        Station = "knife"
	RollingPin   Station = "rolling-pin"
	MopStand     Station = "mop"
	Bin          Station = "bin"
	Extinguisher Station = "extinguisher"
	Shaker       Station = "shaker"
	Shelf        Station = "shelf"
	Freezer      Station = "freezer"
	FrozenPrep   Station = "frozen-prep"
	Plates       Station = "plates"
	Patties      Station = "patties"
	Buns         Station = "buns"
	Potatoes     Station = "potatoes"
	Tomatoes     Station = "tomatoes"
	Onions       Station = "onions"
	Flour        Station = "flour"
	Pasta        Station = "pasta"
	Meat         Station = "meat"
	Cheese       Station = "cheese"
)

// The stations that only the shop adds to a kitchen.
const (
	Belt       Station = "belt"
	Inserter   Station = "inserter"
	Splitter   Station = "splitter"
	Mixer      Station = "mixer"
	Blender    Station = "blender"
	Dishwasher Station = "dishwasher"
	Flinger    Station = "flinger"
	Phone      Station = "phone"
	Napkins    Station = "napkins"
	Cutlery    Station = "cutlery"
	Kiosk      Station = "terminal"
)

// Extras lists those.
func Extras() []Station {
	return []Station{Belt, Inserter, Splitter, Mixer, Blender, Dishwasher, Flinger, Phone, Napkins, Cutlery, Kiosk}
}

// Filter picks out goods by an item, an ITEM/STAGE or a dish. An empty one passes them all.
type Filter string

// Sense is what a sensor looks for.
type Sense string

// The senses. Without one it is Holding.
const (
	Holding Sense = "holds" // something that its filter passes
	IsFull  Sense = "full"
	IsEmpty Sense = "empty"
)

// MaxRoom is the most room that an inserter can be told to leave.
const MaxRoom = 12

// Stations lists those of a full kitchen.
func Stations() []Station {
	return []Station{
		Counter, Hob, Sink, Table, Knife, RollingPin, MopStand, Bin, Extinguisher, Shaker, Shelf, Freezer, FrozenPrep,
		Plates, Patties, Buns, Potatoes, Tomatoes, Onions, Flour, Pasta, Meat, Cheese,
	}
}

// Tile is how wide and deep a built-in station is, in metres.
const Tile = 0.75

// The tags of a shift.
const (
	SignTag   Tag = "open-sign"
	ApronsTag Tag = "aprons"
	DiningTag Tag = "dining" // makes any table or booth a Table
)

// Station is the piece's, if it has one.
func (p *Piece) Station() Station {
	switch {
	case len(p.Furniture.Solids) == 0 || p.Furniture.Moves():
		return ""
	case p.Furniture.Station == "" && slices.Contains(p.Tags, DiningTag):
		return Table
	}
	return p.Furniture.Station
}
