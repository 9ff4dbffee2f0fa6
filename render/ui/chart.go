package ui

import (
	"cmp"
	"fmt"
	"math"

	"regolith/engine/words"
)

// Line is one series of a chart. Its values are asked for, so a long series is never copied.
type Line struct {
	Name   string
	Colour Colour
	Len    int
	At     func(i int) float64
	Dashed bool // Tells it from another without colour.
}

// Values returns a Line over a slice.
func Values[T int | int32 | int64 | float32 | float64](name string, colour Colour, values []T) Line {
	return Line{Name: name, Colour: colour, Len: len(values), At: func(i int) float64 { return float64(values[i]) }}
}

// Chart describes a line chart whose x axis counts from 0.
type Chart struct {
	Label  string // Its title.
	Lines  []Line
	Span   int       // The x at the right edge, if more than the lines reach.
	Cursor int       // The x that is marked, and whose values the legend gives; below 0 for the latest.
	Marks  []float64 // Levels that are ruled and always in range.
	XName  string    // What x counts, such as "Turn".
}

// Chart shows a line chart. While the user presses on it, it returns the x under the pointer.
func (c *Context) Chart(r Rect, chart Chart) (x int, seek bool) {
	c.legend(r.CutTop(2.5*Unit), chart)
	c.Round(r, Radius, Backdrop)
	plot := r.Inset(Unit)
	span, low, high := chart.extent(int(plot.W))
	// Charts that stand one above another keep their x axes in line, unless a label is unusually wide.
	levels, gutter := []float64{low, high}, c.Measure("0000", Small)
	if plot.H > 12*Unit {
		levels = append(levels, (low+high)/2)
	}
	for _, level := range levels {
		gutter = max(gutter, c.Measure(words.Brief(level), Small))
	}
	plot.CutLeft(gutter + Unit/2)
	if plot.Empty() {
		return 0, false
	}
	at := func(i int, v float64) Point {
		return Point{X: plot.X + plot.W*float64(i)/float64(span), Y: plot.Bottom() - plot.H*clamp((v-low)/(high-low), 0, 1)}
	}
	for _, level := range levels {
		y := at(0, level).Y
		c.Fill(Rect{X: plot.X, Y: y, W: plot.W, H: 1}, Raised)
		c.line(Rect{X: r.X, Y: y - Unit, W: plot.X - r.X - Unit/2, H: 2 * Unit}, words.Brief(level), Small.Sized(11).Right())
	}
	for _, mark := range chart.Marks {
		c.Fill(Rect{X: plot.X, Y: at(0, mark).Y, W: plot.W, H: 1}, Fade(Muted, 0.4))
	}
	for _, line := range chart.Lines {
		c.trace(line, stride(span, int(plot.W)), at)
	}
	if chart.Cursor >= 0 {
		c.Fill(Rect{X: at(min(chart.Cursor, span), 0).X, Y: plot.Y, W: 1, H: plot.H}, Ink)
	}
	for _, line := range chart.Lines {
		if i := chart.marked(line); i >= 0 {
			c.Dot(at(i, line.At(i)), 2.5, line.Colour)
		}
	}

	c.describe("chart", chart.Label, "", plot, false)
	_, touch := c.add(region{rect: r}, chart.Label)
	x = clamp(int(math.Round((c.in.Mouse.X-plot.X)/plot.W*float64(span))), 0, span)
	if touch.Hover {
		rule := Rect{X: at(x, 0).X, Y: plot.Y, W: 1, H: plot.H}
		c.Fill(rule, Fade(Ink, 0.3))
		c.Callout(rule, chart.reading(x))
	}
	return x, touch.Held
}

// stride returns the step in x that gives a point about every two pixels.
func stride(span, width int) int { return max(1, 2*span/max(width, 1)) }

// glance returns the step between the values that are looked at within a stride. It is 1 for a game of
// ordinary length, and keeps the cost of a very long one bounded.
func glance(stride int) int { return 1 + stride/16 }

// extent returns the last x and a round range that holds the points that are plotted.
func (chart Chart) extent(width int) (span int, low, high float64) {
	span = max(chart.Span, 1)
	for _, line := range chart.Lines {
		span = max(span, line.Len-1)
	}
	for _, line := range chart.Lines {
		for i := line.Len - 1; i >= 0; i -= glance(stride(span, width)) {
			v := line.At(i)
			low = min(low, v)
			high = max(high, v)
		}
	}
	for _, mark := range chart.Marks {
		high = max(high, mark)
	}
	if low < 0 {
		low = -roundUp(-low)
	}
	return span, low, roundUp(high)
}

// marked returns the x of a line that has the dot and is given in the legend, or -1 if the line is empty.
func (chart Chart) marked(line Line) int {
	if chart.Cursor >= 0 {
		return min(line.Len-1, chart.Cursor)
	}
	return line.Len - 1
}

func (chart Chart) reading(x int) string {
	text := chart.XName + " " + words.Number(x)
	for _, line := range chart.Lines {
		if x < line.Len {
			text += fmt.Sprintf("\n%s: %s", cmp.Or(line.Name, chart.Label), words.Brief(line.At(x)))
		}
	}
	return text
}

func (c *Context) trace(line Line, step int, at func(int, float64) Point) {
	const dash = 5.0
	if line.Len == 0 {
		return
	}
	shown := line.At(0)
	from := at(0, shown)
	for i := 0; i < line.Len-1; {
		// Each stride shows the value furthest from the one before, so that a brief spike isn't missed.
		start, before := i, shown
		i = min(i+step, line.Len-1)
		shown = line.At(i)
		for j := i - 1; j > start && i < line.Len-1; j -= glance(step) {
			if v := line.At(j); math.Abs(v-before) > math.Abs(shown-before) {
				shown = v
			}
		}
		to := at(i, shown)
		colour := line.Colour
		if line.Dashed && to.X-from.X < dash && int(to.X/dash)%2 == 1 {
			colour = Fade(colour, 0.3)
		}
		c.Line(from, to, 1.5, colour)
		from = to
	}
}

func (c *Context) legend(r Rect, chart Chart) {
	title := Small.In(Ink)
	c.Text(r.TakeLeft(c.Measure(chart.Label, title)), chart.Label, title)
	for i := len(chart.Lines) - 1; i >= 0; i-- {
		line := chart.Lines[i]
		x := chart.marked(line)
		if x < 0 {
			continue
		}
		text := line.Name + " " + words.Brief(line.At(x))
		c.Text(r.TakeRight(min(c.Measure(text, Small), r.W/float64(i+1))), text, Small.In(line.Colour))
	}
}

// roundUp returns a round number that is at least v and more than 0.
func roundUp(v float64) float64 {
	if v <= 0 {
		return 1
	}
	unit := math.Pow(10, math.Floor(math.Log10(v)))
	for _, k := range []float64{1, 2, 3, 4, 5, 6, 8} {
		if k*unit >= v {
			return k * unit
		}
	}
	return 10 * unit
}
