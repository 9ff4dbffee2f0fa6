package replay

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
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

// MaxEndingBytes bounds what a file says of how its game ended, the messages of faults included.
const MaxEndingBytes = 4 << 20

// MaxMemory is the most memory that a replay takes to record or to open.
const MaxMemory = 1 << 30

const (
	magic          = "REGOLITH"
	maxHeaderBytes = 256 << 10
	// maxWindow bounds the memory of unpacking. No version has packed with more than a quarter of it.
	maxWindow = 32 << 20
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

func (p preamble) fileSize() int64 {
	return preambleBytes + int64(p.Header.Packed) + int64(p.Body.Packed)
}

func tooLarge() error { return fmt.Errorf("%w: the limit is %s", ErrTooLarge, files.Size(MaxBytes)) }

// Decode reads the bytes of a file.
func Decode(data []byte) (*File, error) { return decode(bytes.NewReader(data), int64(len(data))) }

func decode(in io.ReaderAt, size int64) (*File, error) {
	header, start, err := decodeHeader(in, size)
	if err != nil {
		return nil, err
	}
	body, err := unpack(in, preambleBytes+int64(start.Header.Packed), start.Body)
	if err != nil {
		return nil, err
	}
	const maxSections, maxName = 64, 256
	file := &File{Header: header, Version: int(start.Version), Sections: map[string]Section{}}
	sections := wire.NewReader(body)
	for n := 0; n < maxSections && sections.Len() > 0; n++ {
		name := sections.TextUpTo(maxName)
		if _, twice := file.Sections[name]; twice {
			sections.Fail()
		}
		file.Sections[name] = Section{sections.Bytes()}
	}
	if sections.Finish() != nil {
		return nil, Damaged("its sections are malformed")
	}
	return file, nil
}

func decodeHeader(in io.ReaderAt, size int64) (Header, preamble, error) {
	var header Header
	start, err := decodePreamble(in, size)
	if err != nil {
		return header, start, err
	}
	text, err := unpack(in, preambleBytes, start.Header)
	if err != nil {
		return header, start, err
	}
	if json.Unmarshal(text, &header) != nil || !validThumbnail(header.Thumbnail) {
		return Header{}, start, Damaged("its header is malformed")
	}
	return header, start, nil
}

// readPreamble returns the preamble if its checksum holds, which no other kind of file passes by chance.
func readPreamble(in io.ReaderAt, size int64) (preamble, error) {
	var start preamble
	data := make([]byte, min(size, preambleBytes))
	if _, err := io.ReadFull(io.NewSectionReader(in, 0, size), data); err != nil {
		return start, err
	}
	if !strings.HasPrefix(magic, string(data[:min(len(data), len(magic))])) {
		return start, ErrForeign
	}
	if _, err := binary.Decode(data, binary.LittleEndian, &start); err != nil {
		return start, fmt.Errorf("%w: it has only %d bytes", ErrCut, size)
	}
	if start.CRC != crc32.ChecksumIEEE(data[:preambleBytes-4]) {
		return start, Damaged("a checksum doesn't match")
	}
	return start, nil
}

func decodePreamble(in io.ReaderAt, size int64) (preamble, error) {
	start, err := readPreamble(in, size)
	whole := start.fileSize()
	switch {
	case err != nil:
		return start, err
	case start.Version > FormatVersion:
		return start, ErrNewer
	case start.Version == 0:
		return start, Damaged("it has no version")
	case start.Header.Unpacked > maxHeaderBytes || start.Body.Unpacked > MaxBytes || whole > MaxBytes:
		return start, tooLarge()
	case size < whole:
		return start, fmt.Errorf("%w: it has %d of its %d bytes", ErrCut, size, whole)
	case size > whole:
		return start, Damaged("%d bytes follow its end", size-whole)
	}
	return start, nil
}

// unpackers holds *zstd.Decoder.
var unpackers sync.Pool

// unpack reads the block at an offset. It streams the packed bytes, so that only the unpacked ones take memory.
func unpack(in io.ReaderAt, offset int64, part block) ([]byte, error) {
	packed := func() io.Reader { return io.NewSectionReader(in, offset, int64(part.Packed)) }
	sum := crc32.NewIEEE()
	if _, err := io.Copy(sum, packed()); err != nil {
		return nil, err
	}
	if sum.Sum32() != part.CRC {
		return nil, Damaged("a checksum doesn't match")
	}
	// zstd can do no better than this, so a tiny file can't even reserve much memory.
	const bestRatio = 1 << 15
	if int64(part.Unpacked) > bestRatio*int64(part.Packed) {
		return nil, Damaged("it is too short for its stated size")
	}

	unpacker, reused := unpackers.Get().(*zstd.Decoder)
	if !reused {
		unpacker, _ = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow)) // The options are valid.
	}
	defer unpackers.Put(unpacker)
	// Asking for one byte too many finds out data that unpacks to more than it claims.
	data := make([]byte, part.Unpacked+1)
	size, err := 0, unpacker.Reset(bufio.NewReader(packed()))
	for err == nil && size < len(data) {
		var n int
		n, err = unpacker.Read(data[size:])
		size += n
	}
	_ = unpacker.Reset(nil) // so that the pool doesn't keep in
	if !errors.Is(err, io.EOF) || size != int(part.Unpacked) {
		return nil, Damaged("it doesn't unpack to its stated size")
	}
	return data[:size], nil
}

func validThumbnail(rows []string) bool {
	return len(rows) <= MaxThumbnailSide && !slices.ContainsFunc(rows, func(row string) bool {
		return len(row) != len(rows[0]) || len(row) == 0 || len(row) > MaxThumbnailSide
	})
}
