package replay

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"regolith/engine"
	"regolith/engine/wire"
	"regolith/engine/words"
)

// Draft is a file that an arena is filling in. Whatever goes in through its
// methods is safe to hand over: it names no folder, and quotes no source.
type Draft struct {
	*File
	// paths lists those of the game's files that have a folder, longest first.
	paths []string
}

// NewDraft begins the replay of a plan, with the hashes of its bots.
func NewDraft(plan engine.Plan, bots []Code) Draft {
	d := Draft{File: &File{Header: Header{Plan: plan, Saved: time.Now()}, Sections: map[string]Section{}}}
	d.Map = d.base(plan.Map)
	d.Bots = nil
	for seat, name := range plan.Bots {
		d.Bots = append(d.Bots, d.base(name))
		d.Hashes = append(d.Hashes, bots[seat].Hash)
		d.base(bots[seat].Source.Path)
	}
	slices.SortFunc(d.paths, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	return d
}

// base returns a path's base name, and notes the path, also as it looks within quotes.
func (d *Draft) base(path string) string {
	base := words.Base(path)
	if base != path {
		quoted := strconv.Quote(path)
		d.paths = append(d.paths, path, quoted[1:len(quoted)-1])
	}
	return base
}

// Plain returns text without the folders of the game's files.
func (d Draft) Plain(text string) string {
	for _, path := range d.paths {
		text = strings.ReplaceAll(text, path, words.Base(path))
	}
	for _, path := range d.paths {
		folder := strings.TrimSuffix(path, words.Base(path))
		if isWholeFolder(folder) {
			text = withoutStump(strings.ReplaceAll(text, folder, ""), folder)
		}
	}
	return text
}

// isWholeFolder reports whether a folder is named from the top of a disk, on any
// desktop. A relative one, such as "a/", may as well be a piece of some other text.
func isWholeFolder(folder string) bool {
	return len(folder) > len(`C:\`) && (strings.ContainsRune(`/\`, rune(folder[0])) || folder[1] == ':')
}

// withoutStump takes the start of a folder off a text that was cut short within it.
func withoutStump(text, folder string) string {
	const ellipsis = "…"
	cut, shortened := strings.CutSuffix(text, ellipsis)
	for size := min(len(folder), len(cut)); shortened && size > 1; size-- {
		if kept, found := strings.CutSuffix(cut, folder[:size]); found {
			return kept + ellipsis
		}
	}
	return text
}

// Fault returns the message of a fault as the file may hold it. That of a bot
// which didn't load goes on to quote its source, so only the first line stays.
func (d Draft) Fault(message string) string {
	first, _, _ := strings.Cut(strings.TrimLeft(message, "\n"), "\n")
	if first == "" {
		return message
	}
	return words.Shorten(d.Plain(first), maxFaultBytes)
}

const maxFaultBytes = 4 * engine.MaxLogLine

// SetLog puts a log in a section.
func (d Draft) SetLog(section string, log *engine.Log) {
	plain := log.Rewritten(func(entry engine.LogEntry) engine.LogEntry {
		if entry.Kind == engine.Faulted {
			entry.Text = d.Fault(entry.Text)
		}
		entry.Text = d.Plain(entry.Text)
		entry.Hint = d.Plain(entry.Hint)
		entry.File = words.Base(entry.File)
		return entry
	})
	d.Sections[section] = Section{wire.AppendLog(nil, plain)}
}
