package look

// Hat is one of the hats, or none. Their numbers are saved, so new ones go at the end.
type Hat uint8

// The hats.
const (
	Bareheaded Hat = iota
	Beanie
	FlatCap
	Beret
	PartyHat
	BucketHat
	Bowler
	Fedora
	Sailor
	ChefsHat
	CatEars
	FlowerCrown
	Frog
	TopHat
	Wizard
	Crown
	TallToque
	BurgerHat
	Colander
	Laurel
	// Hats counts them, with Bareheaded.
	Hats
)

type hatTag struct {
	name  string
	price int32
}

func (h Hat) tag() hatTag {
	return [Hats]hatTag{
		Bareheaded: {"None", 0}, Beanie: {"Beanie", 0}, FlatCap: {"Flat cap", 0}, Beret: {"Beret", 0}, PartyHat: {"Party hat", 0},
		BucketHat: {"Bucket hat", 0}, Bowler: {"Bowler", 6}, Fedora: {"Fedora", 8}, Sailor: {"Sailor's cap", 8},
		ChefsHat: {"Chef's hat", 10}, CatEars: {"Cat ears", 12}, FlowerCrown: {"Flower crown", 12}, Frog: {"Frog", 15},
		TopHat: {"Top hat", 20}, Wizard: {"Wizard's hat", 25}, Crown: {"Crown", 40},
		TallToque: {"Tall toque", 0}, BurgerHat: {"Burger hat", 0}, Colander: {"Colander", 0}, Laurel: {"Laurel", 0},
	}[h%Hats]
}

// Name is what the hat stand calls it.
func (h Hat) Name() string { return h.tag().name }

// Price is in coins.
func (h Hat) Price() int32 { return h.tag().price }

// Reward reports whether only an achievement gives it.
func (h Hat) Reward() bool { return h >= TallToque && h <= Laurel }

// Wardrobe is the set of hats that someone has bought or earned.
type Wardrobe uint32

// With adds one.
func (w Wardrobe) With(h Hat) Wardrobe { return w | 1<<h }

// Has reports whether a hat can be worn: it is free, or has been bought or earned.
func (w Wardrobe) Has(h Hat) bool { return h.Price() == 0 && !h.Reward() || w == w.With(h) }
