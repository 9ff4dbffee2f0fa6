package workshop

import (
	"context"
	"errors"
	"fmt"

	"regolith/engine/explain"
	"regolith/render/job"
	"regolith/render/ui"
)

// finding is how a search stands: the share of the turns that it has been through, and at its end what it found.
type finding struct {
	share  float64
	moment explain.Moment
}

// finder looks for a turn in which a line runs.
type finder struct {
	line     int
	backward bool
	job      *job.Job[finding]
}

func (f *finder) stop() {
	f.job.Stop()
	f.job = nil
}

func (f *finder) start(explainer explain.Explainer, search explain.Search) {
	f.stop()
	f.line = search.Line
	f.backward = search.Backward
	f.job = job.Start(func(ctx context.Context, publish func(finding)) error {
		moment, err := explainer.Find(ctx, search, func(done, total int) { publish(finding{share: shareOf(done, total)}) })
		publish(finding{moment: moment})
		return err
	})
}

// update returns what the search has found, once. If it has found nothing, it says so.
func (f *finder) update(c *ui.Context) (explain.Moment, bool) {
	ended := f.job
	if !ended.Ended() {
		return explain.Moment{}, false
	}
	f.job = nil
	switch err := ended.Failure(); {
	case errors.Is(err, explain.ErrNeverRuns) && f.backward:
		c.Toast(fmt.Sprintf("Line %d runs in no earlier turn.", f.line))
	case errors.Is(err, explain.ErrNeverRuns):
		c.Toast(fmt.Sprintf("Line %d runs in no later turn.", f.line))
	case err != nil:
		c.Fail(err)
	}
	return ended.State().moment, ended.Finished()
}

func shareOf(done, total int) float64 { return float64(done) / float64(max(total, 1)) }
