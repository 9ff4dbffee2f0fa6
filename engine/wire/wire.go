// Package wire reads and writes the numbers and strings of replays and of the
// talk with script workers.
package wire

import (
	"encoding/binary"
	"errors"
	"math"
	"unsafe"
)

// ErrMalformed is the error of a Reader that met bytes it did not expect.
var ErrMalformed = errors.New("the data is malformed")

// AppendInt appends a number, which must not be negative.
func AppendInt(data []byte, n int) []byte { return binary.AppendUvarint(data, uint64(n)) }

// AppendBytes appends a string or a slice of bytes after its length.
func AppendBytes[T ~string | ~[]byte](data []byte, text T) []byte {
	return append(AppendInt(data, len(text)), text...)
}

// Reader takes values from the front of a slice. After a failure it returns
// zeros, so that callers check Err once at the end.
type Reader struct {
	data   []byte
	at     int
	failed bool
}

// NewReader reads from data, without copying it.
func NewReader(data []byte) *Reader { return &Reader{data: data} }

// Len returns the number of unread bytes.
func (r *Reader) Len() int { return len(r.data) - r.at }

// Rest returns the unread bytes, and leaves them unread.
func (r *Reader) Rest() []byte { return r.data[r.at:] }

// Fail marks the data as malformed.
func (r *Reader) Fail() {
	r.at = len(r.data)
	r.failed = true
}

// Err returns ErrMalformed if any read failed.
func (r *Reader) Err() error {
	if r.failed {
		return ErrMalformed
	}
	return nil
}

// Finish is Err, and also fails if bytes are left over.
func (r *Reader) Finish() error {
	if r.Len() > 0 {
		r.Fail()
	}
	return r.Err()
}

// Byte reads one byte.
func (r *Reader) Byte() byte {
	if r.at >= len(r.data) {
		r.failed = true
		return 0
	}
	r.at++
	return r.data[r.at-1]
}

// Int reads what AppendInt wrote.
func (r *Reader) Int() int { return r.IntUpTo(math.MaxInt) }

// IntUpTo is Int, and fails on a number above most.
func (r *Reader) IntUpTo(most int) int {
	n, size := binary.Uvarint(r.data[r.at:])
	if size <= 0 || most < 0 || n > uint64(most) {
		r.Fail()
		return 0
	}
	r.at += size
	return int(n)
}

// Bytes reads what AppendBytes wrote. The result shares the reader's memory.
func (r *Reader) Bytes() []byte { return r.Take(r.Int()) }

// Take reads so many bytes, and shares the reader's memory as Bytes does.
func (r *Reader) Take(size int) []byte {
	if size > r.Len() {
		r.Fail()
		return nil
	}
	r.at += size
	return r.data[r.at-size : r.at : r.at]
}

// Text is Bytes, copied into a string.
func (r *Reader) Text() string { return string(r.Bytes()) }

// TextUpTo is Text, and fails on more than most bytes.
func (r *Reader) TextUpTo(most int) string {
	text := r.Bytes()
	if len(text) > most {
		r.Fail()
		return ""
	}
	return string(text)
}

// Lasting returns bytes that will never change as a string, without copying them.
func Lasting(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }

// Pieces returns what AppendBytes would write for each item, as pieces that share the items' memory.
func Pieces(items [][]byte) [][]byte {
	pieces := make([][]byte, 0, 2*len(items))
	var lengths []byte
	for _, item := range items {
		from := len(lengths)
		lengths = AppendInt(lengths, len(item))
		pieces = append(pieces, lengths[from:], item)
	}
	return pieces
}
