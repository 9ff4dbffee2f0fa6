package app

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"regolith/engine"
	"regolith/engine/words"
	"regolith/infsabot/matches"
	"regolith/infsabot/tournament"
	"regolith/render/arenas"
	"regolith/render/job"
	"regolith/render/results"
	"regolith/render/ui"
)

// usualMinutes is the time limit at first. A few bots finish long before it, and a class is ranked within it.
const usualMinutes = 15

// noTimeLimit stands for none in choices.Minutes, where 0 is a choice that was never made.
const noTimeLimit = -1

type tournamentResults = results.Results[choices, tournament.Table, tournament.Row]

// tournamentScreen plays a round robin, and shows its table as it fills.
type tournamentScreen struct {
	workbench
	work      *results.Keeper[choices, tournament.Table, tournament.Row]
	standings standingsView
	export    tableExport

	// forecast is of the choices that forecastOf words. It is out of date when that is empty.
	forecast   *job.Job[tournament.Forecast]
	forecastOf string
}

func newTournament(a *app) *tournamentScreen {
	// All the built-in bots would make the first table a long wait.
	fighters := []string{"soldier", "hunter", "renegade", "mimic", "spy", "veteran", "champion", "evolved"}
	usual := choices{Plan: engine.Plan{Arena: engine.Infsabot, Bots: fighters}, Count: tournament.DefaultMaps, Minutes: usualMinutes}
	s := &tournamentScreen{workbench: workbench{
		form: newForm(a, "tournament", menuOf(arenas.Infsabot(), a.home), usual), botsName: "Bots", leastBots: 2,
		countName: "Maps", mostCount: tournament.MaxMaps,
	}}
	s.work = results.Open[choices, tournament.Table, tournament.Row](a.home.Path("results", "tournament"))
	if last := s.work.Latest(); last != nil && !s.KeepSeed {
		s.Seed = last.Setup.Seed // On the same maps, only the matches of bots that have changed are played.
	}
	return s
}

func (*tournamentScreen) Title() string { return "Tournament" }

func (s *tournamentScreen) Close() {
	s.work.Close()
	s.forecast.Close()
	s.export.close()
}

func (s *tournamentScreen) resume() {
	s.workbench.resume()
	s.forecastOf = ""
}

func (s *tournamentScreen) Frame(c *ui.Context, r ui.Rect) {
	c.SetTopic("tournaments.md")
	bar := c.TopBar(&r, s.app, s.Title())
	latest := s.work.Latest()
	if s.export.showButton(c, &bar, latest != nil && len(latest.Games) > 0) {
		s.export.formats = tableFormats(latest, fmt.Sprint("Tournament, seed ", latest.Table.Seed), "standings", "matches")
	}
	if latest != nil {
		showPlayed(c, bar, s.work, latest.Progress, "matches", latest.Table.Seed)
	}
	s.startLabel = "Start"
	if s.continues(latest) {
		s.startLabel = "Continue"
	}
	if s.show(c, r, s.work, func(r ui.Rect) { s.showResults(c, r, latest) }) {
		s.start(latest)
	}
	s.export.show(c, s.app.home)
}

// continues reports whether the form still asks for a tournament that has matches left.
func (s *tournamentScreen) continues(latest *tournamentResults) bool {
	if latest == nil || latest.Table.Played == 0 || latest.Table.Played == latest.Table.Total {
		return false
	}
	now, then := s.options(s.choices), s.options(latest.Setup)
	now.Time, then.Time = 0, 0
	return fmt.Sprint(now) == fmt.Sprint(then)
}

func (s *tournamentScreen) options(chosen choices) tournament.Options {
	options := tournament.Options{
		Bots: slices.Clone(chosen.Bots), Maps: chosen.Count, Seed: chosen.Seed, Time: time.Duration(max(chosen.Minutes, 0)) * time.Minute,
		Terms: matches.Terms{Map: chosen.Map, Settings: maps.Clone(chosen.Settings), Cache: s.app.home.Cache()},
	}
	if slices.Contains(chosen.Bots, chosen.Focus) {
		options.Focus = chosen.Focus
	}
	return options
}

// nextOptions returns those of the form. A tournament that was stopped goes on for what was left of its time.
func (s *tournamentScreen) nextOptions(latest *tournamentResults) tournament.Options {
	options := s.options(s.choices)
	if s.continues(latest) && !latest.Finished && latest.Setup.Minutes == s.Minutes && latest.Progress.Allowed > 0 {
		options.Time = latest.Progress.Allowed
	}
	return options
}

func (s *tournamentScreen) start(latest *tournamentResults) {
	options, chosen := s.nextOptions(latest), s.choices
	chosen.Plan = s.commit()
	s.forecastOf = ""
	s.work.Start(chosen, func(ctx context.Context) (results.Series[tournament.Table, tournament.Row], error) {
		return tournament.NewUnhurried(ctx, options)
	})
}

func (s *tournamentScreen) showResults(c *ui.Context, r ui.Rect, latest *tournamentResults) {
	s.showSchedule(c, r.TakeTop(ui.Control), latest)
	r = c.Panel(r)
	switch {
	case s.work.Failure() != nil:
		problem(c, r, "The tournament can't be played", s.work.Failure())
	case latest == nil:
		placeholder(
			c,
			r,
			ui.IconTrophy,
			ui.Accent,
			"Which bot is strongest?",
			"The bots meet on the same maps, from both sides. The table fills as they play, and a click on a cell shows one of its matches.",
		)
	default:
		if plan := s.standings.show(c, r, &latest.Table); plan != nil {
			s.app.Watch(*plan)
		}
	}
}

// showSchedule shows who is to play whom and for how long, and what that comes to.
func (s *tournamentScreen) showSchedule(c *ui.Context, row ui.Rect, latest *tournamentResults) {
	pairs := []ui.Option{{Label: "All against all"}}
	for _, name := range words.Names(s.Bots) {
		pairs = append(pairs, ui.Option{Label: words.Printable(name) + " v the rest"})
	}
	focus := slices.Index(s.Bots, s.Focus) + 1
	if c.Dropdown(row.TakeLeft(21*ui.Unit), "Who plays", pairs, &focus) {
		s.Focus = slices.Concat([]string{""}, s.Bots)[focus]
	}

	minutes := []int{1, 5, usualMinutes, 45, 120, 480, noTimeLimit}
	limits := make([]ui.Option, len(minutes))
	for i, limit := range minutes {
		limits[i].Label = "Up to " + words.Duration(time.Duration(limit)*time.Minute)
		if limit == noTimeLimit {
			limits[i].Label = "No time limit"
		}
	}
	limit := slices.Index(minutes, s.Minutes)
	if c.Dropdown(row.TakeLeft(19*ui.Unit), "Time limit", limits, &limit) {
		s.Minutes = minutes[limit]
	}

	if s.work.Running() || len(s.Bots) < s.leastBots {
		return
	}
	if forecast := s.forecastFor(s.nextOptions(latest)); forecast != nil {
		text, style := forecast.String(), ui.Small.In(ui.Ink)
		// Two lines are a little higher than the row.
		row = row.Pad(ui.Unit/2, -ui.Unit/2)
		row = row.Centred(row.W, c.TextHeight(text, style, row.W))
		c.Paragraph(&row, text, style)
	}
}

// forecastFor returns what the options come to, or nil until that is known.
func (s *tournamentScreen) forecastFor(options tournament.Options) *tournament.Forecast {
	if wording := fmt.Sprint(options); wording != s.forecastOf {
		s.forecastOf = wording
		s.forecast.Stop()
		s.forecast = job.Compute(func(ctx context.Context) (tournament.Forecast, error) {
			select {
			case <-time.After(200 * time.Millisecond): // The bots aren't loaded anew for each digit that is typed.
			case <-ctx.Done():
				return tournament.Forecast{}, ctx.Err()
			}
			t, err := tournament.NewUnhurried(ctx, options)
			if err != nil {
				return tournament.Forecast{}, err
			}
			return t.Forecast(), nil
		})
	}
	return s.forecast.State()
}
