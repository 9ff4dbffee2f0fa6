package replay

import "slices"

// Section is some bytes of a file, in pieces, so that a recording can be saved without being copied.
type Section [][]byte

// Len returns the number of bytes.
func (s Section) Len() int {
	size := 0
	for _, piece := range s {
		size += len(piece)
	}
	return size
}

// Bytes returns the section in one piece. A section that was read is so already.
func (s Section) Bytes() []byte {
	if len(s) == 1 {
		return s[0]
	}
	return slices.Concat(s...)
}

// Size returns the bytes of all the sections. A part of one that was read keeps them all in memory.
func (f *File) Size() int {
	size := 0
	for name, section := range f.Sections {
		size += len(name) + section.Len()
	}
	return size
}
