package infsabot

import "regolith/engine/wire"

// An edit turns one drive into the next, so that a replay holds only what
// changed. It is a list of splices of the packed text, each the number of
// bytes to keep plus one, the number to drop, and the text to insert. A zero
// ends the list, and the rest is kept.

// changes calls splice for each part of d that differs from old, in order,
// with the range of old.packed to drop, the text to put there and the bytes
// that count against team_bytes. It takes linear time because dictionaries
// keep their order: after one new key, all that follow are new.
func (d Drive) changes(old Drive, splice func(from, to int, text string, written int)) {
	from := 0
	for at := 0; at < len(d.packed); {
		now := d.entryAt(at)
		was, found := old.find(now.key, from)
		switch {
		case !found:
			added := Drive{d.packed[at:]}
			splice(from, len(old.packed), added.packed, added.Bytes())
			return
		case was.value != now.value:
			splice(from, was.end, d.packed[now.start:now.end], len(now.key)+len(now.value))
		case was.start > from:
			splice(from, was.start, "", 0)
		}
		from = was.end
		at = now.end
	}
	if from < len(old.packed) {
		splice(from, len(old.packed), "", 0)
	}
}

// bytesChanged returns the size of the entries of d that are not as in old.
func (d Drive) bytesChanged(old Drive) int {
	total := 0
	d.changes(old, func(_, _ int, _ string, written int) { total += written })
	return total
}

func (d Drive) appendEdit(data []byte, old Drive) []byte {
	at := 0
	d.changes(old, func(from, to int, text string, _ int) {
		data = wire.AppendBytes(wire.AppendInt(wire.AppendInt(data, from-at+1), to-from), text)
		at = to
	})
	return append(data, 0)
}

// readEdit returns d after an edit, and fails r unless that is a drive of at most limit bytes.
func (d Drive) readEdit(r *wire.Reader, limit int) Drive {
	rest, packed := d.packed, make([]byte, 0, 256)
	for {
		keep := r.IntUpTo(len(rest)+1) - 1
		if keep < 0 {
			break
		}
		drop := r.IntUpTo(len(rest) - keep)
		packed = append(append(packed, rest[:keep]...), r.Bytes()...)
		rest = rest[keep+drop:]
	}
	edited := Drive{string(packed) + rest}
	// Keys differ, so only one entry can be empty and the lengths take at most twice what the text does.
	if len(edited.packed) > 3*limit+2 || !edited.wellFormed() || edited.exceeds(limit) {
		r.Fail()
		return Drive{}
	}
	return edited
}

func (d Drive) wellFormed() bool {
	at := 0
	for at < len(d.packed) {
		at = d.entryAt(at).end
	}
	return at == len(d.packed)
}
