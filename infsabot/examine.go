package infsabot

import (
	"context"

	"regolith/engine/explain"
)

// Inquiry asks for some robots' decisions to be made again, and watched closely.
type Inquiry struct {
	Purpose explain.Purpose
	// Robots holds indexes in the position, all of one team. For Explaining there is one.
	Robots []int
	// Line, unless 0, stops the Counting at the first robot that runs it.
	Line int
}

// Findings is the answer to an Inquiry. It has the parts that are for its purpose.
type Findings struct {
	Decision explain.Decision
	Choice   Choice
	Marks    []explain.Mark
	// Lines lists those that have statements, and AtLoading says which of them run before any decision.
	Lines            []int
	Costs, AtLoading explain.Costs
	// Runner is the id of the robot that ran the inquiry's Line, or 0.
	Runner int
}

// Examiner is a Player that answers inquiries itself, since it decides in another process.
type Examiner interface {
	Examine(ctx context.Context, setup Setup, position *Position, inquiry Inquiry) (Findings, error)
}

// Traceable is a Bot that has lines.
type Traceable interface {
	// Tracer returns one that serves one goroutine.
	Tracer() Tracer
}

// Tracer follows decisions through a bot's lines.
type Tracer interface {
	// Lines lists those that have statements, and how often each runs before any decision.
	Lines() (lines []int, atLoading explain.Costs)
	// Trace makes a decision again, just after the Bot has.
	Trace(me *View) explain.Trace
	// Count makes a decision, and adds its work to costs.
	Count(me *View, costs *explain.Costs)
}

// Abilities says what a bot's code might do.
type Abilities struct {
	// NewLetters is reading those that came last turn, and OldLetters the rest.
	Drive, NewLetters, OldLetters, Draws bool
}

// Limited is a Player or a Bot that can rule some Abilities out, which saves examining them.
type Limited interface{ Abilities() Abilities }

// AbilitiesOf returns what a player might do.
func AbilitiesOf(player Player) Abilities {
	if limited, ok := deciderOf(player).(Limited); ok {
		return limited.Abilities()
	}
	return Abilities{Drive: true, NewLetters: true, OldLetters: true, Draws: true}
}

// deciderOf returns the Bot that Each was given, and any other player as it is.
func deciderOf(player Player) any {
	if each, ok := player.(botPlayer); ok {
		return each.bot
	}
	return player
}

// Examine answers an inquiry about a position of the game's setup. A player that is no
// Examiner joins the game at that position, and must decide by Poll.
func (g *Game) Examine(ctx context.Context, player Player, position *Position, inquiry Inquiry) (Findings, error) {
	if examiner, ok := player.(Examiner); ok {
		return examiner.Examine(ctx, g.setup, position, inquiry)
	}
	g.Restore(position)
	var tracer Tracer
	if traceable, ok := deciderOf(player).(Traceable); ok {
		tracer = traceable.Tracer()
	}
	if inquiry.Purpose == explain.Counting {
		return g.count(ctx, tracer, inquiry)
	}
	side, err := player.Join(ctx, g, g.now.Robots[inquiry.Robots[0]].Team)
	if err != nil {
		return Findings{}, err
	}
	defer side.Close()
	if inquiry.Purpose == explain.Marking {
		return g.collectMarks(ctx, side, inquiry.Robots)
	}
	var findings Findings
	index := inquiry.Robots[0]
	if err := g.decideAlone(ctx, side, index, &findings.Decision); err != nil {
		return findings, err
	}
	findings.Choice = g.choiceOf(index)
	if tracer != nil {
		findings.Decision.Trace = tracer.Trace(g.View(index))
	}
	return findings, nil
}

// decideAlone has a side decide as if its team had one robot.
func (g *Game) decideAlone(ctx context.Context, side Side, index int, decision *explain.Decision) (err error) {
	team := g.now.Robots[index].Team
	g.views[team].examined = decision
	g.withSquad(team, []int32{int32(index)}, func() { err = side.Decide(ctx) })
	g.views[team].examined = nil
	return err
}

func (g *Game) collectMarks(ctx context.Context, side Side, robots []int) (findings Findings, err error) {
	var decision explain.Decision
	for _, index := range robots {
		decision = explain.Decision{}
		err = g.decideAlone(ctx, side, index, &decision)
		if err != nil || len(findings.Marks)+len(decision.Marks) > explain.MaxMarksAtOnce {
			break
		}
		findings.Marks = append(findings.Marks, decision.Marks...)
	}
	return findings, err
}

func (g *Game) count(ctx context.Context, tracer Tracer, inquiry Inquiry) (findings Findings, err error) {
	if tracer == nil {
		return findings, nil
	}
	findings.Lines, findings.AtLoading = tracer.Lines()
	for _, index := range inquiry.Robots {
		tracer.Count(g.View(index), &findings.Costs)
		if findings.Costs.Of(inquiry.Line).Runs > 0 {
			findings.Runner = g.now.Robots[index].ID
			break
		}
	}
	return findings, context.Cause(ctx)
}
