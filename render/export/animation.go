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
	packed      bytes.Buffer
	packer      lzw.Writer
	// A frame is encoded while the next is painted.
	encoding sync.WaitGroup
}

func newAnimation(size image.Point, p *palette) *animation {
	a := &animation{
		size: size, palette: p,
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
	changed := a.takeChanges(int32(slack))
	const keepAndSeeThrough = "\x21\xF9\x04\x05"
	a.data = append(appendWords(append(a.data, keepAndSeeThrough...), delay), unchanged, 0)
	const imageStart, codeBits = 0x2C, 8
	a.data = appendWords(append(a.data, imageStart), changed.Min.X, changed.Min.Y, changed.Dx(), changed.Dy())
	a.data = append(a.data, 0, codeBits)

	a.packed.Reset()
	a.packer.Reset(&a.packed, lzw.LSB, codeBits)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		_, _ = a.packer.Write(a.next[y*a.size.X+changed.Min.X:][:changed.Dx()]) // A bytes.Buffer doesn't fail.
	}
	a.packer.Close()
	for block := range slices.Chunk(a.packed.Bytes(), 255) {
		a.data = append(append(a.data, byte(len(block))), block...)
	}
	a.data = append(a.data, 0)
}

// takeChanges brings shown up to date, and leaves in next only what it took. It returns the bounds of that, or else one pixel.
func (a *animation) takeChanges(slack int32) image.Rectangle {
	var bounds image.Rectangle
	apart := &a.palette.apart
	for y := range a.size.Y {
		shown := a.shown[y*a.size.X:][:a.size.X]
		next := a.next[y*a.size.X:][:a.size.X]
		first, last := a.size.X, -1
		for x, now := range next {
			if now == shown[x] || apart[shown[x]][now] <= slack {
				next[x] = unchanged
				continue
			}
			shown[x] = now
			first = min(first, x)
			last = x
		}
		if last >= 0 {
			bounds = bounds.Union(image.Rect(first, y, last+1, y+1))
		}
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
