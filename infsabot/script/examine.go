package script

import (
	"context"
	"errors"

	"regolith/engine/explain"
	"regolith/engine/language"
	"regolith/engine/sandbox"
	"regolith/engine/wire"
	"regolith/infsabot"
)

func abilitiesOf(text string) infsabot.Abilities {
	return infsabot.Abilities{
		Drive:      language.MayUse(text, "drive"),
		NewLetters: language.MayUse(text, "messages", "new_messages"),
		OldLetters: language.MayUse(text, "messages"),
		Draws:      language.MayUse(text, "mark", "line", "label"),
	}
}

// Abilities returns what the script might do, going by the words in it.
func (p *Player) Abilities() infsabot.Abilities { return p.abilities }

// Examine makes decisions again in a worker. One that ends the worker is an error, unless it is being explained.
func (p *Player) Examine(
	ctx context.Context,
	setup infsabot.Setup,
	position *infsabot.Position,
	inquiry infsabot.Inquiry,
) (infsabot.Findings, error) {
	var findings infsabot.Findings
	session, err := p.script.Begin(ctx)
	if err != nil {
		return findings, err
	}
	request := sandbox.AppendTerms([]byte{examineRequest}, infsabot.Settings(), setup.Rules, setup.Seed)
	request = wire.AppendInt(wire.AppendInt(append(request, byte(inquiry.Purpose)), max(inquiry.Line, 0)), len(inquiry.Robots))
	for _, index := range inquiry.Robots {
		request = wire.AppendInt(request, index)
	}
	err = session.Ask(position.Append(request), &findings, func(int) {})
	if breakdown, broke := errors.AsType[*sandbox.Breakdown](err); broke && inquiry.Purpose == explain.Explaining {
		return infsabot.Findings{Decision: breakdown.Decision()}, nil
	}
	return findings, err
}

// examiner is the worker as the Bot and the Tracer of an inquiry.
type examiner struct {
	*worker
	purpose explain.Purpose
	// steps and failure tell how the untouched script last fared.
	steps   int
	failure *sandbox.Error
}

func (w *worker) examine(r *wire.Reader) error {
	terms, err := sandbox.ReadTerms(r, infsabot.Settings())
	if err != nil {
		return err
	}
	inquiry := infsabot.Inquiry{Purpose: explain.Purpose(r.Byte()), Line: r.Int(), Robots: make([]int, r.Int())}
	for i := range inquiry.Robots {
		inquiry.Robots[i] = r.Int()
	}
	position := infsabot.ReadPosition(r)
	if err := r.Finish(); err != nil {
		return err
	}
	w.Load(terms.Settings)
	w.game.Reset(infsabot.Setup{Rules: terms.Rules, Map: infsabot.NewMap(position.Size), Seed: terms.Seed})
	w.me.forget()
	w.decisions = 0
	findings, err := w.game.Examine(context.Background(), infsabot.Each(&examiner{worker: w, purpose: inquiry.Purpose}), position, inquiry)
	if err != nil {
		return err
	}
	return w.Report(findings)
}

// Turn makes a decision with the untouched script.
func (e *examiner) Turn(view *infsabot.View) (action infsabot.Action) {
	if e.purpose == explain.Marking {
		action, _ = e.ask(view)
		return action
	}
	tracer, told := e.worker.Tracer(), 0
	if e.purpose == explain.Explaining {
		e.Print = func(line string) {
			view.Print(line)
			if told < explain.MaxPrinted {
				told++
				e.TellPrinted(line)
			}
		}
	}
	tracer.Rehearse(func() { action, e.failure = e.ask(view) })
	e.Print = nil
	e.steps = e.Taken()
	view.Spent(e.steps, MaxSteps)
	return action
}

func (e *examiner) Tracer() infsabot.Tracer { return e }

func (e *examiner) Lines() ([]int, explain.Costs) {
	tracer := e.worker.Tracer()
	return tracer.Lines(), tracer.AtLoading()
}

func (e *examiner) Trace(view *infsabot.View) explain.Trace {
	tracer := e.worker.Tracer()
	tracer.Record(e.steps)
	chosen := e.follow(view, new(explain.Costs))
	trace := tracer.Stop()
	switch {
	case e.failure != nil:
	case chosen != nil && chosen.line > 0:
		trace.ChosenLine = chosen.line
	default:
		trace.ChosenLine = trace.LastOutermostLine()
	}
	return trace
}

func (e *examiner) Count(view *infsabot.View, costs *explain.Costs) {
	e.steps = MaxSteps
	if e.worker.Tracer().NeedsRehearsal() {
		rehearsal := *view // The original keeps its drive and its random numbers for the second run.
		e.Turn(&rehearsal)
	}
	e.follow(view, costs)
}

// follow makes a decision with the instrumented script. Its steps are not
// quite the script's, so it is held to the limit only if the script met it.
func (e *examiner) follow(view *infsabot.View, costs *explain.Costs) *action {
	limit := uint64(MaxSteps)
	if e.steps < MaxSteps {
		limit *= 2
	}
	e.begin(view)
	result, _ := e.worker.Tracer().Call(e.args, limit, costs)
	chosen, _ := result.(*action)
	return chosen
}
