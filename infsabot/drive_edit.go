package infsabot

import (
	"regolith/engine/wire"
	"regolith/infsabot/internal/orders"
	"regolith/infsabot/internal/splice"
)

// shortValue is the size up to which a value is written whole rather than searched for its changes.
const shortValue = 12

// editFrom returns the edit that turns old into d. It takes linear time because
// dictionaries keep their order: after one new key, all that follow are new.
func (d Drive) editFrom(old Drive, w *orders.EditWriter) orders.Edit {
	was, oldSize := old.entries(), len(old.packed)+old.long.bytes()
	for now := d.entries(); now.next(); {
		from := was.flatEnd()
		if !was.find(now.key) {
			spliceRest(w, from, oldSize, now)
			return w.Finish()
		}
		if start := was.flat(was.start); start > from {
			w.Splice(from, start, "")
		}
		if was.value != now.value {
			spliceValue(w, &was, &now)
		}
	}
	if was.flatEnd() < oldSize {
		w.Splice(was.flatEnd(), oldSize, "")
	}
	return w.Finish()
}

// flatEnd returns where the entry ends in the drive's flat form.
func (e *entries) flatEnd() int { return e.end + e.passed }

// flat turns an offset in packed that is within the entry, and before its value, into one of the flat form.
func (e *entries) flat(offset int) int {
	if len(e.value) >= longBytes {
		return offset + e.passed - len(e.value)
	}
	return offset + e.passed
}

// valueAt returns where the length of the entry's value ends in packed.
func (e *entries) valueAt() int {
	if len(e.value) >= longBytes {
		return e.end
	}
	return e.end - len(e.value)
}

func spliceValue(w *orders.EditWriter, was, now *entries) {
	if len(now.value) <= shortValue {
		w.Splice(was.flat(was.sizeAt), was.flatEnd(), now.drive.packed[now.sizeAt:now.end])
		return
	}
	valueAt := was.flat(was.valueAt())
	if len(was.value) != len(now.value) {
		w.Splice(was.flat(was.sizeAt), valueAt, now.drive.packed[now.sizeAt:now.valueAt()])
	}
	splice.Between(was.value, now.value, func(s splice.Splice) { w.Splice(valueAt+s.From, valueAt+s.To, s.Text) })
}

// spliceRest puts the entries from now on in place of the old drive's from one offset up to
// another. A value that is worth sharing has a splice of its own, so that a recording knows it again.
func spliceRest(w *orders.EditWriter, from, to int, now entries) {
	packed, written := now.drive.packed, now.start
	for more := true; more; more = now.next() {
		if len(now.value) >= orders.MinShared {
			w.Splice(from, to, packed[written:now.valueAt()])
			w.Splice(to, to, now.value)
			from = to
			written = now.end
		}
	}
	if written < len(packed) {
		w.Splice(from, to, packed[written:])
	}
}

// edited returns d after an edit, and fails r unless that is a drive of at most limit bytes.
func (d Drive) edited(edit orders.Edit, limit int, r *wire.Reader) Drive {
	var editor orders.Editor
	editor.Flat, _ = d.AppendBinary(nil) // It never fails.
	if _, fits := edit.SizeAfter(len(editor.Flat), limit, nil); fits {
		editor.Apply(edit, nil)
		if d.UnmarshalBinary(editor.Flat) == nil && !d.exceeds(limit) {
			return d
		}
	}
	r.Fail()
	return Drive{}
}
