package main

import (
	"cmp"
	"context"

	"regolith/engine/words"
	"regolith/render/arenas"
	"regolith/rover"
	"regolith/rover/record"
	"regolith/rover/roster"
)

type runCommand struct {
	Bot string `arg:"" help:"A built-in bot or a .star, .wasm, .c, .rs or .go file."`
	oneGameFlags
}

func (*runCommand) Help() string {
	return example("regolith rover run sweeper --seed 7 --set moves=2000")
}

func (c *runCommand) Run(ctx context.Context) error {
	plan, err := c.plan(arenas.Rover(), c.Bot)
	if err != nil {
		return err
	}
	run, err := roster.Start(ctx, plan)
	if err != nil {
		return err
	}
	err = run.Wait()
	saving := c.save(run)
	printLogLines(logLines(run.Log(), ""))
	if err == nil {
		err = c.report(run)
	}
	return cmp.Or(saving, err)
}

func (c *runCommand) report(run *record.Run) error {
	if c.JSON {
		return printJSON(struct {
			rover.Report
			Seed uint64 `json:"seed"`
		}{Report: run.Show(run.Turns()), Seed: run.Plan().Seed})
	}
	out := newPage()
	describeRun(out, run, run.Show(run.Turns()))
	return out.print()
}

func describeRun(out *page, run *record.Run, at rover.Report) {
	if at.Turn == run.Turns() {
		out.line("%s: %s.\n", words.Printable(run.Plan().Bots[0]), run.Result())
	}
	out.line("turn\tx\ty\tpower\tmoves\tstreak\thopper\tprocessed\ttransmitted\tseed")
	out.line("%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d",
		at.Turn, at.X, at.Y, at.Power, at.Moves, at.Streak, at.Hopper, at.Processed, at.Transmitted, run.Plan().Seed)
	if at.Fault != "" {
		out.line("\nFault: %s", at.Fault)
	}
}
