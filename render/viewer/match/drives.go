package match

import (
	"regolith/engine/words"
	"regolith/infsabot"
)

// change is what a turn did to an entry of a drive.
type change uint8

const (
	unchanged change = iota
	added
	altered
	removed
)

// driveEntry is an entry of a hard drive, made fit to show.
type driveEntry struct {
	key, value string
	change     change
	// was is the value that an altered entry had.
	was string
}

// compareDrives lists the entries of after, and then those that only before has.
func compareDrives(before, after infsabot.Drive) (entries []driveEntry, unlisted int) {
	old := map[string]string{}
	for key, value := range before.All() {
		old[key] = value
	}
	var listed [removed + 1]int
	add := func(key, value string, c change, was string) {
		listed[c]++
		if listed[c] > mostEntries {
			unlisted++
			return
		}
		entries = append(entries, driveEntry{key: excerpt(key), value: excerpt(value), change: c, was: excerpt(was)})
	}
	for key, value := range after.All() {
		switch was, had := old[key]; {
		case !had:
			add(key, value, added, "")
		case was != value:
			add(key, value, altered, was)
		default:
			add(key, value, unchanged, "")
		}
		delete(old, key)
	}
	for key, value := range before.All() {
		if _, gone := old[key]; gone {
			add(key, value, removed, "")
		}
	}
	return entries, unlisted
}

// excerpt returns as much of a bot's text as a tooltip can hold.
func excerpt(text string) string { return words.Printable(words.Shorten(text, 500)) }
