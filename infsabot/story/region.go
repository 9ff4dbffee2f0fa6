package story

import "image"

// Region is a ninth of the board as it is on the screen, in reading order.
type Region uint8

const regionsAcross, regions = 3, 9

func regionOf(square image.Point, size int) Region {
	return Region(square.Y*regionsAcross/size*regionsAcross + square.X*regionsAcross/size)
}

// String says where it is, as in "in the top left".
func (r Region) String() string {
	return [regions]string{
		"in the top left", "at the top", "in the top right",
		"on the left", "in the centre", "on the right",
		"in the bottom left", "at the bottom", "in the bottom right",
	}[r]
}

// crowd is some squares, of which only the number and the middle are kept.
type crowd struct {
	count int
	sum   image.Point
}

func (c *crowd) add(square image.Point) {
	c.count++
	c.sum = c.sum.Add(square)
}

func (c crowd) with(other crowd) crowd {
	return crowd{count: c.count + other.count, sum: c.sum.Add(other.sum)}
}

func (c crowd) middle() image.Point { return c.sum.Div(max(c.count, 1)) }
