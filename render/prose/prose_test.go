package prose_test

import (
	"slices"
	"testing"

	"regolith/render/prose"
	"regolith/render/ui"
	"regolith/render/ui/uitest"
)

func TestMarkdownKeepsItsWords(t *testing.T) {
	text := prose.Parse(
		"# Go\nIf a < b &amp; **bold**\nor `x * y`, see [this](there) \\*.\n\n- one\n- two\n\n```\n    if a:\n        b\x1b\n```",
	)
	var said []string
	uitest.New(t, func(c *ui.Context, r ui.Rect) {
		text.Show(c, &r, ui.Body)
		said = nil
		for _, node := range c.Outline() {
			said = append(said, node.Label)
		}
	}).Tick(0)
	if want := []string{"Go", "If a < b & bold or x * y, see this *.", "one", "two", "if a:\n    b\\x1b"}; !slices.Equal(said, want) {
		t.Errorf("got %q", said)
	}
}
