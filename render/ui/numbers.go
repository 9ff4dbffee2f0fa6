package ui

import (
	"fmt"

	"regolith/engine"
)

// Count writes a number with commas between its thousands.
func Count[T int | int64 | uint64](n T) string {
	text := fmt.Sprint(n)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Counted writes a number with its noun, as in "1 run" and "2,000 runs".
func Counted(n int, noun string) string { return Count(n) + " " + engine.Plural(n, noun) }
