package ui

import (
	"image"
	"math"
	"os"
	"path/filepath"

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

// fonts reads the typefaces as they are first used.
type fonts struct {
	own   [Monospace + 1]*typeface
	spare map[string]*typeface // By pattern; nil where there is no such font.
}

type typeface struct {
	font     *sfnt.Font
	buffer   sfnt.Buffer
	advances map[rune]float64 // In ems.
}

func (f *fonts) face(face Face) *typeface {
	if f.own[face] == nil {
		parsed, err := opentype.Parse([...][]byte{goregular.TTF, gomedium.TTF, gobold.TTF, gomono.TTF}[face])
		if err != nil {
			panic(err) // The fonts are compiled in.
		}
		f.own[face] = &typeface{font: parsed, advances: map[rune]float64{}}
	}
	return f.own[face]
}

// holder returns the typeface that has r: the style's own, or else a spare one. If none has it, the style's own draws a box.
func (c *Context) holder(r rune, face Face) *typeface {
	own := c.fonts.face(face)
	if own.has(r) {
		return own
	}
	for _, pattern := range c.SpareFonts {
		if spare := c.fonts.spareFace(pattern); spare != nil && spare.has(r) {
			return spare
		}
	}
	return own
}

func (t *typeface) has(r rune) bool {
	index, _ := t.font.GlyphIndex(&t.buffer, r)
	return index != 0
}

// spareFace opens the first font that matches a pattern. The file stays open, and is read as glyphs are needed.
func (f *fonts) spareFace(pattern string) *typeface {
	if face, tried := f.spare[pattern]; tried {
		return face
	}
	if f.spare == nil {
		f.spare = map[string]*typeface{}
	}
	f.spare[pattern] = nil
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		return nil
	}
	file, err := os.Open(paths[0])
	if err != nil {
		return nil
	}
	var first *sfnt.Font
	collection, err := sfnt.ParseCollectionReaderAt(file)
	if err == nil {
		first, err = collection.Font(0)
	}
	if err != nil {
		file.Close()
		return nil
	}
	f.spare[pattern] = &typeface{font: first}
	return f.spare[pattern]
}

// advance returns the width of r. It doesn't depend on the scale, and so neither does any layout.
func (c *Context) advance(r rune, s Style) float64 {
	const em = 2048
	t := c.fonts.face(s.Face)
	width, ok := t.advances[r]
	if !ok {
		// A failure gives glyph 0, the box that stands for a missing character.
		holder := c.holder(visible(r), s.Face)
		index, _ := holder.font.GlyphIndex(&holder.buffer, visible(r))
		units, _ := holder.font.GlyphAdvance(&holder.buffer, index, em, font.HintingNone)
		width = float64(units) / em
		t.advances[r] = width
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
	face, err := opentype.NewFace(c.holder(visible(r), s.Face).font, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		return stamp{}
	}
	bounds, mask, at, _, _ := face.Glyph(fixed.Point26_6{X: fixed.Int26_6(64 * phase / phases)}, visible(r))
	alpha, _ := mask.(*image.Alpha)
	return c.atlas.stamp(key, bounds, func(x, y int) float64 {
		// Light text on a dark ground looks too thin when its edges are blended linearly.
		return math.Pow(float64(alpha.AlphaAt(at.X+x-bounds.Min.X, at.Y+y-bounds.Min.Y).A)/255, 0.8)
	})
}
