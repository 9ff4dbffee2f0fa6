package infsabot

import (
	"iter"

	"regolith/engine/wire"
)

// Drive is a robot's hard drive: text by text key, in the order written. It is
// a value that never changes, so copies are free and == compares contents. The
// zero Drive is empty.
type Drive struct {
	// packed holds each key and value after its length.
	packed string
}

// CollectDrive returns a drive of entries, whose keys must all differ.
func CollectDrive(entries iter.Seq2[string, string]) Drive {
	packed := make([]byte, 0, 128)
	for key, value := range entries {
		packed = wire.AppendBytes(wire.AppendBytes(packed, key), value)
	}
	return Drive{string(packed)}
}

// All yields the keys and values in order.
func (d Drive) All() iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		for at := 0; at < len(d.packed); {
			e := d.entryAt(at)
			if !yield(e.key, e.value) {
				return
			}
			at = e.end
		}
	}
}

// Get returns the value of a key.
func (d Drive) Get(key string) (value string, found bool) {
	e, found := d.find(key, 0)
	return e.value, found
}

// With returns the drive with key set to value. A new key comes last.
func (d Drive) With(key, value string) Drive {
	e, found := d.find(key, 0)
	if found && e.value == value {
		return d
	}
	written := wire.AppendBytes(wire.AppendBytes(make([]byte, 0, 64), key), value)
	return Drive{d.packed[:e.start] + string(written) + d.packed[e.end:]}
}

// Without returns the drive less a key.
func (d Drive) Without(key string) Drive {
	e, _ := d.find(key, 0)
	return Drive{d.packed[:e.start] + d.packed[e.end:]}
}

// Len returns the number of keys.
func (d Drive) Len() int {
	keys := 0
	for range d.All() {
		keys++
	}
	return keys
}

// Bytes returns the size that drive_bytes limits: that of all keys and values.
func (d Drive) Bytes() int {
	size := 0
	for key, value := range d.All() {
		size += len(key) + len(value)
	}
	return size
}

// exceeds is Bytes() > limit, without the walk where the packed size settles it.
func (d Drive) exceeds(limit int) bool { return len(d.packed) > limit && d.Bytes() > limit }

// entry is one key and value, and where they lie in a packed drive.
type entry struct {
	key, value string
	start, end int
}

// find looks for key from the offset from. If it is missing, the entry is an empty one at the end.
func (d Drive) find(key string, from int) (entry, bool) {
	for from < len(d.packed) {
		e := d.entryAt(from)
		if e.key == key {
			return e, true
		}
		from = e.end
	}
	return entry{start: from, end: from}, false
}

// entryAt reads the entry at an offset. If it is malformed, it ends past the drive.
func (d Drive) entryAt(start int) entry {
	key, middle := d.textAt(start)
	value, end := d.textAt(middle)
	return entry{key: key, value: value, start: start, end: end}
}

func (d Drive) textAt(at int) (text string, end int) {
	size := 0
	for shift := 0; at < len(d.packed) && shift < 56; shift += 7 {
		digit := d.packed[at]
		at++
		size |= int(digit&0x7F) << shift
		if digit < 0x80 {
			if size > len(d.packed)-at {
				break
			}
			return d.packed[at : at+size], at + size
		}
	}
	return "", len(d.packed) + 1
}
