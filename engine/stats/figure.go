package stats

import (
	"encoding/json"
	"strconv"
)

// Figure is a number that may be unknown, as the zero Figure is. In JSON that is null.
type Figure struct {
	Value float64
	Known bool
}

// Known returns the Figure of a value.
func Known(value float64) Figure { return Figure{Value: value, Known: true} }

// MarshalJSON writes the number, or null.
func (f Figure) MarshalJSON() ([]byte, error) {
	if !f.Known {
		return []byte("null"), nil
	}
	return json.Marshal(f.Value)
}

// Text returns the number with some decimals, or "-".
func (f Figure) Text(decimals int) string {
	if !f.Known {
		return "-"
	}
	return strconv.FormatFloat(f.Value, 'f', decimals, 64)
}

// Cell returns the number with all its digits for a CSV file, or nothing.
func (f Figure) Cell() string {
	if !f.Known {
		return ""
	}
	return f.Text(-1)
}

// Span words an interval, such as "1494 to 1601", or gives "-" if there is none.
func Span(low, high Figure, decimals int) string {
	if !low.Known {
		return "-"
	}
	return low.Text(decimals) + " to " + high.Text(decimals)
}
