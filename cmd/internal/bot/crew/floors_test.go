package crew_test

import (
	"fmt"
	"testing"

	"nightcap/cmd/internal/barfile"
	"nightcap/game/state"
	"nightcap/game/world"
)

func TestABotWinsTheFirstDayOnGeneratedFloors(t *testing.T) {
	for seed := range 50 {
		site := state.Site{Seed: fmt.Sprint(seed), Size: state.Small + state.Size(seed%3)}
		t.Run(fmt.Sprint(site.Size, "-", seed), func(t *testing.T) {
			f, err := barfile.Generated(site)
			if err != nil {
				t.Fatal(err)
			}
			win(t, world.Open(f, uint64(seed)), 1, 1, nil)
		})
	}
}
