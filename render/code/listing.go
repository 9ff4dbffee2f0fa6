package code

import (
	"strings"

	"regolith/render/code/syntax"
	"regolith/render/ui"
)

// Listing shows a text to be read and copied. The zero value is ready to use.
type Listing struct {
	editor *Editor
	ending string
}

// Show shows a text in the language of files with an ending, such as ".star". A text in another language starts at the top.
func (l *Listing) Show(c *ui.Context, r ui.Rect, label, ending, text string) {
	text = strings.TrimRight(text, "\n")
	if l.editor == nil || ending != l.ending {
		l.ending = ending
		l.editor = New(label, syntax.ForEnding(ending), text)
		l.editor.ReadOnly = true
	}
	l.editor.SetText(text)
	c.Round(r, ui.Radius, ui.Backdrop)
	l.editor.Show(c, r.Inset(ui.Unit/2))
}
