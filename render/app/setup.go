package app

import (
	"path/filepath"
	"slices"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/render/arenas"
	"regolith/render/ui"
)

// setupScreen prepares one game of either arena.
type setupScreen struct {
	*form
	preview preview
	slots   [2]ui.Rect // Where each bot's controls are, to aim a dropped file at.
	mouse   ui.Point
}

// setupForm returns the form of an arena's Setup, which also holds the game that Home offers.
func setupForm(a *app, arena *arenas.Arena) *form {
	bots := arena.UsualBots
	usual := engine.Plan{Arena: arena.Name, Bots: slices.Clone(bots), Map: arena.Maps[0].Name}
	f := newForm(a, string(arena.Name), menuOf(arena, a.home), choices{Plan: usual})
	// A remembered bot's file may have gone.
	f.Bots = append(f.Bots, bots[min(len(f.Bots), len(bots)):]...)[:len(bots)]
	return f
}

func (a *app) DefaultPlan(name engine.Arena) engine.Plan {
	arena, _ := arenas.Find(name) // Screens ask only for arenas that exist.
	plan := setupForm(a, arena).plan()
	plan.Seed = engine.RandomSeed()
	return plan
}

func newSetup(a *app, arena *arenas.Arena) *setupScreen {
	return &setupScreen{form: setupForm(a, arena)}
}

// setupWith returns a Setup with a file as its first bot, or as its map.
func setupWith(a *app, arena *arenas.Arena, path string) *setupScreen {
	s := newSetup(a, arena)
	s.Drop(path)
	return s
}

// matchNewBot gives a starter in a seat an opponent of its own size. A bot that has been worked on keeps the one that was chosen.
func (s *setupScreen) matchNewBot(seat int) {
	if len(s.Bots) > 1 && s.arena.IsStarter(s.Bots[seat]) {
		s.Bots[1-seat] = s.arena.FirstRival
	}
}

func (s *setupScreen) Title() string { return s.arena.Title + " setup" }

func (s *setupScreen) resume() { s.refresh() }

func (s *setupScreen) Drop(path string) bool {
	return s.drop(path, func(path string) {
		if s.slots[1].Contains(s.mouse) {
			s.Bots[1] = path
		} else {
			s.Bots[0] = path
		}
	})
}

func (s *setupScreen) Frame(c *ui.Context, r ui.Rect) {
	c.SetTopic("app.md#setup")
	s.mouse = c.Mouse()
	c.TopBar(&r, s.app, s.Title())
	r = r.Inset(margin)
	side := min(max(r.W*0.3, 35*ui.Unit), 42*ui.Unit)
	left, right := r.CutLeft(side), r.CutRight(side)
	r = r.Pad(margin, 0)

	s.showChoices(c, c.Panel(left))
	buttons := r.CutBottom(bigControl)
	r.CutBottom(margin)
	s.preview.show(c, r, s.arena, s.Plan)
	s.showButtons(c, buttons)
	right = c.Panel(right)
	c.Section(&right, "Rules")
	s.showRules(c, right)
	s.showBrowser(c)
}

func (s *setupScreen) showChoices(c *ui.Context, r ui.Rect) {
	for i := range s.Bots {
		s.slots[i] = r.TakeTop(17.5 * ui.Unit)
		s.showBot(c, s.slots[i], i)
	}
	c.Section(&r, "Map")
	s.mapRow(c, r.TakeTop(ui.Control))
	help := r.TakeTop(2 * ui.Small.LineHeight())
	c.Paragraph(&help, s.mapOffers[indexOf(s.mapOffers, s.Map)].Detail, ui.Small)
	s.seedRow(c, r.TakeTop(ui.Control), "Seed")
	fresh := !s.KeepSeed
	if c.Toggle(r.TakeTop(3*ui.Unit), ui.Button{Label: "A fresh seed for each game"}, &fresh) {
		s.KeepSeed = !fresh
	}
}

func (s *setupScreen) showBot(c *ui.Context, r ui.Rect, i int) {
	label := s.arena.Seats[i]
	head := r.TakeTop(3 * ui.Unit)
	if len(s.Bots) > 1 {
		teamMarker(c, &head, infsabot.Team(i))
	}
	if i == 1 && c.IconButton(head.TakeRight(head.H), ui.Button{Label: "Swap sides", Icon: ui.IconSwap, Kind: ui.Quiet, Key: "X"}) {
		s.Bots[0], s.Bots[1] = s.Bots[1], s.Bots[0]
	}
	if indexOf(s.bots.builtin, s.Bots[i]) < 0 {
		show := ui.Button{Label: "Show the file", Tip: "Show its folder, to open the bot in your editor"}
		if c.ButtonRight(&head, show) {
			c.ShowFolder(filepath.Dir(s.Bots[i]))
		}
	}
	c.Section(&head, label)

	choose := func(path string) { s.Bots[i] = path }
	row := r.TakeTop(ui.Control)
	create := row.TakeRight(ui.Control)
	browse := row.TakeRight(ui.Control)
	pick(c, row, label, s.botOffers, &s.Bots[i])
	browseButton := ui.Button{Label: "Browse for " + label, Tip: "Browse for a bot's file, or drop one here", Icon: ui.IconFolder}
	if c.IconButton(browse, browseButton) {
		s.browse("Choose a bot", s.bots, choose)
	}
	if c.IconButton(create, ui.Button{Label: "New bot", Tip: "Write a new bot, from a starter", Icon: ui.IconPlus}) {
		s.app.Push(newNewBot(s.app, []*arenas.Arena{s.arena}, func(_ *arenas.Arena, path string) {
			choose(path)
			s.matchNewBot(i)
			s.app.Back()
		}))
	}
	c.Paragraph(&r, s.botOffers[indexOf(s.botOffers, s.Bots[i])].Detail, ui.Small)
}

func (s *setupScreen) showButtons(c *ui.Context, row ui.Rect) {
	refused := s.preview.refusal != nil
	start := func(play func(engine.Plan)) {
		play(s.commit())
		s.reseed()
	}
	watch := row
	if s.arena.Drivable {
		watch = row.Column(0, 2, ui.Unit)
	}
	if c.Button(watch, ui.Button{Label: "Watch", Icon: ui.IconPlay, Key: "Enter", Kind: ui.Primary, Disabled: refused}) {
		start(s.app.Watch)
	}
	drive := ui.Button{Label: "Drive", Tip: "Drive the rover yourself", Icon: ui.IconWheel, Key: "D", Disabled: refused}
	if s.arena.Drivable && c.Button(row.Column(1, 2, ui.Unit), drive) {
		start(s.app.Drive)
	}
}
