package guide

import (
	"fmt"

	"regolith/engine"
	"regolith/engine/words"
	"regolith/render/prose"
	"regolith/render/ui"
	"regolith/render/viewer"
)

// tip words the hint of an error, if it has one.
func tip(hint string) string {
	if hint == "" {
		return ""
	}
	return "Tip: " + hint
}

// showProblem says why the code can't run, without its file's name.
func (g *guide) showProblem(c *ui.Context, column *ui.Rect, problem error) {
	row := column.CutTop(4 * ui.Unit)
	c.Icon(row.TakeLeft(2.5*ui.Unit), ui.IconWarning, ui.Bad)
	entry, placed := engine.EntryOf(problem)
	if !placed || entry.File != g.journal.progress.CodePath(g.Mission) {
		c.Text(row, "That didn't work", ui.Strong)
		c.Paragraph(column, words.PrintableLines(problem.Error()), proseStyle())
		return
	}
	c.Text(row, fmt.Sprintf("Something is wrong in line %d", entry.Line), ui.Strong)
	if entry.Hint != "" {
		prose.Parse(tip(entry.Hint)).Show(c, column, adviceStyle())
		column.CutTop(0.75 * ui.Unit)
	}
	c.Paragraph(column, "The computer says: "+words.Printable(entry.Text), proseStyle())
	column.CutTop(ui.Unit)
	there, buttons := g.lineCommand(entry.Line, entry.Column), column.CutTop(buttonHeight)
	g.host.ShowButton(c, buttons.CutLeft(c.ButtonWidth(there.Button(ui.Plain))), there, ui.Plain)
}

// lineCommand goes to a place in the player's code. Without its file, the editor might turn to the rival's.
func (g *guide) lineCommand(line, column int) viewer.Command {
	place := engine.Place{File: g.journal.progress.CodePath(g.Mission), Line: line, Column: column}
	return viewer.Command{Label: fmt.Sprintf("Go to line %d", line), Icon: ui.IconTarget, Do: func() { g.host.Code.ShowPlace(place) }}
}
