package workshop

import (
	"strings"

	"regolith/engine/explain"
	"regolith/engine/words"
	"regolith/render/code"
	"regolith/render/ui"
)

// marking is all that the marks on an editor's lines are made from.
type marking struct {
	editor   *code.Editor
	decision *explain.Decision
	step     int
	playing  bool
	profile  *explain.Profile
}

// apply marks the lines, and shows the one that matters unless the user is typing.
func (m marking) apply(typing bool) {
	switch {
	case m.editor == nil:
	case m.profile != nil:
		m.editor.SetMarks(profileMarks(m.profile))
	case m.decision == nil:
		m.editor.SetMarks(nil)
	default:
		marks, current := decisionMarks(m.decision, m.step, !m.playing)
		m.editor.SetMarks(marks)
		if current > 0 && (m.step != whole || !typing && !m.playing) {
			m.editor.Reveal(current)
		}
	}
}

// decisionMarks marks the lines that have run by a step, and returns the line that the decision is at.
func decisionMarks(decision *explain.Decision, step int, withValues bool) (marks map[int]code.Mark, current int) {
	ran := ui.Fade(ui.Good, 0.09)
	marks = map[int]code.Mark{}
	done := step
	if step == whole {
		done = len(decision.Statements)
		for line, runs := range decision.Ran {
			marks[line] = code.Mark{Background: ran, Tip: "Ran " + words.Count(runs, "time") + " in this decision"}
		}
	}
	latest := map[int]int{} // the index of each line's last statement
	for i, statement := range decision.Statements[:done] {
		latest[statement.Line] = i
	}
	for line, i := range latest {
		mark := marks[line]
		mark.Background = ran
		mark.Inline = true
		if withValues {
			mark.Note = valuesOf(decision, i)
		}
		marks[line] = mark
	}
	current = decision.ChosenLine
	here := code.Mark{
		Background: ui.Fade(ui.Accent, 0.2),
		Icon:       ui.IconCheck,
		Note:       decision.Action,
		Inline:     true,
		Tip:        "This line chose the action",
	}
	switch {
	case step != whole:
		current = decision.Statements[step].Line
		here = code.Mark{Background: ui.Fade(ui.Accent, 0.2), Arrow: true, Tip: "This line runs next"}
	case decision.Error != nil:
		current = decision.Error.Line
		here = code.Mark{Background: ui.Fade(ui.Bad, 0.25), Icon: ui.IconWarning, Colour: ui.Bad, Tip: decision.Error.Advice()}
	}
	if current > 0 {
		marks[current] = here
	}
	return marks, current
}

// valuesOf words what a statement has worked out.
func valuesOf(decision *explain.Decision, index int) string {
	joint := " = "
	if decision.Answers {
		joint = " → "
	}
	var parts []string
	for _, variable := range decision.Beside(index) {
		parts = append(parts, variable.Name+joint+variable.Value)
	}
	return strings.Join(parts, ", ")
}
