package export

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"math"
	"runtime"
	"sync"

	"regolith/render/quads"
	"regolith/render/ui"
	"regolith/sprites"
)

// Paint draws a list over a picture in software, as a graphics card would: a
// sprite covers the pixels whose middles it holds, through a linear filter.
func Paint(picture *image.RGBA, list *quads.List) {
	// Each core takes every so-manyth band, since the action is seldom spread evenly.
	const bandHeight = 64
	clip := list.Clip.Intersect(picture.Rect)
	cores := min(runtime.GOMAXPROCS(0), clip.Dy()/bandHeight+1)
	var painting sync.WaitGroup
	for core := range cores {
		painting.Go(func() {
			for top := clip.Min.Y + core*bandHeight; top < clip.Max.Y; top += cores * bandHeight {
				band := image.Rect(clip.Min.X, top, clip.Max.X, min(top+bandHeight, clip.Max.Y))
				paintQuads(picture, band, sprites.Load().Image, list.Quads)
			}
		})
	}
	painting.Wait()
}

// paintInterface is Paint for what widgets have painted, except lines.
func paintInterface(picture *image.RGBA, list *ui.DrawList) {
	for i, batch := range list.Batches {
		paintQuads(picture, batch.Clip.Intersect(picture.Rect), batch.Picture.Pixels, list.QuadsOf(i))
	}
}

func paintQuads(picture *image.RGBA, clip image.Rectangle, atlas *image.RGBA, all []quads.Quad) {
	var solid sprites.Region
	if atlas == sprites.Load().Image {
		solid = sprites.Load().Solid()
	}
	top, bottom := float32(clip.Min.Y), float32(clip.Max.Y)
	for i := range all {
		s := &all[i]
		if s.Y1 < top || s.Y0 > bottom {
			continue
		}
		covered := pixelsOf(s).Intersect(clip)
		switch {
		case covered.Empty():
		case s.Source == solid && s.Tint.A == 0xFF:
			fill(picture, covered, s.Tint)
		case s.Source == solid:
			wash(picture, covered, s.Tint)
		default:
			paintSprite(picture, covered, atlas, s)
		}
	}
}

func fill(picture *image.RGBA, r image.Rectangle, colour color.RGBA) {
	draw.Draw(picture, r, image.NewUniform(colour), image.Point{}, draw.Src)
}

// wash lays one translucent colour over a rectangle.
func wash(picture *image.RGBA, r image.Rectangle, tint color.RGBA) {
	over := tinted(math.MaxUint32, tint)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for row := picture.Pix[picture.PixOffset(r.Min.X, y):][:4*r.Dx()]; len(row) >= 4; row = row[4:] {
			binary.LittleEndian.PutUint32(row, over.on(binary.LittleEndian.Uint32(row)))
		}
	}
}

func pixelsOf(s *quads.Quad) image.Rectangle {
	return image.Rectangle{Min: image.Pt(firstPixel(s.X0), firstPixel(s.Y0)), Max: image.Pt(firstPixel(s.X1), firstPixel(s.Y1))}
}

func firstPixel(edge float32) int { return int(math.Ceil(float64(edge) - 0.5)) }

// Places in the atlas are fixed-point numbers with this many bits of fraction.
const fractionBits = 16

// sampling returns the place in the atlas of a pixel's middle along one axis,
// and the step from each pixel to the next.
func sampling(pixel int, from, to float32, sourceFrom, sourceTo uint16) (at, step int) {
	ratio := float64(sourceTo-sourceFrom) / float64(to-from)
	place := float64(sourceFrom) + (float64(pixel)+0.5-float64(from))*ratio - 0.5
	return int(place * (1 << fractionBits)), int(ratio * (1 << fractionBits))
}

func paintSprite(picture *image.RGBA, covered image.Rectangle, atlas *image.RGBA, s *quads.Quad) {
	left, across := sampling(covered.Min.X, s.X0, s.X1, s.Source.X0, s.Source.X1)
	v, down := sampling(covered.Min.Y, s.Y0, s.Y1, s.Source.Y0, s.Source.Y1)
	for y := covered.Min.Y; y < covered.Max.Y; y, v = y+1, v+down {
		row := picture.Pix[picture.PixOffset(covered.Min.X, y):][:4*covered.Dx()]
		upper := atlas.Pix[v>>fractionBits*atlas.Stride:]
		if across == 1<<fractionBits && weight(left) == 0 && weight(v) == 0 {
			// Pixel for pixel, as most sprites are at a whole scale: no filter is needed.
			for source := upper[left>>fractionBits*4:]; len(row) >= 4; row, source = row[4:], source[4:] {
				blend(row, binary.LittleEndian.Uint32(source), s.Tint)
			}
			continue
		}
		for u := left; len(row) >= 4; row, u = row[4:], u+across {
			x := u >> fractionBits * 4
			texel := between(upper[x:], weight(u))
			if w := weight(v); w != 0 {
				texel = mix(texel, between(upper[x+atlas.Stride:], weight(u)), w)
			}
			blend(row, texel, s.Tint)
		}
	}
}

// weight returns the fraction of a place, in 256ths.
func weight(place int) uint32 { return uint32(place >> (fractionBits - 8) & 0xFF) }

// between mixes the first two pixels of a row.
func between(row []byte, weight uint32) uint32 {
	both := binary.LittleEndian.Uint64(row)
	return mix(uint32(both), uint32(both>>32), weight)
}

// mix moves so many 256ths from one packed pixel to another, two channels at a time.
func mix(a, b, weight uint32) uint32 {
	if a == b || weight == 0 {
		return a
	}
	const alternate = 0x00FF00FF
	even := (a&alternate*(256-weight) + b&alternate*weight) >> 8 & alternate
	odd := (a>>8&alternate*(256-weight) + b>>8&alternate*weight) &^ alternate
	return even | odd
}

// blend lays a tinted texel over the first pixel of a row.
func blend(row []byte, texel uint32, tint color.RGBA) {
	const opaque = 0xFF << 24
	switch {
	case texel == 0:
	case texel >= opaque && tint == color.RGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: 0xFF}:
		binary.LittleEndian.PutUint32(row, texel)
	default:
		binary.LittleEndian.PutUint32(row, tinted(texel, tint).on(binary.LittleEndian.Uint32(row)))
	}
}

// wide is a pixel with 16 bits to a channel, so that all four are worked on at once. From the lowest they are red, blue, green and alpha.
type wide uint64

const (
	eachChannel wide = 0x0001_0001_0001_0001
	lowBytes         = 0xFF * eachChannel
)

// over255 divides each channel by 255.
func (w wide) over255() wide { return (w + eachChannel + w>>8&lowBytes) >> 8 & lowBytes }

func tinted(texel uint32, tint color.RGBA) wide {
	t := wide(texel)
	return (t&0xFF*wide(tint.R) | t&0xFF0000*wide(tint.B) | t&0xFF00*wide(tint.G)<<24 | t>>24*wide(tint.A)<<48).over255()
}

// on lays w over a packed pixel. A tint may add light, so a channel that overflows is held at 255.
func (w wide) on(pixel uint32) uint32 {
	under := wide(pixel&0x00FF00FF) | wide(pixel&0xFF00FF00)<<24
	sum := w + (under * (255 - w>>48)).over255()
	sum = (sum | sum>>8&eachChannel*0xFF) & lowBytes
	return uint32(sum) | uint32(sum>>32)<<8
}
