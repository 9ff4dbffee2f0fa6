package syntax

import (
	"strings"
	"unicode/utf8"

	"regolith/render/code/buffer"
)

// Token is a part of a line. Blanks and signs other than brackets are in none.
type Token struct {
	buffer.Span
	Kind Kind
	Open bool // It is a string or a comment that the line leaves unfinished, or that takes the rest of the line.
}

// State is what a line leaves open for the next. The zero value is nothing.
type State struct {
	enclosure int32 // Its index in the language.
	depth     int32
}

// Scan appends the tokens of a line that begins in a state, and returns the state of the next.
func (l *Language) Scan(tokens []Token, line string, state State) ([]Token, State) {
	for at := 0; at < len(line); {
		if state.depth == 0 && (line[at] == ' ' || line[at] == '\t') {
			at++
			continue
		}
		token := Token{Span: buffer.Span{From: at, To: at}}
		if state.depth == 0 {
			state, token.To = l.opening(line, at)
		}
		switch {
		case state.depth > 0:
			enclosure := &l.Enclosures[state.enclosure]
			token.Kind = enclosure.Kind
			token.To, state.depth = enclosure.end(line, token.To, state.depth)
			token.Open = state.depth > 0
			if !enclosure.Multiline {
				state = State{}
			}
		case l.LineComment != "" && strings.HasPrefix(line[at:], l.LineComment):
			token.Kind = Comment
			token.To = len(line)
			token.Open = true
		case strings.IndexByte(openers+closers, line[at]) >= 0:
			token.Kind = Bracket
			token.To = at + 1
		default:
			token.To, token.Kind = l.word(line, at)
		}
		if token.Empty() {
			_, size := utf8.DecodeRuneInString(line[at:])
			at += size
			continue
		}
		tokens = append(tokens, token)
		at = token.To
	}
	return tokens, state
}

// opening returns the state within the enclosure that opens at an offset, and the end of its opening.
func (l *Language) opening(line string, at int) (State, int) {
	for i := range l.Enclosures {
		enclosure := &l.Enclosures[i]
		if line[at] != enclosure.Open[0] || !strings.HasPrefix(line[at:], enclosure.Open) {
			continue
		}
		inside := line[at+len(enclosure.Open):]
		_, size := utf8.DecodeRuneInString(inside)
		if !enclosure.Character || strings.HasPrefix(inside, `\`) || strings.HasPrefix(inside[size:], enclosure.Close) {
			return State{enclosure: int32(i), depth: 1}, at + len(enclosure.Open)
		}
	}
	return State{}, at
}

// end returns where the enclosure ends, or else the end of the line and how deep it still is.
func (e *Enclosure) end(line string, at int, depth int32) (int, int32) {
	for at < len(line) && depth > 0 {
		switch {
		case e.Escapes && line[at] == '\\':
			at += 2
		case strings.HasPrefix(line[at:], e.Close):
			at += len(e.Close)
			depth--
		case e.Nests && strings.HasPrefix(line[at:], e.Open):
			at += len(e.Open)
			depth++
		default:
			at++
		}
	}
	return min(at, len(line)), depth
}

// word returns the end and the kind of the word or number at an offset. If there is none, it ends where it starts.
func (l *Language) word(line string, start int) (int, Kind) {
	wordEnd := func(from int) int { return len(line) - len(strings.TrimLeftFunc(line[from:], buffer.IsWordRune)) }
	end := wordEnd(start)
	if end == start && strings.IndexByte(l.WordSigns, line[start]) >= 0 {
		end = wordEnd(start + 1)
	}
	if end == start {
		return start, Name
	}
	if isDigit(line[start]) {
		if end+1 < len(line) && line[end] == '.' && isDigit(line[end+1]) {
			end = wordEnd(end + 1)
		}
		return end, Constant
	}
	kind := Name
	if start == 0 || line[start-1] != '.' {
		kind = l.Words[line[start:end]]
	}
	if kind == Name && l.Classify != nil {
		kind = l.Classify(line[start:end])
	}
	if kind == Name && strings.HasPrefix(line[end:], "(") {
		kind = Call
	}
	return end, kind
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }
