package export

import (
	"image"
	"math"

	"regolith/engine"
	"regolith/render/quads"
)

// patchSide is the size, in pixels, of the patches in which changes are found.
const patchSide = 32

// damage finds what must be painted again from one list to the next. Between
// two turns of a rover's run, that is a small part of the picture.
type damage struct {
	// Each patch has a digest of the sprites that touch it.
	before, after engine.Grid[uint64]
}

func newDamage(size image.Point) damage {
	patches := size.Div(patchSide).Add(image.Pt(1, 1))
	return damage{before: engine.NewGrid[uint64](patches.X, patches.Y), after: engine.NewGrid[uint64](patches.X, patches.Y)}
}

// find returns the bounds of what differs between a list and the last one that it was given.
func (d *damage) find(list *quads.List) image.Rectangle {
	d.before, d.after = d.after, d.before
	for i := range d.after.Cells {
		d.after.Cells[i] = 1 // No patch is as it was before the first list.
	}
	for i := range list.Quads {
		s := &list.Quads[i]
		r, sum := pixelsOf(s).Intersect(list.Clip), digest(s)
		for y := r.Min.Y / patchSide; y*patchSide < r.Max.Y; y++ {
			for x := r.Min.X / patchSide; x*patchSide < r.Max.X; x++ {
				patch := &d.after.Cells[y*d.after.Width+x]
				*patch = engine.Mix(*patch + sum)
			}
		}
	}
	var bounds image.Rectangle
	for i, sum := range d.after.Cells {
		if corner := d.after.Point(i).Mul(patchSide); sum != d.before.Cells[i] {
			bounds = bounds.Union(image.Rectangle{Min: corner, Max: corner.Add(image.Pt(patchSide, patchSide))})
		}
	}
	return bounds
}

func digest(s *quads.Quad) uint64 {
	sum := uint64(s.Source.X0)<<48 | uint64(s.Source.Y0)<<32 |
		uint64(s.Tint.R)<<24 | uint64(s.Tint.G)<<16 | uint64(s.Tint.B)<<8 | uint64(s.Tint.A)
	for _, edge := range [...]float32{s.X0, s.Y0, s.X1, s.Y1} {
		sum = engine.Mix(sum) + uint64(math.Float32bits(edge))
	}
	return sum
}
