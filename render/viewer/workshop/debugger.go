package workshop

import (
	"regolith/engine"
	"regolith/engine/explain"
	"regolith/render/arenas"
	"regolith/render/ui"
	"regolith/render/viewer"
)

// whole is the step at which a decision is shown all at once.
const whole = -1

// debugger follows the selected robot's decisions, and steps through one.
type debugger struct {
	host    *viewer.Host
	inquiry inquiry
	finder  finder
	subject viewer.Subject
	// teamArena tells that a bot has many robots here, and team that all of them are meant.
	teamArena, team bool

	// step is an index in the statements of stepped's decision, or whole.
	step    int
	stepped *answer
	// landing, unless nil, chooses the step in the decision of landingTurn, which has been gone to.
	landing     func(*explain.Decision) int
	landingTurn int
	// waiting tells that stepped is not yet of this subject and this code. The moves that the user has asked for wait too.
	waiting bool
	moves   []move
}

func (d *debugger) stop() {
	d.inquiry.stop()
	d.finder.stop()
	d.stepped = nil
	d.waiting = false
	d.moves = nil
	d.host.Stage.Marks = nil
}

// update asks about the decision that is showing. While the workshop is shut, only drawings are of any use.
func (d *debugger) update(c *ui.Context, arena *arenas.Arena, s *sheet, subject viewer.Subject, open bool) {
	d.subject = subject
	d.teamArena = len(arena.Seats) > 1
	source, runs := s.source()
	game := d.host.Session.Game
	if game == nil || !runs || !open && subject.Name == "" && !d.team {
		d.stop()
		return
	}
	d.inquiry.call(witness{game: game, seat: subject.Seat, source: source})
	wanted := question{subject: subject, drawingsOnly: !open}
	if d.team {
		wanted.teamTurn = d.host.Head.Turn()
	}
	d.waiting = !d.inquiry.ask(wanted) || s.sourceLags()
	d.takeAnswer()
	if d.waiting || len(d.moves) > 0 {
		c.Animate()
	}
	if !d.waiting && len(d.moves) > 0 {
		d.host.Choose(d.takeMove)
	}
	if moment, found := d.finder.update(c); found {
		line := d.finder.line
		landing := func(decision *explain.Decision) int { return firstOnLine(decision, line) }
		d.host.Choose(func() { d.goTo(moment, landing) })
	}
}

func (d *debugger) takeAnswer() {
	latest := d.inquiry.answer
	if latest == d.stepped {
		return
	}
	sameDecision := latest != nil && d.stepped != nil && latest.subject == d.stepped.subject && latest.source == d.stepped.source
	d.stepped = latest
	d.host.Stage.Marks = nil
	if latest != nil {
		d.host.Stage.Marks = latest.marks
	}
	if !sameDecision || !d.hasStatements() {
		d.step = whole
	}
	if d.landing != nil && d.hasStatements() && latest.subject.Turn == d.landingTurn {
		d.step = d.landing(latest.decision)
		d.landing = nil
	}
}

// decision returns nil if none is showing.
func (d *debugger) decision() *explain.Decision {
	if d.stepped == nil {
		return nil
	}
	return d.stepped.decision
}

func (d *debugger) hasStatements() bool {
	return d.decision() != nil && len(d.decision().Statements) > 0
}

func (d *debugger) awaitsSelection() bool { return d.teamArena && d.subject.Name == "" }

// tracing reports whether lines can be asked about.
func (d *debugger) tracing() bool {
	return d.inquiry.explainer() != nil && !d.inquiry.witness.source.Binary()
}

// goTo shows another decision, at the step that landing chooses.
func (d *debugger) goTo(moment explain.Moment, landing func(*explain.Decision) int) {
	d.landing = landing
	d.landingTurn = moment.Turn
	d.host.View.Visit(viewer.LogLine{LogEntry: engine.LogEntry{Turn: moment.Turn, Robot: moment.Robot}})
}

func firstOnLine(decision *explain.Decision, line int) int {
	for i, statement := range decision.Statements {
		if statement.Line == line {
			return i
		}
	}
	return whole
}

// find goes to the next turn in which a line runs, or to the previous one.
func (d *debugger) find(line int, backward bool) {
	search := explain.Search{Line: line, From: d.host.Head.Turn(), Backward: backward}
	if !d.team {
		search.Robot = d.subject.Robot
	}
	d.finder.start(d.inquiry.explainer(), search)
}

func (d *debugger) teamCommand() viewer.Command {
	tip := "Whole team: show what every robot draws, and let a click on a line's number find any robot"
	return viewer.Toggle("Whole team", iconTeam, "Ctrl+T", tip, &d.team)
}
