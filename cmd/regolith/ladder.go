package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"regolith/engine/files"
	"regolith/engine/versions"
	"regolith/engine/words"
	"regolith/infsabot/ladder"
	"regolith/infsabot/roster"
)

type ladderCommand struct {
	Bot  string `arg:"" optional:"" help:"Your bot's file, to see its versions' ratings."`
	Rung string `arg:"" optional:"" help:"A rung to challenge with it."`
	JSON bool   `help:"Print JSON."`
}

func (*ladderCommand) Help() string {
	return example("regolith infsabot ladder", "regolith infsabot ladder mine.star soldier")
}

type listedRung struct {
	Name   string `json:"name"`
	Rating int    `json:"rating"`
	Style  string `json:"style"`
	Taken  bool   `json:"taken"`
}

// ladderReport has a Challenge if one was made, and Versions if a bot was named.
type ladderReport struct {
	Rungs     []listedRung      `json:"rungs"`
	Challenge *ladder.Challenge `json:"challenge,omitempty"`
	Versions  []ladder.Version  `json:"versions,omitempty"`
}

func (c *ladderCommand) Run(ctx context.Context) error {
	home, err := files.UserHome()
	if err != nil {
		return err
	}
	var report ladderReport
	var stopped error
	if c.Rung != "" {
		report.Challenge, stopped = c.challenge(ctx, home)
		if report.Challenge == nil {
			return stopped
		}
	}
	record, rungs := ladder.BookIn(home).Read(), roster.Ladder()
	if warning := record.Warning(); warning != "" {
		note("%s", words.Printable(warning))
	}
	for _, rung := range rungs {
		listed := listedRung{Name: rung.Name, Rating: rung.Rating, Style: rung.Style, Taken: record.Taken(rung.Name)}
		report.Rungs = append(report.Rungs, listed)
	}
	if c.Bot != "" {
		lineage, err := ladder.ReadLineage(versions.In(home), c.Bot)
		if err != nil {
			return err
		}
		report.Versions = record.Versions(lineage, rungs)
	}
	if c.JSON {
		return cmp.Or(stopped, printJSON(report))
	}
	_, err = fmt.Print(words.PrintableLines(report.text(c.Bot)))
	return cmp.Or(stopped, err)
}

// challenge returns nil if it never began.
func (c *ladderCommand) challenge(ctx context.Context, home files.Home) (*ladder.Challenge, error) {
	var names []string
	for _, rung := range roster.Ladder() {
		names = append(names, rung.Name)
	}
	place := slices.Index(names, strings.ToLower(c.Rung))
	if place < 0 {
		return nil, words.Unknown("rung", c.Rung, names)
	}
	var last *ladder.Challenge
	err := ladder.Play(ctx, home, c.Bot, roster.Ladder()[place], func(now ladder.Challenge) {
		last = &now
		if played := now.Tally().Played(); played > 0 {
			m := now.Matches[played-1]
			note("%s", words.Printable(fmt.Sprintf("Map %d of %d: %s %s.", played, ladder.Maps, words.Name(c.Bot), m.Words)))
		}
	})
	return last, err
}

func (r ladderReport) text(bot string) string {
	var parts []string
	if c := r.Challenge; c != nil {
		parts = append(parts, c.Verdict()+"\n")
		if i := slices.IndexFunc(c.Matches, func(m ladder.Match) bool { return m.Problem != "" }); i >= 0 {
			parts = append(parts, fmt.Sprintf("On map %d: %s\n", i+1, c.Matches[i].Problem))
		}
		if lesson := c.Lesson(); lesson >= 0 {
			parts = append(parts, "To watch a loss:\n  "+c.Matches[lesson].Plan(bot, c.Rung).Command()+"\n")
		}
	} else {
		rows := [][]string{{"bot", "rung", "rating", "taken"}}
		for i, rung := range slices.Backward(r.Rungs) {
			taken := "-"
			if rung.Taken {
				taken = "yes"
			}
			rows = append(rows, []string{rung.Name, strconv.Itoa(i + 1), words.Number(rung.Rating), taken})
		}
		parts = append(parts, words.Columns(rows, 0))
	}
	for _, v := range r.Versions {
		parts = append(parts, fmt.Sprintf("%s. %s. %s.", v.Title(), v.Summary(), v.RangeText()))
	}
	return strings.TrimRight(strings.Join(parts, "\n"), "\n") + "\n"
}
