package strategy

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"regolith/engine"
	"regolith/engine/words"
)

var (
	errTooManyBytes = errors.New("a strategy file may hold at most 1 MB")
	errTooManyNodes = errors.New("this tree has more than 20,000 nodes once its definitions are expanded")
	errTooDeep      = errors.New("this is nested deeper than 1,000")
)

// Error is a mistake in a strategy file.
type Error struct {
	Path         string
	Line, Column int // From 1; the column counts characters.
	Message      string
	text         string // The whole of that line.
}

// Error gives the place and the message, then the line with a caret under the mistake.
func (e *Error) Error() string {
	const margin = 60 // Characters shown on either side, since a whole program may be on one line.
	line := []rune(strings.ReplaceAll(e.text, "\t", " "))
	at := min(e.Column-1, len(line))
	before := string(line[max(0, at-margin):at])
	after := string(line[at:min(len(line), at+margin)])
	if at > margin {
		before = "..." + before
	}
	if at+margin < len(line) {
		after += "..."
	}
	before = words.Printable(before)
	return fmt.Sprintf("%s:%d:%d: %s\n    %s%s\n    %s^", words.Printable(e.Path), e.Line, e.Column, e.Message,
		before, words.Printable(after), strings.Repeat(" ", utf8.RuneCountInString(before)))
}

// Entry returns the error as a bot's log would keep it.
func (e *Error) Entry() engine.LogEntry {
	return engine.LogEntry{Kind: engine.Failed, Text: e.Message, Place: engine.Place{File: e.Path, Line: e.Line, Column: e.Column}}
}

// source is a file being read. Places in it are offsets in bytes.
type source engine.Source

// line returns the number of the line that holds an offset.
func (s source) line(offset int) int { return 1 + strings.Count(s.Text[:offset], "\n") }

// errorAt describes a mistake at an offset.
func (s source) errorAt(offset int, format string, args ...any) error {
	start := strings.LastIndexByte(s.Text[:offset], '\n') + 1
	text, _, _ := strings.Cut(s.Text[start:], "\n")
	return &Error{
		Path:    s.Path,
		Line:    s.line(offset),
		Column:  1 + utf8.RuneCountInString(s.Text[start:offset]),
		Message: fmt.Sprintf(format, args...),
		text:    strings.TrimRight(text, "\r"),
	}
}

// brief cuts a user's word to a length that suits a message.
func brief(word string) string { return words.Shorten(word, 40) }
