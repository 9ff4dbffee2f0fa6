package rewrite

import (
	"encoding/binary"
	"fmt"
)

// reader takes values from the front of some bytes. After its first error it is empty, and gives zeros.
type reader struct {
	data []byte
	at   int
	err  error
}

func (r *reader) more() bool { return r.at < len(r.data) }

func (r *reader) fail(err error) {
	if r.err == nil && err != nil {
		r.err = err
		r.at = len(r.data)
	}
}

func (r *reader) malformed(format string, args ...any) {
	r.fail(fmt.Errorf("the module is malformed: "+format, args...))
}

func (r *reader) unsupported(feature string) {
	r.fail(fmt.Errorf("the module uses %s, which Regolith doesn't support", feature))
}

// limit fails if there are more than most of something, and returns how many to go on with.
func (r *reader) limit(count, most int, what string) int {
	if count > most {
		r.fail(fmt.Errorf("the module has too many %s: the limit is %d", what, most))
		return 0
	}
	return count
}

func (r *reader) byte() byte {
	if !r.more() {
		r.malformed("it ends too soon")
		return 0
	}
	r.at++
	return r.data[r.at-1]
}

func (r *reader) take(size int) []byte {
	if size > len(r.data)-r.at {
		r.malformed("it ends too soon")
		return nil
	}
	r.at += size
	return r.data[r.at-size : r.at]
}

func (r *reader) uint32() uint32 {
	if r.more() && r.data[r.at] < 0x80 {
		r.at++
		return uint32(r.data[r.at-1])
	}
	value, size := binary.Uvarint(r.data[r.at:])
	switch {
	case size == 0:
		r.malformed("it ends too soon")
	case size < 0 || size > binary.MaxVarintLen32 || value>>32 != 0:
		r.malformed("a number is too long")
	default:
		r.at += size
		return uint32(value)
	}
	return 0
}

// signed reads a number of at most so many bits.
func (r *reader) signed(bits int) int64 {
	var value int64
	for shift := 0; shift < bits; shift += 7 {
		digit := r.byte()
		value |= int64(digit&0x7F) << shift
		if digit >= 0x80 {
			continue
		}
		// The bits of the last digit that are past the number's own must repeat its sign.
		spare := int8(digit<<1) >> min(bits-shift, 7)
		if spare != 0 && spare != -1 {
			break
		}
		unused := max(64-shift-7, 0)
		return value << unused >> unused
	}
	r.malformed("a number is too long")
	return 0
}

// count reads the length of a list, which can't be more than the bytes that are left.
func (r *reader) count() int {
	count := r.uint32()
	if uint64(count) > uint64(len(r.data)-r.at) {
		r.malformed("it ends too soon")
		return 0
	}
	return int(count)
}

func (r *reader) bytes() []byte { return r.take(r.count()) }

// index reads the number of one of count things.
func (r *reader) index(count int, what string) uint32 {
	index := r.uint32()
	if uint64(index) >= uint64(count) {
		r.malformed("there is no %s %d", what, index)
		return 0
	}
	return index
}

func (r *reader) valueType() ValueType {
	kind := ValueType(r.byte())
	switch kind {
	case I32, I64, F32, F64:
		return kind
	case vector:
		r.unsupported(simdFeature)
	case functionReference, externReference:
		r.unsupported(referencesFeature)
	default:
		r.malformed("0x%02X is no type", byte(kind))
	}
	return I32
}

func (r *reader) valueTypes(most int, what string) []ValueType {
	types := make([]ValueType, r.limit(r.count(), most, what))
	for i := range types {
		types[i] = r.valueType()
	}
	return types
}

// finish returns the reader's error, which it is to have bytes left over.
func (r *reader) finish() error {
	if r.more() {
		r.malformed("a part of it is longer than its contents")
	}
	return r.err
}
