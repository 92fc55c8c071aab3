package settings

import (
	"math"
	"slices"
)

// Group is a page of settings.
type Group string

// The groups.
const (
	Game     Group = "Game"
	Picture  Group = "Picture"
	Sound    Group = "Sound"
	Network  Group = "Network"
	Bindings Group = "Keys"
)

// Option is one setting other than a key: a Flag, a Consent or a Number, which points into the settings.
type Option struct {
	Group       Group
	Name, Label string
	Detail      string
	Flag        *bool
	Consent     *Consent

	Number            *float64
	Least, Most, Step float64
	Unit              string // "%" shows a share as so many in a hundred
	Zero              string // if set, 0 is allowed too, and means this
}

// Options lists them.
func (s *Settings) Options() []Option {
	volume := func(name, label string, n *float64) Option {
		return Option{Group: Sound, Name: name, Label: label, Number: n, Most: 1, Step: 0.05, Unit: "%"}
	}
	return []Option{
		{Group: Game, Name: "mouse_speed", Label: "Mouse speed", Number: &s.MouseSpeed, Least: 0.2, Most: 3, Step: 0.1, Unit: "%"},
		{Group: Game, Name: "invert_x", Label: "Invert left and right", Flag: &s.InvertX},
		{Group: Game, Name: "invert_y", Label: "Invert up and down", Flag: &s.InvertY},
		{Group: Game, Name: "reduced_motion", Label: "Reduced motion", Flag: &s.ReducedMotion},
		{Group: Picture, Name: "fullscreen", Label: "Fullscreen", Flag: &s.Fullscreen},
		{Group: Picture, Name: "frame_cap", Label: "Frame cap", Number: &s.FrameCap, Least: 30, Most: 240, Step: 30, Unit: " a second", Zero: "None"},
		{Group: Picture, Name: "render_scale", Label: "Render scale", Number: &s.RenderScale, Least: 0.5, Most: 1, Step: 0.1, Unit: "%", Zero: "Automatic"},
		{Group: Picture, Name: "field_of_view", Label: "Field of view", Number: &s.FOV, Least: 40, Most: 90, Step: 2, Unit: "°"},
		{Group: Picture, Name: "interface_size", Label: "Interface size", Number: &s.InterfaceSize, Least: 0.75, Most: 1.5, Step: 0.125, Unit: "%"},
		volume("master", "Everything", &s.Volume.Master),
		volume("music", "Jukebox", &s.Volume.Music),
		volume("effects", "Effects", &s.Volume.Effects),
		volume("voices", "Voices", &s.Volume.Voices),
		volume("ambience", "Rain and crowd", &s.Volume.Ambience),
		{Group: Network, Name: "stand_in", Label: "Stand in as host", Detail: "Keep a friend's bar going, and relay for its guests", Consent: &s.StandIn},
		{Group: Network, Name: "hide_address", Label: "Hide my address", Detail: "Needs your own TURN server. From the next visit", Flag: &s.HideAddress},
	}
}

// Allows reports whether a number is one that the option can have.
func (o Option) Allows(n float64) bool { return n >= o.Least && n <= o.Most || n == 0 && o.Zero != "" }

// Slide sets a number to the step nearest to a share of its range.
func (o Option) Slide(share float64) {
	steps := math.Round(max(0, min(1, share)) * (o.Most - o.Least) / o.Step)
	*o.Number = math.Round((o.Least+steps*o.Step)*1000) / 1000
}

// Share is how far through its range a number is.
func (o Option) Share() float64 { return (*o.Number - o.Least) / (o.Most - o.Least) }

// Nudge flips a flag, goes round the answers, or moves a number by steps. Zero lies beyond both ends.
func (o Option) Nudge(by int) {
	if o.Flag != nil {
		*o.Flag = !*o.Flag
		return
	}
	if answers := []Consent{Ask, Yes, No}; o.Consent != nil {
		*o.Consent = answers[(slices.Index(answers, o.Consent.Plain())+by+len(answers))%len(answers)]
		return
	}
	switch share := o.Share(); {
	case o.Zero != "" && *o.Number == 0:
		o.Slide(float64(-by))
	case o.Zero != "" && (by < 0 && share <= 0 || by > 0 && share >= 1):
		*o.Number = 0
	default:
		o.Slide(share + float64(by)*o.Step/(o.Most-o.Least))
	}
}
