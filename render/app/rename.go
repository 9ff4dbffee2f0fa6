package app

import (
	"regolith/engine/words"
	"regolith/render/ui"
)

// renameDialog returns a dialog that asks for a new name, until rename takes one or the user gives up.
func renameDialog(title, name string, rename func(name string) error) func(*ui.Context) ui.Answer {
	opened := false
	var refusal error
	return func(c *ui.Context) ui.Answer {
		answer := ui.Undecided
		if c.Dialog(title, 54*ui.Unit, 13*ui.Unit, func(r ui.Rect) {
			if !opened {
				opened = true
				c.Focus("Name")
			}
			edit := c.TextField(r.TakeTop(ui.Control), "Name", &name, "")
			answer = c.Buttons(&r, ui.Button{Label: "Rename", Kind: ui.Primary})
			if edit.Entered {
				answer = ui.Yes
			}
			if refusal != nil {
				c.Text(r, words.Printable(refusal.Error()), ui.Small.In(ui.Bad))
			}
		}) {
			return ui.No
		}
		if answer == ui.Yes {
			refusal = rename(name)
			if refusal != nil {
				return ui.Undecided
			}
		}
		return answer
	}
}
