package workshop

import (
	"regexp"
	"slices"
	"strings"

	"regolith/engine/catalogue"
	"regolith/render/arenas"
	"regolith/render/code/syntax"
	"regolith/render/ui"
)

// setTopic points the manual at the language of an editor that has the keyboard, and at the name under its caret.
// A lesson keeps its own page for all but names.
func setTopic(c *ui.Context, arena *arenas.Arena, s *sheet, lesson bool) {
	editor := s.shownEditor()
	if editor == nil || !c.HasFocus(editorLabel) {
		return
	}
	if !lesson {
		c.SetTopic(s.language.Manual)
	}
	c.SetWord(func() ui.Word { return wordFor(arena, s.language, editor.WordAtCaret()) })
}

// wordFor returns what the manual calls a word of a bot's code, or else nothing, as for the user's own variable.
func wordFor(arena *arenas.Arena, language catalogue.Language, query syntax.Query) ui.Word {
	if language.Reference == nil {
		return builtWordFor(arena, query.Word)
	}
	names := language.Reference()
	if !query.Dotted && slices.Contains(names.Keywords, query.Word) {
		return ui.Word{Name: query.Word, Links: []string{language.Manual, "basics.md"}}
	}
	return firstOwned(arena, language, ownersAt(names, query), query.Word)
}

// builtWordFor finds the script's name that a compiled language spells in its own way, as me_look or NearestDeposit.
func builtWordFor(arena *arenas.Arena, word string) ui.Word {
	script, _ := arena.Bots.LanguageOf("bot.star")
	parameter := script.Reference().Parameter
	name := strings.ToLower(regexp.MustCompile(`([a-z])([A-Z])`).ReplaceAllString(word, "${1}_$2"))
	found := firstOwned(arena, script, []string{parameter, "rules", ""}, strings.TrimPrefix(name, parameter+"_"))
	// What the language page has, such as len and max, is the script's alone.
	found.Links = slices.DeleteFunc(found.Links, func(link string) bool { return link == sharedNames })
	return found
}

const sharedNames = "language.md#reference"

func firstOwned(arena *arenas.Arena, language catalogue.Language, owners []string, name string) ui.Word {
	for _, owner := range owners {
		if _, found := language.Reference().Find(owner, name); found {
			return ui.Word{Owner: owner, Name: name, Links: []string{language.Manual, sharedNames, arena.SettingsTopic}}
		}
	}
	return ui.Word{}
}
