package replay

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"io"
	"maps"
	"os"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"

	"regolith/engine/wire"
)

// Encode returns the bytes of the file. It refuses a game that could not be opened again.
func (f *File) Encode() ([]byte, error) {
	var out bytes.Buffer
	start, err := f.encode(&out)
	copy(out.Bytes(), start)
	return out.Bytes(), err
}

// Fill writes the replay to a new, empty file, without gathering it in memory. It is a files.Filler.
func (f *File) Fill(file *os.File) error {
	out := bufio.NewWriter(file)
	start, err := f.encode(out)
	if err != nil {
		return err
	}
	if err := out.Flush(); err != nil {
		return err
	}
	_, err = file.WriteAt(start, 0)
	return err
}

// encode writes the file with zeros for its preamble, which is known only afterwards, and returns the preamble.
func (f *File) encode(out io.Writer) ([]byte, error) {
	text, err := json.Marshal(f.Header)
	if err != nil {
		return nil, err
	}
	// The body is written section by section, so that one of many pieces is never copied.
	var body []Section
	size := 0
	for _, name := range slices.Sorted(maps.Keys(f.Sections)) {
		section := f.Sections[name]
		label := wire.AppendInt(wire.AppendBytes(nil, name), section.Len())
		body = append(body, Section{label}, section)
		size += len(label) + section.Len()
	}
	if len(text) > maxHeaderBytes || size > MaxBytes {
		return nil, tooLarge()
	}

	data := make([]byte, preambleBytes)
	if _, err := out.Write(data); err != nil {
		return nil, err
	}
	start := preamble{Magic: [len(magic)]byte([]byte(magic)), Version: uint32(cmp.Or(f.Version, FormatVersion))}
	start.Header, err = pack(out, len(text), Section{text})
	if err != nil {
		return nil, err
	}
	start.Body, err = pack(out, size, body...)
	if err != nil {
		return nil, err
	}
	if start.fileSize() > MaxBytes {
		return nil, tooLarge()
	}
	if _, err := binary.Encode(data, binary.LittleEndian, start); err != nil {
		return nil, err
	}
	binary.LittleEndian.PutUint32(data[preambleBytes-4:], crc32.ChecksumIEEE(data[:preambleBytes-4]))
	return data, nil
}

// packers holds *zstd.Encoder, which take some megabytes to make.
var packers sync.Pool

func pack(out io.Writer, size int, sections ...Section) (block, error) {
	packer, reused := packers.Get().(*zstd.Encoder)
	if !reused {
		packer, _ = zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderCRC(false)) // The options are valid.
	}
	defer packers.Put(packer)
	packed := blockWriter{out: out, block: block{Unpacked: uint32(size)}}
	packer.ResetContentSize(&packed, int64(size))
	for _, section := range sections {
		for _, piece := range section {
			if _, err := packer.Write(piece); err != nil {
				return block{}, err
			}
		}
	}
	err := packer.Close()
	packer.Reset(nil) // so that the pool doesn't keep out
	return packed.block, err
}

// blockWriter measures the packed bytes that pass through it.
type blockWriter struct {
	out   io.Writer
	block block
}

func (w *blockWriter) Write(data []byte) (int, error) {
	w.block.Packed += uint32(len(data))
	w.block.CRC = crc32.Update(w.block.CRC, crc32.IEEETable, data)
	return w.out.Write(data)
}
