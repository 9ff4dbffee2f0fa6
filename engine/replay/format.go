package replay

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/klauspost/compress/zstd"

	"regolith/engine/files"
	"regolith/engine/wire"
)

// FormatVersion is the newest layout that this program reads, and the one that it writes.
const FormatVersion = 2

// MaxBytes is the most that a replay holds, packed or unpacked.
const MaxBytes = 512 << 20

const (
	magic          = "REGOLITH"
	maxHeaderBytes = 256 << 10
)

// preamble opens the file, in little-endian order. Every version keeps this
// layout, so that an older program can tell a newer file from a damaged one.
// The header (JSON) and the body (named sections) follow, each packed with zstd.
type preamble struct {
	Magic        [len(magic)]byte
	Version      uint32
	Header, Body block
	CRC          uint32 // of the bytes before it
}

const preambleBytes = 40

// block describes one packed part of the file.
type block struct{ Packed, Unpacked, CRC uint32 }

var (
	packer = sync.OnceValue(func() *zstd.Encoder {
		encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderCRC(false)) // The options are valid.
		return encoder
	})
	unpacker = sync.OnceValue(func() *zstd.Decoder {
		decoder, _ := zstd.NewReader(nil, zstd.WithDecodeAllCapLimit(true), zstd.WithDecoderMaxMemory(MaxBytes)) // As above.
		return decoder
	})
)

// Encode returns the bytes of the file. It refuses a game that could not be opened again.
func (f *File) Encode() ([]byte, error) {
	header, err := json.Marshal(f.Header)
	if err != nil {
		return nil, err
	}
	var body []byte
	for _, name := range slices.Sorted(maps.Keys(f.Sections)) {
		body = wire.AppendBytes(wire.AppendBytes(body, name), f.Sections[name])
	}
	if len(header) > maxHeaderBytes || len(body) > MaxBytes {
		return nil, tooLarge()
	}
	start := preamble{Magic: [len(magic)]byte([]byte(magic)), Version: uint32(cmp.Or(f.Version, FormatVersion))}
	data := make([]byte, preambleBytes)
	data, start.Header = pack(data, header)
	data, start.Body = pack(data, body)
	if len(data) > MaxBytes {
		return nil, tooLarge()
	}
	if _, err := binary.Encode(data, binary.LittleEndian, start); err != nil {
		return nil, err
	}
	binary.LittleEndian.PutUint32(data[preambleBytes-4:], crc32.ChecksumIEEE(data[:preambleBytes-4]))
	return data, nil
}

func tooLarge() error { return fmt.Errorf("%w: the limit is %s", ErrTooLarge, files.Size(MaxBytes)) }

func pack(data, part []byte) ([]byte, block) {
	from := len(data)
	data = packer().EncodeAll(part, data)
	return data, block{Packed: uint32(len(data) - from), Unpacked: uint32(len(part)), CRC: crc32.ChecksumIEEE(data[from:])}
}

// Decode reads the bytes of a file.
func Decode(data []byte) (*File, error) {
	in := bytes.NewReader(data)
	header, start, err := decodeHeader(in, int64(len(data)))
	if err != nil {
		return nil, err
	}
	body, err := unpack(in, start.Body)
	if err != nil {
		return nil, err
	}
	const maxSections = 64
	file := &File{Header: header, Version: int(start.Version), Sections: map[string][]byte{}}
	sections := wire.NewReader(body)
	for n := 0; n < maxSections && sections.Len() > 0; n++ {
		name := sections.Text()
		file.Sections[name] = sections.Bytes()
	}
	if sections.Finish() != nil {
		return nil, Damaged("its sections are malformed")
	}
	return file, nil
}

func decodeHeader(in io.Reader, size int64) (Header, preamble, error) {
	var header Header
	start, err := decodePreamble(in, size)
	if err != nil {
		return header, start, err
	}
	text, err := unpack(in, start.Header)
	if err != nil {
		return header, start, err
	}
	if json.Unmarshal(text, &header) != nil || !validThumbnail(header.Thumbnail) {
		return Header{}, start, Damaged("its header is malformed")
	}
	return header, start, nil
}

func decodePreamble(in io.Reader, size int64) (preamble, error) {
	var start preamble
	data := make([]byte, min(size, preambleBytes))
	if _, err := io.ReadFull(in, data); err != nil {
		return start, err
	}
	if !strings.HasPrefix(magic, string(data[:min(len(data), len(magic))])) {
		return start, ErrForeign
	}
	if _, err := binary.Decode(data, binary.LittleEndian, &start); err != nil {
		return start, fmt.Errorf("%w: it has only %d bytes", ErrCut, size)
	}
	whole := preambleBytes + int64(start.Header.Packed) + int64(start.Body.Packed)
	switch {
	case start.CRC != crc32.ChecksumIEEE(data[:preambleBytes-4]):
		return start, Damaged("a checksum doesn't match")
	case start.Version > FormatVersion:
		return start, ErrNewer
	case start.Header.Unpacked > maxHeaderBytes || start.Body.Unpacked > MaxBytes || whole > MaxBytes:
		return start, tooLarge()
	case size < whole:
		return start, fmt.Errorf("%w: it has %d of its %d bytes", ErrCut, size, whole)
	case size > whole:
		return start, Damaged("%d bytes follow its end", size-whole)
	}
	return start, nil
}

func unpack(in io.Reader, part block) ([]byte, error) {
	packed := make([]byte, part.Packed)
	if _, err := io.ReadFull(in, packed); err != nil {
		return nil, err
	}
	if crc32.ChecksumIEEE(packed) != part.CRC {
		return nil, Damaged("a checksum doesn't match")
	}
	// zstd can do no better than this, so a tiny file can't even reserve much memory.
	const bestRatio = 1 << 15
	if int64(part.Unpacked) > bestRatio*int64(part.Packed) {
		return nil, Damaged("it is too short for its stated size")
	}
	// The capacity is the limit: data that unpacks to more than it claims is refused there.
	data, err := unpacker().DecodeAll(packed, make([]byte, 0, part.Unpacked))
	if err != nil || len(data) != int(part.Unpacked) {
		return nil, Damaged("it doesn't unpack to its stated size")
	}
	return data, nil
}

func validThumbnail(rows []string) bool {
	return len(rows) <= MaxThumbnailSide && !slices.ContainsFunc(rows, func(row string) bool {
		return len(row) != len(rows[0]) || len(row) == 0 || len(row) > MaxThumbnailSide
	})
}
