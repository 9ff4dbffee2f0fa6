package export

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"math"

	"regolith/render/quads"
	"regolith/sprites"
)

// Paint draws a list over a picture in software, as a graphics card would: a
// sprite covers the pixels whose middles it holds, through a linear filter.
func Paint(picture *image.RGBA, list *quads.List) {
	atlas := sprites.Load().Image
	clip := list.Clip.Intersect(picture.Rect)
	solid := sprites.Load().Solid()
	for i := range list.Quads {
		s := &list.Quads[i]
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

// wash lays one translucent colour over a rectangle. Ground has long runs of one colour, which are blended once.
func wash(picture *image.RGBA, r image.Rectangle, tint color.RGBA) {
	var under, over [4]byte
	blend(over[:], math.MaxUint32, tint)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for row := picture.Pix[picture.PixOffset(r.Min.X, y):][:4*r.Dx()]; len(row) >= 4; row = row[4:] {
			if pixel := [4]byte(row); pixel != under {
				under, over = pixel, pixel
				blend(over[:], math.MaxUint32, tint)
			}
			*(*[4]byte)(row) = over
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
	if texel == 0 {
		return
	}
	under := binary.LittleEndian.Uint32(row)
	kept := 255 - texel>>24*uint32(tint.A)/255
	binary.LittleEndian.PutUint32(row, blended(texel, tint.R, under, kept)|blended(texel>>8, tint.G, under>>8, kept)<<8|
		blended(texel>>16, tint.B, under>>16, kept)<<16|blended(texel>>24, tint.A, under>>24, kept)<<24)
}

// blended is blend for the lowest channel of a texel and of what is under it.
func blended(texel uint32, tint uint8, under, kept uint32) uint32 {
	return min((texel&0xFF*uint32(tint)+under&0xFF*kept)/255, 255)
}
