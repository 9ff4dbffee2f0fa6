package mission

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/engine/words"
)

// Standing is how a goal fares in one game.
type Standing struct {
	// Settled tells that the goal was met, or could no longer be, in Turn.
	Settled, Met bool
	Turn         int
}

// Game is one round as it was played, in the terms of its mission's goals.
type Game struct {
	Round Round
	Account
	advice []advice
	// warnings are those of the code that played.
	warnings []engine.Mistake
}

// Observe measures a game of the mission as far as it has been played. source is the code that played it, if any did.
func (m *Mission) Observe(round Round, recording timeline.Recording, source engine.Source) Game {
	game := Game{Round: round, Account: m.Arena.Observe(recording), advice: m.advice}
	if language, _ := m.Arena.Bots.LanguageOf(source.Path); language.Check != nil {
		game.warnings = language.Check(source)
	}
	for name, count := range measureCode(source) {
		game.Values[name] = slices.Repeat([]int{count}, game.Turns+1)
	}
	return game
}

// Reading returns a goal's measure and its bound at a turn. There is none of the code of a bot that is no script.
func (g Game) Reading(goal Goal, turn int) (value, bound int, measured bool) {
	values, bounds := g.Values[goal.Measure.Name], g.Values[goal.boundMeasure]
	turn = min(turn, g.lastTurn(goal))
	switch {
	case values == nil || goal.boundMeasure != "" && bounds == nil:
		return 0, 0, false
	case bounds != nil:
		return values[turn], bounds[turn], true
	}
	return values[turn], goal.bound, true
}

// lastTurn returns the last turn so far that counts for a goal.
func (g Game) lastTurn(goal Goal) int { return min(cmp.Or(goal.ByTurn, g.Turns), g.Turns) }

func (goal Goal) holds(value, bound int) bool {
	if goal.AtMost {
		return value <= bound
	}
	return value >= bound
}

// Standing judges a goal on this game alone.
func (g Game) Standing(goal Goal) Standing {
	last := g.lastTurn(goal)
	holds := func(turn int) bool {
		value, bound, measured := g.Reading(goal, turn)
		return !measured || goal.holds(value, bound)
	}
	for turn := 0; turn <= last && !goal.AtEnd; turn++ {
		// One turn is enough to reach a bound, and to pass one.
		if holds(turn) != goal.AtMost {
			return Standing{Settled: true, Met: !goal.AtMost, Turn: turn}
		}
	}
	settled := g.Over || goal.ByTurn > 0 && last == goal.ByTurn
	return Standing{Settled: settled, Met: settled && holds(last), Turn: last}
}

// Failure says why a star was not earned.
type Failure struct {
	Round Round
	// Moment is what went wrong in that round, and the turn that shows it.
	Moment
	// Advice is the mission's own word on it, in Markdown. It may be empty.
	Advice string
	// Line is that of the bot's error, or 0. Hint is that error's, and takes the place of Advice.
	Line int
	Hint string
	// Warning, unless its Line is 0, is a slip in the code. It is likelier than anything else to be the cause.
	Warning engine.Mistake
	// InCode tells that the goal is about the code's text, so no turn shows it. OnAverage tells that Round is the worst of an average.
	InCode, OnAverage bool
}

// String gives the failure on one line, without the mission's advice.
func (f *Failure) String() string {
	text := f.Text
	if f.Warning.Line > 0 {
		text = fmt.Sprintf("Line %d: %s. %s", f.Warning.Line, f.Warning.Message, text)
	}
	if f.Hint != "" {
		text += " Hint: " + f.Hint
	}
	return text
}

// blame makes a bot's error the cause of the failure, and returns its words.
func (f *Failure) blame(fault engine.LogEntry) string {
	f.Line = fault.Line
	f.Hint = fault.Hint
	f.Advice = ""
	if f.Warning.Line == fault.Line {
		f.Warning = engine.Mistake{} // It would say the same.
	}
	return wordFault(fault)
}

// explain words the failure of a goal in this game.
func (g Game) explain(goal Goal) Failure {
	turn := g.Standing(goal).Turn
	value, bound, _ := g.Reading(goal, turn)
	failure := Failure{Round: g.Round, Moment: Moment{Turn: turn}, Advice: g.advise(goal, turn)}
	if len(g.warnings) > 0 {
		failure.Warning = g.warnings[0]
	}
	tally := fmt.Sprintf("%s, and the goal is %s.", goal.Measure.Say(value), goal.wordBound(bound))
	if goal.Measure.Says == "" {
		tally = ""
	}
	if goal.ByTurn > 0 && goal.ByTurn == turn {
		tally = fmt.Sprintf("At turn %s time was up. %s", words.Number(turn), tally)
	}
	var cause string
	switch {
	case slices.Contains(CodeMeasures(), goal.Measure):
		failure.InCode = true
	case goal.AtMost && !goal.AtEnd:
		cause = g.Incident(goal.Measure.Name, turn)
		if cause == "" && g.Fault.Text != "" && g.Fault.Turn == turn {
			cause = failure.blame(g.Fault)
		}
		if cause != "" && bound == 0 {
			tally = ""
		}
	case g.Fault.Text != "" && g.Fault.Turn <= turn:
		cause = failure.blame(g.Fault)
		failure.Turn = g.Fault.Turn
	case g.Setback.Turn <= turn && g.Setback.Text != "":
		cause = g.Setback.Text
		failure.Turn = g.Setback.Turn
	}
	failure.Text = strings.TrimSpace(cause + " " + tally)
	return failure
}

func (goal Goal) wordBound(bound int) string {
	switch {
	case goal.AtMost && bound == 0:
		return "0"
	case goal.AtMost:
		return "at most " + words.Number(bound)
	}
	return words.Number(bound)
}

func wordFault(fault engine.LogEntry) string {
	fault.Hint = ""
	where := "Your code"
	if fault.Line > 0 {
		where = fmt.Sprintf("Line %d", fault.Line)
	}
	return fmt.Sprintf("%s went wrong: %s.", where, strings.TrimSuffix(fault.Advice(), "."))
}
