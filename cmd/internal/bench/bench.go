// Package bench times the game on this computer.
package bench

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"maps"
	"math"
	"runtime"
	"slices"
	"text/tabwriter"
	"time"

	"nightcap/cmd/internal/crowd"
	"nightcap/cmd/internal/settings"
	"nightcap/cmd/internal/window"
	"nightcap/render/geometry"
)

// Scene is what is timed.
type Scene string

// The scenes.
const (
	Lounge  Scene = "lounge"
	Service Scene = "service"
	Factory Scene = "factory"
)

var scenes = map[Scene]func(people int) (*crowd.Crowd, error){Lounge: crowd.New, Service: crowd.Service, Factory: crowd.Factory}

// Scenes lists them.
func Scenes() []Scene { return slices.Sorted(maps.Keys(scenes)) }

// Options says what to time.
type Options struct {
	Scene    Scene
	People   int
	Size     image.Point
	Renderer settings.Renderer
	Headless bool
	JSON     bool
	Launched time.Time
}

// Result is in milliseconds and megabytes.
type Result struct {
	Scene          Scene             `json:"scene"`
	People         int               `json:"people"`
	Size           string            `json:"size"`
	Renderer       settings.Renderer `json:"renderer"`
	Window         bool              `json:"window"`       // whether frames were presented too
	Scale          float64           `json:"render_scale"` // the lowest of any frame that counts
	Frame          float64           `json:"frame_ms"`
	FrameP99       float64           `json:"frame_p99_ms"`
	FirstFrame     float64           `json:"first_frame_ms"`
	Geometry       float64           `json:"geometry_ms"`
	GeometryAllocs uint64            `json:"geometry_allocs"`
	Step           float64           `json:"step_ms"`
	StepLongest    float64           `json:"step_longest_ms"`
	StepTenfold    float64           `json:"step_tenfold_ms,omitempty"`
	Traffic        float64           `json:"bytes_per_second,omitempty"`
	Memory         float64           `json:"memory_mb"`
}

// Run times the lounge with a crowd in it, in a window if one can be opened.
func Run(ctx context.Context, out io.Writer, o Options) error {
	c, err := scenes[o.Scene](o.People)
	if err != nil {
		return err
	}
	r := Result{Scene: o.Scene, People: o.People, Size: fmt.Sprintf("%dx%d", o.Size.X, o.Size.Y), Renderer: settings.CPU}
	f := &film{ctx: ctx, Options: o, crowd: c, scale: 1}
	if !o.Headless {
		r.Renderer, err = f.inWindow()
		r.Window = !errors.Is(err, window.ErrNoDisplay)
	}
	if !r.Window {
		if o.Renderer == settings.GPU {
			return errors.New("the gpu renderer needs a window; run on a desktop without --headless, or use --renderer cpu")
		}
		r.Renderer, err = settings.CPU, f.offscreen()
	}
	if err != nil {
		return err
	}
	r.Scale = math.Round(100*f.scale) / 100
	slices.Sort(f.times)
	r.Frame, r.FrameP99, r.FirstFrame = ms(f.times[len(f.times)/2]), ms(f.times[len(f.times)*99/100]), ms(f.first)
	r.Geometry, r.GeometryAllocs = f.geometry()
	r.Memory = math.Round(float64(peakMemory()) / (1 << 20))
	if err := r.timeRules(c); err != nil {
		return err
	}
	if o.JSON {
		return json.NewEncoder(out).Encode(r)
	}
	return r.print(out)
}

func (r *Result) timeRules(c *crowd.Crowd) error {
	if r.Scene != Lounge {
		t := run(c)
		r.Step, r.StepLongest, r.Traffic = t.mean, t.longest, t.traffic
		return nil
	}
	one, err := step(1)
	ten, errTen := step(10)
	r.Step, r.StepLongest, r.StepTenfold = one.mean, one.longest, ten.mean
	return errors.Join(err, errTen)
}

func ms(d time.Duration) float64 { return math.Round(d.Seconds()*1e6) / 1e3 }

// geometry times the geometry stage alone, and counts what it allocates in a frame.
func (f *film) geometry() (float64, uint64) {
	const laps = 50
	f.painter = nil // a game has one stage, so the last one makes way
	stage := geometry.NewStage()
	room, list := f.next()
	run := func() {
		for range laps {
			stage.Run(room, list, f.Size.X, f.Size.Y)
		}
	}
	run()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	start := time.Now()
	run()
	took := time.Since(start)
	runtime.ReadMemStats(&after)
	return ms(took / laps), (after.Mallocs - before.Mallocs) / laps
}

func (r Result) print(out io.Writer) error {
	where := "in a window"
	if !r.Window {
		where = "without a window, so not counting the time to present"
	}
	t := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(t, "The %s with %d people at %s, %s renderer, %s\n", r.Scene, r.People, r.Size, r.Renderer, where)
	fmt.Fprintf(t, "frame, median\t%.1f ms\t%.0f a second\n", r.Frame, 1000/r.Frame)
	fmt.Fprintf(t, "frame, 99th in 100\t%.1f ms\t\n", r.FrameP99)
	fmt.Fprintf(t, "render scale\t%.2f\tat its lowest\n", r.Scale)
	fmt.Fprintf(t, "first frame\t%.0f ms\tfrom launch\n", r.FirstFrame)
	fmt.Fprintf(t, "geometry stage\t%.2f ms\t%d allocations a frame\n", r.Geometry, r.GeometryAllocs)
	if r.Scene == Lounge {
		fmt.Fprintf(t, "step of the rules\t%.3f ms\twith %d players and %d regulars\n", r.Step, players, regulars)
		fmt.Fprintf(t, "step, tenfold\t%.3f ms\t%.1f times as long, with ten times the regulars and the room\n", r.StepTenfold, r.StepTenfold/r.Step)
	} else {
		fmt.Fprintf(t, "step of the rules\t%.3f ms\t\n", r.Step)
		fmt.Fprintf(t, "records and events\t%.0f B/s\tto each guest\n", r.Traffic)
	}
	fmt.Fprintf(t, "step, longest\t%.3f ms\tin two minutes\n", r.StepLongest)
	fmt.Fprintf(t, "memory\t%.0f MB\tat its peak\n", r.Memory)
	return t.Flush()
}
