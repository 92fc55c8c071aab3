package crew_test

import (
	"flag"
	"fmt"
	"testing"

	"nightcap/cmd/internal/barfile"
	"nightcap/game/state"
	"nightcap/game/world"
)

var floors = flag.Int("floors", 9, "on how many generated floors a bot plays the first day")

func TestABotWinsTheFirstDayOnGeneratedFloors(t *testing.T) {
	for seed := range *floors {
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
