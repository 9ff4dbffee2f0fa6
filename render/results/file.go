package results

import (
	"bytes"
	"compress/gzip"
	"encoding/gob"
	"io"

	"regolith/engine/files"
)

// A file is a gob, in gzip for the sake of its checksum. maxBytes is far above what the largest tournament unpacks to.
const maxBytes = 256 << 20

// write ignores failure: a folder that can't be written must not stop the games, and the table is still on the screen.
func write(path string, value any) {
	var data bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&data, gzip.BestSpeed)
	if gob.NewEncoder(packer).Encode(value) == nil && packer.Close() == nil {
		_ = files.Write(path, data.Bytes())
	}
}

// read returns nil if the file is missing or damaged.
func read[T any](path string) *T {
	file, err := files.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	unpacker, err := gzip.NewReader(file)
	if err != nil {
		return nil
	}
	data, err := io.ReadAll(io.LimitReader(unpacker, maxBytes))
	value := new(T)
	if err != nil || gob.NewDecoder(bytes.NewReader(data)).Decode(value) != nil {
		return nil
	}
	return value
}
