package wire

import (
	"github.com/klauspost/compress/zstd"

	"nightcap/game/table"
	"nightcap/net/peer"
)

// Neither set of options can be refused: both are constant and covered by every test.
var (
	packer, _   = zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderCRC(false))
	unpacker, _ = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(peer.MaxToGuest))
)

// Encode writes the message, and compresses one that would fill a packet. What is too large to be sent stays so.
func (u Update) Encode() []byte { return pack(table.Encode(u)) }

func pack(data []byte) []byte {
	if len(data) <= peer.MaxLatest || len(data) > peer.MaxToGuest {
		return data
	}
	return table.Encode(Update{Packed: packer.EncodeAll(data, nil)})
}

// DecodeUpdate reads the message. It unpacks no more than peer.MaxToGuest bytes, and only once.
func DecodeUpdate(data []byte) (Update, error) {
	u, err := table.Decode[Update](data)
	if err != nil || u.Packed == nil {
		return u, err
	}
	if data, err = unpacker.DecodeAll(u.Packed, nil); err != nil {
		return Update{}, err
	}
	return table.Decode[Update](data)
}
