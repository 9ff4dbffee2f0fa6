package tournament

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"regolith/engine/words"
	"regolith/infsabot"
)

// CSV streams a row for each match. The first five columns are enough to play it again.
type CSV struct{ out *csv.Writer }

// NewCSV writes the heading. Give the result's Write to Run.
func NewCSV(w io.Writer) (*CSV, error) {
	c := &CSV{csv.NewWriter(w)}
	return c, c.writeRow("a", "b", "map", "seed", "settings", "winner", "end", "turns", "robot_turns",
		"robots_a", "robots_b", "dug_a", "dug_b", "errors_a", "errors_b", "fault", "replay")
}

// Write adds a match's row.
func (c *CSV) Write(match Match) error {
	plan, result := match.Plan, match.Result
	all, err := infsabot.Settings().Complete(plan.Settings)
	if err != nil {
		return err
	}
	winner := ""
	if team, ok := result.Winner(); ok {
		winner = team.String()
	}
	row := []string{
		words.CSVText(plan.Bots[infsabot.A]), words.CSVText(plan.Bots[infsabot.B]), words.CSVText(plan.Map),
		strconv.FormatUint(plan.Seed, 10), strings.Join(infsabot.Settings().Changed(all), " "),
		winner, string(result.End), strconv.Itoa(result.Turns), strconv.Itoa(result.RobotTurns),
	}
	for _, figure := range [][2]int{result.Robots, result.Dug, result.Errors} {
		row = append(row, strconv.Itoa(figure[infsabot.A]), strconv.Itoa(figure[infsabot.B]))
	}
	return c.writeRow(append(row, words.CSVText(result.Fault()), words.CSVText(match.Replay))...)
}

// writeRow flushes at once, so that a reader sees each match as it ends.
func (c *CSV) writeRow(cells ...string) error {
	if err := c.out.Write(cells); err != nil {
		return err
	}
	c.out.Flush()
	return c.out.Error()
}
