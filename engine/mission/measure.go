package mission

import (
	"strings"

	"regolith/engine/words"
)

// Measure is a number that can be read off a recording at every turn.
type Measure struct {
	Name, Help string
	// Says words a value, with %s in place of so many of Unit, or of the bare number if there is no Unit.
	// It is empty for a measure that is only 0 or 1, which the Setback says all about.
	Says, Unit string
}

// Say words a value, as a sentence without its full stop.
func (m Measure) Say(value int) string {
	amount := words.Number(value)
	if m.Unit != "" {
		amount = words.Count(value, m.Unit)
	}
	return strings.Replace(m.Says, "%s", amount, 1)
}

// Gauges holds an arena's measures, each with the way to read it off T, the arena's own sum of a turn.
type Gauges[T any] struct {
	Measures []Measure
	readers  []func(T) int
}

// Add adds a measure with these fields.
func (g *Gauges[T]) Add(name, help, says, unit string, read func(T) int) {
	g.Measures = append(g.Measures, Measure{Name: name, Help: help, Says: says, Unit: unit})
	g.readers = append(g.readers, read)
}

// Read returns every measure at turns 0 to last. It calls at once for each turn, in order.
func (g *Gauges[T]) Read(last int, at func(turn int) T) map[string][]int {
	series := make([][]int, len(g.readers))
	for turn := range last + 1 {
		sum := at(turn)
		for i, read := range g.readers {
			series[i] = append(series[i], read(sum))
		}
	}
	values := map[string][]int{}
	for i, measure := range g.Measures {
		values[measure.Name] = series[i]
	}
	return values
}
