package code

import (
	"slices"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"regolith/engine/words"
	"regolith/render/code/syntax"
	"regolith/render/ui"
)

// Diff shows the lines that differ between two texts, with a few around them. The numbers are those of the newer text.
type Diff struct {
	Added, Removed int // Lines.
	Look           Look

	editor *Editor
}

// NewDiff compares an older text with a newer.
func NewDiff(label string, language syntax.Language, older, newer string) *Diff {
	const context = 3
	// The edits were made for this very text, so they fit it.
	unified, _ := udiff.ToUnifiedDiff("", "", older, udiff.Lines(older, newer), context)
	d := new(Diff)
	var lines []string
	marks := map[int]Mark{}
	add := func(text string, mark Mark) {
		lines = append(lines, strings.TrimSuffix(text, "\n"))
		marks[len(lines)] = mark
	}
	number := 1
	skipTo := func(next int) {
		if next > number {
			add("… "+words.Count(next-number, "line")+" the same", Mark{Number: " ", Dim: true, Background: ui.Surface})
		}
		number = next
	}
	for _, hunk := range unified.Hunks {
		skipTo(hunk.FromLine + d.Added - d.Removed)
		for _, line := range hunk.Lines {
			mark := Mark{Number: strconv.Itoa(number)}
			switch line.Kind {
			case udiff.Delete:
				d.Removed++
				add(line.Content, Mark{Number: " ", Icon: ui.IconMinus, Colour: ui.Bad, Background: ui.Fade(ui.Bad, 0.16)})
				continue
			case udiff.Insert:
				d.Added++
				mark = Mark{Number: mark.Number, Icon: ui.IconPlus, Colour: ui.Good, Background: ui.Fade(ui.Good, 0.13)}
			}
			add(line.Content, mark)
			number++
		}
	}
	skipTo(strings.Count(strings.TrimSuffix(newer, "\n"), "\n") + 2)

	// A string or a comment may open in a line that shows, and close in one that doesn't.
	language.Enclosures = slices.Clone(language.Enclosures)
	for i := range language.Enclosures {
		language.Enclosures[i].Multiline = false
	}
	d.editor = New(label, language, strings.Join(lines, "\n"))
	d.editor.ReadOnly = true
	d.editor.SetMarks(marks)
	return d
}

// Show shows the differences, as a read-only editor does a text.
func (d *Diff) Show(c *ui.Context, r ui.Rect) {
	if d.Added+d.Removed == 0 {
		c.Fill(r, ui.Backdrop)
		c.Text(r, "The two are the same.", ui.Body.In(ui.Muted).Centre())
		return
	}
	d.editor.Look = d.Look
	d.editor.Show(c, r)
	d.Look = d.editor.Look
}
