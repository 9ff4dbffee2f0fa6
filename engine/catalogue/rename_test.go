package catalogue_test

import (
	"strings"
	"testing"

	"regolith/engine/catalogue"
)

func TestAWrongEndingIsToldItsRightOne(t *testing.T) {
	script := catalogue.Language{Name: "script", Ending: ".star", Lookalikes: []string{".py"}}
	c := catalogue.Catalogue[int]{Noun: "bot", Loaders: []catalogue.Loader[int]{{Language: script}}}
	for name, want := range map[string]string{
		"bots/Mine.PY": "if it is a script, rename it to Mine.star", "mine.star.txt": "rename it to mine.star", "mine.png": "ends in .star",
	} {
		if _, err := c.Load(t.Context(), name); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
