// Package splice finds what has changed between two versions of a long text.
package splice

import "strings"

// Splice replaces the bytes of the old text from From up to To by Text.
type Splice struct {
	From, To int
	Text     string
}

// anchor is how many equal bytes show that the two texts are in step again.
const anchor = 12

// Between calls emit with the splices that turn old into changed, in order. It
// finds scattered changes, insertions, removals and a window that slides, in
// time that is close to linear.
func Between(old, changed string, emit func(Splice)) {
	same := commonSuffix(old, changed)
	old = old[:len(old)-same]
	changed = changed[:len(changed)-same]
	for at := 0; ; {
		same := commonPrefix(old[at:], changed)
		at += same
		changed = changed[same:]
		if at == len(old) && changed == "" {
			return
		}
		drop, insert := rejoin(old[at:], changed)
		emit(Splice{From: at, To: at + drop, Text: changed[:insert]})
		at += drop
		changed = changed[insert:]
	}
}

// rejoin returns how much of each text to pass over for them to begin alike, or
// else their lengths. It looks twice as far each time, so that its work is in proportion to its answer.
func rejoin(old, changed string) (drop, insert int) {
	for reach := 1; reach < 2*max(len(old), len(changed)); reach *= 2 {
		// A change in place comes first: in a text that repeats itself, a search would slip out of step.
		if reach+anchor <= min(len(old), len(changed)) && old[reach:][:anchor] == changed[reach:][:anchor] {
			return backUp(old[:reach], changed[:reach])
		}
		if reach < anchor {
			continue
		}
		if found, from := search(old, changed, reach); found >= 0 {
			return backUp(old[:found], changed[:from])
		}
		if found, from := search(changed, old, reach); found >= 0 {
			return backUp(old[:from], changed[:found])
		}
	}
	return len(old), len(changed)
}

// search looks within reach of the start of text for the start of other, and then for a piece from further on in it.
func search(text, other string, reach int) (found, from int) {
	text = text[:min(len(text), 2*reach)]
	for _, from := range [...]int{0, reach / 2} {
		if from+anchor > len(other) {
			break
		}
		if found := strings.Index(text, other[from:][:anchor]); found >= 0 {
			return found, from
		}
	}
	return -1, 0
}

// backUp returns the lengths of two texts without the end that they share.
func backUp(dropped, inserted string) (drop, insert int) {
	same := commonSuffix(dropped, inserted)
	return len(dropped) - same, len(inserted) - same
}

// strides are the sizes of the pieces that are compared at once. Comparing strings is far quicker than a loop over bytes.
var strides = [...]int{512, 32, 1}

func commonPrefix(a, b string) int {
	same, most := 0, min(len(a), len(b))
	for _, stride := range strides {
		for same+stride <= most && a[same:][:stride] == b[same:][:stride] {
			same += stride
		}
	}
	return same
}

func commonSuffix(a, b string) int {
	same, most := 0, min(len(a), len(b))
	for _, stride := range strides {
		for same+stride <= most && a[len(a)-same-stride:][:stride] == b[len(b)-same-stride:][:stride] {
			same += stride
		}
	}
	return same
}
