package orders

import (
	"slices"

	"regolith/engine/wire"
)

const (
	// MinShared is the size from which a text is worth sharing.
	MinShared = 128
	// MaxText is more than any message, or any part of a drive, has.
	MaxText = 1<<22 - 1
	// firstShared, in place of a length, stands for the first shared text.
	firstShared = MaxText + 1
	// sharingCost is about the memory that a shared text takes besides its bytes.
	sharingCost = 128
)

// Texts lists the long texts of a recording, each once however often its orders name it.
type Texts [][]byte

func (t Texts) read(r *wire.Reader) []byte {
	size := r.IntUpTo(firstShared + len(t) - 1)
	if size >= firstShared {
		return t[size-firstShared]
	}
	return r.Take(size)
}

// Pool gathers Texts.
type Pool struct {
	// Texts only ever grows, so a prefix of it may be shared.
	Texts Texts
	// Cost is about the memory that the pool takes.
	Cost    int
	numbers map[string]int
}

// CostOf returns about how much memory writing a text would take.
func (p *Pool) CostOf(text []byte) int {
	if len(text) < MinShared {
		return len(text)
	}
	if _, known := p.numbers[string(text)]; known {
		return 0
	}
	return len(text) + sharingCost
}

// appendText writes a text, or its number. The nil Pool shares nothing.
func (p *Pool) appendText(data, text []byte) []byte {
	if p == nil || len(text) < MinShared {
		return wire.AppendBytes(data, text)
	}
	number, known := p.numbers[string(text)]
	if !known {
		if p.numbers == nil {
			p.numbers = map[string]int{}
		}
		number = len(p.Texts)
		text = slices.Clone(text)
		p.numbers[wire.Lasting(text)] = number
		p.Texts = append(p.Texts, text)
		p.Cost += cap(text) + sharingCost
	}
	return wire.AppendInt(data, firstShared+number)
}
