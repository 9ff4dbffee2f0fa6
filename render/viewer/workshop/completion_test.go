package workshop

import (
	"slices"
	"strings"
	"testing"

	"regolith/render/arenas"
	"regolith/render/code/syntax"
)

func TestCompletionFollowsTheKindOfAValue(t *testing.T) {
	language := syntaxOf(arenas.Infsabot().Bots.Languages[0])
	for _, c := range []struct{ text, has, lacks string }{
		{"x = ", "spawn", "look"},
		{"me.", "look", "append"},
		{"rules.", "fire_range", "look"},
		{"math.", "sqrt", "look"},
		{"me.look(0, min(1, 2)).", "material", "look"},
		{"me.robots().", "append", "material"},
		{"me.robots()[0].", "robot", "append"},
		{"me.drive.", "get", "append"},
		{`"a".`, "split", "get"},
		{"for other in me.robots():\n    x = other.", "east", "append"},
		{"all = me.deposits()\nfirst = all[0]\nfirst.", "north", "append"},
		{"unknown.", "append", "sqrt"},
		{"a = a\na.", "append", "sqrt"},
	} {
		entries := language.Complete(syntax.Query{Text: c.text, Offset: len(c.text), Dotted: strings.HasSuffix(c.text, ".")})
		offers := func(name string) bool {
			return slices.ContainsFunc(entries, func(entry syntax.Entry) bool { return entry.Name == name })
		}
		if !offers(c.has) || offers(c.lacks) {
			t.Errorf("after %q, %s is offered: %v, and %s: %v", c.text, c.has, offers(c.has), c.lacks, offers(c.lacks))
		}
	}
	if entry, _ := language.Help(syntax.Query{Word: "look", Text: "me.look", Offset: 3, Dotted: true}); entry.Help == "" {
		t.Error("me.look has no help")
	}
}
