package ui

import "fmt"

// IconStar is a five-pointed star.
const IconStar Icon = "F 12 3.4 14.6 9.2 20.8 9.8 16.1 14 17.5 20.2 12 17 6.5 20.2 7.9 14 3.2 9.8 9.4 9.2"

// Stars paints a row of so many stars across r. Those that are not earned are dark, and smaller.
func (c *Context) Stars(r Rect, earned, of int) {
	for i := range of {
		cell := r.Column(i, of, 0)
		if i < earned {
			c.Icon(cell, IconStar, Accent)
		} else {
			c.Icon(cell.Centred(cell.W*0.7, cell.H*0.7), IconStar, Mix(Border, Muted, 0.2))
		}
	}
	c.Describe("stars", fmt.Sprintf("%d of %d stars", earned, of), "", r)
}
