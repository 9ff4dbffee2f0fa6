package app

import (
	"context"
	"fmt"
	"strconv"

	"regolith/engine"
	"regolith/engine/stats"
	"regolith/engine/words"
	"regolith/render/arenas"
	"regolith/render/job"
	"regolith/render/ui"
	"regolith/rover"
	"regolith/rover/lab"
	"regolith/sprites"
)

// labScreen plays rovers on many maps, and shows their scores as they come in.
type labScreen struct {
	workbench
	work      *job.Job[labState]
	scroll    ui.Scroll
	sameScale bool
	cursor    int
}

type labState struct {
	lab.Table
	lab *lab.Lab
}

func newLab(a *app) *labScreen {
	usual := choices{
		Plan:  engine.Plan{Arena: engine.Rover, Bots: []string{"sweeper", "champion"}, Map: rover.DefaultMap},
		Count: lab.DefaultRuns,
	}
	return &labScreen{sameScale: true, workbench: workbench{
		form: newForm(a, "lab", menuOf(arenas.Rover(), a.home), usual), botsName: "Bots", leastBots: 1,
		countName: "Runs", mostCount: lab.MaxRuns, startLabel: "Start",
	}}
}

func (*labScreen) Title() string { return "Rover lab" }

func (s *labScreen) Close() { s.work.Close() }

func (s *labScreen) Frame(c *ui.Context, r ui.Rect) {
	bar := c.TopBar(&r, s.app, s.Title())
	state := s.work.State()
	if state != nil {
		showPlayed(c, bar, s.work, state.Played, state.Total, "runs", state.Seed)
	}
	if s.show(c, r, s.work, func(r ui.Rect) { s.showResults(c, r, state) }) {
		s.start()
	}
}

func (s *labScreen) start() {
	plan := s.commit()
	options := lab.Options{Bots: plan.Bots, Map: plan.Map, Runs: s.Count, Seed: plan.Seed, Settings: plan.Settings}
	s.work = job.Start(func(ctx context.Context, publish func(labState)) error {
		l, err := lab.New(ctx, options)
		if err != nil {
			return err
		}
		return job.Publishing(func() { publish(labState{Table: l.Table(), lab: l}) }, func() error { return l.Run(ctx, nil) })
	})
}

func (s *labScreen) showResults(c *ui.Context, r ui.Rect, state *labState) {
	if err := s.work.Failure(); err != nil {
		problem(c, c.Panel(r), "The runs can't be played", err)
		return
	}
	if state == nil {
		placeholder(
			c,
			c.Panel(r),
			ui.IconFlask,
			ui.Accent,
			"How good is a rover, really?",
			"Each bot drives on the same maps, and its scores pile up here. Click a bar, or the worst run, to watch what happened. A perfect run transmits 427.",
		)
		return
	}
	if len(state.Rows) > 1 {
		foot := r.TakeBottom(2 * ui.Small.LineHeight())
		c.Toggle(
			foot.TakeRight(15*ui.Unit),
			ui.Button{Label: "Same scale", Tip: "Give every histogram the same axis", Key: "A"},
			&s.sameScale,
		)
		if state.Paired != nil {
			text := words.Printable(state.Paired.String())
			style := ui.Small.In(ui.Ink)
			foot = foot.Centred(foot.W, c.TextHeight(text, style, foot.W))
			c.Paragraph(&foot, text, style)
		}
	}
	n := float64(len(state.Rows))
	height := max((r.H-ui.Unit*(n-1))/n-0.1, 22*ui.Unit)
	c.Pane(r, &s.scroll, func(column *ui.Rect) {
		for i, row := range state.Rows {
			if i > 0 {
				column.CutTop(ui.Unit)
			}
			// The cards just out of sight are there for Tab to reach.
			if card := column.CutTop(height); card.Y < r.Bottom()+height && card.Bottom() > r.Y-height {
				s.showRow(c, c.Panel(card), state, row)
			}
		}
	})
}

func (s *labScreen) showRow(c *ui.Context, r ui.Rect, state *labState, row lab.Row) {
	watch := func(seed uint64) { s.app.Watch(state.Plan(row.Bot, seed)) }
	head, name := r.TakeTop(ui.Control), words.Printable(row.Label)
	if row.Runs > 0 {
		if c.ButtonRight(
			&head,
			ui.Button{Label: "Best run", Tip: fmt.Sprintf("Watch seed %d, which scored %d", row.BestSeed, row.Max), Icon: ui.IconPlay},
		) {
			watch(row.BestSeed)
		}
		if c.ButtonRight(
			&head,
			ui.Button{Label: "Worst run", Tip: fmt.Sprintf("Watch seed %d, which scored %d", row.WorstSeed, row.Min), Icon: ui.IconPlay},
		) {
			watch(row.WorstSeed)
		}
	}
	c.Text(head, name, ui.Heading)
	message := trouble(row.Bot, row.Problem())
	if row.Runs == 0 {
		c.Paragraph(&r, message, ui.Mono.In(ui.Bad))
		return
	}
	if style := ui.Small.In(ui.Bad); message != "" {
		foot := r.TakeBottom(min(c.TextHeight(message, style, r.W), 2*style.LineHeight()))
		c.Paragraph(&foot, message, style)
	}

	figures := r.TakeTop(5 * ui.Unit)
	figure(c, figures.TakeLeft(14*ui.Unit), "Mean", fmt.Sprintf("%.1f  %s", row.Mean, stats.Span(row.Low, row.High, 1)))
	rest := [][2]string{
		{
			"Spread",
			fmt.Sprintf("%.1f", row.SD),
		},
		{"Worst", strconv.Itoa(row.Min)},
		{"Median", fmt.Sprint(row.Median)},
		{"Best", strconv.Itoa(row.Max)},
		{
			fmt.Sprint("≥ ", rover.MarkPass),
			words.Percent(row.SharePass, 1),
		},
		{fmt.Sprint("≥ ", rover.MarkGood), words.Percent(row.ShareGood, 1)},
		{"Faults", words.Number(row.Faults)},
	}
	for i, f := range rest {
		figure(c, figures.Column(i, len(rest), ui.Unit), f[0], f[1])
	}

	low, high := row.Min, row.Max
	if s.sameScale {
		low, high = state.Range()
	}
	// A narrow spread still gets bars of a usual width.
	const fewestBars = 24
	low = max(0, min(low, high-fewestBars+1))
	if bar, ok := s.showBars(c, r, name, row.Histogram(low, max(high, low+fewestBars-1), max(fewestBars, int(r.W/ui.Unit)))); ok {
		watch(bar.Seed)
	}
}

// showBars shows a histogram over its axis, and returns the bar that the user picks.
func (s *labScreen) showBars(c *ui.Context, r ui.Rect, name string, bars []lab.Bar) (lab.Bar, bool) {
	axis := r.CutBottom(2.25 * ui.Unit)
	counts, free := make([]int, len(bars)), axis.X-ui.Unit
	for i, bar := range bars {
		counts[i] = bar.Count
		score := strconv.Itoa(bar.Low)
		width := c.Measure(score, ui.Small)
		if x := axis.Column(i, len(bars), 0).Middle().X - width/2; x >= free && x+width <= axis.Right()+ui.Unit {
			c.Text(ui.Rect{X: x, Y: axis.Y + 2, W: width, H: axis.H}, score, ui.Small)
			free = x + 7*ui.Unit
		}
	}
	i, picked := c.Histogram(
		r,
		ui.Histogram{Label: name + "'s scores", Counts: counts, Colour: sprites.Ore.Opaque(), Tip: func(i int) string {
			scores := strconv.Itoa(bars[i].Low)
			if bars[i].High > bars[i].Low {
				scores += fmt.Sprint(" to ", bars[i].High)
			}
			return fmt.Sprintf("%s scored %s\nClick to watch seed %d", words.Count(bars[i].Count, "run"), scores, bars[i].Seed)
		}},
		&s.cursor,
	)
	if !picked {
		return lab.Bar{}, false
	}
	return bars[i], true
}
