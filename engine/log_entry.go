package engine

import (
	"fmt"
	"strings"

	"regolith/engine/words"
)

// The sizes at which an entry is cut short.
const (
	// MaxLogLine is the most bytes kept of an entry's text, and of its hint.
	MaxLogLine = 1000
	// logOverhead is charged for each entry and each call, so that empty lines fill a log too.
	logOverhead = 16
)

// LogKind tells a printed line from an error or a fault.
type LogKind uint8

// The kinds of log entry.
const (
	Printed LogKind = iota
	// Failed is an error that cost one decision.
	Failed
	// Faulted is what ended the bot's game. A log has at most one.
	Faulted
)

// Place is a spot in a bot's file. Line and Column count from 1, and are 0 where they are not known.
type Place struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}

// Location returns as much of "file:line:column" as is known.
func (p Place) Location() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// LogEntry is one line that a bot printed, one error that it made, or its fault.
type LogEntry struct {
	Kind LogKind `json:"kind,omitempty"`
	// Turn is the turn that the bot was deciding.
	Turn int `json:"turn"`
	// Robot is an Infsabot robot's id. It is 0 for the rover, and for a whole team.
	Robot int `json:"robot,omitempty"`
	// Text is the line, or what went wrong, without its place and its hint.
	Text string `json:"text"`
	Place
	// Overrun is set on a fault for time or memory, in the game that is being played. A replay does not keep it.
	Overrun Overrun `json:"-"`
	// Hint says what to write instead, if the mistake is a common one.
	Hint  string `json:"hint,omitempty"`
	Chain Chain  `json:"calls,omitzero"`
}

// Message returns the text after its place, and before its hint.
func (e LogEntry) Message() string {
	if location := e.Location(); location != "" {
		return location + ": " + e.Advice()
	}
	return e.Advice()
}

// Advice returns the text, the calls that led there, and the hint.
func (e LogEntry) Advice() string {
	text := e.Text
	if callers := e.Chain.Callers(); callers != "" {
		text += "; " + callers
	}
	if e.Hint != "" {
		text += "; hint: " + e.Hint
	}
	return text
}

// Trimmed returns the entry within its limits, and in valid UTF-8.
func (e LogEntry) Trimmed() LogEntry {
	e.Text = trim(e.Text, MaxLogLine)
	e.Hint = trim(e.Hint, MaxLogLine)
	return e
}

func trim(text string, limit int) string {
	return strings.ToValidUTF8(words.Shorten(text, limit), "?")
}

// size is what the entry counts against MaxLogBytes.
func (e LogEntry) size() int {
	size := logOverhead + len(e.File) + len(e.Text) + len(e.Hint)
	for _, call := range e.Chain.Calls() {
		size += logOverhead + len(call.Function)
	}
	return size
}
