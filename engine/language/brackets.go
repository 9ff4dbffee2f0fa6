package language

import (
	"fmt"
	"strings"

	"go.starlark.net/syntax"
)

// opening is a bracket that has not been closed, and its line. The zero value is none.
type opening struct {
	bracket byte
	line    int
}

func (o opening) hint() string {
	return fmt.Sprintf("the %c on line %d is still open here", o.bracket, o.line)
}

// openBracket returns the innermost bracket that is open at the place of a syntax error.
// It looks no further back than the error before.
func (s *Script) openBracket(at syntax.Position) opening {
	first := 0
	if len(s.mistakes) > 0 {
		first = s.mistakes[len(s.mistakes)-1].Line
	}
	last := min(int(at.Line), len(s.lines)) - 1
	before, _ := s.split(at)
	var open []opening
	quote := ""
	for index := first; index <= last; index++ {
		text := s.lines[index]
		if index == last {
			text = before
		}
		for text != "" && (quote != "" || text[0] != '#') {
			length := 1
			switch c := text[0]; {
			case quote != "" && c == '\\':
				length = min(2, len(text))
			case quote != "" && strings.HasPrefix(text, quote):
				length = len(quote)
				quote = ""
			case quote != "":
			case strings.HasPrefix(text, `"""`) || strings.HasPrefix(text, "'''"):
				length = 3
				quote = text[:length]
			case c == '"' || c == '\'':
				quote = text[:1]
			case strings.IndexByte("([{", c) >= 0:
				open = append(open, opening{bracket: c, line: index + 1})
			case strings.IndexByte(")]}", c) >= 0 && len(open) > 0:
				open = open[:len(open)-1]
			}
			text = text[length:]
		}
	}
	if len(open) == 0 {
		return opening{}
	}
	return open[len(open)-1]
}
