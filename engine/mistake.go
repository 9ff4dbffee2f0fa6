package engine

import "errors"

// Mistake is something wrong in a bot's text, found without running it.
type Mistake struct {
	// Line and Column count from 1, in characters. EndColumn is just past the text to underline, on the same line.
	Line, Column, EndColumn int
	Message                 string
	// Hint says what to write instead, if the mistake is a common one.
	Hint string
	// Warning marks one that does not stop the bot from loading.
	Warning bool
}

// EntryOf finds the place and the message in the error of a bot that didn't load.
func EntryOf(err error) (LogEntry, bool) {
	placed, ok := errors.AsType[interface {
		error
		Entry() LogEntry
	}](err)
	if !ok {
		return LogEntry{}, false
	}
	return placed.Entry(), true
}
