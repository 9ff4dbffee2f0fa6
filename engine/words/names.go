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
// without its folders and its ending, and with any constants that are set.
func Name(bot string) string {
	base, constants := CutConstants(Base(bot))
	name := strings.TrimSuffix(base, path.Ext(base))
	if constants != "" {
		name += " " + strings.ReplaceAll(constants, ":", " ")
	}
	return Printable(name)
}

// CutConstants splits the name of a script whose constants are set, such as
// "bots/mine.star:RICH=300:WAY=N", into the file and what follows its colon. Any other name is all file.
func CutConstants(bot string) (file, constants string) {
	const ending = ".star"
	for at := len(bot) - len(Base(bot)) + len(ending); at < len(bot); at++ {
		if bot[at] == ':' && strings.EqualFold(bot[at-len(ending):at], ending) {
			return bot[:at], bot[at+1:]
		}
	}
	return bot, ""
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
