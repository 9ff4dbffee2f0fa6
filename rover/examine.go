package rover

import (
	"context"

	"regolith/engine"
	"regolith/engine/explain"
)

// Inquiry asks for a run to be played again, and watched closely. A rover
// keeps its memory for the whole run, so every inquiry starts from turn 0.
type Inquiry struct {
	Purpose explain.Purpose
	// Recorded holds the actions that the run took. The bot is stopped once it takes another.
	Recorded []Action
	// First and Last are the turns whose decisions are wanted. The bot is stopped after Last.
	First, Last int
	// Line is for Counting: see Findings.LineTurns.
	Line int
}

// Choice is how a decision ended: with an action that used a move, or with the End of the run.
type Choice struct {
	Action Action
	End    End
}

// String returns the choice in plain words.
func (c Choice) String() string {
	switch c.End {
	case Done:
		return "stop"
	case Faulted:
		return "fault"
	}
	return c.Action.String()
}

// Findings is the answer to an Inquiry.
type Findings struct {
	// Choice and Decision are of the last turn that was decided, which is Decision.Turn. That is
	// before Last if the bot left the recorded run there, or if the Marks had no more room.
	Choice   Choice
	Decision explain.Decision
	// Marks is for Marking, and has those of each turn from First on.
	Marks [][]explain.Mark
	// The rest is for Counting, by a bot that has lines. LineTurns lists the turns in which the inquiry's Line ran.
	Lines, LineTurns []int
	Costs            explain.Costs
}

// Examiner is a Player that answers inquiries itself, since it has lines or plays in another process.
type Examiner interface {
	Examine(ctx context.Context, setup Setup, inquiry Inquiry, decided func(turn int)) (Findings, error)
}

// Examine answers an inquiry about any player. It calls decided now and then, with the turn that it has got to.
func Examine(ctx context.Context, setup Setup, player Player, inquiry Inquiry, decided func(turn int)) (Findings, error) {
	if examiner, ok := player.(Examiner); ok {
		return examiner.Examine(ctx, setup, inquiry, decided)
	}
	return NewGame(setup).Examine(ctx, player, inquiry, decided)
}

// Examine answers an inquiry in a game at turn 0, as far as that goes without lines. It calls decided after each decision.
func (g *Game) Examine(ctx context.Context, player Player, inquiry Inquiry, decided func(turn int)) (Findings, error) {
	e := examination{game: g, inquiry: inquiry, decided: decided}
	g.Watch(&e)
	g.examined = &e.decision
	err := g.Play(ctx, player)
	g.Watch(nil)
	g.examined = nil
	if !e.stopped {
		if g.end == Faulted {
			e.decision.Error = new(g.Cause())
		}
		e.conclude(g.state.Turn+1, Choice{End: g.end})
	}
	return e.findings, err
}

// Spent tells how much work the bot has done since its last move, and its limit. A Player that
// counts work calls it before each action and when the bot ends, so that the decision can be explained.
func (g *Game) Spent(steps, limit int) {
	if g.examined != nil {
		g.examined.Steps = steps
		g.examined.StepLimit = limit
	}
}

// examination is the Observer that divides a run into decisions.
type examination struct {
	game     *Game
	inquiry  Inquiry
	decided  func(turn int)
	decision explain.Decision
	findings Findings
	marks    int
	stopped  bool
}

func (e *examination) Sensed(engine.Dir, bool) {}

func (e *examination) Printed(text string) { e.decision.Print(text) }

func (e *examination) Acted(action Action, outcome Outcome) {
	if !outcome.UsedMove() {
		return
	}
	turn, recorded := e.game.state.Turn, e.inquiry.Recorded
	e.conclude(turn, Choice{Action: action})
	departed := turn > len(recorded) || action != recorded[turn-1]
	if departed || turn >= e.inquiry.Last || e.marks > explain.MaxMarksAtOnce || e.game.Over() {
		e.stopped = true
		e.game.Stop()
	}
}

func (e *examination) conclude(turn int, choice Choice) {
	e.decision.Turn = turn
	e.findings.Choice = choice
	e.findings.Decision = e.decision
	if e.inquiry.Purpose == explain.Marking && turn >= e.inquiry.First {
		e.findings.Marks = append(e.findings.Marks, e.decision.Marks)
		e.marks += len(e.decision.Marks)
	}
	e.decision = explain.Decision{}
	e.decided(turn)
}
