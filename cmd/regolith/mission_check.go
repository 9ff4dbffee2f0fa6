package main

import (
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"regolith/engine"
	"regolith/engine/batch"
	"regolith/engine/files"
	"regolith/engine/mission"
	"regolith/engine/words"
)

type missionCheckCommand struct {
	missionArgument
	Bots []string `arg:"" name:"bot" sep:"none" help:"Bots' files, or folders of them. A mission that is driven by hand also takes replays."`
	Seed string   `placeholder:"N|random" help:"Chooses the fresh maps, which are the same for all the bots. Random by default."`
	Jobs int      `placeholder:"N" help:"Bots to check at once; all cores by default. Results don't depend on it."`
	Mine bool     `help:"Count the stars as yours, in the campaign."`
	JSON bool     `xor:"format" help:"Print the table as JSON."`
	CSV  bool     `xor:"format" help:"Print the table as CSV, with a column for each goal."`
}

func (*missionCheckCommand) Help() string {
	return example("regolith mission check loops mine.star", "regolith mission check loops class --csv > marks.csv")
}

func (c *missionCheckCommand) Validate() error { return inRange("--jobs", c.Jobs, 0, batch.MaxJobs) }

// checkedBot is a grade in the shape of its JSON.
type checkedBot struct {
	Bot   string        `json:"bot"`
	Stars int           `json:"stars"`
	Goals []checkedGoal `json:"goals"`
	Score *int          `json:"score,omitempty"`
	// Problem is what went wrong first.
	Problem string `json:"problem,omitempty"`
	Seed    uint64 `json:"seed"`
}

type checkedGoal struct {
	Text string `json:"text"`
	Met  bool   `json:"met"`
	Star int    `json:"star"`
}

func (c *missionCheckCommand) Run(ctx context.Context) error {
	seed, err := engine.ParseSeed(cmp.Or(c.Seed, "random"))
	if err != nil {
		return err
	}
	m, err := c.open()
	if err != nil {
		return err
	}
	bots, err := m.Expand(c.Bots)
	if err != nil {
		return err
	}
	var done atomic.Int64
	stop := tableFlags{}.showProgress("bots", func() batch.Progress {
		return batch.Progress{Done: int(done.Load()), Total: len(bots), Share: float64(done.Load()) / float64(len(bots))}
	})
	grades, err := m.GradeAll(ctx, bots, seed, c.Jobs, &done)
	stop()
	if len(grades) == 0 {
		return err
	}
	return errors.Join(err, c.keep(m, grades), c.print(m, grades, seed), nonePlayed(grades))
}

// nonePlayed returns the problems if not one bot could be played.
func nonePlayed(grades []mission.Grade) error {
	if slices.ContainsFunc(grades, func(grade mission.Grade) bool { return grade.Problem == nil }) {
		return nil
	}
	return grades[0].Problem
}

func (c *missionCheckCommand) keep(m *mission.Mission, grades []mission.Grade) error {
	if !c.Mine {
		return nil
	}
	home, err := files.UserHome()
	if err != nil {
		return err
	}
	var earned mission.Record
	for _, grade := range grades {
		earned = earned.With(m, mission.Earn(grade.Verdict))
	}
	aside, err := mission.ProgressIn(home).Add(m, earned)
	if aside != "" {
		note("Your record of this mission was damaged. It is kept as %s.", aside)
	}
	return err
}

func (c *missionCheckCommand) print(m *mission.Mission, grades []mission.Grade, seed uint64) error {
	rows := make([]checkedBot, len(grades))
	for i, grade := range grades {
		rows[i] = checkedBot{Bot: grade.Bot, Stars: grade.Stars, Problem: problemOf(grade), Seed: seed}
		for j, goal := range m.Goals {
			rows[i].Goals = append(rows[i].Goals, checkedGoal{Text: goal.Text, Met: grade.Met[j], Star: goal.Star})
		}
		if grade.Scored {
			rows[i].Score = &grade.Score
		}
	}
	switch {
	case c.JSON:
		return printJSON(rows)
	case c.CSV:
		return printGradesCSV(m, rows)
	}
	return printGrades(m, rows)
}

func problemOf(grade mission.Grade) string {
	switch {
	case grade.Problem != nil:
		if entry, placed := engine.EntryOf(grade.Problem); placed {
			return entry.Message()
		}
		first, _, _ := strings.Cut(grade.Problem.Error(), "\n")
		return first
	case grade.Failure == nil:
		return ""
	case grade.Failure.Round.Fresh:
		return "On a new map: " + grade.Failure.String()
	}
	return grade.Failure.String()
}

func printGrades(m *mission.Mission, rows []checkedBot) error {
	out := newPage()
	out.line("%s", m.Title)
	for i, goal := range m.Goals {
		out.line("  goal %d  %s  %s", i+1, drawStars(goal.Star), goal.Text)
	}
	heading := "bot\tstars\tgoals met\t"
	if m.Score != nil {
		heading += fmt.Sprintf("score (par %d)\t", m.Score.Par)
	}
	out.line("\n%swhat went wrong first", heading)
	untabbed := func(text string) string { return strings.ReplaceAll(words.Printable(text), "\t", " ") }
	for _, row := range rows {
		met := make([]string, len(row.Goals))
		for i, goal := range row.Goals {
			met[i] = "-"
			if goal.Met {
				met[i] = strconv.Itoa(i + 1)
			}
		}
		cells := []string{untabbed(row.Bot), drawStars(row.Stars), strings.Join(met, " ")}
		if m.Score != nil {
			cells = append(cells, row.scoreCell())
		}
		out.line("%s", strings.Join(append(cells, untabbed(row.Problem)), "\t"))
	}
	if m.FreshCount() > 0 {
		out.line("\nTo check on the same maps again, add --seed %d", rows[0].Seed)
	}
	return out.print()
}

func (row checkedBot) scoreCell() string {
	if row.Score == nil {
		return ""
	}
	return strconv.Itoa(*row.Score)
}

func printGradesCSV(m *mission.Mission, rows []checkedBot) error {
	heading := []string{"bot", "stars"}
	for _, goal := range m.Goals {
		heading = append(heading, words.CSVText(goal.Text))
	}
	records := [][]string{append(heading, "score", "problem", "seed")}
	for _, row := range rows {
		cells := []string{words.CSVText(row.Bot), strconv.Itoa(row.Stars)}
		for _, goal := range row.Goals {
			cells = append(cells, strconv.FormatBool(goal.Met))
		}
		records = append(records, append(cells, row.scoreCell(), words.CSVText(row.Problem), strconv.FormatUint(row.Seed, 10)))
	}
	return csv.NewWriter(os.Stdout).WriteAll(records)
}
