// Package language reads scripts without running them: it finds their mistakes,
// words their errors with hints for those who know Python, and readies them for the sandbox.
package language

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"regolith/engine"
	"regolith/engine/reference"
	"regolith/engine/words"
)

// maxMistakes is the most that Check reports.
const maxMistakes = 100

// Script is a script's text, read for one arena.
type Script struct {
	source engine.Source
	names  *reference.Language
	lines  []string
	// file has its names resolved. After a syntax error it is what could be saved of the text, or nil.
	file *syntax.File
	// entry is the name of the function that the game calls, where it is first defined.
	entry *syntax.Ident
	// globals holds the script's own global names.
	globals map[string]bool
	// owners remembers what ownerOf has found, or a long chain of dots would take the square of its length.
	owners map[syntax.Expr]string
	// variables is keyed by each one's declaration.
	variables map[*syntax.Ident]*variable
	mistakes  []engine.Mistake
}

// Check returns the mistakes in a script, in order. It never runs any of it, and is quick enough to call as one types.
func Check(source engine.Source, names *reference.Language) []engine.Mistake {
	return read(source, names).mistakes
}

// Read returns a script that is fit to load, or else its first mistake.
func Read(source engine.Source, names *reference.Language) (*Script, *Error) {
	s := read(source, names)
	for _, m := range s.mistakes {
		if !m.Warning {
			return nil, &Error{Path: source.Path, Line: m.Line, Column: m.Column, Message: m.Message, Hint: m.Hint}
		}
	}
	return s, nil
}

func read(source engine.Source, names *reference.Language) *Script {
	s := &Script{
		source: source, names: names, lines: strings.Split(source.Text, "\n"),
		globals: map[string]bool{}, owners: map[syntax.Expr]string{},
	}
	if before, _, found := strings.Cut(source.Text, "\x00"); found {
		// Starlark would take it for the end of the file, and drop the rest in silence.
		line := before[strings.LastIndexByte(before, '\n')+1:]
		at := syntax.Position{Line: int32(strings.Count(before, "\n") + 1), Col: int32(utf8.RuneCountInString(line) + 1)}
		s.refuse(at, "there is a NUL character here", "save the file as plain text in UTF-8")
		return s
	}
	unread := s.parseAround()
	if s.file != nil {
		whole := len(s.mistakes) == 0
		s.resolve(unread)
		s.lint(whole)
		if s.entry == nil && len(s.mistakes) == 0 {
			s.refuse(
				syntax.Position{Line: 1, Col: 1},
				"the script does not define "+names.Entry,
				"a bot for this arena needs `"+s.Usage()+"`",
			)
		}
	}
	slices.SortStableFunc(s.mistakes, func(a, b engine.Mistake) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	return s
}

func parse(source engine.Source) (*syntax.File, error) {
	options := syntax.FileOptions{Set: true, While: true, Recursion: true, TopLevelControl: true, GlobalReassign: true}
	return options.Parse(source.Path, source.Text, 0)
}

// resolve finds what each name stands for. Those in unread may be defined on lines that did not parse.
func (s *Script) resolve(unread map[string]bool) {
	known := s.names.Names("")
	isKnown := func(name string) bool {
		_, found := slices.BinarySearch(known, name)
		return found
	}
	err := resolve.File(s.file, isKnown, func(name string) bool { return unread[name] })
	for _, global := range s.file.Module.(*resolve.Module).Globals {
		s.globals[global.First.Name] = true
		if global.First.Name == s.names.Entry {
			s.entry = global.First
		}
	}
	failures, _ := errors.AsType[resolve.ErrorList](err)
	for _, failure := range failures[:min(len(failures), maxMistakes)] {
		hint := s.hintForResolver(failure.Msg)
		if before, _ := s.split(failure.Pos); before == "~~~" { // To the parser, ~~~python is an expression.
			hint = words.FenceHint
		}
		s.refuse(failure.Pos, failure.Msg, hint)
	}
}

// refuse notes a mistake that stops the script from loading.
func (s *Script) refuse(at syntax.Position, message, hint string) {
	s.note(at, engine.Mistake{Message: message, Hint: hint})
}

// warn notes a mistake that does not stop the script from loading, unless its place has one already.
func (s *Script) warn(at syntax.Position, message, hint string) {
	if slices.ContainsFunc(s.mistakes, func(m engine.Mistake) bool { return m.Line == int(at.Line) && m.Column == int(at.Col) }) {
		return
	}
	s.note(at, engine.Mistake{Message: message, Hint: hint, Warning: true})
}

// note places a mistake, and underlines the word or the character that it starts at.
func (s *Script) note(at syntax.Position, m engine.Mistake) {
	if len(s.mistakes) >= maxMistakes && (m.Warning || !s.mistakes[len(s.mistakes)-1].Warning) {
		return
	}
	m.Line = int(at.Line)
	m.Column = int(at.Col)
	m.Message = words.Shorten(m.Message, MaxMessage)
	_, rest := s.split(at)
	word := strings.TrimSuffix(rest, strings.TrimLeftFunc(rest, isWordRune))
	m.EndColumn = m.Column + max(utf8.RuneCountInString(word), 1)
	s.mistakes = append(s.mistakes, m)
}

// textOf returns an expression as it is written, or dots for one that is long.
func (s *Script) textOf(e syntax.Expr) string {
	const longest = 40
	start, end := e.Span()
	switch e.(type) {
	case *syntax.IndexExpr, *syntax.SliceExpr:
		end.Col++ // Their spans leave out the last bracket.
	}
	_, rest := s.split(start)
	length := int(end.Col - start.Col)
	if start.Line != end.Line || length > longest || length < 0 || length > utf8.RuneCountInString(rest) {
		return "(...)"
	}
	return string([]rune(rest)[:length])
}

func isWordRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// split returns the text of a position's line, before it and from it on.
func (s *Script) split(at syntax.Position) (before, after string) {
	if at.Line < 1 || int(at.Line) > len(s.lines) {
		return "", ""
	}
	line, column := s.lines[at.Line-1], int32(1)
	for offset := range line {
		if column >= at.Col {
			return line[:offset], line[offset:]
		}
		column++
	}
	return line, ""
}
