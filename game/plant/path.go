package plant

import (
	"math"

	"nightcap/game/bar"
	"nightcap/game/space"
)

// Point is where a cell is, or a place between two.
func (r *Run) Point(cell float32) space.Vec {
	if r.Closed && cell >= float32(r.Cells)-0.5 {
		cell -= float32(r.Cells)
	}
	t := r.TileAt(int32(cell + 0.5))
	return t.point(t.Bend, cell-float32(t.First))
}

// Entry is the way of a good that comes in by an inlet: from that one's last cell at -1, through this tile's own.
func (t *Tile) Entry(from Side, cell float32) space.Vec {
	if cell >= 0 {
		return t.point(from, cell)
	}
	in := t.Inlets[from]
	start := in.Run.Point(float32(in.End() - 1))
	return start.Add(t.point(from, 0).Sub(start).Mul(max(0, 1+cell)))
}

// point goes straight across, or from a side, round a quarter of a circle.
func (t *Tile) point(from Side, cell float32) space.Vec {
	const half = bar.Tile / 2
	share := max(0, min(1, (cell+0.5)/Cells))
	if from != Left && from != Right {
		return t.middle.Add(space.Lift(t.ahead.Mul((share-0.5)*bar.Tile), 0))
	}
	side := space.Spot{t.ahead[1], -t.ahead[0]}
	if from == Right {
		side = side.Mul(-1)
	}
	sin, cos := math.Sincos(float64(share) * math.Pi / 2)
	return t.middle.Add(space.Lift(t.ahead.Mul(half*float32(1-cos)).Add(side.Mul(half*float32(1-sin))), 0))
}
