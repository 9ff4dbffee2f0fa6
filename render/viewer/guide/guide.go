// Package guide plays a mission in the viewer: its briefing, its goals as they are met, its hints and its result.
package guide

import (
	"cmp"
	"slices"
	"time"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/mission"
	"regolith/engine/words"
	"regolith/render/prose"
	"regolith/render/ui"
	"regolith/render/viewer"
	"regolith/render/viewer/workshop"
	"regolith/rover/record"
)

// Options says which mission is played, and what surrounds it.
type Options struct {
	Mission *mission.Mission
	// Earlier lists the missions that code may be carried forward from, the nearest last.
	Earlier []*mission.Mission
	// Next is the mission that follows, or nil. Open leaves this mission for another.
	Next *mission.Mission
	Open func(*mission.Mission)

	Parts    viewer.Parts
	Workshop workshop.Options
}

// guide implements viewer.Guide.
type guide struct {
	Options
	host    *viewer.Host
	pupil   workshop.Pupil
	journal journal
	maps    *maps
	attempt attempt
	panel   panel
	breeder breeder

	briefing, lesson prose.Text
	hints            []prose.Text
	// carried is the nearest earlier mission in which the player has code, or nil.
	carried *mission.Mission
	// speed is what the guide last set. Once the player has chosen another, that stays.
	speed int
}

// New returns the screen of a mission.
func New(app ui.App, options Options) (*viewer.Viewer, error) {
	m := options.Mission
	g := &guide{Options: options, maps: newMaps(m), briefing: prose.Parse(m.Briefing), lesson: prose.Parse(m.Lesson)}
	for _, hint := range m.Hints {
		g.hints = append(g.hints, prose.Parse(hint))
	}
	g.journal = openJournal(app.Home(), m)
	plan := engine.Plan{Arena: m.Arena.Name, Bots: []string{record.HandName}, Seed: m.Rounds()[0].Seed}
	if !m.ByHand {
		if err := g.journal.progress.EnsureCode(m); err != nil {
			return nil, err
		}
		plan.Bots[0] = g.journal.progress.CodePath(m)
		g.carried = g.journal.codeToCarry(options.Earlier)
	}
	if m.Opponent != "" {
		plan.Bots = append(plan.Bots, words.Name(m.Opponent))
	}
	screen := viewer.New(app, g.parts())
	g.journal.add(mission.Record{Opened: time.Now()})
	screen.Session().Play(plan)
	return screen, nil
}

func (g *guide) parts() viewer.Parts {
	parts, options := g.Parts, g.Workshop
	options.Lesson = g.codeCommands
	parts.Games.Start = g.maps.start
	parts.Tools = []func(*viewer.Host) viewer.Tool{func(host *viewer.Host) viewer.Tool {
		tool := workshop.New(host, options)
		g.pupil = tool.Pupil()
		return tool
	}}
	parts.NewGuide = func(host *viewer.Host) viewer.Guide {
		g.host = host
		g.speed = host.Head.Speed
		g.panel = panel{guide: g, page: briefingPage}
		g.attempt = attempt{guide: g}
		g.breeder = breeder{guide: g}
		return g
	}
	return parts
}

func (g *guide) Title() string { return words.Printable(g.Mission.Title) }

// Topic is the page on how to play, unless the mission names another.
func (g *guide) Topic() string { return cmp.Or(g.Mission.Manual, string(g.Mission.Arena.Name)) }

func (g *guide) Update(c *ui.Context) {
	g.attempt.update(c)
	g.breeder.update(c)
	g.journal.report(c)
}

func (g *guide) Close() {
	g.attempt.close()
	g.breeder.work.Close()
	g.journal.close()
}

// Play runs code that has changed, since nobody wants to see the old code play again.
func (g *guide) Play(usual viewer.Command) viewer.Command {
	if g.pupil.Unrun() && !g.host.Head.Playing {
		usual.Do = g.pupil.Run
	}
	return usual
}

// pace lets a game of any length take a few seconds.
func (g *guide) pace(turns int) {
	const seconds, slowest = 8, 2
	if head := &g.host.Head; head.Speed == g.speed {
		g.speed = max(viewer.SpeedFor(turns, seconds), slowest)
		head.Speed = g.speed
	}
}

func (g *guide) Commands() viewer.Group {
	commands := []viewer.Command{
		{Label: "Briefing", Key: "Ctrl+B", Do: func() { g.panel.open(briefingPage) }}, g.hintCommand(), g.nextCommand(),
	}
	return viewer.Group{Name: "Mission", Commands: commands}
}

func (g *guide) hintCommand() viewer.Command {
	seen := min(g.journal.record.Hints, len(g.hints))
	hint := viewer.Command{
		Label: "Show a hint", Icon: iconHint, Key: "Ctrl+J", Tip: "Hints cost no stars", Disabled: seen == len(g.hints),
		Do: func() {
			g.journal.add(mission.Record{Hints: seen + 1})
			g.panel.open(hintsPage)
		},
	}
	if seen > 0 {
		hint.Label = "Another hint"
	}
	return hint
}

func (g *guide) nextCommand() viewer.Command {
	if g.Next == nil {
		return viewer.Command{Label: "Back to the map", Icon: ui.IconMap, Key: "Ctrl+N", Do: g.host.App.Back}
	}
	return viewer.Command{
		Label: "Next mission", Icon: ui.IconNext, Key: "Ctrl+N", Tip: "Next: " + words.Printable(g.Next.Title),
		Do: func() { g.Open(g.Next) },
	}
}

// codeCommands returns the buttons that stand over the editor.
func (g *guide) codeCommands() []viewer.Command {
	replace := func(text, news string) {
		g.pupil.Replace(text)
		g.journal.news = append(g.journal.news, news)
	}
	commands := []viewer.Command{{
		Label: "Start again", Icon: ui.IconRestart, Tip: "Start again, from the mission's starting code",
		Do: func() { replace(g.Mission.Start.Text, "This is the starting code. Undo brings yours back") },
	}}
	if g.carried == nil {
		return commands
	}
	from := "“" + words.Printable(g.carried.Title) + "”"
	return append(
		commands,
		viewer.Command{Label: "Bring my last code", Icon: iconCarry, Tip: "Bring in your code from " + from, Do: func() {
			source, err := files.ReadSource(g.journal.progress.CodePath(g.carried))
			if err != nil {
				g.journal.failures = append(g.journal.failures, err)
				return
			}
			replace(source.Text, "This is your code from "+from+". Undo takes it back")
		}},
	)
}

func (g *guide) ShowBar(c *ui.Context, bar ui.Rect) {
	if g.attempt.starsShown > 0 {
		next := g.nextCommand()
		g.host.ShowButton(c, bar.TakeRight(c.ButtonWidth(next.Button(ui.Quiet))), next, ui.Quiet)
	}
	if options := g.maps.options(); len(options) > 1 {
		chosen := g.maps.placeOf(g.host.Session.Plan.Seed)
		if c.Dropdown(bar.TakeRight(17*ui.Unit), "Map", options, &chosen) {
			g.host.Choose(func() { g.attempt.playOn(g.maps.choose(chosen), nil) })
		}
	}
	c.Stars(bar.TakeLeft(7.5*ui.Unit).Centred(7.5*ui.Unit, 2.5*ui.Unit), g.attempt.starsShown, mission.MaxStars)
	c.Text(bar, words.Printable(g.Mission.Teaches), ui.Body.In(ui.Muted))
}

func (g *guide) ShowBeside(c *ui.Context, r *ui.Rect, pages []viewer.Page) {
	g.panel.show(c, r, slices.Clone(pages))
}

const (
	iconHint  ui.Icon = "A 12 9.5 6.5 130 410; L 8 14.5 9.5 17.5 14.5 17.5 16 14.5; L 10 21 14 21"
	iconCarry ui.Icon = "L 12 4 20 4 20 20 12 20; L 3 12 14 12; L 10 8 14 12 10 16"
)
