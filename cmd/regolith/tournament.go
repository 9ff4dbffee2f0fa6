package main

import (
	"cmp"
	"context"
	"os"
	"time"

	"regolith/engine/batch"
	"regolith/engine/words"
	"regolith/infsabot/matches"
	"regolith/infsabot/tournament"
	"regolith/render/arenas"
)

// worthAnEstimate is the least time that is announced before a tournament starts.
const worthAnEstimate = 5 * time.Second

type tournamentCommand struct {
	Bots    []string      `arg:"" name:"bot" sep:"none" help:"Built-in bots, .star and .strategy files, or folders of them."`
	Maps    *int          `placeholder:"N" help:"Maps to play, each from both sides (${maps} by default, or plenty with --time). Unless --map is given, odd seeds are scatter and even seeds veins."`
	Time    time.Duration `placeholder:"15m" help:"Play for this long at most, choosing the matches where the ranking is least sure."`
	PlayOut bool          `help:"With --time, play every match to its end; otherwise one stops when its winner is all but sure."`
	Focus   string        `placeholder:"BOT" help:"Play only this bot against the rest."`
	SaveDir string        `placeholder:"FOLDER" help:"Save a replay of every match there."`
	sourceFlag
	tableFlags
	cacheFlags
	manyGamesFlags
}

func (*tournamentCommand) Help() string {
	return example(
		"regolith infsabot tournament mine.star soldier hunter spy --maps 20",
		"regolith infsabot tournament class --time 15m",
		"regolith infsabot tournament class --focus mine.star",
	)
}

func (c *tournamentCommand) options() (tournament.Options, error) {
	plan, err := c.plan(arenas.Infsabot())
	options := tournament.Options{
		Bots:    c.Bots,
		Focus:   c.Focus,
		Seed:    plan.Seed,
		Time:    c.Time,
		PlayOut: c.PlayOut,
		Terms: matches.Terms{
			Map:      plan.Map,
			Settings: plan.Settings,
			Jobs:     c.Jobs,
			Cache:    c.cacheFolder(),
			SaveDir:  c.SaveDir,
			Saver:    c.saver(),
		},
	}
	switch {
	case c.Maps != nil:
		options.Maps = *c.Maps
		err = cmp.Or(err, inRange("--maps", options.Maps, 1, tournament.MaxMaps))
	case c.Time == 0:
		options.Maps = tournament.DefaultMaps
	}
	return options, err
}

func (c *tournamentCommand) Run(ctx context.Context) error {
	options, err := c.options()
	if err != nil {
		return err
	}
	games, err := tournament.New(ctx, options)
	if err != nil {
		return err
	}
	announce(games.Forecast())
	stop := c.showProgress("matches", games.Progress)
	if c.CSV {
		err = streamMatches(ctx, games)
		stop()
		noteAll(games.Notes())
	} else {
		err = games.Run(ctx, nil)
		stop()
		err = cmp.Or(err, c.print(games.Table()))
	}
	if recalled := games.Recalled(); recalled > 0 {
		note("%s had been played before; --no-cache plays everything anew.", words.Count(recalled, "match"))
	}
	if ctx.Err() != nil && options.Cache != "" {
		note("To go on from here, give the same command with --seed %d.", options.Seed)
	}
	return err
}

func announce(forecast tournament.Forecast) {
	if forecast.Time >= worthAnEstimate {
		note("%s", forecast)
	}
	if forecast.Limit == 0 && forecast.Time > 30*time.Minute {
		note("For a ranking sooner, stop with Ctrl+C and add --time 15m.")
	}
}

// streamMatches prints each match's row as soon as it ends.
func streamMatches(ctx context.Context, games *tournament.Tournament) error {
	rows, err := batch.NewCSV[tournament.Row](os.Stdout)
	if err != nil {
		return err
	}
	return games.Run(ctx, func(row tournament.Row) error { return cmp.Or(rows.Write(row), rows.Flush()) })
}
