package viewer

import (
	"context"
	"sync"

	"regolith/render/ui"
)

// A sequel is what follows a job, on the goroutine of the frames.
type sequel func(*ui.Context)

// jobs runs whatever may be too slow for a frame.
type jobs struct {
	// ctx ends when the viewer closes.
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup

	mu      sync.Mutex
	sequels []sequel
}

func newJobs() *jobs {
	j := new(jobs)
	j.ctx, j.cancel = context.WithCancel(context.Background())
	return j
}

// run calls work on a goroutine of its own, and its sequel in a later frame.
func (j *jobs) run(work func() sequel) {
	j.running.Go(func() {
		then := work()
		j.mu.Lock()
		defer j.mu.Unlock()
		j.sequels = append(j.sequels, then)
	})
}

// collect calls the sequels of the jobs that have finished.
func (j *jobs) collect(c *ui.Context) {
	j.mu.Lock()
	sequels := j.sequels
	j.sequels = nil
	j.mu.Unlock()
	for _, then := range sequels {
		then(c)
	}
}

// close cancels the jobs and waits for them.
func (j *jobs) close() {
	j.cancel()
	j.running.Wait()
}
