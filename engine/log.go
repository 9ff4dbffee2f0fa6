package engine

import (
	"strings"

	"regolith/engine/words"
)

// The sizes at which a log is cut short.
const (
	// MaxLogLine is the most bytes kept of one entry.
	MaxLogLine = 1000
	// MaxLogBytes is the most that one bot's printed lines take in one game.
	// Its errors have as much again, so that printing cannot hide them.
	MaxLogBytes = 1 << 20
	// logOverhead is charged for each entry, so that empty lines fill a log too.
	logOverhead = 16
)

// LogKind tells a printed line from an error.
type LogKind uint8

// The kinds of log entry.
const (
	Printed LogKind = iota
	Failed
)

// LogEntry is one line that a bot printed, or one error that it made.
type LogEntry struct {
	Kind LogKind `json:"kind,omitempty"`
	// Turn is the turn that the bot was deciding.
	Turn int `json:"turn"`
	// Robot is an Infsabot robot's id. It is 0 for the rover.
	Robot int    `json:"robot,omitempty"`
	Text  string `json:"text"`
}

// Log collects what one bot prints in one game, and its errors, in bounded memory.
type Log struct {
	// Entries only ever grows, so a prefix of it may be shared.
	Entries []LogEntry
	used    [2]int
	first   LogEntry // of the errors
}

// Full reports whether entries of this kind are now dropped.
func (l *Log) Full(kind LogKind) bool { return l.used[kind] > MaxLogBytes }

// Add appends an entry. The one that fills the log says so, and later ones are dropped.
// Adding one log's entries to an empty log gives the same log.
func (l *Log) Add(entry LogEntry) {
	if l.Full(entry.Kind) {
		return
	}
	entry.Text = strings.ToValidUTF8(words.Shorten(entry.Text, MaxLogLine), "?")
	l.used[entry.Kind] += len(entry.Text) + logOverhead
	if l.Full(entry.Kind) {
		entry.Text = words.Shorten(strings.TrimSuffix(entry.Text, logFullNotice), MaxLogLine-len(logFullNotice)) + logFullNotice
	}
	if entry.Kind == Failed && l.first.Kind != Failed {
		l.first = entry
	}
	l.Entries = append(l.Entries, entry)
}

// FirstError returns the earliest error, or the zero entry if there is none.
func (l *Log) FirstError() LogEntry { return l.first }

const logFullNotice = " [the log is full: no more is kept]"
