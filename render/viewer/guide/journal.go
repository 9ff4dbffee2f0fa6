package guide

import (
	"context"
	"os"
	"slices"

	"regolith/engine/files"
	"regolith/engine/mission"
	"regolith/render/job"
	"regolith/render/ui"
)

// journal keeps the player's record of a mission, and saves each change without holding up a frame.
type journal struct {
	progress mission.Progress
	mission  *mission.Mission
	record   mission.Record
	// saves each give the path of a damaged record that was set aside, if one was.
	saves []*job.Job[string]
	// news and failures wait to be told.
	news     []string
	failures []error
}

func openJournal(home files.Home, m *mission.Mission) journal {
	progress := mission.ProgressIn(home)
	return journal{progress: progress, mission: m, record: progress.Of(m)}
}

// add saves the whole record, so that one save makes good any that failed.
func (j *journal) add(news mission.Record) {
	record := j.record.With(j.mission, news)
	if record == j.record {
		return
	}
	j.record = record
	progress, m := j.progress, j.mission
	j.saves = append(j.saves, job.Compute(func(context.Context) (string, error) { return progress.Add(m, record) }))
}

func (j *journal) report(c *ui.Context) {
	j.saves = slices.DeleteFunc(j.saves, func(save *job.Job[string]) bool {
		switch {
		case !save.Ended():
			return false
		case save.Failure() != nil:
			c.Fail(save.Failure())
		case *save.State() != "":
			c.ToastFile("Your record of this mission was damaged, and has been put aside.", *save.State())
		}
		return true
	})
	for _, news := range j.news {
		c.Status(news)
	}
	for _, failure := range j.failures {
		c.Fail(failure)
	}
	j.news = nil
	j.failures = nil
}

func (j *journal) close() {
	for _, save := range j.saves {
		save.Close()
	}
}

// codeToCarry returns the last of some missions in which the player has code of this mission's language, or nil.
func (j *journal) codeToCarry(earlier []*mission.Mission) *mission.Mission {
	for _, m := range slices.Backward(earlier) {
		if m.Arena != j.mission.Arena || files.Ext(m.Start.Path) != files.Ext(j.mission.Start.Path) {
			continue
		}
		if _, err := os.Stat(j.progress.CodePath(m)); err == nil {
			return m
		}
	}
	return nil
}
