package main

import (
	"cmp"
	"context"
	"runtime/debug"

	"regolith/engine/replay"
	"regolith/render/app"
	"regolith/render/arenas"
)

// The commands here open the window. Each checks its input first, so that a
// mistake is reported in the terminal where it was made.

type openCommand struct {
	Replay string `arg:"" optional:"" help:"A saved game."`
}

func (*openCommand) Help() string { return example("regolith final.replay") }

func (c *openCommand) Run() (err error) {
	defer alertOnFailure(&err)
	if c.Replay != "" {
		if _, err := replay.Read(c.Replay); err != nil {
			return err
		}
		debug.FreeOSMemory() // The app reads it again, and a large one must not be there twice.
	}
	return app.Run(app.Options{Replay: c.Replay})
}

type matchWatchCommand struct {
	A string `arg:"" optional:"" default:"${a}" help:"Team A: a built-in bot, or a .star, .strategy, .wasm, .c, .rs or .go file."`
	B string `arg:"" optional:"" help:"Team B: ${b}, or against a file of yours, ${first}."`
	gameFlags
}

func (*matchWatchCommand) Help() string {
	return example("regolith infsabot watch mine.star soldier --map veins")
}

func (c *matchWatchCommand) Run(ctx context.Context) error {
	arena := arenas.Infsabot()
	rival := arena.UsualBots[1]
	if _, isFile := arena.Bots.LanguageOf(c.A); isFile {
		rival = arena.FirstRival
	}
	return watch(ctx, arena, c.gameFlags, c.A, cmp.Or(c.B, rival))
}

type runWatchCommand struct {
	Bot string `arg:"" optional:"" help:"A built-in bot or a .star, .wasm, .c, .rs or .go file; champion by default."`
	gameFlags
}

func (*runWatchCommand) Help() string { return example("regolith rover watch sweeper --map maze") }

func (c *runWatchCommand) Run(ctx context.Context) error {
	return watch(ctx, arenas.Rover(), c.gameFlags, cmp.Or(c.Bot, arenas.Rover().UsualBots[0]))
}

type driveCommand struct{ gameFlags }

func (*driveCommand) Help() string { return example("regolith rover play --seed 7") }

func (c *driveCommand) Run(ctx context.Context) error { return watch(ctx, arenas.Rover(), c.gameFlags) }

// watch opens the app at a game of some bots, or with none at the rover's controls.
func watch(ctx context.Context, arena *arenas.Arena, flags gameFlags, bots ...string) (err error) {
	defer alertOnFailure(&err)
	plan, err := flags.planWith("random", arena, bots)
	if err != nil {
		return err
	}
	if err := arena.Check(ctx, plan); err != nil {
		return err
	}
	return app.Run(app.Options{Plan: &plan, Drive: len(bots) == 0})
}
