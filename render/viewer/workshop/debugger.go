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
}

func (d *debugger) stop() {
	d.inquiry.stop()
	d.finder.stop()
	d.stepped = nil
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
	d.inquiry.ask(c, wanted)
	d.takeAnswer()
	if moment, found := d.finder.update(c); found {
		line := d.finder.line
		d.goTo(moment, func(decision *explain.Decision) int { return firstOnLine(decision, line) })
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
	d.host.Choose(func() {
		d.host.View.Visit(viewer.LogLine{LogEntry: engine.LogEntry{Turn: moment.Turn, Robot: moment.Robot}})
	})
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

// stride is a way to step.
type stride int

const (
	into stride = iota
	over
	out
)

func (d *debugger) stepCommands() []viewer.Command {
	command := func(label string, icon ui.Icon, key, tip string, by stride, backward bool) viewer.Command {
		disabled := !d.hasStatements() && (by == out || !d.canPassTurn(backward))
		return viewer.Command{Label: label, Icon: icon, Key: key, Tip: tip, Disabled: disabled, Do: func() { d.move(by, backward) }}
	}
	return []viewer.Command{
		command("Step back over calls", iconOverBack, "Shift+F9", "Step back, passing over calls", over, true),
		command("Step back", iconStepBack, "Shift+F8", "Step back to the line that ran before", into, true),
		command("Step", iconStepOn, "F8", "Step to the line that ran next, also into a call", into, false),
		command("Step over calls", iconOverOn, "F9", "Step on, passing over calls", over, false),
		command("Step out of the call", iconOut, "F10", "Step out, to the function that made this call", out, false),
	}
}

// canPassTurn reports whether there is another turn to step into, and a robot to ask there.
func (d *debugger) canPassTurn(backward bool) bool {
	head := &d.host.Head
	if backward {
		return d.tracing() && d.subject.Turn > 1
	}
	return d.tracing() && d.subject.Name != "" && !head.AtEnd() && (d.subject.Turn == head.Turn() || d.subject.Turn == 0)
}

// move takes a step. Beyond either end of a decision it goes on in the next or the previous turn.
func (d *debugger) move(by stride, backward bool) {
	head := &d.host.Head
	head.Jump(head.Turn())
	if d.hasStatements() {
		if next, found := stepFrom(&d.decision().Trace, d.step, by, backward); found {
			d.step = next
			return
		}
	}
	switch {
	case by == out:
		d.step = whole
	case !d.canPassTurn(backward):
	case backward:
		last := func(decision *explain.Decision) int { return len(decision.Statements) - 1 }
		d.goTo(explain.Moment{Turn: d.subject.Turn - 1, Robot: d.subject.Robot}, last)
	default:
		d.goTo(explain.Moment{Turn: head.Turn() + 1, Robot: d.subject.Robot}, func(*explain.Decision) int { return 0 })
	}
}

func stepFrom(trace *explain.Trace, step int, by stride, backward bool) (int, bool) {
	last := len(trace.Statements) - 1
	switch {
	case step == whole && backward:
		return last, true
	case step == whole:
		return 0, by != out
	case by == over:
		return trace.Over(step, backward)
	case by == out:
		return trace.Out(step, backward)
	case backward:
		return step - 1, step > 0
	}
	return step + 1, step < last
}
