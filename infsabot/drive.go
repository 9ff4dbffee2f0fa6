package infsabot

import (
	"iter"

	"regolith/engine/wire"
)

// Drive is a robot's hard drive: text by text key, in the order written. It is
// a value that never changes, so copies are free and == compares contents. The
// zero Drive is empty.
type Drive struct {
	// packed holds each key and value after its length, but of a long value only the length.
	packed string
	// long holds those values. Drives share them, so a change to one key doesn't copy the rest.
	long longValues
}

// CollectDrive returns a drive of entries, whose keys must all differ.
func CollectDrive(entries iter.Seq2[string, string]) Drive { return Drive{}.Replaced(entries) }

// Replaced is CollectDrive, but quicker if the entries have long values in common with d.
func (d Drive) Replaced(entries iter.Seq2[string, string]) Drive {
	packed := make([]byte, 0, 128)
	long := longValuesBuilder{old: d.long, next: d.long}
	for key, value := range entries {
		packed = wire.AppendBytes(packed, key)
		if len(value) < longBytes {
			packed = wire.AppendBytes(packed, value)
		} else {
			packed = wire.AppendInt(packed, len(value))
			long.add(value)
		}
	}
	if string(packed) != d.packed {
		d.packed = string(packed)
	}
	d.long = long.finish()
	return d
}

// All yields the keys and values in order.
func (d Drive) All() iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		for e := d.entries(); e.next(); {
			if !yield(e.key, e.value) {
				return
			}
		}
	}
}

// Get returns the value of a key.
func (d Drive) Get(key string) (value string, found bool) {
	e := d.entries()
	found = e.find(key)
	return e.value, found
}

// With returns the drive with key set to value. A new key comes last.
func (d Drive) With(key, value string) Drive {
	e := d.entries()
	found := e.find(key)
	switch {
	case found && e.value == value:
		return d
	case max(len(e.value), len(value)) < longBytes:
		written := wire.AppendBytes(wire.AppendBytes(make([]byte, 0, 64), key), value)
		return Drive{packed: d.packed[:e.start] + string(written) + d.packed[e.end:], long: d.long}
	}
	return d.Replaced(func(yield func(key, value string) bool) {
		for name, text := range d.All() {
			if name == key {
				text = value
			}
			yield(name, text)
		}
		if !found {
			yield(key, value)
		}
	})
}

// Without returns the drive less a key.
func (d Drive) Without(key string) Drive {
	e := d.entries()
	e.find(key)
	if len(e.value) >= longBytes {
		return d.With(key, "").Without(key)
	}
	return Drive{packed: d.packed[:e.start] + d.packed[e.end:], long: d.long}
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
func (d Drive) exceeds(limit int) bool {
	return len(d.packed)+d.long.bytes() > limit && d.Bytes() > limit
}

// AppendBinary appends the drive's flat form: each key and value after its length.
func (d Drive) AppendBinary(data []byte) ([]byte, error) {
	for key, value := range d.All() {
		data = wire.AppendBytes(wire.AppendBytes(data, key), value)
	}
	return data, nil
}

// UnmarshalBinary reads what AppendBinary wrote.
func (d *Drive) UnmarshalBinary(data []byte) error {
	r := wire.NewReader(data)
	*d = d.Replaced(func(yield func(key, value string) bool) {
		for r.Len() > 0 {
			yield(r.Text(), r.Text())
		}
	})
	return r.Err()
}

// entries walks through a drive.
type entries struct {
	drive      Drive // its long values are those that are still to come
	key, value string
	// The entry's offsets in packed: where it starts, where the length of its value does, and where it ends.
	start, sizeAt, end int
	// passed is the size of the long values so far, this entry's included. It turns end into an offset in the flat form.
	passed int
}

func (d Drive) entries() entries { return entries{drive: d} }

// next moves to the next entry. After the last it leaves an empty one at the end, and returns false.
func (e *entries) next() bool {
	packed := e.drive.packed
	e.start = e.end
	if e.start == len(packed) {
		e.key = ""
		e.value = ""
		return false
	}
	size, at := lengthAt(packed, e.start)
	e.key = packed[at : at+size]
	e.sizeAt = at + size
	size, e.end = lengthAt(packed, e.sizeAt)
	if size < longBytes {
		e.value = packed[e.end : e.end+size]
		e.end += size
	} else {
		e.value, e.drive.long = e.drive.long.split()
		e.passed += size
	}
	return true
}

// find moves on to the entry of a key, or past the last.
func (e *entries) find(key string) bool {
	for e.next() {
		if e.key == key {
			return true
		}
	}
	return false
}

// lengthAt reads a length, and returns the offset after it.
func lengthAt(packed string, at int) (size, end int) {
	for shift := 0; ; shift += 7 {
		digit := packed[at]
		at++
		size |= int(digit&0x7F) << shift
		if digit < 0x80 {
			return size, at
		}
	}
}
