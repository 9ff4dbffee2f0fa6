package app

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"gonum.org/v1/gonum/stat"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/infsabot/evolve"
	"regolith/infsabot/strategy"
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
	notices chan string
	source  code.Listing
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

func (s *evolveScreen) Close() { s.work.Close() }

func (s *evolveScreen) Frame(c *ui.Context, r ui.Rect) {
	c.SetTopic("evolution.md")
	select {
	case notice := <-s.notices:
		c.Toast(notice)
	default:
	}
	bar := c.TopBar(&r, s.app, s.Title())
	report := s.work.State()
	if report != nil {
		used := min(report.Elapsed, s.options.Time)
		if len(report.Trials) > 0 {
			used = s.options.Time // Elapsed leaves out the generation that the time ran out in.
		}
		showProgress(c, bar, s.work, minutes(used)+" of "+minutes(s.options.Time), used.Seconds()/s.options.Time.Seconds())
	}
	if s.show(c, r, s.work, func(r ui.Rect) { s.showResults(c, r, report) }) {
		s.start()
	}
}

func minutes(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", int(d.Minutes()), int(d.Seconds())%60)
}

func (s *evolveScreen) start() {
	plan := s.commit()
	slices.Sort(plan.Bots)
	s.options = evolve.Options{
		Out:     filepath.Join(s.bots.folder, "bred"+strategy.Ext),
		Against: plan.Bots, Map: plan.Map, Settings: plan.Settings, Seed: plan.Seed, Time: time.Duration(s.Count) * time.Minute,
	}
	options := s.options
	s.work = job.Start(func(ctx context.Context, publish func(evolve.Report)) error {
		options.Progress = func(p evolve.Progress) { publish(evolve.Report{Progress: p}) }
		options.Notice = func(notice string) {
			select {
			case s.notices <- notice:
			case <-ctx.Done():
			}
		}
		report, err := breed(ctx, options)
		if err == nil {
			publish(report)
		}
		return err
	})
}

func (s *evolveScreen) showResults(c *ui.Context, r ui.Rect, report *evolve.Report) {
	switch {
	case s.work.Failure() != nil:
		problem(c, c.Panel(r), "The evolution can't go on", s.work.Failure())
	case report == nil && s.work.Running():
		placeholder(
			c,
			c.Panel(r),
			ui.IconEvolve,
			ui.Muted,
			"The first generation is playing",
			"Its strategies are random trees, and most will starve.",
		)
	case report == nil:
		placeholder(c, c.Panel(r), ui.IconEvolve, ui.Accent, "Breed a strategy from nothing",
			"Random strategies play real matches, and the best have offspring. The winner is kept among your bots. "+
				"Stop whenever you like: with the same choices, it goes on from where it was.")
	default:
		s.showFitness(c, c.Panel(r.CutTop(r.H*0.48)), report)
		r.CutTop(margin)
		s.showBest(c, c.Panel(r), report)
	}
}

func (s *evolveScreen) showFitness(c *ui.Context, r ui.Rect, report *evolve.Report) {
	c.Note("generation", strconv.Itoa(report.Generation))
	row := r.TakeTop(5 * ui.Unit)
	figure(c, row.TakeLeft(11*ui.Unit), "Generation", words.Number(report.Generation))
	figure(c, row.TakeLeft(11*ui.Unit), "Matches", words.Number(report.Matches))
	figure(c, row.TakeLeft(11*ui.Unit), "Size", words.Count(report.Nodes, "part"))
	figure(c, row, "Stage", report.Stage)
	c.Chart(r, ui.Chart{
		Label:  "Fitness by generation; 0.5 is level with the opponents",
		XName:  "Generation",
		Span:   10,
		Cursor: -1,
		Marks:  []float64{0.5, 1},
		Lines:  []ui.Line{ui.Values("best", ui.Fade(ui.Muted, 0.8), report.History), trend(report.History)},
	})
}

// trend returns the mean of the last few values, since each generation plays on other maps.
func trend(values []float64) ui.Line {
	const window = 10
	return ui.Line{Name: "trend", Colour: ui.Accent, Len: len(values), At: func(i int) float64 {
		return stat.Mean(values[max(0, i+1-window):i+1], nil)
	}}
}

func (s *evolveScreen) showBest(c *ui.Context, r ui.Rect, report *evolve.Report) {
	head := r.TakeTop(ui.Control)
	opponent := s.options.Against[len(s.options.Against)-1]
	if c.ButtonRight(&head, ui.Button{Label: "Watch it play", Tip: "Watch it play " + words.Name(opponent), Icon: ui.IconPlay, Key: "W"}) {
		s.watch(c, report.Progress, opponent)
	}
	c.Text(head.TakeLeft(c.Measure("Best so far", ui.Strong)), "Best so far", ui.Strong)
	c.Text(head, "Among your bots as "+words.Base(report.Out), ui.Small)
	c.Tip(head, report.Out, "")
	for _, trial := range report.Trials[:min(len(report.Trials), 4)] {
		c.Text(r.CutBottom(2.5*ui.Unit), "On unseen maps: "+words.Printable(trial.String()), ui.Small.In(ui.Ink))
	}
	s.source.Show(c, r, "Source", ".strategy", report.Best)
}

// watch plays a copy of the best, since the viewer would begin again each time the file itself improved.
func (s *evolveScreen) watch(c *ui.Context, progress evolve.Progress, opponent string) {
	path := s.app.home.Path("copies", filepath.Base(progress.Out))
	if err := files.Write(path, []byte(progress.Best)); err != nil {
		c.Fail(err)
		return
	}
	plan := engine.Plan{
		Arena:    engine.Infsabot,
		Bots:     []string{path, opponent},
		Map:      s.options.Map,
		Settings: s.options.Settings,
		Seed:     engine.RandomSeed(),
	}
	if plan.Map == "" {
		plan.Map = "scatter"
	}
	s.app.Watch(plan)
}
