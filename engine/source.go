package engine

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

// Source is a bot's file: where it was, and what it said.
type Source struct {
	Path string `json:"path"`
	// Text holds the bytes of a compiled bot as they are.
	Text string `json:"text"`
}

// Hash names one version of a bot by its contents: a SHA-256, in lower-case hexadecimal.
type Hash string

// Valid reports whether h has the form of a hash, which makes it safe as a file's name.
func (h Hash) Valid() bool {
	return len(h) == 2*sha256.Size && strings.Trim(string(h), "0123456789abcdef") == ""
}

// Binary reports whether the source is a compiled WebAssembly module, and not text.
func (s Source) Binary() bool { return strings.HasPrefix(s.Text, "\x00asm") }

// Hash returns the hash of the contents, which for text leaves out a byte-order
// mark and the kind of line end. It is empty for the zero Source, that of a bot written in Go.
func (s Source) Hash() Hash {
	if s == (Source{}) {
		return ""
	}
	text := s.Text
	if !s.Binary() {
		text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(text, "\uFEFF"))
	}
	sum := sha256.Sum256([]byte(text))
	return Hash(hex.EncodeToString(sum[:]))
}
