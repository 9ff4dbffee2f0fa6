package mission

import (
	"fmt"
	"slices"
	"strings"

	"regolith/engine/words"
)

// Goal is one condition of a star.
type Goal struct {
	Star int
	Text string
	// Repeat marks the goal that a mission with fresh maps gets by itself: those of the first star, on those maps. It has no Measure.
	Repeat  bool
	Measure Measure
	// AtMost tells that the measure must stay at or below its bound. Otherwise it must reach it.
	AtMost bool
	// ByTurn, unless 0, is the last turn that counts. With AtEnd, it is the only one.
	ByTurn int
	AtEnd  bool
	// Average tells that the mean of the maps' last values counts, and not each map.
	Average bool
	// OwnMaps keeps the goal of a later star to the mission's own maps, as a score is.
	OwnMaps bool

	// The bound is the value of boundMeasure, or else this number.
	bound        int
	boundMeasure string
	// advice follows what went wrong. It may have the names of measures between braces.
	advice string
}

func (m loader) readGoals(root table) {
	for _, t := range root.tables("goal", maxGoals) {
		m.Goals = append(m.Goals, m.readGoal(t))
	}
	slices.SortStableFunc(m.Goals, func(a, b Goal) int { return a.Star - b.Star })
	if len(m.Goals) == 0 || m.Goals[0].Star != 1 {
		root.failf("goal", "a mission needs a [[goal]] for its first star")
	}
	if !root.has("score") {
		return
	}
	score := root.table("score")
	score.allow([]string{"measure", "par", "lowest"})
	score.require("measure", "par")
	m.Score = &Score{Measure: m.readMeasure(score, "measure"), Par: score.number("par", -maxBound, maxBound), Lowest: score.flag("lowest")}
	if slices.Contains(CodeMeasures(), m.Score.Measure) {
		score.failf("measure", "a score must be a measure of the game, which bots in every language have")
	}
}

func (m loader) readMeasure(t table, key string) Measure {
	measure, err := m.Arena.measure(t.text(key))
	t.fail(key, err)
	return measure
}

func (m loader) readGoal(t table) Goal {
	t.allow([]string{"star", "text", "measure", "at_least", "at_most", "by_turn", "at_end", "average", "own_maps", "failure"})
	t.require("text", "measure")
	goal := Goal{
		Star: max(t.number("star", 1, MaxStars), 1), Text: t.line("text", maxGoal), Measure: m.readMeasure(t, "measure"),
		AtMost: t.has("at_most"), ByTurn: t.number("by_turn", 1, maxBound), Average: t.flag("average"),
		advice: m.readFilledText(t, "failure"),
	}
	goal.OwnMaps = t.flag("own_maps")
	goal.AtEnd = t.flag("at_end") || goal.Average
	if t.has("at_least") == t.has("at_most") {
		t.failf("at_most", "a goal has either at_least or at_most")
	}
	bound := "at_least"
	if goal.AtMost {
		bound = "at_most"
	}
	if _, named := t.value(bound).(string); named && strings.Trim(t.text(bound), "0123456789") != "" {
		goal.boundMeasure = m.readMeasure(t, bound).Name
	} else {
		goal.bound = t.number(bound, -maxBound, maxBound)
	}
	return goal
}

// addRepeatGoal is what keeps a path that was learned by heart to one star.
func (m loader) addRepeatGoal() {
	if m.fresh.count == 0 {
		return
	}
	place := 0
	for place < len(m.Goals) && m.Goals[place].Star == 1 {
		place++
	}
	// To a player, fresh is what an unsampled tile is.
	text := fmt.Sprintf("Do the same on %s", words.Count(m.fresh.count, "new map"))
	m.Goals = slices.Insert(m.Goals, place, Goal{Star: 2, Text: text, Repeat: true})
}
