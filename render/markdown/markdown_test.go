package markdown_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"regolith/render/markdown"
)

func letters(span markdown.Span) float64 { return float64(utf8.RuneCountInString(span.Text)) }

func TestEachKindOfBlockIsRead(t *testing.T) {
	source := "# Why? It's `x_y`\r\n\r\n" + strings.Join([]string{
		"Go **[far](a.md#b)**\naway &amp; \\*back.", "3. one\n4. two\n   - inner", "```python\n    if x:\n        y\n```",
		"![A map](map.png)", "| a | b |\n|---|--:|\n| `x \\| y` | |", "## Why? It's `x_y`",
	}, "\n\n")
	plain := func(text string) markdown.Text { return markdown.Text{{Text: text}} }
	title := markdown.Text{{Text: "Why? It's "}, {Text: "x_y", Code: true}}
	want := []markdown.Block{
		{Kind: markdown.Heading, Level: 1, Text: title, Anchor: "why-its-x_y"},
		{Text: markdown.Text{{Text: "Go "}, {Text: "far", Stressed: true, Link: "a.md#b"}, {Text: " away & *back."}}},
		{Depth: 1, Bullet: "3.", Text: plain("one")},
		{Depth: 1, Bullet: "4.", Text: plain("two")},
		{Depth: 2, Bullet: "•", Text: plain("inner")},
		{Kind: markdown.Code, Language: "python", Lines: []string{"if x:", "    y"}},
		{Kind: markdown.Picture, Path: "map.png", Text: plain("A map")},
		{
			Kind: markdown.Table, RightAligned: []bool{false, true},
			Rows: [][]markdown.Text{{plain("a"), plain("b")}, {{{Text: "x | y", Code: true}}, nil}},
		},
		{Kind: markdown.Heading, Level: 2, Text: title, Anchor: "why-its-x_y-1"},
	}
	if got := markdown.Parse(source); !reflect.DeepEqual(got, want) {
		t.Errorf("got\n%+v\nwant\n%+v", got, want)
	}
}

func TestWrappingLosesNothingAndStaysInside(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var text markdown.Text
		for _, words := range rapid.SliceOf(rapid.StringMatching(`[a-cé ]{1,40}`)).Draw(t, "spans") {
			text = append(text, markdown.Span{Text: words, Code: rapid.Bool().Draw(t, "code")})
		}
		width, all := rapid.IntRange(1, 50).Draw(t, "width"), ""
		for _, line := range text.Wrap(float64(width), letters) {
			all += line.String()
			if utf8.RuneCountInString(strings.TrimRight(line.String(), " ")) > width {
				t.Errorf("%q is wider than %d", line.String(), width)
			}
		}
		if strings.ReplaceAll(all, " ", "") != strings.ReplaceAll(text.String(), " ", "") {
			t.Errorf("%q became %q", text.String(), all)
		}
	})
}

func TestNarrowColumnsStayWholeAndAWideTableIsSplit(t *testing.T) {
	table := markdown.Parse("| key | does | also |\n|---|---|---|\n| Ctrl S | saves the game for another day | nothing |")[0]
	if widths, fits := table.Columns(30, 1, letters); !fits || !slices.Equal(widths, []float64{6, 14, 7}) {
		t.Errorf("got %v, %v", widths, fits)
	}
	parts := table.Split(16, 1, letters)
	if len(parts) != 2 || parts[1].Passages()[1] != "Ctrl S · nothing" {
		t.Errorf("got %+v", parts)
	}
}
