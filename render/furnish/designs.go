package furnish

import (
	"nightcap/game/bar"
	"nightcap/render/texture"
)

func designs() map[bar.Model]design {
	return withStations(withPlaces(map[bar.Model]design{
		"stool": {stool, wine, 5.5}, "chair": {chair, mustard, 5.5}, "bench": {bench, oak, 4},
		"couch": {couch, wine, 5}, "armchair": {armchair, jade, 5}, "booth": {booth, wine, 5},

		"table": {table, oak, 5.5}, "coffee-table": {coffeeTable, oak, 5}, "barrel": {barrel, oak, 5},

		"counter": {counter, teal, 6}, "back-bar": {backBar, amber, 6}, "taps": {taps, brassy, 4},
		"snack-bowl": {snackBowl, jade, 3}, "till": {till, wine, 4}, "bar-tray": {barTray, wine, 4}, "neon-sign": {neonSign, pink, 7},

		"pendant": {pendant, jade, 5}, "chandelier": {chandelier, lamplight, 5}, "sconce": {sconce, lamplight, 4},
		"floor-lamp": {floorLamp, lamplight, 4}, "table-lamp": {tableLamp, lamplight, 4}, "festoon": {festoon, lamplight, 0},

		"fireplace": {fireplace, walnut, 5}, "bookcase": {bookcase, walnut, 4}, "cat": {sleepingCat, 0xE08A3C, 3},

		"sliding-bookcase": {slidingBookcase, walnut, 4}, "star-lantern": {starLantern, lamplight, 0}, "telescope": {telescope, navy, 5},

		"jukebox": {jukebox, pink, 5}, "piano": {piano, walnut, 4}, "mirror": {mirror, brassy, 4}, "hat-stand": {hatStand, walnut, 4},

		"palm": {palm, terracotta, 5}, "fig": {fig, jade, 5}, "ivy": {ivy, terracotta, 4}, "planter": {planter, teal, 5},

		"rug": {rug(texture.BlueRug, 4.6, 3.2), white, 0}, "runner": {rug(texture.RedRug, 1.9, 6), white, 0}, "round-rug": {roundRug, jade, 0},
		"picture-moon": {picture(texture.Moonrise, 0.8, 0.9), brassy, 0}, "picture-cocktail": {picture(texture.Cocktail, 0.75, 0.9), walnut, 0},
		"picture-cat": {picture(texture.Cat, 0.65, 0.75), brassy, 0}, "picture-hills": {picture(texture.Hills, 1.25, 0.9), brassy, 0},
		"picture-lemons": {picture(texture.Lemons, 0.7, 0.65), oak, 0}, "picture-boat": {picture(texture.Sailboat, 0.9, 0.8), oak, 0},
		"picture-whale": {picture(texture.Whale, 1, 0.85), walnut, 0}, "picture-record": {picture(texture.Record, 0.75, 0.75), soot, 0},
		"picture-flowers": {picture(texture.Flowers, 0.6, 0.68), brassy, 0}, "picture-owl": {picture(texture.Owl, 0.8, 0.85), brassy, 0},
		"chalkboard": {picture(texture.Chalkboard, 1.1, 1.1), oak, 0},
		"clock":      {clock, brassy, 4}, "dartboard": {dartboard, 0xC8323C, 6}, "oche": {oche, wine, 0}, "wall-shelf": {wallShelf, walnut, 4},
		"goal-board": {goalBoard, oak, 0}, "trophy": {trophy, walnut, 5}, "gold-record": {goldRecord, slate, 5},
		"neon-burger": {neonBurger, amber, 7}, "golden-spatula": {goldenSpatula, wine, 5},
		"pennants": {pennants, cream, 0}, "trophies": {trophies, walnut, 4},

		"stove": {stove, wine, 4}, "worktop": {worktop, jade, 4}, "sink": {sink, jade, 4}, "fridge": {fridge, 0x9FD3C4, 4},
		"pan-rack": {panRack, copper, 4}, "bread-basket": {breadBasket, oak, 3},
		"crates": {crates, 0xC9955C, 3}, "plate-rack": {plateRack, oak, 3}, "herbs": {herbs, walnut, 3},

		"trolley": {trolley, oak, 5}, "hatch-bell": {hatchBell, wine, 4}, "toolbox": {toolbox, wine, 4},

		"door": {whole(door), jade, 6}, "button": {whole(button), 0xE0384C, 3}, "bell": {whole(bell), walnut, 4}, "switch": {whole(lever), wine, 3},
		"lamp": {glassLamp, amber, 4}, "sign": {signBoard, cyan, 5}, "sliding-panel": {slidingPanel, teal, 6},
		"pressure-plate": {whole(plate), mustard, 5}, "area": {areaMarker, cyan, 0}, "teleport-pad": {whole(pad), cyan, 5},

		"pole": {pole, iron, 0}, "railing": {railing, iron, 6}, "street-lamp": {streetLamp, iron, 6}, "awning": {awning, wine, 0}, "parasol": {parasol, mustard, 0},
		"house": {house, 0x8A6A78, 0}, "roof": {roof, slate, 0}, "upper-window": {upperWindow, lamplight, 0}, "puddle": {puddle, lamplight, 0},
		"car": {car, 0x5FB0B0, 8}, "kerb": {kerb, 0x8C93A8, 0}, "skyline": {skyline, white, 0},
	}))
}
