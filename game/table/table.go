// Package table keeps shared state as plain records in typed tables. Its one mechanism diffs, snapshots and restores
// them all, so a feature adds a record and its rules, and no network or save code.
package table

import (
	"bytes"
	"cmp"
	"iter"
	"maps"
	"slices"
)

// Tag names a table in updates and saves. It is never changed or reused.
type Tag uint8

// Audience says who is sent a table.
type Audience uint8

const (
	// Everyone sees the table.
	Everyone Audience = iota
	// Owner is the one player whose id is a record's key.
	Owner
	// Heir is only whoever takes over as host.
	Heir
	// Nobody is sent what a stand-in has no use for.
	Nobody
)

// Lifetime says whether a table outlasts the night.
type Lifetime bool

// A table is saved or it is not.
const (
	Saved     Lifetime = true
	Transient Lifetime = false
)

// Info is what a table declares about itself.
type Info struct {
	Tag      Tag
	Audience Audience
	Lifetime Lifetime
}

type row[K ~string, V any] struct {
	key     K
	value   V
	deleted bool
}

// Table holds records by key, in key order. A record's slices and maps are shared: replace them, never change them.
type Table[K ~string, V any] struct {
	info     Info
	byKey    map[K]*row[K, V]
	rows     []*row[K, V]
	readers  int // running loops, which must go on seeing the rows that they started with
	changed  map[K]struct{}
	revision uint64
	watch    func(key K, before, after *V)
	after    V // what watch is shown, kept here so that a write allocates nothing
}

// New adds a table to the set.
func New[K ~string, V any](set *Set, info Info) *Table[K, V] {
	t := &Table[K, V]{info: info, byKey: map[K]*row[K, V]{}, changed: map[K]struct{}{}}
	set.add(t)
	return t
}

// Watch has f called before every write, with nil for a record that is missing. It is for keeping an index.
func (t *Table[K, V]) Watch(f func(key K, before, after *V)) { t.watch = f }

// Get returns the record under key.
func (t *Table[K, V]) Get(key K) (value V, ok bool) {
	if r := t.byKey[key]; r != nil {
		return r.value, true
	}
	return value, false
}

// At returns the record under key, or a zero one.
func (t *Table[K, V]) At(key K) V {
	value, _ := t.Get(key)
	return value
}

// Has reports whether there is a record under key.
func (t *Table[K, V]) Has(key K) bool { return t.byKey[key] != nil }

// Len counts the records.
func (t *Table[K, V]) Len() int { return len(t.rows) }

// Revision grows with every Put and Delete, so a cache can tell that it is stale.
func (t *Table[K, V]) Revision() uint64 { return t.revision }

// Put writes a record and has it sent.
func (t *Table[K, V]) Put(key K, value V) {
	t.Stream(key, value)
	t.touch(key)
}

// Stream writes a record without having it sent. It is for a value that changes every tick and travels some cheaper
// way until it settles, when it must be Put.
func (t *Table[K, V]) Stream(key K, value V) {
	r := t.byKey[key]
	if t.watch != nil {
		var before *V
		if t.after = value; r != nil {
			before = &r.value
		}
		t.watch(key, before, &t.after)
	}
	if r == nil {
		r = &row[K, V]{key: key}
		t.byKey[key] = r
		t.rows = slices.Insert(t.ownRows(), t.position(key), r)
	}
	r.value = value
}

// Edit changes the record under key, if there is one.
func (t *Table[K, V]) Edit(key K, change func(*V)) {
	if value, ok := t.Get(key); ok {
		change(&value)
		t.Put(key, value)
	}
}

// Become makes the table hold just these records, and writes only those that differ.
func (t *Table[K, V]) Become(records map[K]V) {
	for key := range t.All() {
		if _, stays := records[key]; !stays {
			t.Delete(key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(records)) {
		if before, had := t.Get(key); !had || !Same(before, records[key]) {
			t.Put(key, records[key])
		}
	}
}

// Same reports whether two records would be sent and saved alike.
func Same[V any](a, b V) bool { return bytes.Equal(Encode(a), Encode(b)) }

// Delete removes the record under key, if there is one.
func (t *Table[K, V]) Delete(key K) {
	r := t.byKey[key]
	if r == nil {
		return
	}
	if t.watch != nil {
		t.watch(key, &r.value, nil)
	}
	at := t.position(key)
	t.rows = slices.Delete(t.ownRows(), at, at+1)
	delete(t.byKey, key)
	r.deleted = true
	t.touch(key)
}

// All yields the records in key order. The loop may write to the table; it does not see records added meanwhile.
func (t *Table[K, V]) All() iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		t.readers++
		for _, r := range t.rows {
			if !r.deleted && !yield(r.key, r.value) {
				break
			}
		}
		t.readers--
	}
}

// Values lists the records in key order.
func (t *Table[K, V]) Values() (values []V) {
	for _, r := range t.rows {
		values = append(values, r.value)
	}
	return values
}

func (t *Table[K, V]) touch(key K) {
	t.changed[key] = struct{}{}
	t.revision++
}

func (t *Table[K, V]) ownRows() []*row[K, V] {
	if t.readers > 0 {
		return slices.Clone(t.rows)
	}
	return t.rows
}

func (t *Table[K, V]) position(key K) int {
	at, _ := slices.BinarySearchFunc(t.rows, key, func(r *row[K, V], key K) int { return cmp.Compare(r.key, key) })
	return at
}
