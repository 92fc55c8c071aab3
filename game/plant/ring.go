package plant

import "slices"

// Ring is runs that all lead to each other. It keeps a cell free, or else each would wait for the next for ever.
type Ring struct {
	Runs []*Run
	Room int32
}

// findRings is Kosaraju's search for strongly connected components.
func findRings(runs []*Run) {
	seen := map[*Run]bool{}
	var order []*Run
	var ahead func(*Run)
	ahead = func(r *Run) {
		if seen[r] {
			return
		}
		seen[r] = true
		for _, out := range r.Outlets {
			if out.Tile != nil {
				ahead(out.Tile.Run)
			}
		}
		order = append(order, r)
	}
	for _, r := range runs {
		ahead(r)
	}
	for _, r := range slices.Backward(order) {
		if r.Ring != nil {
			continue
		}
		r.Ring = &Ring{Runs: []*Run{r}, Room: r.Cells - 1}
		for i := 0; i < len(r.Ring.Runs); i++ {
			r.Ring.gather(r.Ring.Runs[i])
		}
	}
	for _, r := range runs {
		if len(r.Ring.Runs) == 1 {
			r.Ring = nil
		}
	}
}

// gather adds the runs that feed one and are in no ring yet.
func (ring *Ring) gather(r *Run) {
	for _, t := range r.Tiles {
		for _, in := range t.Inlets {
			if in != nil && in.Run.Ring == nil {
				in.Run.Ring, ring.Runs, ring.Room = ring, append(ring.Runs, in.Run), ring.Room+in.Run.Cells
			}
		}
	}
}
