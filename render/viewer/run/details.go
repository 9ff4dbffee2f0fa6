package run

import (
	"fmt"
	"slices"

	"regolith/render/scene"
	"regolith/render/viewer"

	"regolith/engine"
	"regolith/engine/words"
	"regolith/render/ui"
	"regolith/rover"
	"regolith/rover/record"
)

// roverPage is the name of the page about the rover.
const roverPage = "Rover"

var compassNames = [...]string{"North", "East", "South", "West"}

func (a *View) showDetails(c *ui.Context, column *ui.Rect) {
	f := a.frame
	deed := "Stands at the start."
	if f.Turn > 0 {
		deed = roverDeed(f.Action, f.Outcome, f.Before, f.After)
	}
	room := column.TakeTop(2 * ui.Body.LineHeight())
	a.host.ShowIcon(c, room.TakeRight(ui.Control).Centred(ui.Control, ui.Control), a.host.Stage.FollowCommand(false), ui.Plain)
	c.Paragraph(&room, deed, ui.Body)
	c.Text(viewer.ShowFact(c, column, "Tile"), a.describe(f.After.At), ui.Body)
	c.Text(viewer.ShowFact(c, column, "Revisits"), words.Number(f.Revisits), ui.Body)
	column.CutTop(ui.Unit / 2)

	c.Section(column, "Sensed this turn")
	if f.Looked == 0 {
		viewer.ShowHint(c, column, "Nothing.")
	}
	if f.Looked&record.LookHere != 0 {
		c.Text(viewer.ShowFact(c, column, "Here"), f.Ground.Cells[f.Ground.Index(f.After.At)].String(), ui.Body)
	}
	for _, dir := range engine.Dirs {
		terrain := rover.Impassable
		if tile := f.After.At.Add(dir.Delta()); f.Ground.Contains(tile) {
			terrain = f.Ground.Cells[f.Ground.Index(tile)]
		}
		if f.Looked&record.Look(dir) != 0 {
			c.Text(viewer.ShowFact(c, column, compassNames[dir]), terrain.String(), ui.Body)
		}
	}
	column.CutTop(ui.Unit / 2)

	lines := viewer.LinesTo(a.Log(), f.Turn)
	lines = slices.Clone(lines[max(len(lines)-viewer.MostLines, 0):])
	slices.Reverse(lines)
	a.host.ShowLines(c, column, a.run.Log(), lines, f.Turn)
	c.Section(column, "On the map")
	viewer.ShowLegend(c, column, scene.MarsLegend())
}

// roverDeed says what the rover did between two states.
func roverDeed(action rover.Action, outcome rover.Outcome, before, after rover.State) string {
	var text string
	switch dir, moved := action.Dir(); {
	case outcome != rover.Worked:
		text = fmt.Sprintf("Tried to %s: %s.", action, outcome)
	case moved && after.Streak < before.Streak:
		text = fmt.Sprintf("Moved %s, which ended a streak of %d.", dir, before.Streak)
	case moved:
		text = fmt.Sprintf("Moved %s.", dir)
	case action == rover.Sample:
		text = "Took a sample."
	case action == rover.Process:
		text = "Processed " + words.Count(before.Hopper-after.Hopper, "sample") + "."
	case action == rover.Transmit:
		text = "Transmitted " + words.Count(before.Processed, "sample") + "."
	default:
		text = fmt.Sprintf("Charged from a streak of %d.", before.Streak)
	}
	return text + " Power " + words.Signed(after.Power-before.Power) + "."
}
