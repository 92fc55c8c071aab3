package bar

// Shift is how a run's floor differs from the bar's.
type Shift struct {
	Remove []Tag   `toml:"remove" cbor:"1,keyasint,omitempty"` // the pieces and areas that answer to these
	Places []Place `toml:"place" cbor:"2,keyasint,omitempty"`
	// Each of these that is given takes the place of the bar's whole list.
	Rooms  []Room  `toml:"room" cbor:"3,keyasint,omitempty"`
	Walls  []Wall  `toml:"wall" cbor:"4,keyasint,omitempty"`
	Lights []Light `toml:"light" cbor:"5,keyasint,omitempty"`
}

// Over is the run's building, given the bar's.
func (s Shift) Over(shell Shell) Shell {
	if len(s.Rooms) > 0 {
		shell.Rooms = s.Rooms
	}
	if len(s.Walls) > 0 {
		shell.Walls = s.Walls
	}
	if len(s.Lights) > 0 {
		shell.Lights = s.Lights
	}
	return shell
}
