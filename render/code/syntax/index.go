package syntax

import (
	"slices"
	"strings"

	"regolith/render/code/buffer"
)

const (
	openers, closers = "([{", ")]}"
	// reach is how many lines away a bracket's partner is looked for.
	reach = 500
)

// Index finds the tokens of a buffer's lines. It scans only as far as it is asked to.
type Index struct {
	language *Language
	buffer   *buffer.Buffer
	states   []State // At the start of each of the first lines.
	tokens   map[int][]Token
}

// NewIndex returns the index of a buffer. It must be told of each change, through Forget.
func NewIndex(language *Language, b *buffer.Buffer) *Index {
	return &Index{language: language, buffer: b, states: []State{{}}, tokens: map[int][]Token{}}
}

// Forget drops what is known of a line and those after it.
func (x *Index) Forget(line int) {
	x.states = x.states[:min(len(x.states), line+1)]
	for known := range x.tokens {
		if known >= line {
			delete(x.tokens, known)
		}
	}
}

// Tokens returns those of a line, with offsets from its start.
func (x *Index) Tokens(line int) []Token {
	if tokens, known := x.tokens[line]; known {
		return tokens
	}
	var tokens []Token
	for next := min(line, len(x.states)-1); next <= line; next++ {
		var state State
		tokens, state = x.language.Scan(tokens[:0], x.buffer.Line(next), x.states[next])
		if next+1 == len(x.states) {
			x.states = append(x.states, state)
		}
	}
	if len(x.tokens) > 4*reach {
		clear(x.tokens)
	}
	x.tokens[line] = tokens
	return tokens
}

// InProse reports whether what is typed at an offset is a part of a string or a comment.
func (x *Index) InProse(offset int) bool {
	line := x.buffer.LineAt(offset)
	column := offset - x.buffer.LineSpan(line).From
	tokens := x.Tokens(line)
	if column == 0 {
		return x.states[line].depth > 0
	}
	return slices.ContainsFunc(tokens, func(t Token) bool {
		return (t.Kind == String || t.Kind == Comment) && t.From < column && (column < t.To || t.Open)
	})
}

// IsBracket reports whether a bracket, outside strings and comments, stands at an offset.
func (x *Index) IsBracket(offset int) bool {
	line := x.buffer.LineAt(offset)
	column := offset - x.buffer.LineSpan(line).From
	return slices.ContainsFunc(x.Tokens(line), func(t Token) bool { return t.Kind == Bracket && t.From == column })
}

// Partner returns the offset of the bracket that goes with the one at an offset, if one does.
func (x *Index) Partner(bracket int) (int, bool) {
	text := x.buffer.Text()
	if kind := strings.IndexByte(openers, text[bracket]); kind >= 0 {
		partner, found := x.unpaired(bracket+1, 1)
		return partner, found && text[partner] == closers[kind]
	}
	partner, found := x.Enclosing(bracket)
	return partner, found && strings.IndexByte(openers, text[partner]) == strings.IndexByte(closers, text[bracket])
}

// Enclosing returns the offset of the innermost bracket that is open at an offset, if one is.
func (x *Index) Enclosing(offset int) (int, bool) { return x.unpaired(offset, -1) }

// unpaired goes on (1) or back (-1) from an offset, over pairs of brackets, to one that has no partner on the way.
func (x *Index) unpaired(offset, direction int) (int, bool) {
	text := x.buffer.Text()
	first := x.buffer.LineAt(offset)
	depth := 0
	for line := first; line >= max(first-reach, 0) && line < min(first+reach, x.buffer.Lines()); line += direction {
		start := x.buffer.LineSpan(line).From
		tokens := slices.All(x.Tokens(line))
		if direction < 0 {
			tokens = slices.Backward(x.Tokens(line))
		}
		for _, token := range tokens {
			at := start + token.From
			if token.Kind != Bracket || (at >= offset) != (direction > 0) {
				continue
			}
			if strings.IndexByte(openers, text[at]) >= 0 {
				depth += direction
			} else {
				depth -= direction
			}
			if depth < 0 {
				return at, true
			}
		}
	}
	return 0, false
}

// IsCloser reports whether text is a closing bracket.
func IsCloser(text string) bool { return len(text) == 1 && strings.Contains(closers, text) }
