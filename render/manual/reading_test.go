package manual_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"regolith/render/manual"
	"regolith/render/markdown"
)

func TestASearchPutsTheAnswerNearTheTop(t *testing.T) {
	for query, want := range map[string]string{
		"How do I win?":      "infsabot#winning",
		"cost of digging":    "infsabot#what-a-robot-can-do",
		"while loops":        "basics#loops",
		"HOPPER":             "glossary#rover",
		"nearest_deposit":    "infsabot-scripts#helpers",
		"rules.dig_yield":    "infsabot-rules#settings",
		"indenta":            "basics#indentation",
		"tornament":          "tournaments#tournaments",
		"if":                 "basics#the-languages-own-words",
		"where are my files": "files#where-your-files-are",
	} {
		var top []string
		for _, hit := range manual.Open().Search(query).Hits {
			top = append(top, hit.Page.Name+"#"+hit.Section().Anchor)
		}
		top = top[:min(len(top), 3)]
		if !slices.Contains(top, want) {
			t.Errorf("%q finds %v before %s", query, top, want)
		}
	}
}

func TestASearchSaysWhatItLookedFor(t *testing.T) {
	book := manual.Open()
	if results := book.Search("the disguize"); !results.Corrected || results.Terms.String() != "disguise" {
		t.Errorf("looked for %q", results.Terms)
	}
	for _, query := range []string{"", "?!", "zzzzqqqq", strings.Repeat("q", 1000)} {
		if hits := book.Search(query).Hits; len(hits) > 0 {
			t.Errorf("%q finds %q", query, hits[0].Excerpt)
		}
	}
	results := book.Search("starving")
	for _, hit := range results.Hits {
		if hit.Page.Blocks()[hit.Block].Kind != markdown.Heading && len(results.Terms.In(hit.Excerpt)) == 0 {
			t.Errorf("the excerpt %q lacks the word", hit.Excerpt)
		}
	}
}

func TestEveryPagePrintsWholeAndWithinTheTerminal(t *testing.T) {
	book := manual.Open()
	for _, page := range book.Pages {
		for _, width := range []int{60, 80} {
			text := book.Plain(manual.Spot{Page: page}, width)
			var code []string
			for _, block := range page.Blocks() {
				code = append(code, block.Lines...)
				if block.Kind == markdown.Picture {
					continue
				}
				for word := range strings.FieldsSeq(strings.Join(block.Passages(), " ")) {
					if word != "·" && len(word) < 20 && !strings.Contains(text, word) {
						t.Errorf("at %d columns, %s lacks %q", width, page.Name, word)
					}
				}
			}
			for line := range strings.SplitSeq(text, "\n") {
				isCode := slices.ContainsFunc(code, func(c string) bool { return strings.TrimSpace(c) == strings.TrimSpace(line) })
				if !isCode && (utf8.RuneCountInString(line) > width || strings.Contains(line, "](") || strings.Contains(line, "|--")) {
					t.Errorf("at %d columns, %s has the line %q", width, page.Name, line)
				}
			}
		}
	}
}
