package words

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Base returns a path without its folders. It knows the separators of every
// desktop, since a replay may come from another.
func Base(file string) string { return file[strings.LastIndexAny(file, `/\`)+1:] }

// Name returns what people call a bot or a map: a built-in's name, or a file's
// without its folders and its ending.
func Name(bot string) string {
	base := Base(bot)
	return Printable(strings.TrimSuffix(base, path.Ext(base)))
}

// Names returns a different name for each bot. A folder or an ending stays
// only where it is what tells one from another.
func Names(bots []string) []string {
	names := make([]string, len(bots))
	taken := map[string]bool{}
	for i, bot := range bots {
		name := leastName(bot, bots)
		names[i] = name
		for number := 2; taken[names[i]]; number++ {
			names[i] = fmt.Sprintf("%s (%d)", name, number)
		}
		taken[names[i]] = true
	}
	return names
}

func leastName(bot string, all []string) string {
	for _, shorten := range []func(string) string{Name, Base} {
		name := shorten(bot)
		shared := slices.ContainsFunc(all, func(other string) bool { return other != bot && shorten(other) == name })
		if !shared {
			return Printable(name)
		}
	}
	return Printable(bot)
}

// Pairing names the bots of a game, as in "soldier v hunter".
func Pairing(bots []string) string {
	names := make([]string, len(bots))
	for i, bot := range bots {
		names[i] = Name(bot)
	}
	return strings.Join(names, " v ")
}

// Capital returns text with its first letter in upper case.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Either lists choices, as in "a, b or c".
func Either(choices []string) string {
	last := len(choices) - 1
	if last < 1 {
		return strings.Join(choices, "")
	}
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}
