package feat

import (
	"slices"
	"strings"

	"nightcap/game/bar"
	"nightcap/game/look"
	"nightcap/game/shop"
	"nightcap/game/state"
)

// AchievementID is kept in players' files.
type AchievementID string

// Achievement is earned when one of a player's figures reaches Need.
type Achievement struct {
	ID         AchievementID
	Name, Text string
	Figure     state.Figure
	Need       int64
	Hat        look.Hat // that it gives, if any
	Ware       bar.Kind // likewise
}

var achievements = []Achievement{
	{ID: "first-sip", Name: "First Sip", Text: "Be poured a drink.", Figure: "drinks", Need: 1},
	{ID: "the-usual", Name: "The Usual", Text: "Be poured 50 drinks.", Figure: "drinks", Need: 50},
	{ID: "compliments", Name: "With Compliments", Text: "Send 5 drinks across the room.", Figure: "drinks-sent", Need: 5},
	{ID: "on-me", Name: "This One's on Me", Text: "Order a round for the house.", Figure: "rounds", Need: 1},
	{ID: "cheers", Name: "Cheers!", Text: "Clink glasses 10 times.", Figure: "clinks", Need: 10},
	{ID: "butterfingers", Name: "Butterfingers", Text: "Drop 10 glasses.", Figure: "spills", Need: 10},
	{ID: "table-for-two", Name: "Table for Two", Text: "Finish a meal in company.", Figure: "meals", Need: 1},
	{ID: "selector", Name: "Selector", Text: "Have the jukebox play 10 tunes of your choice.", Figure: "tunes", Need: 10, Ware: "gold-record"},
	{ID: "game-shot", Name: "Game Shot", Text: "Win a game of darts.", Figure: "darts-won", Need: 1},
	{ID: "china-shop", Name: "China Shop", Text: "Break 5 pieces of furniture.", Figure: "breakages", Need: 5},
	{ID: "hat-trick", Name: "Hat Trick", Text: "Buy 3 hats.", Figure: "hats", Need: 3},
	{ID: "decorator", Name: "Decorator", Text: "Make 25 changes in build mode.", Figure: "builds", Need: 25},
	{ID: "open-sesame", Name: "Open Sesame", Text: "Open a secret door.", Figure: "secrets", Need: 1},
	{ID: "inner-circle", Name: "Inner Circle", Text: "Take a seat in a secret room.", Figure: "hideaways", Need: 1, Ware: "lucky-cat"},
	{ID: "chalked-up", Name: "Chalked Up", Text: "Meet 9 of the chalkboard's goals.", Figure: "goals", Need: 9},

	{ID: "open-for-business", Name: "Open for Business", Text: "Win a day.", Figure: "days-won", Need: 1},
	{ID: "ready-to-order", Name: "Ready to Order?", Text: "Take 50 orders.", Figure: "orders", Need: 50},
	{ID: "knife-skills", Name: "Knife Skills", Text: "Chop, roll or mix 100 things by hand.", Figure: "handmade", Need: 100},
	{ID: "dishpan-hands", Name: "Dishpan Hands", Text: "Wash 50 plates by hand.", Figure: "plates", Need: 50, Hat: look.Colander},
	{ID: "safe-hands", Name: "Safe Hands", Text: "Make 10 catches.", Figure: "catches", Need: 10},
	{ID: "spotless", Name: "Spotless", Text: "Clean up 25 messes.", Figure: "messes", Need: 25},
	{ID: "flambe", Name: "Flambé", Text: "Put out a fire.", Figure: "fires", Need: 1},
	{ID: "hundred-served", Name: "A Hundred Served", Text: "Serve 100 dishes, with your crew.", Figure: "dishes", Need: 100, Hat: look.BurgerHat},
	{ID: "ka-ching", Name: "Ka-ching", Text: "Take 2,500 at the till, with your crew.", Figure: "takings", Need: 2500},
	{ID: "brigade", Name: "Brigade", Text: "Win a day in a crew of 3.", Figure: "crew", Need: 3},
	{ID: "come-on-over", Name: "Come On Over", Text: "Phone 10 parties to come early.", Figure: "calls", Need: 10},
	{ID: "eureka", Name: "Eureka", Text: "Research a tile, with your crew.", Figure: "researched", Need: 1},
	{ID: "test-kitchen", Name: "Test Kitchen", Text: "Research 15 tiles, with your crew.", Figure: "researched", Need: 15},
	{ID: "rave-reviews", Name: "Rave Reviews", Text: "Earn 100 research by quick, fresh service.", Figure: "praise", Need: 100},
	{ID: "long-way-round", Name: "The Long Way Round", Text: "Have 12 bought belts on the floor at once.", Figure: "belts", Need: 12},
	{ID: "hands-free", Name: "Hands Free", Text: "Have machines chop, mix or wash 100 things.", Figure: "machine-made", Need: 100, Ware: "neon-burger"},
	{ID: "air-mail", Name: "Air Mail", Text: "Have flingers lob 25 things.", Figure: "flung", Need: 25},
	{ID: "rising-star", Name: "Rising Star", Text: "Earn a star.", Figure: "stars", Need: 1},
	{ID: "constellation", Name: "Constellation", Text: "Earn 10 stars.", Figure: "stars", Need: 10, Hat: look.TallToque},
	{ID: "full-hand", Name: "Full Hand", Text: "Have 4 cards in force at once.", Figure: "cards", Need: 4},
	{ID: "new-premises", Name: "New Premises", Text: "Win a day on a generated floor.", Figure: "days-away", Need: 1},
	{ID: "grand-hall", Name: "Grand Hall", Text: "Win 5 days on large generated floors.", Figure: "days-large", Need: 5},
	{ID: "double-figures", Name: "Double Figures", Text: "Win day 10.", Figure: "best-day", Need: 10, Ware: "golden-spatula"},
	{ID: "kitchen-closed", Name: "Kitchen Closed", Text: "Lose a run. Everybody does.", Figure: "runs-lost", Need: 1},
	{ID: "talk-of-the-town", Name: "Talk of the Town", Text: "Win a run.", Figure: RunsWon, Need: 1, Hat: look.Laurel, Ware: trophy},
}

// Achievements lists them. The list is shared, so nobody may change it.
func Achievements() []Achievement { return achievements }

// Side is that of its figure.
func (a Achievement) Side() Side { return byID[a.Figure].Side }

// Progress is from 0 to Need.
func (a Achievement) Progress(f Figures) int64 { return min(f[a.Figure], a.Need) }

// Reward names what it gives, or is empty.
func (a Achievement) Reward() string {
	var names []string
	if a.Hat != look.Bareheaded {
		names = append(names, strings.ToLower(a.Hat.Name()))
	}
	if a.Ware != "" {
		names = append(names, strings.ReplaceAll(string(a.Ware), "-", " "))
	}
	return strings.Join(names, " and ")
}

// Giving finds the achievement that gives a hat.
func Giving(hat look.Hat) (Achievement, bool) {
	if i := slices.IndexFunc(achievements, func(a Achievement) bool { return a.Hat == hat }); i >= 0 && hat.Reward() {
		return achievements[i], true
	}
	return Achievement{}, false
}

// Keepsakes is what a player has earned at any bar, so every other takes it on trust.
type Keepsakes struct {
	Hats    look.Wardrobe `cbor:"1,keyasint,omitempty"`
	Unlocks state.Unlocks `cbor:"2,keyasint,omitempty"`
	Wins    int64         `cbor:"3,keyasint,omitempty"` // of runs; each is a trophy in their own bar
}

// KeepsakesOf is what some figures and achievements give.
func KeepsakesOf(f Figures, earned func(AchievementID) bool) Keepsakes {
	k := Keepsakes{Wins: f[RunsWon]}
	for _, a := range achievements {
		if !earned(a.ID) {
			continue
		}
		if a.Hat.Reward() {
			k.Hats = k.Hats.With(a.Hat)
		}
		if ware, gives := shop.Find(a.Ware); gives {
			k.Unlocks = k.Unlocks.With(ware.Number)
		}
	}
	return k
}

// Known reports whether the bar has been shown them all.
func (k Keepsakes) Known(w *state.World, who state.ID) bool {
	p, here := w.Pockets.Get(who)
	return (!here || k.Hats&^p.Hats == 0 && k.Unlocks&^p.Unlocks == 0) && !k.adorns(w, who)
}

func (k Keepsakes) adorns(w *state.World, who state.ID) bool {
	return who == w.Door().Owner && min(k.Wins, Most) > w.Trophies.At(state.Lounge).Brought
}

// Show gives them to a player in this bar.
func (k Keepsakes) Show(w *state.World, who state.ID) {
	w.Pockets.Edit(who, func(p *state.Pockets) { p.Hats, p.Unlocks = p.Hats|k.Hats, p.Unlocks|k.Unlocks })
	if t := w.Trophies.At(state.Lounge); k.adorns(w, who) {
		t.Brought = min(k.Wins, Most)
		w.Trophies.Put(state.Lounge, t)
	}
}
