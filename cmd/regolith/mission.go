package main

import (
	"context"
	"fmt"
	"strings"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/mission"
	"regolith/engine/words"
	"regolith/render/app"
	"regolith/render/arenas"
)

type missionCommands struct {
	Play  missionPlayCommand  `cmd:"" help:"Open the app at a mission."`
	Start missionStartCommand `cmd:"" help:"Write a mission's starting code. It never overwrites a file."`
	Check missionCheckCommand `cmd:"" help:"Judge bots, or a folder of them, on a mission."`
	Copy  missionCopyCommand  `cmd:"" help:"Copy a mission's folder, to make one of your own from it."`
	Test  missionTestCommand  `cmd:"" help:"Test a mission's starting code, solution and cheats."`
}

// missionArgument names a mission.
type missionArgument struct {
	Mission string `arg:"" help:"An id from regolith missions, or a mission's folder."`
}

func (a missionArgument) open() (*mission.Mission, error) {
	home, _ := files.UserHome() // With no home there are still the built-in missions, and folders.
	return mission.Open(a.Mission, arenas.Missions(), home)
}

type missionsCommand struct {
	JSON bool `help:"Print the list as JSON."`
}

func (*missionsCommand) Help() string { return example("regolith missions") }

// listedMission is a mission in the shape of its JSON.
type listedMission struct {
	ID        string       `json:"id"`
	Title     string       `json:"title"`
	Arena     engine.Arena `json:"arena"`
	Extension string       `json:"extension"`
	Stars     int          `json:"stars"`
	Teaches   string       `json:"teaches,omitempty"`
	Par       *int         `json:"par,omitempty"`
	Best      *int         `json:"best,omitempty"`
}

func (c *missionsCommand) Run() error {
	home, err := files.UserHome()
	if err != nil {
		return err
	}
	campaign := mission.Gather(arenas.Missions(), home)
	for _, broken := range campaign.Broken {
		complain(broken)
	}
	var list []listedMission
	for _, m := range campaign.Missions {
		record := mission.ProgressIn(home).Of(m)
		listed := listedMission{
			ID: m.Key(), Title: m.Title, Arena: m.Arena.Name, Extension: files.Ext(m.Start.Path), Stars: record.Stars, Teaches: m.Teaches,
		}
		if m.Score != nil {
			listed.Par = &m.Score.Par
			listed.Best = record.Best
		}
		list = append(list, listed)
	}
	if c.JSON {
		return printJSON(list)
	}
	out := newPage()
	out.line("id\tstars\tarena\ttitle\tteaches")
	for _, listed := range list {
		about := listed.Teaches
		if listed.Par != nil {
			about += fmt.Sprintf(" (par %s)", words.Number(*listed.Par))
		}
		if listed.Best != nil {
			about += fmt.Sprintf(" (your best %s)", words.Number(*listed.Best))
		}
		out.line("%s\t%s\t%s\t%s\t%s", listed.ID, drawStars(listed.Stars), listed.Arena, listed.Title, about)
	}
	return out.print()
}

func drawStars(stars int) string {
	return strings.Repeat("*", stars) + strings.Repeat("-", mission.MaxStars-stars)
}

type missionPlayCommand struct{ missionArgument }

func (*missionPlayCommand) Help() string { return example("regolith mission play loops") }

func (c *missionPlayCommand) Run() error {
	m, err := c.open()
	if err != nil {
		return err
	}
	return app.Run(app.Options{Mission: m})
}

type missionStartCommand struct {
	missionArgument
	File string `arg:"" help:"The file to write."`
}

func (*missionStartCommand) Help() string { return example("regolith mission start loops mine.star") }

func (c *missionStartCommand) Run() error {
	m, err := c.open()
	if err != nil {
		return err
	}
	if ending := files.Ext(m.Start.Path); files.Ext(c.File) != ending {
		return fmt.Errorf("%s: the name of a file for this mission ends in %s", c.File, ending)
	}
	if err := files.Create(c.File, []byte(m.Start.Text)); err != nil {
		return err
	}
	out := newPage()
	out.line("%s\n\n%s\n", m.Title, m.Briefing)
	for _, goal := range m.Goals {
		out.line("%s  %s", drawStars(goal.Star), goal.Text)
	}
	out.line("\nWrote %s. To check it:\n  regolith mission check %s %s", c.File, words.CommandWord(c.Mission), words.CommandWord(c.File))
	return out.print()
}

type missionCopyCommand struct {
	missionArgument
	Folder string `arg:"" help:"The folder to make."`
}

func (*missionCopyCommand) Help() string { return example("regolith mission copy sensing my-canyon") }

func (c *missionCopyCommand) Run() error {
	m, err := c.open()
	if err != nil {
		return err
	}
	if err := m.CopyTo(c.Folder); err != nil {
		return err
	}
	out := newPage()
	out.line("Wrote %s. When you have changed it, test it:\n  regolith mission test %s", c.Folder, words.CommandWord(c.Folder))
	return out.print()
}

type missionTestCommand struct {
	missionArgument
	Seeds int `placeholder:"N" default:"20" help:"How many sets of fresh maps the solution must do (20 by default)."`
}

func (*missionTestCommand) Help() string { return example("regolith mission test my-canyon") }

func (c *missionTestCommand) Validate() error { return inRange("--seeds", c.Seeds, 1, 10_000) }

func (c *missionTestCommand) Run(ctx context.Context) error {
	m, err := c.open()
	if err != nil {
		return err
	}
	seeds := make([]uint64, c.Seeds)
	for i := range seeds {
		seeds[i] = engine.RandomSeed()
	}
	if err := m.Verify(ctx, seeds); err != nil {
		return err
	}
	out := newPage()
	out.line("%s works: the starting code earns no star, the solution earns all three with %s, and %s got through.",
		m.Title, words.Count(c.Seeds, "seed"), "none of "+words.Count(len(m.Cheats), "cheat"))
	return out.print()
}
