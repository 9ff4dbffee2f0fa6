package viewer

import "regolith/render/ui"

const (
	helpColumns = 3
	helpRow     = 2.75 * ui.Unit
	helpHeading = 4.5 * ui.Unit
	mouseHelp   = "With the mouse: the wheel zooms at the pointer, dragging pans, and a click selects. Click or drag the timeline, a chart or the minimap to go there."
)

// showHelp lists the keys that work now.
func (v *viewer) showHelp(c *ui.Context, all *commandSet) {
	if !v.helping {
		return
	}
	// Each group goes to the column that is shortest so far.
	var columns [helpColumns][]commandGroup
	var heights [helpColumns]float64
	tallest := 0.0
	for _, group := range all.groups() {
		shortest := 0
		for i, height := range heights {
			if height < heights[shortest] {
				shortest = i
			}
		}
		columns[shortest] = append(columns[shortest], group)
		heights[shortest] += helpHeading + helpRow*float64(len(group.commands))
		tallest = max(tallest, heights[shortest])
	}
	dismissed := c.Dialog("Keys", 102*ui.Unit, tallest+ui.Small.LineHeight()+ui.Unit, func(r ui.Rect) {
		c.Text(r.Foot(ui.Small.LineHeight()), mouseHelp, ui.Small)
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
		c.KeyCap(row.Trail(c.KeyCapWidth(cmd.key)), cmd.key)
		c.Text(row, cmd.label, ui.Body)
	}
	column.CutTop(ui.Unit)
}
