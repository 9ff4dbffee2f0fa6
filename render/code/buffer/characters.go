package buffer

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// FirstCharacter returns the length of the first character of a line's text, as a reader sees characters:
// a letter with its accents is one. It also returns how many columns that takes, which may be 0.
func FirstCharacter(text string) (length, columns int) {
	if text[0] < utf8.RuneSelf && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return 1, 1
	}
	cluster, _, columns, _ := uniseg.FirstGraphemeClusterInString(text, -1)
	return len(cluster), columns
}

// Next returns the offset after the character that starts at one.
func (b *Buffer) Next(offset int) int {
	end := b.LineSpan(b.LineAt(offset)).To
	if offset >= end {
		return min(offset+1, len(b.text))
	}
	length, _ := FirstCharacter(b.text[offset:end])
	return offset + length
}

// Previous returns the start of the character before an offset.
func (b *Buffer) Previous(offset int) int { return b.Snap(offset - 1) }

// Snap returns the start of the character that holds an offset, or the nearest end of the text.
func (b *Buffer) Snap(offset int) int {
	offset = max(0, min(offset, len(b.text)))
	line := b.LineSpan(b.LineAt(offset))
	// Two ASCII bytes are never one character, so counting can begin between any such pair.
	start := offset
	for start > line.From && start < line.To && (b.text[start] >= utf8.RuneSelf || b.text[start-1] >= utf8.RuneSelf) {
		start--
	}
	for start < offset {
		length, _ := FirstCharacter(b.text[start:line.To])
		if start+length > offset {
			break
		}
		start += length
	}
	return start
}

func (b *Buffer) snapForward(offset int) int {
	start := b.Snap(offset)
	if start < offset {
		return b.Next(start)
	}
	return start
}

// IsWordRune reports whether r can be a part of a name.
func IsWordRune(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || r >= utf8.RuneSelf && unicode.IsMark(r)
}

func isBlank(r rune) bool { return r == ' ' || r == '\t' }

func isSign(r rune) bool { return r != '\n' && !isBlank(r) && !IsWordRune(r) }

// alike returns the test for runes of r's kind: of a name, blank, or a sign.
func alike(r rune) func(rune) bool {
	switch {
	case IsWordRune(r):
		return IsWordRune
	case isBlank(r):
		return isBlank
	}
	return isSign
}

func (b *Buffer) skipForward(offset int, over func(rune) bool) int {
	return len(b.text) - len(strings.TrimLeftFunc(b.text[offset:], over))
}

func (b *Buffer) skipBack(offset int, over func(rune) bool) int {
	return len(strings.TrimRightFunc(b.text[:offset], over))
}

// NextWord returns the end of the next word, or run of signs. It stops at the end of each line.
func (b *Buffer) NextWord(offset int) int {
	start := b.skipForward(offset, isBlank)
	r, _ := utf8.DecodeRuneInString(b.text[start:])
	return max(b.snapForward(b.skipForward(start, alike(r))), b.Next(offset))
}

// PreviousWord returns the start of the last word, or run of signs. It stops at the start of each line.
func (b *Buffer) PreviousWord(offset int) int {
	end := b.skipBack(offset, isBlank)
	r, _ := utf8.DecodeLastRuneInString(b.text[:end])
	return min(b.Snap(b.skipBack(end, alike(r))), b.Previous(offset))
}

// WordAt returns the name that touches an offset, which is empty if there is none.
func (b *Buffer) WordAt(offset int) Span {
	return Span{From: b.skipBack(offset, IsWordRune), To: b.skipForward(offset, IsWordRune)}
}

// RunAt is WordAt, or failing that the blanks or signs that start at or run through an offset.
func (b *Buffer) RunAt(offset int) Span {
	if word := b.WordAt(offset); !word.Empty() {
		return word
	}
	r, _ := utf8.DecodeRuneInString(b.text[offset:])
	return Span{From: b.skipBack(offset, alike(r)), To: b.skipForward(offset, alike(r))}
}

// Indent returns the blanks that a line starts with.
func (b *Buffer) Indent(line int) string {
	start := b.starts[line]
	return b.text[start:b.skipForward(start, isBlank)]
}
