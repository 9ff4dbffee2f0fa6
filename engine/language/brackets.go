package language

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"go.starlark.net/syntax"
)

const openers, closers = "([{", ")]}"

// opening is a bracket that is open, and its place. The zero value is none.
type opening struct {
	bracket byte
	line    int
	// offset counts the bytes before it in its line.
	offset int
}

func (o opening) hint() string {
	return fmt.Sprintf("the %c on line %d is still open here", o.bracket, o.line)
}

// nesting follows the brackets of a text, outside its strings and comments.
type nesting struct {
	open  []opening
	quote string
}

// read goes through a line from an offset on.
func (n *nesting) read(line int, whole string, offset int) {
	for offset < len(whole) && (n.quote != "" || whole[offset] != '#') {
		text, length := whole[offset:], 1
		switch c := text[0]; {
		case n.quote != "" && c == '\\':
			length = 2
		case n.quote != "" && strings.HasPrefix(text, n.quote):
			length = len(n.quote)
			n.quote = ""
		case n.quote != "":
		case strings.HasPrefix(text, `"""`) || strings.HasPrefix(text, "'''"):
			length = 3
			n.quote = text[:length]
		case c == '"' || c == '\'':
			n.quote = text[:1]
		case strings.IndexByte(openers, c) >= 0:
			n.open = append(n.open, opening{bracket: c, line: line, offset: offset})
		case strings.IndexByte(closers, c) >= 0 && len(n.open) > 0:
			n.open = n.open[:len(n.open)-1]
		}
		offset += length
	}
}

// openBracket returns the innermost bracket that is open at the place of a syntax error, and whether anything after
// that place closes it. It looks no further back than the error before.
func (s *Script) openBracket(at syntax.Position) (innermost opening, closed bool) {
	first := 0
	if len(s.mistakes) > 0 {
		first = s.mistakes[len(s.mistakes)-1].Line
	}
	last := min(int(at.Line), len(s.lines)) - 1
	before, _ := s.split(at)
	var n nesting
	for index := first; index < last; index++ {
		n.read(index+1, s.lines[index], 0)
	}
	n.read(last+1, before, 0)
	if len(n.open) == 0 {
		return opening{}, true
	}
	innermost = n.open[len(n.open)-1]
	n.read(last+1, s.lines[last], len(before))
	for index := last + 1; index < len(s.lines); index++ {
		n.read(index+1, s.lines[index], 0)
	}
	return innermost, !slices.Contains(n.open, innermost)
}

// refuseUnclosed blames a bracket that nothing closes. The parser notices only further on, often in a line that is sound.
func (s *Script) refuseUnclosed(o opening) {
	at := syntax.Position{Line: int32(o.line), Col: int32(utf8.RuneCountInString(s.lines[o.line-1][:o.offset]) + 1)}
	closer := closers[strings.IndexByte(openers, o.bracket)]
	s.refuse(at, fmt.Sprintf("this %c is never closed", o.bracket), fmt.Sprintf("add the missing `%c`; brackets come in pairs", closer))
}
