package viewer

import (
	"slices"

	"regolith/render/ui"
)

const (
	helpColumns = 3
	helpRow     = 2.625 * ui.Unit
	helpHeading = 4.5 * ui.Unit
	mouseHelp   = "With the mouse: the wheel zooms, a drag pans, a click selects and a double click follows. Click or drag the timeline, a chart or the minimap."
)

// showHelp lists the keys that work now.
func (v *viewer) showHelp(c *ui.Context, all *commandSet) {
	if !v.helping {
		return
	}
	var columns [helpColumns][]commandGroup
	var heights [helpColumns]float64
	for i, group := range all.groups() {
		columns[i%helpColumns] = append(columns[i%helpColumns], group)
		heights[i%helpColumns] += helpHeading + helpRow*float64(len(group.commands))
	}
	tallest := slices.Max(heights[:])
	dismissed := c.Dialog("Keys", 102*ui.Unit, tallest+ui.Small.LineHeight()+ui.Unit, func(r ui.Rect) {
		c.Text(r.TakeBottom(ui.Small.LineHeight()), mouseHelp, ui.Small)
		c.Pane(r, &v.helpScroll, func(page *ui.Rect) {
			r := page.CutTop(tallest)
			for i, groups := range columns {
				column := r.Column(i, helpColumns, 3*ui.Unit)
				for _, group := range groups {
					showKeys(c, &column, group)
				}
			}
		})
		v.helping = !c.Key("?", "F1")
	})
	v.helping = v.helping && !dismissed
}

func showKeys(c *ui.Context, column *ui.Rect, group commandGroup) {
	c.Section(column, group.name)
	for _, cmd := range group.commands {
		row := column.CutTop(helpRow)
		c.KeyCap(row.TakeRight(c.KeyCapWidth(cmd.key)), cmd.key)
		c.Text(row, cmd.label, ui.Body)
	}
	column.CutTop(ui.Unit)
}
