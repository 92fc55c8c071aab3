// Command bots plays runs with crews of bots, and prints how hard each day was. It is for tuning demand.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"strings"
	"sync"

	"nightcap/assets"
	"nightcap/assets/model"
	"nightcap/cmd/internal/barfile"
	"nightcap/cmd/internal/bot"
	"nightcap/cmd/internal/bot/crew"
	"nightcap/game/shift"
	"nightcap/game/world"
)

func main() {
	place := flag.String("bar", assets.Lounge, "a built-in bar, or a bar file")
	crews := flag.String("workers", "1,2,4,8", "the sizes of the crews")
	seeds := flag.Int("seeds", 3, "how many runs each crew plays")
	days := flag.Int("days", shift.DaysToWin, "the last day to play")
	shop := flag.Bool("shop", true, "whether the bots use the shop; they vote either way")
	floor := flag.String("floor", "", "small, medium or large: play on a floor generated from each seed")
	trace := flag.Bool("trace", false, "write every command to standard error")
	flag.Parse()
	equip := func(b *bot.Bot, seed int) {
		if b.Prepare = bot.Vote; *shop {
			b.Prepare = bot.Shopping(bot.Wishes())
		}
		if *floor != "" {
			b.Floor = fmt.Sprint(*floor, " ", seed)
		}
		if *trace {
			b.Trace = os.Stderr
		}
	}
	if err := run(*place, *crews, *seeds, *days, equip); err != nil {
		fmt.Fprintln(os.Stderr, "bots:", err)
		os.Exit(1)
	}
}

// column is one crew's runs, by seed.
type column struct {
	workers int
	runs    [][]bot.Day
}

func run(place, crews string, seeds, days int, equip func(b *bot.Bot, seed int)) error {
	const mostSeeds, mostDays = 1000, 1000
	if seeds < 1 || seeds > mostSeeds || days < 1 || days > mostDays {
		return fmt.Errorf("give from 1 to %d seeds and from 1 to %d days", mostSeeds, mostDays)
	}
	var columns []column
	for size := range strings.SplitSeq(crews, ",") {
		n, err := strconv.Atoi(strings.TrimSpace(size))
		if err != nil || n < 1 || n > shift.MaxWorkers {
			return fmt.Errorf("%.20q is not a number of workers from 1 to %d; write a list such as 1,2,4", size, shift.MaxWorkers)
		}
		columns = append(columns, column{n, make([][]bot.Day, seeds)})
	}
	source, err := barfile.Open(place, model.NewStore(""))
	if err != nil {
		return err
	}
	var group sync.WaitGroup
	cores, errs := make(chan struct{}, runtime.GOMAXPROCS(0)), make([]error, len(columns)*seeds)
	for i := range errs {
		c, seed := columns[i/seeds], i%seeds+1
		cores <- struct{}{}
		group.Go(func() {
			if c.runs[seed-1], errs[i] = crew.Play(world.Open(source.File, uint64(seed)), c.workers, days, func(b *bot.Bot) { equip(b, seed) }); errs[i] != nil {
				errs[i] = fmt.Errorf("%d workers, seed %d: %w", c.workers, seed, errs[i])
			}
			<-cores
		})
	}
	group.Wait()
	printTable(columns, days)
	return errors.Join(errs...)
}

func printTable(columns []column, days int) {
	row := func(heading string, cell func(column) string) {
		fmt.Print("| ", heading, " |")
		for _, c := range columns {
			fmt.Print(" ", cell(c), " |")
		}
		fmt.Println()
	}
	fmt.Print("Each day: customers before cards, mean takings with tips, and the least patience in any run.\n\n")
	row("Workers", func(c column) string { return strconv.Itoa(c.workers) })
	row("---", func(column) string { return "---" })
	for day := 1; day <= days; day++ {
		row(fmt.Sprint("Day ", day), func(c column) string { return c.day(day) })
	}
	row("Days won, by seed", column.survived)
}

func (c column) day(day int) string {
	played, takings, least := 0, 0, 1.0
	for _, run := range c.runs {
		if len(run) >= day {
			d := run[day-1]
			played, takings, least = played+1, takings+d.Takings+d.Tips, min(least, d.Patience)
		}
	}
	if played == 0 {
		return ""
	}
	return fmt.Sprintf("%d, %d, %.0f%%", shift.Customers(int32(day), c.workers), takings/played, 100*least)
}

func (c column) survived() string {
	var cells []string
	for _, run := range c.runs {
		if n := len(run); n > 0 && run[n-1].Lost != "" {
			cells = append(cells, fmt.Sprintf("%d (%s)", n-1, run[n-1].Lost))
		} else {
			cells = append(cells, strconv.Itoa(n))
		}
	}
	return strings.Join(cells, ", ")
}
