package app

import (
	"context"
	"slices"
	"strings"

	"regolith/engine"
	"regolith/engine/catalogue"
	"regolith/infsabot/matches"
	"regolith/infsabot/tournament"
	"regolith/render/arenas"
	"regolith/render/job"
	"regolith/render/ui"
)

// tournamentScreen plays a round robin, and shows its table as it fills.
type tournamentScreen struct {
	workbench
	work   *job.Job[tournament.Table]
	scroll ui.Scroll
	first  int // The first opponent that has a column, when they don't all fit.
}

func newTournament(a *app) *tournamentScreen {
	names := catalogue.Names(arenas.Infsabot().Bots.Builtins)
	// The first few built-in bots can't fight, and would only lengthen the wait.
	fighters := names[max(0, slices.Index(names, "soldier")):]
	usual := choices{Plan: engine.Plan{Arena: engine.Infsabot, Bots: fighters}, Count: tournament.DefaultMaps}
	return &tournamentScreen{workbench: workbench{
		form: newForm(a, "tournament", menuOf(arenas.Infsabot(), a.home), usual), botsName: "Bots", leastBots: 2,
		countName: "Maps", mostCount: tournament.MaxMaps, startLabel: "Start",
	}}
}

func (*tournamentScreen) Title() string { return "Tournament" }

func (s *tournamentScreen) Close() { s.work.Close() }

func (s *tournamentScreen) Frame(c *ui.Context, r ui.Rect) {
	bar := c.TopBar(&r, s.app, s.Title())
	table := s.work.State()
	if table != nil {
		showPlayed(c, bar, s.work, table.Played, table.Total, "matches", table.Seed)
	}
	if s.show(c, r, s.work, func(r ui.Rect) { s.showResults(c, c.Panel(r), table) }) {
		s.start()
	}
}

func (s *tournamentScreen) start() {
	plan := s.commit()
	options := tournament.Options{
		Bots:  plan.Bots,
		Maps:  s.Count,
		Seed:  plan.Seed,
		Terms: matches.Terms{Map: plan.Map, Settings: plan.Settings},
	}
	s.work = job.Start(func(ctx context.Context, publish func(tournament.Table)) error {
		t, err := tournament.New(ctx, options)
		if err != nil {
			return err
		}
		return job.Publishing(func() { publish(t.Table()) }, func() error { return t.Run(ctx, nil) })
	})
}

func (s *tournamentScreen) showResults(c *ui.Context, r ui.Rect, table *tournament.Table) {
	if err := s.work.Failure(); err != nil {
		problem(c, r, "The tournament can't be played", err)
		return
	}
	if table == nil {
		placeholder(
			c,
			r,
			ui.IconTrophy,
			ui.Accent,
			"Which bot is strongest?",
			"Every bot meets every other on the same maps, from both sides. The table fills as they play, and a click on a cell shows one of its matches.",
		)
		return
	}
	c.Text(
		r.TakeBottom(ui.Small.LineHeight()),
		"A cell is the share of the points that its row took from its column. Click it to watch one of their matches.",
		ui.Small,
	)
	n := len(table.Standings)
	g := newGrid(c, r, table.Standings)
	if g.columns < n {
		row := r.TakeBottom(3 * ui.Unit)
		c.Text(row.TakeLeft(g.lead-ui.Unit), "More opponents", ui.Small.Right())
		c.Slider(row, "First opponent", &s.first, 0, n-g.columns)
	}
	s.first = min(s.first, n-g.columns)
	s.showHeadings(c, r.CutTop(ui.Control), g, table)
	c.Pane(r, &s.scroll, func(column *ui.Rect) {
		for i := range table.Standings {
			if row := column.CutTop(g.height); row.Y < r.Bottom()+g.height && row.Bottom() > r.Y-g.height {
				s.showStanding(c, row, g, table, i)
			}
		}
		column.CutTop(ui.Unit)
		for _, standing := range table.Standings {
			if problems := standing.Problems(); len(problems) > 0 {
				c.Paragraph(column, trouble(standing.Bot, standing.Label+" "+strings.Join(problems, "; ")), ui.Mono.Sized(12).In(ui.Bad))
			}
		}
	})
}
