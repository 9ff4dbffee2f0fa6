package mission

import (
	"fmt"
	"slices"
	"strings"

	"regolith/engine/words"
)

// Verdict is what a bot has earned.
type Verdict struct {
	Stars int
	// Met tells of each of the mission's goals whether it was met on every map that it asks for.
	Met []bool
	// Score counts only if Scored, which takes a challenge and a star.
	Score  int
	Scored bool
	// Failure explains the first goal that was not met, or else the error that cost the last star. It is nil if no star was lost.
	Failure *Failure
}

// Judge gives the verdict on some games: one for each of the mission's own maps, and those of a check's fresh maps.
// The first star asks for its goals on the own maps, and each other star for all goals up to its own on every map.
// The last star also asks that the code makes no error.
func (m *Mission) Judge(own, fresh []Game) Verdict {
	verdict := Verdict{Stars: MaxStars, Met: make([]bool, len(m.Goals))}
	for i, goal := range m.Goals {
		var failure *Failure
		switch {
		case goal.Star == 1:
			failure = goal.failureIn(own)
		case verdict.Stars == 0:
			continue // Doing nothing wastes nothing, and deserves no tick for it.
		case goal.Repeat:
			failure = m.firstStarFailure(fresh)
		case goal.OwnMaps:
			failure = goal.failureIn(own)
		default:
			failure = goal.failureIn(slices.Concat(own, fresh))
		}
		verdict.Met[i] = failure == nil
		if failure != nil && verdict.Failure == nil {
			verdict.Failure = failure
			verdict.Stars = goal.Star - 1
		}
	}
	if failure := errorIn(slices.Concat(own, fresh)); failure != nil && verdict.Failure == nil {
		verdict.Failure = failure
		verdict.Stars = MaxStars - 1
	}
	if m.Score != nil && verdict.Stars > 0 {
		verdict.Scored = true
		verdict.Score = m.Score.of(own)
	}
	return verdict
}

// errorIn returns the first error of the bot's in some games, or nil. A goal can be reached in spite of one, and nobody would then look.
func errorIn(games []Game) *Failure {
	for _, game := range games {
		if game.Fault.Text != "" {
			failure := &Failure{Round: game.Round, Moment: Moment{Turn: game.Fault.Turn}}
			failure.Text = failure.blame(game.Fault) + " Every goal was met, but the last star is for code that makes no error."
			return failure
		}
	}
	return nil
}

func (m *Mission) firstStarFailure(games []Game) *Failure {
	for _, goal := range m.Goals {
		if goal.Star > 1 {
			break
		}
		if failure := goal.failureIn(games); failure != nil {
			return failure
		}
	}
	return nil
}

// failureIn returns nil if the goal is met in the games.
func (goal Goal) failureIn(games []Game) *Failure {
	for _, game := range games {
		if game.Overran {
			failure := &Failure{Round: game.Round, Moment: Moment{Turn: game.Turns}}
			failure.Text = failure.blame(game.Fault)
			return failure
		}
	}
	if goal.Average && len(games) > 1 {
		return goal.failureOnAverage(games)
	}
	for _, game := range games {
		if !game.Standing(goal).Met {
			return new(game.explain(goal))
		}
	}
	return nil
}

// failureOnAverage shows the worst of the games.
func (goal Goal) failureOnAverage(games []Game) *Failure {
	var values, bounds int
	for _, game := range games {
		value, bound, _ := game.Reading(goal, game.Turns)
		values += value
		bounds += bound
	}
	if goal.holds(values, bounds) {
		return nil
	}
	margin := func(game Game) int {
		value, bound, _ := game.Reading(goal, game.Turns)
		if goal.AtMost {
			return bound - value
		}
		return value - bound
	}
	failure := slices.MinFunc(games, func(a, b Game) int { return margin(a) - margin(b) }).explain(goal)
	failure.OnAverage = true
	// Rounding must not make a miss look like the goal itself.
	mean := floorDiv(values, len(games))
	if goal.AtMost {
		mean = -floorDiv(-values, len(games))
	}
	failure.Text = fmt.Sprintf("The average over %d maps was %s. On the worst of them, %s", len(games), words.Number(mean),
		strings.ToLower(failure.Text[:1])+failure.Text[1:])
	return &failure
}

func floorDiv(sum, count int) int { return (sum - (sum%count+count)%count) / count }

// of returns the mean of the games' last values, rounded to the worse side.
func (s *Score) of(games []Game) int {
	sum := 0
	for _, game := range games {
		sum += game.Values[s.Measure.Name][game.Turns]
	}
	if s.Lowest {
		return -floorDiv(-sum, len(games))
	}
	return floorDiv(sum, len(games))
}
