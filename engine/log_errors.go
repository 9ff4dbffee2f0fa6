package engine

import "strings"

// The bounds of a log's list of distinct errors. Other errors at a place that
// is listed may take only half of it, so that they never hide one at a new place.
const (
	// MaxDistinctErrors is the most that one log lists.
	MaxDistinctErrors = 500
	// maxErrorsAtPlace is the most that it lists at one place.
	maxErrorsAtPlace = 10
)

// CountedError is the first of a distinct error, and how many times it has come.
// Errors are the same if they are at one place and differ only in their numbers and quoted texts.
type CountedError struct {
	LogEntry
	Count int `json:"count"`
}

// errorIndex finds errors in a log's list.
type errorIndex struct {
	listed  map[errorKey]int
	atPlace map[Place]int
}

type errorKey struct {
	place   Place
	wording string
}

func (l *Log) count(entry LogEntry) {
	key := errorKey{place: entry.Place, wording: wording(trim(entry.Text, MaxLogLine))}
	if i, listed := l.index.listed[key]; listed {
		l.Errors[i].Count++
		return
	}
	if !l.index.hasRoom(entry.Place) {
		l.Unlisted++
		return
	}
	if l.index.listed == nil {
		l.index = errorIndex{listed: map[errorKey]int{}, atPlace: map[Place]int{}}
	}
	l.index.listed[key] = len(l.Errors)
	l.index.atPlace[entry.Place]++
	l.Errors = append(l.Errors, CountedError{LogEntry: entry.Trimmed(), Count: 1})
}

func (x *errorIndex) hasRoom(place Place) bool {
	if x.atPlace[place] == 0 {
		return len(x.listed) < MaxDistinctErrors
	}
	// An error of a Go bot or a strategy has no line, so its wording is all that tells it from the rest.
	return len(x.listed) < MaxDistinctErrors/2 && (place.Line == 0 || x.atPlace[place] < maxErrorsAtPlace)
}

// wording returns a message without its numbers and what it has in double quotes.
func wording(text string) string {
	var kept strings.Builder
	kept.Grow(len(text))
	quoted := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case !quoted && c != '-' && (c < '0' || c > '9'):
			kept.WriteByte(c)
		}
	}
	return kept.String()
}
