package main

import (
	"cmp"
	"context"
	"os"

	"regolith/infsabot/tournament"
	"regolith/render/arenas"
)

type tournamentCommand struct {
	Bots    []string `arg:"" name:"bot" sep:"none" help:"Built-in bots, .star and .strategy files, or folders of them."`
	Maps    int      `placeholder:"N" default:"${maps}" help:"Maps to play, each from both sides (${maps} by default). Unless --map is given, odd seeds are scatter and even seeds veins."`
	SaveDir string   `placeholder:"FOLDER" help:"Save a replay of every match there."`
	tableFlags
	manyGamesFlags
}

func (*tournamentCommand) Help() string {
	return example("regolith infsabot tournament mine.star soldier hunter spy --maps 20")
}

func (c *tournamentCommand) Run(ctx context.Context) error {
	plan, err := c.plan(arenas.Infsabot())
	if err != nil {
		return err
	}
	games, err := tournament.New(ctx, tournament.Options{
		Bots: c.Bots, Map: plan.Map, Maps: c.Maps, Seed: plan.Seed, Settings: plan.Settings, Jobs: c.Jobs, SaveDir: c.SaveDir,
	})
	if err != nil {
		return err
	}
	var each func(tournament.Match) error
	if c.CSV {
		rows, err := tournament.NewCSV(os.Stdout)
		if err != nil {
			return err
		}
		each = rows.Write
	}
	stop := c.showProgress("matches", games.Progress)
	err = games.Run(ctx, each)
	stop()
	if !c.CSV {
		return cmp.Or(err, c.print(games.Table()))
	}
	for _, standing := range games.Table().Standings {
		for _, problem := range standing.Problems() {
			note("%s %s", standing.Bot, problem)
		}
	}
	return err
}
