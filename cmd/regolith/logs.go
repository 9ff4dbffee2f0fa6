package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"slices"

	"regolith/engine"
	"regolith/engine/words"
	"regolith/infsabot"
)

// logLine is a line of a bot's log, as the terminal shows it.
type logLine struct {
	turn int
	// speaker is the team and the robot, each after a comma. The rover has none.
	speaker, text string
}

// printMatchLogs writes to standard error what the teams printed, and each of their distinct errors once.
func printMatchLogs(logOf func(infsabot.Team) *engine.Log) {
	var lines []logLine
	for _, team := range infsabot.Teams {
		lines = append(lines, logLines(logOf(team), ", "+team.String())...)
	}
	printLogLines(lines)
}

// logLines leaves out a fault, which is part of the result.
func logLines(log *engine.Log, team string) []logLine {
	var lines []logLine
	add := func(turn, robot int, text string) {
		line := logLine{turn: turn, speaker: team, text: text}
		if robot != 0 {
			line.speaker += fmt.Sprint(", robot ", robot)
		}
		lines = append(lines, line)
	}
	for _, entry := range log.Entries {
		if entry.Kind == engine.Printed {
			add(entry.Turn, entry.Robot, entry.Text)
		}
	}
	if turn, cut := log.IncompleteFrom(engine.Printed); cut {
		add(turn, 0, "the log is full: no more printed lines are kept")
	}
	for _, counted := range log.Errors {
		add(counted.Turn, counted.Robot, "error: "+describeError(counted))
	}
	if log.Unlisted > 0 && len(log.Errors) > 0 {
		add(
			log.Errors[len(log.Errors)-1].Turn,
			0,
			fmt.Sprintf("and %s that the log had no room to list", words.Count(log.Unlisted, "more error")),
		)
	}
	return lines
}

func describeError(counted engine.CountedError) string {
	text := counted.Message()
	if counted.Count > 1 {
		text += fmt.Sprintf(" (%s in all)", words.Count(counted.Count, "time"))
	}
	return text
}

func printLogLines(lines []logLine) {
	slices.SortStableFunc(lines, func(a, b logLine) int { return cmp.Compare(a.turn, b.turn) })
	out := bufio.NewWriter(os.Stderr)
	defer out.Flush()
	for _, line := range lines {
		fmt.Fprintf(out, "[turn %d%s] %s\n", line.turn, line.speaker, words.PrintableLines(line.text))
	}
}

// describeErrors lists each distinct error of a match, if there is more to say than the first.
func describeErrors(out *page, logOf func(infsabot.Team) *engine.Log) {
	for _, team := range infsabot.Teams {
		distinct := logOf(team).Errors
		for _, counted := range distinct[min(len(distinct), 1):] {
			out.line(
				"Another error of team %s, first by robot %d in turn %d: %s",
				team,
				counted.Robot,
				counted.Turn,
				describeError(counted),
			)
		}
	}
}
