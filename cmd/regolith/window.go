package main

import (
	"cmp"

	"regolith/engine"
	"regolith/engine/replay"
	matchroster "regolith/infsabot/roster"
	"regolith/render/app"
	"regolith/rover"
	runroster "regolith/rover/roster"
)

// The commands here open the window. Each checks its input first, so that a
// mistake is reported in the terminal where it was made.

type openCommand struct {
	Replay string `arg:"" optional:"" help:"A saved game."`
}

func (*openCommand) Help() string { return example("regolith final.replay") }

func (c *openCommand) Run() error {
	if c.Replay != "" {
		if _, err := replay.Read(c.Replay); err != nil {
			return err
		}
	}
	return app.Run(app.Options{Replay: c.Replay})
}

type matchWatchCommand struct {
	A string `arg:"" optional:"" default:"${a}" help:"Team A: a built-in bot, or a .star or .strategy file."`
	B string `arg:"" optional:"" default:"${b}" help:"Team B."`
	gameFlags
}

func (*matchWatchCommand) Help() string {
	return example("regolith infsabot watch mine.star soldier --map veins")
}

func (c *matchWatchCommand) Run() error {
	plan, err := c.planWith("random", engine.Infsabot, []string{c.A, c.B})
	if err != nil {
		return err
	}
	if _, err := matchroster.Prepare(plan); err != nil {
		return err
	}
	return app.Run(app.Options{Plan: &plan})
}

type runWatchCommand struct {
	Bot string `arg:"" optional:"" help:"A built-in bot or a .star file; champion by default."`
	gameFlags
}

func (*runWatchCommand) Help() string { return example("regolith rover watch sweeper --map maze") }

func (c *runWatchCommand) Run() error {
	bot := cmp.Or(c.Bot, runroster.DefaultBot)
	if _, err := runroster.Load(bot); err != nil {
		return err
	}
	return openRover(c.gameFlags, bot)
}

type driveCommand struct{ gameFlags }

func (*driveCommand) Help() string { return example("regolith rover play --seed 7") }

func (c *driveCommand) Run() error { return openRover(c.gameFlags) }

// openRover opens the app at a run of a bot, or with none at the controls.
func openRover(flags gameFlags, bot ...string) error {
	plan, err := flags.planWith("random", engine.Rover, bot)
	if err != nil {
		return err
	}
	if _, err := rover.LoadPlan(plan); err != nil {
		return err
	}
	return app.Run(app.Options{Plan: &plan, Drive: len(bot) == 0})
}
