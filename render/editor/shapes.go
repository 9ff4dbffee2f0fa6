package editor

import (
	"image"
	"iter"

	"regolith/engine"
)

// squares yields those of a rectangle in reading order.
func squares(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// box returns the rectangle with two squares at its corners.
func box(a, b image.Point) image.Rectangle {
	r := image.Rect(a.X, a.Y, b.X, b.Y)
	r.Max = r.Max.Add(image.Pt(1, 1))
	return r
}

// nib returns the squares that a pen of a width covers.
func nib(at image.Point, width int) image.Rectangle {
	corner := at.Sub(image.Pt(width-1, width-1).Div(2))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(width, width))}
}

// line yields the squares from one to another. Each shares a side with the
// last, so that a painted corridor can be driven through.
func line(from, to image.Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		gap := to.Sub(from)
		across, down := max(gap.X, -gap.X), max(gap.Y, -gap.Y)
		for x, y := 0, 0; yield(from) && from != to; {
			if (2*x+1)*down < (2*y+1)*across {
				x++
				from.X += gap.X / across
			} else {
				y++
				from.Y += gap.Y / down
			}
		}
	}
}

// region returns the squares that are joined to one by squares like it.
func region(s surface, seed image.Point) []image.Point {
	seen := engine.NewGrid[bool](s.size().X, s.size().Y)
	like := s.at(seed)
	seen.Set(seed, true)
	found := []image.Point{seed}
	for i := 0; i < len(found); i++ {
		for _, dir := range engine.Dirs {
			if next := found[i].Add(dir.Delta()); seen.Contains(next) && !seen.At(next) && s.at(next) == like {
				seen.Set(next, true)
				found = append(found, next)
			}
		}
	}
	return found
}
