package sandbox

import (
	"bufio"
	"encoding/binary"
	"io"
	"slices"

	"regolith/engine/wire"
)

// link carries whole messages, each after its length, over a pair of pipes.
type link struct {
	in             *bufio.Reader
	out            io.Writer
	received, sent []byte
}

func newLink(in io.Reader, out io.Writer) link {
	return link{in: bufio.NewReaderSize(in, 64<<10), out: out}
}

func (l *link) send(message []byte) error {
	l.sent = wire.AppendBytes(l.sent[:0], message)
	_, err := l.out.Write(l.sent)
	return err
}

// receive waits for a message, which is valid until the next call.
func (l *link) receive() ([]byte, error) {
	size, err := binary.ReadUvarint(l.in)
	if err != nil {
		return nil, err
	}
	l.received = slices.Grow(l.received[:0], int(size))[:size]
	_, err = io.ReadFull(l.in, l.received)
	return l.received, err
}
