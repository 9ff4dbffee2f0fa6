package sandbox

import (
	"strings"

	"go.starlark.net/starlark"

	"regolith/engine/sandbox/library"
	"regolith/engine/words"
)

// Brief is a value's repr, cut to so many bytes. Its time does not depend on the value's size.
func Brief(value starlark.Value, room int) string {
	b := briefWriter{room: room}
	b.write(value)
	return words.Shorten(b.String(), room)
}

type briefWriter struct {
	strings.Builder
	room int
}

func (b *briefWriter) full() bool { return b.Len() > b.room }

func (b *briefWriter) write(value starlark.Value) {
	switch value := value.(type) {
	case starlark.String:
		b.WriteString(starlark.String(words.Shorten(string(value), b.room)).String())
	case starlark.Bytes:
		b.WriteString(value[:min(len(value), b.room)].String())
	case starlark.Int:
		if _, small := value.Int64(); !small && value.BigInt().BitLen() > 4*b.room {
			b.WriteString("(a huge int)")
		} else {
			b.WriteString(value.String())
		}
	case starlark.Tuple:
		closing := ")"
		if len(value) == 1 {
			closing = ",)"
		}
		b.writeItems("(", value, closing)
	case *starlark.List:
		b.writeItems("[", value, "]")
	case *starlark.Dict:
		b.writeItems("{", value, "}")
	case *starlark.Set:
		b.writeItems("set([", value, "])")
	case *library.Deque:
		b.writeItems("deque([", value, "])")
	default:
		if _, isSequence := value.(starlark.Iterable); isSequence && value.Type() != "range" {
			b.WriteString("<" + value.Type() + ">") // A view of a string, which may be huge.
		} else {
			b.WriteString(value.String())
		}
	}
}

// writeItems writes at least a byte before each item, so it ends even for a value that holds itself.
func (b *briefWriter) writeItems(opening string, items starlark.Iterable, closing string) {
	b.WriteString(opening)
	separator := ""
	dict, _ := items.(*starlark.Dict)
	for item := range starlark.Elements(items) {
		if b.full() {
			return
		}
		b.WriteString(separator)
		separator = ", "
		b.write(item)
		if dict != nil && !b.full() {
			value, _, _ := dict.Get(item) // It is a key already.
			b.WriteString(": ")
			b.write(value)
		}
	}
	b.WriteString(closing)
}
