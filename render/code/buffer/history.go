package buffer

// Group says which changes one undo takes back together.
type Group uint8

// A change joins the one before if they are of one group, other than Alone, and the caret hasn't moved between them.
const (
	Alone Group = iota
	Typing
	Erasing
)

const (
	// mostHistory is roughly how many bytes the history may hold before its oldest steps are forgotten.
	mostHistory = 64 << 20
	editCost    = 64 // What an edit takes besides its text.
)

// step is what one undo or redo does.
type step struct {
	changes  [][]Edit  // To be made from the last to the first.
	from, to Selection // Before the changes are made, and after.
	group    Group
	size     int
}

type history struct {
	undos, redos []step
	size         int  // Of the undos.
	open         bool // The last undo may still be joined.
}

func (h *history) add(group Group, inverse []Edit, before, after Selection) {
	n := len(h.undos)
	if !h.open || group == Alone || h.undos[n-1].group != group || h.undos[n-1].from != before {
		h.undos = append(h.undos, step{group: group, to: before})
	}
	last := &h.undos[len(h.undos)-1]
	last.changes = append(last.changes, inverse)
	last.from = after
	for _, edit := range inverse {
		last.size += len(edit.Text) + editCost
		h.size += len(edit.Text) + editCost
	}
	h.redos = nil
	h.open = true
	for h.size > mostHistory && len(h.undos) > 1 {
		h.size -= h.undos[0].size
		h.undos[0] = step{}
		h.undos = h.undos[1:]
	}
}

// EndGroup keeps the next change from joining the last.
func (b *Buffer) EndGroup() { b.history.open = false }

// CanUndo reports whether there is a change to take back.
func (b *Buffer) CanUndo() bool { return len(b.history.undos) > 0 }

// CanRedo reports whether there is a change to make again.
func (b *Buffer) CanRedo() bool { return len(b.history.redos) > 0 }

// Undo takes back the last change, if there is one, and restores the selection that came before it.
func (b *Buffer) Undo() { b.history.size -= b.takeStep(&b.history.undos, &b.history.redos) }

// Redo makes again what Undo took back.
func (b *Buffer) Redo() { b.history.size += b.takeStep(&b.history.redos, &b.history.undos) }

// takeStep takes the last step of one stack, puts its reverse on the other, and returns its size.
func (b *Buffer) takeStep(from, to *[]step) int {
	if len(*from) == 0 {
		return 0
	}
	taken := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	reverse := step{from: taken.to, to: taken.from, size: taken.size}
	for i := len(taken.changes) - 1; i >= 0; i-- {
		reverse.changes = append(reverse.changes, b.splice(taken.changes[i]))
	}
	*to = append(*to, reverse)
	b.selection = taken.to
	b.EndGroup()
	return taken.size
}
