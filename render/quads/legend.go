package quads

import "image"

// LegendEntry says what something on a board means.
type LegendEntry struct {
	Text string
	// Paint fills a list with a sample, in a rectangle that is twice as wide as it is high.
	Paint func(list *List, r image.Rectangle)
}
