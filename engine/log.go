package engine

import "slices"

// MaxLogBytes is the most that one bot's printed lines take in one game. Its
// errors have as much again, so that printing cannot hide them.
const MaxLogBytes = 1 << 20

// Log collects what one bot prints in one game, its errors and its fault, in bounded memory.
type Log struct {
	// Entries has every entry in order of turn, until its kind is Full. It only
	// ever grows, so a prefix of it may be shared.
	Entries []LogEntry
	// Errors has each distinct error once, in order of first appearance. It goes on when Entries is full.
	Errors []CountedError
	// Unlisted counts the errors that came when Errors had no room for another like them.
	Unlisted int

	shares [Faulted + 1]share
	index  errorIndex
}

// share is how much of a log one kind of entry has taken.
type share struct {
	used int
	full bool
	// filledIn is the turn in which it became full.
	filledIn int
}

// Add keeps an entry if there is room, and counts it if it is an error.
func (l *Log) Add(entry LogEntry) {
	if entry.Kind == Failed {
		l.count(entry)
	}
	l.Keep(entry)
}

// Keep is Add without the counting, for the copy of a log whose Errors come separately.
func (l *Log) Keep(entry LogEntry) {
	if l.Full(entry.Kind) {
		return
	}
	entry = entry.Trimmed()
	l.Entries = append(l.Entries, entry)
	l.shares[entry.Kind].used += entry.size()
	if l.shares[entry.Kind].used > MaxLogBytes || entry.Kind == Faulted {
		l.Cut(entry.Kind, entry.Turn)
	}
}

// Cut makes the log full for a kind of entry, in a turn, unless it is already.
func (l *Log) Cut(kind LogKind, turn int) {
	if !l.Full(kind) {
		l.shares[kind] = share{full: true, filledIn: turn}
	}
}

// Full reports whether entries of this kind are now dropped.
func (l *Log) Full(kind LogKind) bool { return l.shares[kind].full }

// IncompleteFrom returns the first turn that Entries may lack some of a kind for, if there is one.
func (l *Log) IncompleteFrom(kind LogKind) (turn int, incomplete bool) {
	return l.shares[kind].filledIn, l.shares[kind].full
}

// Complete reports whether Entries has all of a kind up to and including a turn.
func (l *Log) Complete(kind LogKind, turn int) bool {
	from, incomplete := l.IncompleteFrom(kind)
	return !incomplete || turn < from
}

// FirstError returns the earliest error, or the zero entry if there is none.
func (l *Log) FirstError() LogEntry {
	if len(l.Errors) == 0 {
		return LogEntry{}
	}
	return l.Errors[0].LogEntry
}

// Fault returns what ended the bot's game, if anything did.
func (l *Log) Fault() (LogEntry, bool) {
	if !l.Full(Faulted) {
		return LogEntry{}, false
	}
	return l.Entries[slices.IndexFunc(l.Entries, func(entry LogEntry) bool { return entry.Kind == Faulted })], true
}

// Snapshot returns the log as it stands, to read while more is added to l.
func (l *Log) Snapshot() *Log {
	snapshot := &Log{Entries: slices.Clip(l.Entries), Errors: slices.Clone(l.Errors), Unlisted: l.Unlisted}
	for kind, share := range l.shares {
		if share.full {
			snapshot.shares[kind] = share
		}
	}
	return snapshot
}

// Rewritten is Snapshot, with every entry passed through rewrite.
func (l *Log) Rewritten(rewrite func(LogEntry) LogEntry) *Log {
	rewritten := l.Snapshot()
	rewritten.Entries = nil
	for _, entry := range l.Entries {
		rewritten.Entries = append(rewritten.Entries, rewrite(entry))
	}
	for i, counted := range l.Errors {
		rewritten.Errors[i].LogEntry = rewrite(counted.LogEntry)
	}
	return rewritten
}
