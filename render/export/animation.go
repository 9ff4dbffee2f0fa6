package export

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"slices"
	"sync"
)

// An animation is a GIF file that grows a frame at a time. Unlike image/gif it
// keeps only the last frame, and its size is known as it goes.
type animation struct {
	data        []byte
	size        image.Point
	palette     *palette
	shown, next []byte // palette indexes
	row         []byte
	packed      bytes.Buffer
	packer      lzw.Writer
	// A frame is encoded while the next is painted.
	encoding sync.WaitGroup
}

func newAnimation(size image.Point, p *palette) *animation {
	a := &animation{
		size: size, palette: p, row: make([]byte, size.X),
		shown: bytes.Repeat([]byte{unchanged}, size.X*size.Y), next: make([]byte, size.X*size.Y),
	}
	const globalTableOf256 = 0xF7
	a.data = append(appendWords([]byte("GIF89a"), size.X, size.Y), globalTableOf256, 0, 0)
	for _, colour := range p.colours {
		a.data = append(a.data, colour[:]...)
	}
	a.data = append(a.data, make([]byte, 3*(256-len(p.colours)))...)
	const loopForEver = "\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00"
	a.data = append(a.data, loopForEver...)
	return a
}

// add appends what a picture changes, to be shown for so many hundredths of a second.
// A pixel whose colour would change by no more than a distance of slack stays as it is.
func (a *animation) add(picture *image.RGBA, delay, slack int) {
	a.encoding.Wait()
	a.palette.index(a.next, picture)
	a.encoding.Go(func() { a.encode(delay, slack) })
}

// length returns the bytes of the frames so far.
func (a *animation) length() int {
	a.encoding.Wait()
	return len(a.data)
}

func (a *animation) encode(delay, slack int) {
	for i, was := range a.shown {
		if now := a.next[i]; now != was && was != unchanged && a.palette.colours[was].distance(a.palette.colours[now]) <= slack {
			a.next[i] = was
		}
	}
	changed := a.changed()
	const keepAndSeeThrough = "\x21\xF9\x04\x05"
	a.data = append(appendWords(append(a.data, keepAndSeeThrough...), delay), unchanged, 0)
	const imageStart, codeBits = 0x2C, 8
	a.data = appendWords(append(a.data, imageStart), changed.Min.X, changed.Min.Y, changed.Dx(), changed.Dy())
	a.data = append(a.data, 0, codeBits)

	a.packed.Reset()
	a.packer.Reset(&a.packed, lzw.LSB, codeBits)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		row, start := a.row[:changed.Dx()], y*a.size.X+changed.Min.X
		for x := range row {
			row[x] = a.next[start+x]
			if row[x] == a.shown[start+x] {
				row[x] = unchanged
			}
		}
		_, _ = a.packer.Write(row) // A bytes.Buffer doesn't fail.
	}
	a.packer.Close()
	for block := range slices.Chunk(a.packed.Bytes(), 255) {
		a.data = append(append(a.data, byte(len(block))), block...)
	}
	a.data = append(a.data, 0)
	a.shown, a.next = a.next, a.shown
}

// changed returns the bounds of what differs from the frame shown, or one pixel if nothing does.
func (a *animation) changed() image.Rectangle {
	var bounds image.Rectangle
	for y := range a.size.Y {
		was := a.shown[y*a.size.X:][:a.size.X]
		now := a.next[y*a.size.X:][:a.size.X]
		if bytes.Equal(was, now) {
			continue
		}
		first, last := 0, a.size.X-1
		for was[first] == now[first] {
			first++
		}
		for was[last] == now[last] {
			last--
		}
		bounds = bounds.Union(image.Rect(first, y, last+1, y+1))
	}
	if bounds.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return bounds
}

// finish returns the whole file.
func (a *animation) finish() []byte {
	const trailer = 0x3B
	a.encoding.Wait()
	return append(a.data, trailer)
}

func appendWords(data []byte, words ...int) []byte {
	for _, word := range words {
		data = binary.LittleEndian.AppendUint16(data, uint16(word))
	}
	return data
}
