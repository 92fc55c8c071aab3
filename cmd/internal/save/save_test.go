package save

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"nightcap/assets"
	"nightcap/game/bar"
	"nightcap/game/state"
	"nightcap/game/table"
	"nightcap/game/world"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// holding is a slot whose latest save is these bytes.
func holding(t *testing.T, data []byte) (*Slot, *bar.File) {
	s := must(Open(t.TempDir(), "bar"))
	t.Cleanup(s.Close)
	if err := os.WriteFile(s.stem+latest, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return s, must(assets.Bar(assets.Lounge))
}

func TestANewerSaveIsRefusedUntouched(t *testing.T) {
	newer := encode(Format+1, world.Save{})
	s, lounge := holding(t, newer)
	if _, _, err := s.Load(lounge); !errors.Is(err, ErrNewer) {
		t.Fatal("got", err)
	}
	if !bytes.Equal(must(os.ReadFile(s.stem+latest)), newer) {
		t.Fatal("it was changed")
	}
}

func TestAnyDamageIsNoticed(t *testing.T) {
	whole := encode(Format, world.Keep(world.Open(must(assets.Bar(assets.Lounge)), 1)))
	for at := range whole {
		flipped := bytes.Clone(whole)
		flipped[at] ^= 1 << (at % 8)
		for _, data := range [][]byte{whole[:at], flipped} {
			if _, err := decode(data); !errors.Is(err, errDamaged) {
				t.Fatalf("damage at byte %d: %v", at, err)
			}
		}
	}
}

// Each file in testdata is a busy night as one format stored it.
func TestEveryFormatOpensWhole(t *testing.T) {
	paths := must(filepath.Glob("testdata/*.save"))
	if len(paths) != Format {
		t.Fatalf("there are %d saves for %d formats", len(paths), Format)
	}
	for _, path := range paths {
		data := must(os.ReadFile(path))
		stored, w := must(decode(data)), state.New()
		if err := w.Restore(stored.Records); err != nil {
			t.Fatal(path, err)
		}
		slices.SortStableFunc(stored.Records, func(a, b table.Change) int { return cmp.Compare(a.Table, b.Table) })
		again := w.Snapshot(table.ForSave)
		slices.SortStableFunc(again, func(a, b table.Change) int { return cmp.Compare(a.Table, b.Table) })
		run, goods := w.Run(), w.Goods.Len()
		if !bytes.Equal(table.Encode(again), table.Encode(stored.Records)) {
			t.Error(path, "has records or fields that are dropped")
		}
		s, lounge := holding(t, data)
		w, notice, err := s.Load(lounge)
		if err != nil || notice != "" || len(w.Journals.At("p1")) == 0 || w.Pockets.At("p1").Coins != 12 || !w.Holds.Has("p1") {
			t.Error(path, "did not open as it was left:", notice, err)
		}
		if w.Run() != run || w.Goods.Len() != goods || w.Running() != w.Pieces.Has("hob-1") {
			t.Error(path, "has lost some of its run")
		}
	}
}
