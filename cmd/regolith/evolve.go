package main

import (
	"cmp"
	"context"
	"time"

	"regolith/engine/replay"
	"regolith/engine/words"
	"regolith/infsabot/evolve"
	"regolith/infsabot/roster"
	"regolith/render/arenas"
)

type evolveCommand struct {
	Out         string        `required:"" placeholder:"FILE" help:"The .strategy file that always holds the best so far."`
	Against     []string      `placeholder:"BOT" sep:"none" help:"An opponent to breed against. Repeatable; ${opponents} by default."`
	From        string        `placeholder:"FILE" help:"Start from this strategy instead of random trees."`
	Generations int           `placeholder:"N" help:"Stop at this generation. The same seed then gives the same file."`
	Time        time.Duration `placeholder:"10m" help:"Stop after this long in all; 10m if no --generations is given."`
	Checkpoint  string        `placeholder:"FILE" help:"Where to keep the population, to go on from after a stop; beside --out by default."`
	SaveDir     string        `placeholder:"FOLDER" help:"Save the result's trial matches there."`
	JSON        bool          `help:"Print the result as JSON."`
	sourceFlag
	manyGamesFlags
}

func (*evolveCommand) Help() string {
	return example("regolith infsabot evolve --out bred.strategy --time 2m")
}

func (c *evolveCommand) Run(ctx context.Context) error {
	plan, err := c.plan(arenas.Infsabot())
	if err != nil {
		return err
	}
	var lastShown time.Time
	report, err := evolve.Run(ctx, evolve.Options{
		Out: c.Out, Checkpoint: c.Checkpoint, From: c.From, Against: c.Against,
		Map: plan.Map, Settings: plan.Settings, Seed: plan.Seed, Generations: c.Generations, Time: c.Time, Jobs: c.Jobs,
		Heading: recipe,
		Resumed: func(generation int, checkpoint string) {
			note("going on from generation %d in %s", generation, words.Printable(checkpoint))
		},
		Kept: func(out, kept string) {
			note("what %s held is kept in %s", words.Printable(out), words.Printable(kept))
		},
		Progress: func(p evolve.Progress) {
			if time.Since(lastShown) > 2*time.Second {
				lastShown = time.Now()
				note("%6s  generation %d (%s): fitness %.3f, %d nodes, %d matches",
					p.Elapsed.Round(time.Second), p.Generation, p.Stage, p.Fitness, p.Nodes, p.Matches)
			}
		},
	})
	if err != nil {
		if ctx.Err() != nil && report.Generation > 0 {
			note("%s holds the best of generation %d. Run the same command to go on.", c.Out, report.Generation)
		}
		return c.inFlags(err)
	}
	saving := c.saveTrials(ctx, report.Trials)
	return cmp.Or(saving, c.report(report))
}

func (c *evolveCommand) report(report evolve.Report) error {
	if c.JSON {
		return printJSON(report)
	}
	out := newPage()
	out.line("%s holds the best of generation %d, after %d matches: %d nodes.", c.Out, report.Generation, report.Matches, report.Nodes)
	out.line("On maps that selection never saw, it takes")
	for _, trial := range report.Trials {
		out.line("  %s", trial)
	}
	return out.print()
}

func (c *evolveCommand) saveTrials(ctx context.Context, trials []evolve.Trial) error {
	if c.SaveDir == "" {
		return nil
	}
	saver := c.saver()
	for _, trial := range trials {
		for _, plan := range trial.Games {
			match, err := roster.Start(ctx, plan)
			if err != nil {
				return err
			}
			if err := match.Wait(); err != nil {
				return err
			}
			if _, err := (replay.Library{Folder: c.SaveDir}).Save(saver.Replay(match)); err != nil {
				return err
			}
		}
	}
	return nil
}
