package save

import (
	"crypto/sha256"
	"errors"

	"nightcap/game/table"
	"nightcap/game/world"
)

// Format grows whenever an older game could not open a save whole, such as when a saved table is added.
const Format = 2

// ErrNewer refuses a save, which is left as it is.
var ErrNewer = errors.New("it was saved by a newer Nightcap; update the game, or choose another folder with --data")

var errDamaged = errors.New("damaged")

// envelope is the same in every format, so that any game can tell a newer save from a damaged one.
type envelope struct {
	Format uint8  `cbor:"1,keyasint"`
	Sum    []byte `cbor:"2,keyasint"`
	Body   []byte `cbor:"3,keyasint"`
}

func (e envelope) sum() []byte {
	sum := sha256.Sum256(append([]byte{e.Format}, e.Body...))
	return sum[:]
}

func encode(format uint8, s world.Save) []byte {
	e := envelope{Format: format, Body: table.Encode(s)}
	e.Sum = e.sum()
	return table.Encode(e)
}

func decode(data []byte) (world.Save, error) {
	e, err := table.Decode[envelope](data)
	if err != nil || string(e.Sum) != string(e.sum()) {
		return world.Save{}, errDamaged
	}
	if e.Format > Format {
		return world.Save{}, ErrNewer
	}
	return table.Decode[world.Save](e.Body)
}
