package crew_test

import (
	"slices"
	"testing"

	"nightcap/assets"
	"nightcap/assets/model"
	"nightcap/cmd/internal/barfile"
	"nightcap/cmd/internal/bot"
	"nightcap/cmd/internal/bot/crew"
	"nightcap/game/state"
	"nightcap/game/world"
)

func lounge(t testing.TB) *state.World { return seeded(t, 1) }

func seeded(t testing.TB, seed uint64) *state.World {
	source, err := barfile.Open(assets.Lounge, model.NewStore(""))
	if err != nil {
		t.Fatal(err)
	}
	return world.Open(source.File, seed)
}

func win(t testing.TB, w *state.World, workers, lastDay int, equip func(*bot.Bot)) []bot.Day {
	t.Helper()
	days, err := crew.Play(w, workers, lastDay, equip)
	if err != nil || len(days) == 0 || days[len(days)-1].Day != lastDay || days[len(days)-1].Lost != "" {
		t.Fatalf("day %d was not won: %v, %+v", lastDay, err, days)
	}
	return days
}

func TestEightBotsShareTheFirstDay(t *testing.T) {
	t.Parallel()
	w := lounge(t)
	if day := win(t, w, 8, 1, nil)[0]; day.Patience < 0.5 || w.Shares.Len() != 8 {
		t.Errorf("%d of them worked, and patience fell to %.2f", w.Shares.Len(), day.Patience)
	}
}

func TestTheSameSeedGivesTheSameRun(t *testing.T) {
	t.Parallel()
	prepared := 0
	count := func(b *bot.Bot) { b.Prepare = func(*bot.Bot) error { prepared++; return nil } }
	first, second := win(t, lounge(t), 2, 2, count), win(t, lounge(t), 2, 2, nil)
	if !slices.Equal(first, second) || prepared != 4 {
		t.Errorf("%+v, then %+v, after %d preparations", first, second, prepared)
	}
}

func BenchmarkTwoDaysWithFour(b *testing.B) {
	for b.Loop() {
		win(b, lounge(b), 4, 2, nil)
	}
}
