package cache

import (
	"encoding/binary"
	"hash/crc32"
	"iter"

	"regolith/engine/wire"
)

// record is stored as the length of its body, the body, and the body's CRC-32.
type record struct {
	key    Key
	number uint64
	value  []byte
}

const (
	numberSize = 8
	headSize   = len(Key{}) + numberSize
)

func (r record) encode() []byte {
	body := append(binary.LittleEndian.AppendUint64(r.key[:], r.number), r.value...)
	return wire.AppendInt(wire.AppendBytes(nil, body), int(crc32.ChecksumIEEE(body)))
}

// records yields those of a file, up to the first that is not whole.
func records(data []byte) iter.Seq[record] {
	return func(yield func(record) bool) {
		for in := wire.NewReader(data); in.Len() > 0; {
			body, sum := in.Bytes(), in.Int()
			if in.Err() != nil || len(body) < headSize || sum != int(crc32.ChecksumIEEE(body)) {
				return
			}
			if !yield(record{key: Key(body), number: binary.LittleEndian.Uint64(body[len(Key{}):]), value: body[headSize:]}) {
				return
			}
		}
	}
}
