package bot

import (
	"bytes"
	"image"
	"io"
	"testing"

	"nightcap/cmd/internal/console"
	"nightcap/cmd/internal/throng"
	"nightcap/cmd/internal/visit"
	"nightcap/game/recipe"
)

// alone is a console in the lounge, on stepped time.
func alone(t *testing.T) Console {
	must := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	network, err := throng.New(throng.Options{Dir: t.TempDir(), Seed: 1})
	must(err)
	t.Cleanup(func() { must(network.Close()) })
	me, err := network.Add()
	must(err)
	v, err := visit.Play(me.Config, "")
	must(err)
	terminal := console.NewTerminal(v, me.Config.Settings, image.Pt(1, 1))
	t.Cleanup(func() { terminal.Close(); must(v.Close()) })
	return func(command string) ([]byte, error) {
		for terminal.Type(command); !terminal.Step(); must(v.Hear()) {
			terminal.Tick()
			v.Step()
		}
		text, err := io.ReadAll(terminal.Output())
		return text[bytes.LastIndex(text, []byte(`{"ok"`)):], err
	}
}

func TestItCooksEverythingInTheBook(t *testing.T) {
	b := New(alone(t))
	c := &b.cook
	for _, dish := range recipe.Dishes() {
		// Nobody is served, so each dish has a run of its own, which is then lost.
		for _, command := range []string{"goto open-sign", "click open-sign", "ready"} {
			if err := b.Do("%s", command); err != nil {
				t.Fatal(command, err)
			}
		}
		c.look()
		if made := dish.Side && c.make(dish.Parts[0]) || !dish.Side && c.plate(dish.ID); !made || b.view.top().Dish != dish.ID {
			t.Fatalf("%s: it holds %v", dish.ID, b.view.top().parts())
		}
		if !c.empty() || b.Do("wait 220") != nil {
			t.Fatalf("%s could not be cleared away", dish.ID)
		}
	}
}
