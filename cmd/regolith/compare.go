package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"time"

	"regolith/engine/batch"
	"regolith/engine/replay"
	"regolith/engine/versus"
	"regolith/engine/words"
	"regolith/render/arenas"
)

// compareFlags are those of both arenas' comparisons.
type compareFlags struct {
	New     string        `arg:"" help:"The new version. A script may set its constants, or sweep them: mine.star:RICH=200..600..100."`
	Old     string        `arg:"" help:"The old version."`
	Time    time.Duration `placeholder:"2m" help:"Give up after this long, and not before."`
	SaveDir string        `placeholder:"FOLDER" help:"Save both versions' games on the worst map there."`
	sourceFlag
	tableFlags
	manyGamesFlags
}

type compareCommand struct {
	Against []string `placeholder:"BOT" sep:"none" help:"An opponent, or a folder of them. Repeatable; ${panel} by default."`
	Maps    *int     `placeholder:"N" help:"Give up after this many maps, and not before. Unless --map is given, odd seeds are scatter and even seeds veins."`
	PlayOut bool     `help:"Play every match to its end; otherwise one stops when its winner is all but sure."`
	cacheFlags
	compareFlags
}

func (*compareCommand) Help() string {
	return example(
		"regolith infsabot compare mine.star old.star",
		"regolith infsabot compare mine.star old.star --against spy --maps 200",
		"regolith infsabot compare mine.star:RICH=200..600..100 mine.star",
	)
}

func (c *compareCommand) Run(ctx context.Context) error {
	options := versus.Options{Against: c.Against, PlayOut: c.PlayOut, Cache: c.cacheFolder()}
	return c.compare(ctx, arenas.Infsabot(), options, "--maps", c.Maps)
}

type roverCompareCommand struct {
	Runs *int `placeholder:"N" help:"Give up after this many seeds (${runs} by default)."`
	compareFlags
}

func (*roverCompareCommand) Help() string {
	return example("regolith rover compare mine.star old.star")
}

func (c *roverCompareCommand) Run(ctx context.Context) error {
	return c.compare(ctx, arenas.Rover(), versus.Options{}, "--runs", c.Runs)
}

// compare compares each version that NEW stands for with OLD. most is the value of the flag mostFlag, or nil.
func (f *compareFlags) compare(ctx context.Context, arena *arenas.Arena, options versus.Options, mostFlag string, most *int) error {
	if f.Time < 0 {
		return fmt.Errorf("--time can't be below 0, as %s is", f.Time)
	}
	if most != nil {
		if err := inRange(mostFlag, *most, 1, versus.MaxMaps); err != nil {
			return err
		}
		options.Maps = *most
	} else if f.Time > 0 {
		options.Maps = versus.MaxMaps
	}
	news, old, err := f.versions(arena)
	if err != nil {
		return err
	}
	plan, err := f.plan(arena)
	if err != nil {
		return err
	}
	options.Map, options.Settings, options.Seed, options.Jobs, options.Among = plan.Map, plan.Settings, plan.Seed, f.Jobs, len(news)
	var reports []versus.Report
	each, err := f.rowPrinter()
	for i := 0; err == nil && i < len(news); i++ {
		options.Bots = [2]string{versus.New: news[i], versus.Old: old}
		var comparison *versus.Comparison
		comparison, err = arena.Compare(ctx, options)
		if err == nil {
			err = f.play(ctx, comparison, news[i], len(news), each)
			reports = append(reports, comparison.Report())
		}
	}
	if len(reports) == 0 {
		return err
	}
	answer := versus.AnswerOf(reports, len(news) > 1)
	err = cmp.Or(err, f.report(answer, mostFlag))
	if err != nil {
		return err
	}
	return f.saveWorst(ctx, answer.Report)
}

func (f *compareFlags) versions(arena *arenas.Arena) (news []string, old string, err error) {
	news, err = arena.Bots.Expand([]string{f.New})
	if err != nil {
		return nil, "", err
	}
	olds, err := arena.Bots.Expand([]string{f.Old})
	if err != nil {
		return nil, "", err
	}
	if len(olds) != 1 {
		return nil, "", fmt.Errorf("the old version must be one bot, and %s is %d; only the new one can be swept", f.Old, len(olds))
	}
	return news, olds[0], nil
}

// play runs one of so many comparisons, which share the time.
func (f *compareFlags) play(ctx context.Context, comparison *versus.Comparison, bot string, count int, each func(versus.Row) error) error {
	defer f.showProgress("maps for "+words.Printable(words.Name(bot)), comparison.Progress)()
	if f.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, f.Time/time.Duration(count), versus.ErrTimeUp)
		defer cancel()
	}
	return comparison.Run(ctx, each)
}

// rowPrinter returns what streams the rows of --csv, or nil if they aren't wanted.
func (f *compareFlags) rowPrinter() (func(versus.Row) error, error) {
	if !f.CSV {
		return nil, nil
	}
	rows, err := batch.NewCSV[versus.Row](os.Stdout)
	return func(row versus.Row) error { return cmp.Or(rows.Write(row), rows.Flush()) }, err
}

func (f *compareFlags) report(answer versus.Answer, mostFlag string) error {
	if f.CSV {
		note("%s %s", answer.Headline(), answer.Size())
		return nil
	}
	err := f.print(answer)
	if !f.JSON && answer.MayGoOn() && answer.Ending != versus.Stopped {
		note("To look further, give %s %d.", mostFlag, answer.MoreMaps())
	}
	return err
}

func (f *compareFlags) saveWorst(ctx context.Context, report versus.Report) error {
	if f.SaveDir == "" {
		return nil
	}
	for _, plan := range report.Watch {
		game, err := arenas.Start(ctx, plan)
		if err == nil {
			err = game.Wait()
		}
		if err != nil {
			return err
		}
		path, err := replay.Library{Folder: f.SaveDir}.Save(f.saver().Replay(game))
		if err != nil {
			return err
		}
		note("Saved %s", path)
	}
	return nil
}
