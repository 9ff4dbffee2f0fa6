package sandbox

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"regolith/engine"
	"regolith/engine/words"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// maxMessage leaves room in a line of the log for the place and the hint.
const maxMessage = 400

// Error is something that went wrong in a script.
type Error struct {
	Path string
	// Line and Column count from 1. They are 0 where the place is not known.
	Line, Column int
	Message      string
	// Hint says what to write instead, if the mistake is a common one.
	Hint string
	// Code is the text of the line. Only an error in loading has it.
	Code string
}

// Error gives the place and the message on one line. An error in loading goes on to show the code.
func (e *Error) Error() string {
	text := e.Path
	if e.Line > 0 {
		text += fmt.Sprintf(":%d:%d", e.Line, e.Column)
	}
	text += ": " + e.Message
	separator := "; "
	if e.Code != "" {
		text += "\n" + excerpt(e.Code, e.Column)
		separator = "\n"
	}
	if e.Hint != "" {
		text += separator + "hint: " + e.Hint
	}
	return text
}

// Entry returns the error as a bot's log keeps it.
func (e *Error) Entry() engine.LogEntry {
	return engine.LogEntry{Text: e.Message, Place: engine.Place{File: e.Path, Line: e.Line, Column: e.Column}, Hint: e.Hint}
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

// describe turns any of Starlark's errors into an Error.
func describe(path string, err error) *Error {
	e := &Error{Path: path, Message: err.Error()}
	if failure, ok := errors.AsType[*starlark.EvalError](err); ok {
		e.locate(failure.CallStack)
	} else if failure, ok := errors.AsType[syntax.Error](err); ok {
		e.Message = failure.Msg
		e.place(failure.Pos)
	} else if failures, ok := errors.AsType[resolve.ErrorList](err); ok {
		e.Message = failures[0].Msg
		e.place(failures[0].Pos)
	}
	e.Message = words.Shorten(e.Message, maxMessage)
	e.Hint = hintFor(e.Message)
	return e
}

func (e *Error) place(at syntax.Position) {
	e.Line = int(at.Line)
	e.Column = int(at.Col)
}

// locate places e in the innermost call that is not of a built-in.
func (e *Error) locate(stack starlark.CallStack) {
	for depth := range stack {
		if at := stack.At(depth).Pos; at.Line > 0 {
			e.place(at)
			return
		}
	}
}

// quote makes e an error in loading, by adding its line of the script's text.
func (e *Error) quote(text string) {
	lines := strings.Split(text, "\n")
	if e.Line < 1 || e.Line > len(lines) {
		return
	}
	// The parser places a missing token after the end of the line that lacks it.
	if e.Column == 1 && e.Line > 1 && strings.HasPrefix(e.Message, "got newline") {
		e.Line--
		e.Column = utf8.RuneCountInString(lines[e.Line-1]) + 1
	}
	e.Code = lines[e.Line-1]
	if e.Hint == "" {
		e.Hint = hintForLine(e.Message, e.Code)
	}
}
