package app

import (
	"context"
	"fmt"
	"strconv"

	"regolith/engine"
	"regolith/engine/stats"
	"regolith/engine/versions"
	"regolith/engine/words"
	"regolith/render/arenas"
	"regolith/render/comparing"
	"regolith/render/results"
	"regolith/render/ui"
	"regolith/rover"
	"regolith/rover/lab"
	"regolith/sprites"
)

// labScreen plays rovers on many maps, and shows their scores as they come in.
type labScreen struct {
	workbench
	work      *results.Keeper[choices, lab.Table, lab.Trial]
	export    tableExport
	scroll    ui.Scroll
	sameScale bool
	cursor    int
	// comparison is nil unless its dialog is open.
	comparison *comparing.Dialog
}

func newLab(a *app) *labScreen {
	usual := choices{
		Plan:  engine.Plan{Arena: engine.Rover, Bots: []string{"sweeper", "champion"}, Map: rover.DefaultMap},
		Count: lab.DefaultRuns,
	}
	work := results.Open[choices, lab.Table, lab.Trial](a.home.Path("results", "lab"))
	return &labScreen{work: work, sameScale: true, workbench: workbench{
		form: newForm(a, "lab", menuOf(arenas.Rover(), a.home), usual), botsName: "Bots", leastBots: 1,
		countName: "Runs", mostCount: lab.MaxRuns, startLabel: "Start",
	}}
}

func (*labScreen) Title() string { return "Rover lab" }

func (s *labScreen) Close() {
	s.work.Close()
	s.export.close()
	s.comparison.Close()
}

func (s *labScreen) Frame(c *ui.Context, r ui.Rect) {
	c.SetTopic("lab.md")
	bar := c.TopBar(&r, s.app, s.Title())
	latest := s.work.Latest()
	if s.export.showButton(c, &bar, latest != nil && len(latest.Games) > 0) {
		s.export.formats = tableFormats(latest, fmt.Sprint("Rover lab, seed ", latest.Table.Seed), "scores", "runs")
	}
	s.showCompareButton(c, &bar)
	var table *lab.Table
	if latest != nil {
		table = &latest.Table
		showPlayed(c, bar, s.work, latest.Progress, "runs", table.Seed)
	}
	if s.show(c, r, s.work, func(r ui.Rect) { s.showResults(c, r, table) }) {
		s.start()
	}
	s.export.show(c, s.app.home)
	s.showComparison(c)
}

func (s *labScreen) start() {
	chosen := s.choices
	chosen.Plan = s.commit()
	options := lab.Options{Bots: chosen.Bots, Map: chosen.Map, Runs: chosen.Count, Seed: chosen.Seed, Settings: chosen.Settings}
	s.work.Start(chosen, func(ctx context.Context) (results.Series[lab.Table, lab.Trial], error) {
		runs, err := lab.New(ctx, options)
		if err == nil {
			runs.KeepVersions(versions.In(s.app.home))
		}
		return runs, err
	})
}

func (s *labScreen) showResults(c *ui.Context, r ui.Rect, table *lab.Table) {
	if err := s.work.Failure(); err != nil {
		problem(c, c.Panel(r), "The runs can't be played", err)
		return
	}
	if table == nil {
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
	if len(table.Rows) > 1 {
		foot := r.TakeBottom(2 * ui.Small.LineHeight())
		c.Toggle(
			foot.TakeRight(15*ui.Unit),
			ui.Button{Label: "Same scale", Tip: "Give every histogram the same axis", Key: "A"},
			&s.sameScale,
		)
		if table.Paired != nil {
			text := words.Printable(table.Paired.String())
			style := ui.Small.In(ui.Ink)
			foot = foot.Centred(foot.W, c.TextHeight(text, style, foot.W))
			c.Paragraph(&foot, text, style)
		}
	}
	n := float64(len(table.Rows))
	height := max((r.H-ui.Unit*(n-1))/n-0.1, 22*ui.Unit)
	c.Pane(r, &s.scroll, func(column *ui.Rect) {
		for i, row := range table.Rows {
			if i > 0 {
				column.CutTop(ui.Unit)
			}
			// The cards just out of sight are there for Tab to reach.
			if card := column.CutTop(height); card.Y < r.Bottom()+height && card.Bottom() > r.Y-height {
				s.showRow(c, c.Panel(card), table, row)
			}
		}
	})
}

func (s *labScreen) showRow(c *ui.Context, r ui.Rect, table *lab.Table, row lab.Row) {
	watch := func(seed uint64) { s.app.Watch(table.Plan(row.Bot, seed)) }
	head, name := r.TakeTop(ui.Control), words.Printable(row.Label)
	if row.Runs > 0 {
		bestButton := ui.Button{
			Label: "Best run",
			Tip:   fmt.Sprintf("Watch seed %d, which scored %d", row.BestSeed, row.Max),
			Icon:  ui.IconPlay,
		}
		if c.ButtonRight(&head, bestButton) {
			watch(row.BestSeed)
		}
		worstButton := ui.Button{
			Label: "Worst run",
			Tip:   fmt.Sprintf("Watch seed %d, which scored %d", row.WorstSeed, row.Min),
			Icon:  ui.IconPlay,
		}
		if c.ButtonRight(&head, worstButton) {
			watch(row.WorstSeed)
		}
	}
	c.Text(head, name, ui.Heading)
	message := trouble(row.Bot, row.Problem())
	if row.Runs == 0 {
		c.Paragraph(&r, message, ui.Mono.In(ui.Bad))
		return
	}
	showFootnote(c, &r, message, ui.Small.In(ui.Bad))
	if remark := row.Remark(); remark != "" {
		showFootnote(c, &r, name+" "+words.Printable(remark), ui.Small.In(ui.Ink))
	}

	figures := r.TakeTop(5 * ui.Unit)
	figure(c, figures.TakeLeft(6*ui.Unit), "Mean", fmt.Sprintf("%.1f", row.Mean))
	likely := figures.TakeLeft(13 * ui.Unit)
	figure(c, likely, "Likely range", stats.Span(row.Low, row.High, 1))
	c.Tip(likely, "The mean of endless runs is in this range 19 times in 20. It allows for rare disasters that have not come up yet.", "")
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
		low, high = table.Range()
	}
	// A narrow spread still gets bars of a usual width.
	const fewestBars = 24
	low = max(0, min(low, high-fewestBars+1))
	if bar, ok := s.showBars(c, r, name, row.Histogram(low, max(high, low+fewestBars-1), max(fewestBars, int(r.W/ui.Unit)))); ok {
		watch(bar.Seed)
	}
}

// showFootnote cuts up to two lines off the bottom of r for a text, unless that is empty.
func showFootnote(c *ui.Context, r *ui.Rect, text string, style ui.Style) {
	if text != "" {
		foot := r.TakeBottom(min(c.TextHeight(text, style, r.W), 2*style.LineHeight()))
		c.Paragraph(&foot, text, style)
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
