package lab

import (
	"context"
	"fmt"
	"time"

	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/words"
	"regolith/rover/record"
)

// savingGrace is how long a cancelled batch may go on, to save its worst runs.
const savingGrace = 3 * time.Second

// saveWorst plays each bot's worst seed again with a recorder, and saves it.
func (l *Lab) saveWorst(ctx context.Context) error {
	if l.options.SaveDir == "" {
		return nil
	}
	if ctx.Err() != nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), savingGrace)
		defer cancel()
	}
	for i, row := range l.Table().Rows {
		if row.Runs == 0 || row.SameAs != "" {
			continue
		}
		e := l.entrants[i]
		run := record.Start(ctx, l.maps.Setup(row.WorstSeed), l.maps.Name(), e.Entrant)
		if err := run.Wait(); err != nil {
			return err
		}
		name := fmt.Sprintf("%s, seed %d", words.Base(e.label), row.WorstSeed)
		path, err := files.CreateNumberedFrom(l.options.SaveDir, name, replay.Ext, l.options.Saver.Replay(run).Fill)
		if err != nil {
			return err
		}
		l.mu.Lock()
		e.replay = path
		l.mu.Unlock()
	}
	return nil
}
