package language

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"regolith/engine"
	"regolith/engine/words"
)

// MaxMessage leaves room in a line of the log for the place and the hint.
const MaxMessage = 400

// Error is something that went wrong in a script.
type Error struct {
	Path string
	// Line and Column count from 1. They are 0 where the place is not known.
	Line, Column int
	Message      string
	// Hint says what to write instead, if the mistake is a common one.
	Hint string
	// Chain is the calls that were running, if there was more than one.
	Chain engine.Chain
	// Code is the text of the line. Only an error in loading has it.
	Code string
}

// Error gives the place and the message on one line. An error in loading goes on to show the code.
func (e *Error) Error() string {
	entry := e.Entry()
	if e.Code == "" {
		return entry.Message()
	}
	entry.Hint = ""
	text := entry.Message() + "\n" + excerpt(e.Code, e.Column)
	if e.Hint != "" {
		text += "\nhint: " + e.Hint
	}
	return text
}

// Entry returns the error as a bot's log keeps it.
func (e *Error) Entry() engine.LogEntry {
	return engine.LogEntry{Text: e.Message, Place: engine.Place{File: e.Path, Line: e.Line, Column: e.Column}, Hint: e.Hint, Chain: e.Chain}
}

// Quote makes e an error in loading, by adding its line of the script's text.
func (e *Error) Quote(text string) {
	if lines := strings.Split(text, "\n"); e.Line >= 1 && e.Line <= len(lines) {
		e.Code = lines[e.Line-1]
	}
}

// excerpt shows the part of a line around a column, with a caret below it.
func excerpt(code string, column int) string {
	const width, indent = 100, "    "
	runes := []rune(strings.ReplaceAll(code, "\t", " "))
	at := min(max(column-1, 0), len(runes))
	from := max(0, min(at-width/2, len(runes)-width))
	before := words.Printable(string(runes[from:at]))
	after := words.Printable(string(runes[at:min(from+width, len(runes))]))
	return indent + before + after + "\n" + indent + strings.Repeat(" ", utf8.RuneCountInString(before)) + "^"
}

// Describe turns an error of the running script into an Error.
func (s *Script) Describe(err error) *Error {
	e := &Error{Path: s.source.Path, Message: words.Shorten(err.Error(), MaxMessage)}
	if failure, ok := errors.AsType[*starlark.EvalError](err); ok {
		calls := callsOf(failure.CallStack)
		if len(calls) > 0 {
			e.Line = calls[0].Line
			e.Column = calls[0].Column
		}
		if len(calls) > 1 {
			e.Chain = engine.NewChain(calls)
		}
	}
	e.Hint = s.hintForError(e)
	return e
}

// Blame returns an error about what the entry function did, placed at its definition.
func (s *Script) Blame(err error) *Error {
	e := s.Describe(err)
	e.Line = int(s.entry.NamePos.Line)
	e.Column = int(s.entry.NamePos.Col)
	return e
}

// callsOf lists the calls of the script's own functions, innermost first.
// Each place is there once, so that a recursion does not hide how it began.
func callsOf(stack starlark.CallStack) []engine.Call {
	var calls []engine.Call
	for depth := 0; depth < len(stack) && len(calls) < engine.MaxCalls; depth++ {
		frame := stack.At(depth)
		call := engine.Call{Function: FunctionName(frame.Name), Line: int(frame.Pos.Line), Column: int(frame.Pos.Col)}
		if call.Line > 0 && !slices.Contains(calls, call) {
			calls = append(calls, call)
		}
	}
	return calls
}

// FunctionName returns what to call a function that Starlark has this name for.
func FunctionName(name string) string {
	if name == "<toplevel>" {
		return "the top level"
	}
	return name
}

// Usage shows how the entry function is defined.
func (s *Script) Usage() string { return fmt.Sprintf("def %s(%s):", s.names.Entry, s.names.Parameter) }
