package replay

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"regolith/engine"
	"regolith/engine/wire"
)

// Log reads the log in a section, which may be missing. path is that of the bot's file as it was played.
func (f *File) Log(section, path string) (*engine.Log, error) {
	log := new(engine.Log)
	data, found := f.Sections[section]
	if !found {
		return log, nil
	}
	r := wire.NewReader(data.Bytes())
	if f.Version == 1 {
		readLogVersion1(r, log, path, f.Arena)
	} else {
		r.Log(log)
	}
	if r.Finish() != nil {
		return nil, Damaged("a log is malformed")
	}
	return log, nil
}

// readLogVersion1 reads a log whose entries are a kind, a turn, a robot and one text.
func readLogVersion1(r *wire.Reader, log *engine.Log, path string, arena engine.Arena) {
	const fullNotice = " [the log is full: no more is kept]"
	for count := r.IntUpTo(r.Len()); count > 0 && r.Err() == nil; count-- {
		kind := engine.LogKind(r.IntUpTo(int(engine.Failed)))
		turn := r.Int()
		robot := r.Int()
		text, full := strings.CutSuffix(r.TextUpTo(engine.MaxLogLine), fullNotice)
		entry := engine.LogEntry{Text: text}
		if kind == engine.Failed {
			entry = ErrorOfVersion1(text, path)
		}
		if kind == engine.Failed && arena == engine.Rover {
			kind = engine.Faulted // Any error ends a run.
		}
		entry.Kind = kind
		entry.Turn = turn
		entry.Robot = robot
		log.Add(entry)
		if full {
			log.Cut(kind, turn)
		}
	}
}

// ErrorOfVersion1 takes apart the text of an error, as version 1 stored it for the bot at path.
func ErrorOfVersion1(text, path string) engine.LogEntry {
	rest, named := strings.CutPrefix(text, path)
	place := placeInVersion1().FindStringSubmatch(rest)
	if path == "" || !named || place == nil {
		return engine.LogEntry{Text: text}
	}
	entry := engine.LogEntry{Place: engine.Place{File: path}}
	entry.Line, _ = strconv.Atoi(place[1]) // With no line it stays 0.
	entry.Column, _ = strconv.Atoi(place[2])
	entry.Text, entry.Hint, _ = strings.Cut(rest[len(place[0]):], "; hint: ")
	return entry
}

var placeInVersion1 = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?::(\d{1,9}):(\d{1,9}))?: `) })
