package sandbox

import "encoding/binary"

// tape keeps what steps_left() said to the untouched script, to say the same to the instrumented
// one. Their steps differ a little, and that must not lead them to different decisions.
type tape struct {
	// changes holds each answer's difference from the one before.
	changes   []byte
	last      int
	recording bool
	playing   bool
}

// replay returns a tape that gives this one's answers.
func (t tape) replay() tape { return tape{changes: t.changes, playing: true} }

// answer returns what to say, given the true number of steps.
func (t *tape) answer(left int) int {
	switch {
	case t.recording:
		t.changes = binary.AppendVarint(t.changes, int64(left-t.last))
		t.last = left
	case t.playing && len(t.changes) > 0:
		change, size := binary.Varint(t.changes)
		t.changes = t.changes[size:]
		t.last += int(change)
		return t.last
	}
	return left
}
