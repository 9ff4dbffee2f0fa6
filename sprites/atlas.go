// Package sprites holds Regolith's palette and its pixel art, which it builds
// from the text grids in the art folder into one atlas image.
package sprites

import (
	"embed"
	"fmt"
	"image"
	"io/fs"
	"slices"
	"sync"
)

//go:embed art/*.txt
var artFiles embed.FS

// Square is how many pixels of the most detailed art span a square of a board.
const Square = 16

const atlasWidth = 2048

// levels are the sizes of a square, in pixels, at which the atlas holds every
// sprite. They lie close enough together that a linear filter, shrinking the
// next larger one, neither blurs nor shimmers.
var levels = [...]int{4, 6, 8, 10, 12, 16, 24, 32, 48, 64}

// A Region is a rectangle of the atlas image, in pixels. X1 and Y1 lie just
// outside it. Its edge pixels are repeated once around it.
type Region struct{ X0, Y0, X1, Y1 uint16 }

// Rect returns the region as a rectangle.
func (r Region) Rect() image.Rectangle {
	return image.Rect(int(r.X0), int(r.Y0), int(r.X1), int(r.Y1))
}

// A Sheet gives the variants of every sprite at one level of detail.
type Sheet [idCount][]Region

// An Atlas is one image that holds every sprite at every level of detail.
// It is shared, and must not be changed.
type Atlas struct {
	// Image is premultiplied. Sample it with a linear filter and no mipmaps.
	Image  *image.RGBA
	sheets [len(levels)]Sheet
}

// Load returns the atlas, which it builds on the first call.
func Load() *Atlas { return load() }

var load = sync.OnceValue(func() *Atlas {
	atlas, err := build(artFiles)
	if err != nil {
		panic("sprites: the embedded art is broken: " + err.Error())
	}
	return atlas
})

// Sheet returns the level of detail for squares that are so many pixels wide.
func (a *Atlas) Sheet(squarePixels float32) *Sheet {
	for i, level := range levels {
		if squarePixels <= float32(level) {
			return &a.sheets[i]
		}
	}
	return &a.sheets[len(levels)-1]
}

// Solid returns a region of plain white, to fill a shape with a tint.
func (a *Atlas) Solid() Region { return a.Sheet(Square)[Solid][0] }

func build(files fs.FS) (*Atlas, error) {
	art, err := readArt(files)
	if err != nil {
		return nil, err
	}
	type placed struct {
		src *image.RGBA
		at  image.Rectangle
	}
	var (
		atlas  Atlas
		places []placed
		shelf  shelves
	)
	for l, level := range levels {
		for id, name := range names {
			if len(art[name]) == 0 {
				return nil, fmt.Errorf("no sprite %s", name)
			}
			d := bestDrawing(art[name], level)
			for _, src := range d.variants {
				size := src.Rect.Size().Mul(level).Add(image.Pt(d.square-1, d.square-1)).Div(d.square)
				at := shelf.place(size)
				places = append(places, placed{src: src, at: at})
				region := Region{X0: uint16(at.Min.X), Y0: uint16(at.Min.Y), X1: uint16(at.Max.X), Y1: uint16(at.Max.Y)}
				atlas.sheets[l][id] = append(atlas.sheets[l][id], region)
			}
		}
	}
	atlas.Image = image.NewRGBA(image.Rect(0, 0, atlasWidth, shelf.bottom))
	for _, p := range places {
		resample(atlas.Image, p.at, p.src)
		extrude(atlas.Image, p.at)
	}
	return &atlas, nil
}

// readArt returns each sprite's drawings by name, the least detailed first.
// Drawings of one name and size are joined into one row of variants.
func readArt(files fs.FS) (map[string][]drawing, error) {
	paths, err := fs.Glob(files, "art/*.txt")
	if err != nil {
		return nil, err
	}
	art := roundDrawings()
	for _, path := range paths {
		text, err := fs.ReadFile(files, path)
		if err != nil {
			return nil, err
		}
		drawings, err := parseArt(string(text))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for _, d := range drawings {
			known := art[d.name]
			i, found := slices.BinarySearchFunc(known, d, func(a, b drawing) int { return a.square - b.square })
			if found {
				known[i].variants = append(known[i].variants, d.variants...)
			} else {
				art[d.name] = slices.Insert(known, i, d)
			}
		}
	}
	return art, nil
}

// bestDrawing picks the plainest drawing that needn't be enlarged for a level,
// or else the most detailed.
func bestDrawing(drawings []drawing, level int) drawing {
	for _, d := range drawings {
		if d.square >= level {
			return d
		}
	}
	return drawings[len(drawings)-1]
}

// shelves packs rectangles in rows, with room for a border around each.
type shelves struct{ x, top, bottom int }

func (s *shelves) place(size image.Point) image.Rectangle {
	if s.x+size.X+2 > atlasWidth {
		s.x = 0
		s.top = s.bottom
	}
	at := image.Pt(s.x+1, s.top+1)
	s.x += size.X + 2
	s.bottom = max(s.bottom, s.top+size.Y+2)
	return image.Rectangle{Min: at, Max: at.Add(size)}
}
