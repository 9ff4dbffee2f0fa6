package workshop

import (
	"strings"
	"testing"

	"regolith/render/arenas"
	"regolith/render/code/syntax"
	"regolith/render/manual"
	"regolith/render/ui"
)

// rowFor returns what the manual says of a word, or "".
func rowFor(word ui.Word) string {
	spot, found := manual.Open().Define(word.Owner, word.Name, word.Links)
	if !found {
		return ""
	}
	return spot.Page.Blocks()[spot.Block].Passages()[spot.Row]
}

func TestTheManualExplainsEveryNameOfEveryLanguage(t *testing.T) {
	for _, arena := range arenas.All() {
		for _, language := range arena.Bots.WithStarters().Languages {
			if _, err := manual.Open().Find(language.Manual); err != nil {
				t.Errorf("%s: %v", language.Name, err)
			}
			if language.Reference == nil {
				continue
			}
			for _, keyword := range language.Reference().Keywords {
				if rowFor(wordFor(arena, language, syntax.Query{Word: keyword})) == "" {
					t.Errorf("the manual lacks the keyword %s", keyword)
				}
			}
			for _, group := range language.Reference().Groups {
				for _, name := range group.Names {
					row := rowFor(firstOwned(arena, language, []string{group.Owner}, name.String()))
					// An operator is no word that the caret could be in.
					if !strings.Contains(row, strings.ReplaceAll(name.Help, "`", "")) && !strings.HasPrefix(name.String(), ":") {
						t.Errorf("for %s of %q in a %s, the manual opens at %q", name, group.Owner, language.Name, row)
					}
				}
			}
		}
	}
}

func TestACompiledLanguagesSpellingFindsTheScriptsName(t *testing.T) {
	arena := arenas.Infsabot()
	for word, want := range map[string]string{"me_look": "look(", "NearestDeposit": "nearest_deposit(", "Fire": "fire(", "DigCost": "dig_cost"} {
		if row := rowFor(builtWordFor(arena, word)); !strings.HasPrefix(row, want) {
			t.Errorf("%s opens at %q", word, row)
		}
	}
	for _, word := range []string{"len", "mine", ""} {
		if row := rowFor(builtWordFor(arena, word)); row != "" {
			t.Errorf("%q opens at %q", word, row)
		}
	}
}
