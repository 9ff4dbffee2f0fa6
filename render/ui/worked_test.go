package ui_test

import (
	"testing"

	"regolith/render/ui"
	"regolith/render/ui/uitest"
)

func TestEachPressOfAControlIsReportedOnce(t *testing.T) {
	var presses, tab, option int
	var on bool
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) {
		c.Button(r.TakeTop(ui.Control), ui.Button{Label: "Go", Key: "G"})
		c.Button(r.TakeTop(ui.Control), ui.Button{Label: "Off", Key: "O", Disabled: true})
		c.Toggle(r.TakeTop(ui.Control), ui.Button{Label: "Switch"}, &on)
		c.Tabs(r.TakeTop(ui.Control), []string{"One", "Two"}, &tab)
		c.Dropdown(r.TakeTop(ui.Control), "Menu", []ui.Option{{Label: "First"}, {Label: "Second"}}, &option)
		if c.Worked() {
			presses++
		}
	})
	d.Press("G", "O", "Tab", "Enter")
	for _, label := range []string{"Go", "Switch", "Two", "Menu", "Second"} {
		d.Click(label)
	}
	if presses != 7 {
		t.Errorf("%d presses were reported", presses)
	}
}
