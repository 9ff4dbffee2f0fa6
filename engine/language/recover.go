package language

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"go.starlark.net/syntax"

	"regolith/engine"
)

// maxParses bounds the time spent on a text that is full of syntax errors.
const maxParses = 20

// parseAround parses the script. Starlark stops at its first syntax error, so after each one
// this puts a harmless line in its place, or failing that drops its whole block, and tries again.
// It returns the words of all that it left out.
func (s *Script) parseAround() (unread map[string]bool) {
	unread = map[string]bool{}
	lines := slices.Clone(s.lines)
	replace := func(index int, with string) {
		for word := range strings.FieldsFuncSeq(lines[index], func(r rune) bool { return !isWordRune(r) }) {
			unread[word] = true
		}
		lines[index] = with
	}
	mended := -1
	for range maxParses {
		file, err := parse(engine.Source{Path: s.source.Path, Text: strings.Join(lines, "\n")})
		failure, failed := errors.AsType[syntax.Error](err)
		if !failed {
			s.file = file
			return unread
		}
		at := s.placeOf(failure)
		index := min(int(at.Line), len(lines)) - 1
		if index > mended {
			blamed := s.refuseSyntax(failure.Msg, at, index)
			replace(blamed, standIn(lines, blamed))
			mended = max(blamed, index-1)
			continue
		}
		first, end := blockAround(lines, index)
		for i := first; i < end; i++ {
			replace(i, "")
		}
		mended = max(mended, end-1)
	}
	return unread
}

// refuseSyntax notes an error that the parser found in the line at an index. It returns the index of the line to blame.
func (s *Script) refuseSyntax(message string, at syntax.Position, index int) int {
	opened, closed := s.openBracket(at)
	if !closed && strings.HasPrefix(message, "got ") {
		s.refuseUnclosed(opened)
		return opened.line - 1
	}
	s.refuse(at, wordSyntax(message), s.hintForSyntax(message, at, opened))
	return index
}

// placeOf moves an error that the parser found at the start of a line to the end of the line that lacks something.
func (s *Script) placeOf(failure syntax.Error) syntax.Position {
	at := failure.Pos
	at.Line = max(at.Line, 1)
	if at.Col == 1 && at.Line > 1 && int(at.Line) <= len(s.lines) && strings.HasPrefix(failure.Msg, "got newline") {
		at.Line--
		at.Col = int32(utf8.RuneCountInString(s.lines[at.Line-1])) + 1
	}
	return at
}

// indentOf returns the white space that a line starts with.
func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// isBlank reports whether a line has no code.
func isBlank(line string) bool {
	code := strings.TrimSpace(line)
	return code == "" || code[0] == '#'
}

// standIn returns a line that fits where the one at an index is.
func standIn(lines []string, index int) string {
	indent := indentOf(lines[index])
	code := lines[index][len(indent):]
	header := "if 1:"
	switch strings.TrimSuffix(code, strings.TrimLeftFunc(code, isWordRune)) {
	case "def", "async":
		header = "def _():"
	case "for", "while":
		header = "while 1:"
	case "elif", "else":
		header = "elif 1:"
	}
	following := lines[index+1:]
	next := slices.IndexFunc(following, func(line string) bool { return !isBlank(line) })
	if next >= 0 && len(indentOf(following[next])) > len(indent) {
		return indent + header
	}
	return indent + header + " pass"
}

// blockAround returns the range of lines of the top-level statement that holds the line at an index.
func blockAround(lines []string, index int) (first, end int) {
	starts := func(line string) bool {
		r, _ := utf8.DecodeRuneInString(line)
		return isWordRune(r) && !strings.HasPrefix(line, "else") && !strings.HasPrefix(line, "elif")
	}
	first = index
	for first > 0 && !starts(lines[first]) {
		first--
	}
	end = index + 1
	for end < len(lines) && !starts(lines[end]) {
		end++
	}
	return first, end
}
