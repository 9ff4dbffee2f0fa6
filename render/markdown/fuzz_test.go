package markdown_test

import (
	"strings"
	"testing"

	"regolith/render/markdown"
)

func FuzzParse(f *testing.F) {
	f.Add("# A\n\n1. **b** [c](d.md#e) &#27;\n   - `f`\n\n```python\n\tg\n```\n")
	f.Add("![h](i.png)\n\n| j | k |\n|---|--:|\n| l |\n\n> <b>m</b>\n")
	f.Fuzz(func(t *testing.T, source string) {
		for _, block := range markdown.Parse(source) {
			if words := strings.Join(block.Passages(), ""); strings.ContainsAny(words, "\x1b\a\b\r\u009b") {
				t.Errorf("%q could steer a terminal", words)
			}
			for _, row := range block.Rows {
				if len(row) != len(block.RightAligned) {
					t.Errorf("a row has %d cells of %d", len(row), len(block.RightAligned))
				}
			}
		}
	})
}
