package wire

import "regolith/engine"

// MaxPath bounds a path that is read. No desktop has a longer one.
const MaxPath = 32 << 10

// AppendEntry appends one entry of a log.
func AppendEntry(data []byte, entry engine.LogEntry) []byte {
	entry = entry.Trimmed()
	for _, n := range [...]int{int(entry.Kind), entry.Turn, entry.Robot, entry.Line, entry.Column} {
		data = AppendInt(data, n)
	}
	for _, text := range [...]string{entry.File, entry.Text, entry.Hint} {
		data = AppendBytes(data, text)
	}
	return AppendChain(data, entry.Chain)
}

// AppendChain appends the chain of calls of an error.
func AppendChain(data []byte, chain engine.Chain) []byte {
	calls := chain.Calls()
	data = AppendInt(data, len(calls))
	for _, call := range calls {
		data = AppendInt(AppendInt(AppendBytes(data, call.Function), call.Line), call.Column)
	}
	return data
}

// Entry reads what AppendEntry wrote.
func (r *Reader) Entry() engine.LogEntry {
	entry := engine.LogEntry{Kind: engine.LogKind(r.IntUpTo(int(engine.Faulted))), Turn: r.Int(), Robot: r.Int()}
	entry.Place = engine.Place{Line: r.Int(), Column: r.Int(), File: r.TextUpTo(MaxPath)}
	entry.Text = r.TextUpTo(engine.MaxLogLine)
	entry.Hint = r.TextUpTo(engine.MaxLogLine)
	entry.Chain = r.Chain()
	return entry
}

// Chain reads what AppendChain wrote.
func (r *Reader) Chain() engine.Chain {
	var calls []engine.Call
	for range r.IntUpTo(engine.MaxCalls) {
		calls = append(calls, engine.Call{Function: r.TextUpTo(engine.MaxLogLine), Line: r.Int(), Column: r.Int()})
	}
	return engine.NewChain(calls)
}

// cutKinds lists the kinds of entry that can fill a log.
var cutKinds = [...]engine.LogKind{engine.Printed, engine.Failed}

// AppendLog appends a log: its entries after their number, each distinct error after
// its place in the list plus one, a zero, the unlisted errors, and where the log was cut.
func AppendLog(data []byte, log *engine.Log) []byte {
	data = AppendInt(data, len(log.Entries))
	for _, entry := range log.Entries {
		data = AppendEntry(data, entry)
	}
	for i, counted := range log.Errors {
		data = AppendInt(AppendEntry(AppendInt(data, i+1), counted.LogEntry), counted.Count)
	}
	data = AppendInt(append(data, 0), log.Unlisted)

	for _, kind := range cutKinds {
		if turn, cut := log.IncompleteFrom(kind); cut {
			data = AppendInt(data, turn+1)
		} else {
			data = append(data, 0)
		}
	}
	return data
}

// Log reads what AppendLog wrote into an empty log.
func (r *Reader) Log(log *engine.Log) {
	for count := r.IntUpTo(r.Len()); count > 0 && !r.failed; count-- {
		log.Keep(r.Entry())
	}
	for {
		i := r.IntUpTo(min(len(log.Errors)+1, engine.MaxDistinctErrors)) - 1
		if i < 0 {
			break
		}
		if i == len(log.Errors) {
			log.Errors = append(log.Errors, engine.CountedError{LogEntry: r.Entry()})
		}
		log.Errors[i].Count = r.Int()
	}
	log.Unlisted = r.Int()
	for _, kind := range cutKinds {
		if turn := r.Int() - 1; turn >= 0 {
			log.Cut(kind, turn)
		}
	}
}
