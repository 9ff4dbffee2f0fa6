package language

import (
	"slices"
	"strings"
)

// MayUse reports whether a script might use one of some global names or members. It
// errs towards yes, so a no means that the work of offering them can be saved.
func MayUse(text string, names ...string) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !isWordRune(r) }) {
		// getattr can reach any member.
		if word == "getattr" || slices.Contains(names, word) {
			return true
		}
	}
	return false
}
