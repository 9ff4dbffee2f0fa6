package replay

import (
	"fmt"
	"slices"
	"testing"

	"regolith/engine"
)

func TestADraftNamesNoFolderOfAnyDesktop(t *testing.T) {
	for _, folder := range []string{`/home/ann/bots/`, `C:\Users\ann\my bots\`, `\\school\ann\`, `C:/Users/ann/`} {
		bot := folder + "mine.star"
		plan := engine.Plan{Bots: []string{bot, "a/b.star"}, Map: folder + "yard.map"}
		draft := NewDraft(plan, []Code{Played(engine.Source{Path: bot, Text: "x"}), {}})
		if !slices.Equal(draft.Bots, []string{"mine.star", "b.star"}) || draft.Map != "yard.map" || plan.Bots[0] != bot {
			t.Errorf("the plan %v became %v", plan, draft.Plan)
		}
		for text, want := range map[string]string{
			bot + ":1:2: x is declared at " + bot + ":1:1": "mine.star:1:2: x is declared at mine.star:1:1",
			fmt.Sprintf("can't read %q", bot):              `can't read "mine.star"`,
			"beside it is " + folder + "other.c":           "beside it is other.c",
			"cut short at " + folder[:len(folder)-2] + "…": "cut short at …",
			"a/b.star likes data/ and a/":                  "b.star likes data/ and a/",
			bot + ":1:1: no\n    its source\n    ^":        "mine.star:1:1: no",
		} {
			if got := draft.Fault(text); got != want {
				t.Errorf("%q became %q, want %q", text, got, want)
			}
		}
	}
}
