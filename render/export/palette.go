package export

import (
	"encoding/binary"
	"image"
	"math"
)

// A GIF has 256 colours, and the last is kept to mean "as in the frame before".
const (
	paletteSize = 255
	unchanged   = 255
)

// A bucket holds the colours that agree in the top six bits of each channel.
const buckets = 1 << 18

func bucketOf(pixel []byte) int {
	packed := binary.LittleEndian.Uint32(pixel)
	return int(packed<<10&(63<<12) | packed>>4&(63<<6) | packed>>18&63)
}

type rgb [3]byte

// distance is the square of how different two colours look.
func (a rgb) distance(b rgb) int {
	r := int(a[0]) - int(b[0])
	g := int(a[1]) - int(b[1])
	bl := int(a[2]) - int(b[2])
	return 3*r*r + 4*g*g + 2*bl*bl
}

// A census counts the colours of some pictures, by bucket.
type census map[int]*tally

type tally struct {
	sum   [3]int
	count int
}

func (c census) add(picture *image.RGBA) {
	last, t := -1, (*tally)(nil)
	for pix := picture.Pix; len(pix) >= 4; pix = pix[4:] {
		if bucket := bucketOf(pix); bucket != last {
			last = bucket
			t = c[bucket]
			if t == nil {
				t = new(tally)
				c[bucket] = t
			}
		}
		t.count++
		for i := range t.sum {
			t.sum[i] += int(pix[i])
		}
	}
}

// A palette maps colours to the nearest of a chosen few.
type palette struct {
	colours []rgb
	// apart has the distance between each two of the colours, and the most there is from one that is unchanged.
	apart   [256][256]int32
	nearest *[buckets]byte // by bucket: an index plus one, or 0 until it is first needed
}

// palette chooses colours one at a time, each the one that those so far serve
// worst. Common colours count for more, but not so much that a rare beam or a
// lone disguise goes without.
func (c census) palette() *palette {
	type candidate struct {
		colour           rgb
		weight, distance float64
	}
	var candidates []candidate
	for bucket := range buckets {
		if t := c[bucket]; t != nil {
			mean := rgb{byte(t.sum[0] / t.count), byte(t.sum[1] / t.count), byte(t.sum[2] / t.count)}
			candidates = append(candidates, candidate{colour: mean, weight: math.Pow(float64(t.count), 0.7), distance: 1 << 20})
		}
	}
	p := &palette{nearest: new([buckets]byte)}
	for range min(paletteSize, len(candidates)) {
		worst := candidates[0]
		for _, other := range candidates {
			if other.weight*other.distance > worst.weight*worst.distance {
				worst = other
			}
		}
		p.colours = append(p.colours, worst.colour)
		for i := range candidates {
			candidates[i].distance = min(candidates[i].distance, float64(candidates[i].colour.distance(worst.colour)))
		}
	}
	for i, a := range p.colours {
		p.apart[unchanged][i] = math.MaxInt32
		for j, b := range p.colours {
			p.apart[i][j] = int32(a.distance(b))
		}
	}
	return p
}

// index turns a picture into indexes of the palette. It doesn't dither, which
// would make still ground flicker and cost bytes.
func (p *palette) index(indexes []byte, picture *image.RGBA) {
	nearest, pixels := p.nearest, picture.Pix
	for i := range indexes {
		pixel := pixels[4*i : 4*i+4]
		known := &nearest[bucketOf(pixel)]
		if *known == 0 {
			*known = p.search(rgb(pixel)) + 1
		}
		indexes[i] = *known - 1
	}
}

func (p *palette) search(colour rgb) byte {
	best, least := 0, math.MaxInt
	for i, other := range p.colours {
		if d := colour.distance(other); d < least {
			best = i
			least = d
		}
	}
	return byte(best)
}
