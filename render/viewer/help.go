package viewer

import (
	"slices"

	"regolith/render/ui"
)

const (
	helpColumns   = 3
	narrowestHelp = 36 * ui.Unit
	helpRow       = 2.625 * ui.Unit
	helpHeading   = 4.5 * ui.Unit
	mouseHelp     = "With the mouse: the wheel zooms, a drag pans, a click selects and a double click follows. Click or drag the timeline, a chart or the minimap."
)

// help is the dialog that lists the keys.
type help struct {
	open   bool
	scroll ui.Scroll
}

// show lists the keys that work now.
func (h *help) show(c *ui.Context, all *commandSet) {
	if !h.open {
		return
	}
	count := max(1, min(int(c.Bounds().W/narrowestHelp), helpColumns))
	columns, heights := make([][]Group, count), make([]float64, count)
	for i, group := range all.groups() {
		columns[i%count] = append(columns[i%count], group)
		heights[i%count] += helpHeading + helpRow*float64(len(group.Commands))
	}
	tallest := slices.Max(heights)
	c.SetTopic("viewer.md")
	dismissed := c.Dialog("Keys", 102*ui.Unit, tallest+ui.Small.LineHeight()+ui.Unit, func(r ui.Rect) {
		c.Text(r.TakeBottom(ui.Small.LineHeight()), mouseHelp, ui.Small)
		c.Pane(r, &h.scroll, func(page *ui.Rect) {
			r := page.CutTop(tallest)
			for i, groups := range columns {
				column := r.Column(i, count, 3*ui.Unit)
				for _, group := range groups {
					showKeys(c, &column, group)
				}
			}
		})
		h.open = !c.Key("?")
	})
	h.open = h.open && !dismissed
}

func showKeys(c *ui.Context, column *ui.Rect, group Group) {
	c.Section(column, group.Name)
	for _, cmd := range group.Commands {
		row := column.CutTop(helpRow)
		c.KeyCap(row.TakeRight(c.KeyCapWidth(cmd.Key)), cmd.Key)
		c.Text(row, cmd.Label, ui.Body)
	}
	column.CutTop(ui.Unit)
}
