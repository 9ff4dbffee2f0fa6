package main

import (
	"cmp"
	"context"
	"os"

	"regolith/engine/batch"
	"regolith/render/arenas"
	"regolith/rover/lab"
)

type batchCommand struct {
	Bots    []string `arg:"" name:"bot" sep:"none" help:"Built-in bots, bots' files, or folders of them."`
	Runs    int      `placeholder:"N" default:"${runs}" help:"Seeds for each bot to play (${runs} by default)."`
	SaveDir string   `placeholder:"FOLDER" help:"Save each bot's worst run there."`
	sourceFlag
	tableFlags
	manyGamesFlags
}

func (*batchCommand) Help() string {
	return example("regolith rover batch mine.star sweeper --runs 10000", "regolith rover batch class --seed random --save-dir worst")
}

func (c *batchCommand) Run(ctx context.Context) error {
	plan, err := c.plan(arenas.Rover())
	if err != nil {
		return err
	}
	runs, err := lab.New(ctx, lab.Options{
		Bots: c.Bots, Map: plan.Map, Runs: c.Runs, Seed: plan.Seed, Settings: plan.Settings, Jobs: c.Jobs,
		SaveDir: c.SaveDir, Saver: c.saver(),
	})
	if err != nil {
		return err
	}
	stop := c.showProgress("runs", runs.Progress)
	if !c.CSV {
		err = runs.Run(ctx, nil)
		stop()
		return cmp.Or(err, c.print(runs.Table()))
	}
	rows, err := batch.NewCSV[lab.Trial](os.Stdout)
	if err == nil {
		err = cmp.Or(runs.Run(ctx, rows.Write), rows.Flush())
	}
	stop()
	noteAll(runs.Table().Notes())
	return err
}
