package app

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/infsabot/evolve"
	"regolith/render/arenas"
	"regolith/render/code"
	"regolith/render/job"
	"regolith/render/ui"
)

// evolveScreen breeds a strategy into the user's folder of bots.
type evolveScreen struct {
	workbench
	work    *job.Job[evolve.Report]
	options evolve.Options // Of work.
	// report is the last that work published, but for a new name.
	report, published *evolve.Report
	notices           chan string
	source            code.Listing
	sample            sampleMatch
	dialog            func(*ui.Context) ui.Answer
}

func newEvolve(a *app) *evolveScreen {
	// The seed is kept, so that tomorrow's Breed goes on from today's.
	usual := choices{
		Plan:     engine.Plan{Arena: engine.Infsabot, Bots: evolve.DefaultOpponents(), Seed: engine.RandomSeed()},
		KeepSeed: true, Count: int(evolve.DefaultTime.Minutes()),
	}
	return &evolveScreen{notices: make(chan string, 8), workbench: workbench{
		form: newForm(a, "evolve", menuOf(arenas.Infsabot(), a.home), usual), botsName: "Opponents", leastBots: 1,
		countName: "Minutes", mostCount: 7 * 24 * 60, startLabel: "Breed",
	}}
}

func (*evolveScreen) Title() string { return "Evolve" }

func (s *evolveScreen) Close() {
	s.work.Close()
	s.sample.close()
}

func (s *evolveScreen) Frame(c *ui.Context, r ui.Rect) {
	c.SetTopic("evolution.md")
	select {
	case notice := <-s.notices:
		c.Toast(notice)
	default:
	}
	s.catchUp()
	bar := c.TopBar(&r, s.app, s.Title())
	if s.report != nil {
		used := min(s.report.Elapsed, s.options.Time)
		if len(s.report.Trials) > 0 {
			used = s.options.Time // Elapsed leaves out the generation that the time ran out in.
		}
		showProgress(c, bar, s.work, minutes(used)+" of "+minutes(s.options.Time), used.Seconds()/s.options.Time.Seconds())
	}
	if s.show(c, r, s.work, func(r ui.Rect) { s.showResults(c, r) }) {
		s.start()
	}
	if s.dialog != nil && s.dialog(c) != ui.Undecided {
		s.dialog = nil
	}
}

// catchUp takes the work's latest report. The list of opponents has the result in it, so it follows that one's name.
func (s *evolveScreen) catchUp() {
	latest := s.work.State()
	if latest == nil || latest == s.published {
		return
	}
	before := s.report
	s.published = latest
	s.report = latest
	if before == nil {
		s.refresh()
	} else if before.Out != latest.Out {
		s.followRename(before.Out, latest.Out)
	}
}

func (s *evolveScreen) followRename(from, to string) {
	if i := slices.Index(s.Bots, from); i >= 0 {
		s.Bots[i] = to
	}
	s.refresh()
}

func minutes(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", int(d.Minutes()), int(d.Seconds())%60)
}

func (s *evolveScreen) start() {
	plan := s.commit()
	slices.Sort(plan.Bots)
	s.options = evolve.Options{
		Against: plan.Bots, Map: plan.Map, Settings: plan.Settings, Seed: plan.Seed, Time: time.Duration(s.Count) * time.Minute,
	}
	s.report = nil
	s.sample.close()
	s.sample = sampleMatch{}
	s.breed()
}

func (s *evolveScreen) breed() {
	options := s.options
	folder := s.bots.folder
	s.work = job.Start(func(ctx context.Context, publish func(evolve.Report)) error {
		options.Progress = func(p evolve.Progress) { publish(evolve.Report{Progress: p}) }
		report, err := breed(ctx, folder, options, func(notice string) {
			select {
			case s.notices <- notice:
			case <-ctx.Done():
			}
		})
		if err == nil {
			publish(report)
		}
		return err
	})
}

// rename gives the result another name. Breeding must pause for that, and goes on from its checkpoint.
func (s *evolveScreen) rename(name string) error {
	if s.work.Running() {
		s.work.Close()
		defer s.breed()
	}
	s.catchUp()
	renamed := *s.report
	out, err := renameBred(renamed.Out, name)
	if err != nil {
		return err
	}
	s.followRename(renamed.Out, out)
	renamed.Out = out
	s.report = &renamed
	return nil
}

// watch plays a copy of the best, since the viewer would begin again each time the file itself improved.
func (s *evolveScreen) watch(c *ui.Context, opponent string) {
	path := s.app.home.Path("copies", filepath.Base(s.report.Out))
	if err := files.Write(path, []byte(s.report.Best)); err != nil {
		c.Fail(err)
		return
	}
	s.app.Watch(engine.Plan{
		Arena:    engine.Infsabot,
		Bots:     []string{path, opponent},
		Map:      cmp.Or(s.options.Map, "scatter"),
		Settings: s.options.Settings,
		Seed:     engine.RandomSeed(),
	})
}
