package main

import (
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"regolith/engine/batch"
)

// manyGamesFlags are those of the commands that play many games.
type manyGamesFlags struct {
	gameFlags
	Jobs int `placeholder:"N" help:"Games to play at once; all cores by default. Results don't depend on it."`
}

func (f *manyGamesFlags) Validate() error { return inRange("--jobs", f.Jobs, 0, batch.MaxJobs) }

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

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// showProgress reports on standard error how many games are done, until the
// result is called: as a bar in a terminal, and as a line now and then in a log.
func (f tableFlags) showProgress(what string, progress func() (done, total int)) (stop func()) {
	if f.CSV && isTerminal(os.Stdout) {
		return func() {} // The rows are their own progress, and a bar would garble them.
	}
	_, total := progress()
	interval, finish := 10*time.Second, func() {}
	show := func(done int) { note("%d of %d %s", done, total, what) }
	if isTerminal(os.Stderr) {
		bar := progressbar.NewOptions(total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(what),
			progressbar.OptionShowCount(), progressbar.OptionSetWidth(30), progressbar.OptionClearOnFinish())
		// A bar that can't be drawn is no reason to stop the games.
		interval = 100 * time.Millisecond
		show = func(done int) { _ = bar.Set(done) }
		finish = func() { _ = bar.Clear() }
	}
	stopped := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		defer finish()
		for ticks := time.Tick(interval); ; {
			select {
			case <-ticks:
				done, _ := progress()
				show(done)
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
