package main

import (
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"regolith/engine/batch"
	"regolith/engine/files"
	"regolith/engine/words"
)

// manyGamesFlags are those of the commands that play many games.
type manyGamesFlags struct {
	gameFlags
	Jobs int `placeholder:"N" help:"Games to play at once; all cores by default. Results don't depend on it."`
}

// manyGames is a command that has manyGamesFlags.
type manyGames interface{ playsMany() }

func (*manyGamesFlags) playsMany() {}

func (f *manyGamesFlags) Validate() error { return inRange("--jobs", f.Jobs, 0, batch.MaxJobs) }

// cacheFlags are those of the commands that need not play a match twice.
type cacheFlags struct {
	NoCache bool `help:"Play every match, even one that has been played before, and keep no results."`
}

// cacheFolder returns where results are kept, or "" if they are not to be, or there is nowhere.
func (f cacheFlags) cacheFolder() string {
	home, err := files.UserHome()
	if f.NoCache || err != nil {
		return ""
	}
	return home.Cache()
}

// tableFlags choose how a table is printed.
type tableFlags struct {
	JSON bool `xor:"format" help:"Print the table as JSON."`
	CSV  bool `xor:"format" help:"Stream a row for each game instead."`
}

// table is the summary of a batch or a tournament.
type table interface{ WriteText(io.Writer) error }

func (f tableFlags) print(t table) error {
	if f.JSON {
		return printJSON(t)
	}
	return t.WriteText(os.Stdout)
}

func noteAll(notes []string) {
	for _, text := range notes {
		note("%s", text)
	}
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// showProgress reports on standard error how many games are done and the time left,
// until the result is called: as a bar in a terminal, and as a line now and then in a log.
func (f tableFlags) showProgress(what string, progress func() batch.Progress) (stop func()) {
	if f.CSV && isTerminal(os.Stdout) {
		return func() {} // The rows are their own progress, and a bar would garble them.
	}
	interval, finish := 10*time.Second, func() {}
	show := func(p batch.Progress) { note("%s", p.Text(what)) }
	if isTerminal(os.Stderr) {
		const steps = 1000
		bar := progressbar.NewOptions(steps, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetWidth(15),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false), progressbar.OptionShowDescriptionAtLineEnd())
		// A bar that can't be drawn is no reason to stop the games.
		interval = 200 * time.Millisecond
		show = func(p batch.Progress) {
			// A line that wraps can't be drawn over.
			const barColumns, leastColumns = 28, 40
			columns, _, _ := term.GetSize(int(os.Stderr.Fd()))
			bar.Describe(words.Shorten(p.Text(what), max(columns-barColumns, leastColumns)))
			_ = bar.Set(min(int(p.Share*steps), steps-1))
		}
		finish = func() { _ = bar.Clear() }
	}
	stopped := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		defer finish()
		for ticks := time.Tick(interval); ; {
			select {
			case <-ticks:
				show(progress())
			case <-stopped:
				return
			}
		}
	})
	return func() {
		close(stopped)
		drawing.Wait()
	}
}
