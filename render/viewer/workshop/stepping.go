package workshop

import (
	"regolith/engine/explain"
	"regolith/render/ui"
	"regolith/render/viewer"
)

// stride is a way to step.
type stride int

const (
	into stride = iota
	over
	out
)

// move is one step through a decision.
type move struct {
	by       stride
	backward bool
}

func (d *debugger) stepCommands() []viewer.Command {
	command := func(label string, icon ui.Icon, key, tip string, by stride, backward bool) viewer.Command {
		coming := d.waiting && d.subject.Turn > 0 && !d.inquiry.witness.source.Binary()
		disabled := !coming && !d.hasStatements() && (by == out || !d.canPassTurn(backward))
		return viewer.Command{Label: label, Icon: icon, Key: key, Tip: tip, Disabled: disabled, Do: func() {
			d.host.Head.Jump(d.host.Head.Turn())
			d.moves = append(d.moves, move{by: by, backward: backward})
			if !d.waiting {
				d.takeMove()
			}
		}}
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

// takeMove makes the first of the moves. Beyond either end of a decision it goes on in the next or the previous turn.
func (d *debugger) takeMove() {
	if len(d.moves) == 0 {
		return
	}
	m := d.moves[0]
	d.moves = d.moves[1:]
	if d.hasStatements() {
		if next, found := stepFrom(&d.decision().Trace, d.step, m.by, m.backward); found {
			d.step = next
			return
		}
	}
	switch {
	case m.by == out:
		d.step = whole
	case !d.canPassTurn(m.backward):
	case m.backward:
		last := func(decision *explain.Decision) int { return len(decision.Statements) - 1 }
		d.goTo(explain.Moment{Turn: d.subject.Turn - 1, Robot: d.subject.Robot}, last)
	default:
		d.goTo(explain.Moment{Turn: d.host.Head.Turn() + 1, Robot: d.subject.Robot}, func(*explain.Decision) int { return 0 })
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
