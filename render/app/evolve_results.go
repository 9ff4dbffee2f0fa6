package app

import (
	"errors"
	"strconv"

	"gonum.org/v1/gonum/stat"

	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/infsabot/evolve"
	"regolith/infsabot/strategy"
	"regolith/render/ui"
)

func (s *evolveScreen) showResults(c *ui.Context, r ui.Rect) {
	switch {
	case s.work.Failure() != nil:
		message := s.work.Failure().Error()
		for _, bot := range s.options.Against {
			message = trouble(bot, message)
		}
		problem(c, c.Panel(r), "The evolution can't go on", errors.New(message))
	case s.report == nil && s.work.Running():
		placeholder(c, c.Panel(r), ui.IconEvolve, ui.Muted, "The first generation is playing",
			"Its strategies are made at random, and most will starve.")
	case s.report == nil:
		placeholder(c, c.Panel(r), ui.IconEvolve, ui.Accent, "Breed a strategy from nothing",
			"Random strategies play real matches, and the best have offspring. The winner is kept among your bots. "+
				"Stop whenever you like: with the same choices, it goes on from where it was.")
	default:
		top := r.CutTop(r.H * 0.58)
		r.CutTop(margin)
		board := top.CutRight(min(top.H-sampleCaption, top.W*0.44))
		top.CutRight(margin)
		showFitness(c, c.Panel(top), s.report)
		s.sample.show(c, c.Panel(board), s.options, s.report.Progress, s.app.preferences.Settings.Calm)
		s.showBest(c, c.Panel(r))
	}
}

func showFitness(c *ui.Context, r ui.Rect, report *evolve.Report) {
	c.Note("generation", strconv.Itoa(report.Generation))
	row := r.TakeTop(5 * ui.Unit)
	figure(c, row.TakeLeft(9*ui.Unit), "Generation", words.Number(report.Generation))
	figure(c, row.TakeLeft(10*ui.Unit), "Matches", words.Number(report.Matches))
	figure(c, row, "Stage", words.Capital(report.Stage))
	c.Chart(r, ui.Chart{
		Label:  "Fitness; 0.5 is level",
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

func (s *evolveScreen) showBest(c *ui.Context, r ui.Rect) {
	const mostTrials = 3
	report := s.report
	head := r.TakeTop(ui.Control)
	opponent := s.options.Against[len(s.options.Against)-1]
	watchButton := ui.Button{
		Label: "Watch it play",
		Tip:   "Watch a whole match against " + words.Name(opponent),
		Icon:  ui.IconPlay,
		Key:   "W",
	}
	if c.ButtonRight(&head, watchButton) {
		s.watch(c, opponent)
	}
	if c.ButtonRight(&head, ui.Button{Label: "Rename", Tip: "Give it another name", Icon: ui.IconBrush, Key: "F2"}) {
		s.dialog = renameDialog("Rename the strategy", files.Stem(report.Out), s.rename)
	}
	name := words.Printable(files.Stem(report.Out))
	style := ui.Heading.Sized(16)
	c.Text(head.TakeLeft(min(c.Measure(name, style), head.W*0.6)), name, style)
	c.Text(head, "Best so far, among your bots", ui.Small)
	if len(report.Trials) > 0 {
		c.Text(r.CutTop(2.5*ui.Unit), traitOf(report.Trials).evidence, ui.Small.In(ui.Ink))
		for _, trial := range report.Trials[:min(len(report.Trials), mostTrials)] {
			trial.Opponent = words.Name(trial.Opponent)
			c.Text(r.CutTop(2.5*ui.Unit), "On unseen maps: "+trial.String(), ui.Small.In(ui.Ink))
		}
		r.CutTop(ui.Unit / 2)
	}
	s.source.Show(c, r, "Source", strategy.Ext, report.Best)
}
