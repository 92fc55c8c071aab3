package floorgen

import (
	"slices"

	"nightcap/game/bar"
	"nightcap/game/state"
)

// theme is what a floor is made of and dressed with.
type theme struct {
	floors, kitchenFloors, linings []bar.Finish
	facade, overhead               bar.Finish
	ambient, sky                   rgb
	dry, booths, hearth            bool

	counter                              counter
	stool, sofa                          bar.Kind
	tableLight, grandLight, candle, neon bar.Kind
	wallLight, garland                   thing
	furniture, art                       []thing

	palettes          [][]rgb
	adjectives, nouns []string
}

type finishes = []bar.Finish

// parlour is what the other themes differ from.
func parlour() theme {
	return theme{
		floors: finishes{"parquet", "parquet", "planks"}, kitchenFloors: finishes{"chequer"}, linings: finishes{"panelled", "panelled", "brick"},
		facade: "brick", booths: true, hearth: true, counter: copperCounter, stool: "stool", sofa: "couch",
		tableLight: "dim-pendant", grandLight: "chandelier", candle: "table-lamp", neon: "neon-sign", wallLight: sconce, garland: festoon,
		furniture:  []thing{bookcase, floorLamp, fig, piano, hatStand, barrel.under("table-lamp")},
		art:        []thing{moon, cocktail, cat, hills, owl, boat, whale, flowers},
		palettes:   [][]rgb{{0x9C2F45, 0xD98E32, 0x2F8078}, {0x2F6B48, 0xD9A832, 0x9C2F45}, {0x7A5AB0, 0xC8506A, 0xD98E32}},
		adjectives: []string{"Velvet", "Gilded", "Drowsy", "Brass", "Quiet", "Crimson", "Learned", "Amber"},
		nouns:      []string{"Owl", "Teapot", "Fox", "Slipper", "Badger", "Bookmark", "Heron", "Thimble"},
	}
}

func jazzClub() theme {
	t := parlour()
	t.floors, t.kitchenFloors, t.linings = finishes{"flags"}, finishes{"chequer"}, finishes{"stone", "stone", "brick"}
	t.facade, t.overhead, t.ambient = "stone", "brick", 0x5C5884
	t.tableLight, t.grandLight, t.candle, t.neon, t.wallLight = "candle-wheel", "candle-wheel", "candles", "jazz-sign", candleSconce
	t.furniture = []thing{wineRack, barrel.under("candles"), bass, piano, cask, floorLamp}
	t.art = []thing{trumpet, keys, record, moon, cocktail, cat}
	t.palettes = [][]rgb{{0xA82838, 0x41569A, 0x7A5AB0}, {0x6A3C9C, 0xD98E32, 0xA82838}, {0x34508F, 0xD1A34F, 0x2F8078}}
	t.adjectives = []string{"Blue", "Muted", "Smoky", "Midnight", "Crooked", "Slow", "Minor", "Hollow"}
	t.nouns = []string{"Trumpet", "Cask", "Encore", "Candle", "Cymbal", "Cork", "Refrain", "Metronome"}
	return t
}

func beachShack() theme {
	t := parlour()
	t.floors, t.kitchenFloors, t.linings = finishes{"planks", "decking", "sand"}, finishes{"chequer", "flags"}, finishes{"clapboard", "clapboard", "planks"}
	t.facade, t.overhead, t.ambient, t.sky, t.dry, t.booths, t.hearth = "clapboard", "planks", 0x74668A, 0x2E2E6C, true, false, false
	t.counter, t.stool, t.sofa = bambooCounter, "bamboo-stool", "bamboo-sofa"
	t.grandLight, t.neon, t.garland = "star-lantern", "tide-sign", lanterns
	t.furniture = []thing{surfboard, palm, barrel.under("table-lamp"), crates, fig, telescope}
	t.art = []thing{lifebuoy, whale, boat, lemons, cocktail, moon}
	t.palettes = [][]rgb{{0xF2705E, 0xF5C04E, 0x35A8A4}, {0x3C8CD0, 0xF2E2C4, 0xF2705E}, {0xE8609A, 0x7CC05A, 0xF5A03C}}
	t.adjectives = []string{"Salty", "Barefoot", "Drifting", "Sunburnt", "Coral", "Lazy", "Stranded", "Tipsy"}
	t.nouns = []string{"Pelican", "Crab", "Anchor", "Coconut", "Walrus", "Dinghy", "Limpet", "Puffin"}
	return t
}

func diner() theme {
	t := parlour()
	t.floors, t.kitchenFloors, t.linings = finishes{"chequer"}, finishes{"flags"}, finishes{"brick", "clapboard", "brick"}
	t.hearth, t.grandLight, t.ambient = false, "pendant", 0x605A80
	t.furniture = []thing{fig, hatStand, floorLamp, palm, planter}
	t.art = []thing{record, cocktail, lemons, chalkboard, trophies, cat, trumpet}
	t.palettes = [][]rgb{{0xD03A44, 0xF2E2C4, 0xD03A44}, {0xE8709A, 0x4FC0B8, 0xF5C04E}, {0xE8802C, 0xD03A44, 0xF5C04E}}
	t.adjectives = []string{"Chrome", "Cherry", "Lucky", "Atomic", "Sizzling", "Double", "Neon", "Roadside"}
	t.nouns = []string{"Skillet", "Comet", "Pickle", "Hubcap", "Sundae", "Rocket", "Griddle", "Waffle"}
	return t
}

func gardenRoom() theme {
	t := parlour()
	t.floors, t.linings = finishes{"planks", "flags", "parquet"}, finishes{"brick", "panelled", "stone"}
	t.booths, t.ambient, t.grandLight, t.candle = false, 0x566478, "star-lantern", "candles"
	t.furniture = []thing{planter, fig, palm, barrel.under("ivy"), floorLamp, bookcase}
	t.art = []thing{flowers, lemons, hills, herbs, owl, cat}
	t.palettes = [][]rgb{{0x5A9048, 0xD9B040, 0xC06A45}, {0x8A78C0, 0x6AA070, 0xE0A0A0}, {0xC06A45, 0x2F8078, 0xE8C878}}
	t.adjectives = []string{"Mossy", "Wild", "Climbing", "Potted", "Green", "Dewy", "Tangled", "Humble"}
	t.nouns = []string{"Fern", "Radish", "Snail", "Trowel", "Quince", "Wren", "Marrow", "Beehive"}
	return t
}

func (p *plot) chooseTheme() {
	p.theme = pick(&p.dice, parlour, jazzClub, beachShack, diner, gardenRoom)()
	if p.counter == copperCounter && p.size != state.Small && p.below(3) > 0 {
		p.counter = longCounter
	}
	palette := pick(&p.dice, p.palettes...)
	p.fabrics, p.rugs = shuffled(&p.dice, palette), shuffled(&p.dice, palette)
	for i, c := range p.rugs.cards {
		p.rugs.cards[i] = c - c>>2&0x3F3F3F + 0x3F3F3F // a quarter of the way to white, since a rug's pattern darkens it
	}
	p.file.Name = "The " + pick(&p.dice, p.adjectives...) + " " + pick(&p.dice, p.nouns...)
}

// tint is the next colour of the palette, for a kind that looks well in one.
func (p *plot) tint(kind bar.Kind) rgb {
	if slices.Contains([]bar.Kind{"dim-pendant", "surfboard", "fig", "awning", "parasol"}, kind) {
		return p.fabrics.deal()
	}
	return 0
}
