package barfile

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"nightcap/game/state"
)

func TestGeneratedFloorsPass(t *testing.T) {
	for _, prefix := range []string{"small-floor:", "floor:", "large-floor:"} {
		for seed := range 1000 {
			var out strings.Builder
			if name := fmt.Sprint(prefix, seed); Check(name, &out) != nil {
				t.Errorf("%s:\n%s", name, &out)
			}
		}
	}
}

func TestEachGeneratedFloorHasItsOwnSave(t *testing.T) {
	slots := map[string]string{}
	for _, name := range []string{"floor:", "floor:a", "small-floor:a", "large-floor:a", "floor:a:b", "floor:../../x", "floor:居酒屋", "floor:\xff", "floor:" + strings.Repeat("é", 1<<16)} {
		b := open(t, name, nil)
		if other, used := slots[b.Slot]; used || len(b.Slot) > 40 || strings.ContainsAny(b.Slot, `./\:`) || !b.BuiltIn() {
			t.Errorf("%.20q has the slot %q, as has %q, or is not built in", name, b.Slot, other)
		}
		slots[b.Slot] = name
	}
	for _, name := range []string{" FLOOR : A\r\n", "Medium-Floor:a"} {
		if !reflect.DeepEqual(open(t, name, nil), open(t, "floor:a", nil)) {
			t.Errorf("%q is another floor than floor:a", name)
		}
	}
	_, err := Open("huge-floor:a", nil)
	refused(t, err, "floor:SEED")
}

func TestAGeneratedFloorIsExportedAsItIs(t *testing.T) {
	f, err := Generated(state.Site{Seed: "plum", Size: state.Large})
	must(t, err)
	if !reflect.DeepEqual(f, open(t, "large-floor:plum", nil).File) || len(f.Menu) == 0 || f.Regulars[0].Drink == "" {
		t.Error("the site and its name give different floors, or there is nothing to drink")
	}
	roundTrip(t, t.TempDir(), f, nil)
}
