// Package textfile changes the text of a user's file, and keeps all else as it was: its encoding, its line ends, and bytes that aren't text.
package textfile

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"
)

// Stored is a file's text, with all that is needed to write it again just as it was.
// It reads a file as files.ReadText does, except that what isn't text is kept.
type Stored struct {
	Data []byte
	Text string // Its lines end in "\n".

	mark  string // The byte-order mark.
	order byteOrder
	odd   []byte   // Half a unit at the end of UTF-16.
	ends  []string // Of each line, as in the file.
}

// byteOrder is that of UTF-16, or nil for UTF-8.
type byteOrder interface {
	binary.ByteOrder
	binary.AppendByteOrder
}

// Decode takes the bytes of a file apart.
func Decode(data []byte) Stored {
	s := Stored{Data: data}
	for mark, order := range map[string]byteOrder{"\xef\xbb\xbf": nil, "\xff\xfe": binary.LittleEndian, "\xfe\xff": binary.BigEndian} {
		if bytes.HasPrefix(data, []byte(mark)) {
			s.mark = mark
			s.order = order
		}
	}
	body := data[len(s.mark):]
	if s.order != nil {
		s.odd = body[len(body)&^1:]
		body = fromUTF16(body[:len(body)&^1], s.order)
	}
	var text strings.Builder
	for {
		at := bytes.IndexAny(body, "\r\n")
		if at < 0 {
			break
		}
		end := string(body[at : at+1])
		if bytes.HasPrefix(body[at:], []byte("\r\n")) {
			end = "\r\n"
		}
		text.Write(body[:at])
		text.WriteByte('\n')
		s.ends = append(s.ends, end)
		body = body[at+len(end):]
	}
	text.Write(body)
	s.Text = text.String()
	return s
}

// Encode returns the file that holds another text. Lines that remain keep their ends, and new ones get the commonest.
func (s Stored) Encode(text string) []byte {
	if text == s.Text {
		return s.Data
	}
	var body []byte
	ends := s.endsFor(text)
	for line := range strings.Lines(text) {
		content, ended := strings.CutSuffix(line, "\n")
		body = append(body, content...)
		if !ended {
			break
		}
		// After a line that ends in "\r", an empty one that ended in "\n" would vanish.
		if ends[0] == "\n" && bytes.HasSuffix(body, []byte("\r")) {
			ends[0] = "\r"
		}
		body = append(body, ends[0]...)
		ends = ends[1:]
	}
	if s.order != nil {
		body = append(toUTF16(body, s.order), s.odd...)
	}
	return append([]byte(s.mark), body...)
}

// endsFor returns the end of each line of a new text.
func (s Stored) endsFor(text string) []string {
	usual, counts := "\n", map[string]int{}
	for _, end := range s.ends {
		counts[end]++
		if counts[end] > counts[usual] {
			usual = end
		}
	}
	var ends []string
	old, done := s.ends, 0
	for _, edit := range udiff.Lines(s.Text, text) {
		kept, removed := strings.Count(s.Text[done:edit.Start], "\n"), strings.Count(s.Text[edit.Start:edit.End], "\n")
		ends = append(ends, old[:kept]...)
		for range strings.Count(edit.New, "\n") {
			ends = append(ends, usual)
		}
		old = old[kept+removed:]
		done = edit.End
	}
	return append(ends, old...)
}

// fromUTF16 writes half of a pair that stands alone as UTF-8 would if it could, so that toUTF16 can restore it.
func fromUTF16(data []byte, order byteOrder) []byte {
	var text []byte
	for ; len(data) > 0; data = data[2:] {
		r := rune(order.Uint16(data))
		if len(data) >= 4 && utf16.DecodeRune(r, rune(order.Uint16(data[2:]))) != utf8.RuneError {
			data = data[2:]
			r = utf16.DecodeRune(r, rune(order.Uint16(data)))
		}
		if utf16.IsSurrogate(r) {
			text = append(text, 0xED, 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
		} else {
			text = utf8.AppendRune(text, r)
		}
	}
	return text
}

func toUTF16(text []byte, order byteOrder) []byte {
	var data []byte
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		units := utf16.AppendRune(nil, r)
		if len(text) >= 3 && text[0] == 0xED && text[1]&0xE0 == 0xA0 && text[2]&0xC0 == 0x80 {
			units[0] = 0xD000 | uint16(text[1]&0x3F)<<6 | uint16(text[2]&0x3F)
			size = 3
		}
		for _, unit := range units {
			data = order.AppendUint16(data, unit)
		}
		text = text[size:]
	}
	return data
}
