package ui

import (
	"image"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// phases is how many positions within a pixel a glyph is drawn at, which keeps letters evenly spaced.
const phases = 3

// Font gives the shapes of the characters that it has.
type Font interface {
	Has(r rune) bool
	// Advance returns the width of r in ems.
	Advance(r rune) float64
	// Mask draws r at so many pixels to the em, with the pen at the origin, shifted right by part of a pixel.
	Mask(r rune, size, shift float64) *image.Alpha
}

// typeface is the Font in one file. For a character that it lacks, it gives a box.
type typeface struct {
	font   *sfnt.Font
	buffer sfnt.Buffer
}

func (t *typeface) index(r rune) sfnt.GlyphIndex {
	index, _ := t.font.GlyphIndex(&t.buffer, r) // A failure gives 0, which is the box.
	return index
}

func (t *typeface) Has(r rune) bool { return t.index(r) != 0 }

func (t *typeface) Advance(r rune) float64 {
	const em = 2048
	units, _ := t.font.GlyphAdvance(&t.buffer, t.index(r), em, font.HintingNone)
	return float64(units) / em
}

func (t *typeface) Mask(r rune, size, shift float64) *image.Alpha {
	face, err := opentype.NewFace(t.font, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		return &image.Alpha{}
	}
	bounds, mask, _, _, _ := face.Glyph(fixed.Point26_6{X: fixed.Int26_6(64 * shift)}, r)
	alpha, drawn := mask.(*image.Alpha)
	if !drawn {
		return &image.Alpha{}
	}
	return &image.Alpha{Pix: alpha.Pix, Stride: alpha.Stride, Rect: bounds}
}

// fonts reads the built-in typefaces as they are first used.
type fonts [Monospace + 1]*ownFont

type ownFont struct {
	typeface
	// advances also has those of the characters that came from a spare font.
	advances map[rune]float64
}

func (f *fonts) face(face Face) *ownFont {
	if f[face] == nil {
		parsed, err := opentype.Parse([...][]byte{goregular.TTF, gomedium.TTF, gobold.TTF, gomono.TTF}[face])
		if err != nil {
			panic(err) // The fonts are compiled in.
		}
		f[face] = &ownFont{typeface: typeface{font: parsed}, advances: map[rune]float64{}}
	}
	return f[face]
}

// holder returns the font that has r: the style's own, or else the spare one. If neither has it, the style's own draws a box.
func (c *Context) holder(r rune, face Face) Font {
	own := c.fonts.face(face)
	if !own.Has(r) && c.SpareFont != nil && c.SpareFont.Has(r) {
		return c.SpareFont
	}
	return own
}

// advance returns the width of r. It doesn't depend on the scale, and so neither does any layout.
func (c *Context) advance(r rune, s Style) float64 {
	known := c.fonts.face(s.Face).advances
	width, ok := known[r]
	if !ok {
		width = c.holder(visible(r), s.Face).Advance(visible(r))
		known[r] = width
	}
	return width*s.Size + s.Tracking
}

// visible shows a control character as a space.
func visible(r rune) rune { return max(r, ' ') }

// glyph returns the stamp of r, shifted right by phase/phases of a pixel.
func (c *Context) glyph(r rune, s Style, phase int) stamp {
	size := s.Size * c.scale
	key := stampKey{kind: glyphStamp, variant: uint8(s.Face)*phases + uint8(phase), size: uint16(size * 4), code: r}
	if found, ok := c.atlas.stamps[key]; ok {
		return found
	}
	mask := c.holder(visible(r), s.Face).Mask(visible(r), size, float64(phase)/phases)
	return c.atlas.stamp(key, mask.Rect, func(x, y int) float64 {
		// Light text on a dark ground looks too thin when its edges are blended linearly.
		return math.Pow(float64(mask.AlphaAt(x, y).A)/255, 0.8)
	})
}
