package wire

import "regolith/engine"

// AppendLog appends log entries after their count.
func AppendLog(data []byte, entries []engine.LogEntry) []byte {
	data = AppendInt(data, len(entries))
	for _, entry := range entries {
		data = AppendInt(data, int(entry.Kind))
		data = AppendInt(data, entry.Turn)
		data = AppendInt(data, entry.Robot)
		data = AppendBytes(data, entry.Text)
	}
	return data
}

// Log reads what AppendLog wrote, and adds the entries to log.
func (r *Reader) Log(log *engine.Log) {
	for count := r.IntUpTo(r.Len()); count > 0 && !r.failed; count-- {
		kind := engine.LogKind(r.IntUpTo(int(engine.Failed)))
		log.Add(engine.LogEntry{Kind: kind, Turn: r.Int(), Robot: r.Int(), Text: r.Text()})
	}
}
