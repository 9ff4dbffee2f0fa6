package workshop

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"regolith/engine/explain"
	"regolith/engine/replay"
	"regolith/engine/words"
	"regolith/render/ui"
	"regolith/render/viewer"
)

const drawerRow = 3.5 * ui.Unit

// drawer is the panel under the code that says what the selected robot decided.
type drawer struct {
	// folded leaves only the headline.
	folded bool
	scroll ui.Scroll
}

func (d *drawer) height(room float64, debugger *debugger) float64 {
	if d.folded || debugger.awaitsSelection() {
		return drawerRow + ui.Unit/2
	}
	return math.Round(min(max(0.27*room, 16.5*ui.Unit), 34*ui.Unit))
}

func (d *drawer) show(c *ui.Context, r ui.Rect, debugger *debugger, s *sheet) {
	c.Fill(r.CutTop(1), ui.Border)
	r = r.Pad(ui.Unit, viewer.Tight)
	head := r.CutTop(drawerRow)
	if debugger.awaitsSelection() {
		debugger.host.ShowIcon(c, head.TakeRight(drawerRow), debugger.teamCommand(), ui.Quiet)
		c.Icon(head.TakeLeft(ui.IconSize), ui.IconTarget, ui.Accent)
		c.Text(head, "Click a robot that runs this code, to ask it why.", ui.Body.In(ui.Muted))
		return
	}
	fold := ui.Button{Label: "Hide the details", ID: "Details", Icon: ui.IconDown, Kind: ui.Quiet}
	if d.folded {
		fold.Label = "Show the details"
		fold.Icon = ui.IconUp
	}
	if s.hasText() && c.IconButton(head.CutRight(drawerRow), fold) {
		d.folded = !d.folded
	}
	showHeadline(c, head, debugger, s)
	if d.folded && s.hasText() {
		return
	}
	showSteps(c, r.CutTop(drawerRow), debugger, s.hasText())
	r.CutTop(viewer.Tight)
	c.Pane(r, &d.scroll, func(column *ui.Rect) { showDetails(c, column, debugger, s) })
}

func showHeadline(c *ui.Context, row ui.Rect, debugger *debugger, s *sheet) {
	decision := debugger.decision()
	if decision == nil {
		c.Text(row, "Why did it do that?", ui.Strong.In(ui.Muted))
		return
	}
	who := fmt.Sprintf("%s, turn %s:", debugger.stepped.subject.Name, words.Number(decision.Turn))
	action, style := words.Printable(decision.Action), ui.Strong.In(ui.Accent)
	if decision.Error != nil {
		action = "an error"
		style = ui.Strong.In(ui.Bad)
	}
	if debugger.stepped.source.Text != s.played.Source.Text {
		action = "would now be " + action
		if decision.Same && decision.Error == nil {
			action = "would still be " + words.Printable(decision.Action)
		}
	}
	c.Text(row.TakeLeft(c.Measure(who, ui.Body)), who, ui.Body.In(ui.Muted))
	c.Text(row, action, style)
}

func showSteps(c *ui.Context, row ui.Rect, debugger *debugger, withLines bool) {
	host := debugger.host
	if debugger.teamArena {
		host.ShowIcon(c, row.TakeRight(drawerRow), debugger.teamCommand(), ui.Quiet)
	}
	if withLines {
		for _, command := range debugger.stepCommands() {
			host.ShowIcon(c, row.CutLeft(drawerRow), command, ui.Quiet)
		}
		row.CutLeft(ui.Unit)
	}
	decision := debugger.decision()
	switch {
	case decision == nil:
	case debugger.step != whole:
		position := fmt.Sprintf("%s of %s", words.Number(debugger.step+1), words.Number(len(decision.Statements)))
		c.Text(row.TakeRight(c.Measure(position, ui.Small)), position, ui.Small)
		c.Slider(row, "Statement", &debugger.step, 0, len(decision.Statements)-1)
	case decision.StepLimit > 0:
		style := ui.Small.Right()
		if 2*decision.Steps > decision.StepLimit {
			style = style.In(ui.Bad)
		}
		c.Text(row, fmt.Sprintf("%s of %s steps", words.Number(decision.Steps), words.Number(decision.StepLimit)), style)
		c.Tip(row, "The work that this decision took, and the most that one may take", "")
	}
}

// whyNone says why there is no decision to show.
func whyNone(debugger *debugger, s *sheet) string {
	_, runs := s.source()
	switch subject := debugger.subject; {
	case debugger.stepped != nil && debugger.stepped.failure != nil:
		return words.PrintableLines(debugger.stepped.failure.Error())
	case !runs && s.played.Origin == replay.Enclosed:
		return "Let the code run, and each decision is explained here."
	case !runs && s.checker.settled:
		return "Mend the underlined mistake, and this says what the code would do."
	case subject.Name != "" && subject.Turn == 0:
		return subject.Name + " hasn't decided anything yet. Step, or play on."
	}
	return ""
}

func showDetails(c *ui.Context, column *ui.Rect, debugger *debugger, s *sheet) {
	decision := debugger.decision()
	if decision == nil {
		viewer.ShowHint(c, column, whyNone(debugger, s))
		return
	}
	if debugger.step != whole {
		showStatement(c, column, decision, debugger.step)
		return
	}
	if failure := decision.Error; failure != nil {
		text, style := words.PrintableLines(failure.Advice()), viewer.CodeStyle.In(ui.Mix(ui.Bad, ui.White, 0.3))
		room := column.CutTop(c.TextHeight(text, style, column.W))
		debugger.host.LinkToCode(c, room, failure.Place, func() { debugger.host.Code.ShowPlace(failure.Place) })
		c.Paragraph(&room, text, style)
	}
	if !decision.Same && decision.Recorded != "" {
		c.Paragraph(column, "In the game that is showing, it was "+words.Printable(decision.Recorded)+".", ui.Small.In(ui.Ink))
	}
	if decision.Caveat != "" {
		viewer.ShowHint(c, column, decision.Caveat)
	}
	for _, line := range decision.Printed {
		showPair(c, column, "printed", line)
	}
	if decision.Dropped > 0 {
		viewer.ShowHint(c, column, "And "+words.Number(decision.Dropped)+" more prints or marks.")
	}
	// The variables are those of the line that chose the action, and not of a function that it called on the way.
	for _, statement := range slices.Backward(decision.Statements) {
		if statement.Line == decision.ChosenLine || decision.ChosenLine == 0 {
			showLocals(c, column, statement.Locals)
			break
		}
	}
}

func showStatement(c *ui.Context, column *ui.Rect, decision *explain.Decision, step int) {
	statement := decision.Statements[step]
	if statement.Skipped > 0 {
		viewer.ShowHint(
			c,
			column,
			"This decision is long, so "+words.Count(statement.Skipped, "statement")+" before this one are left out.",
		)
	}
	var calls []string
	for _, frame := range decision.Chain(step) {
		calls = append(calls, fmt.Sprintf("%s (line %d)", frame.Function, frame.Line))
	}
	c.Paragraph(column, "In "+words.Printable(strings.Join(calls, ", called by ")), ui.Small.In(ui.Ink))
	showLocals(c, column, statement.Locals)
}

func showLocals(c *ui.Context, column *ui.Rect, locals explain.Locals) {
	for _, variable := range locals {
		// The bot itself prints as its name, which says nothing.
		if variable.Value != variable.Name {
			showPair(c, column, variable.Name, variable.Value)
		}
	}
}

// showPair shows a name, and beside it a value on as many lines as it takes.
func showPair(c *ui.Context, column *ui.Rect, name, value string) {
	name = words.Printable(name)
	value = words.Printable(value)
	width := min(max(c.Measure(name, viewer.CodeStyle), 8*ui.Unit), column.W*0.6)
	row := column.CutTop(c.TextHeight(value, viewer.CodeStyle, column.W-width-ui.Unit))
	label := row.TakeLeft(width)
	c.Text(label.CutTop(viewer.CodeStyle.LineHeight()), name, viewer.CodeStyle.In(ui.Muted))
	c.Paragraph(&row, value, viewer.CodeStyle)
}
