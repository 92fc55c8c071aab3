package wire

import (
	"bytes"
	"errors"
	"io"

	"github.com/klauspost/compress/flate"

	"nightcap/game/table"
)

const (
	// squeezed begins a message that refers to those before it. No CBOR item begins so.
	squeezed = 0xFF
	// remembered is how many bytes back that can be, and the most that such a message holds.
	remembered = 8 << 10
)

// History is the last of the small updates on one connection. They are too short to compress by themselves, but each is
// much like those before it. Both ends keep one, and the reliable lane keeps the two alike.
type History struct{ recent []byte }

func (h *History) note(data []byte) {
	h.recent = append(h.recent, data...)
	h.recent = h.recent[max(0, len(h.recent)-remembered):]
}

// Squeeze is Encode for an update in sequence.
func (h *History) Squeeze(u Update) []byte {
	data := table.Encode(u)
	if u.You != "" || len(data) > remembered {
		return pack(data)
	}
	message := bytes.NewBuffer([]byte{squeezed})
	if err := flate.StatelessDeflate(message, data, true, h.recent); err != nil || message.Len() >= len(data) && len(h.recent) == remembered {
		return data
	}
	h.note(data)
	return message.Bytes()
}

// Expand gives the message as Encode would have written it.
func (h *History) Expand(message []byte) ([]byte, error) {
	if len(message) == 0 || message[0] != squeezed {
		return message, nil
	}
	data, err := io.ReadAll(io.LimitReader(flate.NewReaderDict(bytes.NewReader(message[1:]), h.recent), remembered+1))
	if len(data) > remembered {
		return nil, errors.New("an update is larger than it says")
	}
	h.note(data)
	return data, err
}
