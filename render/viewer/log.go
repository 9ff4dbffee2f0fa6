package viewer

import (
	"fmt"
	"sort"
	"strings"
	"unicode"

	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/render/ui"
)

// LogLine is a line of a bot's log.
type LogLine struct {
	engine.LogEntry
	// Team is empty in an arena that has none.
	Team string
	// Count is how many times an error has come in all, where a list has it only once.
	Count int
}

// LinesTo returns the lines up to a turn.
func LinesTo(lines []LogLine, turn int) []LogLine {
	return lines[:sort.Search(len(lines), func(i int) bool { return lines[i].Turn > turn })]
}

func (l LogLine) origin() string {
	text := "Turn " + words.Number(l.Turn)
	switch {
	case l.Robot != 0:
		text += fmt.Sprintf(" · robot %d of team %s", l.Robot, l.Team)
	case l.Team != "":
		text += " · team " + l.Team
	}
	return text
}

// logRow returns the two rows of a line in the log. An error's place goes in the upper one,
// or it would leave the lower no room for what went wrong.
func (h *Host) logRow(line LogLine) (origin, text string) {
	origin = line.origin()
	text = h.textOf(line)
	if line.Kind == engine.Printed {
		return origin, text
	}
	if line.Line > 0 {
		return fmt.Sprintf("%s · %s:%d", origin, words.Base(line.File), line.Line), line.Advice()
	}
	return origin + " · error", text
}

// textOf returns what a line says, in as little room as it can.
func (h *Host) textOf(line LogLine) string {
	if line.Kind != engine.Printed {
		return h.withShortPaths(line.Message())
	}
	return line.Text
}

func (l LogLine) style() ui.Style {
	if l.Kind != engine.Printed {
		return CodeStyle.In(ui.Mix(ui.Bad, ui.White, 0.3))
	}
	return CodeStyle
}

// errorLines picks the errors out of a log that only grows.
type errorLines struct {
	// places holds their indexes in the log, where their counts go on growing.
	places []int
	lines  []LogLine
	read   int
}

func (e *errorLines) of(log []LogLine) []LogLine {
	if len(log) < e.read {
		*e = errorLines{}
	}
	for ; e.read < len(log); e.read++ {
		if log[e.read].Kind != engine.Printed {
			e.places = append(e.places, e.read)
		}
	}
	e.lines = e.lines[:0]
	for _, place := range e.places {
		e.lines = append(e.lines, log[place])
	}
	return e.lines
}

// logFeed is the page of printed lines and errors.
type logFeed struct {
	feed       feed
	errors     errorLines
	errorsOnly bool
}

func (l *logFeed) show(c *ui.Context, r ui.Rect, host *Host, seekable bool) {
	// The turn of a fault is not played, but its lines are wanted most of all.
	now, told := host.Head.Turn(), host.Head.reached
	if host.Head.AtEnd() {
		now = TheEnd
	}
	if host.Head.sawEnd() {
		told = TheEnd
	}
	lines := host.View.Log()
	if errors := LinesTo(l.errors.of(lines), told); len(errors) > 0 {
		c.Toggle(r.TakeTop(RowHeight), ui.Button{Label: "Errors only"}, &l.errorsOnly)
		if l.errorsOnly {
			lines = errors
		}
	}
	for _, gap := range host.Session.Game.Recording.Gaps() {
		if gap.Part == timeline.Prints && gap.From <= told && !l.errorsOnly {
			ShowHint(c, &r, gap.String())
		}
	}
	lines = LinesTo(lines, told)
	if len(lines) == 0 {
		ShowHint(c, &r, "Nothing has been printed yet. A script's print() and its errors show here.")
	}
	picked := l.feed.show(c, r, "Log lines", len(LinesTo(lines, now)), len(lines), 4.5*ui.Unit, func(i int, row ui.Rect) {
		row = row.Pad(ui.Unit, Tight)
		origin, text := host.logRow(lines[i])
		c.Text(row.CutTop(2*ui.Unit), words.Printable(origin), ui.Small.Sized(11))
		if count := lines[i].Count; count > 1 {
			times := "×" + words.Number(count)
			badge := row.TakeRight(c.Measure(times, ui.Small))
			c.Text(badge, times, ui.Small.In(ui.Ink))
			c.Tip(badge, "This error came "+words.Count(count, "time")+" in all; this was the first", "")
		}
		c.Text(row, words.Printable(text), host.dimmedAfter(lines[i].Turn, lines[i].style()))
	})
	if picked >= 0 && seekable {
		host.Choose(func() {
			host.Visit(lines[picked])
			host.OpenPage(LogPage)
		})
	}
}

// MostLines is how many of the latest printed lines, or messages, an inspector lists.
const MostLines = 40

// ShowLines shows printed lines and errors, with those of one turn brightest. It says so if their log was full by then.
func (h *Host) ShowLines(c *ui.Context, column *ui.Rect, log *engine.Log, lines []LogLine, turn int) {
	c.Section(column, "Printed lines")
	complete := true
	for kind, missing := range [...]string{engine.Printed: "later lines", engine.Failed: "later errors"} {
		if from, cut := log.IncompleteFrom(engine.LogKind(kind)); cut && from <= turn {
			complete = false
			ShowHint(c, column, fmt.Sprintf("The log filled up in turn %s, so %s weren't recorded.", words.Number(from), missing))
		}
	}
	if len(lines) == 0 && complete {
		ShowHint(c, column, "None so far.")
	}
	for _, line := range lines {
		text, style := words.Printable(line.Text), line.style()
		if line.Kind != engine.Printed {
			text = "error: " + words.PrintableLines(h.textOf(line))
		}
		if line.Turn != turn {
			style = style.In(ui.Fade(style.Colour, 0.6))
		}
		const gutter, mostRows = 5 * ui.Unit, 5
		row := column.CutTop(min(c.TextHeight(text, style, column.W-gutter-ui.Unit), mostRows*style.LineHeight()))
		number := row.TakeLeft(gutter)
		c.Text(number.CutTop(style.LineHeight()), words.Number(line.Turn), ui.Small.Sized(11).Right())
		h.LinkToCode(c, row, line.Place, func() { h.Visit(line) })
		c.Paragraph(&row, text, style)
	}
}

// withShortPaths leaves the folders out of the places in the bots' files that a message names.
func (h *Host) withShortPaths(message string) string {
	for _, bot := range h.Session.Plan.Bots {
		if before, after, found := strings.Cut(message, bot+":"); found && after != "" && unicode.IsDigit(rune(after[0])) {
			message = before + words.Base(bot) + ":" + after
		}
	}
	return message
}
