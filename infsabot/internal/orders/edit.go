package orders

import "regolith/engine/wire"

// Edit turns one drive into the next, so that only what changed is written. It
// works on a drive's flat form, which is each key and value after its length.
// It is a list of splices, each the number of bytes to keep plus one, the
// number to drop, and the text to insert. A zero ends the list, and the rest is kept.
type Edit []byte

// EditWriter makes one edit after another in the same memory.
type EditWriter struct {
	data []byte
	at   int
}

// Splice replaces the old drive's bytes from one offset up to another. Splices come in order.
func (w *EditWriter) Splice(from, to int, text string) {
	w.data = wire.AppendBytes(wire.AppendInt(wire.AppendInt(w.data, from-w.at+1), to-from), text)
	w.at = to
}

// Finish returns the edit, which is valid until the writer is next used.
func (w *EditWriter) Finish() Edit {
	edit := append(w.data, 0) //nolint:gocritic // The memory is meant to be shared.
	w.data = edit[:0]
	w.at = 0
	return edit
}

func readEdit(r *wire.Reader, shared Texts) Edit {
	rest := r.Rest()
	for r.Int() > 0 {
		r.Int()
		shared.read(r)
	}
	if r.Err() != nil {
		return nil
	}
	return rest[:len(rest)-r.Len()]
}

// splices calls visit for each splice, until that returns false.
func (e Edit) splices(shared Texts, visit func(keep, drop int, text []byte) bool) {
	r := wire.NewReader(e)
	for {
		keep := r.Int() - 1
		if keep < 0 || !visit(keep, r.Int(), shared.read(r)) {
			return
		}
	}
}

func (e Edit) append(data []byte, pool *Pool) []byte {
	if pool == nil || len(e) < MinShared {
		return append(data, e...)
	}
	e.splices(nil, func(keep, drop int, text []byte) bool {
		data = pool.appendText(wire.AppendInt(wire.AppendInt(data, keep+1), drop), text)
		return true
	})
	return append(data, 0)
}

// SizeAfter returns the size that the edit gives a flat drive. It fails if the
// edit reaches past the drive, or makes one that no drive of limit bytes could be.
func (e Edit) SizeAfter(size, limit int, shared Texts) (after int, fits bool) {
	// Keys differ, so only one entry can be empty and the lengths take at most twice what the text does.
	most := 3*limit + 2
	rest, fits := size, true
	e.splices(shared, func(keep, drop int, text []byte) bool {
		fits = keep <= rest && drop <= rest-keep
		rest -= keep + drop
		after += keep + len(text)
		return fits
	})
	return after + rest, fits && after+rest <= most
}

// Editor is a flat drive that edits change in place, which makes a long chain of them quick.
type Editor struct {
	Flat []byte
	tail []byte
}

// Apply makes an edit that SizeAfter has passed.
func (d *Editor) Apply(edit Edit, shared Texts) {
	at := 0
	// From the first splice that changes the size, rest is what is left of the old drive.
	var rest []byte
	moved := false
	edit.splices(shared, func(keep, drop int, text []byte) bool {
		switch {
		case moved:
			d.Flat = append(append(d.Flat, rest[:keep]...), text...)
			rest = rest[keep+drop:]
		case drop == len(text):
			at += keep + copy(d.Flat[at+keep:], text)
		default:
			moved = true
			d.tail = append(d.tail[:0], d.Flat[at+keep+drop:]...)
			rest = d.tail
			d.Flat = append(d.Flat[:at+keep], text...)
		}
		return true
	})
	d.Flat = append(d.Flat, rest...)
}
