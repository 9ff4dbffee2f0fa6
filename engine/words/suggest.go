package words

import (
	"fmt"
	"strings"
)

// Unknown returns the error for a name that is not among those allowed,
// such as Unknown("setting", "sigth", names).
func Unknown(what, name string, allowed []string) error {
	hint := ""
	if near, ok := Suggest(name, allowed); ok {
		hint = fmt.Sprintf(" (did you mean %s?)", near)
	}
	return fmt.Errorf("unknown %s %q%s; choose from: %s", what, Shorten(name, 200), hint, strings.Join(allowed, ", "))
}

// Suggest returns the choice that word is most likely a slip for, if any is close.
func Suggest(word string, choices []string) (string, bool) {
	best, least := "", max(len(word)/3, 1)+1
	for _, choice := range choices {
		if max(len(word)-len(choice), len(choice)-len(word)) >= least {
			continue
		}
		if slips := editDistance(strings.ToLower(word), strings.ToLower(choice)); slips < least {
			best = choice
			least = slips
		}
	}
	return best, best != ""
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b string) int {
	earlier := make([]int, len(b)+1)
	previous := make([]int, len(b)+1)
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		earlier, previous, row = previous, row, earlier
		row[0] = i
		for j := 1; j <= len(b); j++ {
			change := previous[j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			row[j] = min(change, previous[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], earlier[j-2]+1)
			}
		}
	}
	return row[len(b)]
}

// FenceHint is for a line of backquotes that was copied along with some code.
const FenceHint = "this line is a code fence from a web page or a chat; delete it, and the one at the other end"
