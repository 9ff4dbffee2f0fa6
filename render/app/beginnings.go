package app

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"regolith/engine/build"
	"regolith/engine/catalogue"
	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/infsabot/strategy"
	"regolith/render/arenas"
	"regolith/render/code"
)

// beginning is code that the user can start from, or go on with.
type beginning struct {
	label, help string
	language    catalogue.Language
	text        func() string
	// own is the path of a bot that the user has already.
	own string
}

// shelf is a kind of beginning.
type shelf int

const (
	starters shelf = iota
	examples
	ownBots
)

var shelfNames = [...]string{starters: "Starters", examples: "Examples", ownBots: "Yours"}

func (s shelf) beginnings(arena *arenas.Arena, home files.Home) []beginning {
	listing := arena.Bots.WithStarters()
	if s == ownBots {
		return ownBeginnings(listing, home.Bots(arena.Name), code.Abandoned(home))
	}
	var all []beginning
	for _, language := range listing.Languages {
		if s == examples {
			all = append(all, examplesOf(language)...)
			continue
		}
		text := func() string { return language.Starter }
		all = append(all, beginning{label: arena.Title + " " + language.Name, help: language.Help, language: language, text: text})
	}
	return all
}

func examplesOf(language catalogue.Language) []beginning {
	if language.Examples == nil {
		return nil
	}
	var all []beginning
	paths, _ := fs.Glob(language.Examples, "*/*"+language.Ending) // The pattern is sound.
	for _, path := range paths {
		data, _ := fs.ReadFile(language.Examples, path) // It is a part of the program.
		// The bred strategy is no example to learn from, and can be opened as the built-in that it is.
		if text := string(data); text != language.Starter && text != strategy.Evolved {
			all = append(
				all,
				beginning{label: words.Base(path), help: firstSentence(text), language: language, text: func() string { return text }},
			)
		}
	}
	return all
}

// firstSentence returns that of the comment which a bot begins with.
func firstSentence(text string) string {
	var comment []string
	for line := range strings.Lines(text) {
		said := strings.TrimLeft(line, "#-{")
		if said == line {
			break
		}
		comment = append(comment, strings.TrimSpace(said))
	}
	sentence, _, _ := strings.Cut(strings.Join(comment, " "), ". ")
	return strings.TrimSuffix(sentence, ".") + "."
}

// ownBeginnings lists the bots in a folder, the last changed first.
func ownBeginnings(listing catalogue.Listing, folder string, unsaved []string) []beginning {
	paths, _ := files.List(folder, listing.Endings()...) // The folder is made when it is first needed.
	infos := map[string]fs.FileInfo{}
	paths = slices.DeleteFunc(paths, func(path string) bool {
		info, err := os.Stat(path)
		infos[path] = info
		return err != nil || build.IsSupport(path)
	})
	slices.SortStableFunc(paths, func(a, b string) int { return infos[b].ModTime().Compare(infos[a].ModTime()) })
	var all []beginning
	for _, path := range paths {
		language, _ := listing.LanguageOf(path)
		help := "Last changed " + infos[path].ModTime().Format("2 Jan 2006, 15:04") + "."
		if slices.ContainsFunc(unsaved, func(other string) bool { return files.Same(other, path) }) {
			help += " It has changes that you haven't run."
		}
		text := sync.OnceValue(func() string {
			text, _ := files.ReadText(path, files.MaxBotBytes) // Opening it reports what is wrong.
			return text
		})
		all = append(all, beginning{label: words.Printable(words.Base(path)), help: help, language: language, text: text, own: path})
	}
	return all
}
