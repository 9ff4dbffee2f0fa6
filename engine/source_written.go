package engine

import (
	"encoding/binary"
	"strings"
)

// A module that was built in order to play carries the text that it was built from, so that a bot's
// history has something to show. That is a last custom section: this name, the text, and the text's size.
const (
	writtenName      = "\x10regolith.written"
	writtenSizeBytes = 4
)

// BuiltFrom returns a compiled source that also holds the text that it was built from.
func (s Source) BuiltFrom(text string) Source {
	const customSection = 0
	contents := binary.LittleEndian.AppendUint32([]byte(writtenName+text), uint32(len(text)))
	s.Text += string(append(binary.AppendUvarint([]byte{customSection}, uint64(len(contents))), contents...))
	return s
}

// Written returns the text that the bot's author wrote, which a module that was built elsewhere lacks.
func (s Source) Written() (text string, found bool) {
	if !s.Binary() {
		return s.Text, true
	}
	end := len(s.Text) - writtenSizeBytes
	start := end - int(binary.LittleEndian.Uint32([]byte(s.Text[end:])))
	if start < 0 || !strings.HasSuffix(s.Text[:start], writtenName) {
		return "", false
	}
	return s.Text[start:end], true
}
