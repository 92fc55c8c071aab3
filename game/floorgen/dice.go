package floorgen

import "slices"

// dice is a SplitMix64 sequence. A library's could change with its version, and every floor with it.
type dice uint64

func (d *dice) next() uint64 {
	*d += 0x9E3779B97F4A7C15
	n := uint64(*d)
	n = (n ^ n>>30) * 0xBF58476D1CE4E5B9
	n = (n ^ n>>27) * 0x94D049BB133111EB
	return n ^ n>>31
}

func (d *dice) below(n int) int { return int(d.next() % uint64(n)) }

func (d *dice) toss() bool { return d.below(2) == 0 }

func pick[T any](d *dice, choices ...T) T { return choices[d.below(len(choices))] }

// deck deals its cards in a shuffled order, over and over, so that no two alike come close together.
type deck[T any] struct {
	cards []T
	dealt int
}

func shuffled[T any](d *dice, lists ...[]T) *deck[T] {
	cards := slices.Concat(lists...)
	for i := len(cards) - 1; i > 0; i-- {
		j := d.below(i + 1)
		cards[i], cards[j] = cards[j], cards[i]
	}
	return &deck[T]{cards: cards}
}

func (d *deck[T]) deal() T {
	d.dealt++
	return d.cards[(d.dealt-1)%len(d.cards)]
}
