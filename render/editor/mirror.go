package editor

import (
	"image"

	"regolith/render/ui"
)

// A mirror pairs each square of a map with another.
type mirror uint8

const (
	noMirror mirror = iota
	diagonal
	leftRight
	topBottom
	halfTurn
)

func (m mirror) option() ui.Option {
	return [...]ui.Option{
		noMirror:  {Label: "No mirror"},
		diagonal:  {Label: "Diagonal", Detail: "Both teams see the same map"},
		leftRight: {Label: "Left to right"},
		topBottom: {Label: "Bottom to top"},
		halfTurn:  {Label: "Half turn"},
	}[m]
}

// twin returns the other square of a pair, which on the mirror's own line is the same one.
func (m mirror) twin(square, size image.Point) image.Point {
	if m == diagonal {
		return image.Pt(square.Y, square.X)
	}
	if m == leftRight || m == halfTurn {
		square.X = size.X - 1 - square.X
	}
	if m == topBottom || m == halfTurn {
		square.Y = size.Y - 1 - square.Y
	}
	return square
}

// leads reports whether a square is the lower of its pair, or failing that the
// left one: the one on the side of team A's corner.
func leads(square, twin image.Point) bool {
	return square.Y > twin.Y || square.Y == twin.Y && square.X < twin.X
}

// symmetric reports whether a map is its own image in a mirror.
func symmetric(s surface, m mirror) bool {
	size := s.size()
	for square := range squares(image.Rectangle{Max: size}) {
		if s.at(m.twin(square, size)) != s.reflected(s.at(square)) {
			return false
		}
	}
	return true
}
