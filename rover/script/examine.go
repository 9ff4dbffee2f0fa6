package script

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"

	"regolith/engine/explain"
	"regolith/engine/sandbox"
	"regolith/rover"
)

// Examine plays a run again in a worker.
func (p *Player) Examine(ctx context.Context, setup rover.Setup, inquiry rover.Inquiry, decided func(turn int)) (rover.Findings, error) {
	var findings rover.Findings
	request := bytes.NewBuffer(appendRun(nil, examineFlag, setup))
	if err := gob.NewEncoder(request).Encode(inquiry); err != nil {
		return findings, err
	}
	session, err := p.script.Begin(ctx)
	if err != nil {
		return findings, err
	}
	err = session.Ask(request.Bytes(), &findings, decided)
	breakdown, broke := errors.AsType[*sandbox.Breakdown](err)
	if !broke {
		return findings, err
	}
	// What the earlier turns came to went down with the worker, but they can be had again.
	if inquiry.Purpose != explain.Explaining && breakdown.After >= inquiry.First && breakdown.After < inquiry.Last {
		inquiry.Last = breakdown.After
		findings, err = p.Examine(ctx, setup, inquiry, decided)
		if err != nil || findings.Decision.Turn < breakdown.After {
			return findings, err
		}
	}
	findings.Choice = rover.Choice{End: rover.Faulted}
	findings.Decision = breakdown.Decision()
	findings.Decision.Turn = breakdown.After + 1
	return findings, nil
}

// examine answers the inquiry that a request ends with.
func (w *worker) examine(setup rover.Setup, request []byte) error {
	var inquiry rover.Inquiry
	if err := gob.NewDecoder(bytes.NewReader(request)).Decode(&inquiry); err != nil {
		return err
	}
	var findings rover.Findings
	switch inquiry.Purpose {
	case explain.Explaining:
		findings = w.explain(setup, inquiry)
	case explain.Marking:
		findings = w.rerun(setup, inquiry)
	case explain.Counting:
		findings = w.count(setup, inquiry)
	}
	return w.Report(findings)
}

// playerFunc is a rover.Player that runs the script on the worker's own game.
type playerFunc func() *sandbox.Error

func (f playerFunc) Play(_ context.Context, game *rover.Game) error {
	if failure := f(); failure != nil {
		game.FaultWith(failure.Entry())
	}
	return nil
}

func (w *worker) examineWith(run playerFunc, setup rover.Setup, inquiry rover.Inquiry, decided func(turn int)) rover.Findings {
	w.game.Reset(setup)
	findings, _ := w.game.Examine(context.Background(), run, inquiry, decided) // Only a context can fail it.
	w.Print = nil
	return findings
}

// rerun plays the untouched script.
func (w *worker) rerun(setup rover.Setup, inquiry rover.Inquiry) rover.Findings {
	if inquiry.Purpose == explain.Explaining {
		told := 0
		w.Print = func(line string) {
			w.game.Print(line)
			if w.game.State().Turn+1 == inquiry.Last && told < explain.MaxPrinted {
				told++
				w.TellPrinted(line)
			}
		}
	}
	return w.examineWith(func() *sandbox.Error {
		_, failure := w.Call(w.args, MaxSteps)
		w.game.Spent(w.Taken(), MaxSteps)
		return failure
	}, setup, inquiry, w.TellDecided)
}

func (w *worker) explain(setup rover.Setup, inquiry rover.Inquiry) (findings rover.Findings) {
	tracer := w.Tracer()
	tracer.Rehearse(func() { findings = w.rerun(setup, inquiry) })
	decision := &findings.Decision
	inquiry.Last = decision.Turn
	chosen := 0
	decided := func(turn int) {
		chosen = w.TracedLine()
		if turn+1 == decision.Turn {
			tracer.Record(decision.Steps)
		}
		if turn+1 == decision.Turn && decision.Steps >= MaxSteps {
			w.limit = MaxSteps
		}
	}
	w.limit = tracedSteps
	decided(0)
	w.examineWith(w.traced(tracer, new(explain.Costs)), setup, inquiry, decided)
	decision.Trace = tracer.Stop()
	decision.ChosenLine = chosen
	if findings.Choice.End == rover.Done {
		decision.ChosenLine = decision.LastOutermostLine()
	}
	return findings
}

func (w *worker) count(setup rover.Setup, inquiry rover.Inquiry) rover.Findings {
	tracer := w.Tracer()
	if tracer.NeedsRehearsal() {
		tracer.Rehearse(func() { w.rerun(setup, inquiry) })
	}
	costs := tracer.AtLoading()
	var turns []int
	runs := costs.Of(inquiry.Line).Runs
	w.limit = tracedSteps
	findings := w.examineWith(w.traced(tracer, &costs), setup, inquiry, func(turn int) {
		w.TellDecided(turn)
		if turn == len(inquiry.Recorded) {
			w.limit = MaxSteps // The run may have ended by passing it.
		}
		if now := costs.Of(inquiry.Line).Runs; now > runs {
			runs = now
			turns = append(turns, turn)
		}
	})
	findings.Lines = tracer.Lines()
	findings.LineTurns = turns
	findings.Costs = costs
	return findings
}

// tracedSteps is the limit of the instrumented script, whose steps are not quite the script's own.
const tracedSteps = 2 * MaxSteps

func (w *worker) traced(tracer *sandbox.Tracer, costs *explain.Costs) playerFunc {
	return func() *sandbox.Error {
		_, failure := tracer.Call(w.args, w.limit, costs)
		return failure
	}
}
