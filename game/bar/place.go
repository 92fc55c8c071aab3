package bar

import (
	"fmt"
	"regexp"
	"slices"
	"unicode/utf8"
)

// Limits on one place.
const (
	MaxID   = 80 // characters, and of a tag too
	MaxTags = 32
	MaxText = 80
)

var (
	validID    = regexp.MustCompile(`^[\pL\pM\pN_.-]+$`)
	reservedID = regexp.MustCompile(`^((p|glass-)\d+|house|entrance)$`)
)

// ValidID reports whether a word can name a thing.
func ValidID(id string) bool { return utf8.RuneCountInString(id) <= MaxID && validID.MatchString(id) }

func checkID(id string) error {
	switch {
	case !ValidID(id):
		return fmt.Errorf("%.90q cannot be an id; use up to %d letters, digits and dashes, as in id = \"chair-1\"", id, MaxID)
	case reservedID.MatchString(id):
		return fmt.Errorf("%q cannot be an id, since the game uses it; choose one unlike house, entrance, p1 and glass-1", id)
	}
	return nil
}

// Check says what is wrong with a place by itself, or nil.
func (p Place) Check() error {
	if err := checkID(p.ID); err != nil {
		return err
	}
	return first(p.check)
}

func (p Place) check(at Site) {
	Stance{p.At, p.Heading}.check(at.Key("at"))
	at.Key("height").inRange(p.Height)
	if len(p.Tags) > MaxTags || slices.ContainsFunc(p.Tags, func(t Tag) bool { return !ValidID(string(t)) }) || p.To != "" && !ValidID(string(p.To)) {
		at.Key("tags").Sayf("a tag is letters, digits and dashes, and a piece has at most %d; correct its tags", MaxTags)
	}
	if utf8.RuneCountInString(p.Text) > MaxText {
		at.Key("text").Sayf("its text is longer than %d characters; shorten it", MaxText)
	}
	p.checkSettings(at)
}

// Aloft reports whether a piece that is sat, ridden or walked on is further from the floor than a step.
func (p Piece) Aloft() bool {
	const step = 0.25 // metres
	f := &p.Furniture
	return (len(f.Seats) > 0 || f.Ride > 0 || f.Device == Plate || f.Device == Pad) && max(p.Height, -p.Height) > step
}
