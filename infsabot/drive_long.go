package infsabot

import (
	"slices"
	"unique"
)

// longBytes is the size from which a drive shares a value instead of holding it.
const longBytes = 1024

// longValues is a list of texts. Equal lists are one in memory, so == compares contents. The zero list is empty.
type longValues struct{ first unique.Handle[longValue] }

type longValue struct {
	text unique.Handle[string]
	rest longValues
	// bytes is the size of text and of the rest.
	bytes int
}

func (l longValues) empty() bool { return l == longValues{} }

// split returns the first text and the others.
func (l longValues) split() (string, longValues) {
	first := l.first.Value()
	return first.text.Value(), first.rest
}

func (l longValues) bytes() int {
	if l.empty() {
		return 0
	}
	return l.first.Value().bytes
}

// longValuesBuilder makes a list that is likely to be much like an old one.
type longValuesBuilder struct {
	// next is the part of old that stands where the next text will.
	old, next longValues
	texts     []unique.Handle[string]
	differs   bool
}

func (b *longValuesBuilder) add(text string) {
	if !b.next.empty() {
		expected := b.next.first.Value()
		b.next = expected.rest
		// A text that came from the old list is known by its address, with no need to read it.
		if expected.text.Value() == text {
			b.texts = append(b.texts, expected.text)
			return
		}
	}
	b.differs = true
	b.texts = append(b.texts, unique.Make(text))
}

func (b *longValuesBuilder) finish() longValues {
	if !b.differs && b.next.empty() {
		return b.old
	}
	var list longValues
	for _, text := range slices.Backward(b.texts) {
		list = longValues{first: unique.Make(longValue{text: text, rest: list, bytes: len(text.Value()) + list.bytes()})}
	}
	return list
}
