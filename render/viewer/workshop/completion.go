package workshop

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"regolith/engine/catalogue"
	"regolith/engine/reference"
	"regolith/render/code/syntax"
)

// syntaxOf returns a language for the editor, with completion and help from its reference.
func syntaxOf(language catalogue.Language) syntax.Language {
	described := syntax.ForEnding(language.Ending)
	if language.Reference == nil {
		return described
	}
	names := language.Reference()
	described.Complete = func(query syntax.Query) []syntax.Entry { return candidates(names, query) }
	described.Help = func(query syntax.Query) (syntax.Entry, bool) {
		entries := candidates(names, query)
		i := slices.IndexFunc(entries, func(entry syntax.Entry) bool { return entry.Name == query.Word })
		if i < 0 {
			return syntax.Entry{}, false
		}
		return entries[i], true
	}
	return described
}

// candidates returns the names that could stand at a place.
func candidates(names *reference.Language, query syntax.Query) []syntax.Entry {
	var entries []syntax.Entry
	for _, owner := range ownersAt(names, query) {
		for name := range names.Members(owner) {
			known := func(entry syntax.Entry) bool { return entry.Name == name.String() }
			if !slices.ContainsFunc(entries, known) {
				help := strings.ReplaceAll(name.Help, "`", "")
				entries = append(entries, syntax.Entry{Name: name.String(), Signature: name.Signature, Help: help})
			}
		}
	}
	return entries
}

// ownersAt returns the kinds of value that a word may be a member of, which is "" for a global name.
func ownersAt(names *reference.Language, query syntax.Query) []string {
	if !query.Dotted {
		return []string{""}
	}
	return ownersBefore(names, query.Text[:max(query.Offset-1, 0)])
}

// ownersBefore returns the kinds of value that the expression at the end of a text may be.
func ownersBefore(names *reference.Language, text string) []string {
	const mostAssignments = 3
	switch kind := kindOf(names, text, mostAssignments); {
	case strings.HasPrefix(kind, listOf):
		return []string{"list"}
	case kind != "":
		return []string{kind}
	}
	// It may be anything but a value that goes by its own name, such as a module.
	return slices.DeleteFunc(names.Owners(), func(owner string) bool {
		_, global := names.Find("", owner)
		return owner == "" || owner == names.Parameter || global && !isType(names, owner)
	})
}

func isType(names *reference.Language, owner string) bool {
	name, _ := names.Find("", owner)
	return name.IsFunction()
}

// listOf begins the kind of a list in a reference.
const listOf = "[]"

// kindOf returns the kind of the expression at the end of a text, or "" if it can't tell. It follows a
// variable back through at most so many assignments and loops.
func kindOf(names *reference.Language, text string, assignments int) string {
	if strings.HasSuffix(text, `"`) || strings.HasSuffix(text, "'") {
		return "string"
	}
	if indexed, ok := withoutBrackets(text, '[', ']'); ok {
		return itemOf(kindOf(names, indexed, assignments))
	}
	text, _ = withoutBrackets(text, '(', ')')
	before := strings.TrimRightFunc(text, isNameLetter)
	word := text[len(before):]
	if owner, dotted := strings.CutSuffix(before, "."); dotted {
		for _, kind := range ownersBefore(names, owner) {
			if name, found := names.Find(kind, word); found {
				return name.Gives
			}
		}
		return ""
	}
	if word == "" || word == names.Parameter {
		return word
	}
	global, _ := names.Find("", word)
	return cmp.Or(kindOfVariable(names, before, word, assignments), global.Gives)
}

// itemOf returns the kind of a list's items, or "" for anything else.
func itemOf(kind string) string {
	if item, isList := strings.CutPrefix(kind, listOf); isList {
		return item
	}
	return ""
}

// kindOfVariable looks in the text before a variable for where it last got its value.
func kindOfVariable(names *reference.Language, text, variable string, assignments int) string {
	const farthest = 8 << 10
	if assignments == 0 {
		return ""
	}
	text = text[max(len(text)-farthest, 0):]
	givers := regexp.MustCompile(`(?m)(?:\bfor ` + variable + ` in ([^:\n]+):|^\s*` + variable + ` = ([^#\n]+))`)
	matches := givers.FindAllStringSubmatchIndex(text, -1)
	if len(matches) == 0 {
		return ""
	}
	const loopEnd, assignmentEnd = 3, 5
	last := matches[len(matches)-1]
	if last[loopEnd] < 0 {
		return kindOf(names, strings.TrimSpace(text[:last[assignmentEnd]]), assignments-1)
	}
	return itemOf(kindOf(names, text[:last[loopEnd]], assignments-1))
}

// withoutBrackets returns a text without the pair of brackets that it ends in, if it does.
func withoutBrackets(text string, open, shut byte) (string, bool) {
	depth := 0
	for i := len(text) - 1; i >= 0 && text[len(text)-1] == shut && text[i] != '\n'; i-- {
		switch text[i] {
		case shut:
			depth++
		case open:
			depth--
		}
		if depth == 0 {
			return text[:i], true
		}
	}
	return text, false
}

func isNameLetter(r rune) bool {
	return r == '_' || r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z'
}
