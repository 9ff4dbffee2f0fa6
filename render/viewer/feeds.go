package viewer

import (
	"fmt"
	"sort"

	"regolith/engine"
	"regolith/engine/words"
	"regolith/render/ui"
)

// feed is a list in order of turn, which scrolls with the playhead.
type feed struct {
	list ui.List
	// past is how many rows were not after the playhead when it last scrolled.
	past int
}

func newFeed() feed { return feed{list: ui.List{Selected: -1}} }

// show shows count rows, and returns the one that the user picked, or -1. It holds still under the pointer.
func (f *feed) show(c *ui.Context, r ui.Rect, label string, past, count int, height float64, row func(i int, r ui.Rect)) int {
	if past != f.past {
		f.past = past
		if !r.Contains(c.Mouse()) {
			f.list.Offset = float64(past)*height - r.H
		}
	}
	if choice := c.List(r, label, &f.list, count, height, row); choice.Clicked || choice.Opened {
		return f.list.Selected
	}
	return -1
}

// dimmedAfter returns a style as it looks for something of a turn: faint, if that is still to come.
func (v *viewer) dimmedAfter(turn int, style ui.Style) ui.Style {
	if turn > v.head.Turn() && !v.head.atEnd() {
		return style.In(ui.Fade(style.Colour, 0.5))
	}
	return style
}

func (v *viewer) showEvents(c *ui.Context, r ui.Rect) {
	events, _ := v.head.eventsTo(v.head.reached)
	past, _ := v.head.eventsTo(v.head.Turn())
	if len(events) == 0 {
		showHint(c, &r, "Nothing of note has happened yet.")
	}
	picked := v.panels.events.show(c, r, "Event list", len(past), len(events), 5*ui.Unit, func(i int, row ui.Rect) {
		event := events[i]
		icon, colour := eventLook(event.Kind)
		row = row.Pad(ui.Unit, tight)
		c.Icon(row.TakeLeft(ui.IconSize), icon, colour)
		c.Text(row.CutTop(2*ui.Unit), "Turn "+words.Number(event.Turn)+" · "+string(event.Kind), ui.Small)
		c.Text(row, event.Text, v.dimmedAfter(event.Turn, ui.Body.Sized(13)))
	})
	if picked >= 0 && !v.game.driving() {
		v.chosen = func() { v.visit(events[picked]) }
	}
}

// logLine is a line of a bot's log.
type logLine struct {
	engine.LogEntry
	// team is empty for the rover.
	team string
}

// linesTo returns the lines up to a turn.
func linesTo(lines []logLine, turn int) []logLine {
	return lines[:sort.Search(len(lines), func(i int) bool { return lines[i].Turn > turn })]
}

func (l logLine) origin() string {
	text := "Turn " + words.Number(l.Turn)
	if l.team != "" {
		text += " · " + robotName(l.Robot) + " of team " + l.team
	}
	return text
}

// logRow returns the two rows of a line in the log. An error's place goes in the upper one,
// or it would leave the lower no room for what went wrong.
func (v *viewer) logRow(line logLine) (origin, text string) {
	origin = line.origin()
	text = v.textOf(line)
	if line.Kind == engine.Printed {
		return origin, text
	}
	if line.Line > 0 {
		return fmt.Sprintf("%s · %s:%d", origin, words.Base(line.File), line.Line), line.Advice()
	}
	return origin + " · error", text
}

// textOf returns what a line says, in as little room as it can.
func (v *viewer) textOf(line logLine) string {
	if line.Kind != engine.Printed {
		return v.withShortPaths(line.Message())
	}
	return line.Text
}

func (l logLine) style() ui.Style {
	if l.Kind != engine.Printed {
		return codeStyle.In(ui.Mix(ui.Bad, ui.White, 0.3))
	}
	return codeStyle
}

// codeStyle is for text that a bot wrote.
var codeStyle = ui.Mono.Sized(12)

// errorLines picks the errors out of a log that only grows.
type errorLines struct {
	lines []logLine
	read  int
}

func (e *errorLines) of(log []logLine) []logLine {
	if len(log) < e.read {
		*e = errorLines{}
	}
	for _, line := range log[e.read:] {
		if line.Kind != engine.Printed {
			e.lines = append(e.lines, line)
		}
	}
	e.read = len(log)
	return e.lines
}

func (v *viewer) showLog(c *ui.Context, r ui.Rect) {
	// The turn of a fault is not played, but its lines are wanted most of all.
	now, told := v.head.Turn(), v.head.reached
	if v.head.atEnd() {
		now = theEnd
	}
	if v.head.sawEnd() {
		told = theEnd
	}
	lines := v.game.log()
	if errors := linesTo(v.game.errors.of(lines), told); len(errors) > 0 {
		c.Toggle(r.TakeTop(rowHeight), ui.Button{Label: "Errors only"}, &v.panels.errorsOnly)
		if v.panels.errorsOnly {
			lines = errors
		}
	}
	lines = linesTo(lines, told)
	if len(lines) == 0 {
		showHint(c, &r, "Nothing has been printed yet. A script's print() and its errors show here.")
	}
	picked := v.panels.log.show(c, r, "Log lines", len(linesTo(lines, now)), len(lines), 4.5*ui.Unit, func(i int, row ui.Rect) {
		row = row.Pad(ui.Unit, tight)
		origin, text := v.logRow(lines[i])
		c.Text(row.CutTop(2*ui.Unit), words.Printable(origin), ui.Small.Sized(11))
		c.Text(row, words.Printable(text), v.dimmedAfter(lines[i].Turn, lines[i].style()))
	})
	if picked >= 0 && !v.game.driving() {
		v.chosen = func() {
			v.game.visit(lines[picked].LogEntry)
			v.panels.open(logTab)
		}
	}
}
