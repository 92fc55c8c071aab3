package floorgen

import "nightcap/game/bar"

// thing is a kind that stands against a wall or hangs on one, with the room that its model takes.
type thing struct {
	kind        bar.Kind
	wide, deep  cm
	bottom, top cm       // above the floor
	out, height cm       // of its origin, from the wall's face and from the floor
	crown       bar.Kind // what stands on it
	before      cm       // how much floor it needs in front
}

// standing has its back at its origin.
func standing(kind bar.Kind, wide, deep, top cm) thing {
	return thing{kind: kind, wide: wide, deep: deep, top: top}
}

// rooted has its origin in the middle.
func rooted(kind bar.Kind, wide, top cm) thing {
	return thing{kind: kind, wide: wide, deep: wide, top: top, out: wide / 2}
}

// hanging reaches so far below and above its origin.
func hanging(kind bar.Kind, wide, height, below, above cm) thing {
	return thing{kind: kind, wide: wide, deep: 12, bottom: height - below, top: height + above, height: height}
}

func framed(kind bar.Kind, wide, height cm) thing { return hanging(kind, wide, height, 56, 56) }

// again deals the same thing every time.
func (t thing) again() thing { return t }

func (t thing) under(crown bar.Kind) thing {
	t.crown = crown
	return t
}

var (
	fig       = rooted("fig", 96, 207)
	palm      = rooted("palm", 150, 215)
	barrel    = rooted("barrel", 86, 105)
	floorLamp = rooted("floor-lamp", 62, 195)
	hatStand  = rooted("hat-stand", 76, 199)
	telescope = rooted("telescope", 88, 151)
	bass      = rooted("double-bass", 76, 191)
	planter   = thing{kind: "planter", wide: 190, deep: 80, top: 100, out: 42}
	surfboard = thing{kind: "surfboard", wide: 64, deep: 34, top: 214, out: 29}
	cask      = thing{kind: "cask", wide: 86, deep: 124, top: 96, out: 56}
	bench     = thing{kind: "bench", wide: 164, deep: 80, top: 80, out: 50, before: 90}
	jukebox   = thing{kind: "jukebox", wide: 116, deep: 74, top: 170, out: 4, before: 90}
	bookcase  = standing("bookcase", 154, 44, 233).under("ivy")
	wineRack  = standing("wine-rack", 146, 42, 227).under("ivy")
	piano     = standing("piano", 170, 68, 132).under("table-lamp")
	crates    = standing("crates", 116, 50, 67)
	fridge    = standing("fridge", 90, 78, 190).under("ivy")

	sconce       = hanging("sconce", 70, 225, 35, 35)
	candleSconce = hanging("candle-sconce", 70, 215, 35, 45)
	chalkboard   = hanging("chalkboard", 128, 210, 64, 64)
	clock        = hanging("clock", 74, 235, 37, 37)
	wallShelf    = hanging("wall-shelf", 142, 215, 60, 40)
	trophies     = hanging("trophies", 92, 190, 20, 40)
	lifebuoy     = hanging("lifebuoy", 78, 205, 39, 39)
	panRack      = hanging("pan-rack", 142, 220, 53, 3)
	plateRack    = hanging("plate-rack", 122, 190, 21, 26)
	herbs        = hanging("herbs", 106, 240, 53, 7)
	festoon      = hanging("festoon", 440, 390, 60, 3)
	lanterns     = thing{kind: "paper-lanterns", wide: 500, deep: 40, bottom: 330, top: 400, out: 22, height: 392}
	pennants     = hanging("pennants", 262, 380, 47, 1)

	moon     = framed("picture-moon", 98, 215)
	cocktail = framed("picture-cocktail", 94, 205)
	cat      = framed("picture-cat", 84, 225)
	hills    = framed("picture-hills", 144, 210)
	lemons   = framed("picture-lemons", 88, 205)
	boat     = framed("picture-boat", 108, 220)
	whale    = framed("picture-whale", 118, 205)
	record   = framed("picture-record", 94, 230)
	flowers  = framed("picture-flowers", 78, 205)
	owl      = framed("picture-owl", 98, 220)
	trumpet  = framed("poster-trumpet", 94, 210)
	keys     = framed("poster-keys", 94, 220)
)
